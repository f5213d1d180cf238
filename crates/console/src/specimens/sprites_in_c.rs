//! The binding of `tools/specimens/sprites.c`, which the sprite benchmark holds Rust against.

use core::ffi::c_void;

use bytemuck::Pod;

/// The words of a full node, with its header.
const NODE_WORDS: usize = 17;

/// A bouncing sprite, laid out as in the C.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Sprite<'a, F> {
    /// Its left edge.
    pub x: i32,
    /// Its top edge.
    pub y: i32,
    /// Pixels that it moves right in a frame.
    pub dx: i32,
    /// Pixels that it moves down.
    pub dy: i32,
    /// Its picture, of which the C reads the first four words.
    pub frame: &'a F,
}

unsafe extern "C" {
    #[link_name = "step_in_c"]
    fn step(sprites: *mut c_void, count: i32, start: *mut u32, end: *mut u32) -> *mut u32;
}

/// Moves the sprites and lists them in `buffer`. Returns the words that it wrote.
#[inline]
pub fn step_in_c<F: Pod>(sprites: &mut [Sprite<F>], buffer: &mut [u32]) -> usize {
    const { assert!(size_of::<F>() >= 16 && align_of::<F>() >= 4) };
    assert!(buffer.len() >= NODE_WORDS);
    let room = buffer.as_mut_ptr_range();
    let count = sprites.len() as i32;
    // SAFETY: the function keeps within its sprites and its buffer, which holds at least a node.
    let end = unsafe { step(sprites.as_mut_ptr().cast(), count, room.start, room.end) };
    (end.addr() - room.start.addr()) / size_of::<u32>()
}
