//! The `dist/` folder, which always holds the whole of one good build.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::{Build, host};

/// Where builds go.
pub fn folder() -> PathBuf {
    host::root().join("dist")
}

/// Puts `build` in `folder`. Every file is written in full before any is replaced, and other files
/// there, such as an emulator's memory cards, are left alone.
pub fn replace(folder: &Path, build: &Build) -> Result<()> {
    let folder = host::created(folder.to_owned())?;
    let stage = tempfile::tempdir_in(&folder)
        .with_context(|| format!("cannot write in {}", folder.display()))?;
    let files = build.files();
    for (name, bytes) in files {
        host::write(&stage.path().join(name), bytes)?;
    }
    for (name, _) in files {
        let path = folder.join(name);
        fs::rename(stage.path().join(name), &path)
            .with_context(|| format!("cannot replace {}", path.display()))?;
    }
    Ok(())
}
