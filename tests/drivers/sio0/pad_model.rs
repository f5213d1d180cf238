//! Models of the things that plug into a pad socket.

use super::micros;
use super::port::{Answer, SILENCE};

const UNMAPPED: [u8; 6] = [0xFF; 6];
const WATCHDOG: u64 = micros(1_000_000);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Always has this id, and answers only polls.
    Fixed(u8),
    DualShock,
    /// Its buttons are bit 11 on the left and bit 10 on the right.
    Mouse,
    /// A clone that enters config mode but knows no command there except the one to leave.
    HalfShock,
}

pub struct PadModel {
    kind: Kind,
    /// Set bits are held.
    pub buttons: u16,
    /// Right x, right y, left x, left y.
    pub sticks: [u8; 4],
    /// How far a mouse has moved and not yet told.
    pub travel: [i32; 2],
    pub ack_delay: u64,
    pub jams_ack: bool,
    /// Behind a multitap, and whether that will send its long reply next.
    pub multitap: Option<bool>,
    /// The id of a longer reply that an earlier program asked for. Setting the mode undoes it.
    pub lengthened: Option<u8>,
    /// What a DualShock 2 may put in the last byte of its reply to a set-up command.
    pub last_byte: Option<u8>,
    /// Config mode does not clear the mark that Analog leaves in replies.
    pub keeps_mark: bool,
    pub analogue: bool,
    pub in_config: bool,
    pub motors: (bool, u8),
    pub set_up_commands: u32,
    configured: bool,
    analog_pressed: bool,
    map: [u8; 6],
    last_packet: u64,
    reply: Vec<u8>,
}

impl PadModel {
    pub fn new(kind: Kind) -> Self {
        Self {
            kind,
            buttons: 0,
            sticks: [0x80; 4],
            travel: [0; 2],
            ack_delay: micros(10),
            jams_ack: false,
            multitap: None,
            lengthened: None,
            last_byte: None,
            keeps_mark: false,
            analogue: false,
            in_config: false,
            motors: (false, 0),
            set_up_commands: 0,
            configured: false,
            analog_pressed: false,
            map: UNMAPPED,
            last_packet: 0,
            reply: Vec::new(),
        }
    }

    pub fn mouse() -> Self {
        Self {
            jams_ack: true,
            ..Self::new(Kind::Mouse)
        }
    }

    /// Makes a pad of a fixed id show another, as the switch of one with no config mode does.
    pub fn switch_to(&mut self, id: u8) {
        self.kind = Kind::Fixed(id);
    }

    pub fn press_analog(&mut self) {
        self.analogue = !self.analogue;
        self.analog_pressed = self.configured;
        (self.map, self.motors) = (UNMAPPED, (false, 0));
    }

    /// Answers the last byte of `sent`, which is the packet so far.
    pub fn answer(&mut self, sent: &[u8], now: u64) -> Answer {
        match *sent {
            [_] => self.wake(now),
            [_, command] if !self.knows(command) => return SILENCE,
            [_, 0x4D] => self.reply[3..].copy_from_slice(&self.map),
            [_, 0x43 | 0x44] if self.in_config => self.reply[3..].fill(0),
            [_, _, tap] => self.multitap = self.multitap.map(|_| tap == 1),
            _ => {}
        }
        let more = sent.len() < self.reply.len();
        if !more {
            if let Some(junk) = self.last_byte.filter(|_| self.in_config && sent[1] != 0x42) {
                self.reply[8] = junk;
            }
            self.obey(sent[1], &sent[3..]);
        }
        (self.reply[sent.len() - 1], more.then_some(self.ack_delay))
    }

    fn wake(&mut self, now: u64) {
        if self.configured && now - self.last_packet > WATCHDOG {
            (self.analogue, self.in_config, self.configured) = (false, false, false);
            (self.map, self.motors) = (UNMAPPED, (false, 0));
        }
        (self.last_packet, self.jams_ack) = (now, false);
        let id = match self.kind {
            _ if self.multitap == Some(true) => 0x80,
            Kind::Fixed(id) => id,
            Kind::Mouse => 0x12,
            _ if self.in_config => 0xF3,
            _ if self.analogue => self.lengthened.unwrap_or(0x73),
            _ => self.lengthened.unwrap_or(0x41),
        };
        self.reply = vec![0xFF, id, if self.analog_pressed { 0 } else { 0x5A }];
        self.reply.extend((!self.buttons).to_le_bytes());
        self.reply.extend(self.sticks);
        if self.kind == Kind::Mouse {
            self.reply[4] &= !3;
            for (byte, travel) in self.reply[5..].iter_mut().zip(self.travel) {
                *byte = travel.clamp(-128, 127) as u8;
            }
        }
        let pairs = usize::from(id.wrapping_sub(1) & 15) + 1;
        self.reply.resize(3 + 2 * pairs, 0);
    }

    fn knows(&mut self, command: u8) -> bool {
        self.set_up_commands += u32::from(command != 0x42);
        match command {
            0x42 => true,
            0x43 => !matches!(self.kind, Kind::Fixed(_) | Kind::Mouse),
            0x44 | 0x4D => self.in_config && self.kind == Kind::DualShock,
            _ => panic!("unknown command {command:#x}"),
        }
    }

    fn obey(&mut self, command: u8, arguments: &[u8]) {
        match command {
            0x42 if self.kind == Kind::Mouse => {
                self.travel = self.travel.map(|left| left - left.clamp(-128, 127));
            }
            0x42 if self.map == UNMAPPED && !self.analog_pressed => {
                // The packet that first reveals a reset is innocent; so is one full of zeros.
                let innocent =
                    self.kind == Kind::DualShock || arguments.iter().all(|&byte| byte == 0);
                assert!(innocent, "motor bytes sent to a pad that has no map");
            }
            0x42 => {
                let byte = |motor| arguments.iter().zip(self.map).find(|&(_, to)| to == motor);
                let level = |motor| byte(motor).map_or(0, |(&level, _)| level);
                self.motors = (level(0) & 1 == 1, level(1));
            }
            0x43 => {
                self.in_config = arguments[0] == 1;
                self.configured = true;
                self.analog_pressed &= self.keeps_mark;
            }
            0x44 => (self.analogue, self.lengthened) = (arguments[0] == 1, None),
            _ => self.map.copy_from_slice(arguments),
        }
    }
}
