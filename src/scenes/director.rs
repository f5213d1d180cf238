//! The switch between play and the menus: pausing, the stack of screens, and fades.

use heapless::Vec;

use super::cards::{Cards, Purpose};
use super::menu::{Keys, Ui};
use super::pause::Pause;
use super::screen::{Context, Desk, Destination, Go, Screen};
use super::title::Title;
use super::{FrameLoad, Inputs, Outcome, Play, Requests, View, vista};
use crate::audio::{Reverb, Sounds};
use crate::data::{Assets, Name};
use crate::gfx::Canvas;
use crate::input::{Buttons, Pad, Rumble};
use crate::math::Fx;
use crate::name;
use crate::save::Options;
use crate::world::Pilot;

/// How much darker or lighter a fade gets each tick, out of 255.
const FADE_STEP: u8 = 16;
/// How much the game or the vista is darkened behind a window.
const SHADE: u8 = 48;
/// Title, options, buttons; or pause, options, buttons.
const DEEPEST: usize = 3;

/// Everything of the game but play itself.
#[derive(Debug, Default)]
pub struct Director {
    desk: Desk,
    /// Whether a game is under the screens. If there are no screens, it is running.
    playing: bool,
    screens: Vec<Screen, DEEPEST>,
    clock: u32,
    screen_age: u8,
    darkness: u8,
    /// Where a fade to black is leading. Nothing else runs until it gets there.
    leaving: Option<Destination>,
    /// Buttons that closed a menu, and which play must not see until they are let go.
    spent: Buttons,
    /// The tune and reverb to keep up while play is not asking for any.
    ambience: (Name, Reverb),
}

impl Director {
    /// Starts on the title, and starts looking for saved options.
    pub fn power_on(&mut self) {
        self.show_title();
        self.darkness = u8::MAX;
        self.desk.settings.start_search(&mut self.desk.clerk);
    }

    /// Starts playing as `pilot` with no title, and so with no time set aside for reading cards.
    pub fn skip_title(&mut self, play: &mut Play, pilot: Pilot) {
        self.desk.settings.searching = false;
        self.desk.clerk.stop_looking();
        self.begin(play, pilot);
    }

    fn begin(&mut self, play: &mut Play, pilot: Pilot) {
        play.start(pilot);
        self.screens.clear();
        (self.playing, self.darkness, self.leaving) = (true, 0, None);
        self.desk.show_systems = false;
    }

    /// Whether a game has begun, paused or not.
    pub fn is_playing(&self) -> bool {
        self.playing
    }

    /// How many menus are open.
    pub fn depth(&self) -> usize {
        self.screens.len()
    }

    /// The options in force.
    pub fn options(&self) -> &Options {
        &self.desk.settings.options
    }

    /// Advances by one tick.
    pub fn tick(
        &mut self,
        play: &mut Play,
        inputs: &Inputs,
        assets: &Assets,
        requests: &mut Requests,
    ) {
        self.clock = self.clock.wrapping_add(1);
        self.screen_age = self.screen_age.saturating_add(1);
        self.spent &= inputs.pad.buttons;
        self.desk.keys.update(&inputs.pad);
        let sounds = &mut requests.sounds;
        (sounds.tune, sounds.reverb) = self.ambience;
        let mut rumble = self.sample_rumble();

        if let Some(destination) = self.leaving {
            self.fade_out(destination, play);
            sounds.tune = Name::NONE;
        } else {
            self.darkness = self.darkness.saturating_sub(FADE_STEP);
            if !self.screens.is_empty() {
                self.tick_screen(play.pilot(), assets, sounds);
            } else if inputs.pad.unplugged || self.desk.keys.pressed(Buttons::START) {
                sounds.cue(name!("pause"), 0);
                self.go(Go::Open(Screen::Pause(Pause::open(play.area()))));
            } else {
                self.tick_play(play, inputs.pad, assets, sounds);
                rumble = play.rumble();
            }
        }

        let Desk {
            keys,
            settings,
            clerk,
            ..
        } = &mut self.desk;
        settings.search(clerk, keys.held(Buttons::SELECT));
        requests.card = clerk.tick(inputs.card.as_ref(), assets.shared.card_icon);
        requests.rumble = if settings.options.rumble {
            rumble
        } else {
            Rumble::default()
        };
    }

    fn sample_rumble(&mut self) -> Rumble {
        self.desk.rumble_ticks = self.desk.rumble_ticks.saturating_sub(1);
        match self.desk.rumble_ticks {
            0 => Rumble::default(),
            _ => Rumble {
                small: true,
                large: u8::MAX,
            },
        }
    }

    fn tick_play(&mut self, play: &mut Play, mut pad: Pad, assets: &Assets, sounds: &mut Sounds) {
        pad.buttons.remove(self.spent);
        let outcome = play.tick(self.options().bindings.controls(&pad), assets, sounds);
        self.ambience = (sounds.tune, sounds.reverb);
        match outcome {
            Some(Outcome::Save) => {
                let cards = Cards::open(Purpose::SaveGame, &mut self.desk);
                self.go(Go::Open(Screen::Cards(cards)));
            }
            Some(Outcome::Finished) => self.go(Go::FadeTo(Destination::Title)),
            None => {}
        }
    }

    // Kept out of line, so that menus take no room in the instruction cache during play.
    #[inline(never)]
    fn tick_screen(&mut self, pilot: &Pilot, assets: &Assets, sounds: &mut Sounds) {
        self.spent = Keys::ACCEPT | Keys::BACK;
        let mut context = Context {
            desk: &mut self.desk,
            sounds,
            pilot,
            assets,
        };
        if let Some(go) = self
            .screens
            .last_mut()
            .and_then(|screen| screen.tick(&mut context))
        {
            self.go(go);
        }
    }

    fn go(&mut self, go: Go) {
        if let Go::FadeTo(destination) = go {
            self.leaving = Some(destination);
            return;
        }
        if matches!(go, Go::Back | Go::Replace(_)) {
            self.screens.pop();
        }
        if let Go::Open(screen) | Go::Replace(screen) = go {
            let pushed = self.screens.push(screen);
            assert!(pushed.is_ok(), "menus nest no deeper than DEEPEST");
        }
        self.screen_age = 0;
    }

    #[inline(never)]
    fn fade_out(&mut self, destination: Destination, play: &mut Play) {
        if self.darkness < u8::MAX {
            self.darkness = self.darkness.saturating_add(FADE_STEP);
            return;
        }
        let pilot = match destination {
            Destination::Title => None,
            Destination::NewGame(place) => Some(Pilot::new(place)),
            Destination::Saved(slot) => {
                let card = self.desk.clerk.card().ok();
                card.and_then(|card| card.slots[slot].good().cloned())
            }
        };
        match pilot {
            Some(pilot) => self.begin(play, pilot),
            None => self.show_title(),
        }
        (self.darkness, self.leaving) = (u8::MAX, None);
    }

    fn show_title(&mut self) {
        self.screens.clear();
        self.go(Go::Open(Screen::Title(Title::default())));
        (self.playing, self.ambience) = (false, (name!("title"), Reverb::None));
    }

    /// Covers the screen.
    pub fn draw(&self, play: &Play, canvas: &mut Canvas, fraction: Fx, load: FrameLoad) {
        let screen = self.screens.last();
        // Card transfers take almost half of each frame, so that screen has the cheaper backdrop.
        if self.playing && !matches!(screen, Some(Screen::Cards(_))) {
            let (options, running) = (self.options(), screen.is_none() && self.leaving.is_none());
            let view = View {
                fraction: if running { fraction } else { Fx::ONE },
                bindings: &options.bindings,
                shake: options.shake && running,
                flashes: options.flashes && running,
                systems: self.desk.show_systems.then_some(load),
            };
            play.draw(canvas, &view);
        } else {
            vista::draw_backdrop(canvas, self.clock);
        }
        if let Some(screen) = screen {
            self.draw_screen(screen, canvas);
        }
        canvas.darken(self.darkness);
    }

    #[inline(never)]
    fn draw_screen(&self, screen: &Screen, canvas: &mut Canvas) {
        if !matches!(screen, Screen::Title(_)) {
            canvas.darken(SHADE);
        }
        let mut ui = Ui {
            canvas,
            clock: self.clock,
            age: self.screen_age,
            unplugged: self.desk.keys.unplugged,
        };
        screen.draw(&mut ui, &self.desk);
    }
}
