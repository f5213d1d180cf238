//! Rule 14: drawing is code. Also what real GPUs ask of a draw list.

use std::collections::BTreeMap;

use hawser::actors::hawser::hook;
use hawser::actors::machines::{egg, toppled};
use hawser::actors::shots;
use hawser::actors::sump::pursuit;
use hawser::actors::{KINDS, effects};
use hawser::audio::Sounds;
use hawser::data::{Assets, Class, Name, Place};
use hawser::gfx::{Canvas, DrawList, Style};
use hawser::input::{Actions, Bindings};
use hawser::math::{Fx, Point, Vec2, ratio};
use hawser::scenes::{FrameLoad, Play, View};
use hawser::world::{Actor, Gear, Kind, Lens, Pilot, Pose, Traits};
use hawser_assets::Contents;

use crate::bench::*;

/// The commands that `paint` makes, having checked them against the hardware's rules.
fn commands(assets: &Assets, paint: impl FnOnce(&mut Canvas)) -> Vec<Vec<u32>> {
    let mut buffer = vec![0; DrawList::WORDS];
    let mut canvas = Canvas::new(&mut buffer, assets);
    paint(&mut canvas);
    assert_eq!(
        (canvas.missing, canvas.list.dropped()),
        (None, 0),
        "a missing animation, or a full list"
    );
    canvas.list.finish();
    let mut commands = Vec::new();
    for mut node in DrawList::nodes(&buffer) {
        assert!(node.len() <= 16, "a node longer than the GPU's queue");
        while let Some(&first) = node.first() {
            let command;
            (command, node) = node
                .split_at_checked(length_of(first))
                .expect("a command split between nodes");
            check(command);
            commands.push(command.to_vec());
        }
    }
    commands
}

fn opcode(command: &[u32]) -> u32 {
    command[0] >> 24 & !3
}

fn length_of(first: u32) -> usize {
    match opcode(&[first]) {
        0xE0 => 1,
        0x40 | 0x60 | 0x7C => 3,
        0x64 => 4,
        0x28 => 5,
        0x38 => 8,
        0x2C => 9,
        other => panic!("unknown command {other:02X}"),
    }
}

fn point(word: u32) -> Point {
    Point::new((word as i16).into(), ((word >> 16) as i16).into())
}

fn check(command: &[u32]) {
    let corners = match opcode(command) {
        0xE0 => {
            return assert_eq!(
                command[0] & 0xFFFF_FC00,
                0xE100_0000,
                "flip bits, or a change of clipping"
            );
        }
        0x2C | 0x38 => vec![command[1], command[3], command[5], command[7]],
        0x28 | 0x40 => command[1..].to_vec(),
        _ => vec![command[1]],
    };
    let in_range = |at: Point| at.x.abs() < 1024 && at.y.abs() < 1024;
    assert!(
        corners.into_iter().map(point).all(in_range),
        "coordinates that would wrap: {command:08X?}"
    );
    if opcode(command) == 0x64 {
        assert_eq!(
            (command[2] & 1, command[3] & 1),
            (0, 0),
            "a sprite with an odd u or width"
        );
    }
}

fn draw_actor(bench: &Bench, actor: &Actor) -> Vec<Vec<u32>> {
    let lens = Lens::new(&bench.world, Fx::ONE, false);
    let pose = Pose {
        centre: lens.locate(actor),
        style: Style {
            mirrored: actor.facing < 0,
            ..Style::PLAIN
        },
        lens: &lens,
    };
    let mut drawn = commands(&bench.assets(), |canvas| {
        (actor.kind.draw)(actor, canvas, &pose)
    });
    drawn.retain(|command| opcode(command) != 0xE0);
    drawn
}

#[test]
fn plain_actors_in_a_batch_look_as_their_own_routine_draws_them() {
    let is_batched = |kind: &&&Kind| {
        kind.traits.contains(Traits::PLAIN) && kind.class == Class::Effect && kind.area.is_none()
    };
    let kinds: Vec<_> = KINDS.iter().filter(is_batched).collect();
    let mut bench = Bench::new(hall());
    // Kinds in turn and in runs, at ages up to past their animations' ends, with gaps between.
    let handles: Vec<_> = (0..300)
        .map(|index| {
            let (kind, at) = (
                kinds[index * index / 7 % kinds.len()],
                Vec2::px(index as i32, 96),
            );
            let handle = bench.meddle(|cx| cx.spawn_in(Class::EnemyShot, kind, at).unwrap().handle);
            bench.edit(handle, |effect| effect.age = index as u16 % 97);
            handle
        })
        .collect();
    bench.meddle(|cx| handles.iter().step_by(5).for_each(|&gone| cx.remove(gone)));

    let own: Vec<_> = bench
        .world
        .actors(Class::EnemyShot)
        .flat_map(|effect| draw_actor(&bench, effect))
        .collect();
    assert!(own.len() >= 240);
    for fraction in [Fx::ONE, ratio(1, 2)] {
        let lens = Lens::new(&bench.world, fraction, false);
        let mut all = commands(&bench.assets(), |canvas| lens.draw(canvas));
        all.retain(|command| opcode(command) != 0xE0);
        assert!(all.windows(own.len()).any(|run| run == own));
    }
}

#[test]
fn bullets_of_any_age_in_a_batch_look_as_one_that_is_as_old_as_the_room() {
    let mut bench = Bench::new(hall());
    for index in 0..40 {
        let at = Vec2::px(8 * index, 96);
        let bolt = bench.meddle(|cx| cx.spawn(&shots::BOLT, at).unwrap().handle);
        bench.edit(bolt, |bolt| bolt.age = index as u16);
    }
    for _ in 0..12 {
        bench.step(IDLE);
        let age = bench.world.room.clock as u16;
        let mut bolts = bench.all(&shots::BOLT);
        bolts.iter_mut().for_each(|bolt| bolt.age = age);
        let own = Vec::from_iter(bolts.iter().flat_map(|bolt| draw_actor(&bench, bolt)));
        let lens = Lens::new(&bench.world, Fx::ONE, false);
        let mut all = commands(&bench.assets(), |canvas| lens.draw(canvas));
        all.retain(|command| opcode(command) != 0xE0);
        assert!(own.len() >= 40 && all.windows(own.len()).any(|run| run == own));
    }
}

#[test]
fn a_particle_looks_all_its_life_as_an_actor_of_its_kind_would() {
    let (from, velocity) = (Vec2::px(100, 120), Vec2::new(ratio(-3, 4), ratio(-7, 2)));
    for kind in [&effects::EMBER, &effects::DEBRIS, &effects::SMOKE] {
        let mut benches = [Bench::new(hall()), Bench::new(hall())];
        benches[0].meddle(|cx| effects::puff(cx, kind, from, velocity));
        benches[1].meddle(|cx| cx.spawn(kind, from).unwrap().velocity = velocity);
        for age in 1..=kind.life {
            benches.iter_mut().for_each(|bench| bench.step(IDLE));
            for fraction in [ratio(1, 2), Fx::ONE] {
                let [particle, actor] = benches.each_ref().map(|bench| {
                    let lens = Lens::new(&bench.world, fraction, false);
                    commands(&bench.assets(), |canvas| lens.draw(canvas))
                });
                assert_eq!(particle.len(), actor.len(), "{kind:?} at {age}");
                for (ours, theirs) in particle.iter().zip(&actor).filter(|(a, b)| a != b) {
                    let off = point(ours[1]) - point(theirs[1]);
                    assert!(off.x.abs() + off.y.abs() <= 1, "{kind:?} at {age}");
                    assert_eq!(ours[2..], theirs[2..]);
                }
            }
            assert_eq!(
                benches[0].particles(kind).len(),
                usize::from(age < kind.life)
            );
        }
    }
}

/// Kinds that are only a rule, or that borrow another's picture.
const UNSEEN: [&str; 11] = [
    "airdrop",
    "ambush",
    "barrage",
    "beaten",
    "boss_dying",
    "collapse",
    "cue",
    "current",
    "stalled",
    "storm",
    "tank_drop",
];

#[test]
fn every_fighter_is_drawn_as_itself_while_it_is_toppled() {
    let light = fighters().chain([&egg::KIND]);
    let light = light.filter(|kind| !kind.traits.contains(Traits::HEAVY));
    check_each(light, |kind| {
        let mut bench = Bench::for_kind(kind, hall());
        let handle = bench.spawn(kind, [200, FLOOR]);
        bench.run(20, IDLE);
        bench.meddle(|cx| cx.with(handle, |it, cx| toppled::yank(it, it.position, cx)));
        for _ in 0..toppled::TICKS {
            assert!(!draw_actor(&bench, &bench.get(handle)).is_empty());
            bench.step(IDLE);
        }
    });
}

#[test]
fn every_kind_has_the_art_that_it_asks_for() {
    check_each(
        KINDS
            .iter()
            .copied()
            .filter(|kind| kind.class != Class::Player),
        |kind| {
            let mut bench = Bench::for_kind(kind, hall());
            let handle = bench.spawn(kind, [200, FLOOR]);
            // The Dredge starts in the brick, where there is nothing to see.
            if *kind == pursuit::KIND {
                bench.edit(handle, |it| it.set_phase(pursuit::Phase::Thwarted));
            }
            let mut drew = false;
            for tick in 0..400 {
                let Some(actor) = bench.world.get(handle) else {
                    break;
                };
                drew |= !draw_actor(&bench, actor).is_empty();
                bench.step(IDLE);
                if tick == 340 {
                    bench.hurt(handle, 99);
                }
            }
            assert!(
                drew || UNSEEN.contains(&kind.name),
                "{} draws nothing",
                kind.name
            );
        },
    );
}

#[test]
fn his_legs_torso_and_gun_are_separate() {
    let mut bench = Bench::new(hall());
    bench.run(4, JUMP);
    let level = bench.player();
    let mut raised = level;
    raised.aim = hawser::math::Angle::UP;
    let (level, raised) = (draw_actor(&bench, &level), draw_actor(&bench, &raised));
    assert_eq!(
        level
            .iter()
            .zip(&raised)
            .map(|(a, b)| a == b)
            .collect::<Vec<_>>(),
        [true, false, false]
    );
}

#[test]
fn the_rope_is_laid_in_links_at_its_own_angle() {
    let mut bench = Bench::new(Plan::hall(20).block(8, 7, 6, 1, 'G').from([START, FLOOR]));
    bench.run(15, ROPE);
    let hook = bench.the(&hook::KIND);
    let span = bench.player().position - hawser::math::Vec2::px(5, 23) - hook.position;
    let mut links = draw_actor(&bench, &hook);
    links.pop();
    assert!(
        (links.len() as i32 - span.length().to_num::<i32>() / 8).abs() <= 1,
        "{} links",
        links.len()
    );
    for link in links {
        let along = hawser::math::Vec2::from(point(link[3]) - point(link[1]));
        assert!(
            along
                .angle()
                .is_near(span.angle(), hawser::math::Angle::degrees(10))
        );
    }
}

#[test]
fn every_room_of_the_game_draws_within_the_hardwares_rules() {
    let bindings = &Bindings::STANDARD;
    for (seed, (area, room)) in (0..).zip(GAME.rooms()) {
        let mut play = Box::new(Play::new());
        play.start(Pilot {
            gear: Gear::all(),
            ..Pilot::new(Place::start_of(Name::of(area), Name::of(room)))
        });
        for (tick, controls) in mash(seed, Actions::all()).take(1500).enumerate() {
            play.tick(
                controls,
                &GAME.assets(play.area()).unwrap(),
                &mut Sounds::default(),
            );
            if tick % 5 == 0 {
                let systems = (tick % 2 == 0).then(FrameLoad::default);
                let view = View {
                    fraction: ratio(1, 2),
                    bindings,
                    shake: true,
                    flashes: true,
                    high_contrast: false,
                    systems,
                };
                assert!(
                    !commands(&GAME.assets(play.area()).unwrap(), |canvas| play
                        .draw(canvas, &view))
                    .is_empty()
                );
            }
        }
        // The count of facts that a save must hold leaves out none that were learned here.
        let counted = hawser::data::Itinerary::of(&GAME.shared.bundle()).facts;
        for fact in play.world().pilot.facts.as_slice() {
            assert!(counted.contains(fact), "{area}/{room} taught {fact:?}");
        }
    }
}

#[test]
fn the_benchs_quick_areas_have_the_same_frames_as_whole_ones() {
    let shapes = |area: &Contents| {
        let bundle = area.bundle();
        let animations = bundle.animations.iter().map(|animation| {
            let frames = &bundle.frames[animation.first.into()..][..animation.count.into()];
            let shapes = frames.iter().map(|it| (it.size, it.offset, it.mount));
            (animation.name, shapes.collect::<Vec<_>>())
        });
        let sheets = animations.filter(|&(name, _)| name != Name::NONE);
        sheets.collect::<BTreeMap<_, _>>()
    };
    let whole = GAME.sketched_area("sump", &[hall()], "").unwrap();
    let quick = GAME.sketched_tables("sump", &[hall()], "").unwrap();
    let (expected, found) = (shapes(&whole), shapes(&quick));
    assert!(expected.len() > 50 && quick.uploads.is_empty());
    for (name, frames) in &expected {
        assert_eq!(found.get(name), Some(frames), "{name:?}");
    }
    assert_eq!(whole.bundle().cells, quick.bundle().cells);
}
