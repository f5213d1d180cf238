//! Commands, interrupts and sector transfers, in terms of the four registers.

use super::Sector;
use crate::clock::{Clock, Cycles, TimedOut};

// Reading.
const STATUS: u8 = 0;
const RESPONSE: u8 = 1;
const INTERRUPT_TYPE: u8 = 3; // bank 1
// Writing.
const BANK: u8 = 0;
const COMMAND: u8 = 1; // bank 0
const PARAMETER: u8 = 2; // bank 0
const REQUEST: u8 = 3; // bank 0
const INTERRUPT_ENABLE: u8 = 2; // bank 1
const ACKNOWLEDGE: u8 = 3; // bank 1

const RESPONSE_WAITING: u8 = 1 << 5;
const DATA_READY: u8 = 1 << 6;
const BUSY: u8 = 1 << 7;

const ALL_INTERRUPTS: u8 = 0x1F;
const CLEAR_PARAMETERS: u8 = 0x40;
const WANT_SECTOR: u8 = 0x80;
const RESPONSE_QUEUE_BYTES: usize = 16;

/// Double speed, and sectors delivered with their headers.
const READING_MODE: u8 = 0xA0;
/// The controller runs on a clock of its own, and may clear away a parameter that follows sooner.
const CLEARING_TIME: Cycles = Cycles::micros(3);
const DATA_LIMIT: Cycles = Cycles::millis(1);

/// Addresses on the disc count from two seconds before sector 0.
const LEAD_IN_SECTORS: u32 = 150;
const SECTORS_PER_SECOND: u32 = 75;

/// The drive's four registers, and its DMA channel.
pub trait CdPort {
    /// Reads register 0 to 3.
    fn read(&mut self, register: u8) -> u8;
    /// Writes register 0 to 3.
    fn write(&mut self, register: u8, value: u8);
    /// Takes the next words of the requested sector by DMA.
    fn receive(&mut self, words: &mut [u32]) -> Result<(), TimedOut>;
}

/// The commands in use. `Reset` is not among them, since it locks a drive that a loader has
/// unlocked; nor is `ReadTOC`, which the first drives lack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    /// Reports the state, and then forgets that the lid has been open if it is now shut.
    Status,
    /// Aborts everything and starts the motor. Slow, as it also drops to single speed.
    Init,
    Pause,
    SetMode,
    SetLocation(u32),
    Read,
}

/// What the drive has to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Interrupt {
    Sector,
    Finished,
    Accepted { state: u8 },
    Failed { state: u8, code: u8 },
}

pub(super) struct Controller<P>(P);

impl<P: CdPort> Controller<P> {
    /// Clears whatever an earlier program left pending.
    pub fn new(mut port: P) -> Self {
        port.write(BANK, 1);
        port.write(ACKNOWLEDGE, ALL_INTERRUPTS | CLEAR_PARAMETERS);
        port.write(INTERRUPT_ENABLE, ALL_INTERRUPTS);
        port.write(BANK, 0);
        port.write(REQUEST, 0);
        Self(port)
    }

    /// Sends `command`, unless the drive is busy or has something to say first.
    pub fn try_send(&mut self, command: Command, clock: &impl Clock) -> bool {
        if self.0.read(STATUS) & BUSY != 0 || self.interrupt_type() != 0 {
            return false;
        }
        let address;
        let (code, parameters): (u8, &[u8]) = match command {
            Command::Status => (0x01, &[]),
            Command::SetLocation(sector) => {
                address = encode_address(sector);
                (0x02, &address)
            }
            Command::Read => (0x06, &[]),
            Command::Pause => (0x09, &[]),
            Command::Init => (0x0A, &[]),
            Command::SetMode => (0x0E, &[READING_MODE]),
        };
        // A failed command leaves its parameters in the queue.
        self.0.write(ACKNOWLEDGE, CLEAR_PARAMETERS);
        clock.delay(CLEARING_TIME);
        self.0.write(BANK, 0);
        for &parameter in parameters {
            self.0.write(PARAMETER, parameter);
        }
        self.0.write(COMMAND, code);
        true
    }

    /// Takes and acknowledges the pending interrupt, if there is one. A sector is requested too.
    pub fn take_interrupt(&mut self) -> Option<Interrupt> {
        if self.interrupt_type() == 0 {
            return None;
        }
        // On early consoles the bits do not all rise at once, so the first reading may be wrong.
        let number = self.interrupt_type();
        let mut response = [0; RESPONSE_QUEUE_BYTES];
        for byte in &mut response {
            if self.0.read(STATUS) & RESPONSE_WAITING == 0 {
                break;
            }
            *byte = self.0.read(RESPONSE);
        }
        let [state, code, ..] = response;
        let interrupt = match number {
            1 => Interrupt::Sector,
            2 => Interrupt::Finished,
            3 => Interrupt::Accepted { state },
            _ => Interrupt::Failed { state, code },
        };
        if interrupt == Interrupt::Sector {
            self.0.write(BANK, 0);
            self.0.write(REQUEST, 0);
            self.0.write(REQUEST, WANT_SECTOR);
            self.0.write(BANK, 1);
        }
        self.0.write(ACKNOWLEDGE, ALL_INTERRUPTS);
        Some(interrupt)
    }

    /// Reads the header of the sector just announced, and returns its number if it is a sound
    /// header of a data sector.
    ///
    /// The disc is mode 2. A plain `.iso` has no headers, so an emulator makes up those of mode 1,
    /// and leaves blank the subheader that would lie between the header and the data.
    pub fn read_header(&mut self, clock: &impl Clock) -> Option<u32> {
        const FORM_2: u8 = 0x20;
        clock
            .wait(DATA_LIMIT, || self.0.read(STATUS) & DATA_READY != 0)
            .ok()?;
        let mut header = [0; 3];
        self.0.receive(&mut header).ok()?;
        let [address, subheader, copy] = header.map(u32::to_le_bytes);
        let [minute, second, frame, mode] = address;
        let [_file, _channel, submode, _coding] = subheader;
        if !matches!(mode, 1 | 2) || subheader != copy || submode & FORM_2 != 0 {
            return None;
        }
        decode_address([minute, second, frame])
    }

    /// Reads the data that follows the header.
    pub fn read_data(&mut self, sector: &mut Sector) -> Result<(), TimedOut> {
        self.0.receive(sector)
    }

    /// Leaves bank 1 selected.
    fn interrupt_type(&mut self) -> u8 {
        self.0.write(BANK, 1);
        self.0.read(INTERRUPT_TYPE) & 7
    }
}

/// Minute, second and frame, in binary-coded decimal.
fn encode_address(sector: u32) -> [u8; 3] {
    let frames = sector + LEAD_IN_SECTORS;
    let seconds = frames / SECTORS_PER_SECOND;
    [seconds / 60, seconds % 60, frames % SECTORS_PER_SECOND]
        .map(|field| (field / 10 * 16 + field % 10) as u8)
}

fn decode_address(address: [u8; 3]) -> Option<u32> {
    let [minute, second, frame] = address.map(|field| u32::from(field / 16 * 10 + field % 16));
    let sector =
        ((minute * 60 + second) * SECTORS_PER_SECOND + frame).checked_sub(LEAD_IN_SECTORS)?;
    (encode_address(sector) == address).then_some(sector)
}
