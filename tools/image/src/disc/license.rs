//! The disc's first twelve sectors, where a retail disc has Sony's licence text and logo.

use std::path::Path;

use anyhow::{Result, ensure};

use crate::host;

const RECORDS: usize = 12;
/// A sector without its sync pattern and address.
const RECORD_SIZE: usize = 2336;
const DATA_SUBHEADER: [u8; 8] = [0, 0, 8, 0, 0, 0, 8, 0];
const TEXT_RECORD: usize = 4;
/// Mednafen and Beetle read a disc only if this text begins with "Licensed by".
const TEXT: &[u8] = b"Licensed by its authors under the MIT licence";

/// The project's own sectors, which hold nothing of Sony's.
pub fn own() -> Vec<u8> {
    let mut records = vec![0; RECORDS * RECORD_SIZE];
    for record in records.chunks_mut(RECORD_SIZE) {
        record[..DATA_SUBHEADER.len()].copy_from_slice(&DATA_SUBHEADER);
    }
    let offset = TEXT_RECORD * RECORD_SIZE + DATA_SUBHEADER.len();
    records[offset..offset + TEXT.len()].copy_from_slice(TEXT);
    records
}

/// Reads a licence file of the user's.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    let records = host::read(path)?;
    ensure!(
        records.len() == RECORDS * RECORD_SIZE,
        "{} is not a licence file: it has {} bytes, where one has {} (dumpsxiso saves one from a \
         disc of your own as license_data.dat)",
        path.display(),
        records.len(),
        RECORDS * RECORD_SIZE,
    );
    Ok(records)
}
