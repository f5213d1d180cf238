//! What an actor's routine can do to the rest of the world.
//!
//! The pool is split round the actor, so the borrow checker accepts both at once. Besides the other
//! actors there are four parts: `room` lasts until the room is left, `pilot` is saved, `seat` lasts
//! for the game, and `output` for the tick.

use super::pool::Others;
use super::state::{Words, WrittenAs};
use super::{Actor, Driver, Handle, Kind, Link, LiveRoom, Output, Pilot, Seat, Status, Traits};
use crate::audio::Sounds;
use crate::console::scratchpad;
use crate::data::{Assets, Class, Name};
use crate::gfx::SCREEN;
use crate::math::{Vec2, floor};

/// How far outside the view something can be and still be heard, in pixels.
const EARSHOT: i32 = 48;
/// Once this many sounds have started in a tick, only those beside the player are added.
const DIN: usize = 2;
/// The pan of a sound at the edge of the view, out of 127.
const EDGE_PAN: i32 = 80;

/// The world as one actor sees it: everything but itself.
pub struct Context<'a> {
    pub(super) others: Others<'a>,
    /// The room, apart from its actors.
    pub room: &'a mut LiveRoom,
    /// The player's progress.
    pub pilot: &'a mut Pilot,
    /// The player's unit, reticle and rope.
    pub seat: &'a mut Seat,
    /// What this tick asks to have shown, played and felt.
    pub output: &'a mut Output,
    /// What is loaded.
    pub assets: &'a Assets<'a>,
    /// What is to be heard this tick.
    pub sounds: &'a mut Sounds,
}

impl Context<'_> {
    /// The actor that `handle` points to, unless it is gone or is the one asking.
    #[inline(never)]
    pub fn get(&self, handle: Handle) -> Option<&Actor> {
        self.others
            .slot(handle.slot())
            .filter(|actor| actor.handle == handle)
    }

    /// The actor that `handle` points to, to change, unless it is gone or is the one asking.
    #[inline(never)]
    pub fn get_mut(&mut self, handle: Handle) -> Option<&mut Actor> {
        self.others
            .slot_mut(handle.slot())
            .filter(|actor| actor.handle == handle)
    }

    /// The actor that `link` points to, if any, unless it is gone or is the one asking.
    #[inline]
    pub fn linked(&self, link: Link) -> Option<&Actor> {
        self.get(link.get()?)
    }

    /// The unit that the pilot is driving.
    #[inline(never)]
    pub fn player(&self) -> Option<&Actor> {
        self.get(self.seat.unit()?)
    }

    /// Whether either player is driving `actor`.
    #[inline]
    pub fn is_player(&self, actor: &Actor) -> bool {
        self.seat.unit() == Some(actor.handle) || actor.driver == Driver::SecondPad
    }

    /// The other actors of `class`.
    pub fn actors(&self, class: Class) -> impl Iterator<Item = &Actor> {
        let [before, after] = self.others.within(self.room.occupancy.slots(class));
        // `chain` would give each caller two copies of its loop, one for each half.
        let (mut now, mut later) = (before.iter(), after.iter());
        let next = move || {
            now.next().or_else(|| {
                now = core::mem::take(&mut later);
                now.next()
            })
        };
        core::iter::from_fn(next).filter(|actor| actor.is_live())
    }

    /// Those whose turn it is on this tick: all of them if they take up fewer than twice `share`
    /// slots, and otherwise about `share`.
    pub fn actors_in_turn(&self, class: Class, share: usize) -> impl Iterator<Item = &Actor> {
        let slots = self.room.occupancy.slots(class);
        let stride = (slots.len() / share).max(1);
        let mut next = slots.start + self.room.clock as usize % stride;
        core::iter::from_fn(move || {
            while next < slots.end {
                let actor = self.others.slot(next).filter(|actor| actor.is_live());
                next += stride;
                if actor.is_some() {
                    return actor;
                }
            }
            None
        })
    }

    /// Runs `routine` on another actor as if it were that actor's turn. It works on a copy, which
    /// is then put back.
    pub fn with<T>(
        &mut self,
        handle: Handle,
        routine: impl FnOnce(&mut Actor, &mut Self) -> T,
    ) -> Option<T> {
        // The copy is large, and one routine may lead to another without end.
        scratchpad::leave(|| {
            let mut actor = *self.get(handle)?;
            let result = routine(&mut actor, self);
            self.put_back(handle, &actor);
            Some(result)
        })
    }

    #[inline(never)]
    fn put_back(&mut self, handle: Handle, actor: &Actor) {
        if actor.status.contains(Status::GONE) {
            self.remove(handle);
        } else if let Some(slot) = self.get_mut(handle) {
            *slot = *actor;
        }
    }

    /// Makes a new actor, if its class has a slot free.
    #[inline]
    pub fn spawn(&mut self, kind: &'static Kind, position: Vec2) -> Option<&mut Actor> {
        self.spawn_in(kind.class, kind, position)
    }

    /// Makes a new actor in a slot of `class`, if there is one free.
    #[inline(never)]
    #[cfg_attr(target_os = "psx", optimize(speed))]
    pub fn spawn_in(
        &mut self,
        class: Class,
        kind: &'static Kind,
        position: Vec2,
    ) -> Option<&mut Actor> {
        let slot = self.others.slot_mut(self.room.occupancy.take(class)?)?;
        *slot = Actor::new(kind, slot.next_handle(), position);
        if kind.frob.is_some() {
            self.room.frobs.set(slot.handle, kind.frob);
        }
        Some(slot)
    }

    /// Frees another actor's slot. An actor frees its own with [`Actor::remove`].
    #[inline(never)]
    pub fn remove(&mut self, handle: Handle) {
        let slot = self.others.slot_mut(handle.slot());
        if let Some(actor) = slot.filter(|actor| actor.handle == handle) {
            self.room.release(handle.class(), actor);
        }
    }

    /// Turns `me` into another kind in the same slot, so handles to it stay good. Its motion,
    /// health, gun and owner carry over, and so does the pad if that is driving it. Its phase and
    /// its state start afresh.
    #[inline(never)]
    pub fn transform(&mut self, me: &mut Actor, kind: &'static Kind) {
        self.transform_keeping_state(me, kind);
        (me.state, me.state_type) = (Words::default(), WrittenAs::NOTHING);
    }

    /// [Transforms](Self::transform) `me` into a kind that shares its `State`, as one form of a
    /// boss does with the next, and keeps that.
    #[inline(never)]
    pub fn transform_keeping_state(&mut self, me: &mut Actor, kind: &'static Kind) {
        if !me.handle.class().is_fleeting() {
            self.room.frobs.set(me.handle, kind.frob);
        }
        me.former = core::mem::replace(&mut me.kind, kind);
        (me.traits, me.faction, me.half) = (kind.traits, kind.faction, kind.half);
        (me.age, me.wind_up, me.status) = (0, 0, Status::empty());
        (me.phase, me.phase_type) = (0, WrittenAs::NOTHING);
        if !me.driver.is_pad() {
            me.driver = Driver::of(kind);
        }
    }

    /// The health that `actor` has when it is whole.
    pub fn full_health(&self, actor: &Actor) -> i16 {
        self.seat.full_health_of(actor)
    }

    /// Notes for good that `me`, which a map placed, has been taken, opened or heard.
    #[inline(never)]
    pub fn remember(&mut self, me: &Actor) {
        if let Some(placed) = me.placed(self.assets) {
            debug_assert!(
                me.kind.remembered.covers(me.kind.properties, placed),
                "the build has left no room in a save for this {}: set its kind's `remembered`",
                me.kind.name
            );
            self.pilot.facts.learn(placed.id);
        }
    }

    /// Whether `me` has been [remembered](Self::remember), on this visit or any other.
    #[inline(never)]
    pub fn is_remembered(&self, me: &Actor) -> bool {
        me.placed(self.assets)
            .is_some_and(|placed| self.pilot.facts.has(placed.id))
    }

    /// Removes `me` if it has been [remembered](Self::remember).
    pub fn stay_gone(&self, me: &mut Actor) {
        if self.is_remembered(me) {
            me.remove();
        }
    }

    /// Keeps another actor awake. One that slept would not be counted, and would wake under a new
    /// handle.
    pub fn keep_awake(&mut self, handle: Handle) {
        if let Some(actor) = self.get_mut(handle) {
            actor.traits.insert(Traits::SLEEPLESS);
        }
    }

    /// Plays `effect`, panned to `position`, if that is near enough to hear.
    #[inline(never)]
    pub fn sound(&mut self, effect: Name, position: Vec2) {
        let view = self.room.camera.view();
        let is_far = |player: &Actor| !player.bounds().grown(EARSHOT).contains(position);
        let drowned_out = self.sounds.cues.len() >= DIN && self.player().is_some_and(is_far);
        if view.grown(EARSHOT).contains(position) && !drowned_out {
            let from_centre = floor(position.x - view.min.x) - SCREEN.x / 2;
            self.sounds
                .cue(effect, (from_centre * EDGE_PAN / (SCREEN.x / 2)) as i8);
        }
    }
}
