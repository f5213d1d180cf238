//! Leaving a room: by its doors or by falling, and the fade that hides the change.

use super::{Actor, Context, LiveRoom, World};
use crate::data::{Door, Name, Place, Shape};
use crate::math::{Bounds, Fx, Vec2};
use crate::name;

/// How long the screen takes to go black, and to come back.
const FADE_TICKS: u8 = 8;
/// How near the edge of the room a body must come to go through a door.
const THRESHOLD: i32 = 2;
/// How near the second pilot's machine must be to follow. From further off it might have no way there.
const CONVOY: Vec2 = Vec2::px(112, 48);

/// A change of room in progress.
#[derive(Clone, Copy, Hash)]
pub(super) struct RoomChange {
    /// How dark the screen is, up to `FADE_TICKS`.
    darkness: u8,
    leaving: bool,
    /// Which way the player was going through the door, or 0 if there was none.
    way: i8,
    to: Place,
}

impl RoomChange {
    pub const fn new() -> Self {
        Self {
            darkness: 0,
            leaving: false,
            way: 0,
            to: Place::start_of(Name::NONE, Name::NONE),
        }
    }

    /// Already in the dark, on the way to `to`.
    pub const fn arriving(to: Place) -> Self {
        Self {
            darkness: FADE_TICKS,
            leaving: true,
            way: 0,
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
        self.change.way = 0;
    }

    /// Whether it is being left through a door, and if so to the right (1) or the left (-1).
    pub fn way_out(&self) -> Option<i32> {
        (self.change.leaving && self.change.way != 0).then_some(self.change.way.into())
    }

    /// Fades out and goes through `door`. Through a hatch, the way is the one that `unit` faces.
    fn go_through(&mut self, door: &Door, unit: &Actor) {
        self.travel(door.to);
        self.change.way = match door.outward[0] {
            0 => unit.facing,
            way => way as i8,
        };
    }

    /// The fact of having visited it.
    #[inline(never)]
    pub fn fact(&self) -> Name {
        self.entrance.area.join(self.entrance.room)
    }

    /// Keeps where `hawser` stands as its `footing`, if something left there would stay and could be
    /// fetched: not on a lift or a belt, over an edge, or in a hazard.
    #[inline(never)]
    pub(super) fn note_footing(&mut self, hawser: &Actor) {
        let stands = hawser.health > 0 && hawser.is_grounded() && hawser.carrier.is_none();
        let feet = hawser.position + Vec2::new(Fx::ZERO, hawser.half.y);
        let is_safe = || self.terrain.shape_at(feet - Vec2::px(0, 1)) != Shape::Hazard;
        if stands && self.terrain.is_level_ground(feet) && is_safe() {
            self.footing = feet;
        }
    }

    /// How dark the fade has made the screen, from 0 to 255.
    pub fn darkness(&self) -> u8 {
        (u32::from(self.change.darkness) * 255 / u32::from(FADE_TICKS)) as u8
    }
}

impl World {
    /// The health that Hawser goes on with if he has fallen: half, so that falling is no way to be
    /// repaired. Against a boss he has no less than he brought, so that no try is harder than the first.
    pub(super) fn health_after_falling(&self) -> i16 {
        let half = self.seat.full_health() / 2;
        match self.output.boss.and_then(|boss| self.get(boss)) {
            Some(boss) if boss.health > 0 => half.max(self.room.entry_health),
            _ => half,
        }
    }
}

impl Context<'_> {
    /// Takes the player through any door that it has reached the far side of, and may use.
    pub(super) fn use_doors(&mut self) {
        let Some(&unit) = self.player().filter(|player| player.health > 0) else {
            return;
        };
        let player = unit.bounds();
        let inside = Bounds::sized(Vec2::ZERO, self.room.terrain.size()).grown(-THRESHOLD);
        for door in self.room.map.doors.of(self.assets.area.doors) {
            let at_edge = match door.outward {
                [-1, _] => player.min.x < inside.min.x,
                [1, _] => player.max.x > inside.max.x,
                [_, -1] => player.min.y < inside.min.y,
                _ => player.max.y > inside.max.y,
            };
            let may_be_shut = self.seat.is_borrowing() || self.seat.is_ferried();
            let is_shut = may_be_shut && self.lower_boom(door, &unit);
            if at_edge && !is_shut && door.bounds().overlaps(player) {
                self.sounds.cue(name!("door"), 0);
                let is_beside = |second: &Actor| {
                    (second.position - unit.position).is_inside(CONVOY)
                        && self.room.terrain.is_clear(second.position, unit.position)
                };
                let is_beside = self.second().is_some_and(is_beside);
                self.seat.second.has_passage = is_beside && door.turnstile == 0;
                return self.room.go_through(door, &unit);
            }
        }
    }
}
