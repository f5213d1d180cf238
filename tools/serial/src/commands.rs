//! The verbs `upload`, `monitor` and `where` of `cargo xtask`.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Args;
use hawser::console::serial::BAUD;
use image::program::Program;
use image::{Build, dist};
use indicatif::{ProgressBar, ProgressStyle};

use crate::unirom::{self, Event, Settings, Speed};
use crate::{Decoder, Executable, Link, Symbols};

/// How long the monitor hears nothing before it says what that may mean.
const SILENCE: Duration = Duration::from_secs(5);
/// The time on the wire that `--room` keeps within. Each reply adds the adapter's own delay.
pub const ROOM_SECONDS: u32 = 44;
const BAR: &str = "Sending {wide_bar} {bytes}/{total_bytes}, {bytes_per_sec}, {eta} left{msg}";

#[derive(Args, Debug)]
struct Elf {
    /// The ELF file of the build on the console [default: dist/hawser.elf]
    #[arg(long, value_name = "FILE")]
    elf: Option<PathBuf>,
}

impl Elf {
    fn symbols(&self) -> Result<Symbols> {
        let path = self.elf.clone().unwrap_or_else(|| in_dist("hawser.elf"));
        let program = Program::read(&path)
            .context("logs and addresses need the game's ELF file, which `scripts/build` makes")?;
        Symbols::new(&program).with_context(|| format!("cannot use {}", path.display()))
    }
}

/// Send the game to a console running Unirom, then show its log
#[derive(Args, Debug)]
pub struct Upload {
    /// The serial port, such as /dev/ttyUSB0 or COM3; leave it out to see a list
    #[arg(long)]
    port: Option<String>,
    /// Send at 510000 baud, or at 115200 if the line proves bad
    #[arg(long, conflicts_with = "baud")]
    fast: bool,
    /// The speed to try: within 4% of 115200, 414720 or 518400
    #[arg(long, value_name = "N", default_value = "115200")]
    baud: Speed,
    /// Build, and send only what it takes to start in this room, as ROOM or AREA/ROOM
    #[arg(long, value_name = "NAME", conflicts_with_all = ["exe", "elf"])]
    room: Option<String>,
    /// The executable to send [default: dist/hawser.exe]
    #[arg(long, value_name = "FILE")]
    exe: Option<PathBuf>,
    #[command(flatten)]
    elf: Elf,
    /// Finish once the game has been sent, without showing its log
    #[arg(long)]
    no_monitor: bool,
    /// How long to wait for each of the console's replies
    #[arg(long, value_name = "SECONDS", default_value_t = 5)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..))]
    timeout: u16,
}

impl Upload {
    /// Sends the game, then writes its log to `output` for as long as the port lasts.
    pub fn run(&self, output: &mut impl Write) -> Result<()> {
        let port = chosen(self.port.as_deref())?;
        let speed = if self.fast { Speed::FAST } else { self.baud };
        let executable = match &self.room {
            Some(room) => for_room(room, speed, output)?,
            None => Executable::read(&self.exe.clone().unwrap_or_else(|| in_dist("hawser.exe")))?,
        };
        let symbols = (!self.no_monitor).then(|| self.elf.symbols()).transpose()?;
        let mut link = Link::open(port, Speed::SLOW.baud)?;

        let patience = Duration::from_secs(self.timeout.into());
        let settings = Settings { speed, patience };
        let bar = ProgressBar::new(executable.payload.len() as u64);
        bar.set_style(ProgressStyle::with_template(BAR)?);
        bar.tick();
        let mut tell = |text| bar.suspend(|| writeln!(output, "{text}").unwrap_or_default());
        let result = unirom::upload(&mut link, &executable, settings, |event| match event {
            Event::Sent(progress) => {
                bar.set_position(progress.sent as u64);
                if progress.resent > 0 {
                    bar.set_message(format!(", {} resent", progress.resent));
                }
            }
            Event::SlowingDown => tell("The line is bad at that speed. Trying 115200 baud."),
            Event::NeedsReset => tell("Reset the console, and the upload will begin again."),
        });
        bar.finish_and_clear();

        let unirom::Progress {
            version,
            baud,
            sent,
            resent,
        } = result?;
        let checks = match version {
            1 => "this old Unirom confirms nothing, so look at the screen".to_owned(),
            _ => format!("chunks resent: {resent}"),
        };
        let (size, seconds) = (sent / 1024, bar.elapsed().as_secs());
        writeln!(
            output,
            "Sent {size} KiB in {seconds} s at {baud} baud (protocol {version}; {checks})."
        )?;
        symbols.map_or(Ok(()), |symbols| follow(link, symbols, output))
    }
}

/// Builds the game, and leaves it in `dist/` so that its log and its crashes can be decoded.
fn for_room(name: &str, speed: Speed, output: &mut impl Write) -> Result<Executable> {
    let build = Build::new(None)?;
    let room = build.find_room(name)?;
    let executable = build.for_room(room, speed.bytes_in(ROOM_SECONDS))?;
    dist::replace(&dist::folder(), &build)?;
    writeln!(output, "Sending no area but {}.", room.0)?;
    if let Some(rate) = executable.draft_rate {
        writeln!(
            output,
            "To save time there is no music, and effects are at {rate} Hz or less."
        )?;
    }
    Executable::parse(&executable.bytes)
}

/// Show the log of a console that is running the game
#[derive(Args, Debug)]
pub struct Monitor {
    /// The serial port, such as /dev/ttyUSB0 or COM3; leave it out to see a list
    #[arg(long)]
    port: Option<String>,
    /// Decode a log saved from nops, a terminal or an emulator instead
    #[arg(long, conflicts_with = "port")]
    file: Option<PathBuf>,
    #[command(flatten)]
    elf: Elf,
}

impl Monitor {
    /// Writes the game's log to `output`.
    pub fn run(&self, output: &mut impl Write) -> Result<()> {
        match &self.file {
            Some(path) => decode_file(path, self.elf.symbols()?, output),
            None => {
                let link = Link::open(chosen(self.port.as_deref())?, BAUD)?;
                follow(link, self.elf.symbols()?, output)
            }
        }
    }
}

/// Turn an address from the crash screen into a file and line
#[derive(Args, Debug)]
pub struct Where {
    /// Addresses in hexadecimal, as the crash screen shows them
    #[arg(required = true, value_parser = hexadecimal)]
    addresses: Vec<u32>,
    /// The area that was loaded: its name, or the number on the crash screen
    #[arg(long)]
    area: Option<String>,
    /// The build on the crash screen, to make sure that the ELF file is the right one
    #[arg(long, value_parser = hexadecimal)]
    build: Option<u32>,
    #[command(flatten)]
    elf: Elf,
}

impl Where {
    /// Writes the file and line of each address to `output`.
    pub fn run(&self, output: &mut impl Write) -> Result<()> {
        let symbols = self.elf.symbols()?;
        let known = symbols.build();
        let wanted = self.build.unwrap_or(known);
        ensure!(
            wanted == known,
            "the ELF file is of build {known:08x}, not {wanted:08x}: name the right one with --elf, \
             or build that version again"
        );
        let area = self
            .area
            .as_deref()
            .map(|area| symbols.area(area))
            .transpose()?;
        for &address in &self.addresses {
            let places = symbols.locate(address, area)?;
            ensure!(
                !places.is_empty(),
                "{address:08x} is not in the Rust code of build {known:08x}. Is that the build on the \
                 screen? After a wild jump, look up the Return address instead."
            );
            writeln!(output, "{address:08x} in build {known:08x}:")?;
            for place in &places {
                writeln!(output, "{place}")?;
            }
            if places.len() > 1 {
                writeln!(
                    output,
                    "Several areas have code there: choose one with --area."
                )?;
            }
        }
        Ok(())
    }
}

fn in_dist(name: &str) -> PathBuf {
    dist::folder().join(name)
}

fn chosen(port: Option<&str>) -> Result<&str> {
    port.with_context(|| format!("name the console's port with --port\n{}", Link::list()))
}

fn hexadecimal(text: &str) -> Result<u32> {
    let digits = text.trim_start_matches("0x").trim_end_matches('h');
    u32::from_str_radix(digits, 16).context("expected a hexadecimal number such as 80012f40")
}

fn decode_file(path: &Path, symbols: Symbols, output: &mut impl Write) -> Result<()> {
    let mut bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    bytes.push(b'\n');
    for entry in Decoder::new(symbols).feed(&bytes) {
        writeln!(output, "{entry}")?;
    }
    Ok(())
}

fn follow(mut link: Link, symbols: Symbols, output: &mut impl Write) -> Result<()> {
    eprintln!("Showing the log. Ctrl-C stops watching; the game carries on.");
    let mut decoder = Decoder::new(symbols);
    let mut buffer = [0; 1024];
    let mut is_first = true;
    loop {
        let count = link.read(&mut buffer, SILENCE)?;
        if std::mem::take(&mut is_first) && count == 0 {
            eprintln!("Nothing yet. The game logs when it starts, loads an area or meets a fault.");
        }
        for entry in decoder.feed(&buffer[..count]) {
            writeln!(output, "{entry}")?;
        }
        output.flush()?;
    }
}
