//! Just enough of a CD-ROM driver to read a file.
//!
//! The drive has four byte-wide registers, in banks chosen through the first. A command is its
//! parameters and then its number; the drive answers with numbered interrupts, polled here, and
//! holds each one back until the one before is acknowledged. Any failure gives `None`, and the
//! caller starts again from [`reset`].

use crate::register::{Register, wait};

/// Bytes of data in a sector.
pub const SECTOR: usize = 2048;

const STATUS: Register<u8> = Register::at(0x1800);
const COMMAND: Register<u8> = Register::at(0x1801);
const DATA: Register<u8> = Register::at(0x1802);
const CONTROL: Register<u8> = Register::at(0x1803);

const DATA_READY: u8 = 0x40;
const BUSY: u8 = 0x80;

const NOP: u8 = 0x01;
const SET_LOCATION: u8 = 0x02;
const READ: u8 = 0x06;
const PAUSE: u8 = 0x09;
const INITIALISE: u8 = 0x0A;
const SET_MODE: u8 = 0x0E;
const DOUBLE_SPEED: u8 = 0x80;

const SECTOR_READY: u8 = 1;
const FINISHED: u8 = 2;
const ACCEPTED: u8 = 3;
const FAILED: u8 = 5;

/// Stops whatever the drive is doing and selects double speed.
pub fn reset() -> Option<()> {
    STATUS.write(1);
    DATA.write(0x1F);
    acknowledge();
    command(NOP, &[])?;
    command(INITIALISE, &[])?;
    expect(FINISHED)?;
    command(SET_MODE, &[DOUBLE_SPEED])
}

/// Fills `buffer` from consecutive sectors.
pub fn read(first_sector: u32, buffer: &mut [u8]) -> Option<()> {
    // Positions are minutes, seconds and 75ths, in decimal digits, after a two-second lead-in.
    let position = first_sector + 150;
    let parts = [position / (60 * 75), position / 75 % 60, position % 75];
    command(
        SET_LOCATION,
        &parts.map(|part| (part / 10 * 16 + part % 10) as u8),
    )?;
    command(READ, &[])?;
    for sector in buffer.chunks_mut(SECTOR) {
        expect(SECTOR_READY)?;
        STATUS.write(0);
        CONTROL.write(0);
        CONTROL.write(0x80);
        wait(|| STATUS.read() & DATA_READY != 0)?;
        sector.fill_with(|| DATA.read());
    }
    command(PAUSE, &[])?;
    expect(FINISHED)
}

fn command(number: u8, parameters: &[u8]) -> Option<()> {
    wait(|| STATUS.read() & BUSY == 0)?;
    STATUS.write(0);
    for &parameter in parameters {
        DATA.write(parameter);
    }
    COMMAND.write(number);
    expect(ACCEPTED)
}

/// Waits for the interrupt `wanted`, passing over any that an earlier command left.
fn expect(wanted: u8) -> Option<()> {
    let mut interrupt = 0;
    wait(|| {
        STATUS.write(1);
        interrupt = CONTROL.read() & 7;
        if interrupt != 0 {
            acknowledge();
        }
        interrupt == wanted || interrupt == FAILED
    })?;
    (interrupt == wanted).then_some(())
}

/// Acknowledges the interrupt and empties the parameter queue.
fn acknowledge() {
    STATUS.write(1);
    CONTROL.write(0x5F);
}
