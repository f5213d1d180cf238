//! Fuzzing of what reads other people's bytes. Each starts from a good input and damages it, and
//! then mends its checksums, so that the damage reaches the code behind them.
//!
//! The damage is seeded, not guided by coverage.

use anyhow::{Result, ensure};
use crc::{CRC_32_ISO_HDLC, Crc};
use hawser::audio::Sounds;
use hawser::console::cd::iso9660;
use hawser::data::pack::{CHUNK_BYTES, Chunk, Destination, Directory, Header, Piece, Reader};
use hawser::data::{Bundle, Name};
use hawser::gfx::DrawList;
use hawser::input::Controls;
use hawser::input::recording::Recording;
use hawser::math::{Fx, Random};
use hawser::save::{Options, Saves, Socket, Status, parity};
use hawser::scenes::{Play, View};
use hawser::world::Pilot;
use hawser_assets::{Compiled, Sketch};

use crate::card::Card;
use crate::watch::check_drawing;

/// Tries one damaged input, and says whether it was accepted.
pub type Fuzzer = fn(&Compiled, &mut Random) -> Result<bool>;

/// Each parser, with how many ticks of play one of its inputs is worth.
pub const PARSERS: [(&str, Fuzzer, u64); 7] = [
    ("save", save, 2_000),
    ("card directory", card_directory, 2_000),
    ("disc directory", disc_directory, 100),
    ("pack", pack, 500),
    ("bundle", bundle, 2_000),
    ("recording", recording, 200),
    ("dialogue", dialogue, 40_000),
];

/// Where the first copy of the first slot is on a new card, in sectors, and its header's length.
const SLOT: usize = 64 + 10;
const RECORD_HEADER: usize = 12;

/// Changes a few bytes, mostly to values at the ends of a range.
fn damage(bytes: &mut [u8], random: &mut Random) {
    const EDGES: [u8; 6] = [0, 1, 2, 0x7F, 0x80, 0xFF];
    let length = bytes.len() as u32;
    for _ in 0..=random.below(3) {
        let (at, other) = (random.below(length) as usize, random.below(length) as usize);
        let run = (1 << random.below(3)).min(bytes.len() - at.max(other));
        match random.below(4) {
            0 => bytes[at] ^= 1 << random.below(8),
            1 => bytes[at] = random.below(256) as u8,
            2 => bytes[at..at + run].fill(EDGES[random.below(6) as usize]),
            _ => bytes.copy_within(other..other + run, at),
        }
    }
}

/// Puts some of `pieces` into `text`.
fn garble(text: &str, pieces: &[&str], random: &mut Random) -> String {
    let mut text = text.to_owned();
    for _ in 0..=random.below(3) {
        let places: Vec<usize> = text.char_indices().map(|(at, _)| at).collect();
        let at = places[random.below(places.len() as u32) as usize];
        let piece = pieces[random.below(pieces.len() as u32) as usize];
        text.insert_str(at, &piece.repeat(if random.below(8) == 0 { 60 } else { 1 }));
    }
    text
}

/// A card with one save, and what wrote it.
fn saved_card() -> Result<(Card, Saves)> {
    let (mut card, mut saves) = (Card::unformatted(), Saves::default());
    let mut pilot = Pilot::new(Play::NEW_GAME);
    (0..6).for_each(|fact| pilot.facts.learn(Name(fact * 0x2A_0101)));
    saves.look(Socket::One);
    card.serve(&mut saves)?;
    saves.format();
    card.serve(&mut saves)?;
    saves.look(Socket::One);
    card.serve(&mut saves)?;
    saves.save(Some((0, &pilot)), Some(&Options::STANDARD));
    ensure!(
        card.serve(&mut saves)? == Status::Done,
        "a good card takes no save"
    );
    Ok((card, saves))
}

/// Whatever pilot is read must also be playable.
fn save(game: &Compiled, random: &mut Random) -> Result<bool> {
    let (mut card, mut saves) = saved_card()?;
    let record = card.sectors[SLOT..].as_flattened_mut();
    let end =
        |record: &[u8]| RECORD_HEADER + usize::from(u16::from_le_bytes([record[10], record[11]]));
    let length = end(record);
    damage(&mut record[4..length], random);
    let sum = Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(&record[4..end(record)]);
    record[..4].copy_from_slice(&sum.to_le_bytes());
    saves.look(Socket::One);
    card.serve(&mut saves)?;
    let Some(pilot) = saves.card().ok().and_then(|card| card.slots[0].good()) else {
        return Ok(false);
    };
    let mut play = Box::new(Play::new());
    play.resume(pilot.clone(), &game.shared.bundle());
    let Some(assets) = game.assets(play.area()) else {
        anyhow::bail!("a save leads to an area that does not exist");
    };
    play.tick(Controls::NEUTRAL, &assets, &mut Sounds::default());
    let bindings = &Options::STANDARD.bindings;
    let view = View {
        fraction: Fx::ONE,
        bindings,
        shake: true,
        flashes: true,
        high_contrast: false,
        systems: None,
    };
    check_drawing(&assets, &mut Box::new([0; DrawList::WORDS]), |canvas| {
        play.draw(canvas, &view)
    })?;
    Ok(true)
}

/// Another game's file in block 2 must survive a save, for as long as its entry does.
fn card_directory(_: &Compiled, random: &mut Random) -> Result<bool> {
    let (mut card, mut saves) = saved_card()?;
    card.sectors[2] = card.sectors[1];
    card.sectors[2][12..17].copy_from_slice(b"OTHER");
    card.sectors[2][127] = parity(&card.sectors[2][..127]);
    for _ in 0..=random.below(3) {
        let entry = &mut card.sectors[[0, 1, 1, 3, 4, 16][random.below(6) as usize]];
        damage(&mut entry[..32], random);
        entry[127] = parity(&entry[..127]);
    }
    let theirs = |card: &Card| (card.sectors[2], card.sectors[128..192].to_vec());
    let before = theirs(&card);
    saves.look(Socket::One);
    card.serve(&mut saves)?;
    saves.save(Some((1, &Pilot::new(Play::NEW_GAME))), None);
    let status = card.serve(&mut saves)?;
    ensure!(theirs(&card) == before, "another game's file was written");
    Ok(status == Status::Done)
}

fn disc_directory(_: &Compiled, random: &mut Random) -> Result<bool> {
    let record = |name: &[u8]| {
        let mut record = [0; 48];
        (record[0], record[2], record[11], record[32]) = (48, 24, 16, name.len() as u8);
        record[33..][..name.len()].copy_from_slice(name);
        record
    };
    let mut directory = [
        record(b"\0"),
        record(b"HAWSER.EXE;1"),
        record(b"HAWSER.PAK;1"),
    ]
    .concat();
    let mut volume = [&b"\x01CD001"[..], &[0; 150], &record(b"\0")].concat();
    damage(&mut directory, random);
    damage(&mut volume[150..], random);
    directory.truncate(100 + random.below(200) as usize);
    let found = [
        iso9660::find_file(&directory, "HAWSER.PAK"),
        iso9660::root_directory(&volume),
    ];
    for extent in found.iter().flatten() {
        ensure!(
            extent.start < extent.end && extent.end <= 360_000,
            "{extent:?} is not on a disc"
        );
    }
    Ok(found[0].is_some())
}

/// Nothing that the reader passes may fall outside the memory that it is bound for.
fn pack(game: &Compiled, random: &mut Random) -> Result<bool> {
    const ROOM: u32 = 2048;
    let plain = &game.areas[0].resident[..256];
    let mut packed = miniz_oxide::deflate::compress_to_vec(bytemuck::cast_slice(plain), 1);
    let mut numbers = [0, 64, 256, 8].map(u32::to_le_bytes);
    let part = if random.below(2) == 0 {
        &mut packed[..]
    } else {
        numbers.as_flattened_mut()
    };
    damage(part, random);
    let [address, y, words, width] = numbers.map(u32::from_le_bytes);
    let destination = match random.below(6) {
        5 => Destination::Records {
            offset: address,
            size: width as u16,
        },
        4 => Destination::Pieces {
            count: address.wrapping_add(1),
        },
        0 => Destination::Resident { offset: address },
        1 => Destination::Overlay { offset: address },
        2 => Destination::Sound {
            address: address.wrapping_add(0x1_0000),
        },
        _ => Destination::Vram {
            x: address as u16,
            y: y as u16,
            width: width as u16,
            height: 0,
        },
    };
    let contents: Vec<u32> = bytemuck::pod_collect_to_vec(&packed);
    let header = Header::new(
        (Header::WORDS + Chunk::WORDS + contents.len()) as u32,
        ROOM,
        ROOM,
    );
    let chunk = Chunk::new(Header::WORDS, destination, &contents, words as u16);
    let pack: Vec<u32> = [
        bytemuck::cast_slice(&[header]),
        bytemuck::cast_slice(&[chunk]),
        &contents[..],
    ]
    .concat();
    ensure!(
        Directory::read(&pack).is_err(),
        "a pack passes for an archive"
    );

    let (mut reader, mut buffer) = (
        Reader::new(&pack).map_err(|error| anyhow::anyhow!(error.message()))?,
        [0; CHUNK_BYTES / 4],
    );
    let Ok((destination, words)) =
        reader.next_chunk(&pack[Header::WORDS..], &mut buffer, &mut || {})
    else {
        return Ok(false);
    };
    let bytes = size_of_val(words) as u64;
    let fits = match destination {
        Destination::Resident { offset } | Destination::Overlay { offset } => {
            u64::from(offset) + bytes <= u64::from(ROOM)
        }
        Destination::Records { offset, size } => {
            u64::from(offset) + bytes <= u64::from(ROOM) && bytes.is_multiple_of(size.into())
        }
        Destination::Sound { address } => u64::from(address) + bytes <= 512 * 1024,
        Destination::Vram {
            x,
            y,
            width,
            height,
        } => {
            let [x, y, width, height] = [x, y, width, height].map(u64::from);
            x + width <= 1024
                && y + height <= 512
                && (width * height * 2).next_multiple_of(4) == bytes
        }
        Destination::Pieces { count } => {
            let mut fits = true;
            let outcome = Piece::unpack(words, count, |to, pixels| {
                let [x, y, width, height] = [to.x, to.y, to.width, to.height].map(usize::from);
                fits &= x + width <= 1024 && y + height <= 512;
                fits &= (width * height).div_ceil(2) == pixels.len();
            });
            if fits && outcome.is_err() {
                return Ok(false);
            }
            fits
        }
    };
    ensure!(fits, "{bytes} bytes were passed for {destination:?}");
    Ok(true)
}

fn bundle(game: &Compiled, random: &mut Random) -> Result<bool> {
    let mut words = game.areas[0].resident.clone();
    damage(&mut bytemuck::cast_slice_mut(&mut words)[..192], random);
    let Ok(bundle) = Bundle::read(bytemuck::cast_slice(&words)) else {
        return Ok(false);
    };
    for script in bundle.scripts.iter().take(8) {
        let pages = bundle.script(script.name);
        ensure!(
            pages
                .iter()
                .all(|page| bundle.text(page.text).len() <= bundle.text.len())
        );
    }
    Ok(true)
}

fn recording(_: &Compiled, random: &mut Random) -> Result<bool> {
    const PIECES: [&str; 9] = ["\n", " ", "9", "-", ",", "room ", "#", "é", "\r"];
    let text = garble(
        "room slipway/yard\n30\n12 right cross # go\n4 start\n",
        &PIECES,
        random,
    );
    Ok(Recording::parse(&text).is_ok_and(|recording| recording.pads().take(99).count() > 0))
}

/// What is accepted must fit its box.
fn dialogue(game: &Compiled, random: &mut Random) -> Result<bool> {
    const PIECES: [&str; 14] = [
        "\n", "[", "]", ":", "{", "}", "{jump}", "#", " ", "W", "a ", "e\u{301}", "…", "\0",
    ];
    let text = garble(
        "[fuzz]\nHawser: Press {jump} to jump.\nBosun: That will do.\n",
        &PIECES,
        random,
    );
    let rows = [vec![".".repeat(20); 14], vec!["#".repeat(20)]].concat();
    let room = Sketch::new("room", &rows).start([40, 224]);
    let Ok(area) = game.sketched_area("workshop", &[room], &text) else {
        return Ok(false);
    };
    let area = area.bundle();
    for page in area.pages {
        ensure!(
            area.text(page.text).lines().count() <= 3,
            "{text:?} overflows its box"
        );
    }
    Ok(true)
}
