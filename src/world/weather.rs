//! The yard's kinds of weather.

use crate::gfx::{Canvas, Weather};
use crate::math::Point;
use crate::name;

/// The values of the map property `weather`.
pub const NAMES: [&str; 8] = [
    "none", "rain", "ash", "spray", "motes", "drips", "storm", "paper",
];

/// In the order of [`NAMES`], after "none".
static FALLS: [Weather; NAMES.len() - 1] = [
    Weather {
        art: name!("weather/rain"),
        drops: 40,
        speed: Point::new(-24, 104),
        sway: 0,
    },
    Weather {
        art: name!("weather/ash"),
        drops: 24,
        speed: Point::new(-6, 7),
        sway: 10,
    },
    Weather {
        art: name!("weather/spray"),
        drops: 20,
        speed: Point::new(-26, -3),
        sway: 6,
    },
    Weather {
        art: name!("weather/motes"),
        drops: 22,
        speed: Point::new(2, 1),
        sway: 12,
    },
    Weather {
        art: name!("weather/drips"),
        drops: 9,
        speed: Point::new(0, 56),
        sway: 0,
    },
    Weather {
        art: name!("weather/storm"),
        drops: 56,
        speed: Point::new(-80, 128),
        sway: 0,
    },
    Weather {
        art: name!("weather/paper"),
        drops: 10,
        speed: Point::new(-5, 8),
        sway: 18,
    },
];

/// Draws the weather at `index` in [`NAMES`], as it is after `clock` ticks.
pub fn draw(canvas: &mut Canvas, index: u8, camera: Point, clock: u32) {
    if let Some(fall) = FALLS.get(usize::from(index).wrapping_sub(1)) {
        canvas.weather(fall, camera, clock);
    }
}
