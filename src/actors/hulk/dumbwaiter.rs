//! A service hatch that looks after one machine, so that no puzzle is spoilt by losing it.
//!
//! If the machine blows up, or has been left far off when Hawser comes back to the hatch, another
//! is sent up, parked.

use crate::actors::effects;
use crate::actors::machines::stalled;
use crate::data::Class;
use crate::gfx::Canvas;
use crate::math::{Fx, Vec2, px};
use crate::name;
use crate::world::{Actor, Context, Kind, Mood, Pose, Traits};

/// A machine farther off than this, on either axis, has strayed.
const STRAYED: Vec2 = Vec2::px(96, 40);
/// Hawser recalls it by coming this near, in pixels.
const CALL: i32 = 12;
/// The shutter takes this long to go up, and as long to come down.
const SHUTTER_TICKS: u16 = 32;

// Its phases.
const NEW: u8 = 0;
const MINDING: u8 = 1;
const SENDING: u8 = 2;

/// The hatch. It adopts the machine placed nearest to it, which is then its `link` and its
/// `former` kind. `timer` is how far its shutter is up.
pub static KIND: Kind = Kind {
    traits: Traits::SLEEPLESS,
    area: super::AREA,
    update,
    draw,
    ..Kind::new("dumbwaiter", Class::Fixture, [32, 44])
};

fn update(me: &mut Actor, cx: &mut Context) {
    match me.phase {
        NEW => adopt(me, cx),
        MINDING => mind(me, cx),
        _ => send(me, cx),
    }
    if let Some(machine) = me.link {
        cx.keep_awake(machine);
    }
}

fn adopt(me: &mut Actor, cx: &Context) {
    let nearest = cx
        .actors(Class::Machine)
        .min_by_key(|machine| (machine.position - me.position).taxicab());
    if let Some(machine) = nearest {
        me.former = stalled::working_kind(machine);
        (me.link, me.phase) = (Some(machine.handle), MINDING);
    }
}

fn mind(me: &mut Actor, cx: &mut Context) {
    me.timer = me.timer.saturating_sub(1);
    let whole = |machine: &&Actor| machine.kind == me.former || *machine.kind == stalled::KIND;
    if let Some(machine) = me.link.and_then(|machine| cx.get(machine)).filter(whole) {
        let way = machine.position - me.position;
        let strayed = way.x.abs() > STRAYED.x || way.y.abs() > STRAYED.y;
        let idle = machine.health > 0 && machine.mind.mood == Mood::Calm;
        let calls = |player: &Actor| {
            cx.seat.body() == Some(player.handle)
                && me.bounds().grown(CALL).overlaps(player.bounds())
        };
        if !(strayed && idle && cx.player().is_some_and(calls)) {
            return;
        }
        let (handle, position) = (machine.handle, machine.position);
        effects::puff(cx, &effects::BURST, position, Vec2::ZERO);
        cx.remove(handle);
    }
    (me.link, me.phase) = (None, SENDING);
    cx.sound(name!("lift"), me.position);
}

fn send(me: &mut Actor, cx: &mut Context) {
    if me.timer < SHUTTER_TICKS {
        me.timer += 1;
        return;
    }
    let position = me.feet() - Vec2::new(Fx::ZERO, me.former.half.y);
    if let Some(machine) = stalled::spawn_parked(me.former, position, cx) {
        (me.link, me.phase) = (Some(machine), MINDING);
        cx.sound(name!("bell"), me.position);
        effects::scatter(cx, &effects::DUST, position, 4, px(1));
    }
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    canvas.animate(
        name!("dumbwaiter/opening"),
        me.timer,
        pose.feet(me),
        pose.style,
    );
}
