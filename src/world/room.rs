//! The room being played: what all the actors and all the players in it share.

use heapless::Vec;

use super::grid::Grid;
use super::pool::Occupancy;
use super::travel::RoomChange;
use super::{
    Actor, Camera, Conversation, Current, Frob, FrobTable, Handle, Hit, Kind, Particles, Platform,
    Terrain,
};
use crate::data::{Class, Name, Place, Room};
use crate::math::{Random, Vec2};

/// The room being played, apart from its actors. Entering another room starts it afresh.
#[derive(Clone, Hash)]
pub struct LiveRoom {
    /// The room as its map describes it.
    pub map: Room,
    /// How the room was entered, which is where dying leads back to.
    pub entrance: Place,
    /// The health that Hawser came in with.
    pub(super) entry_health: i16,
    /// Where his own feet were last on safe ground, or else where he came in.
    pub footing: Vec2,
    /// Its walls and floors.
    pub terrain: Terrain,
    /// What is in view.
    pub camera: Camera,
    /// Ticks since the room was entered.
    pub clock: u32,
    /// Chance that play depends on: where scrap or a girder falls.
    pub random: Random,
    /// Chance that is only seen. It is kept apart so that a new spark spoils no recording.
    pub effect_random: Random,
    /// Smoke and sparks.
    pub particles: Particles,
    /// What the boss that has stalled here, or is being driven, will turn into as it goes up.
    pub doom: Option<&'static Kind>,
    /// Whether hits only push the player, as an option has it.
    pub no_damage: bool,
    /// What can be frobbed.
    pub frobs: FrobTable,
    /// What is being said.
    pub conversation: Conversation,
    pub(super) platforms: Vec<Platform, { Class::Fixture.capacity() }>,
    pub(super) currents: Vec<Current, { Current::MOST }>,
    /// This tick's frobs: the target, the frobber and what is to be done.
    pub(super) frobbed: Vec<(Handle, Handle, &'static Frob), 8>,
    /// Hits that have been dealt and not yet taken, oldest first.
    pub(super) waiting_hits: Vec<(Handle, Hit), 48>,
    pub(super) change: RoomChange,
    pub(super) occupancy: Occupancy,
    pub(super) grid: Grid,
}

impl LiveRoom {
    pub(super) const fn new() -> Self {
        Self {
            map: bytemuck::zeroed(),
            entrance: Place::start_of(Name::NONE, Name::NONE),
            entry_health: 0,
            footing: Vec2::ZERO,
            terrain: Terrain::new(),
            camera: Camera::new(),
            clock: 0,
            random: Random::new(0),
            effect_random: Random::new(0),
            particles: Particles::new(),
            frobs: FrobTable::new(),
            conversation: Conversation::SILENCE,
            platforms: Vec::new(),
            currents: Vec::new(),
            doom: None,
            no_damage: false,
            frobbed: Vec::new(),
            waiting_hits: Vec::new(),
            change: RoomChange::new(),
            occupancy: Occupancy::new(),
            grid: Grid::new(),
        }
    }

    /// The actors that can be stood on or hooked, as they have moved this tick.
    #[inline]
    pub fn platforms(&self) -> &[Platform] {
        &self.platforms
    }

    /// Makes `current` flow for this tick, unless [`Current::MOST`] already do.
    pub fn add_current(&mut self, current: Current) {
        self.currents.push(current).ok();
    }

    /// How many slots of `class` are taken.
    #[inline]
    pub fn count(&self, class: Class) -> usize {
        self.occupancy.count(class)
    }

    /// The slot that the next actor of `class` will have, if there is one free.
    pub fn vacancy(&self, class: Class) -> Option<usize> {
        self.occupancy.vacancy(class)
    }

    /// Whether `class` has `slots` free.
    #[inline]
    pub fn has_room(&self, class: Class, slots: usize) -> bool {
        self.count(class) + slots <= class.capacity()
    }

    /// Frees the slot of `actor`, which is one of `class`.
    #[inline(never)]
    pub(super) fn release(&mut self, class: Class, actor: &mut Actor) {
        let handle = actor.handle;
        actor.vacate();
        self.occupancy.release(class, handle.slot());
        if !class.is_fleeting() {
            self.frobs.set(handle, None);
        }
    }
}
