//! Rule 26: the cursor.

use hawser::actors::fixtures::{lever, target};
use hawser::actors::guns::GUNS;
use hawser::actors::hawser::hook;
use hawser::actors::machines::{flyer, walker};
use hawser::data::Class;
use hawser::input::Controls;
use hawser::math::{Angle, Fx, Point, Vec2};
use hawser::world::{Gear, Status};

use crate::bench::*;

impl Bench {
    /// Holds `controls` for `ticks`, with the pointer kept on this pixel of the room.
    fn point(&mut self, [x, y]: [i32; 2], ticks: usize, controls: Controls) {
        for _ in 0..ticks {
            let at = Point::new(x, y) - self.world.room.camera.position.floor();
            self.world.seat.cursor.at = Some(at);
            self.step(controls);
        }
    }

    fn click(&mut self, at: [i32; 2]) {
        self.point(at, 2, IDLE);
        self.point(at, 3, ATTACK);
        self.point(at, 1, IDLE);
    }
}

const LEVER: [i32; 2] = [260, FLOOR - 10];

fn with_lever(plan: Plan) -> Bench {
    let room = plan.from([START, FLOOR]);
    Bench::new(room.actor("lever", [LEVER[0], FLOOR], &[("signal", "on")]))
}

fn is_pulled(bench: &Bench) -> bool {
    let lever = bench.the(&lever::KIND).handle;
    bench.world.room.frobs.get(lever).is_none()
}

#[test]
fn a_click_out_of_reach_walks_there_and_frobs_once_on_release() {
    for ground in ["", "/##\\"] {
        let mut bench = with_lever(Plan::hall(20).line(9, 13, ground));
        bench.point(LEVER, 2, IDLE);
        assert_eq!(bench.reticle(), Some("Pull"));
        let start = bench.player().position;
        bench.point(LEVER, 40, ATTACK);
        assert_eq!(bench.player().position, start);
        bench.point(LEVER, 1, IDLE);
        // The pointer is free to wander meanwhile.
        bench.point([20, 20], 120, IDLE);
        assert!(is_pulled(&bench), "over {ground:?}");
        assert_eq!(
            (bench.times_heard("switch"), bench.times_heard("shoot")),
            (1, 0)
        );
        assert_eq!(bench.player().velocity.x, Fx::ZERO);
    }
}

#[test]
fn moving_off_first_cancels_and_fires_nothing() {
    let mut bench = with_lever(Plan::hall(20));
    bench.point(LEVER, 2, IDLE);
    bench.point(LEVER, 5, ATTACK);
    bench.point([200, 100], 20, ATTACK);
    bench.point(LEVER, 5, ATTACK);
    bench.point(LEVER, 120, IDLE);
    assert!(!is_pulled(&bench));
    assert_eq!(bench.times_heard("shoot"), 0);
}

#[test]
fn steering_ends_an_errand() {
    let mut bench = with_lever(Plan::hall(20));
    bench.click(LEVER);
    bench.point(LEVER, 10, IDLE);
    assert!(bench.world.seat.cursor.is_on_errand());
    bench.point(LEVER, 1, LEFT);
    bench.point(LEVER, 120, IDLE);
    assert!(!is_pulled(&bench));
}

#[test]
fn it_says_when_the_way_is_not_plain() {
    let deep = || Plan::open(20, 20).block(0, 14, 20, 6, '#');
    for plan in [
        Plan::hall(20).line(11, 13, "#"),
        Plan::hall(20).line(11, 13, "!!"),
        deep().block(10, 14, 3, 4, '.'),
    ] {
        let mut bench = with_lever(plan);
        let start = bench.player().position;
        bench.point(LEVER, 2, IDLE);
        assert_eq!(bench.reticle(), Some("No way to walk there"));
        bench.click(LEVER);
        bench.point(LEVER, 120, IDLE);
        assert_eq!(bench.player().position, start);
    }
}

#[test]
fn over_nothing_or_an_enemy_it_attacks_even_beside_a_lever() {
    let beside = hall().actor("lever", [START + 14, FLOOR], &[("signal", "on")]);
    let mut bench = Bench::new(beside);
    bench.click([200, FLOOR - 14]);
    assert_eq!((bench.times_heard("shoot"), is_pulled(&bench)), (1, false));
    let enemy = bench.spawn_idle(&walker::KIND, [START + 24, FLOOR]);
    bench.point([START + 20, FLOOR - 10], 30, IDLE);
    assert_eq!(
        bench.world.seat.selection().map(|it| it.target),
        Some(enemy)
    );
    bench.click([START + 20, FLOOR - 10]);
    assert_eq!((bench.times_heard("shoot"), is_pulled(&bench)), (2, false));
}

/// Has the player, on a ledge in the open, fire at a point `degrees` round. Returns how near to that
/// any shot comes, in pixels, or nothing if there is no shot.
fn miss_at(degrees: i32, range: i32, bench: &mut Bench) -> Option<i32> {
    let spot = bench.player().position + Vec2::polar(Angle::degrees(degrees), Fx::ONE * range);
    let at = [spot.floor().x, spot.floor().y];
    // A turret takes its time to come round.
    bench.point(at, 240, IDLE);
    let gaps = (0..70).filter_map(|tick| {
        bench.point(at, 1, if tick == 0 { ATTACK } else { IDLE });
        let shots = bench.world.actors(Class::PlayerShot);
        shots.map(|shot| (shot.position - spot).length()).min()
    });
    gaps.min().map(|gap| gap.to_num())
}

const ANGLES: [i32; 7] = [-173, -101, -67, -22, -8, 31, 118];

fn perch() -> Sketch {
    Plan::open(30, 30).line(13, 15, "====").from([240, 240])
}

#[test]
fn every_gun_fires_at_any_angle() {
    for (index, gun) in GUNS.iter().enumerate() {
        for degrees in ANGLES {
            let mut bench = Bench::with_rooms(&[perch()], Gear::ON_TRIAL);
            bench.edit(bench.player().handle, |it| it.weapon = index as u8);
            let miss = miss_at(degrees, 64, &mut bench).expect("a shot");
            assert!(miss <= 8, "{} at {degrees} is {miss} off", gun.word);
        }
    }
}

#[test]
fn every_machine_that_shoots_fires_at_any_angle() {
    // The piledriver has no gun: its shots are the shock of its landing, both ways along the floor.
    let mut gunners = 0;
    check_each(machines().filter(|it| it.name != "piledriver"), |kind| {
        for degrees in ANGLES {
            let mut bench = Bench::for_kind(kind, perch());
            bench.board(kind);
            let Some(miss) = miss_at(degrees, 56, &mut bench) else {
                return assert_eq!(degrees, ANGLES[0]);
            };
            assert!(miss <= 8, "{kind:?} at {degrees} is {miss} off");
        }
        gunners += 1;
    });
    assert!(gunners >= 12, "only {gunners} shoot");
}

#[test]
fn hovering_selects_what_can_only_be_shot() {
    let mut bench = Bench::new(hall().actor("target", [200, 100], &[]));
    bench.point([200, 90], 3, IDLE);
    let selected = bench.world.seat.selection().map(|it| (it.target, it.offer));
    assert_eq!(selected, Some((bench.the(&target::KIND).handle, None)));
}

#[test]
fn the_rope_goes_to_a_grip_that_is_level_or_to_the_machine_under_the_pointer() {
    let mut bench = Bench::new(Plan::hall(20).line(12, 13, "G").from([START, FLOOR]));
    bench.point([196, 216], 2, IDLE);
    bench.point([196, 216], 12, ROPE);
    assert!(bench.player().status.contains(Status::INACTIVE));
    assert!(bench.the(&hook::KIND).position.floor().y > 204);

    let mut bench = Bench::new(Plan::hall(20).block(0, 7, 20, 1, 'G').from([START, FLOOR]));
    let flyer = bench.spawn_idle(&flyer::KIND, [150, 170]);
    bench.point([150, 162], 3, IDLE);
    bench.point([150, 162], 8, ROPE);
    assert_eq!(bench.world.seat.anchor, Some(flyer));
}

#[test]
fn it_leans_the_camera_but_not_out_from_under_a_thing() {
    let mut bench = Bench::new(Plan::open(80, 40).block(0, 20, 80, 1, '#').from([640, 320]));
    let mut camera_for = |x, y| {
        bench.world.seat.cursor.at = Some(Point::new(x, y));
        bench.run(240, IDLE);
        bench.world.room.camera.position.floor()
    };
    let (middle, corner) = (camera_for(160, 120), camera_for(310, 10));
    assert!(corner.x > middle.x + 40 && corner.y < middle.y - 24);

    let room = Plan::hall(80).from([640, FLOOR]);
    let mut bench = Bench::new(room.actor("lever", [800, FLOOR], &[("signal", "on")]));
    let before = bench.world.room.camera.position;
    bench.point([800, FLOOR - 10], 60, IDLE);
    assert_eq!(bench.world.room.camera.position, before);
}

#[test]
fn a_player_who_has_fallen_on_the_way_uses_nothing() {
    for damage in [1, 100] {
        let mut bench = with_lever(Plan::hall(20));
        let (lever, hawser) = (bench.the(&lever::KIND).handle, bench.player().handle);
        bench.run(70, IDLE);
        bench.hurt(hawser, damage);
        bench.meddle(|cx| cx.frob(lever, hawser));
        bench.run(12, IDLE);
        assert_eq!(is_pulled(&bench), damage == 1);
    }
}
