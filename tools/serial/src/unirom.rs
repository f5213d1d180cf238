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
//! stream, so one lost byte leaves both ends waiting, and only resetting the console ends that.

use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use hawser::console::serial::BAUD as GAME_BAUD;

use crate::{Executable, Link};

/// The speed at which Unirom starts.
pub const BAUD: u32 = 115_200;
/// The computer's speed after the command `FAST`.
pub const FAST_BAUD: u32 = 510_000;

const CHUNK: usize = 2048;
/// A line that spoils a chunk this many times running will not carry the rest.
const TRIES: u32 = 16;
/// Time for an adapter to empty its own buffer, and the console to change speed.
const SETTLE_TIME: Duration = Duration::from_millis(100);

type Token = [u8; 4];

/// How to upload.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// Whether to switch to [`FAST_BAUD`].
    pub fast: bool,
    /// How long to wait for each reply.
    pub patience: Duration,
}

/// How far an upload has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// The version of the protocol, 1 to 3. Under version 1 the console confirms nothing.
    pub version: u8,
    /// Bytes of the payload sent.
    pub sent: usize,
    /// How many times a chunk was sent again.
    pub resent: u32,
}

/// Sends `executable` over a link opened at [`BAUD`], and leaves the link at the speed of the game's
/// log. Nothing after the loader's last reply is consumed.
pub fn upload(
    link: &mut Link,
    executable: &Executable,
    settings: Settings,
    mut report: impl FnMut(Progress),
) -> Result<Progress> {
    let mut session = Session {
        link,
        settings,
        heard: Vec::new(),
    };
    if settings.fast {
        session.send(b"FAST")?;
        session.change_speed(FAST_BAUD)?;
    }
    let version = session.shake_hands()?;

    let Executable {
        header,
        payload,
        address,
        entry,
    } = executable;
    let checksum = if version >= 3 {
        hash(payload)
    } else {
        sum(payload)
    };
    session.send(header)?;
    for word in [*entry, *address, payload.len() as u32, checksum] {
        session.send(&word.to_le_bytes())?;
    }

    let mut progress = Progress {
        version,
        sent: 0,
        resent: 0,
    };
    for chunk in payload.chunks(CHUNK) {
        if version == 1 {
            session.send(chunk)?;
        } else {
            progress.resent += session.send_checked(chunk, progress.sent)?;
        }
        progress.sent += chunk.len();
        report(progress);
    }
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
    settings: Settings,
    /// What arrived during the latest wait.
    heard: Vec<u8>,
}

impl Session<'_> {
    fn send(&mut self, bytes: &[u8]) -> Result<()> {
        self.link.write(bytes, self.settings.patience)
    }

    fn change_speed(&mut self, baud: u32) -> Result<()> {
        self.link.flush()?;
        thread::sleep(SETTLE_TIME);
        self.link.set_baud(baud)
    }

    /// Skips echoes and stray text up to a token that is `wanted`. The time limit is for the whole
    /// wait, so endless chatter cannot stretch it.
    fn wait_for(&mut self, wanted: impl Fn(&Token) -> bool) -> Result<Option<Token>> {
        let deadline = Instant::now() + self.settings.patience;
        self.heard.clear();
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

    /// Returns the version agreed.
    fn shake_hands(&mut self) -> Result<u8> {
        self.link.discard_input()?;
        self.send(b"SEXE")?;
        let is_reply = |token: &Token| {
            matches!(
                token,
                b"OKAY" | b"UNSP" | b"ONLY" | [b'O', b'K', b'V', b'0'..=b'9']
            )
        };
        match self.wait_for(is_reply)?.as_ref() {
            None => bail!("the console did not answer\n{}", self.advice_on_no_answer()),
            Some(b"OKAY") => Ok(1),
            Some(&[b'O', b'K', b'V', digit @ (b'2' | b'3')]) => {
                self.send(&[b'U', b'P', b'V', digit])?;
                if self.wait_for(|token| token == b"OKAY")?.is_none() {
                    bail!(
                        "the console answered once and then fell silent\n{}",
                        self.advice_on_line()
                    );
                }
                Ok(digit - b'0')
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
        }
    }

    /// Sends the chunk at `offset` until it arrives whole, and returns how often it was resent.
    fn send_checked(&mut self, chunk: &[u8], offset: usize) -> Result<u32> {
        let place = format!("after {} KiB", offset / 1024);
        for resent in 0..TRIES {
            self.send(chunk)?;
            let mut verdict = None;
            if self.wait_for(|token| token == b"CHEK")?.is_some() {
                self.send(&sum(chunk).to_le_bytes())?;
                verdict = self.wait_for(|token| matches!(token, b"MORE" | b"ERR!"))?;
            }
            match verdict.as_ref() {
                Some(b"MORE") => return Ok(resent),
                Some(_) => {}
                None => bail!(
                    "the console stopped answering {place}: a byte was lost or the cable came out\n{}",
                    self.advice_on_line()
                ),
            }
        }
        bail!(
            "{place}, a chunk arrived damaged {TRIES} times running\n{}",
            self.advice_on_line()
        )
    }

    fn advice_on_no_answer(&self) -> String {
        let advice = match &self.heard[..] {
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
        };
        format!("{advice}{}", self.advice_on_speed())
    }

    fn advice_on_line(&self) -> String {
        format!(
            "Reset the console, check the plugs and the ground wire, and try again.{}",
            self.advice_on_speed()
        )
    }

    fn advice_on_speed(&self) -> &'static str {
        if self.settings.fast {
            "\nSome adapters cannot keep up: reset the console and try without --fast."
        } else {
            ""
        }
    }
}
