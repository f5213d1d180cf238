//! The crash screen, laid out as flat rectangles: they need no texture and no palette.

use super::Report;
use crate::font;
use crate::log::wire::word_digits;

/// The width of the screen in pixels.
pub const WIDTH: u32 = 320;
/// The height of the screen in pixels.
pub const HEIGHT: u32 = 240;

/// Clear of a television's overscan.
const MARGIN: u32 = 24;
const LARGE: u32 = 2;
const SMALL: u32 = 1;
const STRIPE_WIDTH: u32 = 10;

const NIGHT: Colour = [0x10, 0x18, 0x28];
const PANEL: Colour = [0x20, 0x30, 0x48];
const RUST: Colour = [0x88, 0x30, 0x18];
const AMBER: Colour = [0xF0, 0xB8, 0x40];
const WHITE: Colour = [0xF0, 0xF0, 0xE8];
const STEEL: Colour = [0x98, 0xB0, 0xC8];

/// Red, green and blue.
pub type Colour = [u8; 3];

/// A filled rectangle, wholly on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rectangle {
    /// The top-left pixel, as x and y.
    pub corner: [u32; 2],
    /// The width and height.
    pub size: [u32; 2],
    /// The colour.
    pub colour: Colour,
}

/// Draws the whole screen for the `program` of that name, by calling `fill` back to front.
pub fn draw(program: &str, report: &Report, fill: &mut dyn FnMut(Rectangle)) {
    let mut canvas = Canvas(fill);
    canvas.fill([0, 0], [WIDTH, HEIGHT], NIGHT);
    canvas.fill([0, 0], [WIDTH, 44], RUST);
    let x = canvas.text([MARGIN, 21], LARGE, WHITE, program.as_bytes());
    canvas.text([x, 21], LARGE, WHITE, b" has stopped");
    canvas.stripes(44, 5);

    canvas.text([MARGIN, 61], LARGE, AMBER, report.cause.name().as_bytes());
    let mut fields = report.fields();
    for (row, (label, value)) in (0..2).zip(&mut fields) {
        canvas.field([MARGIN, 85 + 20 * row], LARGE, label, value);
    }
    for (index, (label, value)) in (0..).zip(fields) {
        let corner = [MARGIN + 144 * (index % 2), 130 + 12 * (index / 2)];
        canvas.field(corner, SMALL, label, value);
    }

    canvas.fill([MARGIN - 8, 160], [WIDTH - 2 * (MARGIN - 8), 33], PANEL);
    canvas.text(
        [MARGIN, 166],
        SMALL,
        STEEL,
        b"To find the line of code, run",
    );
    let x = canvas.text([MARGIN, 179], SMALL, WHITE, b"cargo xtask where ");
    canvas.text([x, 179], SMALL, AMBER, &word_digits(report.address));

    let advice: [&[u8]; 2] = [
        b"Please report this with a photograph.",
        b"Reset the console to play again.",
    ];
    for (row, line) in (0..).zip(advice) {
        canvas.text([MARGIN, 201 + 12 * row], SMALL, STEEL, line);
    }
}

struct Canvas<'a>(&'a mut dyn FnMut(Rectangle));

impl Canvas<'_> {
    fn fill(&mut self, corner: [u32; 2], size: [u32; 2], colour: Colour) {
        self.0(Rectangle {
            corner,
            size,
            colour,
        });
    }

    /// A band of slanting hazard stripes. It is at most one stripe high, so none leaves the screen.
    fn stripes(&mut self, top: u32, height: u32) {
        for row in 0..height {
            for stripe in 0..WIDTH / STRIPE_WIDTH / 2 {
                let x = 2 * STRIPE_WIDTH * stripe + height - row;
                self.fill([x, top + row], [STRIPE_WIDTH, 1], AMBER);
            }
        }
    }

    fn field(&mut self, [x, y]: [u32; 2], scale: u32, label: &str, value: u32) {
        self.text([x, y], scale, STEEL, label.as_bytes());
        let column = x + 8 * font::advance(scale as i32) as u32;
        self.text([column, y], scale, WHITE, &word_digits(value));
    }

    /// Returns the x at which more text would follow.
    #[inline(never)]
    fn text(&mut self, corner: [u32; 2], scale: u32, colour: Colour, text: &[u8]) -> u32 {
        let corner = corner.map(|part| part as i32);
        font::write(text, corner, scale as i32, &mut |corner, size| {
            self.fill(corner.map(|x| x as u32), size.map(|x| x as u32), colour);
        }) as u32
    }
}
