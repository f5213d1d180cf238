//! The look that all menus share.

use super::{ALERT, GOLD, PLAIN, Pointing};
use crate::data::{Glyph, Name};
use crate::gfx::{self, Align, Blend, Canvas, Colour, Rect, SAFE_MARGIN, SCREEN, Style};
use crate::math::Point;
use crate::name;
use crate::scenes::heading::heading;

/// Ticks that a window takes to unfold.
const UNFOLD_TICKS: i32 = 4;
/// From a window's edge to its contents: at the top, below the heading, and elsewhere.
const HEADING_HEIGHT: i32 = 28;
const PADDING: i32 = 10;
/// The top of the line of hints, which is the lowest text on the screen.
const HINTS_Y: i32 = SCREEN.y - SAFE_MARGIN - Glyph::LINE_HEIGHT - DESCENDER;
/// How far a tail and its shadow hang below their line.
const DESCENDER: i32 = 2;

/// A canvas, and what a menu needs to know to animate on it.
#[derive(Debug)]
pub struct Ui<'c, 'a> {
    /// Where to draw.
    pub canvas: &'c mut Canvas<'a>,
    /// Ticks since power-on.
    pub clock: u32,
    /// Ticks since the menu came to the front.
    pub age: u8,
    /// Whether there is no pad.
    pub unplugged: bool,
    /// The mouse's pointer.
    pub pointing: Pointing,
}

impl Ui<'_, '_> {
    /// Draws one line of text.
    #[inline(never)]
    pub fn text(&mut self, text: &str, at: Point, align: Align, tint: Colour) {
        self.canvas.text(text, at, align, tint);
    }

    /// Draws `text` in large capitals.
    pub fn heading(&mut self, text: &str, at: Point, align: Align, tint: Colour) {
        heading(self.canvas, text, at, align, tint);
    }

    /// Draws `animation` as it is after `age` ticks.
    #[inline(never)]
    pub fn picture(&mut self, animation: Name, age: u16, at: Point, style: Style) {
        self.canvas.animate(animation, age, at, style);
    }

    /// Draws `animation` as it was painted, running on the menus' clock.
    #[inline(never)]
    pub fn icon(&mut self, animation: Name, at: Point) {
        self.picture(animation, self.clock as u16, at, Style::PLAIN);
    }

    /// Fills what is on the screen of `rect`. Far off it, the GPU's coordinates would wrap.
    #[inline(never)]
    pub fn block(&mut self, rect: Rect, colour: Colour) {
        let (at, far) = (rect.at, rect.at + rect.size);
        let (left, top) = (at.x.max(0), at.y.max(0));
        let seen = Rect::new(
            left,
            top,
            far.x.min(SCREEN.x) - left,
            far.y.min(SCREEN.y) - top,
        );
        self.canvas.fill(seen, colour, Blend::Opaque);
    }

    /// Draws `pieces` one after another from `at`.
    #[inline(never)]
    pub fn pieces(&mut self, pieces: &[&str], mut at: Point, tint: Colour) {
        for piece in pieces {
            at = self.canvas.text(piece, at, Align::Left, tint);
        }
    }

    /// Draws the lines of `text` centred on the screen, downwards from `y`.
    #[inline(never)]
    pub fn lines(&mut self, text: &str, y: i32, tint: Colour) {
        for (index, line) in (0..).zip(gfx::lines(text)) {
            let at = Point::new(SCREEN.x / 2, y + index * Glyph::LINE_HEIGHT);
            self.text(line, at, Align::Centre, tint);
        }
    }

    /// Draws a window in the middle of the screen, around contents of this size. Returns where
    /// they go, once it has unfolded.
    #[inline(never)]
    pub fn window(&mut self, heading: &str, width: i32, height: i32) -> Option<Rect> {
        let whole = Point::new(width + 2 * PADDING, height + HEADING_HEIGHT + PADDING);
        let shown = (i32::from(self.age) + 1).min(UNFOLD_TICKS);
        let half_height = (whole.y * shown / UNFOLD_TICKS + 1) / 2;
        let top = (HINTS_Y + PADDING) / 2 - half_height;
        let frame = Rect::new((SCREEN.x - whole.x) / 2, top, whole.x, 2 * half_height);
        self.canvas.panel(frame);
        (shown == UNFOLD_TICKS).then(|| {
            let inside = Rect::new(frame.at.x + PADDING, top + HEADING_HEIGHT, width, height);
            self.lines(heading, top + 8, GOLD);
            self.rule(inside, inside.at.y - 5);
            inside
        })
    }

    /// Draws a line across `inside` at `y`.
    #[inline(never)]
    pub fn rule(&mut self, inside: Rect, y: i32) {
        let line = Rect::new(inside.at.x, y, inside.size.x, 1);
        self.canvas
            .fill(line, Colour::rgb(56, 104, 112), Blend::Opaque);
    }

    /// Lights up `row`, and points at it.
    #[inline(never)]
    pub fn cursor(&mut self, row: Rect) {
        let pulse = 192 + (self.clock % 64).abs_diff(32) * 2;
        let (top, bottom) = (Colour::rgb(32, 76, 88), Colour::rgb(12, 36, 56));
        self.canvas
            .gradient(row, top.dimmed(pulse), bottom.dimmed(pulse), Blend::Add);
        let at = row.at.offset(2, (row.size.y - 12) / 2);
        self.canvas
            .animate(name!("hud/cursor"), self.clock as u16, at, Style::PLAIN);
    }

    /// Says at the foot of the screen what the buttons do, or that there are none.
    #[inline(never)]
    pub fn hints(&mut self, hints: &str) {
        self.hints_in_two(hints, "");
    }

    /// Says at the foot of the screen `first` and then `rest`, or that there are no buttons.
    #[inline(never)]
    pub fn hints_in_two(&mut self, first: &str, rest: &str) {
        let (pieces, tint) = match self.unplugged {
            true => (["Please plug in a controller.", ""], ALERT),
            false => ([first, rest], PLAIN),
        };
        let strip = Rect::new(0, HINTS_Y - 2, SCREEN.x, Glyph::LINE_HEIGHT + 2 + DESCENDER);
        self.canvas.fill(strip, Colour::rgb(8, 8, 20), Blend::Half);
        let width = self.canvas.text_width(pieces[0]) + self.canvas.text_width(pieces[1]);
        let at = Point::new(SCREEN.x / 2 - width / 2, HINTS_Y);
        self.offer_hints(pieces, at);
        self.pieces(&pieces, at, tint);
    }
}
