//! Rule 27: the second pilot.

use hawser::actors::machines::{hopper, stalled, toppled, walker};
use hawser::actors::shackle::{self, seat};
use hawser::data::Name;
use hawser::input::{Actions, Controls};
use hawser::math::{Fx, Vec2};
use hawser::world::{Actor, Driver, Event, Gear, Handle, Kind, Status, Traits};

use crate::bench::*;

impl Bench {
    pub fn joined(mut self) -> Self {
        self.both(2, IDLE, IDLE);
        self
    }

    pub fn both(&mut self, ticks: usize, first: Controls, second: Controls) {
        self.world.seat.second.pad = Some(second);
        self.run(ticks, first);
    }

    /// Presses the second pad for one tick, and lets go for two.
    pub fn second_taps(&mut self, controls: Controls) {
        self.both(1, IDLE, controls);
        self.both(2, IDLE, IDLE);
    }

    #[track_caller]
    pub fn second(&self) -> Actor {
        self.get(self.world.seat.second.unit.expect("a second pilot"))
    }

    pub fn put_second(&mut self, [x, y]: [i32; 2]) {
        self.edit(self.second().handle, |it| {
            it.teleport(Vec2::px(x, y));
            (it.velocity, it.hurt) = (Vec2::ZERO, 0);
        });
        self.both(2, IDLE, IDLE);
    }

    pub fn second_reticle(&self) -> Option<&'static str> {
        Some(self.world.seat.second.selection()?.offer?.text)
    }

    fn second_boards(&mut self, kind: &'static Kind, x: i32) -> Handle {
        let machine = self.spawn_idle(kind, [x, FLOOR]);
        self.hurt(machine, kind.health);
        self.put_second([x - 14, FLOOR - 12]);
        self.second_taps(ATTACK);
        assert_eq!(self.second().handle, machine, "{kind:?}");
        machine
    }
}

#[test]
fn it_drops_in_at_once_and_out_without_harm() {
    let mut bench = Bench::new(hall());
    bench.both(1, IDLE, IDLE);
    assert!(*bench.second().kind == shackle::KIND);
    let machine = bench.second_boards(&walker::KIND, 200);
    bench.world.seat.second.pad = None;
    bench.run(2, IDLE);
    assert!(bench.all(&shackle::KIND).is_empty() && !bench.world.seat.second.is_taken());
    assert!(*bench.get(machine).kind == stalled::KIND);
}

#[test]
fn it_boards_drives_and_leaves_every_machine() {
    check_each(machines(), |kind| {
        let mut bench = Bench::for_kind(kind, hall()).joined();
        let (hawser, machine) = (bench.player(), bench.second_boards(kind, 200));
        bench.both(3, IDLE, RIGHT);
        assert_eq!(bench.get(machine).input.steer, RIGHT.steer);
        assert_eq!(bench.player().position, hawser.position);
        bench.second_taps(MORPH);
        assert!(*bench.second().kind == shackle::KIND);
        assert_eq!(bench.get(machine).driver, Driver::Nobody);
        bench.assert_nothing_is_in_a_wall();
    });
}

#[test]
fn a_boss_refuses_it() {
    let room = hall().actor("champion", [200, FLOOR], &[("signal", "won")]);
    let mut bench = Bench::in_area("workshop", &[room], Gear::ON_TRIAL).joined();
    let boss = bench.the(&hawser::actors::workshop::champion::KIND).handle;
    bench.outlast(|bench| bench.world.output.boss.is_some());
    bench.edit(boss, |it| it.traits.remove(Traits::PLATED));
    for _ in 0..bench.get(boss).health {
        bench.hurt(boss, 1);
        bench.step_mended(IDLE);
    }
    bench.run(90, IDLE);
    let at = bench.get(boss).position.floor();
    bench.put_second([at.x, at.y]);
    assert_eq!(bench.second_reticle(), Some("Too big for Shackle"));
}

#[test]
fn every_boss_starts_on_hawser_and_then_goes_for_it_too() {
    for fight in crate::defeat::in_each_area(|world| world.output.boss.is_some()) {
        // Nothing can touch it, so the boss can only differ by having looked where it is.
        let [left, right] = [-120, 120].map(|across| {
            let mut bench = Bench::resuming(fight.world()).joined();
            let (boss, hawser) = (bench.boss().handle, bench.player().handle);
            let stances = (0..2400).map(|tick| {
                let at = bench.world.room.camera.view().centre() + Vec2::px(across, 0);
                bench.edit(bench.second().handle, |it| {
                    it.teleport(at);
                    (it.traits, it.hurt) = (Traits::FLIES, 9);
                });
                bench.edit(hawser, |it| it.hurt = 9);
                let is_talk = bench.world.room.conversation.is_running();
                bench.step_mended(if is_talk && tick % 2 == 0 { JUMP } else { IDLE });
                (bench.get(boss).position, bench.get(boss).input.aim)
            });
            Vec::from_iter(stances)
        });
        let parted = left
            .iter()
            .zip(&right)
            .position(|(one, other)| one != other);
        let room = fight.world().room.entrance;
        assert!(parted > Some(30), "{room:?}: {parted:?}");
    }
}

#[test]
fn its_spark_stuns_and_its_dash_gets_past_a_shield() {
    let mut bench = Bench::new(hall()).joined();
    let enemy = bench.spawn_idle(&walker::KIND, [220, FLOOR]);
    bench.edit(enemy, |walker| walker.facing = -1);
    bench.put_second([170, FLOOR - 14]);
    bench.second_taps(ATTACK);
    bench.both(20, IDLE, IDLE);
    assert_eq!(bench.get(enemy).health, walker::KIND.health);
    bench.both(9, IDLE, JUMP);
    assert!(*bench.get(enemy).kind == toppled::KIND);
    assert_eq!(bench.second().health, shackle::KIND.health);

    let mut bench = Bench::new(hall()).joined();
    let enemy = bench.spawn_idle(&hopper::KIND, [220, FLOOR]);
    bench.put_second([170, FLOOR - 10]);
    bench.both(9, IDLE, ATTACK);
    assert!(*bench.get(enemy).kind == toppled::KIND);
    assert!(bench.world.seat.second.jolt.rumble > 0 && bench.world.output.jolt.rumble == 0);
}

#[test]
fn enemies_go_for_it_and_losing_it_costs_only_seconds() {
    let mut bench = Bench::new(Plan::hall(20).from([24, FLOOR])).joined();
    bench.world.pilot.scrap = 50;
    bench.put_second([200, FLOOR - 14]);
    let enemy = bench.spawn(&walker::KIND, [280, FLOOR]);
    bench.edit(enemy, |walker| walker.facing = -1);
    bench.until(IDLE, |bench| bench.second().health < shackle::KIND.health);
    assert_eq!(bench.get(enemy).mind.target, Some(bench.second().handle));
    assert!(bench.world.seat.second.jolt.rumble > 0 && bench.world.output.jolt.rumble == 0);
    bench.meddle(|cx| cx.remove(enemy));
    bench.edit(bench.second().handle, |it| it.hurt = 0);
    bench.hurt(bench.second().handle, 99);
    let away = bench.until(IDLE, |bench| bench.world.seat.second.unit.is_some());
    assert_eq!(away, usize::from(seat::AWAY_TICKS));
    assert_eq!(
        (bench.second().health, bench.pilot().scrap),
        (shackle::KIND.health, 50)
    );
}

#[test]
fn it_ferries_hawser_until_it_tires() {
    let plan = Plan::open(60, 30).block(0, 14, 8, 16, '#');
    let mut bench = Bench::new(plan.from([START, FLOOR])).joined();
    bench.put_second([140, FLOOR - 80]);
    bench.both(8, ROPE, IDLE);
    assert!(bench.world.seat.hangs_from(&bench.second()));
    bench.both(120, IDLE, Controls::steering(1, -1));
    let hawser = bench.player();
    assert!(hawser.status.contains(Status::INACTIVE) && hawser.position.floor().x > 240);
    assert!(hawser.position.floor().y < FLOOR + 30);
    bench.until(IDLE, |bench| bench.world.seat.anchor.is_none());
    assert_eq!(bench.world.seat.second.strain, seat::STRENGTH);
    bench.until(IDLE, |bench| bench.world.seat.second.strain == 0);
    assert!(bench.player().is_grounded());
}

#[test]
fn it_is_brought_back_when_left_behind() {
    let plan = Plan::hall(80).block(12, 0, 1, 11, '#');
    let mut bench = Bench::new(plan.from([START, FLOOR])).joined();
    let machine = bench.second_boards(&walker::KIND, 60);
    bench.both(400, RIGHT, IDLE);
    assert!(bench.second().handle != machine);
    assert!(
        bench
            .world
            .room
            .camera
            .view()
            .contains(bench.second().position)
    );
}

#[test]
fn it_has_no_keys_of_its_own_and_its_spark_throws_no_switch() {
    let room = hall().actor("gate", [168, FLOOR], &[("locked", "true")]);
    let mut bench = Bench::new(room.actor("target", [60, FLOOR], &[])).joined();
    bench.put_second([148, FLOOR - 20]);
    assert_eq!(bench.second_reticle(), Some("Needs a key"));
    bench.put_second([120, FLOOR - 14]);
    bench.both(30, IDLE, LEFT.with(Actions::ATTACK | Actions::AIM));
    assert!(bench.times_heard("arc") > 0 && bench.times_heard("target") == 0);
}

#[test]
fn losing_its_machine_throws_it_clear() {
    check_each(machines(), |kind| {
        let mut bench = Bench::for_kind(kind, hall()).joined();
        let machine = bench.second_boards(kind, 200);
        bench.hurt(machine, 999);
        bench.both(2, IDLE, IDLE);
        assert!(*bench.second().kind == shackle::KIND);
    });
}

#[test]
fn both_drive_at_once_and_neither_can_take_the_others_machine() {
    let mut bench = Bench::new(hall()).joined();
    let (first, second) = (
        bench.board(&hopper::KIND),
        bench.second_boards(&walker::KIND, 200),
    );
    let before = [first, second].map(|it| bench.get(it).position.x);
    bench.both(30, LEFT, RIGHT);
    assert!(bench.get(first).position.x < before[0] && bench.get(second).position.x > before[1]);
    assert!(bench.world.room.frobs.rows().is_empty());
    // Both reach for one machine on the same tick.
    let mut bench = Bench::new(hall()).joined();
    let machine = bench.spawn_idle(&walker::KIND, [START + 16, FLOOR]);
    bench.hurt(machine, 99);
    bench.put_second([START, FLOOR - 12]);
    bench.both(1, ATTACK, ATTACK);
    bench.both(3, IDLE, IDLE);
    assert!((bench.player().handle == machine) != (bench.second().handle == machine));
    let mut bench = Bench::new(hall().actor("gate", [120, FLOOR], &[("locked", "true")])).joined();
    bench.world.pilot.keys = 2;
    bench.put_second([START, FLOOR - 12]);
    bench.both(1, ATTACK, ATTACK);
    bench.both(3, IDLE, IDLE);
    assert_eq!(bench.pilot().keys, 1);
}

#[test]
fn it_calls_the_lift_only_on_foot_and_with_hawser_beside_it() {
    let mut bench = Bench::new(hall().actor("station", [240, FLOOR], &[])).joined();
    bench.put_second([224, FLOOR - 14]);
    assert_eq!(bench.second_reticle(), Some("Not without Hawser"));
    bench.until(RIGHT, |bench| {
        bench.second_reticle() == Some("Call the lift")
    });
    for (first, second) in [(IDLE, ATTACK), (ATTACK, IDLE)] {
        bench.both(1, first, second);
        bench.both(1, IDLE, IDLE);
        assert_eq!(bench.world.output.event, Event::Travel);
        bench.until(RIGHT, |bench| bench.reticle() == Some("Call the lift"));
    }
    bench.put_second([226, FLOOR - 14]);
    let machine = bench.spawn_idle(&walker::KIND, [226, FLOOR]);
    bench.meddle(|cx| cx.with(machine, |it, cx| seat::board(it, machine, cx)));
    bench.both(2, IDLE, IDLE);
    assert_eq!(bench.second_reticle(), Some("No machines"));
}

#[test]
fn it_does_not_fit_the_wheels_gaps() {
    let plan = Plan::hall(20).block(10, 0, 1, 13, '#');
    let mut bench = Bench::new(plan.from([START, FLOOR])).joined();
    bench.both(200, IDLE, Controls::steering(1, 1));
    assert!(bench.second().position.floor().x < 160);
}

#[test]
fn either_pad_talks_and_turns_the_pages() {
    let room = hall().actor("terminal", [200, FLOOR], &[("script", "test_long")]);
    let mut bench = Bench::new(room.property("aside", "true")).joined();
    bench.put_second([186, FLOOR - 14]);
    bench.second_taps(ATTACK);
    let at = bench.second().position;
    bench.both(20, IDLE, UP);
    assert!(bench.world.room.conversation.is_running());
    assert_eq!(bench.second().position, at);
    let has_ended = (0..20).any(|_| {
        bench.second_taps(JUMP);
        !bench.world.room.conversation.is_running()
    });
    assert!(has_ended);
    assert_eq!(bench.second().velocity, Vec2::ZERO);
}

#[test]
fn its_machine_follows_through_a_door_that_it_is_at_with_the_permit_and_otherwise_waits() {
    for (gear, x, follows) in [
        (Gear::PERMIT, 260, true),
        (Gear::PERMIT, 60, false),
        (Gear::empty(), 260, false),
    ] {
        let (west, east) = (hall(), Plan::hall(20).named("next"));
        let rooms = [
            west.door("east", [304, FLOOR - 64, 16, 64], "next/west"),
            east.door("west", [0, FLOOR - 64, 16, 64], "test/east"),
        ];
        let mut bench = Bench::with_rooms(&rooms, Gear::SPLICE | gear).joined();
        bench.second_boards(&walker::KIND, x);
        bench.until(RIGHT, |bench| bench.world.room.map.name == Name::of("next"));
        bench.run(3, IDLE);
        assert_eq!(*bench.second().kind == walker::KIND, follows);
        assert_eq!(bench.world.left().count(), usize::from(!follows));
    }
}

#[test]
fn its_machine_rides_a_lift() {
    let room = hall().actor("lift", [200, FLOOR - 8], &[("down", "-96")]);
    let mut bench = Bench::new(room).joined();
    let machine = bench.second_boards(&walker::KIND, 60);
    bench.edit(machine, |it| it.teleport(Vec2::px(200, FLOOR - 50)));
    bench.until(IDLE, |bench| {
        bench.second().position.y < Fx::ONE * (FLOOR - 110)
    });
    assert!(bench.second().carrier.is_some());
}

#[test]
fn it_takes_a_throw_that_a_machine_could_have_only_from_overhead() {
    for (height, is_caught) in [(20, false), (60, true)] {
        let mut bench = Bench::new(hall()).joined();
        bench.spawn_idle(&hopper::KIND, [START + 110, FLOOR]);
        bench.put_second([START + 40, FLOOR - height]);
        bench.both(10, ROPE, IDLE);
        assert_eq!(bench.world.seat.hangs_from(&bench.second()), is_caught);
    }
}
