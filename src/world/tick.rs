//! The world, and the order in which a tick does things.

use core::hash::{Hash, Hasher};

use heapless::Vec;

use super::left::Waiting;
use super::passes::Busy;
use super::pool::{Others, SLOTS};
use super::sleep::Sleepers;
use super::travel::RoomChange;
use super::{Actor, Cast, Context, Event, Handle, LiveRoom, Output, Pilot, Seat, Stop};
use crate::audio::Sounds;
use crate::console::scratchpad;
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
    pub(super) slots: Vec<Actor, SLOTS>,
    pub(super) sleepers: Sleepers,
    pub(super) waiting: Waiting,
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
            waiting: Waiting::new(),
        }
    }

    /// Begins a game. The next tick enters the room of the pilot's checkpoint.
    pub fn start(&mut self, pilot: Pilot) {
        self.room.change = RoomChange::arriving(pilot.checkpoint);
        self.seat.vacate();
        self.waiting.clear();
        self.lay_out_slots(SLOTS);
        (self.pilot, self.output.jolt) = (pilot, Output::NONE.jolt);
    }

    /// The area that must be loaded before the next tick.
    #[inline(never)]
    pub fn area(&self) -> Name {
        self.room.change.due().unwrap_or(self.room.entrance).area
    }

    /// Whether it has left one room and not yet entered the next, so there is nothing to draw.
    pub fn is_between_rooms(&self) -> bool {
        self.room.change.due().is_some()
    }

    /// The actor that `handle` points to, unless it is gone.
    #[inline(never)]
    pub fn get(&self, handle: Handle) -> Option<&Actor> {
        self.slots
            .get(handle.slot())
            .filter(|actor| actor.handle == handle)
    }

    /// The unit that the pilot is driving.
    pub fn player(&self) -> Option<&Actor> {
        self.get(self.seat.unit()?)
    }

    /// The actors in the slots of `class`.
    #[inline]
    pub fn actors(&self, class: Class) -> impl Iterator<Item = &Actor> {
        self.slots_of(class).iter().filter(|actor| actor.is_live())
    }

    /// The slots of `class` that may be taken, to change. Some are vacant.
    pub(super) fn slots_of_mut(&mut self, class: Class) -> &mut [Actor] {
        self.slots
            .get_mut(self.room.occupancy.slots(class))
            .unwrap_or_default()
    }

    /// The slots of `class` that may be taken. Some are vacant.
    #[inline(never)]
    pub(super) fn slots_of(&self, class: Class) -> &[Actor] {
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
    #[inline(never)]
    pub fn tick(&mut self, mut pad: Controls, cast: &Cast, assets: &Assets, sounds: &mut Sounds) {
        let stop = match self.room.change.due() {
            Some(place) => self.enter(place, cast, assets, sounds),
            None => Stop::None,
        };
        self.pilot.ticks = self.pilot.ticks.saturating_add(1);
        (self.output.event, self.room.camera.previous) = (Event::None, self.room.camera.position);
        if self.seat.second.is_taken() {
            pad.actions |= (self.seat.second).read_pad(self.room.conversation.is_running());
        }
        let frozen = self.output.jolt.freeze > 0;
        self.output.jolt.fade();
        let (has_card, gear) = (self.room.conversation.is_presenting(), self.pilot.gear);
        if self.room.change.fade() || frozen || has_card {
            if has_card {
                (self.seat).route_pad(pad, &mut self.room.conversation, &assets.area, sounds);
            } else {
                self.seat.hold_over(pad);
            }
            self.room.particles.hold();
            for class in Class::ALL {
                for actor in self.slots_of_mut(class) {
                    actor.previous = actor.position;
                }
            }
            return;
        }
        self.output = Output {
            jolt: self.output.jolt,
            stop,
            ..Output::NONE
        };
        self.seat.bite = None;
        self.room.currents.clear();
        self.seat.set_full_health((cast.full_health)(&self.pilot));
        pad = self
            .seat
            .route_pad(pad, &mut self.room.conversation, &assets.area, sounds);
        if self.seat.cursor.at.is_some() {
            pad = self.context(assets, sounds).follow_pointer(pad);
        }

        let mut busy = [0; Class::EnemyShot.capacity()];
        scratchpad::run(|| self.run_passes(&pad, &mut busy, assets, sounds));

        let mut cx = Context {
            others: Others::all(&mut self.slots),
            room: &mut self.room,
            pilot: &mut self.pilot,
            seat: &mut self.seat,
            output: &mut self.output,
            assets,
            sounds,
        };
        cx.touch_enemies(cx.seat.unit());
        cx.use_doors();
        if let Some(&player) = cx.player() {
            cx.room.camera.follow(&player, cx.room.terrain.size());
            if !cx.seat.is_borrowing() {
                cx.room.note_footing(&player);
            }
        }
        let selection = scratchpad::run(|| cx.select(cx.seat.unit()));
        cx.seat.aim_reticle(selection);
        if cx.seat.second.is_taken() {
            cx.settle_second(cast.second);
        }
        self.sleepers.tick(&mut cx);
        self.room.clock = self.room.clock.wrapping_add(1);
        if self.pilot.gear != gear {
            let talk = &mut self.room.conversation;
            (talk.prize, talk.letters) = (self.pilot.gear - gear, 0);
        }
    }

    #[inline(never)]
    fn run_passes(
        &mut self,
        pad: &Controls,
        busy: &mut Busy,
        assets: &Assets,
        sounds: &mut Sounds,
    ) {
        // Everyone with a driver decides, all looking at the same moment.
        self.drive(Class::Machine, pad, assets, sounds);
        self.drive(Class::Player, pad, assets, sounds);
        self.context(assets, sounds).settle_frobs();

        for class in Class::ALL {
            self.act(class, busy, assets, sounds);
            // Lifts move before what rides them, and targets before what is aimed at them.
            match class {
                Class::Fixture => self.list_platforms(),
                Class::Player => self.list_targets(),
                _ => {}
            }
        }
        self.room.particles.tick();
        self.take_waiting_hits(assets, sounds);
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
            &self.waiting,
        )
            .hash(hasher);
        self.everyone().for_each(|actor| actor.hash(hasher));
    }
}
