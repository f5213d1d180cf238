//! A timed model of the port, with two pad sockets and two card sockets.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use hawser::console::sio0::{Sio0, Sio0Port};

use super::card_model::CardModel;
use super::micros;
use super::pad_model::PadModel;
use crate::time::Time;

const BYTE_CYCLES: u64 = 1088;
const PULSE_CYCLES: u64 = 100;
const ACCESS_CYCLES: u64 = 8;
const SELECT: u16 = 1 << 1;

/// A device's half of one byte: what it sent, and how much later it asks for the next.
pub type Answer = (u8, Option<u64>);
/// Nothing drives the data line, and nothing acknowledges.
pub const SILENCE: Answer = (0xFF, None);

#[derive(Default)]
pub struct Wires {
    /// Socket 1 and socket 2, and then slots B, C and D of a multitap in each by turns.
    pub pads: [Option<PadModel>; 8],
    pub cards: [Option<CardModel>; 2],
    /// Bytes to let through before flipping bits in one reply, as plugging something in does.
    pub glitch_in: Option<usize>,
    /// The data line is held low from this bit of a packet to its end, which plugging in also does.
    pub low_from_bit: Option<usize>,
    /// The port itself never finishes a byte.
    pub dead: bool,
    format: (u16, u16),
    control: u16,
    /// When the select line changed, or a byte ended.
    quiet_since: u64,
    sent: Vec<u8>,
    listening: bool,
    received: VecDeque<(u64, u8)>,
    pulse: Option<u64>,
    latched: bool,
    /// The data register has been read since the last reset.
    primed: bool,
}

impl Wires {
    fn ack_is_active(&mut self, now: u64) -> bool {
        let jammed = self.pads.iter().flatten().any(|pad| pad.jams_ack);
        let began = self.pulse.filter(|&start| now >= start);
        self.latched |= (jammed || began.is_some()) && self.control & (1 << 12) != 0;
        if began.is_some_and(|start| now >= start + PULSE_CYCLES) {
            self.pulse = None;
            return jammed;
        }
        jammed || began.is_some()
    }

    fn answer(&mut self, now: u64) -> Answer {
        let socket = usize::from(self.control >> 13 & 1);
        let slot = socket + 2 * usize::from(self.sent[0].wrapping_sub(1) % 4);
        match (self.sent[0], &mut self.pads[slot], &mut self.cards[socket]) {
            (0x01..=0x04, Some(pad), _) if self.listening => pad.answer(&self.sent, now),
            (0x81, _, Some(card)) if self.listening => card.answer(&self.sent, now),
            _ => SILENCE,
        }
    }
}

#[derive(Clone, Default)]
pub struct Port {
    pub time: Time,
    pub wires: Rc<RefCell<Wires>>,
}

impl Port {
    /// A driver on a port with `junk` left in its receive queue.
    pub fn driver(&self, junk: &[u8]) -> Sio0<Self, Time> {
        let driver = Sio0::new(self.clone(), self.time.clone());
        self.wires
            .borrow_mut()
            .received
            .extend(junk.iter().map(|&byte| (0, byte)));
        driver
    }

    fn access(&self) -> u64 {
        self.time.advance(ACCESS_CYCLES);
        self.time.cycles()
    }
}

impl Sio0Port for Port {
    fn status(&self) -> u16 {
        let (now, mut wires) = (self.access(), self.wires.borrow_mut());
        let active = wires.ack_is_active(now);
        let received = wires.received.front().is_some_and(|&(at, _)| now >= at);
        1 | u16::from(received) << 1 | u16::from(active) << 7 | u16::from(wires.latched) << 9
    }

    fn set_control(&mut self, control: u16) {
        let (now, mut wires) = (self.access(), self.wires.borrow_mut());
        if !wires.ack_is_active(now) && control & (1 << 4) != 0 {
            wires.latched = false;
        }
        if (control ^ wires.control) & SELECT != 0 {
            let pause = now.saturating_sub(wires.quiet_since);
            assert!(pause >= micros(60), "select changed after {pause} cycles");
            wires.sent.clear();
            (wires.quiet_since, wires.listening, wires.pulse) = (now, true, None);
        } else if control & SELECT != 0 {
            assert_eq!(
                control >> 13,
                wires.control >> 13,
                "socket changed in mid-packet"
            );
        }
        wires.primed &= control & (1 << 6) == 0;
        wires.control = control;
    }

    fn set_format(&mut self, mode: u16, baud: u16) {
        self.wires.borrow_mut().format = (mode, baud);
    }

    fn send(&mut self, byte: u8) {
        let (now, mut wires) = (self.access(), self.wires.borrow_mut());
        assert_eq!(wires.format, (0x000D, 0x0088));
        assert_eq!(wires.control & 3, 3, "sent with nothing selected");
        if wires.dead || !wires.primed {
            return;
        }
        assert!(wires.received.is_empty(), "a received byte was left unread");
        wires.ack_is_active(now);
        assert!(wires.pulse.is_none(), "sent before the device asked");
        let needed = [micros(60), micros(27)].get(wires.sent.len()).copied();
        assert!(
            now >= wires.quiet_since + needed.unwrap_or(0),
            "sent too soon"
        );

        wires.sent.push(byte);
        let end = now + BYTE_CYCLES;
        let (mut reply, ack) = wires.answer(end);
        if wires.glitch_in == Some(0) {
            reply ^= 0x24;
        }
        if let Some(bit) = wires.low_from_bit {
            let spared = bit.saturating_sub(8 * (wires.sent.len() - 1)).min(8);
            reply &= !(u16::MAX << spared) as u8;
        }
        wires.glitch_in = wires.glitch_in.and_then(|bytes| bytes.checked_sub(1));
        wires.received.push_back((end, reply));
        (wires.quiet_since, wires.listening) = (end, ack.is_some());
        wires.pulse = ack.map(|delay| end + delay);
    }

    fn receive(&mut self) -> u8 {
        let (now, mut wires) = (self.access(), self.wires.borrow_mut());
        wires.primed = true;
        let (at, byte) = wires.received.pop_front().unwrap_or((0, 0xEE));
        assert!(now >= at, "read before the byte arrived");
        byte
    }
}
