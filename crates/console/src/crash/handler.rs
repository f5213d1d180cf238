//! The exception vectors, and what runs when one is taken.
//!
//! The CPU jumps to 80000080h on every exception but its hardware breakpoints, which use 80000040h.
//! Each place has room for a four-word jump, through the registers `k0` and `k1` that compiled code
//! leaves alone. Interrupts are off, so every exception is fatal and nothing needs to be restored.

use core::arch::global_asm;

use super::{Cause, Report, output};
use crate::{log, stack};

const BREAKPOINT_VECTOR: u32 = 0xA000_0040;
const EXCEPTION_VECTOR: u32 = 0xA000_0080;
/// The bit of CAUSE that says the fault was in the delay slot after the reported address.
const IN_DELAY_SLOT: u32 = 1 << 31;
const STACK_BYTES: usize = 2048;

struct State {
    build: u32,
    area: Option<u32>,
    crashed: bool,
}

// Kept with the program's data, since a stack overflow runs into `.bss` first.
#[unsafe(link_section = ".data.crash")]
static mut STATE: State = State {
    build: 0,
    area: None,
    crashed: false,
};

/// The handler's own stack: the game's may be the very trouble.
static mut STACK: [u64; STACK_BYTES / 8] = [0; STACK_BYTES / 8];

/// What the entry code saves.
#[repr(C)]
struct Registers {
    cause: u32,
    address: u32,
    target: u32,
    return_address: u32,
    stack: u32,
    from_breakpoint: u32,
}

unsafe extern "C" {
    safe static __breakpoint_jump: [u32; 4];
    safe static __exception_jump: [u32; 4];
}

global_asm!(
    ".pushsection .text.crash_entry, \"ax\", @progbits",
    ".set push",
    ".set noreorder",
    ".balign 4",
    ".globl __breakpoint_jump, __exception_jump",
    "__breakpoint_jump:",
    "    lui   $k0, %hi(__crash_entry)",
    "    addiu $k0, $k0, %lo(__crash_entry)",
    "    jr    $k0",
    "    addiu $k1, $zero, 1",
    "__exception_jump:",
    "    lui   $k0, %hi(__crash_entry)",
    "    addiu $k0, $k0, %lo(__crash_entry)",
    "    jr    $k0",
    "    addiu $k1, $zero, 0",
    "__crash_entry:",
    "    mtc0  $zero, $7", // no more breakpoints
    "    mfc0  $t0, $13",
    "    mfc0  $t1, $14",
    "    mfc0  $t2, $8",
    "    lui   $a0, %hi({stack} + {registers})",
    "    addiu $a0, $a0, %lo({stack} + {registers})",
    "    sw    $t0, 0($a0)",
    "    sw    $t1, 4($a0)",
    "    sw    $t2, 8($a0)",
    "    sw    $ra, 12($a0)",
    "    sw    $sp, 16($a0)",
    "    sw    $k1, 20($a0)",
    "    addiu $sp, $a0, -16", // a callee may spill its arguments above the stack pointer
    "    j     {handle}",
    "    nop",
    ".set pop",
    ".popsection",
    stack = sym STACK,
    registers = const STACK_BYTES - size_of::<Registers>(),
    handle = sym handle,
);

/// Takes over both vectors and arms the stack's guard. Flush the instruction cache afterwards: it
/// may hold the vectors of the BIOS.
pub fn install(build: u32) {
    // SAFETY: the vectors belong to the BIOS, which the game never calls or returns to. There is one
    // thread and no interrupts.
    unsafe {
        (BREAKPOINT_VECTOR as *mut [u32; 4]).write_volatile(__breakpoint_jump);
        (EXCEPTION_VECTOR as *mut [u32; 4]).write_volatile(__exception_jump);
        (&raw mut STATE.build).write_volatile(build);
    }
    stack::arm();
}

/// Records the hashed name of the code that is in the overlay window. An address there means
/// nothing without it.
pub fn note_overlay(area: u32) {
    // SAFETY: there is one thread and no interrupts.
    unsafe { (&raw mut STATE.area).write_volatile(Some(area)) };
}

extern "C" fn handle(registers: &Registers) -> ! {
    // SAFETY: the code that was cut short never resumes, so nothing else uses the state.
    let state = unsafe { (&raw const STATE).read_volatile() };
    // A fault in the handler itself leaves whatever it had got out, and does not start again.
    if !state.crashed {
        // SAFETY: as above.
        unsafe { (&raw mut STATE.crashed).write_volatile(true) };
        let report = report(registers, &state);
        output::silence();
        output::show(&report);
        log::last_words(|ring| report.write(|text| ring.push_text(text)));
    }
    loop {
        core::hint::spin_loop();
    }
}

fn report(registers: &Registers, state: &State) -> Report {
    // An overflow explains whatever fault it led to.
    let cause = if registers.from_breakpoint != 0 || stack::has_overflowed() {
        Cause::StackOverflow
    } else {
        Cause::from_register(registers.cause)
    };
    let slot = if registers.cause & IN_DELAY_SLOT == 0 {
        0
    } else {
        4
    };
    Report {
        cause,
        address: registers.address.wrapping_add(slot),
        build: state.build,
        return_address: registers.return_address,
        stack: registers.stack,
        area: state.area,
        target: matches!(cause, Cause::BadLoad | Cause::BadStore).then_some(registers.target),
    }
}
