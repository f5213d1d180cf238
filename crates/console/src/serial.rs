//! The serial port, SIO1, used for output only.
//!
//! The port is a plain UART at 3.3 V: one byte shifts out while one more waits, and a status bit
//! says when there is room. It sends nothing while the far end holds CTS off, which is how a console
//! with no cable may look, so [`Serial::send`] never waits: it reports what the line can do now.
//!
//! After an upload the loader leaves the port running, at one of several speeds, and its last reply
//! may still be on the wire. The driver lets that finish and then always sets [`BAUD`], so that a
//! listener need not know how the game was started. A host that uploaded at a higher speed needs a
//! moment to follow, so the line stays quiet for [`QUIET_TIME`] first.

use super::clock::{CYCLES_PER_SECOND, Clock, Cycles, Instant};

/// Bits a second, with 8 data bits, no parity and one stop bit.
pub const BAUD: u32 = 115_200;
/// How long nothing is sent after [`Serial::new`]. nops takes 100 ms to change speed, and then has
/// to open the port again.
pub const QUIET_TIME: Cycles = Cycles::millis(500);
/// The loader's last two bytes take 0.2 ms at its slowest speed.
const LOADER_REPLY_LIMIT: Cycles = Cycles::millis(2);

const STATUS_HAS_ROOM: u16 = 1 << 0;
const STATUS_IDLE: u16 = 1 << 2;
const STATUS_CLEAR_TO_SEND: u16 = 1 << 8;

/// 8N1, clocked undivided: the only factor that gives [`BAUD`] exactly.
const MODE: u16 = 0x004D;
const RELOAD: u16 = (CYCLES_PER_SECOND / BAUD) as u16;

const CONTROL_RESET: u16 = 1 << 6;
/// Transmitter, DTR, receiver and RTS on; no interrupts.
const CONTROL_RUN: u16 = 0x0027;

/// The registers of SIO1.
pub trait SerialPort {
    /// Reads STAT.
    fn status(&mut self) -> u16;
    /// Writes MODE.
    fn set_mode(&mut self, mode: u16);
    /// Writes CTRL.
    fn set_control(&mut self, control: u16);
    /// Writes BAUD, the number of clocks in a bit.
    fn set_reload(&mut self, reload: u16);
    /// Writes the data register.
    fn write(&mut self, byte: u8);
}

/// Why a byte was not sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refused {
    /// The line will take it later.
    Busy,
    /// Nobody is listening.
    NoCable,
}

/// The transmitter.
pub struct Serial<P, C> {
    port: P,
    clock: C,
    quiet_since: Option<Instant>,
}

impl<P: SerialPort, C: Clock> Serial<P, C> {
    /// Takes the port over from whatever used it last.
    pub fn new(mut port: P, clock: C) -> Self {
        // A port that never falls idle was stopped or is held by CTS: no reply is on its way.
        let _ = clock.wait(LOADER_REPLY_LIMIT, || port.status() & STATUS_IDLE != 0);
        port.set_control(CONTROL_RESET);
        port.set_mode(MODE);
        port.set_reload(RELOAD);
        port.set_control(CONTROL_RUN);
        Self {
            port,
            quiet_since: Some(clock.now()),
            clock,
        }
    }

    /// Hands `byte` to the transmitter if it has room. Never waits.
    pub fn send(&mut self, byte: u8) -> Result<(), Refused> {
        let status = self.port.status();
        if status & STATUS_CLEAR_TO_SEND == 0 {
            return Err(Refused::NoCable);
        }
        self.quiet_since
            .take_if(|start| self.clock.now().since(*start) >= QUIET_TIME);
        if self.quiet_since.is_some() || status & STATUS_HAS_ROOM == 0 {
            return Err(Refused::Busy);
        }
        self.port.write(byte);
        Ok(())
    }
}

#[cfg(target_os = "psx")]
pub use registers::Sio1;

#[cfg(target_os = "psx")]
mod registers {
    use crate::hardware::{MemRegister, Mmio, io};

    type Data = MemRegister<u8, { io(0x1050) }>;
    type Status = MemRegister<u16, { io(0x1054) }>;
    type Mode = MemRegister<u16, { io(0x1058) }>;
    type Control = MemRegister<u16, { io(0x105A) }>;
    type Reload = MemRegister<u16, { io(0x105E) }>;

    /// The console's own port.
    pub struct Sio1;

    impl super::SerialPort for Sio1 {
        fn status(&mut self) -> u16 {
            Status::read()
        }

        fn set_mode(&mut self, mode: u16) {
            Mode::write(mode);
        }

        fn set_control(&mut self, control: u16) {
            Control::write(control);
        }

        fn set_reload(&mut self, reload: u16) {
            Reload::write(reload);
        }

        fn write(&mut self, byte: u8) {
            Data::write(byte);
        }
    }
}
