//! The dialogue box, and hints.

use super::label::back_text;
use crate::data::Page;
use crate::gfx::{Canvas, Colour, SCREEN, Style};
use crate::input::Bindings;
use crate::math::{Point, floor, px};
use crate::name;
use crate::scenes::speech::{HIGH, LOW, Speech};
use crate::world::Lens;

/// The box is at the top, unless the player is higher on the screen than this.
const PLAYER_IN_THE_WAY: i32 = 104;
/// From the box's corner.
const MORE: Point = Point::new(280, 8);
/// Hints go over the ground, where they hide no grip, unless the player is as low as that.
/// In a fight they stay there, since the boss is above.
const HINT_TOP: i32 = 180;
const HIGH_HINT_TOP: i32 = 64;

pub(super) fn draw(canvas: &mut Canvas, lens: &Lens, bindings: &Bindings) {
    let (world, area) = (lens.world, &canvas.assets.area);
    if let Some(page) = world.room.conversation.page(area) {
        conversation(canvas, lens, page, bindings);
    } else if let Some(page) = world
        .output
        .hint
        .some()
        .and_then(|hint| area.script(hint).first())
    {
        let text = area.text(page.text);
        let width = text
            .split('\n')
            .map(|line| canvas.paragraph_width(line, bindings))
            .fold(0, i32::max);
        // Judged by the floor under him, so that a jump does not move it.
        let feet = lens.world.player().map_or(0, |player| {
            let ground = world.room.terrain.floor_below(player.position, px(80));
            floor(ground.unwrap_or(player.position.y)) - lens.camera.y
        });
        let top = if feet > HINT_TOP + 4 && world.output.boss.is_none() {
            HIGH_HINT_TOP
        } else {
            HINT_TOP
        };
        let at = Point::new((SCREEN.x - width) / 2, top);
        back_text(canvas, at, width, text.split('\n').count() as i32);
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
