//! Legs: the polylines of class `route`.

use anyhow::{Context, Result, anyhow, bail, ensure};
use hawser::data::{Class, Name};
use hawser::math::Point;
use hawser::world::{Gear, Kind};
use hawser_assets::Route;

use super::deed::{AT_CORNER, boss_of};
use super::needs::papers_for;
use super::{Deed, Fight, Needs, Portal, Room, Signal, Thing, key_in};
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
    /// The machine that it takes out by its last door. With none, it leaves on foot.
    pub keeps: Option<&'static Kind>,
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
    /// The legs that `routes` draw, and what is wrong with those that cannot be read.
    pub(super) fn read_all(routes: &[Route], room: &Room) -> (Vec<Self>, Vec<String>) {
        let (mut legs, mut faults) = (Vec::new(), Vec::new());
        for route in routes {
            match Self::read(route, room) {
                Ok(leg) => legs.push(leg),
                Err(error) => faults.push(format!(
                    "{}: route `{}`: {error:#}",
                    room.path(),
                    route.name
                )),
            }
        }
        if !legs.iter().any(Self::fights_boss) {
            legs.iter_mut().for_each(|leg| leg.imply_boss(room));
        }
        for index in 0..legs.len() {
            let cage = room.fixture_of(&room.ends[legs[index].to]);
            if let Some(fact) = cage.and_then(|it| Name(it.property("also")).some()) {
                legs.extend(legs[index].short_of_the_elevator(&legs, room));
                let word = "the elevator's also".into();
                legs[index].needs.signals.push(Signal { fact, word });
            }
        }
        (legs, faults)
    }

    fn read(route: &Route, room: &Room) -> Result<Self> {
        const KNOWN: [&str; 2] = ["needs", "keeps"];
        ensure!(route.points.len() >= 2, "it has fewer than two corners");
        let points = Vec::from_iter(route.points.iter().map(|&[x, y]| Point::new(x, y)));
        route.check(&KNOWN).map_err(|fault| anyhow!(fault))?;
        // Any other word is a person's own.
        for key in route.others(&KNOWN) {
            let last = points.len() - 1;
            if key.parse().is_ok_and(|index: usize| index > last) {
                bail!("its property `{key}` is not a corner from 0 to {last}");
            }
        }
        let text = |key: &str| route.get(key).unwrap_or_default();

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
        let mut leg = Self {
            name: route.name.clone(),
            from: nearest(points[0], true)?,
            to: nearest(points[points.len() - 1], false)?,
            needs: Needs::read(text("needs"), room.area),
            keeps: None,
            corners,
        };
        ensure!(
            leg.needs.ride.is_none() || matches!(room.ends[leg.from].portal, Portal::Door(_)),
            "it needs a machine, and only a door lets one in"
        );
        if !matches!(text("keeps"), "" | "false") {
            leg.keep(text("keeps"), room)?;
        }
        Ok(leg)
    }

    /// Takes its last machine out by its door. The map `said` true, or that machine's kind.
    fn keep(&mut self, said: &str, room: &Room) -> Result<()> {
        let kind = self.ride_at(self.corners.len());
        let kind =
            kind.context("it `keeps` a machine, but ends on foot: it must `board` or need one")?;
        let (name, exit) = (kind.name, &room.ends[self.to]);
        ensure!(
            said == "true" || said == name,
            "it `keeps` `{said}`, but ends in a {name}"
        );
        let door = room.doors.iter().find(|door| door.name == exit.place.spot);
        let door =
            door.with_context(|| format!("it `keeps` a {name}, and only a door lets one out"))?;
        ensure!(
            door.turnstile == 0,
            "it `keeps` a {name}, but `{}` is a turnstile",
            exit.name
        );
        ensure!(
            kind.area.is_none() || door.to.area == exit.place.area,
            "it `keeps` a {name}, which cannot leave its area"
        );
        self.keeps = Some(kind);
        self.needs.gear |= papers_for(kind);
        Ok(())
    }

    /// An elevator that also waits for another area need not be ridden for its boss to be beaten.
    /// These legs fight as this one does, and then leave by a way that the fight opens, or turn back.
    fn short_of_the_elevator(&self, legs: &[Self], room: &Room) -> Vec<Self> {
        let opened = legs.iter().filter(|leg| self.opens(leg, room));
        let joined = Vec::from_iter(opened.filter_map(|leg| self.then(leg)));
        if !joined.is_empty() || !self.fights_boss() {
            return joined;
        }
        let mut corners = vec![self.corners[0].clone(); 2];
        (corners[1].number, corners[1].deed) = (1, Deed::Pass);
        let back = Self {
            name: "back".into(),
            to: self.from,
            corners,
            ..self.clone()
        };
        self.then(&back).into_iter().collect()
    }

    /// Whether it beats a boss whose signal `other` needs.
    pub fn opens(&self, other: &Self, room: &Room) -> bool {
        let wins = |it: &Signal| {
            self.deeds()
                .filter_map(Deed::raises)
                .any(|won| room.fact(won) == it.fact)
        };
        self.fights_boss() && other.needs.signals.iter().any(wins)
    }

    /// This as far as the end of its last fight, and then `other`.
    pub fn then(&self, other: &Self) -> Option<Self> {
        let is_fight = |corner: &Corner| matches!(corner.deed, Deed::Fight(_));
        let before = &self.corners[..=self.corners.iter().rposition(is_fight)?];
        let first = before.last()?.number;
        let after = other.corners.iter().filter(|it| it.number > 0);
        let after = after.map(|corner| Corner {
            number: first + corner.number,
            ..corner.clone()
        });
        Some(Self {
            name: format!("{}, then {}", self.name, other.name),
            to: other.to,
            keeps: None,
            corners: before.iter().cloned().chain(after).collect(),
            ..self.clone()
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
        room.key(self.from, self.to)
    }

    /// The same with its name, for people.
    pub fn title(&self, room: &Room) -> String {
        format!("{} ({})", self.key(room), self.name)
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

    /// The machine that is driven to its corner of this `index`.
    pub fn ride_at(&self, index: usize) -> Option<&'static Kind> {
        let deeds = self.deeds().take(index);
        deeds.fold(self.needs.ride, |ride, deed| match deed {
            Deed::Board(kind) => Some(kind),
            _ => ride.filter(|_| !deed.ends_a_ride()),
        })
    }

    /// The part of `gear` that it might use, with what it cannot do without. The splice and the
    /// permit are of use only where a leg says so.
    pub fn gear_used(&self, gear: Gear) -> Gear {
        let taken: Gear = self
            .deeds()
            .filter_map(Deed::thing)
            .map(Thing::gear)
            .collect();
        let splice = match self.deeds().any(|deed| matches!(deed, Deed::Board(_))) {
            true => Gear::SPLICE - taken,
            false if self.fights_boss() => Gear::SPLICE & gear,
            false => Gear::empty(),
        };
        (gear - Gear::SPLICE - Gear::PERMIT) | splice | self.needs.gear
    }

    /// The facts that playing it gathers in `room`, which is its own.
    pub fn gives(&self, room: &Room) -> Vec<Name> {
        let things = || self.deeds().filter_map(Deed::thing);
        let is_beaten = |it: &&Thing| {
            let wins = |deed: &Deed| deed.raises().is_some() && deed.raises() == it.raises();
            it.kind.class == Class::Machine && self.deeds().any(wins)
        };
        let used = things().filter(|it| it.is_used_for_good());
        let used = used.chain(room.things.iter().filter(is_beaten));
        let key = things()
            .any(|it| it.kind.name == "key")
            .then(|| key_in(room.area));
        // What no leg speaks of is taken to happen on the way; but a lock, only at a corner.
        let is_on_the_way = |thing: &&Thing| {
            let is_lock = matches!(thing.kind.name, "barrier" | "weighbridge");
            let is_near = |corner: &Corner| thing.gap(corner.at) <= AT_CORNER;
            let is_spoken_of = || {
                room.legs
                    .iter()
                    .flat_map(Self::deeds)
                    .any(|it| it.raises() == thing.raises())
            };
            thing.kind.frob.is_none()
                && thing.raises().is_some()
                && (!is_lock || self.corners.iter().any(is_near))
                && !is_spoken_of()
        };
        let passive = room
            .things
            .iter()
            .filter(is_on_the_way)
            .filter_map(Thing::raises);
        let signals = self.deeds().filter_map(Deed::raises).chain(passive);
        let facts = signals.map(|signal| room.fact(signal));
        facts
            .chain(used.map(|it| it.placed.id))
            .chain(key)
            .collect()
    }

    /// About how long it is, in pixels.
    pub fn length(&self) -> i32 {
        let pairs = self.corners.windows(2);
        pairs.map(|pair| distance(pair[0].at, pair[1].at)).sum()
    }
}
