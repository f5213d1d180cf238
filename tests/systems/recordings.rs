//! The recordings still get where they are meant to. The emulator tests play the same files.

use std::collections::BTreeSet;

use hawser::data::Name;
use hawser::input::recording::Recording;
use hawser::scenes::{Game, Inputs, Requests};
use hawser::world::Gear;

use crate::bench::GAME;

/// What happened when a recording was played.
#[derive(Default)]
struct Journey {
    /// The rooms that it visits in the area where it begins.
    rooms: BTreeSet<Name>,
    winch_at: Option<usize>,
    fought_a_boss: bool,
    /// The area that it ends in.
    last_area: Name,
}

fn play(text: &str) -> Journey {
    let (recording, mut game, mut journey) = (
        Recording::parse(text).unwrap(),
        Box::new(Game::new()),
        Journey::default(),
    );
    if let Some((area, room)) = recording.room() {
        game.start_in(Name::of(area), Name::of(room));
    }
    let pads = recording.pads().chain([hawser::input::Pad::IDLE; 30]);
    let mut first_area = None;
    for (tick, pad) in pads.enumerate() {
        game.tick(
            &Inputs { pad, card: None },
            &GAME.assets(game.area()).unwrap(),
            &mut Requests::default(),
        );
        journey.last_area = game.area();
        if let Some(world) = game.play().map(|play| play.world()) {
            let first_area = *first_area.get_or_insert(game.area());
            if world.room.entrance.area == first_area {
                journey.rooms.extend(world.room.map.name.some());
            }
            journey.winch_at =
                journey
                    .winch_at
                    .or(world.pilot.gear.contains(Gear::WINCH).then_some(tick));
            journey.fought_a_boss |= world.output.boss.is_some();
        }
    }
    journey
}

fn rooms_of(wanted: &str) -> BTreeSet<Name> {
    GAME.rooms()
        .filter(|&(area, _)| area == wanted)
        .map(|(_, room)| Name::of(room))
        .collect()
}

#[test]
fn the_slipway_is_played_from_power_on_through_its_boss_to_its_elevator() {
    let journey = play(include_str!("../recordings/slipway.rec"));
    assert_eq!(
        journey.rooms,
        rooms_of("slipway"),
        "remake it: see docs/routes.md"
    );
    assert!(journey.rooms.len() >= 8 && journey.fought_a_boss);
    assert_eq!(journey.last_area, Name::of("hulk"));
    assert!(
        journey.winch_at.is_some_and(|tick| tick < 2 * 60 * 60),
        "the rope comes within two minutes"
    );
}

#[test]
fn every_room_of_the_workshop_is_visited() {
    let journey = play(include_str!("../recordings/workshop.rec"));
    assert_eq!(
        journey.rooms,
        rooms_of("workshop"),
        "remake it: see docs/routes.md"
    );
}

#[test]
fn the_short_fight_reaches_the_boss() {
    assert!(play(include_str!("../recordings/shear.rec")).fought_a_boss);
}
