//! The opening: at the end of a shift, the crew are crated and hoisted away.

use super::quay::{self, BAY, HAWSER, TERRACE_TOP};
use crate::actors::slipway::home::roll::ROLL;
use crate::gfx::{Colour, Style};
use crate::input::Buttons;
use crate::name;
use crate::scenes::menu::Ui;
use crate::scenes::screen::Context;
use crate::scenes::vista;

/// Each page of the script `opening` is shown for this many ticks.
const PAGE_TICKS: i32 = 240;
const TICKS: i32 = 5 * PAGE_TICKS;
/// A button does nothing until then, so a second press of Start does not skip it unseen.
const GUARD_TICKS: i32 = 30;
const FADE_TICKS: i32 = 32;
/// When the first cage lands and when it is hoisted, and how long after it each other follows.
const CAGED: i32 = 2 * PAGE_TICKS - 40;
const HOISTED: i32 = 3 * PAGE_TICKS;
const STAGGER: i32 = 18;
/// In pixels a tick.
const DROP_SPEED: i32 = 12;
const HOIST_SPEED: i32 = 3;
/// Above this many pixels, a cage is off the screen.
const OUT_OF_SIGHT: i32 = 232;

/// The opening.
#[derive(Debug, Default)]
pub struct Opening {
    age: i32,
}

impl Opening {
    /// Advances by one tick, and says whether it is over.
    pub fn tick(&mut self, context: &mut Context) -> bool {
        self.age += 1;
        for (start, effect) in [(CAGED, name!("gate")), (HOISTED, name!("hook_fire"))] {
            let since = (self.age - start) as u32;
            if since < STAGGER as u32 * ROLL.len() as u32 && since % STAGGER as u32 == 0 {
                context.sounds.cue(effect, 0);
            }
        }
        self.age >= TICKS || (self.age > GUARD_TICKS && context.menus.keys.pressed(Buttons::all()))
    }

    /// Draws it over the vista.
    #[inline(never)]
    pub fn draw(&self, ui: &mut Ui) {
        let (age, light) = (self.age as u16, Colour::NEUTRAL);
        // The evening goes out with the crew.
        (ui.canvas).darken(((self.age - PAGE_TICKS) / 8).clamp(0, 72) as u8);
        let dusk = Colour::rgb(104, 84, 104);
        quay::draw_strip(ui, name!("dawn/terrace"), TERRACE_TOP, BAY, dusk);
        for (index, hand) in ROLL.iter().enumerate() {
            let own_age = self.age - index as i32 * STAGGER;
            let risen = (own_age - HOISTED).max(0) * HOIST_SPEED;
            let to_fall = (CAGED - own_age).max(0) * DROP_SPEED;
            let doing = match own_age {
                ..PAGE_TICKS => "/cheer",
                PAGE_TICKS..CAGED => "/idle",
                _ => "/talk",
            };
            let feet = quay::place(index).offset(0, -risen.min(OUT_OF_SIGHT));
            quay::stand(ui, hand.name.then(doing), age, feet, light);
            if to_fall + risen < OUT_OF_SIGHT {
                let cage = feet.offset(0, 2 - to_fall);
                let ring = ui.canvas.animate(name!("home/cage"), 0, cage, Style::PLAIN);
                let cable = Colour::rgb(40, 28, 56);
                ui.canvas.line(ring.offset(0, -OUT_OF_SIGHT), ring, cable);
            }
        }
        vista::stand_hawser(ui.canvas, age, HAWSER, Style::PLAIN);
        let shown = self.age.min(TICKS - 1) as u32;
        let (page, spoken) = (shown / PAGE_TICKS as u32, shown % PAGE_TICKS as u32);
        quay::recite(ui, name!("opening"), page as usize, spoken);
        (ui.canvas).darken(((FADE_TICKS - self.age).max(0) * 255 / FADE_TICKS) as u8);
    }
}
