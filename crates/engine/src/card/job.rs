//! Runs one job at a time on a card: a look, a save or a format.
//!
//! A card can be swapped at any moment, so a job that writes takes three precautions. It reads the
//! card again and stops unless it is the one that was looked at. It clears the card's
//! "fresh" flag by writing the test sector, after which the driver refuses to write to any card
//! that has the flag set. And it reads back every sector that it writes.

use super::directory::{self, TEST_SECTOR};
use super::plan::Plan;
use super::scan::{Reader, Scan};
use super::{Access, Fault, Found, Layout, Reply, Request, Socket, Summary, Transfer, Trouble};

/// How often a sector is written before the card is given up on.
const WRITE_ATTEMPTS: u8 = 3;

/// How the last job stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// It is under way.
    Busy,
    /// It is finished. After a look, [`CardJob::summary`] says how the card stands.
    Done,
    /// It was stopped.
    Failed(Trouble),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Idle,
    Look,
    /// Seeing whether a card has come or gone since the last look.
    Glance,
    /// Reading the card again before writing to it.
    Check {
        greeted: bool,
    },
    /// Clearing its fresh flag.
    Greet,
    Write,
    Verify,
}

/// A game's one way to the memory cards. Every save or format must follow a look of its own.
#[derive(Debug)]
pub struct CardJob {
    layout: &'static Layout,
    socket: Socket,
    phase: Phase,
    trouble: Option<Trouble>,
    scan: Scan,
    plan: Plan,
    failed_writes: u8,
    /// The fingerprint of the card that the plan is for.
    expected: u32,
    /// The card's fresh flag at its last reply, if it has replied in this job.
    fresh: Option<bool>,
    /// Whether a request is out, and if so whether its reply is still wanted.
    awaited: Option<bool>,
}

impl CardJob {
    /// Idle, for a game whose file is as `layout` says.
    pub fn new(layout: &'static Layout) -> Self {
        Self {
            layout,
            socket: Socket::One,
            phase: Phase::Idle,
            trouble: None,
            scan: Scan::new(),
            plan: Plan::default(),
            failed_writes: 0,
            expected: 0,
            fresh: None,
            awaited: None,
        }
    }

    /// Starts reading the card in `socket`, dropping any other job.
    #[inline(never)]
    pub fn look(&mut self, socket: Socket) {
        self.socket = socket;
        self.start(Phase::Look);
    }

    /// If idle, checks with one read whether a card has been put in or taken out since the last
    /// look, and looks again if so.
    pub fn glance(&mut self) {
        if self.phase == Phase::Idle {
            self.phase = Phase::Glance;
        }
    }

    /// Starts saving `records` on the card just looked at, each as its place in the layout and its
    /// bytes. The file is made if there is none.
    ///
    /// # Panics
    /// If a record is longer than the layout says, or all of them take over 16 sectors.
    pub fn save(&mut self, records: &[(usize, &[u8])]) {
        match self.summary().map(|card| card.obstacle) {
            Ok(None) => {
                self.plan.save(self.layout, &self.scan, records);
                self.start_plan();
            }
            Ok(Some(trouble)) | Err(trouble) => self.fail(trouble),
        }
    }

    /// Starts formatting the card just looked at. Only an unformatted card is ever formatted.
    pub fn format(&mut self) {
        match self.summary().map(|card| card.obstacle) {
            Ok(Some(Trouble::Unformatted)) => {
                self.plan.format();
                self.start_plan();
            }
            Ok(_) => self.fail(Trouble::Swapped),
            Err(trouble) => self.fail(trouble),
        }
    }

    /// Drops a look or a glance that nobody is waiting for. Writes always run to their end.
    pub fn stop_looking(&mut self) {
        if matches!(self.phase, Phase::Look | Phase::Glance) {
            self.start(Phase::Idle);
        }
    }

    /// The socket last looked at.
    pub fn socket(&self) -> Socket {
        self.socket
    }

    /// How the last job stands.
    #[inline(never)]
    pub fn status(&self) -> Status {
        match (self.phase, self.trouble) {
            (Phase::Idle | Phase::Glance, None) => Status::Done,
            (Phase::Idle | Phase::Glance, Some(trouble)) => Status::Failed(trouble),
            _ => Status::Busy,
        }
    }

    /// The card as it was when last read, or why that is not known.
    #[inline(never)]
    pub fn summary(&self) -> Result<Summary, Trouble> {
        match (self.trouble, self.scan.is_finished()) {
            (None, true) => Ok(self.scan.summary),
            (trouble, _) => Err(trouble.unwrap_or(Trouble::NoCard)),
        }
    }

    /// How many of a save's or a format's sectors are written, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        self.plan.progress()
    }

    /// Takes this tick's `reply`, if any, and perhaps asks for more.
    ///
    /// `reader` is told of each record as the card is read, and returns false if the bytes make no
    /// sense; the record's other copy is then used. `icon` is for a new file: 16 colours, then one
    /// to three frames of 16 by 16 pixels at 4 bits each.
    pub fn tick(
        &mut self,
        reply: Option<&Reply>,
        icon: &[u8],
        reader: &mut dyn FnMut(&Found) -> bool,
    ) -> Option<Request> {
        if let Some(reply) = reply {
            if self.awaited.take() == Some(true) {
                self.take(reply, icon, reader);
            }
        }
        if self.awaited.is_some() {
            return None;
        }
        let (sector, access) = self.next_transfer(icon)?;
        self.awaited = Some(true);
        Some(Request {
            socket: self.socket,
            sector: self.scan.wear.locate(sector),
            access,
        })
    }

    #[inline(never)]
    fn start(&mut self, phase: Phase) {
        (self.phase, self.trouble, self.fresh) = (phase, None, None);
        self.scan = Scan::new();
        self.awaited = self.awaited.and(Some(false));
    }

    fn start_plan(&mut self) {
        (self.expected, self.failed_writes) = (self.scan.fingerprint, 0);
        self.start(Phase::Check { greeted: false });
    }

    fn fail(&mut self, trouble: Trouble) {
        (self.phase, self.trouble) = (Phase::Idle, Some(trouble));
    }

    fn next_transfer(&self, icon: &[u8]) -> Option<(u16, Access)> {
        Some(match self.phase {
            Phase::Idle => return None,
            Phase::Glance => (0, Access::Read),
            Phase::Look | Phase::Check { .. } => (self.scan.wanted(self.layout)?, Access::Read),
            Phase::Greet => {
                let data = directory::formatted(0);
                (
                    TEST_SECTOR,
                    Access::Write {
                        data,
                        guarded: false,
                    },
                )
            }
            Phase::Write => {
                let (sector, data) = self.plan.next(self.layout, icon)?;
                // Some clones never clear the flag. They go unguarded, or nothing could be saved.
                let guarded = self.fresh == Some(false);
                (sector, Access::Write { data, guarded })
            }
            Phase::Verify => (self.plan.next(self.layout, icon)?.0, Access::Read),
        })
    }

    fn take(&mut self, reply: &Reply, icon: &[u8], reader: Reader) {
        match *reply {
            _ if self.phase == Phase::Glance => {
                let was_empty = matches!(self.trouble, Some(Trouble::NoCard | Trouble::Pulled));
                self.phase = Phase::Idle;
                if was_empty != (*reply == Err(Fault::Absent)) {
                    self.look(self.socket);
                }
            }
            Ok(Transfer { fresh: true, .. }) if self.fresh == Some(false) => {
                self.fail(Trouble::Swapped);
            }
            Ok(ref transfer) => {
                self.fresh = Some(transfer.fresh);
                self.advance(transfer, icon, reader);
            }
            Err(fault) => self.fail(match (fault, self.phase) {
                (Fault::Swapped, _) => Trouble::Swapped,
                (Fault::Absent, Phase::Look) if self.fresh.is_none() => Trouble::NoCard,
                (Fault::Absent, _) => Trouble::Pulled,
                (Fault::Garbled, Phase::Look | Phase::Check { .. }) => Trouble::Unreadable,
                (Fault::Garbled, _) => Trouble::WriteFailed,
            }),
        }
    }

    fn advance(&mut self, transfer: &Transfer, icon: &[u8], reader: Reader) {
        match self.phase {
            Phase::Look | Phase::Check { .. } => {
                self.scan.take(self.layout, &transfer.data, reader);
                if self.scan.is_finished() {
                    self.finish_scan(transfer.fresh);
                }
            }
            Phase::Greet => self.start(Phase::Check { greeted: true }),
            Phase::Write => self.phase = Phase::Verify,
            Phase::Verify => {
                self.failed_writes += 1;
                if self
                    .plan
                    .next(self.layout, icon)
                    .is_some_and(|(_, data)| data == transfer.data)
                {
                    self.failed_writes = 0;
                    self.plan.advance();
                }
                self.write_on();
            }
            Phase::Idle | Phase::Glance => {}
        }
    }

    fn finish_scan(&mut self, fresh: bool) {
        match self.phase {
            Phase::Look => self.phase = Phase::Idle,
            _ if self.scan.fingerprint != self.expected => self.fail(Trouble::Swapped),
            Phase::Check { greeted: false } if fresh => self.phase = Phase::Greet,
            _ => self.write_on(),
        }
    }

    fn write_on(&mut self) {
        match self.plan.progress() {
            (done, all) if done == all => self.phase = Phase::Idle,
            _ if self.failed_writes >= WRITE_ATTEMPTS => self.fail(Trouble::WriteFailed),
            _ => self.phase = Phase::Write,
        }
    }
}
