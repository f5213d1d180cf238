//! What the compiler changed or left out, which is no fault but must not go unsaid.

use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};

/// One line for each file that was not taken just as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes(BTreeMap<PathBuf, Vec<String>>);

impl Notes {
    /// Says `text` of `file`, unless it has been said.
    pub fn add(&mut self, file: &Path, text: impl Into<String>) {
        let (said, text) = (self.0.entry(file.to_owned()).or_default(), text.into());
        if !said.contains(&text) {
            said.push(text);
        }
    }

    /// Says all that `other` does.
    pub fn extend(&mut self, other: &Self) {
        for (file, texts) in &other.0 {
            texts.iter().for_each(|text| self.add(file, text));
        }
    }

    /// The same, with the files' paths starting at `root`.
    pub fn under(&self, root: &Path) -> Self {
        let rooted = |(file, texts): (&PathBuf, &Vec<String>)| (root.join(file), texts.clone());
        Self(self.0.iter().map(rooted).collect())
    }

    /// Whether every file was taken as it is.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl fmt::Display for Notes {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MOST_A_LINE: usize = 8;
        for (file, texts) in &self.0 {
            let (shown, rest) = texts.split_at(texts.len().min(MOST_A_LINE));
            write!(out, "note: {}: {}", file.display(), shown.join("; "))?;
            if !rest.is_empty() {
                write!(out, "; and {} more", rest.len())?;
            }
            writeln!(out)?;
        }
        Ok(())
    }
}
