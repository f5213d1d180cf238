//! An area's rooms, fitted together by their doors, and the areas, fitted into one yard.

use std::collections::VecDeque;

use hawser::data::{Bundle, Door, Name, Room, TILE};

/// How far apart the two ends of a loop may come out, in pixels.
const SLACK: i32 = 2 * TILE;
/// The gap before rooms that no door leads to, in pixels.
const GAP: i32 = 4 * TILE;
/// A door of this name leads into a long passage, which the map leaves out.
const SHORTCUT: Name = Name::of("shortcut");
/// The least gap between areas, in tiles. The one above an area has its label.
const VERGE: [i32; 2] = [32, 96];

/// Where the rooms of one area lie. Rooms are numbered as in the area's `rooms` table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    /// Each room's top-left corner, in pixels and on whole tiles. The least of each axis is 0.
    pub corners: Vec<[i32; 2]>,
    /// The width and height of them all.
    pub size: [i32; 2],
    /// The rooms, by how many doors they are from the first. One that stands alone is left out.
    pub order: Vec<usize>,
    /// Where the rooms do not fit.
    pub misfits: Vec<Misfit>,
}

/// Two rooms that cannot both be where their doors say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Misfit {
    /// The rooms.
    pub rooms: [usize; 2],
    /// Whether they overlap. If not, a door between them misses the door that it leads to.
    pub overlap: bool,
    /// By how many pixels on each axis.
    pub by: [i32; 2],
}

impl Layout {
    /// Lays out `area` from its first room, so that each door meets the one it leads to: side
    /// doors at their sills, hatches at their middles.
    pub fn of(area: &Bundle) -> Self {
        let unplaced = |room: &Room| room.stands_alone().then_some([0; 2]);
        let mut corners = Vec::from_iter(area.rooms.iter().map(unplaced));
        let mut layout = Self::default();
        while let Some(first) = corners.iter().position(Option::is_none) {
            let rights = (corners.iter().zip(area.rooms)).filter_map(
                |(corner, room): (&Option<[i32; 2]>, _)| {
                    Some(corner.filter(|_| !room.stands_alone())?[0] + size(room)[0] + GAP)
                },
            );
            let corner = [rights.max().unwrap_or(0), 0];
            corners[first] = Some(corner);
            layout.spread(area, (first, corner), &mut corners);
        }
        let corners: Vec<[i32; 2]> = corners.into_iter().flatten().collect();
        let least = [0, 1].map(|axis| corners.iter().map(|at| at[axis]).min().unwrap_or(0));
        for (corner, room) in corners.iter().zip(area.rooms) {
            if room.stands_alone() {
                layout.corners.push([0; 2]);
                continue;
            }
            let corner = [0, 1].map(|axis| corner[axis] - least[axis]);
            layout.size = [0, 1].map(|axis| layout.size[axis].max(corner[axis] + size(room)[axis]));
            layout.corners.push(corner);
        }
        layout.find_overlaps(area.rooms);
        layout
    }

    /// Places every room that doors lead to from `first`.
    fn spread(
        &mut self,
        area: &Bundle,
        first: (usize, [i32; 2]),
        corners: &mut [Option<[i32; 2]>],
    ) {
        let mut queue = VecDeque::from([first]);
        while let Some((room, corner)) = queue.pop_front() {
            self.order.push(room);
            let doors = area.rooms[room].doors.of(area.doors);
            for (next, step) in doors.iter().filter_map(|door| through(area, door)) {
                let wanted = [0, 1].map(|axis| corner[axis] + step[axis]);
                let Some(placed) = corners[next] else {
                    corners[next] = Some(wanted);
                    queue.push_back((next, wanted));
                    continue;
                };
                let by = [0, 1].map(|axis| (placed[axis] - wanted[axis]).abs());
                let rooms = [room.min(next), room.max(next)];
                let is_known = self.misfits.iter().any(|misfit| misfit.rooms == rooms);
                if by[0].max(by[1]) > SLACK && !is_known {
                    let overlap = false;
                    self.misfits.push(Misfit { rooms, overlap, by });
                }
            }
        }
    }

    fn find_overlaps(&mut self, rooms: &[Room]) {
        for second in 0..rooms.len() {
            for first in 0..second {
                let by = [0, 1].map(|axis| {
                    let near = |room: usize| self.corners[room][axis];
                    let far = |room: usize| near(room) + size(&rooms[room])[axis];
                    far(first).min(far(second)) - near(first).max(near(second))
                });
                let is_placed = !rooms[first].stands_alone() && !rooms[second].stands_alone();
                if is_placed && by[0] > 0 && by[1] > 0 {
                    let (rooms, overlap) = ([first, second], true);
                    self.misfits.push(Misfit { rooms, overlap, by });
                }
            }
        }
    }
}

/// The top-left corner of each area, given its size and the way that it lies from the middle of
/// the yard. All is in tiles. Nearest first, each slides out that way until it is clear of the
/// others. Those with no place go last, and east.
pub fn arrange(areas: &[([i32; 2], Option<[i8; 2]>)]) -> Vec<[i32; 2]> {
    const STEPS: i32 = 256;
    let room = |index: usize, axis: usize| areas[index].0[axis] + VERGE[axis];
    let mut order: Vec<_> = (0..areas.len()).collect();
    let total = |axis| order.iter().map(|&it| room(it, axis)).sum::<i32>();
    let usual = [0, 1].map(|axis| total(axis) / areas.len().max(1) as i32);
    let way = |index: usize| areas[index].1.map(|place| place.map(i32::from));
    order.sort_by_key(|&index| way(index).map_or(i32::MAX, |[x, y]| x.abs() + y.abs()));
    let mut corners = vec![[0; 2]; areas.len()];
    for (count, &index) in order.iter().enumerate() {
        let way = way(index).filter(|&way| way != [0; 2]).unwrap_or([1, 0]);
        let reach = STEPS * way[0].abs().max(way[1].abs());
        let at = |step: i32| {
            [0, 1].map(|axis| way[axis] * usual[axis] * step / reach - room(index, axis) / 2)
        };
        let is_clear = |at: &[i32; 2]| {
            order[..count].iter().all(|&other| {
                (0..2).any(|axis| {
                    let apart = at[axis] - corners[other][axis];
                    apart >= room(other, axis) || -apart >= room(index, axis)
                })
            })
        };
        corners[index] = (0..).map(at).find(is_clear).unwrap_or_default();
    }
    let least = [0, 1].map(|axis| corners.iter().map(|at| at[axis]).min().unwrap_or(0));
    let from_least = |at: &[i32; 2]| [at[0] - least[0], at[1] - least[1]];
    corners.iter().map(from_least).collect()
}

/// Whether `door` leads into a long passage within its area.
pub fn is_passage(door: &Door) -> bool {
    door.name == SHORTCUT || door.to.spot == SHORTCUT
}

fn size(room: &Room) -> [i32; 2] {
    room.size.map(|tiles| i32::from(tiles) * TILE)
}

/// The room that `door` leads to, if it is next door in `area`, and the step from corner to corner.
fn through(area: &Bundle, door: &Door) -> Option<(usize, [i32; 2])> {
    area.area.first().filter(|own| own.name == door.to.area)?;
    if is_passage(door) {
        return None;
    }
    let next = (area.rooms.iter()).position(|room| room.name == door.to.room)?;
    let doors = area.rooms[next].doors.of(area.doors);
    let other = doors.iter().find(|other| other.name == door.to.spot)?;
    let (from, to) = (threshold(door), threshold(other));
    let on_tile = |at: i32| (at + TILE / 2).div_euclid(TILE) * TILE;
    Some((
        next,
        [0, 1].map(|axis| on_tile(from[axis]) - on_tile(to[axis])),
    ))
}

/// The point of a door that meets its partner.
pub fn threshold(door: &Door) -> [i32; 2] {
    let ([left, top], [width, height]) = (door.corner.map(i32::from), door.size.map(i32::from));
    match door.outward {
        [-1, _] => [left, top + height],
        [1, _] => [left + width, top + height],
        [_, -1] => [left + width / 2, top],
        _ => [left + width / 2, top + height],
    }
}
