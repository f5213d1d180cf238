//! Python programs, each set in a virtual environment of its own in the user's cache.

use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;

use crate::{host, install};

/// An interpreter that has `requirements` (as `name==version`), installing them the first time.
pub fn with_packages(requirements: &[&str]) -> Result<PathBuf> {
    let listed = requirements.join(" ");
    let cache = host::cache()?;
    let folder = cache.join(format!("python-{:08x}", crc32fast::hash(listed.as_bytes())));
    let python = folder.join(if cfg!(windows) {
        "Scripts/python.exe"
    } else {
        "bin/python"
    });
    let finished = folder.join("installed.txt");

    let _lock = host::lock(&cache.join("python.lock"))?;
    if !(finished.exists() && python.exists()) {
        let mut system = Command::new(install::PYTHON.obtain()?);
        eprintln!("Installing {listed} in {}", folder.display());
        host::capture(system.args(["-m", "venv", "--clear"]).arg(&folder))?;
        let pip = [
            "-m",
            "pip",
            "install",
            "--quiet",
            "--disable-pip-version-check",
        ];
        host::run(Command::new(&python).args(pip).args(requirements))?;
        host::write(&finished, listed)?;
    }
    Ok(python)
}
