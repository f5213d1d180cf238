//! The Gunship's AI: where it flies for each attack, and how long it warns of it.

use super::gunship::{self, Attack, DECK, MARGIN, Phase};
use crate::actors::parts::ai::{self, Tempo};
use crate::input::{Controls, stick_towards};
use crate::math::{Fx, Vec2, px};
use crate::world::{Actor, Context, Mind, Status};

/// It hovers this high and this far off, which is where a shell fired at 45 degrees goes.
const ALTITUDE: Fx = px(108);
const STAND_OFF: Fx = px(104);
/// A charge starts from this far off.
const RUN_UP: Fx = px(176);
/// After this many ticks it attacks from wherever it has got to.
const PATIENCE: u16 = 150;
/// Calm, and angry. Either warning gives a tank time to drive out of the line of fire.
const TEMPOS: [Tempo; 2] = [Tempo::new(64, 1, 80), Tempo::new(52, 1, 40)];

/// Where it wants to be for its next attack on `player`.
fn station(me: &Actor, player: &Actor, cx: &Context) -> Vec2 {
    let floor = me.home(cx.assets).y;
    let (distance, y) = match gunship::next_attack(me) {
        Attack::Charge if player.status.contains(Status::INACTIVE) => (RUN_UP, player.position.y),
        Attack::Charge if *me.kind == gunship::KIND => (RUN_UP, floor - DECK),
        Attack::Charge => (RUN_UP, floor - ALTITUDE),
        _ => (STAND_OFF, floor - ALTITUDE),
    };
    // It keeps to its own side of the player, unless there is no room there.
    let offset = distance * -ai::side_of(me, player.position);
    let arena = MARGIN..cx.room.terrain.size().x - MARGIN;
    let x = player.position.x + offset;
    if arena.contains(&x) {
        return Vec2::new(x, y);
    }
    Vec2::new(player.position.x - offset, floor - ALTITUDE)
}

pub(super) fn think(mind: &mut Mind, me: &Actor, cx: &Context) -> Controls {
    let Some(player) = cx.player().filter(|_| Phase::of(me) == Phase::Hovering) else {
        return Controls::NEUTRAL;
    };
    // Once it winds up, its aim stays where the player was.
    if me.wind_up == 0 {
        mind.goal = player.position;
    }
    let station = station(me, player, cx);
    let way = station - me.position;
    let clear_run = (player.position.x - me.position.x).abs() > STAND_OFF
        || gunship::next_attack(me) != Attack::Charge;
    let in_place = way.is_within(px(14)) || (me.age > PATIENCE && way.y.abs() < px(8) && clear_run);
    let tempo = &TEMPOS[usize::from(me.health <= gunship::ANGRY_AT)];
    let buttons = tempo.buttons(mind, me, cx, in_place);
    let controls = if buttons.is_empty() {
        ai::fly_to(me, station)
    } else {
        Controls::NEUTRAL.with(buttons)
    };
    Controls {
        aim: stick_towards(mind.goal - me.position),
        ..controls
    }
}
