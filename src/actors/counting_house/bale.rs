//! A wall of bundled forms. Shots and blasts only crease it, but silverfish eat it.

use super::{grille, silverfish};
use crate::actors::{effects, fixtures};
use crate::data::{Class, Name, Property, Shape, TILE, Value};
use crate::gfx::Canvas;
use crate::math::{Vec2, floor, px};
use crate::name;
use crate::world::{Actor, Context, Kind, Pose};

/// Each silverfish beside it takes a bite this often.
const TICKS_A_BITE: u32 = 8;
const BITES: i16 = 24;
/// How near, in pixels, a silverfish must be to get one.
const NIBBLING_REACH: i32 = 12;

/// A bale: a rectangle one tile wide, which raises `signal` once it is eaten and then stays gone.
pub static KIND: Kind = Kind {
    health: BITES,
    properties: &[Property::required("signal", Value::Raises)],
    area: super::AREA,
    place,
    update,
    draw,
    ..Kind::new("bale", Class::Fixture, [16, 48])
};

fn place(me: &mut Actor, cx: &mut Context) {
    fixtures::fill_rectangle(me, cx);
    if cx.has_happened(Name(cx.properties(me)[0])) {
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
        .count();
    if bites > 0 {
        (me.health, me.timer) = (me.health - bites as i16, me.timer + 1);
        effects::scatter(cx, &effects::DUST, me.feet() - Vec2::px(0, 6), 1, px(1));
        cx.sound(name!("tread"), me.position);
    }
    if me.health <= 0 {
        grille::set_tiles(me, cx, Shape::Empty);
        cx.raise(Name(cx.properties(me)[0]));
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
        let number = row as usize + usize::from(me.timer);
        let frame = canvas.frame_number(name!("fittings/bale"), number);
        let lean = if number % 2 == 0 { sway } else { -sway };
        canvas.sprite(frame, top.offset(lean, row * TILE), pose.style);
    }
}
