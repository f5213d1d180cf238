//! The Two-Hand Store, played from its door to its prize and back by two pads.

use hawser::actors::machines::walker;
use hawser::data::{Itinerary, Name};
use hawser::input::{Actions, Controls, Stick};
use hawser::math::{Point, Vec2, px};
use hawser::world::Gear;

use crate::bench::*;

impl Bench {
    /// Flies Shackle to a pixel, while the first pad holds `first`.
    #[track_caller]
    fn fly_to(&mut self, [x, y]: [i32; 2], first: Controls) {
        let has_arrived = (0..200).any(|_| {
            let drone = self.second();
            let way = Vec2::px(x, y) - drone.position;
            let Point { x, y } = (way * 12 - drone.velocity * 40).floor();
            let [x, y] = [x, y].map(|axis| axis.clamp(-127, 127) as i8);
            let steer = Stick { x, y };
            self.both(1, first, Controls { steer, ..IDLE });
            way.is_inside(Vec2::px(4, 6))
        });
        assert!(has_arrived, "it is stuck at {:?}", self.second().position);
        self.both(4, first, IDLE);
    }

    #[track_caller]
    fn walk_to(&mut self, x: i32) {
        let way = (x - self.player().position.floor().x).signum();
        self.until(Controls::steering(way, 0), |bench| {
            (x - bench.player().position.floor().x) * way < 8
        });
        self.run(40, IDLE);
    }

    /// Ropes Shackle, which is overhead, and reels in until Hawser's middle is at `height`.
    #[track_caller]
    fn hoist_to(&mut self, height: i32) {
        self.both(10, UP.with(Actions::ROPE), IDLE);
        assert!(self.world.seat.hangs_from(&self.second()));
        self.both(1, UP, UP);
        self.until(UP, |bench| bench.player().position.floor().y <= height);
    }

    fn drop_off(&mut self, first: Controls) {
        self.both(16, first.with(Actions::JUMP), IDLE);
        self.until(first, |bench| bench.player().is_grounded());
        self.run(40, IDLE);
    }
}

#[test]
fn two_pads_get_the_strongbox_and_it_counts_for_nothing() {
    let mut bench = Bench::at_door(["slipway", "home", "tandem"], Gear::WINCH).joined();
    bench.until(LEFT, |bench| {
        bench.world.room.map.name == Name::of("tandem")
    });
    bench.walk_to(360);
    bench.fly_to([360, 150], IDLE);
    bench.hoist_to(176);
    bench.drop_off(IDLE);
    assert_eq!(bench.player().feet().floor().y, 192);

    // He shoots the target from the rope, which lets Shackle into the loft.
    bench.fly_to([372, 130], IDLE);
    bench.fly_to([372, 50], IDLE);
    bench.hoist_to(92);
    bench.both(30, RIGHT.with(Actions::AIM | Actions::ATTACK), UP);
    assert!(bench.times_heard("target") > 0);
    bench.drop_off(IDLE);
    bench.walk_to(344);
    for corner in [[372, 100], [196, 100], [196, 46]] {
        bench.fly_to(corner, IDLE);
    }
    let has_stunned = (0..60).any(|_| {
        let guard = bench.the(&walker::KIND).position.x - bench.second().position.x;
        let dash = if guard < px(50) {
            Actions::JUMP
        } else {
            Actions::empty()
        };
        bench.both(1, IDLE, RIGHT.with(dash));
        bench.all(&walker::KIND).is_empty()
    });
    assert!(has_stunned);
    bench.fly_to([302, 50], IDLE);
    bench.both(2, IDLE, RIGHT);
    bench.second_taps(ATTACK);
    assert_eq!(bench.times_heard("switch"), 1);

    bench.second_taps(ROPE);
    bench.fly_to([330, 100], IDLE);
    bench.hoist_to(150);
    bench.fly_to([190, 110], IDLE);
    bench.drop_off(LEFT);
    bench.walk_to(72);
    let before = bench.pilot().scrap;
    bench.tap(ATTACK);
    assert_eq!(bench.pilot().scrap, before + 80);

    let shared = GAME.shared.bundle();
    let mut finds = Itinerary::of(&shared).finds.iter();
    let home = Name::of("slipway").join(Name::of("home"));
    assert!(finds.all(|&fact| fact == home || !bench.pilot().facts.has(fact)));
    while bench.world.room.conversation.is_running() && bench.world.room.clock < 3000 {
        bench.tap(JUMP);
    }
    bench.until(RIGHT, |bench| bench.world.room.map.name == Name::of("home"));
}
