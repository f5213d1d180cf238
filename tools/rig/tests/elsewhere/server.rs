//! The browser's server, without a browser.

use std::io::{Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::path::Path;
use std::sync::Arc;
use std::thread::{self, JoinHandle};

use anyhow::{Context, Result};
use browser::{Emulator, Server};
use image::host;

const CARD_SIZE: usize = 128 << 10;

/// A server that runs until it is dropped.
pub struct Running {
    pub server: Arc<Server>,
    thread: Option<JoinHandle<()>>,
}

impl Running {
    pub fn start(port: u16, card: &Path) -> Result<Self> {
        let disc = rig::build()?.disc.clone();
        let server = Arc::new(Server::bind(port, Emulator::obtain()?, disc, card)?);
        let shared = Arc::clone(&server);
        let thread = Some(thread::spawn(move || shared.serve()));
        Ok(Self { server, thread })
    }

    /// Sends a request, and returns the reply's status and the card's version if it names one.
    fn ask(&self, line: &str, headers: &str, body: &[u8]) -> Result<(u16, String)> {
        let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, self.server.port()))?;
        let length = body.len();
        write!(stream, "{line} HTTP/1.0\r\n{headers}\r\n")?;
        write!(stream, "Content-Length: {length}\r\n\r\n")?;
        stream.write_all(body)?;
        let mut reply = Vec::new();
        stream.read_to_end(&mut reply)?;
        let reply = String::from_utf8_lossy(&reply);
        let status = reply.split(' ').nth(1).context("there was no reply")?;
        let version = reply.lines().find_map(|line| line.strip_prefix("ETag: "));
        Ok((status.parse()?, version.unwrap_or_default().to_owned()))
    }

    fn put(&self, version: &str, card: &[u8]) -> Result<(u16, String)> {
        let headers = format!("Host: localhost\r\nIf-Match: {version}");
        self.ask("PUT /card", &headers, card)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.server.stop();
        self.thread.take().map(JoinHandle::join);
    }
}

#[test]
fn only_a_whole_card_from_an_up_to_date_page_is_kept() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let card = folder.path().join("card.mcd");
    let running = Running::start(0, &card)?;
    let (first, second) = (vec![1; CARD_SIZE], vec![2; CARD_SIZE]);

    let (_, blank) = running.ask("GET /card", "Host: localhost", &[])?;
    let (status, version) = running.put(&blank, &first)?;
    assert_eq!(status, 200);
    assert_eq!(running.put(&blank, &second)?.0, 412);
    assert_eq!(running.put(&version, &second[1..])?.0, 400);
    let foreign = format!("Host: hawser.invalid\r\nIf-Match: {version}");
    assert_eq!(running.ask("PUT /card", &foreign, &second)?.0, 403);
    assert_eq!(running.ask("GET /card.mcd", "Host: localhost", &[])?.0, 404);
    assert!(host::read(&card)? == first);

    assert_eq!(running.put(&version, &second)?.0, 200);
    assert!(host::read(&card)? == second);
    Ok(())
}

#[test]
fn trouble_at_the_start_is_named() -> Result<()> {
    let complaint = |error: Option<anyhow::Error>| format!("{:#}", error.expect("a refusal"));
    let folder = tempfile::tempdir()?;
    let card = folder.path().join("card.mcd");
    let running = Running::start(0, &card)?;
    let busy = Running::start(running.server.port(), &card);
    assert!(complaint(busy.err()).contains("--port"));

    host::write(&card, "notes")?;
    assert!(complaint(Running::start(0, &card).err()).contains("is not a memory card"));
    assert_eq!(host::read(&card)?, b"notes");
    assert!(complaint(Emulator::unpack(b"another package").err()).contains("checksum"));
    Ok(())
}
