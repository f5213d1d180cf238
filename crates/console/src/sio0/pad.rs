//! One pad: setting it up, reading it and running its motors.
//!
//! A DualShock powers up digital, with its motors off the bus. Command 43h puts it in config mode,
//! where 44h turns the sticks on and 4Dh maps two bytes of every poll to the motors. Other pads
//! ignore 43h, so it is tried a few times and then left alone. Set-up commands take turns with
//! polls, one packet a frame, so the pad can be played with meanwhile.
//!
//! The set-up is lost when the pad is unplugged, when Analog is pressed, and when a second passes
//! with no packet. Each of these starts it again.

use super::bus::{Bus, Sio0Port};
use super::report::{Mode, POLL, Payload, Report, Slot};
use crate::clock::{Clock, Cycles, Instant};
use crate::pad::{Pad, Rumble};

const CONFIG: u8 = 0x43;
const SET_MODE: u8 = 0x44;
const MAP_MOTORS: u8 = 0x4D;
/// A poll's first argument drives the small motor, and its second the large one.
const MOTOR_MAP: Payload = [0x00, 0x01, 0xFF, 0xFF, 0xFF, 0xFF];

/// Plugging anything in can spoil a packet, so a pad is gone only after this many in a row.
pub const MISSES_TO_LOSE: u8 = 4;
/// How often one set-up command is sent before moving on without it.
const ATTEMPTS: u8 = 3;
/// Half the silence that resets a pad.
const WATCHDOG_RISK: Cycles = Cycles::millis(500);

/// The set-up command to send next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Step {
    Enter,
    SetMode,
    MapMotors,
    Leave,
    Done,
}

/// A pad that has answered.
#[derive(Debug)]
pub struct Link {
    /// Where it is.
    pub slot: Slot,
    /// Its buttons and sticks, as far as they are believed.
    pub pad: Pad,
    /// The last good reply to a poll.
    pub report: Report,
    /// When that came.
    heard: Instant,
    misses: u8,
    /// Whether the last reply to a poll was suspect.
    doubted: bool,
    step: Step,
    attempts: u8,
    /// Whether it is a set-up command's turn.
    command_due: bool,
    wants_sticks: bool,
    motors_mapped: bool,
}

impl Link {
    /// The pad in `slot`, which has just made this `report`.
    #[inline(never)]
    pub fn new(slot: Slot, report: Report, now: Instant) -> Self {
        let doubted = report.is_suspect();
        Self {
            slot,
            report,
            heard: now,
            pad: if doubted { Pad::IDLE } else { report.pad() },
            misses: 0,
            doubted,
            step: Step::Enter,
            attempts: 0,
            command_due: true,
            wants_sticks: true,
            motors_mapped: false,
        }
    }

    /// Whether it has been silent for so long that it must have been unplugged.
    pub fn is_lost(&self) -> bool {
        self.misses >= MISSES_TO_LOSE
    }

    /// Sends this frame's packet: a poll, or the next step of the set-up.
    #[inline(never)]
    pub fn update<P: Sio0Port, C: Clock>(&mut self, bus: &mut Bus<P, C>, rumble: Rumble) {
        if core::mem::take(&mut self.command_due) {
            return self.set_up(bus);
        }
        let now = bus.now();
        if now.since(self.heard) > WATCHDOG_RISK {
            self.restart();
        }
        // A pad whose motors are not mapped can mistake these bytes for an older rumble command.
        let mut motors = [0; 6];
        if self.motors_mapped {
            (motors[0], motors[1]) = (rumble.small.into(), rumble.large);
        }
        let report = Report::ask(bus, self.slot, POLL, motors);
        let Some(report) = report.filter(|report| report.mode != Mode::Mouse) else {
            self.misses += 1;
            // A mouse jams the acknowledge line of both sockets until something addresses it.
            Report::poll(bus, Slot::first_in(self.slot.socket().other()));
            return;
        };
        let report = report.after(self.report.mode);
        // Plugging anything in can drag the data line low, which reads as buttons held. Such a
        // reply is believed only when the next is like it.
        let doubted_before = core::mem::replace(&mut self.doubted, report.is_suspect());
        if self.doubted && !doubted_before {
            return;
        }
        let settled = self.step == Step::Done;
        let switched = settled && report.mode != self.report.mode;
        // The mark of one press of Analog may still be there at the next.
        if report.analog_pressed && (switched || !self.report.analog_pressed) {
            self.wants_sticks = report.mode != Mode::Digital;
            self.restart();
        } else if switched || (settled && self.misses > 0) {
            self.restart();
        }
        self.pad = match report.mode {
            // Its sticks cannot be trusted in config mode, so they stay where they were.
            Mode::Config => Pad {
                buttons: report.pad().buttons,
                ..self.pad
            },
            _ => report.pad(),
        };
        (self.report, self.heard, self.misses) = (report, now, 0);
        self.plan();
    }

    fn restart(&mut self) {
        self.motors_mapped = false;
        self.go_to(Step::Enter);
    }

    fn go_to(&mut self, step: Step) {
        (self.step, self.attempts) = (step, 0);
    }

    /// Chooses the next set-up command, from the mode that a poll has just shown.
    fn plan(&mut self) {
        let in_config = self.report.mode == Mode::Config;
        let tired = self.attempts >= ATTEMPTS;
        match self.step {
            Step::Enter if in_config => self.go_to(Step::SetMode),
            Step::SetMode if in_config && tired => self.go_to(Step::MapMotors),
            Step::MapMotors if in_config && tired => self.go_to(Step::Leave),
            Step::SetMode | Step::MapMotors | Step::Leave if !in_config => self.go_to(Step::Done),
            Step::Enter | Step::Leave if tired => self.go_to(Step::Done),
            _ => {}
        }
        self.command_due = self.step != Step::Done;
    }

    #[inline(never)]
    fn set_up<P: Sio0Port, C: Clock>(&mut self, bus: &mut Bus<P, C>) {
        let (command, arguments) = match self.step {
            Step::Enter => (CONFIG, [1, 0, 0, 0, 0, 0]),
            // The zero after the mode leaves Analog unlocked, so a player can turn off bad sticks.
            Step::SetMode => (SET_MODE, [self.wants_sticks.into(), 0, 0, 0, 0, 0]),
            Step::MapMotors => (MAP_MOTORS, MOTOR_MAP),
            Step::Leave | Step::Done => (CONFIG, [0; 6]),
        };
        self.attempts += 1;
        let Some(report) = Report::ask(bus, self.slot, command, arguments) else {
            return;
        };
        match self.step {
            Step::SetMode => self.go_to(Step::MapMotors),
            // The reply is the old map, so it takes a second sending to confirm the new one.
            // Only the motors' bytes count: a DualShock 2 may end the reply with junk.
            Step::MapMotors if report.data[..2] == MOTOR_MAP[..2] => {
                self.motors_mapped = true;
                self.go_to(Step::Leave);
            }
            _ => {}
        }
    }
}
