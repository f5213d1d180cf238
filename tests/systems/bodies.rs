//! Bodies against the terrain: slopes, hazards, and never passing through anything.

use hawser::actors::KINDS;
use hawser::data::Class;
use hawser::input::Actions;
use hawser::math::{Random, Vec2, px};
use hawser::world::{Traits, body};

use crate::bench::*;

/// A closed cell with every shape in it, whose walls are one tile thick with open space outside.
fn cell() -> Sketch {
    let walls = Plan::open(34, 21)
        .block(2, 2, 30, 17, '#')
        .block(3, 3, 28, 15, '.')
        .block(6, 2, 20, 1, 'G');
    let floor = walls
        .line(3, 17, "#\\..uU###Dd../##\\.....#..../")
        .line(9, 16, "/#\\");
    floor
        .line(14, 9, "GG")
        .line(22, 11, "#")
        .line(5, 12, "====")
        .line(26, 7, "/#")
        .from([22 * 16, 18 * 16])
}

fn assert_inside_the_cell(bench: &Bench) {
    bench.assert_nothing_is_in_a_wall();
    for body in bench
        .world
        .everyone()
        .filter(|actor| actor.traits.contains(Traits::BODY))
    {
        let at = body.position.floor();
        assert!(
            (48..496).contains(&at.x) && (48..288).contains(&at.y),
            "escaped: {body:?}"
        );
    }
}

#[test]
fn no_body_gets_through_a_wall_at_any_speed() {
    let mut random = Random::new(1);
    for kind in KINDS
        .iter()
        .filter(|kind| kind.traits.contains(Traits::BODY) && kind.class != Class::Player)
    {
        let mut bench = Bench::for_kind(kind, cell());
        bench.hide_player();
        let body = bench.spawn_idle(kind, [320, 110]);
        for tick in 0..1500 {
            let velocity = Vec2::new(
                random.spread(body::SPEED_LIMIT * 4),
                random.spread(body::SPEED_LIMIT * 4),
            );
            // An age of zero keeps a mine from going off.
            bench.edit(body, |body| {
                (body.age, body.traits) = (0, body.traits | Traits::SLEEPLESS);
                body.velocity = if tick % 12 == 0 {
                    velocity
                } else {
                    body.velocity
                };
            });
            bench.step(IDLE);
            assert_inside_the_cell(&bench);
            if bench.world.get(body).is_none() {
                break;
            }
        }
    }
}

#[test]
fn nothing_the_player_can_do_gets_him_through_a_wall() {
    let mut roped_ticks = 0;
    for seed in 0..12 {
        let mut bench = Bench::new(cell());
        let allowed = if seed % 3 == 0 {
            Actions::all()
        } else {
            Actions::JUMP | Actions::ROPE
        };
        for controls in mash(seed, allowed).take(3000) {
            bench.step(controls);
            assert_inside_the_cell(&bench);
            roped_ticks += usize::from(
                bench
                    .player()
                    .status
                    .contains(hawser::world::Status::INACTIVE),
            );
        }
    }
    assert!(
        roped_ticks > 1000,
        "the rope was hardly tried: {roped_ticks} ticks"
    );
}

#[test]
fn no_borrowed_machine_gets_through_a_wall_or_leaves_him_in_one() {
    for (seed, kind) in (0..).zip(machines()) {
        let mut bench = Bench::for_kind(kind, cell());
        bench.board(kind);
        for controls in mash(seed, Actions::JUMP | Actions::ATTACK)
            .take(2000)
            .chain([MORPH, IDLE])
        {
            bench.step(controls);
            assert_inside_the_cell(&bench);
        }
    }
}

#[test]
fn he_runs_over_slopes_and_ramps_without_leaving_the_ground_or_slowing() {
    let hills = Plan::hall(40)
        .line(9, 13, "/####\\..uU####Dd")
        .line(10, 12, "/##\\.....uUDd")
        .from([START, FLOOR]);
    let mut bench = Bench::new(hills);
    let mut highest = px(FLOOR);
    for (controls, end) in [(RIGHT, 500), (LEFT, START)] {
        bench.run(20, controls);
        while (bench.player().position.x - px(end)).abs() > 4 {
            bench.step(controls);
            let hawser = bench.player();
            assert!(
                hawser.is_grounded() && hawser.velocity.x.abs() > 2,
                "{hawser:?}"
            );
            highest = highest.min(hawser.feet().y);
        }
    }
    assert_eq!(highest, FLOOR - 32);
}

#[test]
fn a_hazard_hurts_and_throws_him_clear() {
    let mut bench = Bench::new(Plan::hall(20).line(9, 13, "!!").from([START, FLOOR]));
    bench.until(RIGHT, |bench| bench.player().health < 10);
    assert!(bench.player().health == 8 && bench.player().velocity.y < -4);
}
