//! The binding of `tools/specimens/sprites.c`, which the sprite benchmark holds Rust against.

use crate::data::Frame;

/// The words of a sprite's packet.
const PACKET_WORDS: usize = 6;

/// A bouncing sprite, laid out as in the C.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Sprite<'a> {
    /// Its left edge.
    pub x: i32,
    /// Its top edge.
    pub y: i32,
    /// Pixels that it moves right in a frame.
    pub dx: i32,
    /// Pixels that it moves down.
    pub dy: i32,
    /// Its picture.
    pub frame: &'a Frame,
}

unsafe extern "C" {
    #[link_name = "step_in_c"]
    fn step(sprites: *mut Sprite, count: i32, start: *mut u32, end: *mut u32) -> *mut u32;
}

/// Moves the sprites and lists them in `buffer`. Returns the words that it wrote.
#[inline]
pub fn step_in_c(sprites: &mut [Sprite], buffer: &mut [u32]) -> usize {
    let whole_packets = buffer.len() / PACKET_WORDS * PACKET_WORDS;
    let room = buffer[..whole_packets].as_mut_ptr_range();
    let count = sprites.len() as i32;
    // SAFETY: the function keeps within the sprites and the packets that it is given.
    let end = unsafe { step(sprites.as_mut_ptr(), count, room.start, room.end) };
    (end.addr() - room.start.addr()) / size_of::<u32>()
}
