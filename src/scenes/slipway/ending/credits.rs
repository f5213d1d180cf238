//! The credits, which roll up the sky.

use crate::data::Name;
use crate::gfx::{Align, Blend, Colour, Rect, SAFE_MARGIN, SCREEN, Style};
use crate::math::Point;
use crate::name;
use crate::scenes::menu::{GOLD, Ui};

enum Credit {
    /// In large capitals.
    Heading(&'static str),
    /// A portrait, a name, and a line about them.
    Cast(Name, &'static str, &'static str),
    /// What was done.
    Role(&'static str),
    /// Who or what did it.
    Line(&'static str),
}

use Credit::{Cast, Heading, Line, Role};

static ROLL: &[Credit] = &[
    Heading("The crew"),
    Cast(name!("portraits/hawser"), "Hawser", "Lot 47. Runs well."),
    Cast(name!("portraits/bosun"), "The Bosun", "Took the stairs."),
    Cast(name!("portraits/tally"), "Tally", "Made this list."),
    Cast(name!("portraits/nipper"), "Nipper", "Free."),
    Cast(name!("portraits/trader"), "The Trader", "No refunds."),
    Cast(
        name!("portraits/receiver"),
        "The Receiver",
        "Carried the one.",
    ),
    Heading("The makers"),
    Role("Design, code, art, music and words"),
    Line("Made by language models"),
    Role("Pictures and sounds"),
    Line("Painted and composed by programs"),
    Line("that come with the source"),
    Heading("With thanks"),
    Role("Written in Rust, with the crates"),
    Line("bitflags, bytemuck, crc, defmt, fixed,"),
    Line("heapless, miniz_oxide and psx"),
    Role("Built with"),
    Line("the tiled, png and zopfli crates,"),
    Line("NumPy, SciPy, Pillow and mkpsxiso"),
    Role("Tested in the emulators"),
    Line("Beetle PSX and Mednafen"),
    Role("Free under the MIT licence"),
    Line("Read it, and build one of your own"),
];

/// The credits fade in at the first height, above the crew's heads, and out at the second.
const BOTTOM: i32 = 172;
const TOP: i32 = SAFE_MARGIN;
const FADE: i32 = 16;
const TICKS_A_PIXEL: u32 = 3;
/// The ticks that the blind behind them takes to come down, and to go up.
const DIM_TICKS: u32 = 64;

/// How long they take to roll past.
pub(super) const TICKS: u32 = {
    let (mut pixels, mut index) = (BOTTOM - TOP, 0);
    while index < ROLL.len() {
        let (gap, height) = ROLL[index].room();
        (pixels, index) = (pixels + gap + height, index + 1);
    }
    pixels as u32 * TICKS_A_PIXEL
};

impl Credit {
    /// The gap above it, and its height.
    const fn room(&self) -> (i32, i32) {
        match self {
            Heading(_) => (36, 22),
            Cast(..) => (8, 48),
            Role(_) => (12, 14),
            Line(_) => (0, 14),
        }
    }
}

/// Draws them as they are after `age` ticks.
#[inline(never)]
pub(super) fn draw(ui: &mut Ui, age: u32) {
    dim(ui, age.min(TICKS.saturating_sub(age)));
    let mut y = BOTTOM - (age / TICKS_A_PIXEL) as i32;
    for credit in ROLL {
        let (gap, height) = credit.room();
        let at = Point::new(SCREEN.x / 2, y + gap);
        y = at.y + height;
        let level = ((at.y - TOP).min(BOTTOM - y).min(FADE) * 256 / FADE).max(0) as u32;
        if level == 0 {
            continue;
        }
        let (white, gold) = (Colour::NEUTRAL.dimmed(level), GOLD.dimmed(level));
        match *credit {
            Heading(text) => ui.heading(text, at, Align::Centre, white),
            Role(text) => ui.text(text, at, Align::Centre, gold),
            Line(text) => ui.text(text, at, Align::Centre, white),
            Cast(portrait, name, note) => {
                ui.picture(portrait, 0, at.offset(-72, 0), Style::tinted(white));
                ui.text(name, at.offset(-14, 10), Align::Left, gold);
                ui.text(note, at.offset(-14, 25), Align::Left, white);
            }
        }
    }
}

/// Lets a blind down over the sky, so that words can be read against it.
fn dim(ui: &mut Ui, ticks: u32) {
    let drop = (ticks.min(DIM_TICKS) * BOTTOM as u32 / DIM_TICKS) as i32;
    for _ in 0..2 {
        let blind = Rect::new(0, 0, SCREEN.x, drop);
        ui.canvas.fill(blind, Colour::rgb(0, 4, 24), Blend::Half);
    }
    ui.block(
        Rect::new(0, drop - 1, SCREEN.x, 1),
        Colour::rgb(204, 164, 68),
    );
}

/// Draws what is left when they have gone.
#[inline(never)]
pub(super) fn draw_end(ui: &mut Ui) {
    let at = Point::new(SCREEN.x / 2, 36);
    ui.heading("The End", at, Align::Centre, Colour::NEUTRAL);
    ui.lines("Thank you for playing.", at.y + 24, Colour::NEUTRAL);
}
