//! The trials, from the board at the dock and back to it.

use std::sync::LazyLock;

use hawser::actors::machines::stalled;
use hawser::actors::parts::{boss, machine};
use hawser::actors::{CAST, KINDS};
use hawser::audio::Sounds;
use hawser::data::{Class, Gazetteer, Itinerary, Name};
use hawser::input::{Buttons as B, Controls, Pad};
use hawser::math::{Fx, Point};
use hawser::name;
use hawser::save::{Best, Bests, Options};
use hawser::scenes::trials::{Attempt, MACHINES, Medals, Phase, Trace, Trial};
use hawser::scenes::{Play, Progress};
use hawser::world::{Bookmark, Gear, Kind, Pilot, World};
use route::book::Book;
use route::chart::Chart;
use route::course::Course;
use route::run::Run;
use route::search::{Style, search};
use route::trials;

use crate::assists::under;
use crate::session::{COMPILED, Session, assets, shared, story};

const REMAKE: &str = "run `cargo xtask route --trials`";

static CHART: LazyLock<Chart> = LazyLock::new(|| Chart::read(&COMPILED).unwrap());

/// The inputs of the run that `trial`'s medals come from.
fn gold_run(trial: Trial) -> Vec<B> {
    let (_, room) = trials::courses(&CHART).find(|it| it.0 == trial).unwrap();
    let mut book = Book::default();
    book.read(include_str!("../routes/trials.txt")).unwrap();
    let mut takes = book.takes(&room.legs[0].key(room));
    takes.next().expect(REMAKE).to_vec()
}

/// A pilot who stands at the board, and has `finished` the game or has only found the splice.
fn at_board(finished: bool) -> Pilot {
    Pilot {
        gear: Gear::WINCH | Gear::SPLICE | Gear::gun(1),
        scrap: 77,
        finished,
        ..Pilot::new(Trial::BOARD)
    }
}

fn docked(change: fn(&mut Options), finished: bool) -> Session {
    let mut session = under(change, at_board(finished));
    session.wait(60).listen().wait(60);
    session
}

impl Session {
    fn attempt(&self) -> Attempt {
        *self.game.attempt().expect("no trial has begun")
    }

    fn until_phase(&mut self, phase: Phase) -> &mut Self {
        self.until(|game| game.attempt().is_some_and(|it| it.phase == phase))
    }

    /// Reads the board, and begins `trial`.
    fn enter(&mut self, trial: Trial) -> &mut Self {
        let firsts = [0, 6, 13, 19, 25, 30];
        let page = firsts.iter().rposition(|&first| first <= trial.0).unwrap();
        self.press(&[B::SQUARE])
            .see("Page")
            .press(&vec![B::RIGHT; page]);
        self.choose(trial.0 - firsts[page])
            .until_phase(Phase::Ready);
        assert_eq!(self.attempt().trial, trial);
        self
    }

    /// Plays `pads`, and draws now and then.
    fn run(&mut self, pads: &[B]) -> &mut Self {
        for (tick, &pad) in pads.iter().enumerate() {
            self.tick(Pad::holding(pad));
            if tick % 7 == 0 {
                self.commands();
            }
        }
        self
    }

    fn go_back(&mut self) -> &mut Self {
        self.see("ack to the dock").press(&[B::UP, B::CROSS]);
        self.until(|game| game.attempt().is_none())
    }

    /// Where the own ghost's legs are drawn: nothing else has its tint.
    fn own_ghost(&self) -> Option<u32> {
        let mut commands = self.commands().into_iter();
        commands
            .find(|words| words[1] & 0xFF_FFFF == 0xFF_C860)
            .map(|words| words[2])
    }
}

#[test]
fn each_gold_time_eases_a_run_that_a_person_could_make_and_its_ghost_is_that_run() {
    let shared = shared();
    assert_eq!(trials::courses(&CHART).count(), 12);
    for (trial, room) in trials::courses(&CHART) {
        let (path, pads) = (room.path(), gold_run(trial));
        let (start, course) = (
            trials::ready(trial, &room.assets).1,
            Course::new(room, &room.legs[0]),
        );
        // Only a run that holds everything for a beat is judged at all.
        let found =
            trials::judge(&start, &course, &pads).unwrap_or_else(|| panic!("{path}: {REMAKE}"));
        assert_eq!(
            found.fragile().count(),
            0,
            "{path} has a press with no slack"
        );
        assert_eq!(found.run.tally.damage, 0, "{path}");

        let (trace, par) = (
            trials::trace(trial, &room.assets, &pads).unwrap(),
            trial.par(&shared).unwrap(),
        );
        assert_eq!(par.ticks, trace.ticks, "{path}: {REMAKE}");
        assert_eq!(
            par.ghost.of(Itinerary::of(&shared).ghosts),
            trace.ghost().marks(),
            "{path}: {REMAKE}"
        );
        let Medals([gold, silver, bronze]) = Medals::of(par);
        let eased = par.ticks * 5 / 4 + 60;
        assert!(
            (eased..eased + 6).contains(&gold) && gold < silver && silver < bronze,
            "{path}"
        );
    }
}

/// Where the player's feet were after each of `pads`, and the trace that they left.
fn follow(trial: Trial, pads: &[B], mut watch: impl FnMut(&Run)) -> (Vec<Point>, Trace) {
    let (_, room) = trials::courses(&CHART).find(|it| it.0 == trial).unwrap();
    let (mut run, course) = (
        trials::ready(trial, &room.assets).1,
        Course::new(room, &room.legs[0]),
    );
    let step = |&pad: &B| {
        run.tick(&course, pad);
        watch(&run);
        run.feet()
    };
    (
        pads.iter().map(step).collect(),
        trials::trace(trial, &room.assets, pads).unwrap(),
    )
}

#[test]
fn every_gold_run_swings_and_leaves_machines_in_mid_air_and_its_ghost_follows_it_to_the_flag() {
    for (trial, room) in trials::courses(&CHART) {
        let (mut swung, mut leaps, mut was_flying, path) = (0, 0, false, room.path());
        let (feet, trace) = follow(trial, &gold_run(trial), |run| {
            swung += u32::from(run.is_hanging() && !run.is_being_hauled());
            leaps += u32::from(was_flying && !run.is_driving());
            was_flying = run.is_driving() && !run.is_standing();
            let size = run.world.room.terrain.size().floor();
            assert!(
                size.x <= Trace::RANGE.x && size.y <= Trace::RANGE.y,
                "{path}"
            );
        });
        assert!(
            swung >= 6 && leaps >= 1,
            "{path}: {swung} ticks of swinging, {leaps} leaps"
        );
        let gaps = gaps(&feet, &trace);
        // A clerk's blink is 64 pixels in one tick.
        assert!(gaps.iter().all(|&gap| gap <= 80), "{path}: {gaps:?}");
        assert!(
            gaps.iter().sum::<i32>() < 6 * gaps.len() as i32,
            "{path}: {gaps:?}"
        );
        assert!(gaps[gaps.len() - 1] <= 2, "{path}: {gaps:?}");
    }
}

/// How far the ghost of `trace` is from `feet` on each tick.
fn gaps(feet: &[Point], trace: &Trace) -> Vec<i32> {
    let gap = |(tick, &feet): (u32, &Point)| {
        let way = trace.ghost().at(tick, Fx::ONE).unwrap().0 - feet;
        way.x.abs().max(way.y.abs())
    };
    (1..).zip(feet).map(gap).collect()
}

#[test]
fn the_ghost_of_a_slow_run_gets_to_the_flag_too() {
    for dawdle in [900, 1000, 2500] {
        let pads = [vec![B::L2; dawdle], gold_run(Trial(0))].concat();
        let (feet, trace) = follow(Trial(0), &pads, |_| {});
        let gaps = gaps(&feet, &trace);
        assert!(
            gaps.iter().all(|&gap| gap <= 64) && gaps[gaps.len() - 1] <= 2,
            "{gaps:?}"
        );
    }
}

#[test]
fn every_course_is_won_with_gold_in_the_real_game_however_long_its_start_is_put_off() {
    let mut session = docked(|_| {}, true);
    for trial in (0..Bests::RUSH).map(Trial) {
        let pads = gold_run(trial);
        session
            .enter(trial)
            .wait(13 * trial.0)
            .see("Move to start")
            .run(&pads);
        assert_eq!(
            (session.attempt().phase, session.attempt().ticks),
            (Phase::Done, pads.len() as u32)
        );
        session.see("A new best!");
        assert_eq!(session.count(name!("trial/gold")), 3);
        session
            .see("Save, and back")
            .press(&[B::UP, B::CROSS])
            .see("Saved");
        session.until(|game| game.attempt().is_none()).wait(20);
    }
    let session = session.power_cycle();
    for number in 0..Bests::RUSH {
        let (ticks, assisted) = (gold_run(Trial(number)).len() as u32, false);
        assert_eq!(
            session.game.options().bests.get(number),
            Some(Best { ticks, assisted })
        );
    }
}

#[test]
fn one_button_retries_in_under_half_a_second_from_play_or_from_the_result() {
    let (mut session, pads) = (docked(|_| {}, false), gold_run(Trial(0)));
    session.enter(Trial(0));
    for (played, rest) in [(100, 0), (pads.len(), 2), (pads.len(), 100)] {
        session
            .run(&pads[..played])
            .wait(rest)
            .tick(Pad::holding(B::SELECT));
        let attempt = session.wait(20).attempt();
        // A result is kept however soon it is left.
        assert_eq!(
            session.game.options().bests.get(0).is_some(),
            played == pads.len()
        );
        assert_eq!(
            (attempt.phase, attempt.ticks, session.game.menu()),
            (Phase::Ready, 0, None)
        );
    }
    assert_eq!(session.run(&pads).attempt().phase, Phase::Done);
}

#[test]
fn the_own_ghost_is_the_best_run_since_power_on_and_ghosts_can_be_put_away() {
    let (mut session, pads) = (docked(|_| {}, false), gold_run(Trial(0)));
    let ghosts = |session: &mut Session| {
        session
            .press(&[B::SELECT])
            .until_phase(Phase::Ready)
            .run(&pads[..90]);
        (session.count(name!("trial/gold")), session.own_ghost())
    };
    assert_eq!(ghosts(session.enter(Trial(0))), (1, None));
    let own = ghosts(session.run(&pads[90..])).1.unwrap();
    // A slower run replaces nothing.
    session.press(&[B::SELECT]).until_phase(Phase::Ready);
    session.run(&[B::L2; 40]).run(&pads).see("Best");
    assert_eq!(ghosts(&mut session), (1, Some(own)));
    for expected in [(1, None), (0, Some(own)), (0, None)] {
        session.press(&[B::START]).choose(3);
        assert_eq!(ghosts(&mut session), expected);
    }
}

#[test]
fn a_slowed_run_takes_the_same_ticks_and_is_marked() {
    let (mut session, pads) = (docked(|it| it.speed = 5, false), gold_run(Trial(0)));
    session.enter(Trial(0));
    for &pad in &pads {
        session.hold(Pad::holding(pad), 2);
    }
    let (ticks, assisted) = (pads.len() as u32, true);
    assert!(session.see("A new best!").shows("*"));
    assert_eq!(
        session.game.options().bests.get(0),
        Some(Best { ticks, assisted })
    );
}

#[test]
fn the_story_is_as_it_was_left() {
    let mut session = docked(|_| {}, true);
    let hero = |it: &Session| {
        it.world()
            .player()
            .map(|me| (me.health, me.weapon, me.position))
    };
    session.press(&[B::L2]).press(&[B::SQUARE]).see("Page");
    let (pilot, before) = (session.pilot().clone(), hero(&session));
    assert!(matches!(before, Some((10, 1.., _))));
    // The rush gives Hawser twice the health, and hurts him.
    session
        .press(&[B::RIGHT])
        .choose(6)
        .until_phase(Phase::Ready);
    session.hold(Pad::holding(B::RIGHT), 900).press(&[B::START]);
    assert!(session.heard.contains(&name!("hurt")));
    session.go_back().wait(1);
    let ticks = pilot.ticks + 1;
    assert_eq!(*session.pilot(), Pilot { ticks, ..pilot });
    assert_eq!(hero(session.wait(30)), before);
    session.save_and_quit().see("Saved");
    assert!(session.card(0).contents().slots[1].good().is_none());
}

#[test]
fn a_machine_that_was_left_in_the_story_still_waits_and_none_of_a_trials_does() {
    let mut world = Box::new(World::new());
    let (assets, sounds) = (assets(name!("slipway")), &mut Sounds::default());
    let mut leave_a_machine = |world: &mut World| {
        world.tick(Controls::NEUTRAL, &CAST, &assets, sounds);
        let mut cx = world.context(&assets, sounds);
        let at = cx.player().unwrap().position;
        let machine = cx.spawn(MACHINES[1], at).unwrap().handle;
        cx.with(machine, stalled::abandon);
    };
    world.start(at_board(false));
    leave_a_machine(&mut world);
    let mut story = Bookmark::NONE;
    world.put_by(&mut story, Trial::BOARD.spot);
    world.start(Attempt::new(Trial(0), &shared()).begin());
    leave_a_machine(&mut world);
    world.take_up(&mut story);
    world.tick(Controls::NEUTRAL, &CAST, &assets, &mut Sounds::default());
    assert_eq!(
        Vec::from_iter(world.left().map(|it| it.room)),
        [name!("home")]
    );
    assert!(
        world
            .actors(Class::Machine)
            .any(|it| it.former == MACHINES[1])
    );
}

#[test]
fn the_story_opens_them_and_they_count_for_nothing_in_it() {
    let (shared, mut pilot) = (shared(), Pilot::new(Play::NEW_GAME));
    let open = |pilot: &Pilot| {
        Vec::from_iter((0..Trial::COUNT).filter(|&it| Trial(it).is_open(pilot, &shared)))
    };
    let visit = |pilot: &mut Pilot, area: Name| {
        pilot
            .facts
            .learn(area.join(assets(area).area.rooms[0].name))
    };
    visit(&mut pilot, name!("slipway"));
    assert_eq!(open(&pilot), [0; 0]);
    pilot.gear = Gear::WINCH | Gear::SPLICE;
    assert_eq!(open(&pilot), [0, 13, 14, 15, 16, 17, 18, 19, 20]);
    pilot.gear = Gear::all();
    for (number, chapter) in story().chapters.iter().enumerate() {
        visit(&mut pilot, chapter.area);
        assert!(open(&pilot).contains(&(2 * number)) && !open(&pilot).contains(&(2 * number + 1)));
    }
    story()
        .facts
        .iter()
        .for_each(|&fact| pilot.facts.learn(fact));
    assert_eq!(
        (open(&pilot).len(), Progress::of(&pilot, &shared).percent()),
        (Trial::COUNT, 100)
    );
    for trial in (0..Trial::COUNT).map(Trial).filter(|&it| it != Trial::RUSH) {
        let fact = trial.place(0).area.join(trial.place(0).room);
        assert!(
            !pilot.facts.has(fact)
                && Gazetteer::of(&assets(name!("slipway")))
                    .plots
                    .iter()
                    .all(|plot| plot.fact != fact)
        );
    }

    let mut session = docked(|_| {}, false);
    session
        .press(&[B::SQUARE])
        .choose(1)
        .see("Opens when the boss")
        .wait(60);
    assert!(session.game.attempt().is_none() && session.heard.contains(&name!("refuse")));
}

#[test]
fn every_machine_can_hold_the_arena_until_it_is_lost_and_its_time_is_kept() {
    let can_be_met = |kind: &&&Kind| machine::is_machine(kind) && kind.area != Some("workshop");
    let machines = Vec::from_iter(KINDS.iter().filter(can_be_met));
    assert!(machines.len() == MACHINES.len() && machines.iter().all(|it| MACHINES.contains(it)));
    for trial in (Bests::ARENA..Trial::COUNT).map(Trial) {
        let mut session = docked(|_| {}, true);
        assert_eq!(
            Some(session.enter(trial).world().player().unwrap().kind),
            trial.machine()
        );
        session.press(&[B::DOWN]).wait(60).read();
        assert_eq!(session.attempt().phase, Phase::Running);
        let ticks = session
            .until_phase(Phase::Done)
            .see("A new best!")
            .attempt()
            .ticks;
        assert_eq!(
            session.game.options().bests.get(trial.0).unwrap().ticks,
            ticks / 6 * 6
        );
    }
}

#[test]
fn the_crowd_grows_to_a_limit() {
    let mut session = docked(|it| it.no_damage = true, false);
    session.enter(Trial(Bests::ARENA)).press(&[B::LEFT]);
    let crowds = [(); 4].map(|()| session.wait(40 * 60).world().room.count(Class::Machine));
    assert!(
        crowds[0] > 10 && crowds[1] > 2 * crowds[0] && crowds[2..] == [65; 2],
        "{crowds:?}"
    );
    session.press(&[B::TRIANGLE]).see("A new best!");
}

#[test]
fn stalling_machines_mends_the_one_that_is_driven() {
    let mut session = docked(|_| {}, false);
    session.enter(Trial(Bests::ARENA + 6));
    let (mut health, mut mended) = (session.world().player().unwrap().health, 0);
    for tick in 0.. {
        let way = if tick % 240 < 120 { B::LEFT } else { B::RIGHT };
        if session
            .hold(Pad::holding(way | B::SQUARE), 1)
            .attempt()
            .is_over()
        {
            break;
        }
        let now = session.world().player().unwrap().health;
        mended += u32::from(now > std::mem::replace(&mut health, now));
    }
    let stalled = session.attempt().bout.stalled;
    assert!(
        (1..=stalled / 3).contains(&mended),
        "{mended} for {stalled}"
    );
    session.see(&format!("Machines stalled {stalled}"));
}

#[test]
#[ignore = "it searches for six fights"]
fn the_rush_can_be_won_from_the_pad() {
    let mut session = docked(|_| {}, true);
    session.enter(Trial::RUSH);
    for stage in 0..6 {
        session.until_phase(Phase::Ready);
        let room = &CHART.rooms[CHART.find(Trial::RUSH.place(stage)).unwrap().room];
        let course = Course::new(
            room,
            room.legs.iter().find(|leg| leg.name == "main").unwrap(),
        );
        let is_on = |it: &Session| matches!(it.attempt().phase, Phase::Ready | Phase::Running);
        let mut run = Run::new(Box::new(session.world().clone()));
        // The search would hear out talk that the rush cuts short, so it begins again after any.
        for _ in 0..8 {
            // The leg goes on after the fight, which is all that is wanted of it.
            let pads = search(&run, &course, Style::CAREFUL).unwrap_or_else(|stuck| stuck.pads);
            for pad in pads {
                let is_waiting = session.attempt().phase == Phase::Ready && pad.is_empty();
                let pad = if is_waiting { B::L1 } else { pad };
                run.tick(&course, pad);
                if !is_on(session.hold(Pad::holding(pad), 1))
                    || run.world.room.conversation.is_running()
                {
                    break;
                }
            }
            if !is_on(&session) {
                break;
            }
            *run.world = session.world().clone();
        }
        println!(
            "{:?}, with {:?} health",
            session.attempt(),
            session.world().player().map(|it| it.health)
        );
        assert_eq!(
            session.attempt().bosses_beaten(),
            stage as u32 + 1,
            "{}",
            room.path()
        );
    }
    session.see("A new best!").see("Bosses beaten 6");
}

#[test]
fn the_rush_meets_every_boss_in_turn_with_no_talk_and_carries_health_on() {
    let (mut attempt, mut world) = (Attempt::new(Trial::RUSH, &shared()), Box::new(World::new()));
    world.start(attempt.begin());
    let (mut beaten, sounds) = (Vec::new(), &mut Sounds::default());
    for _ in 0..6 * 600 {
        let assets = assets(world.area());
        let pad = Controls::steering(1, 0);
        if let Some(controls) = attempt.admit(pad) {
            world.tick(controls, &CAST, &assets, sounds);
            attempt.follow(&mut world, &assets, sounds);
        }
        assert!(!world.room.conversation.is_running());
        if let (Phase::Running, Some(boss)) = (attempt.phase, world.output.boss) {
            let (hero, mut cx) = (world.seat.body().unwrap(), world.context(&assets, sounds));
            beaten.push((
                cx.get(boss).unwrap().kind.name,
                cx.get(hero).unwrap().health,
            ));
            cx.get_mut(hero).unwrap().health -= 1;
            cx.with(boss, |boss, cx| boss::defeat(boss, cx, &boss::DYING));
            attempt.follow(&mut world, &assets, sounds);
        }
        if attempt.is_over() {
            break;
        }
    }
    let bosses = [
        "shear", "foreman", "dredge", "crucible", "gunship", "receiver",
    ];
    assert_eq!(
        beaten,
        Vec::from_iter(bosses.into_iter().zip((15..=20).rev()))
    );
    assert_eq!(attempt.phase, Phase::Done);
}

#[test]
fn no_door_leads_out_of_the_rush_and_a_fall_ends_it_with_no_result() {
    let mut session = docked(|_| {}, true);
    let room = session.enter(Trial::RUSH).world().room.map.name;
    session.hold(Pad::holding(B::LEFT), 120);
    assert!(session.heard.contains(&name!("door")) && session.world().room.map.name == room);
    session
        .hold(Pad::holding(B::RIGHT), 200)
        .until_phase(Phase::Lost)
        .see("Retry");
    assert_eq!(session.game.options().bests, Bests::NONE);
}

#[test]
fn a_second_pad_sits_a_trial_out() {
    let mut session = docked(|_| {}, false);
    assert!(
        session
            .play("2 | start; 9 |")
            .world()
            .seat
            .second
            .unit
            .is_some()
    );
    session.play("2").enter(Trial(0));
    assert!(
        !session
            .play("2 | start; 9 |")
            .world()
            .seat
            .second
            .is_taken()
    );
}
