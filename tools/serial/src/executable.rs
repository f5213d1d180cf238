//! A PS-X EXE file, checked before minutes are spent sending it.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use image::executable::{ADDRESS_FIELD, BLOCK, ENTRY_FIELD, SIZE_FIELD};

const MAGIC: &[u8] = b"PS-X EXE";

/// The first 64 KiB belong to the BIOS, which the loader runs on.
const USER_RAM: std::ops::Range<u64> = 0x8001_0000..0x8020_0000;

/// An executable that fits in a console.
#[derive(Clone, Debug)]
pub struct Executable {
    /// The file's first block.
    pub header: Vec<u8>,
    /// The rest, padded with zeros to whole blocks.
    pub payload: Vec<u8>,
    /// Where the payload goes.
    pub address: u32,
    /// Where it starts running.
    pub entry: u32,
}

impl Executable {
    /// Reads and checks a file.
    pub fn read(path: &Path) -> Result<Self> {
        let name = path.display();
        let file = fs::read(path)
            .with_context(|| format!("cannot read {name} (`scripts/build` makes the game's)"))?;
        Self::parse(&file).with_context(|| format!("cannot send {name}"))
    }

    /// Checks the contents of a file.
    pub fn parse(file: &[u8]) -> Result<Self> {
        ensure!(file.starts_with(MAGIC), "it is not a PS-X EXE file");
        ensure!(file.len() > BLOCK, "it has no program after its header");
        let (header, payload) = file.split_at(BLOCK);
        let field = |offset: usize| u32::from_le_bytes(std::array::from_fn(|i| header[offset + i]));
        let (entry, address, size) = (field(ENTRY_FIELD), field(ADDRESS_FIELD), field(SIZE_FIELD));

        let mut payload = payload.to_vec();
        payload.resize(payload.len().next_multiple_of(BLOCK), 0);
        let length = payload.len();
        ensure!(
            length >= size as usize,
            "it is cut short: its header promises {size} bytes, and it has {length}"
        );
        let end = u64::from(address) + length as u64;
        ensure!(
            USER_RAM.start <= u64::from(address) && end <= USER_RAM.end,
            "it loads at {address:08x}..{end:08x}, outside the console's free RAM"
        );
        ensure!(
            (u64::from(address)..end).contains(&u64::from(entry)),
            "it starts at {entry:08x}, outside its own code"
        );
        Ok(Self {
            header: header.to_vec(),
            payload,
            address,
            entry,
        })
    }
}
