//! The one log of the running console, and its connection to `defmt`.

use super::{Ring, wire};
use crate::clock::{Clock, Cycles};
use crate::hardware::Timers;
use crate::serial::{Serial, Sio1};

/// Enough for the port's quiet time and a full ring.
const FLUSH_LIMIT: Cycles = Cycles::millis(1000);

// These two are kept with the program's data, far from the stack. An overflow runs into `.bss`
// first, and the log has to outlive it to report it.
#[unsafe(no_mangle)]
#[unsafe(link_section = ".data.log")]
static mut CONSOLE_LOG: Ring = Ring::new();
#[unsafe(link_section = ".data.serial")]
static mut SERIAL: Option<Serial<Sio1, Timers>> = None;

static mut FRAME: u32 = 0;

defmt::timestamp!("{=u32}", frame());

/// Sets up the port and greets the listener. The timers must be running.
pub fn start(build: u32) {
    // SAFETY: there is one thread and no interrupts, and no borrow of the port is alive.
    unsafe { SERIAL = Some(Serial::new(Sio1, Timers)) };
    with_ring(|ring| {
        // An empty line ends whatever the loader or a change of speed left on the listener's.
        ring.begin_line();
        ring.end_line();
        ring.begin_line();
        ring.push_text(crate::program_name().as_bytes());
        ring.push_text(wire::GREETING.as_bytes());
        ring.push_text(&wire::word_digits(build));
        ring.end_line();
    });
}

/// Sends what can be sent without waiting. Call it as often as possible.
#[inline]
pub fn service() {
    if !with_ring(|ring| ring.is_empty()) {
        drain();
    }
}

/// Counts a frame. Messages are stamped with the count.
pub fn next_frame() {
    // SAFETY: there is one thread and no interrupts.
    unsafe { FRAME = FRAME.wrapping_add(1) };
}

/// Sends all that is queued and then the line of text that `write` adds, waiting for the port.
pub fn last_words(write: impl FnOnce(&mut Ring)) {
    flush();
    with_ring(|ring| {
        ring.begin_line();
        write(ring);
        ring.end_line();
    });
    flush();
}

fn frame() -> u32 {
    // SAFETY: there is one thread and no interrupts, and this copies the value.
    unsafe { FRAME }
}

fn flush() {
    // If the port never takes the bytes, there is no one left to tell.
    let _ = Timers.wait(FLUSH_LIMIT, || {
        service();
        with_ring(|ring| ring.is_empty())
    });
}

#[inline(never)]
fn drain() {
    let serial = &raw mut SERIAL;
    // SAFETY: there is one thread and no interrupts, and only this function borrows the port.
    if let Some(serial) = unsafe { &mut *serial } {
        with_ring(|ring| ring.drain(serial));
    }
    if let Some(count) = with_ring(Ring::take_dropped) {
        defmt::warn!("the log was full: {=u32} messages were dropped", count);
    }
}

/// `action` must not log.
#[inline(always)]
fn with_ring<T>(action: impl FnOnce(&mut Ring) -> T) -> T {
    let ring = &raw mut CONSOLE_LOG;
    // SAFETY: there is one thread and no interrupts, and no action re-enters this function. Code
    // that an exception cuts short never resumes.
    action(unsafe { &mut *ring })
}

#[defmt::global_logger]
struct Logger;

// SAFETY: every method borrows the ring for that call alone. A message logged while another is being
// formatted spoils the outer line, which the listener skips, and nothing else.
unsafe impl defmt::Logger for Logger {
    #[inline(never)]
    fn acquire() {
        with_ring(Ring::begin_frame);
    }

    #[inline(never)]
    unsafe fn write(bytes: &[u8]) {
        with_ring(|ring| ring.push_frame(bytes));
    }

    #[inline(never)]
    unsafe fn release() {
        with_ring(Ring::end_frame);
    }

    unsafe fn flush() {
        // Nothing but a crash may wait for the port.
        service();
    }
}
