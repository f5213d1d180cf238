//! Which shell, eye and streams show what the Crucible is doing.

use super::{
    ASLEEP, DROPPING, FILLING, FLINGING, POURING, RESTING, ROARING, TIPPING_TICKS, is_cracked,
    next_move,
};
use crate::actors::smelter::rig::{self, Look};
use crate::gfx::Canvas;
use crate::name;
use crate::world::{Actor, Pose};

pub(super) fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let is_angry = me.timer > 0 || me.phase == ROARING;
    let look = Look {
        shell: if is_cracked(me) {
            name!("crucible/cracked")
        } else {
            name!("crucible/pot")
        },
        eye: match me.phase {
            ASLEEP | FILLING | RESTING => name!("crucible_parts/shut"),
            POURING | FLINGING => name!("crucible_parts/wide"),
            _ if is_angry => name!("crucible_parts/angry"),
            _ => name!("crucible_parts/calm"),
        },
        shivers: me.phase == ROARING || (is_angry && next_move(me) == DROPPING),
        pours: me.phase == POURING && me.age >= TIPPING_TICKS,
        fills: me.phase == FILLING,
    };
    rig::draw(me, canvas, pose, &look);
}
