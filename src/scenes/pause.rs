//! The pause menu.

use super::Play;
use super::inventory::Inventory;
use super::journal::Journal;
use super::leave::{Quit, Return};
use super::map::Map;
use super::menu::{Event, List, Row, Ui};
use super::options::{OptionsScreen, on_or_off};
use super::screen::{Context, Go, MenuState, Screen};
use crate::data::Name;
use crate::name;

const ROWS: usize = 8;
const WIDTH: i32 = 132;
const WORKSHOP_WIDTH: i32 = 184;

#[derive(Clone, Copy, Debug)]
enum Item {
    Resume,
    Options,
    Systems,
    Map,
    Inventory,
    Journal,
    Restart,
    Return,
    Quit,
}

const ITEMS: [Item; ROWS] = [
    Item::Resume,
    Item::Options,
    Item::Map,
    Item::Inventory,
    Item::Journal,
    Item::Restart,
    Item::Return,
    Item::Quit,
];
const WORKSHOP_ITEMS: [Item; ROWS] = [
    Item::Resume,
    Item::Options,
    Item::Systems,
    Item::Inventory,
    Item::Journal,
    Item::Restart,
    Item::Return,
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

    fn items(&self) -> &'static [Item; ROWS] {
        match self.in_workshop {
            true => &WORKSHOP_ITEMS,
            false => &ITEMS,
        }
    }

    /// Advances by one tick.
    pub fn tick(&mut self, context: &mut Context) -> Option<Go> {
        let items = self.items();
        match (
            context.work(&mut self.list, items.len())?,
            items[self.list.cursor],
        ) {
            (Event::Back, _) | (Event::Accept, Item::Resume) => Some(Go::Back),
            (Event::Accept, Item::Options) => {
                Some(Go::Open(Screen::Options(OptionsScreen::default())))
            }
            (Event::Accept, Item::Map) => Some(Go::Open(Map::open(context))),
            (Event::Accept, Item::Inventory) => Some(Go::Open(Inventory::open(context))),
            (Event::Accept, Item::Journal) => Some(Go::Open(Journal::open(context))),
            (Event::Accept, Item::Restart) => Some(Go::Restart),
            (Event::Accept, Item::Return) => Some(Go::Open(Screen::Return(Return::default()))),
            (Event::Accept, Item::Quit) => Some(Go::Open(Quit::open(context))),
            (_, Item::Systems) => {
                context.sounds.cue(name!("menu_accept"), 0);
                context.menus.show_systems ^= true;
                None
            }
            (Event::Adjust(_), _) => None,
        }
    }

    /// Draws it over the game.
    pub fn draw(&self, ui: &mut Ui, menus: &MenuState) {
        let row = |item: &Item| match item {
            Item::Resume => Row::Plain("Resume"),
            Item::Options => Row::Plain("Options"),
            Item::Systems => Row::Choice("Show systems", on_or_off(menus.show_systems)),
            Item::Map => Row::Plain("Map"),
            Item::Inventory => Row::Plain("Inventory"),
            Item::Journal => Row::Plain("Journal"),
            Item::Restart => Row::Plain("Restart room"),
            Item::Return => Row::Plain("Return to logbook"),
            Item::Quit => Row::Plain("Quit to title"),
        };
        let rows: heapless::Vec<Row, ROWS> = self.items().iter().map(row).collect();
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
