//! Moving air: gusts, which carry whatever is off the ground, and updraughts, which only a kite
//! can ride.

use crate::actors::fixtures::fill_rectangle;
use crate::data::Class;
use crate::gfx::{Canvas, Colour, SCREEN, Style};
use crate::math::{Fx, Point, Vec2, floor, ratio};
use crate::world::{Actor, Context, Current, Kind, Pose, Status, Traits};
use crate::{name, properties, state};

/// A gust comes once in this many ticks of the room's clock.
const PERIOD: u32 = 256;
/// In each period its streaks begin at this tick, and its force at that.
const SHOWS_FROM: u32 = 96;
const BLOWS_FROM: u32 = 136;
/// A hanging body gains one part in this many of the wind's speed each tick.
const ROPE_DRAG: i32 = 16;
const STREAKS: u32 = 14;
const STREAK_SPEED: u32 = 9;
const STREAK_COLOUR: Colour = Colour::rgb(150, 180, 208);
/// The size of an updraught's picture, which repeats.
const SPRAY: Point = Point::new(48, 96);

properties! {
    struct Properties {
        required across: Number(-16, 16),
    }
}

state! {
    struct State {
        /// Whether the player is inside it.
        holds_player: bool,
    }
}

/// A rectangle where it blows `across`, in eighths of a pixel a tick, for half of the time.
pub static GUST: Kind = Kind {
    traits: Traits::SLEEPLESS,
    properties: Properties::LIST,
    area: super::AREA,
    place: fill_rectangle,
    update: blow,
    draw: draw_gust,
    ..Kind::new("gust", Class::Fixture, [320, 240])
};

/// A column of rising air, six tiles wide. Make it a multiple of six tiles high.
pub static UPDRAUGHT: Kind = Kind {
    traits: Traits::SLEEPLESS,
    area: super::AREA,
    place: fill_rectangle,
    draw: draw_updraught,
    ..Kind::new("updraught", Class::Fixture, [2 * SPRAY.x, SPRAY.y])
};

/// Whether `point` is in an updraught.
pub(super) fn is_rising_at(point: Vec2, cx: &Context) -> bool {
    cx.actors(Class::Fixture)
        .any(|air| *air.kind == UPDRAUGHT && air.bounds().contains(point))
}

fn blow(me: &mut Actor, cx: &mut Context) {
    let moment = cx.room.clock % PERIOD;
    let flow = Vec2::new(ratio(Properties::of(me, cx.assets).across, 8), Fx::ZERO);
    let player = cx.seat.unit().and_then(|player| cx.get_mut(player));
    let Some(player) = player.filter(|player| me.bounds().contains(player.position)) else {
        State::of_mut(me).holds_player = false;
        return;
    };
    State::of_mut(me).holds_player = true;
    let bounds = player.bounds();
    if moment == SHOWS_FROM {
        cx.sounds.cue(name!("steam"), 0);
    } else if moment < BLOWS_FROM || player.is_grounded() {
        // Feet on the ground keep their hold.
    } else if player.status.contains(Status::INACTIVE) {
        player.velocity += flow / ROPE_DRAG;
    } else {
        let current = Current {
            bounds,
            flow,
            grounded: false,
        };
        cx.room.add_current(current);
    }
}

/// Streaks cross the screen while the player is inside.
fn draw_gust(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let moment = pose.lens.world.room.clock % PERIOD;
    if !State::of(me).holds_player || moment < SHOWS_FROM {
        return;
    }
    let leftwards = Properties::of(me, canvas.assets).across < 0;
    let blown = moment - SHOWS_FROM;
    for streak in 0..(blown / 3).min(STREAKS).min((PERIOD - moment) / 2) {
        let along = ((blown * STREAK_SPEED + streak * 151) % 512) as i32 - 96;
        let x = if leftwards { SCREEN.x - along } else { along };
        let from = Point::new(x, ((streak * 83 + 20) % 256) as i32);
        let length = 20 + (streak % 4 * 12) as i32;
        canvas.line(from, from.offset(length, 0), STREAK_COLOUR);
    }
}

fn draw_updraught(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let frame = canvas.frame(name!("updraught/loop"), me.age);
    for height in (0..floor(me.half.y) * 2).step_by(SPRAY.y as usize) {
        for across in [-SPRAY.x / 2, SPRAY.x / 2] {
            canvas.sprite(frame, pose.feet(me).offset(across, -height), Style::PLAIN);
        }
    }
}
