//! The second pilot flies, and can carry the first. Neither may open a way that the first could not.
//!
//! The asset compiler fences off, for each way into a room, the doors and things that no open leg
//! leads to from there. A fence stops the second pilot, and one who has been ferried.
//!
//! A door also opens if he has the gear and signals that its legs need. Fences are not all of it:
//! Shackle is too tall for the wheel's gaps, heat turns it back, and its spark ignores targets.
//!
//! A machine is a key as well, and may be boarded wherever it is. One that the first pilot could
//! not have got to is smuggled: it fights like any other, but works no lock and leaves by no door.

use super::selection::is_in_reach;
use super::{Actor, Context, Driver, Gear, Hit, LiveRoom, Pilot, Status, Stop, Traits};
use crate::data::{Assets, Door, Name};
use crate::math::{Fx, Vec2};
use crate::name;

/// Standing this near to where he took off, he is as if he had never been carried.
const LANDING: Vec2 = Vec2::px(24, 8);

impl LiveRoom {
    /// Whether a fence that is `shut_to` some ways in is shut to the one that was taken.
    #[inline(never)]
    fn is_fenced(&self, shut_to: u16, assets: &Assets) -> bool {
        let (area, spot) = (&assets.area, self.entrance.spot);
        let mut doors = self.map.doors.of(area.doors).iter();
        let mut placed = self.map.placements.of(area.placements).iter();
        let way_in = match doors.find(|door| door.name == spot) {
            Some(door) => door.fence.way_in,
            None => (placed.find(|it| it.id == spot)).map_or(0, |it| it.way_in.into()),
        };
        (u32::from(shut_to) >> way_in) & 1 != 0
    }

    /// Whether `pilot` could not have come to `door` without being carried.
    #[inline(never)]
    pub(super) fn is_door_fenced(&self, door: &Door, pilot: &Pilot, assets: &Assets) -> bool {
        let fence = &door.fence;
        let is_raised = |&signal: &Name| signal == Name::NONE || pilot.facts.has(signal);
        let is_equipped = pilot.gear.contains(Gear::from_bits_retain(fence.gear))
            && fence.signals.iter().all(is_raised);
        let is_known = pilot.facts.has(door.to.area.join(door.to.room));
        let shut_to = fence.shut_to[usize::from(is_equipped)][usize::from(is_known)];
        self.is_fenced(shut_to, assets)
    }
}

impl Context<'_> {
    /// Why `unit` may not use `thing`, if a fence is why. Machines are free to all.
    #[inline(never)]
    pub fn fence_round(&self, thing: &Actor, unit: &Actor) -> Option<&'static str> {
        let (is_second, is_ferried) = (unit.driver == Driver::SecondPad, self.seat.is_ferried());
        let is_subject = is_second || (is_ferried && self.is_player(unit));
        if !is_subject || thing.traits.contains(Traits::UNPLACED) || !self.is_fenced_off(thing) {
            None
        } else if is_ferried {
            Some("Not by air")
        } else {
            let is_at_hand = |first: &Actor| is_in_reach(first, thing, &self.room.terrain);
            (!self.player().is_some_and(is_at_hand)).then_some("Not without Hawser")
        }
    }

    /// Whether boarding `machine` now would be smuggling it, if the first pilot's rope is `rope` long.
    #[inline(never)]
    pub fn smuggles(&self, machine: &Actor, rope: Fx) -> bool {
        let could_board = |first: &Actor| {
            let is_roped = (machine.position - first.position).is_within(rope)
                && self.room.terrain.is_clear(first.position, machine.position);
            !self.seat.is_ferried() && (is_roped || self.could_steer_to(*first, machine))
        };
        !machine.status.contains(Status::LEFT)
            && self.is_fenced_off(machine)
            && !self.player().is_some_and(could_board)
    }

    /// Whether `lock` must shrug off `hit`, which only flying made possible. If so, says why.
    #[inline(never)]
    pub fn disallows(&mut self, lock: &Actor, hit: Hit) -> bool {
        let stop = match hit.is_smuggled {
            true => Stop::Smuggled,
            // A boss that he is driving would blow up before he could go back.
            false if self.seat.is_ferried() && self.seat.spree == 0 => Stop::Ferried,
            false => return false,
        };
        let is_fenced = self.is_fenced_off(lock);
        if is_fenced {
            self.output.stop = stop;
            self.sound(name!("clank"), lock.position);
        }
        is_fenced
    }

    /// What no map placed was sent to the first pilot, or brought by him, so it has no fence.
    fn is_fenced_off(&self, thing: &Actor) -> bool {
        let placed = thing.placed(self.assets);
        placed.is_some_and(|it| self.room.is_fenced(it.shut_to, self.assets))
    }

    /// Notes where the first pilot is carried off from, and when he is back there.
    pub(super) fn watch_ferry(&mut self) {
        let Some(&first) = self.player() else { return };
        let is_borne = self.second().is_some_and(|it| self.seat.hangs_from(it));
        let is_back = |&start: &Vec2| {
            (first.feet() - start).is_inside(LANDING)
                && (self.room.terrain).is_clear(first.position, start - Vec2::px(0, 8))
        };
        let took_off = self.seat.second.took_off;
        self.seat.second.took_off = match first.is_grounded() && !first.is_smuggled() {
            true => took_off.filter(|start| !is_back(start)),
            false => took_off.or(is_borne.then_some(self.room.footing)),
        };
    }
}
