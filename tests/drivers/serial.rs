//! The serial driver and the log's ring, against a model of SIO1.

use std::cell::RefCell;
use std::rc::Rc;

use hawser::console::clock::CYCLES_PER_SECOND;
use hawser::console::log::Ring;
use hawser::console::serial::{QUIET_TIME, Serial, SerialPort};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::time::Time;

const ACCESS_CYCLES: u64 = 5;
const MILLISECOND: u64 = CYCLES_PER_SECOND as u64 / 1000;
/// MODE and BAUD as a loader may leave them: its slow speed, and its fast one.
const LOADER_SETTINGS: [(u16, u16); 2] = [(0x004E, 18), (0x00CE, 4)];

/// A byte that has left the console whole.
struct Sent {
    byte: u8,
    baud: u64,
    started: u64,
}

#[derive(Default)]
struct Uart {
    mode: u16,
    reload: u16,
    control: u16,
    cable: bool,
    waiting: Option<u8>,
    shifting: Option<Sent>,
    /// The time up to which the line has been simulated.
    reached: u64,
    wire: Vec<Sent>,
}

impl Uart {
    fn bit_cycles(&self) -> u64 {
        (u64::from(self.reload) * [0, 1, 16, 64][usize::from(self.mode & 3)]) & !1
    }

    fn run_until(&mut self, now: u64) {
        let byte_cycles = self.bit_cycles() * if self.mode & 0x80 == 0 { 10 } else { 11 };
        loop {
            if let Some(sent) = self
                .shifting
                .take_if(|sent| sent.started + byte_cycles <= now)
            {
                self.reached = sent.started + byte_cycles;
                self.wire.push(sent);
            }
            let can_start = self.shifting.is_none() && self.cable && self.control & 1 != 0;
            let Some(byte) = self.waiting.take_if(|_| can_start) else {
                break;
            };
            self.shifting = Some(Sent {
                byte,
                baud: u64::from(CYCLES_PER_SECOND) / self.bit_cycles(),
                started: self.reached,
            });
        }
        self.reached = now;
    }
}

#[derive(Clone, Default)]
struct Model {
    time: Time,
    uart: Rc<RefCell<Uart>>,
}

impl Model {
    fn with_cable(cable: bool) -> Self {
        let model = Self::default();
        model.access(|uart| uart.cable = cable);
        model
    }

    fn access<T>(&self, action: impl FnOnce(&mut Uart) -> T) -> T {
        self.time.advance(ACCESS_CYCLES);
        let mut uart = self.uart.borrow_mut();
        uart.run_until(self.time.cycles());
        action(&mut uart)
    }

    fn configure(&self, action: impl FnOnce(&mut Uart)) {
        self.access(|uart| {
            assert!(uart.shifting.is_none(), "a byte was cut off on the wire");
            action(uart);
        });
    }

    fn driver(&self) -> Serial<Self, Time> {
        Serial::new(self.clone(), self.time.clone())
    }

    /// Drains the ring as the frame loop would, checking that no call waits, and returns all that
    /// the listener has heard.
    fn run(&self, ring: &mut Ring, serial: &mut Serial<Self, Time>, millis: u64) -> String {
        for _ in 0..millis * 10 {
            let start = self.time.cycles();
            ring.drain(serial);
            assert!(self.time.cycles() - start < 100, "draining waited");
            self.time.advance(MILLISECOND / 10);
        }
        self.access(|uart| uart.wire.iter().map(|sent| char::from(sent.byte)).collect())
    }
}

impl SerialPort for Model {
    fn status(&mut self) -> u16 {
        self.access(|uart| {
            let has_room = uart.waiting.is_none();
            let idle = has_room && uart.shifting.is_none();
            u16::from(has_room) | u16::from(idle) << 2 | u16::from(uart.cable) << 8
        })
    }

    fn set_mode(&mut self, mode: u16) {
        self.configure(|uart| uart.mode = mode);
    }

    fn set_reload(&mut self, reload: u16) {
        self.configure(|uart| uart.reload = reload);
    }

    fn set_control(&mut self, control: u16) {
        assert_eq!(control & 0x1C00, 0, "an interrupt was enabled");
        self.configure(|uart| {
            uart.control = control;
            if control & 0x40 != 0 {
                (uart.mode, uart.reload, uart.waiting) = (0, 0, None);
            }
        });
    }

    fn write(&mut self, byte: u8) {
        self.access(|uart| {
            assert_eq!(uart.mode & 0x1C, 0x0C, "not 8 bits without parity");
            assert!(uart.waiting.replace(byte).is_none(), "a byte was overrun");
        });
    }
}

fn line(ring: &mut Ring, text: &str) {
    ring.begin_line();
    ring.push_text(text.as_bytes());
    ring.end_line();
}

#[test]
fn the_loaders_reply_ends_whole_then_the_line_is_quiet_then_it_runs_at_115200() {
    for (mode, reload) in LOADER_SETTINGS {
        let mut model = Model::with_cable(true);
        model.access(|uart| (uart.mode, uart.reload, uart.control) = (mode, reload, 0x27));
        model.write(b'R');
        model.write(b'E');

        let (mut ring, mut serial) = (Ring::new(), model.driver());
        line(&mut ring, "hello");
        assert_eq!(model.run(&mut ring, &mut serial, 600), "REhello\r\n");
        let wire = &model.uart.borrow().wire;
        assert!(wire[2].started - wire[1].started >= u64::from(QUIET_TIME.0));
        assert!(wire[2..].iter().all(|sent| sent.baud == 115_200));
    }
}

#[test]
fn with_no_cable_nothing_waits_and_a_cable_plugged_in_later_works() {
    let model = Model::with_cable(false);
    model.access(|uart| uart.waiting = Some(b'!'));
    let (mut ring, mut serial) = (Ring::new(), model.driver());
    assert!(model.time.cycles() < 3 * MILLISECOND);
    for _ in 0..1000 {
        line(&mut ring, "into the void");
        assert_eq!(model.run(&mut ring, &mut serial, 1), "");
    }
    assert_eq!(ring.take_dropped(), None);

    model.access(|uart| uart.cable = true);
    line(&mut ring, "heard");
    assert_eq!(model.run(&mut ring, &mut serial, 2), "heard\r\n");
}

#[test]
fn a_cable_pulled_in_mid_line_blocks_nothing() {
    let model = Model::with_cable(true);
    let (mut ring, mut serial) = (Ring::new(), model.driver());
    line(&mut ring, &"x".repeat(2000));
    assert!(!model.run(&mut ring, &mut serial, 550).is_empty());
    assert!(!ring.is_empty());
    model.access(|uart| uart.cable = false);
    model.run(&mut ring, &mut serial, 1);
    assert!(ring.is_empty());
}

#[test]
fn a_full_ring_drops_whole_lines_and_counts_them_once_there_is_room_to_say_so() {
    let model = Model::with_cable(true);
    let (mut ring, mut serial) = (Ring::new(), model.driver());
    let texts: Vec<_> = (0..500).map(|number| format!("line {number:03}")).collect();
    texts.iter().for_each(|text| line(&mut ring, text));
    assert_eq!(ring.take_dropped(), None);

    let kept = Ring::CAPACITY / "line 000\r\n".len();
    let heard = model.run(&mut ring, &mut serial, 1000);
    assert_eq!(heard, texts[..kept].join("\r\n") + "\r\n");
    assert_eq!(ring.take_dropped(), Some((texts.len() - kept) as u32));
    assert_eq!(ring.take_dropped(), None);

    line(&mut ring, "round the corner");
    let heard = model.run(&mut ring, &mut serial, 5);
    assert!(heard.ends_with("\r\nround the corner\r\n"));
}

#[test]
fn a_frame_cut_short_by_a_crash_is_never_sent() {
    let model = Model::with_cable(true);
    let (mut ring, mut serial) = (Ring::new(), model.driver());
    ring.begin_frame();
    ring.push_frame(&[1, 2, 3]);
    assert_eq!(model.run(&mut ring, &mut serial, 600), "");
    line(&mut ring, "Crash");
    assert_eq!(model.run(&mut ring, &mut serial, 5), "Crash\r\n");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 32, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn no_frame_can_upset_the_monitor_of_nops(bytes: Vec<u8>) {
        let model = Model::with_cable(true);
        let (mut ring, mut serial) = (Ring::new(), model.driver());
        model.time.advance(QUIET_TIME.0.into());
        ring.begin_frame();
        ring.push_frame(b"\0HLTD");
        ring.push_frame(&bytes);
        ring.end_frame();
        let heard = model.run(&mut ring, &mut serial, 40);
        prop_assert!(heard.starts_with("~00484c5444") && heard.ends_with("\r\n"));
        prop_assert!(!heard.contains('\0') && !heard.contains("HLTD"));
    }
}
