//! Weather. Each drop's place is worked out from the clock, so it takes no state and no slot.

use super::{Canvas, Colour, SCREEN};
use crate::data::Name;
use crate::math::{Angle, Point, Random, floor};

/// One kind of weather.
#[derive(Clone, Copy, Debug)]
pub struct Weather {
    /// The animation of a drop.
    pub art: Name,
    /// How many are on the screen.
    pub drops: u32,
    /// That of the nearest, in sixteenths of a pixel a tick.
    pub speed: Point,
    /// How many pixels each wanders to either side.
    pub sway: i32,
}

/// Drops wrap round this far outside the screen.
const MARGIN: i32 = 16;

impl Canvas<'_> {
    /// Draws a kind of weather as it is after `clock` ticks.
    pub fn weather(&mut self, fall: &Weather, camera: Point, clock: u32) {
        let frames: [_; 4] = core::array::from_fn(|phase| {
            self.frame(fall.art, (clock as u16).wrapping_add(phase as u16 * 11))
        });
        // The jump when this wraps comes once in eighteen minutes.
        let time = (clock % 0x1_0000) as i32;
        let mut random = Random::new(fall.art.0);
        self.list.batch(|list| {
            for drop in 0..fall.drops {
                // Nearer drops go faster, and scroll faster too.
                let nearness = 5 + (drop % 4) as i32;
                let sway =
                    floor((random.angle() + Angle::degrees(2).times(clock)).sin() * fall.sway);
                let mut place = |speed: i32, camera: i32, screen: i32| {
                    let start = random.below(1024) as i32;
                    (start + (((speed * time) >> 4) - camera) * nearness / 6)
                        .rem_euclid(screen + 2 * MARGIN)
                        - MARGIN
                };
                let at = Point::new(
                    place(fall.speed.x, camera.x, SCREEN.x),
                    place(fall.speed.y, camera.y, SCREEN.y),
                );
                list.sprite(
                    frames[drop as usize % 4],
                    at.offset(sway, sway / 2),
                    Colour::NEUTRAL,
                );
            }
        });
    }
}
