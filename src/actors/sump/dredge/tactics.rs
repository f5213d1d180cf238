//! The Dredge's AI. It has only a stick and two buttons, and chases a point that runs ahead of it.

use super::track::Track;
use super::{DEPTH, Phase, State, TOP_SPEED, temper, track};
use crate::actors::sump::worm;
use crate::input::{Actions, Controls, Stick};
use crate::math::{Angle, Vec2, floor, px};
use crate::world::{Actor, Context, Mind};

/// How fast the point runs along a track, in pixels a tick. It is slower with its jaws shut.
const PACE: i32 = 4;
const WEAVING_PACE: i32 = 3;
/// The stick is fully over when the point is this far off.
const FULL_STICK_AT: i32 = floor(TOP_SPEED) * 4;
/// Once its head has gone this far through the brick, its tail is in too.
const HIDDEN: u16 = worm::LENGTH as u16 + 16;
/// A vault spits between these distances from its hole.
const SPITS: core::ops::Range<i32> = 24..48;
/// It bucks in a figure of eight of this half size, this high above the floor.
const EIGHT: [i32; 2] = [92, 26];
const EIGHT_HEIGHT: i32 = 136;

pub(super) fn think(_: &mut Mind, me: &Actor, cx: &Context) -> Controls {
    let (state, home) = (State::of(me), me.home(cx.assets));
    if state.buried > HIDDEN || (1..temper(me).warning).contains(&me.wind_up) {
        return Controls::NEUTRAL.with(Actions::WIND_UP);
    }
    if Phase::of(me) != Phase::Swimming {
        return Controls::NEUTRAL;
    }
    let mut actions = Actions::empty();
    let goal = if state.bucking > 0 {
        let turn = Angle::degrees(2).times(state.bucking.into());
        let eight = Vec2::new(turn.sin() * EIGHT[0], turn.times(2).sin() * EIGHT[1]);
        home + eight - Vec2::px(0, EIGHT_HEIGHT)
    } else if state.is_harmless {
        me.position + Vec2::px(0, FULL_STICK_AT)
    } else {
        let track = track(me);
        let pace = if track == Track::Weave {
            WEAVING_PACE
        } else {
            PACE
        };
        let gone = i32::from(me.age) * pace - DEPTH;
        actions.set(Actions::ATTACK, track != Track::Weave);
        actions.set(
            Actions::JUMP,
            track == Track::Vault && SPITS.contains(&gone),
        );
        let mut offset = track.at(gone);
        if state.hole.x > home.x {
            offset.x = -offset.x;
        }
        state.hole + offset
    };
    let mut way = goal - me.position;
    if !way.is_within(px(FULL_STICK_AT)) {
        way = way.with_length(px(FULL_STICK_AT));
    }
    let [x, y] = [way.x, way.y].map(|part| (floor(part * Stick::FULL) / FULL_STICK_AT) as i8);
    Controls {
        steer: Stick { x, y },
        ..Controls::NEUTRAL.with(actions)
    }
}
