//! Control override: who writes an actor's controls.
//!
//! An actor's update reads its [`Input`], and cannot tell where that came from.
//!
//! An AI thinks on every other tick, and holds its controls in between. During a conversation the
//! player gets neutral controls, and nothing hurts him until 45 ticks after the last page, which is
//! time to get clear of whatever has gathered.

use super::{Actor, Context, Kind};
use crate::input::{Actions, Controls, Edges, Stick, stick_angle};
use crate::math::Angle;

/// An AI thinks once in this many ticks, and keeps its hands where they are in between.
pub const THINK_EVERY: u8 = 2;

/// The source of an actor's controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Driver {
    /// Hands off.
    Nobody,
    /// The player, or a recording of one.
    Pad,
    /// Its kind's AI.
    Ai,
    /// Its kind's `script`.
    Script,
    /// The second player.
    SecondPad,
}

impl Driver {
    /// Whether it is either player.
    #[inline]
    pub fn is_pad(self) -> bool {
        matches!(self, Self::Pad | Self::SecondPad)
    }

    /// Who drives a new actor of `kind`.
    #[inline]
    pub fn of(kind: &Kind) -> Self {
        if kind.ai.is_some() {
            Self::Ai
        } else {
            Self::Nobody
        }
    }
}

/// Controls to hold, each for some ticks, round and round.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Routine(pub &'static [(u16, Controls)]);

impl Routine {
    /// The controls `ticks` after it began.
    #[inline(never)]
    pub fn at(&self, ticks: u16) -> Controls {
        let length: u16 = self.0.iter().map(|&(hold, _)| hold).sum();
        let mut left = ticks % length.max(1);
        for &(hold, controls) in self.0 {
            match left.checked_sub(hold) {
                Some(rest) => left = rest,
                None => return controls,
            }
        }
        Controls::NEUTRAL
    }
}

/// An actor's controls, with the edges of its buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Input {
    /// Where to move.
    pub steer: Stick,
    /// Free aim, when not centred.
    pub aim: Stick,
    /// The buttons.
    pub buttons: Edges<Actions>,
}

impl Input {
    /// Hands off.
    pub const NEUTRAL: Self = Self {
        steer: Stick::CENTRE,
        aim: Stick::CENTRE,
        buttons: Edges::new(Actions::empty()),
    };

    /// Takes this tick's controls.
    #[inline]
    pub fn update(&mut self, controls: Controls) {
        (self.steer, self.aim) = (controls.steer, controls.aim);
        self.buttons.update(controls.actions);
    }

    /// The controls as they were last given.
    #[inline]
    pub fn controls(&self) -> Controls {
        Controls {
            steer: self.steer,
            aim: self.aim,
            actions: self.buttons.now(),
        }
    }

    /// The steering, unless the aim button is holding the actor still.
    #[inline]
    pub fn travel(&self) -> Stick {
        if self.buttons.held(Actions::AIM) {
            Stick::CENTRE
        } else {
            self.steer
        }
    }

    /// The side that it is being aimed or steered to: -1, 0 or 1.
    #[inline]
    pub fn side(&self) -> i32 {
        i32::from(if self.aim == Stick::CENTRE {
            self.steer.x
        } else {
            self.aim.x
        })
        .signum()
    }

    /// Where it is being aimed: by free aim, or else the nearest of eight ways to the steering.
    #[inline(never)]
    pub fn direction(&self) -> Option<Angle> {
        let (x, y) = self.steer.eight_way();
        stick_angle(self.aim).or_else(|| stick_angle(Stick::digital(x, y)))
    }

    /// Where it is being aimed, or if nowhere, straight ahead of something `facing` that way.
    pub fn direction_or_ahead(&self, facing: i8) -> Angle {
        self.direction().unwrap_or(if facing < 0 {
            Angle::LEFT
        } else {
            Angle::RIGHT
        })
    }
}

impl Context<'_> {
    /// Asks `me`'s driver for this tick's controls. An AI is asked only if it `thinks` on this tick.
    #[inline(always)]
    pub(super) fn drive(&self, me: &mut Actor, pad: &Controls, thinks: bool) {
        let controls = match me.driver {
            Driver::Ai if thinks => me.kind.ai.map_or(Controls::NEUTRAL, |ai| {
                let mut mind = me.mind;
                let controls = ai(&mut mind, me, self);
                me.mind = mind;
                controls
            }),
            Driver::Ai => me.input.controls(),
            Driver::Pad => *pad,
            Driver::SecondPad => self.seat.second.controls,
            Driver::Script => me
                .kind
                .script
                .map_or(Controls::NEUTRAL, |script| script.at(me.age)),
            Driver::Nobody => Controls::NEUTRAL,
        };
        me.input.update(controls);
    }
}
