//! Skies and parallax bands.

use super::{Blend, Canvas, Colour, Rect, SCREEN};
use crate::data::{Backdrop, Band, SkyStop};
use crate::math::{Fx, Point};

/// In these methods `travel` is how far the camera is from the bottom-left corner of the room,
/// so its `y` is zero or less, and `clock` counts ticks.
impl Canvas<'_> {
    /// Covers the screen with the sky and the bands behind the room.
    pub fn backdrop(&mut self, backdrop: &Backdrop, travel: Point, clock: u32) {
        let area = &self.assets.area;
        let behind = || {
            backdrop
                .bands
                .of(area.bands)
                .iter()
                .filter(|band| band.front == 0)
        };
        // Each fill reaches the bottom of the screen, so whatever is farther can stop where a
        // nearer one starts.
        let cover = |from: usize| {
            let filled = behind()
                .skip(from)
                .filter(|band| band.below != Band::NO_FILL);
            filled
                .map(|band| top(band, travel) + band.height)
                .fold(SCREEN.y, i32::min)
        };
        let horizon = cover(0);
        for pair in backdrop
            .sky
            .of(area.sky_stops)
            .windows(2)
            .take_while(|pair| pair[0].y < horizon)
        {
            self.sky([pair[0], pair[1]], horizon);
        }
        for (index, band) in behind().enumerate() {
            self.band(band, travel, clock, cover(index + 1));
        }
    }

    /// Draws the bands in front of the room.
    pub fn foreground(&mut self, backdrop: &Backdrop, travel: Point, clock: u32) {
        for band in backdrop
            .bands
            .of(self.assets.area.bands)
            .iter()
            .filter(|band| band.front != 0)
        {
            self.band(band, travel, clock, SCREEN.y);
        }
    }

    /// Draws the sky from one stop to the next, or to the `horizon` if that comes first.
    fn sky(&mut self, [from, to]: [SkyStop; 2], horizon: i32) {
        let rect = Rect::new(0, from.y, SCREEN.x, to.y.min(horizon) - from.y);
        let (top, bottom) = (Colour(from.colour), Colour(to.colour));
        if top == bottom || rect.size.y <= 0 {
            return self.fill(rect, top, Blend::Opaque);
        }
        let share = (256 * rect.size.y / (to.y - from.y)) as u32;
        let bottom = Colour(top.dimmed(256 - share).0 + bottom.dimmed(share).0);
        self.gradient(rect, top, bottom, Blend::Opaque);
    }

    fn band(&mut self, band: &Band, travel: Point, clock: u32, covered_from: i32) {
        let y = top(band, travel);
        if band.below != Band::NO_FILL {
            let start = (y + band.height).max(0);
            self.fill(
                Rect::new(0, start, SCREEN.x, covered_from - start),
                Colour(band.below),
                Blend::Opaque,
            );
        }
        if y >= covered_from || y + band.height <= 0 || band.width <= 0 {
            return;
        }
        let shift = i64::from(travel.x) * i64::from(band.scroll[0])
            - i64::from(clock) * i64::from(band.drift);
        let start = -((shift >> Fx::FRAC_NBITS) as i32).rem_euclid(band.width);
        let pieces = band.pieces.of(self.assets.area.frames);
        self.list.batch(|list| {
            for x in (start..SCREEN.x).step_by(band.width as usize) {
                for piece in pieces {
                    list.sprite(piece, Point::new(x, y), Colour::NEUTRAL);
                }
            }
        });
    }
}

fn top(band: &Band, travel: Point) -> i32 {
    band.y - ((travel.y * band.scroll[1]) >> Fx::FRAC_NBITS)
}
