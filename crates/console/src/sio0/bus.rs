//! The serial bus that both pads and both memory cards share.
//!
//! A packet begins when the console selects a socket. Its first byte addresses the pad or the card
//! there. Every byte sent clocks one byte back, and a device that wants another then pulses the
//! acknowledge line for about 3 µs. That is too short to poll, so the port latches it. The last byte
//! of a packet is not acknowledged, and neither is the first if nothing is plugged in.
//!
//! Real devices need a pause after being selected and before being released. The bus times both
//! from when they began, so a caller with other work to do in between does not pay for them.

use crate::card::Socket;
use crate::clock::{Clock, Cycles, Instant, TimedOut};

/// The registers of the pad and card port.
pub trait Sio0Port {
    /// Reads the status register.
    fn status(&self) -> u16;
    /// Writes the control register.
    fn set_control(&mut self, control: u16);
    /// Writes the mode and baud-rate registers.
    fn set_format(&mut self, mode: u16, baud: u16);
    /// Starts clocking a byte out, and another in.
    fn send(&mut self, byte: u8);
    /// Takes the oldest byte received.
    fn receive(&mut self) -> u8;
}

const STATUS_RECEIVED: u16 = 1 << 1;
const STATUS_ACK_ACTIVE: u16 = 1 << 7;
const STATUS_ACK_LATCHED: u16 = 1 << 9;

const CONTROL_TRANSMIT: u16 = 1 << 0;
const CONTROL_SELECT: u16 = 1 << 1;
const CONTROL_CLEAR_LATCH: u16 = 1 << 4;
const CONTROL_RESET: u16 = 1 << 6;
const CONTROL_LATCH_ACK: u16 = 1 << 12;
const CONTROL_SOCKET_TWO: u16 = 1 << 13;

/// Eight bits, no parity, clock undivided.
const MODE: u16 = 0x000D;
/// 249 kHz, or 32 µs a byte. Some devices fail at anything faster.
const BAUD: u16 = 0x0088;
/// Bytes that the receive queue holds.
const QUEUE_DEPTH: usize = 8;

/// The pause either side of a change of the select line. An original DualShock stays silent
/// without it, though emulators and most clones do not.
const SELECT_PAUSE: Cycles = Cycles::micros(60);
/// The pause after a device acknowledges its address, while it wakes up.
const ADDRESS_PAUSE: Cycles = Cycles::micros(27);
/// Several times what a byte takes.
const BYTE_LIMIT: Cycles = Cycles::micros(200);
/// Many times the length of an acknowledge pulse.
const PULSE_LIMIT: Cycles = Cycles::micros(100);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Released,
    Selected(Socket),
    /// Bytes have been sent, so the socket must be released before another packet.
    Talking,
}

/// Packets over a [`Sio0Port`].
#[derive(Debug)]
pub struct Bus<P, C> {
    port: P,
    clock: C,
    phase: Phase,
    /// When the select line last changed, or the last packet ended.
    changed: Instant,
    control: u16,
}

impl<P: Sio0Port, C: Clock> Bus<P, C> {
    /// Resets the port, whatever an earlier program left it doing.
    pub fn new(mut port: P, clock: C) -> Self {
        port.set_control(CONTROL_RESET);
        port.set_format(MODE, BAUD);
        port.set_control(0);
        Self {
            port,
            changed: clock.now(),
            clock,
            phase: Phase::Released,
            control: 0,
        }
    }

    /// The present.
    pub fn now(&self) -> Instant {
        self.clock.now()
    }

    /// Selects `socket` for the next packet, unless it is already waiting for one.
    #[inline(never)]
    pub fn select(&mut self, socket: Socket) {
        if self.phase == Phase::Selected(socket) {
            return;
        }
        self.release();
        let side = match socket {
            Socket::One => 0,
            Socket::Two => CONTROL_SOCKET_TWO,
        };
        self.control = CONTROL_TRANSMIT | CONTROL_SELECT | CONTROL_LATCH_ACK | side;
        self.change(Phase::Selected(socket));
    }

    /// Lets go of the selected socket, if any.
    pub fn release(&mut self) {
        if self.phase != Phase::Released {
            self.control = 0;
            self.change(Phase::Released);
        }
    }

    /// Addresses a device and, if it answers within `patience`, lets `talk` exchange bytes with it.
    ///
    /// The socket stays selected until [`Bus::release`] or the next packet.
    pub fn packet<T>(
        &mut self,
        socket: Socket,
        address: u8,
        patience: Cycles,
        talk: impl FnOnce(&mut Packet<'_, P, C>) -> T,
    ) -> Result<T, TimedOut> {
        self.select(socket);
        self.finish_pause();
        self.phase = Phase::Talking;
        // Empty the queue, reading at least once as the BIOS does: after a reset, Mednafen and
        // Beetle receive nothing until the data register has been read.
        for _ in 0..QUEUE_DEPTH {
            self.port.receive();
            if self.port.status() & STATUS_RECEIVED == 0 {
                break;
            }
        }
        let answered = self
            .transfer(address)
            .and_then(|_| self.await_ack(patience));
        let result = answered.map(|()| {
            self.clock.delay(ADDRESS_PAUSE);
            talk(&mut Packet {
                bus: self,
                acknowledged: true,
            })
        });
        self.changed = self.clock.now();
        result
    }

    #[inline(never)]
    fn change(&mut self, phase: Phase) {
        self.finish_pause();
        self.port.set_control(self.control);
        self.phase = phase;
        self.changed = self.clock.now();
    }

    fn finish_pause(&self) {
        while self.clock.now().since(self.changed) < SELECT_PAUSE {}
    }

    #[inline(never)]
    fn transfer(&mut self, byte: u8) -> Result<u8, TimedOut> {
        self.port.set_control(self.control | CONTROL_CLEAR_LATCH);
        self.port.send(byte);
        self.await_status(STATUS_RECEIVED, STATUS_RECEIVED, BYTE_LIMIT)?;
        Ok(self.port.receive())
    }

    #[inline(never)]
    fn await_ack(&self, patience: Cycles) -> Result<(), TimedOut> {
        // The latch cannot be cleared while the pulse lasts, so wait for its end as well.
        let both = STATUS_ACK_LATCHED | STATUS_ACK_ACTIVE;
        self.await_status(STATUS_ACK_LATCHED, STATUS_ACK_LATCHED, patience)?;
        self.await_status(both, STATUS_ACK_LATCHED, PULSE_LIMIT)
    }

    fn await_status(&self, mask: u16, wanted: u16, limit: Cycles) -> Result<(), TimedOut> {
        // Reading the clock costs ten times what reading the status does. Most waits end within
        // these quick looks, and so overshoot by a few cycles instead of by a clock reading.
        const QUICK_LOOKS: usize = 128;
        let ready = || self.port.status() & mask == wanted;
        if (0..QUICK_LOOKS).any(|_| ready()) {
            return Ok(());
        }
        self.clock.wait(limit, ready)
    }
}

/// A conversation with a device that has answered to its address.
#[derive(Debug)]
pub struct Packet<'a, P, C> {
    bus: &'a mut Bus<P, C>,
    acknowledged: bool,
}

impl<P: Sio0Port, C: Clock> Packet<'_, P, C> {
    /// Waits up to `patience` for the device to ask for another byte, then swaps one with it.
    #[inline(never)]
    pub fn exchange(&mut self, byte: u8, patience: Cycles) -> Result<u8, TimedOut> {
        if !self.acknowledged {
            self.bus.await_ack(patience)?;
        }
        self.acknowledged = false;
        self.bus.transfer(byte)
    }
}
