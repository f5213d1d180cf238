//! The engine's high score, which is another game's use of the same file system.

use hawser::engine::card::{Fault, HighScore, Layout};

use crate::fake_card::{BLOCK, FakeCard, pilot};

static FILE: Layout = HighScore::layout("BATINY-00001SCORE", "Tiny 2");

/// Switches on, plays for these `scores`, and returns the best.
fn play(cards: &mut [Option<FakeCard>; 2], scores: &[u32]) -> u32 {
    let (mut score, mut reply) = (HighScore::new(&FILE, &[0x11; 160]), None);
    for &points in scores {
        score.offer(points);
        // Not for long enough to finish, so that the next score comes in the middle of a job.
        for _ in 0..50 {
            reply = tick(&mut score, cards, reply);
        }
    }
    for _ in 0..1000 {
        reply = tick(&mut score, cards, reply);
    }
    assert!(!score.is_busy());
    score.best()
}

type Reply = Option<hawser::engine::card::Reply>;

fn tick(score: &mut HighScore, cards: &mut [Option<FakeCard>; 2], reply: Reply) -> Reply {
    let request = score.tick(reply.as_ref())?;
    let card = cards[request.socket as usize].as_mut();
    Some(card.map_or(Err(Fault::Absent), |card| card.serve(&request)))
}

#[test]
fn the_best_score_is_kept_beside_another_games_file() {
    let mut cards = [
        Some(FakeCard::empty().with_saves(&[(0, pilot(1, 1))])),
        None,
    ];
    assert_eq!(play(&mut cards, &[]), 0);
    assert!(cards[0].as_ref().unwrap().writes.is_empty());
    assert_eq!(play(&mut cards, &[30, 70, 90, 50]), 90);
    assert_eq!(play(&mut cards, &[80]), 90);
    assert_eq!(play(&mut cards, &[]), 90);

    let mut card = cards[0].take().unwrap();
    let title = b"SC\x11\x01\x82\x73\x82\x89\x82\x8E\x82\x99\x81\x40\x82\x51\0";
    assert!(card.bytes[2 * BLOCK..].starts_with(title));
    assert_eq!(card.contents().slots[0].good(), Some(&pilot(1, 1)));
}

#[test]
fn it_goes_on_the_card_that_has_it_or_else_on_one_with_room() {
    let full = FakeCard::empty().with_file(&(1..16).collect::<Vec<_>>());
    for first in [None, Some(full), Some(FakeCard::unformatted())] {
        let mut cards = [first, Some(FakeCard::empty())];
        play(&mut cards, &[40]);
        assert!(cards[0].as_ref().is_none_or(|card| card.writes.is_empty()));
        cards[0] = Some(FakeCard::empty());
        assert_eq!(play(&mut cards, &[]), 40);
        play(&mut cards, &[60]);
        assert!(cards[0].take().unwrap().writes.is_empty());
        assert_eq!(play(&mut cards, &[]), 60);
    }
    assert_eq!(play(&mut [None, None], &[5]), 5);
}
