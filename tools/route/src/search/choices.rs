//! The moves worth trying in a situation, each with how unlikely it is to be the right one.

use hawser::data::{Class, Shape, TILE};
use hawser::input::Buttons;
use hawser::math::{Point, floor};
use hawser::world::{Catch, Gear, Traits};

use crate::chart::Deed;
use crate::course::Course;
use crate::hands::way;
use crate::moves::{Move, Steer, Stride, is_lift_within};
use crate::run::Run;
use crate::{BEAT, distance};

const NONE: Buttons = Buttons::empty();
/// Jump held for this long goes as high and far as it can.
const FULL: u32 = 30;
/// Added to the doubt of any move that leads away from the corner.
const BACKWARDS: i32 = 24;

/// Moves, with their doubts. A doubt is in pixels, as every cost is.
struct Choices<'a> {
    run: &'a Run,
    course: &'a Course<'a>,
    /// The way to go.
    heading: Point,
    /// The likelier side, and then the other with its extra doubt.
    sides: [(i32, i32); 2],
    moves: Vec<(i32, Move)>,
}

/// The moves for `run`, likeliest first.
pub fn choices(run: &Run, course: &Course) -> Vec<(i32, Move)> {
    let step = course.step(run);
    let entering = run.world.is_between_rooms();
    let feet = if entering {
        course.room.ends[course.leg.from].at
    } else {
        run.feet()
    };
    let heading = match course
        .quarry(run)
        .filter(|it| !entering && course.sees(run, it))
    {
        Some(quarry) if !matches!(step.corner.deed, Deed::Shoot(_)) => {
            let offset = quarry.feet().floor() - feet;
            Point::new(offset.x.signum(), (offset.y / TILE).signum())
        }
        _ => step.field.heading(feet),
    };
    let side = match heading.x {
        0 if step.corner.at.x < feet.x => -1,
        0 => 1,
        side => side,
    };
    let other = if heading.x == 0 {
        BACKWARDS / 4
    } else {
        BACKWARDS
    };
    let mut choices = Choices {
        run,
        course,
        heading,
        sides: [(side, 0), (-side, other)],
        moves: Vec::new(),
    };
    if entering {
        for (doubt, x) in [(0, side), (10, 0), (20, -side)] {
            choices.add(doubt, Move::Hold(way(x, 0), BEAT));
        }
    } else {
        choices.gather();
    }
    choices.moves.sort_by_key(|&(doubt, _)| doubt);
    choices.moves
}

impl Choices<'_> {
    fn add(&mut self, doubt: i32, choice: Move) {
        self.moves.push((doubt, choice));
    }

    fn go(&mut self, doubt: i32, stride: Stride) {
        self.add(doubt, Move::Go(stride));
    }

    fn deed(&self) -> &Deed {
        &self.course.step(self.run).corner.deed
    }

    fn has(&self, gear: Gear) -> bool {
        self.run.world.pilot.gear.contains(gear)
    }

    fn gather(&mut self) {
        let run = self.run;
        // Only the first gun is sure to be had, so nothing may depend on another.
        let has_other_gun = run.world.player().is_some_and(|me| me.weapon != 0);
        if has_other_gun && run.is_a("hawser") && run.is_standing() {
            return self.add(0, Move::Press(Buttons::L2, BEAT));
        }
        self.deeds();
        self.waits();
        if run.is_hanging() {
            return self.swings();
        }
        if run.is_driving() {
            self.machine();
            self.leaps_out();
        }
        if run.is_standing() {
            self.walks();
            self.jumps();
        } else {
            self.falls();
        }
        let is_roped = matches!(self.deed(), Deed::Rope(..) | Deed::Board(_));
        if run.is_a("hawser") && self.has(Gear::WINCH) && (is_roped || self.is_grip_near()) {
            self.throws();
        }
    }

    /// What the next deed asks for, and changes of form.
    fn deeds(&mut self) {
        let (run, course) = (self.run, self.course);
        let corner = &course.step(run).corner;
        let gap = distance(run.feet(), corner.at);
        let quarry = course.quarry(run);
        let range = quarry.map_or(i32::MAX, |it| distance(it.position.floor(), run.feet()));
        let can_mine = self.has(Gear::WHEEL) && !run.is_driving() && !run.is_hanging();
        match (&corner.deed, quarry) {
            (Deed::Frob(_) | Deed::Board(_), Some(quarry))
                if matches!(corner.deed, Deed::Frob(_)) || quarry.kind.name == "stalled" =>
            {
                let reach = 40 + floor(quarry.half.x + quarry.half.y);
                if range < reach {
                    self.add(if range < 32 { -4 } else { 2 }, Move::Frob(NONE));
                    self.add(20, Move::Frob(Buttons::UP | Buttons::L1));
                    self.add(20, Move::Frob(Buttons::DOWN | Buttons::L1));
                }
            }
            (Deed::Shoot(_) | Deed::Board(_) | Deed::Break(_), Some(_)) if range < 200 => {
                self.add(-2, Move::Fire(24, BEAT));
                self.add(6, Move::Fire(48, 60));
                self.shots(10);
                if can_mine && range < 64 {
                    self.add(
                        if matches!(corner.deed, Deed::Break(_)) {
                            -4
                        } else {
                            30
                        },
                        Move::Mine,
                    );
                }
            }
            (Deed::Mine(_), _) if can_mine && gap < 48 => self.add(-4, Move::Mine),
            (Deed::Wait(_), _) if gap < 48 => self.add(-4, Move::Wait(30)),
            _ => {}
        }
        let can_be_caught = match &corner.deed {
            Deed::Board(_) => quarry.is_some_and(|it| it.kind.name == "stalled"),
            deed => matches!(deed, Deed::Rope(..)),
        };
        if can_be_caught && range < 200 && run.is_a("hawser") && !run.is_hanging() {
            self.add(if range < 40 { 4 } else { -3 }, Move::Catch);
        }
        let stops = course.is_at_a_stop(run);
        if stops && gap < 32 {
            self.add(-2, Move::Hold(NONE, 3 * BEAT));
        }
        let is_wanted = (run.is_driving() && course.is_time_to_alight(run))
            || gap < 40
                && match corner.deed {
                    Deed::Leave => run.is_driving(),
                    Deed::Curl => !run.is_a("wheel"),
                    Deed::Stand => !run.is_a("hawser"),
                    _ => stops && !run.is_a("hawser"),
                };
        let doubt = match () {
            () if is_wanted => -6,
            () if run.is_driving() => 70,
            () if run.is_a("wheel") => 12,
            () => 22,
        };
        if run.is_driving() || can_mine {
            self.add(doubt, Move::Press(Buttons::TRIANGLE, BEAT));
        }
        if can_mine
            && self.is_near(Class::Fixture, 40, |name| {
                matches!(name, "barrier" | "crate")
            })
        {
            self.add(26, Move::Mine);
        }
        if self.is_near(Class::Fixture, 40, |name| name == "gate") {
            self.add(14, Move::Frob(NONE));
        }
        if run.is_a("hawser") {
            let is_crated = self.is_near(Class::Fixture, 80, |name| name == "crate");
            if is_crated || self.is_near(Class::Machine, 160, |_| true) {
                self.shots(if is_crated { 14 } else { 28 });
            }
        }
    }

    fn is_near(&self, class: Class, reach: i32, wanted: fn(&str) -> bool) -> bool {
        let Some(me) = self.run.world.player() else {
            return false;
        };
        let mut actors = self.run.world.actors(class);
        actors.any(|it| wanted(it.kind.name) && it.bounds().grown(reach).contains(me.position))
    }

    /// Firing without moving, each way.
    fn shots(&mut self, doubt: i32) {
        let [(side, _), _] = self.sides;
        let aims = [
            (side, 0),
            (side, -1),
            (0, -1),
            (side, 1),
            (-side, 0),
            (-side, -1),
            (0, 1),
        ];
        for (index, (x, y)) in (0..).zip(aims) {
            let buttons = way(x, y) | Buttons::L1 | Buttons::SQUARE;
            self.add(doubt + 3 * index, Move::Hold(buttons, 30));
        }
    }

    fn waits(&mut self) {
        let carried = self
            .run
            .world
            .player()
            .is_some_and(|me| me.carrier.is_some());
        let is_hoisted = self.run.is_hanging() && is_lift_within(self.run, 220);
        if carried || is_hoisted {
            self.add(-1, Move::Wait(30));
            self.add(6, Move::Wait(90));
        }
        if self.run.is_anchored() {
            self.add(22, Move::Wait(18));
            self.add(30, Move::Wait(48));
            self.add(44, Move::Wait(108));
            if is_lift_within(self.run, 700) {
                for (doubt, reach) in [(12, 48), (14, 80), (20, 130)] {
                    self.add(doubt, Move::AwaitLift(reach));
                }
            }
        }
    }

    fn walks(&mut self) {
        let over = Steer::Over(self.course.step(self.run).corner.at.x);
        for (side, doubt) in self.sides {
            let ahead = way(side, 0);
            self.go(doubt, Stride::walk(ahead, 12));
            self.go(doubt + 5, Stride::walk(ahead, BEAT));
            self.go(doubt + 16, Stride::walk(ahead, 9));
            self.go(doubt + 18, Stride::walk(ahead, 36));
            self.go(doubt + 8, Stride::walk(ahead, 12).steered(ahead, 12, over));
            self.go(
                doubt + 14,
                Stride::walk(ahead, 12).steered(ahead, 12, Steer::Way(NONE)),
            );
            let back = Steer::Way(way(-side, 0));
            self.go(doubt + 24, Stride::walk(ahead, 12).steered(ahead, 18, back));
        }
        let drop = Stride::jump(NONE, BEAT).steered(Buttons::DOWN, BEAT, over);
        self.go(if self.heading.y > 0 { 2 } else { 50 }, drop);
        self.go(30, Stride::walk(NONE, BEAT));
    }

    fn jumps(&mut self) {
        let over = Steer::Over(self.course.step(self.run).corner.at.x);
        let rising = if self.heading.y < 0 { 3 } else { 8 };
        self.go(rising, Stride::jump(NONE, FULL).steered(NONE, 0, over));
        self.go(rising + 8, Stride::jump(NONE, FULL));
        for (side, doubt) in self.sides {
            let (ahead, doubt) = (way(side, 0), doubt + rising);
            let jump = Stride::jump(ahead, FULL);
            self.go(doubt + 1, jump);
            self.go(doubt + 7, Stride::jump(ahead, 12));
            self.go(doubt + 15, Stride::jump(ahead, BEAT));
            for (extra, ticks) in [(9, 24), (11, 12), (13, 36), (20, 18), (21, 30)] {
                self.go(doubt + extra, jump.steered(ahead, ticks, Steer::Way(NONE)));
            }
            for (extra, ticks) in [(10, 12), (17, 24)] {
                self.go(doubt + extra, jump.steered(NONE, ticks, Steer::Way(ahead)));
            }
            // Out from under a ledge, and back onto it.
            self.go(
                doubt + 22,
                jump.steered(way(-side, 0), 12, Steer::Way(ahead)),
            );
        }
    }

    fn falls(&mut self) {
        let over = Steer::Over(self.course.step(self.run).corner.at.x);
        let rising = self.run.tally.held & Buttons::CROSS;
        let doubt = if self.run.is_driving() { 8 } else { 0 };
        self.go(doubt, Stride::walk(NONE, BEAT).steered(NONE, 0, over));
        self.go(doubt + 6, Stride::walk(NONE, BEAT));
        for (side, extra) in self.sides {
            let (ahead, doubt) = (way(side, 0), doubt + extra / 2);
            self.go(doubt + 1, Stride::walk(ahead | rising, BEAT));
            self.go(
                doubt + 8,
                Stride::walk(ahead, BEAT).steered(ahead, 18, Steer::Way(NONE)),
            );
            self.go(
                doubt + 9,
                Stride::walk(ahead, BEAT).steered(NONE, 12, Steer::Way(ahead)),
            );
        }
    }

    fn is_grip_near(&self) -> bool {
        const REACH: i32 = 18;
        let (column, row) = (self.run.feet().x / TILE, self.run.feet().y / TILE);
        let is_grip = |x, y| self.course.room.shape(column + x, row + y) == Shape::Grip;
        let mut hoists = self.run.world.room.platforms().iter();
        hoists.any(|hoist| hoist.traits.contains(Traits::GRIP))
            || (-REACH..=3).any(|y| (-REACH..=REACH).any(|x| is_grip(x, y)))
    }

    fn throws(&mut self) {
        let corner = &self.course.step(self.run).corner;
        let is_aloft = !self.course.step(self.run).is_on_floor
            || matches!(corner.deed, Deed::Hang | Deed::Rope(Catch::Anchor, _));
        let keen = if is_aloft { 2 } else { 11 };
        let standing = self.run.is_standing();
        let leap = |way| {
            if standing {
                Stride::jump(way, FULL)
            } else {
                Stride::walk(way, BEAT)
            }
        };
        for (side, doubt) in self.sides {
            let (ahead, doubt) = (way(side, 0), doubt + keen);
            for (extra, tick) in [(0, 18), (2, 30), (5, BEAT), (9, 42)] {
                self.go(doubt + extra, leap(ahead).throwing(tick));
            }
            self.go(doubt + 4, Stride::walk(ahead, 24).throwing(0));
            self.go(doubt + 13, leap(ahead | Buttons::UP).throwing(12));
            let overhead = Steer::Way(Buttons::UP);
            self.go(
                doubt + 15,
                leap(ahead).steered(ahead, 18, overhead).throwing(24),
            );
        }
        let upright = keen + if self.heading.y < 0 { 2 } else { 16 };
        self.go(upright, Stride::walk(Buttons::UP, 24).throwing(BEAT));
        self.go(upright + 3, leap(Buttons::UP).throwing(12));
    }

    fn swings(&mut self) {
        let over = Steer::Over(self.course.step(self.run).corner.at.x);
        for (side, doubt) in self.sides {
            let ahead = way(side, 0);
            self.go(doubt, Stride::walk(ahead, 12));
            self.go(doubt + 10, Stride::walk(ahead, BEAT));
            self.go(doubt + 9, Stride::walk(ahead | Buttons::UP, 12));
            self.add(doubt + 8, Move::Pump(side, 16));
            self.add(doubt + 14, Move::Pump(side, 48));
            let release = Stride::jump(ahead, BEAT);
            self.go(doubt + 2, release);
            self.go(doubt + 11, release.steered(ahead, 18, Steer::Way(NONE)));
            for (extra, tick) in [(3, 18), (4, BEAT), (7, 30), (16, 12)] {
                self.go(doubt + extra, release.throwing(tick));
            }
            let overhead = Steer::Way(Buttons::UP);
            self.go(
                doubt + 18,
                release.steered(ahead, 12, overhead).throwing(18),
            );
        }
        self.go(5, Stride::jump(NONE, BEAT).steered(NONE, 0, over));
        self.go(17, Stride::jump(Buttons::UP, BEAT).throwing(12));
        let (up, down) = if self.heading.y < 0 {
            (1, 24)
        } else {
            (10, 12)
        };
        self.go(up, Stride::walk(Buttons::UP, 18));
        self.go(up + 8, Stride::walk(Buttons::UP, 48));
        self.go(down, Stride::walk(Buttons::DOWN, 18));
    }

    /// Leaving a machine as it goes, to land farther on, to throw the rope, or to ram with it.
    fn leaps_out(&mut self) {
        let is_near = distance(self.run.feet(), self.course.step(self.run).corner.at) < 160;
        let keen = match self.deed() {
            deed if is_near && (matches!(deed, Deed::Leave) || deed.is_a_ram()) => 0,
            _ if self.run.tally.seat.is_none() => 30,
            _ => return,
        };
        let over = Steer::Over(self.course.step(self.run).corner.at.x);
        for (side, doubt) in self.sides {
            let ahead = way(side, 0);
            let leap = Stride {
                press: (Buttons::TRIANGLE, BEAT),
                ..Stride::walk(ahead, 2 * BEAT)
            };
            self.go(keen + doubt, leap);
            self.go(keen + doubt + 3, leap.steered(ahead, BEAT, over));
            for (extra, tick) in [(1, BEAT), (2, 18), (6, 30)] {
                self.go(keen + doubt + extra, leap.throwing(tick));
            }
        }
    }

    /// Nothing is known of how a machine moves, so every way is tried with every button.
    fn machine(&mut self) {
        let buttons = [
            (0, NONE),
            (7, Buttons::CROSS),
            (9, Buttons::SQUARE),
            (40, Buttons::CIRCLE),
        ];
        for (x, y) in (-1..=1).flat_map(|x| (-1..=1).map(move |y| (x, y))) {
            let astray = 9 * (x - self.heading.x).abs() + 7 * (y - self.heading.y).abs();
            for (doubt, button) in buttons {
                let (doubt, held) = (astray + doubt + 1, way(x, y) | button);
                if button.is_empty() || self.run.tally.held.contains(button) {
                    self.add(doubt - 2, Move::Hold(held, 12));
                }
                if button.is_empty() {
                    self.add(doubt + 8, Move::Hold(held, 30));
                } else {
                    self.add(doubt, Move::Press(held, 12));
                    self.add(doubt + 6, Move::Press(held, 42));
                }
            }
        }
        for (side, doubt) in self.sides {
            // A jump with an attack in it: a dash, a pound or a blink.
            let ahead = way(side, 0);
            let press = (Buttons::CROSS | Buttons::SQUARE, FULL);
            self.go(
                doubt + 24,
                Stride {
                    press,
                    ..Stride::jump(ahead, FULL)
                },
            );
            self.add(doubt + 16, Move::Press(ahead | Buttons::CROSS, 24));
        }
    }
}
