//! Those who are not out to scrap Hawser.

pub mod captive;
pub mod crew;
pub mod repairbot;
pub mod trader;

use crate::math::px;
use crate::world::{Actor, Context};

/// Turns `me` to the player, if the player is near.
pub(super) fn turn_to_player(me: &mut Actor, cx: &Context) {
    if let Some(way) = cx.player().map(|player| player.position.x - me.position.x) {
        if way.abs() > px(6) && way.abs() < px(96) {
            me.face(way.to_bits());
        }
    }
}
