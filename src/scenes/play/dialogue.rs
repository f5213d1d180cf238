//! The dialogue box, and hints.

use super::label::{self, Backing, back_text};
use super::layout::Caption;
use crate::data::{Assets, Name, Page};
use crate::gfx::{self, Canvas, Colour, SCREEN, Style};
use crate::input::Bindings;
use crate::math::Point;
use crate::name;
use crate::scenes::speech::{HIGH, LOW, Speech};
use crate::world::Lens;

/// The box is at the top, unless the player is nearer to there than to its other place.
const PLAYER_IN_THE_WAY: i32 = (HIGH.at.y + HIGH.size.y + LOW.at.y) / 2;
/// From the box's corner.
const MORE: Point = Point::new(272, 8);
/// A hint is best over the ground, and ends above the room's title.
const HINT_BOTTOM: i32 = 198;

fn hint_text<'a>(hint: Name, assets: &Assets<'a>) -> &'a str {
    let page = hint
        .some()
        .and_then(|hint| assets.area.script(hint).first());
    page.map_or("", |page| assets.area.text(page.text))
}

/// The size of `hint`, with its backing.
pub fn hint_size(hint: Name, assets: &Assets) -> Point {
    label::size_of(hint_text(hint, assets), assets)
}

/// Where a hint of `size` may go: low, high, at two heights between, or where the display has
/// slid down from.
pub fn hint_places(size: Point) -> [Point; 5] {
    let (high, low) = (label::UNDER_THE_DISPLAY, HINT_BOTTOM - size.y);
    let third = (low - high) / 3;
    [low, high, high + third, low - third, label::SEEN.at.y]
        .map(|y| Point::new((SCREEN.x - size.x) / 2, y))
}

pub(super) fn draw(canvas: &mut Canvas, lens: &Lens, hint: &Caption, bindings: &Bindings) {
    if let Some(page) = lens.world.room.conversation.page(&canvas.assets.area) {
        conversation(canvas, lens, page, bindings);
    } else if hint.is_shown() {
        let text = hint_text(lens.world.output.hint, canvas.assets);
        let width = gfx::lines(text)
            .map(|line| canvas.paragraph_width(line, bindings))
            .fold(0, i32::max);
        let at = Point::new((SCREEN.x - width) / 2, label::inside(hint.rect).at.y);
        let lines = gfx::lines(text).count() as i32;
        back_text(canvas, at, width, lines, Backing::of(hint.veil.is_faint()));
        canvas.paragraph(text, at, usize::MAX, bindings, Colour::NEUTRAL);
    }
}

fn conversation(canvas: &mut Canvas, lens: &Lens, page: &Page, bindings: &Bindings) {
    let (world, area) = (lens.world, &canvas.assets.area);
    let in_the_way = lens
        .world
        .player()
        .is_some_and(|player| lens.locate(player).y < PLAYER_IN_THE_WAY);
    let frame = if in_the_way { LOW } else { HIGH };
    let (finished, clock) = (
        world.room.conversation.has_shown(page),
        world.room.clock as u16,
    );

    let speech = Speech {
        portrait: page.portrait,
        speaker: area.text(page.speaker),
        text: area.text(page.text),
    };
    let spoken = (!finished).then_some(world.room.conversation.letters.into());
    speech.draw(canvas, frame, spoken, clock, bindings);
    if finished {
        canvas.animate(name!("hud/more"), clock, frame.at + MORE, Style::PLAIN);
    }
}
