//! A stamping press. It flashes and shudders, drops, rests, and is slowly wound back up.

use super::plant;
use crate::actors::effects;
use crate::data::TILE;
use crate::gfx::{Canvas, Style};
use crate::math::{Bounds, Vec2, floor, px};
use crate::world::{Actor, Context, Jolt, Kind, Pose, Traits};
use crate::{name, state};

/// Its cycle starts with this many ticks of warning.
pub const WARNING_TICKS: u16 = 30;
const LANDS_AT: u16 = WARNING_TICKS + 8;
const LIFTS_AT: u16 = LANDS_AT + 14;
const RAISED_AT: u16 = LIFTS_AT + 32;
const SHORTEST_CYCLE: u16 = 120;
const DAMAGE: i16 = 3;
state! {
    struct State {
        /// How far through its cycle it is, in ticks.
        beat: u16,
    }
}

/// The height of the ram and of the gland that it hangs from.
const HEAD_ROOM: i32 = 30;
/// Half the size of the part that hurts, which is a little narrower than it looks.
const RAM: Vec2 = Vec2::px(12, 10);
/// A stroke: heavier than a tap, but it comes too often to be a thud.
const STAMP: Jolt = Jolt {
    shake: 4,
    rumble: 4,
    ..Jolt::NONE
};

/// A press: a rectangle two tiles wide, from a ceiling to a floor.
pub static KIND: Kind = Kind {
    properties: plant::Timing::LIST,
    update,
    draw,
    ..plant::rectangle("press", [32, 80])
};

/// How far the ram's face is above the floor.
fn clearance(me: &Actor) -> i32 {
    let stroke = floor(me.half.y * 2) - HEAD_ROOM;
    let share = |ticks: u16, of: u16| stroke * i32::from(ticks) / i32::from(of);
    match State::of(me).beat {
        WARNING_TICKS..LANDS_AT => share(LANDS_AT - State::of(me).beat, LANDS_AT - WARNING_TICKS),
        LANDS_AT..LIFTS_AT => 0,
        LIFTS_AT..RAISED_AT => share(State::of(me).beat - LIFTS_AT, RAISED_AT - LIFTS_AT),
        _ => stroke,
    }
}

fn update(me: &mut Actor, cx: &mut Context) {
    State::of_mut(me).beat = plant::beat(me, cx, SHORTEST_CYCLE);
    if !(WARNING_TICKS..LIFTS_AT).contains(&State::of(me).beat) || !plant::is_in_view(me, cx) {
        return;
    }
    let middle = me.feet() - Vec2::new(px(0), px(clearance(me)) + RAM.y);
    plant::harm(me, cx, Bounds::around(middle, RAM), DAMAGE, Traits::empty());
    if State::of(me).beat == LANDS_AT {
        cx.sound(name!("stamp"), me.feet());
        cx.feel(STAMP);
        effects::kick_dust(cx, me);
        effects::scatter(cx, &effects::SPARK, me.feet(), 3, px(2));
    }
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let top = pose.centre.offset(0, -floor(me.half.y));
    let face = pose.feet(me).offset(0, -clearance(me));
    let collar = face.offset(-TILE / 2, TILE / 2 - HEAD_ROOM);
    plant::draw_column(
        canvas,
        name!("lengths/rod"),
        0,
        collar,
        collar.y - top.y - TILE / 2,
    );
    canvas.animate(name!("works/gland"), 0, top, Style::PLAIN);
    let (art, shudder) = if State::of(me).beat < WARNING_TICKS {
        (
            name!("works/press_warning"),
            i32::from(State::of(me).beat / 2 % 2),
        )
    } else {
        (name!("works/press"), 0)
    };
    canvas.animate(
        art,
        pose.lens.flicker(State::of(me).beat),
        face.offset(shudder, 0),
        Style::PLAIN,
    );
}
