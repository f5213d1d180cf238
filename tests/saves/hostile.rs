//! Cards that are malformed, by accident or to boot a loader: no hang, and no write.

use hawser::save::{Clerk, Options, Status, Stored, Trouble};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::fake_card::{BLOCK, FakeCard, NO_LINK, pilot};

/// A directory entry's sector, state, size and link.
type Entry = (u16, u32, u32, u16);

const MALFORMED: [(&str, &[Entry]); 12] = [
    ("link to itself", &[(5, 0x51, 0x4000, 4)]),
    (
        "loop",
        &[(5, 0x51, 0x6000, 5), (6, 0x52, 0, 6), (7, 0x52, 0, 5)],
    ),
    ("loop with no start", &[(6, 0x52, 0, 6), (7, 0x52, 0, 5)]),
    ("link off the card", &[(5, 0x51, 0x2000, 0x7000)]),
    ("link to a free block", &[(5, 0x51, 0x4000, 8)]),
    ("link to the first block", &[(5, 0x51, 0x4000, 0)]),
    (
        "two files share a block",
        &[
            (5, 0x51, 0x4000, 6),
            (6, 0x51, 0x4000, 6),
            (7, 0x53, 0, NO_LINK),
        ],
    ),
    ("longer than its chain", &[(5, 0x51, 0x4000, NO_LINK)]),
    ("huge", &[(5, 0x51, 0x8000_2000, NO_LINK)]),
    ("no size", &[(5, 0x51, 0, NO_LINK)]),
    ("part of a block", &[(5, 0x51, 0x2001, NO_LINK)]),
    ("unknown state", &[(5, 0x77, 0x2000, NO_LINK)]),
];

fn assert_untouchable(card: &mut FakeCard, why: &str) {
    assert_eq!(
        card.save(0, &pilot(2, 2), &Options::STANDARD),
        Status::Failed(Trouble::Damaged),
        "{why}"
    );
    let mut clerk: Clerk = card.clerk();
    clerk.format();
    assert_ne!(card.finish(&mut clerk), Status::Done, "{why}");
    assert!(card.writes.is_empty(), "{why}");
}

fn noise(mut state: u32) -> Vec<u8> {
    let next = |_| {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (state >> 24) as u8
    };
    (0..16 * BLOCK).map(next).collect()
}

#[test]
fn a_malformed_directory_is_never_written_but_saves_on_it_still_load() {
    let saved = FakeCard::empty().with_saves(&[(0, pilot(1, 1))]);
    for (why, entries) in MALFORMED {
        for (mut card, slot) in [
            (FakeCard::empty(), Stored::Empty),
            (saved.clone(), Stored::Good(pilot(1, 1))),
        ] {
            for &(sector, state, size, link) in entries {
                card.set_entry(sector, state, size, link, "BAOTHR-12345GAME");
            }
            assert_untouchable(&mut card, why);
            assert_eq!(card.contents().slots[0], slot, "{why}");
        }
    }
}

#[test]
fn another_games_entry_with_a_bad_checksum_is_not_taken_over() {
    let mut card = FakeCard::empty().with_file(&[1]);
    card.sector(1)[127] ^= 1;
    assert_untouchable(&mut card, "bad checksum");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn random_bytes_are_never_written(seed: u32) {
        let mut card = FakeCard::of(&noise(seed));
        card.bytes[0] = 0;
        let status = card.save(0, &pilot(1, 1), &Options::STANDARD);
        prop_assert_eq!(status, Status::Failed(Trouble::Unformatted));
        card.bytes[..2].copy_from_slice(b"MC");
        assert_untouchable(&mut card, "random");
    }

    #[test]
    fn a_file_of_random_bytes_holds_no_save_and_can_be_saved_over(seed: u32) {
        let mut card = FakeCard::empty().with_saves(&[(0, pilot(1, 1))]);
        card.bytes[BLOCK..2 * BLOCK].copy_from_slice(&noise(seed)[..BLOCK]);
        prop_assert_eq!(card.contents().slots, [const { Stored::Damaged }; 3]);
        let mut card = card.with_saves(&[(2, pilot(2, 2))]);
        prop_assert_eq!(card.contents().latest_slot(), Some(2));
        prop_assert!(card.sector(64).starts_with(b"SC"));
    }

    #[test]
    fn whatever_the_entries_say_only_a_block_that_nothing_claims_is_written(
        entries in prop::collection::vec((1..7_u16, 0x51..0x54_u32, 1..3_u32, prop::option::weighted(0.3, 0..7_u16)), 1..4),
    ) {
        let mut card = FakeCard::empty();
        for &(sector, state, blocks, link) in &entries {
            card.set_entry(sector, state, blocks * 0x2000, link.unwrap_or(NO_LINK), "BAOTHR-12345GAME");
        }
        let mut before = card.clone();
        card.save(0, &pilot(1, 1), &Options::STANDARD);
        for &sector in card.writes.iter().filter(|&&sector| sector != 63) {
            let block = if sector < 64 { sector } else { sector / 64 };
            prop_assert_eq!(before.sector(block)[0], 0xA0);
            prop_assert!((1..16).all(|other| before.sector(other)[8] != block as u8 - 1));
        }
    }
}
