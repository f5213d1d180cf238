//! A machine blowing up. It is the machine's own slot. Its scrap came out when it stalled.

use crate::actors::effects;
use crate::data::Class;
use crate::gfx::{Canvas, Colour, Style};
use crate::math::{Vec2, px, ratio};
use crate::name;
use crate::world::{Actor, Context, Driver, Jolt, Kind, Pose, Traits};

const TICKS: u16 = 28;
/// Smaller bursts follow the first at this interval.
const CHAIN_EVERY: u16 = 7;

/// The explosion.
pub static KIND: Kind = Kind {
    traits: Traits::UNPLACED
        .union(Traits::GLOWS)
        .union(Traits::SLEEPLESS),
    update,
    draw,
    ..Kind::new("wreck", Class::Machine, [14, 14])
};

/// Blows `me` up.
pub fn blow_up(me: &mut Actor, cx: &mut Context) {
    let half = me.half;
    cx.transform(me, &KIND);
    (me.half, me.velocity, me.health, me.driver) = (half, Vec2::ZERO, 0, Driver::Nobody);
    cx.sound(
        if half.x > px(16) {
            name!("explode_big")
        } else {
            name!("explode")
        },
        me.position,
    );
    cx.feel_at(me.position, Jolt::THUD);
    effects::scatter(cx, &effects::DEBRIS, me.position, 4, ratio(5, 2));
}

fn update(me: &mut Actor, cx: &mut Context) {
    if me.age == TICKS {
        me.remove();
    } else if me.age % CHAIN_EVERY == 0 {
        effects::rise_from(cx, &effects::BURST, me);
    }
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    canvas.animate(
        name!("effects/explosion"),
        me.age,
        pose.centre,
        Style::PLAIN,
    );
    let glow = Colour::rgb(255, 160, 64).dimmed(u32::from(TICKS.saturating_sub(me.age)) * 9);
    canvas.animate(name!("effects/glow"), 0, pose.centre, Style::tinted(glow));
}
