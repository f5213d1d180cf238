//! Card files, as emulators and card managers save them.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use hawser::save::{CARD_SECTORS, SECTOR_BYTES, parity};
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

const CARD_BYTES: usize = CARD_SECTORS as usize * SECTOR_BYTES;
const BLOCK_BYTES: usize = CARD_BYTES / 16;
/// More than a card with any header.
const MOST_BYTES: usize = CARD_BYTES + BLOCK_BYTES;

/// Whole cards behind a header: how each begins, and where the card does.
const WRAPPED: [(&[u8], usize); 4] = [
    (b"123-456-STD", 0xF40), // DexDrive, .gme
    (b"VgsM", 0x40),         // Virtual Game Station, .mem and .vgs
    (b"\0PMV", 0x80),        // PSP and Vita, .vmp
    (b"PSV", 0x100),         // PlayStation Magazine, .psx
];

/// Single saves: how each begins, and where its name and its data do.
const SINGLE: [(&[u8], usize, usize); 3] = [
    (b"\0VSP", 0x64, 0x84),   // PlayStation 3, .psv
    (b"Q\0\0\0", 0x0A, 0x80), // .mcs
    (b"B", 0, 0x36),          // Action Replay and Xploder, .mcb and .psx
];

/// What people mistake for a card.
const STRANGERS: [(&[u8], &str); 8] = [
    (b"Sony PS2 Memory Card", "a PlayStation 2 card"),
    (
        b"DUCC",
        "a save state; DuckStation keeps its cards in `memcards`",
    ),
    (b"MDFNSVST", "a save state; the card is a .mcr or .srm file"),
    (b"RASTATE", "a save state; the card is a .mcr or .srm file"),
    (b"PK\x03\x04", "a zip archive; unpack it first"),
    (b"7z\xBC\xAF", "a 7-Zip archive; unpack it first"),
    (b"\x1F\x8B", "compressed with gzip; unpack it first"),
    (b"PS-X EXE", "a program"),
];

/// The sectors of the card in `path`. Some tools leave off unused blocks, so there may be too few.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut start = File::open(path)?.take(MOST_BYTES as u64 + 1);
    start.read_to_end(&mut bytes)?;
    unwrap(&bytes)
}

/// The card in a file that begins with `bytes`.
pub fn unwrap(bytes: &[u8]) -> Result<Vec<u8>> {
    ensure!(!bytes.is_empty(), "it is empty");
    if let Some((_, what)) = STRANGERS.iter().find(|it| bytes.starts_with(it.0)) {
        bail!("it is not a PlayStation memory card but {what}");
    }
    ensure!(
        bytes.len() <= MOST_BYTES,
        "it is larger than one memory card, which is 128 KiB"
    );
    if let Some(packed) = bytes.strip_prefix(b"#RZIPv\x01#") {
        return inflate(packed)
            .context("RetroArch compressed it, and it does not unpack as a card");
    }
    if let Some(&(_, start)) = WRAPPED.iter().find(|it| bytes.starts_with(it.0)) {
        return Ok(bytes.get(start..).unwrap_or_default().to_vec());
    }
    for (mark, name, start) in SINGLE {
        let data = bytes.get(start..).filter(|data| data.starts_with(b"SC"));
        if let Some(data) = data.filter(|_| bytes.starts_with(mark)) {
            return Ok(card_of(Some(&bytes[name..][..20]), data));
        }
    }
    if bytes.starts_with(b"SC") {
        return Ok(card_of(None, bytes));
    }
    // Some DexDrive files have a blank header, so only their size tells.
    let card = &bytes[bytes.len().saturating_sub(CARD_BYTES)..];
    match bytes.starts_with(b"MC") {
        true => Ok(bytes.to_vec()),
        false if card.starts_with(b"MC") || bytes.len() == CARD_BYTES => Ok(card.to_vec()),
        false => bail!("it is not a memory card or a save in any form that docs/saves.md lists"),
    }
}

/// Unpacks RetroArch's format: the sizes of a chunk and of the whole, then each chunk's length and
/// its zlib stream.
fn inflate(packed: &[u8]) -> Option<Vec<u8>> {
    let (mut rest, mut card) = (packed.get(12..)?, Vec::new());
    while let Some((length, after)) = rest.split_first_chunk() {
        let (chunk, after) = after.split_at_checked(u32::from_le_bytes(*length) as usize)?;
        card.extend(decompress_to_vec_zlib_with_limit(chunk, CARD_BYTES - card.len()).ok()?);
        rest = after;
    }
    (card.len() == CARD_BYTES).then_some(card)
}

/// A card whose first block is `data`. With no `name` its entry is left torn, so that the game goes
/// by the title.
fn card_of(name: Option<&[u8]>, data: &[u8]) -> Vec<u8> {
    let mut card = vec![0; BLOCK_BYTES];
    card[..2].copy_from_slice(b"MC");
    if let Some(name) = name {
        let entry = &mut card[SECTOR_BYTES..][..SECTOR_BYTES];
        entry[..10].copy_from_slice(b"Q\0\0\0\0\x20\0\0\xFF\xFF");
        entry[10..30].copy_from_slice(name);
        entry[SECTOR_BYTES - 1] = parity(entry);
    }
    for entry in card.chunks_mut(SECTOR_BYTES).take(16).skip(2) {
        entry[0] = 0xA0;
    }
    card.extend(data);
    card
}
