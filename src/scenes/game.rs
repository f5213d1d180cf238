//! The whole game as a pure function of its inputs.

use super::director::{Director, fully_equipped};
use super::trials::Attempt;
use super::{FrameLoad, Inputs, Play, Requests, loading};
use crate::console::gpu::Video;
use crate::data::{Assets, Name, Place};
use crate::gfx::{Blend, Canvas, Colour, Rect};
use crate::loading::Report;
use crate::math::{Fx, Point, hash_of};
use crate::save::Options;
use crate::world::Pilot;

/// Which part of the game is on the screen, under any menus.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Scene {
    /// The title.
    #[default]
    Title,
    /// The demo that an idle title gives way to.
    Demo,
    /// A game being played.
    Play,
    /// The ending, up to its credits.
    Ending,
    /// The credits.
    Credits,
}

/// The game.
pub struct Game {
    play: Play,
    power: Power,
}

/// Keeps the director out of [`Game::new`]. `Off` is a zero byte, which `None` need not be.
#[repr(u8)]
#[allow(clippy::large_enum_variant, reason = "there is one, and no heap")]
enum Power {
    Off,
    On(Director),
}

impl Game {
    /// The game at power-on. All its bytes are zero, so it costs the executable nothing.
    #[allow(
        clippy::new_without_default,
        reason = "too large to be made anywhere but in place"
    )]
    pub const fn new() -> Self {
        Self {
            play: Play::new(),
            power: Power::Off,
        }
    }

    /// Skips the title and starts in a room, with the gear to try it and with every trial open.
    pub fn start_in(&mut self, area: Name, room: Name) {
        self.start_as(fully_equipped(Place::start_of(area, room)));
        self.power.switch_on().open_every_trial();
    }

    /// Skips the title and starts as `pilot`, at its checkpoint.
    pub fn start_as(&mut self, pilot: Pilot) {
        self.power.switch_on().skip_title(&mut self.play, pilot);
    }

    /// The game being played, paused or not; `None` in any other scene.
    pub fn play(&self) -> Option<&Play> {
        (self.scene() == Scene::Play).then_some(&self.play)
    }

    /// The game that the scene is about: the demo's, the one being played, or the one just
    /// finished. `None` on the title.
    pub fn on_show(&self) -> Option<&Play> {
        (self.scene() != Scene::Title).then_some(&self.play)
    }

    /// Which part of the game is on the screen.
    #[inline(never)]
    pub fn scene(&self) -> Scene {
        self.director().map_or(Scene::Title, Director::scene)
    }

    /// The name of the menu that has the pad, if one does.
    pub fn menu(&self) -> Option<&'static str> {
        self.director()?.menu()
    }

    /// The trial being played, if one is.
    pub fn attempt(&self) -> Option<&Attempt> {
        self.director()?.attempt()
    }

    /// The area that must be loaded before the next tick or draw.
    pub fn area(&self) -> Name {
        // The ending, like the title, is in the first area's overlay.
        let is_ending = matches!(self.scene(), Scene::Ending | Scene::Credits);
        let play = self.on_show().filter(|_| !is_ending);
        play.map_or(Play::NEW_GAME.area, Play::area)
    }

    /// The settings in force.
    pub fn options(&self) -> &Options {
        self.director()
            .map_or(&Options::STANDARD, Director::options)
    }

    /// Advances by a sixtieth of a second.
    pub fn tick(&mut self, inputs: &Inputs, assets: &Assets, requests: &mut Requests) {
        self.power
            .switch_on()
            .tick(&mut self.play, inputs, assets, requests);
    }

    /// Covers the screen with the game as it was `fraction` of the way through the last tick.
    pub fn draw(&self, canvas: &mut Canvas, fraction: Fx, load: FrameLoad) {
        match self.director() {
            Some(director) => director.draw(&self.play, canvas, fraction, load),
            None => canvas.fill(Rect::SCREEN, Colour::BLACK, Blend::Opaque),
        }
    }

    /// A hash of the world and of how far into the menus the player is, the same on the host and
    /// on the console. What is on the memory cards is no part of it.
    pub fn hash(&self) -> u32 {
        let depth = self.director().map(Director::depth);
        hash_of(&(depth, self.scene() as u8, self.on_show()))
    }

    fn director(&self) -> Option<&Director> {
        match &self.power {
            Power::Off => None,
            Power::On(director) => Some(director),
        }
    }
}

impl engine::Game for Game {
    const ARCHIVE: Option<&'static str> = Some("HAWSER.PAK");

    fn tick(&mut self, inputs: &Inputs, assets: &Assets, requests: &mut Requests) {
        self.tick(inputs, assets, requests);
    }

    fn draw(&self, canvas: &mut Canvas, fraction: Fx, load: FrameLoad) {
        self.draw(canvas, fraction, load);
    }

    fn area(&self) -> Name {
        self.area()
    }

    fn has_menu_open(&self) -> bool {
        // The first tick opens the title.
        self.director().is_none_or(|director| director.depth() > 0)
    }

    fn draw_loading(&self, canvas: &mut Canvas, report: &Report) {
        loading::draw(canvas, report, self.play().map(Play::world));
    }

    fn volumes(&self) -> [u8; 2] {
        [self.options().music, self.options().effects]
    }

    fn is_mono(&self) -> bool {
        self.options().mono
    }

    fn video(&self) -> Video {
        self.options().video
    }

    fn start_in(&mut self, area: Name, room: Name) {
        self.start_in(area, room);
    }

    fn hash(&self) -> u32 {
        self.hash()
    }

    fn player(&self) -> Option<Point> {
        Some(self.play()?.world().player()?.position.floor())
    }
}

impl Power {
    fn switch_on(&mut self) -> &mut Director {
        loop {
            match self {
                Self::On(director) => return director,
                Self::Off => self.start_up(),
            }
        }
    }

    /// A director is built on the stack, which should not count against every tick's.
    #[cold]
    #[inline(never)]
    fn start_up(&mut self) {
        *self = Self::On(Director::default());
        if let Self::On(director) = self {
            director.power_on();
        }
    }
}
