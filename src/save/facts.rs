//! The pilot's facts, packed into a little over two bytes each (Elias-Fano coding).
//!
//! They are 24-bit numbers in rising order. First come their count and their low 16 bits, as they
//! are. Their top bytes only ever rise, so those follow as a row of bits: the fact at `index` sets
//! bit `top + index`.

use crate::data::Name;
use crate::world::Facts;

/// The size of the most facts that there can be.
pub const MOST_BYTES: usize = size_of_packed(Facts::CAPACITY);

const fn size_of_packed(count: usize) -> usize {
    2 + 2 * count + (256 + count).div_ceil(8)
}

/// Packs `facts` into `out`, which is all zero, and returns the part that they take.
pub fn pack<'a>(facts: &Facts, out: &'a mut [u8; MOST_BYTES]) -> &'a [u8] {
    let count = facts.as_slice().len();
    out[..2].copy_from_slice(&(count as u16).to_le_bytes());
    let (lows, tops) = out[2..].split_at_mut(2 * count);
    for (index, fact) in facts.as_slice().iter().enumerate() {
        let [low, middle, top, _] = fact.0.to_le_bytes();
        (lows[2 * index], lows[2 * index + 1]) = (low, middle);
        let bit = usize::from(top) + index;
        tops[bit / 8] |= 1 << (bit % 8);
    }
    &out[..size_of_packed(count)]
}

/// Adds what is in `packed` to `facts`, unless it is malformed or too much.
pub fn unpack(packed: &[u8], facts: &mut Facts) -> Option<()> {
    let (&count, rest) = packed.split_first_chunk()?;
    let count = usize::from(u16::from_le_bytes(count));
    (facts.as_slice().len() + count <= Facts::CAPACITY).then_some(())?;
    let (lows, tops) = rest.split_at_checked(2 * count)?;
    let mut bits = (0..8 * tops.len()).filter(|bit| tops[bit / 8] & (1 << (bit % 8)) != 0);
    for (index, low) in lows.chunks_exact(2).enumerate() {
        let top = u8::try_from(bits.next()? - index).ok()?;
        let fact = Name(u32::from_le_bytes([low[0], low[1], top, 0]));
        facts.learn(fact);
    }
    Some(())
}
