//! The Receiver's AI: where it holds its head in each act, and the order of its attacks.

use super::{Act, HIGH, LEVEL, Phase, RUNNING, State};
use crate::actors::parts::ai::{self, Tempo};
use crate::input::{Actions, Controls, stick_towards};
use crate::math::{Fx, Vec2, px};
use crate::world::{Actor, Context, Mind};

/// How far from the engine it goes when high, and when low. The corners are out of its way.
const HIGH_REACH: Fx = px(64);
const LOW_REACH: Fx = px(108);
const TEMPO: Tempo = Tempo::new(60, 1, 50);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Attack {
    Stamp,
    Bolts,
    Ink,
    Ram,
}

/// The round of attacks of each act.
static ROUNDS: [[Attack; 4]; 3] = {
    use Attack::{Bolts, Ink, Ram, Stamp};
    [
        [Bolts, Stamp, Ink, Stamp],
        [Bolts, Stamp, Bolts, Stamp],
        [Ram, Stamp, Ram, Bolts],
    ]
};

pub(super) fn think(mind: &mut Mind, me: &Actor, cx: &Context) -> Controls {
    let (home, act, count) = (me.home(cx.assets), Act::of(me), State::of(me).attacks);
    let inwards = ai::side_of(me, home);
    let Some(player) = cx
        .quarry(count)
        .filter(|_| Phase::of(me) == Phase::Fighting)
    else {
        mind.attack = 0;
        // It pulls out of a ram short of the corner.
        let is_across = me.ahead(me.position.x - home.x) >= LOW_REACH;
        return ai::facing(inwards * i32::from(is_across));
    };
    let side = if count & 2 == 0 { 1 } else { -1 };
    let post = home
        + match act {
            Act::Carriage => Vec2::new(LOW_REACH * -inwards, -RUNNING),
            // Level with Hawser it would draw his fire, and he could not frob a stalled auditor.
            Act::Glass if cx.seat.is_borrowing() => Vec2::new(LOW_REACH * side, -LEVEL),
            _ => Vec2::new(HIGH_REACH * side, -HIGH),
        };
    let post = cx.room.camera.view().grown(-24).nearest(post);
    let buttons = TEMPO.buttons(mind, me, cx, (post - me.position).is_within(px(8)));
    let mut controls = match ROUNDS[act as usize][usize::from(count % 4)] {
        _ if buttons.is_empty() => return ai::fly_to(me, post),
        Attack::Ram if buttons == Actions::ATTACK => {
            return ai::facing(inwards).with(Actions::JUMP);
        }
        Attack::Stamp => Controls::steering(0, 1),
        Attack::Ink => Controls::steering(0, -1),
        _ => Controls::NEUTRAL,
    };
    controls.aim = stick_towards(player.position - me.position);
    controls.with(buttons | Actions::AIM)
}
