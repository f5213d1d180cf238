//! The pad driver.

use std::cell::RefMut;

use hawser::console::sio0::Sio0;
use hawser::input::{Buttons, Pad, Rumble, Stick};

use super::pad_model::{Kind, PadModel};
use super::port::Port;
use super::{FRAME, micros};
use crate::time::Time;

pub const DIGITAL: Kind = Kind::Fixed(0x41);
const BOTH_MOTORS: Rumble = Rumble {
    small: true,
    large: 255,
};
/// Frames within which any pad is found and set up.
pub const SETTLE: usize = 24;

pub struct Bench {
    pub port: Port,
    driver: Sio0<Port, Time>,
    motors: Rumble,
    /// Whether another pad may take over, as in a menu.
    pub any_pad: bool,
    /// Cycles spent in the driver in the last frame.
    pub cost: u64,
}

impl Bench {
    pub fn new(first: Option<PadModel>, second: Option<PadModel>) -> Self {
        let port = Port::default();
        for (slot, pad) in [first, second].into_iter().enumerate() {
            port.wires.borrow_mut().pads[slot] = pad;
        }
        Self {
            driver: port.driver(&[]),
            port,
            motors: BOTH_MOTORS,
            any_pad: false,
            cost: 0,
        }
    }

    pub fn settled(kind: Kind) -> Self {
        let mut bench = Self::new(Some(PadModel::new(kind)), None);
        bench.run(SETTLE);
        bench
    }

    pub fn pad(&self, socket: usize) -> RefMut<'_, PadModel> {
        RefMut::map(self.port.wires.borrow_mut(), |wires| {
            wires.pads[socket].as_mut().unwrap()
        })
    }

    pub fn plug(&self, socket: usize, pad: Option<PadModel>) {
        self.port.wires.borrow_mut().pads[socket] = pad;
    }

    /// One frame as the game runs it, with other work either side of the poll.
    pub fn frame(&mut self) -> Pad {
        let start = self.port.time.cycles();
        self.driver.wake_pad();
        self.port.time.advance(micros(60));
        let pad = self.driver.poll_pad(self.motors);
        if self.any_pad {
            self.driver.look_for_start();
        }
        self.port.time.advance(micros(60));
        self.driver.release();
        self.cost = self.port.time.cycles() - start - 2 * micros(60);
        let limit = micros(2500) * (1 + u64::from(self.any_pad));
        assert!(self.cost < limit, "a poll took {} cycles", self.cost);
        self.port.time.advance(FRAME - self.cost);
        pad
    }

    pub fn run(&mut self, frames: usize) -> Pad {
        (0..frames).map(|_| self.frame()).last().unwrap()
    }

    fn assert_set_up(&self) {
        let pad = self.pad(0);
        assert!(pad.analogue && !pad.in_config);
        assert_eq!(pad.motors, (true, 255));
    }
}

#[test]
fn every_button_is_read_on_every_kind_of_pad() {
    for kind in [
        DIGITAL,
        Kind::Fixed(0x53),
        Kind::Fixed(0x73),
        Kind::Fixed(0x79),
        Kind::DualShock,
        Kind::HalfShock,
    ] {
        let mut bench = Bench::settled(kind);
        for button in Buttons::all() {
            bench.pad(0).buttons = button.bits();
            assert_eq!(bench.frame(), Pad::holding(button), "{kind:?}");
        }
    }
}

#[test]
fn worn_sticks_rest_still_and_reach_full_speed() {
    let mut bench = Bench::settled(Kind::DualShock);
    bench.pad(0).sticks = [0x00, 0xFF, 0x6C, 0xAC];
    let pad = bench.frame();
    assert_eq!(
        (pad.right, pad.left),
        (Stick { x: -128, y: 127 }, Stick { x: -20, y: 44 })
    );
    assert_eq!(pad.steer(), Stick::CENTRE);
    bench.pad(0).sticks = [0x80, 0x80, 0xED, 0x11];
    assert_eq!(bench.frame().steer(), Stick::digital(1, -1));
}

#[test]
fn a_dualshock_rumbles_and_stops() {
    let mut bench = Bench::settled(Kind::DualShock);
    bench.assert_set_up();
    bench.motors = Rumble {
        small: false,
        large: 0x60,
    };
    bench.frame();
    assert_eq!(bench.pad(0).motors, (false, 0x60));
    bench.motors = Rumble::default();
    bench.frame();
    assert_eq!(bench.pad(0).motors, (false, 0));
}

#[test]
fn set_up_ends_and_never_hides_a_press() {
    for kind in [DIGITAL, Kind::DualShock, Kind::HalfShock] {
        let mut bench = Bench::new(Some(PadModel::new(kind)), None);
        for held in [Buttons::CROSS, Buttons::START].repeat(SETTLE / 4) {
            bench.pad(0).buttons = held.bits();
            assert_eq!(bench.run(2), Pad::holding(held), "{kind:?}");
        }
        let commands = bench.pad(0).set_up_commands;
        bench.run(100);
        assert_eq!(bench.pad(0).set_up_commands, commands, "{kind:?}");
        assert!(!bench.pad(0).in_config);
    }
}

#[test]
fn a_poll_costs_little_more_than_its_bytes() {
    for (kind, bytes) in [(DIGITAL, 5), (Kind::DualShock, 9)] {
        let on_the_wire = bytes * 1088 + (bytes - 1) * (micros(10) + 100) + micros(27);
        let cost = Bench::settled(kind).cost;
        assert!(cost < on_the_wire + 1000, "{kind:?}: {cost} cycles");
    }
}

#[test]
fn a_clone_that_acknowledges_late_works() {
    let mut bench = Bench::new(Some(PadModel::new(Kind::DualShock)), None);
    bench.pad(0).ack_delay = micros(200);
    bench.run(SETTLE);
    bench.assert_set_up();
}

#[test]
fn a_pad_left_in_config_mode_is_set_up() {
    let mut bench = Bench::new(Some(PadModel::new(Kind::DualShock)), None);
    bench.pad(0).in_config = true;
    bench.run(SETTLE);
    bench.assert_set_up();
}

#[test]
fn a_pad_left_sending_longer_replies_is_set_up() {
    for id in (0x42..=0x43).chain(0x74..=0x79) {
        let mut bench = Bench::new(Some(PadModel::new(Kind::DualShock)), None);
        bench.pad(0).lengthened = Some(id);
        assert_eq!(bench.run(SETTLE), Pad::IDLE, "id {id:#x}");
        bench.assert_set_up();
    }
}

#[test]
fn a_dualshock_2_that_ends_its_replies_with_junk_rumbles() {
    for junk in [0x00, 0x5A, 0xFF] {
        let mut bench = Bench::new(Some(PadModel::new(Kind::DualShock)), None);
        bench.pad(0).last_byte = Some(junk);
        bench.run(SETTLE);
        bench.assert_set_up();
    }
}

#[test]
fn the_analog_button_works_again_on_a_pad_that_keeps_its_mark() {
    let mut bench = Bench::settled(Kind::DualShock);
    bench.pad(0).keeps_mark = true;
    for sticks_on in [false, true, false] {
        bench.pad(0).press_analog();
        bench.run(SETTLE);
        assert_eq!(bench.pad(0).analogue, sticks_on);
        assert_eq!(bench.pad(0).motors, (true, 255));
    }
}

#[test]
fn the_analog_button_switches_the_sticks_and_rumble_comes_back() {
    let mut bench = Bench::settled(Kind::DualShock);
    bench.pad(0).sticks = [0xFF; 4];
    for sticks_on in [false, true, false] {
        bench.pad(0).press_analog();
        assert!(!bench.frame().unplugged);
        assert_eq!(bench.run(SETTLE).left != Stick::CENTRE, sticks_on);
        assert_eq!(bench.pad(0).motors, (true, 255));
    }
    // The pad is digital before this reset and after it, so only the clock can tell.
    bench.port.time.advance(micros(1_100_000));
    assert_eq!(bench.run(SETTLE).left, Stick::CENTRE);
    assert_eq!(bench.pad(0).motors, (true, 255));
}

#[test]
fn a_pad_reset_by_its_watchdog_is_set_up_again() {
    let mut bench = Bench::settled(Kind::DualShock);
    bench.port.time.advance(micros(1_100_000));
    bench.run(SETTLE);
    bench.assert_set_up();
}

#[test]
fn unplugging_releases_the_buttons_and_replugging_sets_up_again() {
    for frames_out in 0..8 {
        let mut bench = Bench::settled(Kind::DualShock);
        bench.pad(0).buttons = Buttons::RIGHT.bits();
        bench.frame();
        bench.plug(0, None);
        for frame in 0..frames_out {
            let gone = Pad {
                unplugged: true,
                ..Pad::IDLE
            };
            assert_eq!(
                bench.frame(),
                if frame < 3 {
                    Pad::holding(Buttons::RIGHT)
                } else {
                    gone
                }
            );
        }
        bench.plug(0, Some(PadModel::new(Kind::DualShock)));
        assert_eq!(bench.run(SETTLE), Pad::IDLE);
        bench.assert_set_up();
    }
}

#[test]
fn a_glitch_anywhere_in_the_set_up_is_survived() {
    for byte in 0..100 {
        let mut bench = Bench::new(Some(PadModel::new(Kind::DualShock)), None);
        bench.port.wires.borrow_mut().glitch_in = Some(byte);
        assert_eq!(bench.run(2 * SETTLE), Pad::IDLE, "byte {byte}");
        bench.assert_set_up();
    }
}

#[test]
fn a_data_line_dragged_low_presses_nothing() {
    // Within a digital pad's last byte, it cannot be told from a press.
    for (kind, last_bit) in [(DIGITAL, 32), (Kind::DualShock, 71)] {
        for (bit, frames_before) in (0..=last_bit).flat_map(|bit| [(bit, 0), (bit, SETTLE)]) {
            let mut bench = Bench::new(Some(PadModel::new(kind)), None);
            // A pad that is digital until its set-up has the same blind spot at first.
            bench.pad(0).analogue = kind == Kind::DualShock;
            for frame in 0..frames_before + SETTLE {
                bench.port.wires.borrow_mut().low_from_bit =
                    (frame == frames_before).then_some(bit);
                assert_eq!(
                    bench.frame().buttons,
                    Buttons::empty(),
                    "{kind:?}, bit {bit}"
                );
            }
        }
    }
}

#[test]
fn every_button_held_at_once_is_believed_a_frame_late() {
    let mut bench = Bench::settled(Kind::DualShock);
    bench.pad(0).buttons = u16::MAX;
    assert_eq!(bench.frame(), Pad::IDLE);
    assert!((0..SETTLE).all(|_| bench.frame() == Pad::holding(Buttons::all())));
}

#[test]
fn other_devices_are_no_pad_at_all() {
    for id in (0..=255).filter(|id| !matches!(id, 0x23 | 0x41..=0x43 | 0x53 | 0x73..=0x79 | 0xF3)) {
        let mut bench = Bench::new(Some(PadModel::new(Kind::Fixed(id))), None);
        bench.pad(0).buttons = u16::MAX;
        assert_eq!(
            bench.run(3),
            Pad {
                unplugged: true,
                ..Pad::IDLE
            },
            "id {id:#x}"
        );
        assert_eq!(bench.pad(0).set_up_commands, 0);
    }
}

#[test]
fn a_mouse_in_the_other_socket_does_not_block_the_pad() {
    let mut bench = Bench::new(
        Some(PadModel::new(Kind::DualShock)),
        Some(PadModel::mouse()),
    );
    bench.run(SETTLE);
    bench.assert_set_up();
    bench.plug(1, Some(PadModel::mouse()));
    assert!((0..SETTLE).all(|_| !bench.frame().unplugged));
    bench.assert_set_up();
}

#[test]
fn a_multitap_left_sending_long_replies_passes_its_first_pad_through() {
    let mut bench = Bench::new(Some(PadModel::new(Kind::DualShock)), None);
    bench.pad(0).multitap = Some(true);
    bench.run(SETTLE);
    bench.assert_set_up();
}

#[test]
fn a_negcons_analogue_buttons_and_twist_are_buttons() {
    let mut bench = Bench::new(Some(PadModel::new(Kind::Fixed(0x23))), None);
    // Worn, so that nothing rests where it should.
    let resting = [0x9A, 0x10, 0x18, 0x08];
    bench.pad(0).sticks = resting;
    assert_eq!(bench.run(SETTLE), Pad::IDLE);
    for (byte, value, button) in [
        (0, 0x00, Buttons::L2),
        (0, 0xE0, Buttons::R2),
        (1, 0x60, Buttons::CROSS),
        (2, 0xFF, Buttons::SQUARE),
        (3, 0xC0, Buttons::L1),
    ] {
        bench.pad(0).sticks = resting;
        bench.pad(0).sticks[byte] = value;
        assert_eq!(bench.frame(), Pad::holding(button));
    }
    bench.pad(0).sticks = [0x80, 0, 0, 0];
    for button in Buttons::from_bits_retain(0x38F8) {
        bench.pad(0).buttons = button.bits();
        assert_eq!(bench.frame(), Pad::holding(button));
    }
}

#[test]
fn a_dual_analogs_buttons_keep_their_meaning_under_every_lamp() {
    use Buttons as B;
    // Bits 8 to 15 under the green lamp.
    let green = [
        B::L2,
        B::L1,
        B::SQUARE,
        B::TRIANGLE,
        B::R1,
        B::CIRCLE,
        B::CROSS,
        B::R2,
    ];
    let mut bench = Bench::settled(DIGITAL);
    // Round its three modes twice; and then a flight stick's two, which pass no red.
    for (id, is_green) in [(0x73, false), (0x53, true), (0x41, false)]
        .repeat(2)
        .into_iter()
        .chain([(0x53, false)])
    {
        bench.pad(0).switch_to(id);
        for bit in (0..16).chain(0..16) {
            bench.pad(0).buttons = 1 << bit;
            let meant = match is_green && bit >= 8 {
                true => green[bit - 8],
                false => B::from_bits_retain(1 << bit),
            };
            assert_eq!(bench.run(2), Pad::holding(meant), "id {id:#x}");
        }
    }
}

#[test]
fn a_dead_port_does_not_hang() {
    let mut bench = Bench::settled(Kind::DualShock);
    bench.port.wires.borrow_mut().dead = true;
    assert!(bench.run(SETTLE).unplugged);
}
