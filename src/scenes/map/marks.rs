//! What is marked on the map: things worth finding again, the goal and the player.

use super::VIEW;
use super::survey::Survey;
use crate::actors::CAST;
use crate::actors::items::purse;
use crate::data::{Goal, Mark, Name, Sign};
use crate::gfx::{Align, Colour, Rect, SAFE_MARGIN};
use crate::math::Point;
use crate::name;
use crate::scenes::menu::{Figure, PLAIN, Ui};
use crate::scenes::progress::Progress;
use crate::world::Gear;

const MACHINE: Name = name!("marks/machine");
/// The goal's mark stays this far inside the view, so it points the way from a distance.
const GOAL_INSET: Point = Point::new(SAFE_MARGIN + 8, 9);
/// How near the cursor must be to a mark, to name it.
const REACH: i32 = 9;
/// At a smaller scale icons would hide the rooms, so there are only dashes, for these.
const LEAST_ICON_SCALE: i32 = 8;
const DASHES: [(Name, Rect, Colour); 2] = [
    (
        Sign::LOCK,
        Rect::new(-1, -2, 2, 4),
        Colour::rgb(255, 224, 64),
    ),
    (MACHINE, Rect::new(-2, -1, 4, 2), Colour::rgb(128, 224, 255)),
];

/// A mark on the screen.
#[derive(Clone, Copy)]
pub(super) struct Pin<'a> {
    pub at: Point,
    icon: Name,
    label: &'a str,
}

impl Pin<'_> {
    /// Says what it is, from `at`.
    pub fn describe(&self, ui: &mut Ui, at: Point) {
        ui.icon(self.icon, at.offset(7, 6));
        // A machine is known by its kind's name, such as `lifter`.
        let mut words = heapless::String::<64>::new();
        for word in self.label.split(['_'; 2]) {
            let gap = if words.is_empty() { "" } else { " " };
            _ = [gap, word].map(|piece| words.push_str(piece));
        }
        if let Some(initial) = words.get_mut(..1) {
            initial.make_ascii_uppercase();
        }
        let state = if self.icon == MACHINE {
            ", waiting"
        } else {
            ""
        };
        ui.pieces(&[&words, state], at.offset(18, 0), Colour::NEUTRAL);
    }
}

/// Draws them on a map whose top-left corner is at `origin`. Returns the one under the `cursor`.
#[inline(never)]
pub(super) fn draw<'a>(
    ui: &mut Ui,
    survey: &Survey<'a>,
    origin: Point,
    cursor: Point,
) -> Option<Pin<'a>> {
    let mut nearest = (REACH, None);
    for_each_pin(survey, &mut |at, icon, label| {
        let Some(at) = at.map(|at| origin + at) else {
            return;
        };
        if survey.scale >= LEAST_ICON_SCALE {
            ui.icon(icon, at);
        } else if let Some(&(_, shape, colour)) = DASHES.iter().find(|dot| dot.0 == icon) {
            let dash = Rect {
                at: at + shape.at,
                ..shape
            };
            ui.block(dash.inset(-1), Colour::BLACK);
            ui.block(dash, colour);
        } else {
            return;
        }
        let distance = (at.x - cursor.x).abs() + (at.y - cursor.y).abs();
        if distance < nearest.0 {
            nearest = (distance, Some(Pin { at, icon, label }));
        }
    });
    nearest.1
}

/// Gives `pin` the place, the icon and the label of each thing that is marked.
#[inline(never)]
fn for_each_pin<'a>(survey: &Survey<'a>, pin: &mut dyn FnMut(Option<Point>, Name, &'a str)) {
    let world = survey.world;
    for mark in survey.yard.marks {
        if let Some(sign) = sign_of(survey, mark) {
            let label = survey.yard.text(sign.label);
            pin(Some(survey.project(mark.at)), sign.icon, label);
        }
    }
    for left in world.left() {
        let at = survey.locate(survey.here.area.join(left.room), left.position.floor());
        pin(at, MACHINE, CAST.kind(left.kind).map_or("", |it| it.title));
    }
    let purse = &world.pilot.purse;
    let [x, y] = purse.feet.map(i32::from);
    let at = survey.locate(purse.room, Point::new(x, y - 32));
    pin(
        at.filter(|_| purse.scrap > 0),
        purse::KIND.art,
        "Your scrap",
    );
}

/// What `mark` is, unless it is unseen or done with. The chart shows secrets in unseen rooms too.
#[inline(never)]
fn sign_of<'a>(survey: &Survey<'a>, mark: &Mark) -> Option<&'a Sign> {
    let (sign, gear) = (
        survey.yard.signs.get(usize::from(mark.sign))?,
        survey.world.pilot.gear,
    );
    let is_seen = match sign.icon {
        Sign::SECRET => gear.contains(Gear::CHART) && is_charted(survey, mark.plot.into()),
        _ => survey.shown(mark.plot.into()).is_some(),
    };
    let until = mark.until.of(survey.yard.errands);
    let is_done = || !until.is_empty() && until.iter().all(|&fact| survey.knows(fact));
    (is_seen && gear.bits() & sign.gear == 0 && !is_done()).then_some(sign)
}

/// The chart covers all of the present area, and the visited rooms of others.
fn is_charted(survey: &Survey, plot: usize) -> bool {
    (survey.is_here(plot) && !survey.is_apart()) || survey.shown(plot).is_some()
}

/// Draws the goal and the player, over everything else.
#[inline(never)]
pub(super) fn draw_bearings(ui: &mut Ui, survey: &Survey, origin: Point, goal: Option<&Goal>) {
    if let Some(goal) = goal {
        let at = origin + survey.project(goal.at);
        let (near, far) = (VIEW.at + GOAL_INSET, VIEW.at + VIEW.size - GOAL_INSET);
        let at = Point::new(at.x.max(near.x).min(far.x), at.y.max(near.y).min(far.y));
        ui.icon(name!("marks/goal"), at);
    }
    let bob = i32::from(ui.clock % 32 < 16);
    ui.icon(
        name!("marks/you"),
        origin + survey.player().offset(0, -2 - bob),
    );
}

/// Says along the line at `y` what the marks mean, and how many secrets and crew are `found`.
#[inline(never)]
pub(super) fn legend(ui: &mut Ui, y: i32, found: &Progress) {
    let entries = [
        (name!("marks/logbook"), "Save", None),
        (name!("marks/station"), "Lift", None),
        (Sign::LOCK, "Lock", None),
        (name!("marks/captive"), "Crew ", Some(found.crew)),
        (Sign::SECRET, "Secrets ", Some(found.secrets)),
    ];
    let mut at = Point::new(SAFE_MARGIN - 2, y);
    for (mark, label, tally) in &entries {
        ui.icon(*mark, at.offset(7, 6));
        at = ui.canvas.text(label, at.offset(13, 0), Align::Left, PLAIN);
        if let Some(tally) = *tally {
            at = (ui.canvas).text(&Figure::tally(tally), at, Align::Left, Colour::NEUTRAL);
        }
        at.x += 3;
    }
}
