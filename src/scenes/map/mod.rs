//! The map of the area that the player is in.

mod marks;

use super::inventory::Inventory;
use super::menu::{Figure, GOLD, PLAIN, SHEET_TOP, Ui, work_sheet};
use super::progress::{self, Progress, knows};
use super::screen::{Context, Go, Screen};
use crate::actors::parts::goods::Goods;
use crate::data::{Assets, Goal, Name, Placement, Plot, Room, TILE};
use crate::gfx::{Align, Colour, Rect, SAFE_MARGIN, SCREEN};
use crate::input::Buttons;
use crate::math::{Point, floor};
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

/// The loaded area, as far as the pilot knows it.
struct Survey<'a> {
    world: &'a World,
    assets: &'a Assets<'a>,
    area: Name,
    zoom: i32,
}

impl Map {
    /// The map, looking at the player.
    #[inline(never)]
    pub fn open(context: &mut Context) -> Screen {
        context.desk.knows_map = true;
        let focus = Survey::new(context.world, context.assets, CLOSE).player();
        Screen::Map(Self { focus, zoom: CLOSE })
    }

    /// Advances by one tick.
    #[inline(never)]
    pub fn tick(&mut self, context: &mut Context) -> Option<Go> {
        let keys = context.desk.keys;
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
        work_sheet(context, Inventory::open)
    }

    /// Covers the screen.
    #[inline(never)]
    pub fn draw(&self, ui: &mut Ui, world: &World) {
        let (assets, pilot) = (ui.canvas.assets, &world.stage.pilot);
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

impl<'a> Survey<'a> {
    fn new(world: &'a World, assets: &'a Assets<'a>, zoom: i32) -> Self {
        Self {
            world,
            assets,
            area: world.area(),
            zoom,
        }
    }

    /// A distance in a room, as it is on the map.
    #[inline(never)]
    fn reduce(&self, [x, y]: [i16; 2]) -> Point {
        Point::new(
            i32::from(x) * self.zoom / TILE,
            i32::from(y) * self.zoom / TILE,
        )
    }

    fn size(&self, room: &Room) -> Point {
        let [columns, rows] = room.size.map(i32::from);
        Point::new(columns * self.zoom, rows * self.zoom)
    }

    fn knows(&self, fact: Name) -> bool {
        knows(&self.world.stage.pilot, fact)
    }

    #[inline(never)]
    fn is_here(&self, room: Name) -> bool {
        let entrance = &self.world.stage.entrance;
        (entrance.area, entrance.room) == (self.area, room)
    }

    /// The Workshop's rooms do not fit together, so there only the player's is shown.
    #[inline(never)]
    fn shows(&self, room: Name) -> bool {
        let fits = self.area != super::Play::WORKSHOP.area;
        self.is_here(room) || (fits && self.knows(self.area.join(room)))
    }

    #[inline(never)]
    fn corner(&self, room: Name) -> Point {
        let fact = self.area.join(room);
        let plot = self
            .assets
            .shared
            .plots
            .iter()
            .find(|plot| plot.fact == fact);
        let [x, y] = plot.map_or([0; 2], |plot| plot.corner);
        Point::new(i32::from(x) * self.zoom, i32::from(y) * self.zoom)
    }

    fn far_corner(&self) -> Point {
        (self.assets.area.rooms.iter()).fold(Point::new(0, 0), |far, room| {
            let own = self.corner(room.name) + self.size(room);
            Point::new(far.x.max(own.x), far.y.max(own.y))
        })
    }

    #[inline(never)]
    fn player(&self) -> Point {
        let corner = self.corner(self.world.stage.room.name);
        self.world.player().map_or(corner, |player| {
            corner + self.reduce([player.position.x, player.position.y].map(|at| floor(at) as i16))
        })
    }

    #[inline(never)]
    fn placed(&self, id: Name) -> Option<&'a Placement> {
        (self.assets.area.placements.iter()).find(|placed| placed.id == id)
    }

    /// What to do and where, in pieces.
    fn describe(&self, goal: &Goal) -> [&'a str; 3] {
        let (area, shared) = (&self.assets.area, &self.assets.shared);
        let room = area.rooms.iter().find(|room| room.name == goal.place.room);
        let (Some(placed), Some(room)) = (self.placed(goal.place.spot), room) else {
            return [
                "Ride the lift",
                ": ",
                progress::area_title(shared, goal.place.area),
            ];
        };
        let task = match goal.task {
            Goal::UPGRADE => Goods::chosen(placed.properties[0]).take,
            Goal::BOSS => "Clear the way",
            _ => "Ride the cage",
        };
        [task, ": ", area.text(room.title)]
    }
}
