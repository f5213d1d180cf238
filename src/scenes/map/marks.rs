//! What is marked on the map: doors, things worth finding again, the goal and the player.

use super::VIEW;
use super::survey::Survey;
use crate::actors::items::purse;
use crate::data::{Door, Goal, Itinerary, Name, Place, Placement, Room};
use crate::gfx::{Align, Colour, Rect, SAFE_MARGIN};
use crate::math::{Point, least_by};
use crate::name;
use crate::scenes::menu::{Figure, PLAIN, Ui};
use crate::scenes::progress::{self, Progress};
use crate::world::Gear;

/// A kind of actor, its mark, and whether it is gone from the map once it is remembered.
const KINDS: [(Name, Name, bool); 5] = [
    (name!("logbook"), name!("marks/logbook"), false),
    (name!("station"), name!("marks/station"), false),
    (name!("elevator"), name!("marks/elevator"), false),
    (name!("trader"), name!("marks/trader"), true),
    (name!("captive"), name!("marks/captive"), true),
];
const SECRET: Name = name!("marks/secret");
/// From an actor's feet to the middle of its mark.
const RISE: i32 = 4;
/// How far outside its door an unexplored exit is marked.
const EXIT_REACH: i32 = 6;
/// The goal's mark stays this far inside the view, so it points the way from a distance.
const GOAL_INSET: Point = Point::new(SAFE_MARGIN + 8, 9);

/// Draws them on a map whose top-left corner is at `origin`.
#[inline(never)]
pub(super) fn draw(ui: &mut Ui, survey: &Survey, origin: Point, goal: Option<&Goal>) {
    let area = &survey.assets.area;
    for room in area.rooms {
        let (corner, shown) = (origin + survey.corner(room.name), survey.shows(room.name));
        for door in room.doors.of(area.doors).iter().filter(|_| shown) {
            draw_door(ui, survey, door, room, corner);
        }
        let purse = &survey.world.pilot.purse;
        if shown && purse.lies_in(survey.area.join(room.name)) {
            let at = corner + survey.reduce(purse.feet);
            ui.icon(purse::KIND.art, at.offset(0, -RISE));
        }
        for placed in room.placements.of(area.placements) {
            if let Some(mark) = mark_of(survey, placed, shown) {
                ui.icon(mark, corner + survey.reduce(placed.feet).offset(0, -RISE));
            }
        }
    }
    if let Some(at) = goal.and_then(|goal| locate_goal(survey, goal)) {
        let (at, near, far) = (origin + at, VIEW.at + GOAL_INSET, VIEW.at + VIEW.size);
        let x = at.x.max(near.x).min(far.x - GOAL_INSET.x);
        let y = at.y.max(near.y).min(far.y - GOAL_INSET.y);
        ui.icon(name!("marks/goal"), Point::new(x, y));
    }
    let bob = i32::from(ui.clock % 32 < 16);
    ui.icon(
        name!("marks/you"),
        origin + survey.player().offset(0, -2 - bob),
    );
}

/// A gap in the room's edge, and a question beyond it if the player has not been there.
#[inline(never)]
fn draw_door(ui: &mut Ui, survey: &Survey, door: &Door, room: &Room, corner: Point) {
    let (mut gap, [out_x, out_y]) = (Rect::new(0, 0, 0, 0), door.outward.map(i32::from));
    (gap.at, gap.size) = (survey.reduce(door.corner), survey.reduce(door.size));
    if out_x == 0 {
        (gap.at.y, gap.size.y) = (out_y.max(0) * (survey.size(room).y - 1), 1);
    } else {
        (gap.at.x, gap.size.x) = (out_x.max(0) * (survey.size(room).x - 1), 1);
    }
    gap.at += corner;
    ui.block(gap, Colour::rgb(96, 240, 160));
    if !survey.knows(door.to.area.join(door.to.room)) {
        let middle = gap.at.offset(gap.size.x / 2, gap.size.y / 2);
        ui.icon(
            name!("marks/exit"),
            middle.offset(out_x * EXIT_REACH, out_y * EXIT_REACH),
        );
    }
}

/// The chart marks secrets even in rooms that are not `shown`.
#[inline(never)]
fn mark_of(survey: &Survey, placed: &Placement, shown: bool) -> Option<Name> {
    if placed.kind == name!("equipment") {
        let shared = &survey.assets.shared;
        let [_, secrets, ..] = progress::chapter(shared, survey.area)?.finds;
        let charted = survey.world.pilot.gear.contains(Gear::CHART);
        let is_secret = secrets.of(Itinerary::of(shared).finds).contains(&placed.id);
        return (charted && is_secret && !survey.knows(placed.id)).then_some(SECRET);
    }
    let &(_, mark, passes) = KINDS.iter().find(|row| shown && row.0 == placed.kind)?;
    (!(passes && survey.knows(placed.id))).then_some(mark)
}

/// Where the goal is on the map. For one in another area, that is the nearest known station.
fn locate_goal(survey: &Survey, goal: &Goal) -> Option<Point> {
    if goal.place.area == survey.area {
        return locate(survey, &goal.place);
    }
    let player = survey.player();
    let stations = progress::known_stations(&survey.world.pilot, &survey.assets.shared)
        .filter_map(|station| locate(survey, &station.place));
    least_by(stations, |at| {
        (at.x - player.x).abs() + (at.y - player.y).abs()
    })
}

#[inline(never)]
fn locate(survey: &Survey, place: &Place) -> Option<Point> {
    let feet = survey.reduce(survey.placed(place.spot)?.feet);
    Some(survey.corner(place.room) + feet.offset(0, -RISE))
}

/// Says along the line at `y` what the marks mean, and how many secrets and crew are `found`.
#[inline(never)]
pub(super) fn legend(ui: &mut Ui, y: i32, found: &Progress) {
    let entries = [
        (KINDS[0].1, "Save", None),
        (KINDS[1].1, "Lift", None),
        (KINDS[3].1, "Trade", None),
        (KINDS[4].1, "Crew ", Some(found.crew)),
        (SECRET, "Secrets ", Some(found.secrets)),
    ];
    let mut at = Point::new(SAFE_MARGIN, y);
    for (mark, label, tally) in &entries {
        ui.icon(*mark, at.offset(7, 6));
        at = ui.canvas.text(label, at.offset(14, 0), Align::Left, PLAIN);
        if let Some(tally) = *tally {
            at = ui
                .canvas
                .text(&Figure::tally(tally), at, Align::Left, Colour::NEUTRAL);
        }
        at.x += 3;
    }
}
