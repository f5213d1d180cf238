//! The Crucible's AI: where it hovers for each attack, when it lets fly, and how it struggles.

use super::attacks::RANGE;
use super::{FARTHEST, HIGHEST, HOVER, NEAREST, Phase, State, is_cracked, next_move};
use crate::actors::parts::ai::{self, Tempo};
use crate::input::{Actions, Controls, Stick};
use crate::math::{Fx, Vec2, floor, px};
use crate::world::{Actor, Context, Mind};

/// How far from the player it likes to be, to pour and to fling.
const POUR_RANGE: Fx = px(48);
const FLING_RANGE: Fx = px(96);
/// It waits no longer than this to get into place.
const PATIENCE: u16 = 140;
const POUR_TICKS: u16 = 120;
/// How far it pushes its stick to follow its own stream, and to shake off a weight.
const CREEP: i8 = 25;
const SHAKE: [i32; 2] = [10, 22];
const TEMPOS: [Tempo; 2] = [Tempo::new(44, 1, 70), Tempo::new(32, 1, 50)];

pub(super) fn think(mind: &mut Mind, me: &Actor, cx: &Context) -> Controls {
    let Some(prey) = cx.quarry(State::of(me).moves).map(|it| it.position.x) else {
        return Controls::NEUTRAL;
    };
    let (home, cracked) = (me.home(cx.assets), usize::from(is_cracked(me)));
    let confined = |x: Fx| x.max(home.x - FARTHEST).min(home.x - NEAREST);
    let mut controls = Controls::NEUTRAL;
    match Phase::of(me) {
        Phase::Hovering => {
            let range = match next_move(me) {
                Phase::Pouring => POUR_RANGE,
                Phase::Flinging => FLING_RANGE,
                _ => Fx::ZERO,
            };
            // It keeps to the side of the player on which there is more room.
            let is_left = prey < home.x - (NEAREST + FARTHEST) / 2;
            let x = confined(if is_left { prey + range } else { prey - range });
            controls = attack(mind, me, cx, Vec2::new(x, home.y - HOVER));
        }
        Phase::Pouring if me.age < POUR_TICKS => {
            let ahead = me.position.x + me.ahead(px(32));
            controls.steer.x = CREEP * me.facing * i8::from(ahead == confined(ahead));
            controls.actions = Actions::ATTACK;
        }
        Phase::Straining => {
            mind.attack = 0;
            let side = if me.age & 16 == 0 { 1 } else { -1 };
            let x = confined(me.position.x + px(SHAKE[cracked] * side));
            controls = ai::fly_to(me, Vec2::new(x, home.y - HIGHEST));
        }
        _ => {}
    }
    let across = floor(prey - me.position.x).clamp(-RANGE, RANGE);
    controls.aim.x = (across * Stick::FULL / RANGE) as i8 | 1;
    controls
}

/// Flies to `goal`, and there works the controls for its next attack.
fn attack(mind: &mut Mind, me: &Actor, cx: &Context, goal: Vec2) -> Controls {
    let way = goal - me.position;
    let in_place = way.is_within(px(12)) || (me.age > PATIENCE && way.y.abs() < px(4));
    let buttons = TEMPOS[usize::from(is_cracked(me))].buttons(mind, me, cx, in_place);
    match next_move(me) {
        _ if buttons.is_empty() => ai::fly_to(me, goal),
        Phase::Dropping if buttons == Actions::ATTACK => Controls::NEUTRAL.with(Actions::JUMP),
        Phase::Pouring => Controls::steering(0, 1).with(buttons | Actions::AIM),
        _ => Controls::NEUTRAL.with(buttons),
    }
}
