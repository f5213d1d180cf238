//! Cards with worn sectors, whose data is kept in stand-ins.

use hawser::save::{Access, Options, Request, Status, Stored, Trouble};

use crate::fake_card::{FakeCard, NO_LINK, pilot, run};

/// Wears out `sector` as a BIOS would, with item `item` of the list.
fn wear_out(card: &mut FakeCard, item: u16, sector: u16) {
    let data = card.sector(sector).to_vec();
    card.set_entry(16 + item, sector.into(), 0, NO_LINK, "");
    card.sector(36 + item).copy_from_slice(&data);
    card.sector(sector).fill(0xEE);
}

/// Saves in slot 0, and fails if a `worn` sector is so much as read.
fn save_around(card: &mut FakeCard, worn: &[u16], seed: u8) {
    let mut saves = card.look();
    saves.save(Some((0, &pilot(seed, 200))), Some(&Options::STANDARD));
    let status = run(&mut saves, |request: &Request| {
        assert!(!worn.contains(&request.sector), "{}", request.sector);
        let is_list = (16..36).contains(&request.sector);
        assert!(request.access == Access::Read || !is_list);
        card.serve(request)
    });
    assert_eq!(status, Status::Done);
    assert_eq!(card.contents().slots[0], Stored::Good(pilot(seed, 200)));
}

#[test]
fn a_file_is_read_and_written_through_the_stand_in_of_any_sector() {
    let saved = FakeCard::empty().with_saves(&[(0, pilot(1, 200))]);
    for (item, sector) in (0..20).cycle().zip((64..92).chain([1])) {
        let mut card = saved.clone();
        wear_out(&mut card, item, sector);
        assert_eq!(card.contents().slots[0], Stored::Good(pilot(1, 200)));
        save_around(&mut card, &[sector], 2);
        save_around(&mut card, &[sector], 3);
    }
}

#[test]
fn a_block_with_a_worn_sector_or_entry_is_passed_over() {
    for worn in [64 + 17, 1] {
        let mut card = FakeCard::empty();
        wear_out(&mut card, 14, worn);
        let mut card = card.with_saves(&[(0, pilot(1, 1))]);
        assert_eq!(card.sector(2)[0], 0x51);
    }
}

#[test]
fn the_last_free_block_is_used_if_its_sectors_are_worn_but_not_if_its_entry_is() {
    let others: Vec<u16> = (2..16).collect();
    let mut card = FakeCard::empty().with_file(&others);
    let worn = [64, 64 + 10, 64 + 11];
    for (item, sector) in [3, 0, 19].into_iter().zip(worn) {
        wear_out(&mut card, item, sector);
    }
    let mut unlistable = card.clone();
    save_around(&mut card, &worn, 1);
    assert!(card.sector(36 + 3).starts_with(b"SC"));

    wear_out(&mut unlistable, 5, 1);
    assert_eq!(unlistable.contents().obstacle, Some(Trouble::Full));
}

#[test]
fn an_item_that_is_blank_or_fails_its_checksum_names_nothing() {
    let mut card = FakeCard::empty().with_saves(&[(0, pilot(1, 1))]);
    card.sector(16).fill(0);
    card.sector(17).fill(0xFF);
    card.set_entry(18, 64 + 10, 0, NO_LINK, "");
    card.sector(18)[127] ^= 1;
    assert_eq!(card.contents().slots[0], Stored::Good(pilot(1, 1)));
    save_around(&mut card, &[36, 37, 38], 2);
}
