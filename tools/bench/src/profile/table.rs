//! From samples to tables of cycles a frame.

use std::collections::BTreeMap;

use anyhow::Result;
use hawser::data::Name;
use image::program::{Program, Symbol, overlay_area};
use serial::{Frame, Symbols};

/// How many samples fell at each address, by the hashed name of the area that was loaded.
pub type Counts = BTreeMap<(u32, u32), u32>;

/// What a sample is put down to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum View {
    /// The module that the code was written in; inlined arithmetic counts for its caller
    System,
    /// The function that it was linked as, with all that was inlined into it
    Function,
    /// The innermost of the game's functions that it was inlined from
    Inlined,
    /// The innermost of the game's lines that it came from
    Line,
}

/// The samples at one address, and its functions from the innermost out.
pub struct Spot {
    frames: Vec<Frame>,
    pub samples: u32,
}

impl Spot {
    pub fn locate(program: &Program, counts: &Counts) -> Result<Vec<Self>> {
        let addresses = counts
            .keys()
            .map(|&(address, area)| (address, Some(Name(area))));
        let places = Symbols::new(program)?.locate_all(&Vec::from_iter(addresses))?;
        let spots = counts.iter().zip(places);
        let spots = spots.map(|((&(address, area), &samples), mut places)| {
            // Assembly has a symbol, but no debugging information.
            let holds_it = |symbol: &&Symbol| {
                (symbol.address..symbol.address + symbol.size).contains(&address)
                    && overlay_area(&symbol.section).is_none_or(|own| Name::of(own) == Name(area))
            };
            let bare = || Frame {
                function: program
                    .symbols
                    .iter()
                    .find(holds_it)
                    .map_or_else(|| format!("{address:08x}"), |symbol| symbol.name.clone()),
                file: "?".into(),
                line: None,
            };
            let frames = places
                .pop()
                .map(|place| place.frames)
                .filter(|frames| frames.iter().any(|frame| frame.function != "?"))
                .unwrap_or_else(|| vec![bare()]);
            Self { frames, samples }
        });
        Ok(spots.collect())
    }

    /// Whether any of its functions has `text` in its name or its file's.
    pub fn is_within(&self, text: &str) -> bool {
        let mentions = |frame: &Frame| frame.function.contains(text) || frame.file.contains(text);
        self.frames.iter().any(mentions)
    }

    fn label(&self, view: View) -> String {
        let linked = &self.frames[self.frames.len() - 1];
        let mut own = (self.frames.iter()).filter(|frame| is_ours(&frame.file));
        let label = match view {
            View::Function => linked.function.clone(),
            View::Inlined => own.next().unwrap_or(linked).function.clone(),
            View::Line => {
                let frame = own.next().unwrap_or(linked);
                let line = frame.line.map_or("?".into(), |line| line.to_string());
                format!("{}:{line}", frame.file)
            }
            View::System => own
                .clone()
                .find(|frame| !frame.file.contains("src/math/"))
                .or_else(|| own.next_back())
                .map_or_else(|| "(libraries)".into(), |frame| module(&frame.file)),
        };
        label.replace("hawser::", "")
    }
}

fn is_ours(file: &str) -> bool {
    file.starts_with("src/") || file.starts_with("crates/")
}

/// `src/world/body.rs` is `world::body`, and `crates/engine/src/pacing.rs` is `engine::pacing`.
fn module(file: &str) -> String {
    let path = file.trim_start_matches("crates/").replace("src/", "");
    path.trim_end_matches(".rs")
        .trim_end_matches("/mod")
        .replace('/', "::")
}

/// The samples under each label of `view`, the most first.
pub fn totals(spots: &[Spot], view: View) -> Vec<(String, u32)> {
    let mut totals = BTreeMap::<String, u32>::new();
    for spot in spots {
        *totals.entry(spot.label(view)).or_default() += spot.samples;
    }
    let mut totals = Vec::from_iter(totals);
    totals.sort_by_key(|&(_, samples)| std::cmp::Reverse(samples));
    totals
}
