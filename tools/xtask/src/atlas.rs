//! `cargo xtask atlas`

use std::path::PathBuf;

use anyhow::{Context, Result};
use hawser::actors::CAST;
use hawser::audio::Sounds;
use hawser::data::{Assets, Name, Place};
use hawser::gfx::{Canvas, Colour, SCREEN, Style};
use hawser::input::Controls;
use hawser::math::{Fx, Point};
use hawser::world::{Gloom, Lens, Pilot, Pose, World};
use hawser_assets::{Compiled, Contents};
use image::host;
use rig::{Picture, Preview};

const PAPER: [u8; 3] = [24, 22, 32];

/// Draw whole areas, with the game's own drawing code
///
/// Each room is drawn a screen at a time, as it is when it is first entered, so the backdrop
/// starts again on every screen. Dark rooms are shown with the lights on.
#[derive(clap::Args)]
pub struct Atlas {
    /// Areas, or single rooms as AREA/ROOM [default: every area]
    places: Vec<String>,
    /// The folder to write to [default: target/atlas]
    #[arg(long, short, value_name = "FOLDER")]
    out: Option<PathBuf>,
}

impl Atlas {
    pub fn run(mut self) -> Result<()> {
        let compiled = crate::assets::compile()?;
        let folder = self
            .out
            .map_or_else(|| host::work_folder("atlas"), host::created)?;
        if self.places.is_empty() {
            self.places = compiled
                .areas
                .iter()
                .map(|area| area.name.clone())
                .collect();
        }
        for place in &self.places {
            let (area, room) = crate::assets::find_place(&compiled, place)?;
            let area = compiled.area(area).context("the room has no area")?;
            let picture = match room {
                Some(room) => draw_room(&compiled, area, Name::of(room)),
                None => draw_area(&compiled, area),
            };
            let file = folder.join(format!("{}.png", place.replace('/', "-")));
            picture.save(&file)?;
            println!("{}", file.display());
        }
        Ok(())
    }
}

fn draw_area(compiled: &Compiled, area: &Contents) -> Picture {
    let layout = area.layout();
    let mut picture = blank(Point::new(layout.size[0], layout.size[1]));
    for &index in &layout.order {
        let (room, [x, y]) = (&area.bundle().rooms[index], layout.corners[index]);
        picture.paste(
            &draw_room(compiled, area, room.name),
            x as usize,
            y as usize,
        );
    }
    picture
}

fn draw_room(compiled: &Compiled, area: &Contents, room: Name) -> Picture {
    let assets = Assets {
        shared: compiled.shared.bundle(),
        area: area.bundle(),
    };
    let mut world = Box::new(World::new());
    world.start(Pilot::new(Place::start_of(Name::of(&area.name), room)));
    world.tick(Controls::NEUTRAL, &CAST, &assets, &mut Sounds::default());

    let size = world.room.terrain.size().floor();
    let (mut picture, mut gpu) = (blank(size), Preview::new(&[&compiled.shared, area]));
    let stops = |room: i32, screen: i32| {
        (0..room)
            .step_by(screen as usize)
            .map(move |at| at.min(room - screen))
    };
    for y in stops(size.y, SCREEN.y) {
        for x in stops(size.x, SCREEN.x) {
            let lens = Lens {
                world: &world,
                camera: Point::new(x, y),
                fraction: Fx::ONE,
                flashes: true,
            };
            let screen = gpu.picture(&assets, |canvas| {
                lens.draw_with(canvas, Gloom::LeftOut);
                draw_sleepers(canvas, &lens);
            });
            picture.paste(&screen, x as usize, y as usize);
        }
    }
    picture
}

fn draw_sleepers(canvas: &mut Canvas, lens: &Lens) {
    for actor in lens.world.sleepers() {
        let style = Style {
            tint: Colour(lens.world.room.map.tint),
            mirrored: actor.facing < 0,
        };
        let centre = lens.locate(actor);
        (actor.kind.draw)(
            actor,
            canvas,
            &Pose {
                centre,
                style,
                lens,
            },
        );
    }
}

fn blank(size: Point) -> Picture {
    Picture::from_fn(size.x as usize, size.y as usize, |_, _| PAPER)
}
