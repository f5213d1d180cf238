//! One link of the Dredge's body. It goes where the head went, turns shots and hurts to touch.

use super::{dredge, worm};
use crate::actors::effects;
use crate::data::Class;
use crate::math::{Vec2, px};
use crate::world::{Actor, Context, Faction, Kind, Traits};
use crate::{name, state};

/// When the Dredge dies its buckets go up in turn, tail first, this many ticks apart.
const FUSE_A_BUCKET: u16 = 16;

state! {
    struct State {
        /// How many buckets are between it and the head.
        number: u8,
    }
}

/// A bucket. The head is its owner.
pub static KIND: Kind = Kind {
    faction: Faction::Bailiff,
    traits: Traits::HEAVY
        .union(Traits::SPIKY)
        .union(Traits::SLEEPLESS)
        .union(Traits::UNPLACED),
    area: super::AREA,
    update,
    draw: |me, canvas, pose| {
        worm::draw_bucket(canvas, pose, State::of(me).number, pose.centre, me.aim)
    },
    damage: worm::shrug_off,
    ..Kind::new("bucket", Class::Machine, [24, 24])
};

/// Hangs a whole chain of them on `head`.
pub(super) fn string_behind(head: &Actor, cx: &mut Context) {
    for number in 0..worm::BUCKETS {
        if let Some(bucket) = cx.spawn(&KIND, head.position) {
            bucket.owner = Some(head.handle);
            State::of_mut(bucket).number = number;
        }
    }
}

fn update(me: &mut Actor, cx: &mut Context) {
    let Some(head) = me.owner.and_then(|head| cx.get(head)) else {
        return me.remove();
    };
    let dying = *head.kind == dredge::DYING;
    let spent =
        dying && head.age >= u16::from(worm::BUCKETS - State::of(me).number) * FUSE_A_BUCKET;
    (me.facing, me.hurt) = (head.facing, head.hurt);
    let behind = worm::behind_head(State::of(me).number);
    let (position, heading) = dredge::place_behind(head, behind, cx.room.clock);
    if dredge::is_out(head) {
        me.position = position;
    } else {
        me.teleport(position);
    }
    me.aim = heading;
    let in_the_open = !cx.room.terrain.blocks(position);
    me.traits.set(Traits::TARGET, in_the_open && !dying);
    if spent {
        effects::puff(cx, &effects::EXPLOSION, position, Vec2::ZERO);
        effects::scatter(cx, &effects::DEBRIS, position, 3, px(3));
        cx.sound(name!("explode"), position);
        me.remove();
    }
}
