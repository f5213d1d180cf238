//! What is drawn over play: it can be seen on a television, and hides nothing that is needed.

use std::collections::{BTreeSet, HashSet};

use hawser::data::{Frame, Name, Shape, TILE};
use hawser::gfx::Rect;
use hawser::input::recording::Recording;
use hawser::math::Bounds;
use hawser::name;
use hawser::scenes::Play;
use hawser::world::{Difficulty, Pilot, World};

use crate::session::{Session, Sprite, assets, logbook, shared};

/// All but a tenth of the picture at each edge.
const TELEVISION: Rect = Rect::new(32, 24, 256, 192);
const DISPLAY: [&str; 16] = [
    "gauge",
    "gauge_cell",
    "gauge_end",
    "pip",
    "pip_low",
    "pip_unit",
    "pip_plate",
    "face",
    "boss",
    "key",
    "rivet",
    "scatter",
    "arc",
    "saw",
    "flare",
    "seeker",
];

fn keys_of<'a>(frames: impl Iterator<Item = &'a Frame>) -> HashSet<(u32, u32)> {
    frames.map(Sprite::key_of).collect()
}

fn frames(animation: &str) -> &'static [Frame] {
    assets(Play::NEW_GAME.area)
        .animation(Name::of(animation))
        .unwrap()
        .1
}

fn in_room(world: &World, rect: Rect) -> Bounds {
    Bounds::sized(
        (world.room.camera.position.floor() + rect.at).into(),
        rect.size.into(),
    )
}

fn is_over_a_grip(world: &World, rect: Rect) -> bool {
    let area = in_room(world, rect);
    let (first, last) = (area.min.floor(), area.max.floor().offset(-1, -1));
    (first.x / TILE..=last.x / TILE).any(|column| {
        (first.y / TILE..=last.y / TILE)
            .any(|row| world.room.terrain.shape(column, row) == Shape::Grip)
    })
}

#[test]
fn through_the_whole_game_nothing_is_off_the_television_or_over_hawser_or_a_grip() {
    let display = keys_of(DISPLAY.iter().flat_map(|art| frames(&format!("hud/{art}"))));
    let font = shared()
        .glyphs
        .iter()
        .map(|glyph| &shared().frames[usize::from(glyph.frame)]);
    let letters = keys_of(font.chain(frames("capitals/letters")));
    let (mut session, mut seen_through) = (Session::switch_on([None, None]), BTreeSet::new());
    let (mut solid, mut words) = (0, 0);
    let recording = Recording::parse(include_str!("../recordings/game.rec")).unwrap();
    for (tick, pad) in recording.pads().enumerate() {
        let play = session.hold(pad, 1).game.play();
        if tick % 7 != 0 || play.is_none() || session.game.menu().is_some() {
            continue;
        }
        let world = session.world();
        let Some(player) = world.player() else {
            continue;
        };
        for sprite in session.sprites() {
            let is_display = display.contains(&sprite.key);
            if !is_display && !letters.contains(&sprite.key) {
                continue;
            }
            let (rect, place) = (sprite.rect, world.room.entrance);
            let (margin, far_margin) = (
                rect.at - TELEVISION.at,
                TELEVISION.at + TELEVISION.size - rect.at - rect.size,
            );
            let least = margin.x.min(margin.y).min(far_margin.x).min(far_margin.y);
            assert!(least >= 0, "tick {tick}: {rect:?} is too near the edge");
            // A card for new gear stops the game, and covers it as a menu does.
            if !world.room.conversation.prize.is_empty() {
                continue;
            }
            let is_in_the_way = in_room(world, rect).overlaps(player.bounds())
                || (is_display && is_over_a_grip(world, rect));
            assert!(
                sprite.is_blended || !is_in_the_way,
                "tick {tick}: {rect:?} is in the way"
            );
            if is_in_the_way {
                seen_through.insert(place.area.join(place.room));
            }
            *(if is_display { &mut solid } else { &mut words }) += usize::from(!sprite.is_blended);
        }
    }
    assert!(seen_through.contains(&name!("slipway").join(name!("tower"))));
    assert!(solid > 100_000 && words > 10_000, "{solid} and {words}");
}

#[test]
fn the_gauge_slides_clear_of_the_grips_that_line_an_arena() {
    let is_under_grips = |play: &Play| {
        let world = play.world();
        world.output.boss.is_some() && is_over_a_grip(world, Rect::new(32, 24, 80, 16))
    };
    // The gauge takes a moment to slide.
    let ticks = std::cell::Cell::new(0);
    let has_stayed = |play: &Play| {
        ticks.set(if is_under_grips(play) {
            ticks.get() + 1
        } else {
            0
        });
        ticks.get() > 40
    };
    let session = Session::replay(include_str!("../recordings/game.rec"), has_stayed);
    let pips = keys_of(frames("hud/pip").iter());
    let pip = session
        .sprites()
        .into_iter()
        .find(|sprite| pips.contains(&sprite.key))
        .unwrap();
    assert!(is_over_a_grip(session.world(), Rect::new(32, 24, 80, 16)));
    assert!(!is_over_a_grip(session.world(), pip.rect));
}

#[test]
fn full_health_fills_the_gauge() {
    for (difficulty, plating, pips) in [
        (Difficulty::Normal, 0, 10),
        (Difficulty::Easy, 0, 14),
        (Difficulty::Normal, 1, 12),
        (Difficulty::Normal, 5, 16),
    ] {
        let mut session = Session::switch_on([None, None]);
        session.game.start_as(Pilot {
            difficulty,
            plating,
            ..Pilot::new(logbook())
        });
        let sprites = session.wait(30).listen().sprites();
        let places = |arts: &[&str]| -> Vec<_> {
            let keys = keys_of(arts.iter().flat_map(|art| frames(art)));
            let found = sprites.iter().filter(|sprite| keys.contains(&sprite.key));
            found.map(|sprite| sprite.rect.at.x).collect()
        };
        let lit = places(&["hud/pip", "hud/pip_plate"]);
        assert_eq!((lit.len(), &lit), (pips, &places(&["hud/gauge_cell"])));
        assert_eq!(places(&["hud/gauge_end"]), [lit[pips - 1] + 4]);
    }
}

#[test]
fn words_are_seldom_over_a_boss() {
    let font = shared().glyphs.iter();
    let letters = keys_of(font.map(|glyph| &shared().frames[usize::from(glyph.frame)]));
    let mut session = Session::switch_on([None, None]);
    let mut fights = std::collections::BTreeMap::new();
    let recording = Recording::parse(include_str!("../recordings/game.rec")).unwrap();
    for (tick, pad) in recording.pads().enumerate() {
        if session.hold(pad, 1).game.play().is_none() || tick % 7 != 0 {
            continue;
        }
        let world = session.world();
        let boss = world.output.boss.and_then(|boss| world.get(boss));
        let is_talking = world
            .room
            .conversation
            .page(&crate::session::assets(world.area()).area)
            .is_some();
        if let Some(boss) = boss.filter(|_| !is_talking) {
            let mut words = session
                .sprites()
                .into_iter()
                .filter(|it| letters.contains(&it.key));
            let (covered, all) = fights.entry(world.area()).or_insert((0, 0));
            *covered += u32::from(words.any(|it| in_room(world, it.rect).overlaps(boss.bounds())));
            *all += 1;
        }
    }
    assert!(
        fights.len() >= 6 && fights.values().all(|(covered, all)| covered * 20 < *all),
        "{fights:?}"
    );
}
