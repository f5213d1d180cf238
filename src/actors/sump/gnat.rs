//! The gnat: vermin that flies in loose swarms. It circles its prey and darts at it, but it leaves
//! anything for a mine's ticking or a flare's light.

use crate::actors::parts::ai::{self, Tempo};
use crate::actors::parts::machine::{self, Looks};
use crate::actors::parts::vermin;
use crate::data::Class;
use crate::gfx::Canvas;
use crate::input::{Controls, stick_speed};
use crate::math::{Angle, Fx, Vec2, approach, ratio};
use crate::world::{Actor, Coasting, Context, Kind, Mind, Mood, Pose, Status, Traits};

const TOP_SPEED: Fx = ratio(3, 2);
const THRUST: Fx = ratio(1, 10);
const DART_SPEED: Fx = ratio(5, 2);
/// A dart lasts this long.
const COOLDOWN: u8 = 30;
/// How far off it notices a lure.
const LURE_RANGE: i32 = 120;
/// The swarm gathers this far above its prey, and each gnat loops this far from the middle.
const HOVER: Vec2 = Vec2::px(0, 34);
const LOOP: Vec2 = Vec2::px(52, 12);
const TEMPO: Tempo = Tempo::new(26, 2, 130);
const LOOKS: Looks = Looks::of("gnat", COOLDOWN);

/// The gnat.
pub static KIND: Kind = {
    let base = vermin::kind("gnat", [14, 14], 1);
    Kind {
        traits: base.traits.union(Traits::FLIES),
        area: super::AREA,
        update,
        draw,
        ai: Some(think),
        // Larger than its picture, so that it is not a chore to hit.
        ..base
    }
};

fn update(me: &mut Actor, cx: &mut Context) {
    me.status.insert(Status::WEIGHTLESS | Status::DROPPING);
    machine::announce(me, cx);
    if me.attacks(COOLDOWN) {
        me.velocity = Vec2::polar(me.input.direction_or_ahead(me.facing), DART_SPEED);
    }
    // Only a dart stings.
    me.traits.set(Traits::SPIKY, me.cooldown > 0);
    if me.cooldown == 0 {
        let steer = me.input.travel();
        me.face(me.input.side());
        me.velocity.x = approach(me.velocity.x, stick_speed(steer.x, TOP_SPEED), THRUST);
        me.velocity.y = approach(me.velocity.y, stick_speed(steer.y, TOP_SPEED), THRUST);
    }
}

/// Where something of the player's is ticking or burning. Bullets are gone too soon to count.
fn lure(me: &Actor, cx: &Context) -> Option<Vec2> {
    if cx.room.count(Class::PlayerShot) == 0 {
        return None;
    }
    let range = me.bounds().grown(LURE_RANGE);
    cx.actors(Class::PlayerShot)
        .find(|shot| shot.kind.coasting != Coasting::Bullet && range.contains(shot.position))
        .map(|shot| shot.position)
}

fn think(mind: &mut Mind, me: &Actor, cx: &Context) -> Controls {
    mind.watch(me, cx, ai::SIGHT);
    if let Some(lure) = lure(me, cx) {
        mind.attack = 0;
        return ai::fly_to(me, lure);
    }
    // Each takes its own turn, so that a swarm does not dart all at once.
    let ready = ai::has_target_within(mind, me, Vec2::px(60, 52)) && cx.is_turn_of(me, 32);
    let buttons = TEMPO.buttons(mind, me, cx, ready);
    if !buttons.is_empty() {
        return Controls {
            aim: ai::fly_to(me, mind.goal).steer,
            ..Controls::NEUTRAL.with(buttons)
        };
    }
    let turn = Angle::degrees(2).times(u32::from(me.age) + me.handle.slot() as u32 * 67);
    let stray = Vec2::new(turn.cos() * LOOP.x, turn.times(3).sin() * LOOP.y);
    let goal = match mind.mood {
        Mood::Calm => me.home(cx.assets) + stray / 2,
        _ => mind.goal - HOVER + stray,
    };
    ai::fly_to(me, goal)
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    LOOKS.draw(me, canvas, pose, pose.centre);
}
