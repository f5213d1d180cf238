//! The Shear's AI. It hovers over the player and slams down, twice, and then sweeps the floor.

use super::shear::{GROUNDED, HEALTH_A_VISOR, HOVER, NEAREST, Phase, State};
use crate::actors::parts::ai::{self, Tempo};
use crate::input::{Actions, Controls};
use crate::math::{Fx, Vec2, px};
use crate::world::{Actor, Context, Mind, Status};

/// By how many visors it has left after this one.
const TEMPOS: [Tempo; 3] = [
    Tempo::new(34, 1, 36),
    Tempo::new(40, 1, 44),
    Tempo::new(44, 1, 50),
];
/// How long it takes to come round.
const DAZED_TICKS: u16 = 110;
/// A sweep starts this far from the player.
const RUN_UP: Fx = px(140);
/// It cannot get over a player who is on the rope, so it glares from this far.
const STAND_OFF: Fx = px(80);
/// It waits no longer than this to get into place.
const PATIENCE: u16 = 180;

pub(super) fn think(mind: &mut Mind, me: &Actor, cx: &Context) -> Controls {
    let player = match (Phase::of(me), cx.quarry(State::of(me).attacks)) {
        (Phase::Hovering, Some(player)) => player,
        (Phase::Sweeping, _) => return Controls::NEUTRAL.with(Actions::ATTACK),
        (Phase::Dazed, _) if me.age >= DAZED_TICKS => return Controls::steering(0, -1),
        _ => return Controls::NEUTRAL,
    };
    let (home, sweeps) = (me.home(cx.assets), State::of(me).attacks % 3 == 2);
    let (across, height) = match sweeps {
        true => (RUN_UP, GROUNDED),
        false if player.status.contains(Status::INACTIVE) => (STAND_OFF, HOVER),
        false => (Fx::ZERO, HOVER),
    };
    let x = (player.position.x + across).min(home.x - NEAREST - px(4));
    let goal = Vec2::new(x, home.y - height);
    let way = goal - me.position;
    let in_place = way.is_within(px(10)) || (me.age > PATIENCE && way.y.abs() < px(4));
    let tempo = &TEMPOS[((me.health - 1) / HEALTH_A_VISOR) as usize % TEMPOS.len()];
    let buttons = tempo.buttons(mind, me, cx, in_place);
    if buttons.is_empty() {
        // It is in less of a hurry than a player would be.
        let mut controls = ai::fly_to(me, goal);
        controls.steer.x = controls.steer.x / 5 * 3;
        controls.steer.y = controls.steer.y / 5 * 3;
        controls
    } else {
        Controls::steering(0, (!sweeps).into()).with(buttons | Actions::AIM)
    }
}
