//! What a draw list costs the GPU of the first consoles, which is the slowest. Emulators charge
//! much less, above all for blending.
//!
//! The prices follow the drawing timings in psx-spx and the console logs of ps1-tests. The texture
//! cache is not modelled: psx-spx gives a sprite's pixel 0.51 when it hits and 1.36 when it misses.

use super::{Command, DrawList, Figure, SCREEN};
use crate::math::Point;

/// The CPU cycles in a frame at 60 Hz.
pub const FRAME: u32 = 566_100;

// A pixel, in hundredths of a cycle.
const FLAT: u32 = 53;
const FLAT_BLENDED: u32 = 150;
const SHADED: u32 = 100;
const TEXTURED: u32 = 106;
const TEXTURED_RECTANGLE_BLENDED: u32 = 209;
const SHADED_OR_TEXTURED_POLYGON_BLENDED: u32 = 306;

// In cycles.
const BLENDED_ROW: u32 = 6;
const NODE: u32 = 13;
const PLAIN_SET_UP: u32 = 50;
const TEXTURED_POLYGON_SET_UP: u32 = 215;
const SHADED_SET_UP: u32 = 335;

/// The CPU cycles that the GPU takes over a finished list.
pub fn of_list(list: &[u32]) -> u32 {
    let nodes = DrawList::nodes(list).count() as u32;
    nodes * NODE + DrawList::commands(list).map(of_command).sum::<u32>()
}

/// The CPU cycles that the GPU takes over one command. Transparent texels cost as much as any,
/// and pixels off the screen nothing.
pub fn of_command(command: Command) -> u32 {
    let figure = command.figure();
    let (is_blended, is_textured) = (command.is_blended(), command.is_textured());
    let (set_up, opaque, blended) = match figure {
        _ if command.is_shaded() => (
            SHADED_SET_UP,
            if is_textured { TEXTURED } else { SHADED },
            SHADED_OR_TEXTURED_POLYGON_BLENDED,
        ),
        _ if !is_textured => (PLAIN_SET_UP, FLAT, FLAT_BLENDED),
        Figure::Rectangle(..) => (PLAIN_SET_UP, TEXTURED, TEXTURED_RECTANGLE_BLENDED),
        _ => (
            TEXTURED_POLYGON_SET_UP,
            TEXTURED,
            SHADED_OR_TEXTURED_POLYGON_BLENDED,
        ),
    };
    let [pixels, rows] = extent(figure);
    let (pixel, row) = match is_blended {
        true => (blended, BLENDED_ROW),
        false => (opaque, 0),
    };
    set_up + (pixels * pixel).div_ceil(100) + rows * row
}

/// The pixels and the rows that a figure has on the screen.
fn extent(figure: Figure) -> [u32; 2] {
    match figure {
        Figure::Rectangle(at, size) => {
            let width = seen(at.x, at.x + size.x, SCREEN.x);
            let rows = seen(at.y, at.y + size.y, SCREEN.y);
            [width * rows, rows]
        }
        Figure::Line([from, to]) => {
            let [width, rows] = [from.x.abs_diff(to.x) + 1, from.y.abs_diff(to.y) + 1];
            [width.max(rows), rows]
        }
        Figure::Triangle(corners) => triangle(corners),
        Figure::Quad([a, b, c, d]) => {
            let (first, second) = (triangle([a, b, c]), triangle([b, c, d]));
            [first[0] + second[0], first[1] + second[1]]
        }
    }
}

fn triangle(mut corners: [Point; 3]) -> [u32; 2] {
    corners.sort_unstable_by_key(|corner| corner.y);
    let [top, middle, bottom] = corners;
    let rows = top.y.max(0)..bottom.y.min(SCREEN.y);
    let width = |y: i32| {
        let edge = |from: Point, to: Point| {
            from.x + ((to.x - from.x) * (y - from.y)).div_euclid(to.y - from.y)
        };
        let long = edge(top, bottom);
        let short = match y < middle.y {
            true => edge(top, middle),
            false => edge(middle, bottom),
        };
        seen(long.min(short), long.max(short), SCREEN.x)
    };
    [rows.clone().map(width).sum(), rows.len() as u32]
}

fn seen(from: i32, to: i32, screen: i32) -> u32 {
    (to.min(screen) - from.max(0)).max(0) as u32
}
