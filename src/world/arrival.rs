//! Entering a room: the pool is emptied, and filled with the player and what the map places.

use super::actor::UNPLACED;
use super::customs;
use super::left::Waiting;
use super::pool::SLOTS;
use super::{Actor, Cast, Context, Conversation, Driver, Stop, Traits, World};
use crate::audio::Sounds;
use crate::data::{Assets, Class, Name, Place, Placement};
use crate::math::{Bounds, Fx, Random, Vec2, px};

/// How far inside the room a body arrives.
const DOORSTEP: Fx = px(10);
/// Coming up through a floor, a body is thrown fast enough to get onto its edge.
const HATCH_BOOST: Fx = px(-6);
/// Sets play's chance apart from that of effects. Any other number would do, and would call for
/// new recordings.
const SEED: u32 = 342;

impl Context<'_> {
    /// Spawns what a map placed at `index`.
    fn place(&mut self, cast: &Cast, index: usize, placed: &Placement) -> Option<()> {
        let kind = cast.kind(placed.kind)?;
        let mut position = Vec2::from(placed.feet) - Vec2::new(Fx::ZERO, kind.half.y);
        if kind.traits.contains(Traits::BODY) {
            // A map stands the middle of the feet on a slope, but a body rests on a corner.
            let bounds = Bounds::around(position, kind.half);
            let ground = self.room.terrain.highest_ground(bounds);
            position.y = ground.map_or(position.y, |ground| ground - kind.half.y);
        }
        let actor = self.spawn(kind, position)?;
        actor.placement = index as u16;
        actor.face(if placed.left == 0 { 1 } else { -1 });
        actor.aim = actor.input.direction_or_ahead(actor.facing);
        let handle = actor.handle;
        self.with(handle, kind.place)
    }

    /// Puts `traveller`, from the last room, at `spot` in this one. Returns false if it does not fit.
    fn arrive(&self, traveller: &mut Actor, spot: Name) -> bool {
        let (room, area) = (&self.room.map, &self.assets.area);
        let standing_at = |feet: Vec2| feet - Vec2::new(Fx::ZERO, traveller.half.y);
        let position = match room
            .doors
            .of(area.doors)
            .iter()
            .find(|door| door.name == spot)
        {
            Some(door) => {
                let (bounds, [out_x, out_y]) = (door.bounds(), door.outward.map(i32::from));
                let step_in = traveller.half + Vec2::new(DOORSTEP, DOORSTEP);
                let position = match (out_x, out_y) {
                    (-1, _) => standing_at(Vec2::new(bounds.min.x + step_in.x, bounds.max.y)),
                    (1, _) => standing_at(Vec2::new(bounds.max.x - step_in.x, bounds.max.y)),
                    (_, -1) => Vec2::new(bounds.centre().x, bounds.min.y + step_in.y),
                    _ => Vec2::new(bounds.centre().x, bounds.max.y - step_in.y),
                };
                traveller.face(-out_x);
                // Two doors may face the same way, and speed alone must not carry a body back out.
                if traveller.velocity.x * out_x > Fx::ZERO {
                    traveller.velocity.x = Fx::ZERO;
                }
                traveller.velocity.y = if out_y > 0 { HATCH_BOOST } else { Fx::ZERO };
                position
            }
            None => {
                let placed = room
                    .placements
                    .of(area.placements)
                    .iter()
                    .find(|placed| placed.id == spot);
                let position =
                    standing_at(Vec2::from(placed.map_or(room.start, |placed| placed.feet)));
                traveller.velocity = Vec2::ZERO;
                position
            }
        };
        traveller.teleport(position);
        self.room.terrain.fits(traveller.bounds())
    }

    /// Brings in the machine that the second pilot is driving, if it fits.
    #[inline(never)]
    fn bring_second(&mut self, mut ride: Actor, spot: Name) -> Option<()> {
        self.arrive(&mut ride, spot).then_some(())?;
        let slot = self.spawn(ride.kind, ride.position)?;
        (ride.handle, ride.placement) = (slot.handle, UNPLACED);
        *slot = ride;
        (self.seat.second.unit, self.seat.second.is_borrowing) = (Some(ride.handle), true);
        Some(())
    }

    /// Brings the pilot in, with the health and weapon of `hero` and inside `ride` if that may come.
    fn bring_player(
        &mut self,
        cast: &Cast,
        hero: Option<Actor>,
        ride: Option<Actor>,
        spot: Name,
    ) -> Option<Actor> {
        let full_health = self.seat.full_health();
        let mut body = *self.spawn(cast.hero, Vec2::ZERO)?;
        (body.driver, body.health) = (Driver::Pad, full_health);
        if let Some(old) = hero {
            (body.weapon, body.input, body.trigger) = (old.weapon, old.input, old.trigger);
            (body.health, body.velocity, body.facing) = (old.health, old.velocity, old.facing);
        }
        self.arrive(&mut body, spot);
        (self.room.entry_health, self.room.footing) = (body.health, body.feet());

        let mut player = body;
        if let (Some(old), Some(mut ride)) = (hero, ride) {
            if let Some(slot) = self
                .arrive(&mut ride, spot)
                .then(|| self.spawn(ride.kind, ride.position))
                .flatten()
            {
                *slot = Actor {
                    handle: slot.handle,
                    placement: UNPLACED,
                    ..ride
                };
                player = *slot;
                body = Actor {
                    handle: body.handle,
                    ..old
                };
                body.teleport(player.position);
            }
        }
        *self.get_mut(body.handle)? = body;
        self.seat.occupy(body.handle, player.handle);
        Some(player)
    }
}

impl World {
    /// Makes up to `count` of the slots that have never been made. All of them at once take a third
    /// of a frame, so a game that has ticks to spare before it starts makes a few in each.
    #[inline(never)]
    #[cfg_attr(target_os = "psx", optimize(speed))]
    pub fn lay_out_slots(&mut self, count: usize) {
        for slot in (self.slots.len()..SLOTS).take(count) {
            self.slots.push(Actor::never_used(slot)).ok();
        }
    }

    /// Keeps the machines that stay behind in the room, which is all but `ride`, as far as `area`
    /// is the same. Returns true if an older one was lost to make room.
    #[inline(always)]
    pub(super) fn leave_behind(&mut self, ride: Option<Actor>, area: Name) -> bool {
        let (from, mut has_lost) = (self.room.entrance, false);
        // With no body, a game has just begun, and the pool is the last one's.
        if self.seat.body().is_none() {
            return false;
        }
        if area != from.area {
            self.waiting.clear();
            return false;
        }
        let awake = &self.slots[self.room.occupancy.slots(Class::Machine)];
        for actor in awake.iter().chain(self.sleepers.actors()) {
            let is_boss = self.seat.spree > 0 && actor.driver == Driver::Pad;
            if actor.is_live() && !is_boss && ride.is_none_or(|it| it.handle != actor.handle) {
                has_lost |= self.waiting.keep(actor, from.room);
            }
        }
        has_lost
    }

    /// Empties the pool and fills it from the room that `place` names. Returns what the player
    /// should be told of a machine.
    #[inline(never)]
    pub(super) fn enter(
        &mut self,
        place: Place,
        cast: &Cast,
        assets: &Assets,
        sounds: &mut Sounds,
    ) -> Stop {
        let area = &assets.area;
        let find = |name: Name| area.rooms.iter().find(|room| room.name == name);
        let Some(&room) = find(place.room).or_else(|| find(area.area.first()?.start)) else {
            return Stop::None;
        };
        let mut hero = self.seat.body().and_then(|hero| self.get(hero)).copied();
        if let Some(fallen) = hero.as_mut().filter(|hero| hero.health == 0) {
            (fallen.health, fallen.facing) = (self.health_after_falling(), 1);
        }
        let may_come = |unit: &&Actor| {
            let stop = customs::stop_for(unit, place.area, &self.room, &self.pilot);
            self.seat.is_borrowing() && self.seat.spree == 0 && stop == Stop::None
        };
        let (ride, from) = (self.player().filter(may_come).copied(), self.room.entrance);
        let second = &mut self.seat.second;
        let (has_passage, unit) = (core::mem::take(&mut second.has_passage), second.unit.take());
        let was_borrowing = core::mem::take(&mut second.is_borrowing);
        let unit = unit.filter(|_| was_borrowing);
        second.took_off = None;
        let second_ride = unit.and_then(|unit| self.get(unit)).copied();
        let may_follow = |unit: &Actor| {
            has_passage
                && customs::stop_for(unit, place.area, &self.room, &self.pilot) == Stop::None
        };
        let follows = second_ride.as_ref().is_some_and(may_follow);
        let mut stop = match self.leave_behind(ride, place.area) {
            true => Stop::Repossessed,
            false => Stop::None,
        };

        // Each slot goes on counting its actors, so that handles from this room are stale in the next.
        for class in Class::ALL {
            self.slots_of_mut(class).iter_mut().for_each(Actor::vacate);
        }
        self.sleepers.clear();
        self.room.occupancy.clear();
        self.room.frobs.clear();
        self.room.frobbed.clear();
        self.room.doom = None;
        self.room.grid.clear();
        self.room.particles.clear();
        self.room.platforms.clear();
        self.room.waiting_hits.clear();
        self.room.terrain.load(&room, area);
        if room.aside == 0 {
            self.pilot.facts.learn(place.area.join(room.name));
        }
        (self.room.map, self.room.entrance) = (
            room,
            Place {
                room: room.name,
                ..place
            },
        );
        // A room plays the same however it was reached.
        (self.room.clock, self.room.random) = (0, Random::new(room.name.0 ^ SEED));
        self.room.effect_random = Random::new(room.name.0);
        self.room.conversation = Conversation::SILENCE;
        self.room.change.end();
        self.seat.set_full_health((cast.full_health)(&self.pilot));

        let mut waiting = core::mem::replace(&mut self.waiting, Waiting::new());
        let mut cx = self.context(assets, sounds);
        if let Some(player) = cx.bring_player(cast, hero, ride, place.spot) {
            cx.room.camera.cut_to(&player, cx.room.terrain.size());
        }
        if let Some(ride) = ride.filter(|_| !cx.seat.is_borrowing()) {
            stop = Stop::TooLarge;
            if from.area == place.area {
                waiting.keep(&ride, from.room);
            }
        }
        for (index, placed) in
            (room.placements.start as usize..).zip(room.placements.of(area.placements))
        {
            cx.place(cast, index, placed);
        }
        if let Some(mut ride) = second_ride {
            let has_come = follows && cx.bring_second(ride, place.spot).is_some();
            if !has_come && from.area == place.area {
                ride.driver = Driver::Pad;
                waiting.keep(&ride, from.room);
            }
        }
        waiting.put_back(cast, &mut cx);
        // The hero's turn comes last, when gates and crates have made themselves solid.
        if let Some(hero) = cx.seat.body() {
            cx.with(hero, cast.hero.place);
        }
        self.waiting = waiting;
        stop
    }
}
