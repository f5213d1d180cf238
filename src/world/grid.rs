//! A coarse grid of everything that can be hit, so that a shot looks only at its neighbours.
//!
//! The grid is smaller than a room and wraps round. Two actors far apart may share a cell, which
//! costs a box test and nothing else.

use core::hash::{Hash, Hasher};

use heapless::Vec;

use super::{Actor, Faction, Handle};
use crate::data::Class;
use crate::math::{Bounds, Fx};

/// Cells are 32 pixels square.
const CELL_SHIFT: u32 = Fx::FRAC_NBITS + 5;
const SIDE: usize = 16;
const MAX_TARGETS: usize =
    Class::Fixture.capacity() + Class::Machine.capacity() + Class::Player.capacity();
/// Most targets are in four cells at most, and none in more than nine.
const MAX_ENTRIES: usize = MAX_TARGETS * 5;

/// Something that can be hit, as it was when the grid was built.
#[derive(Clone, Copy)]
pub(super) struct Target {
    pub bounds: Bounds,
    pub handle: Handle,
    pub faction: Faction,
}

/// A link in a cell's list.
#[derive(Clone, Copy)]
#[repr(C, align(4))]
struct Link {
    /// An index into `entries`.
    next: u16,
    /// An index into `targets`.
    target: u8,
    /// The factions of that target and of all that follow; none at the end of the list.
    factions: u8,
}

const END: Link = Link {
    next: 0,
    target: 0,
    factions: 0,
};

#[derive(Clone)]
pub(super) struct Grid {
    cells: [Link; SIDE * SIDE],
    entries: Vec<Link, MAX_ENTRIES>,
    pub targets: Vec<Target, MAX_TARGETS>,
}

impl Grid {
    pub const fn new() -> Self {
        Self {
            cells: [END; SIDE * SIDE],
            entries: Vec::new(),
            targets: Vec::new(),
        }
    }

    pub fn clear(&mut self) {
        self.cells.fill(END);
        self.entries.clear();
        self.targets.clear();
    }

    #[inline]
    pub fn insert(&mut self, actor: &Actor) {
        let (bounds, target) = (actor.bounds(), self.targets.len() as u8);
        if self
            .targets
            .push(Target {
                bounds,
                handle: actor.handle,
                faction: actor.faction,
            })
            .is_err()
        {
            return;
        }
        find_cell(bounds, |cell| {
            let (rest, next) = (self.cells[cell], self.entries.len() as u16);
            if self.entries.push(rest).is_ok() {
                self.cells[cell] = Link {
                    next,
                    target,
                    factions: rest.factions | actor.faction.bit(),
                };
            }
            None::<()>
        });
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
            while link.factions & factions != 0 {
                let target = self.targets.get(usize::from(link.target))?;
                if target.faction.bit() & factions != 0
                    && target.bounds.overlaps(area)
                    && accept(target.handle)
                {
                    return Some(target.handle);
                }
                link = *self.entries.get(usize::from(link.next))?;
            }
            None
        })
    }
}

/// Visits the cells that `area` touches, until `visit` finds something.
#[inline(always)]
fn find_cell<T>(area: Bounds, mut visit: impl FnMut(usize) -> Option<T>) -> Option<T> {
    let cell = |position: Fx| position.to_bits() >> CELL_SHIFT;
    for row in cell(area.min.y)..cell(area.max.y) + 1 {
        for column in cell(area.min.x)..cell(area.max.x) + 1 {
            if let Some(found) = visit(row as usize % SIDE * SIDE + column as usize % SIDE) {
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
