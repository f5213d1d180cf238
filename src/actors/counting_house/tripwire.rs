//! An alarm beam, which comes on and goes off by the room's clock, and spares only Bailiffs.

use crate::actors::fixtures;
use crate::actors::parts::machine::SIGHT_LINE;
use crate::data::Class;
use crate::gfx::{Blend, Canvas, Colour, Rect};
use crate::math::{Fx, Vec2, px};
use crate::world::{Actor, Context, Faction, Hit, Kind, Pose, Traits};
use crate::{name, properties, state};

/// A cycle is dark, then flickers in warning, then burns.
pub const CYCLE_TICKS: u32 = 160;
const WARNS_AT: u32 = 70;
const BURNS_AT: u32 = 100;
const DAMAGE: i16 = 2;
const HALF_WIDTH: Fx = px(2);

properties! {
    struct Properties {
        optional delay: Number(0, CYCLE_TICKS as i32),
        optional signal: Awaits,
    }
}

state! {
    struct State {
        /// How far through its cycle it is, in ticks; 0 while it is dark.
        beat: u16,
    }
}

/// An alarm beam, along the middle of its rectangle. It runs `delay` ticks behind the room's
/// clock, and `signal` turns it off for good.
pub static KIND: Kind = Kind {
    faction: Faction::Bailiff,
    traits: Traits::GLOWS.union(Traits::SLEEPLESS),
    properties: Properties::LIST,
    area: super::AREA,
    place,
    update,
    draw,
    ..Kind::new("tripwire", Class::Fixture, [4, 48])
};

fn place(me: &mut Actor, cx: &mut Context) {
    fixtures::fill_rectangle(me, cx);
    if me.half.x < me.half.y {
        me.half.x = HALF_WIDTH;
    } else {
        me.half.y = HALF_WIDTH;
    }
}

fn update(me: &mut Actor, cx: &mut Context) {
    let Properties { delay, signal } = Properties::of(me, cx.assets);
    let moment = (cx.room.clock + CYCLE_TICKS - delay as u32) % CYCLE_TICKS;
    let live = moment >= WARNS_AT
        && me.bounds().overlaps(cx.room.camera.view())
        && !cx.has_happened(signal);
    State::of_mut(me).beat = if live { moment as u16 } else { 0 };
    if live && moment >= BURNS_AT {
        if moment == BURNS_AT {
            cx.sound(name!("arc"), me.position);
        }
        burn(me, cx);
    }
}

/// Throws whoever is in the beam back the way that they came.
fn burn(me: &Actor, cx: &mut Context) {
    let victim = cx.victim_in(me.bounds(), me.faction, None);
    if let Some(victim) = victim.and_then(|victim| cx.get(victim)) {
        let push = Vec2::new(victim.ahead(px(-3)), px(-2));
        let hit = Hit {
            piercing: true,
            ..cx.hit_from(me, DAMAGE, push)
        };
        if victim.hurt == 0 && cx.hit(victim.handle, hit) {
            cx.sound(name!("alarm"), me.position);
        }
    }
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let near = pose.lens.world.room.camera.view().grown(8);
    if !near.overlaps(me.bounds()) {
        return;
    }
    let (half, moment) = (me.half.floor(), u32::from(State::of(me).beat));
    let (x, y) = if half.x < half.y {
        (0, half.y)
    } else {
        (half.x, 0)
    };
    let (from, to) = (pose.centre.offset(-x, -y), pose.centre.offset(x, y));
    if moment >= BURNS_AT {
        let glow = Rect::new(from.x, from.y, 2 * x + 1, 2 * y + 1);
        let flicker = i32::from(pose.lens.blink(moment / 2 % 2 == 1));
        canvas.fill(
            glow.inset(-2 - flicker),
            Colour::rgb(232, 56, 88),
            Blend::Add,
        );
        canvas.line(from, to, Colour::rgb(255, 232, 224));
    } else if moment >= WARNS_AT && pose.lens.blink(moment % 6 < 4) {
        canvas.line(from, to, SIGHT_LINE);
    }
    let lens = canvas.frame_number(name!("fittings/lens"), usize::from(moment >= WARNS_AT));
    for end in [from, to] {
        canvas.sprite(lens, end, pose.style);
    }
}
