//! The drive's real registers.

use super::CdPort;
use crate::clock::TimedOut;
use crate::hardware::{MemRegister, Mmio, dma, io};

type Register0 = MemRegister<u8, { io(0x1800) }>;
type Register1 = MemRegister<u8, { io(0x1801) }>;
type Register2 = MemRegister<u8, { io(0x1802) }>;
type Register3 = MemRegister<u8, { io(0x1803) }>;

/// The console's [`CdPort`].
pub struct CdRegisters;

impl CdPort for CdRegisters {
    #[inline(always)]
    fn read(&mut self, register: u8) -> u8 {
        match register {
            0 => Register0::read(),
            1 => Register1::read(),
            2 => Register2::read(),
            _ => Register3::read(),
        }
    }

    #[inline(always)]
    fn write(&mut self, register: u8, value: u8) {
        match register {
            0 => Register0::write(value),
            1 => Register1::write(value),
            2 => Register2::write(value),
            _ => Register3::write(value),
        }
    }

    fn receive(&mut self, words: &mut [u32]) -> Result<(), TimedOut> {
        dma::CD.receive(words)
    }
}
