//! Things to pick up. Each is a body, and once taken stays taken.

pub mod equipment;
pub mod key;
pub mod kit;
pub mod purse;
pub mod scrap;

use super::effects;
use super::parts::gait;
use crate::data::{Class, Name, Remembered};
use crate::gfx::{Canvas, Colour, Style};
use crate::math::{Angle, Vec2, floor};
use crate::name;
use crate::world::{Actor, Context, Kind, Pose, Traits};

const fn item(name: &'static str, size: [i32; 2]) -> Kind {
    Kind {
        traits: Traits::BODY.union(Traits::GLOWS),
        art: Name::of("items/").then(name),
        remembered: &Remembered::Always,
        place: |me, cx| cx.stay_gone(me),
        update: |me, _| gait::coast(me),
        draw: |me, canvas, pose| draw_shining(me, canvas, pose, me.kind.art),
        ..Kind::new(name, Class::Item, size)
    }
}

/// Takes `me` out of the world for good.
fn take(me: &mut Actor, cx: &mut Context) {
    effects::puff(cx, &effects::HEAL, me.position, Vec2::ZERO);
    cx.remember(me);
    me.remove();
}

/// Draws `art` bobbing in a glow, so that it stands out from the scenery.
fn draw_shining(me: &Actor, canvas: &mut Canvas, pose: &Pose, art: Name) {
    let at = pose.centre.offset(
        0,
        floor(Angle::degrees(4).times(me.age.into()).sin() * 2) - 3,
    );
    canvas.animate(
        name!("effects/glow"),
        0,
        at,
        Style::tinted(Colour::rgb(64, 56, 24)),
    );
    canvas.animate(art, me.age, at, Style::PLAIN);
}
