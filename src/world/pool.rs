//! The pool: a fixed array of slots, shared out by class, and the handles that point into it.

use core::hash::{Hash, Hasher};
use core::num::NonZeroU32;
use core::ops::Range;

use bytemuck::{Pod, Zeroable};

use super::Actor;
use crate::data::Class;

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
const SHARE_WORDS: usize = Class::Effect.capacity().div_ceil(32);
const SLOT_BITS: u32 = 10;
const _: () = assert!(SLOTS <= 1 << SLOT_BITS);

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
    /// How many actors each slot has held; the count wraps after two million.
    generations: [u32; SLOTS],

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
}

impl Occupancy {
    const UNUSED: Share = Share {
        taken: [0; SHARE_WORDS],
        end: 0,
        count: 0,
    };

    pub const fn new() -> Self {
        Self {
            generations: [0; SLOTS],

            shares: [Self::UNUSED; CLASSES],
        }
    }

    /// Frees every slot. The generations stay, so handles from another room are stale too.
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

    /// Takes the lowest free slot of `class`.
    pub fn take(&mut self, class: Class) -> Option<Handle> {
        const NEVER_ZERO: NonZeroU32 = NonZeroU32::new(1 << 31).unwrap();
        let share = &mut self.shares[class as usize];
        if share.count == class.capacity() {
            return None;
        }
        let (word, bits) = share
            .taken
            .iter_mut()
            .enumerate()
            .find(|(_, bits)| **bits != u32::MAX)?;
        let index = word * 32 + bits.trailing_ones() as usize;
        *bits |= 1 << (index % 32);
        (share.end, share.count) = (share.end.max(index + 1), share.count + 1);
        let slot = STARTS[class as usize] + index;
        self.generations[slot] = self.generations[slot].wrapping_add(1);
        Some(Handle(
            NEVER_ZERO | (self.generations[slot] << SLOT_BITS) | slot as u32,
        ))
    }

    /// Frees `slot`, which is one of `class`.
    pub fn release(&mut self, class: Class, slot: usize) {
        let (index, share) = (
            slot - STARTS[class as usize],
            &mut self.shares[class as usize],
        );
        share.taken[index / 32] &= !(1 << (index % 32));
        share.count -= 1;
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
    before: &'a mut [Option<Actor>],
    after: &'a mut [Option<Actor>],
}

impl<'a> Others<'a> {
    /// All of `slots`, for when no routine is running.
    #[inline]
    pub fn all(slots: &'a mut [Option<Actor>]) -> Self {
        Self {
            before: slots,
            after: &mut [],
        }
    }

    /// The actor in `slot`, if there is one, and everyone else.
    #[inline(always)]
    pub fn split(slots: &'a mut [Option<Actor>], slot: usize) -> Option<(&'a mut Actor, Self)> {
        let (before, rest) = slots.split_at_mut_checked(slot)?;
        let (me, after) = rest.split_first_mut()?;
        Some((me.as_mut()?, Self { before, after }))
    }

    #[inline]
    pub fn slot(&self, slot: usize) -> Option<&Actor> {
        match slot.checked_sub(self.before.len() + 1) {
            Some(later) => self.after.get(later)?.as_ref(),
            None => self.before.get(slot)?.as_ref(),
        }
    }

    #[inline]
    pub fn slot_mut(&mut self, slot: usize) -> Option<&mut Option<Actor>> {
        match slot.checked_sub(self.before.len() + 1) {
            Some(later) => self.after.get_mut(later),
            None => self.before.get_mut(slot),
        }
    }
}
