//! One room: what is placed in it, and where legs can begin and end.

use std::collections::HashMap;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result};
use hawser::actors::KINDS;
use hawser::actors::items::equipment::SPARES;
use hawser::actors::parts::goods::Goods;
use hawser::actors::parts::machine::is_machine;
use hawser::data::{Assets, Door, Name, Place, Placement, Shape, TILE, Value};
use hawser::math::Point;
use hawser::world::{Gear, Kind, Pilot};
use hawser_assets::Compiled;

use super::Leg;
use crate::field::Field;

/// A room.
#[derive(Clone)]
pub struct Room<'a> {
    /// Its area's name.
    pub area: &'a str,
    /// Its own.
    pub name: &'a str,
    /// What is loaded while it is played.
    pub assets: Assets<'a>,
    /// Its columns and rows.
    pub size: Point,
    /// Everything that its map places.
    pub things: Vec<Thing>,
    /// Its start, and then its doors, stations, logbooks and elevators.
    pub ends: Vec<End>,
    /// The legs drawn in its map.
    pub legs: Vec<Leg>,
    /// What is wrong with those that could not be read.
    pub faults: Vec<String>,
    /// Its doors, as the game has them.
    pub doors: &'a [Door],
    shapes: Vec<Shape>,
    /// The ways to the corners that have been played, since each is wanted again and again.
    fields: Arc<Mutex<HashMap<Point, Arc<Field>>>>,
}

/// A placed actor.
#[derive(Clone, Copy, Debug)]
pub struct Thing {
    /// What it is.
    pub kind: &'static Kind,
    /// What the map says of it.
    pub placed: Placement,
}

/// Somewhere for a leg to begin or end.
#[derive(Clone, Debug)]
pub struct End {
    /// A door's name, or what kind of thing it is.
    pub name: String,
    /// Where the player's feet are there.
    pub at: Point,
    /// The place that arrives there.
    pub place: Place,
    /// What it is.
    pub portal: Portal,
}

/// The kinds of [`End`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Portal {
    /// Where the player appears when not by a door.
    Start,
    /// A door, and where it leads.
    Door(Place),
    /// A stop of the lift network.
    Station,
    /// A save point.
    Logbook,
    /// An elevator, and where it leads unless it ends the game.
    Elevator(Option<Place>),
}

/// The row of the actor table called `name`.
pub fn kind_called(name: &str) -> Option<&'static Kind> {
    KINDS.iter().copied().find(|kind| kind.name == name)
}

fn point([x, y]: [i16; 2]) -> Point {
    Point::new(x.into(), y.into())
}

impl<'a> Room<'a> {
    /// The index of every room's start among its ends.
    pub const START: usize = 0;

    pub(super) fn new(compiled: &'a Compiled, area: &'a str, name: &'a str) -> Result<Self> {
        let assets = compiled.assets(Name::of(area)).context("no such area")?;
        let bundle = &assets.area;
        let data = bundle.rooms.iter().find(|room| room.name == Name::of(name));
        let data = data.context("no such room")?;
        let things = data.placements.of(bundle.placements).iter();
        let things = things.filter_map(|&placed| {
            let kind = KINDS.iter().find(|kind| kind.id == placed.kind)?;
            Some(Thing { kind, placed })
        });
        let shape = |cell: u16| bundle.tiles.get(usize::from(cell)).map(Shape::of);
        let shapes = bundle.layer(data.main).cells(data.size).map(shape);
        let start = End {
            name: "start".into(),
            at: point(data.start),
            place: Place::start_of(Name::of(area), data.name),
            portal: Portal::Start,
        };
        let doors = data.doors.of(bundle.doors);
        let mut room = Self {
            area,
            name,
            size: Point::new(data.size[0].into(), data.size[1].into()),
            things: things.collect(),
            ends: vec![start],
            legs: Vec::new(),
            faults: Vec::new(),
            shapes: shapes.map(Option::unwrap_or_default).collect(),
            doors,
            fields: Arc::default(),
            assets,
        };
        for door in doors {
            let spelling = compiled.spelling(area, name, door.name);
            room.add_door(door, spelling.unwrap_or("door"));
        }
        room.add_fixtures();
        (room.legs, room.faults) = Leg::read_all(compiled.routes(area, name), &room);
        Ok(room)
    }

    fn add_end(&mut self, name: &str, at: Point, spot: Name, portal: Portal) {
        let taken = self.ends.iter().filter(|end| end.name.starts_with(name));
        let name = match taken.count() {
            count if count > 0 && !matches!(portal, Portal::Door(_)) => format!("{name}{count}"),
            _ => name.replace(' ', "_"),
        };
        let start = self.ends[Self::START].place;
        self.ends.push(End {
            name,
            at,
            place: Place { spot, ..start },
            portal,
        });
    }

    fn add_door(&mut self, door: &Door, name: &str) {
        let (corner, size) = (point(door.corner), point(door.size));
        let at = match door.outward {
            [-1, _] => corner.offset(0, size.y),
            [1, _] => corner.offset(size.x - 1, size.y),
            [_, -1] => corner.offset(size.x / 2, TILE),
            _ => corner.offset(size.x / 2, size.y),
        };
        self.add_end(name, at, door.name, Portal::Door(door.to));
    }

    fn add_fixtures(&mut self) {
        for thing in self.things.clone() {
            let portal = match thing.kind.name {
                "station" => Portal::Station,
                "logbook" => Portal::Logbook,
                "elevator" => {
                    let [area, room] = ["area", "room"].map(|it| Name(thing.property(it)));
                    Portal::Elevator(area.some().map(|area| Place::start_of(area, room)))
                }
                "finish" => {
                    // It ends a leg as the last elevator does, but there is nothing to frob.
                    self.add_end("finish", thing.at(), thing.kind.id, Portal::Elevator(None));
                    continue;
                }
                _ => continue,
            };
            self.add_end(thing.kind.name, thing.at(), thing.placed.id, portal);
        }
    }

    /// Whether it is aside from the story, and has no doors.
    pub(super) fn stands_alone(&self) -> bool {
        let mut rooms = self.assets.area.rooms.iter();
        rooms.any(|room| room.name == Name::of(self.name) && room.stands_alone())
    }

    /// `AREA/ROOM`.
    pub fn path(&self) -> String {
        format!("{}/{}", self.area, self.name)
    }

    /// What inputs for a leg between two of its ends are filed under.
    pub fn key(&self, from: usize, to: usize) -> String {
        format!(
            "{} {}>{}",
            self.path(),
            self.ends[from].name,
            self.ends[to].name
        )
    }

    /// The fact of `signal` having been raised in its area.
    pub fn fact(&self, signal: Name) -> Name {
        signal.as_signal_in(Name::of(self.area))
    }

    /// Every fact that anything in it might ask about.
    pub(crate) fn facts(&self) -> impl Iterator<Item = Name> {
        self.things.iter().flat_map(|thing| {
            let values = thing.placed.properties.into_iter().map(Name);
            values
                .flat_map(|it| [it, self.fact(it)])
                .chain([thing.placed.id])
        })
    }

    /// Hashes all of its map that play depends on.
    pub(crate) fn hash_map(&self, hasher: &mut impl Hasher) {
        self.shapes
            .iter()
            .for_each(|&shape| hasher.write_u8(shape as u8));
        let placed = Vec::from_iter(self.things.iter().map(|thing| thing.placed));
        (
            self.size,
            format!("{placed:?} {:?} {:?}", self.doors, self.ends),
        )
            .hash(hasher);
    }

    /// The machines that it places and that can be driven.
    pub fn machines(&self) -> impl Iterator<Item = &Thing> {
        self.things.iter().filter(|thing| is_machine(thing.kind))
    }

    /// The way to `goal` from everywhere in it.
    pub(crate) fn field(&self, goal: Point) -> Arc<Field> {
        let mut fields = self.fields.lock().expect("making a field never panics");
        let make = || Arc::new(Field::new(self, goal));
        fields.entry(goal).or_insert_with(make).clone()
    }

    /// A tile as the map has it, with no gates or crates. Everything outside is solid.
    pub fn shape(&self, column: i32, row: i32) -> Shape {
        if (0..self.size.x).contains(&column) && (0..self.size.y).contains(&row) {
            self.shapes[(row * self.size.x + column) as usize]
        } else {
            Shape::Solid
        }
    }

    /// The station, logbook or elevator that `end` is.
    pub(crate) fn fixture_of(&self, end: &End) -> Option<Thing> {
        self.nearest(end.at, 0, |thing| thing.placed.id == end.place.spot)
    }

    /// The thing nearest to `at` that is `wanted`, if there is one within `reach`.
    pub fn nearest(&self, at: Point, reach: i32, wanted: impl Fn(&Thing) -> bool) -> Option<Thing> {
        let things = self.things.iter().copied().filter(wanted);
        let nearest = things.min_by_key(|thing| thing.gap(at));
        nearest.filter(|thing| thing.gap(at) <= reach)
    }
}

impl Thing {
    /// Where its feet are placed.
    pub fn at(&self) -> Point {
        point(self.placed.feet)
    }

    /// How far `point` is from its feet, or from its rectangle if it has one.
    pub fn gap(&self, point: Point) -> i32 {
        let ([width, height], at) = (self.placed.size.map(i32::from), self.at());
        let nearest = Point::new(
            point.x.clamp(at.x - width / 2, at.x + width / 2),
            point.y.clamp(at.y - height, at.y),
        );
        crate::distance(point, nearest)
    }

    /// The value of its property `name`: 0 if it has none.
    pub fn property(&self, name: &str) -> u32 {
        self.kind.property(&self.placed, name)
    }

    fn signal(&self, role: Value) -> Option<Name> {
        let values = self.kind.properties.iter().zip(self.placed.properties);
        values
            .filter(|(property, _)| property.value == role)
            .find_map(|(_, value)| Name(value).some())
    }

    /// The signal that it raises.
    pub fn raises(&self) -> Option<Name> {
        self.signal(Value::Raises)
    }

    /// The signal that it waits for.
    pub fn awaits(&self) -> Option<Name> {
        self.signal(Value::Awaits)
    }

    /// What it is or sells, if it is equipment or a trader.
    pub fn goods(&self) -> &'static Goods {
        Goods::chosen(self.property("goods") as usize)
    }

    /// It in words, as a thing of `room`.
    pub fn describe(&self, room: &Room) -> String {
        let (kind, at) = (self.kind.name, self.at());
        format!("the {kind} in {} at {},{}", room.path(), at.x, at.y)
    }

    /// Whether it is a prize that `pilot` has yet to take. A spare of what he has is none.
    pub fn is_left_for(&self, pilot: &Pilot) -> bool {
        let is_spare = (pilot.gear & SPARES).intersects(self.gear());
        self.is_prize() && !is_spare && !pilot.facts.has(self.placed.id)
    }

    /// The gear that it is, if it is equipment.
    pub fn gear(&self) -> Gear {
        match self.kind.name {
            "equipment" => self.goods().gear,
            _ => Gear::empty(),
        }
    }

    /// Whether it stays used, or broken, when its room is left.
    pub fn is_used_for_good(&self) -> bool {
        match self.kind.name {
            "gate" => self.awaits().is_none(),
            "barrier" => self.property("lasting") != 0,
            name => name == "key" || self.is_prize(),
        }
    }

    /// Whether it is a barrier that only `force` breaks.
    pub fn yields_to(&self, force: &str) -> bool {
        let property = self.kind.properties.iter().find(|it| it.name == "force");
        matches!(property.map(|it| it.value), Some(Value::Choice(words))
            if words.get(self.property("force") as usize) == Some(&force))
    }

    /// Whether a whole game must collect it: equipment, secret or not, and captives.
    pub fn is_prize(&self) -> bool {
        matches!(self.kind.name, "equipment" | "captive")
    }
}
