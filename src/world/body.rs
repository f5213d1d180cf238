//! Bodies: boxes that fall, are stopped by the terrain, and ride on platforms.
//!
//! A body moves sideways and then up or down, and each move looks at the whole strip that its
//! leading edge sweeps. So no speed can carry it through anything, and since being carried is
//! part of the same move, a lift cannot push it into a wall either.

use super::terrain::{edge_of, tile_of};
use super::{Actor, Handle, LiveRoom, Status, Terrain, Traits};
use crate::data::Shape;
use crate::math::{Bounds, Fx, Vec2, floor, px};

/// The fastest that anything falls.
pub const TERMINAL_SPEED: Fx = px(6);
/// The fastest that a body moves along either axis.
pub const SPEED_LIMIT: Fx = px(8);
/// How far a nimble body is nudged to get round a corner.
pub const CORNER_CORRECTION: i32 = 4;

bitflags::bitflags! {
    /// What a body ran into.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub struct Contacts: u8 {
        /// It is standing on something.
        const FLOOR = 1 << 0;
        /// It hit its head.
        const CEILING = 1 << 1;
        /// It was stopped going sideways.
        const WALL = 1 << 2;
        /// It was not standing on anything a tick ago, and now is.
        const LANDED = 1 << 3;
    }
}

/// An actor that can be stood on, from above only, or hooked.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Platform {
    /// The actor.
    pub handle: Handle,
    /// Where it is now.
    pub bounds: Bounds,
    /// How far its top has just moved.
    pub shift: Vec2,
    /// Which of `CARRIES` and `GRIP` it has.
    pub traits: Traits,
}

/// Applies gravity to `me`, then moves it.
#[inline(always)]
pub fn fall_and_move(me: &mut Actor, room: &LiveRoom) {
    let is_still = room.platforms.is_empty();
    if is_still && stroll(me, &room.terrain) {
        return;
    }
    if !me.status.contains(Status::WEIGHTLESS) && me.velocity.y < TERMINAL_SPEED {
        let gravity = me.kind.gravity >> u32::from(me.status.contains(Status::FLOATING));
        me.velocity.y = (me.velocity.y + gravity).min(TERMINAL_SPEED);
    }
    if !(is_still && sail(me, &room.terrain)) {
        move_by_velocity(me, room);
    }
    me.status
        .remove(Status::FLOATING | Status::WEIGHTLESS | Status::DROPPING);
}

/// The commonest move, done quickly: along level ground, without the leading edge entering a new
/// tile. Returns false, having changed nothing, if this move is any other.
#[inline(always)]
fn stroll(me: &mut Actor, terrain: &Terrain) -> bool {
    if me.contacts != Contacts::FLOOR || me.velocity.y != Fx::ZERO || !me.status.is_empty() {
        return false;
    }
    let (x, speed) = (me.position.x, me.velocity.x);
    let edge = if speed < Fx::ZERO {
        x - me.half.x
    } else {
        x + me.half.x - Fx::DELTA
    };
    let feet = Vec2::new(x + speed, me.position.y + me.half.y);
    let strolls = tile_of(edge) == tile_of(edge + speed)
        && speed.abs() <= SPEED_LIMIT
        && terrain.is_level_ground(feet);
    if strolls {
        (me.position.x, me.sink) = (feet.x, 0);
    }
    strolls
}

/// The next commonest, in a room with no platforms: through open air, or onto level ground that it
/// is already on. Returns false, having changed nothing, if this move meets anything else.
#[inline(always)]
fn sail(me: &mut Actor, terrain: &Terrain) -> bool {
    let (velocity, bounds) = (me.velocity, me.bounds());
    if velocity.x.abs() > SPEED_LIMIT || velocity.y.abs() > SPEED_LIMIT {
        return false;
    }
    let tiles = |from: Fx, to: Fx| (tile_of(from), tile_of(to - Fx::DELTA));
    if velocity.x != Fx::ZERO {
        let columns = if velocity.x > Fx::ZERO {
            tiles(bounds.max.x, bounds.max.x + velocity.x)
        } else {
            tiles(bounds.min.x + velocity.x, bounds.min.x)
        };
        if !terrain.is_at_most(Shape::Ledge, columns, tiles(bounds.min.y, bounds.max.y)) {
            return false;
        }
    }
    let (x, feet, was_grounded) = (me.position.x + velocity.x, bounds.max.y, me.is_grounded());
    if velocity.y > Fx::ZERO {
        let dropping = me.status.contains(Status::DROPPING);
        if !dropping && terrain.is_level_ground(Vec2::new(x, feet)) {
            let landed = if was_grounded {
                Contacts::empty()
            } else {
                Contacts::LANDED
            };
            (me.position.x, me.velocity.y, me.contacts) = (x, Fx::ZERO, Contacts::FLOOR | landed);
            (me.carrier, me.airborne, me.sink) = (None, 0, 0);
            return true;
        }
        let rows = tiles(feet, feet + velocity.y);
        // A ledge is in the way only if its top is.
        let passes_ledges = dropping || edge_of(rows.1) < feet;
        let most = if passes_ledges {
            Shape::Ledge
        } else {
            Shape::Hazard
        };
        if was_grounded || !terrain.is_at_most(most, tiles(x - me.half.x, x + me.half.x), rows) {
            return false;
        }
    } else if tile_of(bounds.min.y + velocity.y) != tile_of(bounds.min.y) {
        return false;
    }
    (me.position.x, me.position.y, me.contacts) =
        (x, me.position.y + velocity.y, Contacts::empty());
    (me.carrier, me.airborne, me.sink) = (None, me.airborne.saturating_add(1), 0);
    true
}

/// Moves `me` by its velocity and its carrier's, as far as it can go. What it runs into stops it
/// along that axis, and is noted in its contacts.
#[inline(never)]
pub fn move_by_velocity(me: &mut Actor, room: &LiveRoom) {
    let was_grounded = me.is_grounded();
    let carried = me
        .carrier
        .take()
        .and_then(|carrier| room.platforms.iter().find(|lift| lift.handle == carrier));
    let ride = carried.map_or(Vec2::ZERO, |lift| lift.shift);
    let limit = |speed: Fx| speed.max(-SPEED_LIMIT).min(SPEED_LIMIT);
    me.velocity = Vec2::new(limit(me.velocity.x), limit(me.velocity.y));
    me.contacts = Contacts::empty();

    let across = me.velocity.x + ride.x;
    if across != Fx::ZERO && !move_across(me, &room.terrain, across) {
        me.contacts.insert(Contacts::WALL);
        me.velocity.x = Fx::ZERO;
    }
    // Going down a slope, the ground drops away as fast as the body goes along.
    let cling = if was_grounded && me.velocity.y > Fx::ZERO {
        across.abs() + px(1)
    } else {
        Fx::ZERO
    };
    let sinking_lift = if me.velocity.y > Fx::ZERO {
        ride.y.max(Fx::ZERO)
    } else {
        Fx::ZERO
    };
    move_vertically(me, room, cling + sinking_lift);

    if me.is_grounded() {
        me.contacts.set(Contacts::LANDED, !was_grounded);
        me.airborne = 0;
    } else {
        // Leaving a lift keeps its speed, but a sinking one does not spoil a jump.
        me.velocity += Vec2::new(ride.x, ride.y.min(Fx::ZERO));
        me.airborne = me.airborne.saturating_add(1);
        me.sink = 0;
    }
}

/// Moves sideways, climbing slopes on the way. Returns false if a wall stopped it.
fn move_across(me: &mut Actor, terrain: &Terrain, distance: Fx) -> bool {
    let mut swept = me.bounds();
    let rightwards = distance > Fx::ZERO;
    (swept.min.x, swept.max.x) = if rightwards {
        (swept.max.x, swept.max.x + distance)
    } else {
        (swept.min.x + distance, swept.min.x)
    };
    let Some(surface) = terrain.highest_surface(swept, Fx::MAX) else {
        me.position.x += distance;
        return true;
    };

    climb_or_stop(me, terrain, swept, surface, distance)
}

/// Deals with `surface`, which is in the strip `swept` by a move of `distance`.
#[inline(never)]
fn climb_or_stop(
    me: &mut Actor,
    terrain: &Terrain,
    swept: Bounds,
    surface: Fx,
    distance: Fx,
) -> bool {
    let nudge = if me.traits.contains(Traits::NIMBLE) {
        px(CORNER_CORRECTION)
    } else {
        Fx::DELTA
    };
    let climb = swept.max.y - surface;
    let on_top = me.position + Vec2::new(distance, -climb);
    if climb <= distance.abs().max(nudge) && terrain.fits(Bounds::around(on_top, me.half)) {
        me.position = on_top;
        return true;
    }

    // Close the gap to the next tile edge, which is where walls are.
    let gap = if distance > Fx::ZERO {
        edge_of(tile_of(swept.min.x - Fx::DELTA) + 1) - swept.min.x
    } else {
        edge_of(tile_of(swept.max.x)) - swept.max.x
    };
    let flush = me.position + Vec2::new(gap, Fx::ZERO);
    if gap != Fx::ZERO && gap.abs() < distance.abs() && terrain.fits(Bounds::around(flush, me.half))
    {
        me.position = flush;
    }
    false
}

/// Moves by the vertical velocity, and by up to `cling` more if that finds a floor.
fn move_vertically(me: &mut Actor, room: &LiveRoom, cling: Fx) {
    let bounds = me.bounds();
    let feet = bounds.max.y;
    let reach = feet + me.velocity.y + cling;
    let dropping = me.status.contains(Status::DROPPING);

    let mut floor_at = None;
    let level = !dropping && room.terrain.is_level_ground(Vec2::new(me.position.x, feet));
    if reach > feet && level {
        floor_at = Some(feet);
    } else if reach > feet {
        let swept = Bounds {
            min: Vec2::new(bounds.min.x, feet),
            max: Vec2::new(bounds.max.x, reach),
        };
        floor_at = room
            .terrain
            .highest_surface(swept, if dropping { Fx::MAX } else { feet });
    }
    for lift in room
        .platforms
        .iter()
        .filter(|lift| !dropping && lift.traits.contains(Traits::CARRIES))
    {
        let deck = lift.bounds.min.y;
        let over = bounds.min.x < lift.bounds.max.x && lift.bounds.min.x < bounds.max.x;
        // The feet were above the deck, and the deck is now at or above where they are going.
        if over && feet <= deck - lift.shift.y && deck <= floor_at.unwrap_or(reach) {
            floor_at = Some(deck);
            me.carrier = Some(lift.handle);
        }
    }

    let distance = floor_at.map_or(me.velocity.y, |floor_at| floor_at - feet);
    if distance >= Fx::ZERO {
        me.position.y += distance;
    } else if !rise(me, &room.terrain, distance) {
        me.contacts.insert(Contacts::CEILING);
        me.carrier = None;
        me.velocity.y = Fx::ZERO;
        return;
    }
    if let Some(floor_at) = floor_at {
        me.contacts.insert(Contacts::FLOOR);
        // A lift that overtakes a jump does not end it.
        me.velocity.y = me.velocity.y.min(Fx::ZERO);
        me.sink = if level || me.carrier.is_some() {
            0
        } else {
            sink(me, &room.terrain, floor_at)
        };
    }
}

/// Moves up by `distance`, which is negative. Returns false if a ceiling stopped it.
#[inline(always)]
fn rise(me: &mut Actor, terrain: &Terrain, distance: Fx) -> bool {
    let head = me.position.y - me.half.y;
    let headroom = edge_of(tile_of(head)) - head;
    // Ceilings are all at tile edges, so a move that crosses none needs no look.
    let side = if distance >= headroom {
        Some(0)
    } else {
        way_up(me, terrain, distance)
    };
    me.position += side.map_or(Vec2::new(Fx::ZERO, headroom), |side| {
        Vec2::new(px(side), distance)
    });
    side.is_some()
}

/// How far to the side `me` must go to rise by `distance`, if it can at all.
#[inline(never)]
fn way_up(me: &Actor, terrain: &Terrain, distance: Fx) -> Option<i32> {
    let free = |side: &i32| {
        terrain.fits(Bounds::around(
            me.position + Vec2::new(px(*side), distance),
            me.half,
        ))
    };
    let nudges = if me.traits.contains(Traits::NIMBLE) {
        CORNER_CORRECTION
    } else {
        0
    };
    [0].into_iter()
        .chain((1..=nudges).flat_map(|by| [by, -by]))
        .find(free)
}

/// How far under the middle of a standing body a slope is.
#[inline(never)]
fn sink(me: &Actor, terrain: &Terrain, feet: Fx) -> u8 {
    let middle = Vec2::new(me.position.x, feet);
    let on_flat_tile = feet == edge_of(tile_of(feet)) && !terrain.shape_at(middle).is_sloped();
    if on_flat_tile {
        return 0;
    }
    terrain
        .floor_below(middle, me.half.x + px(1))
        .map_or(0, |ground| (floor(ground) - floor(feet)).max(0) as u8)
}
