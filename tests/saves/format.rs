//! What is written, and that it is read back.

use crc::{CRC_32_ISO_HDLC, Crc};
use hawser::input::{Bindings, Buttons};
use hawser::math::Random;
use hawser::save::{Best, Bests, Options, Standard, Status, Stored, Trouble, Video};
use hawser::world::{Facts, Pilot};

use crate::fake_card::{BLOCK, FakeCard, NO_LINK, icon, pilot};

pub fn unusual_options() -> Options {
    use Buttons as B;
    Options {
        music: 3,
        effects: 7,
        rumble: false,
        shake: true,
        flashes: false,
        bindings: Bindings([
            B::CIRCLE,
            B::R1 | B::R2,
            B::CROSS,
            B::L2,
            B::SQUARE,
            B::TRIANGLE,
        ]),
        video: Video {
            standard: Some(Standard::Pal),
            shift_x: -5,
            shift_y: 9,
        },
        ..Options::STANDARD
    }
}

#[test]
fn every_assist_and_every_result_is_saved_beside_three_full_slots() {
    let full = |seed| Pilot {
        assisted: seed == 1,
        ..pilot(seed, Facts::CAPACITY as u32)
    };
    let mut card = FakeCard::empty().with_saves(&[(0, full(0)), (1, full(1)), (2, full(2))]);
    for turn in 0..6 {
        let mut options = Options {
            speed: 5 + turn,
            no_damage: turn == 0,
            toggle_fire: turn == 1,
            toggle_aim: turn == 2,
            mono: turn == 3,
            high_contrast: turn == 4,
            clock: turn == 5,
            pointer_speed: 1 + turn % 5,
            ..unusual_options()
        };
        for number in 0..Bests::COUNT {
            let unit = if number < Bests::RUSH { 1 } else { 6 };
            let ticks = unit * (16_383 - 401 * number as u32);
            let assisted = number % 6 == usize::from(turn);
            assert!(options.bests.offer(number, Best { ticks, assisted }));
            assert_eq!(options.bests.get(number), Some(Best { ticks, assisted }));
        }
        assert_eq!(card.save(1, &full(1), &options), Status::Done);
        assert_eq!(card.contents().options, Stored::Good(options));
        assert_eq!(card.contents().slots, [0, 1, 2].map(full).map(Stored::Good));
    }
}

#[test]
fn a_best_is_the_shortest_time_but_in_the_arena_and_one_with_no_mark_beats_any_with() {
    let mut bests = Bests::NONE;
    let mut offer = |number, ticks, assisted| bests.offer(number, Best { ticks, assisted });
    for (number, better, worse) in [
        (0, 599, 601),
        (Bests::RUSH, 594, 606),
        (Bests::ARENA, 606, 594),
    ] {
        assert!(offer(number, 600, true) && !offer(number, 600, true));
        assert!(!offer(number, worse, true) && offer(number, better, true));
        assert!(offer(number, 600, false) && !offer(number, better, true));
        assert!(!offer(number, worse, false) && offer(number, better, false));
    }
    // A time that a save cannot hold is never kept as a better one than it was.
    assert!(!offer(1, 16_384, false) && offer(1, 16_383, false));
    assert!(offer(Bests::ARENA, u32::MAX, false));
    assert_eq!(bests.get(Bests::ARENA).unwrap().ticks, 6 * 16_383);
}

/// Puts a copy with a right checksum at `sector` of block 1.
pub fn forge(card: &mut FakeCard, sector: usize, record: u8, version: u8, fields: &[u8]) {
    let length = (fields.len() as u16).to_le_bytes();
    let body = [&[9, 0, 0, 0, version, record][..], &length, fields].concat();
    let crc = Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(&body);
    let copy = [&crc.to_le_bytes()[..], &body].concat();
    card.bytes[BLOCK + sector * 128..][..copy.len()].copy_from_slice(&copy);
}

#[test]
fn the_file_is_a_standard_one_with_a_title_and_an_icon() {
    let mut card = FakeCard::empty().with_saves(&[(0, pilot(1, 5))]);
    let mut expected = FakeCard::empty();
    expected.set_entry(1, 0x51, 0x2000, NO_LINK, "BAHWSR-00001HAWSER");
    assert!(card.bytes[..63 * 128] == expected.bytes[..63 * 128]);

    let full_width = "HAWSER"
        .bytes()
        .flat_map(|letter| [0x82, 0x60 + letter - b'A']);
    let mut title: Vec<u8> = b"SC\x13\x01".iter().copied().chain(full_width).collect();
    title.resize(0x60, 0);
    assert_eq!(card.sector(64)[..0x60], title);
    assert_eq!(card.bytes[BLOCK + 0x60..][..416], icon());
}

#[test]
fn every_slot_keeps_its_last_save_whatever_its_size() {
    let mut card = FakeCard::empty().with_file(&[2, 1, 4]);
    let before = card.clone();
    let mut expected = [const { Stored::Empty }; 3];
    for facts in 0..=Facts::CAPACITY {
        let (slot, pilot) = (facts % 7 % 3, pilot(facts as u8, facts as u32));
        assert_eq!(card.save(slot, &pilot, &unusual_options()), Status::Done);
        expected[slot] = Stored::Good(pilot);
        let found = card.contents();
        assert_eq!((&found.slots, found.latest_slot()), (&expected, Some(slot)));
        assert_eq!(found.options, Stored::Good(unusual_options()));
    }
    let own = |&sector: &u16| sector == 3 || sector == 63 || sector / 64 == 3;
    assert!(card.writes.iter().all(own));
    assert!(card.bytes[BLOCK..3 * BLOCK] == before.bytes[BLOCK..3 * BLOCK]);
}

#[test]
fn a_finished_game_is_saved_as_finished() {
    let finished = Pilot {
        finished: true,
        ..pilot(1, 5)
    };
    let mut card = FakeCard::empty().with_saves(&[(0, finished.clone())]);
    assert_eq!(card.contents().slots[0], Stored::Good(finished));
}

#[test]
fn a_format_makes_a_standard_empty_card() {
    let mut card = FakeCard::unformatted();
    assert_eq!(
        card.save(0, &pilot(1, 1), &Options::STANDARD),
        Status::Failed(Trouble::Unformatted)
    );
    assert!(card.writes.is_empty());
    let mut saves = card.look();
    saves.format();
    assert_eq!(card.finish(&mut saves), Status::Done);
    assert!(card.bytes[..36 * 128] == FakeCard::empty().bytes[..36 * 128]);
}

#[test]
fn a_full_card_takes_an_overwrite_but_no_new_file() {
    let others: Vec<u16> = (2..16).collect();
    let mut full = FakeCard::empty().with_file(&others).with_file(&[1]);
    assert_eq!(
        full.save(0, &pilot(1, 1), &Options::STANDARD),
        Status::Failed(Trouble::Full)
    );
    assert!(full.writes.is_empty());
    let saves = [(0, pilot(1, 1)), (0, pilot(2, 2))];
    let mut card = FakeCard::empty().with_file(&others).with_saves(&saves);
    assert_eq!(card.contents().slots[0], Stored::Good(pilot(2, 2)));
}

#[test]
fn a_deleted_file_stays_deleted_and_its_block_is_reused() {
    let mut card = FakeCard::empty().with_saves(&[(1, pilot(1, 1)), (1, pilot(2, 1))]);
    card.set_entry(1, 0xA1, 0x2000, NO_LINK, "BAHWSR-00001HAWSER");
    assert!(!card.contents().has_file());
    let mut card = card.with_saves(&[(0, pilot(3, 1))]);
    assert_eq!(
        card.contents().slots,
        [Stored::Good(pilot(3, 1)), Stored::Empty, Stored::Empty]
    );
    assert_eq!(card.sector(1)[0], 0x51);
}

#[test]
fn three_full_slots_can_each_be_replaced_by_any_size_for_ever() {
    let (mut card, mut random) = (FakeCard::empty(), Random::new(7));
    let mut expected = [const { Stored::Empty }; 3];
    for seed in 0..=u8::MAX {
        let most = Facts::CAPACITY as u32;
        let facts = [most, most, random.below(most)][random.below(3) as usize];
        let (slot, pilot) = (random.below(3) as usize, pilot(seed, facts));
        assert_eq!(card.save(slot, &pilot, &unusual_options()), Status::Done);
        expected[slot] = Stored::Good(pilot);
        assert_eq!(card.contents().slots, expected);
    }
    assert_eq!(card.bytes[BLOCK + 0x60..][..416], icon());
}

#[test]
fn a_slot_that_outgrows_its_home_keeps_its_older_copy_while_there_is_room() {
    let full = |seed| pilot(seed, Facts::CAPACITY as u32);
    let mut card = FakeCard::empty().with_saves(&[(0, full(1)), (1, pilot(2, 9)), (0, full(3))]);
    card.sector(64 + 19)[100] ^= 1;
    assert_eq!(card.contents().slots[0], Stored::Good(full(1)));
}

#[test]
fn any_flipped_bit_falls_back_to_the_older_copy_or_shows_as_damage() {
    let (old, new) = (pilot(1, 30), pilot(2, 30));
    let once = FakeCard::empty().with_saves(&[(0, old.clone())]);
    let twice = once.clone().with_saves(&[(0, new)]);
    let length = 12 + 11 * 3 + 39 + (2 + 30 * 2 + (256 + 30_usize).div_ceil(8));
    for (card, sector, expected) in [(once, 10, Stored::Damaged), (twice, 19, Stored::Good(old))] {
        for byte in 0..length {
            let mut card = card.clone();
            card.bytes[BLOCK + sector * 128 + byte] ^= 1 << (byte % 8);
            assert_eq!(card.contents().slots[0], expected, "byte {byte}");
        }
    }
}

#[test]
fn unknown_fields_are_skipped_and_a_later_version_is_recognised() {
    let mut card = FakeCard::empty().with_saves(&[(0, pilot(1, 1))]);
    forge(&mut card, 19, 1, 3, b"anything");
    forge(
        &mut card,
        28,
        2,
        2,
        &[200, 3, 0, 1, 2, 3, 3, 2, 0, 0x34, 0x12],
    );
    forge(&mut card, 46, 3, 2, &[3, 9, 0, 1]);
    let scrap_only = Pilot {
        scrap: 0x1234,
        ..Pilot::default()
    };
    assert_eq!(
        card.contents().slots,
        [Stored::TooNew, Stored::Good(scrap_only), Stored::Damaged]
    );
}

#[test]
fn a_version_that_was_never_released_is_not_half_read() {
    let mut card = FakeCard::empty().with_saves(&[(0, pilot(1, 1))]);
    forge(
        &mut card,
        28,
        2,
        1,
        &[3, 2, 0, 0x34, 0x12, 7, 4, 0, 1, 2, 3, 4],
    );
    assert_eq!(card.contents().slots[1], Stored::Damaged);
}

#[test]
fn wild_options_are_tamed() {
    let mut card = FakeCard::empty().with_saves(&[(0, pilot(1, 1))]);
    let unplayable = [&[3, 12, 0][..], &[0x08; 12]].concat();
    let fields = [
        &[1, 2, 0, 255, 4, 4, 3, 0, 77, 127, 128][..],
        &unplayable,
        &[5, 3, 0, 0, 200, 0xC0],
    ]
    .concat();
    forge(&mut card, 7, 0, 2, &fields);
    let video = Video {
        standard: None,
        shift_x: Video::FARTHEST,
        shift_y: -Video::FARTHEST,
    };
    let tamed = Options {
        music: Options::LOUDEST,
        effects: 4,
        speed: Options::SLOWEST,
        pointer_speed: Options::FASTEST_POINTER,
        video,
        ..Options::STANDARD
    };
    assert_eq!(card.contents().options, Stored::Good(tamed));
}
