//! How far a pilot has come: its facts, held against the tables of the whole game.

use crate::data::{Bundle, Chapter, Goal, Itinerary, Name, Station};
use crate::world::Pilot;

/// How many of something have been found, and how many there are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// How many the pilot has.
    pub found: u32,
    /// How many there are.
    pub total: u32,
}

/// What has been found, in one area or in all of the story's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// Rooms visited.
    pub rooms: Tally,
    /// Secrets taken.
    pub secrets: Tally,
    /// Captives set free.
    pub crew: Tally,
    /// Those of the secrets that are ledger pages.
    pub pages: Tally,
}

impl Progress {
    /// In the whole game, which the `shared` bundle describes.
    #[inline(never)]
    pub fn of(pilot: &Pilot, shared: &Bundle) -> Self {
        Self::count(pilot, shared, Itinerary::of(shared).chapters)
    }

    /// In `area`. There is nothing to find in one that is not part of the story.
    pub fn in_area(pilot: &Pilot, shared: &Bundle, area: Name) -> Self {
        let chapter = chapter(shared, area).map_or(&[][..], core::slice::from_ref);
        Self::count(pilot, shared, chapter)
    }

    #[inline(never)]
    fn count(pilot: &Pilot, shared: &Bundle, chapters: &[Chapter]) -> Self {
        let (mut tallies, facts) = ([Tally::default(); 4], Itinerary::of(shared).finds);
        for chapter in chapters {
            for (tally, finds) in tallies.iter_mut().zip(&chapter.finds) {
                add(tally, pilot, finds.of(facts));
            }
        }
        let [rooms, secrets, crew, pages] = tallies;
        Self {
            rooms,
            secrets,
            crew,
            pages,
        }
    }

    /// Completion. Each room, secret and captive counts the same, and 100 takes them all.
    pub fn percent(&self) -> u32 {
        let found = self.rooms.found + self.secrets.found + self.crew.found;
        100 * found / (self.rooms.total + self.secrets.total + self.crew.total).max(1)
    }
}

#[inline(never)]
fn add(tally: &mut Tally, pilot: &Pilot, facts: &[Name]) {
    for &fact in facts {
        tally.found += u32::from(knows(pilot, fact));
        tally.total += 1;
    }
}

/// One copy of the search, for all the menus.
#[inline(never)]
pub(super) fn knows(pilot: &Pilot, fact: Name) -> bool {
    pilot.facts.has(fact)
}

/// The record of `area`, if it is part of the story.
#[inline(never)]
pub(super) fn chapter<'a>(shared: &Bundle<'a>, area: Name) -> Option<&'a Chapter> {
    Itinerary::of(shared)
        .chapters
        .iter()
        .find(|chapter| chapter.area == area)
}

/// What the player sees `area` called.
#[inline(never)]
pub(super) fn area_title<'a>(shared: &Bundle<'a>, area: Name) -> &'a str {
    let record = shared.area.iter().find(|record| record.name == area);
    record.map_or("", |record| shared.text(record.title))
}

/// The first thing that can be done in `area`, or else anywhere. A finished game has none.
#[inline(never)]
pub fn next_goal<'a>(pilot: &Pilot, shared: &Bundle<'a>, area: Name) -> Option<&'a Goal> {
    let (mut anywhere, mut here, mut is_next_boss_beaten) = (None, None, false);
    for goal in Itinerary::of(shared).goals.iter().rev() {
        let is_done = knows(pilot, goal.fact) || pilot.gear.bits() & goal.gear != 0;
        if goal.task == Goal::BOSS {
            is_next_boss_beaten = is_done;
        }
        // A door may have led to where an elevator does.
        let is_needless = goal.task == Goal::ELEVATOR && is_next_boss_beaten;
        if !is_done && !is_needless && (goal.after == Name::NONE || knows(pilot, goal.after)) {
            anywhere = Some(goal);
            here = anywhere.filter(|_| goal.place.area == area).or(here);
        }
    }
    here.or(anywhere).filter(|_| !pilot.finished)
}

/// The stations whose rooms the pilot has visited, in the order that the lift's menu lists them.
pub fn known_stations<'a>(
    pilot: &'a Pilot,
    shared: &Bundle<'a>,
) -> impl Iterator<Item = &'a Station> + use<'a> {
    let visited = |station: &&Station| knows(pilot, station.place.area.join(station.place.room));
    Itinerary::of(shared).stations.iter().filter(visited)
}
