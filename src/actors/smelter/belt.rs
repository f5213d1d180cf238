//! Conveyor belts, and the hand wheel that reverses them.
//!
//! A belt is a lift that never gets anywhere. Each tick it claims to have just moved, and so
//! whatever stands on it is carried by the same rule as on any lift, and keeps that speed when it
//! goes off the end.

use super::plant;
use crate::actors::fixtures;
use crate::data::{Class, Property, Shape, TILE, Value};
use crate::gfx::{Canvas, SCREEN, Style};
use crate::math::{Fx, Vec2, floor, px};
use crate::name;
use crate::world::{Actor, Context, Frob, Handle, Jolt, Kind, Offer, Pose, Traits};

/// In eighths of a pixel a tick, unless a map says otherwise.
const USUAL_SPEED: u32 = 8;

/// A belt: a rectangle of whole tiles, one high, which it makes solid. It runs the way that it
/// faces, at `speed` eighths of a pixel a tick.
pub static KIND: Kind = Kind {
    traits: Traits::CARRIES.union(Traits::SLEEPLESS),
    properties: &[Property::optional("speed", Value::Number(0, 24))],
    place,
    update,
    draw,
    ..plant::rectangle("belt", [64, 16])
};

/// A hand wheel that reverses every belt in the room, until the room is left.
pub static REVERSER: Kind = Kind {
    area: super::AREA,
    draw: |me, canvas, pose| {
        canvas.animate(name!("works/reverser"), 0, pose.feet(me), pose.style);
    },
    frob: Some(&Frob {
        public: false,
        offer: |_, _, _| Offer::verb("Reverse the belts"),
        act: reverse,
    }),
    ..Kind::new("reverser", Class::Fixture, [16, 30])
};

fn place(me: &mut Actor, cx: &mut Context) {
    fixtures::fill_rectangle(me, cx);
    let half = floor(me.half.x);
    for x in (TILE / 2 - half..half).step_by(TILE as usize) {
        let tile = me.position + Vec2::px(x, 0);
        cx.room.terrain.set_column(tile, 1, Shape::Solid);
    }
}

/// `timer` is how far the band has gone, in eighths of a pixel.
fn update(me: &mut Actor, cx: &mut Context) {
    let eighths = match cx.properties(me) {
        [0, ..] => USUAL_SPEED,
        [speed, ..] => speed,
    };
    me.timer = me.timer.wrapping_add(eighths as u16);
    me.previous = me.position - Vec2::new(me.ahead(px(eighths as i32) / 8), Fx::ZERO);
}

/// Gives each belt in the room the direction that `turn` makes of its present one.
pub(super) fn turn_all(cx: &mut Context, turn: impl Fn(i8) -> i8) {
    for index in 0..cx.room.platforms().len() {
        let platform = cx.get_mut(cx.room.platforms()[index].handle);
        if let Some(belt) = platform.filter(|platform| *platform.kind == KIND) {
            belt.facing = turn(belt.facing);
        }
    }
}

/// Touches neither the pilot nor the unit: only the room.
fn reverse(me: &mut Actor, _: Handle, cx: &mut Context) {
    me.facing = -me.facing;
    turn_all(cx, |direction| -direction);
    cx.feel(Jolt::TAP);
    cx.sound(name!("switch"), me.position);
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    // Not `pose.centre`, which believes that the belt moves.
    let corner = pose.lens.project(me.bounds().min);
    let width = floor(me.half.x * 2);
    if !(-TILE..SCREEN.y).contains(&corner.y) || !(-width..SCREEN.x).contains(&corner.x) {
        return;
    }
    let travel = usize::from(me.timer / 8);
    let [tail, run, head] = [
        name!("lengths/tail"),
        name!("lengths/belt"),
        name!("lengths/head"),
    ]
    .map(|art| canvas.frame_number(art, travel));
    let style = Style {
        mirrored: me.facing < 0,
        ..Style::PLAIN
    };
    for along in (0..width).step_by(TILE as usize) {
        let frame = match along {
            0 => tail,
            _ if along + TILE >= width => head,
            _ => run,
        };
        let x = if style.mirrored { width - along } else { along };
        canvas.sprite(frame, corner.offset(x, 0), style);
    }
}
