//! The menu of a trial: its pause, and its result.

use heapless::Vec;

use super::{Board, draw_medals, title};
use crate::gfx::{Align, Colour, Number, SCREEN};
use crate::input::Buttons;
use crate::math::Point;
use crate::name;
use crate::save::Best;
use crate::scenes::cards::{Cards, Purpose};
use crate::scenes::menu::{Event, GOLD, List, Row, Ui};
use crate::scenes::options::OptionsScreen;
use crate::scenes::play::clock;
use crate::scenes::screen::{Context, Destination, Go, MenuState, Screen};
use crate::scenes::trials::{Attempt, Ghosts, Medals, Phase, Trial};
use crate::world::Pilot;

const WIDTH: i32 = 216;
const LINE: i32 = 15;
const GHOSTS: [(Ghosts, &str); 4] = [
    (Ghosts::Both, "Both"),
    (Ghosts::Gold, "Gold"),
    (Ghosts::Own, "Yours"),
    (Ghosts::Off, "Off"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Item {
    Resume,
    Retry,
    Others,
    Ghosts,
    Options,
    Leave,
}

const ITEMS: [Item; 6] = [
    Item::Resume,
    Item::Retry,
    Item::Others,
    Item::Ghosts,
    Item::Options,
    Item::Leave,
];

#[inline(never)]
fn items(attempt: &Attempt) -> Vec<Item, { ITEMS.len() }> {
    let is_offered = |item: &Item| match item {
        Item::Resume => !attempt.is_over(),
        Item::Ghosts => attempt.trial.is_course(),
        _ => true,
    };
    ITEMS.into_iter().filter(is_offered).collect()
}

/// The menu.
#[derive(Debug)]
pub struct Interval {
    list: List,
    /// Whether the attempt has set a new best, once that has been looked at.
    is_best: Option<bool>,
    /// Whether it is open only to keep the result, on the way to a retry.
    retries: bool,
    /// Whether the dock has been chosen, and only saving the results has come first.
    is_leaving: bool,
}

impl Interval {
    /// Opens it. If it `retries`, it does so as soon as it has kept the result.
    pub fn open(retries: bool) -> Self {
        Self {
            list: List::default(),
            is_best: None,
            retries,
            is_leaving: false,
        }
    }

    /// Offers the result of `attempt` as a best, and says whether it is one.
    fn keep(attempt: &Attempt, context: &mut Context) -> bool {
        let (ticks, assisted) = (attempt.ticks, context.world.pilot.assisted);
        let bests = &mut context.menus.settings.options.bests;
        let is_best =
            attempt.phase == Phase::Done && bests.offer(attempt.trial.0, Best { ticks, assisted });
        if is_best {
            context.menus.trials.has_news = true;
            context.sounds.cue(name!("secret"), 0);
        }
        is_best
    }

    /// Advances by one tick.
    #[inline(never)]
    pub fn tick(&mut self, context: &mut Context) -> Option<Go> {
        let attempt = context.menus.trials.attempt?;
        self.is_best
            .get_or_insert_with(|| Self::keep(&attempt, context));
        if self.is_leaving {
            return Some(Go::FadeTo(Destination::Trial(None)));
        }
        if self.retries || context.menus.keys.pressed(Buttons::SELECT) {
            return Some(Go::Restart);
        }
        let items = items(&attempt);
        let event = context.work(&mut self.list, items.len())?;
        let step = match (event, items[self.list.cursor]) {
            (Event::Back, _) => return (!attempt.is_over()).then_some(Go::Back),
            (Event::Adjust(step), Item::Ghosts) => step,
            (Event::Adjust(_), _) => return None,
            (_, Item::Ghosts) => 1,
            (_, Item::Resume) => return Some(Go::Back),
            (_, Item::Retry) => return Some(Go::Restart),
            (_, Item::Others) => return Some(Go::Open(Screen::Board(Board::at(attempt.trial)))),
            (_, Item::Options) => return Some(Go::Open(Screen::Options(OptionsScreen::default()))),
            (_, Item::Leave) => {
                let menus = &mut *context.menus;
                self.is_leaving = true;
                let has_news =
                    core::mem::take(&mut menus.trials.has_news) && menus.settings.changed();
                let save = || Screen::Cards(Cards::open(Purpose::SaveOptions, menus));
                return has_news.then(save).map(Go::Open);
            }
        };
        let ghosts = &mut context.menus.trials.ghosts;
        *ghosts = GHOSTS[(*ghosts as usize).wrapping_add_signed(step.into()) % GHOSTS.len()].0;
        None
    }

    /// Draws it over the trial that `pilot` is playing.
    #[inline(never)]
    pub fn draw(&self, ui: &mut Ui, menus: &MenuState, pilot: &Pilot) {
        let (shared, trials) = (&ui.canvas.assets.shared, &menus.trials);
        let Some(attempt) = &trials.attempt else {
            return;
        };
        let row = |item| match item {
            Item::Resume => Row::Plain("Resume"),
            Item::Retry => Row::Plain("Retry"),
            Item::Others => Row::Plain("Other trials"),
            Item::Ghosts => Row::Choice("Ghosts", GHOSTS[trials.ghosts as usize].1),
            Item::Options => Row::Plain("Options"),
            Item::Leave if trials.has_news => Row::Plain("Save, and back to the dock"),
            Item::Leave => Row::Plain("Back to the dock"),
        };
        let rows: Vec<Row, { ITEMS.len() }> = items(attempt).into_iter().map(row).collect();
        let medals = attempt.trial.par(shared).map(Medals::of);
        let lines = 2 + 2 * i32::from(attempt.is_over());
        let height = lines * LINE + 6 + rows.len() as i32 * List::PITCH;
        let Some(inside) = ui.window(&title(attempt.trial, shared), WIDTH, height) else {
            return;
        };
        let mut at = inside.at;
        if attempt.is_over() {
            let won = medals.and_then(|medals| medals.won_by(attempt.ticks));
            let verdict = match won {
                _ if attempt.phase == Phase::Lost => "Fallen",
                Some(won) => Medals::KINDS[won].1,
                None if attempt.trial.machine().is_some() => "Held out",
                None => "Finished",
            };
            let middle = Point::new(SCREEN.x / 2, at.y - 2);
            ui.heading(verdict, middle, Align::Centre, Colour::NEUTRAL);
            for side in won.map_or(&[][..], |_| &[-64, 64]) {
                ui.icon(Medals::KINDS[won.unwrap_or(0)].0, middle.offset(*side, 8));
            }
            let time = clock::reading(attempt.ticks, pilot.assisted);
            ui.entry("Time", &time, at.offset(0, LINE + 2), WIDTH);
            at.y += 2 * LINE;
        }
        let best = menus.settings.options.bests.get(attempt.trial.0);
        let best = best.map(|best| clock::reading(best.ticks, best.assisted));
        match self.is_best == Some(true) {
            true => ui.lines("A new best!", at.y + 1, GOLD),
            false => ui.entry("Best", best.as_deref().unwrap_or("–"), at, WIDTH),
        }
        let count = |ui: &mut Ui, label, count: u32| {
            ui.entry(
                label,
                Number::padded(count, 1).as_str(),
                at.offset(0, LINE),
                WIDTH,
            );
        };
        match medals {
            Some(medals) => draw_medals(ui, medals, inside, at.y + LINE),
            None if attempt.trial == Trial::RUSH => {
                count(ui, "Bosses beaten", attempt.bosses_beaten())
            }
            None => count(ui, "Machines stalled", attempt.bout.stalled),
        }
        let top = inside.at.offset(0, lines * LINE + 6);
        ui.rule(inside, top.y - 4);
        self.list.draw(ui, top, WIDTH, &rows);
        ui.hints("✕ Choose   Select retries");
    }
}
