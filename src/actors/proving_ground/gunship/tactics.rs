//! The Gunship's AI: the order of its attacks, where it flies for each, and how long it warns.

use super::attacks::THROW;
use super::{ALTITUDE, ANGRY_AT, DECK, MARGIN, Phase, STRIPPED_AT, State};
use crate::actors::parts::ai::{self, Tempo};
use crate::input::{Actions, Controls, stick_towards};
use crate::math::{Fx, Vec2, px};
use crate::world::{Actor, Context, Mind};

/// A charge starts from this far off.
const RUN_UP: Fx = px(176);
/// After this many ticks it attacks from wherever it has got to.
const PATIENCE: u16 = 150;
/// Calm, and angry. Either warning gives a tank time to drive out of the line of fire.
const TEMPOS: [Tempo; 2] = [Tempo::new(64, 36, 70), Tempo::new(52, 36, 40)];

/// One of its attacks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Attack {
    /// Both pods fire along the line that they have been showing.
    Strafe,
    /// Rockets fall on the player and to either side.
    Salvo,
    /// It flies straight at the player.
    Charge,
}

/// The attack that it will make next.
pub(super) fn next_attack(me: &Actor) -> Attack {
    use Attack::{Charge, Salvo, Strafe};
    const CALM: [Attack; 4] = [Strafe, Salvo, Strafe, Charge];
    const ANGRY: [Attack; 4] = [Salvo, Charge, Strafe, Charge];
    const BARE: [Attack; 4] = [Salvo, Strafe, Strafe, Charge];
    let order = match me.health {
        health if health <= STRIPPED_AT => BARE,
        health if health <= ANGRY_AT => ANGRY,
        _ => CALM,
    };
    order[usize::from(State::of(me).attacks) % order.len()]
}

/// Where it wants to be for its next attack on `player`. Unless that is a charge, it is where a
/// shell fired at 45 degrees goes.
fn station(me: &Actor, player: &Actor, cx: &Context) -> Vec2 {
    let floor = me.home(cx.assets).y;
    let (distance, y) = match next_attack(me) {
        Attack::Charge => (
            RUN_UP,
            player.position.y.clamp(floor - ALTITUDE, floor - DECK),
        ),
        _ => (THROW, floor - ALTITUDE),
    };
    // It keeps to its own side of the player, unless it was shelled there or there is no room.
    let offset = match State::of(me).shelled_on {
        0 => distance * ai::side_of(player, me.position),
        side => distance * -i32::from(side),
    };
    let arena = MARGIN..cx.room.terrain.size().x - MARGIN;
    let x = player.position.x + offset;
    if arena.contains(&x) {
        return Vec2::new(x, y);
    }
    Vec2::new(player.position.x - offset, floor - ALTITUDE)
}

pub(super) fn think(mind: &mut Mind, me: &Actor, cx: &Context) -> Controls {
    let quarry = cx.quarry(State::of(me).attacks);
    let Some(player) = quarry.filter(|_| Phase::of(me) == Phase::Hovering) else {
        mind.attack = 0;
        return Controls::NEUTRAL;
    };
    // Once it winds up, its aim stays where the player was.
    if !me.input.buttons.held(Actions::WIND_UP | Actions::ATTACK) {
        mind.goal = player.position;
    }
    let (attack, station) = (next_attack(me), station(me, player, cx));
    let way = station - me.position;
    let clear_run = (player.position.x - me.position.x).abs() > THROW || attack != Attack::Charge;
    let in_place = way.is_within(px(14)) || (me.age > PATIENCE && way.y.abs() < px(8) && clear_run);
    let tempo = &TEMPOS[usize::from(me.health <= ANGRY_AT)];
    let controls = match (tempo.buttons(mind, me, cx, in_place), attack) {
        (buttons, _) if buttons.is_empty() => ai::fly_to(me, station),
        (Actions::ATTACK, Attack::Charge) => Controls::NEUTRAL.with(Actions::JUMP),
        (buttons, Attack::Salvo) => Controls::steering(0, 1).with(buttons | Actions::AIM),
        (buttons, _) => Controls::NEUTRAL.with(buttons),
    };
    Controls {
        aim: stick_towards(mind.goal - me.position),
        ..controls
    }
}
