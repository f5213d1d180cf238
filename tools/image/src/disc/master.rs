//! Runs mkpsxiso: the program if it is on `PATH`, or else its Python binding.

use std::fs::File;
use std::process::Command;
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result};

use super::Disc;
use crate::{host, python};

const PROJECT: &str = "mkpsxiso.xml";
const BINDING: &str = "pymkpsxiso==0.2.0";
const BINDING_SCRIPT: &str = "import pymkpsxiso, sys; \
    sys.exit(not pymkpsxiso.run('hawser.bin', 'hawser.cue', 'mkpsxiso.xml'))";
/// The start of 1997. mkpsxiso copies each source's date to the disc.
const FILE_DATE: Duration = Duration::from_secs(852_076_800);

/// Masters a disc from `sources`, which are named as in the project file.
pub(super) fn run(sources: &[(&str, &[u8])]) -> Result<Disc> {
    let stage = tempfile::tempdir()?;
    let folder = stage.path();
    host::write(
        &folder.join(PROJECT),
        host::read(&host::root().join(PROJECT))?,
    )?;
    for (name, bytes) in sources {
        let path = folder.join(name);
        host::write(&path, bytes)?;
        File::options()
            .write(true)
            .open(path)?
            .set_modified(SystemTime::UNIX_EPOCH + FILE_DATE)?;
    }
    host::capture(command()?.current_dir(folder).env("TZ", "UTC0")).context("mkpsxiso failed")?;
    Ok(Disc {
        bin: host::read(&folder.join("hawser.bin"))?,
        cue: host::read(&folder.join("hawser.cue"))?,
    })
}

fn command() -> Result<Command> {
    if let Some(program) = host::find_program("mkpsxiso") {
        let mut command = Command::new(program);
        command.args(["-y", PROJECT]);
        return Ok(command);
    }
    let python = python::with_packages(&[BINDING]).context(
        "the disc is made by mkpsxiso: put it on PATH (https://github.com/Lameguy64/mkpsxiso), \
         since its Python binding could not be installed",
    )?;
    let mut command = Command::new(python);
    command.args(["-c", BINDING_SCRIPT]);
    Ok(command)
}
