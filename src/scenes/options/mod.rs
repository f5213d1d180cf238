//! The options screen, and the screens that open from it.

mod assists;
mod buttons;
mod picture;

pub use assists::Assists;
pub use buttons::ButtonsScreen;
pub use picture::{PositionScreen, VideoTrial};

use super::cards::{Cards, Purpose};
use super::menu::{DIM, Event, List, Row, Ui};
use super::screen::{Context, Go, MenuState, Screen};
use super::settings::Settings;
use crate::name;
use crate::save::{Options, Standard};

const WIDTH: i32 = 232;
/// How long the pad shakes when rumble is turned on.
const RUMBLE_SAMPLE_TICKS: u8 = 20;

const STANDARDS: [(Option<Standard>, &str); 3] = [
    (None, "Auto"),
    (Some(Standard::Ntsc), "NTSC"),
    (Some(Standard::Pal), "PAL"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Item {
    Music,
    Effects,
    Rumble,
    Speakers,
    Assists,
    Buttons,
    Video,
    Position,
    Done,
}

/// Each row, with the line that explains it.
const ITEMS: [(Item, &str); 9] = [
    (Item::Music, "The volume of the tunes."),
    (Item::Effects, "The volume of everything else."),
    (Item::Rumble, "Needs a controller with motors."),
    (Item::Speakers, "In mono, both play everything."),
    (Item::Assists, "Speed, damage, contrast, flashes and more."),
    (Item::Buttons, "Choose which button does what."),
    (Item::Video, "NTSC is 60 Hz, PAL is 50. Try with ✕."),
    (Item::Position, "Centre the picture on your television."),
    (Item::Done, "Saves the changes on a memory card."),
];

/// The word for a switch's state.
pub fn on_or_off(on: bool) -> &'static str {
    if on { "On" } else { "Off" }
}

/// The list of options.
#[derive(Debug, Default)]
pub struct OptionsScreen {
    list: List,
    /// A video standard that has been picked and not yet tried, as an index into [`STANDARDS`].
    candidate: Option<usize>,
}

impl OptionsScreen {
    /// Advances by one tick.
    pub fn tick(&mut self, context: &mut Context) -> Option<Go> {
        let event = context.work(&mut self.list, ITEMS.len());
        let (item, _) = ITEMS[self.list.cursor];
        self.candidate = self.candidate.filter(|_| item == Item::Video);
        let options = &mut context.menus.settings.options;
        let louder = |level: u8, step| level.saturating_add_signed(step).min(Options::LOUDEST);
        match (event?, item) {
            (Event::Back, _) | (Event::Accept, Item::Done) => {
                return Some(Self::leave(context.menus));
            }
            (Event::Accept, Item::Buttons) => {
                return Some(Go::Open(Screen::Buttons(ButtonsScreen::default())));
            }
            (Event::Accept, Item::Assists) => {
                return Some(Go::Open(Screen::Assists(Assists::default())));
            }
            (Event::Accept, Item::Position) => {
                return Some(Go::Open(Screen::Position(PositionScreen::open(options))));
            }
            (Event::Accept, Item::Video) => {
                let (standard, _) = STANDARDS[self.candidate.take()?];
                return VideoTrial::begin(options, standard)
                    .map(Screen::VideoTrial)
                    .map(Go::Open);
            }
            (Event::Adjust(step), Item::Video) => {
                let from = self.shown_standard(options) + STANDARDS.len();
                self.candidate = Some(from.wrapping_add_signed(step.into()) % STANDARDS.len());
            }
            (Event::Adjust(step), Item::Music) => options.music = louder(options.music, step),
            (Event::Adjust(step), Item::Effects) => options.effects = louder(options.effects, step),
            (_, Item::Rumble) => {
                options.rumble ^= true;
                context.menus.rumble_ticks = RUMBLE_SAMPLE_TICKS;
            }
            (_, Item::Speakers) => options.mono ^= true,
            _ => return None,
        }
        if event != Some(Event::Accept) {
            context.sounds.cue(name!("menu_move"), 0);
        }
        None
    }

    fn leave(menus: &mut MenuState) -> Go {
        if menus.settings.changed() {
            Go::Replace(Screen::Cards(Cards::open(Purpose::SaveOptions, menus)))
        } else {
            Go::Back
        }
    }

    fn shown_standard(&self, options: &Options) -> usize {
        let in_force = STANDARDS
            .iter()
            .position(|&(known, _)| known == options.video.standard);
        self.candidate.or(in_force).unwrap_or(0)
    }

    /// Draws it.
    pub fn draw(&self, ui: &mut Ui, settings: &Settings) {
        let options = &settings.options;
        let rows = ITEMS.map(|(item, _)| match item {
            Item::Music => Row::Level("Music", options.music, Options::LOUDEST),
            Item::Effects => Row::Level("Effects", options.effects, Options::LOUDEST),
            Item::Rumble => Row::Choice("Rumble", on_or_off(options.rumble)),
            Item::Speakers => Row::Choice("Speakers", if options.mono { "Mono" } else { "Stereo" }),
            Item::Assists => Row::Plain("Comfort and assists…"),
            Item::Buttons => Row::Plain("Buttons…"),
            Item::Video => Row::Choice("Video mode", STANDARDS[self.shown_standard(options)].1),
            Item::Position => Row::Plain("Picture position…"),
            Item::Done => Row::Plain("Done"),
        });
        let note = match ITEMS[self.list.cursor] {
            (Item::Done, _) if !settings.changed() => "There are no changes to save.",
            (_, note) => note,
        };
        draw_page(ui, "Options", &self.list, &rows, note);
    }
}

/// Draws a window of `rows`, with a `note` on the one under the cursor.
#[inline(never)]
fn draw_page(ui: &mut Ui, heading: &str, list: &List, rows: &[Row], note: &str) {
    let list_height = rows.len() as i32 * List::PITCH;
    if let Some(inside) = ui.window(heading, WIDTH, list_height + List::PITCH + 2) {
        list.draw(ui, inside.at, WIDTH, rows);
        ui.rule(inside, inside.at.y + list_height + 1);
        ui.lines(note, inside.at.y + list_height + 5, DIM);
        ui.hints("←→ Change   ✕ Select   △ Back");
    }
}
