//! How the Crucible is beaten: a weight on its lip tips it over, and empties it.

use super::{
    MOVES_BEFORE_HINT, Phase, State, attacks, is_cracked, round, steer, stop_and_begin, tilt, tip,
};
use crate::actors::effects;
use crate::actors::hawser::hook;
use crate::actors::smelter::{belt, rig};
use crate::math::{Angle, Fx, Vec2, px};
use crate::name;
use crate::world::{Actor, Context, Faction, Jolt, Traits};

/// Hauled this far over, it goes the rest of the way by itself.
const BALANCE: Angle = Angle::degrees(56);
pub(super) const EMPTIED: Angle = Angle::degrees(90);
/// Its lip dribbles for this long, as a warning to let go, and then the whole load comes.
pub(super) const DRIBBLE_TICKS: u16 = 40;
const TOPPLING_TICKS: u16 = 70;
const SPILT_TICKS: u16 = 190;
/// How fast a hook slips along its rim to the lip, and how fast it sinks when it is empty.
const SLIP: Fx = px(4);
const SINK: Fx = px(3);
/// On its side, it rests on its lip with its trunnions this high.
const LYING: Fx = px(45);

/// Sets the traits that say what a rope or a touch would do now, and starts it straining.
pub(super) fn feel_the_rope(me: &mut Actor, cx: &mut Context) {
    let phase = Phase::of(me);
    // Nothing is to be done to a beaten one, or to the player's.
    if me.faction != Faction::Bailiff {
        return;
    }
    let moves = State::of(me).moves;
    let is_light = usize::from(moves) >= round(me).len() && phase < Phase::Toppling;
    let is_hooked = cx.seat.hangs_from(me);
    me.traits.set(Traits::GRIP, is_light);
    me.traits
        .set(Traits::SPIKY, !is_hooked && phase < Phase::Straining);
    if is_hooked {
        hook::slide(cx, me.handle, me.position + rig::lip(me), SLIP);
    } else if moves >= MOVES_BEFORE_HINT && phase == Phase::Hovering && me.health == me.kind.health
    {
        cx.output.hint = name!("hint_lip");
    }
    if is_light && matches!(phase, Phase::Hovering | Phase::Resting) && is_loaded(me, cx) {
        stop_and_begin(me, Phase::Straining);
        cx.sounds.cue(name!("boss_roar"), 0);
    }
}

/// Whether the player's whole weight is on it.
fn is_loaded(me: &Actor, cx: &Context) -> bool {
    cx.seat.hangs_from(me) && cx.player().is_some_and(|player| !player.is_grounded())
}

pub(super) fn strain(me: &mut Actor, cx: &mut Context) {
    steer(me, cx);
    if is_loaded(me, cx) {
        // Cracked, it holds out for half as long again.
        tip(me, BALANCE, u32::from(!is_cracked(me) || me.age % 3 != 0));
        if me.age % 12 == 1 {
            cx.sound(name!("skid"), me.position);
        }
    } else if !cx.seat.hangs_from(me) {
        tip(me, Angle::RIGHT, 2);
    } else if me.age % 2 == 0 {
        tip(me, Angle::RIGHT, 1);
    }
    if tilt(me) == BALANCE {
        stop_and_begin(me, Phase::Toppling);
        cx.sounds.cue(name!("alarm"), 0);
    } else if tilt(me) == Angle::RIGHT && me.age > 1 {
        me.begin(Phase::Hovering);
    }
}

pub(super) fn topple(me: &mut Actor, cx: &mut Context, home: Vec2) {
    if me.age < DRIBBLE_TICKS {
        if me.age % 3 == 0 {
            effects::scatter(cx, &effects::EMBER, me.position + rig::lip(me), 1, px(1));
        }
        return tip(me, EMPTIED, u32::from(me.age % 2));
    }
    tip(me, EMPTIED, 4);
    attacks::stream(me, cx, home, me.age == DRIBBLE_TICKS);
    cx.feel(Jolt::THUD);
    if me.age >= TOPPLING_TICKS {
        me.begin(Phase::Spilt);
        belt::turn_all(cx, |_| 1);
    }
}

pub(super) fn lie(me: &mut Actor, cx: &mut Context, home: Vec2) {
    me.velocity.y = SINK.min(home.y - LYING - me.position.y);
    if me.age % 16 == 0 {
        effects::rise_from(cx, &effects::SMOKE, me);
    }
    if me.age >= SPILT_TICKS {
        stop_and_begin(me, Phase::Returning);
    }
}
