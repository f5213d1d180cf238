//! The whole game, menus and all, and the recording of what has been pressed in it.

use std::fmt::Write;

use anyhow::{Context, Result, anyhow, ensure};
use hawser::data::{Name, Place};
use hawser::input::recording::{Hold, Recording};
use hawser::input::{Buttons, Pad};
use hawser::scenes::{Game, Inputs, Requests, Scene, known_stations};
use hawser::world::{Difficulty, World};
use hawser_assets::Compiled;

use crate::BEAT;

/// How long a menu is looked at before each press.
const GLANCE: u32 = 30;
const NONE: Buttons = Buttons::empty();

/// A game being recorded.
pub struct Session<'a> {
    /// The game.
    pub game: Box<Game>,
    /// Ticks played.
    pub ticks: u32,
    compiled: &'a Compiled,
    text: String,
    /// The hold that is not yet in the text, since the next tick may lengthen it.
    hold: (Buttons, u32),
}

/// A moment of a session that it can go back to.
pub struct Mark {
    length: usize,
}

impl<'a> Session<'a> {
    fn new(compiled: &'a Compiled) -> Self {
        Self {
            game: Box::new(Game::new()),
            ticks: 0,
            compiled,
            text: "# Made by `cargo xtask route`.\n".into(),
            hold: (NONE, 0),
        }
    }

    /// Begins in `room` of its area with all gear, or else from power-on.
    pub fn begin(compiled: &'a Compiled, room: Option<(&str, &str)>) -> Result<Self> {
        let Some((area, room)) = room else {
            return Self::power_on(compiled);
        };
        let found = compiled.find_room(&format!("{area}/{room}"));
        found.map_err(|message| anyhow!(message))?;
        let mut session = Self::new(compiled);
        session.game.start_in(Name::of(area), Name::of(room));
        session.text += &format!("room {area}/{room}\n");
        Ok(session)
    }

    /// Switches on, begins a new game on normal, and skips the opening.
    fn power_on(compiled: &'a Compiled) -> Result<Self> {
        let mut session = Self::new(compiled);
        for _ in ["the title", "the opening"] {
            session.hold(NONE, 2 * GLANCE);
            session.hold(Buttons::START, BEAT);
        }
        session.hold(NONE, BEAT);
        let has_begun = session.wait(GLANCE, |game| game.play().is_some());
        ensure!(has_begun, "Start did not begin a game");
        let difficulty = session.world()?.pilot.difficulty;
        ensure!(
            difficulty == Difficulty::Normal,
            "Start began a game on {difficulty:?}"
        );
        Ok(session)
    }

    /// This moment.
    pub fn mark(&mut self) -> Mark {
        let length = self.recording().len();
        Mark { length }
    }

    /// Takes back everything since `mark`.
    pub fn rewind(&mut self, mark: Mark) -> Result<()> {
        self.flush();
        self.text.truncate(mark.length);
        let recording = Recording::parse(&self.text).map_err(|error| anyhow!("{error}"))?;
        (self.game, self.ticks) = (switch_on(recording), 0);
        for pad in recording.pads() {
            tick(&mut self.game, self.compiled, pad);
            self.ticks += 1;
        }
        Ok(())
    }

    /// The world being played in.
    pub fn world(&self) -> Result<&World> {
        Ok(self.game.play().context("no game is being played")?.world())
    }

    /// Holds `buttons` for `ticks`.
    pub fn hold(&mut self, buttons: Buttons, ticks: u32) {
        if buttons != self.hold.0 {
            self.flush();
        }
        self.hold = (buttons, self.hold.1 + ticks);
        self.ticks += ticks;
        (0..ticks).for_each(|_| tick(&mut self.game, self.compiled, Pad::holding(buttons)));
    }

    /// Holds nothing until the wait is `over`, or for `most` ticks. Says which.
    pub fn wait(&mut self, most: u32, over: impl Fn(&Game) -> bool) -> bool {
        for _ in 0..most {
            if over(&self.game) {
                return true;
            }
            self.hold(NONE, 1);
        }
        over(&self.game)
    }

    /// Calls the lift at the station that the player stands at, and rides it to `to`.
    pub fn ride(&mut self, to: Place) -> Result<()> {
        let (world, shared) = (self.world()?, self.compiled.shared.bundle());
        let row = |wanted: Place| {
            let mut stations = known_stations(&world.pilot, &shared);
            let row = stations
                .position(|it| (it.place.area, it.place.room) == (wanted.area, wanted.room));
            row.context("the lift's menu does not list the station")
        };
        let (here, there) = (row(world.room.entrance)?, row(to)?);
        let way = if there < here {
            Buttons::UP
        } else {
            Buttons::DOWN
        };
        self.hold(NONE, GLANCE);
        self.hold(Buttons::SQUARE, BEAT);
        self.hold(NONE, GLANCE);
        for _ in 0..here.abs_diff(there) {
            self.hold(way, BEAT);
            self.hold(NONE, BEAT);
        }
        self.hold(Buttons::CROSS, BEAT);
        self.hold(NONE, 3 * BEAT);
        let has_arrived = self.wait(GLANCE, |game| {
            game.play().is_some_and(|it| it.world().room.entrance == to)
        });
        ensure!(has_arrived, "the lift did not go where it was sent");
        Ok(())
    }

    /// Watches the ending until its credits have begun to roll, if the game has just been finished.
    pub fn watch_the_ending(&mut self) {
        const LONGEST_ENDING: u32 = 2 * 60 * 60;
        self.hold(NONE, GLANCE);
        if self.game.scene() == Scene::Ending {
            self.wait(LONGEST_ENDING, |game| game.scene() == Scene::Credits);
            self.hold(NONE, 4 * GLANCE);
        }
    }

    /// Writes a comment into the recording.
    pub fn remark(&mut self, text: &str) {
        self.flush();
        _ = writeln!(self.text, "# {text}");
    }

    fn flush(&mut self) {
        let (buttons, ticks) = self.hold;
        if ticks > 0 {
            let pad = Pad::holding(buttons);
            _ = writeln!(self.text, "{}", Hold { ticks, pad });
        }
        self.hold.1 = 0;
    }

    /// The recording so far.
    pub fn recording(&mut self) -> &str {
        self.flush();
        &self.text
    }
}

/// The game as `recording` finds it.
pub(crate) fn switch_on(recording: Recording) -> Box<Game> {
    let mut game = Box::new(Game::new());
    if let Some((area, room)) = recording.room() {
        game.start_in(Name::of(area), Name::of(room));
    }
    game
}

/// Plays one tick of `game`, with no memory card.
fn tick(game: &mut Game, compiled: &Compiled, pad: Pad) {
    if let Some(assets) = compiled.assets(game.area()) {
        game.tick(&Inputs::from(pad), &assets, &mut Requests::default());
    }
}
