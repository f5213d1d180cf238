//! Bars that stop Hawser and the machines, and let mines and shots through.

use super::plant;
use crate::actors::fixtures;
use crate::data::{Class, TILE};
use crate::gfx::{Canvas, Style};
use crate::math::{Fx, floor, px};
use crate::world::{Actor, Context, Kind, Pose};
use crate::{name, properties, state};

/// How fast it is drawn up into the ceiling, in pixels a tick.
const RISE: u16 = 2;

properties! {
    struct Properties {
        optional signal: Awaits,
    }
}

state! {
    struct State {
        /// How far it has been drawn up, in pixels.
        risen: u16,
    }
}

/// A grille: a rectangle one tile wide, from a floor to a ceiling. It is drawn up on `signal`.
pub static KIND: Kind = Kind {
    properties: Properties::LIST,
    place,
    update,
    draw,
    ..plant::rectangle("mine_grille", [16, 48])
};

fn is_released(me: &Actor, cx: &Context) -> bool {
    let signal = Properties::of(me, cx.assets).signal;
    cx.has_happened(signal)
}

fn place(me: &mut Actor, cx: &mut Context) {
    fixtures::fill_rectangle(me, cx);
    if is_released(me, cx) {
        me.remove();
    }
}

fn update(me: &mut Actor, cx: &mut Context) {
    if State::of(me).risen == 0 && !is_released(me, cx) {
        return bar_the_way(me, cx);
    }
    if State::of(me).risen == 0 {
        cx.sound(name!("gate"), me.feet());
    }
    State::of_mut(me).risen += RISE;
    if px(State::of(me).risen.into()) >= me.half.y * 2 {
        me.remove();
    }
}

/// Puts each body back on its own side. None is fast enough to get past the middle in a tick.
fn bar_the_way(me: &Actor, cx: &mut Context) {
    for handle in plant::bodies_in(cx, &[Class::Player, Class::Machine], me.bounds()) {
        if let Some(body) = cx.get_mut(handle) {
            let side = if body.position.x < me.position.x {
                -1
            } else {
                1
            };
            body.position.x = me.position.x + (me.half.x + body.half.x) * side;
            body.velocity.x = (body.velocity.x * side).max(Fx::ZERO) * side;
        }
    }
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let risen = i32::from(State::of(me).risen);
    let slot = pose.feet(me).offset(-TILE / 2, -risen - TILE);
    let bars = floor(me.half.y * 2) - risen - TILE;
    plant::draw_column(canvas, name!("lengths/bars"), 0, slot, bars);
    canvas.animate(name!("lengths/slot"), 0, slot, Style::PLAIN);
}
