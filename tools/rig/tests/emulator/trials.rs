//! The trials on the console: in step with the host, at full speed, and quick to retry.

use std::mem::offset_of;

use anyhow::Result;
use hawser::data::meter::Meter;
use hawser::data::{Class, Name};
use hawser::input::{Buttons as B, Pad};
use hawser::save::Bests;
use hawser::scenes::Game;
use hawser::scenes::trials::Phase;
use hawser::world::World;
use rig::{Console, Setup};
use route::book::Book;
use route::chart::Chart;

/// The game on the host and on the console, played from one pad.
struct Twins {
    console: Console<'static>,
    host: Box<Game>,
    /// The ticks that only the host has played so far, and its hash after each.
    ahead: Vec<(Pad, u32)>,
    /// Whether the console hashes too. That takes time, so frames are counted only if it does not.
    is_compared: bool,
}

impl Twins {
    /// Goes to the board, on a console that is `pal` or else starts from the stand-alone executable.
    fn at_the_board(pal: bool, is_compared: bool) -> Result<Self> {
        let (area, room) = ("slipway", "home");
        let mut console = rig::boot(Setup {
            stand_alone: !pal,
            pal,
            room: Some((area, room)),
            scripted: true,
            ..Setup::default()
        })?;
        let skip_hashes = console.address(Meter::SYMBOL)? + offset_of!(Meter, skip_hashes) as u32;
        console.poke(skip_hashes, &[u8::from(!is_compared)])?;
        let mut host = Box::new(Game::new());
        host.start_in(Name::of(area), Name::of(room));
        let mut twins = Self {
            console,
            host,
            ahead: Vec::new(),
            is_compared,
        };
        // The wheel gets there soonest, and emulated frames are dear.
        twins
            .hold(B::LEFT, 8)
            .hold(B::LEFT | B::TRIANGLE, 1)
            .hold(B::LEFT, 50);
        twins.hold(B::LEFT | B::TRIANGLE, 1);
        let is_offered = |world: &World| {
            let selected = world.seat.selection().and_then(|it| world.get(it.target));
            selected.is_some_and(|it| it.kind.name == "trial_board")
        };
        while !is_offered(twins.host.play().unwrap().world()) {
            assert!(
                twins.hold(B::LEFT, 1).ahead.len() < 200,
                "there is no board"
            );
        }
        twins.press(B::SQUARE);
        assert_eq!(twins.host.menu(), Some("trials"));
        Ok(twins)
    }

    fn hold(&mut self, buttons: B, ticks: usize) -> &mut Self {
        for _ in 0..ticks {
            let pad = Pad::holding(buttons);
            rig::tick_on_host(&mut self.host, &rig::build().unwrap().assets, pad).unwrap();
            self.ahead.push((pad, self.host.hash()));
        }
        self
    }

    /// Goes down so many `rows` of a menu, and chooses that one.
    fn pick(&mut self, rows: usize) -> &mut Self {
        (0..rows).for_each(|_| _ = self.press(B::DOWN));
        self.press(B::CROSS)
    }

    /// In the arena, turns damage off.
    fn spare(&mut self) -> &mut Self {
        self.press(B::START).pick(3).pick(4).pick(1);
        assert!(self.host.options().no_damage);
        for _ in 0..4 {
            self.press(B::TRIANGLE);
        }
        assert_eq!(self.host.menu(), None);
        self
    }

    fn press(&mut self, button: B) -> &mut Self {
        self.hold(button, 1).hold(B::empty(), 2)
    }

    fn until(&mut self, phase: Phase) -> &mut Self {
        for _ in 0..600 {
            if self.host.attempt().is_some_and(|it| it.phase == phase) {
                return self;
            }
            self.hold(B::empty(), 1);
        }
        panic!("no trial came to {phase:?}");
    }

    /// On the board, turns so many `pages`, goes down so many `rows`, and begins that trial.
    fn choose(&mut self, pages: usize, rows: usize) -> Result<&mut Self> {
        (0..pages).for_each(|_| _ = self.press(B::RIGHT));
        self.pick(rows)
            .hold(B::empty(), 18)
            .until(Phase::Ready)
            .catch_up()?;
        Ok(self)
    }

    /// Has the console play what the host has, and gives the frames that it dropped.
    fn catch_up(&mut self) -> Result<u32> {
        let (pads, expected): (Vec<_>, Vec<_>) = self.ahead.drain(..).unzip();
        let before = self.console.meter()?.dropped_frames;
        let found = self.console.play(pads)?;
        let parting = found
            .iter()
            .zip(&expected)
            .position(|(found, expected)| found != expected);
        assert_eq!(
            parting.filter(|_| self.is_compared),
            None,
            "the console parts from the host"
        );
        Ok(self.console.meter()?.dropped_frames - before)
    }

    /// Plays all that the host has, and fails if that drops a frame while frames are counted.
    fn keep_up(&mut self, what: &str) -> Result<()> {
        let dropped = self.catch_up()?;
        assert!(
            self.is_compared || dropped == 0,
            "{what} drops {dropped} frames"
        );
        Ok(())
    }

    /// Presses Select, and gives the milliseconds until the trial can be begun again.
    fn retry(&mut self, hertz: u32) -> Result<u32> {
        self.catch_up()?;
        let before = self.console.frames();
        self.hold(B::SELECT, 1).until(Phase::Ready).catch_up()?;
        assert_eq!(self.host.attempt().map(|it| it.ticks), Some(0));
        Ok((self.console.frames() - before) * 1000 / hertz)
    }
}

#[test]
fn a_course_keeps_in_step_and_is_retried_in_under_half_a_second() -> Result<()> {
    let mut twins = Twins::at_the_board(false, true)?;
    twins.choose(0, 0)?;
    let taken = twins.hold(B::RIGHT, 4).retry(60)?;
    println!(
        "{taken} ms, in {} frames of testing",
        twins.console.frames()
    );
    assert!(taken < 500, "{taken} ms");
    Ok(())
}

#[test]
#[ignore = "slow"]
fn every_course_keeps_in_step_and_drops_no_frame_with_both_ghosts() -> Result<()> {
    let (chart, mut book) = (Chart::read(&rig::build()?.assets)?, Book::default());
    book.read(include_str!("../../../../tests/routes/trials.txt"))?;
    for (pal, is_compared) in [(false, false), (true, false), (false, true), (true, true)] {
        let mut twins = Twins::at_the_board(pal, is_compared)?;
        for (trial, room) in route::trials::courses(&chart) {
            let pads = book.takes(&room.legs[0].key(room)).next().unwrap();
            match trial.0 {
                0 => twins.choose(0, 0)?,
                // The cursor keeps its row as the page turns, and goes round the end.
                6 => twins.choose(1, 3)?,
                _ => twins.choose(0, 1)?,
            };
            assert_eq!(twins.host.attempt().map(|it| it.trial), Some(trial));
            // The second run has the first for a ghost.
            for run in (0..2).take(if is_compared { 1 } else { 2 }) {
                if run > 0 {
                    let taken = twins.retry(if pal { 50 } else { 60 })?;
                    println!("{}: retried in {taken} ms", room.path());
                    assert!(taken < 500, "{taken} ms");
                }
                pads.iter().for_each(|&pad| _ = twins.hold(pad, 1));
                assert_eq!(twins.host.attempt().map(|it| it.phase), Some(Phase::Done));
                twins.keep_up(&room.path())?;
            }
            twins.hold(B::empty(), 45).keep_up(&room.path())?;
            twins.pick(1);
        }
        // Back to the dock. A script has no memory card, so saving is turned down.
        twins.press(B::TRIANGLE).pick(3).press(B::TRIANGLE);
        assert!(twins.hold(B::empty(), 60).host.attempt().is_none());
        twins.catch_up()?;
    }
    Ok(())
}

#[test]
#[ignore = "slow"]
fn a_full_arena_keeps_in_step_and_drops_no_frame() -> Result<()> {
    // The tank, the dowser and the bombardier.
    for (pal, is_compared, page, row) in [
        (false, false, 3, 0),
        (true, false, 3, 0),
        (false, false, 4, 1),
        (true, false, 5, 3),
        (false, true, 5, 3),
        (true, true, 4, 1),
    ] {
        let mut twins = Twins::at_the_board(pal, is_compared)?;
        twins.choose(page, row)?.spare().catch_up()?;
        twins.press(B::LEFT).hold(B::empty(), 100 * 60);
        let crowd = twins
            .host
            .play()
            .unwrap()
            .world()
            .room
            .count(Class::Machine);
        assert!(
            crowd > 40 && twins.host.attempt().unwrap().trial.0 >= Bests::ARENA,
            "{crowd}"
        );
        twins.keep_up("the crowd")?;
        for way in [B::LEFT, B::RIGHT].repeat(3) {
            twins
                .hold(way | B::SQUARE, 100)
                .hold(way | B::CROSS | B::SQUARE, 20);
        }
        twins.keep_up("the fight")?;
    }
    Ok(())
}
