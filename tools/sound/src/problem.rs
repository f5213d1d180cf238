//! What is wrong with a file, said so that its author can mend it.

use std::fmt;
use std::path::{Path, PathBuf};

/// One thing wrong with one file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// The file.
    pub file: PathBuf,
    /// Where in it, such as a line or a bar. Empty if the file as a whole is meant.
    pub place: String,
    /// What is wrong.
    pub fault: String,
    /// What to do about it.
    pub remedy: String,
}

impl Problem {
    /// A problem whose file the caller will name, with [`Problem::in_file`].
    pub(crate) fn new(fault: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self {
            file: PathBuf::new(),
            place: String::new(),
            fault: fault.into(),
            remedy: remedy.into(),
        }
    }

    pub(crate) fn at(self, place: impl Into<String>) -> Self {
        Self {
            place: place.into(),
            ..self
        }
    }

    pub(crate) fn in_file(self, file: &Path) -> Self {
        Self {
            file: file.to_owned(),
            ..self
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}: ", self.file.display())?;
        if !self.place.is_empty() {
            write!(out, "{}: ", self.place)?;
        }
        write!(out, "{}; {}", self.fault, self.remedy)
    }
}

impl std::error::Error for Problem {}
