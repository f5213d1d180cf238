//! The six guns differ in what they are good for.

use hawser::actors::guns;
use hawser::actors::hawser::gun;
use hawser::actors::items::scrap;
use hawser::actors::machines::{flyer, hopper, walker};
use hawser::gfx::{Canvas, SCREEN};
use hawser::input::{Actions, Bindings};
use hawser::math::px;
use hawser::world::{Actor, Difficulty, Gear, Handle, Kind, Traits};

use crate::bench::*;

/// Hawser in `room` with only the gun `gear`, and that in his hand.
fn armed(room: Sketch, gear: Gear) -> Bench {
    let mut bench = Bench::with_rooms(&[room], gear);
    bench.tap(IDLE.with(Actions::WEAPON));
    assert_eq!(gun::in_hand(&bench.player()).gear, gear);
    bench
}

/// A machine that faces Hawser and cannot be worn out.
fn dummy(bench: &mut Bench, kind: &'static Kind, feet: [i32; 2]) -> Handle {
    let dummy = bench.spawn_idle(kind, feet);
    bench.edit(dummy, |dummy| (dummy.health, dummy.facing) = (100, -1));
    dummy
}

/// The guns of which one shot, straight ahead, hurts a `kind` at `feet`.
fn guns_that_hurt(room: impl Fn() -> Sketch, kind: &'static Kind, feet: [i32; 2]) -> Vec<Gear> {
    let hurts = |&gear: &Gear| {
        let mut bench = armed(room(), gear);
        let dummy = dummy(&mut bench, kind, feet);
        bench.tap(ATTACK);
        bench.run(120, IDLE);
        bench.get(dummy).health < 100
    };
    // A gun that is added later may well do what one of these does.
    guns::GUNS[..6]
        .iter()
        .map(|gun| gun.gear)
        .filter(hurts)
        .collect()
}

#[test]
fn each_gun_keeps_the_bit_that_saves_know_it_by() {
    let bits = guns::GUNS.iter().map(|gun| (gun.word, gun.gear.bits()));
    let released = [
        ("rivet", 0),
        ("scatter", 1 << 16),
        ("arc", 1 << 17),
        ("saw", 1 << 18),
        ("flare", 1 << 19),
        ("seeker", 1 << 20),
    ];
    let bits: Vec<_> = bits.collect();
    assert!(released.iter().all(|gun| bits.contains(gun)), "{bits:x?}");
}

#[test]
fn every_gun_fires_and_has_the_art_that_it_asks_for() {
    for gun in guns::GUNS {
        let mut bench = armed(hall(), gun.gear);
        for art in [gun.art.arm, gun.art.icon, gun.art.item, gun.shot.art] {
            assert!(bench.assets().animation(art).is_some(), "{}", gun.word);
        }
        bench.step(ATTACK);
        assert_eq!(bench.all(gun.shot).len(), gun.fan.len(), "{}", gun.word);
    }
}

#[test]
fn what_is_said_of_each_gun_fits_on_a_television() {
    const SEEN: i32 = SCREEN.x * 8 / 10;
    /// The button before a verb, and the price after it.
    const TRIMMINGS: i32 = 56;
    let bench = Bench::new(hall());
    let (assets, mut unused) = (bench.assets(), [0]);
    let ruler = Canvas::new(&mut unused, &assets);
    for gun in guns::GUNS {
        let about = ruler.paragraph_width(gun.about, &Bindings::STANDARD);
        assert!(about <= SEEN, "{}", gun.about);
        assert!(ruler.text_width(gun.buy) + TRIMMINGS <= SEEN, "{}", gun.buy);
    }
}

#[test]
fn only_the_arc_the_saw_and_the_flare_get_past_a_shield() {
    let guns = guns_that_hurt(hall, &walker::KIND, [START + 80, FLOOR]);
    assert!(
        guns.contains(&guns::arc::GUN.gear) && guns.contains(&guns::saw::GUN.gear),
        "{guns:?}"
    );
    let guns = guns_that_hurt(hall, &walker::KIND, [START + 160, FLOOR]);
    assert_eq!(guns, [guns::arc::GUN.gear, guns::flare::GUN.gear]);
}

#[test]
fn only_the_flare_goes_over_a_wall() {
    let walled = || Plan::hall(20).block(10, 12, 1, 2, '#').from([START, FLOOR]);
    assert_eq!(
        guns_that_hurt(walled, &hopper::KIND, [START + 160, FLOOR]),
        [guns::flare::GUN.gear]
    );
}

#[test]
fn only_the_seeker_finds_what_it_was_not_aimed_at() {
    assert_eq!(
        guns_that_hurt(hall, &flyer::KIND, [START + 120, FLOOR - 120]),
        [guns::seeker::GUN.gear]
    );
}

/// What one shot from `gun` takes from a hopper, once `change` has made it another sort of machine.
fn harm_of(gun: &guns::Gun, change: fn(&mut Actor)) -> i16 {
    let mut bench = armed(hall(), gun.gear);
    let dummy = dummy(&mut bench, &hopper::KIND, [START + 60, FLOOR]);
    bench.step(ATTACK);
    while bench.get(dummy).health == 100 {
        assert!(!bench.all(gun.shot).is_empty(), "it missed");
        bench.edit(dummy, change);
        bench.step(IDLE);
    }
    100 - bench.get(dummy).health
}

#[test]
fn the_arc_favours_the_heavy_and_the_seeker_what_is_aloft_whatever_their_kind() {
    let sorts: [fn(&mut Actor); 3] = [
        |_| {},
        |it| it.traits.insert(Traits::HEAVY),
        |it| (it.position.y, it.velocity.y) = (px(FLOOR - 16), px(-1)),
    ];
    assert_eq!(
        sorts.map(|sort| harm_of(&guns::rivet::GUN, sort)),
        [1, 1, 1]
    );
    assert_eq!(sorts.map(|sort| harm_of(&guns::arc::GUN, sort)), [3, 6, 3]);
    assert_eq!(
        sorts.map(|sort| harm_of(&guns::seeker::GUN, sort)),
        [2, 2, 4]
    );
}

#[test]
fn the_saws_disc_comes_home() {
    let mut bench = armed(hall(), guns::saw::GUN.gear);
    bench.tap(ATTACK);
    let mut last = bench.the(&guns::saw::DISC);
    while let Some(&disc) = bench.all(&guns::saw::DISC).first() {
        last = disc;
        bench.step(IDLE);
    }
    assert!(last.age > 40 && last.age < guns::saw::DISC.life - 1);
    assert!(bench.player().bounds().grown(12).contains(last.position));
}

#[test]
fn the_governor_fires_half_as_fast_again() {
    let shots = |gear| {
        let mut bench = Bench::with_rooms(&[hall()], gear);
        bench.run(600, ATTACK);
        assert!(!bench.all(&guns::rivet::RIVET).is_empty());
        bench.times_heard("shoot")
    };
    assert_eq!(shots(Gear::empty()), 60);
    assert!((84..=92).contains(&shots(Gear::GOVERNOR)));
}

#[test]
fn the_magnet_draws_in_scrap() {
    for (gear, purse) in [(Gear::empty(), 0), (Gear::MAGNET, scrap::WORTH)] {
        let mut bench = Bench::with_rooms(&[hall()], gear);
        bench.spawn(&scrap::KIND, [START + 70, FLOOR]);
        bench.run(40, IDLE);
        assert_eq!(bench.pilot().scrap, purse);
    }
}

#[test]
fn difficulty_changes_only_what_the_player_loses() {
    for (difficulty, lost) in Difficulty::ALL.into_iter().zip([3, 1, 4]) {
        let mut bench = Bench::new(hall());
        bench.world.pilot.difficulty = difficulty;
        let (player, enemy) = (
            bench.player(),
            dummy(&mut bench, &hopper::KIND, [250, FLOOR]),
        );
        bench.hurt(player.handle, 3);
        bench.hurt(enemy, 3);
        assert_eq!(
            (
                player.health - bench.player().health,
                bench.get(enemy).health
            ),
            (lost, 97)
        );
    }
}
