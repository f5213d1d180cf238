//! Saving neither loses nor doubles the scrap that Hawser dropped.

use hawser::data::Name;
use hawser::save::Stored;
use hawser::world::{Facts, Pilot, Purse};

use crate::fake_card::{BLOCK, FakeCard, pilot};
use crate::format::forge;
use crate::renamed::RELEASE;

/// A pilot with 301 in hand, and 70 lying in a `room` of the dock.
fn with_purse_in(room: &str, facts: u32) -> Pilot {
    let purse = Purse {
        room: Name::of("dock").join(Name::of(room)),
        feet: [120, 224],
        scrap: 70,
    };
    Pilot {
        purse,
        ..pilot(1, facts)
    }
}

fn load(card: &mut FakeCard) -> Stored<Pilot> {
    card.contents_in(&RELEASE.shared.bundle()).slots[0].clone()
}

fn money(stored: &Stored<Pilot>) -> Option<(u16, u32)> {
    stored.good().map(|it| (it.scrap, it.purse.scrap))
}

#[test]
fn it_is_saved_where_it_lies_even_in_the_fullest_slot() {
    let saved = with_purse_in("shed", 10);
    let mut card = FakeCard::empty().with_saves(&[(0, saved.clone())]);
    assert_eq!(load(&mut card), Stored::Good(saved));
    let fullest = with_purse_in("shed", Facts::CAPACITY as u32);
    let mut card = FakeCard::empty().with_saves(&[(0, fullest)]);
    assert_eq!(money(&load(&mut card)), Some((301, 70)));
}

#[test]
fn it_is_given_back_if_its_room_is_gone() {
    let mut card = FakeCard::empty().with_saves(&[(0, with_purse_in("attic", 10))]);
    assert_eq!(money(&load(&mut card)), Some((371, 0)));
}

#[test]
fn a_game_that_skips_its_field_has_the_scrap_in_hand() {
    let mut card = FakeCard::empty().with_saves(&[(0, with_purse_in("shed", 10))]);
    let copy = card.bytes[BLOCK + 10 * 128..].to_vec();
    let length = usize::from(u16::from_le_bytes([copy[10], copy[11]]));
    // The mark of an assisted game comes after it.
    let (others, purse) = copy[12..][..length - 4].split_at(length - 4 - 15);
    assert_eq!(purse[..3], [11, 12, 0]);
    forge(&mut card, 10, 1, 2, others);
    assert_eq!(money(&load(&mut card)), Some((371, 0)));

    // A purse with more in it than the game has in all.
    forge(&mut card, 10, 1, 2, purse);
    assert_eq!(load(&mut card), Stored::Damaged);
}
