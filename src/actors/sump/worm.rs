//! What the Dredge is made of, in the chase and in the fight: its jaws, and how it is drawn.

use crate::actors::effects;
use crate::actors::hawser::mine;
use crate::data::{Class, Name};
use crate::gfx::Canvas;
use crate::math::{Angle, Bounds, Point, Vec2, px};
use crate::name;
use crate::world::{Actor, Context, Hit, Jolt, Pose};

/// How many buckets it has, counting the tail as one.
pub const BUCKETS: u8 = 9;
/// From the head to the first bucket, and from each to the next.
const NECK: i32 = 33;
const PITCH: i32 = 25;
/// From its head to the tip of its tail.
pub const LENGTH: i32 = behind_head(BUCKETS);
/// It takes a mine from farther off than the mine can sense it.
const GULP: Vec2 = Vec2::px(34, 34);

/// How far behind the head a bucket is.
pub const fn behind_head(bucket: u8) -> i32 {
    NECK + PITCH * bucket as i32
}

/// How far behind the link ahead a bucket is.
pub const fn pitch(bucket: u8) -> i32 {
    if bucket == 0 { NECK } else { PITCH }
}

/// Nothing from outside gets through.
pub fn shrug_off(me: &mut Actor, cx: &mut Context, _: Hit) -> bool {
    cx.sound(name!("clank"), me.position);
    false
}

/// Swallows a mine that is near `me`'s jaws, and returns the hit that it deals from inside. One in
/// the way of its `prey` is only crushed.
pub fn swallow(me: &Actor, cx: &mut Context, prey: Bounds) -> Option<Hit> {
    let jaws = Bounds::around(me.position, GULP);
    let meal = *cx
        .actors(Class::PlayerShot)
        .find(|shot| *shot.kind == mine::KIND && jaws.contains(shot.position))?;
    let hit = cx.hit_from(&meal, meal.kind.harm, Vec2::ZERO);
    cx.remove(meal.handle);
    if prey.contains(meal.position) {
        effects::scatter(cx, &effects::SPARK, meal.position, 2, px(2));
        return None;
    }
    effects::puff(cx, &effects::EXPLOSION, meal.position, Vec2::ZERO);
    cx.sound(name!("boss_snip"), meal.position);
    cx.sound(name!("explode"), meal.position);
    cx.feel(Jolt::BLOW);
    Some(hit)
}

/// The noise and rubble of going through brick at `at`.
pub fn break_through(cx: &mut Context, at: Vec2) {
    effects::scatter(cx, &effects::DEBRIS, at, 5, px(3));
    effects::scatter(cx, &effects::DUST, at, 4, px(1));
    cx.sound(name!("boss_slam"), at);
    cx.feel(Jolt::THUD);
}

/// Draws the head, turned by its `aim`, with the picture `face`. Its jaws work while it is `hungry`.
pub fn draw_head(me: &Actor, canvas: &mut Canvas, pose: &Pose, face: Name, hungry: bool) {
    let clock = pose.lens.world.room.clock;
    let degrees = if hungry { 34 - clock % 12 * 2 } else { 0 };
    let gape = Angle::degrees(1).times(degrees);
    let aim = if pose.style.mirrored {
        me.aim.mirrored()
    } else {
        me.aim
    };
    let face = canvas.frame(face, clock as u16);
    canvas.rotated(face, pose.centre, aim, pose.style);
    let hinge = pose.centre + Vec2::polar(me.aim, px(5)).floor();
    for (art, turn) in [
        (name!("dredge/jaw_lower"), gape),
        (name!("dredge/jaw_upper"), -gape),
    ] {
        let frame = canvas.frame(art, 0);
        canvas.rotated(frame, hinge, aim + turn, pose.style);
    }
}

/// Draws the bucket with this `number`.
pub fn draw_bucket(canvas: &mut Canvas, pose: &Pose, number: u8, at: Point, heading: Angle) {
    let art = if number + 1 == BUCKETS {
        name!("dredge/tail")
    } else {
        name!("dredge/bucket")
    };
    let frame = canvas.frame_number(art, number.into());
    canvas.rotated(frame, at, heading, pose.style);
}
