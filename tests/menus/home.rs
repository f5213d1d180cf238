//! Home, and what the rescued do there.

use hawser::actors::guns::GUNS;
use hawser::actors::slipway::home::roll::ROLL;
use hawser::data::{Name, Place};
use hawser::input::Buttons as B;
use hawser::name;
use hawser::scenes::Play;
use hawser::world::{Gear, Pilot};

use crate::session::{Session, assets, story};

/// The roll, as the screen spells it.
pub const NAMES: [&str; 12] = [
    "Dolly", "Dozen", "Stowe", "Crease", "Clinker", "Washer", "Burr", "Cope", "Trench", "Salvo",
    "Docket", "Brief",
];
const SCRAP: u16 = 800;

/// A pilot who stands at the stall of `who`, and has rescued only them.
fn visitor(who: &str) -> Pilot {
    let (who, home) = (Name::of(&who.to_lowercase()), name!("home"));
    let mut pilot = Pilot {
        scrap: SCRAP,
        ..Pilot::new(Place {
            spot: Play::NEW_GAME.area.join(home).join(who),
            ..Place::start_of(Play::NEW_GAME.area, home)
        })
    };
    let hand = ROLL.iter().find(|hand| hand.name == who).unwrap();
    pilot.facts.learn(hand.rescue);
    pilot
}

fn arrive(pilot: Pilot) -> Session {
    let mut session = Session::switch_on([None, None]);
    session.game.start_as(pilot);
    session.wait(40);
    session
}

/// Frobs, and gives the first box of what is said.
fn ask(session: &mut Session) -> String {
    let said = session.press(&[B::SQUARE]).wait(60).read();
    assert!(session.world().room.conversation.is_running(), "{said}");
    session.listen().wait(60);
    said
}

/// Has the talk, and then the favour.
fn favoured(pilot: Pilot) -> Session {
    let mut session = arrive(pilot);
    ask(&mut session);
    ask(&mut session);
    session
}

fn knowing(mut pilot: Pilot, facts: impl IntoIterator<Item = Name>) -> Pilot {
    facts.into_iter().for_each(|fact| pilot.facts.learn(fact));
    pilot
}

#[test]
fn each_is_a_captive_with_a_look_of_their_own_that_only_their_area_and_the_slipway_carry() {
    for hand in &ROLL {
        let mut crated = 0;
        for chapter in story().chapters {
            let assets = assets(chapter.area);
            let has = |animation| assets.animation(hand.name.then(animation)).is_some();
            let captive = assets
                .area
                .placements
                .iter()
                .find(|it| it.id == hand.rescue);
            if let Some(captive) = captive {
                assert_eq!(captive.kind, name!("captive"));
                assert_eq!(Name(captive.properties[0]), hand.name);
                assert!(has("/crated") && has("/cheer") && has("/leave"));
                crated += 1;
            }
            let is_wanted = captive.is_some() || chapter.area == Play::NEW_GAME.area;
            assert_eq!(has("/portrait"), is_wanted);
        }
        assert_eq!(crated, 1);
    }
}

#[test]
fn every_script_that_the_code_names_is_written() {
    let area = assets(Play::NEW_GAME.area).area;
    let is_written = |script| !area.script(script).is_empty();
    for (hand, name) in ROLL.iter().zip(NAMES) {
        for ending in ["_home", "_late", "_after", "_done", "_here", "_lost"] {
            let is_needed = (name, ending) != ("Dozen", "_lost");
            assert_eq!(
                is_written(hand.name.then(ending)),
                is_needed,
                "{name}{ending}"
            );
        }
    }
    for chapter in story().chapters {
        assert!(is_written(chapter.area.then("_secrets")));
        assert!(is_written(chapter.area.then("_rooms")));
    }
}

#[test]
fn a_stall_is_shut_until_its_keeper_is_rescued() {
    let mut session = arrive(Pilot::new(visitor("Dolly").checkpoint));
    assert_eq!(session.count(name!("home/stall")), 0);
    session.press(&[B::SQUARE]).wait(10);
    assert!(!session.world().room.conversation.is_running());
    assert_eq!(arrive(visitor("Dolly")).count(name!("home/stall")), 1);
}

#[test]
fn the_boat_grows_as_they_come_home() {
    for (rescued, layers) in [(0, 1), (1, 1), (2, 2), (11, 6), (12, 7)] {
        let rescues = ROLL[..rescued].iter().map(|hand| hand.rescue);
        let session = arrive(knowing(Pilot::new(visitor("Cope").checkpoint), rescues));
        assert_eq!(session.count(name!("home/boat")), layers);
    }
}

#[test]
fn what_they_say_follows_the_story() {
    let last_room = story().chapters.last().unwrap().finds[0].of(story().finds)[0];
    let met = name!("dolly").as_signal_in(Play::NEW_GAME.area);
    for (facts, finished, words) in [
        (&[][..], false, "notadent"),
        (&[met], false, "notadent"),
        (&[last_room], true, "notadent"),
        (&[met, last_room], false, "gunship"),
        (&[met, last_room], true, "Fortyyears"),
    ] {
        let pilot = knowing(visitor("Dolly"), facts.iter().copied());
        let mut session = arrive(Pilot { finished, ..pilot });
        assert!(ask(&mut session).contains(words), "{words}");
        assert!(session.pilot().facts.has(met));
    }
}

#[test]
fn a_press_too_many_or_too_little_scrap_buys_nothing() {
    let mut session = arrive(visitor("Dolly"));
    session.press(&[B::SQUARE]).listen().press(&[B::SQUARE; 4]);
    assert_eq!(session.pilot().scrap, SCRAP);

    let scrap = 749;
    let mut session = arrive(Pilot {
        scrap,
        ..visitor("Dolly")
    });
    ask(&mut session);
    session.see("Not enough scrap").press(&[B::SQUARE]);
    assert_eq!((session.pilot().scrap, session.pilot().plating), (scrap, 0));
}

#[test]
fn what_is_sold_or_paid_once_is_not_again() {
    let ticks = 40 * 60 * 60;
    for (who, scrap, plating, gear) in [
        ("Dolly", SCRAP - 750, 1, Gear::empty()),
        ("Burr", SCRAP - 400, 0, Gear::GOVERNOR),
        ("Docket", SCRAP + 80, 0, Gear::empty()),
    ] {
        let first = favoured(Pilot {
            ticks,
            ..visitor(who)
        });
        let again = favoured(first.pilot().clone());
        for pilot in [first.pilot(), again.pilot()] {
            assert_eq!(
                (pilot.scrap, pilot.plating, pilot.gear),
                (scrap, plating, gear)
            );
        }
    }
}

#[test]
fn salvo_sells_only_the_guns_that_are_missing() {
    let gear = Gear::all() - GUNS[2].gear;
    let mut session = favoured(Pilot {
        gear,
        ..visitor("Salvo")
    });
    ask(&mut session);
    assert_eq!(
        (session.pilot().gear, session.pilot().scrap),
        (Gear::all(), SCRAP - 250)
    );
}

#[test]
fn brief_wins_a_plate_once_all_twelve_have_signed() {
    for (first, plating) in [(1, 0), (0, 1)] {
        let rescues = ROLL[first..].iter().map(|hand| hand.rescue);
        let mut session = favoured(knowing(visitor("Brief"), rescues));
        ask(&mut session);
        assert_eq!(session.pilot().plating, plating);
    }
}

#[test]
fn stowe_fetches_the_purse() {
    let mut pilot = visitor("Stowe");
    (pilot.purse.scrap, pilot.purse.room) = (70, story().finds[0]);
    let session = favoured(pilot);
    assert_eq!(
        (session.pilot().scrap, session.pilot().purse.scrap),
        (SCRAP + 70, 0)
    );
}

#[test]
fn clinker_stokes_him_once_past_full_health() {
    let mut session = favoured(visitor("Clinker"));
    ask(&mut session);
    let world = session.world();
    assert_eq!(world.player().unwrap().health, world.seat.full_health() + 4);
    assert_eq!(world.pilot.scrap, SCRAP - 15);
}

#[test]
fn cope_and_trench_each_bring_out_a_machine() {
    for (who, kind) in [("Cope", "walker"), ("Trench", "tank")] {
        let session = favoured(visitor(who));
        let actors = session.world().everyone();
        let machines = actors.filter(|it| [it.kind.name, it.former.name].contains(&kind));
        assert_eq!(machines.count(), 1, "{kind}");
    }
}

#[test]
fn the_finders_name_in_turn_only_what_is_left() {
    let left =
        |list: usize| [1, 3].map(|area| story().chapters[area].finds[list].of(story().finds)[0]);
    for (who, left, answers, done) in [
        (
            "Dozen",
            [ROLL[2].rescue, ROLL[6].rescue],
            ["Stowe", "Burr"],
            "Notacrate",
        ),
        ("Crease", left(1), ["Hulk", "Smelter"], "everydrawer"),
        ("Washer", left(0), ["Hulk", "Smelter"], "everypipe"),
    ] {
        let finds = story().finds.iter().copied();
        let mut session = arrive(knowing(
            visitor(who),
            finds.clone().filter(|it| !left.contains(it)),
        ));
        ask(&mut session);
        for answer in answers.iter().cycle().take(3) {
            assert!(ask(&mut session).contains(answer), "{who}: {answer}");
        }
        let mut session = arrive(knowing(visitor(who), finds));
        ask(&mut session);
        assert!(ask(&mut session).contains(done), "{who}");
    }
}
