//! How much of each scarce thing a pack uses.

use std::fmt;
use std::path::Path;

use problem::{Problems, Site};

/// What a budget is counted in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// Bytes, shown as KiB.
    Bytes,
    /// Whole things.
    Count,
    /// Hundredths of the time that the GPU has for a picture.
    Percent,
}

/// One limit, and how near to it a pack is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Budget {
    /// The pack and the thing, such as `slipway: RAM`.
    pub name: String,
    /// How much is used.
    pub used: usize,
    /// How much may be.
    pub limit: usize,
    /// What both are counted in.
    pub unit: Unit,
}

impl Budget {
    /// Such as `31.5 of 56.0 KiB`.
    pub fn amounts(&self) -> String {
        let (used, limit) = (self.used, self.limit);
        // Rounded up, so that what is over its limit never looks level with it.
        let kibibytes = |bytes: usize| (bytes * 10).div_ceil(1024) as f64 / 10.0;
        match self.unit {
            Unit::Bytes => format!("{:.1} of {:.1} KiB", kibibytes(used), kibibytes(limit)),
            Unit::Count => format!("{used} of {limit}"),
            Unit::Percent => format!("{used}% of a frame, of {limit}%"),
        }
    }
}

impl fmt::Display for Budget {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            out,
            "{:<44} {:>3}%  {}",
            self.name,
            self.used * 100 / self.limit.max(1),
            self.amounts()
        )
    }
}

/// Draws up one pack's budgets, and makes a problem of each that is passed.
pub(crate) struct Budgets<'a> {
    pack: &'a str,
    site: Site,
    problems: &'a mut Problems,
    list: Vec<Budget>,
}

impl<'a> Budgets<'a> {
    pub fn new(pack: &'a str, folder: &Path, problems: &'a mut Problems) -> Self {
        Self {
            pack,
            site: Site::new(folder),
            problems,
            list: Vec::new(),
        }
    }

    /// A limit that is enforced and listed.
    pub fn report(&mut self, thing: &str, used: usize, limit: usize, unit: Unit, remedy: &str) {
        self.enforce(thing, used, limit, unit, remedy);
        self.note(thing, used, limit, unit);
    }

    /// A limit too distant to be worth listing.
    pub fn enforce(&mut self, thing: &str, used: usize, limit: usize, unit: Unit, remedy: &str) {
        if used > limit {
            let budget = self.budget(thing, used, limit, unit);
            self.problems.add(self.site.problem(
                format!("over budget: {} is {}", budget.name, budget.amounts()),
                remedy,
            ));
        }
    }

    /// A limit that is enforced elsewhere.
    pub fn note(&mut self, thing: &str, used: usize, limit: usize, unit: Unit) {
        self.list.push(self.budget(thing, used, limit, unit));
    }

    fn budget(&self, thing: &str, used: usize, limit: usize, unit: Unit) -> Budget {
        Budget {
            name: format!("{}: {thing}", self.pack),
            used,
            limit,
            unit,
        }
    }

    pub fn finish(self) -> Vec<Budget> {
        self.list
    }
}
