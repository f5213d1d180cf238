//! The console and the host run the same game, tick for tick.

use std::collections::HashSet;
use std::fs;

use anyhow::{Result, anyhow};
use hawser::input::Buttons;
use hawser::input::recording::{Hold, Recording};
use image::host;
use rig::Setup;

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
fn compare((name, text): &(String, String), setup: Setup, ticks: usize) -> Result<usize> {
    let recording = Recording::parse(text).map_err(|error| anyhow!("{name}: {error}"))?;
    let expected = rig::replay_on_host(rig::build()?, recording)?;
    let found = rig::boot(setup.for_recording(recording))?.play(recording.pads().take(ticks))?;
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
        // Two that begin alike need playing only once.
        if played.insert((
            parsed.room(),
            Vec::from_iter(parsed.pads().take(QUICK_TICKS)),
        )) {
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

#[test]
#[ignore = "slow"]
fn all_of_every_recording_on_every_kind_of_start() -> Result<()> {
    for recording in recordings()? {
        for (stand_alone, pal, junk) in [(false, false, 0), (false, true, 0), (true, false, 2)] {
            compare(
                &recording,
                Setup {
                    stand_alone,
                    pal,
                    junk,
                    ..Setup::default()
                },
                usize::MAX,
            )?;
        }
    }
    Ok(())
}

/// Plays at random for `ticks` in each of `rooms`, against the host.
fn play_at_random<'a>(rooms: impl Iterator<Item = (&'a str, &'a str)>, ticks: usize) -> Result<()> {
    for (seed, (area, room)) in (0..).zip(rooms) {
        // Start would spend much of the time in menus, so only some rooms get it.
        let allowed = if seed % 4 == 0 {
            Buttons::all()
        } else {
            Buttons::all() - Buttons::START - Buttons::SELECT
        };
        let lines = soak::pads(seed, allowed)
            .take(ticks)
            .map(|pad| format!("{}\n", Hold { ticks: 1, pad }));
        let text = format!("room {area}/{room}\n{}", String::from_iter(lines));
        let setup = Setup {
            stand_alone: true,
            junk: seed,
            ..Setup::default()
        };
        compare(
            &(format!("random play in {area}/{room}"), text),
            setup,
            usize::MAX,
        )?;
    }
    Ok(())
}

#[test]
fn random_play_in_a_room_of_each_area() -> Result<()> {
    let rooms: Vec<_> = rig::build()?.assets.rooms().collect();
    let areas = rooms.chunk_by(|one, next| one.0 == next.0);
    play_at_random(areas.map(|rooms| rooms[rooms.len() / 2]), 300)
}

#[test]
#[ignore = "slow"]
fn an_hour_of_random_play_in_every_room() -> Result<()> {
    const HOUR: usize = 60 * 60 * 60;
    let assets = &rig::build()?.assets;
    play_at_random(assets.rooms(), HOUR.div_ceil(assets.rooms().count()))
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
