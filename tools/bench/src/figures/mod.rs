//! The benchmarks: what each figure is called, what it should be, and who measures it.

mod code;
pub mod console_gpu;
pub mod crowd;
mod growth;
mod lag;
mod loading;
pub mod recordings;
mod sprites;

use std::fmt;

use anyhow::Result;
use clap::ValueEnum;
use image::Build;

use crate::session::Session;

/// One of the figures. `docs/performance.md` defines them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
#[value(rename_all = "snake_case")]
#[allow(missing_docs, reason = "clap would print them all as help")]
pub enum Key {
    CrowdActors,
    Sprites,
    SpriteCyclesVsC,
    DroppedFrames,
    WorstCpuPercent,
    WorstGpuPercent,
    ConsoleGpuPercent,
    #[value(name = "tick_growth_10x")]
    TickGrowth,
    InputLagFrames,
    BootSeconds,
    AreaLoadSeconds,
    MenuSeconds,
    RoomChangeFrames,
    ResidentCodeKib,
    NopPercent,
}

impl Key {
    /// What the figure should be.
    pub fn target(self) -> Bound {
        match self {
            Self::CrowdActors => Bound::AtLeast(768.0),
            Self::Sprites => Bound::AtLeast(1600.0),
            Self::SpriteCyclesVsC => Bound::AtMost(0.8),
            Self::DroppedFrames => Bound::AtMost(0.0),
            Self::WorstCpuPercent => Bound::AtMost(75.0),
            Self::WorstGpuPercent => Bound::AtMost(70.0),
            Self::ConsoleGpuPercent => Bound::AtMost(85.0),
            Self::TickGrowth => Bound::AtMost(1.05),
            Self::InputLagFrames => Bound::AtMost(2.0),
            Self::BootSeconds => Bound::AtMost(3.0),
            Self::AreaLoadSeconds => Bound::AtMost(2.5),
            Self::MenuSeconds => Bound::AtMost(0.15),
            Self::RoomChangeFrames => Bound::AtMost(6.0),
            Self::ResidentCodeKib => Bound::AtMost(310.0),
            Self::NopPercent => Bound::AtMost(13.0),
        }
    }

    /// Measures this figure, and any others that come from the same runs.
    fn measure(self, build: &Build, wanted: &[Self]) -> Result<Vec<Reading>> {
        let one = |reading: Result<Reading>| Ok(vec![reading?]);
        match self {
            Self::CrowdActors => {
                let session = Session::start(build, Some(crowd::ROOM), false)?;
                one(crowd::measure(build, session))
            }
            Self::Sprites | Self::SpriteCyclesVsC => sprites::measure(build),
            Self::DroppedFrames | Self::WorstCpuPercent | Self::WorstGpuPercent => {
                recordings::measure(build)
            }
            Self::ConsoleGpuPercent => one(console_gpu::measure(&build.assets)),
            Self::TickGrowth => one(growth::measure(build)),
            Self::InputLagFrames => one(lag::measure(build)),
            Self::BootSeconds => one(loading::boot(build)),
            Self::AreaLoadSeconds => one(loading::areas(build)),
            Self::MenuSeconds => one(loading::menus(build)),
            Self::RoomChangeFrames => one(loading::rooms(build)),
            Self::ResidentCodeKib | Self::NopPercent => Ok(code::measure(&build.program).into()),
        }
        .map(|readings| Vec::from_iter(readings.into_iter().filter(|r| wanted.contains(&r.key))))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self.to_possible_value().ok_or(fmt::Error)?.get_name())
    }
}

/// A limit on a figure.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bound {
    /// More is better.
    AtLeast(f64),
    /// Less is better.
    AtMost(f64),
}

impl Bound {
    /// Whether `value` is within it.
    pub fn admits(self, value: f64) -> bool {
        match self {
            Self::AtLeast(limit) => value >= limit,
            Self::AtMost(limit) => value <= limit,
        }
    }
}

impl fmt::Display for Bound {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(&match self {
            Self::AtLeast(limit) => format!(">= {limit}"),
            Self::AtMost(limit) => format!("<= {limit}"),
        })
    }
}

/// A figure as it was measured.
#[derive(Clone, Debug)]
pub struct Reading {
    /// Which.
    pub key: Key,
    /// Its value, rounded up to a thousandth.
    pub value: f64,
    /// Where it was met, or what bounds it.
    pub detail: String,
}

impl Reading {
    /// A reading of `key`.
    pub fn new(key: Key, value: impl Into<f64>, detail: String) -> Self {
        let value = (value.into() * 1000.0).ceil() / 1000.0;
        Self { key, value, detail }
    }
}

/// A row of the table.
impl fmt::Display for Reading {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { key, value, detail } = self;
        let target = key.target();
        let verdict = if target.admits(*value) {
            "met"
        } else {
            "MISSED"
        };
        write!(out, "{key:19} {value:>8}  {target:8} {verdict:6}  {detail}")
    }
}

/// Measures `keys` in the rig's emulator, and shows `report` each reading as it comes.
pub fn measure(build: &Build, keys: &[Key], report: impl Fn(&Reading)) -> Result<Vec<Reading>> {
    let mut readings = Vec::<Reading>::new();
    for &key in keys {
        if readings.iter().all(|reading| reading.key != key) {
            let new = key.measure(build, keys);
            let new = new.map_err(|error| error.context(format!("cannot measure {key}")))?;
            new.iter().for_each(&report);
            readings.extend(new);
        }
    }
    Ok(readings)
}
