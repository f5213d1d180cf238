//! A variant is a tougher kind of some machine. It runs that machine's own routines and adds a
//! twist, and its sheet is that machine's in other colours.
//!
//! All of this is inlined, so that only the overlays hold its code.

use crate::data::Name;
use crate::gfx::Canvas;
use crate::math::{Fx, Point};
use crate::name;
use crate::world::{Actor, Context, Hit, Kind, Pose, Traits};

/// `base` under another name, to be completed with an area, an update and a draw.
pub const fn of(base: &'static Kind, name: &'static str, health: i16) -> Kind {
    Kind {
        name,
        id: Name::of(name),
        base: Some(base),
        health,
        art: Name::of(name).then("/idle"),
        title: name,
        ..*base
    }
}

/// `kind` with a plate, whose picture is `NAME_trim/plate`.
pub const fn plated(kind: Kind) -> Kind {
    Kind {
        traits: kind.traits.union(Traits::PLATED),
        plate: kind.id.then("_trim/plate"),
        ..kind
    }
}

/// Runs the base's `update`, and says whether `me` attacked in it.
#[inline(always)]
pub fn attacks_in(update: fn(&mut Actor, &mut Context), me: &mut Actor, cx: &mut Context) -> bool {
    let before = me.cooldown;
    update(me, cx);
    me.cooldown > before
}

/// Whether `hit` glances off a plate that is never lowered: one that `me` wears ahead if `side` is
/// 1, and behind if it is -1.
#[inline(always)]
pub fn glances(me: &Actor, cx: &mut Context, hit: Hit, side: i32) -> bool {
    let meets_plate = me.traits.contains(Traits::PLATED) && me.ahead(hit.push.x) * side < Fx::ZERO;
    let glances = meets_plate && !hit.piercing;
    if glances {
        cx.sound(name!("clank"), me.position);
    }
    glances
}

/// Draws `plate`, if `me` still has it, `ahead` of `at` and `down` from it.
#[inline(always)]
pub fn draw_plate(
    me: &Actor,
    canvas: &mut Canvas,
    pose: &Pose,
    plate: Name,
    at: Point,
    [ahead, down]: [i32; 2],
) {
    if me.traits.contains(Traits::PLATED) {
        canvas.play(
            plate,
            0,
            at.offset(ahead * i32::from(me.facing), down),
            pose.style,
        );
    }
}
