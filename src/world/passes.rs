//! The loops over the pool that a tick is made of.
//!
//! Each does one job for a whole class, instead of every job for one actor, because the
//! instruction cache holds only a thousand instructions: one job fits, and all of them do not.
//! They run with the stack in the scratchpad, and so does every routine that they call.
//!
//! Hits between other actors wait in a queue, of which a tick takes six. Those that the player
//! deals or takes never wait.

use super::pool::{Others, VACANT};
use super::{
    Actor, Coasting, Context, Driver, LiveRoom, Platform, Status, THINK_EVERY, Traits, Trigger,
    World, body,
};
use crate::audio::Sounds;
use crate::data::{Assets, Class, Shape};
use crate::input::{Actions, Controls};
use crate::math::Fx;

/// Room to list the slots of one class whose actors need their update called.
pub(super) type Busy = [u16; Class::EnemyShot.capacity()];

/// The most waiting hits that one tick deals with.
const HITS_A_TICK: usize = 6;
/// A bullet is checked for having left the view once in this many ticks.
const STRAY_CHECK: u16 = 4;

/// Whether the bullets in the slots of `class` look where they are going only on every other
/// tick. That goes by who fired them, not by their kind: what is fired at the player is slow
/// enough to dodge and comes in crowds, and what the player fires must never pass through.
const fn is_careless(class: Class) -> bool {
    matches!(class, Class::EnemyShot)
}

/// Ages each actor in `slots`. What drifts, and bullets with nothing in their way, are moved here
/// and now, in a loop with no calls; the rest are listed in `busy`. Returns how many that is.
#[inline(never)]
#[cfg_attr(target_os = "psx", optimize(speed))]
fn coast(slots: &mut [Actor], class: Class, room: &LiveRoom, busy: &mut Busy) -> usize {
    let (careless, first) = (is_careless(class), room.occupancy.slots(class).start);
    let (view, terrain) = (room.camera.view(), room.terrain.reader());
    // Neighbours are mostly of one kind, so what is wanted of it is kept in registers.
    let (mut kind, mut coasts_until, mut gravity, mut is_bullet) = (None, 0, Fx::ZERO, false);
    let mut count = 0;
    for (slot, me) in (first as u16..).zip(slots) {
        if kind != Some(me.kind) {
            if *me.kind == VACANT {
                continue;
            }
            let coasts = me.kind.coasting != Coasting::No;
            coasts_until = if coasts { u32::from(me.kind.life) } else { 0 };
            (kind, gravity) = (Some(me.kind), me.kind.gravity);
            is_bullet = me.kind.coasting != Coasting::Particle;
        }
        let (age, position) = (me.age.wrapping_add(1), me.position);
        (me.age, me.previous) = (age, position);
        if u32::from(age) < coasts_until {
            let mut next = position + me.velocity;
            if !is_bullet {
                next.y += gravity;
                (me.position, me.velocity.y) = (next, next.y - position.y);
                continue;
            }
            let is_clear = || {
                (age % STRAY_CHECK != 0 || view.contains(next))
                    && terrain(next) as u8 <= Shape::Ledge as u8
                    && !room.grid.threatens(next, me.faction.victims())
            };
            if (careless && age % 2 == 1) || is_clear() {
                me.position = next;
                continue;
            }
        }
        busy[count] = slot;
        count += 1;
    }
    count
}

#[inline(never)]
#[cfg_attr(target_os = "psx", optimize(speed))]
fn move_bodies(slots: &mut [Actor], busy: &[u16], room: &LiveRoom) {
    for &slot in busy {
        let me = &mut slots[usize::from(slot)];
        if me.traits.contains(Traits::BODY) && !me.status.contains(Status::INACTIVE) {
            body::fall_and_move(me, room);
        }
    }
}

impl World {
    /// Runs `routine` on the actor in `slot`, if there is one, lending it out of the pool meanwhile.
    #[inline(always)]
    fn lend(
        &mut self,
        slot: usize,
        assets: &Assets,
        sounds: &mut Sounds,
        routine: impl FnOnce(&mut Actor, &mut Context),
    ) {
        if let Some((me, others)) = Others::split(&mut self.slots, slot) {
            routine(
                me,
                &mut Context {
                    others,
                    room: &mut self.room,
                    pilot: &mut self.pilot,
                    seat: &mut self.seat,
                    output: &mut self.output,
                    assets,
                    sounds,
                },
            );
        }
    }

    /// Runs `routine` on the actor in `slot`, and frees the slot if it then asks to be removed.
    #[inline(always)]
    fn visit(
        &mut self,
        class: Class,
        slot: usize,
        assets: &Assets,
        sounds: &mut Sounds,
        routine: impl FnOnce(&mut Actor, &mut Context),
    ) {
        self.lend(slot, assets, sounds, |me, cx| {
            routine(me, cx);
            if me.status.contains(Status::GONE) {
                cx.room.release(class, me);
            }
        });
    }

    /// Gives each actor of `class` its controls, and works out what its attack button means.
    #[inline(never)]
    #[cfg_attr(target_os = "psx", optimize(speed))]
    pub(super) fn drive(
        &mut self,
        class: Class,
        pad: &Controls,
        assets: &Assets,
        sounds: &mut Sounds,
    ) {
        let clock = self.room.clock;
        for slot in self.room.occupancy.slots(class) {
            let me = &mut self.slots[slot];
            me.count_down();
            let thinks = clock.wrapping_add(slot as u32) % u32::from(THINK_EVERY) == 0;
            let is_idle = matches!(me.trigger, Trigger::Idle);
            if is_idle && !thinks && me.driver == Driver::Ai {
                // Its hands stay where they are, so nothing is pressed.
                me.input.buttons.update(me.input.buttons.now());
                continue;
            }
            if is_idle && me.driver == Driver::Nobody {
                me.input.update(Controls::NEUTRAL);
                continue;
            }
            self.lend(slot, assets, sounds, |me, cx| {
                cx.drive(me, pad, thinks);
                if me.input.buttons.pressed(Actions::ATTACK) || !matches!(me.trigger, Trigger::Idle)
                {
                    cx.pull_trigger(me);
                }
            });
        }
    }

    /// Updates each actor of `class`, and moves it.
    pub(super) fn act(
        &mut self,
        class: Class,
        busy: &mut Busy,
        assets: &Assets,
        sounds: &mut Sounds,
    ) {
        let slots = &mut self.slots[self.room.occupancy.slots(class)];
        if slots.is_empty() {
            return;
        }
        let count = coast(slots, class, &self.room, busy);
        let busy = &busy[..count];
        self.update(class, busy, assets, sounds);
        if !self.room.currents.is_empty() {
            self.drift(busy);
        }
        move_bodies(&mut self.slots, busy, &self.room);
        if self.room.terrain.has_hazards {
            self.hurt_in_hazards(class, busy, assets, sounds);
        }
    }

    /// Calls the update of each busy actor, and moves those that are not bodies.
    #[inline(never)]
    #[cfg_attr(target_os = "psx", optimize(speed))]
    fn update(&mut self, class: Class, busy: &[u16], assets: &Assets, sounds: &mut Sounds) {
        for &slot in busy {
            let me = &mut self.slots[usize::from(slot)];
            if me.status.contains(Status::INACTIVE) {
                if me.status.contains(Status::GONE) && me.is_live() {
                    self.room.release(class, me);
                }
                continue;
            }
            self.visit(class, slot.into(), assets, sounds, |me, cx| {
                (me.kind.update)(me, cx);
                if !me.traits.contains(Traits::BODY) {
                    me.position += me.velocity;
                }
            });
        }
    }

    #[inline(never)]
    fn hurt_in_hazards(
        &mut self,
        class: Class,
        busy: &[u16],
        assets: &Assets,
        sounds: &mut Sounds,
    ) {
        for slot in busy.iter().map(|&slot| usize::from(slot)) {
            let me = &self.slots[slot];
            if me.traits.contains(Traits::BODY) && me.is_in_hazard(&self.room.terrain) {
                self.visit(class, slot, assets, sounds, |me, cx| cx.suffer_hazard(me));
            }
        }
    }

    /// Hands the oldest waiting hits to their victims. A bomb in a crowd would otherwise make one
    /// tick much longer than the rest.
    #[inline(never)]
    pub(super) fn take_waiting_hits(&mut self, assets: &Assets, sounds: &mut Sounds) {
        let count = self.room.waiting_hits.len().min(HITS_A_TICK);
        for index in 0..count {
            let (victim, hit) = self.room.waiting_hits[index];
            if self.get(victim).is_some() {
                self.visit(victim.class(), victim.slot(), assets, sounds, |me, cx| {
                    _ = cx.deliver(me, hit)
                });
            }
        }
        if count > 0 {
            let waiting_hits = &mut self.room.waiting_hits;
            let left = waiting_hits.len() - count;
            waiting_hits.copy_within(count.., 0);
            waiting_hits.truncate(left);
        }
    }

    #[inline(never)]
    pub(super) fn list_platforms(&mut self) {
        self.room.platforms.clear();
        for actor in &self.slots[self.room.occupancy.slots(Class::Fixture)] {
            if actor.traits.intersects(Traits::CARRIES | Traits::GRIP) {
                let (bounds, mut shift) = (actor.bounds(), actor.position - actor.previous);
                shift.x += actor.kind.conveys.map_or(Fx::ZERO, |speed| speed(actor));
                self.room
                    .platforms
                    .push(Platform {
                        handle: actor.handle,
                        bounds,
                        shift,
                        traits: actor.traits,
                    })
                    .ok();
            }
        }
    }

    #[inline(never)]
    #[cfg_attr(target_os = "psx", optimize(speed))]
    pub(super) fn list_targets(&mut self) {
        let occupancy = &self.room.occupancy;

        let classes = [Class::Machine, Class::Fixture, Class::Player];
        self.room
            .grid
            .fill(classes.map(|class| &self.slots[occupancy.slots(class)]));
    }
}
