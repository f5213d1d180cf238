//! What holds for every boss from the blow that beats it, along the whole game's recording.

use std::sync::LazyLock;

use hawser::audio::Sounds;
use hawser::data::{Goal, Itinerary};
use hawser::input::recording::Recording;
use hawser::scenes::{Game, Inputs, Play, Requests};
use hawser::world::{Pilot, World};

use crate::bench::*;

/// The game at the very tick that each boss loses the last of its health.
static LAST_BLOWS: LazyLock<Vec<Play>> =
    LazyLock::new(|| in_each_area(|world| world.room.doom.is_some()));

/// The game at the first tick in each area of which `is_wanted` holds.
pub fn in_each_area(is_wanted: fn(&World) -> bool) -> Vec<Play> {
    let (mut game, mut found) = (Box::new(Game::new()), Vec::<Play>::new());
    for pad in Recording::parse(include_str!("../recordings/game.rec"))
        .unwrap()
        .pads()
    {
        let inputs = Inputs {
            pad,
            ..Inputs::default()
        };
        game.tick(
            &inputs,
            &GAME.assets(game.area()).unwrap(),
            &mut Requests::default(),
        );
        let Some(play) = game.play() else { continue };
        if is_wanted(play.world()) && found.iter().all(|it| it.area() != play.area()) {
            found.push(play.clone());
        }
    }
    assert_eq!(
        found.len(),
        Itinerary::of(&GAME.shared.bundle()).chapters.len()
    );
    found
}

fn run(play: &mut Play, ticks: usize) {
    for _ in 0..ticks {
        play.tick(
            IDLE,
            &GAME.assets(play.area()).unwrap(),
            &mut Sounds::default(),
        );
    }
}

#[test]
fn a_boss_stays_beaten_and_opens_the_way_however_soon_its_room_is_left() {
    let restart: fn(&mut Play) = Play::restart_room;
    let quit: fn(&mut Play) = |play| {
        let checkpoint = play.world().room.entrance;
        play.start(Pilot {
            checkpoint,
            ..play.pilot().clone()
        });
    };
    for last_blow in LAST_BLOWS.iter() {
        let mut goals = Itinerary::of(&GAME.shared.bundle()).goals.iter();
        let goal =
            goals.find(|goal| goal.task == Goal::BOSS && goal.place.area == last_blow.area());
        for (leave, after) in [(restart, 0), (restart, 100), (quit, 0), (quit, 100)] {
            let mut play = Box::new(last_blow.clone());
            run(&mut play, after);
            assert!(
                !play.pilot().facts.has(goal.unwrap().fact),
                "it has yet to be driven"
            );
            leave(&mut play);
            run(&mut play, 30);
            let world = play.world();
            let boss = world
                .everyone()
                .chain(world.sleepers())
                .find(|actor| is_boss(actor.kind));
            assert_eq!(boss.map(|boss| boss.kind.name), None);
            assert!(play.pilot().facts.has(goal.unwrap().fact));
        }
    }
}
