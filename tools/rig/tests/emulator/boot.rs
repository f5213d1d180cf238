//! The game starts alike from the disc, from a cable, and from whatever was in the machine before.

use anyhow::{Result, anyhow};
use hawser::input::recording::Recording;
use image::disc::{Disc, license};
use rig::{Content, Emulator, Picture, Setup};

/// Pictures of the title screen, or of some running, jumping and shooting in a room.
fn pictures(setup: Setup) -> Result<Vec<Picture>> {
    let inputs = if setup.room.is_some() {
        "40\n30 right\n12 right cross square"
    } else {
        "60"
    };
    let recording = Recording::parse(inputs).map_err(|error| anyhow!("{error}"))?;
    let mut console = rig::boot(Setup {
        scripted: true,
        ..setup
    })?;
    let mut pictures = Vec::new();
    for hold in recording.holds() {
        console.play(std::iter::repeat_n(hold.pad, hold.ticks as usize))?;
        console.still()?;
        pictures.push(console.video());
    }
    Ok(pictures)
}

#[test]
fn every_kind_of_start_gives_the_same_pictures() -> Result<()> {
    for room in [None, Some(("slipway", "yard"))] {
        let clean = pictures(Setup {
            room,
            ..Setup::default()
        })?;
        assert!(
            clean.iter().all(|picture| picture.colours() > 30),
            "{clean:?}"
        );
        assert!(
            clean.windows(2).all(|pair| pair[0] != pair[1]),
            "nothing moved"
        );
        for junk in [0, 0x5EED] {
            let stand_alone = pictures(Setup {
                room,
                junk,
                stand_alone: true,
                ..Setup::default()
            })?;
            assert_eq!(stand_alone, clean, "in {room:?} with junk {junk}");
        }
    }
    Ok(())
}

/// The test above would prove nothing if the junk never arrived.
#[test]
fn the_junk_reaches_every_memory_and_register() -> Result<()> {
    let build = rig::build()?;
    // The game, with a jump to itself for its first instruction.
    let mut halted = image::executable::for_disc(&build.program)?;
    let entry =
        image::executable::BLOCK + (build.program.entry - build.program.resident().0) as usize;
    halted[entry..entry + 8].copy_from_slice(&[0xFF, 0xFF, 0x00, 0x10, 0, 0, 0, 0]);

    for (junk, dirty) in [(0, false), (7, true)] {
        let rom = build.rom.clone().with_junk(junk);
        let mut emulator = Emulator::start(Content::Executable(&halted), rom.bytes())?;
        emulator.run(90);
        let vram = bytemuck::cast_slice(&emulator.vram()?).to_vec();
        for (name, bytes) in [
            ("low RAM", emulator.read(0, 0xF000)?),
            ("working RAM", emulator.read(0x8018_0000, 0x8_0000)?),
            (
                "the scratchpad",
                emulator.variable("ScratchRAM.data8", 1024)?,
            ),
            ("the registers", emulator.variable("GPR", 128)?),
            ("VRAM", vram),
            ("sound RAM", emulator.sound_ram()?),
        ] {
            let zeros = bytes.iter().filter(|&&byte| byte == 0).count();
            assert_eq!(
                zeros < bytes.len() / 4,
                dirty,
                "{name} with junk {junk} has {zeros} zeros"
            );
        }
    }
    Ok(())
}

#[test]
fn an_executable_patched_for_a_room_starts_in_it() -> Result<()> {
    let build = rig::build()?;
    let room = build.find_room("yard")?;
    let mut patched = Emulator::start(
        Content::Executable(&build.starting_in(room)?),
        build.rom.bytes(),
    )?;
    let mut told = rig::boot(Setup {
        stand_alone: true,
        room: Some(room),
        ..Setup::default()
    })?;
    told.run(40);
    // The two may be a frame apart, since only one has been through a saved state.
    patched.run(told.frames() - 3);
    let matches = (0..6).any(|_| {
        patched.run(1);
        patched.picture() == told.picture()
    });
    assert!(matches && told.picture().colours() > 30);
    Ok(())
}

#[test]
fn the_rom_turns_the_screen_red_for_a_disc_that_it_cannot_start() -> Result<()> {
    let disc = Disc::master(b"not an executable", &[0], &license::own())?;
    let mut emulator = Emulator::start(Content::Disc(&disc), rig::build()?.rom.bytes())?;
    emulator.run(240);
    assert_eq!(emulator.picture().at(160, 120), [0x60, 0, 0]);
    Ok(())
}
