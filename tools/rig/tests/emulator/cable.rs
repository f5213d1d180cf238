//! The executables that go down the cable, which unpack themselves.

use anyhow::Result;
use hawser::data::boot::Probe;
use hawser::input::{Buttons, Pad};
use image::executable::{BLOCK, STACK_FIELD};
use rig::{Content, Emulator};
use serial::commands::ROOM_SECONDS;
use serial::unirom::Speed;

/// 45 seconds at 115200 baud, with a start bit and two stop bits, less 12 bytes for each chunk.
const MOST_FOR_A_ROOM: usize = 45 * 115_200 / 11 / 2060 * 2048;

#[test]
#[ignore = "slow"]
fn the_stand_alone_executable_unpacks_to_the_game_on_a_dirty_machine() -> Result<()> {
    let build = rig::build()?;
    // The game, with a jump to itself for its first instruction, so that it changes nothing.
    let (start, _) = build.program.resident();
    let entry = BLOCK + (build.program.entry - start) as usize;
    let mut halted = build.unpacked.clone();
    halted[entry..entry + 8].copy_from_slice(&[0xFF, 0xFF, 0x00, 0x10, 0, 0, 0, 0]);
    let packer = image::packed::Packer::build(&image::toolchain::Toolchain::obtain()?)?;
    let mut packed = packer.pack(&build.program, &halted)?;
    packed[STACK_FIELD..][..4].fill(0);

    let rom = build.rom.clone().with_junk(5);
    let mut emulator = Emulator::start(Content::Executable(&packed), rom.bytes())?;
    let mut began = None;
    while emulator.read(start, halted.len() - BLOCK)? != halted[BLOCK..] {
        assert!(emulator.frames() < 400, "it did not unpack");
        emulator.run(4);
        if emulator.read(0x801F_0000, 64)? == packed[BLOCK..][..64] {
            began.get_or_insert(emulator.frames());
        }
    }
    let frames = emulator.frames() - began.unwrap();
    println!("{} KiB unpack in {frames} frames", packed.len() / 1024);
    assert!(frames <= 150, "{frames} frames");
    Ok(())
}

#[test]
fn a_damaged_one_turns_the_screen_red() -> Result<()> {
    let build = rig::build()?;
    let mut damaged = build.stand_alone.clone();
    damaged[100_000] ^= 1;
    let mut emulator = Emulator::start(Content::Executable(&damaged), build.rom.bytes())?;
    emulator.run(40);
    assert_eq!(emulator.picture().at(160, 120), [0x60, 0, 0]);
    Ok(())
}

/// Checks the size of what `upload --room` sends for `room`, and that Hawser moves and is heard there.
fn check(room: (&str, &str)) -> Result<()> {
    let build = rig::build()?;
    let sent = build.for_room(room, Speed::SLOW.bytes_in(ROOM_SECONDS))?;
    let (bytes, rate) = (sent.bytes.len(), sent.draft_rate);
    println!(
        "{room:?}: {} KiB, with effects up to {rate:?} Hz",
        bytes / 1024
    );
    assert!(bytes <= MOST_FOR_A_ROOM);

    let address = build.program.address(Probe::SYMBOL)?;
    let mut emulator = Emulator::start(Content::Executable(&sent.bytes), build.rom.bytes())?;
    while !(1..100).contains(&emulator.peek::<Probe>(address)?.ticks) {
        assert!(emulator.frames() < 400, "it did not start");
        emulator.run(10);
    }
    emulator.take_sound();
    let before = emulator.peek::<Probe>(address)?.player;
    emulator.hold(Pad::holding(Buttons::RIGHT), 20);
    emulator.hold(Pad::holding(Buttons::CROSS), 15);
    assert!(emulator.peek::<Probe>(address)?.player != before);
    assert!(emulator.take_sound().iter().any(|[left, _]| *left > 500));
    emulator
        .picture()
        .save(image::host::work_folder("rig")?.join("cable.png"))
}

/// The first room of each area, from the area with the largest pack down. An area is sent whole.
fn rooms() -> Result<Vec<(&'static str, &'static str)>> {
    let build = rig::build()?;
    let mut rooms: Vec<_> = build.assets.rooms().collect();
    rooms.dedup_by_key(|room| room.0);
    let words: Vec<u32> = bytemuck::pod_collect_to_vec(&build.packs);
    let directory = hawser::data::pack::Directory::read(&words).unwrap();
    let size = |area| {
        directory
            .find(hawser::data::Name::of(area).0)
            .unwrap()
            .words
    };
    rooms.sort_by_key(|room| std::cmp::Reverse(size(room.0)));
    Ok(rooms)
}

#[test]
fn a_room_of_the_largest_area_is_sent_in_45_seconds_and_plays() -> Result<()> {
    check(rooms()?[0])
}

#[test]
#[ignore = "slow"]
fn so_is_one_of_every_other_area() -> Result<()> {
    rooms()?.into_iter().skip(1).try_for_each(check)
}
