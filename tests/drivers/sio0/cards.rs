//! The memory card driver.

use std::cell::RefMut;

use hawser::console::sio0::Sio0;
use hawser::input::Rumble;
use hawser::save::{Access, Fault, Reply, Request, Socket};

use super::card_model::CardModel;
use super::pad_model::{Kind, PadModel};
use super::port::Port;
use super::{FRAME, micros};
use crate::time::Time;

const DATA: [u8; 128] = [0xC3; 128];
const SECTOR: u16 = 0x2A7;

struct Bench {
    port: Port,
    driver: Sio0<Port, Time>,
    longest_step: u64,
    longest_unserviced: u64,
}

impl Bench {
    /// A card in the second socket only, and a pad in the first.
    fn new() -> Self {
        let port = Port::default();
        port.wires.borrow_mut().cards[1] = Some(CardModel::new());
        port.wires.borrow_mut().pads[0] = Some(PadModel::new(Kind::DualShock));
        Self {
            driver: port.driver(&[0x12, 0x34]),
            port,
            longest_step: 0,
            longest_unserviced: 0,
        }
    }

    fn card(&self) -> RefMut<'_, CardModel> {
        RefMut::map(self.port.wires.borrow_mut(), |wires| {
            wires.cards[1].as_mut().unwrap()
        })
    }

    fn transfer(&mut self, socket: Socket, access: Access) -> Reply {
        self.driver.submit(Request {
            socket,
            sector: SECTOR,
            access,
        });
        let time = self.port.time.clone();
        for _ in 0..12 {
            let start = time.cycles();
            let mut serviced = start;
            let mut service = || {
                self.longest_unserviced = self.longest_unserviced.max(time.cycles() - serviced);
                serviced = time.cycles();
            };
            let reply = self.driver.step_card(&mut service);
            service();
            self.longest_step = self.longest_step.max(time.cycles() - start);
            assert!(!self.driver.poll_pad(Rumble::default()).unplugged);
            time.advance(FRAME - time.cycles() % FRAME);
            if let Some(reply) = reply {
                assert!(!self.driver.card_is_busy());
                return reply;
            }
        }
        panic!("no reply");
    }

    fn read(&mut self) -> Reply {
        self.transfer(Socket::Two, Access::Read)
    }

    fn write(&mut self, guarded: bool) -> Reply {
        self.transfer(
            Socket::Two,
            Access::Write {
                data: DATA,
                guarded,
            },
        )
    }
}

#[test]
fn sectors_are_read_and_written_within_half_a_frame() {
    let mut bench = Bench::new();
    let before = bench.read().unwrap();
    assert!(before.fresh && before.data == bench.card().sector(SECTOR));
    bench.write(false).unwrap();
    bench.write(true).unwrap();
    let after = bench.read().unwrap();
    assert!(!after.fresh && after.data == DATA);
    assert!(bench.longest_step < FRAME / 2, "{}", bench.longest_step);
    assert!(
        bench.longest_unserviced < micros(2000),
        "{}",
        bench.longest_unserviced
    );
}

#[test]
fn an_empty_socket_is_absent_and_cheap() {
    let mut bench = Bench::new();
    assert_eq!(
        bench.transfer(Socket::One, Access::Read),
        Err(Fault::Absent)
    );
    assert!(bench.longest_step < micros(1000));
}

#[test]
fn a_slow_clone_with_odd_flags_works() {
    let mut bench = Bench::new();
    bench.card().fetch_delay = micros(4500);
    bench.card().flag = 1 << 5;
    bench.card().runs_on = true;
    assert!(!bench.read().unwrap().fresh);
    bench.write(true).unwrap();
}

#[test]
fn a_guarded_write_leaves_a_newly_inserted_card_alone() {
    let mut bench = Bench::new();
    assert_eq!(bench.write(true), Err(Fault::Swapped));
    assert!(bench.card().bytes == CardModel::new().bytes);
}

#[test]
fn a_glitch_on_any_byte_of_a_read_never_reaches_the_game() {
    let mut bench = Bench::new();
    for byte in 0..140 {
        bench.port.wires.borrow_mut().glitch_in = Some(byte);
        assert_eq!(
            bench.read().unwrap().data,
            bench.card().sector(SECTOR),
            "byte {byte}"
        );
    }
}

#[test]
fn a_card_pulled_at_any_byte_is_absent() {
    let mut bench = Bench::new();
    for bytes in 0..138 {
        bench.card().bytes_left = bytes;
        assert_eq!(bench.read(), Err(Fault::Absent));
        bench.card().bytes_left = bytes;
        assert_eq!(bench.write(false), Err(Fault::Absent));
    }
    assert!(bench.longest_step < FRAME);
}

#[test]
fn the_wrong_sector_is_refused() {
    let mut bench = Bench::new();
    bench.card().address_error = 1;
    assert_eq!(bench.read(), Err(Fault::Garbled));
}

#[test]
fn a_write_is_tried_three_times() {
    let mut bench = Bench::new();
    bench.card().failing_writes = 3;
    assert_eq!(bench.write(false), Err(Fault::Garbled));
    bench.card().failing_writes = 2;
    bench.write(false).unwrap();
    assert_eq!(bench.card().sector(SECTOR), DATA);
}
