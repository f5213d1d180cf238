//! The escape: a countdown for each room, and the masonry that falls while it runs.

use crate::actors::effects;
use crate::data::Class;
use crate::gfx::Canvas;
use crate::math::{Angle, Fx, Vec2, px, ratio};
use crate::world::{Actor, Context, Faction, Jolt, Kind, Pose, Traits};
use crate::{name, properties, state};

const TICKS_A_SECOND: u32 = 60;
/// A tremor comes this often, and shakes a block loose.
const TREMOR_EVERY: u16 = 96;
/// The block falls this far ahead of the player, give or take [`SPREAD`].
const LEAD: Fx = px(96);
const SPREAD: Fx = px(48);
/// It hangs at the top of the screen, shaking, for this long first.
const WARNING_TICKS: u16 = 36;
const TOP_SPEED: Fx = px(4);
/// The bell sounds for each of the last seconds.
const LAST_SECONDS: u32 = 5;
/// When time is up, the room blows apart for this long before it starts again.
const RUIN_TICKS: u32 = 30;

properties! {
    struct Properties {
        required seconds: Number(1, 600),
    }
}

state! {
    struct State {
        /// The ticks that have gone.
        gone: u16,
    }
}

/// The countdown, which allows `seconds` from the room's door.
pub static KIND: Kind = Kind {
    traits: Traits::SLEEPLESS,
    properties: Properties::LIST,
    area: super::AREA,
    update,
    draw: |_, _, _| {},
    ..Kind::new("collapse", Class::Fixture, [16, 16])
};

/// A falling block. It passes in front of floors, so only a body stops it.
pub static MASONRY: Kind = Kind {
    harm: 1,
    faction: Faction::Bailiff,
    area: super::AREA,
    update: fall,
    draw: draw_masonry,
    ..Kind::new("masonry", Class::EnemyShot, [14, 10])
};

fn update(me: &mut Actor, cx: &mut Context) {
    let (allowed, gone) = (
        Properties::of(me, cx.assets).seconds as u32 * TICKS_A_SECOND,
        u32::from(State::of(me).gone),
    );
    let left = allowed.saturating_sub(gone);
    cx.output.tune = name!("chase");
    cx.output.alarm = Some(left as u16);
    let Some(&player) = cx.player() else { return };
    if cx.room.conversation.is_running() {
        return;
    }
    State::of_mut(me).gone = State::of(me).gone.saturating_add(1);
    if gone == allowed {
        cx.feel(Jolt::BLAST);
        cx.sounds.cue(name!("explode_big"), 0);
        effects::scatter(cx, &effects::EXPLOSION, player.position, 10, px(4));
    } else if gone == allowed + RUIN_TICKS {
        cx.room.travel(cx.room.entrance);
    } else if (1..=LAST_SECONDS * TICKS_A_SECOND).contains(&left) && left % TICKS_A_SECOND == 0 {
        cx.sounds.cue(name!("bell"), 0);
    }
    if State::of(me).gone % TREMOR_EVERY == 0 {
        tremble(&player, cx);
    }
}

fn tremble(player: &Actor, cx: &mut Context) {
    cx.feel(Jolt::THUD);
    cx.sounds.cue(name!("rumble"), 0);
    let x = player.position.x + player.ahead(LEAD) + cx.room.random.spread(SPREAD);
    let (view, random) = (cx.room.camera.view(), &mut cx.room.effect_random);
    let blast = view.centre() + Vec2::new(random.spread(px(150)), random.spread(px(100)));
    cx.spawn(&MASONRY, Vec2::new(x, view.min.y));
    effects::scatter(cx, &effects::SMOKE, blast, 3, px(1));
    effects::scatter(cx, &effects::DEBRIS, blast, 3, px(2));
}

fn fall(me: &mut Actor, cx: &mut Context) {
    let view = cx.room.camera.view();
    if me.age < WARNING_TICKS {
        me.position.y = view.min.y + px(12);
        if me.age % 8 == 0 {
            effects::puff(cx, &effects::DUST, me.position, Vec2::px(0, 4));
        }
        return;
    }
    me.velocity.y = (me.velocity.y + ratio(1, 8)).min(TOP_SPEED);
    if let Some(victim) = cx.victim_in(me.bounds(), me.faction, None) {
        cx.hit(victim, cx.hit_from(me, me.kind.harm, Vec2::ZERO));
        effects::scatter(cx, &effects::DEBRIS, me.position, 3, px(2));
        me.remove();
    } else if me.position.y > view.max.y {
        me.remove();
    }
}

fn draw_masonry(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let shake = i32::from(me.age < WARNING_TICKS && me.age % 4 < 2);
    let spin = Angle::degrees(6).times(me.age.saturating_sub(WARNING_TICKS).into());
    let frame = canvas.frame(name!("fittings/masonry"), 0);
    canvas.rotated(frame, pose.centre.offset(shake, 0), spin, pose.style);
}
