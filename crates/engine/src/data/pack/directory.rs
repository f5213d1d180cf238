//! The list of packs at the start of the archive.

use bytemuck::{Pod, Zeroable};

use super::{Checksum, Error};

/// Where one pack lies in the archive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Entry {
    /// The hash of the area's name, or [`Directory::SHARED`].
    pub name: u32,
    /// Sectors from the start of the archive to the pack.
    pub sector: u32,
    /// The pack's length. Zeros fill the rest of its last sector.
    pub words: u32,
}

impl Entry {
    /// Which words of the archive its pack is.
    pub fn span(&self) -> core::ops::Range<usize> {
        let start = self.sector as usize * Directory::SECTOR_BYTES / 4;
        start..start + self.words as usize
    }
}

/// The archive's first sector. The packs follow, each starting on a sector of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Directory {
    magic: u32,
    entries: [Entry; Directory::CAPACITY],
    checksum: Checksum,
}

impl Directory {
    /// The most packs in an archive.
    pub const CAPACITY: usize = 16;
    /// The name under which the shared pack is listed.
    pub const SHARED: u32 = 0;
    /// The data in one sector of the disc.
    pub const SECTOR_BYTES: usize = 2048;
    /// The directory's length.
    pub const WORDS: usize = size_of::<Self>() / 4;
    const MAGIC: u32 = u32::from_le_bytes(*b"ARC1");

    /// Lists `packs`, unless they are too many.
    pub fn new(packs: &[Entry]) -> Option<Self> {
        let mut entries = [Entry::zeroed(); Self::CAPACITY];
        entries.get_mut(..packs.len())?.copy_from_slice(packs);
        Some(Self {
            magic: Self::MAGIC,
            entries,
            checksum: sum(&entries),
        })
    }

    /// Reads and checks the directory at the start of `archive`.
    pub fn read(archive: &[u32]) -> Result<Self, Error> {
        let directory: Self = bytemuck::cast(
            *archive
                .first_chunk::<{ Self::WORDS }>()
                .ok_or(Error::Truncated)?,
        );
        if directory.magic != Self::MAGIC {
            Err(Error::NotAPack)
        } else if directory.checksum != sum(&directory.entries) {
            Err(Error::Checksum)
        } else {
            Ok(directory)
        }
    }

    /// Every pack, in the order of the archive.
    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        self.entries.iter().copied().filter(|entry| entry.words > 0)
    }

    /// The pack called `name`.
    pub fn find(&self, name: u32) -> Option<Entry> {
        self.entries().find(|entry| entry.name == name)
    }
}

fn sum(entries: &[Entry]) -> Checksum {
    Checksum::at(0).with(bytemuck::cast_slice(entries))
}
