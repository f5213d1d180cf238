//! The work that is measured, in Rust and in C.

use hawser::data::Frame;
use hawser::gfx::{Colour, DrawList, SCREEN};
use hawser::math::{Point, Random};

pub const SIZE: i32 = 16;
/// The words of a sprite's packet in the C version.
const PACKET_WORDS: usize = 6;

/// Laid out as in `sprites.c`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Sprite<'a> {
    x: i32,
    y: i32,
    dx: i32,
    dy: i32,
    frame: &'a Frame,
}

impl<'a> Sprite<'a> {
    /// Somewhere on the screen, going some way.
    pub fn new(frame: &'a Frame, random: &mut Random) -> Self {
        let mut within = |screen: i32| 1 + random.below((screen - SIZE - 1) as u32) as i32;
        let (x, y) = (within(SCREEN.x), within(SCREEN.y));
        let mut speed = || [-2, -1, 1, 2][random.below(4) as usize];
        let (dx, dy) = (speed(), speed());
        Self {
            x,
            y,
            dx,
            dy,
            frame,
        }
    }
}

/// Moves the sprites and adds them to the list.
#[inline(never)]
pub fn step(sprites: &mut [Sprite], list: &mut DrawList) {
    list.batch(|list| {
        for sprite in sprites {
            let (x, y) = (sprite.x + sprite.dx, sprite.y + sprite.dy);
            (sprite.x, sprite.y) = (x, y);
            if x <= 0 || x >= SCREEN.x - SIZE {
                sprite.dx = -sprite.dx;
            }
            if y <= 0 || y >= SCREEN.y - SIZE {
                sprite.dy = -sprite.dy;
            }
            list.sprite(sprite.frame, Point::new(x, y), Colour::NEUTRAL);
        }
    });
}

/// The same in C. Returns the words that it wrote.
#[allow(unsafe_code)]
pub fn step_c(sprites: &mut [Sprite], buffer: &mut [u32]) -> usize {
    unsafe extern "C" {
        fn step_in_c(sprites: *mut Sprite, count: i32, start: *mut u32, end: *mut u32) -> *mut u32;
    }
    let whole_packets = buffer.len() / PACKET_WORDS * PACKET_WORDS;
    let room = buffer[..whole_packets].as_mut_ptr_range();
    // SAFETY: the function keeps within the sprites and the packets that it is given.
    let end = unsafe {
        step_in_c(
            sprites.as_mut_ptr(),
            sprites.len() as i32,
            room.start,
            room.end,
        )
    };
    (end.addr() - room.start.addr()) / size_of::<u32>()
}
