//! Rule 9: effects are only seen. However many there are, play is the same.

use std::collections::BTreeSet;

use hawser::actors::{CAST, effects};
use hawser::audio::Sounds;
use hawser::data::{Class, Name};
use hawser::input::Bindings;
use hawser::input::recording::Recording;
use hawser::math::{Vec2, hash_of, px};
use hawser::scenes::{Game, Inputs, Requests};
use hawser::world::{Context, Event, Particles, World};

use crate::bench::GAME;

/// Changes to the effects, each made before every tick of a world of its own.
const MEDDLINGS: [fn(&mut Context); 2] = [add_sparks, leave_no_slot_free];

fn add_sparks(cx: &mut Context) {
    if let Some(&player) = cx.player() {
        effects::scatter(cx, &effects::SPARK, player.position, 1, px(2));
        effects::rise_from(cx, &effects::SMOKE, &player);
    }
}

fn leave_no_slot_free(cx: &mut Context) {
    while cx.spawn(&effects::EMBER, Vec2::ZERO).is_some() {}
    for _ in cx.room.particles.count()..Particles::CAPACITY {
        effects::puff(cx, &effects::EMBER, Vec2::ZERO, Vec2::ZERO);
    }
}

/// All that play depends on.
fn play_of(world: &World) -> u32 {
    let classes = Class::ALL.into_iter().filter(|&it| it != Class::Effect);
    let actors = Vec::from_iter(classes.flat_map(|class| world.actors(class)));
    hash_of(&(
        actors,
        world.room.random,
        world.pilot.scrap,
        world.output.jolt,
    ))
}

/// Plays `text` beside worlds whose effects are meddled with. Returns how many ticks were compared.
fn compare(text: &str) -> usize {
    let (recording, mut game) = (Recording::parse(text).unwrap(), Box::new(Game::new()));
    if let Some((area, room)) = recording.room() {
        game.start_in(Name::of(area), Name::of(room));
    }
    let (mut twins, mut compared) = (Vec::<Box<World>>::new(), 0);
    let (mut effect_kinds, mut other_kinds) = (BTreeSet::new(), BTreeSet::new());
    for (tick, pad) in recording.pads().enumerate() {
        let assets = GAME.assets(game.area()).unwrap();
        let world = game.play().map(|play| play.world());
        if let Some(world) = world.filter(|it| it.is_between_rooms()) {
            twins = MEDDLINGS.map(|_| Box::new(world.clone())).into();
        }
        let inputs = Inputs::from(pad);
        game.tick(&inputs, &assets, &mut Requests::default());
        // The world stands still under a menu, and from the tick that asks for one or ends the game.
        let is_running = |it: &&World| game.menu().is_none() && it.output.event == Event::None;
        let Some(world) = game.play().map(|play| play.world()).filter(is_running) else {
            twins.clear();
            continue;
        };
        let (expected, sounds) = (play_of(world), &mut Sounds::default());
        for (twin, meddle) in twins.iter_mut().zip(MEDDLINGS) {
            meddle(&mut twin.context(&assets, sounds));
            twin.tick(Bindings::STANDARD.controls(&pad), &CAST, &assets, sounds);
            assert_eq!(play_of(twin), expected, "effects touch play at tick {tick}");
        }
        compared += usize::from(!twins.is_empty());
        for actor in world.everyone() {
            match actor.handle.class() {
                Class::Effect => effect_kinds.insert(actor.kind.name),
                _ => other_kinds.insert(actor.kind.name),
            };
        }
    }
    let shared = Vec::from_iter(effect_kinds.intersection(&other_kinds).copied());
    assert_eq!(shared, [""; 0], "effects that keep a slot from play");
    compared
}

#[test]
fn with_sparks_added_or_no_room_for_any_the_whole_game_plays_the_same() {
    let ticks = compare(include_str!("../recordings/game.rec"));
    assert!(ticks > 25 * 60 * 60, "only {ticks} ticks were compared");
}

#[test]
fn and_so_does_the_crowd() {
    assert_eq!(compare("room workshop/crowd\n300"), 300);
}
