//! The Foreman's AI. It walks up to the player, and works the controls for the next move of a routine.

use super::moves::{GAIT, SHOULDER};
use super::{Phase, REST_TICKS, STRIPPED, State, hijack};
use crate::actors::parts::ai::{self, Tempo};
use crate::input::{Actions, Controls, Stick};
use crate::math::{Fx, floor, px};
use crate::world::{Actor, Context, Mind};

/// He walks up to this far from the player, for this many ticks at most.
const STAND_OFF: Fx = px(112);
const WALK_TICKS: u16 = 70;
/// How far he pushes the stick to walk.
const WALK: i32 = Stick::FULL / 2;
/// How long a whole jump keeps him in the air.
const AIR_TICKS: i32 = 52;
/// With his plate and without. Three bolts fit in a press, close enough for one jump to clear.
const TEMPOS: [Tempo; 2] = [Tempo::new(32, 20, 0), Tempo::new(24, 20, 0)];

/// What he means to do.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Move {
    Fire,
    Jump,
    /// A jump at a parked machine, if there is one.
    Board,
    Swing,
}

pub(super) fn next_move(me: &Actor) -> Move {
    use Move::{Board, Fire, Jump, Swing};
    const ROUTINES: [[Move; 8]; 2] = [
        [Fire, Jump, Fire, Swing, Fire, Jump, Board, Swing],
        [Swing, Fire, Jump, Jump, Fire, Swing, Fire, Board],
    ];
    ROUTINES[usize::from(*me.kind == STRIPPED)][usize::from(State::of(me).moves) % 8]
}

pub(super) fn think(mind: &mut Mind, me: &Actor, cx: &Context) -> Controls {
    let phase = Phase::of(me);
    let is_ready = phase == Phase::Afoot && me.is_grounded() && me.age >= REST_TICKS;
    let Some(player) = cx.quarry(State::of(me).moves).filter(|_| is_ready) else {
        mind.attack = 0;
        // A jump or a haul is seen through.
        let held = me.input.controls();
        let is_aloft = phase == Phase::Afoot && !me.is_grounded();
        return match phase == Phase::Hauling || is_aloft {
            true => held,
            false => Controls::NEUTRAL,
        };
    };
    let next = next_move(me);
    if !me.input.buttons.held(Actions::ATTACK) {
        let machine = hijack::nearest_idle(me, cx).filter(|_| next == Move::Board);
        mind.goal = machine.unwrap_or(player).position;
    }
    let (way, side) = (mind.goal - me.position, ai::side_of(me, mind.goal));
    let ready = way.x.abs() < STAND_OFF || me.age > REST_TICKS + WALK_TICKS;
    let buttons = TEMPOS[usize::from(*me.kind == STRIPPED)].buttons(mind, me, cx, ready);
    let steering = |x: i32| Controls {
        steer: Stick {
            x: x.clamp(-Stick::FULL, Stick::FULL) as i8,
            y: 0,
        },
        ..Controls::NEUTRAL
    };
    match next {
        _ if buttons.is_empty() => steering(side * WALK),
        Move::Fire => {
            let aim = (way - SHOULDER).with_length(px(Stick::FULL - 1)).floor();
            let (x, y) = (aim.x as i8, aim.y as i8);
            Controls {
                aim: Stick { x, y },
                ..Controls::NEUTRAL.with(buttons)
            }
        }
        _ if buttons == Actions::WIND_UP => ai::facing(side).with(buttons),
        Move::Swing => ai::facing(side).with(Actions::ROPE),
        Move::Jump | Move::Board => {
            steering(floor(way.x) * Stick::FULL / floor(GAIT.top_speed * AIR_TICKS))
                .with(Actions::JUMP)
        }
    }
}
