//! What the player needs to see, and how much of it a rectangle of the screen would hide.

use crate::actors::fixtures::cue;
use crate::data::{Class, Shape, TILE};
use crate::gfx::Rect;
use crate::math::{Bounds, Fx, px};
use crate::world::{Actor, Terrain, World};

/// Pictures reach a little past their hit boxes, and the screen shakes by as much.
const MARGIN: i32 = 4;
/// A fixture that is thicker than this both ways is a zone, such as a wind.
const THICKEST_FIXTURE: Fx = px(48);

/// With more machines and shots about than this, one is taken to be everywhere, and none is sought.
const THRONG: usize = 64;
/// A floor that is seen on both sides is taken to go on behind this many tiles.
const GUESSABLE_FLOOR: u32 = 8;

/// What it costs to hide the player: more than a screen of anything else.
pub const PLAYER: u32 = 10_000;
/// What it costs to be level with the boss, which may soon be anywhere along that line.
const BOSS: u32 = 200;
/// What it costs to hide another actor, a grip or a hazard. A tile of floor costs 1.
pub const THING: u32 = 8;

/// What it costs to hide all that is under `rect`. Shots are left out, since they soon pass.
#[inline(never)]
pub fn cost(world: &World, rect: Rect) -> u32 {
    let area = in_room(world, rect);
    let [_shots, lasting @ ..] = NEEDED;
    let actors =
        lasting.map(|class| world.actors(class).filter(|it| is_in(it, area)).count() as u32);
    let Tiles { marked, floors, .. } = tiles_in(&world.room.terrain, area);
    let boss = world.output.boss.and_then(|boss| world.get(boss));
    let is_level = |boss: &Actor| {
        (boss.position.y - area.centre().y).abs() < boss.half.y + px(rect.size.y / 2)
    };
    u32::from(hides_player(world, rect)) * PLAYER
        + u32::from(boss.is_some_and(is_level)) * BOSS
        + actors.iter().sum::<u32>() * THING
        + marked * THING
        + floors
}

/// Whether the unit that is being driven is under `rect`.
#[inline(never)]
pub fn hides_player(world: &World, rect: Rect) -> bool {
    let area = in_room(world, rect).grown(MARGIN);
    world
        .player()
        .is_some_and(|player| player.bounds().overlaps(area))
}

/// Whether anything that the player needs is under `rect`, shots included.
#[inline(never)]
pub fn hides_anything(world: &World, rect: Rect) -> bool {
    if world.room.count(Class::Machine) + world.room.count(Class::EnemyShot) > THRONG {
        return true;
    }
    let area = in_room(world, rect);
    let tiles = tiles_in(&world.room.terrain, area);
    tiles.marked + tiles.ends > 0
        || tiles.floors > GUESSABLE_FLOOR
        || NEEDED
            .iter()
            .any(|&class| world.actors(class).any(|actor| is_in(actor, area)))
}

/// Whether a grip or a hazard is under `rect`.
pub fn hides_a_mark(world: &World, rect: Rect) -> bool {
    tiles_in(&world.room.terrain, in_room(world, rect)).marked > 0
}

const NEEDED: [Class; 5] = [
    Class::EnemyShot,
    Class::Machine,
    Class::Player,
    Class::Item,
    Class::Fixture,
];

fn in_room(world: &World, rect: Rect) -> Bounds {
    let corner = world.room.camera.position + rect.at.into();
    Bounds::sized(corner, rect.size.into()).grown(MARGIN)
}

#[inline(always)]
fn is_in(actor: &Actor, area: Bounds) -> bool {
    let is_zone = || {
        let is_thick = actor.half.x.min(actor.half.y) * 2 > THICKEST_FIXTURE;
        actor.kind.class == Class::Fixture && (is_thick || *actor.kind == cue::KIND)
    };
    // Most are ruled out by their height alone, which saves loading the rest.
    actor.position.y - actor.half.y < area.max.y && actor.bounds().overlaps(area) && !is_zone()
}

/// How many tiles of each sort that matters are in an area.
#[derive(Default)]
struct Tiles {
    /// Grips and hazards.
    marked: u32,
    floors: u32,
    /// Those of the floors that are at the edge of a drop.
    ends: u32,
}

#[inline(never)]
fn tiles_in(terrain: &Terrain, area: Bounds) -> Tiles {
    let (first, last) = (area.min.floor(), area.max.floor());
    let mut tiles = Tiles::default();
    for column in first.x / TILE..last.x / TILE + 1 {
        let mut above = terrain.shape(column, first.y / TILE - 1);
        for row in first.y / TILE..last.y / TILE + 1 {
            let shape = terrain.shape(column, row);
            // Only the top of a level floor need be seen.
            let is_top = above == Shape::Empty && row * TILE + MARGIN > first.y;
            match shape {
                Shape::Empty => {}
                Shape::Grip | Shape::Hazard => tiles.marked += 1,
                Shape::Solid | Shape::Ledge if !is_top => {}
                _ => {
                    let is_open = |side: i32| terrain.shape(column + side, row) == Shape::Empty;
                    tiles.floors += 1;
                    tiles.ends += u32::from(is_open(-1) || is_open(1));
                }
            }
            above = shape;
        }
    }
    tiles
}
