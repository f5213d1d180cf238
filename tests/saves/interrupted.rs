//! Power cuts, pulled cards, swapped cards and failing cards, at every step of a job.

use hawser::data::Bundle;
use hawser::save::{
    Access, Fault, Options, Request, Saves, Sector, Socket, Status, Stored, Trouble,
};
use hawser::world::Facts;

use crate::fake_card::{FakeCard, pilot, run};
use crate::released::fullest;

/// Starts a job after a look at the card.
type Job = fn(&mut Saves);

const QUIET: Options = Options {
    music: 2,
    ..Options::STANDARD
};

fn start_save(saves: &mut Saves) {
    saves.save(Some((1, &pilot(9, 200))), Some(&QUIET));
}

fn shared_card() -> FakeCard {
    FakeCard::empty().with_file(&[1, 5, 2])
}

/// What a sector may hold when the power fails while `new` is replacing `old`.
fn tears(old: &[u8], new: &Sector) -> Vec<Vec<u8>> {
    let mut tears = Vec::new();
    for split in [0, 1, 2, 4, 6, 9, 11, 12, 20, 64, 127, 128] {
        let noise: Vec<u8> = (0..128)
            .map(|index| (index * 73 + split * 29) as u8 ^ 0x6B)
            .collect();
        for rest in [old, &[0xFF; 128], &[0; 128], &noise] {
            tears.push([&new[..split], &rest[split..]].concat());
        }
        tears.push([&old[..split], &new[split..]].concat());
    }
    tears
}

/// Shows `check` the card as a power cut during each write of a job would leave it.
fn cut_everywhere(start: &FakeCard, job: Job, mut check: impl FnMut(FakeCard, bool)) {
    let mut card = start.clone();
    let mut saves = card.look();
    job(&mut saves);
    let status = run(&mut saves, |request| {
        if let Access::Write { data, .. } = &request.access {
            let old = card.sector(request.sector).to_vec();
            for torn in tears(&old, data) {
                let mut cut = FakeCard::of(&card.bytes);
                cut.sector(request.sector).copy_from_slice(&torn);
                check(cut, torn != old && torn != data);
            }
        }
        card.serve(request)
    });
    assert_eq!(status, Status::Done);
    assert!(card.writes.len() > 5);
}

fn assert_cuts_are_safe(start: &FakeCard) {
    let before = start.clone().contents();
    let new = Stored::Good(pilot(9, 200));
    let (mut olds, mut news) = (0, 0);
    cut_everywhere(start, start_save, |mut card, torn| {
        let after = card.contents();
        // A first save that is torn has no older copy behind it, and may show as damaged.
        let lost_nothing =
            torn && before.slots[1] == Stored::Empty && after.slots[1] == Stored::Damaged;
        assert!(after.slots[1] == before.slots[1] || after.slots[1] == new || lost_nothing);
        olds += u32::from(after.slots[1] == before.slots[1]);
        news += u32::from(after.slots[1] == new);
        assert_eq!(
            [&after.slots[0], &after.slots[2]],
            [&before.slots[0], &before.slots[2]]
        );
        assert!(after.options == before.options || after.options == Stored::Good(QUIET));

        let mut saves = card.look();
        start_save(&mut saves);
        assert_eq!(
            card.finish(&mut saves),
            Status::Done,
            "the card must still take a save"
        );
        assert_eq!(card.contents().slots[1], new);
        assert!(
            card.sector(3)
                .starts_with(b"\x51\0\0\0\0\x20\0\0\xFF\xFFBAHWSR")
        );
        assert!(
            card.writes
                .iter()
                .all(|&sector| sector == 3 || sector == 63 || sector / 64 == 3)
        );
    });
    assert!(olds > 0 && news > 0);
}

#[test]
fn a_power_cut_in_a_first_save_leaves_no_file_or_the_new_one() {
    assert_cuts_are_safe(&shared_card());
}

#[test]
fn a_power_cut_in_a_save_to_an_empty_slot_harms_no_other() {
    assert_cuts_are_safe(&shared_card().with_saves(&[(0, pilot(1, 9))]));
}

#[test]
fn a_power_cut_in_an_overwrite_leaves_the_old_save_or_the_new() {
    let once = shared_card().with_saves(&[(0, pilot(1, 9)), (1, pilot(2, 99)), (2, pilot(3, 9))]);
    assert_cuts_are_safe(&once);
    assert_cuts_are_safe(&once.with_saves(&[(1, pilot(4, 256))]));
}

#[test]
fn a_power_cut_while_sectors_are_borrowed_leaves_every_slot_whole() {
    fn full(seed: u8) -> hawser::world::Pilot {
        pilot(seed, Facts::CAPACITY as u32)
    }
    let crowded = [(0, full(1)), (1, full(2)), (2, full(3)), (0, full(4))];
    for start in [fullest().0, FakeCard::empty().with_saves(&crowded)] {
        let (before, new) = (start.clone().contents().slots, Stored::Good(full(9)));
        let save: Job = |saves| saves.save(Some((1, &full(9))), Some(&QUIET));
        cut_everywhere(&start, save, |mut card, _| {
            let [first, second, third] = card.contents().slots;
            assert!(first == before[0] && third == before[2]);
            assert!(second == before[1] || second == new);
        });
    }
}

#[test]
fn a_power_cut_in_a_format_leaves_the_card_unformatted_or_empty() {
    cut_everywhere(&FakeCard::unformatted(), Saves::format, |mut card, _| {
        if card.contents().obstacle != Some(Trouble::Unformatted) {
            assert!(card.bytes[128..36 * 128] == FakeCard::empty().bytes[128..36 * 128]);
            assert_eq!(card.contents().obstacle, None);
        }
    });
}

/// Runs a job whose transfers from number `step` on go to `instead`. `None` if it has fewer.
fn divert(
    start: &FakeCard,
    job: Job,
    step: usize,
    mut instead: impl FnMut(&Request) -> hawser::save::Reply,
) -> Option<Status> {
    let (mut card, mut count) = (start.clone(), 0);
    let mut saves = card.look();
    job(&mut saves);
    let status = run(&mut saves, |request| {
        count += 1;
        if count > step {
            instead(request)
        } else {
            card.serve(request)
        }
    });
    (count > step).then_some(status)
}

#[test]
fn a_card_pulled_at_any_step_is_reported_as_pulled() {
    let pull = |step| divert(&shared_card(), start_save, step, |_| Err(Fault::Absent));
    let outcomes: Vec<Status> = (0..).map_while(pull).collect();
    assert!(outcomes.len() > 100);
    assert!(
        outcomes
            .iter()
            .all(|&status| status == Status::Failed(Trouble::Pulled))
    );
}

#[test]
fn a_card_swapped_in_at_any_step_keeps_its_data() {
    let jobs: [(FakeCard, Job); 3] = [
        (FakeCard::empty(), start_save),
        (
            FakeCard::empty().with_saves(&[(1, pilot(1, 1))]),
            start_save,
        ),
        (FakeCard::unformatted(), Saves::format),
    ];
    for (start, job) in jobs {
        for step in 0.. {
            let mut other = shared_card();
            let Some(status) = divert(&start, job, step, |request| other.serve(request)) else {
                assert!(step > 50);
                break;
            };
            assert_eq!(status, Status::Failed(Trouble::Swapped), "step {step}");
            assert!(
                other.writes.iter().all(|&sector| sector == 63),
                "step {step}"
            );
        }
    }
}

#[test]
fn a_write_that_does_not_stick_is_retried_and_then_reported() {
    for (lost, expected) in [(2, Status::Done), (3, Status::Failed(Trouble::WriteFailed))] {
        let (mut card, mut lost) = (shared_card(), lost);
        let mut saves = card.look();
        start_save(&mut saves);
        let status = run(&mut saves, |request| {
            let reply = card.serve(request);
            if request.sector == 3 * 64 + 30 && request.access != Access::Read && lost > 0 {
                lost -= 1;
                card.sector(request.sector)[5] ^= 1;
            }
            reply
        });
        assert_eq!(status, expected);
        assert_eq!(
            card.contents().slots[1].good().is_some(),
            expected == Status::Done
        );
    }
}

#[test]
fn a_clone_whose_fresh_flag_never_clears_can_be_saved_to() {
    let mut card = shared_card();
    let mut saves = card.look();
    start_save(&mut saves);
    let status = run(&mut saves, |request| {
        card.fresh = true;
        card.serve(request)
    });
    assert_eq!(status, Status::Done);
}

#[test]
fn a_read_error_is_not_an_unformatted_card() {
    for (fault, trouble) in [
        (Fault::Absent, Trouble::NoCard),
        (Fault::Garbled, Trouble::Unreadable),
    ] {
        let mut saves = Saves::default();
        saves.look(Socket::Two);
        assert_eq!(run(&mut saves, |_| Err(fault)), Status::Failed(trouble));
        saves.format();
        assert_eq!(
            run(&mut saves, |_| panic!("no transfer is due")),
            Status::Failed(trouble)
        );
    }
}

#[test]
fn the_reply_to_a_dropped_job_is_not_taken_for_the_next_one() {
    let mut saves = Saves::default();
    saves.look(Socket::One);
    let stale = FakeCard::unformatted().serve(&saves.tick(None, &Bundle::default()).unwrap());
    saves.look(Socket::Two);
    assert_eq!(saves.tick(None, &Bundle::default()), None);
    let request = saves.tick(Some(&stale), &Bundle::default()).unwrap();
    assert_eq!((request.socket, request.sector), (Socket::Two, 0));
}
