//! The work that is measured, in Rust. `sprites.c` does the same.

use engine::data::Frame;
use engine::gfx::{Colour, DrawList, SCREEN};
use engine::math::{Point, Random};

pub type Sprite<'a> = console::specimens::Sprite<'a, Frame>;

pub const SIZE: i32 = 16;

/// A sprite somewhere on the screen, going some way.
pub fn scatter<'a>(frame: &'a Frame, random: &mut Random) -> Sprite<'a> {
    let mut within = |screen: i32| 1 + random.below((screen - SIZE - 1) as u32) as i32;
    let (x, y) = (within(SCREEN.x), within(SCREEN.y));
    let mut speed = || [-2, -1, 1, 2][random.below(4) as usize];
    let (dx, dy) = (speed(), speed());
    Sprite {
        x,
        y,
        dx,
        dy,
        frame,
    }
}

/// Moves the sprites and adds them to the list.
#[inline(never)]
pub fn step(sprites: &mut [Sprite], list: &mut DrawList) {
    list.batch(|list| {
        for sprite in sprites {
            let Sprite {
                x,
                y,
                dx,
                dy,
                frame,
            } = *sprite;
            let (x, y) = (x + dx, y + dy);
            list.sprite(frame, Point::new(x, y), Colour::NEUTRAL);
            (sprite.x, sprite.y) = (x, y);
            if x <= 0 || x >= SCREEN.x - SIZE {
                sprite.dx = -dx;
            }
            if y <= 0 || y >= SCREEN.y - SIZE {
                sprite.dy = -dy;
            }
        }
    });
}
