//! Pads and memory cards, which share the serial port called SIO0.
//!
//! `bus` moves bytes, `report` and `pad` speak to a pad and `mouse` to a mouse, `pads` chooses which,
//! and `card` speaks to memory cards. [`Sio0`] holds them together and is all that the frame loop sees.

mod bus;
mod card;
mod mouse;
mod pad;
mod pads;
#[cfg(target_os = "psx")]
mod registers;
mod report;

pub use bus::Sio0Port;
#[cfg(target_os = "psx")]
pub use registers::Registers;

use super::clock::Clock;
use crate::card::{Reply, Request};
use crate::pad::{Mouse, Pad, Rumble};

/// The player's pad and both memory cards.
#[derive(Debug)]
pub struct Sio0<P, C> {
    bus: bus::Bus<P, C>,
    pads: pads::Pads,
    cards: card::Cards,
}

impl<P: Sio0Port, C: Clock> Sio0<P, C> {
    /// Resets the port.
    pub fn new(port: P, clock: C) -> Self {
        Self {
            bus: bus::Bus::new(port, clock),
            pads: pads::Pads::default(),
            cards: card::Cards::default(),
        }
    }

    /// Optional: selects the pad early, so that work done before [`Sio0::poll_pad`] counts towards
    /// the 60 µs that a pad needs to wake.
    pub fn wake_pad(&mut self) {
        self.bus.select(self.pads.socket());
    }

    /// Reads the pad and sets its motors. Call it once a frame, during loads as well, and call
    /// [`Sio0::release`] some time after.
    pub fn poll_pad(&mut self, rumble: Rumble) -> Pad {
        self.pads.poll(&mut self.bus, rumble)
    }

    /// Lets another pad take over by pressing Start, in either socket or on a multitap. Call it
    /// after [`Sio0::poll_pad`] in frames that can spare up to 2.5 ms, such as a menu's.
    pub fn look_for_start(&mut self) {
        (self.pads).look_for_start(&mut self.bus, pads::Start::TakesOver);
    }

    /// The same, but the pad that presses Start becomes the second. Either call finds a mouse.
    pub fn look_for_second(&mut self) {
        self.pads.look_for_start(&mut self.bus, pads::Start::Joins);
    }

    /// Reads the second pad and sets its motors, as [`Sio0::poll_pad`] does for the first. It is
    /// free if there is none.
    pub fn poll_second(&mut self, rumble: Rumble) -> Option<Pad> {
        self.pads.poll_second(&mut self.bus, rumble)
    }

    /// Makes the second pad an idle one again, until it next presses Start.
    pub fn dismiss_second(&mut self) {
        self.pads.dismiss_second(&mut self.bus);
    }

    /// Reads the mouse. It is free if none has been found.
    pub fn poll_mouse(&mut self) -> Option<Mouse> {
        self.pads.poll_mouse(&mut self.bus)
    }

    /// Lets go of the pad. This is free once 60 µs have passed since the poll.
    pub fn release(&mut self) {
        self.bus.release();
    }

    /// Takes on a card request, for [`Sio0::step_card`] to carry out.
    pub fn submit(&mut self, request: Request) {
        self.cards.submit(request);
    }

    /// Whether a card request is unfinished.
    pub fn card_is_busy(&self) -> bool {
        self.cards.is_busy()
    }

    /// Works on the card request, if any, for at most one packet: about 7 ms, during which
    /// `service` is called every millisecond or so. Call it once a frame.
    pub fn step_card(&mut self, service: &mut dyn FnMut()) -> Option<Reply> {
        self.cards.step(&mut self.bus, service)
    }
}
