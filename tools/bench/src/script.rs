//! Scripts, and the host's account of what happens in them.

use std::path::Path;

use anyhow::{Context, Result, anyhow};
use hawser::data::{Assets, Name};
use hawser::input::recording::Recording;
use hawser::input::{Buttons, Devices, Pad};
use hawser::math::{Fx, px};
use hawser::scenes::{Game, Inputs, Requests};
use hawser::world::World;
use hawser_assets::{Compiled, Contents};
use image::host;

/// The ticks that a room is given to fade in and fill up.
pub const SETTLING_TICKS: usize = 90;
/// How near the side of a room a pacing player turns round: short of any door.
const TURNING_MARGIN: Fx = px(56);

/// The pads at every tick from power-on.
#[derive(Clone)]
pub struct Script {
    pub name: String,
    /// The area and room that it starts in, unless that is the title.
    start: Option<(String, String)>,
    pub pads: Vec<Devices>,
    /// The area that is loaded, and the room if there is one, after each tick.
    pub places: Vec<(Name, Option<Name>)>,
    /// The game's hash after each tick.
    pub hashes: Vec<u32>,
}

impl Script {
    /// Reads a recording.
    pub fn read(assets: &Compiled, path: &Path) -> Result<Self> {
        let text = String::from_utf8_lossy(&host::read(path)?).into_owned();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        Self::parse(assets, &name, &text).with_context(|| path.display().to_string())
    }

    /// Reads the text of a recording.
    pub fn parse(assets: &Compiled, name: &str, text: &str) -> Result<Self> {
        let recording = Recording::parse(text).map_err(|error| anyhow!("{error}"))?;
        if let Some((area, room)) = recording.room() {
            let found = assets.find_room(&format!("{area}/{room}"));
            found.map_err(|message| anyhow!(message))?;
        }
        let mut pads = recording.devices();
        Self::improvise(assets, None, name, recording.room(), |_| pads.next())
    }

    /// Plays on the host for as long as `player` gives a pad. It is shown the world before each
    /// tick. `area`, if given, stands in for the area of its name.
    pub fn improvise<D: Into<Devices>>(
        assets: &Compiled,
        area: Option<&Contents>,
        name: &str,
        start: Option<(&str, &str)>,
        mut player: impl FnMut(Option<&World>) -> Option<D>,
    ) -> Result<Self> {
        let mut game = Box::new(Game::new());
        if let Some((area, room)) = start {
            game.start_in(Name::of(area), Name::of(room));
        }
        let (mut pads, mut places, mut hashes) = (Vec::new(), Vec::new(), Vec::new());
        while let Some(pad) = player(game.play().map(|play| play.world())) {
            let (pad, loaded): (Devices, _) = (pad.into(), game.area());
            let own = assets.assets(loaded);
            let own = own.context("the game asked for an area that does not exist")?;
            let stand_in = area.filter(|area| Name::of(&area.name) == loaded);
            let assets = Assets {
                area: stand_in.map_or(own.area, Contents::bundle),
                ..own
            };
            let inputs = Inputs::from(pad);
            game.tick(&inputs, &assets, &mut Requests::default());
            pads.push(pad);
            hashes.push(game.hash());
            places.push((loaded, game.play().map(|play| play.world().room.map.name)));
        }
        Ok(Self {
            name: name.to_owned(),
            start: start.map(|(area, room)| (area.to_owned(), room.to_owned())),
            pads,
            places,
            hashes,
        })
    }

    /// Runs from side to side of a room for `ticks`.
    pub fn pacing(assets: &Compiled, room: (&str, &str), ticks: usize) -> Result<Self> {
        let (mut pacer, name) = (Pacer::default(), format!("{}/{}", room.0, room.1));
        Self::improvise(assets, None, &name, Some(room), |world| {
            (pacer.ticks < ticks).then(|| pacer.pad(world))
        })
    }

    /// The game's hash after the last tick.
    pub fn hash(&self) -> Result<u32> {
        let last = self.hashes.last().copied();
        last.with_context(|| format!("{} has no ticks", self.name))
    }

    /// Leaves out everything after the first `ticks`.
    pub fn truncate(&mut self, ticks: usize) {
        self.pads.truncate(ticks);
        self.places.truncate(ticks);
        self.hashes.truncate(ticks);
    }

    pub fn start(&self) -> Option<(&str, &str)> {
        let (area, room) = self.start.as_ref()?;
        Some((area, room))
    }

    /// Whether the game is in this room of this area after `tick`.
    pub fn is_in(&self, (area, room): (&str, &str), tick: usize) -> bool {
        self.places[tick] == (Name::of(area), Some(Name::of(room)))
    }

    /// Says where `tick` is, for a person to find it.
    pub fn describe(&self, assets: &Compiled, tick: usize) -> String {
        let room = assets.rooms().find(|&room| self.is_in(room, tick));
        let room = room.map_or("title", |(_, room)| room);
        format!("{}, tick {tick} ({room})", self.name)
    }
}

/// A player who runs from side to side, and jumps when that gets nowhere.
#[derive(Default)]
pub struct Pacer {
    pub ticks: usize,
    leftward: bool,
    last_x: Fx,
    jump: u8,
}

impl Pacer {
    const JUMP_TICKS: u8 = 20;

    pub fn pad(&mut self, world: Option<&World>) -> Pad {
        self.ticks += 1;
        let Some((world, player)) = world.and_then(|world| Some((world, world.player()?))) else {
            return Pad::IDLE;
        };
        let x = player.position.x;
        if x < TURNING_MARGIN || x > world.room.terrain.size().x - TURNING_MARGIN {
            self.leftward = x >= TURNING_MARGIN;
        }
        self.jump = match self.jump {
            0 if x == self.last_x => Self::JUMP_TICKS,
            left => left.saturating_sub(1),
        };
        self.last_x = x;

        let mut buttons = Buttons::empty();
        buttons.set(Buttons::LEFT, self.leftward);
        buttons.set(Buttons::RIGHT, !self.leftward);
        buttons.set(Buttons::CROSS, self.jump > 0);
        Pad::holding(buttons)
    }
}
