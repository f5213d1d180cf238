//! A mouse or a second pad, beside the player's.

use hawser::console::sio0::Sio0;
use hawser::input::{Buttons, Devices, Mouse, Pad, Rumble};

use super::pad_model::{Kind, PadModel};
use super::pads::SETTLE;
use super::port::Port;
use super::{FRAME, micros};
use crate::time::Time;

const LEFT_BUTTON: u16 = 1 << 11;
const RIGHT_BUTTON: u16 = 1 << 10;

/// A game in play, with a DualShock.
struct Table {
    port: Port,
    driver: Sio0<Port, Time>,
    in_menu: bool,
    /// Cycles of the last frame that were spent before its tick.
    cost: u64,
}

impl Table {
    fn new(slot: usize) -> Self {
        let port = Port::default();
        let mut table = Self {
            driver: port.driver(&[]),
            port,
            in_menu: false,
            cost: 0,
        };
        table.plug(slot, Some(PadModel::new(Kind::DualShock)));
        table
    }

    /// Changes what is in `slot`, and gives the driver time to notice.
    fn plug(&mut self, slot: usize, device: Option<PadModel>) -> Devices {
        self.port.wires.borrow_mut().pads[slot] = device;
        self.run(2 * SETTLE)
    }

    fn with<T>(&self, slot: usize, change: impl FnOnce(&mut PadModel) -> T) -> T {
        change(self.port.wires.borrow_mut().pads[slot].as_mut().unwrap())
    }

    fn frame(&mut self) -> Devices {
        let (time, large) = (&self.port.time, |large| Rumble { small: true, large });
        let start = time.cycles();
        let devices = Devices {
            pad: self.driver.poll_pad(large(100)),
            second: self.driver.poll_second(large(200)),
            mouse: self.driver.poll_mouse(),
        };
        self.cost = time.cycles() - start;
        match self.in_menu {
            true => self.driver.look_for_start(),
            false => self.driver.look_for_second(),
        }
        self.driver.release();
        let search = time.cycles() - start - self.cost;
        assert!(search < micros(3000), "a search took {search} cycles");
        time.advance(FRAME - self.cost - search);
        devices
    }

    fn run(&mut self, frames: usize) -> Devices {
        (0..frames).map(|_| self.frame()).last().unwrap()
    }

    /// Presses Start in `slot` for one frame, and returns the next reading.
    fn tap_start(&mut self, slot: usize) -> Devices {
        self.with(slot, |pad| pad.buttons = Buttons::START.bits());
        self.frame();
        self.with(slot, |pad| pad.buttons = 0);
        self.frame()
    }
}

#[test]
fn a_mouse_works_in_any_slot_whenever_it_is_plugged_in() {
    for (pad, slot) in [(0, 1), (1, 0), (0, 2), (1, 7)] {
        let mut table = Table::new(pad);
        for in_menu in [false, true] {
            table.in_menu = in_menu;
            let found = table.plug(slot, Some(PadModel::mouse()));
            assert_eq!(found.mouse, Some(Mouse::default()));
            table.with(pad, |pad| pad.buttons = Buttons::L1.bits());
            for (buttons, left, right) in [(LEFT_BUTTON, true, false), (RIGHT_BUTTON, false, true)]
            {
                table.with(slot, |it| (it.buttons, it.travel) = (buttons, [5, -128]));
                let (steps, read) = ([5, -128], table.frame());
                assert_eq!(read.mouse, Some(Mouse { steps, left, right }));
                assert_eq!(read.pad, Pad::holding(Buttons::L1));
            }
            assert!(table.cost < micros(1300), "{} cycles", table.cost);
            assert_eq!(table.plug(slot, None).mouse, None);
        }
    }
}

#[test]
fn a_mouse_is_never_taken_for_the_pad() {
    let mut table = Table::new(0);
    let read = table.plug(0, Some(PadModel::mouse()));
    assert!(read.pad.unplugged && read.mouse.is_some());
    let read = table.plug(1, Some(PadModel::new(Kind::DualShock)));
    assert!(!read.pad.unplugged && read.mouse.is_some());
}

#[test]
fn each_step_of_a_mouse_counts_once_and_a_glitch_clicks_nothing() {
    let mut table = Table::new(0);
    table.plug(1, Some(PadModel::mouse()));
    table.with(1, |mouse| mouse.travel = [300, -7]);
    let across = |read: Devices| i32::from(read.mouse.unwrap().steps[0]);
    assert_eq!((0..5).map(|_| across(table.frame())).sum::<i32>(), 300);
    for bit in 0..40 {
        table.with(1, |mouse| mouse.travel = [9, 9]);
        assert_eq!(across(table.frame()), 9);
        table.port.wires.borrow_mut().low_from_bit = Some(bit);
        assert_eq!(table.frame().mouse, Some(Mouse::default()), "bit {bit}");
        table.port.wires.borrow_mut().low_from_bit = None;
        table.run(SETTLE);
    }
}

#[test]
fn start_brings_in_a_second_pad_from_any_slot_with_its_own_motors() {
    for slot in 1..8 {
        let mut table = Table::new(0);
        let alone = table.cost;
        let idle = table.plug(slot, Some(PadModel::new(Kind::DualShock)));
        assert_eq!((idle.second, table.cost), (None, alone));
        let read = table.tap_start(slot);
        assert_eq!(read.second, Some(Pad::holding(Buttons::START)));
        assert_eq!(read.pad, Pad::IDLE);
        table.run(SETTLE);
        let motors = |table: &Table| [0, slot].map(|slot| table.with(slot, |pad| pad.motors.1));
        assert_eq!(motors(&table), [100, 200]);
        assert!(table.cost < micros(1400), "{} cycles", table.cost);

        table.driver.dismiss_second();
        assert_eq!(table.run(SETTLE).second, None);
        assert_eq!(motors(&table), [100, 0]);
        assert!(table.tap_start(slot).second.is_some());
        assert_eq!(table.plug(slot, None), Pad::IDLE.into());
    }
}

#[test]
fn the_second_pad_never_becomes_the_first() {
    let mut table = Table::new(0);
    table.plug(1, Some(PadModel::new(Kind::DualShock)));
    table.tap_start(1);
    table.in_menu = true;
    table.run(SETTLE);
    table.with(1, |pad| pad.buttons = Buttons::START.bits());
    let (read, start) = (table.run(SETTLE), Pad::holding(Buttons::START));
    assert_eq!((read.pad, read.second), (Pad::IDLE, Some(start)));
    let read = table.plug(0, None);
    assert!(read.pad.unplugged && read.second == Some(start));
}
