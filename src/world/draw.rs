//! Drawing the room, and calling each actor's own routine.

use super::{Actor, Traits, World};
use crate::data::{Class, Prop};
use crate::gfx::{Canvas, Colour, SCREEN, Style};
use crate::math::{Fx, Point, Vec2, floor};

/// An actor whose middle is farther than this outside the screen is not drawn, unless it is
/// sleepless: those may be any size.
const DRAW_MARGIN: i32 = 48;
/// A hit flashes white while its countdown has this bit set.
const FLASH_BIT: u8 = 4;

/// The world as one frame shows it.
pub struct Lens<'a> {
    /// The world.
    pub world: &'a World,
    /// The pixel of the room at the top-left corner of the screen.
    pub camera: Point,
    /// How far through the last tick the frame is, from 0 to 1.
    pub fraction: Fx,
}

impl<'a> Lens<'a> {
    /// The view `fraction` of the way through the last tick, with or without screen shake.
    pub fn new(world: &'a World, fraction: Fx, shake: bool) -> Self {
        let stage = &world.stage;
        let mut camera = stage
            .camera
            .previous
            .lerp(stage.camera.position, fraction)
            .floor();
        if shake && stage.jolt.shake > 0 {
            let ticks = i32::from(stage.jolt.shake);
            let offset = (ticks / 5 + 1).min(4) * if ticks % 4 < 2 { 1 } else { -1 };
            camera.y = (camera.y + offset)
                .min(floor(stage.terrain.size().y) - SCREEN.y)
                .max(0);
        }
        Self {
            world,
            camera,
            fraction,
        }
    }

    /// Where on screen a fixed point of the room is.
    #[inline]
    pub fn project(&self, position: Vec2) -> Point {
        position.floor() - self.camera
    }

    /// Where on screen the middle of `actor` is.
    #[inline]
    pub fn locate(&self, actor: &Actor) -> Point {
        let whole_tick = self.fraction == Fx::ONE;
        self.project(if whole_tick {
            actor.position
        } else {
            actor.previous.lerp(actor.position, self.fraction)
        })
    }

    /// Covers the screen with the room and everything in it.
    pub fn draw(&self, canvas: &mut Canvas) {
        let (stage, area) = (&self.world.stage, &canvas.assets.area);
        let room = &stage.room;
        let backdrop = area.backdrops.get(usize::from(room.backdrop));
        let travel = self
            .camera
            .offset(0, SCREEN.y - floor(stage.terrain.size().y));
        let tiles = |canvas: &mut Canvas, layer: crate::data::Span| {
            canvas.tiles(layer.of(area.cells), room.size[0].into(), self.camera);
        };

        backdrop.inspect(|backdrop| canvas.backdrop(backdrop, travel, stage.pilot.ticks));
        self.props(canvas, Prop::FAR);
        tiles(canvas, room.back);
        self.props(canvas, Prop::MIDDLE);
        tiles(canvas, room.main);
        for class in Class::ALL {
            self.actors(canvas, class);
        }
        tiles(canvas, room.front);
        self.props(canvas, Prop::FRONT);
        canvas.weather(room.weather, self.camera, stage.pilot.ticks);
        backdrop.inspect(|backdrop| canvas.foreground(backdrop, travel, stage.pilot.ticks));
    }

    fn props(&self, canvas: &mut Canvas, layer: u8) {
        let stage = &self.world.stage;
        for prop in stage
            .room
            .props
            .of(canvas.assets.area.props)
            .iter()
            .filter(|prop| prop.layer == layer)
        {
            let at = Point::new(prop.at[0].into(), prop.at[1].into()) - self.camera;
            if is_near_screen(at, Point::new(prop.reach[0].into(), prop.reach[1].into())) {
                // Two of a kind should not flap in step.
                let age = (stage.pilot.ticks as u16).wrapping_add(prop.at[0] as u16);
                canvas.animate(
                    prop.animation,
                    age,
                    at,
                    Style {
                        mirrored: prop.mirrored != 0,
                        ..Style::PLAIN
                    },
                );
            }
        }
    }

    fn actors(&self, canvas: &mut Canvas, class: Class) {
        let light = Colour(self.world.stage.room.tint);
        for actor in self.world.actors(class) {
            let centre = self.locate(actor);
            if is_near_screen(centre, Point::new(DRAW_MARGIN, DRAW_MARGIN))
                || actor.traits.contains(Traits::SLEEPLESS)
            {
                let tint = match (actor.traits.contains(Traits::GLOWS), actor.hurt & FLASH_BIT) {
                    (true, _) => Colour::NEUTRAL,
                    (false, 0) => light,
                    (false, _) => Colour::WHITE,
                };
                let style = Style {
                    tint,
                    mirrored: actor.facing < 0,
                };
                (actor.kind.draw)(
                    actor,
                    canvas,
                    &Pose {
                        centre,
                        style,
                        lens: self,
                    },
                );
            }
        }
    }
}

#[inline]
fn is_near_screen(at: Point, reach: Point) -> bool {
    let near =
        |at: i32, reach: i32, screen: i32| ((at + reach) as u32) < (screen + 2 * reach) as u32;
    near(at.x, reach.x, SCREEN.x) && near(at.y, reach.y, SCREEN.y)
}

/// Where and how to draw one actor.
pub struct Pose<'a> {
    /// The middle of its hit box, on screen.
    pub centre: Point,
    /// The way it faces, and the light on it.
    pub style: Style,
    /// The rest of the frame.
    pub lens: &'a Lens<'a>,
}

impl Pose<'_> {
    /// The middle of `me`'s feet, on screen.
    #[inline]
    pub fn feet(&self, me: &Actor) -> Point {
        self.centre.offset(0, floor(me.half.y) + i32::from(me.sink))
    }
}
