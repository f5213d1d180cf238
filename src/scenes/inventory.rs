//! The inventory: what the pilot carries, what each thing does, and how the game stands.

use super::gear::{self, SHELVES};
use super::journal::Journal;
use super::map::Map;
use super::menu::{DIM, Figure, GOLD, PLAIN, SHEET_TOP, Ui, difficulty_name};
use super::progress::Progress;
use super::screen::{Context, Go, Screen};
use crate::actors::guns::GUNS;
use crate::data::Name;
use crate::gfx::{Align, Colour, Rect, SAFE_MARGIN, SCREEN};
use crate::input::{Bindings, Buttons};
use crate::math::Point;
use crate::name;
use crate::world::{Gear, Pilot};

const _: () = assert!(GUNS.len() <= 9, "the inventory has room for nine guns");
const GRID: Point = Point::new(SAFE_MARGIN + 44, SHEET_TOP + 3);
const PITCH: Point = Point::new(27, 26);
const CELL: i32 = 24;
const CARD: Rect = Rect::new(SAFE_MARGIN - 4, 122, SCREEN.x - 2 * SAFE_MARGIN + 8, 40);
const FOOT: i32 = 164;
const LEDGER_WIDTH: i32 = 87;
const LEDGER_PITCH: Point = Point::new(100, 13);

/// The inventory screen.
#[derive(Debug)]
pub struct Inventory {
    shelf: usize,
    index: usize,
}

impl Inventory {
    /// The inventory, with the cursor on something that the pilot has.
    pub fn open(context: &mut Context) -> Screen {
        let has_winch = context.world.pilot.gear.contains(Gear::WINCH);
        let shelf = if has_winch { 0 } else { SHELVES.len() - 1 };
        Screen::Inventory(Self { shelf, index: 0 })
    }

    /// Advances by one tick.
    #[inline(never)]
    pub fn tick(&mut self, context: &mut Context) -> Option<Go> {
        let (across, down) = (context.menus.keys.across(), context.menus.keys.down());
        if let Some(cell) = context.menus.keys.row.map(usize::from) {
            (self.shelf, self.index) = (cell % SHELVES.len(), cell / SHELVES.len());
        }
        if across != 0 || down != 0 {
            context.sounds.cue(name!("menu_move"), 0);
            let step = |at: usize, by: i8, count: usize| {
                (at + count).wrapping_add_signed(by.into()) % count
            };
            self.shelf = step(self.shelf, down, SHELVES.len());
            let count = gear::shelf(self.shelf).count();
            self.index = step(self.index.min(count - 1), across, count);
        }
        context.work_sheet(Map::open, Journal::open)
    }

    /// Covers the screen.
    #[inline(never)]
    pub fn draw(&self, ui: &mut Ui, pilot: &Pilot, bindings: &Bindings) {
        ui.paper(Point::new(0, 0));
        ui.bands("Inventory", FOOT);
        let corner = Point::new(SCREEN.x - SAFE_MARGIN - 1, SAFE_MARGIN + 5);
        ui.text(
            difficulty_name(pilot.difficulty),
            corner,
            Align::Right,
            PLAIN,
        );
        for (shelf, label) in SHELVES.iter().enumerate() {
            let y = GRID.y + shelf as i32 * PITCH.y;
            ui.text(label, Point::new(SAFE_MARGIN, y + 6), Align::Left, PLAIN);
            for (index, item) in gear::shelf(shelf).enumerate() {
                let at = Point::new(GRID.x + index as i32 * PITCH.x, y);
                let icon = pilot.gear.contains(item.gear).then_some(item.art);
                let cell = Rect::new(at.x, at.y, CELL, CELL);
                ui.spot(index * SHELVES.len() + shelf, cell, Buttons::empty());
                draw_cell(ui, at, icon, (shelf, index) == (self.shelf, self.index));
            }
        }

        ui.canvas.panel(CARD);
        let at = CARD.at.offset(10, 7);
        match gear::item(self.shelf, self.index).filter(|it| pilot.gear.contains(it.gear)) {
            Some(item) => {
                ui.text(item.title, at, Align::Left, GOLD);
                let spare = CARD.size.x - 20 - ui.canvas.paragraph_width(item.buttons, bindings);
                let mut say =
                    |text, at| (ui.canvas).paragraph(text, at, usize::MAX, bindings, PLAIN);
                say(item.buttons, at.offset(spare, 0));
                say(item.about, at.offset(0, 13));
            }
            None => ui.lines("Not found yet.", at.y + 6, DIM),
        }
        draw_ledger(ui, pilot);
        ui.hints("L1 Map   R1 Journal   △ Back");
    }
}

#[inline(never)]
fn draw_cell(ui: &mut Ui, at: Point, icon: Option<Name>, chosen: bool) {
    let cell = Rect::new(at.x, at.y, CELL, CELL);
    let (edge, ground) = match (chosen, icon) {
        (true, _) => (Colour::rgb(255, 216, 96), Colour::rgb(48, 100, 116)),
        (_, Some(_)) => (Colour::rgb(88, 144, 160), Colour::rgb(28, 60, 88)),
        _ => (Colour::rgb(40, 64, 104), Colour::rgb(8, 16, 36)),
    };
    ui.block(cell.inset(-i32::from(chosen)), edge);
    ui.block(cell.inset(1), ground);
    if let Some(icon) = icon {
        ui.icon(icon, at.offset(CELL / 2, CELL / 2));
    }
}

#[inline(never)]
fn draw_ledger(ui: &mut Ui, pilot: &Pilot) {
    let progress = Progress::of(pilot, &ui.canvas.assets.shared);
    let entries = [
        ("Scrap", Figure::new(pilot.scrap.into(), "")),
        ("Keys", Figure::new(pilot.keys.into(), "")),
        ("Plating", Figure::new(pilot.plating.into(), "")),
        ("Pages", Figure::tally(progress.pages)),
        ("Secrets", Figure::tally(progress.secrets)),
        ("Crew", Figure::tally(progress.crew)),
        ("Rooms", Figure::tally(progress.rooms)),
        ("Time", Figure::time(pilot.ticks)),
        ("Done", Figure::new(progress.percent(), "%")),
    ];
    for (index, (label, value)) in (0..).zip(&entries) {
        let at = Point::new(
            SAFE_MARGIN + index / 3 * LEDGER_PITCH.x,
            FOOT + 3 + index % 3 * LEDGER_PITCH.y,
        );
        ui.entry(label, value, at, LEDGER_WIDTH);
    }
}
