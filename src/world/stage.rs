//! The stage: everything in the world that is not an actor.

use heapless::Vec;

use super::grid::Grid;
use super::pool::Ledger;
use super::selection::Reticle;
use super::travel::Passage;
use super::{
    Actor, Camera, Conversation, Current, Frob, FrobTable, Handle, Hit, Jolt, Pilot, Platform,
    Rope, Selection, Terrain,
};
use crate::data::{Class, Name, Place, Room};

use crate::math::{Random, Vec2};

/// Something that the world needs a scene for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Event {
    /// Nothing.
    None,
    /// Offer to save the pilot.
    Save,
    /// The game is over.
    Finished,
    /// Offer the stations of the lift network.
    Travel,
}

/// The room, the pilot, the camera and the tables that relate actors to each other.
#[derive(Clone, Hash)]
pub struct Stage {
    /// The player's progress.
    pub pilot: Pilot,
    /// The unit that the pilot is driving.
    pub player: Option<Handle>,
    /// The pilot's own body, whatever form it is in.
    pub hero: Option<Handle>,
    /// That body's full health.
    pub hero_health: i16,
    /// The room.
    pub room: Room,
    /// How the room was entered, which is where dying leads back to.
    pub entrance: Place,
    /// The room's walls and floors.
    pub terrain: Terrain,
    /// The actors that can be stood on or hooked, as they have moved this tick.
    pub platforms: Vec<Platform, { Class::Fixture.capacity() }>,
    /// Set anew each tick: belts, winds and streams.
    pub currents: Vec<Current, { Current::MOST }>,
    /// What is in view.
    pub camera: Camera,
    /// Ticks since the room was entered.
    pub clock: u32,
    /// The only source of chance.
    pub random: Random,
    /// What can be frobbed.
    pub frobs: FrobTable,
    pub(super) reticle: Reticle,
    /// The rope, when the hook is in something.
    pub rope: Rope,
    /// What is being said.
    pub conversation: Conversation,
    /// Set anew each tick: where the hook would bite if it were fired.
    pub bite: Option<Vec2>,
    /// Set anew each tick: a script to show without stopping the player.
    pub hint: Name,
    /// Set anew each tick: the boss being fought.
    pub boss: Option<Handle>,
    /// Set anew each tick: a tune to play instead of the room's or the boss's.
    pub tune: Name,
    /// Set anew each tick: the ticks left on a countdown that the player is shown.
    pub alarm: Option<u16>,
    /// What is left of recent jolts.
    pub jolt: Jolt,
    /// What this tick asks of the scene.
    pub event: Event,
    /// This tick's frobs: the target, the frobber and what is to be done.
    pub(super) frobbed: Vec<(Handle, Handle, &'static Frob), 8>,
    /// Hits that have been dealt and not yet taken, oldest first.
    pub(super) blows: Vec<(Handle, Hit), 48>,
    pub(super) passage: Passage,
    pub(super) ledger: Ledger,
    pub(super) grid: Grid,
}

impl Stage {
    pub(super) const fn new() -> Self {
        const NOWHERE: Place = Place::start_of(Name::NONE, Name::NONE);
        Self {
            pilot: Pilot::new(NOWHERE),
            player: None,
            hero: None,
            hero_health: 0,
            room: bytemuck::zeroed(),
            entrance: NOWHERE,
            terrain: Terrain::new(),
            platforms: Vec::new(),
            currents: Vec::new(),
            camera: Camera::new(),
            clock: 0,
            random: Random::new(0),
            frobs: FrobTable::new(),
            reticle: Reticle::Idle,
            rope: Rope::new(),
            conversation: Conversation::SILENCE,
            bite: None,
            hint: Name::NONE,
            boss: None,
            tune: Name::NONE,
            alarm: None,
            jolt: Jolt::NONE,
            event: Event::None,
            frobbed: Vec::new(),
            blows: Vec::new(),
            passage: Passage::new(),
            ledger: Ledger::new(),
            grid: Grid::new(),
        }
    }

    /// What the player's reticle is on.
    pub fn selection(&self) -> Option<Selection> {
        match self.reticle {
            Reticle::Idle => None,
            Reticle::On(selection) => Some(selection),
        }
    }

    /// How many slots of `class` are taken.
    #[inline]
    pub fn count(&self, class: Class) -> usize {
        self.ledger.count(class)
    }

    /// Whether `class` has `slots` free. Anything that makes many effects asks first.
    #[inline]
    pub fn has_room(&self, class: Class, slots: usize) -> bool {
        self.count(class) + slots <= class.capacity()
    }

    /// The health that `actor` has when it is whole.
    pub fn full_health(&self, actor: &Actor) -> i16 {
        if self.hero == Some(actor.handle) {
            self.hero_health
        } else {
            actor.kind.health
        }
    }

    /// Whether `signal` has been raised. Signals are facts, so they last.
    #[inline(never)]
    pub fn is_raised(&self, signal: Name) -> bool {
        self.pilot.facts.has(self.fact_of(signal))
    }

    /// Whether an optional `signal` was given, and has been raised.
    pub fn has_happened(&self, signal: Name) -> bool {
        signal.some().is_some_and(|signal| self.is_raised(signal))
    }

    /// Whether an optional `signal` was given, and is still to be raised.
    pub fn awaits(&self, signal: Name) -> bool {
        signal.some().is_some_and(|signal| !self.is_raised(signal))
    }

    /// Whether the player is driving a borrowed machine, and not Hawser himself.
    pub fn is_borrowing(&self) -> bool {
        self.player != self.hero
    }

    /// Raises `signal`, unless that is [`Name::NONE`]. Each area has its own signals.
    #[inline(never)]
    pub fn raise(&mut self, signal: Name) {
        if signal != Name::NONE {
            self.pilot.facts.learn(self.fact_of(signal));
        }
    }

    fn fact_of(&self, signal: Name) -> Name {
        signal.as_signal_in(self.entrance.area)
    }

    /// Frees the slot of an actor that has been taken out of the pool.
    #[inline]
    pub(super) fn release(&mut self, class: Class, handle: Handle) {
        self.ledger.release(class, handle.slot());
        if !class.is_fleeting() {
            self.frobs.set(handle, None);
        }
    }
}
