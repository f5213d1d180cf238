//! A seat: all that the world keeps for the player.

use super::{Actor, Catch, Conversation, Cursor, Handle, Rope, SecondSeat, Selection};
use crate::audio::Sounds;
use crate::data::Bundle;
use crate::input::{Actions, Controls, Edges};
use crate::math::Vec2;

/// An optional [`Selection`] whose empty state is all zeros, which `None` is not.
#[derive(Clone, Copy, Debug, Hash)]
#[repr(u8)]
pub(super) enum Reticle {
    Idle,
    On(Selection),
}

impl Reticle {
    pub fn of(selection: Option<Selection>) -> Self {
        selection.map_or(Self::Idle, Self::On)
    }

    pub fn get(self) -> Option<Selection> {
        match self {
            Self::Idle => None,
            Self::On(selection) => Some(selection),
        }
    }
}

/// One player's unit, reticle, rope and pad. Gear and scrap are the [`Pilot`](super::Pilot)'s.
#[derive(Clone, Hash)]
pub struct Seat {
    /// The rope, when the hook is in something.
    pub rope: Rope,
    /// Where the hook would bite if it were fired. It is wiped as a tick begins.
    pub bite: Option<Vec2>,
    /// What would happen if it bit there.
    pub catch: Catch,
    /// The machine that the rope is holding on to.
    pub anchor: Option<Handle>,
    /// Ticks left of driving a boss. Meanwhile nothing hurts the player, or stands up to a blow.
    pub spree: u16,
    /// The pointer.
    pub cursor: Cursor,
    /// The seat beside it.
    pub second: SecondSeat,
    unit: Option<Handle>,
    body: Option<Handle>,
    full_health: i16,
    reticle: Reticle,
    /// The pad's own buttons, whoever they are driving.
    buttons: Edges<Actions>,
    /// Pressed while the world stood still, and not yet seen by anyone.
    unseen: Actions,
    /// Held since a conversation, and so not meant for the unit.
    spent: Actions,
}

impl Seat {
    pub(super) const fn new() -> Self {
        Self {
            rope: Rope::new(),
            bite: None,
            catch: Catch::Grip,
            anchor: None,
            spree: 0,
            cursor: Cursor::NONE,
            second: SecondSeat::EMPTY,
            unit: None,
            body: None,
            full_health: 0,
            reticle: Reticle::Idle,
            buttons: Edges::new(Actions::empty()),
            unseen: Actions::empty(),
            spent: Actions::empty(),
        }
    }

    /// The actor that the player is driving: their own body, or a borrowed machine.
    #[inline]
    pub fn unit(&self) -> Option<Handle> {
        self.unit
    }

    /// The player's own body, whatever form it is in.
    #[inline]
    pub fn body(&self) -> Option<Handle> {
        self.body
    }

    /// Whether the player is driving a borrowed machine.
    pub fn is_borrowing(&self) -> bool {
        self.unit != self.body
    }

    /// Whether the player's rope is holding on to `actor`.
    #[inline]
    pub fn hangs_from(&self, actor: &Actor) -> bool {
        self.anchor == Some(actor.handle)
    }

    /// Whether the player has been carried to where they are by the second pilot.
    #[inline]
    pub fn is_ferried(&self) -> bool {
        self.second.took_off.is_some()
    }

    /// Makes `unit` the actor that the player is driving.
    pub fn drive(&mut self, unit: Handle) {
        self.unit = Some(unit);
    }

    /// Gives up a borrowed machine, so that it does not come along to the next room.
    pub fn leave_machine(&mut self) {
        self.unit = self.body;
    }

    /// The health of the player's own body when it is whole.
    pub fn full_health(&self) -> i16 {
        self.full_health
    }

    /// The health that `actor` has when it is whole: its kind's, unless it is the player's body.
    pub fn full_health_of(&self, actor: &Actor) -> i16 {
        if self.body == Some(actor.handle) {
            self.full_health
        } else {
            actor.kind.health
        }
    }

    /// What the reticle is on.
    pub fn selection(&self) -> Option<Selection> {
        self.reticle.get()
    }

    pub(super) fn occupy(&mut self, body: Handle, unit: Handle) {
        (self.body, self.unit) = (Some(body), Some(unit));
        (self.anchor, self.spree) = (None, 0);
    }

    /// Forgets the last game.
    pub(super) fn vacate(&mut self) {
        (self.body, self.unit) = (None, None);
        (self.cursor, self.second) = (Cursor::NONE, SecondSeat::EMPTY);
        (self.unseen, self.spent) = (Actions::empty(), Actions::empty());
    }

    pub(super) fn set_full_health(&mut self, health: i16) {
        self.full_health = health;
    }

    pub(super) fn aim_reticle(&mut self, selection: Option<Selection>) {
        self.reticle = Reticle::of(selection);
    }

    /// Keeps what is pressed while the world stands still, for the next tick that runs.
    pub(super) fn hold_over(&mut self, pad: Controls) {
        self.unseen |= pad.actions - self.buttons.now();
    }

    /// Gives the pad to `conversation` if that is running, and returns what is left for the unit.
    pub(super) fn route_pad(
        &mut self,
        mut pad: Controls,
        conversation: &mut Conversation,
        area: &Bundle,
        sounds: &mut Sounds,
    ) -> Controls {
        pad.actions |= core::mem::take(&mut self.unseen);
        self.buttons.update(pad.actions);
        if conversation.is_running() {
            conversation.tick(self.buttons, area, sounds);
            self.spent = pad.actions;
            return Controls::NEUTRAL;
        }
        conversation.rest();
        self.spent &= pad.actions;
        Controls {
            actions: pad.actions - self.spent,
            ..pad
        }
    }
}
