//! The web server. It serves a fixed list of files from memory, and keeps the memory card.

use std::io::{Cursor, Read};
use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use image::disc::Disc;
use tiny_http::{Header, Method, Request, Response};

use crate::Emulator;
use crate::card::{self, Card};

const SCRIPT: &str = "text/javascript";
const BYTES: &str = "application/octet-stream";
/// The browser itself then refuses any request to another server.
const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src data:; \
                      frame-ancestors 'none'";

type Reply = Response<Cursor<Vec<u8>>>;

/// A server that only this computer can reach.
pub struct Server {
    http: tiny_http::Server,
    port: u16,
    emulator: Emulator,
    disc: Disc,
    card: Card,
}

impl Server {
    /// Listens on `port`, or on any free one for 0. The memory card is the file `card`.
    pub fn bind(port: u16, emulator: Emulator, disc: Disc, card: &Path) -> Result<Self> {
        let card = Card(card.to_owned());
        card.read()?;
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
            .with_context(|| format!("cannot listen on port {port}; choose another with --port"))?;
        Ok(Self {
            port: listener.local_addr()?.port(),
            http: tiny_http::Server::from_listener(listener, None)
                .map_err(|error| anyhow!(error))?,
            emulator,
            disc,
            card,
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
        for mut request in self.http.incoming_requests() {
            let reply = self
                .answer(&mut request)
                .unwrap_or_else(|error| refusal(500, &format!("{error:#}")))
                .with_header(header("Content-Security-Policy", POLICY))
                .with_header(header("Cache-Control", "no-store"));
            // A browser may hang up at any time, as it does on a reload.
            request.respond(reply).ok();
        }
    }

    /// Makes [`Self::serve`] return.
    pub fn stop(&self) {
        self.http.unblock();
    }

    fn answer(&self, request: &mut Request) -> Result<Reply> {
        // Another site could otherwise reach the card, by pointing a name of its own at loopback.
        let host = field(request, "Host").split(':').next();
        if !matches!(host, Some("127.0.0.1" | "localhost")) {
            return Ok(refusal(403, &format!("open {} instead", self.url())));
        }
        let path = request.url().split('?').next().unwrap_or_default();
        Ok(match (request.method(), path) {
            (Method::Put, "/card") => self.keep_card(request)?,
            (Method::Get, "/card") => {
                let bytes = self.card.read()?;
                file(BYTES, &bytes).with_header(header("ETag", &card::version(&bytes)))
            }
            (Method::Get, _) => self
                .fixed_file(path)
                .unwrap_or_else(|| refusal(404, "there is no such file")),
            _ => refusal(405, "only the memory card can be changed"),
        })
    }

    fn fixed_file(&self, path: &str) -> Option<Reply> {
        Some(match path {
            "/" => file("text/html", include_bytes!("../page/index.html")),
            "/style.css" => file("text/css", include_bytes!("../page/style.css")),
            "/main.js" => file(SCRIPT, include_bytes!("../page/main.js")),
            "/card.js" => file(SCRIPT, include_bytes!("../page/card.js")),
            "/pad.js" => file(SCRIPT, include_bytes!("../page/pad.js")),
            "/emulator.js" => file(SCRIPT, &self.emulator.script),
            "/emulator.wasm" => file("application/wasm", &self.emulator.code),
            "/hawser.cue" => file(BYTES, &self.disc.cue),
            "/hawser.bin" => file(BYTES, &self.disc.bin),
            _ => return None,
        })
    }

    fn keep_card(&self, request: &mut Request) -> Result<Reply> {
        let mut bytes = Vec::new();
        let body = request.as_reader();
        body.take(card::SIZE as u64 + 1).read_to_end(&mut bytes)?;
        if bytes.len() != card::SIZE {
            return Ok(refusal(400, "a memory card has 128 KiB"));
        }
        let kept = self.card.read()?;
        if bytes != kept && field(request, "If-Match") != card::version(&kept) {
            let advice =
                "another page has saved since this one was opened. Reload to use its card.";
            return Ok(refusal(412, advice));
        }
        self.card.write(&bytes)?;
        Ok(file(BYTES, &[]).with_header(header("ETag", &card::version(&bytes))))
    }
}

/// The value of one of a request's headers; empty if it has none.
fn field<'a>(request: &'a Request, name: &'static str) -> &'a str {
    let mut headers = request.headers().iter();
    let found = headers.find(|header| header.field.equiv(name));
    found.map_or("", |header| header.value.as_str())
}

fn header(name: &str, value: &str) -> Header {
    Header::from_bytes(name, value).expect("the server's own headers are ASCII")
}

fn file(kind: &str, bytes: &[u8]) -> Reply {
    Response::from_data(bytes).with_header(header("Content-Type", kind))
}

fn refusal(status: u16, reason: &str) -> Reply {
    Response::from_string(reason).with_status_code(status)
}
