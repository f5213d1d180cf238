//! The process that builds the drafts.
//!
//! The asset compiler holds the game's table of kinds, so it goes out of date with the source. It
//! therefore runs apart from the watcher, and lasts until the source changes. Meanwhile it keeps the
//! linked program and the assets that it has read. It takes an [`Order`] a line, and ends with its input.

use std::collections::BTreeSet;
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result};
use image::{Draft, host};
use serde::{Deserialize, Serialize};

/// The lines that answer an order.
const BUILT: &str = "draft: built";
const FAILED: &str = "draft: failed";

/// What to build.
#[derive(Deserialize, Serialize)]
pub struct Order {
    /// The files that have changed since the last order, within the asset folder.
    pub changed: BTreeSet<PathBuf>,
    /// Where to start, if not at the title.
    pub room: Option<String>,
    /// The `.exe` or the `.cue` to write, with `bootrom.bin` beside it.
    pub game: PathBuf,
}

/// The watcher's end of it.
pub struct Builder {
    command: Command,
    process: Option<Child>,
}

impl Builder {
    /// One that cargo brings up to date whenever it starts.
    pub fn of_checkout() -> Self {
        let mut cargo = host::cargo("run --quiet --package xtask");
        if cfg!(windows) {
            // A program that is running cannot be replaced there.
            cargo.args(["--target-dir", "target/drafts"]);
        }
        cargo.args(["--", "drafts"]);
        Self::new(cargo)
    }

    pub fn new(mut command: Command) -> Self {
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let process = None;
        Self { command, process }
    }

    /// Whether the order was carried out. If not, the fault has been printed.
    pub fn build(&mut self, order: &Order) -> Result<bool> {
        let process = match &mut self.process {
            Some(process) => process,
            none => none.insert(self.command.spawn().context("cannot start cargo")?),
        };
        let pipes = process.stdin.as_mut().zip(process.stdout.as_mut());
        let (input, output) = pipes.context("the builder has no pipes")?;
        // If it has ended, there will be no answer either.
        writeln!(input, "{}", serde_json::to_string(order)?).ok();
        for line in BufReader::new(output).split(b'\n') {
            match &*String::from_utf8_lossy(&line?) {
                BUILT => return Ok(true),
                FAILED => return Ok(false),
                other => println!("{other}"),
            }
        }
        self.retire();
        Ok(false)
    }

    /// Has the next order start from the source.
    pub fn retire(&mut self) {
        // Waiting closes its input.
        self.process.take().map(|mut process| process.wait());
    }
}

impl Drop for Builder {
    fn drop(&mut self) {
        self.retire();
    }
}

/// Build what `play --watch` orders
#[derive(clap::Args)]
pub struct Drafts {}

impl Drafts {
    pub fn run(self) -> Result<()> {
        let mut draft = None;
        for line in io::stdin().lines() {
            let outcome = carry_out(serde_json::from_str(&line?)?, &mut draft);
            let outcome = outcome.inspect_err(|error| eprintln!("error: {error:#}"));
            writeln!(io::stdout(), "{}", outcome.map_or(FAILED, |()| BUILT))?;
        }
        Ok(())
    }
}

fn carry_out(order: Order, draft: &mut Option<Draft>) -> Result<()> {
    let draft = match draft {
        Some(draft) => draft.update(order.changed).map(|()| draft)?,
        none => none.insert(Draft::new()?),
    };
    let (room, folder) = (order.room.as_deref(), order.game.parent());
    let folder = folder.unwrap_or(Path::new(""));
    host::write(&folder.join("bootrom.bin"), draft.rom())?;
    if order.game.extension().is_some_and(|it| it == "cue") {
        let disc = draft.disc(room)?;
        host::write(&folder.join("hawser.bin"), disc.bin)?;
        host::write(&order.game, disc.cue)
    } else {
        host::write(&order.game, draft.executable(room)?)
    }
}
