//! A coarse grid of everything that can be hit, so that a shot looks only at its neighbours.
//!
//! The grid is smaller than a room and wraps round. Two actors far apart may share a cell, which
//! costs a box test and nothing else.

use core::hash::{Hash, Hasher};

use heapless::Vec;

use super::{Actor, Faction, Handle};
use crate::data::Class;
use crate::math::{Bounds, Fx, Vec2};

/// Cells are 32 pixels square.
const CELL_SHIFT: u32 = Fx::FRAC_NBITS + 5;
const SIDE: usize = 16;
const MAX_TARGETS: usize =
    Class::Fixture.capacity() + Class::Machine.capacity() + Class::Player.capacity();
/// A target is in four cells or so, and none is in more than nine.
const MAX_ENTRIES: usize = MAX_TARGETS * 6;
/// Half the size of a bullet. Targets are entered this much larger, so that a bullet is a point.
const BULLET_RADIUS: i32 = 4;

/// Something that can be hit, as it was when the grid was built.
#[derive(Clone, Copy)]
pub(super) struct Target {
    pub bounds: Bounds,
    pub handle: Handle,
    pub faction: Faction,
}

/// A link in a cell's list. It is packed into a word because every load costs six cycles.
#[derive(Clone, Copy)]
struct Link(u32);

const END: Link = Link(0);

impl Link {
    fn new(next: usize, target: usize, factions: u8) -> Self {
        Self(((next as u32) << 16) | ((target as u32) << 8) | u32::from(factions))
    }

    /// An index into `entries`.
    fn next(self) -> usize {
        (self.0 >> 16) as usize
    }

    /// An index into `targets`.
    fn target(self) -> usize {
        usize::from((self.0 >> 8) as u8)
    }

    /// The factions of that target and of all that follow; none at the end of the list.
    fn factions(self) -> u8 {
        self.0 as u8
    }
}

#[derive(Clone)]
pub(super) struct Grid {
    cells: [Link; SIDE * SIDE],
    entries: [Link; MAX_ENTRIES],
    targets: Vec<Target, MAX_TARGETS>,
    /// The factions of all the targets.
    factions: u8,
}

impl Grid {
    pub const fn new() -> Self {
        Self {
            cells: [END; SIDE * SIDE],
            entries: [END; MAX_ENTRIES],
            targets: Vec::new(),
            factions: 0,
        }
    }

    pub fn clear(&mut self) {
        self.cells = [END; SIDE * SIDE];
        self.targets.clear();
    }

    /// Makes the grid hold `actors`.
    #[inline(always)]
    pub fn fill<'a>(&mut self, actors: impl Iterator<Item = &'a Actor>) {
        self.clear();
        let mut factions = 0;
        actors.for_each(|actor| {
            factions |= actor.faction.bit();
            self.targets
                .push(Target {
                    bounds: actor.bounds(),
                    handle: actor.handle,
                    faction: actor.faction,
                })
                .ok();
        });
        self.factions = factions;
        // Most targets are Bailiffs, and so are most shots. With Bailiffs at the far end of each
        // list, those shots stop looking before they get to them.
        let used = self.link(0, Faction::Bailiff.bit());
        self.link(used, !Faction::Bailiff.bit());
    }

    /// Puts the targets of `factions` at the head of their cells' lists, with the entries after
    /// the first `used`. Returns how many are used then.
    #[inline(never)]
    fn link(&mut self, mut used: usize, factions: u8) -> usize {
        for (index, target) in self.targets.iter().enumerate() {
            let faction = target.faction.bit();
            if faction & factions != 0 {
                find_cell(target.bounds.grown(BULLET_RADIUS), |cell| {
                    let rest = self.cells[cell];
                    if let Some(entry) = self.entries.get_mut(used) {
                        *entry = rest;
                        self.cells[cell] = Link::new(used, index, rest.factions() | faction);
                        used += 1;
                    }
                    None::<()>
                });
            }
        }
        used
    }

    /// Every target of one of `factions`.
    #[inline(always)]
    pub fn targets_of(&self, factions: u8) -> impl Iterator<Item = &Target> {
        let candidates = if self.factions & factions == 0 {
            &[][..]
        } else {
            &self.targets
        };
        candidates
            .iter()
            .filter(move |target| target.faction.bit() & factions != 0)
    }

    /// Whether a bullet at `point` might touch a target of one of `factions`.
    #[inline(always)]
    pub fn threatens(&self, point: Vec2, factions: u8) -> bool {
        let mut link = self.cells[cell_at(cell_of(point.x), cell_of(point.y))];
        while link.factions() & factions != 0 {
            let target = self.targets.get(link.target());
            if target.is_some_and(|target| {
                target.faction.bit() & factions != 0
                    && target.bounds.grown(BULLET_RADIUS).contains(point)
            }) {
                return true;
            }
            link = self.entries.get(link.next()).map_or(END, |next| *next);
        }
        false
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
        find_cell(area, |cell| {
            let mut link = self.cells[cell];
            while link.factions() & factions != 0 {
                let target = self.targets.get(link.target())?;
                if target.faction.bit() & factions != 0
                    && target.bounds.overlaps(area)
                    && accept(target.handle)
                {
                    return Some(target.handle);
                }
                link = *self.entries.get(link.next())?;
            }
            None
        })
    }
}

#[inline(always)]
fn cell_of(position: Fx) -> i32 {
    position.to_bits() >> CELL_SHIFT
}

#[inline(always)]
fn cell_at(column: i32, row: i32) -> usize {
    row as usize % SIDE * SIDE + column as usize % SIDE
}

/// Visits the cells that `area` touches, until `visit` finds something.
#[inline(always)]
fn find_cell<T>(area: Bounds, mut visit: impl FnMut(usize) -> Option<T>) -> Option<T> {
    for row in cell_of(area.min.y)..cell_of(area.max.y) + 1 {
        for column in cell_of(area.min.x)..cell_of(area.max.x) + 1 {
            if let Some(found) = visit(cell_at(column, row)) {
                return Some(found);
            }
        }
    }
    None
}

/// The grid follows from the actors.
impl Hash for Grid {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.targets.len().hash(hasher);
    }
}
