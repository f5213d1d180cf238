//! Ways to fight a boss in its own room, on the bench.

use hawser::actors::fixtures::barrier;
use hawser::actors::parts::beaten;
use hawser::data::Name;
use hawser::input::{Actions, Controls};
use hawser::math::{Vec2, floor, px};
use hawser::world::{Actor, Gear};

use crate::bench::*;

/// What a player is sure to have by the Sump's end.
pub const TOOLS: Gear = Gear::WINCH.union(Gear::SPLICE).union(Gear::WHEEL);

impl Bench {
    /// The boss being fought, driven or blown up.
    pub fn boss(&self) -> Actor {
        self.get(self.world.output.boss.expect("a fight"))
    }

    pub fn stand_at(&mut self, [x, y]: [i32; 2]) {
        self.edit(self.player().handle, |player| {
            player.teleport(Vec2::px(x, y - floor(player.half.y)));
            player.velocity = Vec2::ZERO;
        });
    }

    /// Skips whatever is being said.
    pub fn hear_out(&mut self) {
        while self.world.room.conversation.is_running() {
            self.tap(JUMP);
        }
    }

    /// One step in which the player is mended. Returns the health that it cost.
    pub fn endure(&mut self, controls: Controls) -> i16 {
        let body = self.world.seat.body().unwrap();
        self.edit(body, |hawser| hawser.health = 10);
        self.step(controls);
        10 - self.get(self.world.seat.body().unwrap()).health
    }

    /// Is mended, and does as `play` says, until `done`. Returns how many ticks that took.
    #[track_caller]
    pub fn fight(
        &mut self,
        play: impl Fn(&Self) -> Controls,
        done: impl Fn(&Self) -> bool,
    ) -> usize {
        for ticks in 0..20_000 {
            if done(self) {
                return ticks;
            }
            self.endure(play(self));
        }
        panic!(
            "it never happened: {:?}",
            self.world.output.boss.map(|it| self.get(it))
        );
    }

    /// The nearest of eight ways from the player to `goal`.
    pub fn way_to(&self, goal: Vec2) -> Controls {
        let way = goal - self.player().position;
        let part = |along: i32, across: i32| {
            along.signum() * i32::from(along.abs() * 12 > across.abs() * 5)
        };
        let way = way.floor();
        Controls::steering(part(way.x, way.y), part(way.y, way.x))
    }

    /// Aims at `goal`, and throws the rope whenever the mark says that it would bite.
    pub fn throw_at(&self, goal: Vec2) -> Controls {
        let aim = self.way_to(goal).with(Actions::AIM);
        match self.world.seat.bite.is_some() && self.world.room.clock % 12 == 0 {
            true => aim.with(Actions::ROPE),
            false => aim,
        }
    }

    /// Ropes the stalled boss, unless he has already been reeled in.
    pub fn board_boss(&mut self) {
        let stalled = |bench: &Self| bench.all(&beaten::KIND).first().map(|it| it.position);
        self.fight(
            |bench| match stalled(bench) {
                Some(at) if bench.world.seat.bite.is_none() => bench.way_to(at),
                Some(at) => bench.throw_at(at),
                None => IDLE,
            },
            |bench| bench.world.seat.spree > 0,
        );
    }

    /// Whether the barrier over this point has still to be broken.
    pub fn is_barred(&self, [x, y]: [i32; 2]) -> bool {
        let mut actors = self.world.everyone().chain(self.world.sleepers());
        actors.any(|it| *it.kind == barrier::KIND && it.bounds().contains(Vec2::px(x, y)))
    }

    pub fn is_in(&self, room: &str) -> bool {
        self.world.room.entrance.room == Name::of(room)
    }

    /// Checks that the door `shortcut` beside him is shut off by a gate.
    pub fn assert_the_shortcut_is_shut(&mut self, room: &str) {
        self.hear_out();
        for controls in [LEFT, LEFT.with(Actions::JUMP), LEFT.with(Actions::ATTACK)] {
            self.run(120, controls);
            self.step(IDLE);
        }
        assert!(self.is_in(room) && self.player().position.x > px(32));
    }
}
