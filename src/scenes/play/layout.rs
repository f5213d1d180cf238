//! Keeping the display and the captions out of the player's way.
//!
//! A piece of the display slides down from over a grip or a hazard, and a caption goes to the
//! clearest of a few places. Either turns see-through while anything is still behind it. Each waits a
//! while before changing again, so that it does not flicker. Nothing here affects the world.
//!
//! In play, the display and all words are clear of the outer tenth of the picture at each edge,
//! which a television may hide. Menus keep 16 pixels clear.

use super::{dialogue, hud, sight};
use crate::data::{Assets, Name};
use crate::gfx::Rect;
use crate::math::Point;
use crate::world::World;

/// Whether something is see-through: the ticks for which it is to stay so.
#[derive(Clone, Copy, Debug, Default)]
pub struct Veil(u8);

impl Veil {
    /// It stays see-through for this long, and looks again just before that is up.
    const TICKS: u8 = 30;

    /// Whether it is see-through now.
    pub fn is_faint(self) -> bool {
        self.0 > 0
    }

    /// Advances by one tick, for something that covers `rect`.
    pub fn tick(&mut self, world: &World, rect: Rect) {
        self.0 = self.0.saturating_sub(1);
        if self.0 == 0 && sight::hides_anything(world, rect) {
            self.0 = Self::TICKS;
        }
    }
}

/// How a piece of the display stands.
#[derive(Clone, Copy, Debug)]
pub struct Piece {
    /// What it covers.
    pub rect: Rect,
    /// Whether it is see-through.
    pub veil: Veil,
    /// How far below its place it is sliding to, and how far it would have gone at the last look.
    goal: i32,
    wanted: i32,
}

impl Piece {
    const NONE: Self = Self {
        rect: Rect::new(0, 0, 0, 0),
        veil: Veil(0),
        goal: 0,
        wanted: 0,
    };
    const DROPS: [i32; 5] = [0, 16, 24, 32, 40];
    /// It moves when two looks this far apart agree, and so not for what only scrolls past.
    const LOOKS_EVERY: u32 = 16;
    const SLIDE_SPEED: i32 = 3;

    /// Advances by one tick, for a piece whose own place is `home`.
    #[inline(never)]
    fn tick(&mut self, world: &World, home: Rect) {
        let lowered = |drop: i32| Rect {
            at: home.at.offset(0, drop),
            ..home
        };
        let is_new = self.rect.size.x == 0;
        if is_new || world.room.clock % Self::LOOKS_EVERY == 0 {
            let is_clear = |&drop: &i32| !sight::hides_a_mark(world, lowered(drop));
            let wanted = Self::DROPS.into_iter().find(is_clear).unwrap_or(0);
            if is_new || wanted == self.wanted {
                self.goal = wanted;
            }
            self.wanted = wanted;
        }
        let drop = if is_new {
            self.goal
        } else {
            self.rect.at.y - home.at.y
        };
        self.rect = lowered(drop + (self.goal - drop).clamp(-Self::SLIDE_SPEED, Self::SLIDE_SPEED));
        self.veil.tick(world, self.rect);
    }
}

/// Where some words are shown over the room.
#[derive(Clone, Copy, Debug)]
pub struct Caption {
    /// What it covers. It has no size while it is not shown.
    pub rect: Rect,
    /// Whether its backing is thinned.
    pub veil: Veil,
    /// Ticks for which it stays where it is, unless the player comes under it.
    rest: u8,
}

impl Caption {
    /// Not shown.
    pub const NONE: Self = Self {
        rect: Rect::new(0, 0, 0, 0),
        veil: Veil(0),
        rest: 0,
    };
    /// Long enough to read a line.
    const REST_TICKS: u8 = 90;

    /// Whether it has been given a place.
    pub fn is_shown(&self) -> bool {
        self.rect.size.x > 0
    }

    /// Advances by one tick, choosing among `places`, the best liked first, for something of
    /// `size`. It keeps off `others`.
    #[inline(never)]
    pub fn tick(&mut self, world: &World, size: Point, places: &[Point], others: &[Rect]) {
        let clashes = |rect| others.iter().any(|&other| overlap(rect, other));
        let cost = |rect| sight::cost(world, rect) + u32::from(clashes(rect)) * sight::PLAYER / 2;
        let must_move =
            !self.is_shown() || clashes(self.rect) || sight::hides_player(world, self.rect);
        self.rest = self.rest.saturating_sub(1);
        if must_move || (self.rest == 0 && self.veil.is_faint()) {
            // A move has to gain more than a few tiles of floor.
            let mut least = match self.is_shown() {
                true => cost(self.rect).saturating_sub(sight::THING - 1),
                false => u32::MAX,
            };
            for &at in places {
                let rect = Rect { at, size };
                let cost = cost(rect);
                if cost < least {
                    (least, self.rect, self.veil) = (cost, rect, Veil(0));
                }
                if least == 0 {
                    break;
                }
            }
            self.rest = Self::REST_TICKS;
        }
        self.veil.tick(world, self.rect);
    }
}

impl Default for Caption {
    fn default() -> Self {
        Self::NONE
    }
}

fn overlap(one: Rect, other: Rect) -> bool {
    let (end, other_end) = (one.at + one.size, other.at + other.size);
    one.at.x < other_end.x && other.at.x < end.x && one.at.y < other_end.y && other.at.y < end.y
}

/// How each thing that is drawn over the room stands.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    /// The unit's health and gun.
    pub gauge: Piece,
    /// The purse, or the boss's health in its place.
    pub corner: Piece,
    /// The countdown.
    pub countdown: Piece,
    /// The room's title.
    pub title: Caption,
    /// The hint.
    pub hint: Caption,
    /// The script that the hint was measured for, and its size.
    measured: (Name, Point),
}

impl Layout {
    /// Nothing shown. All its bytes are zero.
    pub const EMPTY: Self = Self {
        gauge: Piece::NONE,
        corner: Piece::NONE,
        countdown: Piece::NONE,
        title: Caption::NONE,
        hint: Caption::NONE,
        measured: (Name::NONE, Point::new(0, 0)),
    };

    /// What it all covers.
    pub fn rects(&self) -> [Rect; 5] {
        [
            self.gauge.rect,
            self.corner.rect,
            self.countdown.rect,
            self.hint.rect,
            self.title.rect,
        ]
    }

    /// Follows a tick of `world`.
    pub fn tick(&mut self, world: &World, assets: &Assets) {
        if world.is_between_rooms() {
            *self = Self::EMPTY;
            return;
        }
        self.gauge.tick(world, hud::gauge_rect(world));
        self.corner.tick(world, hud::corner_rect(world));
        if world.output.alarm.is_some() {
            self.countdown.tick(world, hud::COUNTDOWN);
        }
        let [gauge, corner, countdown, ..] = self.rects();
        let hint = world.output.hint;
        if hint != self.measured.0 {
            (self.hint, self.measured) = (Caption::NONE, (hint, dialogue::hint_size(hint, assets)));
        }
        if hint != Name::NONE {
            let size = self.measured.1;
            self.hint.tick(
                world,
                size,
                &dialogue::hint_places(size),
                &[gauge, corner, countdown],
            );
        }
        if hud::shows_title(world) {
            let size = match self.title.is_shown() {
                true => self.title.rect.size,
                false => hud::title_size(world, assets),
            };
            (self.title).tick(
                world,
                size,
                &hud::title_places(size),
                &[gauge, corner, countdown, self.hint.rect],
            );
        } else {
            self.title = Caption::NONE;
        }
    }
}
