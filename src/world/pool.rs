//! The pool: a fixed array of slots, shared out by class, and the handles that point into it.

use core::hash::{Hash, Hasher};
use core::num::NonZeroU32;
use core::ops::Range;

use bytemuck::{Pod, Zeroable};

use super::{Actor, Kind};
use crate::data::Class;
use crate::math::Vec2;

const CLASSES: usize = Class::ALL.len();

/// The first slot of each class, and then the number of slots.
const STARTS: [usize; CLASSES + 1] = {
    let mut starts = [0; CLASSES + 1];
    let mut class = 0;
    while class < CLASSES {
        starts[class + 1] = starts[class] + Class::ALL[class].capacity();
        class += 1;
    }
    starts
};

/// How many slots there are.
pub(super) const SLOTS: usize = STARTS[CLASSES];
/// Enough for the largest class.
const SHARE_WORDS: usize = Class::EnemyShot.capacity().div_ceil(32);
const SLOT_BITS: u32 = 10;
const _: () = assert!(SLOTS <= 1 << SLOT_BITS);
/// Set in the handle of an actor, and clear in the one that a vacant slot is left with.
const LIVE: u32 = 1 << 31;
/// Set in every handle. The count of actors lies under it, and so wraps after a million.
const NEVER_ZERO: NonZeroU32 = NonZeroU32::new(1 << 30).unwrap();

/// The kind of a vacant slot. A loop over the pool reads each slot's kind anyway, so this is
/// cheaper to test for than an `Option`.
pub(super) static VACANT: Kind = Kind::new("vacant", Class::Effect, [0, 0]);

/// A way to find an actor later: its slot, and how many actors that slot has held. Once the
/// actor is gone its handle finds nothing, whoever has the slot by then.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Handle(NonZeroU32);

impl Handle {
    /// Its place in the pool. Neighbours differ by one, which is handy for taking turns.
    #[inline]
    pub fn slot(self) -> usize {
        (self.0.get() & ((1 << SLOT_BITS) - 1)) as usize
    }

    /// The class whose slot it has.
    pub fn class(self) -> Class {
        Class::ALL[STARTS[1..CLASSES]
            .iter()
            .filter(|&&start| start <= self.slot())
            .count()]
    }
}

impl Actor {
    /// What `slot` holds before any actor has been in it.
    #[inline(always)]
    pub(super) fn never_used(slot: usize) -> Self {
        Self::new(&VACANT, Handle(NEVER_ZERO | slot as u32), Vec2::ZERO)
    }

    /// Whether this is an actor, and not a vacant slot.
    #[inline(always)]
    pub(super) fn is_live(&self) -> bool {
        *self.kind != VACANT
    }

    /// Leaves the slot vacant, with a handle that matches no other and still counts its actors.
    #[inline]
    pub(super) fn vacate(&mut self) {
        (self.kind, self.traits) = (&VACANT, VACANT.traits);
        self.handle = Handle(NEVER_ZERO | (self.handle.0.get() & !LIVE));
    }

    /// The handle for the next actor in this vacant slot.
    #[inline]
    pub(super) fn next_handle(&self) -> Handle {
        Handle(NEVER_ZERO | LIVE | self.handle.0.get().wrapping_add(1 << SLOT_BITS))
    }
}

/// An optional [`Handle`], in the form that a kind's [`state!`](crate::state) can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Link(Option<NonZeroU32>);

impl Link {
    /// A link to nothing.
    pub const NONE: Self = Self(None);

    /// The handle, if there is one.
    #[inline]
    pub fn get(self) -> Option<Handle> {
        self.0.map(Handle)
    }
}

impl From<Handle> for Link {
    #[inline]
    fn from(handle: Handle) -> Self {
        Self(Some(handle.0))
    }
}

impl From<Option<Handle>> for Link {
    #[inline]
    fn from(handle: Option<Handle>) -> Self {
        Self(handle.map(|handle| handle.0))
    }
}

/// Which slots are taken. It is kept apart from the actors so that one of them can be borrowed
/// while another is spawned.
#[derive(Clone)]
pub(super) struct Occupancy {
    shares: [Share; CLASSES],
}

/// One class's slots, counted from its first.
#[derive(Clone, Copy)]
struct Share {
    /// A bit for each slot.
    taken: [u32; SHARE_WORDS],
    /// No slot from this up is taken. Slots are handed out lowest first, so loops stay short.
    end: usize,
    count: usize,
    /// No word of `taken` before this has a free slot.
    first_free: usize,
}

impl Occupancy {
    const UNUSED: Share = Share {
        taken: [0; SHARE_WORDS],
        end: 0,
        count: 0,
        first_free: 0,
    };

    pub const fn new() -> Self {
        Self {
            shares: [Self::UNUSED; CLASSES],
        }
    }

    /// Frees every slot.
    pub fn clear(&mut self) {
        self.shares = [Self::UNUSED; CLASSES];
    }

    /// How many slots of `class` are taken.
    #[inline]
    pub fn count(&self, class: Class) -> usize {
        self.shares[class as usize].count
    }

    /// A range that holds every taken slot of `class`.
    #[inline]
    pub fn slots(&self, class: Class) -> Range<usize> {
        let start = STARTS[class as usize];
        start..start + self.shares[class as usize].end
    }

    /// The lowest free slot of `class`.
    #[inline]
    pub fn vacancy(&self, class: Class) -> Option<usize> {
        let share = &self.shares[class as usize];
        let mut word = share.first_free;
        while *share.taken.get(word)? == u32::MAX {
            word += 1;
        }
        let slot = STARTS[class as usize] + word * 32 + share.taken[word].trailing_ones() as usize;
        (slot < STARTS[class as usize + 1]).then_some(slot)
    }

    /// Takes the lowest free slot of `class`.
    #[inline]
    pub fn take(&mut self, class: Class) -> Option<usize> {
        let slot = self.vacancy(class)?;
        let (index, share) = (
            slot - STARTS[class as usize],
            &mut self.shares[class as usize],
        );
        share.taken[index / 32] |= 1 << (index % 32);
        (share.end, share.count) = (share.end.max(index + 1), share.count + 1);
        share.first_free = index / 32;
        Some(slot)
    }

    /// Frees `slot`, which is one of `class`.
    pub fn release(&mut self, class: Class, slot: usize) {
        let (index, share) = (
            slot - STARTS[class as usize],
            &mut self.shares[class as usize],
        );
        share.taken[index / 32] &= !(1 << (index % 32));
        share.count -= 1;
        share.first_free = share.first_free.min(index / 32);
        while share.end > 0
            && share.taken[(share.end - 1) / 32] & (1 << ((share.end - 1) % 32)) == 0
        {
            share.end -= 1;
        }
    }
}

/// The rest follows from the actors, whose handles are hashed with them.
impl Hash for Occupancy {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.shares
            .iter()
            .for_each(|share| share.count.hash(hasher));
    }
}

/// Every slot but that of the actor whose routine is running, which has been lent out.
pub(super) struct Others<'a> {
    before: &'a mut [Actor],
    after: &'a mut [Actor],
}

impl<'a> Others<'a> {
    /// All of `slots`, for when no routine is running.
    #[inline]
    pub fn all(slots: &'a mut [Actor]) -> Self {
        Self {
            before: slots,
            after: &mut [],
        }
    }

    /// The actor in `slot`, if there is one, and everyone else.
    #[inline(always)]
    pub fn split(slots: &'a mut [Actor], slot: usize) -> Option<(&'a mut Actor, Self)> {
        let (before, rest) = slots.split_at_mut_checked(slot)?;
        let (me, after) = rest.split_first_mut()?;
        me.is_live().then_some((me, Self { before, after }))
    }

    /// The `slots` that are before the one lent out, and those that are after it.
    #[inline(never)]
    pub fn within(&self, slots: Range<usize>) -> [&[Actor]; 2] {
        let lent = self.before.len();
        let later = |slot: usize| slot.saturating_sub(lent + 1).min(self.after.len());
        [
            &self.before[slots.start.min(lent)..slots.end.min(lent)],
            &self.after[later(slots.start)..later(slots.end)],
        ]
    }

    /// What is in `slot`, which may be vacant.
    #[inline]
    pub fn slot(&self, slot: usize) -> Option<&Actor> {
        let later = slot.wrapping_sub(self.before.len() + 1);
        self.before.get(slot).or_else(|| self.after.get(later))
    }

    /// What is in `slot`, which may be vacant, to change.
    #[inline]
    pub fn slot_mut(&mut self, slot: usize) -> Option<&mut Actor> {
        let later = slot.wrapping_sub(self.before.len() + 1);
        self.before
            .get_mut(slot)
            .or_else(|| self.after.get_mut(later))
    }
}
