//! One packet to a pad, and what its reply means.
//!
//! ```text
//! send   01 COMMAND 00 [arguments]
//! reply  -- ID      5A B0 B1 RX RY LX LY
//! ```
//!
//! The low half of `ID` counts the pairs of bytes after `5A`. Buttons read 0 when held, and sticks
//! rest near 80h.

use super::bus::{Bus, Packet, Sio0Port};
use crate::card::Socket;
use crate::clock::{Clock, Cycles, TimedOut};
use crate::pad::{Buttons, Pad, Stick};

const ADDRESS: u8 = 0x01;
/// Sony's pads acknowledge within 15 µs and the BIOS allows 100. Some clones need more.
const PATIENCE: Cycles = Cycles::micros(250);

const MARKER: u8 = 0x5A;
/// Sent in place of [`MARKER`] once the Analog button has undone the pad's set-up.
const MARKER_AFTER_ANALOG: u8 = 0x00;

/// The arguments of a command, or the data of a reply. In a longer packet zeros follow the
/// arguments, and the rest of the reply is ignored.
pub type Payload = [u8; 6];

/// What a usable pad says it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// A digital pad, or an analogue one with its lamp off.
    Digital,
    /// Two sticks: an analogue pad with its lamp on, or the flight stick.
    Analogue,
    /// A DualShock that is taking set-up commands.
    Config,
}

/// A usable pad's reply.
#[derive(Clone, Copy, Debug)]
pub struct Report {
    /// What it is.
    pub mode: Mode,
    /// Whether Analog has been pressed since it was set up.
    pub analog_pressed: bool,
    /// The rest of the reply.
    pub data: Payload,
}

impl Report {
    /// Sends a command. Silence, a spoilt reply and a device that is no pad all give `None`.
    pub fn ask<P: Sio0Port, C: Clock>(
        bus: &mut Bus<P, C>,
        socket: Socket,
        command: u8,
        arguments: Payload,
    ) -> Option<Self> {
        let talk = |packet: &mut Packet<P, C>| -> Result<_, TimedOut> {
            let id = packet.exchange(command, PATIENCE)?;
            // Anything but zero here would switch a multitap out of passing on its first socket.
            let marker = packet.exchange(0, PATIENCE)?;
            let mut data = arguments;
            for index in 0..usize::from(id & 0x0F) * 2 {
                let mut padding = 0;
                let byte = data.get_mut(index).unwrap_or(&mut padding);
                *byte = packet.exchange(*byte, PATIENCE)?;
            }
            Ok((id, marker, data))
        };
        let (id, marker, data) = bus.packet(socket, ADDRESS, PATIENCE, talk).ok()?.ok()?;
        // An earlier program may have lengthened the reply, with a motor map or with a
        // DualShock 2's pressures. The set-up undoes both.
        let mode = match id {
            0x41..=0x43 => Mode::Digital,
            0x53 | 0x73..=0x79 => Mode::Analogue,
            0xF3 => Mode::Config,
            _ => return None,
        };
        let analog_pressed = marker == MARKER_AFTER_ANALOG;
        (marker == MARKER || analog_pressed).then_some(Self {
            mode,
            analog_pressed,
            data,
        })
    }

    /// Whether this reply to a poll looks as it would if the data line had been dragged low:
    /// eight buttons held at once, or both sticks in a corner.
    pub fn is_suspect(&self) -> bool {
        match self.data {
            [0, ..] | [_, 0, ..] => true,
            [_, _, 0, 0, 0, 0] => self.mode != Mode::Digital,
            _ => false,
        }
    }

    /// The buttons and sticks, if this is the reply to a poll.
    pub fn pad(&self) -> Pad {
        let [low, high, right_x, right_y, left_x, left_y] = self.data;
        let buttons = Buttons::from_bits_retain(!u16::from_le_bytes([low, high]));
        let stick = |x: u8, y: u8| Stick {
            x: (x ^ 0x80) as i8,
            y: (y ^ 0x80) as i8,
        };
        match self.mode {
            Mode::Digital | Mode::Config => Pad::holding(buttons),
            Mode::Analogue => Pad {
                left: stick(left_x, left_y),
                right: stick(right_x, right_y),
                ..Pad::holding(buttons)
            },
        }
    }
}
