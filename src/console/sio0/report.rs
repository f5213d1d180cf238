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
use crate::console::clock::{Clock, Cycles, TimedOut};
use crate::input::{Buttons, Pad, Stick};
use crate::save::Socket;

const ADDRESS: u8 = 0x01;
/// Sony's pads acknowledge within 15 µs and the BIOS allows 100. Some clones need more.
const PATIENCE: Cycles = Cycles::micros(250);

const MARKER: u8 = 0x5A;
/// Sent in place of [`MARKER`] once the Analog button has undone the pad's set-up.
const MARKER_AFTER_ANALOG: u8 = 0x00;

/// The arguments of a command, or the data of a reply. Anything longer is cut short.
pub type Payload = [u8; 6];

/// What a usable pad says it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// A digital pad, or an analogue one with its lamp off.
    Digital,
    /// Red lamp: two sticks.
    Analogue,
    /// The flight stick, or a Dual Analog's green lamp: two sticks, and buttons in another order.
    Flight,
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
            for byte in data.iter_mut().take(usize::from(id & 0x0F) * 2) {
                *byte = packet.exchange(*byte, PATIENCE)?;
            }
            Ok((id, marker, data))
        };
        let (id, marker, data) = bus.packet(socket, ADDRESS, PATIENCE, talk).ok()?.ok()?;
        let mode = match id {
            0x41 => Mode::Digital,
            0x73 | 0x79 => Mode::Analogue,
            0x53 => Mode::Flight,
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

    /// The buttons and sticks, if this is the reply to a poll.
    pub fn pad(&self) -> Pad {
        let [low, high, right_x, right_y, left_x, left_y] = self.data;
        let buttons = Buttons::from_bits_retain(!u16::from_le_bytes([low, high]));
        let stick = |x: u8, y: u8| Stick {
            x: (x ^ 0x80) as i8,
            y: (y ^ 0x80) as i8,
        };
        let with_sticks = |buttons| Pad {
            left: stick(left_x, left_y),
            right: stick(right_x, right_y),
            ..Pad::holding(buttons)
        };
        match self.mode {
            Mode::Digital | Mode::Config => Pad::holding(buttons),
            Mode::Analogue => with_sticks(buttons),
            Mode::Flight => with_sticks(from_flight_order(buttons)),
        }
    }
}

fn from_flight_order(sent: Buttons) -> Buttons {
    const HIGH_BYTE: [Buttons; 8] = [
        Buttons::L2,
        Buttons::L1,
        Buttons::SQUARE,
        Buttons::TRIANGLE,
        Buttons::R1,
        Buttons::CIRCLE,
        Buttons::CROSS,
        Buttons::R2,
    ];
    let [low, high] = sent.bits().to_le_bytes();
    let mut buttons = Buttons::from_bits_retain(low.into());
    for (bit, button) in HIGH_BYTE.into_iter().enumerate() {
        buttons.set(button, high & (1 << bit) != 0);
    }
    buttons
}
