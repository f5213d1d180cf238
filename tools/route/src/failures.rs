//! Searches that have failed, so that none is made twice.
//!
//! They are kept as text: a line that names the program which made them, and then a number for each.
//!
//! A search is made again when its room, leg, kit or effort changes, or `xtask` is rebuilt. That is
//! most of the time that `--remake` takes after a small change.

use std::collections::BTreeSet;
use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};

use crate::course::Course;
use crate::run::Run;
use crate::search::Style;

/// Failed searches, each as a hash of all that it depended on but the program.
#[derive(Clone, Debug, Default)]
pub struct Failures(BTreeSet<u64>);

impl Failures {
    /// Adds those in `text`, unless they were made by another `program`.
    pub fn read(&mut self, text: &str, program: &str) {
        let mut lines = text.lines();
        if lines.next() == Some(program) {
            self.0
                .extend(lines.filter_map(|it| u64::from_str_radix(it, 16).ok()));
        }
    }

    /// Adds those of `other`.
    pub fn merge(&mut self, other: &Self) {
        self.0.extend(&other.0);
    }

    pub(crate) fn has(&self, search: u64) -> bool {
        self.0.contains(&search)
    }

    pub(crate) fn add(&mut self, search: u64) {
        self.0.insert(search);
    }

    /// The number for a search from `start`, which has yet to enter its room.
    pub(crate) fn number(start: &Run, course: &Course, style: Style) -> u64 {
        let (room, leg, pilot) = (course.room, &course.leg, &start.world.pilot);
        let mut hasher = DefaultHasher::new();
        room.hash_map(&mut hasher);
        let facts = Vec::from_iter(room.facts().filter(|&fact| pilot.facts.has(fact)));
        (facts, pilot.gear, pilot.keys, start.ride()).hash(&mut hasher);
        (course.key(), leg.keeps.map(|kind| kind.id)).hash(&mut hasher);
        format!("{:?} {style:?}", leg.corners).hash(&mut hasher);
        hasher.finish()
    }
}

impl fmt::Display for Failures {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|it| writeln!(out, "{it:016x}"))
    }
}
