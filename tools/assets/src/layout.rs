//! An area's rooms, fitted together by their doors.

use std::collections::VecDeque;

use hawser::data::{Bundle, Door, Name, Room, TILE};

/// How far apart the two ends of a loop may come out, in pixels.
const SLACK: i32 = 2 * TILE;
/// The gap before rooms that no door leads to, in pixels.
const GAP: i32 = 4 * TILE;
/// A door of this name leads into a long passage, which the map leaves out.
const SHORTCUT: Name = Name::of("shortcut");

/// Where the rooms of one area lie. Rooms are numbered as in the area's `rooms` table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    /// Each room's top-left corner, in pixels and on whole tiles. The least of each axis is 0.
    pub corners: Vec<[i32; 2]>,
    /// The width and height of them all.
    pub size: [i32; 2],
    /// The rooms, by how many doors they are from the first.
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
        let mut corners = vec![None; area.rooms.len()];
        let mut layout = Self::default();
        while let Some(first) = corners.iter().position(Option::is_none) {
            let rights = (corners.iter().zip(area.rooms)).filter_map(
                |(corner, room): (&Option<[i32; 2]>, _)| {
                    Some(corner.as_ref()?[0] + size(room)[0] + GAP)
                },
            );
            let corner = [rights.max().unwrap_or(0), 0];
            corners[first] = Some(corner);
            layout.spread(area, (first, corner), &mut corners);
        }
        let corners: Vec<[i32; 2]> = corners.into_iter().flatten().collect();
        let least = [0, 1].map(|axis| corners.iter().map(|at| at[axis]).min().unwrap_or(0));
        for (corner, room) in corners.iter().zip(area.rooms) {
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
                if by[0] > 0 && by[1] > 0 {
                    let (rooms, overlap) = ([first, second], true);
                    self.misfits.push(Misfit { rooms, overlap, by });
                }
            }
        }
    }
}

fn size(room: &Room) -> [i32; 2] {
    room.size.map(|tiles| i32::from(tiles) * TILE)
}

/// The room that `door` leads to, if it is next door in `area`, and the step from corner to corner.
fn through(area: &Bundle, door: &Door) -> Option<(usize, [i32; 2])> {
    area.area.first().filter(|own| own.name == door.to.area)?;
    if door.name == SHORTCUT || door.to.spot == SHORTCUT {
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
fn threshold(door: &Door) -> [i32; 2] {
    let ([left, top], [width, height]) = (door.corner.map(i32::from), door.size.map(i32::from));
    match door.outward {
        [-1, _] => [left, top + height],
        [1, _] => [left + width, top + height],
        [_, -1] => [left + width / 2, top],
        _ => [left + width / 2, top + height],
    }
}
