//! The shared tables that describe every area, worked out from the areas' own.

use hawser::actors::guns;
use hawser::actors::parts::goods::Goods;
use hawser::data::{
    Blueprint, Bundle, Chapter, Goal, Name, Place, Placement, Plot, Property, Station, TILE, Value,
};
use hawser::name;
use hawser::scenes::Play;
use hawser::world::Gear;

use super::tables::{Story, Tables, append};
use crate::compiled::Contents;
use crate::layout::Layout;

/// One area, with its actors in the order that a player comes to their rooms.
struct Survey<'a> {
    name: Name,
    bundle: Bundle<'a>,
    kinds: &'a [Blueprint],
    actors: Vec<(Place, &'a Placement)>,
}

pub fn emit(kinds: &[Blueprint], areas: &[Contents], tables: &mut Tables, story: &mut Story) {
    let mut surveys: Vec<_> = (areas.iter())
        .map(|area| Survey::of(kinds, area, story))
        .collect();
    // The story is the chain of elevators from where a new game begins.
    let (mut next, mut given) = (Play::NEW_GAME.area, Gear::empty());
    while let Some(index) = surveys.iter().position(|survey| survey.name == next) {
        let survey = surveys.remove(index);
        let leads_on = |&&(_, lift): &&(Place, &Placement)| {
            let to = Name(survey.property(lift, "area"));
            to == Name::NONE || surveys.iter().any(|other| other.name == to)
        };
        let elevator = survey.all(name!("elevator")).filter(leads_on).last();
        survey.write_chapter(tables, story);
        survey.write_upgrades(&mut given, story);
        let Some(&(place, elevator)) = elevator else {
            break;
        };
        survey.write_boss(elevator, story);
        next = Name(survey.property(elevator, "area"));
        let room = Name(survey.property(elevator, "room")).some();
        let arrival = (surveys.iter().find(|other| other.name == next))
            .and_then(|other| room.or(other.bundle.area.first().map(|area| area.start)));
        story.goals.push(Goal {
            fact: arrival.map_or(Name::NONE, |room| next.join(room)),
            place,
            task: Goal::ELEVATOR,
        });
    }
}

impl<'a> Survey<'a> {
    /// Lays out `area`, and adds its rooms to `story.plots`.
    fn of(kinds: &'a [Blueprint], area: &'a Contents, story: &mut Story) -> Self {
        let (name, bundle) = (Name::of(&area.name), area.bundle());
        let (layout, mut actors) = (Layout::of(&bundle), Vec::new());
        for index in layout.order {
            let room = &bundle.rooms[index];
            story.plots.push(Plot {
                fact: name.join(room.name),
                corner: layout.corners[index].map(|at| (at / TILE) as i16),
            });
            for placed in room.placements.of(bundle.placements) {
                let start = Place::start_of(name, room.name);
                let spot = placed.id;
                actors.push((Place { spot, ..start }, placed));
            }
        }
        Self {
            name,
            bundle,
            kinds,
            actors,
        }
    }

    fn all(&self, kind: Name) -> impl Iterator<Item = &(Place, &'a Placement)> {
        (self.actors.iter()).filter(move |(_, placed)| placed.kind == kind)
    }

    /// Each property of `placed`'s kind, with its value.
    fn properties(&self, placed: &Placement) -> impl Iterator<Item = (&'a Property, u32)> {
        let (kind, values) = (placed.kind, placed.properties);
        let kinds = self
            .kinds
            .iter()
            .filter(move |it| Name::of(it.name) == kind);
        kinds.flat_map(|kind| kind.properties).zip(values)
    }

    fn property(&self, placed: &Placement, name: &str) -> u32 {
        let found = self.properties(placed).find(|(it, _)| it.name == name);
        found.map_or(0, |(_, value)| value)
    }

    fn write_chapter(&self, tables: &mut Tables, story: &mut Story) {
        let (bundle, area) = (&self.bundle, self.name);
        let rooms = bundle.rooms.iter().map(|room| area.join(room.name));
        let secrets = (self.all(name!("equipment")))
            .filter(|(_, placed)| self.property(placed, "secret") != 0);
        let captives = self.all(name!("captive"));
        let pages = self.all(name!("equipment")).filter(|(_, placed)| {
            Goods::chosen(self.property(placed, "goods") as usize).art == name!("items/page")
        });
        let finds = [
            append(&mut story.finds, rooms),
            append(&mut story.finds, secrets.map(|(place, _)| place.spot)),
            append(&mut story.finds, captives.map(|(place, _)| place.spot)),
            append(&mut story.finds, pages.map(|(place, _)| place.spot)),
        ];
        let title = bundle.area.first().map(|area| bundle.text(area.title));
        let title = tables.string(title.unwrap_or_default());
        story.chapters.push(Chapter { area, title, finds });
        for &(place, _) in self.all(name!("station")) {
            let room = bundle.rooms.iter().find(|room| room.name == place.room);
            let title = tables.string(room.map_or("", |room| bundle.text(room.title)));
            story.stations.push(Station { place, title });
        }
    }

    /// An upgrade is gear that lies in plain sight and is not a gun. A spare of one that has been
    /// `given` is no goal, but meets the first's if both raise one signal.
    fn write_upgrades(&self, given: &mut Gear, story: &mut Story) {
        for &(place, placed) in self.all(name!("equipment")) {
            let gear = Goods::chosen(self.property(placed, "goods") as usize).gear;
            let is_gun = guns::among(gear).is_some();
            if !given.contains(gear) && !is_gun && self.property(placed, "secret") == 0 {
                *given |= gear;
                let signal = Name(self.property(placed, "signal")).some();
                let fact = signal.map_or(place.spot, |it| it.as_signal_in(self.name));
                let task = Goal::UPGRADE;
                story.goals.push(Goal { fact, place, task });
            }
        }
    }

    /// The boss is what raises the signal that `elevator` waits for.
    fn write_boss(&self, elevator: &Placement, story: &mut Story) {
        let signal = self.property(elevator, "signal");
        let raises = |placed: &Placement| {
            (self.properties(placed))
                .any(|(it, value)| it.value == Value::Raises && value == signal)
        };
        let boss = (self.actors.iter()).find(|(_, placed)| signal != 0 && raises(placed));
        story.goals.extend(boss.map(|&(place, _)| Goal {
            fact: Name(signal).as_signal_in(self.name),
            place,
            task: Goal::BOSS,
        }));
    }
}
