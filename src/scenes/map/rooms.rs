//! The rooms on the map, and the ways between them: one area in detail, or the yard in outline.

use super::VIEW;
use super::survey::Survey;
use crate::data::{Door, Glyph, Itinerary, Plot, TILE, Way};
use crate::gfx::{Align, Colour, Rect, SAFE_MARGIN, SCREEN};
use crate::math::Point;
use crate::name;
use crate::scenes::menu::Ui;
use crate::scenes::progress;

/// The areas' colours, in the story's order. Other areas have the last.
const COLOURS: [Colour; 7] = [
    Colour::rgb(248, 168, 88),
    Colour::rgb(80, 208, 216),
    Colour::rgb(128, 216, 96),
    Colour::rgb(248, 96, 80),
    Colour::rgb(144, 168, 248),
    Colour::rgb(224, 136, 232),
    Colour::rgb(208, 208, 184),
];
const HERE: Colour = Colour::rgb(255, 216, 96);
const OPENING: Colour = Colour::rgb(96, 240, 160);
/// How far outside its door an unexplored exit is marked.
const EXIT_REACH: i32 = 6;

/// Draws the present area on a map whose top-left corner is at `origin`.
#[inline(never)]
pub(super) fn draw_area(ui: &mut Ui, survey: &Survey, origin: Point) {
    let area = &survey.assets.area;
    let rooms = || {
        survey.rooms(&survey.here).filter_map(|plot| {
            let room =
                (area.rooms.iter()).find(|it| survey.here.area.join(it.name) == plot.fact)?;
            let Rect { at, size } = survey.cover(plot.corner, plot.size);
            Some((
                room,
                Rect {
                    at: origin + at,
                    size,
                },
            ))
        })
    };
    for (room, rect) in rooms() {
        let (tint, edge) = match room.name == survey.world.room.entrance.room {
            true => (Colour::rgb(150, 160, 150), HERE),
            false => (Colour::grey(108), Colour::rgb(72, 112, 168)),
        };
        let picture = ui.canvas.animation(Plot::picture(room.name));
        for piece in picture.map_or(&[][..], |(_, pieces)| pieces) {
            ui.canvas
                .enlarged(piece, rect.at, survey.scale / TILE, tint);
        }
        draw_edge(ui, rect, edge);
    }
    for (room, rect) in rooms() {
        for door in room.doors.of(area.doors) {
            draw_door(ui, survey, door, rect);
        }
    }
}

#[inline(never)]
fn draw_edge(ui: &mut Ui, Rect { at, size }: Rect, colour: Colour) {
    for (x, y, across, down) in [
        (0, 0, size.x, 1),
        (0, size.y - 1, size.x, 1),
        (0, 0, 1, size.y),
        (size.x - 1, 0, 1, size.y),
    ] {
        ui.block(Rect::new(at.x + x, at.y + y, across, down), colour);
    }
}

/// A gap in the `room`'s edge, and a question beyond it if the player has not been there.
#[inline(never)]
fn draw_door(ui: &mut Ui, survey: &Survey, door: &Door, room: Rect) {
    let tiles = |pixels: [i16; 2]| pixels.map(|at| at / TILE as i16);
    let mut gap = survey.cover(tiles(door.corner), tiles(door.size));
    let [out_x, out_y] = door.outward.map(i32::from);
    if out_x == 0 {
        (gap.at.y, gap.size.y) = (out_y.max(0) * (room.size.y - 1), 1);
    } else {
        (gap.at.x, gap.size.x) = (out_x.max(0) * (room.size.x - 1), 1);
    }
    gap.at += room.at;
    ui.block(gap, OPENING);
    if !survey.knows(door.to.area.join(door.to.room)) {
        let middle = gap.at.offset(gap.size.x / 2, gap.size.y / 2);
        let beyond = middle.offset(out_x * EXIT_REACH, out_y * EXIT_REACH);
        ui.icon(name!("marks/exit"), beyond);
    }
}

/// Draws every area on a map whose top-left corner is at `origin`.
#[inline(never)]
pub(super) fn draw_yard(ui: &mut Ui, survey: &Survey, origin: Point) {
    let (yard, here) = (&survey.yard, survey.world.room.fact());
    let chapters = Itinerary::of(&survey.assets.shared).chapters;
    let colour = |area| {
        let chapter = chapters.iter().position(|it| it.area == area);
        COLOURS[chapter.unwrap_or(usize::MAX).min(COLOURS.len() - 1)]
    };
    for region in yard.regions {
        let colour = colour(region.area);
        for plot in survey.rooms(region) {
            let mut rect = survey.cover(plot.corner, plot.size);
            (rect.at, rect.size) = (rect.at + origin, rect.size.offset(1, 1));
            ui.block(rect, colour);
            ui.block(
                rect.inset(1),
                colour.dimmed(if plot.fact == here { 176 } else { 88 }),
            );
        }
    }
    for way in yard.ways {
        let seen = way.plots.map(|plot| survey.shown(plot.into()).is_some());
        let ends = way.ends.map(|end| origin + survey.project(end));
        let dot = |at: Point| Rect::new(at.x - 1, at.y - 1, 3, 3);
        match seen {
            [false, false] => {}
            [true, true] if way.sort != Way::DOOR => {}
            [true, true] => ui.block(
                dot(ends[0]).inset(i32::from(survey.scale < 8)),
                Colour::rgb(12, 20, 44),
            ),
            _ if way.sort == Way::ELEVATOR => {}
            [_, is_far] => ui.block(dot(ends[usize::from(is_far)]), Colour::WHITE),
        }
    }
    for region in yard.regions {
        if let Some(Rect { at, size }) = survey.explored(region) {
            let title = progress::area_title(&survey.assets.shared, region.area);
            let top = origin + at.offset(size.x / 2, -Glyph::LINE_HEIGHT - 1);
            draw_label(ui, title, top, colour(region.area).dimmed(144));
        }
    }
}

/// Slides sideways to stay readable, for as long as its middle is on the screen.
fn draw_label(ui: &mut Ui, text: &str, top: Point, tint: Colour) {
    let inset = SAFE_MARGIN + ui.canvas.text_width(text) / 2 + 3;
    let is_level = ((top.y - VIEW.at.y + Glyph::LINE_HEIGHT) as u32) < VIEW.size.y as u32 + 10;
    if is_level && (0..SCREEN.x).contains(&top.x) {
        let at = Point::new(top.x.max(inset).min(SCREEN.x - inset), top.y);
        ui.text(text, at, Align::Centre, tint);
    }
}

/// Draws the passages and elevators that have been seen from both ends, to lie under the rooms.
#[inline(never)]
pub(super) fn draw_lines(ui: &mut Ui, survey: &Survey, origin: Point) {
    for way in survey.yard.ways.iter().filter(|way| way.sort != Way::DOOR) {
        if way
            .plots
            .iter()
            .all(|&plot| survey.shown(plot.into()).is_some())
        {
            let colour = match way.sort {
                Way::ELEVATOR => Colour::rgb(216, 224, 232),
                _ => OPENING.dimmed(176),
            };
            // Square corners, and so blocks: the GPU would leave out a long line.
            let [from, to] = way.ends.map(|end| origin + survey.project(end));
            let bend = (from.x + to.x) / 2;
            for (a, b) in [
                (from, Point::new(bend, from.y)),
                (Point::new(bend, from.y), Point::new(bend, to.y)),
                (Point::new(bend, to.y), to),
            ] {
                let leg = Rect::new(
                    a.x.min(b.x),
                    a.y.min(b.y),
                    (a.x - b.x).abs() + 1,
                    (a.y - b.y).abs() + 1,
                );
                ui.block(leg, colour);
            }
        }
    }
}
