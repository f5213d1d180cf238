//! How much of the GPU's time a room's scenery takes, from wherever the camera may be.
//!
//! Each part is drawn by the game's own code and priced by [`price`], as the benchmark's pictures
//! are, so the figure cannot drift from what the game does.

use std::collections::HashMap;

use hawser::data::{Assets, Bundle, Frame, Layer, Name, Prop, Room, TILE};
use hawser::gfx::{Blend, Canvas, Colour, DrawList, SCREEN, Style, price};
use hawser::math::Point;
use problem::{Problems, Site};

use crate::read::ByName;
use crate::read::sheet::{Animation, Sheet};

/// The share of a frame that scenery may take. The rest is for actors, weather and the display.
pub const MOST_PERCENT: usize = 75;

const VIEW_COLUMNS: usize = (SCREEN.x / TILE) as usize;
const VIEW_ROWS: usize = (SCREEN.y / TILE) as usize;
const PARTS: [&str; 4] = ["backdrop", "tiles", "props", "gloom"];

/// What an area's rooms are drawn with.
pub struct Scenery<'a> {
    assets: Assets<'a>,
    animations: HashMap<Name, &'a Animation>,
}

impl<'a> Scenery<'a> {
    /// Props are measured in their `sheets`, since the shared ones are not yet laid out.
    pub fn new(area: Bundle<'a>, sheets: [&'a ByName<Sheet>; 2]) -> Self {
        let sheets = sheets.into_iter().flat_map(ByName::values).flatten();
        let animations = sheets.flat_map(|sheet| &sheet.animations);
        Self {
            assets: Assets {
                shared: Bundle::default(),
                area,
            },
            animations: animations.map(|it| (Name::of(&it.name), it)).collect(),
        }
    }

    /// The percentage of a frame that the room's worst view takes.
    pub fn check(&self, room: &Room, site: &Site, problems: &mut Problems) -> usize {
        let (parts, [column, row]) = self.worst_view(room);
        let percent = |cycles: u32| (cycles as usize * 100).div_ceil(price::FRAME as usize);
        let total = percent(parts.iter().sum());
        if total > MOST_PERCENT {
            let parts = PARTS.iter().zip(parts).filter(|&(_, cycles)| cycles > 0);
            let parts = parts.map(|(name, cycles)| format!("{name} {}%", percent(cycles)));
            problems.add(site.at(format_args!("the view from column {column}, row {row}")).problem(
                format!(
                    "its scenery takes the GPU {total}% of a frame ({}), and the limit is {MOST_PERCENT}%",
                    Vec::from_iter(parts).join(", "),
                ),
                "thin out the `back` and `front` layers or the lights there, or use a backdrop with fewer or lower bands",
            ));
        }
        total
    }

    /// The cycles of each of the [`PARTS`], and the view's column and row.
    fn worst_view(&self, room: &Room) -> ([u32; 4], [usize; 2]) {
        let (area, mut buffer) = (&self.assets.area, vec![0; DrawList::WORDS]);
        let mut price = |draw: &dyn Fn(&mut Canvas)| {
            let mut canvas = Canvas::new(&mut buffer, &self.assets);
            draw(&mut canvas);
            canvas.list.finish();
            price::of_list(&buffer)
        };
        let nothing = price(&|_| ());
        let mut price = |draw: &dyn Fn(&mut Canvas)| price(draw) - nothing;

        const CELLS: usize = VIEW_COLUMNS * VIEW_ROWS;
        let full = Vec::from_iter(Layer::encode(&[1; CELLS], VIEW_COLUMNS));
        let full = price(&|canvas| canvas.tiles(Layer(&full), Point::new(0, 0)));
        let gloom = match room.dark {
            0 => 0,
            _ => price(&|canvas| {
                canvas.gloom(Point::new(SCREEN.x / 2, SCREEN.y / 2), Colour::WHITE, 0)
            }),
        };
        let props = room.props.of(area.props).iter();
        let props = Vec::from_iter(props.filter_map(|prop| Some((prop, self.largest(prop)?))));
        let backdrop = area.backdrops.get(usize::from(room.backdrop));
        let [columns, rows] = room.size.map(usize::from);
        let mut depths = vec![0; columns * rows];
        for layer in [room.back, room.main, room.front] {
            for (depth, cell) in depths.iter_mut().zip(area.layer(layer).cells(room.size)) {
                *depth += u32::from(cell != 0);
            }
        }

        // Tiles cover most where the view lies square on them, so only those views are tried.
        let views = (0..=rows - VIEW_ROWS)
            .flat_map(|row| (0..=columns - VIEW_COLUMNS).map(move |column| [column, row]));
        let priced = views.map(|[column, row]| {
            let camera = Point::new(column as i32 * TILE, row as i32 * TILE);
            let travel = camera.offset(0, SCREEN.y - rows as i32 * TILE);
            let backdrop = backdrop.map_or(0, |backdrop| {
                price(&|canvas| {
                    canvas.backdrop(backdrop, travel, 0);
                    canvas.foreground(backdrop, travel, 0);
                })
            });
            let seen = depths.chunks(columns).skip(row).take(VIEW_ROWS);
            let tiles: u32 = seen.flat_map(|row| &row[column..][..VIEW_COLUMNS]).sum();
            let props = price(&|canvas| {
                for (prop, frame) in &props {
                    let style = Style {
                        mirrored: prop.mirrored != 0,
                        ..Style::PLAIN
                    };
                    let at = Point::new(prop.at[0].into(), prop.at[1].into());
                    canvas.sprite(frame, at - camera, style);
                }
            });
            let tiles = tiles * full / CELLS as u32;
            ([backdrop, tiles, props, gloom], [column, row])
        });
        let worst = priced.max_by_key(|(parts, _)| parts.iter().sum::<u32>());
        worst.unwrap_or_default()
    }

    /// A stand-in for the largest frame of a prop.
    fn largest(&self, prop: &Prop) -> Option<Frame> {
        let animation = self.animations.get(&prop.animation)?;
        let frames = animation.frames.iter();
        let frame = frames.max_by_key(|frame| frame.picture.pixels.len())?;
        Some(Frame {
            size: ((frame.picture.height << 16) | frame.picture.width.next_multiple_of(2)) as u32,
            offset: frame.offset.map(|part| part as i16),
            page: u16::from(animation.blend != Blend::Opaque) * Frame::BLENDED,
            ..Frame::BLANK
        })
    }
}
