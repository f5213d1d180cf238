//! What the server answers: a fixed list of files from memory, the game, and the memory card.

use std::path::Path;
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use anyhow::Result;
use http_body_util::{BodyExt, Full, Limited};
use hyper::body::{Body, Bytes, Incoming};
use hyper::header::{self, HeaderMap, HeaderName};
use hyper::{Method, Request, Response, StatusCode};
use tokio::time::timeout;

use crate::Emulator;
use crate::card::{self, Card};
use crate::game::Game;

const SCRIPT: &str = "text/javascript";
const BYTES: &str = "application/octet-stream";
/// The browser itself then refuses any request to another server.
const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
                      frame-ancestors 'none'";
/// How long a card may take to arrive.
const LONGEST_UPLOAD: Duration = Duration::from_secs(10);

/// A row of [`PAGE`], for a file in `page/` or in another folder.
macro_rules! served {
    ($name:literal, $kind:expr) => {
        served!("../page/", $name, $kind)
    };
    ($folder:literal, $name:literal, $kind:expr) => {
        ($name, $kind, include_bytes!(concat!($folder, $name)))
    };
}

/// The name, type and contents of each of the page's files.
const PAGE: &[(&str, &str, &[u8])] = &[
    served!("index.html", "text/html"),
    served!("style.css", "text/css"),
    served!("legend.css", "text/css"),
    served!("touch.css", "text/css"),
    served!("card.js", SCRIPT),
    served!("curtain.js", SCRIPT),
    served!("dom.js", SCRIPT),
    served!("gamepads.js", SCRIPT),
    served!("keyboard.js", SCRIPT),
    served!("legend.js", SCRIPT),
    served!("load.js", SCRIPT),
    served!("main.js", SCRIPT),
    served!("mouse.js", SCRIPT),
    served!("pad.js", SCRIPT),
    served!("toolbar.js", SCRIPT),
    served!("touch.js", SCRIPT),
    served!("watch.js", SCRIPT),
    served!("../../../assets/ui/", "logo.png", "image/png"),
];

type Reply = Response<Full<Bytes>>;

pub struct Site {
    files: Vec<(&'static str, &'static str, Bytes)>,
    game: Mutex<Game>,
    card: Card,
}

impl Site {
    pub fn new(emulator: Emulator, game: Game, card: &Path) -> Result<Self> {
        let card = Card(card.to_owned());
        card.read()?;
        let mut files = vec![
            ("emulator.js", SCRIPT, emulator.script.into()),
            ("emulator.wasm", "application/wasm", emulator.code.into()),
        ];
        files.extend(PAGE.iter().map(|file| (file.0, file.1, file.2.into())));
        let game = Mutex::new(game);
        Ok(Self { files, game, card })
    }

    pub fn game(&self) -> MutexGuard<'_, Game> {
        self.game.lock().expect("nothing panics while it is held")
    }

    pub async fn answer(&self, request: Request<Incoming>) -> Reply {
        let reply = self.route(request).await;
        reply.unwrap_or_else(|error| {
            refusal(StatusCode::INTERNAL_SERVER_ERROR, &format!("{error:#}"))
        })
    }

    async fn route(&self, request: Request<Incoming>) -> Result<Reply> {
        if is_foreign(request.headers()) {
            let advice = "open the address that scripts/play --browser printed";
            return Ok(refusal(StatusCode::FORBIDDEN, advice));
        }
        Ok(match (request.method(), request.uri().path()) {
            (&Method::PUT, "/card") => self.receive_card(request).await?,
            (&Method::GET, "/card") => {
                let bytes = self.card.read()?;
                with_version(&card::version(&bytes), bytes)?
            }
            (&Method::GET, "/") => self.file("index.html"),
            (&Method::GET, path) => self.file(path.trim_start_matches('/')),
            _ => refusal(
                StatusCode::METHOD_NOT_ALLOWED,
                "only the memory card can be changed",
            ),
        })
    }

    fn file(&self, name: &str) -> Reply {
        if let Some(bytes) = self.game().file(name) {
            return reply(StatusCode::OK, BYTES, bytes);
        }
        match self.files.iter().find(|file| file.0 == name) {
            Some((_, kind, bytes)) => reply(StatusCode::OK, kind, bytes.clone()),
            None => refusal(StatusCode::NOT_FOUND, "there is no such file"),
        }
    }

    async fn receive_card(&self, request: Request<Incoming>) -> Result<Reply> {
        let (head, body) = request.into_parts();
        let wrong_size = |status| Ok(refusal(status, "a memory card has 128 KiB"));
        if body.size_hint().lower() > card::SIZE as u64 {
            return wrong_size(StatusCode::PAYLOAD_TOO_LARGE);
        }
        let upload = Limited::new(body, card::SIZE).collect();
        let Ok(upload) = timeout(LONGEST_UPLOAD, upload).await else {
            let reason = "the card took too long to arrive";
            return Ok(refusal(StatusCode::REQUEST_TIMEOUT, reason));
        };
        match upload.map(|whole| whole.to_bytes()) {
            Ok(bytes) if bytes.len() == card::SIZE => {
                self.keep_card(&bytes, field(&head.headers, header::IF_MATCH))
            }
            _ => wrong_size(StatusCode::BAD_REQUEST),
        }
    }

    /// The server has one thread and this awaits nothing, so two cards cannot both replace one.
    fn keep_card(&self, bytes: &[u8], replaces: &str) -> Result<Reply> {
        let kept = self.card.read()?;
        if bytes != kept && replaces != card::version(&kept) {
            let advice =
                "another page has saved since this one was opened. Reload to use its card.";
            return Ok(refusal(StatusCode::PRECONDITION_FAILED, advice));
        }
        self.card.write(bytes)?;
        with_version(&card::version(bytes), Vec::new())
    }
}

/// Whether another site has made the request: from a page of its own, which `Origin` gives away,
/// or by pointing a name of its own at loopback, which `Host` does.
fn is_foreign(headers: &HeaderMap) -> bool {
    let host = field(headers, header::HOST);
    let own = format!("http://{host}");
    let mut origins = headers.get_all(header::ORIGIN).iter();
    !matches!(host.split(':').next(), Some("127.0.0.1" | "localhost"))
        || origins.any(|origin| *origin != own)
}

/// The value of one of a request's headers; empty if it has none.
fn field(headers: &HeaderMap, name: HeaderName) -> &str {
    let value = headers.get(name).and_then(|value| value.to_str().ok());
    value.unwrap_or_default()
}

fn reply(status: StatusCode, kind: &str, body: Bytes) -> Reply {
    Response::builder()
        .status(status)
        .header(header::CONTENT_TYPE, kind)
        .header(header::CONTENT_SECURITY_POLICY, POLICY)
        .header(header::X_CONTENT_TYPE_OPTIONS, "nosniff")
        .header(header::CACHE_CONTROL, "no-store")
        .body(Full::new(body))
        .expect("the server's own headers are ASCII")
}

fn with_version(version: &str, bytes: Vec<u8>) -> Result<Reply> {
    let mut reply = reply(StatusCode::OK, BYTES, bytes.into());
    reply.headers_mut().insert(header::ETAG, version.parse()?);
    Ok(reply)
}

fn refusal(status: StatusCode, reason: &str) -> Reply {
    let kind = "text/plain; charset=utf-8";
    reply(status, kind, reason.to_owned().into())
}
