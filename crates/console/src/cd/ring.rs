//! Consecutive sectors that have been read ahead.

use super::Sector;

/// Holds the sectors `first..next` of the disc; sector `n` is in slot `n % capacity`.
pub(super) struct Ring {
    slots: &'static mut [Sector],
    first: u32,
    next: u32,
}

impl Ring {
    pub fn new(slots: &'static mut [Sector]) -> Self {
        assert!(!slots.is_empty());
        Self {
            slots,
            first: 0,
            next: 0,
        }
    }

    /// The sector that should arrive next.
    pub fn next(&self) -> u32 {
        self.next
    }

    pub fn is_full(&self) -> bool {
        self.len() == self.slots.len()
    }

    pub fn is_half_empty(&self) -> bool {
        self.len() <= self.slots.len() / 2
    }

    /// Forgets everything, and expects `sector` next.
    pub fn restart_at(&mut self, sector: u32) {
        self.first = sector;
        self.next = sector;
    }

    /// Forgets the sectors before `sector`. If it is not held, it is the one expected next.
    pub fn discard_before(&mut self, sector: u32) {
        if (self.first..self.next).contains(&sector) {
            self.first = sector;
        } else {
            self.restart_at(sector);
        }
    }

    /// The oldest sector held.
    pub fn front(&self) -> Option<&Sector> {
        (self.len() > 0).then(|| &self.slots[self.first as usize % self.slots.len()])
    }

    /// Where the next sector goes, while the ring is not full. [`Ring::push`] then keeps it.
    pub fn vacant_slot(&mut self) -> &mut Sector {
        &mut self.slots[self.next as usize % self.slots.len()]
    }

    pub fn push(&mut self) {
        self.next += 1;
    }

    fn len(&self) -> usize {
        (self.next - self.first) as usize
    }
}
