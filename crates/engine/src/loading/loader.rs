//! Loading a pack: from storage, a chunk at a time, to wherever each chunk belongs.
//!
//! The drive reads ahead while a chunk is unpacked, so a load takes about as long as the slower of
//! the two and not their sum. A chunk that fails its checksum is read again until it passes.

use bytemuck::{Pod, Zeroable};

use console::cd::{CdPort, SECTOR_WORDS, Trouble};
use console::clock::{Clock, TimedOut};
use console::gpu::Rectangle;

use super::Storage;
use crate::data::pack::{self, Buffer, Chunk, Destination, Header, MAX_CHUNK_WORDS, Piece, Reader};

/// Words copied or uploaded between two calls of `service`. Sound RAM is the slowest to take them,
/// at about a millisecond.
const STEP_WORDS: usize = 512;
/// Bad readings of one chunk after which the player is told.
const READINGS_BEFORE_TROUBLE: u32 = 3;

/// The parts of the console that a load needs.
pub trait Machine {
    /// The drive's registers.
    type Port: CdPort;
    /// The drive's clock.
    type Clock: Clock + Clone;

    /// The source of the packs.
    fn storage(&mut self) -> &mut Storage<Self::Port, Self::Clock>;
    /// Polls the storage, and all else that goes on during a load. Called every 3 ms at most.
    fn service(&mut self, progress: Progress);
    /// Copies pixels to VRAM.
    fn upload_picture(&mut self, target: Rectangle, pixels: &[u32]) -> Result<(), TimedOut>;
    /// Copies samples to a byte address in sound RAM.
    fn upload_sound(&mut self, address: u32, samples: &[u32]);
}

/// How a load is going.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// Words of the pack that are in place.
    pub done: u32,
    /// Words in the pack, or 0 while that is not known.
    pub total: u32,
    /// What is holding it up, if the player should be told.
    pub trouble: Option<Trouble>,
}

/// The main RAM that a pack fills.
pub struct Targets<'a> {
    /// For its resident data.
    pub resident: &'a mut [u32],
    /// For its code.
    pub overlay: &'a mut [u32],
}

/// The loader's working memory.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Staging {
    packed: [u32; MAX_CHUNK_WORDS],
    unpacked: Buffer,
}

impl Staging {
    /// All zeros.
    pub const EMPTY: Self = Self {
        packed: [0; MAX_CHUNK_WORDS],
        unpacked: [0; size_of::<Buffer>() / 4],
    };

    /// Borrows the start of `words`, whatever they hold.
    pub fn within<const N: usize>(words: &mut [u32; N]) -> &mut Self {
        const { assert!(N * 4 >= size_of::<Self>()) };
        bytemuck::from_bytes_mut(&mut bytemuck::bytes_of_mut(words)[..size_of::<Self>()])
    }
}

/// A failure that no retry can cure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, defmt::Format)]
pub enum LoadError {
    /// The archive has no pack of that name.
    Missing,
    /// The pack needs more RAM than this program has set aside.
    TooLarge,
    /// The archive in RAM is damaged.
    Damaged(pack::Error),
    /// The GPU did not take a picture.
    Video,
}

impl LoadError {
    /// The cause, in words for the screen.
    pub const fn message(self) -> &'static str {
        match self {
            Self::Missing => "an area is missing from the data",
            Self::TooLarge => "the data is too large for this program",
            Self::Damaged(error) => error.message(),
            Self::Video => "the video chip does not answer",
        }
    }
}

/// Loads the pack called `name`, and returns its header. Faults of the disc are waited out, for
/// as long as it takes. The storage is left reading ahead, in case the next pack is wanted too.
pub fn load(
    machine: &mut impl Machine,
    name: u32,
    staging: &mut Staging,
    mut targets: Targets,
) -> Result<Header, LoadError> {
    let mut load = Load {
        machine,
        start: 0,
        progress: Progress::default(),
        bad_readings: 0,
    };
    let entry = load.directory()?.find(name).ok_or(LoadError::Missing)?;
    load.start = entry.sector as usize * SECTOR_WORDS;
    load.progress.total = entry.words;

    let mut reader = loop {
        let mut header = [0; Header::WORDS];
        match load
            .read(0, &mut header)
            .and_then(|()| Reader::new(&header))
        {
            Ok(reader) => break reader,
            Err(error) => load.prepare_to_reread(error)?,
        }
    };
    let header = *reader.header();
    if header.resident_bytes as usize > size_of_val(targets.resident)
        || header.overlay_bytes as usize > size_of_val(targets.overlay)
    {
        return Err(LoadError::TooLarge);
    }

    while !reader.is_finished() {
        match load.next_chunk(&mut reader, staging) {
            Ok((destination, words)) => {
                load.bad_readings = 0;
                load.progress.done = reader.position() as u32;
                load.deliver(destination, words, &mut targets)?;
            }
            Err(error) => load.prepare_to_reread(error)?,
        }
    }
    Ok(header)
}

struct Load<'a, M> {
    machine: &'a mut M,
    /// Where the pack starts in the archive, in words.
    start: usize,
    progress: Progress,
    bad_readings: u32,
}

impl<M: Machine> Load<'_, M> {
    #[inline(never)]
    fn service(&mut self) {
        let damage = (self.bad_readings >= READINGS_BEFORE_TROUBLE).then_some(Trouble::Unreadable);
        self.progress.trouble = self.machine.storage().trouble().or(damage);
        self.machine.service(self.progress);
    }

    fn directory(&mut self) -> Result<pack::Directory, LoadError> {
        loop {
            match self.machine.storage().directory() {
                Some(directory) => return directory.map_err(LoadError::Damaged),
                None => self.service(),
            }
        }
    }

    /// Fills `words` from `position` in the pack.
    fn read(&mut self, position: usize, words: &mut [u32]) -> Result<(), pack::Error> {
        let mut filled = 0;
        while filled < words.len() {
            if let Some(arrived) = self.machine.storage().words(self.start + position + filled) {
                let count = arrived.len().min(words.len() - filled).min(STEP_WORDS);
                if count == 0 {
                    return Err(pack::Error::Truncated);
                }
                copy(&arrived[..count], &mut words[filled..]);
                filled += count;
            }
            self.service();
        }
        Ok(())
    }

    fn next_chunk<'s>(
        &mut self,
        reader: &mut Reader,
        staging: &'s mut Staging,
    ) -> Result<(Destination, &'s [u32]), pack::Error> {
        let Staging { packed, unpacked } = staging;
        self.read(reader.position(), &mut packed[..Chunk::WORDS])?;
        let length = reader.next_length(packed)?;
        self.read(
            reader.position() + Chunk::WORDS,
            &mut packed[Chunk::WORDS..length],
        )?;
        reader.next_chunk(&packed[..length], unpacked, &mut || self.service())
    }

    fn prepare_to_reread(&mut self, error: pack::Error) -> Result<(), LoadError> {
        if !self.machine.storage().is_worth_rereading() {
            return Err(LoadError::Damaged(error));
        }
        self.bad_readings = self.bad_readings.saturating_add(1);
        self.machine.storage().stop();
        self.service();
        Ok(())
    }

    fn deliver(
        &mut self,
        destination: Destination,
        words: &[u32],
        targets: &mut Targets,
    ) -> Result<(), LoadError> {
        match destination {
            Destination::Resident { offset } => self.store(words, targets.resident, offset),
            Destination::Records { offset, size } => {
                let table = bytemuck::cast_slice_mut(&mut targets.resident[offset as usize / 4..]);
                self.store_columns(bytemuck::cast_slice(words), table, size.into());
            }
            Destination::Overlay { offset } => self.store(words, targets.overlay, offset),
            Destination::Sound { mut address } => {
                for step in words.chunks(STEP_WORDS) {
                    self.machine.upload_sound(address, step);
                    address += size_of_val(step) as u32;
                    self.service();
                }
            }
            Destination::Vram {
                x,
                y,
                width,
                height,
            } => self.upload(Rectangle::new(x, y, width, height), words)?,
            Destination::Pieces { count } => {
                let mut outcome = Ok(());
                Piece::unpack(words, count, |target, pixels| {
                    outcome = outcome.and_then(|()| self.upload(target, pixels));
                })
                .map_err(LoadError::Damaged)?;
                outcome?;
            }
        }
        Ok(())
    }

    #[inline(never)]
    fn upload(&mut self, target: Rectangle, pixels: &[u32]) -> Result<(), LoadError> {
        let uploaded = self.machine.upload_picture(target, pixels);
        self.service();
        uploaded.map_err(|_| LoadError::Video)
    }

    #[inline(never)]
    fn store_columns(&mut self, columns: &[u8], table: &mut [u8], size: usize) {
        for (mut at, column) in columns.chunks(columns.len() / size).enumerate() {
            for &byte in column {
                table[at] = byte;
                at += size;
            }
            self.service();
        }
    }

    fn store(&mut self, words: &[u32], memory: &mut [u32], byte_offset: u32) {
        let target = &mut memory[byte_offset as usize / 4..];
        for (from, to) in words.chunks(STEP_WORDS).zip(target.chunks_mut(STEP_WORDS)) {
            copy(from, to);
            self.service();
        }
    }
}

fn copy(from: &[u32], to: &mut [u32]) {
    to[..from.len()].copy_from_slice(from);
}
