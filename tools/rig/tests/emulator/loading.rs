//! Loading from the disc: how long it takes, and what happens when the disc lets the game down.

use anyhow::{Context, Result, anyhow, bail};
use hawser::console::cd::Trouble;
use hawser::console::clock::{CYCLES_PER_SECOND, Cycles};
use hawser::data::Name;
use hawser::data::meter::Meter;
use hawser::data::pack::{Chunk, Destination, Directory, Entry, Header, Reader};
use hawser::input::{Buttons, Pad};
use hawser_assets::pack::{Pack, archive};
use image::disc::{self, Disc, license};
use rig::{Console, Controller, Setup};

fn packs() -> Result<(Directory, Vec<u32>)> {
    let words: Vec<u32> = bytemuck::pod_collect_to_vec(&rig::build()?.packs);
    let directory = Directory::read(&words).map_err(|error| anyhow!(error.message()))?;
    Ok((directory, words))
}

/// A pack grown to its budgets by repeating its chunks, so it costs as much for its size to unpack
/// as the real one and loads to the same result.
fn at_full_budget(entry: Entry, words: &[u32]) -> Result<Pack> {
    let words = &words[entry.span()];
    let mut reader = Reader::new(words).map_err(|error| anyhow!(error.message()))?;
    let (mut sound, mut other) = (Vec::new(), Vec::new());
    while !reader.is_finished() {
        let (start, mut buffer) = (reader.position(), [0; _]);
        let chunk = reader.next_chunk(&words[start..], &mut buffer, &mut || {});
        let (destination, unpacked) = chunk.map_err(|error| anyhow!(error.message()))?;
        let kind = if matches!(destination, Destination::Sound { .. }) {
            &mut sound
        } else {
            &mut other
        };
        kind.push((
            destination,
            &words[start + Chunk::WORDS..reader.position()],
            unpacked.len(),
        ));
    }

    let mut grown = vec![0; Header::WORDS];
    for (chunks, kibibytes) in [(other, 120), (sound, 250)] {
        let end = grown.len() + kibibytes * 256;
        for &(destination, contents, unpacked) in chunks.iter().cycle() {
            if grown.len() >= end {
                break;
            }
            let chunk = Chunk::new(grown.len(), destination, contents, unpacked as u16);
            grown.extend(bytemuck::cast::<_, [u32; Chunk::WORDS]>(chunk));
            grown.extend(contents);
        }
    }
    let header = Header::new(
        grown.len() as u32,
        reader.header().resident_bytes,
        reader.header().overlay_bytes,
    );
    grown[..Header::WORDS].copy_from_slice(bytemuck::cast_slice(&[header]));
    Ok(Pack {
        words: grown,
        sound_bytes: 0,
    })
}

/// The game's disc with every pack at its budget.
fn full_disc() -> Result<Disc> {
    let (directory, words) = packs()?;
    let grown = directory
        .entries()
        .map(|entry| at_full_budget(entry, &words));
    let grown = grown.collect::<Result<Vec<_>>>()?;
    let named: Vec<_> = directory
        .entries()
        .map(|entry| entry.name)
        .zip(&grown)
        .collect();
    let executable = rig::build()?.disc.file(disc::EXECUTABLE)?;
    Disc::master(
        &executable,
        &archive(&named).context("too many packs")?,
        &license::own(),
    )
}

/// Runs until the meter satisfies `done`, for at most 20 seconds.
fn wait(console: &mut Console, done: impl Fn(&Meter) -> bool) -> Result<Meter> {
    for _ in 0..120 {
        let meter = console.meter()?;
        if done(&meter) {
            return Ok(meter);
        }
        console.run(10);
    }
    let meter = console.meter()?;
    bail!(
        "stuck after {} loads, with trouble {}",
        meter.loads,
        meter.trouble
    )
}

fn wait_for_message(console: &mut Console, trouble: Trouble) -> Result<()> {
    wait(console, |meter| meter.trouble == trouble as u32 + 1)?;
    console.run(20);
    let picture = console.picture();
    picture.save(image::host::work_folder("rig")?.join(format!("{trouble:?}.png")))?;
    let middle = picture.centre(288, 60);
    let ink = middle.pixels.iter().filter(|pixel| pixel[0] > 128).count();
    assert!(ink > 300, "{trouble:?} is not on the screen");
    Ok(())
}

/// Chooses the Workshop at the title screen, and runs to the frame in which its load begins.
fn start_workshop(console: &mut Console) -> Result<()> {
    console.run(90);
    for button in [Buttons::DOWN, Buttons::DOWN, Buttons::CROSS] {
        console.hold(Pad::holding(button), 2);
        console.run(4);
    }
    for _ in 0..60 {
        let ticks = console.probe()?.ticks;
        console.run(2);
        if console.probe()?.ticks == ticks {
            return Ok(());
        }
    }
    bail!("no load began")
}

/// Waits for the Workshop to load, and checks that it is whole and that the game goes on.
fn expect_workshop(console: &mut Console) -> Result<Meter> {
    let meter = wait(console, |meter| meter.loads == 3)?;
    assert_eq!(meter.trouble, 0);
    let resident = &rig::build()?
        .assets
        .area("workshop")
        .context("no workshop")?
        .resident;
    assert!(memchr::memmem::find(&console.ram()?, bytemuck::cast_slice(resident)).is_some());
    let ticks = console.probe()?.ticks;
    console.run(40);
    assert!(console.probe()?.ticks > ticks + 30 && console.picture().colours() > 30);
    Ok(meter)
}

fn seconds(cycles: u32) -> f64 {
    f64::from(cycles) / f64::from(CYCLES_PER_SECOND)
}

#[test]
fn loads_meet_their_times_even_at_the_full_budgets() -> Result<()> {
    let full = full_disc()?;
    for (name, disc) in [("the game", None), ("full budgets", Some(&full))] {
        let mut console = rig::boot(Setup {
            disc,
            ..Setup::default()
        })?;
        start_workshop(&mut console)?;
        let meter = expect_workshop(&mut console)?;
        let [boot, area, gap] =
            [meter.boot, meter.last_load, meter.longest_service_gap].map(seconds);
        println!(
            "{name}: boot {boot:.2} s, area {area:.2} s, service every {:.2} ms",
            gap * 1e3
        );
        assert!(boot <= 3.0 && area <= 2.5);
        assert_eq!(meter.disc_faults, 0);
    }
    Ok(())
}

#[test]
fn devices_are_served_every_three_milliseconds_of_a_load() -> Result<()> {
    let gap = Cycles(rig::boot(Setup::default())?.meter()?.longest_service_gap);
    assert!(gap <= Cycles::millis(3), "{gap:?}");
    Ok(())
}

#[test]
fn every_texel_reaches_a_dirty_vram() -> Result<()> {
    let assets = &rig::build()?.assets;
    let mut console = rig::boot(Setup {
        junk: 3,
        ..Setup::default()
    })?;
    let vram = console.vram()?;
    let slipway = assets.area("slipway").context("no slipway")?;
    for upload in assets.shared.uploads.iter().chain(&slipway.uploads) {
        let [x, top, width] = [upload.x, upload.y, upload.width].map(usize::from);
        for (row, y) in upload.halfwords.chunks(width).zip(top..) {
            assert!(vram[y * 1024 + x..][..width] == *row, "at {x}, {y}");
        }
    }
    Ok(())
}

#[test]
fn an_open_lid_and_a_wrong_disc_are_waited_out() -> Result<()> {
    let mut console = rig::boot(Setup::default())?;
    start_workshop(&mut console)?;
    console.set_lid(true)?;
    wait_for_message(&mut console, Trouble::LidOpen)?;

    // The rig cannot change discs, so the console's state moves to one that holds another.
    let other_version = full_disc()?;
    let setup = Setup {
        disc: Some(&other_version),
        ..Setup::default()
    };
    let mut other = Console::switch_on(rig::build()?, setup)?;
    other.set_lid(true)?;
    other.restore(&console.save()?)?;
    other.set_lid(false)?;
    wait_for_message(&mut other, Trouble::WrongDisc)?;
    other.set_lid(true)?;
    wait_for_message(&mut other, Trouble::LidOpen)?;

    console.restore(&other.save()?)?;
    console.set_lid(false)?;
    expect_workshop(&mut console)?;
    Ok(())
}

#[test]
fn the_pad_is_polled_while_a_load_waits() -> Result<()> {
    let mut console = rig::boot(Setup {
        controller: Controller::DualShock,
        ..Setup::default()
    })?;
    start_workshop(&mut console)?;
    console.set_lid(true)?;
    let ticks = console.probe()?.ticks;

    // A DualShock wakes as a digital pad, and only the driver's polling makes it analogue.
    console.plug(Controller::DualShock);
    assert_eq!(console.variable("analog_mode", 1)?, [0]);
    console.run(30);
    assert_eq!(console.variable("analog_mode", 1)?, [1]);
    assert_eq!((console.probe()?.ticks, console.meter()?.loads), (ticks, 2));
    Ok(())
}

/// The game's disc, with `damage` done to the third sector of a pack.
fn damaged(name: u32, damage: fn(&mut Disc, usize)) -> Result<Disc> {
    let mut disc = rig::build()?.disc.clone();
    let entry = packs()?.0.find(name).context("no such pack")?;
    let sector = disc.sectors_of(disc::PACKS)?.start + entry.sector as usize + 2;
    damage(&mut disc, sector);
    Ok(disc)
}

#[test]
fn a_damaged_sector_is_never_used_and_is_read_again_until_it_is_whole() -> Result<()> {
    // One that only the pack's checksum can tell, and one beyond the drive's error correction.
    let unnoticed = damaged(Name::of("workshop").0, |disc, sector| {
        disc.edit(sector, |data| data[999] ^= 1)
    })?;
    let scratched = damaged(Directory::SHARED, |disc, sector| {
        disc.bin[sector * disc::sector::SIZE..][12..1500].fill(0x5A);
    })?;

    let mut whole = Console::switch_on(rig::build()?, Setup::default())?;
    let mut console = Console::switch_on(
        rig::build()?,
        Setup {
            disc: Some(&scratched),
            ..Setup::default()
        },
    )?;
    wait_for_message(&mut console, Trouble::Unreadable)?;
    assert_eq!(console.meter()?.loads, 0);

    let mut next = Console::switch_on(
        rig::build()?,
        Setup {
            disc: Some(&unnoticed),
            ..Setup::default()
        },
    )?;
    next.restore(&console.save()?)?;
    wait(&mut next, |meter| meter.pictures > 0)?;
    start_workshop(&mut next)?;
    wait_for_message(&mut next, Trouble::Unreadable)?;
    assert_eq!(next.meter()?.loads, 2);

    whole.restore(&next.save()?)?;
    expect_workshop(&mut whole)?;
    Ok(())
}
