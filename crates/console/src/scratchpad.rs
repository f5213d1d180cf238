//! The scratchpad, as a second stack for the code that runs most.
//!
//! The CPU has no data cache, so a load from RAM takes about seven cycles, and a function pays that
//! for every register that it restores and every local that it reads back. A load from the 1 KiB
//! of scratchpad takes one. [`run`] moves the stack there for the length of a call.
//!
//! Nothing guards the scratchpad's end. Instead the build follows every call that can be made
//! from a [`run`], adds up the frames, and fails unless they fit in [`STACK_BYTES`]. What is too
//! deep, or calls through a pointer in a way that could recurse, goes back to RAM with [`leave`].
//!
//! DMA cannot reach the scratchpad, so a job must not hand its locals to a device. On the host,
//! both functions simply call their job.

/// The stack that a job has: the scratchpad, less the frame that remembers the way back.
pub const STACK_BYTES: u32 = 1024 - 24;

/// Runs `job` with its stack in the scratchpad.
///
/// ```
/// assert_eq!(console::scratchpad::run(|| 6 * 7), 42);
/// ```
#[inline(always)]
pub fn run<T>(job: impl FnOnce() -> T) -> T {
    #[cfg(target_os = "psx")]
    return switch::run(job);
    #[cfg(not(target_os = "psx"))]
    job()
}

/// Runs `job` with its stack in RAM, whether or not this is within a [`run`].
#[inline(always)]
pub fn leave<T>(job: impl FnOnce() -> T) -> T {
    #[cfg(target_os = "psx")]
    return switch::leave(job);
    #[cfg(not(target_os = "psx"))]
    job()
}

/// The build knows `in_scratchpad`, `enter` and `exit` by their names. Their entries go through
/// `black_box`, or the compiler would make a renamed copy of each for every job.
#[cfg(target_os = "psx")]
mod switch {
    use core::arch::{asm, global_asm};
    use core::hint::black_box;
    use core::mem::{ManuallyDrop, MaybeUninit};

    const TOP: usize = 0x1F80_0400;
    /// Where `console_call_on_stack` keeps the stack pointer that a job left in RAM.
    const LEFT_AT: *const usize = (TOP - 8) as _;

    static mut IN_USE: bool = false;

    /// A job on its way to another stack, and its result on the way back.
    struct Call<F, T>(ManuallyDrop<F>, MaybeUninit<T>);

    type Entry = unsafe extern "C" fn(*mut ());

    unsafe extern "C" {
        /// Calls `entry(call)` with the stack under `top`.
        fn console_call_on_stack(call: *mut (), entry: Entry, top: usize);
    }

    global_asm!(
        ".pushsection .text.console_call_on_stack, \"ax\", @progbits",
        ".set push",
        ".set noreorder",
        ".balign 4",
        ".globl console_call_on_stack",
        "console_call_on_stack:",
        "    addiu $a2, $a2, -24", // the lowest 16 bytes are the callee's, to spill arguments in
        "    sw    $sp, 16($a2)",
        "    sw    $ra, 20($a2)",
        "    jalr  $a1",
        "    move  $sp, $a2",
        "    lw    $ra, 20($sp)",
        "    lw    $sp, 16($sp)",
        "    nop",
        "    jr    $ra",
        "    nop",
        ".set pop",
        ".popsection",
    );

    #[inline(always)]
    pub fn run<F: FnOnce() -> T, T>(job: F) -> T {
        let mut call = Call(ManuallyDrop::new(job), MaybeUninit::<T>::uninit());
        // SAFETY: the entry is the one for this type of call, and runs once, writing the result.
        unsafe {
            enter((&raw mut call).cast(), black_box(in_scratchpad::<F, T>));
            call.1.assume_init()
        }
    }

    #[inline(always)]
    pub fn leave<F: FnOnce() -> T, T>(job: F) -> T {
        let mut call = Call(ManuallyDrop::new(job), MaybeUninit::<T>::uninit());
        // SAFETY: as in `run`.
        unsafe {
            exit((&raw mut call).cast(), black_box(in_ram::<F, T>));
            call.1.assume_init()
        }
    }

    unsafe extern "C" fn in_scratchpad<F: FnOnce() -> T, T>(call: *mut ()) {
        // SAFETY: `run` passes a call of this type, whose job nothing else takes.
        unsafe { perform::<F, T>(call) }
    }

    unsafe extern "C" fn in_ram<F: FnOnce() -> T, T>(call: *mut ()) {
        // SAFETY: `leave` passes a call of this type, whose job nothing else takes.
        unsafe { perform::<F, T>(call) }
    }

    #[inline(always)]
    unsafe fn perform<F: FnOnce() -> T, T>(call: *mut ()) {
        // SAFETY: the caller vouches for the type, and that this happens once.
        unsafe {
            let call = &mut *call.cast::<Call<F, T>>();
            call.1.write(ManuallyDrop::take(&mut call.0)());
        }
    }

    #[inline(never)]
    unsafe fn enter(call: *mut (), entry: Entry) {
        // SAFETY: there is one thread and no interrupts, and the build has seen that the job fits.
        // While an outer job has the scratchpad, this one stays on the stack that it came on.
        unsafe {
            if IN_USE {
                return entry(call);
            }
            IN_USE = true;
            console_call_on_stack(call, entry, TOP);
            IN_USE = false;
        }
    }

    #[inline(never)]
    unsafe fn exit(call: *mut (), entry: Entry) {
        let here: usize;
        // SAFETY: while the stack is in the scratchpad, the RAM under where it left is unused.
        unsafe {
            asm!("move {}, $sp", out(reg) here, options(nomem, nostack));
            if here <= TOP {
                console_call_on_stack(call, entry, LEFT_AT.read_volatile());
            } else {
                entry(call);
            }
        }
    }
}
