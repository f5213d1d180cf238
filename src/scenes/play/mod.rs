//! The game being played: the world, with what is shown over it.

pub mod clock;
mod dialogue;
mod hud;
mod label;
mod layout;
mod notice;
mod prize;
mod reticle;
mod second;
mod sight;
mod workshop;

use core::hash::{Hash, Hasher};

pub use notice::Notice;

use self::layout::{Caption, Layout};
use crate::actors::CAST;
use crate::audio::{Reverb, Sounds};
use crate::data::{Assets, Bundle, Name, Place};
use crate::gfx::{Blend, Canvas, Colour, Rect};
use crate::input::{Bindings, Controls, Rumble};
use crate::math::{Fx, Point};
use crate::name;
use crate::save::Options;
use crate::scenes::FrameLoad;
use crate::scenes::trials::Locker;
use crate::world::{Event, Gear, Gloom, Lens, Pilot, World};

/// The two darkest steps of a fade are as dark as this. At 50 Hz the second can share a frame with
/// the tick that builds a room.
const NEARLY_BLACK: u8 = 190;

/// How to draw the game. None of it changes what happens.
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    /// How far through the last tick, from 0 to 1.
    pub fraction: Fx,
    /// The buttons to name in text.
    pub bindings: &'a Bindings,
    /// Whether the screen may shake.
    pub shake: bool,
    /// Whether it may flash.
    pub flashes: bool,
    /// Whether all is dimmed but what can be stood on or can hurt.
    pub high_contrast: bool,
    /// If given in the Workshop, hit boxes, pools, drivers and this frame time are shown.
    pub systems: Option<FrameLoad>,
}

/// Something that play needs another scene for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// A logbook was signed: save the pilot.
    Save,
    /// The game, or the visit to the Workshop, is over.
    Finished,
    /// A station was called at: offer the others.
    Travel,
    /// The board at the dock was read: offer the trials.
    Trials,
}

/// A game in progress.
#[derive(Clone)]
pub struct Play {
    pub(super) world: World,
    pub(super) locker: Locker,
    layout: Layout,
}

/// The layout follows from the world, and changes nothing in it.
impl Hash for Play {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.world.hash(hasher);
    }
}

impl Play {
    /// Where a new game begins.
    pub const NEW_GAME: Place = Place::start_of(name!("slipway"), Name::NONE);
    /// Where the Workshop begins. Starting anywhere in its area grants [`Gear::ON_TRIAL`].
    pub const WORKSHOP: Place = Place::start_of(name!("workshop"), Name::NONE);

    /// No game yet. All its bytes are zero.
    #[allow(
        clippy::new_without_default,
        reason = "too large to be made anywhere but in place"
    )]
    pub const fn new() -> Self {
        Self {
            world: World::new(),
            locker: Locker::EMPTY,
            layout: Layout::EMPTY,
        }
    }

    /// Begins at the pilot's checkpoint.
    pub fn start(&mut self, mut pilot: Pilot) {
        if pilot.checkpoint.area == Self::WORKSHOP.area {
            pilot.gear = Gear::ON_TRIAL;
        }
        self.world.start(pilot);
        self.world.room.no_damage = false;
        self.layout = Layout::EMPTY;
    }

    /// Starts a game with a pilot from a card, who may have saved in an area that this game lacks.
    pub fn resume(&mut self, mut pilot: Pilot, shared: &Bundle) {
        let area = pilot.checkpoint.area;
        if !shared.area.iter().any(|known| known.name == area) {
            pilot.checkpoint = Self::NEW_GAME;
        }
        self.start(pilot);
    }

    /// Marks the game as finished. From now on it continues where a new one begins.
    pub fn finish(&mut self) {
        let pilot = &mut self.world.pilot;
        (pilot.finished, pilot.checkpoint) = (true, Self::NEW_GAME);
    }

    /// Goes to a station or a logbook. Hawser goes alone: no machine fits in the lift.
    pub fn ride_to(&mut self, place: Place) {
        self.world.seat.leave_machine();
        self.world.room.travel(place);
    }

    /// Enters the room afresh, by the way that it was last entered.
    pub fn restart_room(&mut self) {
        if !self.world.is_between_rooms() {
            self.world.room.travel(self.world.room.entrance);
        }
    }

    /// Puts the next tick under `options`, and marks the pilot if they assist.
    pub fn assist(&mut self, options: &Options) {
        self.world.room.no_damage = options.no_damage;
        self.world.pilot.assisted |= options.is_assisted();
    }

    /// Does a little of the work that starting the first game would otherwise do at once.
    pub(super) fn warm_up(&mut self) {
        self.world.lay_out_slots(32);
    }

    /// The world.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// The progress to save.
    pub fn pilot(&self) -> &Pilot {
        &self.world.pilot
    }

    /// The area that must be loaded before the next tick or draw.
    pub fn area(&self) -> Name {
        self.world.area()
    }

    /// How the pad should be shaking.
    pub fn rumble(&self) -> Rumble {
        self.world.output.jolt.motors()
    }

    /// Says where the pointer is and what the second pad asks for, until it is next called.
    pub fn lend_hands(&mut self, pointer: Option<Point>, second: Option<Controls>) {
        let seat = &mut self.world.seat;
        (seat.cursor.at, seat.second.pad) = (pointer, second);
    }

    /// The layout whose buttons text should name, for a player whose `own` this is.
    pub fn named_buttons<'a>(&self, own: &'a Bindings) -> &'a Bindings {
        self.world
            .seat
            .cursor
            .at
            .map_or(own, |_| &Bindings::ONE_HANDED)
    }

    /// Advances by one tick.
    pub fn tick(
        &mut self,
        controls: Controls,
        assets: &Assets,
        sounds: &mut Sounds,
    ) -> Option<Outcome> {
        self.world.tick(controls, &CAST, assets, sounds);
        let world = &self.world;
        self.layout.tick(world, assets);
        let fight = world.output.boss.map(|_| world.room.map.boss_tune);
        sounds.tune = world
            .output
            .tune
            .some()
            .or(fight)
            .unwrap_or(world.room.map.tune);
        sounds.reverb =
            [Reverb::None, Reverb::Room, Reverb::Hall][usize::from(world.room.map.reverb) % 3];
        match world.output.event {
            Event::None => None,
            Event::Travel => Some(Outcome::Travel),
            Event::Trials => Some(Outcome::Trials),
            Event::Save => Some(Outcome::Save),
            Event::Finished => Some(Outcome::Finished),
        }
    }

    /// Covers the screen.
    #[inline]
    pub fn draw(&self, canvas: &mut Canvas, view: &View) {
        self.draw_with(canvas, view, false);
    }

    /// Covers the screen with the game. A window brings its own shade and its own words, so
    /// `behind_a_window` the gloom and the display are left out, which gives the GPU time for it.
    /// Returns where the room was seen from, unless it was too dark to be drawn.
    pub(super) fn draw_with(
        &self,
        canvas: &mut Canvas,
        view: &View,
        behind_a_window: bool,
    ) -> Option<Point> {
        // The tick that builds a room is the longest, and its picture would be all but black.
        if self.world.is_between_rooms() || self.world.room.darkness() >= NEARLY_BLACK {
            canvas.fill(Rect::SCREEN, Colour::BLACK, Blend::Opaque);
            return None;
        }
        let world = &self.world;
        let has_card = world.room.conversation.is_presenting() && !behind_a_window;
        let behind_a_window = behind_a_window || has_card;
        let lens = Lens {
            flashes: view.flashes,
            ..Lens::new(world, view.fraction, view.shake)
        };
        let flash = u8::from(view.flashes) * world.output.jolt.flash.saturating_mul(14);
        let gloom = match behind_a_window {
            _ if view.high_contrast => Gloom::Contrast,
            true => Gloom::LeftOut,
            false => Gloom::Shown { flash },
        };
        lens.draw_with(canvas, gloom);
        // The GPU has time for one blend over the screen, so a dark room's gloom does both.
        if flash > 0 && !has_card && (world.room.map.dark == 0 || view.high_contrast) {
            canvas.fill(Rect::SCREEN, Colour::grey(flash), Blend::Add);
        }
        if !behind_a_window {
            if world.seat.second.is_taken() {
                second::draw(canvas, &lens, view.bindings);
            }
            reticle::draw(canvas, &lens, self.named_buttons(view.bindings));
            hud::draw(canvas, &lens, &self.layout);
        }
        if let (Some(load), Some(draw)) = (view.systems, workshop::SYSTEMS.get(canvas.assets)) {
            draw(canvas, &lens, load);
        }
        if !behind_a_window {
            // Neither could be read with one over the other, and the tables were asked for.
            let hint = &self.layout.hint;
            let clashes = view.systems.is_some() && hint.rect.at.y < workshop::BOTTOM;
            let hint = if clashes { &Caption::NONE } else { hint };
            dialogue::draw(canvas, &lens, hint, self.named_buttons(view.bindings));
        }
        if has_card {
            prize::draw(
                canvas,
                &world.room.conversation,
                self.named_buttons(view.bindings),
            );
        }
        canvas.darken(world.room.darkness());
        Some(lens.camera)
    }
}
