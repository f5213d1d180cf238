//! Finds the file to blame when many share a budget. It is most often the last large one saved.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use crate::Problem;

const MOST_LISTED: usize = 5;

/// One file's share of a budget.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    /// Its path within the asset folder.
    pub file: PathBuf,
    /// How much it takes.
    pub amount: usize,
    /// How to make it take less.
    pub remedy: &'static str,
}

impl Part {
    /// The part of `file`.
    pub fn new(file: &Path, amount: usize, remedy: &'static str) -> Self {
        Self {
            file: file.to_owned(),
            amount,
            remedy,
        }
    }
}

/// Bytes as KiB, rounded up, so that what is over its limit never looks level with it.
pub fn kibibytes(bytes: usize) -> f64 {
    (bytes * 10).div_ceil(1024) as f64 / 10.0
}

impl Problem {
    /// The fault of `parts` that are together `excess` over a limit. The remedy lists the largest,
    /// newest first. The problem's file is the newest that could make up the excess alone, or else
    /// `folder`. Paths start in `root`, and `show` puts an amount in words.
    pub fn over_budget(
        [root, folder]: [&Path; 2],
        fault: String,
        excess: usize,
        mut parts: Vec<Part>,
        show: impl Fn(usize) -> String,
    ) -> Self {
        let saved = |part: &Part| fs::metadata(root.join(&part.file)).ok()?.modified().ok();
        parts.retain(|part| part.amount > 0);
        parts.sort_by_key(|part| Reverse(part.amount));
        let culprit = (parts.iter().enumerate())
            .filter(|(_, part)| part.amount >= excess)
            .filter_map(|(at, part)| Some((saved(part)?, Reverse(at))))
            .max()
            .map(|(_, Reverse(at))| at);
        let file = culprit.map_or(folder, |at| &parts[at].file).to_owned();

        let mut listed: Vec<&Part> = parts.iter().take(MOST_LISTED).collect();
        listed.extend(culprit.filter(|&at| at >= MOST_LISTED).map(|at| &parts[at]));
        listed.sort_by_cached_key(|part| Reverse(saved(part)));
        let mut remedy = String::from("cut down one of the largest parts, here newest first:");
        for part in listed {
            let (amount, file) = (show(part.amount), part.file.display());
            remedy += &format!("\n    {amount:>12}  {file}: {}", part.remedy);
        }
        Self::new(fault, remedy).in_file(&file)
    }
}
