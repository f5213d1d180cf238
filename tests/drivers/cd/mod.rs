//! Loading packs through the real loader, storage and CD driver, from a failing drive.
//!
//! [`Bench::load`] compares every word loaded with what was packed.

mod bench;
mod iso9660;
mod model;

use bench::{ARCHIVE_SECTOR, Bench, FAR_AREA, NEAR_AREA, SHARED, archive, image, our_disc};
use hawser::console::cd::Trouble::{LidOpen, NoDisc, Unreadable, WrongDisc};
use hawser::data::pack;
use hawser::loading::{LoadError, Storage};
use hawser::math::Random;
use model::{Fault, MS, Model};

const READ: u8 = 0x06;
const FAULTS: [Fault; 7] = [
    Fault::Dropped,
    Fault::Error,
    Fault::BadHeader,
    Fault::Corrupt,
    Fault::Silence,
    Fault::Hunting,
    Fault::Jump,
];

fn healthy() -> Bench {
    Bench::new(Some(our_disc()), 128)
}

/// A console that has booted, and has been playing for a while.
fn playing() -> Bench {
    let mut bench = healthy();
    bench.load(SHARED);
    bench.load(NEAR_AREA);
    bench.play(500);
    bench
}

fn seeks(bench: &Bench) -> usize {
    let drive = bench.drive.0.borrow();
    drive.commands.iter().filter(|&&code| code == READ).count()
}

#[test]
fn full_packs_load_within_the_budgets_and_a_boot_seeks_twice() {
    let mut bench = healthy();
    let boot = bench.load(SHARED) + bench.load(NEAR_AREA);
    assert!(boot <= 3000, "{boot} ms");
    assert_eq!(seeks(&bench), 2);
    bench.play(500);
    assert!(!bench.drive.is_reading());
    let area = bench.load(FAR_AREA);
    assert!(area <= 2500, "{area} ms");
    assert_eq!((bench.storage.faults(), &bench.messages[..]), (0, &[][..]));
}

#[test]
fn a_plain_iso_loads_like_the_disc_and_survives_the_same_faults() {
    let mut bench = healthy();
    bench.drive.0.borrow_mut().sector_mode = 1;
    bench.load(SHARED);
    assert_eq!((bench.storage.faults(), seeks(&bench)), (0, 2));

    let sectors = (ARCHIVE_SECTOR + 290..).step_by(4);
    bench.play(500);
    bench.drive.0.borrow_mut().faults = sectors.zip(FAULTS).collect();
    bench.load(FAR_AREA);
    assert_eq!(bench.drive.0.borrow().faults, []);
}

#[test]
fn sectors_of_any_other_mode_are_not_taken_for_data() {
    for mode in [0, 3, 0xFF] {
        let mut bench = healthy();
        bench.drive.0.borrow_mut().sector_mode = mode;
        bench.after(6000, |drive| drive.0.borrow_mut().sector_mode = 2);
        bench.load(SHARED);
        assert_eq!(bench.messages, [Some(Unreadable), None], "mode {mode}");
    }
}

#[test]
fn polling_every_three_milliseconds_loses_no_sector() {
    let mut bench = healthy();
    bench.work = 3 * MS;
    bench.load(SHARED);
    assert_eq!(bench.drive.0.borrow().overruns, 0);
    assert_eq!(seeks(&bench), 2);
}

#[test]
fn sectors_lost_to_late_polling_or_a_full_ring_are_read_again() {
    let mut late = healthy();
    late.work = 8 * MS;
    late.load(NEAR_AREA);
    assert!(late.drive.0.borrow().overruns > 0);

    let mut cramped = Bench::new(Some(our_disc()), 2);
    cramped.work = 3 * MS;
    cramped.load(NEAR_AREA);
    assert!(seeks(&cramped) > 5);
}

#[test]
fn one_fault_of_any_kind_anywhere_is_retried_in_silence() {
    // The volume descriptor, the root, the pack directory, a pack's header, middle and end.
    let sectors = [16, 23, 0, 1, 100, 206].map(|at| {
        if matches!(at, 16 | 23) {
            at
        } else {
            ARCHIVE_SECTOR + at
        }
    });
    for fault in FAULTS {
        for sector in sectors {
            let mut bench = healthy();
            bench.drive.0.borrow_mut().faults.push((sector, fault));
            bench.load(SHARED);
            assert_eq!(
                bench.drive.0.borrow().faults,
                [],
                "{fault:?} at {sector} did not strike"
            );
            // A read that never starts has 10 s to, and the player is told before that.
            let never_starts = matches!(fault, Fault::Silence | Fault::Hunting)
                && [16, ARCHIVE_SECTOR].contains(&sector);
            assert!(
                bench.messages.is_empty() || never_starts,
                "{fault:?} at {sector}: {:?}",
                bench.messages
            );
        }
    }
}

#[test]
fn a_sector_that_keeps_failing_gets_a_message_until_it_reads() {
    for fault in FAULTS {
        let mut bench = healthy();
        bench.drive.0.borrow_mut().faults = vec![(ARCHIVE_SECTOR + 50, fault); 25];
        bench.load(SHARED);
        assert_eq!(bench.messages, [Some(Unreadable), None], "{fault:?}");
    }
}

#[test]
fn a_storm_of_faults_never_loads_a_wrong_word() {
    for seed in 1..=12 {
        let (mut bench, mut random) = (healthy(), Random::new(seed));
        let mut fault = || {
            let sector = ARCHIVE_SECTOR + random.below(330);
            (sector, FAULTS[random.below(FAULTS.len() as u32) as usize])
        };
        bench.drive.0.borrow_mut().faults = (0..30).map(|_| fault()).collect();
        for name in [SHARED, FAR_AREA, NEAR_AREA] {
            bench.load(name);
        }
        assert!(bench.storage.faults() > 5);
    }
}

#[test]
fn opening_the_lid_at_any_moment_of_a_load_asks_for_it_to_be_closed() {
    for moment in (0..40).chain((40..500).step_by(23)) {
        let mut bench = playing();
        bench.after(moment, Model::open_lid);
        bench.after(moment + 6000, |drive| drive.close_lid(Some(our_disc())));
        bench.load(FAR_AREA);
        assert_eq!(bench.messages, [Some(LidOpen), None], "at {moment} ms");
    }
}

#[test]
fn a_lid_opened_and_closed_during_play_goes_unremarked() {
    let mut bench = playing();
    bench.after(100, Model::open_lid);
    bench.after(900, |drive| drive.close_lid(Some(our_disc())));
    bench.play(200_000);
    bench.load(FAR_AREA);
    assert_eq!(bench.messages, []);
}

#[test]
fn another_game_or_another_version_is_refused_until_ours_is_back() {
    let other_version = archive(&[SHARED, FAR_AREA, NEAR_AREA]);
    let strangers = [
        image("HAWSER.PAK;1", &other_version),
        image("HAWSER.PAK;1", &[7; 4096]),
        image("OTHER.PAK;1", &other_version),
        vec![[u32::MAX; 512]; 1000].into(),
    ];
    for stranger in strangers {
        let mut bench = playing();
        bench.after(100, Model::open_lid);
        bench.after(200, |drive| drive.close_lid(Some(stranger)));
        bench.play(3000);
        bench.after(15_000, Model::open_lid);
        bench.after(18_000, |drive| drive.close_lid(Some(our_disc())));
        bench.load(FAR_AREA);
        let shown: Vec<_> = bench.messages.into_iter().flatten().collect();
        assert_eq!(shown, [WrongDisc, LidOpen]);
    }
}

#[test]
fn an_empty_drive_asks_for_the_disc_for_longer_than_the_clock_takes_to_wrap() {
    let mut bench = Bench::new(None, 128);
    bench.after(150_000, Model::open_lid);
    bench.after(152_000, |drive| drive.close_lid(Some(our_disc())));
    bench.load(SHARED);
    assert_eq!(bench.messages, [Some(NoDisc), Some(LidOpen), None]);
}

#[test]
fn a_refused_disc_gets_a_message_even_if_the_refusal_has_the_lid_bit() {
    for state in [0x03, 0x11] {
        let mut bench = playing();
        bench.drive.0.borrow_mut().refusal = Some(state);
        bench.after(8000, |drive| drive.0.borrow_mut().refusal = None);
        bench.load(FAR_AREA);
        assert_eq!(bench.messages, [Some(NoDisc), None], "{state:#04x}");
    }
}

#[test]
fn a_silent_drive_gets_a_message_and_is_tried_until_it_answers() {
    let mut bench = playing();
    bench.drive.0.borrow_mut().is_dead = true;
    bench.after(20_000, |drive| drive.0.borrow_mut().is_dead = false);
    bench.load(FAR_AREA);
    assert_eq!(bench.messages, [Some(Unreadable), None]);
}

fn stand_alone(archive: Vec<u32>) -> Bench {
    let mut bench = Bench::new(None, 1);
    bench.storage = Storage::Memory(archive.leak());
    bench
}

#[test]
fn the_stand_alone_archive_loads_the_same_and_leaves_the_drive_alone() {
    let mut bench = stand_alone(archive(&[SHARED, NEAR_AREA]));
    bench.load(SHARED);
    bench.load(NEAR_AREA);
    assert!(bench.drive.0.borrow().commands.is_empty());
}

#[test]
fn what_no_retry_can_cure_is_an_error_that_names_the_cause() {
    let whole = archive(&[NEAR_AREA]);
    let load = |archive: &[u32], name, room| stand_alone(archive.to_vec()).try_load(name, room);
    assert_eq!(load(&whole, FAR_AREA, 16_384), Err(LoadError::Missing));
    assert_eq!(load(&whole, NEAR_AREA, 12_799), Err(LoadError::TooLarge));
    assert_eq!(load(&whole, NEAR_AREA, 12_800), Ok(()));

    let damaged = |error| Err(LoadError::Damaged(error));
    assert_eq!(
        load(&whole[..9000], NEAR_AREA, 16_384),
        damaged(pack::Error::Truncated)
    );
    assert_eq!(
        load(&whole[1..], NEAR_AREA, 16_384),
        damaged(pack::Error::NotAPack)
    );
    let mut flipped = whole;
    flipped[20_000] ^= 1;
    assert_eq!(
        load(&flipped, NEAR_AREA, 16_384),
        damaged(pack::Error::Checksum)
    );
}
