//! The menu screens, and what they are given and may ask for.
//!
//! Screens form a stack over the title's view or the game. Only the top one runs and is drawn.
//!
//! On the console, the code that is reached only through [`Screen::tick`] and [`Screen::draw`] is
//! packed away during play. It is unpacked between two ticks, so a screen must not be run by the
//! tick that opens it.

use super::cards::Cards;
use super::inventory::Inventory;
use super::journal::Journal;
use super::leave::{Quit, Return, Unsaved};
use super::lift::Lift;
use super::map::Map;
use super::menu::{Event, Keys, List, Ui};
use super::options::{Assists, ButtonsScreen, OptionsScreen, PositionScreen, VideoTrial};
use super::own_slot::OwnSlot;
use super::pause::Pause;
use super::settings::Settings;
use super::slipway::{self, ending::Ending, title::Title};
use super::trials::{Board, Interval, Trial, Trials};
use crate::audio::Sounds;
use crate::data::{Assets, Place};
use crate::input::Buttons;
use crate::name;
use crate::save::Saves;
use crate::world::{Difficulty, World};

/// What all screens can see and change.
#[derive(Debug, Default)]
pub struct MenuState {
    /// The pad.
    pub keys: Keys,
    /// The options.
    pub settings: Settings,
    /// The memory cards.
    pub saves: Saves,
    /// The slot of the game being played.
    pub own_slot: OwnSlot,
    /// The trials.
    pub trials: Trials,
    /// Whether the Workshop shows hit boxes and the like.
    pub show_systems: bool,
    /// Ticks for which the pad is still to shake, to show that it can.
    pub rumble_ticks: u8,
    /// Whether the map has been opened since power-on, so its button needs no mention.
    pub knows_map: bool,
}

impl MenuState {
    /// Which slot of the card last read is the game's, if one is.
    pub fn find_own_slot(&self) -> Option<usize> {
        self.own_slot.find(self.saves.card().ok()?)
    }
}

/// What a screen is given each tick.
pub struct Context<'a> {
    /// What lasts from screen to screen.
    pub menus: &'a mut MenuState,
    /// What to play.
    pub sounds: &'a mut Sounds,
    /// The game under the menus.
    pub world: &'a World,
    /// What is loaded.
    pub assets: &'a Assets<'a>,
}

/// What opens a sheet.
type Opener = fn(&mut Context) -> Screen;

impl Context<'_> {
    /// Runs `list`, which has `rows` rows.
    pub fn work(&mut self, list: &mut List, rows: usize) -> Option<Event> {
        list.tick(rows, &self.menus.keys, self.sounds)
    }

    /// Turns to the `left` or `right` sheet for a shoulder button. Select, Start and Back leave.
    #[inline(never)]
    pub fn work_sheet(&mut self, left: Opener, right: Opener) -> Option<Go> {
        let keys = &self.menus.keys;
        if keys.pressed(Keys::TURN) {
            let is_left = keys.pressed(Buttons::L1 | Buttons::L2);
            self.sounds.cue(name!("menu_move"), 0);
            Some(Go::Replace(if is_left { left(self) } else { right(self) }))
        } else if keys.pressed(Keys::BACK | Buttons::SELECT | Buttons::START) {
            self.sounds.cue(name!("menu_back"), 0);
            Some(Go::Back)
        } else {
            None
        }
    }
}

/// Where a screen sends the player.
#[derive(Debug)]
pub enum Go {
    /// To the screen under it, or back into the game.
    Back,
    /// To a screen on top of it.
    Open(Screen),
    /// To a screen in its place.
    Replace(Screen),
    /// Through black, away from all screens.
    FadeTo(Destination),
    /// Back into the game, by the way that the player came into the room.
    Restart,
    /// Back into the game, at the last logbook.
    Return,
    /// Back into the game, and by lift to this station.
    Ride(Place),
}

/// What comes after a fade.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    /// The title.
    Title,
    /// A new pilot, starting here.
    NewGame(Place, Difficulty),
    /// The pilot in this slot of the card last looked at.
    Saved(usize),
    /// The demo.
    Demo,
    /// The ending.
    Ending,
    /// The game that has just been finished, at its checkpoint.
    PlayOn,
    /// This trial; or with none, the story as it was left for one.
    Trial(Option<Trial>),
}

/// One menu.
#[derive(Debug)]
pub enum Screen {
    Title(Title),
    Pause(Pause),
    Return(Return),
    Quit(Quit),
    Unsaved(Unsaved),
    Options(OptionsScreen),
    Assists(Assists),
    Buttons(ButtonsScreen),
    Position(PositionScreen),
    VideoTrial(VideoTrial),
    Cards(Cards),
    Map(Map),
    Inventory(Inventory),
    Journal(Journal),
    Lift(Lift),
    Board(Board),
    Interval(Interval),
    Ending(Ending),
}

impl Screen {
    /// Advances by one tick.
    #[inline(never)]
    pub fn tick(&mut self, context: &mut Context) -> Option<Go> {
        match self {
            Self::Pause(screen) => screen.tick(context),
            Self::Return(screen) => screen.tick(context),
            Self::Quit(screen) => screen.tick(context),
            Self::Unsaved(screen) => screen.tick(context),
            Self::Options(screen) => screen.tick(context),
            Self::Assists(screen) => screen.tick(context),
            Self::Buttons(screen) => screen.tick(context),
            Self::Position(screen) => screen.tick(context),
            Self::VideoTrial(screen) => screen.tick(context),
            Self::Cards(screen) => screen.tick(context),
            Self::Map(screen) => screen.tick(context),
            Self::Inventory(screen) => screen.tick(context),
            Self::Journal(screen) => screen.tick(context),
            Self::Board(screen) => screen.tick(context),
            Self::Interval(screen) => screen.tick(context),
            Self::Lift(screen) => screen.tick(context),
            Self::Title(_) | Self::Ending(_) => {
                (slipway::SCREENS.get(context.assets)?.tick)(self, context)
            }
        }
    }

    /// What it is called.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Title(_) => "title",
            Self::Pause(_) => "pause",
            Self::Return(_) => "return",
            Self::Quit(_) => "quit",
            Self::Unsaved(_) => "unsaved",
            Self::Options(_) => "options",
            Self::Assists(_) => "assists",
            Self::Buttons(_) => "buttons",
            Self::Position(_) => "position",
            Self::VideoTrial(_) => "video trial",
            Self::Cards(_) => "cards",
            Self::Map(_) => "map",
            Self::Inventory(_) => "inventory",
            Self::Journal(_) => "journal",
            Self::Board(_) => "trials",
            Self::Interval(_) => "trial",
            Self::Lift(_) => "lift",
            Self::Ending(_) => "ending",
        }
    }

    /// Whether it hides whatever is behind.
    pub fn is_opaque(&self) -> bool {
        matches!(
            self,
            Self::Map(_) | Self::Inventory(_) | Self::Journal(_) | Self::Ending(_)
        )
    }

    /// Whether whatever is behind is shaded, to set it off.
    pub fn is_window(&self) -> bool {
        !self.is_opaque() && !matches!(self, Self::Title(_))
    }

    /// Draws it over whatever is behind.
    #[inline(never)]
    pub fn draw(&self, ui: &mut Ui, menus: &MenuState, world: &World) {
        let (options, pilot) = (&menus.settings.options, &world.pilot);
        match self {
            Self::Pause(screen) => screen.draw(ui, menus),
            Self::Return(screen) => screen.draw(ui, pilot),
            Self::Quit(screen) => screen.draw(ui, pilot),
            Self::Unsaved(screen) => screen.draw(ui),
            Self::Options(screen) => screen.draw(ui, &menus.settings),
            Self::Assists(screen) => screen.draw(ui, options),
            Self::Buttons(screen) => screen.draw(ui, options),
            Self::Position(screen) => screen.draw(ui, options),
            Self::VideoTrial(screen) => screen.draw(ui),
            Self::Cards(screen) => screen.draw(ui, menus, pilot),
            Self::Map(screen) => screen.draw(ui, world),
            Self::Inventory(screen) => screen.draw(ui, pilot, &options.bindings),
            Self::Journal(screen) => screen.draw(ui, pilot),
            Self::Board(screen) => screen.draw(ui, menus),
            Self::Interval(screen) => screen.draw(ui, menus, pilot),
            Self::Lift(screen) => screen.draw(ui, world),
            Self::Title(_) | Self::Ending(_) => {
                if let Some(routines) = slipway::SCREENS.get(ui.canvas.assets) {
                    (routines.draw)(self, ui, pilot);
                }
            }
        }
    }
}
