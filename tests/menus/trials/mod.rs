//! The trials, from the board at the dock and back to it.

mod arena;
mod courses;
mod rush;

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
    book.read(include_str!("../../routes/trials.txt")).unwrap();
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
