//! The rope's path: from the hook, round any corners, to the hand.

use heapless::Vec;

use super::Terrain;
use super::terrain::{edge_of, tile_of};
use crate::math::{Fx, Vec2};

/// What happens when the hook bites something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Catch {
    /// It is a grip, to swing from.
    Grip,
    /// It is a machine that can bear him, and goes on about its business.
    Anchor,
    /// It is pulled off its feet.
    Yank,
    /// Its plate comes off.
    Tear,
    /// He is reeled in, and takes it over.
    Board,
    /// It comes to him.
    Fetch,
}

/// A point that the rope is fixed at or bent round.
#[derive(Clone, Copy, Debug, Hash)]
struct Bend {
    at: Vec2,
    /// 1 if the rope turns clockwise here, -1 if anticlockwise, 0 at the hook.
    turn: i32,
    /// The rope between here and the bend before.
    used: Fx,
}

/// A rope that wraps round corners, and unwraps.
#[derive(Clone, Debug, Hash)]
pub struct Rope {
    bends: Vec<Bend, 12>,
    /// The length from the last bend to the hand, when it is taut.
    pub free: Fx,
}

impl Rope {
    pub(super) const fn new() -> Self {
        Self {
            bends: Vec::new(),
            free: Fx::ZERO,
        }
    }

    /// Starts a straight, taut rope.
    pub fn fix(&mut self, hook: Vec2, hand: Vec2) {
        self.bends.clear();
        self.bends
            .push(Bend {
                at: hook,
                turn: 0,
                used: Fx::ZERO,
            })
            .ok();
        self.free = (hand - hook).length();
    }

    /// Follows a hook that is in something that moves.
    pub fn move_hook(&mut self, hook: Vec2) {
        if let Some(first) = self.bends.first_mut() {
            first.at = hook;
        }
    }

    /// The hook, and then each corner.
    pub fn points(&self) -> impl Iterator<Item = Vec2> {
        self.bends.iter().map(|bend| bend.at)
    }

    /// What the hand swings about.
    pub fn pivot(&self) -> Vec2 {
        self.bends.last().map_or(Vec2::ZERO, |bend| bend.at)
    }

    /// How much rope is between the hook and the pivot.
    pub fn wrapped(&self) -> Fx {
        self.bends.iter().map(|bend| bend.used).sum()
    }

    /// Wraps or unwraps, as the hand goes from `before` to `hand`.
    pub fn sweep(&mut self, terrain: &Terrain, before: Vec2, hand: Vec2) {
        while let [.., earlier, last] = self.bends[..] {
            if sign((last.at - earlier.at).cross(hand - last.at)) != -last.turn {
                break;
            }
            self.free += last.used;
            self.bends.pop();
        }
        if let Some(bend) = first_corner_swept(terrain, self.pivot(), before, hand) {
            if self.bends.push(bend).is_ok() {
                self.free = (self.free - bend.used).max(Fx::ZERO);
            }
        }
    }
}

fn sign(cross: i64) -> i32 {
    cross.signum() as i32
}

/// The first outside corner that a line from `pivot` meets, as its end goes from `before` to `hand`.
fn first_corner_swept(terrain: &Terrain, pivot: Vec2, before: Vec2, hand: Vec2) -> Option<Bend> {
    let (from, to) = (before - pivot, hand - pivot);
    let turn = sign(from.cross(to));
    let tiles = |a: Fx, b: Fx, c: Fx| tile_of(a.min(b).min(c))..tile_of(a.max(b).max(c)) + 2;
    let mut first: Option<Vec2> = None;
    for row in tiles(pivot.y, before.y, hand.y) {
        for column in tiles(pivot.x, before.x, hand.x) {
            let Some(inward) = terrain.corner(column, row).map(Vec2::from) else {
                continue;
            };
            // The rope lies a pixel off the wall.
            let way = Vec2::new(edge_of(column), edge_of(row)) - inward - pivot;
            let swept = sign(from.cross(way)) != -turn
                && sign(way.cross(to)) == turn
                && sign((to - from).cross(way - from)) == turn;
            let pressed_against = sign(way.cross(inward)) == turn;
            if swept && pressed_against && first.is_none_or(|first| sign(way.cross(first)) == turn)
            {
                first = Some(way);
            }
        }
    }
    first.filter(|_| turn != 0).map(|way| Bend {
        at: pivot + way,
        turn,
        used: way.length(),
    })
}
