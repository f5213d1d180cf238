//! The lift network's menu, which a station opens.

use super::menu::{DIM, Event, GOLD, List, PLAIN, Ui};
use super::progress::{area_title, known_stations};
use super::screen::{Context, Go};
use crate::data::{Assets, Station};
use crate::gfx::{Align, Rect};
use crate::input::Buttons;
use crate::name;
use crate::world::World;

const WIDTH: i32 = 272;
/// The rows in sight at once.
const ROWS: usize = 8;

/// The list of stations.
#[derive(Debug)]
pub struct Lift {
    list: List,
}

fn is_here(station: &Station, world: &World) -> bool {
    let here = world.room.entrance;
    (station.place.area, station.place.room) == (here.area, here.room)
}

impl Lift {
    /// The menu, with the cursor on the station that the player is at.
    #[inline(never)]
    pub fn open(world: &World, assets: &Assets) -> Self {
        let here = known_stations(&world.pilot, &assets.shared).position(|it| is_here(it, world));
        let cursor = here.unwrap_or(0);
        Self {
            list: List { cursor },
        }
    }

    /// Advances by one tick.
    #[inline(never)]
    pub fn tick(&mut self, context: &mut Context) -> Option<Go> {
        let (world, shared) = (context.world, &context.assets.shared);
        let count = known_stations(&world.pilot, shared).count();
        let event = context.work(&mut self.list, count)?;
        match (
            event,
            known_stations(&world.pilot, shared).nth(self.list.cursor),
        ) {
            (Event::Adjust(_), _) => None,
            (Event::Accept, Some(station)) if !is_here(station, world) => {
                context.sounds.cue(name!("lift"), 0);
                Some(Go::Ride(station.place))
            }
            _ => Some(Go::Back),
        }
    }

    /// Draws it over the game.
    #[inline(never)]
    pub fn draw(&self, ui: &mut Ui, world: &World) {
        let shared = &ui.canvas.assets.shared;
        let count = known_stations(&world.pilot, shared).count();
        let shown = count.clamp(2, ROWS);
        let Some(inside) = ui.window("Lift network", WIDTH, shown as i32 * List::PITCH) else {
            return;
        };
        let first = (self.list.cursor.saturating_sub(ROWS / 2)).min(count.saturating_sub(ROWS));
        let mut row = Rect::new(inside.at.x, inside.at.y, WIDTH, List::PITCH - 1);
        for (index, station) in known_stations(&world.pilot, shared).enumerate() {
            if !(first..first + ROWS).contains(&index) {
                continue;
            }
            let chosen = index == self.list.cursor;
            ui.spot(index, row, Buttons::CROSS);
            if chosen {
                ui.cursor(row);
            }
            let tint = if chosen { GOLD } else { PLAIN };
            ui.text(
                shared.text(station.title),
                row.at.offset(18, 1),
                Align::Left,
                tint,
            );
            let (note, tint) = match is_here(station, world) {
                true => ("You are here", tint),
                false => (area_title(shared, station.place.area), DIM),
            };
            ui.text(note, row.at.offset(WIDTH - 4, 1), Align::Right, tint);
            row.at.y += List::PITCH;
        }
        let corner = inside.at.offset(WIDTH - 4, -20);
        if first > 0 {
            ui.text("↑", corner.offset(-10, 0), Align::Right, PLAIN);
        }
        if first + ROWS < count {
            ui.text("↓", corner, Align::Right, PLAIN);
        }
        if count < 2 {
            ui.lines(
                "Find another station, and you can ride to it.",
                row.at.y + 1,
                DIM,
            );
        }
        ui.hints("✕ Ride   △ Back");
    }
}
