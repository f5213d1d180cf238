//! One link of the Dredge's body. It goes where the link ahead went, turns shots and hurts to touch.
//! A hook that bites it is passed up the chain to the head.

use super::{DYING, Phase};
use crate::actors::effects;
use crate::actors::hawser::hook;
use crate::actors::sump::{AREA, worm};
use crate::data::{Class, Shape};
use crate::math::{Fx, Vec2, px};
use crate::world::{Actor, Context, Faction, Kind, Link, Traits};
use crate::{name, state};

/// When the Dredge dies its buckets go up in turn, tail first, this many ticks apart.
const FUSE_A_BUCKET: u16 = 16;
/// How fast the chain falls when the head is still.
const SAG: Vec2 = Vec2::px(0, 3);
/// How fast it passes a hook on.
const HAUL: Fx = px(5);

state! {
    struct State {
        /// A place where its leader has been, and which it has still to pass.
        mark: Vec2,
        /// The link ahead.
        leader: Link,
        /// How many buckets are between it and the head.
        number: u8,
    }
}

/// A bucket. The head is its owner.
pub static KIND: Kind = Kind {
    faction: Faction::Bailiff,
    traits: Traits::HEAVY
        .union(Traits::SLEEPLESS)
        .union(Traits::UNPLACED),
    area: AREA,
    update,
    draw: |me, canvas, pose| {
        worm::draw_bucket(canvas, pose, State::of(me).number, pose.centre, me.aim)
    },
    damage: worm::shrug_off,
    ..Kind::new("bucket", Class::Machine, [24, 24])
};

/// Hangs a whole chain of them on `head`.
pub(super) fn string_behind(head: &Actor, cx: &mut Context) {
    let mut leader = head.handle;
    for number in 0..worm::BUCKETS {
        if let Some(bucket) = cx.spawn(&KIND, head.position) {
            bucket.owner = Some(head.handle);
            let state = State::of_mut(bucket);
            (state.mark, state.leader, state.number) = (head.position, leader.into(), number);
            leader = bucket.handle;
        }
    }
}

fn update(me: &mut Actor, cx: &mut Context) {
    let State { leader, number, .. } = *State::of(me);
    let head = me.owner.and_then(|head| cx.get(head));
    let (Some(head), Some(leader)) = (head, cx.linked(leader)) else {
        return me.remove();
    };
    if *head.kind == DYING && head.age >= u16::from(worm::BUCKETS - number) * FUSE_A_BUCKET {
        effects::puff(cx, &effects::EXPLOSION, me.position, Vec2::ZERO);
        effects::scatter(cx, &effects::DEBRIS, me.position, 3, px(3));
        cx.sound(name!("explode"), me.position);
        return me.remove();
    }
    let is_hostile = head.faction == Faction::Bailiff;
    let terrain = &cx.room.terrain;
    if is_hostile && Phase::of(head) == Phase::Lurking {
        me.teleport(head.position);
        State::of_mut(me).mark = head.position;
    } else if head.velocity == Vec2::ZERO {
        if terrain.shape_at(me.position + SAG * 3) == Shape::Empty {
            me.position += SAG;
        }
        State::of_mut(me).mark = leader.position;
    }
    follow(me, leader.position, px(worm::pitch(number)));
    me.hurt = head.hurt;
    // It is out of the way of a rider, and of his shots.
    let is_in_the_way = is_hostile && !cx.seat.hangs_from(head);
    me.traits.set(
        Traits::TARGET,
        is_in_the_way && !terrain.blocks(me.position),
    );
    me.traits.set(
        Traits::SPIKY,
        head.traits.contains(Traits::SPIKY) && cx.seat.anchor.is_none(),
    );
    if cx.seat.hangs_from(me) {
        // The world will yet move the hook as far as this bucket has gone.
        let (next, place) = (leader.handle, leader.position - (me.position - me.previous));
        hook::slide(cx, next, place, HAUL);
    }
}

/// Keeps `pitch` behind `leader`, measured by way of its mark, so that it cuts no corners.
fn follow(me: &mut Actor, leader: Vec2, pitch: Fx) {
    let mark = State::of(me).mark;
    let slack = pitch - (leader - mark).length();
    if slack <= Fx::ZERO {
        me.position = leader + (mark - leader).with_length(pitch);
        State::of_mut(me).mark = leader;
    } else if !(me.position - mark).is_within(slack) {
        me.position = mark + (me.position - mark).with_length(slack);
    }
    me.aim = (leader - me.position).angle();
}
