//! The pause menu.

use super::Play;
use super::inventory::Inventory;
use super::map::Map;
use super::menu::{Event, List, Question, Row, Ui};
use super::options::{OptionsScreen, on_or_off};
use super::screen::{Context, Desk, Destination, Go, Screen};
use crate::data::Name;
use crate::input::Buttons;
use crate::name;

const WIDTH: i32 = 120;
const WORKSHOP_WIDTH: i32 = 184;

#[derive(Clone, Copy, Debug)]
enum Item {
    Resume,
    Options,
    Systems,
    Map,
    Inventory,
    Restart,
    Quit,
}

const ITEMS: [Item; 6] = [
    Item::Resume,
    Item::Options,
    Item::Map,
    Item::Inventory,
    Item::Restart,
    Item::Quit,
];
const WORKSHOP_ITEMS: [Item; 6] = [
    Item::Resume,
    Item::Options,
    Item::Systems,
    Item::Inventory,
    Item::Restart,
    Item::Quit,
];

/// The pause menu.
#[derive(Debug)]
pub struct Pause {
    list: List,
    in_workshop: bool,
}

impl Pause {
    /// The menu for a game that is in `area`.
    pub fn open(area: Name) -> Self {
        Self {
            list: List::default(),
            in_workshop: area == Play::WORKSHOP.area,
        }
    }

    fn items(&self) -> &'static [Item; 6] {
        match self.in_workshop {
            true => &WORKSHOP_ITEMS,
            false => &ITEMS,
        }
    }

    /// Advances by one tick.
    pub fn tick(&mut self, context: &mut Context) -> Option<Go> {
        if context.desk.keys.pressed(Buttons::START) {
            context.sounds.cue(name!("menu_back"), 0);
            return Some(Go::Back);
        }
        let items = self.items();
        match (
            context.work(&mut self.list, items.len())?,
            items[self.list.cursor],
        ) {
            (Event::Back, _) | (Event::Accept, Item::Resume) => Some(Go::Back),
            (Event::Accept, Item::Options) => {
                Some(Go::Open(Screen::Options(OptionsScreen::open(context.desk))))
            }
            (Event::Accept, Item::Map) => Some(Go::Open(Map::open(context))),
            (Event::Accept, Item::Inventory) => Some(Go::Open(Inventory::open(context))),
            (Event::Accept, Item::Restart) => Some(Go::Restart),
            (Event::Accept, Item::Quit) => Some(Go::Open(Screen::Quit(Quit::default()))),
            (_, Item::Systems) => {
                context.sounds.cue(name!("menu_accept"), 0);
                context.desk.show_systems ^= true;
                None
            }
            (Event::Adjust(_), _) => None,
        }
    }

    /// Draws it over the game.
    pub fn draw(&self, ui: &mut Ui, desk: &Desk) {
        let row = |item: &Item| match item {
            Item::Resume => Row::Plain("Resume"),
            Item::Options => Row::Plain("Options"),
            Item::Systems => Row::Choice("Show systems", on_or_off(desk.show_systems)),
            Item::Map => Row::Plain("Map"),
            Item::Inventory => Row::Plain("Inventory"),
            Item::Restart => Row::Plain("Restart room"),
            Item::Quit => Row::Plain("Quit to title"),
        };
        let rows: heapless::Vec<Row, 6> = self.items().iter().map(row).collect();
        let heading = if ui.unplugged {
            "Controller unplugged"
        } else {
            "Paused"
        };
        let width = if self.in_workshop {
            WORKSHOP_WIDTH
        } else {
            WIDTH
        };
        if let Some(inside) = ui.window(heading, width, rows.len() as i32 * List::PITCH) {
            self.list.draw(ui, inside.at, width, &rows);
            ui.hints("✕ Select   △ Resume");
        }
    }
}

/// The question asked before leaving a game.
#[derive(Debug, Default)]
pub struct Quit(Question);

impl Quit {
    /// Advances by one tick.
    pub fn tick(&mut self, context: &mut Context) -> Option<Go> {
        let yes = self.0.tick(&context.desk.keys, context.sounds)?;
        Some(if yes {
            Go::FadeTo(Destination::Title)
        } else {
            Go::Back
        })
    }

    /// Draws it over the game.
    pub fn draw(&self, ui: &mut Ui) {
        self.0.draw(
            ui,
            "Quit to title?",
            "Anything since you last signed\na logbook will be lost.",
        );
    }
}
