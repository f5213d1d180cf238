//! The front end: reads each kind of file, and checks all that the file alone can show.

pub mod area;
pub mod backdrop;
pub mod census;
pub mod demo;
pub mod dialogue;
pub mod files;
pub mod font;
pub mod pars;
pub mod png;
pub mod recolour;
pub mod renamed;
pub mod shared;
pub mod sheet;
pub mod text;
pub mod tiled;

use std::collections::BTreeMap;

/// Things by name. One whose file is at fault is `None`, so that whatever refers to it is not
/// blamed as well.
pub type ByName<T> = BTreeMap<String, Option<T>>;
