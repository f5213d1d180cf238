//! A hash of game state that is the same on a 64-bit host and on the console.

use core::hash::{Hash, Hasher};

/// Hashes `value`. Lengths and enum tags, which `Hash` writes at pointer width, count as 32 bits.
///
/// ```
/// use engine::math::hash_of;
/// assert_eq!(hash_of(&7usize), hash_of(&7u32));
/// ```
pub fn hash_of(value: &impl Hash) -> u32 {
    let mut hasher = Portable(0x811C_9DC5);
    value.hash(&mut hasher);
    hasher.0
}

struct Portable(u32);

impl Hasher for Portable {
    /// Each step is a one-to-one map of the state, so a difference in one field always shows.
    /// It is called for some 250 fields, and only by the test rig, so it is built to be small.
    #[inline(never)]
    fn write_u32(&mut self, word: u32) {
        self.0 = (self.0.rotate_left(5) ^ word).wrapping_mul(0x9E37_79B1);
    }

    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.write_u32(byte.into());
        }
    }

    #[inline]
    fn write_u8(&mut self, value: u8) {
        self.write_u32(value.into());
    }

    #[inline]
    fn write_u16(&mut self, value: u16) {
        self.write_u32(value.into());
    }

    #[inline]
    fn write_usize(&mut self, value: usize) {
        self.write_u32(value as u32);
    }

    fn finish(&self) -> u64 {
        self.0.into()
    }
}
