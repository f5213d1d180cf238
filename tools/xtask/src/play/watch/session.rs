//! What a save leads to: which room, how much is built, and whether the game starts again.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result};
use image::host;

use super::builder::{Builder, Order};
use super::saves::{ASSETS, Changes};

/// What the game is played in.
pub trait Launcher {
    /// Ends the game, if it is running, so that its files may be replaced.
    fn stop(&mut self);
    /// Starts `game`, which has `bootrom.bin` beside it.
    fn start(&mut self, game: &Path) -> Result<()>;
}

pub struct Session {
    pub builder: Builder,
    pub launcher: Box<dyn Launcher>,
    /// The file that is played. Its folder is the session's own.
    pub game: PathBuf,
    /// Where the game starts, as `ROOM` or `AREA/ROOM`, if not at the title.
    pub room: Option<String>,
}

impl Session {
    /// Builds the game with `changes`, and starts it unless there is a fault.
    pub fn take(&mut self, changes: &Changes) -> Result<()> {
        let started = Instant::now();
        self.choose_room(changes);
        let paths = || changes.saved.iter().chain(&changes.removed);
        if paths().any(|path| !path.starts_with(ASSETS)) {
            println!("Compiling the source.");
            self.builder.retire();
        }

        // The running game may still be reading its own files.
        let (folder, name) =
            (self.game.parent().zip(self.game.file_name())).context("the game has no folder")?;
        let stage = host::created(folder.join("next"))?;
        let assets = paths().filter_map(|path| path.strip_prefix(ASSETS).ok());
        let order = Order {
            changed: assets.map(Path::to_owned).collect(),
            room: self.room.clone(),
            game: stage.join(name),
        };
        if !self.builder.build(&order)? {
            println!("Nothing was started. Mend that, and save.");
            return Ok(());
        }
        self.launcher.stop();
        for file in fs::read_dir(&stage)? {
            let name = file?.file_name();
            let path = folder.join(&name);
            fs::rename(stage.join(name), &path)
                .with_context(|| format!("cannot replace {}", path.display()))?;
        }
        self.launcher.start(&self.game)?;
        let place = self.room.as_deref().unwrap_or("the title");
        println!(
            "Started {place} after {:.1} s.",
            started.elapsed().as_secs_f32()
        );
        Ok(())
    }

    /// Goes to the room that was saved last. Of several, the one being played comes first.
    fn choose_room(&mut self, changes: &Changes) {
        let rooms = |paths: &[PathBuf]| -> Vec<_> {
            let room = |path: &PathBuf| hawser_assets::room_of(path.strip_prefix(ASSETS).ok()?);
            paths.iter().filter_map(room).collect()
        };
        let whole = |(area, room): &(String, String)| format!("{area}/{room}");
        let is_played = |place: &&(String, String)| {
            (self.room.as_ref()).is_some_and(|it| *it == place.1 || *it == whole(place))
        };
        let (saved, removed) = (rooms(&changes.saved), rooms(&changes.removed));
        if let Some(place) = saved.iter().find(is_played).or(saved.last()) {
            self.room = Some(whole(place));
        } else if removed.iter().any(|place| is_played(&place)) {
            self.room = None;
        }
    }
}
