//! Legs: the polylines of class `route`.

use anyhow::{Context, Result, bail, ensure};
use hawser::math::Point;
use hawser::world::{Kind, Traits};
use tiled::{ObjectShape, PropertyValue};

use super::deed::boss_of;
use super::{Deed, Fight, Needs, Portal, Room};
use crate::distance;

/// One way through one room.
#[derive(Clone, Debug)]
pub struct Leg {
    /// The object's name, or its number.
    pub name: String,
    /// The end of the room that it comes in by.
    pub from: usize,
    /// The one that it leaves by.
    pub to: usize,
    /// What must be had first.
    pub needs: Needs,
    /// Its corners; one with several deeds is here once for each.
    pub corners: Vec<Corner>,
}

/// A point of a leg, and one thing to be done there.
#[derive(Clone, Debug)]
pub struct Corner {
    /// Its number in the polyline.
    pub number: usize,
    /// Where the feet go.
    pub at: Point,
    /// What is to be done.
    pub deed: Deed,
}

/// A room's start is often just inside a door, and then the door is meant.
const START_HANDICAP: i32 = 40;
/// Logbooks stand beside stations, and then the station is meant.
const LOGBOOK_HANDICAP: i32 = 24;

impl Leg {
    /// The legs among `objects`, and what is wrong with those that cannot be read.
    pub(super) fn read_all(objects: &[tiled::Object], room: &Room) -> (Vec<Self>, Vec<String>) {
        let (mut legs, mut faults) = (Vec::new(), Vec::new());
        for object in objects.iter().filter(|object| object.user_type == "route") {
            let name = match object.name.trim() {
                "" => object.id().to_string(),
                name => name.to_owned(),
            };
            match Self::read(object, name.clone(), room) {
                Ok(leg) => legs.push(leg),
                Err(error) => faults.push(format!("{}: route `{name}`: {error:#}", room.path())),
            }
        }
        if !legs.iter().any(Self::fights_boss) {
            legs.iter_mut().for_each(|leg| leg.imply_boss(room));
        }
        (legs, faults)
    }

    fn read(object: &tiled::Object, name: String, room: &Room) -> Result<Self> {
        let ObjectShape::Polyline { points } = &object.shape else {
            bail!("it is not a polyline");
        };
        ensure!(points.len() >= 2, "it has fewer than two corners");
        let place = |(x, y): &(f32, f32)| Point::new((object.x + x) as i32, (object.y + y) as i32);
        let points: Vec<_> = points.iter().map(place).collect();
        for (key, value) in &object.properties {
            let is_corner = key.parse().is_ok_and(|index: usize| index < points.len());
            ensure!(
                is_corner || key == "needs" || key == "note",
                "its property `{key}` is neither `needs` nor a corner from 0 to {}",
                points.len() - 1
            );
            ensure!(
                key == "note" || matches!(value, PropertyValue::StringValue(_)),
                "its property `{key}` must have the type string"
            );
        }
        let text = |key: &str| match object.properties.get(key) {
            Some(PropertyValue::StringValue(text)) => text.trim(),
            _ => "",
        };

        let mut corners: Vec<Corner> = Vec::new();
        for (number, &at) in points.iter().enumerate() {
            let said = text(&number.to_string());
            for words in said.split([',', ';']).filter(|_| !said.is_empty()) {
                let deed = Deed::read(words.trim(), at, room);
                let deed = deed.with_context(|| format!("corner {number}"))?;
                corners.push(Corner { number, at, deed });
            }
            if said.is_empty() {
                let id = |deed: &Deed| deed.thing().map(|thing| thing.placed.id);
                let deed = Some(Deed::implied(at, room))
                    .filter(|deed| corners.iter().all(|corner| id(&corner.deed) != id(deed)));
                let deed = deed.unwrap_or(Deed::Pass);
                corners.push(Corner { number, at, deed });
            }
        }
        let nearest = |at: Point, entering: bool| {
            let ends = room.ends.iter().enumerate();
            let gaps = ends.filter_map(|(index, end)| {
                let handicap = match (end.portal, entering) {
                    (Portal::Start, false) | (Portal::Elevator(_), true) => return None,
                    (Portal::Start, true) => START_HANDICAP,
                    (Portal::Logbook, _) => LOGBOOK_HANDICAP,
                    _ => 0,
                };
                Some((distance(end.at, at) + handicap, index))
            });
            gaps.min()
                .map(|(_, index)| index)
                .context("the room has no way out")
        };
        Ok(Self {
            name,
            from: nearest(points[0], true)?,
            to: nearest(points[points.len() - 1], false)?,
            needs: Needs::read(text("needs")),
            corners,
        })
    }

    /// A leg to an elevator that the room's boss powers must beat that boss, said or not.
    fn imply_boss(&mut self, room: &Room) {
        let exit = &room.ends[self.to];
        let until = room.fixture_of(exit).and_then(|cage| cage.awaits());
        let Some(boss) = boss_of(room, exit.at).filter(|boss| boss.raises() == until) else {
            return;
        };
        let before = |corner: &&Corner| corner.at.x + 64 < boss.at().x;
        let index = self.corners.iter().take_while(before).count().max(1);
        let deed = Deed::Fight(Fight {
            until,
            boss: true,
            ..Fight::default()
        });
        let corner = Corner {
            deed,
            ..self.corners[index - 1]
        };
        self.corners.insert(index, corner);
    }

    /// `room`, which is its own, and both its ends.
    pub fn key(&self, room: &Room) -> String {
        let (from, to) = (&room.ends[self.from], &room.ends[self.to]);
        format!("{} {}>{}", room.path(), from.name, to.name)
    }

    /// Its deeds, in order.
    pub fn deeds(&self) -> impl Iterator<Item = &Deed> {
        self.corners.iter().map(|corner| &corner.deed)
    }

    /// Whether it fights a boss.
    pub fn fights_boss(&self) -> bool {
        self.deeds()
            .any(|deed| matches!(deed, Deed::Fight(fight) if fight.boss))
    }

    /// Whether it can be begun on foot, though it is drawn for a player who comes in `ride`.
    pub fn suits_a_walker(&self, ride: Option<&Kind>) -> bool {
        let is_boarded = |deed: &Deed| matches!(deed, Deed::Board(kind) if Some(*kind) == ride);
        ride.is_none() || self.deeds().any(is_boarded)
    }

    /// The machine that goes on through its last door, if it is begun in `ride`.
    pub fn ride_after(&self, ride: Option<&'static Kind>) -> Option<&'static Kind> {
        let last = self.deeds().fold(ride, |ride, deed| match deed {
            Deed::Board(kind) => Some(kind),
            Deed::Leave | Deed::Ram(_) | Deed::Curl | Deed::Stand => None,
            _ => ride,
        });
        last.filter(|kind| kind.traits.contains(Traits::TRAVELS))
    }

    /// About how long it is, in pixels.
    pub fn length(&self) -> i32 {
        let pairs = self.corners.windows(2);
        pairs.map(|pair| distance(pair[0].at, pair[1].at)).sum()
    }
}
