//! Routes: lines that are drawn for tools. The game sees only the fences that follow from them.

use tiled::ObjectShape;

use super::Properties;
use crate::world::ROUTE;

/// A polyline of class `route`.
#[derive(Clone, Debug)]
pub struct Route {
    /// The object's name, or else its number.
    pub name: String,
    /// Its corners, in pixels from the room's top left.
    pub points: Vec<[i32; 2]>,
    properties: Properties,
}

impl Route {
    /// Reads `object`, if it is a route, from a layer that is moved by `shift`.
    pub(super) fn read(
        object: &tiled::Object,
        shift: [f32; 2],
        layer: &Properties,
    ) -> Option<Self> {
        let ObjectShape::Polyline { points } = &object.shape else {
            return None;
        };
        let (sine, cosine) = object.rotation.to_radians().sin_cos();
        let place = |&(x, y): &(f32, f32)| {
            let turned = [x * cosine - y * sine, x * sine + y * cosine];
            [
                object.x + shift[0] + turned[0],
                object.y + shift[1] + turned[1],
            ]
            .map(|pixels| pixels.round() as i32)
        };
        (object.user_type.trim() == ROUTE).then(|| Self {
            name: match object.name.trim() {
                "" => object.id().to_string(),
                name => name.to_owned(),
            },
            points: points.iter().map(place).collect(),
            properties: Properties::default()
                .with(&object.properties)
                .on_layer(layer),
        })
    }

    /// The text of a property: its own, or else its layer's.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.properties.get(name)
    }

    /// The names of its properties that are not `known`, a `note` aside.
    pub fn others(&self, known: &[&str]) -> Vec<&str> {
        self.properties.others(known).collect()
    }

    /// Says what is wrong if one that is `known` has no text, or another is a slip for it.
    pub fn check(&self, known: &[&str]) -> Result<(), String> {
        let site = problem::Site::new(std::path::Path::new(""));
        let checked = self.properties.check(known, &site);
        checked.map_err(|problem| {
            problem
                .to_string()
                .trim_start_matches([':', ' '])
                .to_owned()
        })
    }
}
