//! The darkness of a dark room, round a pool of light.
//!
//! The first GPU blends a shaded shape at half the speed of a flat one. The screen has only 32
//! levels of each colour, so flat rings, a level or so apart, make much the same picture.

use super::list::{op, xy};
use super::{Blend, Canvas, Colour, SCREEN};
use crate::math::Point;

/// Directions, 64 long, once round.
const SPOKES: [[i8; 2]; 13] = [
    [64, 0],
    [55, 32],
    [32, 55],
    [0, 64],
    [-32, 55],
    [-55, 32],
    [-64, 0],
    [-55, -32],
    [-32, -55],
    [0, -64],
    [32, -55],
    [55, -32],
    [64, 0],
];
/// The outer edge of the pool, and of each ring. The last is beyond the screen.
const RADII: [i32; 7] = [44, 60, 76, 92, 108, 124, 430];
/// How much of the shade each ring adds, in 256ths.
const STEP: u32 = 256_u32.div_ceil(RADII.len() as u32 - 1);

impl Canvas<'_> {
    /// Darkens everything drawn so far by `shade`, but for a pool of light round `centre`, and in
    /// the same pass brightens all of it by `flash`.
    #[inline(never)]
    pub fn gloom(&mut self, centre: Point, shade: Colour, flash: u8) {
        let centre = Point::new(centre.x.clamp(0, SCREEN.x), centre.y.clamp(0, SCREEN.y));
        let mut inner = 0;
        for (ring, outer) in (0..).zip(RADII) {
            let shade = shade.dimmed((ring * STEP).min(256)).0.to_le_bytes();
            let (blend, parts) = match flash > shade[1] {
                true => (Blend::Add, shade.map(|part| flash.saturating_sub(part))),
                false => (
                    Blend::Subtract,
                    shade.map(|part| part.saturating_sub(flash)),
                ),
            };
            let colour = Colour::rgb(parts[0], parts[1], parts[2]);
            if colour != Colour::BLACK {
                self.ring(centre, [inner, outer], colour, blend);
            }
            inner = outer;
        }
    }

    fn ring(&mut self, centre: Point, [inner, outer]: [i32; 2], colour: Colour, blend: Blend) {
        let (mode, blended) = blend.words();
        self.list.push([mode]);
        let mut last = None;
        for &[x, y] in &SPOKES {
            let (x, y) = (i32::from(x), i32::from(y));
            let near = xy(centre.offset((x * inner) >> 6, (y * inner) >> 6));
            let far = xy(centre.offset((x * outer) >> 6, (y * outer) >> 6));
            if let Some((last_near, last_far)) = last.replace((near, far)) {
                let command = op::QUAD | blended | colour.0;
                self.list
                    .push_in_line([command, last_near, near, last_far, far]);
            }
        }
    }
}
