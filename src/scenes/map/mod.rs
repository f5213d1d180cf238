//! The map: of the area that the player is in, or of the whole yard.

mod marks;
mod rooms;
mod survey;

use self::survey::Survey;
use super::inventory::Inventory;
use super::journal::Journal;
use super::menu::{Figure, GOLD, PLAIN, SHEET_TOP, Ui};
use super::progress::{self, Progress};
use super::screen::{Context, Go, Screen};
use crate::data::{Assets, Goal, TILE};
use crate::gfx::{Align, Colour, Rect, SAFE_MARGIN, SCREEN};
use crate::input::Buttons;
use crate::math::Point;
use crate::name;
use crate::world::World;

/// The part of the screen that the rooms are seen in.
const VIEW: Rect = Rect::new(0, SHEET_TOP, SCREEN.x, 134);
/// The part of that which a map is fitted into. It leaves room for a label above.
const FRAME: Rect = Rect::new(SAFE_MARGIN, SHEET_TOP + 15, SCREEN.x - 2 * SAFE_MARGIN, 115);
const LEGEND_Y: i32 = 178;
const GOAL_Y: i32 = 193;
/// The cursor's pixels a tick. It starts at one, and gains one in this many ticks.
const TOP_SPEED: u8 = 4;
const GAIN_TICKS: u8 = 6;
/// The yard's scales: close to, and the least and the most from afar.
const YARD_CLOSE: i32 = 12;
const YARD_FAR: [i32; 2] = [2, 8];

/// The map screen.
#[derive(Debug)]
pub struct Map {
    /// In pixels of the map. The view follows it.
    cursor: Point,
    is_yard: bool,
    is_close: bool,
    /// For how many ticks the cursor has been moving.
    run: u8,
}

impl Map {
    /// The area's map, with the cursor on the player.
    #[inline(never)]
    pub fn open(context: &mut Context) -> Screen {
        context.menus.knows_map = true;
        let mut map = Self {
            cursor: Point::new(0, 0),
            is_yard: false,
            is_close: true,
            run: 0,
        };
        map.cursor = map.survey(context.world, context.assets).player();
        Screen::Map(map)
    }

    #[inline(never)]
    fn survey<'a>(&self, world: &'a World, assets: &'a Assets<'a>) -> Survey<'a> {
        let mut survey = Survey::new(world, assets, self.is_yard);
        survey.scale = match (self.is_yard, self.is_close) {
            (false, close) => TILE << u8::from(close),
            (true, true) => YARD_CLOSE,
            (true, false) => {
                let size = survey.extent().size.offset(1, 1);
                let fit = (TILE * FRAME.size.x / size.x).min(TILE * FRAME.size.y / size.y);
                fit.clamp(YARD_FAR[0], YARD_FAR[1])
            }
        };
        survey
    }

    /// Advances by one tick.
    #[inline(never)]
    pub fn tick(&mut self, context: &mut Context) -> Option<Go> {
        let (keys, world, assets) = (context.menus.keys, context.world, context.assets);
        let mut survey = self.survey(world, assets);
        let is_on_paper = |at: &Point| (0..VIEW.size.y).contains(&(at.y - VIEW.at.y));
        let clicked = keys.pointer.filter(is_on_paper);
        if let Some(at) = clicked.filter(|_| keys.pressed(keys.clicks & Buttons::CROSS)) {
            context.sounds.cue(name!("menu_move"), 0);
            self.cursor = at - self.origin(survey.extent());
        } else if keys.pressed(Buttons::SQUARE) {
            context.sounds.cue(name!("menu_move"), 0);
            let (Point { x, y }, old) = (self.cursor, survey.scale);
            self.is_close ^= true;
            survey = self.survey(world, assets);
            self.cursor = Point::new(x * survey.scale / old, y * survey.scale / old);
        } else if keys.pressed(Buttons::CROSS) {
            context.sounds.cue(name!("menu_accept"), 0);
            self.is_yard = !self.is_yard && !survey.is_apart();
            self.is_close = !self.is_yard;
            survey = self.survey(world, assets);
            self.cursor = survey.player();
        }
        let axis = |less, more| i32::from(keys.held(more)) - i32::from(keys.held(less));
        let (x, y) = (
            axis(Buttons::LEFT, Buttons::RIGHT),
            axis(Buttons::UP, Buttons::DOWN),
        );
        self.run = if (x, y) == (0, 0) {
            0
        } else {
            self.run.saturating_add(1)
        };
        let speed = i32::from((1 + self.run / GAIN_TICKS).min(TOP_SPEED));
        let Rect { at, size } = survey.extent();
        self.cursor.x = (self.cursor.x + x * speed).min(at.x + size.x).max(at.x);
        self.cursor.y = (self.cursor.y + y * speed).min(at.y + size.y).max(at.y);
        context.work_sheet(Journal::open, Inventory::open)
    }

    /// Where on the screen the map's top-left corner is. A map that fits the frame stays in its
    /// middle, and a larger one keeps the cursor there until an edge comes in.
    fn origin(&self, extent: Rect) -> Point {
        let along = |axis: fn(Point) -> i32| {
            let (room, start, length) = (axis(FRAME.size), axis(extent.at), axis(extent.size));
            let half = room.min(length) / 2;
            let focus = axis(self.cursor)
                .min(start + length - half)
                .max(start + half);
            axis(FRAME.at) + room / 2 - focus
        };
        Point::new(along(|it| it.x), along(|it| it.y))
    }

    /// Covers the screen.
    #[inline(never)]
    pub fn draw(&self, ui: &mut Ui, world: &World) {
        let (assets, pilot) = (ui.canvas.assets, &world.pilot);
        let (survey, shared) = (self.survey(world, assets), &assets.shared);
        let (origin, area) = (self.origin(survey.extent()), survey.here.area);
        ui.paper(origin);
        rooms::draw_lines(ui, &survey, origin);
        let (title, found, other) = if self.is_yard {
            rooms::draw_yard(ui, &survey, origin);
            ("The Yard", Progress::of(pilot, shared), "✕ Area")
        } else {
            rooms::draw_area(ui, &survey, origin);
            let other = if survey.is_apart() {
                "✕ Centre"
            } else {
                "✕ Yard"
            };
            (
                progress::area_title(shared, area),
                Progress::in_area(pilot, shared, area),
                other,
            )
        };
        let cursor = origin + self.cursor;
        let pin = marks::draw(ui, &survey, origin, cursor);
        let goal = progress::next_goal(pilot, shared, area).filter(|_| !survey.is_apart());
        marks::draw_bearings(ui, &survey, origin, goal);
        match pin {
            Some(pin) => draw_cursor(ui, pin.at, Colour::rgb(255, 216, 96)),
            None => draw_cursor(ui, cursor, Colour::rgb(200, 216, 232)),
        }

        ui.bands(title, VIEW.at.y + VIEW.size.y);
        match pin {
            Some(pin) => pin.describe(ui, Point::new(SAFE_MARGIN, LEGEND_Y)),
            None => marks::legend(ui, LEGEND_Y, &found),
        }
        describe(ui, world, goal);
        if found.rooms.total > 0 {
            let at = Point::new(SCREEN.x - SAFE_MARGIN - 1, SAFE_MARGIN + 5);
            ui.text(&Figure::new(found.percent(), "%"), at, Align::Right, PLAIN);
        }
        ui.hints_in_two(other, "   □ Zoom   R1 Inventory   △ Back");
    }
}

/// Four corners round `at`.
#[inline(never)]
fn draw_cursor(ui: &mut Ui, at: Point, colour: Colour) {
    for (x, y) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
        let corner = at.offset(14 * x - 7, 14 * y - 7);
        ui.block(Rect::new(corner.x - 2 * x, corner.y, 3, 1), colour);
        ui.block(Rect::new(corner.x, corner.y - 2 * y, 1, 3), colour);
    }
}

/// Says what to do next, and in which room, or in which other area.
fn describe(ui: &mut Ui, world: &World, goal: Option<&Goal>) {
    let (shared, at) = (&ui.canvas.assets.shared, Point::new(SAFE_MARGIN, GOAL_Y));
    if let Some(goal) = goal {
        let place = match goal.place.area == world.area() {
            true => shared.text(goal.room),
            false => progress::area_title(shared, goal.place.area),
        };
        ui.icon(name!("marks/goal"), at.offset(7, 7));
        ui.pieces(
            &[shared.text(goal.words), ": ", place],
            at.offset(18, 0),
            GOLD,
        );
    } else if world.pilot.finished {
        let whole = Figure::new(Progress::of(&world.pilot, shared).percent(), "%");
        ui.pieces(&["The books are closed. Found in all: ", &whole], at, GOLD);
    }
}
