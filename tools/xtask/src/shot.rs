//! `cargo xtask shot`

use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};
use hawser::data::Name;
use hawser::input::Devices;
use hawser::input::recording::Recording;
use hawser::scenes::Game;
use image::{Build, host};
use rig::{Console, Picture, Preview, Setup};

/// With no inputs, long enough for a room to fade in.
const IDLE: &str = "60";
const MOST_FRAMES: usize = 256;
/// Two hours of play: more than the whole game.
const MOST_TICKS: usize = 2 * 60 * 60 * 60;

/// Save a picture or a filmstrip from the emulator
#[derive(clap::Args)]
pub struct Shot {
    /// A recording to play first, such as those in tests/recordings
    recording: Option<PathBuf>,
    /// Where to start, as ROOM or AREA/ROOM [default: the recording's room, or the title screen]
    #[arg(long)]
    room: Option<String>,
    /// Lines of a recording to play after it, with semicolons between: "30; 12 right cross"
    #[arg(long, short)]
    inputs: Option<String>,
    /// Stop after this many ticks
    #[arg(long, value_name = "TICK")]
    until: Option<usize>,
    /// Make a filmstrip, with a picture every so many ticks
    #[arg(long, value_name = "TICKS", value_parser = clap::value_parser!(u32).range(1..))]
    every: Option<u32>,
    /// The tick of the filmstrip's first picture
    #[arg(long, value_name = "TICK", requires = "every", conflicts_with = "vram")]
    from: Option<usize>,
    /// The pictures in a row of the filmstrip
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u8).range(1..))]
    columns: u8,
    /// Enlarge each pixel
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=8))]
    scale: u8,
    /// Show all of VRAM instead of the screen
    #[arg(long, conflicts_with = "every")]
    vram: bool,
    /// Use a European console
    #[arg(long)]
    pal: bool,
    /// Draw on the host instead, which needs no build for the console
    #[arg(long, conflicts_with_all = ["vram", "pal"])]
    host: bool,
    /// The PNG file to write [default: target/shot.png]
    #[arg(long, short, value_name = "FILE")]
    out: Option<PathBuf>,
}

impl Shot {
    pub fn run(self) -> Result<()> {
        let file = match &self.recording {
            Some(path) => String::from_utf8_lossy(&host::read(path)?).into_owned(),
            None if self.inputs.is_none() => IDLE.into(),
            None => String::new(),
        };
        let inline = self.inputs.clone().unwrap_or_default().replace(';', "\n");
        let path = self.recording.clone().unwrap_or_default();
        let first =
            Recording::parse(&file).map_err(|error| anyhow!("{}: {error}", path.display()))?;
        let second = Recording::parse(&inline).map_err(|error| anyhow!("--inputs: {error}"))?;
        let pads = first.devices().chain(second.devices());
        let pads = pads.take(self.until.unwrap_or(usize::MAX));
        let pads: Vec<Devices> = pads.take(MOST_TICKS + 1).collect();
        ensure!(
            pads.len() <= MOST_TICKS,
            "the inputs last more than {MOST_TICKS} ticks: stop sooner with --until"
        );
        let stops = self.stops(pads.len())?;

        let recorded = first
            .room()
            .or(second.room())
            .map(|(area, room)| format!("{area}/{room}"));
        let room = self.room.clone().or(recorded);
        let pictures = if self.host {
            on_host(room.as_deref(), &pads, &stops)?
        } else {
            self.in_emulator(room.as_deref(), &pads, &stops)?
        };
        let pictures: Vec<_> = pictures
            .iter()
            .map(|picture| picture.scaled(self.scale.into()))
            .collect();
        let out = match self.out {
            Some(path) => path,
            None => host::work_folder("")?.join("shot.png"),
        };
        Picture::filmstrip(&pictures, self.columns.into()).save(&out)?;
        println!("{}", out.display());
        Ok(())
    }

    fn in_emulator(
        &self,
        room: Option<&str>,
        pads: &[Devices],
        stops: &[usize],
    ) -> Result<Vec<Picture>> {
        let build = Build::new(None)?;
        let setup = Setup {
            room: room.map(|name| build.find_room(name)).transpose()?,
            pal: self.pal,
            scripted: true,
            stand_alone: !self.pal,
            ..Setup::default()
        };
        let mut console = Console::boot(&build, setup)?;
        let (mut pictures, mut played) = (Vec::new(), 0);
        for &stop in stops {
            console.play(pads[played..stop].iter().copied())?;
            played = stop;
            let screen = console.still()?;
            pictures.push(if self.vram {
                console.vram_picture()?
            } else {
                screen
            });
        }
        Ok(pictures)
    }

    /// The ticks after which a picture is taken.
    fn stops(&self, ticks: usize) -> Result<Vec<usize>> {
        let Some(every) = self.every else {
            return Ok(vec![ticks]);
        };
        let from = self.from.unwrap_or(every as usize);
        ensure!(
            from <= ticks,
            "the filmstrip starts at tick {from}, but the inputs end at {ticks}"
        );
        let stops: Vec<usize> = (from..=ticks).step_by(every as usize).collect();
        ensure!(
            stops.len() <= MOST_FRAMES,
            "that is {} pictures, and the most is {MOST_FRAMES}: raise --every, or use --from and --until",
            stops.len()
        );
        Ok(stops)
    }
}

fn on_host(room: Option<&str>, pads: &[Devices], stops: &[usize]) -> Result<Vec<Picture>> {
    let compiled = crate::assets::compile()?;
    let mut game = Box::new(Game::new());
    if let Some(room) = room {
        let (area, room) = compiled.find_room(room).map_err(|error| anyhow!(error))?;
        game.start_in(Name::of(area), Name::of(room));
    }
    let (mut pictures, mut played) = (Vec::new(), 0);
    for &stop in stops {
        for &pad in &pads[played..stop] {
            rig::tick_on_host(&mut game, &compiled, pad)?;
        }
        played = stop;
        pictures.push(Preview::of_game(&game, &compiled)?);
    }
    Ok(pictures)
}
