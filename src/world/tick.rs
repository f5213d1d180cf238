//! The world, and the order in which a tick does things.

use core::hash::{Hash, Hasher};

use heapless::Vec;

use super::pool::{Others, SLOTS};
use super::sleep::Sleepers;
use super::travel::RoomChange;
use super::{Actor, Cast, Context, Event, Handle, LiveRoom, Output, Pilot, Seat};
use crate::audio::Sounds;
use crate::data::{Assets, Class, Name, Place};
use crate::input::Controls;

/// One room and everything in it.
#[derive(Clone)]
pub struct World {
    /// The room, apart from its actors.
    pub room: LiveRoom,
    /// The player's progress.
    pub pilot: Pilot,
    /// The player's unit, reticle and rope.
    pub seat: Seat,
    /// What the last tick asked to have shown, played and felt.
    pub output: Output,
    pub(super) slots: Vec<Option<Actor>, SLOTS>,
    pub(super) sleepers: Sleepers,
}

impl World {
    /// A world with no room. All its bytes are zero.
    #[allow(
        clippy::new_without_default,
        reason = "too large to be made anywhere but in place"
    )]
    pub const fn new() -> Self {
        Self {
            room: LiveRoom::new(),
            pilot: Pilot::new(Place::start_of(Name::NONE, Name::NONE)),
            seat: Seat::new(),
            output: Output::NONE,
            slots: Vec::new(),
            sleepers: Sleepers::new(),
        }
    }

    /// Begins a game. The next tick enters the room of the pilot's checkpoint.
    pub fn start(&mut self, pilot: Pilot) {
        self.room.change = RoomChange::arriving(pilot.checkpoint);
        self.seat.vacate();
        (self.pilot, self.output.jolt) = (pilot, Output::NONE.jolt);
    }

    /// The area that must be loaded before the next tick.
    pub fn area(&self) -> Name {
        self.room.change.due().unwrap_or(self.room.entrance).area
    }

    /// Whether it has left one room and not yet entered the next, so there is nothing to draw.
    pub fn is_between_rooms(&self) -> bool {
        self.room.change.due().is_some()
    }

    /// The actor that `handle` points to, unless it is gone.
    pub fn get(&self, handle: Handle) -> Option<&Actor> {
        self.slots
            .get(handle.slot())?
            .as_ref()
            .filter(|actor| actor.handle == handle)
    }

    /// The unit that the pilot is driving.
    pub fn player(&self) -> Option<&Actor> {
        self.get(self.seat.unit()?)
    }

    /// The actors in the slots of `class`.
    #[inline]
    pub fn actors(&self, class: Class) -> impl Iterator<Item = &Actor> {
        self.slots_of(class).iter().flatten()
    }

    #[inline]
    pub(super) fn slots_of(&self, class: Class) -> &[Option<Actor>] {
        self.slots
            .get(self.room.occupancy.slots(class))
            .unwrap_or_default()
    }

    /// Every actor that is awake.
    pub fn everyone(&self) -> impl Iterator<Item = &Actor> {
        Class::ALL.into_iter().flat_map(|class| self.actors(class))
    }

    /// Every actor that is asleep.
    pub fn sleepers(&self) -> impl Iterator<Item = &Actor> {
        self.sleepers.actors()
    }

    /// The world as seen by nobody in particular, to spawn or change things from outside.
    pub fn context<'a>(&'a mut self, assets: &'a Assets, sounds: &'a mut Sounds) -> Context<'a> {
        Context {
            others: Others::all(&mut self.slots),
            room: &mut self.room,
            pilot: &mut self.pilot,
            seat: &mut self.seat,
            output: &mut self.output,
            assets,
            sounds,
        }
    }

    /// Advances by one tick, with the pad saying `pad`.
    pub fn tick(&mut self, pad: Controls, cast: &Cast, assets: &Assets, sounds: &mut Sounds) {
        if let Some(place) = self.room.change.due() {
            self.enter(place, cast, assets, sounds);
        }
        self.pilot.ticks = self.pilot.ticks.saturating_add(1);
        (self.output.event, self.room.camera.previous) = (Event::None, self.room.camera.position);
        let frozen = self.output.jolt.freeze > 0;
        self.output.jolt.fade();
        if self.room.change.fade() || frozen {
            self.seat.hold_over(pad);
            for slot in Class::ALL
                .into_iter()
                .flat_map(|class| self.room.occupancy.slots(class))
            {
                if let Some(actor) = &mut self.slots[slot] {
                    actor.previous = actor.position;
                }
            }
            return;
        }
        self.output = Output {
            jolt: self.output.jolt,
            ..Output::NONE
        };
        self.seat.bite = None;
        self.room.currents.clear();
        self.seat.set_full_health((cast.full_health)(&self.pilot));
        let pad = self
            .seat
            .route_pad(pad, &mut self.room.conversation, &assets.area, sounds);

        // Everyone with a driver decides, all looking at the same moment.
        for class in [Class::Machine, Class::Player] {
            self.drive(class, pad, assets, sounds);
        }
        self.context(assets, sounds).settle_frobs();

        // Lifts move before what rides them, and targets before what is aimed at them.
        self.act(Class::Fixture, assets, sounds);
        self.list_platforms();
        for class in [Class::Item, Class::Machine, Class::Player] {
            self.act(class, assets, sounds);
        }
        self.list_targets();
        for class in [Class::PlayerShot, Class::EnemyShot, Class::Effect] {
            self.act(class, assets, sounds);
        }

        self.take_waiting_hits(assets, sounds);

        let mut cx = Context {
            others: Others::all(&mut self.slots),
            room: &mut self.room,
            pilot: &mut self.pilot,
            seat: &mut self.seat,
            output: &mut self.output,
            assets,
            sounds,
        };
        cx.touch_enemies();
        cx.use_doors();
        if let Some(&player) = cx.player() {
            cx.room.camera.follow(&player, cx.room.terrain.size());
        }
        let selection = cx.select();
        cx.seat.aim_reticle(selection);
        self.sleepers.tick(&mut cx);
        self.room.clock = self.room.clock.wrapping_add(1);
    }
}

impl Hash for World {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (
            &self.room,
            &self.pilot,
            &self.seat,
            &self.output,
            &self.sleepers,
        )
            .hash(hasher);
        self.everyone().for_each(|actor| actor.hash(hasher));
    }
}
