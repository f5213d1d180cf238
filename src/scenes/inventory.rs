//! The inventory: what the pilot carries, what each thing does, and how the game stands.

use super::map::Map;
use super::menu::{DIM, Figure, GOLD, PLAIN, SHEET_TOP, Ui, difficulty_name};
use super::progress::Progress;
use super::screen::{Context, Go, Screen};
use crate::actors::guns::GUNS;
use crate::data::{Glyph, Name};
use crate::gfx::{Align, Colour, Rect, SAFE_MARGIN, SCREEN};
use crate::input::Bindings;
use crate::math::Point;
use crate::name;
use crate::world::{Gear, Pilot};

/// What it takes to have a thing, its icon, its title, and what is said of it.
#[derive(Clone, Copy)]
struct Item(Gear, Name, &'static str, &'static str);

#[rustfmt::skip]
static GEAR: [Item; COLUMNS] = [
    Item(Gear::WINCH, name!("items/winch"), "Winch", "{rope} throws the rope at a striped block.\n↑ and ↓ reel, and {jump} lets go."),
    Item(Gear::SPLICE, name!("items/splice"), "Splice", "{attack} boards a machine that has stalled.\n{morph} leaves it."),
    Item(Gear::WHEEL, name!("items/wheel"), "Wheel", "{morph} curls up, to roll through ducts.\n{attack} lays a mine."),
    Item(Gear::SHIELD, name!("items/shield"), "Heat shield", "Always worn. Hot air does no harm."),
    Item(Gear::LONG_LINE, name!("items/long_line"), "Long line", "{rope} reaches half as far again."),
    Item(Gear::MASTER_KEY, name!("items/master_key"), "Master key", "{attack} opens the Receiver's own gates."),
    Item(Gear::MAGNET, name!("items/magnet"), "Magnet", "Always on. Scrap comes to you."),
    Item(Gear::GOVERNOR, name!("items/governor"), "Governor", "Hold {attack}: every gun fires faster."),
    Item(Gear::CHART, name!("items/chart"), "Chart", "Marks on the map the secrets still hidden."),
];

/// Gear fills the first row, and the guns are in the second.
const COLUMNS: usize = 9;
const CELLS: usize = COLUMNS + GUNS.len();
const _: () = assert!(
    GUNS.len() <= COLUMNS,
    "the inventory has room for nine guns"
);
const GRID: Point = Point::new(SAFE_MARGIN + 30, SHEET_TOP + 4);
const PITCH: i32 = 29;
const CELL: i32 = 26;
const CARD: Rect = Rect::new(SAFE_MARGIN, 102, SCREEN.x - 2 * SAFE_MARGIN, 56);
const FOOT: i32 = 160;
const LEDGER_WIDTH: i32 = 87;
const LEDGER_PITCH: Point = Point::new(100, 14);

#[inline(never)]
fn item(cell: usize) -> Item {
    match cell.checked_sub(COLUMNS).and_then(|gun| GUNS.get(gun)) {
        Some(gun) => Item(gun.gear, gun.art.item, gun.title, gun.about),
        None => GEAR[cell % COLUMNS],
    }
}

/// The inventory screen.
#[derive(Debug)]
pub struct Inventory {
    cursor: usize,
}

impl Inventory {
    /// The inventory, with the cursor on something that the pilot has.
    pub fn open(context: &mut Context) -> Screen {
        let has_winch = context.world.pilot.gear.contains(Gear::WINCH);
        let cursor = if has_winch { 0 } else { COLUMNS };
        Screen::Inventory(Self { cursor })
    }

    /// Advances by one tick.
    #[inline(never)]
    pub fn tick(&mut self, context: &mut Context) -> Option<Go> {
        let (across, down) = (context.menus.keys.across(), context.menus.keys.down());
        if across != 0 || down != 0 {
            context.sounds.cue(name!("menu_move"), 0);
            self.cursor = match down {
                0 => (self.cursor + CELLS).wrapping_add_signed(across.into()) % CELLS,
                _ => ((self.cursor + COLUMNS) % (2 * COLUMNS)).min(CELLS - 1),
            };
        }
        context.work_sheet(Map::open)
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
        ui.text(
            "Gear",
            Point::new(SAFE_MARGIN, GRID.y + 7),
            Align::Left,
            PLAIN,
        );
        ui.text(
            "Guns",
            Point::new(SAFE_MARGIN, GRID.y + PITCH + 7),
            Align::Left,
            PLAIN,
        );
        for (index, item) in (0..CELLS).map(item).enumerate() {
            let at = GRID.offset(
                (index % COLUMNS) as i32 * PITCH,
                (index / COLUMNS) as i32 * PITCH,
            );
            let icon = pilot.gear.contains(item.0).then_some(item.1);
            draw_cell(ui, at, icon, index == self.cursor);
        }

        ui.canvas.panel(CARD);
        let (Item(gear, _, title, text), at) = (item(self.cursor), CARD.at.offset(12, 7));
        if pilot.gear.contains(gear) {
            ui.text(title, at, Align::Left, GOLD);
            (ui.canvas).paragraph(text, at.offset(0, 14), usize::MAX, bindings, PLAIN);
            if self.cursor >= COLUMNS {
                let below = at.offset(0, 14 + Glyph::LINE_HEIGHT);
                (ui.canvas).paragraph("{weapon} changes guns.", below, usize::MAX, bindings, PLAIN);
            }
        } else {
            ui.lines("Not found yet.", at.y + 14, DIM);
        }
        draw_ledger(ui, pilot);
        ui.hints("L1 Map   △ Back");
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
            FOOT + 5 + index % 3 * LEDGER_PITCH.y,
        );
        ui.entry(label, value, at, LEDGER_WIDTH);
    }
}
