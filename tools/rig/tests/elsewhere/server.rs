//! The browser's server, without a browser.

use std::io::{BufRead, BufReader, Write};
use std::net::{Ipv4Addr, Shutdown, TcpStream};
use std::path::Path;
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use anyhow::{Context, Result};
use browser::{Emulator, Server};
use image::host;

const CARD_SIZE: usize = 128 << 10;
/// Less than the server gives a stalled upload, so no answer can have waited for one to end.
const PATIENCE: Duration = Duration::from_secs(8);

/// A server that runs until it is dropped.
pub struct Running {
    pub server: Arc<Server>,
    thread: Option<JoinHandle<()>>,
}

impl Running {
    pub fn start(port: u16, card: &Path) -> Result<Self> {
        let disc = rig::build()?.disc.clone();
        Server::bind(port, Emulator::obtain()?, disc, card).map(Self::serving)
    }

    pub fn serving(server: Server) -> Self {
        let server = Arc::new(server);
        let shared = Arc::clone(&server);
        let thread = Some(thread::spawn(move || shared.serve()));
        Self { server, thread }
    }

    /// Sends the head of a request, which promises a body of `length` bytes.
    fn begin(&self, line: &str, headers: &str, length: u64) -> Result<TcpStream> {
        let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, self.server.port()))?;
        stream.set_read_timeout(Some(PATIENCE))?;
        write!(stream, "{line} HTTP/1.0\r\n{headers}\r\n")?;
        write!(stream, "Content-Length: {length}\r\n\r\n")?;
        Ok(stream)
    }

    fn ask(&self, line: &str, headers: &str, body: &[u8]) -> Result<(u16, String)> {
        let mut stream = self.begin(line, headers, body.len() as u64)?;
        // The server may refuse and hang up before it has all of the body.
        stream.write_all(body).ok();
        reply(stream)
    }

    fn put(&self, version: &str, card: &[u8]) -> Result<(u16, String)> {
        let headers = format!("Host: localhost\r\nIf-Match: {version}");
        self.ask("PUT /card", &headers, card)
    }
}

/// A reply's status, and the card's version if it names one.
fn reply(stream: TcpStream) -> Result<(u16, String)> {
    let mut lines = BufReader::new(stream).lines();
    let first = lines.next().context("there was no reply")??;
    let status = first.split(' ').nth(1).context("there was no status")?;
    let mut headers = lines.map_while(Result::ok);
    let version = headers.find_map(|line| line.strip_prefix("etag: ").map(str::to_owned));
    Ok((status.parse()?, version.unwrap_or_default()))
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
    let own = format!("localhost:{}", running.server.port());
    let from = |origin: &str| format!("Host: {own}\r\nOrigin: {origin}\r\nIf-Match: {version}");
    for origin in ["http://hawser.invalid", "http://localhost", "null"] {
        assert_eq!(running.ask("PUT /card", &from(origin), &second)?.0, 403);
    }
    assert_eq!(running.ask("GET /card.mcd", "Host: localhost", &[])?.0, 404);
    assert!(host::read(&card)? == first);

    let at_home = from(&format!("http://{own}"));
    assert_eq!(running.ask("PUT /card", &at_home, &second)?.0, 200);
    assert!(host::read(&card)? == second);
    Ok(())
}

#[test]
fn a_huge_abandoned_or_stalled_upload_harms_nothing() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let card = folder.path().join("card.mcd");
    let running = Running::start(0, &card)?;
    let (_, blank) = running.ask("GET /card", "Host: localhost", &[])?;
    let headers = format!("Host: localhost\r\nIf-Match: {blank}");
    let upload = |length| running.begin("PUT /card", &headers, length);

    let mut stalled = upload(CARD_SIZE as u64)?;
    stalled.write_all(&[1; 100])?;
    let _silent = TcpStream::connect((Ipv4Addr::LOCALHOST, running.server.port()))?;
    let _unread = running.begin("GET /hawser.bin", "Host: localhost", 0)?;
    drop(upload(50 << 30)?);
    assert_eq!(reply(upload(50 << 30)?)?.0, 413);
    assert_eq!(reply(running.begin("GET /", &headers, 50 << 30)?)?.0, 200);
    let mut abandoned = upload(CARD_SIZE as u64)?;
    abandoned.write_all(&[2; 100])?;
    abandoned.shutdown(Shutdown::Write)?;
    assert_eq!(reply(abandoned)?.0, 400);
    assert!(!card.exists());

    let whole = vec![3; CARD_SIZE];
    assert_eq!(running.put(&blank, &whole)?.0, 200);
    assert!(host::read(&card)? == whole);
    Ok(())
}

#[test]
#[ignore = "slow"]
fn a_stalled_upload_is_given_up() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let running = Running::start(0, &folder.path().join("card.mcd"))?;
    let stalled = running.begin("PUT /card", "Host: localhost", CARD_SIZE as u64)?;
    stalled.set_read_timeout(Some(PATIENCE * 4))?;
    assert_eq!(reply(stalled)?.0, 408);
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
