//! What is wrong with an asset: the file, the place, the fault and the remedy.

mod blame;
mod notes;

use std::collections::BTreeSet;
use std::fmt;
use std::path::{Path, PathBuf};

pub use blame::{Part, kibibytes};
pub use notes::Notes;

/// One fault in one file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Problem {
    /// The file to open.
    pub file: PathBuf,
    /// Where to look in it; empty when the fault is in the file as a whole.
    pub place: String,
    /// What is wrong.
    pub fault: String,
    /// What to do about it.
    pub remedy: String,
}

impl Problem {
    /// A problem whose file a caller will name, with [`Problem::in_file`].
    pub fn new(fault: impl Into<String>, remedy: impl Into<String>) -> Self {
        Site::default().problem(fault, remedy)
    }

    /// This problem, at a place such as a line or a bar.
    pub fn at(self, place: impl Into<String>) -> Self {
        let place = place.into();
        Self { place, ..self }
    }

    /// This problem, in `file`.
    pub fn in_file(self, file: &Path) -> Self {
        let file = file.to_owned();
        Self { file, ..self }
    }
}

impl std::error::Error for Problem {}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}: ", self.file.display())?;
        if !self.place.is_empty() {
            write!(out, "{}: ", self.place)?;
        }
        write!(out, "{}\n    remedy: {}", self.fault, self.remedy)
    }
}

/// Every fault that a run found, each once, in the order found.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Problems {
    found: Vec<Problem>,
    known: BTreeSet<Problem>,
    /// What was changed or left out along the way. It may be the cause of a fault.
    pub notes: Notes,
}

impl Problems {
    /// The faults, one by one.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Problem> {
        self.found.iter()
    }

    /// Such as `3 problems`.
    pub fn summary(&self) -> String {
        count(self.found.len(), "problem")
    }

    /// Notes a fault, unless it is known already.
    pub fn add(&mut self, problem: Problem) {
        if self.known.insert(problem.clone()) {
            self.found.push(problem);
        }
    }

    /// Notes a failure and lets the run go on, so that one run reports everything.
    pub fn keep<T>(&mut self, result: Result<T, Problem>) -> Option<T> {
        result.map_err(|problem| self.add(problem)).ok()
    }

    /// `value` if nothing is wrong, else the faults, with their files' paths starting at `root`.
    pub fn or<T>(mut self, root: &Path, value: Option<T>) -> Result<T, Self> {
        match value {
            Some(value) if self.found.is_empty() => Ok(value),
            _ => {
                for problem in &mut self.found {
                    problem.file = root.join(&problem.file);
                }
                self.notes = self.notes.under(root);
                Err(self)
            }
        }
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} in the assets", self.summary())?;
        if !self.notes.is_empty() {
            write!(out, "\n\n{}", self.notes.to_string().trim_end())?;
        }
        self.found
            .iter()
            .try_for_each(|problem| write!(out, "\n\n{problem}"))
    }
}

// The same as `Display`, so that an `unwrap` in a test is as readable as the build's report.
impl fmt::Debug for Problems {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

impl std::error::Error for Problems {}

/// A place in a file, which things read from it carry in case they turn out to be at fault.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Site {
    /// The file.
    pub file: PathBuf,
    place: String,
}

impl Site {
    /// A file as a whole.
    pub fn new(file: &Path) -> Self {
        Self {
            file: file.to_owned(),
            place: String::new(),
        }
    }

    /// A narrower place within this one.
    pub fn at(&self, place: impl fmt::Display) -> Self {
        let separator = if self.place.is_empty() { "" } else { ", " };
        Self {
            file: self.file.clone(),
            place: format!("{}{separator}{place}", self.place),
        }
    }

    /// A line of the file, counted from 1.
    pub fn line(&self, line: usize) -> Self {
        self.at(format_args!("line {line}"))
    }

    /// A fault here.
    pub fn problem(&self, fault: impl Into<String>, remedy: impl Into<String>) -> Problem {
        Problem {
            file: self.file.clone(),
            place: self.place.clone(),
            fault: fault.into(),
            remedy: remedy.into(),
        }
    }

    /// The fault of naming a `thing` that is not among the `known` ones.
    pub fn unknown<S: AsRef<str>>(
        &self,
        thing: &str,
        name: &str,
        known: impl IntoIterator<Item = S>,
    ) -> Problem {
        self.problem(
            format!("there is no {thing} `{name}`"),
            suggest(name, known),
        )
    }

    /// The value that `name` stands for among `choices`.
    pub fn choose<T: Copy>(
        &self,
        thing: &str,
        name: &str,
        choices: &[(&str, T)],
    ) -> Result<T, Problem> {
        let found = choices.iter().find(|(choice, _)| *choice == name);
        found
            .map(|&(_, value)| value)
            .ok_or_else(|| self.unknown(thing, name, choices.iter().map(|(choice, _)| choice)))
    }
}

impl fmt::Display for Site {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let separator = if self.place.is_empty() { "" } else { ", " };
        write!(out, "{}{separator}{}", self.file.display(), self.place)
    }
}

/// The known word nearest to `word`, if one is near enough to be what was meant.
pub fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = word.trim().to_lowercase();
    let distances = known.into_iter().map(|known| {
        (
            strsim::damerau_levenshtein(&word, &known.to_lowercase()),
            known,
        )
    });
    distances
        .min()
        .filter(|&(distance, known)| distance <= known.len().div_ceil(3))
        .map(|(_, known)| known)
}

/// The known word that `word` is a slip for. This is stricter than [`nearest`], for places where
/// people may use words of their own.
pub fn misspelt<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const LONG: usize = 7;
    nearest(word, known).filter(|known| {
        let slips = strsim::damerau_levenshtein(&word.trim().to_lowercase(), known);
        slips <= 1 + usize::from(known.len() >= LONG)
    })
}

/// A remedy for an unknown `word`: the nearest known one, or else a list of them.
pub fn suggest<S: AsRef<str>>(word: &str, known: impl IntoIterator<Item = S>) -> String {
    const MOST_LISTED: usize = 24;
    let known: Vec<S> = known.into_iter().collect();
    let known: Vec<&str> = known.iter().map(AsRef::as_ref).collect();
    match nearest(word, known.iter().copied()) {
        Some(meant) => format!("did you mean `{meant}`?"),
        None if known.is_empty() => "none can be used here: remove it, or add what it names".into(),
        None if known.len() > MOST_LISTED => {
            format!("use one of {}, ...", known[..MOST_LISTED].join(", "))
        }
        None => format!("use one of {}", known.join(", ")),
    }
}

/// "1 frame", "2 frames".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
