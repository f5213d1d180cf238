//! The first instructions, and the reset of everything that the drivers share.
//!
//! A BIOS, a serial loader and an emulator each leave the machine in a different state, so nothing
//! is assumed: not the stack pointer, not zeroed memory, not a quiet DMA controller.

use core::arch::global_asm;

use crate::cd::CdRegisters;
use crate::gpu::{self, Gpu, GpuRegisters, Mode, Screen, Standard};
use crate::hardware::{self, MemRegister, Mmio, Timers, dma, interrupts, io};
use crate::memory::Memory;
use crate::sio0::{self, Sio0};
use crate::spu::{Spu, SpuHardware};
use crate::{crash, log};

type SpuBusTiming = MemRegister<u32, { io(0x1014) }>;
type CdBusTiming = MemRegister<u32, { io(0x1018) }>;
type CommonBusTiming = MemRegister<u32, { io(0x1020) }>;

// The name is not `__start`, which the `psx` crate takes for a runtime that clears no memory.
global_asm!(
    ".section .text.entry, \"ax\"",
    ".globl console_entry",
    ".type console_entry, @function",
    ".set push",
    ".set noreorder",
    "console_entry:",
    "    mtc0  $zero, $12", // interrupts off, exception vector in RAM
    "    mtc0  $zero, $7",  // no hardware breakpoints, which cheat cartridges leave armed
    "    lui   $t0, 0xBF80",
    "    sw    $zero, 0x10F0($t0)", // no DMA, which could write behind the loop below
    "    la    $sp, __stack_top",
    "    la    $t0, __bss_start",
    "    la    $t1, __bss_end",
    "1:  sw    $zero, 0($t0)",
    "    sw    $zero, 4($t0)",
    "    sw    $zero, 8($t0)",
    "    addiu $t0, $t0, 16",
    "    bne   $t0, $t1, 1b",
    "    sw    $zero, -4($t0)",
    "    move  $fp, $zero",
    "    j     {start}",
    "    move  $ra, $zero",
    ".set pop",
    ".size console_entry, . - console_entry",
    start = sym start,
);

// SAFETY: `entry!` defines these, with these types.
unsafe extern "Rust" {
    safe fn program_main(console: Console) -> !;
    safe static PROGRAM_NAME: &'static str;
}

crate::mailbox!(CONSOLE_BUILD: u32 = 0);

/// Names the program, and the `fn(Console) -> !` that it starts in: `entry!("Pong", main);`.
#[macro_export]
macro_rules! entry {
    ($name:literal, $main:path) => {
        #[unsafe(no_mangle)]
        static PROGRAM_NAME: &str = $name;

        #[unsafe(no_mangle)]
        fn program_main(console: $crate::Console) -> ! {
            $main(console)
        }
    };
}

/// The name that [`entry!`](crate::entry) was given.
pub fn program_name() -> &'static str {
    PROGRAM_NAME
}

/// The machine, with every device reset from whatever state a BIOS or a loader left it in.
pub struct Console {
    /// The display, on and black, in the console's own standard.
    pub screen: Screen<GpuRegisters, Timers>,
    /// That standard.
    pub standard: Standard,
    /// The pads and the memory cards.
    pub sio0: Sio0<sio0::Registers, Timers>,
    /// The sound processor, silent.
    pub spu: Spu<SpuHardware, Timers>,
    /// The CD drive's registers, untouched: a program that came down a cable may never need it.
    pub cd: CdRegisters,
    /// The RAM that the program does not fill.
    pub memory: Memory,
}

extern "C" fn start() -> ! {
    interrupts::reset();
    dma::reset();
    SpuBusTiming::write(0x2009_31E1);
    CdBusTiming::write(0x0002_0943);
    CommonBusTiming::write(0x0000_1325);
    Timers::reset();

    let build = CONSOLE_BUILD.read();
    crash::install(build);
    hardware::flush_instruction_cache();
    log::start(build);

    let standard = gpu::detect_standard();
    defmt::info!("video: {=u8} Hz", standard.hertz());
    let mut spu = Spu::new(SpuHardware, Timers);
    // A program can do without sound, so a chip that does not answer is only logged.
    if let Err(error) = spu.reset() {
        defmt::error!("sound: reset failed: {}", error);
    }
    program_main(Console {
        screen: Screen::new(Gpu::new(GpuRegisters, Timers), Mode::centred(standard)),
        standard,
        sio0: Sio0::new(sio0::Registers, Timers),
        spu,
        cd: CdRegisters,
        // SAFETY: this function runs once.
        memory: unsafe { Memory::take() },
    })
}
