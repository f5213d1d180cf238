//! The second page of options: those that change how the game is played and seen.

use super::{draw_page, on_or_off};
use crate::name;
use crate::save::Options;
use crate::scenes::menu::{Event, Figure, List, Row, Ui};
use crate::scenes::screen::{Context, Go};

#[derive(Clone, Copy, Debug)]
enum Item {
    Speed,
    NoDamage,
    Fire,
    Aim,
    Contrast,
    Shake,
    Flashes,
    Clock,
    Pointer,
}

/// Each row, with the line that explains it.
const ITEMS: [(Item, &str); 9] = [
    (Item::Speed, "More time to act. Your times get a *."),
    (Item::NoDamage, "Hits only push. Your times get a *."),
    (Item::Fire, "Toggle: press to start, press to stop."),
    (Item::Aim, "Toggle: press to lock, press to move."),
    (Item::Contrast, "Dims all but floors and dangers."),
    (Item::Shake, "Heavy blows jolt the picture."),
    (Item::Flashes, "Blasts and hits flash, and warnings blink."),
    (Item::Clock, "Shows the time played, less all loading."),
    (Item::Pointer, "How fast a mouse moves its pointer."),
];

/// The list of them.
#[derive(Debug, Default)]
pub struct Assists {
    list: List,
}

impl Assists {
    /// Advances by one tick.
    #[inline(never)]
    pub fn tick(&mut self, context: &mut Context) -> Option<Go> {
        let step = match context.work(&mut self.list, ITEMS.len())? {
            Event::Back => return Some(Go::Back),
            Event::Accept => 0,
            Event::Adjust(step) => {
                context.sounds.cue(name!("menu_move"), 0);
                step
            }
        };
        let options = &mut context.menus.settings.options;
        let slide = |level: &mut u8, least, most| {
            *level = level.saturating_add_signed(step).clamp(least, most);
        };
        match ITEMS[self.list.cursor].0 {
            Item::Speed => slide(&mut options.speed, Options::SLOWEST, Options::FULL_SPEED),
            Item::NoDamage => options.no_damage ^= true,
            Item::Fire => options.toggle_fire ^= true,
            Item::Aim => options.toggle_aim ^= true,
            Item::Contrast => options.high_contrast ^= true,
            Item::Shake => options.shake ^= true,
            Item::Flashes => options.flashes ^= true,
            Item::Clock => options.clock ^= true,
            Item::Pointer => slide(&mut options.pointer_speed, 1, Options::FASTEST_POINTER),
        }
        None
    }

    /// Draws it.
    #[inline(never)]
    pub fn draw(&self, ui: &mut Ui, options: &Options) {
        let speed = Figure::new(10 * u32::from(options.speed), "%");
        let hold_or_toggle = |toggles| if toggles { "Toggle" } else { "Hold" };
        let rows = ITEMS.map(|(item, _)| match item {
            Item::Speed => Row::Choice("Game speed", &speed),
            Item::NoDamage => Row::Choice("No damage", on_or_off(options.no_damage)),
            Item::Fire => Row::Choice("Fire", hold_or_toggle(options.toggle_fire)),
            Item::Aim => Row::Choice("Aim lock", hold_or_toggle(options.toggle_aim)),
            Item::Contrast => Row::Choice("High contrast", on_or_off(options.high_contrast)),
            Item::Shake => Row::Choice("Screen shake", on_or_off(options.shake)),
            Item::Flashes => Row::Choice("Flashes", on_or_off(options.flashes)),
            Item::Clock => Row::Choice("Clock", on_or_off(options.clock)),
            Item::Pointer => Row::Level(
                "Pointer speed",
                options.pointer_speed,
                Options::FASTEST_POINTER,
            ),
        });
        let (_, note) = ITEMS[self.list.cursor];
        draw_page(ui, "Comfort and assists", &self.list, &rows, note);
    }
}
