//! What is shown over play without stopping it: an area's title card, and reminders of buttons.

use super::menu::{GOLD, Ui};
use super::progress::{self, Progress};
use crate::actors::guns;
use crate::data::{Assets, Itinerary};
use crate::gfx::{Align, Blend, Colour, Rect, SCREEN};
use crate::input::Bindings;
use crate::math::Point;
use crate::world::{Gear, World};

/// How long a notice lasts, and how much of that it takes to come and to go.
const TICKS: u8 = 220;
const FADE_TICKS: u8 = 16;
const CARD: Rect = Rect::new(0, 42, SCREEN.x, 44);
const TIP_Y: i32 = 40;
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
}

/// The notice on show, and what is watched for the next.
#[derive(Clone, Copy, Debug, Default)]
pub struct Notice {
    kind: Kind,
    ticks_left: u8,
    gear: Gear,
}

impl Notice {
    /// None yet, for a pilot who begins with `gear`.
    pub fn new(gear: Gear) -> Self {
        Self {
            gear,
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
    pub fn discover(&mut self, nth: u32, knows_map: bool) {
        match nth {
            1 => (self.kind, self.ticks_left) = (Kind::Area, TICKS),
            2 if !knows_map => (self.kind, self.ticks_left) = (Kind::Menus, TICKS),
            _ => {}
        }
    }

    /// Advances by one tick of play. A notice waits while anyone is talking.
    pub fn tick(&mut self, world: &World) {
        let gained = world.pilot.gear - self.gear;
        if guns::among(gained).is_some() {
            (self.kind, self.ticks_left) = (Kind::Guns, TICKS);
        }
        self.gear |= gained;
        if self.is_shown(world) {
            self.ticks_left -= 1;
        }
    }

    /// Whether there is anything to draw.
    pub fn is_shown(&self, world: &World) -> bool {
        self.ticks_left > 0 && !world.room.conversation.is_running()
    }

    /// Draws it over the game.
    #[inline(never)]
    pub fn draw(&self, ui: &mut Ui, world: &World, bindings: &Bindings) {
        let tip = match self.kind {
            Kind::Area => return self.draw_card(ui, world),
            Kind::Menus => "Select shows the map. Start pauses.",
            Kind::Guns => "{weapon} changes guns.",
        };
        let width = ui.canvas.paragraph_width(tip, bindings);
        let at = Point::new((SCREEN.x - width) / 2, TIP_Y);
        let panel = Rect::new(at.x - 10, at.y - 6, (width + 21) & !1, 24);
        ui.canvas.panel(panel);
        (ui.canvas).paragraph(tip, at, usize::MAX, bindings, GOLD);
    }

    /// A band that opens out from a line, and then the words in it.
    fn draw_card(&self, ui: &mut Ui, world: &World) {
        let (shared, area) = (&ui.canvas.assets.shared, world.room.entrance.area);
        let open = i32::from(self.ticks_left.min(TICKS - self.ticks_left).min(FADE_TICKS));
        let height = CARD.size.y * open / i32::from(FADE_TICKS);
        let top = CARD.at.y + (CARD.size.y - height) / 2;
        let band = Rect::new(0, top, SCREEN.x, height);
        (ui.canvas).fill(band, Colour::rgb(112, 104, 84), Blend::Subtract);
        for y in [top, top + height] {
            ui.block(Rect::new(0, y, SCREEN.x, 1), Colour::rgb(204, 164, 68));
        }
        if open == i32::from(FADE_TICKS) {
            let (title, at) = (
                progress::area_title(shared, area),
                Point::new(SCREEN.x / 2, top + 6),
            );
            ui.heading(title, at, Align::Centre, Colour::NEUTRAL);
            let chapter = Itinerary::of(shared)
                .chapters
                .iter()
                .position(|it| it.area == area);
            let hour = chapter.and_then(|chapter| HOURS.get(chapter));
            ui.lines(hour.unwrap_or(&""), top + 28, Colour::NEUTRAL);
        }
    }
}
