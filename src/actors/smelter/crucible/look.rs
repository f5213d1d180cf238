//! Which shell, eye and streams show what the Crucible is doing.

use super::attacks::TIPPING_TICKS;
use super::tipping::DRIBBLE_TICKS;
use super::{BRIMS_AT, Phase, is_cracked, next_move};
use crate::actors::smelter::rig::{self, Look};
use crate::gfx::Canvas;
use crate::name;
use crate::world::{Actor, Faction, Pose, Traits};

pub(super) fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let phase = Phase::of(me);
    let is_cold = phase == Phase::Asleep || (phase == Phase::Waking && me.age < BRIMS_AT);
    let is_empty = is_cold || me.health == 0 || matches!(phase, Phase::Spilt | Phase::Returning);
    let struggles = matches!(phase, Phase::Waking | Phase::Straining | Phase::Toppling);
    let can_be_tipped = me.traits.contains(Traits::GRIP);
    let look = Look {
        shell: if is_cracked(me) {
            name!("crucible/cracked")
        } else {
            name!("crucible/pot")
        },
        eye: match phase {
            _ if is_empty => name!("crucible_parts/shut"),
            Phase::Filling | Phase::Resting => name!("crucible_parts/shut"),
            Phase::Pouring | Phase::Flinging | Phase::Toppling => name!("crucible_parts/wide"),
            _ if struggles || me.wind_up > 0 => name!("crucible_parts/angry"),
            _ => name!("crucible_parts/calm"),
        },
        load: match phase {
            Phase::Spilt => Some(name!("crucible_load/lining")),
            _ if is_empty => None,
            // A heap of it would hide a driver.
            _ if can_be_tipped || me.faction == Faction::Crew => Some(name!("crucible_load/low")),
            _ => Some(name!("crucible_load/brim")),
        },
        is_unstopped: phase == Phase::Filling,
        ring: can_be_tipped,
        shivers: struggles || (me.wind_up > 0 && next_move(me) == Phase::Dropping),
        pours: match phase {
            Phase::Pouring => me.age >= TIPPING_TICKS,
            Phase::Toppling => me.age >= DRIBBLE_TICKS,
            _ => false,
        },
        fills: phase == Phase::Filling || (phase == Phase::Waking && me.age > BRIMS_AT / 3),
    };
    rig::draw(me, canvas, pose, &look);
}
