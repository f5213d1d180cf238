//! What pictures cost, by the console's timers, and sums over them.

use std::ops::Range;

use hawser::console::gpu::Mode;
use hawser::data::meter::FrameRecord;
use hawser::save::Standard;

/// The cycles in a frame.
pub fn frame_cycles(pal: bool) -> u32 {
    let standard = if pal { Standard::Pal } else { Standard::Ntsc };
    Mode::centred(standard).frame().0
}

/// The percentage of a frame that `cycles` take.
pub fn percent(cycles: impl Into<f64>, pal: bool) -> f64 {
    100.0 * cycles.into() / f64::from(frame_cycles(pal))
}

/// One picture, and what it cost.
#[derive(Clone, Debug)]
pub struct Shown {
    /// Its number since power-on.
    pub number: u32,
    /// The ticks that ran for it.
    pub ticks: Range<usize>,
    pub cost: FrameRecord,
}

impl Shown {
    /// The tick that it shows.
    pub fn last_tick(&self) -> usize {
        self.ticks.end - 1
    }
}

/// One of a picture's costs.
pub type Figure = fn(&FrameRecord) -> u32;
pub const CPU: Figure = |cost| cost.cpu;
pub const GPU: Figure = |cost| cost.gpu;

/// The mean of `figure` over some pictures.
pub fn mean(pictures: &[Shown], figure: Figure) -> f64 {
    let figures = pictures.iter().map(|shown| f64::from(figure(&shown.cost)));
    figures.sum::<f64>() / pictures.len().max(1) as f64
}

/// The greatest `figure` of some pictures.
pub fn worst(pictures: &[Shown], figure: Figure) -> u32 {
    let figures = pictures.iter().map(|shown| figure(&shown.cost));
    figures.max().unwrap_or(0)
}

/// How many frames repeated the picture before.
pub fn dropped(pictures: &[Shown]) -> u32 {
    let repeats = pictures.iter().map(|shown| shown.cost.frames - 1);
    repeats.map(u32::from).sum()
}
