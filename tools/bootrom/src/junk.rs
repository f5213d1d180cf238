//! Leaves the machine as untidy as a serial loader and an earlier program could.

use core::ops::Range;

use crate::register::{GP0, GP1, INTERRUPT_MASK, Register, wait};

/// `reset.s` sees to the rest of RAM, where the stack is.
const USER_RAM: Range<usize> = 0x8001_0000..0x8020_0000;
const SCRATCHPAD: Range<usize> = 0x1F80_0000..0x1F80_0400;

const DMA_CONTROL: Register<u32> = Register::at(0x10F0);
const SOUND_DMA_ADDRESS: Register<u32> = Register::at(0x10C0);
const SOUND_DMA_BLOCKS: Register<u32> = Register::at(0x10C4);
const SOUND_DMA_CHANNEL: Register<u32> = Register::at(0x10C8);
const SOUND_ADDRESS: Register<u16> = Register::at(0x1DA6);
const SOUND_CONTROL: Register<u16> = Register::at(0x1DAA);
const SOUND_TRANSFER_TYPE: Register<u16> = Register::at(0x1DAC);

/// A xorshift generator, which never gives zero.
struct Junk(u32);

impl Junk {
    fn word(&mut self) -> u32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
        self.0
    }
}

/// Fills RAM, the scratchpad, VRAM, sound RAM and the devices' settings. Returns one more word.
pub fn fill_machine(seed: u32) -> u32 {
    let mut junk = Junk(seed);
    for range in [USER_RAM, SCRATCHPAD] {
        for address in range.step_by(4) {
            // SAFETY: the ROM keeps nothing in either range.
            unsafe { (address as *mut u32).write_volatile(junk.word()) }
        }
    }
    fill_video(&mut junk);
    fill_sound(&mut junk);
    for timer in 0..3 {
        Register::at(0x1104 + 16 * timer).write(junk.word() & 0x3FF);
        Register::at(0x1108 + 16 * timer).write(junk.word() | 0x8000);
    }
    DMA_CONTROL.write(junk.word());
    INTERRUPT_MASK.write(0x7FF);
    junk.word()
}

fn fill_video(junk: &mut Junk) {
    const READY_FOR_DATA: u32 = 1 << 28;
    // A size of zero is the whole of VRAM.
    for word in [0xA000_0000, 0, 0] {
        GP0.write(word);
    }
    for _ in 0..1024 * 512 / 2 {
        wait(|| GP1.read() & READY_FOR_DATA != 0);
        GP0.write(junk.word());
    }
    // Texture page, texture window, clipping, offset; then masking, which makes drawing fail.
    for setting in 0xE1..=0xE5 {
        GP0.write((setting << 24) | (junk.word() & 0x7_FFFF));
    }
    GP0.write(0xE600_0003);
    GP1.write(0x0500_0000 | junk.word() & 0x7_FFFE);
    GP1.write(0x0300_0000);
}

fn fill_sound(junk: &mut Junk) {
    const BLOCKS_OF_16_WORDS: u32 = 512 * 1024 / 64;
    const RUNNING: u32 = 1 << 24;
    SOUND_TRANSFER_TYPE.write(4);
    SOUND_ADDRESS.write(0);
    SOUND_CONTROL.write(0x8020);
    DMA_CONTROL.write(0x0008_0000);
    SOUND_DMA_ADDRESS.write(USER_RAM.start as u32);
    SOUND_DMA_BLOCKS.write((BLOCKS_OF_16_WORDS << 16) | 16);
    SOUND_DMA_CHANNEL.write(RUNNING | 0x201);
    wait(|| SOUND_DMA_CHANNEL.read() & RUNNING == 0);
    // The voices, the volumes, keys on and off, modulation, noise, and the reverb's settings.
    for offset in (0x1C00..0x1D9C).chain(0x1DC0..0x1E00).step_by(2) {
        Register::at(offset).write(junk.word() as u16);
    }
    SOUND_CONTROL.write(0xC080);
}
