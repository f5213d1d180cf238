//! The reticle, which says what the attack button would do, and the mark where the hook would bite.

use super::label::{Backing, UNDER_THE_DISPLAY, back_text, keep_in_sight};
use super::sight;
use crate::data::Glyph;
use crate::gfx::{Align, Canvas, Colour, Labels, Number, Rect, Style};
use crate::input::{Bindings, Stick};
use crate::math::{Angle, Point, Vec2, floor, px};
use crate::name;
use crate::scenes::colours::GOLD;
use crate::world::{Actor, Catch, Lens, Offer, Selection, Trigger, World};

const TO_SHOOT: Colour = Colour::rgb(160, 56, 48);
const REFUSED: Colour = Colour::rgb(104, 104, 116);
const BITE: Colour = Colour::rgb(72, 150, 150);
/// How far out the dot for free aim is.
const AIM_DISTANCE: i32 = 44;

pub(super) fn draw(canvas: &mut Canvas, lens: &Lens, bindings: &Bindings) {
    let world = lens.world;
    let Some(player) = world
        .player()
        .filter(|_| !world.room.conversation.is_running())
    else {
        return;
    };
    if let Some(bite) = world.seat.bite {
        let (mark, tint) = match world.seat.catch {
            Catch::Grip => (name!("reticle/bite"), BITE),
            Catch::Anchor => (name!("marks/anchor"), Colour::NEUTRAL),
            Catch::Yank => (name!("marks/yank"), Colour::NEUTRAL),
            Catch::Tear => (name!("marks/tear"), Colour::NEUTRAL),
            Catch::Board => (name!("marks/board"), Colour::NEUTRAL),
            Catch::Fetch => (name!("marks/fetch"), Colour::NEUTRAL),
        };
        let age = world.room.clock as u16;
        canvas.animate(mark, age, lens.project(bite), Style::tinted(tint));
    }
    if player.input.aim != Stick::CENTRE && world.seat.cursor.at.is_none() {
        let at = lens.locate(player) + Vec2::polar(player.aim, px(AIM_DISTANCE)).floor();
        canvas.animate(name!("reticle/aim"), 0, at, Style::PLAIN);
    }
    let colours = [TO_SHOOT, GOLD];
    mark(
        canvas,
        lens,
        player,
        world.seat.selection(),
        colours,
        bindings,
    );
}

/// Draws the reticle of the player who drives `player`, in their colours for a shot and a frob.
#[inline(never)]
pub(super) fn mark(
    canvas: &mut Canvas,
    lens: &Lens,
    player: &Actor,
    selection: Option<Selection>,
    [to_shoot, to_frob]: [Colour; 2],
    bindings: &Bindings,
) {
    let world = lens.world;
    let Some((target, offer)) =
        selection.and_then(|chosen| Some((world.get(chosen.target)?, chosen.offer)))
    else {
        return;
    };
    let armed = matches!(player.trigger, Trigger::Armed { .. });
    let colour = match offer {
        None => to_shoot,
        Some(Offer { refused: true, .. }) => REFUSED,
        Some(_) if armed => Colour::grey(150),
        Some(_) => to_frob,
    };
    // It breathes, and closes in when a frob is armed.
    let gap = if armed {
        0
    } else {
        2 + (world.room.clock / 16 % 2) as i32
    };
    let centre = lens.locate(target);
    brackets(canvas, centre, target.half.floor().offset(gap, gap), colour);
    if let Some(offer) = offer {
        let at = centre.offset(0, label_drop(centre, target, player));
        label(canvas, world, offer, at, colour, bindings);
    }
}

/// From the `centre` of the target to the top of its label: over its head and the player's, or
/// under their feet if there is no room for that.
fn label_drop(centre: Point, target: &Actor, player: &Actor) -> i32 {
    // A pointer selects things that the player is nowhere near.
    let is_beside = (target.position - player.position).is_inside(Vec2::px(64, 48));
    let other = if is_beside { player } else { target };
    let (one, other) = (target.bounds(), other.bounds());
    let over = floor(one.min.y.min(other.min.y) - target.position.y) - 23;
    let under = floor(one.max.y.max(other.max.y) - target.position.y) + 10;
    if centre.y + over < UNDER_THE_DISPLAY {
        under
    } else {
        over
    }
}

fn brackets(canvas: &mut Canvas, centre: Point, half: Point, colour: Colour) {
    let corner = canvas.frame(name!("reticle/corner"), 0);
    for (side, mirrored) in [(-1, false), (1, true)] {
        let style = Style {
            tint: colour,
            mirrored,
        };
        canvas.sprite(corner, centre.offset(half.x * side, -half.y), style);
        canvas.rotated(
            corner,
            centre.offset(half.x * side, half.y),
            Angle::UP,
            style,
        );
    }
}

fn label(
    canvas: &mut Canvas,
    world: &World,
    offer: Offer,
    top_middle: Point,
    colour: Colour,
    bindings: &Bindings,
) {
    const GAP: i32 = 3;
    const COIN: i32 = 17;
    let button = bindings
        .label("attack")
        .filter(|_| !offer.refused)
        .unwrap_or_default();
    let price = (offer.price > 0).then(|| Number::new(offer.price.into()));
    let button_width = if button.is_empty() {
        0
    } else {
        canvas.text_width(button) + GAP
    };
    let width = button_width
        + canvas.text_width(offer.text)
        + price.map_or(0, |price| COIN + canvas.text_width(price.as_str()));

    let at = keep_in_sight(top_middle, width);
    let rect = Rect::new(at.x, at.y, width, Glyph::LINE_HEIGHT);
    back_text(
        canvas,
        at,
        width,
        1,
        Backing::of(sight::hides_anything(world, rect)),
    );
    canvas.text(button, at, Align::Left, Colour::NEUTRAL);
    let end = canvas.text(offer.text, at.offset(button_width, 0), Align::Left, colour);
    if let Some(price) = price {
        canvas.animate(name!("hud/scrap"), 0, end.offset(5, 1), Style::PLAIN);
        canvas.text(
            price.as_str(),
            end.offset(COIN, 0),
            Align::Left,
            Colour::NEUTRAL,
        );
    }
}
