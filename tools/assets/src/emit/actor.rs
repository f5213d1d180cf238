//! Placed actors, checked against the blueprints of their kinds.

use hawser::data::{Blueprint, Name, Placement, Property, TILE, Value};

use super::room::RoomWriter;
use crate::read::tiled::Object;
use crate::world::{DOOR, LEFT, PROP, START};
use problem::{Problem, Problems, Site, suggest};

impl RoomWriter<'_> {
    pub(super) fn actor(&self, object: &Object) -> Result<(&Blueprint, Placement), Problem> {
        let site = &object.site;
        let kind = self.kind(object)?;
        self.check_properties(object)?;
        self.check_inside(object)?;
        if kind.needs_room {
            self.check_clear(
                &format!("the {}", kind.name),
                object.feet(),
                kind.size,
                site,
            )?;
        }

        let own_name = Name::of(&object.name).some().unwrap_or(Name(object.id));
        let mut placement = Placement {
            kind: Name::of(kind.name),
            id: Name::of(&self.area.name)
                .join(Name::of(self.name))
                .join(own_name),
            feet: object.feet().map(|at| at as i16),
            size: object.size.map(|side| side as u16),
            left: (object.properties.flag(LEFT, site)? || object.mirrored).into(),
            ..Placement::default()
        };
        let mut previous = None;
        for (slot, property) in placement.properties.iter_mut().zip(kind.properties) {
            *slot = self.property(object, property, previous)?;
            previous = object.properties.get(property.name);
        }
        Ok((kind, placement))
    }

    fn kind(&self, object: &Object) -> Result<&Blueprint, Problem> {
        let (site, class, kinds) = (&object.site, object.class.as_str(), &self.world.kinds);
        let classes = kinds
            .iter()
            .filter(|kind| kind.placeable)
            .map(|kind| kind.name)
            .chain([DOOR, PROP, START]);
        match kinds.iter().find(|kind| kind.name == class) {
            None if class.is_empty() => Err(site.problem(
                "it has no class",
                format!("set its Class: {}", suggest(&object.name, classes)),
            )),
            None => Err(site.unknown("kind of actor", class, classes)),
            Some(kind) if !kind.placeable => Err(site.problem(
                format!("only the game makes a `{class}`; a map cannot"),
                "delete it",
            )),
            Some(Blueprint {
                area: Some(home), ..
            }) if *home != self.area.name => Err(site.problem(
                format!("the code of `{class}` is loaded only with the area `{home}`"),
                "use it there, or move its module out of that area's overlay",
            )),
            Some(kind) => Ok(kind),
        }
    }

    /// The word that is stored for `property`. The one before it was given as `previous`.
    fn property(
        &self,
        object: &Object,
        property: &Property,
        previous: Option<&str>,
    ) -> Result<u32, Problem> {
        let (name, site, properties) = (property.name, &object.site, &object.properties);
        let text = match properties.get(name) {
            Some(text) => text,
            None if property.required => {
                return Err(site.problem(
                    format!("a `{}` needs the property `{name}`", object.class),
                    "set it",
                ));
            }
            None => return Ok(0),
        };
        match property.value {
            Value::Flag => return properties.flag(name, site).map(u32::from),
            Value::Number(..) if text == "0" && !property.required => return Ok(0),
            Value::Number(least, most) => {
                return properties
                    .number(name, least, most, site)
                    .map(|number| number.unwrap_or(0) as u32);
            }
            Value::Choice(choices) => {
                return properties
                    .choice(name, choices, site)
                    .map(|index| index as u32);
            }
            Value::Script => {
                if let Some(scripts) = self
                    .area
                    .scripts
                    .as_ref()
                    .filter(|scripts| !scripts.contains_key(text))
                {
                    return Err(site.unknown("script", text, scripts.keys()));
                }
            }
            Value::Raises => {}
            Value::Awaits => {
                if let Some(signals) = self.signals.filter(|signals| !signals.contains(text)) {
                    return Err(site.unknown(
                        "actor in this area that raises the signal",
                        text,
                        signals.texts(),
                    ));
                }
            }
            Value::Elsewhere => {
                let Some((area, signal)) = text.split_once(':') else {
                    return Err(site.problem(
                        format!("`{text}` does not say which area the signal is in"),
                        "write it as area:signal",
                    ));
                };
                let area = self.area_called(area, site)?;
                // That area's own faults are reported with it.
                let signals = self.world.signals([area], &mut Problems::default());
                if let Some(signals) = signals.filter(|signals| !signals.contains(signal)) {
                    let thing = format!("actor in `{}` that raises the signal", area.name);
                    return Err(site.unknown(&thing, signal, signals.texts()));
                }
                return Ok(Name::of(signal).as_signal_in(Name::of(&area.name)).0);
            }
            Value::Machine => {
                let machines = self.world.kinds.iter().filter(|kind| {
                    kind.properties.iter().any(|it| it.name == "driver")
                        && kind.area.is_none_or(|home| home == self.area.name)
                });
                let names = machines.map(|kind| kind.name);
                if !names.clone().any(|name| name == text) {
                    return Err(site.unknown("machine that this area can have", text, names));
                }
            }
            Value::Area => {
                self.area_called(text, site)?;
            }
            Value::Room => {
                let area = self.area_called(previous.unwrap_or(&self.area.name), site)?;
                if !area.rooms.contains_key(text) {
                    return Err(site.unknown("room", text, area.rooms.keys()));
                }
            }
        }
        Ok(Name::of(text).0)
    }

    pub(super) fn check_inside(&self, object: &Object) -> Result<(), Problem> {
        let ([x, y], [width, height]) = (object.feet(), self.map.size());
        if (0..=width).contains(&x)
            && (0..=height).contains(&y)
            && object.size.iter().all(|&side| side <= i32::from(i16::MAX))
        {
            return Ok(());
        }
        Err(object.site.problem(
            format!("it is at {x}, {y}, outside the room's {width} x {height} pixels"),
            "move it in, or delete it",
        ))
    }

    /// Checks that a hit box standing at `feet` overlaps no solid tile.
    pub(super) fn check_clear(
        &self,
        who: &str,
        [x, y]: [i32; 2],
        [width, height]: [i32; 2],
        site: &Site,
    ) -> Result<(), Problem> {
        // On a slope the feet are at the middle, so the uphill corner is in the ground.
        let is_on_slope = [y - 1, y]
            .iter()
            .any(|&y| self.map.shape_at(x, y).is_sloped());
        let bottom = if is_on_slope { y - width / 2 } else { y };
        let left = x - width / 2;
        let cells = |from: i32, to: i32| from.div_euclid(TILE)..=(to - 1).div_euclid(TILE);
        let mut covered = cells(y - height, bottom)
            .flat_map(|row| cells(left, left + width).map(move |column| (column, row)));
        match covered.find(|&(column, row)| self.map.shape_at(column * TILE, row * TILE).is_solid())
        {
            None => Ok(()),
            Some((column, row)) => Err(site.problem(
                format!("{who} is in a wall: the tile at column {column}, row {row} is solid"),
                format!(
                    "move it clear: it is {width} x {height} pixels, and its feet are at {x}, {y}"
                ),
            )),
        }
    }
}
