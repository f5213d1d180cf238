//! A raw CD-ROM sector in Mode 2: its address, its checksum (EDC) and its parity (ECC).
//!
//! A burner works these out afresh, but a drive emulator serves them as they are in the image.

use std::ops::Range;

use crc::{CRC_32_CD_ROM_EDC, Crc};

/// Bytes in a raw sector.
pub const SIZE: usize = 2352;
/// Where a Form 1 sector keeps its 2 KiB of data.
pub const DATA: Range<usize> = 0x18..0x818;

const SYNC: [u8; 12] = [0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 0];
const HEADER: Range<usize> = 0x0C..0x10;
const SUBHEADER: usize = 0x10;
const SUBMODE: usize = 0x12;
const FORM_2: u8 = 0x20;
const FORM_2_DATA_END: usize = 0x92C;
const P_PARITY: usize = 0x81C;
const Q_PARITY: usize = 0x8C8;
const EDC: Crc<u32> = Crc::<u32>::new(&CRC_32_CD_ROM_EDC);
/// Addresses count from the start of a two-second lead-in.
const LEAD_IN: usize = 150;

/// Gives the sector at `index` the right sync pattern, address, checksum and parity for its data.
pub fn seal(sector: &mut [u8; SIZE], index: usize) {
    let end = data_end(sector);
    let checksum = EDC.checksum(&sector[SUBHEADER..end]);
    sector[end..end + 4].copy_from_slice(&checksum.to_le_bytes());
    if end == DATA.end {
        // Mode 2 leaves the address out of the parity.
        sector[HEADER].fill(0);
        add_parity(sector, P_PARITY, 86, 24, |column, row| column + 86 * row);
        add_parity(sector, Q_PARITY, 52, 43, |diagonal, step| {
            (diagonal / 2 * 86 + diagonal % 2 + 88 * step) % (52 * 43)
        });
    }
    let position = index + LEAD_IN;
    let [minute, second, frame] = [position / (60 * 75), position / 75 % 60, position % 75]
        .map(|part| (part / 10 * 16 + part % 10) as u8);
    sector[..SYNC.len()].copy_from_slice(&SYNC);
    sector[HEADER].copy_from_slice(&[minute, second, frame, 2]);
}

/// The first part of the sector at `index` that is wrong, if any is.
pub fn fault(sector: &[u8; SIZE], index: usize) -> Option<&'static str> {
    if sector[SUBHEADER..SUBHEADER + 4] != sector[SUBHEADER + 4..DATA.start] {
        return Some("subheader");
    }
    let mut sealed = *sector;
    seal(&mut sealed, index);
    let offset = sector
        .iter()
        .zip(&sealed)
        .position(|(found, right)| found != right)?;
    Some(match offset {
        _ if offset < HEADER.start => "sync pattern",
        _ if offset < HEADER.end => "address",
        _ if offset < data_end(sector) + 4 => "checksum",
        _ => "parity",
    })
}

fn data_end(sector: &[u8; SIZE]) -> usize {
    if sector[SUBMODE] & FORM_2 == 0 {
        DATA.end
    } else {
        FORM_2_DATA_END
    }
}

/// Writes two Reed-Solomon bytes at `output` for each of `count` vectors of `length` bytes.
/// `offset` says where, counting from the header, a vector's bytes are.
fn add_parity(
    sector: &mut [u8; SIZE],
    output: usize,
    count: usize,
    length: usize,
    offset: impl Fn(usize, usize) -> usize,
) {
    for vector in 0..count {
        let (mut sum, mut weighted) = (0, 0);
        for element in 0..length {
            let byte = sector[HEADER.start + offset(vector, element)];
            sum ^= byte;
            weighted = double(weighted ^ byte);
        }
        // The two bytes bring both the plain and the weighted sum to zero.
        let first = third(double(weighted) ^ sum);
        sector[output + vector] = first;
        sector[output + count + vector] = first ^ sum;
    }
}

/// Multiplies by 2 in the CD's field of 256 elements.
fn double(value: u8) -> u8 {
    value << 1 ^ ((value >> 7) * 0x1D)
}

/// Divides by 3 in that field.
fn third(value: u8) -> u8 {
    const INVERSE_OF_3: u8 = 0xF4;
    (0..8).rev().fold(0, |product, bit| {
        double(product) ^ ((INVERSE_OF_3 >> bit & 1) * value)
    })
}
