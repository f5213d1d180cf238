//! Logs changes in the things that the frame loop polls. A state that persists is said once.

use console::card::{Fault, Reply, Request, Socket};
use console::gpu::Standard;

use crate::input::Pad;

/// What has been said so far.
#[derive(Default)]
pub struct Events {
    pad_unplugged: bool,
    /// The socket and sector of the request that a card is working on.
    card_request: (Socket, u16),
    /// For each socket, the fault in its last reply.
    card_faults: [Option<Fault>; 2],
}

impl Events {
    /// Notes this frame's reading of the pad.
    pub fn pad(&mut self, pad: Pad) {
        match (self.pad_unplugged, pad.unplugged) {
            (false, true) => defmt::warn!("pad: none in either socket"),
            (true, false) => defmt::info!("pad: connected"),
            _ => {}
        }
        self.pad_unplugged = pad.unplugged;
    }

    /// Notes the standard on show and the one for the next frame.
    pub fn video(&self, shown: Standard, next: Standard) {
        if next != shown {
            defmt::info!("video: switched to {=u8} Hz", next.hertz());
        }
    }

    /// Notes a request on its way to a card.
    pub fn card_request(&mut self, request: &Request) {
        self.card_request = (request.socket, request.sector);
    }

    /// Notes the reply to that request, if it has come.
    pub fn card_reply(&mut self, reply: Option<&Reply>) {
        let Some(reply) = reply else { return };
        let (socket, sector) = self.card_request;
        let (fault, number) = (reply.as_ref().err().copied(), socket as u8 + 1);
        if fault == core::mem::replace(&mut self.card_faults[socket as usize], fault) {
            return;
        }
        match fault {
            None => defmt::info!("card {=u8}: answering", number),
            Some(Fault::Absent) => defmt::info!("card {=u8}: absent", number),
            Some(Fault::Garbled) => {
                defmt::warn!("card {=u8}: sector {=u16} garbled", number, sector)
            }
            Some(Fault::Swapped) => defmt::warn!("card {=u8}: swapped, so not written", number),
        }
    }
}
