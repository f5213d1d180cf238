//! A disc with packs on it, and a machine to load them into.

use std::rc::Rc;

use hawser::console::cd::{SECTOR_WORDS, Sector, Trouble};
use hawser::console::clock::TimedOut;
use hawser::console::gpu::Rectangle;
use hawser::loading::{self, Disc, LoadError, Machine, Progress, Staging, Storage, Targets};
use hawser_assets::pack::{self, Compression, PackWriter};

use super::model::{Image, MS, Model};
use crate::time::Time;

pub const SHARED: u32 = 0;
pub const NEAR_AREA: u32 = 11;
pub const FAR_AREA: u32 = 12;
/// Where the archive starts on the disc.
pub const ARCHIVE_SECTOR: u32 = 220;

const KIB: usize = 1024;
const SOUND_ADDRESS: u32 = 0x1040;
const PICTURE_WIDTH: u16 = 64;

/// What a pack holds, or what has been loaded from one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Contents {
    resident: Vec<u32>,
    overlay: Vec<u32>,
    picture: Vec<u32>,
    sound: Vec<u32>,
}

/// The contents of a pack: noise that differs at every place, in the sizes of the full budgets.
pub fn contents(name: u32) -> Contents {
    let mut state = name * 7919 + 1;
    let mut noise = |kibibytes: usize| {
        let mut next = || {
            state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            state
        };
        (0..kibibytes * KIB / 4).map(|_| next()).collect()
    };
    let [resident, overlay, picture, sound] = match name {
        SHARED => [40, 0, 120, 250],
        _ => [50, 10, 60, 0],
    }
    .map(&mut noise);
    Contents {
        resident,
        overlay,
        picture,
        sound,
    }
}

/// The archive of these packs.
pub fn archive(names: &[u32]) -> Vec<u32> {
    let write = |&name: &u32| {
        let (contents, mut writer) = (contents(name), PackWriter::default());
        writer.resident(bytemuck::cast_slice(&contents.resident));
        writer.overlay(bytemuck::cast_slice(&contents.overlay));
        writer.vram(
            320,
            0,
            PICTURE_WIDTH * 2,
            bytemuck::cast_slice(&contents.picture),
        );
        writer.sound(SOUND_ADDRESS, bytemuck::cast_slice(&contents.sound));
        writer.finish(&Compression::None)
    };
    let packs: Vec<_> = names.iter().map(write).collect();
    let named: Vec<_> = names.iter().copied().zip(&packs).collect();
    bytemuck::pod_collect_to_vec(&pack::archive(&named).unwrap())
}

/// An ISO 9660 directory record.
pub fn record(name: &str, start: u32, bytes: u32, flags: u8) -> Vec<u8> {
    let mut record = vec![0; (33 + name.len()).next_multiple_of(2)];
    record[0] = record.len() as u8;
    record[2..6].copy_from_slice(&start.to_le_bytes());
    record[10..14].copy_from_slice(&bytes.to_le_bytes());
    (record[25], record[32]) = (flags, name.len() as u8);
    record[33..][..name.len()].copy_from_slice(name.as_bytes());
    record
}

/// A disc that has `archive` as the file `name`, listed in the second sector of its root.
pub fn image(name: &str, archive: &[u32]) -> Image {
    let mut disc: Vec<Sector> = vec![[0; SECTOR_WORDS]; 1000];
    let mut put = |sector: u32, offset: usize, bytes: &[u8]| {
        let all: &mut [u8] = bytemuck::cast_slice_mut(&mut disc[sector as usize..]);
        all[offset..][..bytes.len()].copy_from_slice(bytes);
    };
    put(16, 0, b"\x01CD001\x01");
    put(16, 156, &record("\0", 22, 4096, 2));
    put(
        22,
        0,
        &[
            record("\0", 22, 4096, 2),
            record("HAWSER.EXE;1", 24, 400_000, 0),
        ]
        .concat(),
    );
    put(
        23,
        0,
        &record(name, ARCHIVE_SECTOR, size_of_val(archive) as u32, 0),
    );
    put(ARCHIVE_SECTOR, 0, bytemuck::cast_slice(archive));
    Rc::new(disc)
}

/// The game's own disc.
pub fn our_disc() -> Image {
    image("HAWSER.PAK;1", &archive(&[SHARED, NEAR_AREA, FAR_AREA]))
}

/// Something that happens to the drive.
type Event = Box<dyn FnOnce(&Model)>;

pub struct Bench {
    pub time: Time,
    pub drive: Model,
    pub storage: Storage<Model, Time>,
    /// Cycles of other work between two calls of `service`.
    pub work: u64,
    /// Each message that the player has been shown, and `None` where it was taken down.
    pub messages: Vec<Option<Trouble>>,
    events: Vec<(u64, Event)>,
    progress: Progress,
    loaded: Contents,
}

impl Bench {
    /// A console whose drive holds `disc`, with room to read `ring` sectors ahead.
    pub fn new(disc: Option<Image>, ring: usize) -> Self {
        let time = Time::default();
        let drive = Model::new(&time, disc);
        let ring = vec![[0xDEAD_BEEF; SECTOR_WORDS]; ring].leak();
        Self {
            storage: Storage::Disc(Disc::new(drive.clone(), time.clone(), "HAWSER.PAK", ring)),
            time,
            drive,
            work: MS,
            messages: Vec::new(),
            events: Vec::new(),
            progress: Progress::default(),
            loaded: Contents::default(),
        }
    }

    /// Has `event` happen this many milliseconds from now.
    pub fn after(&mut self, millis: u64, event: impl FnOnce(&Model) + 'static) {
        self.events
            .push((self.time.cycles() + millis * MS, Box::new(event)));
    }

    /// Loads a pack into memories of the given size in words.
    pub fn try_load(&mut self, name: u32, words: usize) -> Result<(), LoadError> {
        (self.loaded, self.progress) = Default::default();
        let (mut resident, mut overlay) = (vec![0; words], vec![0; words]);
        let targets = Targets {
            resident: &mut resident,
            overlay: &mut overlay,
        };
        let header = loading::load(self, name, &mut Box::new(Staging::EMPTY), targets)?;
        resident.truncate(header.resident_bytes as usize / 4);
        overlay.truncate(header.overlay_bytes as usize / 4);
        (self.loaded.resident, self.loaded.overlay) = (resident, overlay);
        assert!(
            self.loaded == contents(name),
            "pack {name} was loaded wrong"
        );
        assert_eq!(self.progress.done, self.progress.total);
        assert_eq!(self.progress.trouble, None);
        Ok(())
    }

    /// Loads a pack, checks every word of it, and returns the milliseconds taken.
    pub fn load(&mut self, name: u32) -> u64 {
        let start = self.time.cycles();
        self.try_load(name, 16 * KIB).unwrap();
        (self.time.cycles() - start) / MS
    }

    /// Ends a load, and plays for a time: the drive is then polled only once a frame.
    pub fn play(&mut self, millis: u64) {
        self.storage.stop();
        for _ in 0..millis / 16 {
            self.pass(16 * MS);
        }
    }

    fn pass(&mut self, cycles: u64) {
        self.time.advance(cycles);
        assert!(self.time.cycles() < 400_000 * MS, "the load never ends");
        while self
            .events
            .first()
            .is_some_and(|event| event.0 <= self.time.cycles())
        {
            self.events.remove(0).1(&self.drive);
        }
        self.storage.poll();
    }
}

impl Machine for Bench {
    type Port = Model;
    type Clock = Time;

    fn storage(&mut self) -> &mut Storage<Model, Time> {
        &mut self.storage
    }

    fn service(&mut self, progress: Progress) {
        assert!(
            progress.done >= self.progress.done,
            "progress ran backwards"
        );
        if progress.trouble != self.progress.trouble {
            self.messages.push(progress.trouble);
        }
        self.progress = progress;
        let before = self.time.cycles();
        self.pass(self.work);
        assert!(
            self.time.cycles() - before - self.work < MS,
            "a poll blocked"
        );
    }

    fn upload_picture(&mut self, target: Rectangle, pixels: &[u32]) -> Result<(), TimedOut> {
        let row = usize::from(PICTURE_WIDTH);
        let (y, height) = (self.loaded.picture.len() / row, pixels.len() / row);
        assert_eq!(
            target,
            Rectangle::new(320, y as u16, PICTURE_WIDTH * 2, height as u16)
        );
        self.loaded.picture.extend(pixels);
        Ok(())
    }

    fn upload_sound(&mut self, address: u32, samples: &[u32]) {
        assert_eq!(address, SOUND_ADDRESS + 4 * self.loaded.sound.len() as u32);
        assert_eq!(samples.len() % 16, 0, "not whole DMA blocks");
        self.loaded.sound.extend(samples);
    }
}
