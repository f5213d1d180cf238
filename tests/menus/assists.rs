//! The options that change how the game is played and seen.

use hawser::data::{Class, Place};
use hawser::gfx::{Command, Figure};
use hawser::input::{Actions, Buttons as B, Pad};
use hawser::name;
use hawser::save::Options;
use hawser::scenes::Play;
use hawser::world::{Pilot, Trigger};

use crate::fake_card::FakeCard;
use crate::session::{Session, at_logbook};

type Change = fn(&mut Options);

/// Playing as `pilot`, under the standard options as `change` leaves them.
pub fn under(change: Change, pilot: Pilot) -> Session {
    let (mut card, mut options) = (FakeCard::empty(), Options::STANDARD);
    change(&mut options);
    card.save(0, &pilot, &options);
    let mut session = Session::at_title([Some(card), None]);
    session.load();
    session
}

/// In a room where nothing happens.
fn idling(change: Change) -> Session {
    let mut session = under(change, at_logbook());
    session.wait(60).listen().wait(60);
    session
}

fn count_presses(session: &mut Session, pads: impl Iterator<Item = B>, action: Actions) -> usize {
    let is_down = |it: &Session| it.world().player().unwrap().input.buttons.held(action);
    let presses =
        pads.filter(|&buttons| !is_down(session) & is_down(session.hold(Pad::holding(buttons), 1)));
    presses.count()
}

#[test]
fn a_slower_game_runs_fewer_of_the_same_ticks_to_the_same_tune() {
    let speeds: [(Change, u32); 3] = [
        (|_| {}, 600),
        (|it| it.speed = 7, 420),
        (|it| it.speed = 5, 300),
    ];
    let ends = speeds.map(|(change, ticks)| {
        let mut session = under(change, at_logbook());
        let start = session.pilot().ticks;
        session.hold(Pad::holding(B::RIGHT), 600);
        assert_eq!(session.pilot().ticks - start, ticks);
        while session.pilot().ticks - start < 600 {
            session.tick(Pad::holding(B::RIGHT));
        }
        assert_eq!(session.pilot().assisted, ticks < 600);
        let place = session.world().player().unwrap().position;
        (place, session.wait(1).requests.sounds.tune)
    });
    assert_eq!([ends[1], ends[2]], [ends[0]; 2]);
}

#[test]
fn no_press_is_lost_between_ticks() {
    for change in [
        |it: &mut Options| it.speed = 5,
        |it: &mut Options| it.speed = 7,
    ] {
        let mut session = idling(change);
        // Taps of one frame, and then holds that are let go for one, at every phase of the pace.
        for (brief, long) in [(B::L1, B::empty()), (B::empty(), B::L1)] {
            let pads = (0..7 * 20).map(|frame| if frame % 7 == 0 { brief } else { long });
            assert_eq!(count_presses(&mut session, pads, Actions::AIM), 20);
        }
    }
}

#[test]
fn with_no_damage_hits_land_and_take_nothing() {
    let suffer = |change| {
        let checkpoint = Place::start_of(name!("slipway"), name!("shear"));
        let mut session = under(change, Pilot::new(checkpoint));
        let mut least = i16::MAX;
        for turn in 0..300 {
            let way = if turn / 30 % 2 == 0 {
                B::RIGHT
            } else {
                B::LEFT
            };
            session.hold(
                Pad::holding(if turn < 15 { B::RIGHT } else { way | B::RIGHT }),
                10,
            );
            least = least.min(session.listen().world().player().unwrap().health);
        }
        assert!(session.heard.contains(&name!("hurt")));
        (least, session.pilot().assisted)
    };
    assert_eq!(suffer(|it| it.no_damage = true), (10, true));
    assert!(matches!(suffer(|_| {}), (..10, false)));
}

#[test]
fn the_mark_outlasts_the_option_and_shows_on_the_slot() {
    let mut session = idling(|it| it.speed = 9);
    session.press(&[B::START]).choose(1).choose(4).see("90%");
    session.press(&[B::RIGHT]).see("100%");
    session
        .press(&[B::TRIANGLE, B::TRIANGLE])
        .see("Saved")
        .see("Resume");
    session.press(&[B::TRIANGLE]).sign().see("Saved");
    let mut session = session.power_cycle();
    assert!(session.choose(0).see("✕ Load").shows("*"));
    let mut plain = Session::at_title([Some(crate::session::card_of(&[at_logbook()])), None]);
    assert!(!plain.choose(0).see("✕ Load").shows("*"));
}

#[test]
fn a_toggle_holds_fire_or_aim_until_the_next_press_and_still_frobs() {
    let mut session = idling(|it| (it.toggle_fire, it.toggle_aim) = (true, true));
    let unit = |it: &Session| *it.world().player().unwrap();
    session
        .sign()
        .see("Saved")
        .until(|game| game.menu().is_none());
    assert_eq!(unit(session.wait(5)).trigger, Trigger::Idle);

    let start = unit(session.press(&[B::L1])).position;
    assert_eq!(
        unit(session.hold(Pad::holding(B::RIGHT), 30)).position,
        start
    );
    // Far enough to be out of reach of anything that can be frobbed.
    session.press(&[B::L1]).hold(Pad::holding(B::LEFT), 90);
    assert_ne!(unit(&session).position, start);

    assert_eq!(
        unit(session.press(&[B::SQUARE]).wait(100)).trigger,
        Trigger::Firing
    );
    session.until(|game| game.play().unwrap().world().room.count(Class::PlayerShot) > 0);
    assert_eq!(
        unit(session.press(&[B::SQUARE]).wait(5)).trigger,
        Trigger::Idle
    );
    assert!(!session.pilot().assisted);
}

#[test]
fn the_clock_counts_the_ticks_of_play() {
    let new = || Pilot::new(Play::NEW_GAME);
    // It is drawn from its right end.
    let shows = |it: &Session, time: &str| it.shows(&String::from_iter(time.chars().rev()));
    let mut session = under(|it| it.clock = true, at_logbook());
    session.wait(60).listen();
    session.until(|game| game.play().unwrap().pilot().ticks == 200_000 + 2530);
    assert!(shows(&session, "56:15.50"), "{}", session.read());
    session
        .press(&[B::START])
        .wait(500)
        .tick(Pad::holding(B::TRIANGLE));
    assert!(shows(&session, "56:15.50"));
    assert!(!shows(under(|_| {}, new()).wait(30), "0:00."));
}

#[test]
fn high_contrast_dims_the_scenery_and_not_the_ground_and_draws_no_more() {
    let [plain, stark] = [
        |_: &mut Options| {},
        |it: &mut Options| it.high_contrast = true,
    ]
    .map(|change| idling(change).commands());
    let figure = |words: &Vec<u32>| {
        Command {
            page: words[0],
            words: &words[1..],
        }
        .figure()
    };
    let figures = |list: &[Vec<u32>]| Vec::from_iter(list.iter().map(figure));
    let all = figures(&plain);
    assert!(stark.len() <= plain.len() && figures(&stark).iter().all(|it| all.contains(it)));
    let is_tile = |words: &&Vec<u32>| {
        words.len() == 4 && matches!(figure(words), Figure::Rectangle(_, size) if size.x == 16)
    };
    let mut lights = Vec::from_iter(stark.iter().filter(is_tile).map(|words| words[1] as u8));
    lights.sort();
    lights.dedup();
    assert!(
        matches!(lights[..], [dim, lit] if dim < 64 && lit > 128),
        "{lights:?}"
    );
}
