//! Ranging shots from the fleet. Each marks the ground, and arrives a second and a half later.

use super::lightning::ground_under_sky;
use crate::actors::fixtures::fill_rectangle;
use crate::actors::shots;
use crate::data::Class;
use crate::gfx::{Canvas, Style};
use crate::math::{Angle, Fx, px};
use crate::world::{Actor, Context, Faction, Kind, Pose, Traits};
use crate::{name, properties, state};

/// The ground is marked for this many ticks: long enough for a tank to get clear.
pub const FLIGHT_TICKS: u16 = 88;
/// The shell is seen to fall at this many pixels a tick.
const FALL_SPEED: i32 = 10;
const SALVO_EVERY: u16 = 200;
const SHOT_EVERY: u16 = 24;
/// Where the shots of a salvo fall, ahead of the player. They walk towards him.
const WALK: [Fx; 3] = [px(176), px(112), px(0)];

properties! {
    struct Properties {
        optional signal: Awaits,
    }
}

state! {
    struct State {
        /// Ticks since its last salvo began.
        beat: u16,
    }
}

/// A rectangle in which the player is shelled, until `signal` is raised.
pub static KIND: Kind = Kind {
    properties: Properties::LIST,
    area: super::AREA,
    place: fill_rectangle,
    update,
    draw: |_, _, _| {},
    ..Kind::new("barrage", Class::Fixture, [320, 240])
};

/// One shot, placed where it will burst.
pub static RANGING_SHOT: Kind = Kind {
    harm: 3,
    faction: Faction::Bailiff,
    traits: Traits::GLOWS.union(Traits::SLEEPLESS),
    area: super::AREA,
    update: |me, cx| {
        if me.age >= FLIGHT_TICKS {
            shots::blast(me, cx);
        }
    },
    draw,
    ..Kind::new("ranging_shot", Class::EnemyShot, [8, 8])
};

/// Calls a shot down on whatever is open to the sky at `x`.
fn call_down(x: Fx, cx: &mut Context) {
    if let Some(spot) = ground_under_sky(x, cx).filter(|spot| spot.y > Fx::ZERO) {
        cx.spawn(&RANGING_SHOT, spot);
        cx.sound(name!("mine_arm"), spot);
    }
}

fn update(me: &mut Actor, cx: &mut Context) {
    let silenced = cx.has_happened(Properties::of(me, cx.assets).signal);
    let Some(&player) = cx.player().filter(|player| {
        me.bounds().contains(player.position) && !silenced && !cx.room.conversation.is_running()
    }) else {
        return;
    };
    if State::of(me).beat % SHOT_EVERY == 0 {
        if let Some(&ahead) = WALK.get(usize::from(State::of(me).beat / SHOT_EVERY)) {
            call_down(player.position.x + player.ahead(ahead), cx);
        }
    }
    State::of_mut(me).beat = (State::of(me).beat + 1) % SALVO_EVERY;
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    canvas.animate(name!("warnings/mark"), me.age, pose.centre, Style::PLAIN);
    let height = i32::from(FLIGHT_TICKS.saturating_sub(me.age)) * FALL_SPEED;
    let shell = canvas.frame(name!("shots/shell"), me.age);
    let at = pose.centre.offset(0, -height);
    canvas.rotated(shell, at, Angle::DOWN, Style::PLAIN);
}
