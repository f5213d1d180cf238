//! The web server's connections. Each is served beside the others, so none can hold up the rest.

use std::convert::Infallible;
use std::net::Ipv4Addr;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use image::disc::Disc;
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::{self, Runtime};
use tokio::sync::Notify;

use crate::Emulator;
use crate::game::Game;
use crate::site::Site;

/// How long to wait for a connection to close, when the system has no room for another.
const BREATHER: Duration = Duration::from_millis(100);

/// A server that only this computer can reach.
pub struct Server {
    runtime: Runtime,
    site: Arc<Site>,
    port: u16,
    stopped: Notify,
}

impl Server {
    /// Listens on `port`, or on any free one for 0. The memory card is the file `card`.
    pub fn bind(port: u16, emulator: Emulator, disc: Disc, card: &Path) -> Result<Self> {
        Self::listen(port, Site::new(emulator, Game::disc(disc), card)?)
    }

    /// As [`Self::bind`], for a page that starts whatever [`Self::replace`] was last given.
    pub fn bind_for_drafts(port: u16, emulator: Emulator, card: &Path) -> Result<Self> {
        Self::listen(port, Site::new(emulator, Game::Awaited, card)?)
    }

    /// Has every open page start again, with this stand-alone executable.
    pub fn replace(&self, executable: Vec<u8>) {
        *self.site.game() = Game::draft(executable);
    }

    fn listen(port: u16, site: Site) -> Result<Self> {
        let site = Arc::new(site);
        let runtime = runtime::Builder::new_current_thread()
            .enable_all()
            .build()?;
        let listener = runtime
            .block_on(TcpListener::bind((Ipv4Addr::LOCALHOST, port)))
            .with_context(|| format!("cannot listen on port {port}; choose another with --port"))?;
        let port = listener.local_addr()?.port();
        runtime.spawn(accept(listener, Arc::clone(&site)));
        Ok(Self {
            runtime,
            site,
            port,
            stopped: Notify::new(),
        })
    }

    /// The port that it listens on.
    pub fn port(&self) -> u16 {
        self.port
    }

    /// The page's address.
    pub fn url(&self) -> String {
        format!("http://{}:{}/", Ipv4Addr::LOCALHOST, self.port)
    }

    /// Answers requests until [`Self::stop`] is called.
    pub fn serve(&self) {
        self.runtime.block_on(self.stopped.notified());
    }

    /// Makes [`Self::serve`] return.
    pub fn stop(&self) {
        self.stopped.notify_one();
    }
}

async fn accept(listener: TcpListener, site: Arc<Site>) {
    loop {
        match listener.accept().await {
            Ok((stream, _)) => drop(tokio::spawn(converse(stream, Arc::clone(&site)))),
            Err(_) => tokio::time::sleep(BREATHER).await,
        }
    }
}

async fn converse(stream: TcpStream, site: Arc<Site>) {
    let answer = service_fn(|request| async { Ok::<_, Infallible>(site.answer(request).await) });
    // Given a timer, hyper hangs up on a request whose headers take half a minute.
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .serve_connection(TokioIo::new(stream), answer);
    // A browser may hang up at any time, as it does on a reload.
    connection.await.ok();
}
