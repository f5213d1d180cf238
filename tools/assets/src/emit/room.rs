//! A room's record: its properties, its layers, and its objects sorted by what they are.

use hawser::data::{Class, Door, Layer, Name, Room, TILE};
use hawser::gfx::Colour;

use super::fence::Fences;
use super::tables::{Tables, append};
use crate::names::Names;
use crate::read::area::Area;
use crate::read::backdrop::gpu_colour;
use crate::read::tiled::{Map, Object};
use crate::world::{DOOR, LEFT, START, World};
use problem::{Problem, Problems};

/// What a map may say about itself. The `idea` is for people: what the room teaches or tests.
pub const MAP_PROPERTIES: [&str; 9] = [
    "title", "idea", "backdrop", "weather", "reverb", "tune", "tint", "dark", "aside",
];
/// The backdrop that every area has: plain black.
pub const NO_BACKDROP: &str = "none";
/// What a boss is fought to in an area that names no `boss_tune`.
const USUAL_BOSS_TUNE: Name = Name::of("boss");

pub struct RoomWriter<'a> {
    pub world: &'a World,
    /// The signals that an actor may wait for, unless a room could not be read.
    pub signals: Option<&'a Names>,
    pub area: &'a Area,
    pub name: &'a str,
    pub map: &'a Map,
}

impl RoomWriter<'_> {
    /// Adds one record to `tables.rooms`, even if the room is at fault.
    pub fn write(&self, cells: [Vec<u16>; 3], tables: &mut Tables, problems: &mut Problems) {
        let [back, main, front] =
            cells.map(|cells| append(&mut tables.cells, Layer::encode(&cells, self.map.columns)));
        let size = [self.map.columns as u16, self.map.rows as u16];
        let mut room = Room {
            name: Name::of(self.name),
            size,
            back,
            main,
            front,
            ..Room::default()
        };
        self.write_properties(&mut room, tables, problems);
        self.check_object_layers(problems);
        self.write_objects(&mut room, tables, problems);
        tables.rooms.push(room);
    }

    fn write_properties(&self, room: &mut Room, tables: &mut Tables, problems: &mut Problems) {
        let (properties, site) = (&self.map.properties, &self.map.site.at("map properties"));
        problems.keep(properties.check(&MAP_PROPERTIES, site));
        properties.note_others(&MAP_PROPERTIES, site, &mut problems.notes);
        let title = problems.keep(
            self.world
                .title(properties.get("title").unwrap_or_default(), site),
        );
        room.title = tables.string(&title.unwrap_or_default());
        room.weather = problems
            .keep(properties.choice("weather", &hawser::world::weather::NAMES, site))
            .unwrap_or(0) as u8;
        room.reverb = problems
            .keep(properties.choice("reverb", &Room::REVERBS, site))
            .unwrap_or(0) as u8;
        room.dark = problems
            .keep(properties.flag("dark", site))
            .map_or(0, u16::from);
        room.aside = problems
            .keep(properties.flag("aside", site))
            .map_or(0, u16::from);
        room.tint = properties
            .get("tint")
            .and_then(|tint| problems.keep(gpu_colour(tint, site)))
            .unwrap_or(Colour::NEUTRAL.0);

        let Some(settings) = &self.area.settings else {
            return;
        };
        room.tune = match (properties.get("tune"), &settings.tune) {
            (Some(tune), _) => problems.keep(self.world.tune(tune, site)),
            (None, Some((tune, site))) => self.world.tune(tune, site).ok(),
            (None, None) => None,
        }
        .unwrap_or(Name::NONE);
        room.boss_tune = (settings.boss_tune.as_ref())
            .and_then(|(tune, site)| self.world.tune(tune, site).ok())
            .unwrap_or(USUAL_BOSS_TUNE);
        let backdrops: Vec<&str> = settings
            .backdrops
            .keys()
            .map(String::as_str)
            .chain([NO_BACKDROP])
            .collect();
        if properties.get("backdrop").is_none() && settings.backdrops.len() > 1 {
            problems.add(site.problem(
                "the map does not say which backdrop it has",
                format!("set `backdrop` to one of {}", backdrops.join(", ")),
            ));
        }
        room.backdrop = problems
            .keep(properties.choice("backdrop", &backdrops, site))
            .unwrap_or(0) as u16;
    }

    /// The properties that `object` may have.
    fn known_properties(&self, object: &Object) -> Vec<&str> {
        match object.class.as_str() {
            _ if object.is_prop() => vec!["animation", "layer", LEFT],
            DOOR => vec!["to", "turnstile"],
            START => Vec::new(),
            class => {
                let kinds = self.world.kinds.iter().filter(|kind| kind.name == class);
                let own = kinds.flat_map(|kind| kind.properties).map(|it| it.name);
                own.chain([LEFT]).collect()
            }
        }
    }

    pub(super) fn check_properties(&self, object: &Object) -> Result<(), Problem> {
        (object.properties).check(&self.known_properties(object), &object.site)
    }

    /// A layer's property must mean something to one of its objects, or it is named as ignored.
    fn check_object_layers(&self, problems: &mut Problems) {
        for layer in &self.map.object_layers {
            let mut known = Vec::new();
            for object in &self.map.objects[layer.objects.clone()] {
                let own = self.known_properties(object);
                (object.properties).note_others(&own, &object.site, &mut problems.notes);
                known.extend(own);
            }
            problems.keep(layer.properties.check(&known, &layer.site));
            (layer.properties).note_others(&known, &layer.site, &mut problems.notes);
        }
    }

    fn write_objects(&self, room: &mut Room, tables: &mut Tables, problems: &mut Problems) {
        let (mut doors, mut props, mut actors, mut starts) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        let mut names = Names::default();
        // Nothing in a room that is aside is a gate of the story.
        let fences = (room.aside == 0).then(|| Fences::of(self.map, &self.area.name));
        for object in &self.map.objects {
            match object.class.as_str() {
                _ if object.is_prop() => props.extend(problems.keep(self.prop(object)).flatten()),
                START => starts.push(object),
                class => {
                    if !object.name.is_empty() {
                        problems.keep(names.claim("object", &object.name, &object.site));
                    }
                    if class == DOOR {
                        let mut door = problems.keep(self.door(object));
                        if let Some((fences, door)) = fences.as_ref().zip(door.as_mut()) {
                            fences.fence_door(object, door);
                        }
                        doors.push(door);
                    } else if let Some((kind, mut placed)) = problems.keep(self.actor(object)) {
                        if let Some(fences) = &fences {
                            fences.fence_placement(object, &mut placed);
                        }
                        actors.push((kind, placed));
                    }
                }
            }
        }

        let mut limit = |things: &str, used: usize, most: usize| {
            if used > most {
                let fault = format!("it has {used} {things}, and the limit is {most}");
                problems.add(
                    self.map
                        .site
                        .problem(fault, "remove some, or split the room"),
                );
            }
        };
        limit("props", props.len(), Room::MAX_PROPS);
        limit("actors", actors.len(), Room::MAX_PLACEMENTS);
        for class in Class::ALL {
            let used = actors
                .iter()
                .filter(|(kind, _)| kind.class == class)
                .count();
            limit(
                &format!("actors of the pool class {class:?}"),
                used,
                class.capacity(),
            );
        }
        room.start = problems
            .keep(self.start(&starts, &doors))
            .unwrap_or_default()
            .map(|at| at as i16);
        room.doors = append(&mut tables.doors, doors.into_iter().flatten());
        room.props = append(&mut tables.props, props);
        room.placements = append(
            &mut tables.placements,
            actors.into_iter().map(|(_, placement)| placement),
        );
    }

    fn start(&self, starts: &[&Object], doors: &[Option<Door>]) -> Result<[i32; 2], Problem> {
        let standing_room = hawser::actors::hawser::KIND.blueprint().size;
        match (starts, doors.first()) {
            ([start], _) => {
                self.check_inside(start)?;
                self.check_clear("Hawser", start.feet(), standing_room, &start.site)
                    .map(|()| start.feet())
            }
            ([_, second, ..], _) => Err(second
                .site
                .problem("the room has another start", "delete one")),
            ([], Some(Some(door))) => {
                let ([left, top], [width, height]) =
                    (door.corner.map(i32::from), door.size.map(i32::from));
                let feet = match door.outward {
                    [-1, _] => [left + width + TILE / 2, top + height],
                    [1, _] => [left - TILE / 2, top + height],
                    [_, -1] => [left + width / 2, top + height + standing_room[1]],
                    _ => [left + width / 2, top],
                };
                // A door may be drawn down into the floor.
                let mut heights = (0..height).map(|rise| [feet[0], feet[1] - rise]);
                heights
                    .find(|&feet| {
                        self.check_clear("Hawser", feet, standing_room, &self.map.site)
                            .is_ok()
                    })
                    .ok_or_else(|| {
                        self.map.site.problem(
                            "Hawser cannot stand just inside the first door",
                            "add a point of class `start` where he can",
                        )
                    })
            }
            // The door's own fault has been reported.
            ([], Some(None)) => Ok([0; 2]),
            ([], None) => Err(self.map.site.problem(
                "there is no way into the room",
                "add a door, or a point of class `start`",
            )),
        }
    }
}
