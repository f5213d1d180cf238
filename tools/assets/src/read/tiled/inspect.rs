//! A first look at Tiled's XML. The `tiled` crate believes the sizes in a file and gives no
//! line numbers, so sizes, layer data and references are checked here before it runs.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::path::{Path, PathBuf};

use hawser::data::{Room, TILE};
use roxmltree::{Document, Node, ParsingOptions};

use super::hidden::{self, Hidden};
use crate::read::files::{Files, plain};
use problem::{Problem, Site};

/// As many as the largest PNG holds.
const MOST_TILES_A_TILESET: u32 = 1 << 16;
/// No place or size in a file may be greater than this, in pixels or in tiles.
const FARTHEST: f64 = 1e6;
/// Chunks are mostly empty at a room's edges, and a room has few layers.
const MOST_CELLS_A_FILE: u64 = 64 * Room::MAX_CELLS as u64;
/// More than any compression adds to a layer, in tiles of four bytes.
const HEADER_TILES: u64 = 16;
const DEEPEST_NESTING: usize = 32;
const SAVE_AGAIN: &str = "open the file in Tiled and save it again";

/// What the look turned up.
#[derive(Default)]
pub struct Findings {
    /// The tilesets and templates that the file needs, as it spells them, each with its root element.
    pub references: Vec<(PathBuf, &'static str)>,
    /// The tilesets and images that are not there, by their paths. It matters only if they are used.
    pub missing: Vec<(PathBuf, Problem)>,
    /// The numbers of the object layers that Tiled draws in the order of their lists.
    pub listed_layers: HashSet<u32>,
    /// What is to be said of the file.
    pub notes: Vec<String>,
    /// The line of each object, by its number.
    pub object_lines: HashMap<u32, usize>,
    /// The elements that mean nothing to the game, in order. The crate is not shown them.
    pub unused: Vec<Range<usize>>,
}

/// Checks a file whose root element should be `root`.
pub fn inspect(files: Files, path: &Path, text: &str, root: &str) -> Result<Findings, Problem> {
    let file = Site::new(path);
    check_nesting(text, &file)?;
    let options = ParsingOptions {
        allow_dtd: true,
        ..ParsingOptions::default()
    };
    let document = Document::parse_with_options(text, options).map_err(|error| {
        file.problem(
            format!("is not sound XML: {error}"),
            "restore it, or save it from Tiled in the XML format (.tmx, .tsx, .tx)",
        )
    })?;
    let top = document.root_element();
    if !top.has_tag_name(root) {
        return Err(file.problem(
            format!("holds a <{}> and not a <{root}>", top.tag_name().name()),
            SAVE_AGAIN,
        ));
    }

    let line_starts: Vec<usize> = text.match_indices('\n').map(|(at, _)| at).collect();
    let mut findings = Findings::default();
    let mut cells = 0;
    let hidden = Hidden::of(top);
    let is_unused = |node| is_unused(node) || hidden.cuts(node);
    for node in top.descendants().filter(Node::is_element) {
        let line = line_starts.partition_point(|&at| at < node.range().start) + 1;
        let element = Element {
            node,
            site: file.line(line),
        };
        if let Some(outermost) = node.ancestors().filter(|&node| is_unused(node)).last() {
            if outermost == node {
                findings.unused.push(node.range());
                findings.notes.extend(hidden::remark(node));
            }
            continue;
        }
        let beside = |source: &str| path.with_file_name("").join(source);
        let refer = |source: &str| {
            let path = beside(source);
            files.reference(&element.site, &path).map(|_| path)
        };
        let missing = |source| {
            refer(source)
                .err()
                .map(|fault| (plain(&beside(source)), fault))
        };
        element.check_numbers()?;
        match (node.tag_name().name(), node.attribute("source")) {
            ("map", _) => element.check_map()?,
            ("tileset", Some(source)) if root != "tileset" => {
                findings.missing.extend(missing(source));
                findings.references.push((beside(source), "tileset"));
            }
            ("tileset", _) => element.check_tileset()?,
            ("image", Some(source)) => findings.missing.extend(missing(source)),
            ("objectgroup", _)
                if hidden::is_in_map(node) && node.attribute("draworder") == Some("index") =>
            {
                findings
                    .listed_layers
                    .insert(element.number("id", Some(0))?);
            }
            ("layer", _) => element.check_layer(&file, top, &mut cells)?,
            ("object", _) => {
                if let Some(template) = node.attribute("template") {
                    if root != "map" {
                        return Err(element.site.problem(
                            "only a map's objects can come from templates",
                            "detach this one",
                        ));
                    }
                    findings.references.push((refer(template)?, "template"));
                }
                let id = element.number("id", Some(0))?;
                if hidden::is_in_map(node) && findings.object_lines.insert(id, line).is_some() {
                    return Err(element.site.problem(
                        format!("two objects have the number {id}"),
                        "cut this one and paste it again",
                    ));
                }
            }
            _ => {}
        }
    }
    Ok(findings)
}

/// The picture of a guide, which need not exist, or a colour that is not set.
fn is_unused(node: Node) -> bool {
    node.parent_element()
        .is_some_and(|parent| parent.has_tag_name("imagelayer") && node.has_tag_name("image"))
        || (node.attribute("type"), node.attribute("value")) == (Some("color"), Some(""))
}

/// Both parsers recurse, so depth is measured before either runs.
fn check_nesting(text: &str, site: &Site) -> Result<(), Problem> {
    let mut depth = 0_usize;
    for tag in text
        .split('<')
        .skip(1)
        .filter(|tag| !tag.starts_with(['!', '?']))
    {
        if tag.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !tag.contains("/>") {
            depth += 1;
        }
        if depth > DEEPEST_NESTING {
            return Err(site.problem(
                format!("nests more than {DEEPEST_NESTING} deep"),
                "use fewer groups within groups",
            ));
        }
    }
    Ok(())
}

struct Element<'a> {
    node: Node<'a, 'a>,
    site: Site,
}

impl Element<'_> {
    /// A whole number, which may be left out if it has a `default`.
    fn number(&self, name: &str, default: Option<u32>) -> Result<u32, Problem> {
        let value = self
            .node
            .attribute(name)
            .map_or(default, |text| text.parse().ok());
        value.ok_or_else(|| {
            self.site.problem(
                format!("`{name}` is missing or not a whole number"),
                SAVE_AGAIN,
            )
        })
    }

    fn check_numbers(&self) -> Result<(), Problem> {
        const NUMBERS: [&str; 12] = [
            "x",
            "y",
            "width",
            "height",
            "offsetx",
            "offsety",
            "rotation",
            "probability",
            "tilewidth",
            "tileheight",
            "margin",
            "spacing",
        ];
        for attribute in self
            .node
            .attributes()
            .filter(|attribute| NUMBERS.contains(&attribute.name()))
        {
            if !attribute
                .value()
                .parse()
                .is_ok_and(|value: f64| value.abs() <= FARTHEST)
            {
                let fault = format!("`{}` is `{}`", attribute.name(), attribute.value());
                return Err(self.site.problem(
                    fault,
                    format!("make it a number no greater than {FARTHEST}"),
                ));
            }
        }
        Ok(())
    }

    fn check_map(&self) -> Result<(), Problem> {
        let tile = [
            self.number("tilewidth", None)?,
            self.number("tileheight", None)?,
        ];
        if self.node.attribute("orientation") != Some("orthogonal") || tile != [TILE as u32; 2] {
            let fault = format!("the map is not an orthogonal one of {TILE} x {TILE} tiles");
            return Err(self.site.problem(
                fault,
                "set the orientation and the tile size in Map > Map Properties",
            ));
        }
        if self.node.attribute("infinite") == Some("1") {
            return Ok(());
        }
        check_size(
            self.number("width", None)? as usize,
            self.number("height", None)? as usize,
            &self.site,
        )
    }

    fn check_tileset(&self) -> Result<(), Problem> {
        self.number("columns", None)?;
        match self.number("tilecount", None)? {
            0..=MOST_TILES_A_TILESET => Ok(()),
            tiles => Err(self.site.problem(
                format!("the tileset has {tiles} tiles, and the limit is {MOST_TILES_A_TILESET}"),
                "split it",
            )),
        }
    }

    /// Checks that a tile layer, or each of its chunks, holds as many tiles as it says.
    fn check_layer(&self, file: &Site, map: Node, cells: &mut u64) -> Result<(), Problem> {
        let site = self.site.at(format_args!(
            "layer `{}`",
            self.node.attribute("name").unwrap_or_default()
        ));
        let data = self
            .node
            .children()
            .filter(|child| child.has_tag_name("data"));
        let is_infinite = map.attribute("infinite") == Some("1");
        if !is_infinite
            && ["width", "height"]
                .iter()
                .any(|&side| self.node.attribute(side) != map.attribute(side))
        {
            return Err(site.problem(
                "the layer is not the size of the map",
                "resize the map in Tiled, with Map > Resize Map",
            ));
        }
        for data in data {
            let chunks = data.children().filter(|child| child.has_tag_name("chunk"));
            let blocks: Vec<(Node, Node)> = if is_infinite {
                chunks.map(|chunk| (chunk, chunk)).collect()
            } else {
                vec![(self.node, data)]
            };
            for (sized, filled) in blocks {
                let sized = Element {
                    node: sized,
                    site: site.clone(),
                };
                let expected = u64::from(sized.number("width", None)?)
                    * u64::from(sized.number("height", None)?);
                *cells = cells.saturating_add(expected);
                if *cells > MOST_CELLS_A_FILE {
                    return Err(file.problem(
                        format!("its layers span more than {MOST_CELLS_A_FILE} tiles"),
                        "split the room",
                    ));
                }
                if filled.document().input_text()[filled.range()].contains("<!") {
                    return Err(site.problem(
                        "the layer's data has a comment or a CDATA section in it",
                        SAVE_AGAIN,
                    ));
                }
                let text = filled.text().unwrap_or_default().trim();
                let found = match data.attribute("encoding") {
                    Some("csv") => text.split(',').count() as u64,
                    // Four characters make three bytes, and four bytes a tile.
                    Some("base64") => text.len() as u64 * 3 / 16,
                    _ => {
                        return Err(site.problem(
                            "the layer is in an old or unknown format",
                            "set Tile Layer Format to CSV in Map > Map Properties",
                        ));
                    }
                };
                // Compressed data is no longer than the tiles that it holds, but for its header.
                if data.has_attribute("compression") && found <= expected + HEADER_TILES {
                    continue;
                }
                if found != expected {
                    let found = if found < expected {
                        found.to_string()
                    } else {
                        "more".into()
                    };
                    return Err(site.problem(
                        format!("the layer should hold {expected} tiles, and holds {found}"),
                        "restore the file",
                    ));
                }
            }
        }
        Ok(())
    }
}

/// Checks the size of a room, in tiles.
pub fn check_size(columns: usize, rows: usize, site: &Site) -> Result<(), Problem> {
    let [least_columns, least_rows] =
        [hawser::gfx::SCREEN.x, hawser::gfx::SCREEN.y].map(|side| (side / TILE) as usize);
    let size = format!("the room is {columns} x {rows} tiles");
    if columns.saturating_mul(rows) > Room::MAX_CELLS {
        Err(site.problem(
            format!("{size}, and the limit is {} in all", Room::MAX_CELLS),
            "split it into rooms joined by doors",
        ))
    } else if columns < least_columns || rows < least_rows {
        Err(site.problem(
            format!("{size}, less than a screen"),
            format!("make it at least {least_columns} x {least_rows}"),
        ))
    } else {
        Ok(())
    }
}
