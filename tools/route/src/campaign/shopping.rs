//! Buying from the traders that a leg passes.

use hawser::math::Point;
use hawser::world::Pilot;

use crate::chart::{Corner, Deed, Leg, Room, Thing};
use crate::distance;

/// A trader this near a leg, in pixels, is passed.
const PASSED: i32 = 160;

/// `leg` of `room` with a stop at each trader that it passes on foot and that `pilot` can pay; or
/// `None` if there is none.
pub fn with_shopping(leg: &Leg, room: &Room, pilot: &Pilot) -> Option<Leg> {
    let (mut errand, mut scrap) = (None, u32::from(pilot.scrap));
    for trader in room.things.iter().filter(|it| it.kind.name == "trader") {
        let leg: &Leg = errand.as_ref().unwrap_or(leg);
        let is_it = |it: &Thing| it.placed.id == trader.placed.id;
        let is_wanted =
            !pilot.facts.has(trader.placed.id) && !pilot.gear.intersects(trader.goods().gear);
        let left = scrap
            .checked_sub(trader.property("price"))
            .filter(|_| is_wanted);
        let Some(left) = left.filter(|_| !leg.deeds().filter_map(Deed::thing).any(is_it)) else {
            continue;
        };
        let (at, deed) = (trader.at(), Deed::Frob(*trader));
        let stretches = (1..leg.corners.len()).filter(|&index| leg.ride_at(index).is_none());
        let gaps = stretches.map(|index| {
            (
                gap(at, leg.corners[index - 1].at, leg.corners[index].at),
                index,
            )
        });
        if let Some((_, index)) = gaps.min().filter(|&(gap, _)| gap <= PASSED) {
            let (mut leg, number) = (leg.clone(), leg.corners[index - 1].number);
            leg.corners.insert(index, Corner { number, at, deed });
            (errand, scrap) = (Some(leg), left);
        }
    }
    errand
}

/// How far `point` is from the line between `from` and `to`.
fn gap(point: Point, from: Point, to: Point) -> i32 {
    let (way, off) = (to - from, point - from);
    let length = f64::from(way.x * way.x + way.y * way.y).max(1.0);
    let share = (f64::from(off.x * way.x + off.y * way.y) / length).clamp(0.0, 1.0);
    let along = |by: i32| (f64::from(by) * share) as i32;
    distance(point, from.offset(along(way.x), along(way.y)))
}
