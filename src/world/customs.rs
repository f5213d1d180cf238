//! Which machines may go through which doors, and the boom that stops the others.

use super::{Actor, Context, Gear, Lens, LiveRoom, Pilot, Seat, Traits};
use crate::data::{Assets, Door, Name, TILE};
use crate::gfx::{Canvas, Style};
use crate::math::{Fx, Point, Vec2, px};
use crate::name;

/// How far inside the room a boom is.
const BOOM: i32 = 9;
/// A driver is told of a boom from this many pixels off.
const NOTICED: i32 = 20;

/// Why a machine has not come along, or a door is shut.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Stop {
    /// Nothing has stopped one.
    #[default]
    None,
    /// The pilot has no permit.
    NoPermit,
    /// The door lets no machine out, or this one is a boss.
    Turnstile,
    /// Its code is loaded with this area, and the door leads to another.
    OwnArea,
    /// There was no room for it on the far side.
    TooLarge,
    /// So many were left that the oldest has been taken back.
    Repossessed,
    /// The second pilot has carried the first to a door that he could not have got to.
    Ferried,
    /// It was fetched from where the first pilot could not have got to.
    Smuggled,
}

/// What stops `machine` from being driven out of `room` and into `area`, whatever the door.
#[inline(never)]
pub(super) fn stop_for(machine: &Actor, area: Name, room: &LiveRoom, pilot: &Pilot) -> Stop {
    if machine.is_smuggled() {
        Stop::Smuggled
    } else if !pilot.gear.contains(Gear::PERMIT) && !machine.traits.contains(Traits::TRAVELS) {
        Stop::NoPermit
    } else if area != room.entrance.area && machine.kind.area.is_some() {
        Stop::OwnArea
    } else {
        Stop::None
    }
}

/// What stops the `unit` of `seat` at `door`.
#[inline(never)]
fn stop_at(
    door: &Door,
    unit: &Actor,
    seat: &Seat,
    room: &LiveRoom,
    pilot: &Pilot,
    assets: &Assets,
) -> Stop {
    if seat.is_ferried() && room.is_door_fenced(door, pilot, assets) {
        Stop::Ferried
    } else if !seat.is_borrowing() {
        Stop::None
    } else if door.turnstile != 0 || seat.spree > 0 {
        Stop::Turnstile
    } else {
        stop_for(unit, door.to.area, room, pilot)
    }
}

impl Context<'_> {
    /// Holds `unit` back if it may not use `door`, and says whether it may not.
    #[inline(never)]
    pub(super) fn lower_boom(&mut self, door: &Door, unit: &Actor) -> bool {
        let stop = stop_at(door, unit, self.seat, self.room, self.pilot, self.assets);
        if stop == Stop::None {
            return false;
        }
        let (opening, bounds) = (door.bounds(), unit.bounds());
        if opening.grown(NOTICED).overlaps(bounds) {
            self.output.stop = stop;
        }
        // The room's own edge is what holds it at a hatch.
        let excess = match door.outward[0] {
            -1 => (bounds.min.x - opening.min.x - px(BOOM)).min(Fx::ZERO),
            1 => (bounds.max.x - opening.max.x + px(BOOM)).max(Fx::ZERO),
            _ => Fx::ZERO,
        };
        let mut held = *unit;
        (held.position.x, held.velocity.x) = (unit.position.x - excess, Fx::ZERO);
        if excess != Fx::ZERO && opening.overlaps(bounds) && self.room.terrain.fits(held.bounds()) {
            if unit.velocity.x.abs() > Fx::ONE {
                self.sound(name!("clank"), unit.position);
            }
            if let Some(unit) = self.get_mut(unit.handle) {
                *unit = held;
            }
        }
        true
    }
}

impl Lens<'_> {
    /// Draws a boom across each door that is shut to the player, and a sign by every turnstile.
    #[inline(never)]
    pub(super) fn booms(&self, canvas: &mut Canvas) {
        let world = self.world;
        let Some(unit) = world.player() else { return };
        for door in world.room.map.doors.of(canvas.assets.area.doors) {
            let (seat, room) = (&world.seat, &world.room);
            let is_shut =
                stop_at(door, unit, seat, room, &world.pilot, canvas.assets) != Stop::None;
            if !is_shut && door.turnstile == 0 {
                continue;
            }
            let [out_x, out_y] = door.outward.map(i32::from);
            let [width, height] = door.size.map(i32::from);
            let middle = self.project(Vec2::from(door.corner) + Vec2::px(width / 2, height / 2));
            let edge = middle.offset(out_x * width / 2, out_y * height / 2);
            let inside = |by: i32| edge.offset(-out_x * by, -out_y * by);
            let (art, length, step) = match out_x {
                0 => (name!("boom/level"), width, Point::new(1, 0)),
                _ => (name!("boom/upright"), height, Point::new(0, 1)),
            };
            let along = |at: Point, by: i32| at.offset(step.x * by, step.y * by);
            for by in (0..length).step_by(TILE as usize).filter(|_| is_shut) {
                let at = along(inside(BOOM - 3), by + (TILE - length) / 2);
                canvas.animate(art, 0, at, Style::PLAIN);
            }
            let at = along(inside(BOOM + 12), TILE / 2 - length / 2);
            canvas.animate(name!("boom/sign"), 0, at, Style::PLAIN);
        }
    }
}
