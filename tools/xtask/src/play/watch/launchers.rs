//! The two ways to play a draft: in a window, and on a page.

use std::path::Path;
use std::sync::Arc;
use std::thread;

use anyhow::Result;
use browser::{Emulator, Server};
use image::host;

use super::session::Launcher;
use super::window::{End, Window};

/// An emulator that is opened afresh for each draft, by the function `open`.
pub struct Windows<Open> {
    open: Open,
    window: Option<Window>,
}

impl<Open: FnMut(&Path) -> Result<Window>> Windows<Open> {
    pub fn new(open: Open) -> Self {
        Self { open, window: None }
    }
}

impl<Open: FnMut(&Path) -> Result<Window>> Launcher for Windows<Open> {
    fn stop(&mut self) {
        self.window = None;
    }

    fn start(&mut self, game: &Path) -> Result<()> {
        self.window = Some((self.open)(game)?);
        Ok(())
    }
}

/// Says what has become of an emulator that the watcher did not end. It has `printed` that.
pub fn report(End { status, is_its_own }: &End, printed: &str) {
    if *is_its_own {
        if !status.success() {
            eprintln!("{printed}error: the emulator failed ({status})");
        }
        println!("The next save opens the game again. Ctrl+C ends the watch.");
    }
}

/// A page in the browser, which starts each draft by itself.
pub struct Page<Show> {
    server: Arc<Server>,
    /// Is given the page's address, once there is something to play.
    show: Option<Show>,
}

impl<Show: FnOnce(String)> Page<Show> {
    pub fn serve(port: u16, card: &Path, show: Show) -> Result<Self> {
        let server = Arc::new(Server::bind_for_drafts(port, Emulator::obtain()?, card)?);
        let (shared, show) = (Arc::clone(&server), Some(show));
        thread::spawn(move || shared.serve());
        Ok(Self { server, show })
    }
}

impl<Show: FnOnce(String)> Launcher for Page<Show> {
    fn stop(&mut self) {}

    fn start(&mut self, game: &Path) -> Result<()> {
        self.server.replace(host::read(game)?);
        if let Some(show) = self.show.take() {
            show(self.server.url());
        }
        Ok(())
    }
}
