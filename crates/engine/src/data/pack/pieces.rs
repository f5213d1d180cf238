//! Textures, stored one by one and not as the pages that they make up.
//!
//! A page puts an animation's frames wherever they fit, and its rows cut across them all. Stored in
//! their own order and column by column, they lie beside what they resemble, and deflate to a
//! fifth less. A chunk of them is a list of [`Piece`]s, also by columns, and then the bytes of each.

use bytemuck::{Pod, Zeroable};
use console::gpu::Rectangle;

use super::Error;
use super::format::{VRAM_HEIGHT, VRAM_WIDTH};

/// Where a piece goes in VRAM, and how its bytes are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Piece {
    /// The left edge, with the [`Order`] in the top bits.
    x: u16,
    y: u16,
    /// The width and the height, each less one.
    last: [u8; 2],
}

/// How a piece's bytes are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// From top to bottom, then from left to right.
    Columns,
    /// The same, once each texel has been through [`Piece::swap`] with the one to its left.
    Changes,
    /// Not at all: they are zeros.
    Blank,
}

impl Piece {
    /// The most that one may hold. Putting so many in order takes under 3 ms.
    pub const MOST_BYTES: usize = 2048;
    const ORDER_SHIFT: u32 = 14;

    /// A piece that fills `target`, whose sides are from 1 to 256.
    pub fn new(target: Rectangle, order: Order) -> Self {
        Self {
            x: target.x | ((order as u16) << Self::ORDER_SHIFT),
            y: target.y,
            last: [target.width, target.height].map(|side| (side - 1) as u8),
        }
    }

    /// 0 for a `texel` that is the same as the one to its `left`, and that one for 0. Done twice,
    /// it changes nothing. A row's first texel has a 0 to its left.
    #[inline(always)]
    pub const fn swap(texel: u32, left: u32) -> u32 {
        // Only 0 borrows from the bits above a texel's four. This has no branch, so loads are quicker.
        let borrows = texel.wrapping_sub(1) | (texel ^ left).wrapping_sub(1);
        texel ^ (left & (borrows >> 4))
    }

    /// Calls `store` with the rectangle and the pixels of each of the `count` pieces in `chunk`, and
    /// stops at the first that is impossible. Out of line, for the sake of its 2 KiB of stack.
    #[inline(never)]
    pub fn unpack(
        chunk: &[u32],
        count: u32,
        mut store: impl FnMut(Rectangle, &[u32]),
    ) -> Result<(), Error> {
        let (list, mut rest) = bytemuck::cast_slice::<_, u8>(chunk)
            .split_at_checked((count as usize).saturating_mul(size_of::<Self>()))
            .ok_or(Error::Malformed)?;
        let mut words = [0_u32; Self::MOST_BYTES / 4];
        for index in 0..count as usize {
            let bytes: [u8; 6] = core::array::from_fn(|at| list[at * count as usize + index]);
            let piece: Self = bytemuck::cast(bytes);
            let [width, height] = piece.last.map(|last| u16::from(last) + 1);
            let x = piece.x & ((1 << Self::ORDER_SHIFT) - 1);
            let (row, rows) = (2 * usize::from(width), usize::from(height));
            let length = row * rows;
            if length > Self::MOST_BYTES
                || u32::from(x + width) > VRAM_WIDTH
                || u32::from(piece.y) + u32::from(height) > VRAM_HEIGHT
            {
                return Err(Error::Malformed);
            }
            let pixels = &mut bytemuck::bytes_of_mut(&mut words)[..length];
            let order = piece.x >> Self::ORDER_SHIFT;
            if order == Order::Blank as u16 {
                pixels.fill(0);
            } else {
                let stored;
                (stored, rest) = rest.split_at_checked(length).ok_or(Error::Malformed)?;
                if order == Order::Changes as u16 {
                    from_changes(stored, pixels, rows);
                } else {
                    from_columns(stored, pixels, rows);
                }
            }
            let target = Rectangle::new(x, piece.y, width, height);
            store(target, &words[..length.div_ceil(4)]);
        }
        Ok(())
    }
}

/// Out of line, so that the loop has the registers to itself.
#[inline(never)]
fn from_columns(stored: &[u8], pixels: &mut [u8], rows: usize) {
    for (mut at, row) in pixels.chunks_exact_mut(stored.len() / rows).enumerate() {
        for pair in row {
            *pair = stored[at];
            at += rows;
        }
    }
}

#[inline(never)]
fn from_changes(stored: &[u8], pixels: &mut [u8], rows: usize) {
    for (mut at, row) in pixels.chunks_exact_mut(stored.len() / rows).enumerate() {
        let mut left = 0;
        for pair in row {
            let (changes, mut first) = (u32::from(stored[at]), left);
            if changes != 0 {
                first = Piece::swap(changes & 15, left);
                left = Piece::swap(changes >> 4, first);
            }
            *pair = ((left << 4) | first) as u8;
            at += rows;
        }
    }
}
