//! Which pad plays, of up to eight.

use hawser::input::{Buttons, Pad};

use super::micros;
use super::pad_model::{Kind, PadModel};
use super::pads::{Bench, DIGITAL, SETTLE};

/// In a menu, with DualShocks in these slots.
fn menu(slots: impl IntoIterator<Item = usize>) -> Bench {
    let mut bench = Bench::new(None, None);
    for slot in slots {
        bench.plug(slot, Some(PadModel::new(Kind::DualShock)));
    }
    bench.any_pad = true;
    bench.run(2 * SETTLE);
    bench
}

/// Holds Start in `slot` for some `frames`, and says whether the game was told of it.
fn tap_start(bench: &mut Bench, slot: usize, frames: usize) -> bool {
    bench.pad(slot).buttons = Buttons::START.bits();
    let mut pads: Vec<_> = (0..frames).map(|_| bench.frame()).collect();
    bench.pad(slot).buttons = 0;
    pads.extend((0..SETTLE).map(|_| bench.frame()));
    pads.contains(&Pad::holding(Buttons::START))
}

/// The one slot whose buttons reach the game, and whose motors alone run.
fn player(bench: &mut Bench) -> usize {
    let filled = |&slot: &usize| bench.port.wires.borrow().pads[slot].is_some();
    let slots: Vec<usize> = (0..8).filter(filled).collect();
    (slots.iter()).for_each(|&slot| bench.pad(slot).buttons = 0x100 << slot);
    let held = bench.run(2).buttons.bits();
    let player = held.trailing_zeros() as usize - 8;
    for slot in slots {
        bench.pad(slot).buttons = 0;
        assert_eq!(bench.pad(slot).motors.0, slot == player, "slot {slot}");
    }
    assert_eq!(bench.run(2), Pad::IDLE);
    player
}

#[test]
fn a_lone_pad_plays_in_any_slot_with_no_start() {
    for slot in 0..8 {
        let mut bench = Bench::new(None, None);
        bench.plug(slot, Some(PadModel::new(Kind::DualShock)));
        bench.run(SETTLE);
        assert_eq!(player(&mut bench), slot);
    }
}

#[test]
fn the_pad_that_presses_start_plays_however_short_the_press() {
    for slot in 1..8 {
        let mut bench = menu([0, slot]);
        assert_eq!(player(&mut bench), 0);
        for presser in [slot, 0, slot] {
            assert!(tap_start(&mut bench, presser, 1));
            assert_eq!(player(&mut bench), presser);
        }
    }
}

#[test]
fn eight_pads_take_turns_and_leave_time_for_a_card() {
    let mut bench = menu(0..8);
    for slot in [5, 2, 7, 1, 6, 0, 3, 4] {
        assert!(tap_start(&mut bench, slot, 3));
        assert_eq!(player(&mut bench), slot);
    }
    for _ in 0..SETTLE {
        bench.frame();
        assert!(bench.cost < micros(3000), "{} cycles", bench.cost);
    }
}

#[test]
fn during_play_no_other_pad_is_heard_or_paid_for() {
    let mut bench = menu(0..8);
    bench.any_pad = false;
    assert!(!tap_start(&mut bench, 1, SETTLE));
    assert_eq!(bench.cost, Bench::settled(Kind::DualShock).cost);
}

#[test]
fn a_start_that_is_stuck_or_shared_or_a_glitch_takes_nothing() {
    let mut bench = menu([0, 1]);
    // One key of an emulator, bound to both pads.
    bench.pad(1).buttons = Buttons::START.bits();
    assert!(tap_start(&mut bench, 0, 3));
    // It has now stuck on the second.
    assert_eq!(player(&mut bench), 0);
    for bit in 0..40 {
        bench.port.wires.borrow_mut().low_from_bit = Some(bit);
        bench.frame();
        bench.port.wires.borrow_mut().low_from_bit = None;
        bench.run(2 * SETTLE);
        assert_eq!(player(&mut bench), 0, "bit {bit}");
    }
}

#[test]
fn a_loose_plug_pauses_the_game_and_its_pad_comes_back_by_itself() {
    for (playing, idle) in [(0, 1), (1, 0), (5, 0)] {
        let mut bench = menu([playing, idle]);
        tap_start(&mut bench, playing, 3);
        bench.any_pad = false;
        bench.plug(playing, None);
        assert!((0..SETTLE).any(|_| bench.frame().unplugged));
        bench.any_pad = true;
        assert_eq!(bench.run(SETTLE), Pad::IDLE);
        bench.plug(playing, Some(PadModel::new(Kind::DualShock)));
        bench.run(2 * SETTLE);
        assert_eq!(player(&mut bench), playing);
    }
}

#[test]
fn a_pad_beside_a_mouse_plays() {
    let mut bench = menu([1]);
    bench.plug(0, Some(PadModel::mouse()));
    bench.run(2 * SETTLE);
    bench.pad(1).buttons = Buttons::L1.bits();
    assert!((0..SETTLE).all(|_| bench.frame() == Pad::holding(Buttons::L1)));
}

#[test]
fn a_dual_analog_that_turned_green_while_it_waited_is_known_when_it_takes_over() {
    let mut bench = menu([0]);
    bench.plug(1, Some(PadModel::new(DIGITAL)));
    for id in [0x73, 0x53] {
        bench.pad(1).switch_to(id);
        bench.run(SETTLE);
    }
    assert!(tap_start(&mut bench, 1, 3));
    bench.pad(1).buttons = 1 << 10;
    assert_eq!(bench.frame().buttons, Buttons::SQUARE);
}
