//! Tiles chosen by rule: wherever one tile of a terrain is painted, the one that fits goes in.

use std::cmp::Reverse;
use std::sync::Arc;

use super::{Layer, Properties, Tile};
use problem::{Problem, Site};

const DEEPEST: i32 = 16;

/// What a rule asks of a neighbour.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Wanted {
    Joins,
    Apart,
    Either,
    Sloped,
}

/// A tile's place in a family.
#[derive(Clone)]
pub struct Terrain {
    pub family: String,
    /// The three by three neighbourhood, row by row.
    rule: [Wanted; 9],
    /// The column and row that the tile has in a larger texture, and that texture's size.
    phase: [usize; 4],
    depth: i32,
    weight: f64,
}

impl Terrain {
    /// All that a tile may have.
    pub const PROPERTIES: [&str; 4] = ["terrain", "rule", "phase", "depth"];

    pub fn read(
        properties: &Properties,
        probability: f32,
        site: &Site,
    ) -> Result<Option<Self>, Problem> {
        properties.check(&Self::PROPERTIES, site)?;
        let Some(family) = properties.get("terrain") else {
            return match Self::PROPERTIES
                .iter()
                .find(|name| properties.get(name).is_some())
            {
                Some(name) => Err(site.problem(
                    format!("it has a `{name}` and no `terrain`"),
                    "name the family that it belongs to",
                )),
                None => Ok(None),
            };
        };
        let rule = properties
            .get("rule")
            .map_or(Some([Wanted::Either; 9]), parse_rule);
        let phase = properties
            .get("phase")
            .map_or(Some([0, 0, 1, 1]), parse_phase);
        Ok(Some(Self {
            family: family.to_owned(),
            rule: rule.ok_or_else(|| {
                site.problem(
                    "its `rule` is not one",
                    "write nine of # . ? ^, row by row, with # in the middle",
                )
            })?,
            phase: phase.ok_or_else(|| {
                site.problem(
                    "its `phase` is not one",
                    "write x,y,w,h, with x less than w and y less than h",
                )
            })?,
            depth: properties.number("depth", 0, DEEPEST, site)?.unwrap_or(0),
            weight: f64::from(probability).max(0.0),
        }))
    }

    /// Of the tiles that fit a cell, those that rank highest are drawn from.
    fn rank(&self) -> (Reverse<usize>, usize, i32) {
        let count = |wanted| {
            self.rule
                .iter()
                .enumerate()
                .filter(|&(at, &asked)| at != 4 && asked == wanted)
                .count()
        };
        (
            Reverse(count(Wanted::Either)),
            count(Wanted::Sloped),
            self.depth,
        )
    }
}

fn parse_rule(text: &str) -> Option<[Wanted; 9]> {
    let wanted = |mark| match mark {
        '#' => Some(Wanted::Joins),
        '.' => Some(Wanted::Apart),
        '?' => Some(Wanted::Either),
        '^' => Some(Wanted::Sloped),
        _ => None,
    };
    let marks: Vec<Wanted> = text
        .chars()
        .filter(|mark| !mark.is_whitespace())
        .map(wanted)
        .collect::<Option<_>>()?;
    marks
        .try_into()
        .ok()
        .filter(|rule: &[Wanted; 9]| rule[4] == Wanted::Joins)
}

fn parse_phase(text: &str) -> Option<[usize; 4]> {
    let numbers: Vec<usize> = text
        .split(',')
        .map(|number| number.trim().parse().ok())
        .collect::<Option<_>>()?;
    numbers
        .try_into()
        .ok()
        .filter(|[x, y, width, height]: &[usize; 4]| x < width && y < height)
}

/// A layer as it was painted.
pub struct Painted<'a> {
    pub cells: &'a Layer,
    pub columns: usize,
    /// Whether it is the layer that collides, where all ground joins.
    pub is_main: bool,
}

impl Painted<'_> {
    /// The layer with a member of `tiles` chosen for each cell of a terrain. The choice never
    /// changes a cell's shape, and where no member fits, the painted tile stays. So does one
    /// that was flipped or turned, as its painter meant that very picture.
    pub fn resolve(&self, tiles: &[&Arc<Tile>]) -> Layer {
        let mut members: Vec<(&Arc<Tile>, &Terrain)> = tiles
            .iter()
            .filter_map(|&tile| Some((tile, tile.terrain.as_ref()?)))
            .collect();
        members.sort_by_key(|(tile, terrain)| (Reverse(terrain.rank()), &tile.order));
        let cells = self.cells.iter().enumerate();
        cells
            .map(|(at, cell)| {
                cell.as_ref()
                    .map(|tile| self.choose(at, tile, &members).unwrap_or(tile).clone())
            })
            .collect()
    }

    fn choose<'a>(
        &self,
        at: usize,
        painted: &Tile,
        members: &[(&'a Arc<Tile>, &Terrain)],
    ) -> Option<&'a Arc<Tile>> {
        let family = &painted
            .terrain
            .as_ref()
            .filter(|_| !painted.is_turned)?
            .family;
        let (column, row) = (at % self.columns, at / self.columns);
        let is_ground =
            |tile: &Tile| self.is_main && (tile.shape.is_solid() || tile.shape.is_sloped());
        let joins = |right: i32, down: i32| {
            let is_kin = |tile: &Tile| {
                tile.terrain
                    .as_ref()
                    .is_some_and(|terrain| terrain.family == *family)
            };
            self.neighbour(column, row, right, down)
                .is_some_and(|tile| is_kin(tile) || (is_ground(tile) && is_ground(painted)))
        };
        let around: [(bool, bool); 9] = std::array::from_fn(|at| {
            let (right, down) = (at as i32 % 3 - 1, at as i32 / 3 - 1);
            (
                joins(right, down),
                self.neighbour(column, row, right, down)
                    .is_some_and(|tile| tile.shape.is_sloped()),
            )
        });
        let fits = |(tile, terrain): &&(&Arc<Tile>, &Terrain)| {
            let [x, y, width, height] = terrain.phase;
            let obeyed = terrain
                .rule
                .iter()
                .zip(around)
                .all(|(wanted, (joins, is_sloped))| match wanted {
                    Wanted::Joins => joins,
                    Wanted::Apart => !joins,
                    Wanted::Either => true,
                    Wanted::Sloped => is_sloped,
                });
            let near = 1 - terrain.depth..terrain.depth;
            obeyed
                && tile.shape == painted.shape
                && terrain.family == *family
                && (column % width, row % height) == (x, y)
                && near
                    .clone()
                    .all(|down| near.clone().all(|right| joins(right, down)))
        };

        let mut fitting = members
            .iter()
            .filter(fits)
            .filter(|(_, terrain)| terrain.weight > 0.0)
            .peekable();
        let best = fitting.peek()?.1.rank();
        let equals: Vec<_> = fitting
            .take_while(|(_, terrain)| terrain.rank() == best)
            .collect();
        let mut draw = scatter(column, row)
            * equals
                .iter()
                .map(|(_, terrain)| terrain.weight)
                .sum::<f64>();
        let drawn = equals.iter().find(|(_, terrain)| {
            draw -= terrain.weight;
            draw < 0.0
        });
        drawn.map(|(tile, _)| *tile)
    }

    /// Beyond the edge of the map, the edge repeats.
    fn neighbour(&self, column: usize, row: usize, right: i32, down: i32) -> Option<&Tile> {
        let step = |from: usize, by: i32, count: usize| {
            from.saturating_add_signed(by as isize).min(count - 1)
        };
        let rows = self.cells.len() / self.columns;
        self.cells[step(row, down, rows) * self.columns + step(column, right, self.columns)]
            .as_deref()
    }
}

/// A number from 0 up to 1 that depends on the place alone, and shows no pattern.
fn scatter(column: usize, row: usize) -> f64 {
    let mut bits = ((row as u32) << 16 | column as u32).wrapping_add(0x9E37_79B9);
    for multiplier in [0x85EB_CA6B_u32, 0xC2B2_AE35] {
        bits = (bits ^ (bits >> 16)).wrapping_mul(multiplier);
    }
    f64::from(bits ^ (bits >> 16)) / (f64::from(u32::MAX) + 1.0)
}
