//! A teller's grille: a column of solid tiles that only a clerk's blink or an auditor's beam can
//! pass.

use crate::actors::fixtures;
use crate::data::{Class, Shape, TILE};
use crate::gfx::Canvas;
use crate::math::{Vec2, floor};
use crate::world::{Actor, Context, Kind, Pose};
use crate::{name, properties, state};

/// It winds up into the ceiling by a tile in this many ticks.
const TICKS_A_TILE: u16 = 3;

properties! {
    struct Properties {
        optional signal: Awaits,
    }
}

state! {
    struct State {
        /// Ticks since it began to lift; 0 until it does.
        lifting: u16,
    }
}

/// A grille: a rectangle one tile wide, which lifts on `signal`.
pub static KIND: Kind = Kind {
    properties: Properties::LIST,
    area: super::AREA,
    place,
    update,
    draw,
    ..Kind::new("grille", Class::Fixture, [16, 48])
};

/// Whether `point` is in a wall, and that wall is not a grille.
pub(super) fn is_walled(point: Vec2, cx: &Context) -> bool {
    let is_grille = |other: &Actor| *other.kind == KIND && other.bounds().contains(point);
    cx.room.terrain.blocks(point) && !cx.actors(Class::Fixture).any(is_grille)
}

/// How many tiles high `column` is.
pub(super) fn rows(column: &Actor) -> i32 {
    floor(column.half.y) * 2 / TILE
}

/// Gives the tiles that `column` covers a new shape.
pub(super) fn set_tiles(column: &Actor, cx: &mut Context, shape: Shape) {
    let bottom = column.feet() - Vec2::px(0, 1);
    cx.room.terrain.set_column(bottom, rows(column), shape);
}

fn place(me: &mut Actor, cx: &mut Context) {
    fixtures::fill_rectangle(me, cx);
    if cx.has_happened(Properties::of(me, cx.assets).signal) {
        me.remove();
    } else {
        set_tiles(me, cx, Shape::Solid);
    }
}

fn update(me: &mut Actor, cx: &mut Context) {
    if State::of(me).lifting > 0 {
        State::of_mut(me).lifting += 1;
        if i32::from(State::of(me).lifting / TICKS_A_TILE) >= rows(me) {
            me.remove();
        }
    } else if cx.has_happened(Properties::of(me, cx.assets).signal) {
        State::of_mut(me).lifting = 1;
        set_tiles(me, cx, Shape::Empty);
        cx.sound(name!("gate"), me.position);
    }
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let frame = canvas.frame(name!("fittings/grille"), 0);
    let top = pose.centre.offset(0, TILE / 2 - floor(me.half.y));
    for row in 0..rows(me) - i32::from(State::of(me).lifting / TICKS_A_TILE) {
        canvas.sprite(frame, top.offset(0, row * TILE), pose.style);
    }
}
