//! A CD drive: its registers, its timing, its faults, and the misuse it does not forgive.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use hawser::console::cd::{CdPort, Sector};
use hawser::console::clock::TimedOut;

use crate::time::Time;

/// Cycles in a millisecond.
pub const MS: u64 = 33_869;
const SECTOR_INTERVAL: u64 = 225_792;
const SPIN_UP: u64 = 1500 * MS;
const SPEED_CHANGE: u64 = 600 * MS;
const HEADERS_AT_DOUBLE_SPEED: u8 = 0xA0;

/// The sectors of a disc.
pub type Image = Rc<Vec<Sector>>;

/// What goes wrong with one reading of a sector.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It is passed over without a word.
    Dropped,
    /// The drive gives up on it with an error.
    Error,
    /// Its header is garbled.
    BadHeader,
    /// One bit of its data is wrong, and the drive does not notice.
    Corrupt,
    /// The drive stops there, and says nothing.
    Silence,
    /// The drive seeks it again without end, and so refuses to pause.
    Hunting,
    /// The head jumps far ahead.
    Jump,
}

#[derive(Default)]
pub struct State {
    /// Each strikes once, in this order for any one sector.
    pub faults: Vec<(u32, Fault)>,
    /// The mode in each header. Only mode 2 has a subheader.
    pub sector_mode: u8,
    /// Commands are taken and never answered.
    pub is_dead: bool,
    /// The state that comes with a refusal to read, while the disc is not accepted.
    pub refusal: Option<u8>,
    /// Every command received.
    pub commands: Vec<u8>,
    /// Sectors lost because the CPU was late.
    pub overruns: u32,
    time: Time,
    disc: Option<Image>,
    lid_open: bool,
    lid_latch: bool,
    ready_at: u64,
    bank: u8,
    mode: u8,
    busy_until: u64,
    parameters: Vec<u8>,
    /// Until then the queue of parameters is being cleared.
    clearing_until: u64,
    /// Interrupts to come: when, which, and the response.
    queue: VecDeque<(u64, u8, Vec<u8>)>,
    interrupt: u8,
    is_settling: bool,
    response: VecDeque<u8>,
    target: u32,
    head: u32,
    seek_ends: u64,
    is_hunting: bool,
    next_sector_at: Option<u64>,
    waiting: Option<Vec<u32>>,
    announced: Option<Vec<u32>>,
    data: VecDeque<u32>,
}

/// The drive. Clones are the same drive.
#[derive(Clone)]
pub struct Model(pub Rc<RefCell<State>>);

impl Model {
    /// A drive as a BIOS leaves it, with an interrupt and a parameter left over for good measure.
    pub fn new(time: &Time, disc: Option<Image>) -> Self {
        Self(Rc::new(RefCell::new(State {
            time: time.clone(),
            disc,
            sector_mode: 2,
            mode: 0x80,
            bank: 3,
            interrupt: 2,
            lid_latch: true,
            parameters: vec![0x55],
            head: 200,
            ..State::default()
        })))
    }

    pub fn open_lid(&self) {
        let drive = &mut *self.0.borrow_mut();
        (drive.lid_open, drive.lid_latch, drive.mode) = (true, true, 0);
        drive.halt();
        drive.queue.clear();
        drive.fail(0x08);
    }

    pub fn close_lid(&self, disc: Option<Image>) {
        let drive = &mut *self.0.borrow_mut();
        (drive.lid_open, drive.disc) = (false, disc);
        drive.ready_at = drive.time.cycles() + SPIN_UP;
    }

    pub fn is_reading(&self) -> bool {
        self.0.borrow().next_sector_at.is_some()
    }
}

impl State {
    fn status(&self) -> u8 {
        0x02 | (u8::from(self.lid_latch) << 4) | (u8::from(self.is_seeking()) << 6)
    }

    fn is_seeking(&self) -> bool {
        self.is_hunting || (self.next_sector_at.is_some() && self.time.cycles() < self.seek_ends)
    }

    fn answer(&mut self, delay: u64, interrupt: u8) {
        let answer = (self.time.cycles() + delay, interrupt, vec![self.status()]);
        self.queue.push_back(answer);
    }

    fn fail(&mut self, code: u8) {
        let answer = (self.time.cycles() + MS, 5, vec![self.status() | 1, code]);
        self.queue.push_back(answer);
    }

    fn halt(&mut self) {
        (self.next_sector_at, self.waiting, self.is_hunting) = (None, None, false);
    }

    fn command(&mut self, code: u8) {
        let now = self.time.cycles();
        assert_eq!(self.interrupt, 0, "a command with an interrupt pending");
        assert!(now >= self.busy_until, "a command to a busy drive");
        let unanswered = self.queue.iter().any(|answer| answer.1 != 5);
        assert!(!unanswered, "a command before the last was answered");
        self.commands.push(code);
        self.busy_until = now + MS / 10;
        let parameters = std::mem::take(&mut self.parameters);
        if self.is_dead {
            return;
        }
        let is_ready = !self.lid_open && self.disc.is_some() && now >= self.ready_at;
        // Between 0.55 and 6 ms, as measured on consoles, and mostly short.
        let delay = [19_000, 50_000, 30_000, 200_000, 45_000][self.commands.len() % 5];
        match (code, &parameters[..]) {
            (0x01, []) => {
                self.answer(delay, 3);
                self.lid_latch = self.lid_open;
            }
            (0x0E, &[mode]) => {
                if (self.mode ^ mode) & 0x80 != 0 {
                    self.seek_ends = now + SPEED_CHANGE;
                }
                self.mode = mode;
                self.answer(delay, 3);
            }
            (0x0A, []) => {
                self.halt();
                self.mode = 0x20;
                self.answer(delay, 3);
                self.answer(delay + 18 * MS, 2);
            }
            (0x02, [_, _, _]) | (0x06 | 0x09, []) if !is_ready => {
                self.parameters = parameters;
                self.fail(0x80);
            }
            (0x02, &[minute, second, frame]) => {
                let [minute, second, frame] = [minute, second, frame].map(from_bcd);
                assert!(second < 60 && frame < 75, "an impossible address");
                self.target = (minute * 60 + second) * 75 + frame - 150;
                self.answer(delay, 3);
            }
            (0x06, []) => {
                if let Some(state) = self.refusal {
                    return self.queue.push_back((now + delay, 5, vec![state, 0x40]));
                }
                assert_eq!(
                    self.mode, HEADERS_AT_DOUBLE_SPEED,
                    "reading in another mode"
                );
                let seek = 100 * MS + u64::from(self.head.abs_diff(self.target)) * MS / 10;
                self.seek_ends = self.seek_ends.max(now) + seek;
                (self.head, self.next_sector_at) = (self.target, Some(self.seek_ends));
                self.answer(delay, 3);
            }
            (0x09, []) if self.is_seeking() => self.fail(0x80),
            (0x09, []) => {
                let stopping = if self.next_sector_at.is_some() {
                    65 * MS
                } else {
                    MS
                };
                self.halt();
                self.answer(delay, 3);
                self.answer(delay + stopping, 2);
            }
            _ => panic!("command {code:#04x} with parameters {parameters:x?}"),
        }
    }

    fn pass_sector(&mut self, at: u64) {
        let number = self.head;
        self.head += 1;
        let jitter = SECTOR_INTERVAL * 17 / 100;
        let interval = [SECTOR_INTERVAL - jitter, SECTOR_INTERVAL + jitter][number as usize % 2];
        self.next_sector_at = Some(at + interval);

        let index = self.faults.iter().position(|fault| fault.0 == number);
        let fault = index.map(|index| self.faults.remove(index).1);
        let data = self
            .disc
            .as_ref()
            .and_then(|disc| disc.get(number as usize));
        let Some(data) = data.filter(|_| fault != Some(Fault::Error)) else {
            self.halt();
            return self.fail(0x04);
        };
        let frames = number + 150;
        let [minute, second, frame] = [frames / 4500, frames / 75 % 60, frames % 75].map(to_bcd);
        let header = u32::from_le_bytes([minute, second, frame, self.sector_mode]);
        let subheader = u32::from(self.sector_mode == 2) * (8 << 16);
        let mut words = vec![header, subheader, subheader];
        words.extend(data);
        match fault {
            Some(Fault::Dropped) => return,
            Some(Fault::Silence) => return self.halt(),
            Some(Fault::Hunting) => {
                self.halt();
                return self.is_hunting = true;
            }
            Some(Fault::Jump) => return self.head += 100,
            Some(Fault::BadHeader) => words[0] |= 0x0F_0000,
            Some(Fault::Corrupt) => words[7] ^= 0x400,
            _ => {}
        }
        self.overruns += u32::from(self.waiting.replace(words).is_some());
    }

    /// Brings the drive up to the present.
    fn update(&mut self) {
        let now = self.time.cycles();
        while let Some(at) = self.next_sector_at.filter(|&at| at <= now) {
            self.raise(at);
            self.pass_sector(at);
        }
        self.raise(now);
    }

    /// The drive keeps the sector that it has announced and the newest, and loses any between.
    fn raise(&mut self, now: u64) {
        if self.interrupt != 0 {
            return;
        }
        if self.queue.front().is_some_and(|answer| answer.0 <= now) {
            let (_, interrupt, response) = self.queue.pop_front().unwrap();
            (self.interrupt, self.response) = (interrupt, response.into());
        } else if self.waiting.is_some() {
            self.announced = self.waiting.take();
            (self.interrupt, self.response) = (1, [self.status()].into());
        }
        self.is_settling = true;
    }
}

impl CdPort for Model {
    fn read(&mut self, register: u8) -> u8 {
        let drive = &mut *self.0.borrow_mut();
        drive.time.advance(10);
        match (register, drive.bank) {
            (0, bank) => {
                bank | (u8::from(!drive.response.is_empty()) << 5)
                    | (u8::from(!drive.data.is_empty()) << 6)
                    | (u8::from(drive.time.cycles() < drive.busy_until) << 7)
            }
            (1, _) => drive.response.pop_front().expect("no response to read"),
            (3, 1) => {
                drive.update();
                // As on early consoles, the first reading shows 1 for 3 and 4 for 5.
                match (std::mem::take(&mut drive.is_settling), drive.interrupt) {
                    (true, 3) => 0xE1,
                    (true, 5) => 0xE4,
                    (_, interrupt) => 0xE0 | interrupt,
                }
            }
            other => panic!("a read of register and bank {other:?}"),
        }
    }

    fn write(&mut self, register: u8, value: u8) {
        let drive = &mut *self.0.borrow_mut();
        drive.time.advance(10);
        match (register, drive.bank, value) {
            (0, _, 0..4) => drive.bank = value,
            (1, 0, _) => drive.command(value),
            (2, 0, _) => {
                assert!(
                    drive.time.cycles() >= drive.clearing_until,
                    "a parameter came too soon"
                );
                drive.parameters.push(value);
            }
            (2, 1, 0x1F) => {}
            (3, 0, 0) => drive.data.clear(),
            (3, 0, 0x80) => {
                assert!(drive.data.is_empty(), "the last sector was not let go");
                drive.data = drive.announced.take().expect("no sector to request").into();
                // The error codes follow the data.
                drive.data.extend([0xEEEE_EEEE; 70]);
            }
            (3, 1, 0..0x80) => {
                if value & 0x07 != 0 {
                    (drive.interrupt, drive.announced) = (0, None);
                    drive.response.clear();
                }
                if value & 0x40 != 0 {
                    drive.parameters.clear();
                    drive.clearing_until = drive.time.cycles() + 100;
                }
            }
            other => panic!("a write of register, bank and value {other:x?}"),
        }
    }

    fn receive(&mut self, words: &mut [u32]) -> Result<(), TimedOut> {
        let drive = &mut *self.0.borrow_mut();
        drive.time.advance(40 * words.len() as u64);
        words.fill_with(|| drive.data.pop_front().expect("DMA with no data ready"));
        Ok(())
    }
}

fn from_bcd(byte: u8) -> u32 {
    format!("{byte:x}")
        .parse()
        .expect("not binary-coded decimal")
}

fn to_bcd(number: u32) -> u8 {
    u8::from_str_radix(&number.to_string(), 16).unwrap()
}
