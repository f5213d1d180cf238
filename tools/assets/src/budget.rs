//! How much of each scarce thing a pack uses.

use std::fmt;
use std::path::Path;

use problem::{Part, Problem, Problems, Site, kibibytes};

use crate::emit::vram::PAGE_SIDE;

/// What a budget is counted in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// Bytes, shown as KiB.
    Bytes,
    /// Whole things.
    Count,
    /// Texture pages, whose parts are counted in bytes.
    Pages,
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
    fn fault(&self) -> String {
        format!("over budget: {} is {}", self.name, self.amounts())
    }

    /// Such as `31.5 of 56.0 KiB`.
    pub fn amounts(&self) -> String {
        let (used, limit) = (self.used, self.limit);
        match self.unit {
            Unit::Bytes => format!("{:.1} of {:.1} KiB", kibibytes(used), kibibytes(limit)),
            Unit::Count | Unit::Pages => format!("{used} of {limit}"),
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
    root: &'a Path,
    site: Site,
    problems: &'a mut Problems,
    list: Vec<Budget>,
}

impl<'a> Budgets<'a> {
    pub fn new(pack: &'a str, folder: &Path, problems: &'a mut Problems) -> Self {
        Self {
            pack,
            root: Path::new(""),
            site: Site::new(folder),
            problems,
            list: Vec::new(),
        }
    }

    /// These budgets, with the files that share them in the asset folder `root`.
    pub fn under(self, root: &'a Path) -> Self {
        Self { root, ..self }
    }

    /// A limit that files share, which is enforced and listed.
    pub fn share(
        &mut self,
        thing: &str,
        used: usize,
        limit: usize,
        unit: Unit,
        parts: impl FnOnce() -> Vec<Part>,
    ) {
        self.blame(thing, used, limit, unit, parts);
        self.note(thing, used, limit, unit);
    }

    /// A limit that files share, too distant to be worth listing.
    pub fn blame(
        &mut self,
        thing: &str,
        used: usize,
        limit: usize,
        unit: Unit,
        parts: impl FnOnce() -> Vec<Part>,
    ) {
        if used <= limit {
            return;
        }
        let excess = match unit {
            // The last page may hold next to nothing.
            Unit::Pages => (used - limit - 1) * PAGE_SIDE * PAGE_SIDE / 2 + 1,
            _ => used - limit,
        };
        let show = |amount| match unit {
            Unit::Bytes | Unit::Pages => format!("{:.1} KiB", kibibytes(amount)),
            _ => format!("{amount}"),
        };
        let fault = self.budget(thing, used, limit, unit).fault();
        let paths = [self.root, &self.site.file];
        self.problems
            .add(Problem::over_budget(paths, fault, excess, parts(), show));
    }

    /// A limit with one remedy, which is enforced and listed.
    pub fn report(&mut self, thing: &str, used: usize, limit: usize, unit: Unit, remedy: &str) {
        self.enforce(thing, used, limit, unit, remedy);
        self.note(thing, used, limit, unit);
    }

    /// A limit with one remedy, too distant to be worth listing.
    pub fn enforce(&mut self, thing: &str, used: usize, limit: usize, unit: Unit, remedy: &str) {
        if used > limit {
            let fault = self.budget(thing, used, limit, unit).fault();
            self.problems.add(self.site.problem(fault, remedy));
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
