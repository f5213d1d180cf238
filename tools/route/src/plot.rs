//! What a search that gave up has to show: where it stuck, in words and as a picture.
//!
//! Boxes are the actors as the best try left them: enemies red, lifts yellow and the rest teal.

use hawser::data::{Shape, TILE};
use hawser::math::Point;
use hawser::world::{Relation, Traits};

use crate::course::Course;
use crate::run::Run;
use crate::search::Stuck;

type Colour = [u8; 3];

const TRIED: Colour = [70, 130, 230];
const FURTHEST: Colour = [255, 255, 255];
const PASSED: Colour = [60, 220, 90];
const STUCK_AT: Colour = [255, 40, 220];
const LATER: Colour = [150, 150, 60];

/// A room at one pixel to the pixel.
pub struct Plot {
    /// Its width and height.
    pub size: Point,
    /// Its pixels, row by row.
    pub pixels: Vec<Colour>,
}

impl Stuck {
    /// The game at the end of the try that got furthest.
    fn furthest(&self, start: &Run, course: &Course) -> Run {
        let mut run = start.clone();
        run.play(course, &self.pads);
        run
    }

    /// Which corner was never passed, and how the best try ended.
    pub fn describe(&self, start: &Run, course: &Course) -> String {
        if self.tried.is_empty() {
            return "no inputs that were found before still work".into();
        }
        let mut run = start.clone();
        run.tick(course, Default::default());
        if let Some(ride) = course.leg.needs.ride.filter(|_| !run.is_driving()) {
            return format!("a {} does not fit inside the door", ride.name);
        }
        let run = self.furthest(start, course);
        let (corner, feet) = (&course.step(&run).corner, run.feet());
        let unit = run.world.player().map_or("nobody", |me| me.kind.name);
        let mut text = format!(
            "stuck before corner {} ({}) at {},{}; the best try ends at {},{} as {unit}, at tick {}",
            corner.number,
            corner.deed.describe(),
            corner.at.x,
            corner.at.y,
            feet.x,
            feet.y,
            run.tally.ticks,
        );
        text += &format!(", with {} health", crate::health(&run.world));
        if course.fight(&run).is_some() {
            let left = course
                .fought(&run)
                .map(|it| format!("{} {}", it.kind.name, it.health));
            let left = left.collect::<Vec<_>>().join(", ");
            text += &format!("; it dealt {}, and left [{left}]", run.tally.dealt);
        }
        if let Some(offer) = run.world.seat.selection().and_then(|it| it.offer) {
            text += &format!("; the reticle says `{}`", offer.text);
        }
        text
    }

    /// The room as the best try left it, with that try, every place tried and the corners.
    pub fn plot(&self, start: &Run, course: &Course) -> Plot {
        let (end, room) = (self.furthest(start, course), course.room);
        let size = Point::new(room.size.x * TILE, room.size.y * TILE);
        let terrain = &end.world.room.terrain;
        let shade = |index: i32| {
            let at = Point::new(index % size.x, index / size.x);
            let (column, row) = (at.x / TILE, at.y / TILE);
            match terrain.shape(column, row) {
                Shape::Grip => [200, 170, 40],
                Shape::Hazard => [150, 30, 30],
                Shape::Ledge if at.y % TILE < 4 => [140, 140, 150],
                Shape::Solid if !room.shape(column, row).is_solid() => [150, 95, 50],
                _ if terrain.blocks(at.into()) => [85, 85, 95],
                _ if at.x % TILE == 0 || at.y % TILE == 0 => [26, 26, 34],
                _ => [14, 14, 20],
            }
        };
        let pixels = (0..size.x * size.y).map(shade).collect();
        let mut plot = Plot { size, pixels };
        for actor in end.residents() {
            let is_enemy = hawser::world::Faction::Crew.regards(actor.faction) == Relation::Enemy;
            let colour = match () {
                () if is_enemy => [255, 90, 60],
                () if actor.traits.intersects(Traits::CARRIES | Traits::GRIP) => [200, 170, 40],
                () => [60, 170, 170],
            };
            plot.frame(
                actor.bounds().min.floor(),
                actor.bounds().max.floor(),
                colour,
            );
        }
        self.tried
            .iter()
            .for_each(|&feet| plot.dot(feet.offset(0, -3), 1, TRIED));
        let mut run = start.clone();
        for &buttons in &self.pads {
            run.tick(course, buttons);
            plot.dot(run.feet().offset(0, -6), 0, FURTHEST);
        }
        plot.frame(
            end.feet().offset(-7, -28),
            end.feet().offset(7, 0),
            FURTHEST,
        );
        for (index, step) in course.steps.iter().enumerate().rev() {
            let colour =
                [PASSED, STUCK_AT, LATER][(index.cmp(&end.tally.step) as isize + 1) as usize];
            plot.dot(step.corner.at, 3, colour);
        }
        plot
    }
}

impl Plot {
    fn dot(&mut self, at: Point, radius: i32, colour: Colour) {
        for y in (at.y - radius).max(0)..=(at.y + radius).min(self.size.y - 1) {
            for x in (at.x - radius).max(0)..=(at.x + radius).min(self.size.x - 1) {
                self.pixels[(y * self.size.x + x) as usize] = colour;
            }
        }
    }

    fn frame(&mut self, min: Point, max: Point, colour: Colour) {
        let across = (min.x..=max.x).flat_map(|x| [(x, min.y), (x, max.y)]);
        let upright = (min.y..=max.y).flat_map(|y| [(min.x, y), (max.x, y)]);
        across
            .chain(upright)
            .for_each(|(x, y)| self.dot(Point::new(x, y), 0, colour));
    }
}
