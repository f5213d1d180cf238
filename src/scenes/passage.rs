//! The tunnel that hides the load behind a door into another area.
//!
//! VRAM is being rewritten and the disc must not wait, so it is a few shapes and shared sprites.

use super::loading::FULL_LIGHT;
use crate::actors::shackle::seat::SHOULDER;
use crate::gfx::{Blend, Canvas, Colour, Rect, SCREEN, Style};
use crate::loading::Progress;
use crate::math::{Angle, Fx, Point, Vec2, floor, px};
use crate::world::{Actor, Contacts, Input, Lens, Pose, Traits, World};

const ROOF: i32 = 76;
const FLOOR: i32 = 160;
/// From one lamp to the next. There is a rib halfway between.
const BAY: i32 = 160;
/// Pixels a frame.
const PACE: i32 = 2;
const FADE_FRAMES: u32 = 10;
/// It fades out over the last of this many parts of the load.
const PARTS: u32 = 8;
/// Old enough to have finished climbing aboard or curling up.
const SETTLED: u16 = 64;

const LAMP: Colour = Colour::rgb(255, 232, 160);
const GLOW: Colour = Colour::rgb(176, 124, 48);
const IRON: Colour = Colour::rgb(44, 52, 68);
const SHADOW: Colour = Colour::rgb(12, 14, 24);

/// Covers the screen with the player on the way through, going right (1) or left (-1).
pub fn draw(canvas: &mut Canvas, world: &World, way: i32, progress: Progress, frames: u32) {
    let to_go = progress.total.saturating_sub(progress.done);
    let to_go = to_go
        .saturating_mul(PARTS * FULL_LIGHT)
        .checked_div(progress.total);
    let light =
        (frames.min(FADE_FRAMES) * FULL_LIGHT / FADE_FRAMES).min(to_go.unwrap_or(FULL_LIGHT));
    let age = frames as u16;
    let walked = i32::from(age) * PACE * way;
    let block = |canvas: &mut Canvas, rect, colour| fill_in(canvas, rect, colour, light);
    let band = |canvas: &mut Canvas, y, height, top: Colour, bottom: Colour| {
        let rect = Rect::new(0, y, SCREEN.x, height);
        canvas.gradient(rect, top.dimmed(light), bottom.dimmed(light), Blend::Opaque);
    };
    block(canvas, Rect::SCREEN, Colour::BLACK);
    band(canvas, ROOF, FLOOR - ROOF, SHADOW, Colour::rgb(28, 32, 44));
    band(canvas, ROOF - 14, 14, Colour::BLACK, IRON);
    band(canvas, FLOOR, 22, Colour::rgb(68, 64, 64), Colour::BLACK);
    band(canvas, ROOF + 22, 5, IRON, SHADOW);
    band(canvas, ROOF + 30, 3, Colour::rgb(72, 44, 32), SHADOW);

    let first = (-walked).rem_euclid(BAY) - BAY;
    for lamp in (0..4).map(|bay| first + bay * BAY) {
        for rib in [lamp + BAY / 4, lamp + 3 * BAY / 4] {
            block(canvas, Rect::new(rib - 4, ROOF, 8, FLOOR - ROOF), SHADOW);
            block(canvas, Rect::new(rib - 3, ROOF, 3, FLOOR - ROOF), IRON);
            block(canvas, Rect::new(rib - 8, ROOF, 16, 4), IRON);
            block(canvas, Rect::new(rib - 7, FLOOR - 4, 14, 4), IRON);
        }
        let across = |half: i32, y| [-half, half].map(|x| Point::new(lamp + x, y));
        for spread in [72, 44] {
            canvas.beam(
                across(4, ROOF + 7),
                across(spread, FLOOR + 20),
                GLOW.dimmed(light / 2),
            );
        }
        canvas.beam(
            across(40, FLOOR),
            across(56, FLOOR + 10),
            GLOW.dimmed(light / 2),
        );
        block(canvas, Rect::new(lamp - 7, ROOF, 14, 5), IRON);
        block(canvas, Rect::new(lamp - 4, ROOF + 5, 8, 3), LAMP);
    }

    // He is in the middle of the screen, and brightest under a lamp.
    let from_lamp = ((SCREEN.x / 2 - first + BAY / 2) % BAY - BAY / 2).unsigned_abs();
    let tint = Colour::rgb(144, 128, 104).dimmed(light * (FULL_LIGHT - 2 * from_lamp) / FULL_LIGHT);
    draw_player(canvas, world, way, age, tint);
}

/// The player's unit, whoever rides it and any Shackle, as their own kinds draw them.
fn draw_player(canvas: &mut Canvas, world: &World, way: i32, age: u16, tint: Colour) {
    let body = world.seat.body().filter(|_| world.seat.is_borrowing());
    // An area's own code is being overwritten.
    let Some(unit) = world.player().filter(|unit| unit.kind.area.is_none()) else {
        return;
    };
    let height = floor(unit.half.y) + 20 * i32::from(unit.traits.contains(Traits::FLIES));
    let place = Point::new(SCREEN.x / 2, FLOOR - height);
    let lens = Lens {
        world,
        camera: unit.position.floor() - place,
        fraction: Fx::ONE,
        flashes: false,
    };
    let second = &world.seat.second;
    let drone = second.unit.filter(|_| !second.is_borrowing);
    for handle in [drone, body, Some(unit.handle)] {
        let Some(&(mut actor)) = handle.and_then(|it| world.get(it)) else {
            continue;
        };
        if handle == drone {
            actor.position = unit.position + Vec2::new(SHOULDER.x * way, SHOULDER.y);
        }
        let pose = Pose {
            centre: lens.project(actor.position),
            style: Style {
                tint,
                mirrored: way < 0,
            },
            lens: &lens,
        };
        stride(&mut actor, way, age);
        (actor.kind.draw)(&actor, canvas, &pose);
    }
}

/// Makes a copy of an actor look as if it had been running along for `age` frames.
fn stride(actor: &mut Actor, way: i32, age: u16) {
    actor.face(way);
    actor.velocity = Vec2::new(px(PACE * way), Fx::ZERO);
    actor.position.x += actor.velocity.x * i32::from(age % 1024);
    (actor.contacts, actor.input) = (Contacts::FLOOR, Input::NEUTRAL);
    actor.aim = Angle::degrees(90).times((1 - way) as u32);
    (actor.airborne, actor.cooldown, actor.hurt, actor.wind_up) = (0, 0, 0, 0);
    actor.age = age.wrapping_add(SETTLED);
}

/// Fills `rect` with `colour`, as it is in that much `light`.
#[inline(never)]
fn fill_in(canvas: &mut Canvas, rect: Rect, colour: Colour, light: u32) {
    canvas.fill(rect, colour.dimmed(light), Blend::Opaque);
}
