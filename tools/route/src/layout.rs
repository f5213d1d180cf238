//! Figures about how the rooms are joined, counted from the maps.
//!
//! A door named `shortcut` joins nothing.

use std::collections::{BTreeMap, BTreeSet};

use crate::chart::{Chart, Portal, SHORT_CUT};

/// The tiles in one screen.
const SCREEN: i32 = 300;

/// The shape of some rooms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    /// How many there are.
    pub rooms: usize,
    /// Their size.
    pub screens: usize,
    /// The pairs of them that doors join, less the rooms, plus the separate parts.
    pub loops: usize,
    /// Those that join three or more others.
    pub hubs: usize,
    /// The doors from them into another area, each pair counted once.
    pub area_links: usize,
    /// Those that are over 2.5 times as wide as tall.
    pub wide_rooms: usize,
}

impl Layout {
    /// Counts the `chosen` rooms. A door that is a placeholder counts as a link to another area
    /// only if some of the story is not chosen.
    pub fn of(chart: &Chart, chosen: &[bool]) -> Self {
        let story = chart.story();
        let mut all = chart.rooms.iter().zip(chosen);
        let is_part = all.any(|(room, &chosen)| !chosen && story.contains(&room.area));
        let (mut links, mut placeholders) = (BTreeSet::new(), BTreeMap::new());
        for spot in chart.spots().filter(|spot| chosen[spot.room]) {
            let (end, beyond) = (chart.end(spot), chart.beyond(spot));
            let is_link = matches!(end.portal, Portal::Door(_)) && end.name != SHORT_CUT;
            match beyond.filter(|_| is_link) {
                Some(far) if far.room != spot.room => {
                    links.insert([spot.room.min(far.room), spot.room.max(far.room)]);
                }
                Some(far) if far == spot && is_part => {
                    *placeholders.entry(spot.room).or_insert(0) += 1
                }
                _ => {}
            }
        }
        // Each link either joins two parts or closes a loop.
        let (mut parts, mut loops) = (Vec::from_iter(0..chosen.len()), 0);
        for link in links
            .iter()
            .filter(|link| link.iter().all(|&it| chosen[it]))
        {
            let [kept, joined] = link.map(|room| parts[room]);
            loops += usize::from(kept == joined);
            let members = parts.iter_mut().filter(|part| **part == joined);
            members.for_each(|part| *part = kept);
        }
        let rooms = || (0..chosen.len()).filter(|&room| chosen[room]);
        let sizes = || rooms().map(|room| chart.rooms[room].size);
        let neighbours = |room: usize| {
            let linked = links.iter().filter(|link| link.contains(&room));
            linked.count() + placeholders.get(&room).unwrap_or(&0)
        };
        let crosses = |[a, b]: &&[usize; 2]| chart.rooms[*a].area != chart.rooms[*b].area;
        Self {
            rooms: rooms().count(),
            screens: (sizes().map(|it| it.x * it.y).sum::<i32>() / SCREEN) as usize,
            loops,
            hubs: rooms().filter(|&room| neighbours(room) >= 3).count(),
            area_links: links.iter().filter(crosses).count() + placeholders.values().sum::<usize>(),
            wide_rooms: sizes().filter(|it| 2 * it.x > 5 * it.y).count(),
        }
    }

    /// The share of the rooms that are wide, in hundredths, rounded up.
    pub fn wide_rooms_percent(&self) -> usize {
        (100 * self.wide_rooms).div_ceil(self.rooms.max(1))
    }
}
