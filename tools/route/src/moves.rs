//! Moves. Most go from one footing to the next, so that the search has few choices to make.

use hawser::input::Buttons;
use hawser::math::{floor, px};
use hawser::world::Traits;

use crate::hands::{Hands, aim_at, towards, way};
use crate::run::Run;
use crate::{BEAT, distance};

/// No single wait is longer, in ticks.
pub const LONGEST_WAIT: u32 = 15 * 60;
/// A flight that has not landed by now is left in the air.
const LONGEST_FLIGHT: u32 = 150;
const NONE: Buttons = Buttons::empty();

/// Something to do with the pad.
#[derive(Clone, Copy, Debug)]
pub enum Move {
    /// Go until the player stands or hangs again.
    Go(Stride),
    /// Hold these buttons for this long, wherever that leaves the player.
    Hold(Buttons, u32),
    /// Press these buttons anew, and hold them for this long.
    Press(Buttons, u32),
    /// Stand by for this long.
    Wait(u32),
    /// Stand by until a lift or a hoist comes within this many pixels.
    AwaitLift(i32),
    /// Work up a swing until it is rising to this side, and is this many pixels past its lowest.
    Pump(i32, i32),
    /// Use what is offered, pointing this way.
    Frob(Buttons),
    /// Stand and fire at the quarry for this long, and then wait for this long.
    Fire(u32, u32),
    /// Aim at the quarry, and throw the rope as soon as it would catch that.
    Catch,
    /// Lay a mine, and wait for it.
    Mine,
}

/// A walk, a jump, a fall, a throw of the rope, or letting go of it.
#[derive(Clone, Copy, Debug)]
pub struct Stride {
    /// What is pressed at the start, and for how long.
    pub press: (Buttons, u32),
    /// The way held at the start, and for how long.
    pub first: (Buttons, u32),
    /// The steering after that.
    pub then: Steer,
    /// From this tick on, the rope is thrown as soon as it would bite.
    pub throw: Option<u32>,
    /// It lasts this long even if the footing is never left.
    pub least: u32,
}

/// How to steer in the air.
#[derive(Clone, Copy, Debug)]
pub enum Steer {
    /// Hold this way.
    Way(Buttons),
    /// Come down at this distance from the room's left edge.
    Over(i32),
}

impl Stride {
    /// Holding `way` for `ticks`, and on through any fall.
    pub fn walk(way: Buttons, ticks: u32) -> Self {
        Self {
            press: (NONE, 0),
            first: (way, ticks),
            then: Steer::Way(way),
            throw: None,
            least: ticks,
        }
    }

    /// Holding jump for `ticks`, and `way` until it lands.
    pub fn jump(way: Buttons, ticks: u32) -> Self {
        Self {
            press: (Buttons::CROSS, ticks),
            ..Self::walk(way, 2 * BEAT)
        }
    }

    /// The same, but holding `first` for `ticks` and steering by `then` afterwards.
    pub fn steered(self, first: Buttons, ticks: u32, then: Steer) -> Self {
        Self {
            first: (first, ticks),
            then,
            ..self
        }
    }

    /// The same, but throwing the rope from `tick` on.
    pub fn throwing(self, tick: u32) -> Self {
        Self {
            throw: Some(tick),
            ..self
        }
    }

    fn make(&self, hands: &mut Hands) {
        if self.press.1 > 0 || self.throw.is_some() {
            hands.prepare(self.press.0 | Buttons::CIRCLE);
        }
        let (mut has_left, mut buttons) = (false, NONE);
        for tick in 0..LONGEST_FLIGHT {
            if tick % BEAT == 0 {
                buttons = self.buttons(hands, tick);
            }
            hands.tick(buttons);
            let run = &*hands.run;
            has_left |= !run.is_anchored();
            let has_landed = run.is_anchored() && (has_left || tick + 1 >= self.least);
            let is_leaving = run.world.room.darkness() > 0 && run.world.room.clock > 2 * BEAT;
            if has_landed
                || is_leaving
                || run.world.room.conversation.is_running()
                || !run.is_playing()
            {
                break;
            }
        }
        hands.sit_through();
    }

    fn buttons(&self, hands: &Hands, tick: u32) -> Buttons {
        let run = &*hands.run;
        let mut buttons = match self.then {
            _ if tick < self.first.1 => self.first.0,
            Steer::Way(way) => way,
            Steer::Over(x) => towards(run, x),
        };
        if tick < self.press.1 {
            buttons |= self.press.0;
        }
        let would_bite = hands.course.would_bite(run) && !run.tally.held.contains(Buttons::CIRCLE);
        if self.throw.is_some_and(|from| tick >= from) && would_bite {
            buttons |= Buttons::CIRCLE;
        }
        buttons | hands.reflex()
    }
}

impl Move {
    /// Does it.
    pub fn make(&self, hands: &mut Hands) {
        match *self {
            Self::Go(stride) => stride.make(hands),
            Self::Hold(buttons, ticks) => hands.hold(buttons, ticks),
            Self::Press(buttons, ticks) => {
                hands.prepare(buttons - crate::run::WAYS);
                hands.hold(buttons, ticks);
            }
            Self::Wait(ticks) => hands.wait(ticks, |_| false),
            Self::AwaitLift(reach) => {
                hands.wait(LONGEST_WAIT, |run| !is_lift_within(run, reach));
                hands.wait(LONGEST_WAIT, |run| is_lift_within(run, reach));
            }
            Self::Pump(side, past) => pump(hands, side, past),
            Self::Frob(aim) => hands.frob(aim),
            Self::Fire(ticks, rest) => {
                let step = hands.run.tally.step;
                for _ in 0..ticks / BEAT {
                    let quarry = hands.course.quarry(hands.run);
                    let quarry = quarry.filter(|it| it.traits.contains(Traits::TARGET));
                    let Some(quarry) = quarry.filter(|_| hands.run.tally.step == step) else {
                        break;
                    };
                    hands.hold(
                        aim_at(hands.run, quarry) | Buttons::L1 | Buttons::SQUARE,
                        BEAT,
                    );
                }
                hands.wait(rest.max(BEAT), |run| run.tally.step != step);
            }
            Self::Catch => catch(hands),
            Self::Mine => hands.mine(),
        }
    }
}

/// Whether a lift other than the one being ridden is within `reach` of the player.
pub fn is_lift_within(run: &Run, reach: i32) -> bool {
    let carrier = run.world.player().and_then(|me| me.carrier);
    let mut lifts = run.world.room.platforms().iter();
    lifts.any(|lift| {
        Some(lift.handle) != carrier && distance(lift.bounds.centre().floor(), run.feet()) <= reach
    })
}

fn catch(hands: &mut Hands) {
    const PATIENCE: usize = 8;
    for _ in 0..PATIENCE {
        let Some(quarry) = hands.course.quarry(hands.run) else {
            return;
        };
        let aim = aim_at(hands.run, quarry) | Buttons::L1;
        hands.hold(aim, BEAT);
        if hands.course.would_bite(hands.run) {
            hands.hold(aim | Buttons::CIRCLE, BEAT);
            return hands.hold(NONE, BEAT);
        }
    }
}

/// Steers with the swing, as one does to build it up.
fn pump(hands: &mut Hands, side: i32, past: i32) {
    const LONGEST: u32 = 150;
    let mut has_been_back = false;
    for _ in 0..LONGEST / BEAT {
        let Some(me) = hands.run.world.player().filter(|_| hands.run.is_hanging()) else {
            break;
        };
        let out = floor(me.position.x - hands.run.world.seat.rope.pivot().x) * side;
        let is_forward = me.velocity.x * side >= px(0);
        has_been_back |= !is_forward || out < past;
        if has_been_back && is_forward && out >= past {
            break;
        }
        let steer = way(if is_forward { side } else { -side }, 0);
        hands.hold(steer | hands.reflex(), BEAT);
    }
}
