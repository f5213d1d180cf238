//! With Flashes off, nothing flashes white, and nothing blinks.

use std::collections::{BTreeSet, HashMap};

use hawser::audio::Sounds;
use hawser::data::Assets;
use hawser::gfx::{Canvas, DrawList, Style};
use hawser::input::Bindings;
use hawser::input::recording::Recording;
use hawser::math::{Fx, Point};
use hawser::scenes::{Game, Inputs, Play, Requests, View};
use hawser::world::{Actor, Lens, Pose, World};

use crate::bench::*;
use crate::defeat::in_each_area;

/// Whether a sprite or a quad is tinted as bright as can be, or light is added to the whole screen.
fn has_a_flash(play: &Play, assets: &Assets, flashes: bool) -> bool {
    let view = View {
        fraction: Fx::ONE,
        bindings: &Bindings::STANDARD,
        shake: true,
        flashes,
        high_contrast: false,
        systems: None,
    };
    let mut words = vec![0; DrawList::WORDS];
    let mut canvas = Canvas::new(&mut words, assets);
    play.draw(&mut canvas, &view);
    canvas.list.finish();
    DrawList::commands(&words).any(|command| match *command.words {
        [first, _, size] if first >> 24 == 0x62 => size == (240 << 16) | 320,
        [first, ..] => command.is_textured() && first & 0x1FF_FFFF == 0xFF_FFFF,
        [] => false,
    })
}

#[test]
fn no_boss_flashes_as_it_dies() {
    let is_going_up = |world: &World| {
        let boss = world.output.boss.and_then(|boss| world.get(boss));
        world.room.doom.is_none() && boss.is_some_and(|it| it.kind.name.ends_with("dying"))
    };
    for first_blast in in_each_area(is_going_up) {
        let (mut play, mut flashes) = (Box::new(first_blast), [0; 2]);
        let assets = GAME.assets(play.area()).unwrap();
        for _ in 0..180 {
            play.tick(IDLE, &assets, &mut Sounds::default());
            for (count, on) in flashes.iter_mut().zip([false, true]) {
                *count += usize::from(has_a_flash(&play, &assets, on));
            }
        }
        assert!(flashes[0] == 0 && flashes[1] > 40, "{flashes:?}");
    }
}

/// The kinds whose pictures gain and lose a part over and over, along the whole game's recording.
fn blinkers(flashes: bool) -> BTreeSet<&'static str> {
    /// So many changes in a row, each this soon after the last.
    const CHANGES: u32 = 6;
    const SOON: u32 = 8;
    let (mut game, mut words) = (Box::new(Game::new()), vec![0; DrawList::WORDS]);
    let (mut watched, mut found) = (HashMap::new(), BTreeSet::new());
    let recording = Recording::parse(include_str!("../recordings/game.rec")).unwrap();
    for (tick, pad) in (0..).zip(recording.pads()) {
        let inputs = Inputs {
            pad,
            ..Inputs::default()
        };
        game.tick(
            &inputs,
            &GAME.assets(game.area()).unwrap(),
            &mut Requests::default(),
        );
        let Some(world) = game
            .play()
            .map(Play::world)
            .filter(|it| !it.is_between_rooms())
        else {
            continue;
        };
        let assets = GAME.assets(game.area()).unwrap();
        let lens = Lens {
            flashes,
            ..Lens::new(world, Fx::ONE, false)
        };
        let pose = Pose {
            centre: Point::new(160, 120),
            style: Style::PLAIN,
            lens: &lens,
        };
        // The wisps of heat come and go at the edges of the screen, wherever it is posed.
        let is_watched = |it: &&Actor| !it.kind.class.is_fleeting() && it.kind.name != "heat";
        for actor in world.everyone().filter(is_watched) {
            let mut canvas = Canvas::new(&mut words, &assets);
            (actor.kind.draw)(actor, &mut canvas, &pose);
            let length = canvas.list.finish();
            let size = DrawList::commands(&words[..length]).count();
            let (sizes, when, changes) = watched.entry(actor.handle).or_insert(([0; 2], tick, 0));
            if size != sizes[0] {
                let is_back = size == sizes[1] && tick - *when <= SOON;
                (*sizes, *when, *changes) = (
                    [size, sizes[0]],
                    tick,
                    if is_back { *changes + 1 } else { 0 },
                );
            }
            if *changes >= CHANGES {
                found.insert(actor.kind.name);
            }
        }
    }
    found
}

#[test]
fn nothing_blinks_in_the_whole_game() {
    assert_eq!(blinkers(false), BTreeSet::new());
    assert!(blinkers(true).is_superset(&["auditor", "tripwire"].into()));
}
