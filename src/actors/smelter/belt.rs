//! Conveyor belts, and the hand wheel that reverses them.
//!
//! A belt is a lift whose top moves while it stays put. Whatever stands on it is carried by the
//! same rule as on any lift, and keeps that speed when it goes off the end.

use super::plant;
use crate::actors::fixtures;
use crate::data::{Class, Shape, TILE};
use crate::gfx::{Canvas, SCREEN, Style};
use crate::math::{Vec2, floor, px};
use crate::world::{Actor, Context, Frob, Handle, Jolt, Kind, Offer, Pose, Traits};
use crate::{name, properties, state};

/// In eighths of a pixel a tick, unless a map says otherwise.
const USUAL_SPEED: i32 = 8;

properties! {
    struct Properties {
        optional speed: Number(0, 24),
    }
}

state! {
    struct State {
        /// How fast the band runs, in eighths of a pixel a tick.
        speed: u16,
        /// How far it has gone, in eighths of a pixel.
        travel: u16,
    }
}

/// A belt: a rectangle of whole tiles, one high, which it makes solid. It runs the way that it
/// faces, at `speed` eighths of a pixel a tick.
pub static KIND: Kind = Kind {
    traits: Traits::CARRIES.union(Traits::SLEEPLESS),
    properties: Properties::LIST,
    place,
    update,
    draw,
    conveys: Some(|me| me.ahead(px(State::of(me).speed.into()) / 8)),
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

fn update(me: &mut Actor, cx: &mut Context) {
    let speed = match Properties::of(me, cx.assets).speed {
        0 => USUAL_SPEED,
        speed => speed,
    };
    let state = State::of_mut(me);
    state.speed = speed as u16;
    state.travel = state.travel.wrapping_add(state.speed);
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
    let corner = pose.lens.project(me.bounds().min);
    let width = floor(me.half.x * 2);
    if !(-TILE..SCREEN.y).contains(&corner.y) || !(-width..SCREEN.x).contains(&corner.x) {
        return;
    }
    let travel = usize::from(State::of(me).travel / 8);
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
