//! One link of the Dredge's body. It goes where the head went, turns shots and hurts to touch.

use super::{dredge, worm};
use crate::actors::effects;
use crate::data::Class;
use crate::math::{Vec2, px};
use crate::name;
use crate::world::{Actor, Context, Faction, Kind, Traits};

/// When the Dredge dies its buckets go up in turn, tail first, this many ticks apart.
const FUSE_A_BUCKET: u16 = 16;

/// A bucket. Its `link` is the head, and its `phase` its number.
pub static KIND: Kind = Kind {
    faction: Faction::Bailiff,
    traits: Traits::HEAVY
        .union(Traits::SPIKY)
        .union(Traits::SLEEPLESS)
        .union(Traits::UNPLACED),
    area: super::AREA,
    update,
    draw: |me, canvas, pose| worm::draw_bucket(canvas, pose, me.phase, pose.centre, me.aim),
    damage: worm::shrug_off,
    ..Kind::new("bucket", Class::Machine, [24, 24])
};

/// Hangs a whole chain of them on `head`.
pub(super) fn string_behind(head: &Actor, cx: &mut Context) {
    for number in 0..worm::BUCKETS {
        if let Some(bucket) = cx.spawn(&KIND, head.position) {
            (bucket.link, bucket.phase) = (Some(head.handle), number);
        }
    }
}

fn update(me: &mut Actor, cx: &mut Context) {
    let Some(head) = me.link.and_then(|head| cx.get(head)) else {
        return me.remove();
    };
    let dying = *head.kind == dredge::DYING;
    let spent = dying && head.age >= u16::from(worm::BUCKETS - me.phase) * FUSE_A_BUCKET;
    (me.facing, me.hurt) = (head.facing, head.hurt);
    let behind = worm::behind_head(me.phase);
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
