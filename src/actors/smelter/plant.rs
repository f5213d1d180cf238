//! What the Smelter's fixtures share. They take no side, and treat every body alike.

use heapless::Vec;

use crate::actors::fixtures;
use crate::data::{Class, Name, TILE};
use crate::gfx::{Canvas, SCREEN, Style};
use crate::math::{Bounds, Point, Vec2};
use crate::properties;
use crate::world::{Actor, Context, Handle, Hit, Kind, Traits};

/// The most bodies that one fixture acts on in a tick.
const CROWD: usize = 8;

properties! {
    /// It is for a fixture that works in strokes.
    pub struct Timing {
        /// The ticks from one stroke to the next.
        optional period: Number(0, 600),
        /// Puts the strokes this many ticks later.
        optional delay: Number(0, 600),
    }
}

/// A fixture that is as large as the rectangle which a map draws for it. It never sleeps, so it
/// keeps time with its neighbours.
pub const fn rectangle(name: &'static str, size: [i32; 2]) -> Kind {
    Kind {
        traits: Traits::SLEEPLESS,
        area: super::AREA,
        place: fixtures::fill_rectangle,
        ..Kind::new(name, Class::Fixture, size)
    }
}

/// How far through its cycle a fixture with a [`Timing`] is. No cycle is under `shortest`.
pub fn beat(me: &Actor, cx: &Context, shortest: u16) -> u16 {
    let timing = Timing::of(me, cx.assets);
    let (period, delay) = (
        (timing.period as u32).max(shortest.into()),
        timing.delay as u32,
    );
    ((cx.room.clock + period - delay % period) % period) as u16
}

/// Whether any of `me` is on the screen.
pub fn is_in_view(me: &Actor, cx: &Context) -> bool {
    cx.room.camera.view().overlaps(me.bounds())
}

/// The bodies of `classes` that touch `area`.
pub fn bodies_in(cx: &Context, classes: &[Class], area: Bounds) -> Vec<Handle, CROWD> {
    let mut bodies = Vec::new();
    for &class in classes {
        for actor in cx.actors(class) {
            if actor.traits.contains(Traits::BODY) && actor.bounds().overlaps(area) {
                bodies.push(actor.handle).ok();
            }
        }
    }
    bodies
}

/// Hurts Hawser and any machine in `area` that has none of the traits `proof`, and throws it out
/// by the nearer side.
pub fn harm(me: &Actor, cx: &mut Context, area: Bounds, damage: i16, proof: Traits) {
    for handle in bodies_in(cx, &[Class::Player, Class::Machine], area) {
        let is_exposed = |body: &&Actor| body.hurt == 0 && !body.traits.intersects(proof);
        if let Some(body) = cx.get(handle).filter(is_exposed) {
            let side = if body.position.x < area.centre().x {
                -1
            } else {
                1
            };
            let hit = Hit {
                piercing: true,
                ..cx.hit_from(me, damage, Vec2::px(side, 0))
            };
            cx.deal(handle, hit);
        }
    }
}

/// Draws the tile `art` in a column `height` tall, whose bottom-left corner is `foot`. The top
/// tile may stick out above.
pub fn draw_column(canvas: &mut Canvas, art: Name, age: u16, foot: Point, height: i32) {
    if !(-TILE..SCREEN.x).contains(&foot.x) {
        return;
    }
    let frame = canvas.frame(art, age);
    for risen in (0..height).step_by(TILE as usize) {
        canvas.sprite(frame, foot.offset(0, -risen - TILE), Style::PLAIN);
    }
}
