//! The mouth of a pneumatic tube. It keeps a room supplied with whatever its puzzle needs.

use super::{auditor, clerk, silverfish};
use crate::actors::effects;
use crate::actors::machines::stalled;
use crate::data::{Class, Name, Property, Value};
use crate::gfx::Canvas;
use crate::math::{Fx, Vec2, px};
use crate::name;
use crate::world::{Actor, Context, Kind, Pose};

/// What it can deliver, how many it keeps about, and the ticks between deliveries.
static POST: [(&Kind, usize, u16); 3] = [
    (&silverfish::KIND, 4, 36),
    (&clerk::KIND, 1, 120),
    (&auditor::KIND, 1, 120),
];
/// It rattles for this many ticks first.
const WARNING_TICKS: u16 = 30;
const STOREY: Fx = px(56);
const MOUTH: Vec2 = Vec2::px(0, 24);
/// It works while it is within this many pixels of the view.
const SEEN_WITHIN: i32 = 48;

/// A tube, under a ceiling. It `delivers` from when `signal` is raised, if it has one, `until`
/// another is, or until a `stock` is used up. Its `weapon` counts the deliveries.
pub static KIND: Kind = Kind {
    properties: &[
        Property::optional(
            "delivers",
            Value::Choice(&["silverfish", "clerk", "auditor"]),
        ),
        Property::optional("signal", Value::Awaits),
        Property::optional("until", Value::Awaits),
        Property::optional("stock", Value::Number(0, 200)),
    ],
    area: super::AREA,
    update,
    draw,
    ..Kind::new("tube", Class::Fixture, [24, 16])
};

/// How many of `kind` are awake, whether working, stalled or borrowed. One that was left on
/// another floor is no use to the player, and does not count.
pub(super) fn count(kind: &Kind, cx: &Context) -> usize {
    let level = cx.player().map_or(Fx::ZERO, |player| player.position.y);
    let is_left_nearby = |other: &Actor| {
        *other.kind == stalled::KIND
            && other.former == kind
            && (other.health == 0 || (other.position.y - level).abs() < STOREY)
    };
    cx.actors(Class::Machine)
        .filter(|other| other.kind == kind || is_left_nearby(other))
        .count()
}

/// Drops a new `kind` at `position`, facing the player.
pub(super) fn deliver(kind: &'static Kind, position: Vec2, cx: &mut Context) {
    let side = cx
        .player()
        .map_or(1, |player| (player.position.x - position.x).to_bits());
    if let Some(parcel) = cx.spawn(kind, position) {
        parcel.face(side);
    }
    effects::puff(cx, &effects::SMOKE, position, Vec2::ZERO);
    cx.sound(name!("steam"), position);
}

fn update(me: &mut Actor, cx: &mut Context) {
    let [delivers, signal, until, stock] = cx.properties(me);
    let (kind, most, interval) = POST[delivers as usize % POST.len()];
    if me.timer > 0 {
        me.timer -= 1;
        if me.timer == 0 {
            deliver(kind, me.position + MOUTH, cx);
            me.weapon = me.weapon.saturating_add(1);
        }
    } else if me.age >= interval {
        me.age = 0;
        let view = cx.room.camera.view().grown(SEEN_WITHIN);
        let working = !cx.awaits(Name(signal))
            && !cx.has_happened(Name(until))
            && (stock == 0 || u32::from(me.weapon) < stock);
        if working && view.contains(me.position) && count(kind, cx) < most {
            me.timer = WARNING_TICKS;
        }
    }
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let art = if me.timer > 0 {
        name!("fittings/tube_coughing")
    } else {
        name!("fittings/tube")
    };
    canvas.animate(art, me.age, pose.centre.offset(0, 8), pose.style);
}
