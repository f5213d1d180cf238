//! Props: animations placed in a room as scenery.

use hawser::data::{Name, Prop};

use super::room::RoomWriter;
use crate::read::sheet::{Animation, Sheet};
use crate::read::tiled::{Object, TileImage};
use crate::world::LEFT;
use problem::{Problem, Site};

impl RoomWriter<'_> {
    /// Gives nothing if the prop's sheet is at fault.
    pub(super) fn prop(&self, object: &Object) -> Result<Option<Prop>, Problem> {
        let (site, properties) = (&object.site, &object.properties);
        self.check_properties(object)?;
        let Some((sheet, animation)) = self.animation(object)? else {
            return Ok(None);
        };
        let mirrored = properties.flag(LEFT, site)? || object.mirrored;

        let at = match &object.image {
            None => object.feet(),
            // The frame at the image's top left corner is drawn just where Tiled shows it.
            Some(image) => {
                let [width, height] = shown_size(object, image, sheet)?;
                let top = object.corner[1] + object.size[1] - height;
                let across = if mirrored {
                    width - sheet.origin[0]
                } else {
                    sheet.origin[0]
                };
                [object.corner[0] + across, top + sheet.origin[1]]
            }
        };
        let reach = reach(animation, site)?;
        let room = self.map.size();
        if (0..2).any(|axis| {
            at[axis] < -i32::from(reach[axis]) || at[axis] > room[axis] + i32::from(reach[axis])
        }) {
            return Err(site.problem("it is wholly outside the room", "move it in, or delete it"));
        }
        Ok(Some(Prop {
            animation: Name::of(&animation.name),
            at: at.map(|at| at as i16),
            reach,
            layer: properties.choice("layer", &Prop::LAYERS, site)? as u8,
            mirrored: mirrored.into(),
        }))
    }

    /// The animation that the property `animation` names, or else the one that the object's image shows.
    fn animation(&self, object: &Object) -> Result<Option<(&Sheet, &Animation)>, Problem> {
        let (site, image) = (&object.site, object.image.as_ref());
        let written = object.properties.get("animation");
        let both = written.and_then(|name| name.split_once('/'));
        let (sheet_name, row_name) = match (both, written, image) {
            (Some((sheet, row)), ..) => (sheet, Some(row)),
            (None, row, Some(image)) => (image.sheet.as_str(), row),
            (None, Some(sheet), None) => (sheet, None),
            (None, None, None) => {
                return Err(site.problem(
                    "the prop has no picture",
                    "set its property `animation` to sheet/animation",
                ));
            }
        };
        let (own, shared) = (&self.area.sheets, &self.world.shared.sheets);
        let sheet = own.get(sheet_name).or(shared.get(sheet_name));
        let sheet = sheet.ok_or_else(|| {
            site.unknown(
                "sheet in a `sprites` folder called",
                sheet_name,
                own.keys().chain(shared.keys()),
            )
        })?;
        let Some(sheet) = sheet else { return Ok(None) };

        let names = sheet.animations.iter().map(|animation| &animation.name);
        let animation = match row_name {
            Some(row) => {
                let name = format!("{sheet_name}/{row}");
                sheet
                    .animations
                    .iter()
                    .find(|animation| animation.name == name)
                    .ok_or_else(|| site.unknown("animation", &name, names))?
            }
            None => {
                let row = image.map_or(0, |image| image.part.y / sheet.cell[1]);
                sheet.animations.get(row).ok_or_else(|| {
                    site.problem(
                        "its tile shows no row of the sheet",
                        "set its property `animation`",
                    )
                })?
            }
        };
        Ok(Some((sheet, animation)))
    }
}

/// How much of its image a tile object shows. Tiled before 1.9 forgets that a tile is one frame of
/// its image, so an object that is the size of a frame is taken for one.
fn shown_size(object: &Object, image: &TileImage, sheet: &Sheet) -> Result<[i32; 2], Problem> {
    let part = [image.part.width, image.part.height].map(|side| side as i32);
    match object.size {
        [0, 0] => Ok(part),
        size if size == part || size == sheet.cell.map(|side| side as i32) => Ok(size),
        _ => Err(object.site.problem(
            "it is stretched, and the game draws props at their own size",
            "choose Reset Tile Size",
        )),
    }
}

/// How far the animation's ink gets from its origin, on each axis.
fn reach(animation: &Animation, site: &Site) -> Result<[u8; 2], Problem> {
    let [across, down] = [0, 1].map(|axis| {
        let edges = animation.frames.iter().flat_map(|frame| {
            let size = [frame.picture.width, frame.picture.height][axis] as i32;
            [frame.offset[axis], frame.offset[axis] + size]
        });
        u8::try_from(edges.map(i32::abs).max().unwrap_or(0)).ok()
    });
    across.zip(down).map(Into::into).ok_or_else(|| {
        site.problem(
            format!(
                "`{}` reaches more than {} pixels from its origin",
                animation.name,
                u8::MAX
            ),
            "move the sheet's origin nearer",
        )
    })
}
