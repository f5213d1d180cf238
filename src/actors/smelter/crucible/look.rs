//! Which shell, eye and streams show what the Crucible is doing.

use super::{Phase, TIPPING_TICKS, is_cracked, next_move};
use crate::actors::smelter::rig::{self, Look};
use crate::gfx::Canvas;
use crate::name;
use crate::world::{Actor, Pose};

pub(super) fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let is_angry = me.wind_up > 0 || Phase::of(me) == Phase::Roaring;
    let look = Look {
        shell: if is_cracked(me) {
            name!("crucible/cracked")
        } else {
            name!("crucible/pot")
        },
        eye: match Phase::of(me) {
            Phase::Asleep | Phase::Filling | Phase::Resting => name!("crucible_parts/shut"),
            Phase::Pouring | Phase::Flinging => name!("crucible_parts/wide"),
            _ if is_angry => name!("crucible_parts/angry"),
            _ => name!("crucible_parts/calm"),
        },
        shivers: Phase::of(me) == Phase::Roaring || (is_angry && next_move(me) == Phase::Dropping),
        pours: Phase::of(me) == Phase::Pouring && me.age >= TIPPING_TICKS,
        fills: Phase::of(me) == Phase::Filling,
    };
    rig::draw(me, canvas, pose, &look);
}
