//! A room's route: its waypoints, what is to be done at each, and how far off they are.

use std::collections::{HashSet, VecDeque};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use hawser::actors::fixtures::{logbook, target};
use hawser::data::{Assets, Name, TILE};
use hawser::math::{Point, Vec2};
use hawser::world::{Actor, Terrain, World};
use hawser_assets::Compiled;

use super::moves::Run;

/// A thing this near a corner of the route, in pixels, is what the corner is there for.
const AT_CORNER: i32 = 28;
/// A bare corner counts as passed from this near.
const NEAR_ENOUGH: i32 = 36;

/// Passing a corner counts as this many pixels of progress, so that the search does not go back on it.
const CORNER_REWARD: i32 = 200;

pub struct Course {
    pub room: Name,
    waypoints: Vec<Waypoint>,
}

struct Waypoint {
    at: Point,
    /// The placement to frob or shoot there.
    errand: Option<Name>,
    /// The steps from each tile to here, round walls.
    steps: Vec<i32>,
    columns: i32,
}

fn distance(a: Point, b: Point) -> i32 {
    Vec2::from(a - b).length().to_num()
}

pub fn feet(run: &Run) -> Point {
    run.world()
        .player()
        .map_or(Point::default(), |player| player.feet().floor())
}

/// The polylines of class `route` in a map, each with its number.
fn polylines(map: &Path) -> Result<Vec<(u32, Vec<Point>)>> {
    let map = tiled::Loader::new()
        .load_tmx_map(map)
        .with_context(|| format!("cannot read {}", map.display()))?;
    let objects = map
        .layers()
        .filter_map(|layer| layer.as_object_layer())
        .flat_map(|layer| layer.objects());
    let lines = objects.filter_map(|object| match &object.shape {
        tiled::ObjectShape::Polyline { points }
            if object.user_type == "route" && !points.is_empty() =>
        {
            let corners = points
                .iter()
                .map(|(x, y)| Point::new((object.x + x) as i32, (object.y + y) as i32));
            Some((object.id(), corners.collect()))
        }
        _ => None,
    });
    Ok(lines.collect())
}

impl Course {
    /// The route of `map` that starts nearest the player and has not been `followed`.
    pub fn next(
        map: &Path,
        run: &Run,
        compiled: &Compiled,
        followed: &mut HashSet<(PathBuf, u32)>,
    ) -> Result<Option<Self>> {
        let fresh = polylines(map)?
            .into_iter()
            .filter(|&(id, _)| !followed.contains(&(map.to_owned(), id)));
        let Some((id, corners)) = fresh.min_by_key(|(_, corners)| distance(corners[0], feet(run)))
        else {
            return Ok(None);
        };
        followed.insert((map.to_owned(), id));

        let world = run.world();
        let assets = compiled
            .assets(world.area())
            .context("the area does not exist")?;
        let mut taken = HashSet::new();
        let waypoints = corners.into_iter().map(|at| {
            let errand = errand_at(at, world, &assets).filter(|&errand| taken.insert(errand));
            Waypoint::new(at, errand, &world.stage.terrain)
        });
        Ok(Some(Self {
            room: world.stage.room.name,
            waypoints: waypoints.collect(),
        }))
    }

    pub fn len(&self) -> usize {
        self.waypoints.len()
    }

    pub fn corner(&self, index: usize) -> Point {
        self.waypoints[index].at
    }

    /// The index of the next waypoint, given that it was `index` before the last move. The last
    /// is never passed: the room is left instead.
    pub fn advance(&self, mut index: usize, run: &Run, assets: &Assets) -> usize {
        while index + 1 < self.len() && self.waypoints[index].is_done(run, assets) {
            index += 1;
        }
        index
    }

    /// About how many pixels are left to go, if the next waypoint is `index`.
    pub fn remaining(&self, index: usize, run: &Run) -> i32 {
        let later = self.waypoints[index..]
            .windows(2)
            .map(|pair| pair[1].distance_from(pair[0].at) + CORNER_REWARD);
        self.waypoints[index].distance_from(feet(run)) + later.sum::<i32>()
    }
}

fn errand_at(corner: Point, world: &World, assets: &Assets) -> Option<Name> {
    let useful = |actor: &&Actor| {
        (actor.kind.frob.is_some() && *actor.kind != logbook::KIND) || *actor.kind == target::KIND
    };
    let gap = |actor: &&Actor| distance(actor.home(assets).floor(), corner);
    let nearest = world
        .everyone()
        .chain(world.sleepers())
        .filter(useful)
        .min_by_key(gap);
    Some(
        nearest
            .filter(|actor| gap(actor) <= AT_CORNER)?
            .placed(assets)?
            .id,
    )
}

impl Waypoint {
    fn new(at: Point, errand: Option<Name>, terrain: &Terrain) -> Self {
        let size = terrain.size().floor();
        let (columns, rows) = (size.x / TILE, size.y / TILE);
        let mut steps = vec![i32::MAX; (columns * rows) as usize];
        let mut queue = VecDeque::from([(
            (at.x / TILE).clamp(0, columns - 1),
            ((at.y - 8) / TILE).clamp(0, rows - 1),
            0,
        )]);
        while let Some((column, row, count)) = queue.pop_front() {
            let inside = (0..columns).contains(&column) && (0..rows).contains(&row);
            if inside && count < steps[(row * columns + column) as usize] {
                steps[(row * columns + column) as usize] = count;
                // Gates and crates are walls only for now, so a wall is dear but not impossible.
                let next = count
                    + if terrain.shape(column, row).is_solid() {
                        8
                    } else {
                        1
                    };
                queue.extend(
                    [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(x, y)| (column + x, row + y, next)),
                );
            }
        }
        Self {
            at,
            errand,
            steps,
            columns,
        }
    }

    fn distance_from(&self, feet: Point) -> i32 {
        let tile =
            (feet.y - 8).max(0) / TILE * self.columns + (feet.x / TILE).clamp(0, self.columns - 1);
        let walked = self
            .steps
            .get(tile as usize)
            .map_or(0, |steps| steps * TILE);
        // The straight line breaks ties within a tile.
        (walked * 3 + distance(feet, self.at)) / 4
    }

    fn is_done(&self, run: &Run, assets: &Assets) -> bool {
        let world = run.world();
        // A corner on a floor is not passed by jumping up underneath it.
        let beneath =
            feet(run).y > self.at.y + 8 && world.stage.terrain.is_level_ground(self.at.into());
        let near = self.distance_from(feet(run)) <= NEAR_ENOUGH && !beneath;
        let is_errand =
            |actor: &&Actor| actor.placed(assets).map(|placed| placed.id) == self.errand;
        match self.errand.and_then(|_| world.everyone().find(is_errand)) {
            _ if self.errand.is_some() && run.frobbed == self.errand => true,
            Some(thing) if *thing.kind == target::KIND => {
                thing.timer > 0 || world.stage.is_raised(Name(thing.properties(assets)[0]))
            }
            Some(thing) => match world
                .stage
                .selection()
                .filter(|selection| selection.target == thing.handle)
            {
                Some(selection) => selection.offer.is_some_and(|offer| offer.refused),
                None => near && world.stage.frobs.get(thing.handle).is_none(),
            },
            None => near,
        }
    }
}
