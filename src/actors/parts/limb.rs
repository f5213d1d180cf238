//! Jointed limbs, on the screen. Only the end of one need be an actor.

use crate::data::Name;
use crate::gfx::{Canvas, Style};
use crate::math::{Point, Vec2, floor, px};

/// Where the joint between bones of `upper` and `lower` pixels must be, for them to reach from
/// `root` to `tip`. A `side` of 1 bends it clockwise of the straight line, and -1 the other way.
pub fn elbow(root: Point, tip: Point, [upper, lower]: [i32; 2], side: i32) -> Point {
    let span = Vec2::from(tip - root);
    let reach = floor(span.length())
        .min(upper + lower)
        .max((upper - lower).abs() + 1);
    // The law of cosines gives how far along the span it is, and Pythagoras how far off.
    let along = (upper * upper - lower * lower + reach * reach) / (2 * reach);
    let off = (upper * upper - along * along).max(0).isqrt();
    let unit = span.with_length(px(1));
    root + (unit * along + unit.perpendicular() * off * side).floor()
}

/// Draws `art`, which is painted pointing right from its origin, from `from` towards `to`.
pub fn draw_bone(canvas: &mut Canvas, art: Name, from: Point, to: Point, style: Style) {
    let (frame, angle) = (canvas.frame(art, 0), Vec2::from(to - from).angle());
    canvas.rotated(
        frame,
        from,
        if style.mirrored {
            angle.mirrored()
        } else {
            angle
        },
        style,
    );
}
