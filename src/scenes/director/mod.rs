//! The switch between play and the menus: pausing, the stack of screens, and fades.

mod draw;
mod fade;
mod guest;
mod pace;
mod pointer;
mod toggles;
mod trial;

use heapless::Vec;

use self::guest::Guest;
use self::pace::Pace;
use self::pointer::Pointer;
use self::toggles::Toggles;
use super::cards::{Cards, Purpose};
use super::demo::Demo;
use super::keys::Keys;
use super::lift::Lift;
use super::map::Map;
use super::menu::Pointing;
use super::own_slot::OwnSlot;
use super::pause::Pause;
use super::play::Notice;
use super::screen::{Context, Destination, Go, MenuState, Screen};
use super::trials::{Attempt, Board};
use super::{Inputs, Outcome, Play, Requests, Scene};
use crate::audio::{Reverb, Sounds};
use crate::data::{Assets, Name, Place};
use crate::input::{Buttons, Pad, Rumble};
use crate::name;
use crate::save::Options;
use crate::world::{Gear, Pilot, World};

/// How much darker or lighter a fade gets each tick, out of 255.
const FADE_STEP: u8 = 16;
/// The most screens that are ever open, as with pause, options and buttons.
const DEEPEST: usize = 3;

/// Everything of the game but play itself.
#[derive(Debug, Default)]
pub struct Director {
    menus: MenuState,
    /// What is under the screens. If there are no screens, a game or the demo is running.
    scene: Scene,
    demo: Demo,
    notice: Notice,
    pace: Pace,
    toggles: Toggles,
    pointer: Pointer,
    guest: Guest,
    /// Whether a tool began this game, and it has not yet reached its room. It gets no title card.
    dropped_in: bool,
    /// Whether the next tick comes back to the dock from a trial.
    is_homecoming: bool,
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

/// A pilot with the gear to try any room, who begins at `place`.
pub fn fully_equipped(place: Place) -> Pilot {
    Pilot {
        gear: Gear::ON_TRIAL,
        ..Pilot::new(place)
    }
}

impl Director {
    /// Starts on the title, and starts looking for saved options.
    pub fn power_on(&mut self) {
        self.show_title();
        self.darkness = u8::MAX;
        self.menus.settings.start_search(&mut self.menus.saves);
    }

    /// Starts playing as `pilot` with no title, and so with no time set aside for reading cards.
    pub fn skip_title(&mut self, play: &mut Play, pilot: Pilot) {
        self.menus.settings.searching = false;
        self.menus.saves.stop_looking();
        self.menus.own_slot = OwnSlot::default();
        play.start(pilot);
        self.begin(play);
        self.dropped_in = true;
    }

    #[inline(never)]
    fn begin(&mut self, play: &Play) {
        self.screens.clear();
        (self.scene, self.darkness, self.leaving) = (Scene::Play, 0, None);
        (self.notice, self.demo) = (Notice::new(play.pilot().gear), Demo::default());
        (self.pace, self.toggles) = Default::default();
        (self.menus.trials.attempt, self.is_homecoming) = (None, false);
        self.menus.show_systems = false;
    }

    /// Which part of the game is on the screen.
    #[inline(never)]
    pub fn scene(&self) -> Scene {
        match self.screens.last() {
            Some(Screen::Ending(ending)) if ending.is_at_credits() => Scene::Credits,
            _ => self.scene,
        }
    }

    /// How many menus are open.
    pub fn depth(&self) -> usize {
        self.screens.len()
    }

    /// The name of the menu on top, if one is open.
    pub fn menu(&self) -> Option<&'static str> {
        self.screens.last().map(Screen::name)
    }

    /// The trial being played, if one is.
    pub fn attempt(&self) -> Option<&Attempt> {
        self.menus.trials.attempt.as_ref()
    }

    /// The options in force.
    pub fn options(&self) -> &Options {
        &self.menus.settings.options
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
        if self.scene == Scene::Title {
            play.warm_up();
        }
        self.screen_age = self.screen_age.saturating_add(1);
        let pad = self.read_devices(inputs, play.world(), assets);
        let sounds = &mut requests.sounds;
        (sounds.tune, sounds.reverb) = self.ambience;
        let (mut rumble, mut second_rumble) = (self.sample_rumble(), Rumble::default());

        if let Some(destination) = self.leaving {
            self.fade_out(destination, play, assets);
            sounds.tune = Name::NONE;
        } else {
            self.darkness = self.darkness.saturating_sub(FADE_STEP);
            if !self.screens.is_empty() {
                self.tick_screen(play, assets, sounds);
            } else if self.scene == Scene::Demo {
                self.tick_demo(play, assets, sounds);
            } else if pad.unplugged || self.is_asked_to_pause() {
                self.open_pause(play.area(), sounds);
            } else if self.menus.keys.pressed(Buttons::SELECT) {
                match &self.menus.trials.attempt {
                    Some(attempt) => self.retry(attempt.trial, attempt.phase, play),
                    None => self.open_map(play.world(), assets, sounds),
                }
            } else {
                self.tick_play(play, pad, assets, sounds);
                rumble = play.rumble();
                second_rumble = play.world().seat.second.jolt.motors();
            }
        }

        let MenuState {
            keys,
            settings,
            saves,
            ..
        } = &mut self.menus;
        settings.search(saves, keys.held(Buttons::SELECT));
        requests.card = saves.tick(inputs.card.as_ref(), &assets.shared);
        requests.any_pad = !self.screens.is_empty() || self.scene == Scene::Demo;
        if !settings.options.rumble {
            (rumble, second_rumble) = Default::default();
        }
        (requests.rumble, requests.second) = (rumble, self.guest.pad.map(|_| second_rumble));
    }

    /// Gives the menus all that is held, and returns the first pad with the mouse's buttons on it.
    #[inline(never)]
    fn read_devices(&mut self, inputs: &Inputs, world: &World, assets: &Assets) -> Pad {
        let (mut pad, in_menu) = (inputs.pad, !self.screens.is_empty());
        (self.pointer).update(inputs.mouse, self.options().pointer_speed, &mut pad);
        self.spent &= pad.buttons;
        // With no first pad, the second must be able to step down and become it.
        let second = inputs.second.filter(|_| self.scene == Scene::Play);
        (self.guest).update(second, !in_menu || pad.unplugged, in_menu);

        let pointing = match in_menu && (self.pointer.has_moved || self.pointer.has_clicked) {
            true => self.feel_for_rows(world, assets),
            false => Pointing::new(None),
        };
        let (keys, clicks) = (
            &mut self.menus.keys,
            self.pointer.menu_buttons(pointing.click),
        );
        (keys.pointer, keys.row, keys.clicks) = (self.pointer.at(), pointing.row, clicks);
        keys.update(&inputs.pad, clicks | self.guest.menu_buttons());
        pad
    }

    /// Beside a mouse Start is out of reach, and Select pauses if Down is held.
    fn is_asked_to_pause(&self) -> bool {
        let keys = &self.menus.keys;
        let is_shifted = keys.pointer.is_some() && keys.held(Buttons::DOWN);
        keys.pressed(Buttons::START) || (is_shifted && keys.pressed(Buttons::SELECT))
    }

    fn sample_rumble(&mut self) -> Rumble {
        self.menus.rumble_ticks = self.menus.rumble_ticks.saturating_sub(1);
        match self.menus.rumble_ticks {
            0 => Rumble::default(),
            _ => Rumble {
                small: true,
                large: u8::MAX,
            },
        }
    }

    fn tick_play(&mut self, play: &mut Play, mut pad: Pad, assets: &Assets, sounds: &mut Sounds) {
        let options = &self.menus.settings.options;
        let Some(buttons) = self.pace.step(pad.buttons - self.spent, options.speed) else {
            return;
        };
        pad.buttons = buttons;
        let (bindings, on_foot) = (&options.bindings, !play.world().seat.is_borrowing());
        let controls = self.pointer.controls(pad, bindings, on_foot);
        let controls = self.toggles.apply(controls, options, play.world());
        // A trial's times are one player's.
        let second = (self.guest.pad).filter(|_| self.menus.trials.attempt.is_none());
        let second = second.map(|pad| bindings.controls(&pad));
        play.lend_hands(self.pointer.at(), second);
        play.assist(options);
        if self.menus.trials.attempt.is_some() {
            return self.tick_trial(controls, play, assets, sounds);
        }
        let arriving = play.world().is_between_rooms();
        let seen = arriving.then(|| Notice::rooms_seen(play.world(), assets));
        let outcome = play.tick(controls, assets, sounds);
        self.ambience = (sounds.tune, sounds.reverb);
        if let Some(before) = seen {
            let now = Notice::rooms_seen(play.world(), assets);
            if !core::mem::take(&mut self.dropped_in) && now > before {
                self.notice
                    .discover(play.world(), now, self.menus.knows_map);
            }
        }
        self.notice.tick(play, assets);
        if core::mem::take(&mut self.is_homecoming) {
            play.world.restore_hero(&play.locker.story);
        }
        if outcome == Some(Outcome::Finished) && play.world().room.map.aside != 0 {
            // A course that is being tried out by itself ends no game.
            play.restart_room();
        } else if let Some(outcome) = outcome {
            self.follow(outcome, play.world(), assets);
        }
    }

    #[inline(never)]
    fn follow(&mut self, outcome: Outcome, world: &World, assets: &Assets) {
        let menus = &mut self.menus;
        let go = match outcome {
            Outcome::Save => Go::Open(Screen::Cards(Cards::open(Purpose::Logbook, menus))),
            Outcome::Travel => Go::Open(Screen::Lift(Lift::open(world, assets))),
            Outcome::Trials => Go::Open(Screen::Board(Board::at_the_dock())),
            Outcome::Finished if world.area() != Play::WORKSHOP.area => {
                Go::FadeTo(Destination::Ending)
            }
            Outcome::Finished if menus.own_slot.socket().is_some() => {
                Go::Open(Screen::Cards(Cards::open(Purpose::Quit, menus)))
            }
            Outcome::Finished => Go::FadeTo(Destination::Title),
        };
        self.go(go);
    }

    /// Whatever the demo's game asks for goes unheard, so it can reach no card and no ending.
    #[inline(never)]
    fn tick_demo(&mut self, play: &mut Play, assets: &Assets, sounds: &mut Sounds) {
        match self.demo.next(&assets.shared) {
            Some(controls) if !self.menus.keys.pressed(Buttons::all()) => {
                play.tick(controls, assets, sounds);
            }
            _ => self.leaving = Some(Destination::Title),
        }
    }

    #[inline(never)]
    fn open_pause(&mut self, area: Name, sounds: &mut Sounds) {
        sounds.cue(name!("pause"), 0);
        match self.menus.trials.attempt {
            Some(_) => self.open_interval(false),
            None => self.go(Go::Open(Screen::Pause(Pause::open(area)))),
        }
    }

    #[inline(never)]
    fn open_map(&mut self, world: &World, assets: &Assets, sounds: &mut Sounds) {
        sounds.cue(name!("pause"), 0);
        let map = Map::open(&mut Context {
            menus: &mut self.menus,
            sounds,
            world,
            assets,
        });
        self.go(Go::Open(map));
    }

    // Kept out of line, so that menus take no room in the instruction cache during play.
    #[inline(never)]
    fn tick_screen(&mut self, play: &mut Play, assets: &Assets, sounds: &mut Sounds) {
        self.spent = Keys::ACCEPT | Keys::BACK | Pointer::BUTTONS;
        self.notice.interrupt();
        if self.menus.knows_map {
            self.notice.forget_map();
        }
        let mut context = Context {
            menus: &mut self.menus,
            sounds,
            world: play.world(),
            assets,
        };
        let screen = self.screens.last_mut();
        let Some(go) = screen.and_then(|screen| screen.tick(&mut context)) else {
            return;
        };
        match go {
            Go::Restart => self.restart(play),
            Go::Return => play.ride_to(play.pilot().checkpoint),
            Go::Ride(station) => play.ride_to(station),
            _ => {}
        }
        self.go(go);
    }

    #[inline(never)]
    fn go(&mut self, go: Go) {
        if let Go::FadeTo(destination) = go {
            self.leaving = Some(destination);
            return;
        }
        match go {
            Go::Back | Go::Replace(_) => self.screens.truncate(self.screens.len() - 1),
            Go::Restart | Go::Return | Go::Ride(_) => self.screens.clear(),
            Go::Open(_) | Go::FadeTo(_) => {}
        }
        if let Go::Open(screen) | Go::Replace(screen) = go {
            let pushed = self.screens.push(screen);
            assert!(pushed.is_ok(), "menus nest no deeper than DEEPEST");
        }
        self.screen_age = 0;
        self.menus.keys.stop_repeating();
    }
}
