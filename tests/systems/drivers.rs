//! Rule 10: a machine cannot tell who is driving it.

use hawser::actors::machines::{hopper, walker};
use hawser::actors::{guns, shots};
use hawser::input::{Actions, Controls};
use hawser::math::{Angle, Vec2, px};
use hawser::name;
use hawser::world::{Conversation, Driver, Faction, Kind, Routine};

use crate::bench::*;

/// Each hold is a whole number of an AI's thoughts.
static DANCE: Routine = Routine(&[
    (30, RIGHT),
    (20, RIGHT.with(Actions::JUMP)),
    (26, Controls::steering(-1, -1).with(Actions::ATTACK)),
    (16, IDLE.with(Actions::WIND_UP)),
    (40, LEFT),
    (20, ATTACK),
]);

/// Everything that `kind` does when `driver` feeds it the dance.
fn trace(kind: &'static Kind, driver: Driver) -> Vec<(Vec2, Vec2, Angle, Vec<Vec2>)> {
    let kind = Box::leak(Box::new(Kind {
        ai: Some(|_, me, _| DANCE.at(me.age)),
        script: Some(&DANCE),
        ..*kind
    }));
    let mut bench = Bench::for_kind(kind, Plan::hall(20).line(13, 13, "/#\\").from([12, FLOOR]));
    // The pad's presses go to the machine alone.
    bench.edit(bench.player().handle, |hawser| {
        hawser.driver = Driver::Nobody
    });
    bench.hide_player();
    let machine = bench.spawn(kind, [150, FLOOR]);
    // The dance begins on a tick when an AI in this slot thinks.
    bench.world.room.clock = machine.slot() as u32;
    bench.edit(machine, |machine| machine.driver = driver);
    let steps = (0..300).map(|tick| {
        bench.step(if driver == Driver::Pad {
            DANCE.at(tick)
        } else {
            IDLE
        });
        let shots = bench
            .world
            .actors(hawser::data::Class::EnemyShot)
            .map(|shot| shot.position)
            .collect();
        let machine = bench.get(machine);
        (machine.position, machine.velocity, machine.aim, shots)
    });
    steps.collect()
}

#[test]
fn the_same_controls_do_the_same_from_the_pad_an_ai_or_a_script() {
    for kind in machines() {
        let by_pad = trace(kind, Driver::Pad);
        assert!(
            by_pad == trace(kind, Driver::Ai),
            "the {} knows an AI from the pad",
            kind.name
        );
        assert!(
            by_pad == trace(kind, Driver::Script),
            "the {} knows a script from the pad",
            kind.name
        );
        assert!(
            by_pad != trace(kind, Driver::Nobody),
            "the {} ignores its controls",
            kind.name
        );
    }
}

#[test]
fn the_machines_all_move_differently() {
    // A variant moves exactly as its base does, which has a test of its own.
    let bases = machines().filter(|kind| kind.base.is_none());
    let traces: Vec<_> = bases.map(|kind| trace(kind, Driver::Pad)).collect();
    let speeds = |index: usize| traces[index].iter().map(|step| step.1).collect::<Vec<_>>();
    assert!(traces.len() >= 6);
    for first in 0..traces.len() {
        assert!((0..first).all(|second| speeds(first) != speeds(second)));
    }
}

fn talking() -> Bench {
    let mut bench =
        Bench::new(hall().actor("crew", [START + 18, FLOOR], &[("script", "test_long")]));
    bench.tap(ATTACK);
    assert!(bench.world.room.conversation.is_running());
    bench
}

#[test]
fn during_a_conversation_the_world_moves_and_the_player_does_not_and_is_safe() {
    let mut bench = talking();
    let enemy = bench.spawn(&walker::KIND, [10, FLOOR]);
    bench.run(400, LEFT.with(Actions::MORPH | Actions::ROPE));
    assert!(bench.get(enemy).position.x > 15 && bench.times_heard("bolt") > 1);
    assert_eq!(
        (bench.player().position.x.to_num(), bench.player().health),
        (START, 10)
    );
    assert!(!bench.hurt(bench.player().handle, 1));
}

/// What is done to a listener on every tick, by name.
type Menace = (&'static str, fn(&mut Bench));

#[test]
fn as_a_conversation_closes_there_is_time_to_get_clear_and_then_no_more() {
    const MENACES: [Menace; 3] = [
        ("a blow", |bench| _ = bench.hurt(bench.player().handle, 1)),
        ("an enemy's touch", |bench| {
            if bench.all(&walker::KIND).is_empty() {
                bench.spawn_idle(&walker::KIND, [START, FLOOR]);
            }
        }),
        ("a shot", |bench| {
            let bolt = bench.spawn(&shots::BOLT, [START, FLOOR - 8]);
            bench.edit(bolt, |bolt| bolt.faction = Faction::Bailiff);
        }),
    ];
    for (what, menace) in MENACES {
        for is_driving in [false, true] {
            let mut bench = Bench::new(hall());
            if is_driving {
                let machine = bench.board(&hopper::KIND);
                bench.edit(machine, |it| {
                    it.teleport(Vec2::new(px(START), it.position.y))
                });
            }
            let whole = bench.player();
            bench.world.room.conversation = Conversation::new(name!("test_long"), whole.handle);
            while bench.world.room.conversation.is_running() {
                menace(&mut bench);
                let is_down = bench.world.room.clock % 2 == 0;
                bench.step(if is_down { JUMP } else { IDLE });
            }
            let unhurt = (0..120).take_while(|_| {
                menace(&mut bench);
                bench.step(IDLE);
                bench.player().health == whole.health
            });
            let ticks = unhurt.count();
            assert!((40..60).contains(&ticks), "{what} hurts after {ticks}");
        }
    }
}

#[test]
fn the_press_that_ends_a_conversation_is_not_a_jump_or_a_shot() {
    for button in [JUMP, ATTACK] {
        let mut bench = talking();
        bench.run(20, IDLE);
        bench.tap(button);
        bench.run(20, IDLE);
        assert!(
            bench.world.room.conversation.is_running(),
            "there is a second page"
        );
        bench.run(10, button);
        bench.step(IDLE);
        assert!(!bench.world.room.conversation.is_running());
        assert!(bench.player().is_grounded() && bench.all(&guns::rivet::RIVET).is_empty());
    }
}
