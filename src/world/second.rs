//! The second pilot's seat. It has a unit, a reticle and a pad of its own, and shares the pilot.
//! The camera and the doors are the first's.

use super::seat::Reticle;
use super::{Actor, Context, Driver, Handle, Jolt, Selection};
use crate::console::scratchpad;
use crate::input::{Actions, Controls};
use crate::math::Vec2;

/// All that the world keeps for a second player.
#[derive(Clone, Copy, Debug, Hash)]
pub struct SecondSeat {
    /// What their pad says, while they are in the game. The scene sets it before a tick.
    pub pad: Option<Controls>,
    /// The actor that they are driving. It is stale or missing while they are away.
    pub unit: Option<Handle>,
    /// Whether that is a borrowed machine. Their own body is then in no slot.
    pub is_borrowing: bool,
    /// How much health their own body has lost.
    pub wear: i16,
    /// Ticks until their body may come back.
    pub away: u8,
    /// Ticks for which their unit has been out of view.
    pub strayed: u8,
    /// Ticks for which they have borne the first player, since that one last stood on anything.
    pub strain: u8,
    /// Where the first player stood before they ferried him, until he is back there or leaves the room.
    pub took_off: Option<Vec2>,
    /// What their pad feels.
    pub jolt: Jolt,
    /// What their unit is told.
    pub(super) controls: Controls,
    pub(super) reticle: Reticle,
    /// Whether the room is being left by a door that their machine is at, and may use.
    pub(super) has_passage: bool,
    held: Actions,
    /// Pressed while the world stood still, and not yet seen by the unit.
    unseen: Actions,
    /// Held since a conversation, and so not meant for it.
    spent: Actions,
}

impl SecondSeat {
    pub(super) const EMPTY: Self = Self {
        pad: None,
        unit: None,
        is_borrowing: false,
        wear: 0,
        away: 0,
        strayed: 0,
        strain: 0,
        jolt: Jolt::NONE,
        controls: Controls::NEUTRAL,
        reticle: Reticle::Idle,
        took_off: None,
        has_passage: false,
        held: Actions::empty(),
        unseen: Actions::empty(),
        spent: Actions::empty(),
    };

    /// Whether anyone is in it, or has left something to be cleared away.
    #[inline]
    pub fn is_taken(&self) -> bool {
        self.pad.is_some() || self.unit.is_some() || self.took_off.is_some()
    }

    /// What their reticle is on.
    pub fn selection(&self) -> Option<Selection> {
        self.reticle.get()
    }

    /// Lets their pad feel `jolt`. It does not stop the world.
    #[inline]
    pub fn feel(&mut self, jolt: Jolt) {
        self.jolt.rumble = self.jolt.rumble.max(jolt.rumble);
    }

    /// Reads the pad, on every tick. While there `is_talk`, returns the presses that turn its pages.
    #[inline(never)]
    pub(super) fn read_pad(&mut self, is_talk: bool) -> Actions {
        let pad = self.pad.unwrap_or(Controls::NEUTRAL);
        let pressed = pad.actions - core::mem::replace(&mut self.held, pad.actions);
        self.jolt.fade();
        if is_talk {
            (self.controls, self.spent) = (Controls::NEUTRAL, pad.actions);
            return pressed;
        }
        self.spent &= pad.actions;
        self.unseen |= pressed;
        let actions = (pad.actions - self.spent) | self.unseen;
        self.controls = Controls { actions, ..pad };
        Actions::empty()
    }
}

impl Context<'_> {
    /// The unit that the second pilot is driving.
    #[inline]
    pub fn second(&self) -> Option<&Actor> {
        self.get(self.seat.second.unit?)
    }

    /// Whom a boss that has made `attacks` goes for next: any second pilot, two times in five.
    #[inline(never)]
    pub fn quarry(&self, attacks: u8) -> Option<&Actor> {
        let second = self.second().filter(|_| attacks % 5 % 2 == 1);
        second.or(self.player())
    }

    /// Lets whoever is driving `unit` feel `jolt`.
    #[inline(never)]
    pub fn feel_in(&mut self, unit: &Actor, jolt: Jolt) {
        if unit.driver == Driver::SecondPad {
            self.seat.second.feel(jolt);
        } else {
            self.feel(jolt);
        }
    }

    /// Ends a tick for the second seat: `attend` brings and takes away its body.
    #[inline(never)]
    pub(super) fn settle_second(&mut self, attend: fn(&mut Context)) {
        self.seat.second.unseen = Actions::empty();
        self.touch_enemies(self.seat.second.unit);
        self.watch_ferry();
        attend(self);
        let selection = scratchpad::run(|| self.select(self.seat.second.unit));
        self.seat.second.reticle = Reticle::of(selection);
    }
}
