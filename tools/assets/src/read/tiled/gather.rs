//! Takes a map's layers out of their groups, and gives each tile layer its depth.

use hawser::data::TILE;
use tiled::{LayerType, ObjectLayer, TileLayer};

use super::Properties;
use super::layers::{Bounds, is_cut_short, painted_cells};
use problem::{Problem, Problems, Site, misspelt};

/// The depths at which the game draws tiles, farthest first.
pub const DEPTHS: [&str; 3] = ["back", "main", "front"];
const BACK: usize = 0;
pub const MAIN: usize = 1;
const FRONT: usize = 2;

/// The depth that a layer's or a group's name has as one of its words, as `Back 2` has.
pub fn depth_named(name: &str) -> Option<usize> {
    let name = name.to_lowercase();
    let mut words = name.split(|letter: char| !letter.is_alphabetic());
    words.find_map(|word| match word {
        "background" => Some(BACK),
        "foreground" => Some(FRONT),
        _ => DEPTHS.iter().position(|&depth| depth == word),
    })
}

pub struct Tiles<'map> {
    pub layer: TileLayer<'map>,
    pub name: String,
    pub site: Site,
    /// In whole tiles.
    pub offset: [i32; 2],
    /// Its place in [`DEPTHS`], which every layer has once the map is gathered.
    pub depth: Option<usize>,
}

pub struct Objects<'map> {
    pub layer: ObjectLayer<'map>,
    pub id: u32,
    pub site: Site,
    pub offset: [f32; 2],
    /// Its own and its groups'.
    pub properties: Properties,
}

impl Objects<'_> {
    /// What takes a position in the layer to one in a room with these `bounds`.
    pub fn shift(&self, bounds: Bounds) -> [f32; 2] {
        let [x, y] = self.offset;
        [
            x - (bounds.left * TILE) as f32,
            y - (bounds.top * TILE) as f32,
        ]
    }
}

/// A map's layers, from the bottom up.
#[derive(Default)]
pub struct Gathered<'map> {
    pub tiles: Vec<Tiles<'map>>,
    pub objects: Vec<Objects<'map>>,
}

/// What a layer has from itself and from the groups that it is in.
#[derive(Clone, Default)]
struct Setting {
    offset: [f32; 2],
    depth: Option<usize>,
    properties: Properties,
    is_faint: bool,
    has_parallax_or_tint: bool,
}

impl Setting {
    fn within(&self, layer: &tiled::Layer) -> Self {
        let [x, y] = self.offset;
        let is_blended = !["", "normal"].contains(&layer.blend_mode.as_str());
        let white = |tint: tiled::Color| [tint.red, tint.green, tint.blue, tint.alpha] == [255; 4];
        Self {
            offset: [x + layer.offset_x, y + layer.offset_y],
            depth: depth_named(&layer.name).or(self.depth),
            properties: self.properties.clone().with(&layer.properties),
            is_faint: self.is_faint || layer.opacity < 1.0 || is_blended,
            has_parallax_or_tint: self.has_parallax_or_tint
                || [layer.parallax_x, layer.parallax_y] != [1.0; 2]
                || !layer.tint_color.is_none_or(white),
        }
    }
}

impl<'map> Gathered<'map> {
    pub fn of(map: &'map tiled::Map, site: &Site, problems: &mut Problems) -> Option<Self> {
        let mut gathered = Self::default();
        let added = (map.layers())
            .map(|layer| gathered.add(layer, &Setting::default(), site, problems))
            .fold(true, |all, one| all & one);
        let placed = added.then(|| gathered.place_the_unnamed(site, problems))?;
        problems.keep(placed).map(|()| gathered)
    }

    /// Returns whether the layer is sound.
    fn add(
        &mut self,
        layer: tiled::Layer<'map>,
        outer: &Setting,
        map: &Site,
        problems: &mut Problems,
    ) -> bool {
        let (name, setting) = (&layer.name, outer.within(&layer));
        let site = map.at(format_args!("layer `{name}`"));
        let mut note = |text: String| problems.notes.add(&map.file, text);
        let kept = match layer.layer_type() {
            LayerType::Group(group) => {
                let each = group.layers();
                let added = each.map(|layer| self.add(layer, &setting, map, problems));
                return added.fold(true, |all, one| all & one);
            }
            LayerType::Image(_) => {
                note(format!(
                    "left out the image layer `{name}`: a backdrop is a band in area.toml"
                ));
                return true;
            }
            LayerType::Objects(objects) => {
                self.objects.push(Objects {
                    layer: objects,
                    id: layer.id(),
                    site: site.clone(),
                    offset: setting.offset,
                    properties: setting.properties.clone(),
                });
                Ok(())
            }
            LayerType::Tiles(tiles) if is_cut_short(&tiles) => Err(site.problem(
                "the layer holds fewer tiles than its size says",
                "restore the file, and resize maps only with Map > Resize Map",
            )),
            LayerType::Tiles(tiles)
                if setting.depth != Some(MAIN) && painted_cells(&tiles).is_empty() =>
            {
                return true;
            }
            LayerType::Tiles(tiles) => in_tiles(setting.offset, &site).map(|offset| {
                let own = Properties::default().with(&layer.properties);
                own.note_others(&[], &site, &mut problems.notes);
                self.tiles.push(Tiles {
                    layer: tiles,
                    name: name.clone(),
                    site: site.clone(),
                    offset,
                    depth: setting.depth,
                });
            }),
        };
        if setting.is_faint {
            let text = format!("drew the layer `{name}` without its opacity or blending");
            problems.notes.add(&map.file, text);
        }
        if setting.has_parallax_or_tint {
            problems.add(site.problem(
                "the game gives a layer no parallax or tint",
                "reset them, here and in its groups; parallax is for the bands in area.toml",
            ));
        }
        problems.keep(kept).is_some()
    }

    /// A layer whose name gives no depth is behind if it is under `main`, and else in front.
    fn place_the_unnamed(&mut self, map: &Site, problems: &mut Problems) -> Result<(), Problem> {
        let is_used = |depth| self.tiles.iter().any(|tiles| tiles.depth == Some(depth));
        let unused = (0..DEPTHS.len()).filter(|&depth| !is_used(depth));
        let unused: Vec<&str> = unused.map(|depth| DEPTHS[depth]).collect();
        let main = (self.tiles.iter()).position(|tiles| tiles.depth == Some(MAIN));
        let is_alone = self.tiles.len() == 1;
        for (at, tiles) in self.tiles.iter_mut().enumerate() {
            if tiles.depth.is_some() {
                continue;
            }
            if let Some(meant) = misspelt(&tiles.name, unused.iter().copied()) {
                return Err(map.unknown("tile layer", &tiles.name, [meant]));
            }
            let (depth, collides) = match main {
                None if is_alone => (MAIN, ""),
                None => break,
                Some(main) => (
                    if at < main { BACK } else { FRONT },
                    ", where nothing collides",
                ),
            };
            tiles.depth = Some(depth);
            let text = format!(
                "took the layer `{}` for `{}`{collides}",
                tiles.name, DEPTHS[depth]
            );
            problems.notes.add(&map.file, text);
        }
        if self.tiles.iter().all(|tiles| tiles.depth != Some(MAIN)) {
            return Err(map.problem(
                "there is no tile layer `main`",
                "give that name to the one that things stand on",
            ));
        }
        Ok(())
    }
}

fn in_tiles(offset: [f32; 2], site: &Site) -> Result<[i32; 2], Problem> {
    let pixels = offset.map(|pixels| pixels.round() as i32);
    if pixels.iter().any(|pixels| pixels % TILE != 0) {
        let [x, y] = offset;
        return Err(site.problem(
            format!("the layer is moved off the grid, by {x}, {y} pixels"),
            format!("make its offset, with its groups', a multiple of {TILE}"),
        ));
    }
    Ok(pixels.map(|pixels| pixels / TILE))
}
