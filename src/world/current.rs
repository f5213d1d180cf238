//! Currents: belts, winds and streams, which move every body that is in them.

use super::{Actor, LiveRoom, Status, Traits, World, body};
use crate::math::{Bounds, Fx, Vec2, approach, ratio};

/// How quickly a body takes up a current's vertical speed: about twice gravity.
const LIFT: Fx = ratio(9, 16);

/// A part of the room that is on the move.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Current {
    /// It moves a body whose feet are in here.
    pub bounds: Bounds,
    /// Pixels a tick. Sideways it carries a body along; up or down it changes the body's speed.
    pub flow: Vec2,
    /// Whether it moves only what is standing, as a belt does.
    pub grounded: bool,
}

impl Current {
    /// The most that can be awake at once.
    pub const MOST: usize = 16;

    fn carry(&self, me: &mut Actor, room: &LiveRoom) {
        // Feet on a belt are exactly on its edge.
        let soles = me.position + Vec2::new(Fx::ZERO, me.half.y);
        if !self.bounds.grown(1).contains(soles) || (self.grounded && !me.is_grounded()) {
            return;
        }
        if self.flow.x != Fx::ZERO {
            let mut moved = *me;
            (moved.velocity, moved.carrier) = (Vec2::new(self.flow.x, Fx::ZERO), None);
            body::move_by_velocity(&mut moved, room);
            me.position = moved.position;
        }
        if (self.flow.y - me.velocity.y).signum() == self.flow.y.signum() {
            me.velocity.y = approach(me.velocity.y, self.flow.y, LIFT);
        }
    }
}

impl World {
    /// Lets the currents move the bodies in the slots `busy`.
    #[inline(never)]
    pub(super) fn drift(&mut self, busy: &[u16]) {
        for &slot in busy {
            let me = &mut self.slots[usize::from(slot)];
            if me.traits.contains(Traits::BODY) && !me.status.contains(Status::INACTIVE) {
                for current in &self.room.currents {
                    current.carry(me, &self.room);
                }
            }
        }
    }
}
