use std::sync::LazyLock;

use miniz_oxide::deflate::compress_to_vec_zlib;

use super::*;

const CARD: &[u8] = include_bytes!("../../../../tests/saves/released/court.mcd");
const BLOCK: usize = 0x2000;

static GAME: LazyLock<Compiled> = LazyLock::new(|| compile().unwrap());

fn list(bytes: &[u8]) -> Result<Value> {
    let card = look(&file::unwrap(bytes)?, &GAME.shared.bundle())?;
    Ok(to_json(&card, &GAME))
}

/// `data` behind a header of `length` bytes that holds these parts, each at its offset.
fn behind(length: usize, parts: &[(usize, &[u8])], data: &[u8]) -> Vec<u8> {
    let mut header = vec![0; length];
    for (at, part) in parts {
        header[*at..][..part.len()].copy_from_slice(part);
    }
    [&header, data].concat()
}

fn retroarch(card: &[u8]) -> Vec<u8> {
    let mut file = b"#RZIPv\x01#\0\0\x01\0".to_vec();
    file.extend((card.len() as u64).to_le_bytes());
    for chunk in card.chunks(0x1_0000).map(|it| compress_to_vec_zlib(it, 6)) {
        file.extend((chunk.len() as u32).to_le_bytes());
        file.extend(chunk);
    }
    file
}

#[test]
fn a_game_is_listed_alike_however_its_card_was_saved() {
    // It took the splice in the Hulk, and so has the permit that lies there now.
    let game = json!({
        "place": "hulk/court", "gear": 67, "scrap": 180, "plating": 1,
        "rooms": 19, "secrets": 3, "crew": 3,
    });
    let (entry, block) = (&CARD[128..256], &CARD[BLOCK..2 * BLOCK]);
    let name = &entry[10..30];
    for (form, bytes) in [
        ("raw", CARD.to_vec()),
        ("trimmed", CARD[..2 * BLOCK].to_vec()),
        ("compressed", retroarch(CARD)),
        ("gme", behind(0xF40, &[(0, b"123-456-STD")], CARD)),
        ("gme with a blank header", behind(0xF40, &[], CARD)),
        ("vgs", behind(0x40, &[(0, b"VgsM")], CARD)),
        ("vmp", behind(0x80, &[(1, b"PMV")], CARD)),
        ("psx", behind(0x100, &[(0, b"PSV")], CARD)),
        ("mcs", [entry, block].concat()),
        ("psv", behind(0x84, &[(1, b"VSP"), (0x64, name)], block)),
        ("mcb", behind(0x36, &[(0, name)], block)),
        ("block", block.to_vec()),
    ] {
        let expected = json!({ "slots": [game, null, null] });
        assert_eq!(list(&bytes).expect(form), expected, "{form}");
    }
}

#[test]
fn a_card_with_no_game_to_load_lists_none() {
    let (mut other, mut damaged) = (CARD.to_vec(), CARD.to_vec());
    (other[128 + 12], other[128 + 127]) = (other[128 + 12] ^ 1, other[128 + 127] ^ 1);
    for copy in [10, 19] {
        damaged[BLOCK + copy * 128 + 20] ^= 1;
    }
    for bytes in [other, damaged] {
        let expected = json!({ "slots": [null, null, null] });
        assert_eq!(list(&bytes).unwrap(), expected);
    }
}

#[test]
fn what_is_no_card_is_refused_with_the_cause() {
    for (bytes, cause) in [
        (Vec::new(), "empty"),
        (vec![0xFF; CARD.len()], "not formatted"),
        (CARD[..BLOCK + 500].to_vec(), "cut short"),
        (b"123-456-STD".to_vec(), "cut short"),
        (CARD.repeat(2), "larger than one memory card"),
        (retroarch(&CARD.repeat(2)), "does not unpack"),
        (retroarch(CARD)[..99].to_vec(), "does not unpack"),
        (b"DUCC".repeat(100_000), "save state"),
        (b"Sony PS2 Memory Card Format".to_vec(), "PlayStation 2"),
        (b"PK\x03\x04".to_vec(), "zip"),
        (b"Bother".to_vec(), "not a memory card"),
    ] {
        let refusal = list(&bytes).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{cause}: {refusal}");
    }
}
