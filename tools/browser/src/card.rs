//! The memory card's file: a plain image of the card, as other emulators keep.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use image::host;
use sha2::{Digest, Sha256};
use tempfile::NamedTempFile;

pub const SIZE: usize = 128 << 10;

pub struct Card(pub PathBuf);

impl Card {
    /// The card, or no bytes if nothing has been saved yet.
    pub fn read(&self) -> Result<Vec<u8>> {
        if !self.0.try_exists()? {
            return Ok(Vec::new());
        }
        let bytes = host::read(&self.0)?;
        ensure!(
            bytes.len() == SIZE,
            "{} is not a memory card, which has {SIZE} bytes; move it away to have a new one",
            self.0.display()
        );
        Ok(bytes)
    }

    /// Replaces the file in one step, so that it is never half written.
    pub fn write(&self, bytes: &[u8]) -> Result<()> {
        let replace = || -> Result<()> {
            let mut file = NamedTempFile::new_in(self.0.parent().unwrap_or(Path::new(".")))?;
            file.write_all(bytes)?;
            file.as_file().sync_all()?;
            file.persist(&self.0)?;
            Ok(())
        };
        replace().with_context(|| format!("cannot write {}", self.0.display()))
    }
}

/// A name for one version of the card, as HTTP's `ETag` wants it.
pub fn version(bytes: &[u8]) -> String {
    format!("\"{:x}\"", Sha256::digest(bytes))
}
