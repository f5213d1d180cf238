//! What is shown over play without stopping it: a card for a new area or a boss, and reminders of
//! buttons.

use super::label::{self, Backing};
use super::layout::Caption;
use super::{Play, dialogue};
use crate::actors::guns;
use crate::data::{Assets, Itinerary, Name};
use crate::gfx::{self, Align, Blend, Canvas, Colour, Rect, SCREEN};
use crate::input::Bindings;
use crate::math::Point;
use crate::scenes::colours::GOLD;
use crate::scenes::heading::heading;
use crate::scenes::progress::{self, Progress};
use crate::world::{Actor, Gear, Stop, World};

/// How long a notice lasts, and how much of that it takes to come and to go.
const TICKS: u8 = 220;
const FADE_TICKS: u8 = 16;
/// A boss's card is gone before the fight begins.
const ENTRANCE_TICKS: u8 = 120;
/// One that has been up for this long has been read, and does not come back if it is interrupted.
const READ_TICKS: u8 = 60;
const CARD: Point = Point::new(SCREEN.x, 44);
/// What a reminder's panel adds to the size of its words.
const PANEL: Point = Point::new(12, 8);
/// By chapter. The ending is at dawn.
const HOURS: [&str; 6] = [
    "Dusk",
    "Nine in the evening",
    "Eleven at night",
    "One in the morning",
    "Three in the morning",
    "An hour to dawn",
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Kind {
    #[default]
    Area,
    Menus,
    Guns,
    /// The moves of the machine being driven.
    Moves(&'static str),
    /// Why a machine cannot come along.
    Stop(Stop),
    /// A boss's title, and the line under it.
    Card(&'static str, &'static str),
}

impl Kind {
    /// Its words, if it is a reminder.
    fn tip(self) -> Option<&'static str> {
        match self {
            Self::Area | Self::Card(..) | Self::Stop(Stop::None) => None,
            Self::Stop(Stop::NoPermit) => Some("No permit for machines.   {morph} Leave"),
            Self::Stop(Stop::Turnstile) => Some("No machines this way.   {morph} Leave"),
            Self::Stop(Stop::OwnArea) => Some("Not to be taken off site.   {morph} Leave"),
            Self::Stop(Stop::Ferried) => Some("Not by air. Go back to where you took off."),
            Self::Stop(Stop::Smuggled) => Some("Not with a machine fetched by air."),
            Self::Stop(Stop::TooLarge) => Some("The machine would not fit."),
            Self::Stop(Stop::Repossessed) => Some("The first machine you left is repossessed."),
            Self::Moves(moves) => Some(moves),
            Self::Menus => Some("Select shows the map. Start pauses."),
            Self::Guns => Some("{weapon} changes guns."),
        }
    }
}

/// The notice on show, and what is watched for the next. Each comes once in a game.
#[derive(Clone, Copy, Debug, Default)]
pub struct Notice {
    kind: Kind,
    ticks_left: u8,
    caption: Caption,
    has_a_second_gun: bool,
    /// The kinds that have been driven since the game was begun or loaded, and then blanks.
    driven: [Name; 32],
}

fn has_a_second_gun(gear: Gear) -> bool {
    guns::among(gear).is_some()
}

impl Notice {
    /// None yet, for a pilot who begins with `gear`.
    pub fn new(gear: Gear) -> Self {
        Self {
            has_a_second_gun: has_a_second_gun(gear),
            ..Self::default()
        }
    }

    /// How many rooms of the loaded area the pilot has visited.
    #[inline(never)]
    pub fn rooms_seen(world: &World, assets: &Assets) -> u32 {
        let found = Progress::in_area(&world.pilot, &assets.shared, world.area());
        found.rooms.found
    }

    /// Notes that the player has come to a room for the first time, and it is the area's `nth`.
    pub fn discover(&mut self, world: &World, nth: u32, knows_map: bool) {
        match nth {
            1 => self.show(Kind::Area),
            2 if !knows_map && world.area() == Play::NEW_GAME.area => self.show(Kind::Menus),
            _ => {}
        }
    }

    fn show(&mut self, kind: Kind) {
        (self.kind, self.ticks_left, self.caption) = (kind, TICKS, Caption::NONE);
    }

    /// Notes that a menu or a conversation has covered it.
    pub fn interrupt(&mut self) {
        if self.ticks_left < TICKS - READ_TICKS {
            self.ticks_left = 0;
        }
        self.caption = Caption::NONE;
    }

    /// Notes that the player has opened the map, and so needs no reminder of it.
    pub fn forget_map(&mut self) {
        if self.kind == Kind::Menus {
            self.ticks_left = 0;
        }
    }

    /// Advances by one tick of `play`. A notice waits while anyone is talking, and between rooms.
    pub fn tick(&mut self, play: &Play, assets: &Assets) {
        let world = &play.world;
        if !self.has_a_second_gun && has_a_second_gun(world.pilot.gear) {
            self.has_a_second_gun = true;
            self.show(Kind::Guns);
        }
        self.introduce(world);
        self.explain(world.output.stop);
        if world.room.conversation.is_running() || world.is_between_rooms() {
            self.interrupt();
        } else if self.ticks_left > 0 {
            self.ticks_left -= 1;
            let size = match self.kind.tip() {
                _ if self.caption.is_shown() => self.caption.rect.size,
                Some(tip) => label::size_of(tip, assets) + PANEL,
                None => CARD,
            };
            let [low, high, upper, lower, _] = dialogue::hint_places(size);
            let others = play.layout.rects();
            (self.caption).tick(world, size, &[high, upper, low, lower], &others);
        }
    }

    /// Puts up the name of a boss as it enters, and a machine's moves when it is first driven.
    fn introduce(&mut self, world: &World) {
        if let Some(boss) = world.output.entering {
            let mut lines = gfx::lines(boss.title);
            let mut line = || lines.next().unwrap_or_default();
            self.show(Kind::Card(line(), line()));
            self.ticks_left = ENTRANCE_TICKS;
        }
        let is_driven = |unit: &&Actor| world.seat.is_borrowing() && unit.health > 0;
        let second = world.seat.second.unit.and_then(|unit| world.get(unit));
        if let Some(&Actor { kind, .. }) = world.player().filter(is_driven).or(second) {
            let mut places = self.driven.iter_mut();
            let place = places.find(|it| **it == kind.id || **it == Name::NONE);
            if place.is_some_and(|it| core::mem::replace(it, kind.id) != kind.id) {
                self.show(Kind::Moves(kind.moves));
            }
        } else if let Kind::Moves(_) = self.kind {
            self.ticks_left = 0;
        }
    }

    /// Says why a machine is stopped, for as long as it is and a little after.
    fn explain(&mut self, stop: Stop) {
        if stop == Stop::None {
            return;
        }
        if self.kind != Kind::Stop(stop) || self.ticks_left == 0 {
            self.show(Kind::Stop(stop));
        }
        self.ticks_left = self.ticks_left.max(READ_TICKS);
    }

    /// Whether there is anything to draw.
    pub fn is_shown(&self) -> bool {
        self.ticks_left > 0 && self.caption.is_shown()
    }

    /// Draws it over the game.
    #[inline(never)]
    pub fn draw(&self, canvas: &mut Canvas, world: &World, bindings: &Bindings) {
        let Some(tip) = self.kind.tip() else {
            return self.draw_card(canvas, world);
        };
        let (width, rect) = (canvas.paragraph_width(tip, bindings), self.caption.rect);
        let at = Point::new((SCREEN.x - width) / 2, rect.at.y + 6);
        match self.caption.veil.is_faint() {
            true => label::back_text(canvas, at, width, 1, Backing::Thin),
            false => canvas.panel(Rect::new(
                at.x - 10,
                rect.at.y,
                (width + 21) & !1,
                rect.size.y,
            )),
        }
        canvas.paragraph(tip, at, usize::MAX, bindings, GOLD);
    }

    /// A band that opens out from a line, and then the words in it.
    fn draw_card(&self, canvas: &mut Canvas, world: &World) {
        const SHADE: Colour = Colour::rgb(112, 104, 84);
        let (shared, area) = (&canvas.assets.shared, world.room.entrance.area);
        let whole = match self.kind {
            Kind::Card(..) => ENTRANCE_TICKS,
            _ => TICKS,
        };
        let open = i32::from(self.ticks_left.min(whole - self.ticks_left).min(FADE_TICKS));
        let height = CARD.y * open / i32::from(FADE_TICKS);
        let top = self.caption.rect.at.y + (CARD.y - height) / 2;
        let shade = if self.caption.veil.is_faint() {
            SHADE.dimmed(80)
        } else {
            SHADE
        };
        canvas.fill(Rect::new(0, top, SCREEN.x, height), shade, Blend::Subtract);
        for y in [top, top + height - 1] {
            canvas.fill(
                Rect::new(0, y, SCREEN.x, 1),
                Colour::rgb(204, 164, 68),
                Blend::Opaque,
            );
        }
        if open == i32::from(FADE_TICKS) {
            let (title, line) = match self.kind {
                Kind::Card(title, line) => (title, line),
                _ => {
                    let mut chapters = Itinerary::of(shared).chapters.iter();
                    let hour = chapters.position(|it| it.area == area);
                    let hour = hour.and_then(|chapter| HOURS.get(chapter));
                    (progress::area_title(shared, area), *hour.unwrap_or(&""))
                }
            };
            let at = Point::new(SCREEN.x / 2, top + 6);
            heading(canvas, title, at, Align::Centre, Colour::NEUTRAL);
            canvas.text(line, at.offset(0, 22), Align::Centre, Colour::NEUTRAL);
        }
    }
}
