//! What is shown while a pack loads: a rope that lights up along its length, or what is wrong.
//! Behind a door it is the [`passage`] instead.
//!
//! VRAM is being rewritten meanwhile, so the only texture used is the shared pack's font. Until
//! that has loaded, messages are set in the crash screen's.

use super::passage;
use crate::console::cd::Trouble;
use crate::gfx::{Align, Blend, Canvas, Colour, Rect, SCREEN};
use crate::loading::{LoadError, Phase, Progress, Report};
use crate::math::Point;
use crate::world::World;

/// A quick load stays black, rather than flashing a picture.
const BLACK_FRAMES: u32 = 6;
const FADE_FRAMES: u32 = 8;
pub(super) const FULL_LIGHT: u32 = 256;

const DUSK: Colour = Colour::rgb(20, 24, 48);
const HEADING: Colour = Colour::rgb(240, 184, 64);
const ADVICE: Colour = Colour::rgb(192, 208, 224);
/// The light and the shaded side of a strand.
const LIT_STRAND: [Colour; 2] = [Colour::rgb(255, 216, 120), Colour::rgb(152, 72, 24)];
const DARK_STRAND: [Colour; 2] = [Colour::rgb(64, 76, 108), Colour::rgb(28, 32, 56)];

const STRANDS: u32 = 24;
const SHARED_STRANDS: u32 = 18;
const STRAND_PITCH: i32 = 6;
const ROPE_THICKNESS: i32 = 8;
const ROPE_TOP: i32 = 184;
const MESSAGE_TOP: i32 = 96;
const LINE_PITCH: i32 = 16;

/// Draws the screen, for the `world` that is being played if one is.
pub fn draw(canvas: &mut Canvas, report: &Report, world: Option<&World>) {
    let walk = world.and_then(|world| Some((world, world.room.way_out()?)));
    match (report.progress, walk) {
        (Ok(progress), Some((world, way))) if progress.trouble.is_none() => {
            passage::draw(canvas, world, way, progress, report.frames);
        }
        (Ok(progress), _) => draw_progress(canvas, report.phase, progress, report.frames),
        (Err(error), _) => draw_failure(canvas, error),
    }
}

/// The two loads at start-up share one rope, so that they look like one.
fn draw_progress(canvas: &mut Canvas, phase: Phase, progress: Progress, frames: u32) {
    let fade = frames.saturating_sub(BLACK_FRAMES).min(FADE_FRAMES) * (FULL_LIGHT / FADE_FRAMES);
    let (light, first_strand, strands) = match phase {
        Phase::Shared => (fade, 0, SHARED_STRANDS),
        Phase::FirstArea => (FULL_LIGHT, SHARED_STRANDS, STRANDS - SHARED_STRANDS),
        Phase::Area => (fade, 0, STRANDS),
    };
    background(canvas, light);
    let share = progress
        .done
        .saturating_mul(FULL_LIGHT)
        .checked_div(progress.total);
    let lit = first_strand * FULL_LIGHT + strands * share.unwrap_or(0).min(FULL_LIGHT);
    rope(canvas, lit, light, frames);
    if let Some(trouble) = progress.trouble {
        message(canvas, &explain(trouble));
    } else if phase == Phase::Area {
        let at = Point::new(SCREEN.x / 2, ROPE_TOP - LINE_PITCH - 2);
        canvas.text("Loading", at, Align::Centre, ADVICE.dimmed(light / 2));
    }
}

fn draw_failure(canvas: &mut Canvas, error: LoadError) {
    background(canvas, FULL_LIGHT);
    let advice = match error {
        // `upload --room` sends only one.
        LoadError::Missing => "Upload the whole game to go there.",
        _ => "Try a fresh copy of the game.",
    };
    message(canvas, &["Hawser cannot go on:", error.message(), advice]);
}

const fn explain(trouble: Trouble) -> [&'static str; 2] {
    match trouble {
        Trouble::LidOpen => ["The lid is open.", "Close it to carry on."],
        Trouble::NoDisc => [
            "No disc can be found.",
            "Put in the Hawser disc to carry on.",
        ],
        Trouble::WrongDisc => [
            "This is the wrong disc.",
            "Put the Hawser disc back to carry on.",
        ],
        Trouble::Unreadable => [
            "The disc cannot be read.",
            "Still trying. Cleaning it may help.",
        ],
    }
}

fn background(canvas: &mut Canvas, light: u32) {
    canvas.gradient(
        Rect::SCREEN,
        Colour::BLACK,
        DUSK.dimmed(light),
        Blend::Opaque,
    );
}

/// `lit` is the length that shines, in 256ths of a strand. A glint runs along the rest, to show
/// that the console is alive while the drive seeks.
fn rope(canvas: &mut Canvas, lit: u32, light: u32, frames: u32) {
    const GLINT: u32 = 72;
    let left = (SCREEN.x - STRANDS as i32 * STRAND_PITCH - ROPE_THICKNESS) / 2;
    for strand in 0..STRANDS {
        let glint = if frames / 2 % (2 * STRANDS) == strand {
            GLINT
        } else {
            0
        };
        let shine = lit
            .saturating_sub(strand * FULL_LIGHT)
            .clamp(glint, FULL_LIGHT);
        let [top, bottom] = [0, 1].map(|side| {
            let dark = DARK_STRAND[side].dimmed(FULL_LIGHT - shine);
            Colour(dark.0 + LIT_STRAND[side].dimmed(shine).0).dimmed(light)
        });
        slanted_bar(canvas, left + strand as i32 * STRAND_PITCH, top, bottom);
    }
}

fn slanted_bar(canvas: &mut Canvas, left: i32, top: Colour, bottom: Colour) {
    const SHADED_QUAD: u32 = 0x38 << 24;
    let corner = |x: i32, y: i32| (((ROPE_TOP + y) << 16) | (left + x)) as u32;
    let width = STRAND_PITCH - 1;
    canvas.list.push([
        SHADED_QUAD | top.0,
        corner(ROPE_THICKNESS, 0),
        top.0,
        corner(ROPE_THICKNESS + width, 0),
        bottom.0,
        corner(0, ROPE_THICKNESS),
        bottom.0,
        corner(width, ROPE_THICKNESS),
    ]);
}

/// The first line is the heading.
fn message(canvas: &mut Canvas, lines: &[&str]) {
    for (row, line) in (0..).zip(lines) {
        let at = Point::new(SCREEN.x / 2, MESSAGE_TOP + row * LINE_PITCH);
        let colour = if row == 0 { HEADING } else { ADVICE };
        if canvas.assets.shared.glyphs.is_empty() {
            canvas.built_in_text(line, at, Align::Centre, 1, colour);
        } else {
            // As a tint, half brightness gives white letters the colour itself.
            canvas.text(line, at, Align::Centre, colour.dimmed(FULL_LIGHT / 2));
        }
    }
}
