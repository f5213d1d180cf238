//! A sampling interrupt, put into the running game from outside.
//!
//! The game runs with interrupts off and leaves timer 0, `k0` and `k1` alone, and a start from
//! disc leaves much of RAM unused. The handler and its ring of samples go there. The game's one
//! routine that writes the status register, the cache flush after each load, is made to return
//! through a stub that turns the interrupt on. Nothing else of the game changes or moves, and the
//! handler runs uncached, so the instruction cache behaves as it does unwatched but for one line.
//!
//! This is for emulators only. On a console an interrupt can corrupt a multiplication in code
//! that was compiled on the promise of none.

use std::mem::offset_of;

use anyhow::{Context, Result, ensure};
use hawser::data::meter::Meter;
use image::program::Program;

use super::mips::*;
use crate::machine::{Machine, Ram};

/// The game's cycles from one sample to the next. A prime, so as not to keep step with any loop.
pub const PERIOD: u32 = 3001;
/// The cycles of each period that go on leaving the handler.
const OVERHEAD: u32 = 22;

const STUB: u32 = 0xA00F_F000;
const HANDLER: u32 = STUB + 0x100;
const RING: u32 = 0x8010_0000;
const RING_BITS: u32 = 19;
/// The word before the ring counts the bytes ever written to it.
const WRITTEN: u32 = RING - 4;
/// What the drive may use to read ahead, after the program.
const READ_AHEAD_BYTES: u32 = 256 << 10;

/// Where the CPU was, and which picture it was working on.
#[derive(Clone, Copy)]
pub struct Sample {
    pub address: u32,
    pub picture: u32,
}

#[derive(Default)]
pub struct Sampler {
    read: u32,
}

impl Sampler {
    /// Patches a game that has been loaded from disc, and has yet to load an area.
    pub fn install(machine: &mut impl Machine, program: &Program) -> Result<Self> {
        ensure!(
            program.address("__image_end")? + READ_AHEAD_BYTES <= STUB - UNCACHED
                && RING + (1 << RING_BITS) <= program.address("__working_start")?,
            "the game has grown into the RAM that the profiler uses"
        );
        let ram = machine.memory()?;
        let flush = program.symbol("console_flush_cache")?;
        let exit = (flush.address..flush.address + flush.size)
            .step_by(4)
            .find(|&address| ram.get::<u32>(address) == jr(RA))
            .context("the cache flush is not in RAM as it was linked")?;
        let pictures = program.address(Meter::SYMBOL)? + offset_of!(Meter, pictures) as u32;
        let handler = handler(pictures, program.address("__exception_jump")?);
        machine.write(HANDLER, bytemuck::cast_slice(&handler))?;
        machine.write(STUB, bytemuck::cast_slice(&stub()))?;
        machine.write(WRITTEN, &[0; 4])?;
        machine.write(exit, &j(STUB).to_le_bytes())?;
        Ok(Self::default())
    }

    /// The samples since the last call. The ring holds five seconds of them.
    pub fn take(&mut self, ram: &Ram) -> Vec<Sample> {
        let written: u32 = ram.get(WRITTEN);
        let oldest = self.read.max(written.saturating_sub(1 << RING_BITS));
        self.read = written;
        let sample = |offset| {
            let [address, picture] = ram.get(RING + offset % (1 << RING_BITS));
            Sample { address, picture }
        };
        (oldest..written).step_by(8).map(sample).collect()
    }
}

/// Points the exception vector at the handler, and starts timer 0 interrupting.
fn stub() -> Vec<u32> {
    const REPEAT_AT_TARGET: u32 = 0x58;
    const INTERRUPTS_ON: u32 = 0x401;
    let vector = [lui(K0, HANDLER >> 16), ori(K0, K0, HANDLER), jr(K0), NOP];
    let devices = [
        (TIMER_TARGET, PERIOD + OVERHEAD),
        (TIMER_MODE, REPEAT_AT_TARGET),
        (INTERRUPT_MASK, TIMER_INTERRUPT),
    ];
    let mut code = vec![lui(K1, 0xA000)];
    for (offset, word) in (0x80..).step_by(4).zip(vector) {
        code.extend([lui(K0, word >> 16), ori(K0, K0, word), sw(K0, offset, K1)]);
    }
    code.push(lui(K1, DEVICES));
    for (register, value) in devices {
        code.extend([ori(K0, ZERO, value), sw(K0, register, K1)]);
    }
    code.extend([ori(K0, ZERO, INTERRUPTS_ON), mtc0(K0, STATUS), jr(RA), NOP]);
    code
}

/// Adds a sample to the ring. Any other exception goes on to the game's `crash` handler.
fn handler(pictures: u32, crash: u32) -> Vec<u32> {
    const EXCEPTION_CODE: u32 = 0x7C;
    #[rustfmt::skip]
    let code = vec![
        mfc0(K0, CAUSE), lui(K1, RING >> 16), andi(K0, K0, EXCEPTION_CODE),
        beqz(K0, 3), NOP, j(crash), NOP,
        // The next entry of the ring.
        lw(K0, WRITTEN, K1), NOP, sll(K0, K0, 32 - RING_BITS), srl(K0, K0, 32 - RING_BITS),
        addu(K1, K1, K0),
        mfc0(K0, EPC), NOP, sw(K0, 0, K1),
        lui(K0, (pictures + 0x8000) >> 16), lw(K0, pictures, K0), NOP, sw(K0, 4, K1),
        lui(K1, RING >> 16), lw(K0, WRITTEN, K1), NOP, addiu(K0, K0, 8), sw(K0, WRITTEN, K1),
        // Restarting the timer last keeps the handler's own time out of the period. It restarts
        // from 1, as Beetle takes a write of 0 for a wrap, and interrupts again.
        lui(K1, DEVICES), addiu(K0, ZERO, !TIMER_INTERRUPT), sw(K0, INTERRUPT_STATUS, K1),
        ori(K0, ZERO, 1), sw(K0, TIMER_COUNT, K1),
        mfc0(K0, EPC), NOP, jr(K0), RFE,
    ];
    code
}

const UNCACHED: u32 = 0x2000_0000;
const DEVICES: u32 = 0x1F80;
const INTERRUPT_STATUS: u32 = 0x1070;
const INTERRUPT_MASK: u32 = 0x1074;
const TIMER_COUNT: u32 = 0x1100;
const TIMER_MODE: u32 = 0x1104;
const TIMER_TARGET: u32 = 0x1108;
const TIMER_INTERRUPT: u32 = 1 << 4;
