//! The pad and card port's real registers.

use super::Sio0Port;
use crate::hardware::{MemRegister, Mmio, io};

type Data = MemRegister<u8, { io(0x1040) }>;
type Status = MemRegister<u16, { io(0x1044) }>;
type Mode = MemRegister<u16, { io(0x1048) }>;
type Control = MemRegister<u16, { io(0x104A) }>;
type Baud = MemRegister<u16, { io(0x104E) }>;

/// The console's [`Sio0Port`].
#[derive(Debug)]
pub struct Registers;

impl Sio0Port for Registers {
    fn status(&self) -> u16 {
        Status::read()
    }

    fn set_control(&mut self, control: u16) {
        Control::write(control);
    }

    fn set_format(&mut self, mode: u16, baud: u16) {
        Mode::write(mode);
        Baud::write(baud);
    }

    fn send(&mut self, byte: u8) {
        Data::write(byte);
    }

    fn receive(&mut self) -> u8 {
        Data::read()
    }
}
