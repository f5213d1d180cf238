//! As much of ISO 9660 as it takes to find a file in the root directory.
//!
//! The disc may be anyone's, so no length or offset in it is trusted.

/// The sector of the primary volume descriptor.
pub const VOLUME_SECTOR: u32 = 16;

const SECTOR_BYTES: u32 = 2048;
/// Eighty minutes, the longest disc.
const DISC_SECTORS: u32 = 80 * 60 * 75;

const VOLUME_SIGNATURE: &[u8] = b"\x01CD001";
const ROOT_RECORD: usize = 156;

// Offsets in a directory record.
const START: usize = 2;
const SIZE: usize = 10;
const FLAGS: usize = 25;
const NAME_LENGTH: usize = 32;
const NAME: usize = 33;

const IS_DIRECTORY: u8 = 2;

/// The consecutive sectors of a file or directory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extent {
    /// The first sector.
    pub start: u32,
    /// The sector after the last.
    pub end: u32,
}

/// The root directory, if `sector` is a primary volume descriptor.
pub fn root_directory(sector: &[u8]) -> Option<Extent> {
    if !sector.starts_with(VOLUME_SIGNATURE) {
        return None;
    }
    extent(sector.get(ROOT_RECORD..)?)
}

/// The files that this sector of a directory lists, by their names without a version.
pub fn files(mut sector: &[u8]) -> impl Iterator<Item = (&[u8], Extent)> {
    let records = core::iter::from_fn(move || {
        // A length of zero ends the sector, by leaving no name to read.
        let record;
        (record, sector) = sector.split_at_checked(usize::from(*sector.first()?))?;
        let length = usize::from(*record.get(NAME_LENGTH)?);
        Some((record, record.get(NAME..NAME + length)?))
    });
    records.filter_map(|(record, name)| {
        let name = name.split(|&byte| byte == b';').next()?;
        (record[FLAGS] & IS_DIRECTORY == 0).then_some((name, extent(record)?))
    })
}

/// The file called `name`, of any version, if this sector of a directory lists it.
pub fn find_file(sector: &[u8], name: &str) -> Option<Extent> {
    files(sector).find_map(|(listed, extent)| (listed == name.as_bytes()).then_some(extent))
}

fn extent(record: &[u8]) -> Option<Extent> {
    let field = |offset: usize| Some(u32::from_le_bytes(*record.get(offset..)?.first_chunk()?));
    let start = field(START)?;
    let end = start.checked_add(field(SIZE)?.div_ceil(SECTOR_BYTES))?;
    (start < end && end <= DISC_SECTORS).then_some(Extent { start, end })
}
