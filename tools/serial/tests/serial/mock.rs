//! A console running Unirom, at the far end of a pseudo-terminal, on a line with chosen faults.
//!
//! It shares no code with the uploader, not even the checksums.

use std::io::{self, Read, Write};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use serialport::{SerialPort, TTYPort};

const CHUNK: usize = 2048;

/// What goes wrong. Chunks are counted as they arrive, repeats included, from 0.
#[derive(Clone, Debug, Default)]
pub enum Fault {
    #[default]
    None,
    /// A bit of each of these chunks flips.
    Corrupt(Vec<usize>),
    /// Text comes before every reply.
    StrayText,
    /// The console is off.
    Silent,
    /// A game is running, and never stops talking.
    Chatter,
    /// The command gets this answer and no more.
    Answer(&'static str),
    /// A byte of this chunk never arrives.
    LoseByte(usize),
    /// At a raised speed, every so many bytes of the commands are spoilt.
    NoisyWhenFast(usize),
    /// At a raised speed commands get through, but no chunk does. The console is reset once the
    /// computer has asked in vain at the low speed.
    HopelessWhenFast,
    /// The cable leaves the console before this chunk.
    PullCable(usize),
    /// The adapter leaves the computer before this chunk.
    PullAdapter(usize),
}

/// What the console was given.
#[derive(Debug, Default)]
pub struct Loaded {
    pub header: Vec<u8>,
    pub entry: u32,
    pub address: u32,
    pub payload: Vec<u8>,
    /// The console's speed during the upload, as the command that chose it.
    pub speed: &'static str,
    /// The computer's speed during the upload.
    pub baud: u32,
}

pub struct Console {
    pub port: String,
    thread: JoinHandle<Option<Loaded>>,
    /// The terminal's settings and its far end last only while something has it open.
    terminal: TTYPort,
}

impl Console {
    /// Starts a console whose program, once loaded, sends `output` straight after the last reply.
    pub fn start(version: u8, fault: Fault, output: &'static [u8]) -> Self {
        let (mut line, terminal) = TTYPort::pair().unwrap();
        line.set_timeout(Duration::from_secs(60)).unwrap();
        let thread = thread::spawn(move || {
            let mut unirom = Unirom {
                line,
                version,
                fault,
                speed: "SLOW",
            };
            let loaded = unirom.load().ok();
            if loaded.is_some() {
                unirom.line.write_all(output).unwrap();
            }
            if !matches!(unirom.fault, Fault::PullAdapter(_)) {
                let _ = io::copy(&mut unirom.line, &mut io::sink());
            }
            loaded
        });
        Self {
            port: terminal.name().unwrap(),
            thread,
            terminal,
        }
    }

    /// The speed that the computer's port is set to.
    pub fn baud(&self) -> u32 {
        self.terminal.baud_rate().unwrap()
    }

    /// What was loaded and started, if anything. The computer must have closed its port.
    pub fn finish(self) -> Option<Loaded> {
        drop(self.terminal);
        self.thread.join().unwrap()
    }
}

struct Unirom {
    line: TTYPort,
    version: u8,
    fault: Fault,
    speed: &'static str,
}

impl Unirom {
    fn load(&mut self) -> io::Result<Loaded> {
        let mut loaded = Loaded::default();
        if matches!(self.fault, Fault::Silent) {
            return Err(io::ErrorKind::NotConnected.into());
        }
        self.obey_until_upload()?;
        loaded.speed = self.speed;
        loaded.baud = self.line.baud_rate()?;
        self.answer_command()?;

        loaded.header = self.take(CHUNK)?;
        (loaded.entry, loaded.address) = (self.word()?, self.word()?);
        let (size, checksum) = (self.word()? as usize, self.word()?);
        for arrival in 0.. {
            let length = CHUNK.min(size - loaded.payload.len());
            if length == 0 {
                break;
            }
            if matches!(self.fault, Fault::HopelessWhenFast) && self.speed != "SLOW" {
                return self.refuse_chunks_until_reset();
            }
            let chunk = self.chunk(arrival, length)?;
            if self.version == 1 || self.confirm(&chunk)? {
                loaded.payload.extend(chunk);
            }
        }

        let bytes = loaded.payload.iter().map(|&byte| u32::from(byte));
        let expected = match self.version {
            3 => bytes.fold(5381, |hash: u32, byte| {
                (hash << 5).wrapping_add(hash) ^ byte
            }),
            _ => bytes.sum(),
        };
        assert_eq!(checksum, expected, "the checksum of the whole payload");
        Ok(loaded)
    }

    fn answer_command(&mut self) -> io::Result<()> {
        match self.fault {
            Fault::Chatter => loop {
                // Reading notices when the computer has hung up.
                self.line.set_timeout(Duration::from_millis(10))?;
                match self.take(1) {
                    Err(error) if error.kind() != io::ErrorKind::TimedOut => return Err(error),
                    _ => self.line.write_all(b"~0100000000e1\r\n")?,
                }
            },
            Fault::Answer(answer) => {
                self.say(answer)?;
                return Err(io::ErrorKind::Unsupported.into());
            }
            _ => {}
        }
        if self.version > 1 {
            self.say(&format!("OKV{}", self.version))?;
            let acceptance = self.take(4)?;
            assert_eq!(acceptance, format!("UPV{}", self.version).as_bytes());
            self.line.write_all(&acceptance)?;
        }
        self.say("OKAY")
    }

    fn chunk(&mut self, arrival: usize, length: usize) -> io::Result<Vec<u8>> {
        match self.fault {
            Fault::PullCable(at) | Fault::PullAdapter(at) if at == arrival => {
                return Err(io::ErrorKind::NotConnected.into());
            }
            Fault::LoseByte(at) if at == arrival => drop(self.take(1)?),
            _ => {}
        }
        let mut chunk = self.take(length)?;
        if matches!(&self.fault, Fault::Corrupt(arrivals) if arrivals.contains(&arrival)) {
            chunk[length / 2] ^= 0x10;
        }
        Ok(chunk)
    }

    fn confirm(&mut self, chunk: &[u8]) -> io::Result<bool> {
        self.say("CHEK")?;
        let is_whole = self.word()? == chunk.iter().map(|&byte| u32::from(byte)).sum::<u32>();
        self.say(if is_whole { "MORE" } else { "ERR!" })?;
        Ok(is_whole)
    }

    fn obey_until_upload(&mut self) -> io::Result<()> {
        let mut heard = Vec::new();
        while !heard.ends_with(b"SEXE") {
            heard.extend(self.take(1)?);
            let last = heard.len() - 1;
            if matches!(self.fault, Fault::NoisyWhenFast(every) if last % every == 0)
                && self.speed != "SLOW"
            {
                heard[last] ^= 0x80;
            }
            self.line.write_all(&heard[last..])?;
            let mut speeds = ["SLOW", "MEDI", "FAST"].into_iter();
            self.speed = speeds
                .find(|name| heard.ends_with(name.as_bytes()))
                .unwrap_or(self.speed);
            if heard.ends_with(b"PING") {
                self.say("PONG")?;
            }
        }
        Ok(())
    }

    fn refuse_chunks_until_reset(&mut self) -> io::Result<Loaded> {
        let mut chunk = Vec::new();
        while !chunk.ends_with(b"SEXE") {
            chunk.extend(self.take(1)?);
            if chunk.len() == CHUNK {
                self.confirm(&[])?;
                chunk.clear();
            }
        }
        self.speed = "SLOW";
        self.load()
    }

    fn say(&mut self, token: &str) -> io::Result<()> {
        if matches!(self.fault, Fault::StrayText) {
            self.line.write_all(b"CD: OK?\r\n\0\xFF ERR MOR CHE OKV")?;
        }
        self.line.write_all(token.as_bytes())
    }

    fn take(&mut self, count: usize) -> io::Result<Vec<u8>> {
        let mut bytes = vec![0; count];
        self.line.read_exact(&mut bytes)?;
        Ok(bytes)
    }

    fn word(&mut self) -> io::Result<u32> {
        Ok(u32::from_le_bytes(self.take(4)?.try_into().unwrap()))
    }
}
