//! The Workshop's X-ray: hit boxes, who drives whom, how full the pools are, and frame time.

use super::FrameLoad;
use super::label::{Backing, SEEN, UNDER_THE_DISPLAY, back_text, keep_in_sight};
use crate::data::{Class, Glyph};
use crate::gfx::{Align, Canvas, Colour, Number, Rect, SCREEN};
use crate::math::Point;
use crate::scenes::Play;
use crate::scenes::colours::GOLD;
use crate::scenes::overlaid::Overlaid;
use crate::world::{Actor, Driver, Faction, Lens, Particles, Status};

/// In the order of `Class::ALL`.
const POOLS: [&str; 7] = [
    "Fixtures",
    "Items",
    "Machines",
    "Player",
    "Own shots",
    "Shots",
    "Effects",
];
const TABLE: Point = Point::new(SEEN.at.x + 4, UNDER_THE_DISPLAY);
const TABLE_WIDTH: i32 = 104;
/// Where the longer table ends.
pub const BOTTOM: i32 = TABLE.y + POOLS.len() as i32 * Glyph::LINE_HEIGHT;
/// Past this many, boxes and labels would hide the room, and fill the draw list.
const MAX_MARKED: usize = 48;

/// Draws the systems over the room. It is in the Workshop's overlay.
pub const SYSTEMS: &Overlaid<fn(&mut Canvas, &Lens, FrameLoad)> =
    &Overlaid::new(Play::WORKSHOP.area, draw);

fn draw(canvas: &mut Canvas, lens: &Lens, load: FrameLoad) {
    let view = lens.world.room.camera.view();
    let seen = lens
        .world
        .everyone()
        .filter(|actor| actor.kind.class != Class::Effect && view.overlaps(actor.bounds()));
    for actor in seen.take(MAX_MARKED) {
        mark(canvas, lens, actor);
    }

    back_text(
        canvas,
        TABLE,
        TABLE_WIDTH,
        POOLS.len() as i32,
        Backing::Dark,
    );
    for (line, (class, title)) in (0..).zip(Class::ALL.into_iter().zip(POOLS)) {
        let at = TABLE.offset(0, line * Glyph::LINE_HEIGHT);
        let (count, most) = match class {
            Class::Effect => (lens.world.room.particles.count(), Particles::CAPACITY),
            _ => (0, 0),
        };
        figure(
            canvas,
            at,
            title,
            (lens.world.room.count(class) + count) as u32,
            "/",
            Some((class.capacity() + most) as u32),
        );
    }
    let corner = Point::new(SCREEN.x - TABLE.x - TABLE_WIDTH, TABLE.y);
    back_text(canvas, corner, TABLE_WIDTH, 3, Backing::Dark);
    figure(canvas, corner, "CPU", load.cpu, "%", None);
    figure(
        canvas,
        corner.offset(0, Glyph::LINE_HEIGHT),
        "GPU",
        load.gpu,
        "%",
        None,
    );
    figure(
        canvas,
        corner.offset(0, 2 * Glyph::LINE_HEIGHT),
        "Asleep",
        lens.world.sleepers().count() as u32,
        "",
        None,
    );
}

fn figure(canvas: &mut Canvas, at: Point, title: &str, value: u32, unit: &str, limit: Option<u32>) {
    const COLUMN: i32 = 78;
    canvas.text(title, at, Align::Left, GOLD);
    canvas.text(
        Number::new(value).as_str(),
        at.offset(COLUMN, 0),
        Align::Right,
        Colour::NEUTRAL,
    );
    let end = canvas.text(unit, at.offset(COLUMN, 0), Align::Left, Colour::grey(88));
    if let Some(limit) = limit {
        canvas.text(
            Number::new(limit).as_str(),
            end,
            Align::Left,
            Colour::grey(88),
        );
    }
}

fn mark(canvas: &mut Canvas, lens: &Lens, actor: &Actor) {
    let colour = match actor.faction {
        Faction::Crew => Colour::rgb(80, 240, 255),
        Faction::Bailiff => Colour::rgb(255, 72, 72),
        Faction::Vermin => Colour::rgb(168, 255, 64),
        Faction::Contractor | Faction::Junk => Colour::rgb(230, 230, 230),
    };
    let (centre, half) = (lens.locate(actor), actor.half.floor());
    let (at, end) = (within_reach(centre - half), within_reach(centre + half));
    canvas.outline(Rect { at, size: end - at }, colour);
    let driver = match actor.driver {
        _ if actor.status.contains(Status::INACTIVE) => "Hook",
        Driver::Pad => "Pad",
        Driver::SecondPad => "Pad 2",
        Driver::Ai => "AI",
        Driver::Script => "Script",
        Driver::Nobody => "",
    };
    let at = keep_in_sight(centre.offset(0, half.y + 1), canvas.text_width(driver));
    canvas.text(driver, at, Align::Left, colour.dimmed(144));
    for other in [actor.owner, actor.carrier, actor.mind.errand]
        .into_iter()
        .flatten()
        .filter_map(|other| lens.world.get(other))
    {
        canvas.line(
            within_reach(centre),
            within_reach(lens.locate(other)),
            colour,
        );
    }
}

/// `point`, or the nearest one that is no more than a little off the screen. The GPU drops a line
/// over 1,023 pixels wide or 511 high, and a gust of wind can be as large as its room.
fn within_reach(point: Point) -> Point {
    const MARGIN: i32 = 128;
    Point::new(
        point.x.clamp(-MARGIN, SCREEN.x + MARGIN),
        point.y.clamp(-MARGIN, SCREEN.y + MARGIN),
    )
}
