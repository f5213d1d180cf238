//! The map of the area that the player is in.

mod marks;
mod survey;

use self::survey::Survey;
use super::inventory::Inventory;
use super::menu::{Figure, GOLD, PLAIN, SHEET_TOP, Ui};
use super::progress::{self, Progress};
use super::screen::{Context, Go, Screen};
use crate::data::{Plot, Room};
use crate::gfx::{Align, Colour, Rect, SAFE_MARGIN, SCREEN};
use crate::input::Buttons;
use crate::math::Point;
use crate::name;
use crate::world::World;

/// The part of the screen that the rooms are seen in.
const VIEW: Rect = Rect::new(0, SHEET_TOP, SCREEN.x, 134);
const MIDDLE: Point = Point::new(SCREEN.x / 2, VIEW.at.y + VIEW.size.y / 2);
const LEGEND_Y: i32 = 178;
const GOAL_Y: i32 = 193;
/// Pixels a tick.
const SCROLL_SPEED: i32 = 4;
/// Pixels a tile, until the player zooms out to one.
const CLOSE: i32 = 2;

/// The map screen.
#[derive(Debug)]
pub struct Map {
    /// The place on the map that is in the middle of the view.
    focus: Point,
    /// Pixels a tile.
    zoom: i32,
}

impl Map {
    /// The map, looking at the player.
    #[inline(never)]
    pub fn open(context: &mut Context) -> Screen {
        context.menus.knows_map = true;
        let focus = Survey::new(context.world, context.assets, CLOSE).player();
        Screen::Map(Self { focus, zoom: CLOSE })
    }

    /// Advances by one tick.
    #[inline(never)]
    pub fn tick(&mut self, context: &mut Context) -> Option<Go> {
        let keys = context.menus.keys;
        if keys.pressed(Buttons::SQUARE) {
            context.sounds.cue(name!("menu_move"), 0);
            let zoom = CLOSE / self.zoom;
            self.focus = Point::new(
                self.focus.x * zoom / self.zoom,
                self.focus.y * zoom / self.zoom,
            );
            self.zoom = zoom;
        }
        let survey = Survey::new(context.world, context.assets, self.zoom);
        let axis =
            |less, more| SCROLL_SPEED * (i32::from(keys.held(more)) - i32::from(keys.held(less)));
        let far = survey.far_corner();
        self.focus.x = (self.focus.x + axis(Buttons::LEFT, Buttons::RIGHT))
            .min(far.x)
            .max(0);
        self.focus.y = (self.focus.y + axis(Buttons::UP, Buttons::DOWN))
            .min(far.y)
            .max(0);
        if keys.pressed(Buttons::CROSS) {
            self.focus = survey.player();
        }
        context.work_sheet(Inventory::open)
    }

    /// Covers the screen.
    #[inline(never)]
    pub fn draw(&self, ui: &mut Ui, world: &World) {
        let (assets, pilot) = (ui.canvas.assets, &world.pilot);
        let survey = Survey::new(world, assets, self.zoom);
        let origin = Point::new(MIDDLE.x - self.focus.x, MIDDLE.y - self.focus.y);
        ui.paper(origin);
        for room in assets.area.rooms {
            if survey.shows(room.name) {
                draw_room(ui, &survey, room, origin + survey.corner(room.name));
            }
        }
        let goal = progress::next_goal(pilot, &assets.shared);
        let goal = goal.filter(|_| progress::chapter(&assets.shared, survey.area).is_some());
        marks::draw(ui, &survey, origin, goal);

        let title = progress::area_title(&assets.shared, survey.area);
        ui.bands(title, VIEW.at.y + VIEW.size.y);
        let found = Progress::in_area(pilot, &assets.shared, survey.area);
        marks::legend(ui, LEGEND_Y, &found);
        if let Some(goal) = goal {
            let [task, link, place] = survey.describe(goal);
            let at = Point::new(SAFE_MARGIN, GOAL_Y);
            ui.icon(name!("marks/goal"), at.offset(7, 7));
            ui.pieces(&[task, link, place], at.offset(18, 0), GOLD);
        } else if pilot.finished {
            let whole = Figure::new(Progress::of(pilot, &assets.shared).percent(), "%");
            let pieces = ["The books are closed. Found in all: ", &whole];
            ui.pieces(&pieces, Point::new(SAFE_MARGIN, GOAL_Y), GOLD);
        }
        if found.rooms.total > 0 {
            let at = Point::new(SCREEN.x - SAFE_MARGIN - 1, SAFE_MARGIN + 5);
            ui.text(&Figure::new(found.percent(), "%"), at, Align::Right, PLAIN);
        }
        ui.hints("✕ Centre   □ Zoom   R1 Inventory   △ Back");
    }
}

#[inline(never)]
fn draw_room(ui: &mut Ui, survey: &Survey, room: &Room, corner: Point) {
    let (tint, edge) = match survey.is_here(room.name) {
        true => (Colour::rgb(150, 160, 150), Colour::rgb(255, 216, 96)),
        false => (Colour::grey(108), Colour::rgb(72, 112, 168)),
    };
    let picture = ui.canvas.animation(Plot::picture(room.name));
    for piece in picture.map_or(&[][..], |(_, pieces)| pieces) {
        ui.canvas.enlarged(piece, corner, survey.zoom, tint);
    }
    let Point {
        x: width,
        y: height,
    } = survey.size(room);
    for (x, y, across, down) in [
        (0, 0, width, 1),
        (0, height - 1, width, 1),
        (0, 0, 1, height),
        (width - 1, 0, 1, height),
    ] {
        ui.block(Rect::new(corner.x + x, corner.y + y, across, down), edge);
    }
}
