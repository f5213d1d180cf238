//! The virtual pad that every machine is driven through.

use super::Stick;

bitflags::bitflags! {
    /// What a driver is asking for. Each machine gives these its own meaning.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Actions: u8 {
        /// Jump; hold for height.
        const JUMP = 1 << 0;
        /// Attack or frob, as the target decides.
        const ATTACK = 1 << 1;
        /// Fire the rope.
        const ROPE = 1 << 2;
        /// Curl into the wheel, or leave a borrowed machine.
        const MORPH = 1 << 3;
        /// Aim without moving or reeling.
        const AIM = 1 << 4;
        /// Change weapon.
        const WEAPON = 1 << 5;
        /// Show that an attack is coming. AIs hold it first; no button is bound to it, so a
        /// borrowed machine fires at once.
        const WIND_UP = 1 << 6;
    }
}

/// One tick's orders for a machine, which cannot tell whether the pad, an AI or a script wrote
/// them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Controls {
    /// Where to move, and where to aim unless `aim` says otherwise.
    pub steer: Stick,
    /// Free aim, when not centred.
    pub aim: Stick,
    /// The buttons held.
    pub actions: Actions,
}

impl Controls {
    /// Hands off.
    pub const NEUTRAL: Self = Self::steering(0, 0);

    /// A d-pad direction, by the signs of `x` and `y`, and nothing else.
    #[inline]
    pub const fn steering(x: i32, y: i32) -> Self {
        Self {
            steer: Stick::digital(x, y),
            aim: Stick::CENTRE,
            actions: Actions::empty(),
        }
    }

    /// These controls with `actions` held as well.
    #[inline]
    #[must_use]
    pub const fn with(mut self, actions: Actions) -> Self {
        self.actions = self.actions.union(actions);
        self
    }
}
