//! Weather. Each drop's place is worked out from the clock, so it takes no state and no slot.

use super::{Canvas, Colour, SCREEN};
use crate::data::Name;
use crate::math::{Angle, Point, Random, floor};
use crate::name;

/// One kind of weather. Speeds are in sixteenths of a pixel a tick, for the nearest drops.
struct Fall {
    art: Name,
    drops: u32,
    speed: Point,
    sway: i32,
}

/// In the order of `Room::WEATHERS`, after "none".
const FALLS: [Fall; 7] = [
    Fall {
        art: name!("weather/rain"),
        drops: 40,
        speed: Point::new(-24, 104),
        sway: 0,
    },
    Fall {
        art: name!("weather/ash"),
        drops: 24,
        speed: Point::new(-6, 7),
        sway: 10,
    },
    Fall {
        art: name!("weather/spray"),
        drops: 20,
        speed: Point::new(-26, -3),
        sway: 6,
    },
    Fall {
        art: name!("weather/motes"),
        drops: 22,
        speed: Point::new(2, 1),
        sway: 12,
    },
    Fall {
        art: name!("weather/drips"),
        drops: 9,
        speed: Point::new(0, 56),
        sway: 0,
    },
    Fall {
        art: name!("weather/storm"),
        drops: 56,
        speed: Point::new(-80, 128),
        sway: 0,
    },
    Fall {
        art: name!("weather/paper"),
        drops: 10,
        speed: Point::new(-5, 8),
        sway: 18,
    },
];

/// Drops wrap round this far outside the screen.
const MARGIN: i32 = 16;

impl Canvas<'_> {
    /// Draws the weather at `index` in `Room::WEATHERS`, as it is after `clock` ticks.
    pub fn weather(&mut self, index: u8, camera: Point, clock: u32) {
        let Some(fall) = FALLS.get(usize::from(index).wrapping_sub(1)) else {
            return;
        };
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
