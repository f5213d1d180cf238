//! The cinder: vermin that lies under the slag, sets it boiling, and leaps out in an arc.

use crate::actors::effects;
use crate::actors::parts::ai::{self, Tempo};
use crate::actors::parts::machine;
use crate::actors::parts::vermin;
use crate::data::Shape;
use crate::gfx::{Canvas, Style};
use crate::input::Controls;
use crate::math::{Angle, Fx, Vec2, px, ratio};
use crate::world::{Actor, Contacts, Context, Kind, Mind, Pose, Status, Traits};
use crate::{name, phases};

const LEAP: Vec2 = Vec2::new(px(1), ratio(-11, 2));
/// How far along a leap takes it.
const SPAN: Fx = px(66);
const DAMAGE: i16 = 2;
const COOLDOWN: u8 = 30;
/// It leaps at what is this near.
const RANGE: Vec2 = Vec2::px(120, 120);
const TEMPO: Tempo = Tempo::new(36, 1, 110);
const BASE: Kind = vermin::kind("cinder", [14, 12], 2);

phases! {
    /// What it is doing.
    enum Phase {
        Lying,
        Biting,
        Fed,
    }
}

/// The cinder. Place it on the floor of a pool. Like a mite it bursts, and cannot be taken over.
pub static KIND: Kind = Kind {
    traits: BASE
        .traits
        .union(Traits::HEAVY)
        .union(Traits::FIREPROOF)
        .union(Traits::GLOWS),
    gravity: ratio(1, 6),
    area: super::AREA,
    update,
    draw,
    ai: Some(think),
    ..BASE
};

fn update(me: &mut Actor, cx: &mut Context) {
    machine::announce(me, cx);
    if !me.is_grounded() {
        return fly(me, cx);
    }
    me.set_phase(Phase::Lying);
    me.velocity.x = Fx::ZERO;
    let leaps = me.attacks(COOLDOWN);
    if leaps {
        me.face(me.input.side());
        me.set_phase(Phase::Biting);
        me.velocity = Vec2::new(LEAP.x * me.input.side(), LEAP.y);
    }
    if leaps || (me.contacts.contains(Contacts::LANDED) && me.age > 2) {
        cx.sound(name!("splash"), me.position);
        effects::scatter(cx, &effects::EMBER, me.position, 3, px(2));
    }
}

/// It goes through ledges and lifts, to be sure of getting back to its pool, and bites once.
fn fly(me: &mut Actor, cx: &mut Context) {
    if Phase::of(me) != Phase::Lying {
        me.status.insert(Status::DROPPING);
    }
    let victim = cx.victim_in(me.bounds(), me.faction, None);
    if let Some(victim) = victim.filter(|_| Phase::of(me) == Phase::Biting) {
        cx.deal(
            victim,
            cx.hit_from(me, DAMAGE, Vec2::new(me.ahead(px(1)), Fx::ZERO)),
        );
        me.set_phase(Phase::Fed);
    }
}

fn think(mind: &mut Mind, me: &Actor, cx: &Context) -> Controls {
    mind.watch(me, cx, ai::SIGHT);
    let ready = me.is_grounded() && ai::has_target_within(mind, me, RANGE);
    let buttons = TEMPO.buttons(mind, me, cx, ready);
    // Towards its prey if it would come down in slag, or else away, or else straight up.
    let is_pool = |side: &i32| {
        let landing = me.position + Vec2::new((SPAN + me.half.x) * *side, Fx::ZERO);
        cx.room.terrain.shape_at(landing) == Shape::Hazard
    };
    let towards = ai::side_of(me, mind.goal);
    let side = [towards, -towards].into_iter().find(is_pool).unwrap_or(0);
    Controls::steering(side, 0).with(buttons)
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let heading = if me.is_grounded() {
        Angle::RIGHT
    } else {
        Vec2::new(me.velocity.x.abs() * 2 + ratio(1, 2), me.velocity.y).angle()
    };
    let frame = canvas.frame(name!("cinder/idle"), me.age);
    canvas.rotated(frame, pose.centre, heading, pose.style);
    if me.wind_up > 0 {
        canvas.animate(
            name!("cinder/boil"),
            me.wind_up.into(),
            pose.centre.offset(0, -6),
            Style::PLAIN,
        );
    }
}
