//! Cards whose directories are faulty, by accident or to boot a loader.

use hawser::save::{Options, Saves, Status, Stored, Trouble};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::fake_card::{BLOCK, FakeCard, NO_LINK, pilot};

/// A directory entry's sector, state, size and link.
type Entry = (u16, u32, u32, u16);

/// Faults in other games' entries, with the block that a new file then takes.
const FAULTS: [(&str, &[Entry], u16); 12] = [
    ("link to itself", &[(1, 0x51, 0x4000, 0)], 2),
    (
        "loop",
        &[(1, 0x51, 0x8000, 1), (2, 0x52, 0, 2), (3, 0x52, 0, 1)],
        4,
    ),
    ("loop with no start", &[(1, 0x52, 0, 1), (2, 0x52, 0, 0)], 3),
    (
        "needless link off the card",
        &[(1, 0x51, 0x2000, 0x7000)],
        2,
    ),
    ("link to a free block", &[(1, 0x51, 0x4000, 1)], 3),
    (
        "two files share a block",
        &[
            (1, 0x51, 0x4000, 2),
            (2, 0x51, 0x4000, 2),
            (3, 0x53, 0, NO_LINK),
        ],
        4,
    ),
    ("longer than its chain", &[(1, 0x51, 0x4000, NO_LINK)], 2),
    ("huge", &[(1, 0x51, 0x8000_2000, NO_LINK)], 2),
    ("no size", &[(1, 0x51, 0, NO_LINK)], 2),
    ("part of a block", &[(1, 0x51, 0x2001, NO_LINK)], 2),
    ("unknown state", &[(1, 0x77, 0x2000, NO_LINK)], 2),
    ("unknown state with a link", &[(1, 0x77, 0x4000, 1)], 3),
];

fn with_entries(mut card: FakeCard, entries: &[Entry]) -> FakeCard {
    for &(sector, state, size, link) in entries {
        card.set_entry(sector, state, size, link, "BAOTHR-12345GAME");
    }
    card
}

/// Saves twice, and sees that only `block`, its entry and the test sector were written.
fn assert_saves_in(mut card: FakeCard, block: u16, why: &str) {
    for seed in [2, 3] {
        let status = card.save(0, &pilot(seed, 2), &Options::STANDARD);
        assert_eq!(status, Status::Done, "{why}");
        assert_eq!(
            card.contents().slots[0],
            Stored::Good(pilot(seed, 2)),
            "{why}"
        );
    }
    let own = |&sector: &u16| sector == block || sector == 63 || sector / 64 == block;
    assert!(card.writes.iter().all(own), "{why}: {:?}", card.writes);
}

/// A card with a save of Hawser's in block 9, and nothing else.
fn saved_in_block_9() -> FakeCard {
    let card = FakeCard::empty().with_file(&[1, 2, 3, 4, 5, 6, 7, 8]);
    let mut card = card.with_saves(&[(0, pilot(1, 1))]);
    (1..9).for_each(|block| card.set_entry(block, 0xA0, 0, NO_LINK, ""));
    card
}

fn assert_untouchable(card: &mut FakeCard, why: &str) {
    assert_eq!(
        card.save(0, &pilot(2, 2), &Options::STANDARD),
        Status::Failed(Trouble::Damaged),
        "{why}"
    );
    let mut saves: Saves = card.look();
    saves.format();
    assert_ne!(card.finish(&mut saves), Status::Done, "{why}");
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
fn a_fault_in_another_games_entry_costs_only_the_blocks_in_doubt() {
    for (why, entries, block) in FAULTS {
        assert_saves_in(with_entries(FakeCard::empty(), entries), block, why);
        assert_saves_in(with_entries(saved_in_block_9(), entries), 9, why);
    }
}

#[test]
fn a_file_with_a_stale_checksum_keeps_all_its_blocks() {
    for stale in 1..=3 {
        for (card, block) in [(FakeCard::empty(), 4), (saved_in_block_9(), 9)] {
            let mut card = card.with_file(&[2, 1, 3]);
            card.sector(stale)[127] ^= 1;
            assert_saves_in(card, block, "stale checksum");
        }
    }
}

#[test]
fn hawsers_own_entry_is_mended_among_other_faulty_ones() {
    for torn in [127, 12, 0] {
        let mut card = saved_in_block_9().with_file(&[1]).with_file(&[12]);
        let whole = card.sector(9).to_vec();
        for (block, byte) in [(1, 127), (9, torn), (12, 0)] {
            card.sector(block)[byte] ^= 0x24;
        }
        assert_eq!(card.contents().slots[0], Stored::Good(pilot(1, 1)));
        assert_saves_in(card.clone(), 9, "torn");
        assert_eq!(card.with_saves(&[(0, pilot(2, 2))]).sector(9), whole);
    }
}

#[test]
fn a_block_of_no_file_is_taken_unless_a_file_is_missing_one() {
    let others: Vec<u16> = (3..16).collect();
    let orphans = [(1, 0x52, 0, 1), (2, 0x53, 0, NO_LINK)];
    let card = with_entries(FakeCard::empty().with_file(&others), &orphans);
    assert_saves_in(card.clone(), 1, "orphans");

    let mut short = with_entries(card.clone(), &[(3, 0x51, 15 * 0x2000, 3)]);
    assert_untouchable(&mut short, "a short chain");
    // One bit away from the first block of a file.
    let mut doubtful = card;
    doubtful.sector(1)[127] ^= 1;
    assert_eq!(doubtful.contents().obstacle, Some(Trouble::Full));
}

#[test]
fn a_block_that_another_file_runs_into_is_read_but_not_written() {
    let mut card = with_entries(saved_in_block_9(), &[(5, 0x51, 0x4000, 8)]);
    assert_untouchable(&mut card, "shared");
    assert_eq!(card.contents().slots[0], Stored::Good(pilot(1, 1)));
    // A blank entry links to block 1, but claims no length.
    let mut card = FakeCard::empty().with_saves(&[(0, pilot(1, 1))]);
    card.sector(5).fill(0);
    assert_saves_in(card, 1, "blank entry");
}

#[test]
fn a_card_that_boots_a_loader_is_never_written_but_saves_on_it_still_load() {
    for (state, size, link, name) in [
        (0x51, 0x7FFF_C000, 0xCA1C, "FreePSXBoot"),
        (0xA1, 0x7FFF_C000, 0xCA1C, ""),
        (0x51, 0x4000, 0x033B, ""),
        (0x51, 0x2000, NO_LINK, "FREEPSXBOOT"),
    ] {
        for (mut card, slot) in [
            (FakeCard::empty(), Stored::Empty),
            (saved_in_block_9(), Stored::Good(pilot(1, 1))),
        ] {
            card.set_entry(14, state, size, link, name);
            assert_untouchable(&mut card, name);
            assert_eq!(card.contents().slots[0], slot);
        }
    }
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
        prop_assert_eq!(card.save(0, &pilot(1, 1), &Options::STANDARD), Status::Done);
        for &sector in card.writes.iter().filter(|&&sector| sector != 63) {
            let block = if sector < 64 { sector } else { sector / 64 };
            prop_assert_eq!(before.sector(block)[0], 0xA0);
            for head in 1..16 {
                let (is_live, mut at) = (before.sector(head)[0] == 0x51, head);
                for _ in (0..15).filter(|_| is_live) {
                    prop_assert_ne!(at, block);
                    let link = before.sector(at)[8];
                    at = if link < 15 { u16::from(link) + 1 } else { at };
                }
            }
        }
    }
}
