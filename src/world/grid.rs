//! A coarse grid of everything that can be hit, so that a shot looks only at its neighbours.
//!
//! Each column and each row has a bit for every target that touches it, so a cell's targets are
//! its column's bits and its row's. The grid is smaller than a room and wraps round: two actors far
//! apart may share a cell, which costs a box test and nothing else.
//!
//! Most targets are Bailiffs, and so are most attackers. The Bailiffs therefore have a layer of
//! their own, which their shots never look at.

use core::hash::{Hash, Hasher};

use super::{Actor, Faction, Handle, Traits};
use crate::data::Class;
use crate::math::{Bounds, Fx, Vec2};

/// Cells are 32 pixels square.
const CELL_SHIFT: u32 = Fx::FRAC_NBITS + 5;
const SIDE: usize = 16;
const MAX_TARGETS: usize =
    Class::Fixture.capacity() + Class::Machine.capacity() + Class::Player.capacity();
/// Half the size of a bullet. Targets are entered this much larger, so that a bullet is a point.
const BULLET_RADIUS: i32 = 4;

/// The layers, in the order that they are searched.
const OTHERS: usize = 0;
const BAILIFFS: usize = 1;

/// Something that can be hit, as it was when the grid was built.
#[derive(Clone, Copy)]
pub(super) struct Target {
    pub position: Vec2,
    pub half: Vec2,
    /// `None` only in the unused part of the list.
    pub handle: Option<Handle>,
    /// Its faction, as a member of a set.
    pub faction: u8,
    /// Of two that are equally near, the one with the higher rank is chosen.
    pub rank: u16,
}

impl Target {
    #[inline(always)]
    pub fn bounds(&self) -> Bounds {
        Bounds::around(self.position, self.half)
    }
}

/// Where 32 targets are.
#[derive(Clone, Copy)]
struct Page {
    columns: [u32; SIDE],
    rows: [u32; SIDE],
}

impl Page {
    const EMPTY: Self = Self {
        columns: [0; SIDE],
        rows: [0; SIDE],
    };

    #[inline(always)]
    fn mark(&mut self, area: Bounds, bit: u32) {
        #[inline(always)]
        fn span(bands: &mut [u32; SIDE], from: Fx, to: Fx, bit: u32) {
            let (first, mut last) = (cell_of(from), cell_of(to));
            bands[first as usize % SIDE] |= bit;
            while last > first {
                bands[last as usize % SIDE] |= bit;
                last -= 1;
            }
        }
        span(&mut self.columns, area.min.x, area.max.x, bit);
        span(&mut self.rows, area.min.y, area.max.y, bit);
    }

    /// Moves what `other` holds here, and leaves that empty.
    #[inline(never)]
    fn take_from(&mut self, other: &mut Self) {
        for band in 0..SIDE {
            self.columns[band] = core::mem::take(&mut other.columns[band]);
            self.rows[band] = core::mem::take(&mut other.rows[band]);
        }
    }
}

/// Which squares of 8 pixels the others touch: a word for each row, and a bit for each column. It
/// wraps round as the grid does. With one load, it clears most of the Bailiffs' bullets.
#[derive(Clone)]
struct Sieve([u32; 32]);

impl Sieve {
    const SHIFT: u32 = Fx::FRAC_NBITS + 3;

    #[inline(never)]
    #[cfg_attr(target_os = "psx", optimize(speed))]
    fn fill(&mut self, targets: &[Target]) {
        let mut rows = [0; 32];
        for target in targets {
            let area = target.bounds().grown(BULLET_RADIUS);
            let square = |edge: Fx| edge.to_bits() >> Self::SHIFT;
            let (left, right) = (square(area.min.x), square(area.max.x));
            let columns = (u32::MAX >> (31 - (right - left).min(31))).rotate_left(left as u32);
            for row in square(area.min.y)..square(area.max.y) + 1 {
                rows[row as usize % 32] |= columns;
            }
        }
        self.0 = rows;
    }

    #[inline(always)]
    fn catches(&self, point: Vec2) -> bool {
        let square = |part: Fx| (part.to_bits() >> Self::SHIFT) as u32;
        let (column, row) = (square(point.x), square(point.y));
        (self.0[row as usize % 32] >> (column % 32)) & 1 != 0
    }
}

#[derive(Clone, Copy)]
struct Layer {
    pages: [Page; MAX_TARGETS.div_ceil(32)],
    count: usize,
    /// The factions of all its targets.
    factions: u8,
}

#[derive(Clone)]
pub(super) struct Grid {
    layers: [Layer; 2],
    sieve: Sieve,
    /// The others from the front, and the Bailiffs from the back.
    targets: [Target; MAX_TARGETS],
}

/// Where in the list the target with this `number` in a `layer` is.
#[inline(always)]
fn place_of(layer: usize, number: usize) -> usize {
    if layer == OTHERS {
        number
    } else {
        MAX_TARGETS - 1 - number
    }
}

impl Grid {
    pub const fn new() -> Self {
        let layer = Layer {
            pages: [Page::EMPTY; MAX_TARGETS.div_ceil(32)],
            count: 0,
            factions: 0,
        };
        let nothing = Target {
            position: Vec2::ZERO,
            half: Vec2::ZERO,
            handle: None,
            faction: 0,
            rank: 0,
        };
        Self {
            layers: [layer; 2],
            sieve: Sieve([0; 32]),
            targets: [nothing; MAX_TARGETS],
        }
    }

    pub fn clear(&mut self) {
        for layer in &mut self.layers {
            (layer.count, layer.factions) = (0, 0);
        }
    }

    /// Makes the grid hold the targets in `classes` of slots. The first of them ranks highest, and
    /// within a cell is found last.
    #[inline(always)]
    pub fn fill(&mut self, classes: [&[Actor]; 3]) {
        // A page is built on the stack, where reading it back is quick, and copied when it is full.
        let (mut pages, mut counts, mut factions) = ([Page::EMPTY; 2], [0; 2], 0);
        let mut rank = 0;
        for slots in classes.iter().rev() {
            for actor in slots
                .iter()
                .rev()
                .filter(|it| it.traits.contains(Traits::TARGET))
            {
                let target = Target {
                    position: actor.position,
                    half: actor.half,
                    handle: Some(actor.handle),
                    faction: actor.faction.bit(),
                    rank,
                };
                let layer = usize::from(actor.faction == Faction::Bailiff);
                let number = counts[layer];
                self.targets[place_of(layer, number)] = target;
                pages[layer].mark(target.bounds().grown(BULLET_RADIUS), 1 << (number % 32));
                (counts[layer], factions, rank) = (number + 1, factions | target.faction, rank + 1);
                if number % 32 == 31 {
                    self.layers[layer].pages[number / 32].take_from(&mut pages[layer]);
                }
            }
        }
        let bailiffs = Faction::Bailiff.bit();
        for (index, own) in [(OTHERS, !bailiffs), (BAILIFFS, bailiffs)] {
            let layer = &mut self.layers[index];
            (layer.count, layer.factions) = (counts[index], factions & own);
            if layer.count % 32 != 0 {
                layer.pages[layer.count / 32].take_from(&mut pages[index]);
            }
        }
        self.sieve.fill(&self.targets[..counts[OTHERS]]);
    }

    /// The targets of each layer that has any of `factions`.
    #[inline(always)]
    pub fn layers_with(&self, factions: u8) -> [&[Target]; 2] {
        let count = |index: usize| {
            let layer = &self.layers[index];
            if layer.factions & factions == 0 {
                0
            } else {
                layer.count
            }
        };
        [
            &self.targets[..count(OTHERS)],
            &self.targets[MAX_TARGETS - count(BAILIFFS)..],
        ]
    }

    /// The first target of `layer` in a cell that `wanted` takes, unless it has none of `factions`.
    #[inline(always)]
    fn search(
        &self,
        layer: usize,
        (column, row): (i32, i32),
        factions: u8,
        mut wanted: impl FnMut(&Target) -> bool,
    ) -> Option<&Target> {
        let Layer {
            pages,
            count,
            factions: present,
        } = &self.layers[layer];
        let mut first = 0;
        while first < *count && present & factions != 0 {
            let page = pages.get(first / 32)?;
            let mut bits = page.columns[column as usize % SIDE] & page.rows[row as usize % SIDE];
            while bits != 0 {
                let target = self
                    .targets
                    .get(place_of(layer, first + bits.trailing_zeros() as usize))?;
                if wanted(target) {
                    return Some(target);
                }
                bits &= bits - 1;
            }
            first += 32;
        }
        None
    }

    /// Whether a bullet at `point` might touch a target of one of `factions`.
    #[inline(always)]
    pub fn threatens(&self, point: Vec2, factions: u8) -> bool {
        (factions & Faction::Bailiff.bit() != 0 || self.sieve.catches(point))
            && self.has_near(point, factions)
    }

    #[inline(never)]
    #[cfg_attr(target_os = "psx", optimize(speed))]
    fn has_near(&self, point: Vec2, factions: u8) -> bool {
        let cell = (cell_of(point.x), cell_of(point.y));
        let touches = |target: &Target| {
            target.bounds().grown(BULLET_RADIUS).contains(point) && target.faction & factions != 0
        };
        self.search(OTHERS, cell, factions, touches).is_some()
            || self.search(BAILIFFS, cell, factions, touches).is_some()
    }

    /// The first target in `area` that is of one of `factions` and that `accept` takes. A target
    /// in several cells may be offered more than once.
    #[inline(always)]
    pub fn find(
        &self,
        area: Bounds,
        factions: u8,
        mut accept: impl FnMut(Handle) -> bool,
    ) -> Option<Handle> {
        let mut wanted = |target: &Target| {
            target.bounds().overlaps(area)
                && target.faction & factions != 0
                && target.handle.is_some_and(&mut accept)
        };
        for row in cell_of(area.min.y)..cell_of(area.max.y) + 1 {
            for column in cell_of(area.min.x)..cell_of(area.max.x) + 1 {
                for layer in OTHERS..=BAILIFFS {
                    if let Some(target) = self.search(layer, (column, row), factions, &mut wanted) {
                        return target.handle;
                    }
                }
            }
        }
        None
    }
}

#[inline(always)]
fn cell_of(position: Fx) -> i32 {
    position.to_bits() >> CELL_SHIFT
}

/// The grid follows from the actors.
impl Hash for Grid {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.layers
            .iter()
            .for_each(|layer| layer.count.hash(hasher));
    }
}
