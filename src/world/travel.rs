//! Leaving a room: its doors, and the fade that hides the change.

use super::{Actor, Context, LiveRoom};
use crate::data::{Door, Name, Place};
use crate::math::{Bounds, Vec2};
use crate::name;

/// How long the screen takes to go black, and to come back.
const FADE_TICKS: u8 = 8;
/// How near the edge of the room a body must come to go through a door.
const THRESHOLD: i32 = 2;
/// A change of room in progress.
#[derive(Clone, Copy, Hash)]
pub(super) struct RoomChange {
    /// How dark the screen is, up to `FADE_TICKS`.
    darkness: u8,
    leaving: bool,
    to: Place,
}

impl RoomChange {
    pub const fn new() -> Self {
        Self {
            darkness: 0,
            leaving: false,
            to: Place::start_of(Name::NONE, Name::NONE),
        }
    }

    /// Already in the dark, on the way to `to`.
    pub const fn arriving(to: Place) -> Self {
        Self {
            darkness: FADE_TICKS,
            leaving: true,
            to,
        }
    }

    /// Where to arrive, once the old room has faded out.
    pub fn due(&self) -> Option<Place> {
        (self.leaving && self.darkness == FADE_TICKS).then_some(self.to)
    }

    /// Starts to fade in, the new room being ready.
    pub fn end(&mut self) {
        self.leaving = false;
    }

    /// Moves the fade on, and says whether the world should stand still for it.
    pub fn fade(&mut self) -> bool {
        self.darkness = if self.leaving {
            self.darkness + 1
        } else {
            self.darkness.saturating_sub(1)
        };
        self.leaving
    }
}

impl LiveRoom {
    /// Fades out and goes to `place`.
    pub fn travel(&mut self, place: Place) {
        (self.change.leaving, self.change.to) = (true, place);
    }

    /// How dark the fade has made the screen, from 0 to 255.
    pub fn darkness(&self) -> u8 {
        (u32::from(self.change.darkness) * 255 / u32::from(FADE_TICKS)) as u8
    }
}

impl Context<'_> {
    /// Takes the player through any door that it has reached the far side of.
    pub(super) fn use_doors(&mut self) {
        let Some(player) = self
            .player()
            .filter(|player| player.health > 0)
            .map(Actor::bounds)
        else {
            return;
        };
        let inside = Bounds::sized(Vec2::ZERO, self.room.terrain.size()).grown(-THRESHOLD);
        let reached = |door: &&Door| {
            let at_edge = match door.outward {
                [-1, _] => player.min.x < inside.min.x,
                [1, _] => player.max.x > inside.max.x,
                [_, -1] => player.min.y < inside.min.y,
                _ => player.max.y > inside.max.y,
            };
            at_edge && door.bounds().overlaps(player)
        };
        if let Some(door) = self
            .room
            .map
            .doors
            .of(self.assets.area.doors)
            .iter()
            .find(reached)
        {
            self.sounds.cue(name!("door"), 0);
            self.room.travel(door.to);
        }
    }
}
