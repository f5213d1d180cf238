//! One packet to a pad, and what its reply means.
//!
//! ```text
//! send   0N COMMAND 00 [arguments]
//! reply  -- ID      5A B0 B1 RX RY LX LY
//! ```
//!
//! `N` is 1, or from 1 to 4 for the slots of a multitap, which passes the packet on to that pad.
//! The low half of `ID` counts the pairs of bytes after `5A`. Buttons read 0 when held, and sticks
//! rest near 80h. A mouse sends `12 5A FF B X Y`: two buttons, and how far it has moved.

use super::bus::{Bus, Packet, Sio0Port};
use crate::card::Socket;
use crate::clock::{Clock, Cycles, TimedOut};
use crate::pad::{Buttons, Mouse, Pad, Stick};

/// The command that reads the buttons.
pub const POLL: u8 = 0x42;
/// Sony's pads acknowledge within 15 µs and the BIOS allows 100. Some clones need more.
const PATIENCE: Cycles = Cycles::micros(250);

const MARKER: u8 = 0x5A;
/// Sent in place of [`MARKER`] once the Analog button has undone the pad's set-up.
const MARKER_AFTER_ANALOG: u8 = 0x00;

/// How far in a NeGcon's analogue buttons, and how far round its twist, count as a press.
const FIRM: u8 = 0x40;

/// What a Dual Analog sends under its green lamp, and the button that it stands for.
const GREEN_BUTTONS: [(Buttons, Buttons); 5] = [
    (Buttons::R2, Buttons::L1),
    (Buttons::L1, Buttons::SQUARE),
    (Buttons::R1, Buttons::TRIANGLE),
    (Buttons::TRIANGLE, Buttons::R1),
    (Buttons::SQUARE, Buttons::R2),
];

/// A place for a pad: slot A to D of a multitap in either socket. With no multitap, a pad is in A.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Slot(u8);

impl Slot {
    /// How many there are.
    pub const COUNT: usize = 8;

    /// Slot A of `socket`.
    pub fn first_in(socket: Socket) -> Self {
        Self((socket == Socket::Two).into())
    }

    /// Its number, below [`Slot::COUNT`].
    pub fn index(self) -> usize {
        usize::from(self.0) % Self::COUNT
    }

    /// The next one round.
    pub fn next(self) -> Self {
        Self((self.0 + 1) % Self::COUNT as u8)
    }

    /// Its socket.
    pub fn socket(self) -> Socket {
        [Socket::One, Socket::Two][self.index() % 2]
    }

    fn address(self) -> u8 {
        1 + self.0 / 2
    }
}

/// The arguments of a command, or the data of a reply. In a longer packet zeros follow the
/// arguments, and the rest of the reply is ignored.
pub type Payload = [u8; 6];

/// What a usable device says it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// A digital pad, or an analogue one with its lamp off.
    Digital,
    /// An analogue pad with its red lamp on.
    Analogue,
    /// The twin flight stick.
    FlightStick,
    /// A Dual Analog with its green lamp on, which says that it is a flight stick.
    Green,
    /// A NeGcon, or a steering wheel that copies it.
    NeGcon,
    /// A DualShock that is taking set-up commands.
    Config,
    /// The mouse.
    Mouse,
}

/// A usable device's reply.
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
    /// Polls a pad, with its motors off.
    #[inline(never)]
    pub fn poll<P: Sio0Port, C: Clock>(bus: &mut Bus<P, C>, slot: Slot) -> Option<Self> {
        Self::ask(bus, slot, POLL, [0; 6])
    }

    /// Sends a command. Silence, a spoilt reply and an unknown device all give `None`.
    #[inline(never)]
    pub fn ask<P: Sio0Port, C: Clock>(
        bus: &mut Bus<P, C>,
        slot: Slot,
        command: u8,
        arguments: Payload,
    ) -> Option<Self> {
        let talk = |packet: &mut Packet<P, C>| -> Result<_, TimedOut> {
            let id = packet.exchange(command, PATIENCE)?;
            // Anything but zero here would stop a multitap passing packets on.
            let marker = packet.exchange(0, PATIENCE)?;
            // An earlier program may have lengthened the reply, with a motor map or with a
            // DualShock 2's pressures. The set-up undoes both.
            let mode = match id {
                0x12 => Mode::Mouse,
                0x23 => Mode::NeGcon,
                0x41..=0x43 => Mode::Digital,
                0x53 => Mode::FlightStick,
                0x73..=0x79 => Mode::Analogue,
                0xF3 => Mode::Config,
                _ => return Ok(None),
            };
            let mut data = arguments;
            for index in 0..usize::from(id & 0x0F) * 2 {
                let mut padding = 0;
                let byte = data.get_mut(index).unwrap_or(&mut padding);
                *byte = packet.exchange(*byte, PATIENCE)?;
            }
            Ok(Some((mode, marker, data)))
        };
        let (mode, marker, data) = bus
            .packet(slot.socket(), slot.address(), PATIENCE, talk)
            .ok()?
            .ok()??;
        let analog_pressed = marker == MARKER_AFTER_ANALOG;
        (marker == MARKER || analog_pressed).then_some(Self {
            mode,
            analog_pressed,
            data,
        })
    }

    /// This report, from a pad that was in the mode `before`. Nothing that a Dual Analog sends under
    /// its green lamp tells it from a flight stick, but it gets there only by way of the red.
    pub fn after(mut self, before: Mode) -> Self {
        if self.mode == Mode::FlightStick && matches!(before, Mode::Analogue | Mode::Green) {
            self.mode = Mode::Green;
        }
        self
    }

    /// Whether this reply to a poll looks as it would if the data line had been dragged low:
    /// eight buttons held at once, or both sticks in a corner.
    #[inline(never)]
    pub fn is_suspect(&self) -> bool {
        match self.data {
            [0, ..] | [_, 0, ..] => true,
            [_, _, 0, 0, 0, 0] => self.mode != Mode::Digital,
            _ => false,
        }
    }

    /// The buttons and sticks, if this is the reply to a poll.
    #[inline(never)]
    pub fn pad(&self) -> Pad {
        let [low, high, right_x, right_y, left_x, left_y] = self.data;
        let buttons = Buttons::from_bits_retain(!u16::from_le_bytes([low, high]));
        let stick = |x: u8, y: u8| Stick {
            x: (x ^ 0x80) as i8,
            y: (y ^ 0x80) as i8,
        };
        let buttons = match self.mode {
            Mode::Mouse => return Pad::IDLE,
            Mode::Digital | Mode::Config => return Pad::holding(buttons),
            Mode::NeGcon => return Pad::holding(buttons | self.negcon_buttons()),
            Mode::Analogue | Mode::FlightStick => buttons,
            Mode::Green => green_buttons(buttons),
        };
        Pad {
            left: stick(left_x, left_y),
            right: stick(right_x, right_y),
            ..Pad::holding(buttons)
        }
    }

    /// The buttons and movement, if this is a mouse's reply and the bits that are always set are.
    pub fn mouse(&self) -> Option<Mouse> {
        let [spare, buttons, across, down, ..] = self.data;
        (self.mode == Mode::Mouse && spare == 0xFF && buttons >= 0xF0).then_some(Mouse {
            steps: [across as i8, down as i8],
            left: buttons & 8 == 0,
            right: buttons & 4 == 0,
        })
    }

    /// A NeGcon's I, II and L are analogue, and lie where Cross, Square and L1 do. It has no L2 or
    /// R2, so its twist stands for them.
    #[inline(never)]
    fn negcon_buttons(&self) -> Buttons {
        let [_, _, twist, one, two, left] = self.data;
        let mut buttons = Buttons::empty();
        buttons.set(Buttons::CROSS, one >= FIRM);
        buttons.set(Buttons::SQUARE, two >= FIRM);
        buttons.set(Buttons::L1, left >= FIRM);
        buttons.set(Buttons::L2, twist <= 0x80 - FIRM);
        buttons.set(Buttons::R2, twist >= 0x80 + FIRM);
        buttons
    }
}

#[inline(never)]
fn green_buttons(sent: Buttons) -> Buttons {
    let mut buttons = sent;
    for (bit, button) in GREEN_BUTTONS {
        buttons.set(button, sent.contains(bit));
    }
    buttons
}
