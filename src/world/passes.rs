//! The loops over the pool that a tick is made of.
//!
//! Each does one job for a whole class, instead of every job for one actor, because the
//! instruction cache holds only a thousand instructions: one job fits, and all of them do not.

use heapless::Vec;

use super::pool::Others;
use super::{Actor, Context, LiveRoom, Platform, Status, Traits, World, body};
use crate::audio::Sounds;
use crate::data::{Assets, Class, Shape};
use crate::input::Controls;
use crate::math::Fx;

/// The slots of one class whose actors need their update called.
type Busy = Vec<u16, { Class::Effect.capacity() }>;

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

/// Ages each actor in `slots`. Particles, and bullets with nothing in their way, are moved here
/// and now, in a loop with no calls; the rest go on the `busy` list.
#[inline(never)]
fn coast(slots: &mut [Option<Actor>], room: &LiveRoom, careless: bool, busy: &mut Busy) {
    let (view, terrain) = (room.camera.view(), room.terrain.reader());
    // Neighbours are mostly of one kind, so what is wanted of it is kept in registers.
    let (mut kind, mut traits, mut life, mut gravity) = (None, Traits::empty(), 0, Fx::ZERO);
    for me in slots.iter_mut().flatten() {
        if kind != Some(me.kind) {
            (kind, traits, life, gravity) =
                (Some(me.kind), me.kind.traits, me.kind.life, me.kind.gravity);
        }
        let (age, position) = (me.age.wrapping_add(1), me.position);
        (me.age, me.previous) = (age, position);
        if age < life && traits.intersects(Traits::PARTICLE | Traits::BULLET) {
            if traits.contains(Traits::PARTICLE) {
                me.velocity.y += gravity;
                me.position = position + me.velocity;
                continue;
            }
            let next = position + me.velocity;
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
        busy.push(me.handle.slot() as u16).ok();
    }
}

impl World {
    /// Runs `routine` on the actor in `slot`, lending it out of the pool meanwhile.
    #[inline(always)]
    fn visit(
        &mut self,
        class: Class,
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
            if me.status.contains(Status::GONE) {
                self.free(class, slot);
            }
        }
    }

    #[inline(never)]
    fn free(&mut self, class: Class, slot: usize) {
        if let Some(actor) = &self.slots[slot] {
            self.room.release(class, actor.handle);
            self.slots[slot] = None;
        }
    }

    /// Gives each actor of `class` its controls.
    #[inline(never)]
    pub(super) fn drive(
        &mut self,
        class: Class,
        pad: Controls,
        assets: &Assets,
        sounds: &mut Sounds,
    ) {
        for slot in self.room.occupancy.slots(class) {
            self.visit(class, slot, assets, sounds, |me, cx| {
                if me.cooldown | me.hurt | me.wary != 0 {
                    for countdown in [&mut me.cooldown, &mut me.hurt, &mut me.wary] {
                        *countdown = countdown.saturating_sub(1);
                    }
                }
                cx.drive(me, &pad);
            });
        }
    }

    /// Updates each actor of `class`, and moves it.
    pub(super) fn act(&mut self, class: Class, assets: &Assets, sounds: &mut Sounds) {
        let mut busy = Busy::new();
        coast(
            &mut self.slots[self.room.occupancy.slots(class)],
            &self.room,
            is_careless(class),
            &mut busy,
        );
        self.update(class, &busy, assets, sounds);
        if !self.room.currents.is_empty() {
            self.drift(&busy);
        }
        self.move_bodies(class, &busy, assets, sounds);
    }

    /// Calls the update of each busy actor, and moves those that are not bodies.
    #[inline(never)]
    fn update(&mut self, class: Class, busy: &[u16], assets: &Assets, sounds: &mut Sounds) {
        for &slot in busy {
            self.visit(class, slot.into(), assets, sounds, |me, cx| {
                if !me.status.contains(Status::INACTIVE) {
                    (me.kind.update)(me, cx);
                    if !me.traits.contains(Traits::BODY) {
                        me.position += me.velocity;
                    }
                }
            });
        }
    }

    #[inline(never)]
    fn move_bodies(&mut self, class: Class, busy: &[u16], assets: &Assets, sounds: &mut Sounds) {
        for slot in busy.iter().map(|&slot| usize::from(slot)) {
            let Some(Some(me)) = self.slots.get_mut(slot) else {
                continue;
            };
            if !me.traits.contains(Traits::BODY) {
                continue;
            }
            if !me.status.contains(Status::INACTIVE) {
                body::fall_and_move(me, &self.room);
            }
            if self.room.terrain.has_hazards && me.is_in_hazard(&self.room.terrain) {
                self.visit(class, slot, assets, sounds, |me, cx| cx.suffer_hazard(me));
            }
        }
    }

    /// Hands the oldest waiting hits to their victims. A bomb in a crowd would otherwise make one
    /// tick much longer than the rest.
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

    pub(super) fn list_platforms(&mut self) {
        self.room.platforms.clear();
        for actor in self.slots[self.room.occupancy.slots(Class::Fixture)]
            .iter()
            .flatten()
        {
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
    pub(super) fn list_targets(&mut self) {
        let occupancy = &self.room.occupancy;

        let slots = |class| &self.slots[occupancy.slots(class)];
        let actors = slots(Class::Machine)
            .iter()
            .chain(slots(Class::Fixture))
            .chain(slots(Class::Player))
            .flatten();
        self.room
            .grid
            .fill(actors.filter(|actor| actor.traits.contains(Traits::TARGET)));
    }
}
