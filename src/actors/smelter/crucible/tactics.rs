//! The Crucible's AI: where it hovers for each attack, and when it lets fly.

use super::{FARTHEST, HOVER, NEAREST, PATIENCE, Phase, is_cracked, next_move};
use crate::actors::parts::ai::{self, Tempo};
use crate::input::Controls;
use crate::math::{Fx, Vec2, px};
use crate::world::{Actor, Context, Mind};

/// How far from the player it likes to be, to pour and to fling.
const POUR_RANGE: Fx = px(48);
const FLING_RANGE: Fx = px(96);

pub(super) fn think(mind: &mut Mind, me: &Actor, cx: &Context) -> Controls {
    const TEMPOS: [Tempo; 2] = [Tempo::new(44, 1, 40), Tempo::new(32, 1, 24)];
    let is_free = Phase::of(me) == Phase::Hovering && next_move(me) != Phase::Returning;
    let Some(player) = cx.player().filter(|_| is_free) else {
        return Controls::NEUTRAL;
    };
    let home = me.home(cx.assets);
    let range = match next_move(me) {
        Phase::Pouring => POUR_RANGE,
        Phase::Flinging => FLING_RANGE,
        _ => Fx::ZERO,
    };
    // It keeps to the side of the player on which there is more room.
    let middle = home.x - (NEAREST + FARTHEST) / 2;
    let x = player.position.x
        + if player.position.x < middle {
            range
        } else {
            -range
        };
    let goal = Vec2::new(
        x.max(home.x - FARTHEST).min(home.x - NEAREST),
        home.y - HOVER,
    );
    let way = goal - me.position;
    let in_place = way.is_within(px(12)) || (me.age > PATIENCE && way.y.abs() < px(4));
    let buttons = TEMPOS[usize::from(is_cracked(me))].buttons(mind, me, cx, in_place);
    if buttons.is_empty() {
        ai::fly_to(me, goal)
    } else {
        Controls::NEUTRAL.with(buttons)
    }
}
