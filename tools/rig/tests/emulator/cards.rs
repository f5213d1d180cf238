//! Saving and loading on the emulator's memory card, through the real driver.

use anyhow::Result;
use hawser::data::Itinerary;
use hawser::input::Buttons as B;
use hawser::save::{Options, Standard, Stored};
use hawser::world::{Gear, Pilot};
use rig::{Console, Setup};

use crate::fake_card::{BLOCK, FakeCard, logbook, pilot};
use crate::pads::press;

/// Frames in which a card is read: one for each sector, and some to spare.
const READ: u32 = 60;

/// Switches on with `card` in the first socket, and waits until the game has read it.
fn switch_on(card: &FakeCard) -> Result<Console<'static>> {
    let setup = Setup {
        stand_alone: true,
        ..Setup::default()
    };
    let mut console = Console::switch_on(rig::build()?, setup)?;
    console.card()?.copy_from_slice(&card.bytes);
    console.run_until("read the card", |probe| {
        (READ..2 * READ).contains(&probe.ticks)
    })?;
    Ok(console)
}

/// Takes the card out and switches off. No frame may have been dropped for the card's sake.
fn switch_off(mut console: Console) -> Result<FakeCard> {
    assert_eq!(console.meter()?.dropped_frames, 0);
    Ok(FakeCard::of(console.card()?))
}

/// Continues the latest save, which is at a logbook, and signs that.
fn continue_and_save(card: &FakeCard) -> Result<FakeCard> {
    let mut console = switch_on(card)?;
    press(&mut console, &[B::CROSS]);
    console.run(READ);
    press(&mut console, &[B::CROSS]);
    let loaded = console.probe()?.ticks;
    console.run_until("begin", |probe| probe.ticks > loaded + 70)?;
    press(&mut console, &[B::SQUARE]);
    console.run(4 * READ);
    switch_off(console)
}

fn assert_other_file_is_untouched(before: &FakeCard, after: &FakeCard) {
    for range in [
        0..3 * 128,
        4 * 128..63 * 128,
        BLOCK..3 * BLOCK,
        4 * BLOCK..16 * BLOCK,
    ] {
        assert!(before.bytes[range.clone()] == after.bytes[range]);
    }
}

#[test]
fn a_saved_game_continues_after_power_off() -> Result<()> {
    let first = Pilot {
        checkpoint: logbook(&rig::build()?.assets),
        gear: Gear::all(),
        ..pilot(1, 100)
    };
    let before = FakeCard::empty()
        .with_file(&[2, 1, 9])
        .with_saves(&[(0, pilot(2, 9)), (1, first.clone())]);
    let mut between = continue_and_save(&before)?;
    let mut after = continue_and_save(&between)?;

    let [second, third] = [&mut between, &mut after].map(|card| {
        let [other, own, empty] = card.contents().slots;
        assert_eq!((other, empty), (Stored::Good(pilot(2, 9)), Stored::Empty));
        own.good().cloned().expect("a saved slot")
    });
    for [earlier, later] in [[&first, &second], [&second, &third]] {
        assert!((1..200).contains(&(later.ticks - earlier.ticks)));
        assert_eq!(
            (later.checkpoint, later.gear, later.scrap),
            (first.checkpoint, first.gear, first.scrap)
        );
        assert!(
            first
                .facts
                .as_slice()
                .iter()
                .all(|&fact| later.facts.has(fact))
        );
    }
    assert_other_file_is_untouched(&before, &after);
    Ok(())
}

#[test]
#[ignore = "loads two areas, and the menus' tests do the same on the host"]
fn the_ending_saves_with_no_frame_dropped_and_the_finished_game_continues() -> Result<()> {
    let shared = rig::build()?.assets.shared.bundle();
    let goals = Itinerary::of(&shared).goals;
    let mut winner = Pilot::new(goals.last().expect("a last elevator").place);
    for goal in goals {
        winner.facts.learn(goal.fact);
    }
    let mut console = switch_on(&FakeCard::empty().with_saves(&[(1, winner)]))?;
    press(&mut console, &[B::CROSS]);
    console.run(READ);
    press(&mut console, &[B::CROSS]);
    let loaded = console.probe()?.ticks;
    console.run_until("begin", |probe| probe.ticks > loaded + 70)?;
    press(&mut console, &[B::SQUARE]);
    console.run(4 * READ);
    let mut card = switch_off(console)?;
    let finished = card.contents().slots[1]
        .good()
        .cloned()
        .expect("a saved slot");
    assert!(finished.finished);

    let mut console = switch_on(&card)?;
    press(&mut console, &[B::CROSS]);
    console.run(READ);
    press(&mut console, &[B::CROSS]);
    console.run(2 * READ);
    press(
        &mut console,
        &[B::START, B::UP, B::CROSS, B::DOWN, B::CROSS],
    );
    console.run(3 * READ);
    let later = switch_off(console)?.contents().slots[1].good().cloned();
    assert!(later.is_some_and(|later| later.finished && later.ticks > finished.ticks));
    Ok(())
}

#[test]
fn options_make_a_new_file_and_are_in_force_after_power_off() -> Result<()> {
    let before = FakeCard::empty().with_file(&[2, 1, 9]);
    let mut console = switch_on(&before)?;
    press(&mut console, &[B::UP, B::CROSS, B::LEFT, B::TRIANGLE]);
    console.run(2 * READ);
    press(&mut console, &[B::CROSS]);
    console.run(4 * READ);
    let mut after = switch_off(console)?;

    let mut options = Options {
        music: 9,
        ..Options::STANDARD
    };
    assert_eq!(after.contents().options.good(), Some(&options));
    assert_other_file_is_untouched(&before, &after);
    let icon = rig::build()?.assets.shared.bundle().card_icon;
    assert_eq!(after.bytes[3 * BLOCK + 0x60..][..416], *icon);

    options.video.standard = Some(Standard::Pal);
    after.save(0, &pilot(1, 1), &options);
    assert_eq!(switch_on(&after)?.meter()?.is_pal, 1);
    Ok(())
}

#[test]
#[ignore = "slow"]
fn the_fullest_card_is_read_and_saved_to_with_no_dropped_frame() -> Result<()> {
    let assets = &rig::build()?.assets;
    let shared = assets.shared.bundle();
    let own = hawser::data::Itinerary::of(&shared).facts;
    let full = |seed| {
        let strangers = hawser::world::Facts::CAPACITY - own.len();
        let mut full = Pilot {
            checkpoint: logbook(assets),
            ..pilot(seed, strangers as u32)
        };
        own.iter().for_each(|&fact| full.facts.learn(fact));
        full
    };
    let saves = [(0, full(1)), (1, full(2)), (2, full(3)), (2, full(4))];
    let mut console = switch_on(&FakeCard::empty().with_saves(&saves))?;
    console.run(2 * READ);
    assert_eq!(console.meter()?.dropped_frames, 0);
    press(&mut console, &[B::CROSS]);
    console.run(3 * READ);
    press(&mut console, &[B::CROSS]);
    let loaded = console.probe()?.ticks;
    console.run_until("begin", |probe| probe.ticks > loaded + 70)?;
    let dropped = console.meter()?.dropped_frames;
    press(&mut console, &[B::SQUARE]);
    console.run(7 * READ);
    assert_eq!(console.meter()?.dropped_frames, dropped);

    let slots = FakeCard::of(console.card()?).contents().slots;
    let [first, second, third] = slots.map(|slot| slot.good().cloned().expect("a saved slot"));
    assert_eq!([first, second], [full(1), full(2)]);
    assert!(third.ticks > full(4).ticks && third.facts == full(4).facts);
    Ok(())
}
