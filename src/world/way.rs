//! Whether there is a plain way to a thing: one that needs nothing but steering.

use super::selection::is_in_reach;
use super::{Actor, Contacts, Context, Handle, Status, Traits, body};
use crate::math::{Fx, Vec2};

/// At top speed, enough to cross the screen.
const STEPS: u8 = 44;
/// A step down may last this many of them, which is a tile and a little.
const LONGEST_DROP: u8 = 3;
/// A verdict stands for this many ticks.
const LOOKS_EVERY: u32 = 8;

/// The last verdict on the way from the player's unit to something.
#[derive(Clone, Copy, Debug, Hash)]
pub(super) struct Way {
    pub to: Option<Handle>,
    is_plain: bool,
}

impl Way {
    pub const NONE: Self = Self {
        to: None,
        is_plain: false,
    };

    /// Whether it is a plain way, and to `target`.
    pub fn leads_to(self, target: Handle) -> bool {
        self.is_plain && self.to == Some(target)
    }
}

impl Context<'_> {
    /// The way to the frobbable `to`. That is `last`, if it is to the same thing and is not old.
    #[inline(never)]
    pub(super) fn way_to(&self, to: Option<Handle>, last: Way) -> Way {
        if to == last.to && self.room.clock % LOOKS_EVERY != 0 {
            return last;
        }
        let target = to.filter(|&to| self.room.frobs.get(to).is_some());
        let ends = target.and_then(|to| self.get(to)).zip(self.player());
        let is_plain = ends.is_some_and(|(target, unit)| self.could_steer_to(*unit, target));
        Way { to, is_plain }
    }

    /// Hurries a copy of a unit towards `target`, by the same code that moves every body.
    pub(super) fn could_steer_to(&self, mut probe: Actor, target: &Actor) -> bool {
        let (flies, terrain) = (probe.traits.contains(Traits::FLIES), &self.room.terrain);
        probe.face((target.position.x - probe.position.x).to_bits());
        let mut has_landed = false;
        for _ in 0..STEPS {
            if is_in_reach(&probe, target, terrain) {
                return probe.health > 0;
            }
            let way = target.position - probe.position;
            let is_stuck = !probe.traits.contains(Traits::BODY)
                || probe.is_in_hazard(terrain)
                || (!flies && probe.ahead(way.x) < Fx::ZERO)
                || (has_landed && !flies && probe.airborne > LONGEST_DROP);
            if is_stuck {
                break;
            }
            has_landed |= probe.is_grounded();
            probe.status.set(Status::DROPPING, flies);
            probe.velocity = match probe.is_grounded() {
                _ if flies => way.with_length(body::SPEED_LIMIT),
                true => Vec2::new(probe.ahead(body::SPEED_LIMIT), Fx::ONE),
                false => Vec2::new(Fx::ZERO, body::SPEED_LIMIT),
            };
            body::move_by_velocity(&mut probe, self.room);
            if probe.contacts.contains(Contacts::WALL) {
                return is_in_reach(&probe, target, terrain);
            }
        }
        false
    }
}
