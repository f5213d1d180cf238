//! The game being played.

use crate::audio::Sounds;
use crate::data::{Assets, Name, Place};
use crate::gfx::{Canvas, Style};
use crate::input::{Bindings, Controls, Rumble};
use crate::math::{Fx, Point};
use crate::name;
use crate::world::Pilot;

/// What the last frame cost, in percent of the time there was for it.
#[derive(Clone, Copy, Debug, Default)]
pub struct FrameLoad {
    /// Ticking and building the draw list.
    pub cpu: u32,
    /// Drawing it.
    pub gpu: u32,
}

/// How to draw the game. None of it changes what happens.
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    /// How far through the last tick, from 0 to 1.
    pub fraction: Fx,
    /// The buttons to name in text.
    pub bindings: &'a Bindings,
    /// Whether the screen may shake.
    pub shake: bool,
    /// Whether it may flash.
    pub flashes: bool,
    /// If given, hit boxes, pools, drivers and this frame time are shown.
    pub systems: Option<FrameLoad>,
}

/// Something that play needs another scene for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// A logbook was signed: offer to save the pilot.
    Save,
    /// The game, or the visit to the Workshop, is over.
    Finished,
}

/// The world, with what is shown over it.
#[derive(Hash)]
pub struct Play {
    pilot: Pilot,
    camera: Point,
}

impl Play {
    /// Where a new game begins.
    pub const NEW_GAME: Place = Place::start_of(name!("slipway"), Name::NONE);
    /// Where the Workshop begins. Starting anywhere in its area grants all gear.
    pub const WORKSHOP: Place = Place::start_of(name!("workshop"), Name::NONE);

    /// No game yet. All its bytes are zero.
    #[allow(clippy::new_without_default)]
    pub const fn new() -> Self {
        Self {
            pilot: Pilot::new(Place::start_of(Name::NONE, Name::NONE)),
            camera: Point::new(0, 0),
        }
    }

    /// Begins at the pilot's checkpoint.
    pub fn start(&mut self, pilot: Pilot) {
        self.pilot = pilot;
    }

    /// The progress to save.
    pub fn pilot(&self) -> &Pilot {
        &self.pilot
    }

    /// The area that must be loaded before the next tick or draw.
    pub fn area(&self) -> Name {
        self.pilot.checkpoint.area
    }

    /// How the pad should be shaking.
    pub fn rumble(&self) -> Rumble {
        Rumble::default()
    }

    /// Advances by one tick.
    pub fn tick(&mut self, controls: Controls, _: &Assets, sounds: &mut Sounds) -> Option<Outcome> {
        let (x, y) = controls.steer.eight_way();
        self.camera = Point::new(
            (self.camera.x + x * 3).max(0),
            (self.camera.y + y * 3).max(0),
        );
        self.pilot.ticks += 1;
        sounds.tune = name!("slipway");
        None
    }

    /// Covers the screen.
    pub fn draw(&self, canvas: &mut Canvas, _: &View) {
        let area = &canvas.assets.area;
        let wanted = area
            .rooms
            .iter()
            .find(|room| room.name == self.pilot.checkpoint.room);
        let Some(room) = wanted.or(area.rooms.first()) else {
            return;
        };
        let travel = self.camera.offset(0, 240 - i32::from(room.size[1]) * 16);
        if let Some(backdrop) = area.backdrops.get(usize::from(room.backdrop)) {
            canvas.backdrop(backdrop, travel, self.pilot.ticks);
        }
        for layer in [room.back, room.main, room.front] {
            canvas.tiles(layer.of(area.cells), room.size[0].into(), self.camera);
        }
        for prop in room.props.of(area.props) {
            let at = Point::new(prop.at[0].into(), prop.at[1].into()) - self.camera;
            canvas.animate(prop.animation, self.pilot.ticks as u16, at, Style::PLAIN);
        }
    }
}
