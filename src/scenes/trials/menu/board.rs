//! The board at the dock, which lists every trial with its best result.

use heapless::Vec;

use super::{draw_medals, title};
use crate::gfx::Align;
use crate::name;
use crate::save::Bests;
use crate::scenes::Tally;
use crate::scenes::menu::{DIM, Event, Figure, List, Row, Ui};
use crate::scenes::play::clock;
use crate::scenes::progress::area_title;
use crate::scenes::screen::{Context, Destination, Go, MenuState};
use crate::scenes::trials::{Medals, Trial};

const WIDTH: i32 = 240;
/// The first trial of each page, and then the end of the last.
const PAGES: [usize; 7] = [0, 6, Bests::ARENA, 19, 25, 30, Trial::COUNT];
const PAGE_COUNT: usize = PAGES.len() - 1;
/// The rows of the longest page. The first turns it.
const ROWS: usize = 8;

/// The list of trials.
#[derive(Debug)]
pub struct Board {
    list: List,
    page: usize,
    is_read: bool,
}

impl Board {
    /// The board as the story finds it. Its first tick sees what that has opened.
    pub fn at_the_dock() -> Self {
        Self {
            list: List { cursor: 1 },
            page: 0,
            is_read: false,
        }
    }

    /// The board, with the cursor on `trial`.
    #[inline(never)]
    pub fn at(trial: Trial) -> Self {
        let page = PAGES
            .iter()
            .rposition(|&first| first <= trial.0)
            .unwrap_or(0);
        let list = List {
            cursor: 1 + trial.0 - PAGES[page],
        };
        Self {
            list,
            page,
            is_read: true,
        }
    }

    fn trials(&self) -> core::ops::Range<usize> {
        PAGES[self.page]..PAGES[self.page + 1]
    }

    fn chosen(&self) -> Option<Trial> {
        Some(Trial(PAGES[self.page] + self.list.cursor.checked_sub(1)?))
    }

    /// Advances by one tick.
    #[inline(never)]
    pub fn tick(&mut self, context: &mut Context) -> Option<Go> {
        if !core::mem::replace(&mut self.is_read, true) {
            let (pilot, shared) = (&context.world.pilot, &context.assets.shared);
            let trials = &mut context.menus.trials;
            let is_open = |number| trials.all_are_open || Trial(number).is_open(pilot, shared);
            trials.open = core::array::from_fn(is_open);
        }
        let rows = 1 + self.trials().len();
        let step = match (context.work(&mut self.list, rows)?, self.chosen()) {
            (Event::Back, _) => return Some(Go::Back),
            (Event::Accept, Some(trial)) if context.menus.trials.open[trial.0] => {
                return Some(Go::FadeTo(Destination::Trial(Some(trial))));
            }
            (Event::Accept, Some(_)) => {
                context.sounds.cues.clear();
                context.sounds.cue(name!("refuse"), 0);
                return None;
            }
            (Event::Accept, None) => 1,
            (Event::Adjust(step), _) => {
                context.sounds.cue(name!("menu_move"), 0);
                step
            }
        };
        self.page = (self.page + PAGE_COUNT).wrapping_add_signed(step.into()) % PAGE_COUNT;
        self.list.cursor = self.list.cursor.min(self.trials().len());
        None
    }

    /// Draws it over the game.
    #[inline(never)]
    pub fn draw(&self, ui: &mut Ui, menus: &MenuState) {
        let (shared, bests) = (&ui.canvas.assets.shared, &menus.settings.options.bests);
        let is_open = |trial: Trial| menus.trials.open[trial.0];
        let heading = if self.trials().start < Bests::ARENA {
            "Trials"
        } else {
            "Arena"
        };
        let height = ROWS as i32 * List::PITCH;
        let Some(inside) = ui.window(heading, WIDTH, height + 32) else {
            return;
        };
        let page = Figure::tally(Tally {
            found: self.page as u32 + 1,
            total: PAGE_COUNT as u32,
        });
        let words = |number| {
            let best = bests
                .get(number)
                .map(|best| clock::reading(best.ticks, best.assisted));
            (Trial(number), title(Trial(number), shared), best)
        };
        let words: Vec<_, ROWS> = self.trials().map(words).collect();
        let mut rows = Vec::<_, ROWS>::new();
        rows.extend([Row::Choice("Page", &page)]);
        for (trial, title, best) in &words {
            let value = best.as_deref().unwrap_or("–");
            rows.extend([Row::Value(
                title,
                if is_open(*trial) { value } else { "Shut" },
            )]);
        }
        self.list.draw(ui, inside.at, WIDTH, &rows);
        for (row, number) in (1..).zip(self.trials()) {
            let medals = Trial(number).par(shared).map(Medals::of);
            if let Some(won) = medals
                .zip(bests.get(number))
                .and_then(|(it, best)| it.won_by(best.ticks))
            {
                ui.icon(
                    Medals::KINDS[won].0,
                    inside.at.offset(WIDTH - 8, row * List::PITCH + 7),
                );
            }
        }

        let y = inside.at.y + height + 5;
        ui.rule(inside, y - 4);
        ui.hints("←→ Page   ✕ Start   △ Back");
        let Some(trial) = self.chosen() else {
            return ui.lines("Nothing here changes the story.", y, DIM);
        };
        let area = match trial {
            Trial::RUSH => "Every boss, with one life",
            _ => area_title(shared, trial.venue().area),
        };
        ui.text(
            area,
            inside.at.offset(WIDTH / 2, height + 5),
            Align::Centre,
            DIM,
        );
        let note = match trial.par(shared) {
            _ if !is_open(trial) && trial == Trial::RUSH => "Opens when the last is beaten.",
            _ if !is_open(trial) && trial.awaits_boss() => "Opens when the boss there is beaten.",
            _ if !is_open(trial) => "Opens as the story goes on.",
            Some(par) => return draw_medals(ui, Medals::of(par), inside, y + 14),
            None if trial == Trial::RUSH => "Beat them as fast as you can.",
            None => "Hold out for as long as you can.",
        };
        ui.lines(note, y + 14, DIM);
    }
}
