//! Random presses of every button, through the whole game and its menus.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use hawser::data::{Bundle, Itinerary, Name, Place, Placement};
use hawser::gfx::DrawList;
use hawser::input::{Buttons, Devices, Pad};
use hawser::math::{Fx, Random};
use hawser::name;
use hawser::save::{Fault, Reply};
use hawser::scenes::trials::{Attempt, Phase, Trial};
use hawser::scenes::{FrameLoad, Game, Inputs, Requests};
use hawser::world::{Gear, Pilot};
use hawser_assets::Compiled;

use crate::card::Card;
use crate::watch::{Watch, check_drawing};

/// How many ticks each menu was open for.
pub type Seen = BTreeMap<&'static str, u64>;

/// A run of this many ticks in all must have opened every one of `MENUS`.
pub const ENOUGH_TICKS: u64 = 1_000_000;
const MENUS: [&str; 18] = [
    "assists",
    "buttons",
    "cards",
    "ending",
    "inventory",
    "journal",
    "lift",
    "map",
    "options",
    "pause",
    "position",
    "quit",
    "return",
    "title",
    "trial",
    "trials",
    "unsaved",
    "video trial",
];

/// How long each start lasts.
const VISIT_TICKS: u32 = 600;
const SETTLING_TICKS: u32 = 30;
const DRAW_EVERY: u32 = 3;
/// One transfer in this many fails.
const FAULT_EVERY: u32 = 300;
const FAULTS: [Fault; 3] = [Fault::Absent, Fault::Garbled, Fault::Swapped];
/// Longer than the ending, which is the slowest menu to leave.
const LONGEST_WAY_OUT: u32 = 8000;

/// The game, with its memory card and a watch on it.
struct Session<'a> {
    compiled: &'a Compiled,
    game: Box<Game>,
    random: Random,
    card: Card,
    reply: Option<Reply>,
    watch: Watch,
}

/// Plays for `ticks`, starting afresh now and then in `room` or at power-on, and each time first
/// seeing that the menus can be left.
pub fn play(
    compiled: &Compiled,
    (area, room): (&str, &str),
    seed: u32,
    ticks: u32,
    seen: &mut Seen,
) -> Result<()> {
    let mut session = Session {
        compiled,
        game: Box::new(Game::new()),
        random: Random::new(seed),
        card: Card::unformatted(),
        reply: None,
        watch: Watch::default(),
    };
    let mut words = Box::new([0; DrawList::WORDS]);
    let pads = crate::pads(seed, Buttons::all()).zip(crate::devices(seed, Buttons::all()));
    for (tick, (mut pad, company)) in (0..ticks).zip(pads) {
        if tick % VISIT_TICKS == 0 {
            session.leave_the_menus()?;
            session.begin(Place::start_of(Name::of(area), Name::of(room)))?;
        }
        if session.game.menu().is_some() {
            pad = linger(pad, tick);
        }
        pad.unplugged = session.random.below(2000) == 0;
        let devices = match seed % 3 {
            0 => Devices { pad, ..company },
            _ => pad.into(),
        };
        session
            .tick(devices)
            .with_context(|| format!("tick {tick}"))?;
        let game = &session.game;
        if let Some(menu) = game.menu() {
            *seen.entry(menu).or_default() += 1;
        }
        if tick % DRAW_EVERY == 0 {
            check_drawing(
                &crate::loaded(compiled, game.area())?,
                &mut words,
                |canvas| game.draw(canvas, Fx::ONE, FrameLoad::default()),
            )
            .with_context(|| format!("tick {tick}"))?;
        }
    }
    session.leave_the_menus()
}

/// Lets go of the buttons that leave a menu for most of the time, or the deeper ones would seldom
/// be reached.
fn linger(mut pad: Pad, tick: u32) -> Pad {
    if tick % VISIT_TICKS < VISIT_TICKS * 2 / 3 {
        pad.buttons -= Buttons::TRIANGLE | Buttons::CIRCLE | Buttons::SELECT;
    }
    pad
}

/// Fails unless the menus that were `seen` are all that there are.
pub fn check_coverage(seen: &Seen) -> Result<()> {
    ensure!(seen.keys().eq(&MENUS), "the menus are {MENUS:?}");
    Ok(())
}

impl Session<'_> {
    /// Switches the console off and on, and mostly goes straight to the room of `start`: beside
    /// something that opens a menu if it has one, and with the rest of the game behind the pilot.
    fn begin(&mut self, start: Place) -> Result<()> {
        (*self.game, self.reply, self.watch) = (Game::new(), None, Watch::default());
        if self.random.below(4) == 0 {
            return Ok(());
        }
        let assets = crate::loaded(self.compiled, start.area)?;
        let mut pilot = Pilot::new(start);
        pilot.gear = Gear::ON_TRIAL;
        for station in Itinerary::of(&assets.shared).stations {
            pilot
                .facts
                .learn(station.place.area.join(station.place.room));
        }
        if (assets.area.rooms.iter()).any(|room| room.name == start.room && room.stands_alone()) {
            return self.go_to_a_trial(pilot);
        }
        let openers = menu_openers(&assets.area, start.room);
        if let Some(opener) = openers.get(self.random.below(openers.len().max(1) as u32) as usize) {
            pilot.checkpoint.spot = opener.id;
            // An elevator waits for a signal.
            for signal in opener.properties.map(Name) {
                pilot.facts.learn(signal.as_signal_in(start.area));
            }
        }
        self.game.start_as(pilot);
        match self.random.below(4) {
            0 => self.open_the_options(),
            _ => Ok(()),
        }
    }

    /// Reads the board with every trial open, and chooses any.
    fn go_to_a_trial(&mut self, mut pilot: Pilot) -> Result<()> {
        (pilot.checkpoint, pilot.finished) = (Trial::BOARD, true);
        self.game.start_as(pilot);
        (0..SETTLING_TICKS).try_for_each(|_| self.tick(Pad::IDLE))?;
        let pages = (0..self.random.below(6)).map(|_| Buttons::RIGHT);
        let rows = (0..self.random.below(7)).map(|_| Buttons::DOWN);
        let way = [Buttons::SQUARE].into_iter().chain(pages).chain(rows);
        self.tap(way.chain([Buttons::CROSS]))
    }

    fn tap(&mut self, buttons: impl Iterator<Item = Buttons>) -> Result<()> {
        for button in buttons {
            self.tick(Pad::holding(button))?;
            self.tick(Pad::IDLE)?;
        }
        Ok(())
    }

    /// Pauses, and goes to any row of the options, since random play seldom gets to the lower ones.
    fn open_the_options(&mut self) -> Result<()> {
        const ROWS: u32 = 9;
        (0..SETTLING_TICKS).try_for_each(|_| self.tick(Pad::IDLE))?;
        let down = (0..self.random.below(ROWS)).map(|_| Buttons::DOWN);
        let way = [Buttons::START, Buttons::DOWN, Buttons::CROSS];
        self.tap(way.into_iter().chain(down))
    }

    fn tick(&mut self, devices: impl Into<Inputs>) -> Result<()> {
        let (inputs, mut requests) = (
            Inputs {
                card: self.reply,
                ..devices.into()
            },
            Requests::default(),
        );
        let assets = crate::loaded(self.compiled, self.game.area())?;
        self.game.tick(&inputs, &assets, &mut requests);
        self.reply = requests
            .card
            .map(|request| match self.random.below(FAULT_EVERY) {
                0 => Err(FAULTS[self.random.below(3) as usize]),
                _ => Ok(self.card.answer(request)),
            });
        let is_waiting = self
            .game
            .attempt()
            .is_some_and(|it| it.phase == Phase::Ready);
        match self
            .game
            .play()
            .filter(|_| self.game.menu().is_none() && !is_waiting)
        {
            Some(play) => self.watch.check(play.world()),
            None => Ok(()),
        }
    }

    /// Taps the button that goes back, and nothing else, until the game or the title has the pad.
    fn leave_the_menus(&mut self) -> Result<()> {
        for tick in 0..LONGEST_WAY_OUT {
            // Behind a trial's result there is nothing to go back to.
            let is_over = self.game.attempt().is_some_and(Attempt::is_over);
            if matches!(
                (self.game.menu(), is_over),
                (None | Some("title"), _) | (Some("trial"), true)
            ) {
                return Ok(());
            }
            let mut pad = Pad::IDLE;
            pad.buttons.set(Buttons::TRIANGLE, tick % 2 == 1);
            self.tick(pad)?;
        }
        bail!("there is no way back from {:?}", self.game.menu())
    }
}

/// What is placed in `room` that leads to a menu when it is frobbed.
fn menu_openers<'a>(area: &Bundle<'a>, room: Name) -> Vec<&'a Placement> {
    const OPENERS: [Name; 3] = [name!("logbook"), name!("station"), name!("elevator")];
    let rooms = area.rooms.iter().filter(|other| other.name == room);
    rooms
        .flat_map(|room| room.placements.of(area.placements))
        .filter(|placed| OPENERS.contains(&placed.kind))
        .collect()
}
