//! The disc in Mednafen, with our boot ROM.

use anyhow::{Result, anyhow};
use hawser::input::recording::Recording;

#[test]
fn the_disc_boots_into_play_in_step_with_the_host() -> Result<()> {
    // Accept whatever the title offers first, and walk.
    let script = "20\n4 cross\n".repeat(4) + "60 right";
    let recording = Recording::parse(&script).map_err(|error| anyhow!("{error}"))?;
    let pads: Vec<_> = recording.devices().collect();
    let hashes = rig::replay_on_host(rig::build()?, recording)?;

    let probe = bench::play_disc_in_mednafen(rig::build()?, &pads, hashes[pads.len() - 1])?;
    assert_eq!(probe.hashes[..pads.len()], hashes);
    assert_ne!(probe.player, [0, 0], "no game is being played");
    Ok(())
}
