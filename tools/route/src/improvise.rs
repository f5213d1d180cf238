//! Legs that nobody drew, such as ways back: pieced together from the lines that were drawn.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use hawser::math::Point;
use hawser::world::Gear;

use crate::chart::{Corner, Deed, Leg, Needs, Portal, Room};
use crate::distance;

/// Corners this near each other, in pixels, are a junction.
const JUNCTION: i32 = 40;
/// Leaving the lines costs this many times the distance.
const OFF_THE_LINE: i32 = 12;
/// And walking a line that is drawn for a machine, this many.
const DRIVEN: i32 = 4;

/// A corner of a drawn leg, with all its deeds; or one of the two ends, with none.
struct Knot<'a> {
    at: Point,
    leg: Option<usize>,
    corners: &'a [Corner],
    /// Whether its leg is drawn for a machine from another room.
    is_driven: bool,
}

/// The ends of `room` that an improvised leg may leave by.
pub fn exits<'a>(room: &'a Room) -> impl Iterator<Item = usize> + 'a {
    let is_exit = |&end: &usize| !matches!(room.ends[end].portal, Portal::Start | Portal::Logbook);
    (0..room.ends.len()).filter(is_exit)
}

/// A leg of `room` between two of its ends, along the lines that `gear` is enough for.
pub fn improvise(room: &Room, from: usize, to: usize, gear: Gear) -> Leg {
    let end = |index: usize| Knot {
        at: room.ends[index].at,
        leg: None,
        corners: &[],
        is_driven: false,
    };
    let mut knots = vec![end(from), end(to)];
    let legs = room.legs.iter().enumerate();
    for (index, leg) in legs.filter(|(_, leg)| gear.contains(leg.needs.gear)) {
        let corners = leg.corners.chunk_by(|a, b| a.number == b.number);
        knots.extend(corners.map(|corners| Knot {
            at: corners[0].at,
            leg: Some(index),
            corners,
            is_driven: leg.needs.ride.is_some(),
        }));
    }

    let path = shortest_path(&knots);
    let mut corners = Vec::new();
    for (number, &index) in path.iter().enumerate() {
        let knot = &knots[index];
        let is_forward = path.get(number + 1) == Some(&(index + 1))
            || (number > 0 && path[number - 1] + 1 == index);
        let deeds = knot.corners.iter().map(|corner| &corner.deed);
        let mut deeds: Vec<_> = deeds
            .filter(|deed| is_kept(deed, is_forward && !knot.is_driven))
            .cloned()
            .collect();
        if deeds.is_empty() {
            deeds.push(Deed::Pass);
        }
        let at = knot.at;
        corners.extend(deeds.into_iter().map(|deed| Corner { number, at, deed }));
    }
    Leg {
        name: "improvised".into(),
        from,
        to,
        needs: Needs::default(),
        keeps: None,
        corners,
    }
}

/// Only what opens the way is done again; and going backwards, only what is in the way.
fn is_kept(deed: &Deed, is_forward: bool) -> bool {
    match deed {
        Deed::Break(_) => true,
        Deed::Frob(thing) => thing.kind.name == "gate" || (is_forward && thing.raises().is_some()),
        Deed::Pass => false,
        _ => is_forward,
    }
}

/// The knots from the first to the second.
fn shortest_path(knots: &[Knot]) -> Vec<usize> {
    let cost = |from: usize, to: usize| {
        let (length, climb) = (
            distance(knots[from].at, knots[to].at),
            knots[from].at.y - knots[to].at.y,
        );
        let is_along = knots[from].leg.is_some() && knots[from].leg == knots[to].leg;
        match () {
            () if is_along && knots[from].is_driven && from.abs_diff(to) == 1 => DRIVEN * length,
            () if is_along && to == from + 1 => length,
            () if is_along && from == to + 1 => length + length / 4 + 2 * climb.max(0),
            () if length <= JUNCTION => 2 * length + 8,
            () if knots[from].leg.is_none() || knots[to].leg.is_none() => OFF_THE_LINE * length,
            () => OFF_THE_LINE * (length + 200),
        }
    };
    let mut reached: Vec<Option<usize>> = vec![None; knots.len()];
    let mut queue = BinaryHeap::from([Reverse((0, 0, 0))]);
    while let Some(Reverse((so_far, knot, before))) = queue.pop() {
        if reached[knot].is_none() {
            reached[knot] = Some(before);
            let onward = (0..knots.len()).filter(|&next| reached[next].is_none());
            queue.extend(onward.map(|next| Reverse((so_far + cost(knot, next), next, knot))));
        }
    }
    let back = std::iter::successors(Some(1), |&knot| reached[knot].filter(|_| knot != 0));
    let mut path: Vec<_> = back.collect();
    path.reverse();
    path
}
