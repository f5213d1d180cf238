//! The disc image, mastered by mkpsxiso from `mkpsxiso.xml` and then checked sector by sector.

pub mod license;
mod master;
pub mod sector;

use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use crate::host;

/// The name of the executable on the disc.
pub const EXECUTABLE: &str = "HAWSER.EXE";
/// The name of the file that holds the packs.
pub const PACKS: &str = "HAWSER.PAK";

const CONFIGURATION: &str = "SYSTEM.CNF";
const VOLUME_SECTOR: usize = 16;
const ROOT_RECORD_OFFSET: usize = 156;
const NAME_OFFSET: usize = 33;

/// A disc of one data track.
#[derive(Clone, PartialEq, Eq)]
pub struct Disc {
    /// The raw sectors: the contents of `hawser.bin`.
    pub bin: Vec<u8>,
    /// The contents of `hawser.cue`.
    pub cue: Vec<u8>,
}

impl Disc {
    /// Makes the disc, and checks that it is sound and holds these files.
    pub fn master(executable: &[u8], packs: &[u8], license: &[u8]) -> Result<Self> {
        let configuration = configuration(EXECUTABLE);
        let disc = master::run(&[
            ("system.cnf", configuration.as_bytes()),
            ("hawser.exe", executable),
            ("hawser.pak", packs),
            ("license.dat", license),
        ])?;
        disc.verify()?;
        // mkpsxiso passes over an element that it does not understand.
        for (name, bytes) in [
            (CONFIGURATION, configuration.as_bytes()),
            (EXECUTABLE, executable),
            (PACKS, packs),
        ] {
            ensure!(
                disc.file(name)? == bytes,
                "{name} is not on the disc as it was given"
            );
        }
        Ok(disc)
    }

    /// Writes `hawser.bin` and `hawser.cue` in `folder`, and returns the path of the latter.
    pub fn write(&self, folder: &Path) -> Result<PathBuf> {
        host::write(&folder.join("hawser.bin"), &self.bin)?;
        let cue = folder.join("hawser.cue");
        host::write(&cue, &self.cue)?;
        Ok(cue)
    }

    /// The data of every sector and nothing else: the contents of `hawser.iso`.
    pub fn iso(&self) -> Vec<u8> {
        let sectors = self.bin.as_chunks::<{ sector::SIZE }>().0.iter();
        sectors
            .flat_map(|raw| &raw[sector::DATA])
            .copied()
            .collect()
    }

    /// Checks the address, checksum and parity of every sector.
    pub fn verify(&self) -> Result<()> {
        let (sectors, rest) = self.bin.as_chunks();
        ensure!(
            rest.is_empty(),
            "the disc image ends in the middle of a sector"
        );
        for (index, sector) in sectors.iter().enumerate() {
            if let Some(part) = sector::fault(sector, index) {
                bail!("sector {index} of the disc image has a wrong {part}");
            }
        }
        Ok(())
    }

    /// The contents of a file in the root directory.
    pub fn file(&self, name: &str) -> Result<Vec<u8>> {
        let sectors = self.sectors_of(name)?.map(|index| self.data(index));
        let mut bytes = sectors.collect::<Result<Vec<_>>>()?.concat();
        bytes.truncate(number(&self.data(self.root()?)?[self.record(name)?..], 10));
        Ok(bytes)
    }

    /// The sectors that hold a file in the root directory.
    pub fn sectors_of(&self, name: &str) -> Result<Range<usize>> {
        let record = &self.data(self.root()?)?[self.record(name)?..];
        let first = number(record, 2);
        Ok(first..first + number(record, 10).div_ceil(sector::DATA.len()))
    }

    /// Changes the data of the sector at `index`, and keeps its checksum and parity right.
    pub fn edit(&mut self, index: usize, change: impl FnOnce(&mut [u8])) {
        let sector = &mut self.bin.as_chunks_mut().0[index];
        change(&mut sector[sector::DATA]);
        sector::seal(sector, index);
    }

    /// The same disc with its executable renamed so that emulators choose a European console.
    pub fn european(mut self) -> Result<Self> {
        const NAME: &str = "SLES_0.EXE";
        const _: () = assert!(NAME.len() == EXECUTABLE.len());
        let offset = self.record(EXECUTABLE)? + NAME_OFFSET;
        self.edit(self.root()?, |data| {
            data[offset..][..NAME.len()].copy_from_slice(NAME.as_bytes())
        });
        let text = configuration(NAME);
        let index = self.sectors_of(CONFIGURATION)?.start;
        self.edit(index, |data| {
            data[..text.len()].copy_from_slice(text.as_bytes())
        });
        Ok(self)
    }

    fn data(&self, index: usize) -> Result<&[u8]> {
        let sector = self.bin.as_chunks::<{ sector::SIZE }>().0.get(index);
        Ok(&sector.with_context(|| format!("the disc has no sector {index}"))?[sector::DATA])
    }

    fn root(&self) -> Result<usize> {
        Ok(number(self.data(VOLUME_SECTOR)?, ROOT_RECORD_OFFSET + 2))
    }

    /// The offset of a file's record in the root directory.
    fn record(&self, name: &str) -> Result<usize> {
        let directory = self.data(self.root()?)?;
        let listed = format!("{name};1");
        let mut offset = 0;
        while let Some(record) = directory
            .get(offset..)
            .filter(|rest| rest.len() > NAME_OFFSET && rest[0] != 0)
        {
            if record[NAME_OFFSET..].starts_with(listed.as_bytes()) {
                return Ok(offset);
            }
            offset += usize::from(record[0]);
        }
        bail!("the disc has no file {name}: see mkpsxiso.xml")
    }
}

/// `SYSTEM.CNF`. A console's BIOS wants all four keys, and CR LF after every line.
fn configuration(executable: &str) -> String {
    format!("BOOT = cdrom:\\{executable};1\r\nTCB = 4\r\nEVENT = 10\r\nSTACK = 801FFF00\r\n")
}

fn number(record: &[u8], offset: usize) -> usize {
    record[offset..offset + 4]
        .iter()
        .rev()
        .fold(0, |number, &byte| number << 8 | usize::from(byte))
}
