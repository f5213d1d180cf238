//! The card that presents a new piece of gear.

use crate::gfx::{Align, Blend, Canvas, Colour, Rect, SCREEN, Style};
use crate::input::Bindings;
use crate::math::{Angle, Point, Vec2, px};
use crate::name;
use crate::scenes::colours::GOLD;
use crate::scenes::gear::{self, Item, SHELVES};
use crate::scenes::heading::heading;
use crate::world::Conversation;

const CARD: Rect = Rect::new(16, 28, SCREEN.x - 32, 184);
/// The middle of the picture.
const STAGE: Point = Point::new(SCREEN.x / 2, 92);
const UNFOLD_TICKS: i32 = 6;
const RAYS: i32 = 12;
const RAY: Colour = Colour::rgb(232, 168, 64);

/// Draws the card of `talk` over the game.
#[inline(never)]
pub(super) fn draw(canvas: &mut Canvas, talk: &Conversation, bindings: &Bindings) {
    let age = i32::from(talk.letters);
    let open = (age + 1).min(UNFOLD_TICKS);
    canvas.darken(12 * open as u8);
    let fold = (CARD.size.y / 2 - 8) * (UNFOLD_TICKS - open) / UNFOLD_TICKS;
    let (at, size) = (CARD.at.offset(0, fold), CARD.size.offset(0, -2 * fold));
    canvas.panel(Rect { at, size });
    for (shelf, sort) in SHELVES.iter().enumerate().filter(|_| fold == 0) {
        if let Some(item) = gear::shelf(shelf).find(|item| item.gear.intersects(talk.prize)) {
            canvas.text(sort, CARD.at.offset(16, 10), Align::Left, GOLD);
            present(canvas, &item, age, bindings);
            break;
        }
    }
    if talk.has_shown_prize() {
        let corner = (CARD.at + CARD.size).offset(-26, -22);
        canvas.animate(name!("hud/more"), talk.letters, corner, Style::PLAIN);
    }
}

fn present(canvas: &mut Canvas, item: &Item, age: i32, bindings: &Bindings) {
    let reach = px((age * 4).min(56));
    for ray in 0..RAYS {
        let tips = [0, 1].map(|side| {
            let angle = Angle::degrees(1).times(((2 * ray + side) * 180 / RAYS + age / 2) as u32);
            let tip = Vec2::polar(angle, reach).floor();
            STAGE.offset(2 * tip.x, tip.y)
        });
        canvas.beam([STAGE; 2], tips, RAY);
    }
    let picture = canvas.frame(item.art, age as u16);
    canvas.enlarged(picture, STAGE, (age / 3 - 1).clamp(1, 4), Colour::NEUTRAL);

    let line = |y| Point::new(STAGE.x, y);
    heading(
        canvas,
        item.title,
        line(142),
        Align::Centre,
        Colour::NEUTRAL,
    );
    canvas.text(item.about, line(165), Align::Centre, Colour::NEUTRAL);
    let rule = Rect::new(CARD.at.x + 40, 182, CARD.size.x - 80, 1);
    canvas.fill(rule, Colour::rgb(56, 104, 112), Blend::Opaque);
    let at = line(187).offset(-canvas.paragraph_width(item.buttons, bindings) / 2, 0);
    canvas.paragraph(item.buttons, at, usize::MAX, bindings, GOLD);
}
