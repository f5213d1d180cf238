//! Tiled's maps and tilesets, read by the `tiled` crate and reduced to one plain form.

mod inspect;
mod layers;
mod object;
mod properties;
mod terrain;
mod tileset;

use std::collections::HashMap;
use std::io::{self, Cursor};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use hawser::data::{Shape, TILE};
pub use object::Object;
pub use properties::Properties;
use tiled::ResourceCache;
pub use tileset::Tile;

use self::tileset::Tilesets;
use super::files::{Files, plain};
use problem::{Problem, Problems, Site};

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
    pub properties: Properties,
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
        let lines = problems.keep(self.admit(path, "map"))?;
        let map = problems.keep(
            self.loader
                .load_tmx_map(path)
                .map_err(|error| unreadable(&site, &error)),
        )?;
        let tilesets: Vec<_> = map
            .tilesets()
            .iter()
            .map(|tileset| self.tilesets.get(self.files, tileset, problems))
            .collect();
        let tilesets: Vec<_> = tilesets.into_iter().collect::<Option<_>>()?;

        let gathered = layers::gather(&map, &site, problems)?;
        let bounds = problems.keep(gathered.bounds(&map, &site))?;
        let layers = gathered.tiles(bounds, &tilesets, problems);
        let objects = gathered.objects.iter().filter_map(|&(object, [x, y])| {
            let shift = [
                x - (bounds.left * TILE) as f32,
                y - (bounds.top * TILE) as f32,
            ];
            let site = lines
                .get(&object.id())
                .map_or_else(|| site.clone(), |&line| site.line(line));
            problems.keep(Object::read(object, shift, &site)).flatten()
        });
        let objects = objects.collect();
        let properties = problems.keep(Properties::read([&map.properties], &site))?;
        Some(Map {
            site,
            columns: bounds.columns,
            rows: bounds.rows,
            layers: layers?,
            objects,
            properties,
        })
    }

    /// Inspects a file and those it refers to, and hands them to the loader. Returns the line of each object.
    fn admit(&mut self, path: &Path, root: &str) -> Result<HashMap<u32, usize>, Problem> {
        let mut text = self.files.text(path)?;
        let findings = inspect::inspect(self.files, path, &text, root)?;
        for (spelt, root) in &findings.references {
            let path = plain(spelt);
            if !self.loader.reader().0.contains_key(&path) {
                self.admit(&path, root)?;
            }
            if let Some(tileset) = self.loader.cache().get_tileset(&path) {
                self.loader.cache_mut().insert_tileset(spelt, tileset);
            }
        }
        for unused in findings.unused.into_iter().rev() {
            text.replace_range(unused, "");
        }
        self.loader.reader_mut().0.insert(path.to_owned(), text);
        if root == "tileset" {
            // Loaded alone first, so that its faults are not laid at the door of a map.
            let tileset = self.loader.load_tsx_tileset(path).map_err(|error| {
                self.loader.reader_mut().0.remove(path);
                unreadable(&Site::new(path), &error)
            })?;
            self.loader.cache_mut().insert_tileset(path, tileset.into());
        }
        Ok(findings.object_lines)
    }
}

fn unreadable(site: &Site, error: &tiled::Error) -> Problem {
    site.problem(
        format!("is not as Tiled writes it: {error}"),
        "open it in Tiled and save it again",
    )
}
