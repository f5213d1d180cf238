//! What a measurement needs of an emulator.

use std::ops::DerefMut;

use anyhow::Result;
use bytemuck::Pod;
use rig::{Emulator, RAM_SIZE};

/// A console that can be run a little, looked into and changed.
pub trait Machine {
    /// Emulates some frames, and not many more than `frames`.
    fn advance(&mut self, frames: u32) -> Result<()>;
    /// A copy of RAM.
    fn memory(&mut self) -> Result<Ram>;
    /// Changes bytes of RAM.
    fn write(&mut self, address: u32, bytes: &[u8]) -> Result<()>;
    /// Saves the whole machine.
    fn checkpoint(&mut self) -> Result<Vec<u8>>;
    /// Returns to a checkpoint.
    fn rewind(&mut self, state: &[u8]) -> Result<()>;
}

/// The rig's emulator, in a box or in a [`rig::Console`].
impl<E: DerefMut<Target = Emulator>> Machine for E {
    fn advance(&mut self, frames: u32) -> Result<()> {
        self.run(frames);
        self.take_sound();
        Ok(())
    }

    fn memory(&mut self) -> Result<Ram> {
        self.ram().map(Ram)
    }

    fn write(&mut self, address: u32, bytes: &[u8]) -> Result<()> {
        self.poke(address, bytes)
    }

    fn checkpoint(&mut self) -> Result<Vec<u8>> {
        self.save()
    }

    fn rewind(&mut self, state: &[u8]) -> Result<()> {
        self.restore(state)
    }
}

/// The console's RAM at one moment.
pub struct Ram(pub Vec<u8>);

impl Ram {
    pub fn bytes(&self, address: u32, size: usize) -> &[u8] {
        &self.0[address as usize % RAM_SIZE..][..size]
    }

    pub fn get<T: Pod>(&self, address: u32) -> T {
        bytemuck::pod_read_unaligned(self.bytes(address, size_of::<T>()))
    }
}
