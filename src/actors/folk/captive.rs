//! One of the crew, crated for sale.

use crate::actors::effects;
use crate::data::{Class, Remembered};
use crate::gfx::Canvas;
use crate::math::px;
use crate::world::{Actor, Context, Conversation, Faction, Frob, Handle, Jolt, Kind, Offer, Pose};
use crate::{name, phases, properties, state};

/// Having said their piece, they cheer for this long and are then winched away.
const CHEER_TICKS: u16 = 50;
const LEAVING_TICKS: u16 = 60;
const LEAVING_SPEED: i32 = 4;

properties! {
    struct Properties {
        optional script: Script,
        optional signal: Raises,
    }
}

phases! {
    /// What it is doing.
    enum Phase {
        Crated,
        Freed,
    }
}

state! {
    struct State {
        /// Ticks since they finished their thanks.
        cheering: u16,
    }
}

/// A captive. Freed, they say `script`, raise `signal`, mend the rescuer and go home. If
/// there is a sheet named after `script` with the animation `crated`, that is how they look.
pub static KIND: Kind = Kind {
    faction: Faction::Crew,
    properties: Properties::LIST,
    remembered: &Remembered::Always,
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
    let Properties { script, signal } = Properties::of(me, cx.assets);
    me.set_phase(Phase::Freed);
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
    if Phase::of(me) == Phase::Freed && !cx.room.conversation.is_running() {
        State::of_mut(me).cheering += 1;
        if State::of(me).cheering == CHEER_TICKS {
            cx.sound(name!("hook_fire"), me.position);
        } else if State::of(me).cheering == CHEER_TICKS + LEAVING_TICKS {
            me.remove();
        }
    }
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let (own, missing) = (Properties::of(me, canvas.assets).script, canvas.missing);
    let (sheet, crated) = match canvas.animation(own.then("/crated")) {
        Some(_) => (own, "/crated"),
        None => (name!("captive"), "/idle"),
    };
    // To have no sheet of their own is no fault.
    canvas.missing = missing;
    let art = sheet.then(match State::of(me).cheering {
        _ if Phase::of(me) != Phase::Freed => crated,
        ..CHEER_TICKS => "/cheer",
        _ => "/leave",
    });
    let risen = i32::from(State::of(me).cheering.saturating_sub(CHEER_TICKS)) * LEAVING_SPEED;
    canvas.animate(art, me.age, pose.feet(me).offset(0, -risen), pose.style);
}
