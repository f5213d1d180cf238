//! The sound processor.
//!
//! The SPU plays 24 voices of compressed samples from its own 512 KiB of RAM, which the CPU can
//! reach only through a queue. It runs at 44.1 kHz and looks at its registers once a sample, every
//! 768 CPU cycles, which sets two traps. A change of transfer mode takes a while, so the driver
//! waits for the status to show it, and for the queue to drain before it changes anything else.
//! And a second write to a key register within a sample replaces the first, so starts and
//! releases are collected and written together by [`Output::commit`]. All accesses are 16 bits
//! wide, since the bus can lose half of a wider one.

mod output;
#[cfg(target_os = "psx")]
mod port;
pub mod register;
mod reverb;

pub use output::{Output, Reverb, Tone, UNIT_PITCH, VOICES, Volume};
#[cfg(target_os = "psx")]
pub use port::SpuHardware;

use super::clock::{Clock, Cycles, Instant, TimedOut};
use register::{control, status, voice};

/// Where samples go in sound RAM. The hardware and the driver use what lies below.
pub const SAMPLES_START: u32 = 0x1040;
/// Where the samples must end. The reverb's delay lines fill the rest of sound RAM.
pub const SAMPLES_END: u32 = 0x7_8000;
/// Sound RAM is written in blocks of this many bytes.
pub const UPLOAD_BLOCK: usize = 64;

/// What the transfer queue holds.
pub type Block = [u32; UPLOAD_BLOCK / 4];

const RAM_BYTES: u32 = 0x8_0000;
/// Where idle voices play. A voice never stops reading, so it must have somewhere harmless to.
const SILENCE_ADDRESS: u32 = SAMPLES_START - UPLOAD_BLOCK as u32;
/// A silent sample that is flagged to loop on itself.
const SILENCE: Block = [0x0700, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
const ALL_VOICES: u32 = (1 << VOICES) - 1;
const FULL_VOLUME: u16 = 0x3FFF;

const SAMPLE_CYCLES: u32 = 768;
/// By then the SPU has certainly taken what was last written to the key registers.
const KEY_SPACING: Cycles = Cycles(2 * SAMPLE_CYCLES);
/// DMA ends with a block still in the queue. The SPU may take a sample to notice it, and then
/// stores 48 of its 64 bytes a sample.
const DRAINING_TIME: Cycles = Cycles(3 * SAMPLE_CYCLES);
/// Far longer than a change of mode or the draining of the queue takes.
const STATUS_LIMIT: Cycles = Cycles::millis(10);

/// The SPU's registers and its DMA channel.
pub trait SpuPort {
    /// Reads the register at one of the offsets in [`register`].
    fn read(&mut self, offset: u16) -> u16;
    /// Writes the register at one of the offsets in [`register`].
    fn write(&mut self, offset: u16, value: u16);
    /// Sends blocks by DMA, and returns once the last is in the SPU's queue.
    fn send(&mut self, blocks: &[Block]) -> Result<(), TimedOut>;
}

/// Why an upload failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, defmt::Format)]
pub enum SpuError {
    /// The SPU did not answer.
    TimedOut,
    /// The data is not whole blocks within the part of sound RAM that is for samples.
    Misplaced,
}

impl From<TimedOut> for SpuError {
    fn from(_: TimedOut) -> Self {
        Self::TimedOut
    }
}

/// The driver. The sets of voices have a bit for each.
#[derive(Debug)]
pub struct Spu<P, C> {
    port: P,
    clock: C,
    /// The control register, less its transfer mode.
    control: u16,
    starting: u32,
    releasing: u32,
    echoing: u32,
    keys_written_at: Instant,
}

impl<P: SpuPort, C: Clock> Spu<P, C> {
    /// A driver that has not touched the SPU yet: call [`Spu::reset`] first.
    pub fn new(port: P, clock: C) -> Self {
        let keys_written_at = clock.now();
        Self {
            port,
            clock,
            control: 0,
            starting: 0,
            releasing: 0,
            echoing: 0,
            keys_written_at,
        }
    }

    /// Takes the SPU from whatever state the boot logo or a loader left it in to silence.
    pub fn reset(&mut self) -> Result<(), SpuError> {
        for pair in [
            register::MAIN_VOLUME,
            register::REVERB_VOLUME,
            register::CD_VOLUME,
            register::EXTERNAL_VOLUME,
            register::MODULATION,
            register::NOISE,
            register::REVERB_SEND,
        ] {
            self.write_pair(pair, [0, 0]);
        }
        self.set_control(0)?;
        self.port
            .write(register::TRANSFER_CONTROL, register::NORMAL_TRANSFER);
        self.set_control(control::ENABLE | control::UNMUTE)?;

        self.transfer(SILENCE_ADDRESS, &[SILENCE], 1)?;
        let idle = Tone {
            address: (SILENCE_ADDRESS / 8) as u16,
            pitch: UNIT_PITCH,
            envelope: [0, 0],
            volume: [0, 0],
            reverb: false,
        };
        (0..VOICES).for_each(|number| self.start(number, idle));
        self.commit();
        self.releasing = ALL_VOICES;
        self.commit();

        // The delay lines are heard as soon as the reverb is, so they must start out silent. They
        // are laid out first: clearing fails while any has an offset of zero, even with reverb off.
        self.port
            .write(register::REVERB_START, (SAMPLES_END / 8) as u16);
        self.write_space(&reverb::Space::of(Reverb::None));
        const ZEROS: [Block; 8] = [[0; UPLOAD_BLOCK / 4]; 8];
        let reverb_bytes = (RAM_BYTES - SAMPLES_END) as usize;
        self.transfer(SAMPLES_END, &ZEROS, reverb_bytes / size_of_val(&ZEROS))?;
        self.set_reverb(Reverb::None);
        self.set_control(self.control | control::REVERB)?;
        self.write_pair(register::MAIN_VOLUME, [FULL_VOLUME; 2]);
        Ok(())
    }

    /// Copies samples to the byte `address` of sound RAM, where no voice may be playing.
    pub fn upload(&mut self, address: u32, words: &[u32]) -> Result<(), SpuError> {
        let blocks = bytemuck::try_cast_slice(words).map_err(|_| SpuError::Misplaced)?;
        let end = address.saturating_add(size_of_val(words) as u32);
        if address % UPLOAD_BLOCK as u32 != 0 || address < SAMPLES_START || end > SAMPLES_END {
            return Err(SpuError::Misplaced);
        }
        Ok(self.transfer(address, blocks, 1)?)
    }

    /// Writes `copies` of `blocks`, end to end.
    fn transfer(&mut self, address: u32, blocks: &[Block], copies: usize) -> Result<(), TimedOut> {
        for copy in 0..copies {
            let address = address + (copy * size_of_val(blocks)) as u32;
            self.port
                .write(register::TRANSFER_ADDRESS, (address / 8) as u16);
            let sent = self.send(blocks);
            // Even after a failure, so that the next transfer starts from rest.
            let stopped = self.set_mode(control::STOP);
            sent.and(stopped)?;
        }
        Ok(())
    }

    fn send(&mut self, blocks: &[Block]) -> Result<(), TimedOut> {
        self.set_mode(control::DMA_WRITE)?;
        self.port.send(blocks)?;
        // The busy flag is slow to rise, and is not known to rise for DMA at all.
        self.clock.delay(DRAINING_TIME);
        self.await_status(status::BUSY, 0)
    }

    fn set_control(&mut self, control: u16) -> Result<(), TimedOut> {
        self.control = control;
        self.set_mode(control::STOP)
    }

    fn set_mode(&mut self, mode: u16) -> Result<(), TimedOut> {
        let control = self.control | mode;
        self.port.write(register::CONTROL, control);
        self.await_status(status::MODE, control & status::MODE)
    }

    fn await_status(&mut self, mask: u16, wanted: u16) -> Result<(), TimedOut> {
        self.clock.wait(STATUS_LIMIT, || {
            self.port.read(register::STATUS) & mask == wanted
        })
    }

    fn write_space(&mut self, space: &reverb::Space) {
        for (offset, value) in (register::REVERB..).step_by(2).zip(space.registers()) {
            self.port.write(offset, value);
        }
    }

    fn write_pair(&mut self, offset: u16, values: [u16; 2]) {
        self.port.write(offset, values[0]);
        self.port.write(offset + 2, values[1]);
    }

    fn write_voices(&mut self, offset: u16, voices: u32) {
        self.write_pair(offset, [voices as u16, (voices >> 16) as u16]);
    }
}

impl<P: SpuPort, C: Clock> Output for Spu<P, C> {
    fn start(&mut self, number: usize, tone: Tone) {
        self.set_volume(number, tone.volume);
        self.set_pitch(number, tone.pitch);
        self.port
            .write(voice::at(number, voice::ADDRESS), tone.address);
        self.write_pair(voice::at(number, voice::ENVELOPE), tone.envelope);
        let bit = 1 << number;
        self.starting |= bit;
        // A release that is still waiting was meant for the voice's last note.
        self.releasing &= !bit;
        self.echoing = if tone.reverb {
            self.echoing | bit
        } else {
            self.echoing & !bit
        };
    }

    fn release(&mut self, number: usize) {
        self.releasing |= 1 << number;
    }

    fn set_volume(&mut self, number: usize, volume: Volume) {
        self.write_pair(voice::at(number, voice::VOLUME), volume);
    }

    fn set_pitch(&mut self, number: usize, pitch: u16) {
        self.port.write(voice::at(number, voice::PITCH), pitch);
    }

    fn set_reverb(&mut self, reverb: Reverb) {
        let space = reverb::Space::of(reverb);
        self.write_space(&space);
        self.write_pair(register::REVERB_VOLUME, [space.depth; 2]);
    }

    fn commit(&mut self) {
        if self.starting | self.releasing == 0 {
            return;
        }
        if self.clock.now().since(self.keys_written_at) < KEY_SPACING {
            self.clock.delay(KEY_SPACING);
        }
        // A voice must not be keyed on and off in one sample: its release waits a turn.
        let releasing = self.releasing & !self.starting;
        self.write_voices(register::KEY_OFF, releasing);
        self.write_voices(register::REVERB_SEND, self.echoing);
        self.write_voices(register::KEY_ON, self.starting);
        self.releasing &= self.starting;
        self.starting = 0;
        self.keys_written_at = self.clock.now();
    }
}
