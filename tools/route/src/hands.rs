//! Hands on the pad: the few things that a person does with it, none for less than a beat.

use hawser::data::Class;
use hawser::input::Buttons;
use hawser::math::{Point, floor};
use hawser::world::Actor;

use crate::BEAT;
use crate::chart::Deed;
use crate::course::Course;
use crate::run::Run;

/// Ticks spent on each page of a conversation.
const READING: u32 = 66;
/// A room has faded in by this tick, so any darkness after it is the way out.
const FADED_IN: u32 = 10;
const NONE: Buttons = Buttons::empty();

/// Plays a run, and keeps what it pressed.
pub struct Hands<'a> {
    /// What is being played.
    pub run: &'a mut Run,
    /// What for.
    pub course: &'a Course<'a>,
    /// The pad at each tick.
    pub pads: Vec<Buttons>,
}

/// The d-pad for the signs of `x` and `y`.
pub fn way(x: i32, y: i32) -> Buttons {
    let across = [Buttons::LEFT, NONE, Buttons::RIGHT][(x.signum() + 1) as usize];
    across | [Buttons::UP, NONE, Buttons::DOWN][(y.signum() + 1) as usize]
}

/// The nearest of the eight ways to `offset`.
pub fn eight_way(offset: Point) -> Buttons {
    let (x, y) = (offset.x.abs(), offset.y.abs());
    way(
        if 5 * x > 2 * y { offset.x } else { 0 },
        if 5 * y > 2 * x { offset.y } else { 0 },
    )
}

/// The way to steer so as to come to rest over `x`.
pub fn towards(run: &Run, x: i32) -> Buttons {
    const SLACK: i32 = 5;
    let speed = run.world.player().map(|me| me.velocity.x);
    let drift = speed.map_or(0, |speed| floor(speed * speed.abs() * 3));
    way((x - run.feet().x - drift) / SLACK, 0)
}

/// The way from the player to `target`.
pub fn aim_at(run: &Run, target: &Actor) -> Buttons {
    let Some(me) = run.world.player() else {
        return NONE;
    };
    let offset = (target.position - me.position).floor();
    let is_level = offset.y.abs() <= floor(target.half.y) + 3;
    eight_way(if is_level {
        Point::new(offset.x, 0)
    } else {
        offset
    })
}

impl<'a> Hands<'a> {
    /// Takes up the pad of `run`.
    pub fn new(run: &'a mut Run, course: &'a Course<'a>) -> Self {
        Self {
            run,
            course,
            pads: Vec::new(),
        }
    }

    /// Holds `buttons` for one tick. Whoever calls this sees to the beat.
    pub fn tick(&mut self, buttons: Buttons) {
        if self.run.is_playing() {
            self.run.tick(self.course, buttons);
            self.pads.push(buttons);
        }
    }

    /// Whether the pad may change now.
    pub fn is_free(&self) -> bool {
        self.run.tally.held_for >= BEAT || self.run.tally.ticks == 0
    }

    /// Holds `buttons` for `ticks`, and then sits through whatever that has begun.
    pub fn hold(&mut self, buttons: Buttons, ticks: u32) {
        (0..ticks).for_each(|_| self.tick(buttons));
        self.sit_through();
    }

    /// Reads any conversation, and waits out the fade through a door or a haul to a machine.
    pub fn sit_through(&mut self) {
        while self.run.is_playing() {
            if !self.is_free()
                || self.run.is_being_hauled()
                || (self.run.world.room.darkness() > 0 && self.run.world.room.clock > FADED_IN)
            {
                self.tick(self.run.tally.held);
            } else if self.run.world.room.conversation.is_running() {
                (0..READING).for_each(|_| self.tick(NONE));
                (0..BEAT).for_each(|_| self.tick(Buttons::CROSS));
            } else {
                break;
            }
        }
    }

    /// Gets ready to press `button`: lets go of it if it is down, and otherwise carries on for as
    /// long as the press may be early by.
    pub fn prepare(&mut self, button: Buttons) {
        let held = self.run.tally.held;
        if held.intersects(button) || self.run.tally.ticks == 0 {
            self.hold(held - button, BEAT);
        } else {
            self.hold(held, crate::tolerance::SLACK as u32);
        }
    }

    /// Presses `button` for a beat.
    pub fn tap(&mut self, button: Buttons) {
        self.prepare(button);
        self.hold(button, BEAT);
    }

    /// The attack button, if Hawser has an enemy in his sights.
    pub fn reflex(&self) -> Buttons {
        let selection = self.run.world.seat.selection();
        let aimed = selection.is_some_and(|selection| selection.offer.is_none());
        // A machine that is wanted for the rope is no use stalled.
        let is_wanted = matches!(self.course.step(self.run).corner.deed, Deed::Rope(..));
        if aimed && !is_wanted && self.run.is_a("hawser") {
            Buttons::SQUARE
        } else {
            NONE
        }
    }

    /// Frobs what is offered, holding `aim`, as soon as it is.
    pub fn frob(&mut self, aim: Buttons) {
        const PATIENCE: usize = 5;
        for _ in 0..PATIENCE {
            self.hold(aim, BEAT);
            let offer = self.run.world.seat.selection().and_then(|it| it.offer);
            if offer.is_some_and(|offer| !offer.refused) {
                self.hold(aim | Buttons::SQUARE, BEAT);
                return self.hold(aim, BEAT);
            }
        }
    }

    /// Curls up if need be, lays a mine, and waits for it to go off.
    pub fn mine(&mut self) {
        if self.run.is_a("hawser") {
            self.tap(Buttons::TRIANGLE);
        }
        self.tap(Buttons::SQUARE);
        let step = self.run.tally.step;
        self.wait(crate::moves::LONGEST_WAIT, |run| {
            run.tally.step != step || run.world.room.count(Class::PlayerShot) == 0
        });
    }

    /// Stands by, firing back, for `most` ticks or until the wait is `over`.
    pub fn wait(&mut self, most: u32, over: impl Fn(&Run) -> bool) {
        for _ in 0..most / BEAT {
            self.hold(self.reflex(), BEAT);
            if over(self.run) || !self.run.is_playing() {
                break;
            }
        }
    }
}
