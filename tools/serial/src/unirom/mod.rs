//! Sending an executable to the Unirom loader.
//!
//! The two ends trade four-letter tokens and little-endian words:
//!
//! ```text
//! computer                                console
//! SEXE                                    SEXE, then OKAY (version 1) or an offer, OKV2 or OKV3
//! UPV2 or UPV3, to take the offer         the same, then OKAY
//! header, entry, address, size, checksum
//! 2048 bytes                              CHEK             \ for every chunk; version 1
//! their sum                               MORE or ERR!     / sends only the bytes
//! ```
//!
//! `ERR!` asks for the chunk again. After the last one the program starts. Nothing frames the
//! stream, so a lost byte leaves Unirom waiting inside a chunk, until filler bytes complete it.

mod speed;

use std::time::{Duration, Instant};
use std::{error, fmt, thread};

use anyhow::{Result, bail};
use hawser::console::serial::BAUD as GAME_BAUD;

use crate::{Executable, Link};
pub use speed::Speed;

const CHUNK: usize = 2048;
/// A line that spoils a chunk this many times running will not carry the rest.
const TRIES: u32 = 16;
/// Enough filler for a few lost bytes, and then the sum.
const FILLERS: u32 = 12;
/// Each silence costs a whole wait, and a line with more of them than this is not worth it.
const SILENCES: u32 = 8;
/// Time for an adapter to empty its own buffer, and the console to change speed.
const SETTLE_TIME: Duration = Duration::from_millis(100);

type Token = [u8; 4];

/// How to upload.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// The speed to try first.
    pub speed: Speed,
    /// How long to wait for each reply.
    pub patience: Duration,
}

/// How far an upload has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// The version of the protocol, 1 to 3. Under version 1 the console confirms nothing.
    pub version: u8,
    /// The speed in use.
    pub baud: u32,
    /// Bytes of the payload sent.
    pub sent: usize,
    /// How many times a chunk was sent again.
    pub resent: u32,
}

/// What an upload has to tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A chunk has arrived.
    Sent(Progress),
    /// The line is bad at the speed that was asked for, so [`Speed::SLOW`] is tried.
    SlowingDown,
    /// That happened in the middle of the transfer, which begins again once the console is reset.
    NeedsReset,
}

/// A failure that a lower speed might cure, with advice.
#[derive(Debug)]
struct BadLine(String);

impl BadLine {
    fn because(what: &str) -> Self {
        Self(format!(
            "{what}\nReset the console, check the plugs and the ground wire, and try again."
        ))
    }
}

impl fmt::Display for BadLine {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl error::Error for BadLine {}

/// Sends `executable` over a link opened at [`Speed::SLOW`], and leaves the link at the speed of the
/// game's log. Nothing after the loader's last reply is consumed.
pub fn upload(
    link: &mut Link,
    executable: &Executable,
    settings: Settings,
    mut report: impl FnMut(Event),
) -> Result<Progress> {
    let mut session = Session {
        link,
        executable,
        patience: settings.patience,
        report: &mut report,
        progress: Progress {
            version: 0,
            baud: Speed::SLOW.baud,
            sent: 0,
            resent: 0,
        },
        silences: 0,
        heard: Vec::new(),
    };
    session.transfer_at(settings.speed)?;
    let progress = session.progress;
    // Even with no change of speed, version 1 needs the wait for its last bytes to leave.
    session.change_speed(GAME_BAUD)?;
    Ok(progress)
}

/// The checksum of a chunk, and of the whole payload before version 3.
pub fn sum(bytes: &[u8]) -> u32 {
    bytes
        .iter()
        .fold(0, |sum, &byte| sum.wrapping_add(byte.into()))
}

/// The checksum of the whole payload in version 3.
pub fn hash(bytes: &[u8]) -> u32 {
    bytes.iter().fold(5381, |hash: u32, &byte| {
        hash.wrapping_mul(33) ^ u32::from(byte)
    })
}

struct Session<'a> {
    link: &'a mut Link,
    executable: &'a Executable,
    patience: Duration,
    report: &'a mut dyn FnMut(Event),
    progress: Progress,
    silences: u32,
    /// What arrived during the latest wait.
    heard: Vec<u8>,
}

impl Session<'_> {
    fn send(&mut self, bytes: &[u8]) -> Result<()> {
        self.link.write(bytes, self.patience)
    }

    fn change_speed(&mut self, baud: u32) -> Result<()> {
        self.link.flush()?;
        thread::sleep(SETTLE_TIME);
        self.progress.baud = baud;
        self.link.set_baud(baud)
    }

    /// Skips echoes and stray text up to a token that is `wanted`. The time limit is for the whole
    /// wait, so endless chatter cannot stretch it.
    fn wait_for(&mut self, wanted: impl Fn(&Token) -> bool) -> Result<Option<Token>> {
        self.heard.clear();
        self.listen(self.patience, wanted)
    }

    /// The same for any `limit`, and for a token that may have begun to arrive already.
    fn listen(
        &mut self,
        limit: Duration,
        wanted: impl Fn(&Token) -> bool,
    ) -> Result<Option<Token>> {
        let deadline = Instant::now() + limit;
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            let mut byte = [0];
            let count = self.link.read(&mut byte, left)?;
            self.heard.extend(&byte[..count]);
            if let Some(token) = self.heard.last_chunk().filter(|token| wanted(token)) {
                return Ok(Some(*token));
            }
        }
        Ok(None)
    }

    /// Opens a transfer, and agrees on the version.
    fn shake_hands(&mut self) -> Result<()> {
        self.link.discard_input()?;
        self.send(b"SEXE")?;
        let is_reply = |token: &Token| {
            matches!(
                token,
                b"OKAY" | b"UNSP" | b"ONLY" | [b'O', b'K', b'V', b'0'..=b'9']
            )
        };
        self.progress.version = match self.wait_for(is_reply)?.as_ref() {
            None => bail!(BadLine(format!(
                "the console did not answer\n{}",
                self.advice_on_no_answer()
            ))),
            Some(b"OKAY") => 1,
            Some(&[b'O', b'K', b'V', digit @ (b'2' | b'3')]) => {
                self.send(&[b'U', b'P', b'V', digit])?;
                if self.wait_for(|token| token == b"OKAY")?.is_none() {
                    bail!(BadLine::because(
                        "the console answered once and then fell silent"
                    ));
                }
                digit - b'0'
            }
            Some(&[b'O', b'K', b'V', digit]) => bail!(
                "this Unirom speaks version {} of the protocol, and this tool knows 1 to 3\n\
                 Send the file with the nops that came with it.",
                char::from(digit)
            ),
            Some(token) => bail!(
                "Unirom refused the upload ({})\nIt may be in debug mode. Reset the console and try \
                 again from Unirom's main menu.",
                token.escape_ascii()
            ),
        };
        Ok(())
    }

    /// Sends the executable, once hands have been shaken.
    fn transfer(&mut self) -> Result<()> {
        let Executable {
            header,
            payload,
            address,
            entry,
        } = self.executable;
        let version = self.progress.version;
        let checksum = if version >= 3 {
            hash(payload)
        } else {
            sum(payload)
        };
        self.send(header)?;
        for word in [*entry, *address, payload.len() as u32, checksum] {
            self.send(&word.to_le_bytes())?;
        }
        (self.progress.sent, self.progress.resent, self.silences) = (0, 0, 0);
        for chunk in payload.chunks(CHUNK) {
            if version == 1 {
                self.send(chunk)?;
            } else {
                self.send_checked(chunk)?;
            }
            self.progress.sent += chunk.len();
            (self.report)(Event::Sent(self.progress));
        }
        Ok(())
    }

    /// Sends a chunk until it arrives whole.
    fn send_checked(&mut self, chunk: &[u8]) -> Result<()> {
        let place = format!("after {} KiB", self.progress.sent / 1024);
        for _ in 0..TRIES {
            self.send(chunk)?;
            let mut verdict = None;
            if self.wait_for(|token| token == b"CHEK")?.is_some() {
                self.send(&sum(chunk).to_le_bytes())?;
                verdict = self.wait_for(|token| matches!(token, b"MORE" | b"ERR!"))?;
            }
            if verdict == Some(*b"MORE") {
                return Ok(());
            }
            if verdict.is_none() && !self.fill()? {
                bail!(BadLine::because(&format!(
                    "the console stopped answering {place}: bytes were lost or the cable came out"
                )));
            }
            self.progress.resent += 1;
        }
        bail!(BadLine::because(&format!(
            "{place}, a chunk arrived damaged {TRIES} times running"
        )))
    }

    /// Makes up for lost bytes one at a time, since one too many would begin the next chunk. No
    /// chunk has a sum that ends in FFh. Returns whether Unirom has asked for the chunk again.
    fn fill(&mut self) -> Result<bool> {
        self.silences += 1;
        for _ in 0..if self.silences > SILENCES { 0 } else { FILLERS } {
            self.send(&[0xFF])?;
            if self
                .listen(self.patience / 8, |token| token == b"ERR!")?
                .is_some()
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn advice_on_no_answer(&self) -> &'static str {
        match &self.heard[..] {
            [] => {
                "Nothing arrived at all. Check that the console shows Unirom's menu (reset it if a \
                 game is running), that this is the right port, and that each end's TX goes to the \
                 other's RX."
            }
            b"SEXE" => {
                "Only an echo came back. Reset the console, and check that TX is not touching RX."
            }
            _ => {
                "Something is talking, but not Unirom at this speed. Reset the console: that stops a \
                 running game and undoes an earlier --fast."
            }
        }
    }
}
