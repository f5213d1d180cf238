//! Slag on the move: streams, thrown gobs, and surges along the floor. Pools of it are tiles.

use super::plant;
use crate::actors::effects;
use crate::data::{Class, TILE};
use crate::gfx::{Canvas, Style};
use crate::math::{Bounds, Fx, Point, Vec2, px, ratio};
use crate::name;
use crate::world::{Actor, Context, Kind, Traits};

/// Half the width of the part of a stream that burns.
pub(super) const STREAM_HALF_WIDTH: i32 = 4;
const STREAM_DAMAGE: i16 = 2;
/// A gob is in the air for this many ticks, however far it is thrown.
const FLIGHT_TICKS: i32 = 68;
const SURGE_SPEED: Fx = px(2);

/// A thrown lump.
pub static GOB: Kind = Kind {
    harm: 2,
    gravity: ratio(1, 8),
    life: 2 * FLIGHT_TICKS as u16,
    traits: Traits::GLOWS,
    art: name!("crucible_parts/gob"),
    area: super::AREA,
    update: travel,
    ..Kind::new("slag_gob", Class::EnemyShot, [8, 8])
};

/// A wave that runs along the floor, to be jumped.
pub static SURGE: Kind = Kind {
    harm: 2,
    gravity: Fx::ZERO,
    life: 90,
    traits: Traits::GLOWS,
    area: super::AREA,
    update: travel,
    draw: |me, canvas, pose| {
        canvas.animate(
            name!("crucible_parts/surge"),
            me.age,
            pose.feet(me),
            pose.style,
        );
    },
    ..Kind::new("slag_surge", Class::EnemyShot, [10, 12])
};

/// Burns whatever is in `stream` and is not fireproof.
pub(super) fn scald(me: &Actor, cx: &mut Context, stream: Bounds) {
    plant::harm(me, cx, stream, STREAM_DAMAGE, Traits::FIREPROOF);
}

/// Draws a stream `height` tall whose lowest point is `foot`.
pub(super) fn draw_stream(canvas: &mut Canvas, age: u16, foot: Point, height: i32, splashes: bool) {
    plant::draw_column(
        canvas,
        name!("lengths/stream"),
        age,
        foot.offset(-TILE / 2, 0),
        height,
    );
    if splashes {
        canvas.animate(name!("works/splash"), age, foot, Style::PLAIN);
    }
}

/// Throws a gob for `me`, to come down at `mark`.
pub(super) fn throw(me: &Actor, cx: &mut Context, from: Vec2, mark: Vec2) {
    let lift = Vec2::new(Fx::ZERO, GOB.gravity * FLIGHT_TICKS / 2);
    cx.shoot(me, &GOB, from, (mark - from) / FLIGHT_TICKS - lift);
}

/// Sends a surge each way along the floor from `spot`.
pub(super) fn spill(me: &Actor, cx: &mut Context, spot: Vec2) {
    for side in [-1, 1] {
        let from = spot - Vec2::new(Fx::ZERO, SURGE.half.y);
        cx.shoot(me, &SURGE, from, Vec2::new(SURGE_SPEED * side, Fx::ZERO));
    }
    cx.sound(name!("splash"), spot);
}

fn travel(me: &mut Actor, cx: &mut Context) {
    me.velocity.y += me.kind.gravity;
    let victim = cx.victim_in(me.bounds(), me.faction, None);
    if let Some(victim) = victim {
        cx.deal(victim, cx.hit_from(me, me.kind.harm, me.velocity / 4));
    }
    let has_landed = me.velocity.y >= Fx::ZERO && cx.room.terrain.blocks(me.position);
    if victim.is_some() || has_landed || me.age >= me.kind.life {
        effects::puff(cx, &effects::BURST, me.position, Vec2::ZERO);
        effects::scatter(cx, &effects::EMBER, me.position, 2, px(2));
        me.remove();
    }
}
