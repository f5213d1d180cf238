//! A wall of bundled forms. Shots and blasts only crease it, but silverfish eat it.

use super::{grille, silverfish};
use crate::actors::{effects, fixtures};
use crate::data::{Class, Shape, TILE};
use crate::gfx::Canvas;
use crate::math::{Vec2, floor, px};
use crate::world::{Actor, Context, Kind, Pose};
use crate::{name, properties, state};

/// Each silverfish beside it takes a bite this often.
const TICKS_A_BITE: u32 = 8;
const BITES: i16 = 24;
/// How near, in pixels, a silverfish must be to get one.
const NIBBLING_REACH: i32 = 12;

properties! {
    struct Properties {
        required signal: Raises,
    }
}

state! {
    struct State {
        /// How many times it has been shaken by a bite.
        shakes: u16,
    }
}

/// A bale: a rectangle one tile wide, which raises `signal` once it is eaten and then stays gone.
pub static KIND: Kind = Kind {
    health: BITES,
    properties: Properties::LIST,
    area: super::AREA,
    place,
    update,
    draw,
    ..Kind::new("bale", Class::Fixture, [16, 48])
};

fn place(me: &mut Actor, cx: &mut Context) {
    fixtures::fill_rectangle(me, cx);
    if cx.has_happened(Properties::of(me, cx.assets).signal) {
        me.remove();
    } else {
        grille::set_tiles(me, cx, Shape::Solid);
    }
}

fn update(me: &mut Actor, cx: &mut Context) {
    if !cx.is_turn_of(me, TICKS_A_BITE) {
        return;
    }
    let reach = me.bounds().grown(NIBBLING_REACH);
    let bites = cx
        .actors(Class::Machine)
        .filter(|other| *other.kind == silverfish::KIND && reach.overlaps(other.bounds()))
        .filter(|other| !other.is_smuggled())
        .count();
    if bites > 0 {
        me.health -= bites as i16;
        State::of_mut(me).shakes += 1;
        effects::scatter(cx, &effects::DUST, me.feet() - Vec2::px(0, 6), 1, px(1));
        cx.sound(name!("tread"), me.position);
    }
    if me.health <= 0 {
        grille::set_tiles(me, cx, Shape::Empty);
        cx.raise(Properties::of(me, cx.assets).signal);
        effects::scatter(cx, &effects::SMOKE, me.position, 8, px(1));
        cx.sound(name!("crush"), me.position);
        me.remove();
    }
}

/// It sways with each bite, and more as less is left.
fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let sway = i32::from(BITES - me.health) / 6;
    let top = pose.centre.offset(0, TILE / 2 - floor(me.half.y));
    for row in 0..grille::rows(me) {
        let number = row as usize + usize::from(State::of(me).shakes);
        let frame = canvas.frame_number(name!("fittings/bale"), number);
        let lean = if number % 2 == 0 { sway } else { -sway };
        canvas.sprite(frame, top.offset(lean, row * TILE), pose.style);
    }
}
