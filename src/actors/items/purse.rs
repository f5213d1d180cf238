//! The purse: the scrap that Hawser dropped when he last fell, waiting to be fetched.
//!
//! The pilot keeps the amount and the place, so the actor is only ever a view of them. However
//! often its room is entered, there is nothing to duplicate and nothing to lose.
//!
//! It lies where his own feet were last on level, safe ground, so never on a lift or in a hazard.
//! If something has closed over that place, or its room is gone, he is given it back.

use super::scrap;
use crate::math::{Bounds, Fx, Vec2};
use crate::name;
use crate::world::{Actor, Context, Difficulty, Kind, Purse, Traits};

/// The purse. It is taken by touch, as scrap is.
pub static KIND: Kind = {
    let item = super::item("purse", [12, 12]);
    Kind {
        traits: item.traits.union(Traits::UNPLACED),
        art: name!("plate/purse"),
        update,
        ..item
    }
};

/// Leaves half of the pilot's scrap where Hawser last had a safe footing, with any purse that he
/// had yet to fetch. On Easy he drops nothing.
pub fn spill(cx: &mut Context) {
    let pilot = &mut *cx.pilot;
    if pilot.difficulty != Difficulty::Easy {
        let (half, feet) = (pilot.scrap / 2, cx.room.footing.floor());
        pilot.scrap -= half;
        pilot.purse = Purse {
            room: cx.room.fact(),
            feet: [feet.x as i16, feet.y as i16],
            scrap: pilot.purse.scrap + u32::from(half),
        };
        set_out(cx);
    }
}

/// Makes the purse, if it lies in this room. If a wall has closed over its place, or no slot is
/// free, the pilot has the scrap back.
#[inline(never)]
pub fn set_out(cx: &mut Context) {
    let purse = cx.pilot.purse;
    if purse.lies_in(cx.room.fact()) {
        let at = Vec2::from(purse.feet) - Vec2::new(Fx::ZERO, KIND.half.y);
        if !cx.room.terrain.fits(Bounds::around(at, KIND.half)) || cx.spawn(&KIND, at).is_none() {
            cx.pilot.recover_purse();
        }
    }
}

fn update(me: &mut Actor, cx: &mut Context) {
    if scrap::reaches_player(me, cx) {
        cx.pilot.recover_purse();
        cx.sound(name!("trade"), me.position);
        super::take(me, cx);
    }
}
