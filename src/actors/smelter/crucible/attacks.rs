//! The Crucible's three attacks: it pours slag, flings it, and drops on the player.

use super::{FARTHEST, GROUNDED, NEAREST, Phase, TIPPING_TICKS, is_cracked, stop_and_begin};
use crate::actors::effects;
use crate::actors::smelter::rig;
use crate::actors::smelter::{plant, slag};
use crate::math::{Bounds, Fx, Vec2, approach, px, ratio};
use crate::name;
use crate::world::{Actor, Context, Jolt, Traits};

const POUR_TICKS: u16 = 130;
/// It follows its own stream at this speed.
const POUR_CREEP: Fx = ratio(1, 2);
const FLING_TICKS: u16 = 60;
/// Its gobs land this far apart, which leaves room to stand between them.
const FLING_PITCH: i32 = 60;
const DROP_SPEED: Fx = px(6);
const DROP_DAMAGE: i16 = 3;

pub(super) fn pour(me: &mut Actor, cx: &mut Context, home: Vec2) {
    if me.age < TIPPING_TICKS {
        return;
    }
    let lip = me.position + rig::lip(me);
    let foot = Vec2::new(lip.x, home.y);
    let half_width = Vec2::px(slag::STREAM_HALF_WIDTH, 0);
    let stream = Bounds {
        min: lip - half_width,
        max: foot + half_width,
    };
    slag::scald(me, cx, stream);
    if me.age == TIPPING_TICKS || (is_cracked(me) && me.age == POUR_TICKS - 2 * TIPPING_TICKS) {
        slag::spill(me, cx, foot);
    }
    let has_room =
        (home.x - FARTHEST..home.x - NEAREST).contains(&(me.position.x + me.ahead(px(32))));
    me.velocity.x = if has_room {
        me.ahead(POUR_CREEP)
    } else {
        Fx::ZERO
    };
    if me.age >= POUR_TICKS {
        stop_and_begin(me, Phase::Hovering);
    }
}

/// Throws a gob at where the player is standing, and one more for each of `spread` to either side.
pub(super) fn throw_at_player(me: &Actor, cx: &mut Context, home: Vec2, spread: i32) {
    let Some(x) = cx.player().map(|player| player.position.x) else {
        return;
    };
    let lip = me.position + rig::lip(me);
    for place in -spread..=spread {
        slag::throw(me, cx, lip, Vec2::new(x + px(place * FLING_PITCH), home.y));
    }
    cx.sound(name!("splash"), lip);
}

pub(super) fn fling(me: &mut Actor, cx: &mut Context, home: Vec2) {
    if me.age == TIPPING_TICKS / 3 {
        throw_at_player(me, cx, home, 1 + i32::from(is_cracked(me)));
    } else if me.age >= FLING_TICKS {
        stop_and_begin(me, Phase::Hovering);
    }
}

pub(super) fn drop_down(me: &mut Actor, cx: &mut Context, home: Vec2) {
    me.velocity.y = approach(me.velocity.y, DROP_SPEED, ratio(1, 2));
    plant::harm(me, cx, me.bounds(), DROP_DAMAGE, Traits::empty());
    if me.position.y >= home.y - GROUNDED {
        stop_and_begin(me, Phase::Resting);
        let ground = Vec2::new(me.position.x, home.y);
        slag::spill(me, cx, ground);
        effects::scatter(cx, &effects::EMBER, me.position, 8, px(3));
        cx.sound(name!("boss_slam"), ground);
        cx.feel(Jolt {
            shake: 20,
            ..Jolt::THUD
        });
    }
}
