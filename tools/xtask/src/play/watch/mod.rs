//! `cargo xtask play --watch`: builds the game at every save, and starts it again.

mod builder;
mod launchers;
mod saves;
mod session;
#[cfg(all(test, unix))]
mod tests;
mod window;

use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use image::host;
use package::launcher;

use self::builder::Builder;
pub use self::builder::Drafts;
use self::launchers::{Page, Windows, report};
use self::saves::{Changes, Saves};
use self::session::{Launcher, Session};
use self::window::Window;
use super::{Play, browser, mednafen};

/// Emulators name a memory card after the game's file, so this keeps the player's own out of it.
const GAME: &str = "watch.exe";
const BROWSER_CARD: &str = "watch.mcd";

pub fn run(play: Play) -> Result<()> {
    let folder = host::work_folder("watch")?;
    let lock = File::create(folder.join("lock"))?;
    (lock.try_lock()).context("another `scripts/play --watch` is running in this checkout")?;
    let (game, mouse) = (folder.join(GAME), play.mouse);
    let launcher: Box<dyn Launcher> = if play.browser {
        let card = host::user_folder("XDG_DATA_HOME", ".local/share")?.join(BROWSER_CARD);
        let shown = card.clone();
        let show = move |url| browser::show(url, &shown, mouse);
        Box::new(Page::serve(play.port, &card, show)?)
    } else if play.is_in_duckstation()? {
        ensure!(
            !mouse,
            "DuckStation takes a mouse only for a disc: add `--emulator mednafen` or `--browser`"
        );
        Box::new(Windows::new(|game: &Path| {
            Window::open(&mut launcher::command(game, false), |end| report(&end, ""))
        }))
    } else {
        println!("{}", mednafen::prepare(&game, &game, mouse)?.greeting);
        Box::new(Windows::new(move |game: &Path| open_mednafen(game, mouse)))
    };

    let mut saves = Saves::watch(&host::root())?;
    let mut session = Session {
        builder: Builder::of_checkout(),
        launcher,
        game,
        room: play.room,
    };
    println!("Watching assets/ and the source. Save a room to stand in it. Ctrl+C ends the watch.");
    let mut changes = Changes::default();
    loop {
        session.take(&changes)?;
        changes = saves.next(saves::settle)?;
        println!("\n{changes}");
    }
}

fn open_mednafen(game: &Path, mouse: bool) -> Result<Window> {
    let mut opening = mednafen::prepare(&game.with_file_name("bootrom.bin"), game, mouse)?;
    let log = game.with_file_name("mednafen.txt");
    let file = File::create(&log).with_context(|| format!("cannot write {}", log.display()))?;
    opening.command.stdout(file.try_clone()?).stderr(file);
    Window::open(&mut opening.command, move |end| {
        if end.status.success() {
            mednafen::keep_settings(&opening.marker).ok();
        }
        report(&end, &host::read_text(&log).unwrap_or_default());
    })
}
