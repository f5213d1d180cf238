//! Waking and sleeping: only actors near the view take a slot and a share of the tick.
//!
//! A sleeper is the whole actor, copied out of the pool, so it wakes exactly as it was. Each
//! tick looks at one sleeper in [`ROUND`], and the margin round the view is wide enough for the
//! camera to move at top speed between two looks.

use heapless::Vec;

use super::{Actor, Camera, Context, Frob, Traits};
use crate::data::{Class, Room};

const ROUND: usize = 8;
/// How far art may stick out of a hit box, in pixels.
const OVERHANG: i32 = 24;
const WAKE_MARGIN: i32 = OVERHANG + Camera::TOP_SPEED * (ROUND as i32 + 1);
/// A little wider, so that an actor on the line does not flicker between the two.
const SLEEP_MARGIN: i32 = WAKE_MARGIN + 16;

#[derive(Clone, Copy, Hash)]
struct Sleeper {
    actor: Actor,
    class: Class,
    frob: Option<&'static Frob>,
}

/// The room's sleepers. They last until it is left.
#[derive(Clone, Hash)]
pub(super) struct Sleepers(Vec<Option<Sleeper>, { Room::MAX_PLACEMENTS }>);

impl Sleepers {
    pub const fn new() -> Self {
        Self(Vec::new())
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn actors(&self) -> impl Iterator<Item = &Actor> {
        self.0.iter().flatten().map(|sleeper| &sleeper.actor)
    }

    /// Wakes and puts to sleep those whose turn it is; on a room's first tick, everyone's.
    #[inline(never)]
    pub fn tick(&mut self, cx: &mut Context) {
        let stride = if cx.room.clock == 0 { 1 } else { ROUND };
        let turn = cx.room.clock as usize % stride;
        self.put_to_sleep(cx, turn, stride);
        self.wake(cx, turn, stride);
    }

    fn put_to_sleep(&mut self, cx: &mut Context, turn: usize, stride: usize) {
        let awake = cx.room.camera.view().grown(SLEEP_MARGIN);
        for class in [Class::Fixture, Class::Item, Class::Machine] {
            for slot in cx.room.occupancy.slots(class).skip(turn).step_by(stride) {
                let Some(actor) = cx
                    .others
                    .slot(slot)
                    .filter(|actor| actor.is_live() && !awake.overlaps(actor.bounds()))
                else {
                    continue;
                };
                // A rider stays awake, since its lift does.
                let busy = actor.traits.contains(Traits::SLEEPLESS)
                    || actor.carrier.is_some()
                    || actor.driver.is_pad();
                if !busy
                    && self.admit(Sleeper {
                        actor: *actor,
                        class,
                        frob: cx.room.frobs.get(actor.handle),
                    })
                {
                    cx.remove(actor.handle);
                }
            }
        }
    }

    fn admit(&mut self, sleeper: Sleeper) -> bool {
        match self.0.iter_mut().find(|bed| bed.is_none()) {
            Some(bed) => bed.replace(sleeper).is_none(),
            None => self.0.push(Some(sleeper)).is_ok(),
        }
    }

    fn wake(&mut self, cx: &mut Context, turn: usize, stride: usize) {
        let view = cx.room.camera.view();
        let (near, in_sight) = (view.grown(WAKE_MARGIN), view.grown(OVERHANG));
        for bed in self.0.iter_mut().skip(turn).step_by(stride) {
            let Some(sleeper) = bed else { continue };
            let bounds = sleeper.actor.bounds();
            // One that found no free slot in time waits until it is out of sight again.
            if !near.overlaps(bounds) || in_sight.overlaps(bounds) {
                continue;
            }
            if let Some(woken) =
                cx.spawn_in(sleeper.class, sleeper.actor.kind, sleeper.actor.position)
            {
                let handle = woken.handle;
                *woken = Actor {
                    handle,
                    ..sleeper.actor
                };
                cx.room.frobs.set(handle, sleeper.frob);
                *bed = None;
            }
        }
    }
}
