//! What is hidden in Tiled is not in the game, so it is cut from a map before anything looks at it.

use roxmltree::Node;

use super::gather::{MAIN, depth_named};
use crate::world::ROUTE;

/// Tells which elements of one file are left out.
#[derive(Clone, Copy)]
pub struct Hidden {
    /// A room cannot do without `main`, so if none is shown, the hidden one is meant.
    keeps_main: bool,
}

impl Hidden {
    pub fn of(root: Node) -> Self {
        let mut mains = root.descendants().filter(|&node| is_main(node));
        Self {
            keeps_main: mains.all(is_hidden),
        }
    }

    /// Whether `node` is a layer or an object of the map that is left out.
    pub fn cuts(self, node: Node) -> bool {
        ["layer", "objectgroup", "imagelayer", "object"].contains(&node.tag_name().name())
            && is_hidden(node)
            && is_in_map(node)
            && !(self.keeps_main && is_main(node))
    }
}

/// What to say of an element that was cut, if it looks like part of the game and not like a guide.
pub fn remark(node: Node) -> Option<String> {
    let name = node.attribute("name").unwrap_or_default();
    let is_thing = |node: Node| {
        let class = node.attribute("type").or(node.attribute("class"));
        let is_placed = node.has_attribute("gid") || node.has_attribute("template");
        node.has_tag_name("object") && class.map_or(is_placed, |class| class != ROUTE)
    };
    let what = match node.tag_name().name() {
        "object" if is_thing(node) => format!("object {}", node.attribute("id")?),
        "objectgroup" if node.children().any(is_thing) => format!("layer `{name}`"),
        "layer" if depth(node).is_some() => format!("layer `{name}`"),
        _ => return None,
    };
    Some(format!("left out the hidden {what}"))
}

/// Whether `node` is among a map's layers, and not a shape in a tileset or a template's object.
pub fn is_in_map(node: Node) -> bool {
    let is_within = |tag| node.ancestors().any(|outer| outer.has_tag_name(tag));
    is_within("map") && !is_within("tileset")
}

fn is_hidden(node: Node) -> bool {
    (node.ancestors()).any(|outer| outer.attribute("visible") == Some("0"))
}

fn is_main(node: Node) -> bool {
    node.has_tag_name("layer") && depth(node) == Some(MAIN)
}

fn depth(layer: Node) -> Option<usize> {
    (layer.ancestors()).find_map(|outer| depth_named(outer.attribute("name")?))
}
