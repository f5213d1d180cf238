//! The whole game as a pure function of its inputs.

use super::{FrameLoad, Play, View};
use crate::audio::Sounds;
use crate::data::{Assets, Name, Place};
use crate::gfx::{Blend, Canvas, Colour, Rect};
use crate::input::{Bindings, Buttons, Pad, Rumble};
use crate::math::{Fx, hash_of};
use crate::save::{Options, Reply, Request};
use crate::world::Pilot;

/// Everything that comes into one tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct Inputs {
    /// The pad in port 1.
    pub pad: Pad,
    /// The answer to an earlier card request. It is given to one tick only.
    pub card: Option<Reply>,
}

/// Everything that one tick asks of the console.
#[derive(Clone, Debug, Default)]
pub struct Requests {
    /// What to play.
    pub sounds: Sounds,
    /// How to shake the pad.
    pub rumble: Rumble,
    /// A memory card transfer to start.
    pub card: Option<Request>,
}

/// The game.
#[derive(Hash)]
pub struct Game {
    playing: bool,
    play: Play,
}

impl Game {
    /// The game at power-on. All its bytes are zero, so it costs the executable nothing.
    #[allow(clippy::new_without_default)]
    pub const fn new() -> Self {
        Self {
            playing: false,
            play: Play::new(),
        }
    }

    /// Skips the title and starts a new game in a room.
    pub fn start_in(&mut self, area: Name, room: Name) {
        self.play.start(Pilot::new(Place::start_of(area, room)));
        self.playing = true;
    }

    /// The area that must be loaded before the next tick or draw.
    pub fn area(&self) -> Name {
        if self.playing {
            self.play.area()
        } else {
            Play::NEW_GAME.area
        }
    }

    /// The settings in force.
    pub fn options(&self) -> &Options {
        &Options::STANDARD
    }

    /// Advances by a sixtieth of a second.
    pub fn tick(&mut self, inputs: &Inputs, assets: &Assets, requests: &mut Requests) {
        if self.playing {
            let controls = Bindings::STANDARD.controls(&inputs.pad);
            self.play.tick(controls, assets, &mut requests.sounds);
            requests.rumble = self.play.rumble();
        } else if inputs.pad.buttons.contains(Buttons::START) {
            self.start_in(Play::NEW_GAME.area, Play::NEW_GAME.room);
        }
    }

    /// Covers the screen with the game as it was `fraction` of the way through the last tick.
    pub fn draw(&self, canvas: &mut Canvas, fraction: Fx, load: FrameLoad) {
        if self.playing {
            let view = View {
                fraction,
                bindings: &Bindings::STANDARD,
                shake: true,
                flashes: true,
                systems: Some(load),
            };
            self.play.draw(canvas, &view);
        } else {
            canvas.fill(Rect::SCREEN, Colour::rgb(40, 24, 64), Blend::Opaque);
        }
    }

    /// A hash of the whole state, the same on the host and on the console.
    pub fn hash(&self) -> u32 {
        hash_of(self)
    }
}
