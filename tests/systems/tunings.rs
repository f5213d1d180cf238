//! What each tuning changes, measured with it and without.

use hawser::actors::items::equipment;
use hawser::actors::machines::{chaser, stalled, tank, turret, walker};
use hawser::math::px;
use hawser::world::Gear;

use crate::bench::*;

/// What `measure` gives without `tuning`, and with it.
fn compare<T>(tuning: Gear, room: fn() -> Sketch, measure: impl Fn(&mut Bench) -> T) -> [T; 2] {
    [Gear::empty(), tuning]
        .map(|it| measure(&mut Bench::with_rooms(&[room()], Gear::ON_TRIAL | it)))
}

#[test]
fn the_slow_fuse_doubles_a_stalled_machines_time() {
    let lasts = compare(Gear::FUSE, hall, |bench| {
        let machine = bench.spawn_idle(&turret::KIND, [250, FLOOR]);
        bench.hurt(machine, 99);
        bench.until(IDLE, |bench| *bench.get(machine).kind != stalled::KIND) / 60
    });
    assert_eq!(lasts, [5, 10]);
}

#[test]
fn jump_leads_mend_hawser_from_a_stalled_machine_and_not_from_a_parked_one() {
    let healths = compare(Gear::LEADS, hall, |bench| {
        let hawser = bench.player().handle;
        bench.edit(hawser, |it| it.health = 3);
        let machine = bench.spawn_idle(&chaser::KIND, [START + 30, FLOOR]);
        bench.hurt(machine, 99);
        for _ in 0..2 {
            bench.until(IDLE, |bench| bench.reticle() == Some("Take over"));
            bench.run(30, IDLE);
            bench.tap(ATTACK);
            assert!(bench.world.seat.is_borrowing());
            bench.run(30, IDLE);
            bench.tap(MORPH);
            bench.run(90, IDLE);
        }
        bench.player().health
    });
    assert_eq!(healths, [3, 4]);
}

#[test]
fn cladding_halves_what_a_borrowed_machine_takes_and_not_what_hawser_does() {
    let losses = compare(Gear::CLADDING, hall, |bench| {
        let hawser = bench.player();
        bench.hurt(hawser.handle, 3);
        let own = hawser.health - bench.player().health;
        let machine = bench.board(&tank::KIND);
        bench.hurt(machine, 3);
        (own, tank::KIND.health - bench.player().health)
    });
    assert_eq!(losses, [(3, 3), (3, 2)]);
}

#[test]
fn a_warhead_hurts_those_beside_what_the_machine_hits() {
    let harm = compare(Gear::WARHEAD, hall, |bench| {
        let bystander = bench.spawn_idle(&walker::KIND, [250, FLOOR]);
        bench.spawn_idle(&walker::KIND, [228, FLOOR]);
        let missile = bench.spawn_idle(&chaser::KIND, [190, FLOOR - 8]);
        bench.meddle(|cx| cx.with(missile, stalled::abandon));
        bench.edit(missile, |it| it.velocity.x = px(4));
        bench.run(30, IDLE);
        walker::KIND.health - bench.get(bystander).health
    });
    assert!(harm[0] == 0 && harm[1] > 0, "{harm:?}");
}

#[test]
fn the_ratchet_reels_faster() {
    let room = || Plan::hall(20).block(0, 6, 20, 1, 'G').from([START, FLOOR]);
    let climbs = compare(Gear::RATCHET, room, |bench| {
        bench.tap(UP.with(ROPE.actions));
        bench.run(30, IDLE);
        let low = bench.player().position.y;
        bench.run(20, UP);
        (low - bench.player().position.y).round().to_num::<i32>()
    });
    assert_eq!(climbs, [30, 50]);
}

#[test]
fn a_second_gun_is_scrap_and_a_second_wheel_is_not_there() {
    let with =
        |goods| Bench::new(hall().actor("equipment", [START + 20, FLOOR], &[("goods", goods)]));
    assert!(with("wheel").all(&equipment::KIND).is_empty());
    let mut bench = with("saw");
    bench.run(20, IDLE);
    bench.tap(ATTACK);
    assert_eq!(bench.pilot().scrap, equipment::RESALE);
}
