//! The two screens that change how the picture reaches the television.

use heapless::String;

use crate::gfx::{Blend, Colour, Number, Rect, SAFE_MARGIN, SCREEN};
use crate::input::Buttons;
use crate::name;
use crate::save::{Options, Standard, Video};
use crate::scenes::TICKS_PER_SECOND;
use crate::scenes::menu::{Keys, PLAIN, Question, Ui};
use crate::scenes::screen::{Context, Go};

/// Long enough for a slow television to lock on and for the question to be read.
const TRIAL_TICKS: u16 = 10 * TICKS_PER_SECOND;

/// A new video standard, which goes back to the old one unless the player can see to say yes.
#[derive(Debug)]
pub struct VideoTrial {
    question: Question,
    previous: Option<Standard>,
    ticks_left: u16,
}

impl VideoTrial {
    /// Switches to `standard`, unless it is already in force.
    pub fn begin(options: &mut Options, standard: Option<Standard>) -> Option<Self> {
        let previous = core::mem::replace(&mut options.video.standard, standard);
        (previous != standard).then(|| Self {
            question: Question::default(),
            previous,
            ticks_left: TRIAL_TICKS,
        })
    }

    /// Advances by one tick.
    pub fn tick(&mut self, context: &mut Context) -> Option<Go> {
        self.ticks_left -= 1;
        let answer = self.question.tick(&context.menus.keys, context.sounds);
        let keep = answer.or((self.ticks_left == 0).then_some(false))?;
        if !keep {
            context.menus.settings.options.video.standard = self.previous;
        }
        Some(Go::Back)
    }

    /// Draws it.
    pub fn draw(&self, ui: &mut Ui) {
        let seconds = Number::new(self.ticks_left.div_ceil(TICKS_PER_SECOND).into());
        let text = join(&["The old mode returns in ", seconds.as_str(), "…"]);
        self.question.draw(ui, "Keep this video mode?", &text);
    }
}

/// Moves the picture with the d-pad.
#[derive(Debug)]
pub struct PositionScreen {
    before: Video,
}

impl PositionScreen {
    /// The screen, remembering where the picture was.
    pub fn open(options: &Options) -> Self {
        Self {
            before: options.video,
        }
    }

    /// Advances by one tick.
    pub fn tick(&mut self, context: &mut Context) -> Option<Go> {
        let (keys, video) = (
            &context.menus.keys,
            &mut context.menus.settings.options.video,
        );
        if keys.pressed(Keys::ACCEPT) {
            context.sounds.cue(name!("menu_accept"), 0);
            return Some(Go::Back);
        }
        if keys.pressed(Keys::BACK) {
            context.sounds.cue(name!("menu_back"), 0);
            *video = self.before;
            return Some(Go::Back);
        }
        let was = *video;
        let moved = |shift: i8, step: i8| match keys.pressed(Buttons::SQUARE) {
            true => 0,
            false => (shift + step).clamp(-Video::FARTHEST, Video::FARTHEST),
        };
        (video.shift_x, video.shift_y) = (
            moved(was.shift_x, keys.across()),
            moved(was.shift_y, keys.down()),
        );
        if *video != was {
            context.sounds.cue(name!("menu_move"), 0);
        }
        None
    }

    /// Draws it, with marks that a television should show all four of.
    pub fn draw(&self, ui: &mut Ui, options: &Options) {
        const ARM: i32 = 24;
        const THICKNESS: i32 = 3;
        let frame = Rect::SCREEN.inset(SAFE_MARGIN / 2);
        for (right, low) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
            for (width, height) in [(ARM, THICKNESS), (THICKNESS, ARM)] {
                let at = frame.at.offset(
                    right * (frame.size.x - width),
                    low * (frame.size.y - height),
                );
                ui.canvas.fill(
                    Rect::new(at.x, at.y, width, height),
                    Colour::rgb(255, 216, 96),
                    Blend::Opaque,
                );
            }
        }
        if let Some(inside) = ui.window("Picture position", SCREEN.x - 112, 46) {
            ui.lines(
                "Move the picture until the four\ncorner marks sit evenly.",
                inside.at.y,
                PLAIN,
            );
            let sign = |shift: i8| ["-", "", "+"][(shift.signum() + 1) as usize];
            let Video {
                shift_x, shift_y, ..
            } = options.video;
            let [x, y] = [shift_x, shift_y].map(|shift| Number::new(shift.unsigned_abs().into()));
            let text = join(&[
                "Across ",
                sign(shift_x),
                x.as_str(),
                "    Down ",
                sign(shift_y),
                y.as_str(),
            ]);
            ui.lines(&text, inside.at.y + 32, PLAIN);
            ui.hints("✕ Keep   □ Reset   △ Cancel");
        }
    }
}

fn join(pieces: &[&str]) -> String<40> {
    pieces.iter().copied().collect()
}
