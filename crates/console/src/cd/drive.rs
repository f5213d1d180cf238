//! The state machine that keeps sectors coming.
//!
//! A read is `Status`, `SetMode`, `SetLocation`, `Read`, and `Pause` at the end. Every fault has
//! the same cure: rest, ask for the status, stop the drive, and read on from the missing sector.

use super::controller::{CdPort, Command, Controller, Interrupt};
use super::ring::Ring;
use super::{Sector, Trouble};
use crate::clock::{Clock, Cycles, Instant};

const STATE_LID: u8 = 1 << 4;
const STATE_SEEKING: u8 = 1 << 6;
const ERROR_LID_OPENED: u8 = 0x08;
/// The disc is not accepted. The state that comes with this may have a false lid bit.
const ERROR_REFUSED: u8 = 0x40;
/// There is no disc, or it is spinning up, or `Pause` has come in the middle of a seek.
const ERROR_NOT_READY: u8 = 0x80;

const ACCEPT_LIMIT: Cycles = Cycles::millis(500);
/// For whatever may have to spin the disc up or move the head.
const MOTOR_LIMIT: Cycles = Cycles::millis(10_000);
const PAUSE_LIMIT: Cycles = Cycles::millis(1000);
/// Long enough for the drive's own retries of a bad sector.
const SECTOR_LIMIT: Cycles = Cycles::millis(1000);
const REST_AFTER_FAULT: Cycles = Cycles::millis(50);
const REST_WHILE_NOT_READY: Cycles = Cycles::millis(250);
/// How long a sector may be overdue before the player is told.
const PATIENCE: Cycles = Cycles::millis(4000);

/// Faults in a row after which `Pause` gives way to the slower `Init`.
const FAULTS_BEFORE_INIT: u8 = 3;
/// Up to this far, letting sectors pass is quicker than stopping and seeking.
const SKIP_SECTORS: u32 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Step {
    Idle,
    Resting,
    Sending(Command),
    AwaitingAcceptance(Command),
    AwaitingFinish,
    Reading,
}

/// Reads ahead from the sector last asked for, for as long as it is polled every 3 ms or so.
pub struct Drive<P, C> {
    controller: Controller<P>,
    clock: C,
    ring: Ring,
    /// Reading ahead stops before this sector.
    end: u32,
    step: Step,
    deadline: Instant,
    /// False only when the drive is known not to be reading.
    may_be_reading: bool,
    lid_open: bool,
    lid_was_opened: bool,
    faults_in_a_row: u8,
    faults: u32,
    last_fault: Trouble,
    waiting_since: Instant,
    trouble: Option<Trouble>,
}

impl<P: CdPort, C: Clock> Drive<P, C> {
    /// Takes over the drive, in whatever state. `ring` is the room for reading ahead.
    pub fn new(port: P, clock: C, ring: &'static mut [Sector]) -> Self {
        let now = clock.now();
        Self {
            controller: Controller::new(port),
            clock,
            ring: Ring::new(ring),
            end: 0,
            step: Step::Idle,
            deadline: now,
            may_be_reading: true,
            lid_open: false,
            lid_was_opened: false,
            faults_in_a_row: 0,
            faults: 0,
            last_fault: Trouble::Unreadable,
            waiting_since: now,
            trouble: None,
        }
    }

    /// Returns sector `number` if it has arrived, and otherwise sets about fetching it. Earlier
    /// sectors are forgotten, and later ones are read ahead, up to but not including `end`.
    pub fn sector(&mut self, number: u32, end: u32) -> Option<&Sector> {
        if !self.wants_sectors() {
            self.waiting_since = self.clock.now();
        }
        self.ring.discard_before(number);
        self.end = end.max(number + 1);
        self.ring.front()
    }

    /// Forgets what has been read, and stops reading until a sector is asked for.
    pub fn stop(&mut self) {
        self.ring.restart_at(0);
        self.end = 0;
        self.trouble = None;
    }

    /// Whether the lid has been open since the last call, so that the disc may be another.
    pub fn take_lid_was_opened(&mut self) -> bool {
        core::mem::take(&mut self.lid_was_opened)
    }

    /// Why no sectors are arriving, if that has gone on long enough to tell the player.
    pub fn trouble(&self) -> Option<Trouble> {
        self.trouble
    }

    /// How many faults the drive has had to recover from.
    pub fn faults(&self) -> u32 {
        self.faults
    }

    /// Does what there is to do. The longest job is one sector's transfer, 0.6 ms.
    pub fn poll(&mut self) {
        if self.step == Step::Idle {
            if !(self.wants_sectors() && self.ring.is_half_empty()) {
                return;
            }
            (self.lid_open, self.trouble) = (false, None);
            self.waiting_since = self.clock.now();
            self.send(Command::Status);
        }
        if let Some(interrupt) = self.controller.take_interrupt() {
            self.handle(interrupt);
        }
        if self.clock.now().has_reached(self.deadline) {
            match self.step {
                Step::Idle => {}
                Step::Resting => self.send(Command::Status),
                _ => self.fail(),
            }
        }
        if matches!(self.step, Step::Sending(_)) {
            // After a late poll a second sector is waiting, which would keep the command out.
            if let Some(interrupt) = self.controller.take_interrupt() {
                self.handle(interrupt);
            }
        }
        if let Step::Sending(command) = self.step {
            if self.controller.try_send(command, &self.clock) {
                self.may_be_reading |= command == Command::Read;
                self.enter(Step::AwaitingAcceptance(command), ACCEPT_LIMIT);
            }
        }
        if self.wants_sectors() && self.clock.now().since(self.waiting_since) >= PATIENCE {
            self.trouble = Some(self.last_fault);
        }
    }

    fn wants_sectors(&self) -> bool {
        self.ring.next() < self.end && !self.ring.is_full()
    }

    fn handle(&mut self, interrupt: Interrupt) {
        match (self.step, interrupt) {
            (Step::AwaitingAcceptance(_), Interrupt::Accepted { state })
            | (
                _,
                Interrupt::Failed {
                    state,
                    code: ERROR_LID_OPENED | ERROR_NOT_READY,
                },
            ) if state & STATE_LID != 0 => {
                self.notice_lid();
            }
            (Step::Resting | Step::Sending(Command::Status), _) => {}
            (
                _,
                Interrupt::Failed {
                    state,
                    code: ERROR_REFUSED | ERROR_NOT_READY,
                },
            ) => {
                // A drive that is hunting for a sector has a disc.
                let cause = match state & STATE_SEEKING {
                    0 => Trouble::NoDisc,
                    _ => Trouble::Unreadable,
                };
                self.fail_and_rest(cause, REST_WHILE_NOT_READY);
            }
            (_, Interrupt::Failed { .. }) => self.fail(),
            (Step::AwaitingAcceptance(command), Interrupt::Accepted { .. }) => {
                self.accepted(command)
            }
            (Step::AwaitingFinish, Interrupt::Finished) => {
                self.may_be_reading = false;
                self.read_or_idle();
            }
            (Step::Reading, Interrupt::Sector) => self.take_sector(),
            // A sector from before a pause, or the late answer to a command given up on.
            _ => {}
        }
    }

    fn accepted(&mut self, command: Command) {
        match command {
            Command::Status => {
                if core::mem::take(&mut self.lid_open) {
                    self.trouble = None;
                }
                if self.faults_in_a_row >= FAULTS_BEFORE_INIT {
                    self.faults_in_a_row = 0;
                    self.send(Command::Init);
                } else if self.may_be_reading {
                    self.send(Command::Pause);
                } else {
                    self.read_or_idle();
                }
            }
            Command::Init => self.enter(Step::AwaitingFinish, MOTOR_LIMIT),
            Command::Pause => self.enter(Step::AwaitingFinish, PAUSE_LIMIT),
            Command::SetMode => self.send(Command::SetLocation(self.ring.next())),
            Command::SetLocation(_) => self.send(Command::Read),
            Command::Read => self.enter(Step::Reading, MOTOR_LIMIT),
        }
    }

    fn read_or_idle(&mut self) {
        if self.wants_sectors() && self.ring.is_half_empty() {
            self.send(Command::SetMode);
        } else {
            self.step = Step::Idle;
        }
    }

    fn take_sector(&mut self) {
        if !self.wants_sectors() {
            return self.send(Command::Pause);
        }
        let Some(number) = self.controller.read_header(&self.clock) else {
            return self.fail();
        };
        match self.ring.next().checked_sub(number) {
            Some(0) => self.keep_sector(),
            Some(1..=SKIP_SECTORS) => {}
            // Just past the sector wanted: the drive has dropped it.
            None if number - self.ring.next() <= SKIP_SECTORS => self.fail(),
            _ => self.send(Command::Pause),
        }
    }

    fn keep_sector(&mut self) {
        if self.controller.read_data(self.ring.vacant_slot()).is_err() {
            return self.fail();
        }
        self.ring.push();
        self.faults_in_a_row = 0;
        self.last_fault = Trouble::Unreadable;
        self.trouble = None;
        self.waiting_since = self.clock.now();
        self.enter(Step::Reading, SECTOR_LIMIT);
    }

    /// The state's lid bit means "is or has been open", and only `Status` clears it: the lid is
    /// open now if the bit is still set in the next answer.
    fn notice_lid(&mut self) {
        self.ring.restart_at(self.ring.next());
        self.lid_was_opened = true;
        self.waiting_since = self.clock.now();
        let asked = self.step == Step::AwaitingAcceptance(Command::Status);
        if asked && core::mem::replace(&mut self.lid_open, true) {
            self.trouble = Some(Trouble::LidOpen);
            self.retry_after(REST_WHILE_NOT_READY);
        } else {
            self.send(Command::Status);
        }
    }

    fn fail(&mut self) {
        self.fail_and_rest(Trouble::Unreadable, REST_AFTER_FAULT);
    }

    #[inline(never)]
    fn fail_and_rest(&mut self, cause: Trouble, rest: Cycles) {
        self.faults = self.faults.wrapping_add(1);
        self.faults_in_a_row = self.faults_in_a_row.saturating_add(1);
        self.last_fault = cause;
        self.retry_after(rest);
    }

    fn retry_after(&mut self, rest: Cycles) {
        if self.ring.next() < self.end {
            self.enter(Step::Resting, rest);
        } else {
            self.step = Step::Idle;
        }
    }

    fn send(&mut self, command: Command) {
        self.enter(Step::Sending(command), ACCEPT_LIMIT);
    }

    fn enter(&mut self, step: Step, limit: Cycles) {
        self.step = step;
        self.deadline = self.clock.now() + limit;
    }
}
