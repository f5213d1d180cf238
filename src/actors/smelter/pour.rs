//! A spout that lets fall a stream of slag, at intervals. It glows and dribbles first.

use super::{plant, slag};
use crate::gfx::{Canvas, Style};
use crate::math::{Bounds, Vec2, floor};
use crate::world::{Actor, Context, Kind, Pose};
use crate::{name, state};

/// Its cycle starts with this many ticks of warning.
pub const WARNING_TICKS: u16 = 36;
const FLOWING_TICKS: u16 = 56;
const SHORTEST_CYCLE: u16 = 160;
/// How fast the stream's ends fall, in pixels a tick.
const FALL: i32 = 7;
/// The stream starts this far under the top of the rectangle.
const NOZZLE: i32 = 14;

state! {
    struct State {
        /// How far through its cycle it is, in ticks.
        beat: u16,
    }
}

/// A pour: a rectangle one tile wide, from its spout to where the stream lands.
pub static KIND: Kind = Kind {
    properties: plant::Timing::LIST,
    update,
    draw,
    ..plant::rectangle("pour", [16, 64])
};

/// How far under the spout's top the stream begins and ends, if there is one.
fn extent(me: &Actor) -> Option<(i32, i32)> {
    let fallen = |since: u16| {
        (NOZZLE + FALL * i32::from(State::of(me).beat.saturating_sub(since)))
            .min(floor(me.half.y * 2))
    };
    let (tail, head) = (fallen(WARNING_TICKS + FLOWING_TICKS), fallen(WARNING_TICKS));
    (tail < head).then_some((tail, head))
}

fn update(me: &mut Actor, cx: &mut Context) {
    State::of_mut(me).beat = plant::beat(me, cx, SHORTEST_CYCLE);
    let Some((tail, head)) = extent(me).filter(|_| plant::is_in_view(me, cx)) else {
        return;
    };
    if State::of(me).beat == WARNING_TICKS + 1 {
        cx.sound(name!("steam"), me.position);
    }
    let spout = me.position - Vec2::px(0, floor(me.half.y));
    let stream = Bounds {
        min: spout + Vec2::px(-slag::STREAM_HALF_WIDTH, tail),
        max: spout + Vec2::px(slag::STREAM_HALF_WIDTH, head),
    };
    slag::scald(me, cx, stream);
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let spout = pose.centre.offset(0, -floor(me.half.y));
    if let Some((tail, head)) = extent(me) {
        let has_landed = head == floor(me.half.y * 2);
        slag::draw_stream(
            canvas,
            me.age,
            spout.offset(0, head),
            head - tail,
            has_landed,
        );
    }
    let art = if State::of(me).beat < WARNING_TICKS + FLOWING_TICKS {
        name!("works/spout_hot")
    } else {
        name!("works/spout")
    };
    canvas.animate(art, me.age, spout, Style::PLAIN);
}
