//! Tiled's maps and tilesets, read by the `tiled` crate and reduced to one plain form.

mod collision;
mod gather;
mod hidden;
mod inspect;
mod layers;
mod object;
mod properties;
mod route;
mod terrain;
mod tileset;

use std::collections::HashMap;
use std::io::{self, Cursor};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use hawser::data::{Shape, TILE};
pub use object::{Object, TileImage};
pub use properties::Properties;
pub use route::Route;
use tiled::ResourceCache;
pub use tileset::Tile;

use self::gather::Gathered;
use self::inspect::Findings;
use self::layers::Bounds;
use self::tileset::Tilesets;
use super::files::{Files, plain};
use problem::{Problem, Problems, Site};

/// What the loader is given in place of a tileset that cannot be read.
const NO_TILES: &str =
    r#"<tileset name="" tilewidth="16" tileheight="16" tilecount="0" columns="0"></tileset>"#;

/// A layer's tiles, row by row.
pub type Layer = Vec<Option<Arc<Tile>>>;

/// A map, however it was saved.
#[derive(Clone)]
pub struct Map {
    pub site: Site,
    pub columns: usize,
    pub rows: usize,
    /// The layers `back`, `main` and `front`, with their tiles chosen by rule and flipped.
    pub layers: [Layer; 3],
    pub objects: Vec<Object>,
    pub object_layers: Vec<ObjectLayer>,
    pub routes: Vec<Route>,
    pub properties: Properties,
}

/// The properties that some objects have from their layer and its groups.
#[derive(Clone)]
pub struct ObjectLayer {
    pub site: Site,
    pub properties: Properties,
    /// Their places in [`Map::objects`].
    pub objects: Range<usize>,
}

impl Map {
    /// Width and height in pixels.
    pub fn size(&self) -> [i32; 2] {
        [self.columns as i32 * TILE, self.rows as i32 * TILE]
    }

    /// The shape of the main layer's tile at a pixel; empty beyond the edges.
    pub fn shape_at(&self, x: i32, y: i32) -> Shape {
        let [width, height] = self.size();
        if !(0..width).contains(&x) || !(0..height).contains(&y) {
            return Shape::Empty;
        }
        let [_, main, _] = &self.layers;
        main[(y / TILE) as usize * self.columns + (x / TILE) as usize]
            .as_ref()
            .map_or(Shape::Empty, |tile| tile.shape)
    }
}

/// The text of each XML file that has passed [`inspect`], which is all that `tiled` gets to see.
#[derive(Default)]
struct Documents(HashMap<PathBuf, String>);

impl tiled::ResourceReader for Documents {
    type Resource = Cursor<String>;
    type Error = io::Error;

    fn read_from(&mut self, path: &Path) -> io::Result<Self::Resource> {
        self.0
            .get(&plain(path))
            .cloned()
            .map(Cursor::new)
            .ok_or(io::ErrorKind::NotFound.into())
    }
}

/// Reads maps, and each tileset that they share only once.
pub struct MapReader<'a> {
    files: Files<'a>,
    loader: tiled::Loader<tiled::DefaultResourceCache, Documents>,
    tilesets: Tilesets,
}

impl<'a> MapReader<'a> {
    pub fn new(files: Files<'a>) -> Self {
        Self {
            files,
            loader: tiled::Loader::with_reader(Documents::default()),
            tilesets: Tilesets::default(),
        }
    }

    pub fn read(&mut self, path: &Path, problems: &mut Problems) -> Option<Map> {
        let site = Site::new(path);
        let findings = problems.keep(self.admit(path, "map"))?;
        (findings.notes.iter()).for_each(|text| problems.notes.add(path, text));
        let map = problems.keep(
            self.loader
                .load_tmx_map(path)
                .map_err(|error| unreadable(&site, &error)),
        )?;
        let tilesets: Vec<_> = (map.tilesets().iter())
            .map(|tileset| self.tilesets.get(self.files, tileset))
            .collect();

        let gathered = Gathered::of(&map, &site, problems)?;
        let bounds = problems.keep(gathered.bounds(&map, &site))?;
        let layers = gathered.pile(bounds, &tilesets, problems);
        let (mut objects, mut object_layers) = (Vec::new(), Vec::new());
        let mut routes = Vec::new();
        for layer in gathered.objects {
            let shown = layer.layer.objects().filter(|object| object.visible);
            let shift = layer.shift(bounds);
            routes.extend(shown.filter_map(|it| Route::read(&it, shift, &layer.properties)));
            let first = objects.len();
            objects.extend(self.objects(&layer, bounds, &findings, problems));
            object_layers.push(ObjectLayer {
                site: layer.site,
                properties: layer.properties,
                objects: first..objects.len(),
            });
        }
        object::unname_copies(&mut objects);
        Some(Map {
            site,
            columns: bounds.columns,
            rows: bounds.rows,
            layers: layers?,
            objects,
            object_layers,
            routes,
            properties: Properties::default().with(&map.properties),
        })
    }

    /// The objects of one layer, with its props in the order that Tiled draws them.
    fn objects(
        &self,
        layer: &gather::Objects,
        bounds: Bounds,
        findings: &Findings,
        problems: &mut Problems,
    ) -> Vec<Object> {
        let (file, shift) = (&layer.site.file, layer.shift(bounds));
        let mut objects = Vec::new();
        for placed in layer.layer.objects() {
            let id = placed.id();
            // It is hidden by its template, or it would have been cut already.
            if !placed.visible {
                problems
                    .notes
                    .add(file, format!("left out the hidden object {id}"));
                continue;
            }
            let tileset = placed
                .get_tile()
                .map(|tile| plain(&tile.get_tileset().source));
            if let Some(fault) = tileset.and_then(|path| self.tilesets.broken.get(&path)) {
                problems.add(fault.clone());
                continue;
            }
            let line = findings.object_lines.get(&id);
            let site = line.map_or(Site::new(file), |&line| Site::new(file).line(line));
            let object = Object::read(placed, shift, &layer.properties, &site);
            if let Some(object) = problems.keep(object).flatten() {
                if placed.opacity < 1.0 {
                    problems
                        .notes
                        .add(file, format!("drew object {id} without its opacity"));
                }
                objects.push((object.is_prop().then_some(placed.y as i32), object));
            }
        }
        if !findings.listed_layers.contains(&layer.id) {
            objects.sort_by_key(|&(height, _)| height);
        }
        objects.into_iter().map(|(_, object)| object).collect()
    }

    /// Inspects a file and those it refers to, and hands them to the loader.
    fn admit(&mut self, path: &Path, root: &str) -> Result<Findings, Problem> {
        let mut text = self.files.text(path)?;
        let findings = inspect::inspect(self.files, path, &text, root)?;
        self.tilesets
            .broken
            .extend(findings.missing.iter().cloned());
        for (spelt, root) in &findings.references {
            let path = plain(spelt);
            if !self.loader.reader().0.contains_key(&path) {
                let known = self.tilesets.broken.get(&path).cloned();
                match known.map_or_else(|| self.admit(&path, root), Err) {
                    Ok(_) => {}
                    Err(fault) if *root == "tileset" => {
                        self.tilesets.broken.insert(path.clone(), fault);
                        self.loader
                            .reader_mut()
                            .0
                            .insert(path.clone(), NO_TILES.into());
                    }
                    Err(fault) => return Err(fault),
                }
            }
            if let Some(tileset) = self.loader.cache().get_tileset(&path) {
                self.loader.cache_mut().insert_tileset(spelt, tileset);
            }
        }
        for unused in findings.unused.iter().rev() {
            text.replace_range(unused.clone(), "");
        }
        self.loader.reader_mut().0.insert(path.to_owned(), text);
        if root == "tileset" {
            // Loaded alone first, so that its faults are not laid at the door of a map.
            let tileset = self.loader.load_tsx_tileset(path);
            let tileset = tileset.map_err(|error| unreadable(&Site::new(path), &error))?;
            self.loader.cache_mut().insert_tileset(path, tileset.into());
        }
        Ok(findings)
    }
}

fn unreadable(site: &Site, error: &tiled::Error) -> Problem {
    site.problem(
        format!("is not as Tiled writes it: {error}"),
        "open it in Tiled and save it again",
    )
}
