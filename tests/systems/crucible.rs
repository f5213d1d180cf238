//! The Crucible, in its hall: tipped, mined and driven.

use hawser::actors::guns::GUNS;
use hawser::actors::hawser::mine;
use hawser::actors::machines::walker;
use hawser::actors::smelter::crucible::{self, Phase};
use hawser::actors::smelter::slag;
use hawser::data::Name;
use hawser::input::{Actions, Controls};
use hawser::math::px;
use hawser::world::{Faction, Traits};

use crate::arena::TOOLS;
use crate::bench::*;

/// The floor of the hall, and a point in each of the two barriers that matter.
const BELT: i32 = 13 * 16;
const WAY_ON: [i32; 2] = [752, 180];
const WAY_BACK: [i32; 2] = [928, 180];

fn hall() -> Bench {
    let mut bench = Bench::at_door(["smelter", "crucible", "west"], TOOLS);
    bench.stand_at([130, BELT]);
    bench.run(4, IDLE);
    bench.hear_out();
    bench.stand_at([200, BELT]);
    bench.until(IDLE, |bench| bench.world.output.boss.is_some());
    bench
}

fn phase(bench: &Bench) -> Phase {
    Phase::of(&bench.boss())
}

fn is_light(bench: &Bench) -> bool {
    bench.boss().traits.contains(Traits::GRIP)
}

/// Ropes it when its ring shows, hangs on until it goes over, lets go, and shoots.
fn tip_and_shoot(bench: &Bench) -> Controls {
    let (boss, is_hanging) = (bench.boss(), bench.world.seat.anchor.is_some());
    let is_far = (boss.position.x - bench.player().position.x).abs() > px(70);
    let towards = Controls::steering(
        (boss.position.x - bench.player().position.x)
            .to_bits()
            .signum(),
        0,
    );
    match phase(bench) {
        Phase::Toppling if is_hanging => JUMP,
        Phase::Spilt => bench
            .way_to(boss.position)
            .with(Actions::AIM | Actions::ATTACK),
        _ if is_hanging => UP,
        _ if is_light(bench) && is_far => towards,
        _ if is_light(bench) => bench.throw_at(boss.position),
        // Blows and the belt would in time put him out of the door.
        _ if bench.player().position.x < px(120) => RIGHT,
        _ => IDLE,
    }
}

fn driven() -> Bench {
    let mut bench = hall();
    bench.fight(tip_and_shoot, |bench| bench.boss().health == 0);
    bench.board_boss();
    bench
}

#[test]
fn its_entrance_is_short_and_harms_nobody() {
    let mut bench = hall();
    let mut ticks = 0;
    while phase(&bench) == Phase::Waking {
        assert_eq!(bench.endure(RIGHT), 0);
        ticks += 1;
    }
    assert!((90..180).contains(&ticks));
    assert_eq!(bench.times_heard("boss_enter"), 1);
}

#[test]
fn it_warns_of_three_attacks_before_it_is_light_enough_to_tip() {
    let mut bench = hall();
    let (mut warning, mut attacks, mut gobs, mut surges) = (0, Vec::new(), 0, 0);
    while !is_light(&bench) {
        let before = phase(&bench);
        bench.endure(IDLE);
        if before == Phase::Hovering && phase(&bench) != before {
            assert!(warning >= 20);
            attacks.push(phase(&bench));
        }
        warning = bench.boss().wind_up;
        gobs = gobs.max(bench.all(&slag::GOB).len());
        surges = surges.max(bench.all(&slag::SURGE).len());
        assert!(bench.world.room.clock < 2000);
    }
    assert_eq!(attacks, [Phase::Flinging, Phase::Pouring, Phase::Dropping]);
    assert!(gobs == 3 && surges >= 1);
}

#[test]
fn without_the_rope_no_gun_or_mine_hurts_it() {
    let mut bench = hall();
    for gun in 0..=GUNS.len() {
        bench.edit(bench.player().handle, |hawser| hawser.weapon = gun as u8);
        bench.tap(if gun == GUNS.len() { MORPH } else { IDLE });
        for _ in 0..900 {
            let aim = bench.way_to(bench.boss().position);
            bench.endure(aim.with(Actions::AIM | Actions::ATTACK));
            assert!(!bench.hurt(bench.boss().handle, 5));
        }
    }
    assert_eq!(bench.boss().health, crucible::KIND.health);
}

#[test]
fn only_his_whole_weight_tips_it_and_it_rights_itself_if_he_lets_go() {
    let mut bench = hall();
    let degrees = |bench: &Bench| crucible::tilt(&bench.boss()).sin() * 60;
    bench.fight(tip_and_shoot, |bench| {
        phase(bench) == Phase::Straining && degrees(bench) > 25
    });
    assert!(!bench.player().is_grounded());
    bench.endure(JUMP);
    assert!(bench.fight(|_| IDLE, |bench| phase(bench) != Phase::Straining) < 30);
    assert!(phase(&bench) == Phase::Hovering && degrees(&bench) == 0);

    bench.fight(tip_and_shoot, |bench| phase(bench) == Phase::Toppling);
    bench.edit(bench.player().handle, |hawser| hawser.hurt = 0);
    let lost: Vec<_> = (0..70).map(|_| bench.endure(UP)).collect();
    let scalded = lost.iter().position(|&lost| lost > 0);
    assert!(
        scalded.is_some_and(|ticks| ticks >= 20),
        "he hung on: {scalded:?}"
    );
}

#[test]
fn mines_sent_by_belt_and_lift_beat_it_and_it_stalls_on_his_side_of_the_bars() {
    let mut bench = hall();
    let mut kinds = vec![&crucible::KIND];
    while bench.boss().health > 0 {
        kinds.push(bench.boss().kind);
        if phase(&bench) == Phase::Filling && bench.world.room.clock % 30 == 0 {
            let mine = bench.spawn(&mine::KIND, [290, BELT]);
            bench.edit(mine, |mine| mine.faction = Faction::Crew);
        }
        let mut controls = tip_and_shoot(&bench);
        controls.actions.remove(Actions::ATTACK);
        bench.endure(controls);
        assert!(
            bench.world.room.clock < 15_000,
            "it has {}",
            bench.boss().health
        );
    }
    kinds.dedup();
    assert_eq!(kinds, [&crucible::KIND, &crucible::CRACKED]);
    bench.board_boss();
    assert!(bench.player().position.x < px(304 - 32));
}

#[test]
fn driven_each_of_its_moves_breaks_both_barriers() {
    let moves = [
        (Phase::Flinging, RIGHT.with(Actions::ATTACK)),
        (
            Phase::Pouring,
            Controls::steering(1, 1).with(Actions::ATTACK),
        ),
        (Phase::Dropping, RIGHT.with(Actions::JUMP)),
    ];
    for (phase_of_move, controls) in moves {
        let mut bench = driven();
        bench.run(20, UP);
        bench.step(controls);
        assert_eq!(phase(&bench), phase_of_move, "it answers at once");
        assert!(bench.is_barred(WAY_ON) && bench.is_barred(WAY_BACK));
        bench.fight(
            |bench| match bench.world.room.clock % 80 {
                0..16 if phase_of_move == Phase::Flinging => Controls::steering(1, 1),
                0..16 => Controls::steering(1, -1),
                16..40 => RIGHT,
                _ => controls,
            },
            |bench| !bench.is_barred(WAY_BACK) || bench.world.seat.spree == 0,
        );
        assert!(
            bench.world.seat.spree > 0 && !bench.is_barred(WAY_ON),
            "{phase_of_move:?}"
        );
        assert!(bench.is_player_in_view());
    }
}

#[test]
fn pushing_alone_breaks_crates_and_no_barrier() {
    let mut bench = driven();
    bench.run(200, RIGHT);
    assert!(bench.player().position.x < px(432));
    bench.fight(
        |_| RIGHT.with(Actions::ATTACK),
        |bench| !bench.is_barred([448, 180]),
    );
    bench.run(400, Controls::steering(1, 1));
    assert!(bench.player().position.x > px(690) && bench.is_barred(WAY_ON));
}

#[test]
fn a_machine_that_it_stalls_does_not_take_the_attack_button() {
    let mut bench = driven();
    let feet = bench.player().feet().floor();
    let walker = bench.spawn_idle(&walker::KIND, [feet.x, BELT]);
    bench.hurt(walker, 99);
    bench.run(20, DOWN);
    bench.tap(ATTACK);
    assert_eq!(phase(&bench), Phase::Flinging);
}

#[test]
fn wherever_it_is_left_he_is_not_in_a_wall_and_it_goes_up() {
    for seed in 0..6 {
        let mut bench = driven();
        for controls in mash(seed, Actions::ATTACK | Actions::JUMP) {
            bench.endure(controls);
            if bench.world.seat.spree == 0 {
                break;
            }
        }
        assert_eq!(bench.player().kind.name, "hawser");
        bench.assert_nothing_is_in_a_wall();
        bench.fight(
            |_| IDLE,
            |bench| bench.world.is_raised(Name::of("crucible_down")),
        );
    }
}

#[test]
fn the_shortcut_opens_only_from_its_hall() {
    Bench::at_door(["smelter", "intake", ""], TOOLS).assert_the_shortcut_is_shut("intake");

    let mut bench = driven();
    bench.fight(
        |_| RIGHT.with(Actions::ATTACK),
        |bench| !bench.is_barred(WAY_BACK),
    );
    bench.step(MORPH);
    bench.stand_at([900, BELT]);
    bench.fight(|_| RIGHT, |bench| bench.is_in("intake"));
    bench.run(30, RIGHT);
    assert!(bench.player().position.x > px(48));
    bench.fight(|_| LEFT, |bench| bench.is_in("crucible"));
    bench.run(10, IDLE);
    bench.assert_nothing_is_in_a_wall();
    assert!(bench.world.is_raised(Name::of("crucible_down")) && !bench.is_barred(WAY_BACK));
}
