//! The journal: the ledger pages that have been found, to read again.

use super::inventory::Inventory;
use super::map::Map;
use super::menu::{DIM, Event, Figure, GOLD, Keys, List, PLAIN, Row, SHEET_TOP, Ui};
use super::progress::{self, Progress, knows};
use super::screen::{Context, Go, Screen};
use crate::data::{Assets, Gazetteer, Glyph, Itinerary, Leaf, Page};
use crate::gfx::{self, Align, Blend, Colour, Rect, SAFE_MARGIN, SCREEN, Style};
use crate::math::Point;
use crate::name;
use crate::world::Pilot;

const TOP: i32 = SHEET_TOP + 12;
const AREAS_WIDTH: i32 = 118;
const AREA_PITCH: i32 = 22;
const LIST: Rect = Rect::new(144, TOP - 6, 162, 148);
const FOOT: i32 = 201;
/// The most areas, and the most titles, that are in view.
const AREAS: usize = 6;
const ROWS: usize = 9;

const PAPER: Rect = Rect::new(24, 14, 272, 188);
const MARGIN: i32 = PAPER.at.x + 30;
const FIRST_LINE: i32 = PAPER.at.y + 40;
const LINES: i32 = 11;
/// The boxes of a script that go on one side of the paper.
const BOXES: usize = LINES as usize / Page::LINES;
const RED_RULE: Colour = Colour::rgb(136, 60, 48);

/// The journal screen.
#[derive(Debug, Default)]
pub struct Journal {
    chapter: usize,
    list: List,
    /// Which side of the page under the cursor is being read.
    side: Option<usize>,
}

impl Journal {
    /// The list, at the area that the player is in.
    pub fn open(context: &mut Context) -> Screen {
        let mut chapters = Itinerary::of(&context.assets.shared).chapters.iter();
        let chapter = chapters.position(|it| it.area == context.world.area());
        Screen::Journal(Self {
            chapter: chapter.unwrap_or(0),
            ..Self::default()
        })
    }

    #[inline(never)]
    fn leaves<'a>(&self, assets: &Assets<'a>) -> &'a [Leaf] {
        let (story, all) = (Itinerary::of(&assets.shared), Gazetteer::of(assets).leaves);
        (story.chapters.get(self.chapter)).map_or(&[], |it| it.leaves.of(all))
    }

    /// Advances by one tick.
    #[inline(never)]
    pub fn tick(&mut self, context: &mut Context) -> Option<Go> {
        let shared = &context.assets.shared;
        // The rows that the pointer knows of are those on show.
        let above = self.list.cursor.saturating_sub(ROWS - 1) as u8;
        context.menus.keys.row = context.menus.keys.row.map(|row| row + above);
        let (leaves, keys) = (self.leaves(context.assets), context.menus.keys);
        let leaf = (leaves.get(self.list.cursor)).filter(|it| knows(&context.world.pilot, it.fact));
        if let (Some(side), Some(leaf)) = (self.side, leaf) {
            if keys.pressed(Keys::ACCEPT | Keys::BACK) {
                context.sounds.cue(name!("menu_move"), 0);
                let goes_on = (side + 1) * BOXES < leaf.script.len as usize;
                self.side = (goes_on && keys.pressed(Keys::ACCEPT)).then_some(side + 1);
            }
            return None;
        }
        if keys.pressed(Keys::ACCEPT) && leaf.is_none() {
            context.sounds.cue(name!("refuse"), 0);
            return None;
        }
        match context.work(&mut self.list, leaves.len()) {
            Some(Event::Accept) => self.side = Some(0),
            Some(Event::Back) => return Some(Go::Back),
            Some(Event::Adjust(step)) => {
                context.sounds.cue(name!("menu_move"), 0);
                let count = Itinerary::of(shared).chapters.len().max(1);
                self.chapter = (self.chapter + count).wrapping_add_signed(step.into()) % count;
                self.list.cursor = 0;
            }
            None => return context.work_sheet(Inventory::open, Map::open),
        }
        None
    }

    /// Covers the screen.
    #[inline(never)]
    pub fn draw(&self, ui: &mut Ui, pilot: &Pilot) {
        let shared = &ui.canvas.assets.shared;
        let (leaves, book) = (
            self.leaves(ui.canvas.assets),
            Gazetteer::of(ui.canvas.assets),
        );
        if let (Some(side), Some(leaf)) = (self.side, leaves.get(self.list.cursor)) {
            return draw_page(ui, leaf, side);
        }
        ui.paper(Point::new(0, 0));
        ui.bands("Journal", FOOT);
        let corner = Point::new(SCREEN.x - SAFE_MARGIN - 1, SAFE_MARGIN + 5);
        let all = Figure::tally(Progress::of(pilot, shared).pages);
        ui.text(&all, corner, Align::Right, PLAIN);
        self.draw_areas(ui, pilot);

        ui.canvas.panel(LIST);
        let row = |leaf: &Leaf| match knows(pilot, leaf.fact) {
            true => Row::Plain(book.text(leaf.title)),
            false => Row::Plain("· · · · · ·"),
        };
        let (mut list, above) = (self.list, self.list.cursor.saturating_sub(ROWS - 1));
        list.cursor -= above;
        let rows: heapless::Vec<Row, ROWS> =
            leaves.iter().skip(above).take(ROWS).map(row).collect();
        list.draw(ui, LIST.at.offset(6, 7), LIST.size.x - 12, &rows);
        ui.hints("✕ Read   ← → Area   R1 Map   △ Back");
    }

    fn draw_areas(&self, ui: &mut Ui, pilot: &Pilot) {
        let shared = &ui.canvas.assets.shared;
        let chapters = Itinerary::of(shared).chapters.iter().enumerate();
        let chapters = chapters.skip(self.chapter.saturating_sub(AREAS - 1));
        for (row, (index, chapter)) in (0..AREAS as i32).zip(chapters) {
            let at = Point::new(SAFE_MARGIN, TOP + row * AREA_PITCH);
            if index == self.chapter {
                let tab = Rect::new(at.x - 4, at.y - 3, LIST.at.x - at.x + 6, AREA_PITCH - 3);
                ui.block(tab, Colour::rgb(32, 76, 96));
            }
            let found = Progress::in_area(pilot, shared, chapter.area);
            if found.rooms.found + found.pages.found == 0 {
                ui.text("? ? ?", at, Align::Left, DIM);
            } else {
                let title = progress::area_title(shared, chapter.area);
                ui.entry(title, &Figure::tally(found.pages), at, AREAS_WIDTH);
            }
        }
    }
}

/// A leaf of the ledger. Its first speaker is the ledger itself, and anyone else wrote on it later.
#[inline(never)]
fn draw_page(ui: &mut Ui, leaf: &Leaf, side: usize) {
    let book = Gazetteer::of(ui.canvas.assets);
    ui.block(Rect::SCREEN, Colour::rgb(8, 12, 24));
    ui.block(PAPER.inset(-5), Colour::rgb(64, 24, 24));
    ui.canvas
        .outline(PAPER.inset(-3), Colour::rgb(176, 132, 60));
    let (top, bottom) = (Colour::rgb(112, 88, 56), Colour::rgb(76, 56, 36));
    ui.canvas.gradient(PAPER, top, bottom, Blend::Opaque);
    let rule = |ui: &mut Ui, y, colour| ui.block(Rect::new(PAPER.at.x, y, PAPER.size.x, 1), colour);
    for line in 1..=LINES {
        rule(
            ui,
            FIRST_LINE + line * Glyph::LINE_HEIGHT - 1,
            Colour::rgb(68, 52, 36),
        );
    }
    for gap in [4, 6] {
        rule(ui, FIRST_LINE - gap, RED_RULE);
        ui.block(
            Rect::new(MARGIN - gap, PAPER.at.y, 1, PAPER.size.y),
            RED_RULE,
        );
    }
    ui.picture(
        name!("items/page"),
        0,
        PAPER.at.offset(12, 17),
        Style::PLAIN,
    );
    let at = Point::new(MARGIN + 2, PAPER.at.y + 4);
    ui.text("From the yard's ledger. Found in:", at, Align::Left, PLAIN);
    ui.text(book.text(leaf.title), at.offset(0, 14), Align::Left, GOLD);

    let (script, mut y) = (leaf.script.of(book.pages), FIRST_LINE);
    for page in script.iter().skip(side * BOXES).take(BOXES) {
        let is_note = page.speaker != script[0].speaker;
        let ink = match is_note {
            true => Colour::rgb(92, 128, 140),
            false => Colour::rgb(136, 128, 108),
        };
        let text = book.text(page.text);
        ui.text(text, Point::new(at.x, y), Align::Left, ink);
        y += gfx::lines(text).count() as i32 * Glyph::LINE_HEIGHT;
        if is_note {
            let end = Point::new(PAPER.at.x + PAPER.size.x - 10, y);
            ui.text(book.text(page.speaker), end, Align::Right, ink.dimmed(200));
        }
        y += Glyph::LINE_HEIGHT;
    }
    ui.hints(match (side + 1) * BOXES < script.len() {
        true => "✕ Turn over   △ Back",
        false => "△ Back",
    });
}
