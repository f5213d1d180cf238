//! The walks in `docs/modding.md`. The modules here are its text, so it compiles as it is written.

mod bouncer;
mod maps;
mod nailer;
mod skater;

use hawser::actors::machines::stalled;
use hawser::actors::parts::{beaten, boss};
use hawser::actors::{guns, shots};

use crate::bench::*;

const PAGE: &str = include_str!("../../../docs/modding.md");

/// The page's blocks of code in a `language`.
fn listings(language: &str) -> impl Iterator<Item = String> {
    let blocks = PAGE.split("```").filter(move |it| it.starts_with(language));
    blocks.map(|block| {
        let lines = block.trim_end().lines().skip(1);
        lines
            .flat_map(|line| [line.strip_prefix("   ").unwrap_or(line), "\n"])
            .collect()
    })
}

#[test]
fn the_page_has_the_very_code_that_is_compiled_here() {
    let listings: Vec<_> = listings("rust").collect();
    for file in [
        include_str!("skater.rs"),
        include_str!("nailer.rs"),
        include_str!("bouncer.rs"),
    ] {
        assert!(
            listings.contains(&file.replace('\r', "")),
            "the page differs from:\n{file}"
        );
    }
}

#[test]
fn the_skater_fires_and_stalls() {
    let mut bench = Bench::new(hall());
    let skater = bench.spawn(&skater::KIND, [START - 60, FLOOR]);
    bench.until(IDLE, |bench| !bench.all(&shots::BOLT).is_empty());
    bench.hurt(skater, 99);
    assert_eq!(*bench.get(skater).kind, stalled::KIND);
}

#[test]
fn the_nailer_has_its_pictures_and_a_bit_of_its_own() {
    let (bench, gun) = (Bench::new(hall()), &nailer::GUN);
    for art in [gun.art.arm, gun.art.icon, gun.art.item, gun.shot.art] {
        assert!(bench.assets().animation(art).is_some());
    }
    assert!(guns::among(gun.gear).is_none_or(|index| guns::GUNS[index].word == gun.word));
}

#[test]
fn the_bouncer_fires_after_its_third_leap_and_blows_up() {
    let mut bench = Bench::new(hall());
    let bouncer = bench.spawn(&bouncer::KIND, [START + 120, FLOOR]);
    bench.edit(bench.player().handle, |hawser| hawser.health = 99);
    for leap in 1..=3 {
        bench.until(IDLE, |bench| bench.get(bouncer).velocity.y < 0);
        bench.until(IDLE, |bench| bench.get(bouncer).is_grounded());
        bench.until(IDLE, |bench| bench.get(bouncer).age == 0);
        assert_eq!(bench.world.output.boss, Some(bouncer));
        assert_eq!(!bench.all(&shots::BOLT).is_empty(), leap == 3);
    }
    bench.hurt(bouncer, 99);
    assert_eq!(*bench.get(bouncer).kind, beaten::KIND);
    bench.meddle(|cx| cx.frob(bouncer, cx.seat.unit().unwrap()));
    let driven = bench.until(IDLE, |bench| *bench.get(bouncer).kind == boss::DYING);
    assert_eq!(driven, usize::from(beaten::SPREE_TICKS));
    bench.until(IDLE, |bench| bench.world.get(bouncer).is_none());
}
