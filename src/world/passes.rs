//! The loops over the pool that a tick is made of.
//!
//! Each does one job for a whole class, instead of every job for one actor, because the
//! instruction cache holds only a thousand instructions: one job fits, and all of them do not.

use super::pool::Others;
use super::{Actor, Context, Platform, Status, Traits, World, body};
use crate::audio::Sounds;
use crate::data::{Assets, Class};
use crate::input::Controls;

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
                    stage: &mut self.stage,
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
            self.stage.release(class, actor.handle);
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
        for slot in self.stage.ledger.slots(class) {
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
        let traits = self.update(class, assets, sounds);
        if traits.contains(Traits::BODY) {
            self.move_bodies(class, assets, sounds);
        }
    }

    /// Calls each actor's update, and moves those that are not bodies. Returns all their traits.
    #[inline(never)]
    fn update(&mut self, class: Class, assets: &Assets, sounds: &mut Sounds) -> Traits {
        let (slots, mut all_traits) = (self.stage.ledger.slots(class), Traits::empty());
        for slot in slots {
            let Some(Some(me)) = self.slots.get_mut(slot) else {
                continue;
            };
            (me.age, me.previous) = (me.age.wrapping_add(1), me.position);
            if me.traits.contains(Traits::PARTICLE) {
                me.velocity.y += me.kind.gravity;
                me.position += me.velocity;
                if me.age >= me.kind.life {
                    self.free(class, slot);
                }
            } else if !me.status.contains(Status::INACTIVE) {
                self.visit(class, slot, assets, sounds, |me, cx| {
                    (me.kind.update)(me, cx);
                    if !me.traits.contains(Traits::BODY) {
                        me.position += me.velocity;
                    }
                    all_traits |= me.traits;
                });
            } else {
                all_traits |= me.traits;
            }
        }
        all_traits
    }

    #[inline(never)]
    fn move_bodies(&mut self, class: Class, assets: &Assets, sounds: &mut Sounds) {
        for slot in self.stage.ledger.slots(class) {
            let Some(Some(me)) = self.slots.get_mut(slot) else {
                continue;
            };
            if !me.traits.contains(Traits::BODY) {
                continue;
            }
            if !me.status.contains(Status::INACTIVE) {
                body::fall_and_move(me, &self.stage);
            }
            if me.is_in_hazard(&self.stage.terrain) {
                self.visit(class, slot, assets, sounds, |me, cx| cx.suffer_hazard(me));
            }
        }
    }

    pub(super) fn list_platforms(&mut self) {
        self.stage.platforms.clear();
        for actor in self.slots[self.stage.ledger.slots(Class::Fixture)]
            .iter()
            .flatten()
        {
            if actor.traits.intersects(Traits::CARRIES | Traits::GRIP) {
                let (bounds, shift) = (actor.bounds(), actor.position - actor.previous);
                self.stage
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
        self.stage.grid.clear();
        for class in [Class::Fixture, Class::Machine, Class::Player] {
            for actor in self.slots[self.stage.ledger.slots(class)].iter().flatten() {
                if actor.traits.contains(Traits::TARGET) {
                    self.stage.grid.insert(actor);
                }
            }
        }
    }
}
