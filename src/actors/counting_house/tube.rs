//! The mouth of a pneumatic tube. It keeps a room supplied with whatever its puzzle needs.

use super::{auditor, clerk, silverfish};
use crate::actors::effects;
use crate::actors::machines::stalled;
use crate::data::Class;
use crate::gfx::Canvas;
use crate::math::{Fx, Vec2, px};
use crate::world::{Actor, Context, Kind, Pose};
use crate::{name, phases, properties, state};

/// What it can deliver, how many it keeps about, and the ticks between deliveries.
static POST: [(&Kind, usize, u16); 3] = [
    (&silverfish::KIND, 4, 36),
    (&clerk::KIND, 1, 120),
    (&auditor::KIND, 1, 120),
];
/// It rattles for this many ticks first.
const WARNING_TICKS: u16 = 30;
const STOREY: Fx = px(56);
/// Where what it delivers appears, from its middle.
pub(super) const MOUTH: Vec2 = Vec2::px(0, 24);
/// It works while it is within this many pixels of the view.
const SEEN_WITHIN: i32 = 48;

properties! {
    struct Properties {
        optional delivers: Choice(&["silverfish", "clerk", "auditor"]),
        optional signal: Awaits,
        optional until: Awaits,
        optional stock: Number(0, 200),
    }
}

phases! {
    /// What it is doing.
    enum Phase {
        Waiting,
        Rattling,
    }
}

state! {
    struct State {
        /// How many it has delivered.
        delivered: u8,
    }
}

/// A tube, under a ceiling. It `delivers` from when `signal` is raised, if it has one, `until`
/// another is, or until a `stock` is used up.
pub static KIND: Kind = Kind {
    properties: Properties::LIST,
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
            && !other.is_smuggled()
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
    cough(position, cx);
}

/// The puff that comes with a delivery.
pub(super) fn cough(position: Vec2, cx: &mut Context) {
    effects::puff(cx, &effects::SMOKE, position, Vec2::ZERO);
    cx.sound(name!("steam"), position);
}

fn update(me: &mut Actor, cx: &mut Context) {
    let tube = Properties::of(me, cx.assets);
    let (kind, most, interval) = POST[tube.delivers % POST.len()];
    if Phase::of(me) == Phase::Rattling {
        if me.age == WARNING_TICKS {
            me.set_phase(Phase::Waiting);
            deliver(kind, me.position + MOUTH, cx);
            State::of_mut(me).delivered = State::of(me).delivered.saturating_add(1);
        }
    } else if me.age >= interval {
        me.begin(Phase::Waiting);
        let view = cx.room.camera.view().grown(SEEN_WITHIN);
        let working = !cx.awaits(tube.signal)
            && !cx.has_happened(tube.until)
            && (tube.stock == 0 || i32::from(State::of(me).delivered) < tube.stock);
        if working && view.contains(me.position) && count(kind, cx) < most {
            me.set_phase(Phase::Rattling);
        }
    }
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let art = if Phase::of(me) == Phase::Rattling {
        name!("fittings/tube_coughing")
    } else {
        name!("fittings/tube")
    };
    canvas.animate(art, me.age, pose.centre.offset(0, 8), pose.style);
}
