//! The zip, unpacked and checked by programs that had no part in making it.

use std::fs;
use std::process::Command;

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use hawser::data::boot::Probe;
use hawser::input::{Buttons, Pad};
use image::disc::Disc;
use image::{host, install};
use rig::{Content, Emulator};

/// Taps cross until a game is being played.
fn start_a_game(content: Content, rom: &[u8]) -> Result<()> {
    let address = rig::build()?.program.address(Probe::SYMBOL)?;
    let mut emulator = Emulator::start(content, rom)?;
    while emulator.frames() < 900 {
        emulator.hold(Pad::holding(Buttons::CROSS), 4);
        emulator.run(20);
        let probe: Probe = emulator.peek(address)?;
        // Until the game has cleared its variables, the probe holds whatever was in RAM.
        if (1..900).contains(&probe.ticks) && probe.player != [0, 0] {
            return Ok(());
        }
    }
    anyhow::bail!("no game had begun after 900 frames")
}

#[test]
fn unpacked_elsewhere_it_is_whole_and_plays() -> Result<()> {
    let zip = package::zip(rig::build()?)?;
    assert!(zip == package::zip(rig::build()?)?, "two zips differ");
    let place = tempfile::Builder::new().prefix("my games").tempdir()?;
    host::write(&place.path().join("game.zip"), zip)?;
    let mut unzip = Command::new(install::UNZIP.obtain()?);
    host::capture(unzip.current_dir(&place).arg("game.zip"))?;

    let folder = place.path().join(package::NAME);
    let mut sums = Command::new("sha256sum");
    let checked = host::capture(sums.current_dir(&folder).args(["--check", "SHA256SUMS"]))?;
    assert_eq!(checked.lines().count() + 1, fs::read_dir(&folder)?.count());

    let read = |name| host::read(&folder.join(name));
    let text = |name| anyhow::Ok(String::from_utf8(read(name)?)?);
    assert!(text("LICENSE.txt")?.contains("The Hawser authors"));
    let notices = text("NOTICES.txt")?;
    let section = |name: &str| notices.split_once(&format!("=\n{name} "));
    // The last two are needed only by other crates.
    for name in ["Rust", "psx", "fixed", "defmt", "adler2", "crc-catalog"] {
        let (_, rest) = section(name).with_context(|| format!("{name} has no notice"))?;
        let notice = rest.split("\n=").nth(1).unwrap_or_default();
        assert!(notice.contains("Permission is hereby granted"), "{name}");
    }
    assert!(section("clap").is_none() && section("syn").is_none());

    let manual = text("manual.html")?;
    let pictures: Vec<&str> = manual.split("src=\"").skip(1).collect();
    assert!(pictures.len() >= 2);
    for picture in pictures {
        let data = picture.strip_prefix("data:image/png;base64,");
        let data = data.and_then(|data| data.split('"').next());
        let bytes = BASE64_STANDARD.decode(data.context("a picture is not in the manual")?)?;
        assert!(bytes.starts_with(b"\x89PNG"));
    }

    let disc = Disc {
        bin: read("hawser.bin")?,
        cue: read("hawser.cue")?,
    };
    assert!(read("hawser.iso")? == disc.iso());
    for launcher in ["play.sh", "play.command"] {
        let mut launcher = Command::new(folder.join(launcher));
        let stand_in = place.path().join("echo");
        fs::copy("/bin/echo", &stand_in)?;
        launcher.env("HAWSER_DUCKSTATION", stand_in);
        host::write(&place.path().join("portable.txt"), "")?;
        let disc = folder.join("hawser.cue");
        assert!(host::capture(&mut launcher)?.ends_with(&*disc.to_string_lossy()));
    }
    let rom = host::read(&place.path().join("bios/hawser-bootrom.bin"))?;
    start_a_game(Content::Disc(&disc), &rom)?;
    start_a_game(Content::Executable(&read("hawser.exe")?), &rom)
}
