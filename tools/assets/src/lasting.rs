//! Everything that a save can name: the facts that play can teach, and the logbooks.
//!
//! Each has a path, by which `renamed.toml` and the list of what was released refer to it:
//! `area/room`, `area/room/name`, `area/room/#31` for an object with only a number, or `area:signal`.

use std::fmt;

use hawser::actors::parts::goods::Goods;
use hawser::data::{Name, Place, Placement, Value};
use hawser::world::Gear;

use crate::compiled::Contents;
use crate::read::area::Area;
use crate::read::tiled::Object;
use crate::world::World;
use problem::Site;

/// The kind whose id a save holds as the place to begin.
const LOGBOOK: &str = "logbook";

/// One thing that a save can name.
#[derive(Clone, Debug)]
pub struct Lasting {
    /// Where it is and what it is called.
    pub path: String,
    /// `room`, `signal`, or an object's kind, followed by its goods if it has any.
    pub what: String,
    /// What a save calls it.
    pub id: Name,
    /// Where a game that is saved at it begins, if it is a logbook. Anything else is a fact.
    pub logbook: Option<Place>,
    /// The gear that taking it gives.
    pub gear: Gear,
    pub(crate) site: Site,
}

/// A line of the list that `cargo xtask check --lasting` prints.
impl fmt::Display for Lasting {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:08x}  {:<24}  {}", self.id.0, self.what, self.path)
    }
}

/// What a save calls the thing at `path`.
pub(crate) fn id_of(path: &str) -> Name {
    let (area, rest) = path.split_at(path.find(['/', ':']).unwrap_or(path.len()));
    let area = Name::of(area);
    if let Some(signal) = rest.strip_prefix(':') {
        return Name::of(signal).as_signal_in(area);
    }
    let rest = rest.strip_prefix('/').unwrap_or(rest);
    let Some((room, object)) = rest.split_once('/') else {
        return area.join(Name::of(rest));
    };
    let number = object.strip_prefix('#').and_then(|it| it.parse().ok());
    let object = number.map_or(Name::of(object), Name);
    area.join(Name::of(room)).join(object)
}

/// Those of every area, in order of path.
pub(crate) fn list(world: &World, areas: &[Contents]) -> Vec<Lasting> {
    let mut list = Vec::new();
    for (area, contents) in world.areas.iter().zip(areas) {
        let bundle = contents.bundle();
        for (room, map) in &area.rooms {
            let path = format!("{}/{room}", area.name);
            let file = area.folder.join(format!("rooms/{room}.tmx"));
            let record = bundle.rooms.iter().find(|it| it.name == Name::of(room));
            if record.is_none_or(|it| it.aside == 0) {
                list.push(fact(path, "room", &Site::new(&file)));
            }
            let placements = record.map_or(&[][..], |it| it.placements.of(bundle.placements));
            for object in map.iter().flat_map(|map| &map.objects) {
                add_object(world, area, room, object, placements, &mut list);
            }
        }
    }
    // Several objects may raise one signal.
    list.sort_by(|one, other| one.path.cmp(&other.path));
    list.dedup_by(|one, other| one.path == other.path);
    list
}

fn add_object(
    world: &World,
    area: &Area,
    room: &str,
    object: &Object,
    placements: &[Placement],
    list: &mut Vec<Lasting>,
) {
    let Some(kind) = world.kinds.iter().find(|kind| kind.name == object.class) else {
        return;
    };
    let raised = (kind.properties.iter()).filter(|property| property.value == Value::Raises);
    for signal in raised.filter_map(|property| object.properties.get(property.name)) {
        let path = format!("{}:{signal}", area.name);
        list.push(fact(path, "signal", &object.site));
    }

    // It is known by its number unless the compiler went by its name.
    let paths = [format!("#{}", object.id), object.name.clone()];
    let paths = paths.map(|own| format!("{}/{room}/{own}", area.name));
    let Some((path, placed)) = paths.into_iter().find_map(|path| {
        let placed = placements.iter().find(|placed| placed.id == id_of(&path))?;
        Some((path, placed))
    }) else {
        return;
    };
    let logbook = (kind.name == LOGBOOK).then_some(Place {
        area: Name::of(&area.name),
        room: Name::of(room),
        spot: placed.id,
    });
    if logbook.is_some() || kind.remembered.covers(kind.properties, placed) {
        let what = match object.properties.get("goods") {
            Some(goods) => format!("{}:{goods}", kind.name),
            None => kind.name.to_owned(),
        };
        let goods = object.properties.get("goods");
        let goods = Goods::WORDS.iter().position(|&word| Some(word) == goods);
        list.push(Lasting {
            logbook,
            gear: goods.map_or(Gear::empty(), |goods| Goods::chosen(goods).gear),
            ..fact(path, &what, &object.site)
        });
    }
}

fn fact(path: String, what: &str, site: &Site) -> Lasting {
    Lasting {
        id: id_of(&path),
        path,
        what: what.to_owned(),
        logbook: None,
        gear: Gear::empty(),
        site: site.clone(),
    }
}
