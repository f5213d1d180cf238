//! What the writer packs, the console's reader unpacks; and damage is an error.

use std::collections::BTreeMap;
use std::fs;

use hawser::console::gpu::Rectangle;
use hawser::data::pack::{
    CHUNK_BYTES, Chunk, Destination, Directory, Error, Header, Order, Piece, Reader,
};
use hawser::math::Random;
use hawser::name;
use hawser_assets::pack::PackWriter;
use hawser_assets::{Compression, Upload};

use crate::project::Project;

const BEST: Compression = Compression::Best { cache: None };

type Chunks = Vec<(Destination, Vec<u8>)>;

/// Every chunk, and how often `service` was called.
fn unpack(pack: &[u32]) -> Result<(Chunks, usize), Error> {
    let mut reader = Reader::new(pack)?;
    let (mut buffer, mut chunks, mut calls) = ([0; CHUNK_BYTES / 4], Vec::new(), 0);
    while !reader.is_finished() {
        let (destination, words) =
            reader.next_chunk(&pack[reader.position()..], &mut buffer, &mut || calls += 1)?;
        chunks.push((destination, bytemuck::cast_slice(words).to_vec()));
    }
    Ok((chunks, calls))
}

/// Random bytes, each one of `values`.
fn noise(length: usize, values: u32) -> Vec<u8> {
    let mut random = Random::new(7);
    (0..length).map(|_| random.below(values) as u8).collect()
}

#[test]
fn every_destination_comes_back_whole() {
    const ROWS: u16 = (CHUNK_BYTES / 128) as u16;
    let (resident, code, samples) = (noise(CHUNK_BYTES + 8, 4), noise(400, 256), noise(128, 2));
    let mut writer = PackWriter::default();
    writer.resident(&resident);
    writer.overlay(&code);
    writer.vram(320, 256, 64, &[0x0101; CHUNK_BYTES / 2 + 64 * 2]);
    writer.sound(0x1040, &samples);
    let expected = [
        (
            Destination::Resident { offset: 0 },
            resident[..CHUNK_BYTES].to_vec(),
        ),
        (
            Destination::Resident {
                offset: CHUNK_BYTES as u32,
            },
            resident[CHUNK_BYTES..].to_vec(),
        ),
        (Destination::Overlay { offset: 0 }, code),
        (
            Destination::Vram {
                x: 320,
                y: 256,
                width: 64,
                height: ROWS,
            },
            vec![1; CHUNK_BYTES],
        ),
        (
            Destination::Vram {
                x: 320,
                y: 256 + ROWS,
                width: 64,
                height: 2,
            },
            vec![1; 256],
        ),
        (Destination::Sound { address: 0x1040 }, samples),
    ];
    let (stored, packed) = (
        writer.finish(&Compression::None).words,
        writer.finish(&BEST).words,
    );
    assert!(unpack(&stored).unwrap().0 == expected && unpack(&packed).unwrap().0 == expected);
    assert!(packed.len() < stored.len() / 4);
}

#[test]
fn pieces_fill_their_page_and_nothing_else() {
    // Noise all over, as in a page of tiles; and textures of an odd size, of the most, and blank.
    let mut halfwords: Vec<u16> = bytemuck::pod_collect_to_vec(&noise(128 * 255, 256));
    halfwords[..64].fill(0);
    let textures = [(1, 1, 3, 5), (4, 1, 60, 254), (0, 0, 64, 1)];
    let textures = textures.map(|(x, y, width, height)| Rectangle::new(x, y, width, height));
    let page = Upload {
        x: 960,
        y: 256,
        width: 64,
        halfwords,
        textures: textures.into_iter().enumerate().collect(),
    };
    let mut writer = PackWriter::default();
    writer.uploads(std::slice::from_ref(&page));

    let mut found = vec![0xDEAD_u16; page.halfwords.len()];
    for (destination, bytes) in unpack(&writer.finish(&Compression::None).words).unwrap().0 {
        let Destination::Pieces { count } = destination else {
            panic!("{destination:?}");
        };
        Piece::unpack(&bytemuck::pod_collect_to_vec(&bytes), count, |to, words| {
            let [x, y, width, height] =
                [to.x - 960, to.y - 256, to.width, to.height].map(usize::from);
            let pixels: &[u16] = bytemuck::cast_slice(words);
            assert!(x + width <= 64);
            for (row, pixels) in pixels.chunks(width).take(height).enumerate() {
                found[(y + row) * 64 + x..][..width].copy_from_slice(pixels);
            }
        })
        .unwrap();
    }
    assert!(found == page.halfwords);
}

#[test]
fn a_piece_that_is_too_large_or_off_vram_or_cut_short_is_refused() {
    let outcome = |[x, y, width, height]: [u16; 4], order, count| {
        let piece = Piece::new(Rectangle::new(x, y, width, height), order);
        let chunk = bytemuck::pod_collect_to_vec(bytemuck::bytes_of(&piece));
        Piece::unpack(&chunk, count, |_, _| {})
    };
    assert_eq!(outcome([1020, 256, 4, 256], Order::Blank, 1), Ok(()));
    for (area, order, count) in [
        ([1021, 256, 4, 256], Order::Blank, 1),
        ([1020, 257, 4, 256], Order::Blank, 1),
        ([0, 0, 5, 256], Order::Blank, 1),
        ([0, 0, 2, 1], Order::Columns, 1),
        ([0, 0, 1, 1], Order::Blank, u32::MAX),
    ] {
        assert_eq!(outcome(area, order, count), Err(Error::Malformed));
    }
}

#[test]
fn service_is_called_all_through_a_chunk_however_well_it_packs() {
    for values in [1, 64] {
        let mut writer = PackWriter::default();
        writer.resident(&noise(CHUNK_BYTES, values));
        let pack = writer.finish(&BEST).words;
        assert!(unpack(&pack).unwrap().1 >= (CHUNK_BYTES / 2048).max(pack.len() * 4 / 256));
    }
}

#[test]
fn any_flipped_bit_or_missing_end_is_an_error() {
    let mut writer = PackWriter::default();
    writer.resident(&noise(600, 3));
    writer.sound(0x2000, &noise(64, 256));
    let pack = writer.finish(&BEST).words;
    for bit in 0..pack.len() * 32 {
        let mut damaged = pack.clone();
        damaged[bit / 32] ^= 1 << (bit % 32);
        assert!(unpack(&damaged).is_err(), "bit {bit}");
    }
    for length in 0..pack.len() {
        assert_eq!(unpack(&pack[..length]), Err(Error::Truncated));
    }
    let mut swapped = pack.clone();
    swapped.swap(pack.len() - 1, pack.len() - 2);
    assert_eq!(unpack(&swapped), Err(Error::Checksum));
}

/// A pack of one chunk, with right checksums whatever it holds.
fn forged(destination: Destination, contents: &[u32], unpacked_words: u16) -> Vec<u32> {
    let header = Header::new(
        (Header::WORDS + Chunk::WORDS + contents.len()) as u32,
        4096,
        0,
    );
    let chunk = Chunk::new(Header::WORDS, destination, contents, unpacked_words);
    [
        bytemuck::cast_slice(&[header]),
        bytemuck::cast_slice(&[chunk]),
        contents,
    ]
    .concat()
}

#[test]
fn a_right_checksum_does_not_excuse_an_impossible_chunk() {
    assert!(unpack(&forged(Destination::Resident { offset: 4088 }, &[1, 2], 2)).is_ok());
    let impossible = [
        Destination::Resident { offset: 4092 },
        Destination::Records {
            offset: 4092,
            size: 4,
        },
        Destination::Records { offset: 0, size: 0 },
        Destination::Records { offset: 0, size: 3 },
        Destination::Resident { offset: 2 },
        Destination::Resident {
            offset: u32::MAX - 3,
        },
        Destination::Overlay { offset: 0 },
        Destination::Sound {
            address: 512 * 1024,
        },
        Destination::Vram {
            x: 1022,
            y: 0,
            width: 4,
            height: 1,
        },
        Destination::Vram {
            x: 0,
            y: 511,
            width: 2,
            height: 2,
        },
        Destination::Vram {
            x: 0,
            y: 0,
            width: 0,
            height: 1,
        },
        Destination::Vram {
            x: 0,
            y: 0,
            width: 3,
            height: 1,
        },
    ];
    for destination in impossible {
        assert_eq!(
            unpack(&forged(destination, &[1, 2], 2)),
            Err(Error::Malformed),
            "{destination:?}"
        );
    }
    for junk in bytemuck::pod_collect_to_vec::<u8, u32>(&noise(64 * 1024, 256)).chunks(32) {
        assert_eq!(
            unpack(&forged(Destination::Resident { offset: 0 }, junk, 1024)),
            Err(Error::Malformed)
        );
    }
}

#[test]
fn the_archive_lists_each_pack_on_a_sector_of_its_own() {
    let compiled = Project::new().compile().unwrap();
    let archive = compiled
        .archive(
            &BTreeMap::from([("dock".into(), vec![9; 12])]),
            &Compression::None,
        )
        .unwrap();
    let mut words: Vec<u32> = bytemuck::pod_collect_to_vec(&archive.bytes);
    let directory = Directory::read(&words).unwrap();
    for (name, contents) in [
        (Directory::SHARED, &compiled.shared),
        (name!("dock").0, &compiled.areas[0]),
    ] {
        let entry = directory.find(name).unwrap();
        let (chunks, _) = unpack(&words[entry.span()]).unwrap();
        let mut resident = Vec::new();
        for (destination, bytes) in &chunks {
            let (offset, size) = match *destination {
                Destination::Resident { offset } => (offset, 1),
                Destination::Records { offset, size } => (offset, size.into()),
                _ => continue,
            };
            assert_eq!(offset as usize, resident.len());
            let count = bytes.len() / size;
            resident.extend((0..bytes.len()).map(|at| bytes[at % size * count + at / size]));
        }
        assert_eq!(resident, bytemuck::cast_slice::<_, u8>(&contents.resident));
        assert_eq!(
            chunks.contains(&(Destination::Overlay { offset: 0 }, vec![9; 12])),
            name != Directory::SHARED
        );
    }
    words[2] += 1;
    assert_eq!(Directory::read(&words), Err(Error::Checksum));
}

#[test]
fn an_area_over_its_packed_budget_is_refused() {
    let overlays = BTreeMap::from([("dock".into(), noise(120 * 1024, 256))]);
    let problems = Project::new()
        .compile()
        .unwrap()
        .archive(&overlays, &BEST)
        .map(drop)
        .unwrap_err();
    assert!(
        problems.to_string().contains("over budget: dock: packed"),
        "{problems}"
    );
}

#[test]
fn the_cache_is_used_and_cannot_spoil_a_pack() {
    let folder = tempfile::tempdir().unwrap();
    let cached = Compression::Best {
        cache: Some(folder.path().into()),
    };
    let bytes = noise(2000, 5);
    let mut writer = PackWriter::default();
    writer.overlay(&bytes);
    let pack = writer.finish(&BEST);
    assert_eq!(writer.finish(&cached), pack);

    let entry = fs::read_dir(folder.path())
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    fs::write(&entry, miniz_oxide::deflate::compress_to_vec(&bytes, 1)).unwrap();
    assert!(
        writer.finish(&cached).words.len() > pack.words.len(),
        "a true entry is taken as it is"
    );
    fs::write(&entry, miniz_oxide::deflate::compress_to_vec(&[0; 2000], 1)).unwrap();
    assert_eq!(writer.finish(&cached), pack);
}

#[test]
fn haste_reads_the_cache_and_never_writes_it() {
    let folder = tempfile::tempdir().unwrap();
    let cache = folder.path().to_owned();
    let quick = Compression::Quick {
        cache: cache.clone(),
    };
    let bytes = noise(CHUNK_BYTES, 5);
    let mut writer = PackWriter::default();
    writer.overlay(&bytes);
    let hasty = writer.finish(&quick);
    assert_eq!(unpack(&hasty.words).unwrap().0[0].1, bytes);
    assert!(hasty.words.len() * 4 < bytes.len() / 2);
    assert_eq!(fs::read_dir(&cache).unwrap().count(), 0);

    let best = writer.finish(&Compression::Best { cache: Some(cache) });
    assert_ne!(best, hasty);
    assert_eq!(writer.finish(&quick), best);
}
