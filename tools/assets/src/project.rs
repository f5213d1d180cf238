//! `hawser.tiled-project`, which makes Tiled offer the game's classes and their properties.

use hawser::data::{Blueprint, Class, Prop, Room, Shape, Value};
use serde_json::{Value as Json, json};

use crate::emit::MAP_PROPERTIES;
use crate::world::{DOOR, LEFT, PROP, ROUTE, START};

/// The project file's name, in the asset folder.
pub const FILE: &str = "hawser.tiled-project";

/// The project file for these kinds.
pub fn text(kinds: &[Blueprint]) -> String {
    let mut types = Types::default();
    let map = MAP_PROPERTIES.map(|name| match name {
        "weather" => types.choice("room", name, &hawser::world::weather::NAMES, false),
        "reverb" => types.choice("room", name, &Room::REVERBS, false),
        "dark" | "aside" => member(name, "bool", json!(false)),
        "tint" => member(name, "color", json!("#ff808080")),
        _ => string(name),
    });
    types.class("room", "#ffa0a0a4", &["map"], map.into());
    for (_, class) in &Shape::ALL[1..] {
        let members = vec![
            member("depth", "int", json!(0)),
            string("phase"),
            string("rule"),
            string("terrain"),
        ];
        types.class(class, "#ffa0a0a4", &["tile"], members);
    }

    const PLACED: &[&str] = &["object", "tile"];
    let left = member(LEFT, "bool", json!(false));
    let layer = types.choice(PROP, "layer", &Prop::LAYERS, false);
    let turnstile = member("turnstile", "bool", json!(false));
    types.class(DOOR, "#ff30d0ff", PLACED, vec![string("to"), turnstile]);
    types.class(START, "#ffffffff", PLACED, Vec::new());
    types.class(
        PROP,
        "#ffa0a0a4",
        PLACED,
        vec![string("animation"), layer, left.clone()],
    );
    for kind in kinds.iter().filter(|kind| kind.placeable) {
        let members = kind.properties.iter().map(|property| match property.value {
            Value::Flag => member(property.name, "bool", json!(false)),
            Value::Number(..) => member(property.name, "int", json!(0)),
            Value::Choice(choices) => {
                types.choice(kind.name, property.name, choices, property.required)
            }
            _ => string(property.name),
        });
        let members = members.chain([left.clone()]).collect();
        types.class(kind.name, colour(kind.class), PLACED, members);
    }
    types.class(ROUTE, "#ffff80d0", &["object"], vec![string("needs")]);

    let project = json!({
        "automappingRulesFile": "",
        "commands": [],
        "extensionsPath": "extensions",
        "folders": ["areas"],
        "propertyTypes": types.0,
    });
    format!("{project:#}\n")
}

#[derive(Default)]
struct Types(Vec<Json>);

impl Types {
    fn class(&mut self, name: &str, colour: &str, used_as: &[&str], members: Vec<Json>) {
        let id = self.0.len() + 1;
        self.0.push(json!({ "id": id, "name": name, "type": "class", "color": colour, "useAs": used_as, "members": members }));
    }

    /// Adds an enumeration, and returns a member of that type. Tiled does not save a member that
    /// is left as it is offered, so a required one is offered blank.
    fn choice(&mut self, class: &str, property: &str, choices: &[&str], required: bool) -> Json {
        let (id, name) = (self.0.len() + 1, format!("{class}.{property}"));
        self.0.push(json!({ "id": id, "name": name, "type": "enum", "storageType": "string", "values": choices, "valuesAsFlags": false }));
        let offered = choices.first().filter(|_| !required).unwrap_or(&"");
        json!({ "name": property, "type": "string", "propertyType": name, "value": offered })
    }
}

fn member(name: &str, kind: &str, value: Json) -> Json {
    json!({ "name": name, "type": kind, "value": value })
}

fn string(name: &str) -> Json {
    member(name, "string", json!(""))
}

fn colour(class: Class) -> &'static str {
    match class {
        Class::Machine => "#ffff5040",
        Class::Item => "#ffffd030",
        _ => "#ff60e070",
    }
}
