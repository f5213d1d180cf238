//! Drawing the room, and calling each actor's own routine.

use super::{Actor, Traits, World, plain};
use crate::console::scratchpad;
use crate::data::{Class, Prop, Span};
use crate::gfx::{Canvas, Colour, SCREEN, Style};
use crate::math::{Fx, Point, Vec2, floor};
use crate::name;

/// An actor whose middle is farther than this outside the screen is not drawn, unless it is
/// sleepless: those may be any size.
const DRAW_MARGIN: i32 = 48;
/// A hit flashes white while its countdown has this bit set.
const FLASH_BIT: u8 = 4;
/// How bright it is instead with flashes off, in 256ths.
const STEADY_SHADE: u32 = 168;

/// In high contrast: how far the backdrop is darkened, and the light on scenery and on what
/// collides.
const FAR_SHADE: u8 = 136;
const SCENERY_LIGHT: Colour = Colour::grey(44);
const GROUND_LIGHT: Colour = Colour::grey(168);

/// What to do about a dark room's gloom, which costs the GPU a pass over the whole screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gloom {
    /// Draw it, as in play.
    Shown {
        /// How much lighter the same pass makes the room.
        flash: u8,
    },
    /// Draw the room as if it were lit.
    LeftOut,
    /// In any room, dim instead all that can neither be stood on nor hurt.
    Contrast,
}

/// The world as one frame shows it.
pub struct Lens<'a> {
    /// The world.
    pub world: &'a World,
    /// The pixel of the room at the top-left corner of the screen.
    pub camera: Point,
    /// How far through the last tick the frame is, from 0 to 1.
    pub fraction: Fx,
    /// Whether anything may flash, blink or flicker. The player can turn it off.
    pub flashes: bool,
}

impl<'a> Lens<'a> {
    /// The view `fraction` of the way through the last tick, with or without screen shake.
    pub fn new(world: &'a World, fraction: Fx, shake: bool) -> Self {
        let mut camera = world
            .room
            .camera
            .previous
            .lerp(world.room.camera.position, fraction)
            .floor();
        if shake && world.output.jolt.shake > 0 {
            let ticks = i32::from(world.output.jolt.shake);
            let offset = (ticks / 5 + 1).min(4) * if ticks % 4 < 2 { 1 } else { -1 };
            camera.y = (camera.y + offset)
                .min(floor(world.room.terrain.size().y) - SCREEN.y)
                .max(0);
        }
        Self {
            world,
            camera,
            fraction,
            flashes: true,
        }
    }

    /// Whether to draw something that blinks and `is_lit` just now. With flashes off, it stays lit.
    #[inline]
    pub fn blink(&self, is_lit: bool) -> bool {
        is_lit || !self.flashes
    }

    /// The age to show an animation at whose frames flicker. With flashes off, it holds its first.
    #[inline]
    pub fn flicker(&self, age: u16) -> u16 {
        if self.flashes { age } else { 0 }
    }

    /// The light on `actor`, which has been hit. With flashes off, only what lasts is shown, as a
    /// steady shade: the player's mercy, and a machine that is about to go up.
    #[inline(never)]
    fn hurt_tint(&self, actor: &Actor, light: Colour) -> Colour {
        let lasts = actor.health == 0 || actor.driver.is_pad();
        match self.flashes {
            true if actor.hurt & FLASH_BIT != 0 => Colour::WHITE,
            false if lasts => light.dimmed(STEADY_SHADE),
            _ => light,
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
        if self.fraction == Fx::ONE {
            self.project(actor.position)
        } else {
            self.locate_between_ticks(actor)
        }
    }

    #[inline(never)]
    fn locate_between_ticks(&self, actor: &Actor) -> Point {
        // In sixteenths of a pixel, so that the product fits in a word.
        let share =
            |step: Fx| Fx::from_bits(((step.to_bits() >> 8) * self.fraction.to_bits()) >> 4);
        let step = actor.position - actor.previous;
        self.project(actor.previous + Vec2::new(share(step.x), share(step.y)))
    }

    /// Covers the screen with the room and everything in it.
    #[inline]
    pub fn draw(&self, canvas: &mut Canvas) {
        self.draw_with(canvas, Gloom::Shown { flash: 0 });
    }

    /// Covers the screen with the room and everything in it, with or without its `gloom`.
    #[inline(never)]
    pub fn draw_with(&self, canvas: &mut Canvas, gloom: Gloom) {
        let (world, area) = (self.world, &canvas.assets.area);
        let room = &world.room.map;
        let backdrop = area.backdrops.get(usize::from(room.backdrop));
        let travel = self
            .camera
            .offset(0, SCREEN.y - floor(world.room.terrain.size().y));
        // High contrast only changes the colours in the list, so it costs the GPU no more pixels.
        let is_stark = gloom == Gloom::Contrast;
        let light = if is_stark {
            SCENERY_LIGHT
        } else {
            Colour::NEUTRAL
        };
        let tiles = |canvas: &mut Canvas, layer: Span, ground: Colour| match is_stark {
            true => canvas.tinted_tiles(area.layer(layer), self.camera, [light, ground]),
            false => canvas.tiles(area.layer(layer), self.camera),
        };

        scratchpad::run(|| {
            backdrop.inspect(|backdrop| canvas.backdrop(backdrop, travel, world.pilot.ticks));
            canvas.darken(FAR_SHADE * u8::from(is_stark));
            self.props(canvas, Prop::FAR, light);
            tiles(canvas, room.back, light);
            self.props(canvas, Prop::MIDDLE, light);
            tiles(canvas, room.main, GROUND_LIGHT);
        });
        if let (1.., Gloom::Shown { flash }) = (room.dark, gloom) {
            self.darkness(canvas, flash);
        }
        scratchpad::run(|| {
            // Every actor reads these two, so they too are worth having in the scratchpad.
            let lens = Self { ..*self };
            canvas.batch(|canvas| {
                for class in Class::ALL {
                    lens.actors(canvas, class);
                }
                world
                    .room
                    .particles
                    .draw(canvas, lens.camera, lens.fraction);
            });
        });
        tiles(canvas, room.front, light);
        self.booms(canvas);
        self.props(canvas, Prop::FRONT, light);
        if is_stark {
            return;
        }
        super::weather::draw(canvas, room.weather, self.camera, world.pilot.ticks);
        backdrop.inspect(|backdrop| canvas.foreground(backdrop, travel, world.pilot.ticks));
    }

    /// Shades the scenery away from the player, and lights it again round shots.
    #[inline(never)]
    fn darkness(&self, canvas: &mut Canvas, flash: u8) {
        const SHADE: Colour = Colour::rgb(52, 40, 48);
        const SHOT_LIGHT: Style = Style::tinted(Colour::rgb(72, 76, 44));
        /// Each costs the GPU, and more would add little.
        const MOST_LIGHTS: usize = 8;
        if let Some(player) = self.world.player() {
            canvas.gloom(self.locate(player), SHADE, flash);
        }
        let shots = [Class::PlayerShot, Class::EnemyShot].map(|class| self.world.actors(class));
        for shot in shots.into_iter().flatten().take(MOST_LIGHTS) {
            canvas.animate(name!("effects/halo"), 0, self.locate(shot), SHOT_LIGHT);
        }
    }

    fn props(&self, canvas: &mut Canvas, layer: u8, tint: Colour) {
        let world = self.world;
        for prop in world
            .room
            .map
            .props
            .of(canvas.assets.area.props)
            .iter()
            .filter(|prop| prop.layer == layer)
        {
            let at = Point::new(prop.at[0].into(), prop.at[1].into()) - self.camera;
            if is_near_screen(at, Point::new(prop.reach[0].into(), prop.reach[1].into())) {
                // Two of a kind should not flap in step.
                let age = (world.pilot.ticks as u16).wrapping_add(prop.at[0] as u16);
                canvas.animate(
                    prop.animation,
                    age,
                    at,
                    Style {
                        mirrored: prop.mirrored != 0,
                        tint,
                    },
                );
            }
        }
    }

    #[inline(never)]
    #[cfg_attr(target_os = "psx", optimize(speed))]
    fn actors(&self, canvas: &mut Canvas, class: Class) {
        // Shots and effects come in hundreds, and most are plain.
        let batched = if class.is_fleeting() {
            Traits::PLAIN
        } else {
            Traits::empty()
        };
        if !batched.is_empty() && self.plain_actors(canvas, class) {
            return;
        }
        let light = Colour(self.world.room.map.tint);
        for actor in self
            .world
            .actors(class)
            .filter(|actor| !actor.traits.intersects(batched))
        {
            let mut centre = self.project(actor.position);
            if is_near_screen(centre, Point::new(DRAW_MARGIN, DRAW_MARGIN))
                || actor.traits.contains(Traits::SLEEPLESS)
            {
                if self.fraction != Fx::ONE {
                    centre = self.locate_between_ticks(actor);
                }
                let tint = match (actor.traits.contains(Traits::GLOWS), actor.hurt) {
                    (true, _) => Colour::NEUTRAL,
                    (false, 0) => light,
                    (false, _) => self.hurt_tint(actor, light),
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

    /// Draws the plain actors of `class`, and says whether that was all of them.
    fn plain_actors(&self, canvas: &mut Canvas, class: Class) -> bool {
        let (slots, camera, fraction) = (self.world.slots_of(class), self.camera, self.fraction);
        let clock = self.world.room.clock as u16;
        if slots.is_empty() {
            true
        } else if fraction == Fx::ONE {
            plain::draw(canvas, slots, clock, move |actor| {
                actor.position.floor() - camera
            })
        } else {
            plain::draw(canvas, slots, clock, move |actor| {
                // These move only a few pixels in a tick, so the product fits in a word.
                let step = (actor.position - actor.previous) * fraction.to_bits();
                let part = Vec2::new(step.x >> Fx::FRAC_NBITS, step.y >> Fx::FRAC_NBITS);
                (actor.previous + part).floor() - camera
            })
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
    /// Draws `me` as the kind that it was before it last transformed.
    #[inline(never)]
    pub fn draw_as_former(&self, me: &Actor, canvas: &mut Canvas) {
        if me.former != me.kind {
            // One kind's routine calls another's here, which the build cannot follow.
            scratchpad::leave(|| (me.former.draw)(me, canvas, self));
        }
    }

    /// The middle of `me`'s feet, on screen.
    #[inline]
    pub fn feet(&self, me: &Actor) -> Point {
        self.centre.offset(0, floor(me.half.y) + i32::from(me.sink))
    }
}
