//! One of the crew, crated for sale.

use crate::actors::effects;
use crate::data::{Class, Name, Property, Value};
use crate::gfx::Canvas;
use crate::math::px;
use crate::name;
use crate::world::{Actor, Context, Conversation, Faction, Frob, Handle, Jolt, Kind, Offer, Pose};

const FREED: u8 = 1;
/// Having said their piece, they cheer for this long and are then winched away.
const CHEER_TICKS: u16 = 50;
const LEAVING_TICKS: u16 = 60;
const LEAVING_SPEED: i32 = 4;

/// A captive. Freed, they say `script`, raise `signal`, mend the rescuer and go home.
pub static KIND: Kind = Kind {
    faction: Faction::Crew,
    properties: &[
        Property::optional("script", Value::Script),
        Property::optional("signal", Value::Raises),
    ],
    place: |me, cx| cx.stay_gone(me),
    update,
    draw,
    frob: Some(&Frob {
        public: false,
        offer: |_, _, _| Offer::verb("Set free"),
        act: free,
    }),
    ..Kind::new("captive", Class::Machine, [22, 32])
};

/// Touches the pilot, who is remembered for it, and the unit, which is mended.
fn free(me: &mut Actor, rescuer: Handle, cx: &mut Context) {
    let [script, signal, ..] = cx.properties(me).map(Name);
    me.phase = FREED;
    cx.remember(me);
    cx.raise(signal);
    cx.room.frobs.set(me.handle, None);
    cx.room.conversation = Conversation::new(script, me.handle);
    cx.feel(Jolt::TAP);
    cx.sounds.cue(name!("rescue"), 0);
    effects::scatter(cx, &effects::DEBRIS, me.position, 4, px(2));
    cx.with(rescuer, |unit, cx| {
        unit.health = cx.full_health(unit);
        effects::rise_from(cx, &effects::HEAL, unit);
    });
}

fn update(me: &mut Actor, cx: &mut Context) {
    super::turn_to_player(me, cx);
    if me.phase == FREED && !cx.room.conversation.is_running() {
        me.timer += 1;
        if me.timer == CHEER_TICKS {
            cx.sound(name!("hook_fire"), me.position);
        } else if me.timer == CHEER_TICKS + LEAVING_TICKS {
            me.remove();
        }
    }
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let art = match me.timer {
        _ if me.phase != FREED => me.kind.art,
        ..CHEER_TICKS => name!("captive/cheer"),
        _ => name!("captive/leave"),
    };
    let risen = i32::from(me.timer.saturating_sub(CHEER_TICKS)) * LEAVING_SPEED;
    canvas.animate(art, me.age, pose.feet(me).offset(0, -risen), pose.style);
}
