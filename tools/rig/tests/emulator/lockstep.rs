//! The console and the host run the same game, tick for tick.

use std::collections::HashSet;
use std::fs;

use anyhow::{Result, anyhow};

use hawser::input::recording::Recording;
use image::{Build, host};
use rig::{Console, Setup};

/// How much of each recording the quick tests play: one has to be played for 3,000 ticks.
const QUICK_TICKS: usize = 3200;

/// The name and the text of each file in `tests/recordings`.
fn recordings() -> Result<Vec<(String, String)>> {
    let mut recordings = Vec::new();
    for entry in fs::read_dir(host::root().join("tests/recordings"))? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "rec") {
            recordings.push((path.display().to_string(), fs::read_to_string(&path)?));
        }
    }
    recordings.sort();
    Ok(recordings)
}

/// Compares up to `ticks` of a recording, and returns how many there were.
fn compare(recording: &(String, String), setup: Setup, ticks: usize) -> Result<usize> {
    compare_in(rig::build()?, recording, setup, ticks)
}

/// The same, in any build.
pub fn compare_in(
    build: &Build,
    (name, text): &(String, String),
    setup: Setup,
    ticks: usize,
) -> Result<usize> {
    let recording = Recording::parse(text).map_err(|error| anyhow!("{name}: {error}"))?;
    let expected = rig::replay_on_host(build, recording)?;
    let found = Console::boot(build, setup.for_recording(recording))?
        .play(recording.devices().take(ticks))?;
    assert_eq!(found.len(), expected.len().min(ticks));
    let parting = found
        .iter()
        .zip(&expected)
        .position(|(found, expected)| found != expected);
    assert_eq!(
        parting, None,
        "{name}: the console parts from the host at this tick"
    );
    Ok(found.len())
}

fn longest() -> Result<(String, String)> {
    let ticks = |text: &str| Recording::parse(text).map_or(0, |recording| recording.pads().count());
    recordings()?
        .into_iter()
        .max_by_key(|(_, text)| ticks(text))
        .ok_or(anyhow!("there are no recordings"))
}

#[test]
fn every_recording_from_the_disc() -> Result<()> {
    let (mut most, mut played) = (0, HashSet::new());
    let recordings = recordings()?;
    for recording in &recordings {
        let parsed = Recording::parse(&recording.1).map_err(|error| anyhow!("{error}"))?;
        // Two that one tool made from one start begin alike, and need playing only once.
        let maker = recording
            .1
            .lines()
            .next()
            .filter(|it| it.starts_with("# Made by"));
        if played.insert((parsed.room(), maker.unwrap_or(&recording.0))) {
            most = most.max(compare(recording, Setup::default(), QUICK_TICKS)?);
        }
    }
    assert!(most >= 3000, "the longest recording has only {most} ticks");
    Ok(())
}

#[test]
fn the_stand_alone_executable_on_a_dirty_machine() -> Result<()> {
    compare(
        &longest()?,
        Setup {
            stand_alone: true,
            junk: 1,
            ..Setup::default()
        },
        1100,
    )
    .map(drop)
}

#[test]
fn overlay_code_runs_from_the_stand_alone_executable() -> Result<()> {
    let fight = (
        "shear.rec".into(),
        include_str!("../../../../tests/recordings/shear.rec").into(),
    );
    compare(
        &fight,
        Setup {
            stand_alone: true,
            junk: 3,
            ..Setup::default()
        },
        usize::MAX,
    )
    .map(drop)
}

#[test]
fn a_european_console() -> Result<()> {
    compare(
        &longest()?,
        Setup {
            pal: true,
            ..Setup::default()
        },
        600,
    )
    .map(drop)
}

/// The bench's test compares every tick of them on the other two kinds of start: from the disc on a
/// European console, and from the stand-alone executable on a dirty machine.
#[test]
#[ignore = "slow"]
fn all_of_every_recording_from_the_disc() -> Result<()> {
    (recordings()?.iter()).try_for_each(|it| compare(it, Setup::default(), usize::MAX).map(drop))
}

/// The hash would prove nothing if it left out what the pad does.
#[test]
fn one_different_press_changes_the_hashes() -> Result<()> {
    let hashes = |text| {
        rig::replay_on_host(
            rig::build()?,
            Recording::parse(text).map_err(|error| anyhow!("{error}"))?,
        )
    };
    let still = hashes("room slipway/yard\n60\n1\n30")?;
    let nudged = hashes("room slipway/yard\n60\n1 right\n30")?;
    assert_eq!(still[..60], nudged[..60]);
    assert!(
        still[60..]
            .iter()
            .zip(&nudged[60..])
            .all(|(still, nudged)| still != nudged)
    );
    Ok(())
}
