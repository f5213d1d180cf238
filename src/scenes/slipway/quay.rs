//! What the opening and the ending share: the terrace, where the crew stand on it, and their talk.

use crate::data::{Name, Page};
use crate::gfx::{Colour, SCREEN, Style};
use crate::input::Bindings;
use crate::math::Point;
use crate::scenes::menu::Ui;
use crate::scenes::speech::{HIGH, Speech};

/// The top of the terrace, and the width of each of its bays.
pub const TERRACE_TOP: i32 = 178;
pub const BAY: i32 = 80;
/// Where Hawser stands.
pub const HAWSER: Point = Point::new(160, 224);
/// Where each of the roll stands, from Hawser. Those behind come first.
#[rustfmt::skip]
const PLACES: [[i16; 2]; 12] = [
    [-48, -16], [48, -16], [-16, -16], [16, -16], [-80, -16], [80, -16],
    [-112, -16], [112, -16], [-128, 0], [128, 0], [-96, 0], [96, 0],
];

/// Where the one at `index` in the roll stands.
pub fn place(index: usize) -> Point {
    let [x, y] = PLACES[index % PLACES.len()];
    HAWSER.offset(x.into(), y.into())
}

/// Draws someone at `feet`, turned towards Hawser.
#[inline(never)]
pub fn stand(ui: &mut Ui, animation: Name, age: u16, feet: Point, tint: Colour) {
    let (age, mirrored) = (age.wrapping_add(feet.x as u16 / 3), feet.x > HAWSER.x);
    ui.picture(animation, age, feet, Style { tint, mirrored });
}

/// Lays the frames of `animation` across the screen, `pitch` apart.
#[inline(never)]
pub fn draw_strip(ui: &mut Ui, animation: Name, y: i32, pitch: i32, tint: Colour) {
    for index in 0..SCREEN.x / pitch {
        let frame = ui.canvas.frame_number(animation, index as usize);
        (ui.canvas).sprite(frame, Point::new(index * pitch, y), Style::tinted(tint));
    }
}

/// Draws `speech` as it is `age` ticks after it began.
#[inline(never)]
pub fn say(ui: &mut Ui, speech: &Speech, age: u32) {
    let spoken = Some(age as usize).filter(|&letters| letters < speech.text.len());
    speech.draw(ui.canvas, HIGH, spoken, age as u16, &Bindings::STANDARD);
}

/// [Says](say) one `page` of one of the area's scripts.
#[inline(never)]
pub fn recite(ui: &mut Ui, script: Name, page: usize, age: u32) {
    let area = &ui.canvas.assets.area;
    if let Some(&Page {
        portrait,
        speaker,
        text,
        ..
    }) = area.script(script).get(page)
    {
        let speech = Speech {
            portrait,
            speaker: area.text(speaker),
            text: area.text(text),
        };
        say(ui, &speech, age);
    }
}
