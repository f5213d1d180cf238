//! The memory card screen, for loading a game, saving one, and saving the options.
//!
//! A game saves with no question to its own slot, or to an empty one if it has never been saved.
//! The player is asked only when neither can be done. This file answers the pad, and `job` does
//! what needs none.

mod job;
mod replace;
mod slot;
mod view;

use self::replace::Replace;
use super::leave::Unsaved;
use super::menu::{Event, Keys, List, Question};
use super::screen::{Context, Destination, Go, MenuState, Screen};
use crate::data::{Area, Assets};
use crate::name;
use crate::save::{SLOTS, Saves, Stored, Trouble};
use crate::world::Pilot;

/// How long "Saved" stays up if no button is pressed.
const SAVED_TICKS: u16 = 60;

/// Why the screen was opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// To continue a game.
    Load,
    /// To save changed options.
    SaveOptions,
    /// To save the game at a logbook.
    Logbook,
    /// To save it and go to the title.
    Quit,
    /// To save it at its ending.
    Ending,
}

impl Purpose {
    fn saves_game(self) -> bool {
        !matches!(self, Self::Load | Self::SaveOptions)
    }
}

/// Something that changes a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Job {
    Save,
    Format,
}

#[derive(Clone, Copy, Debug)]
enum Step {
    /// Finding the better of the two cards. This is how good the first was, once that is known.
    Seeking(Option<u8>),
    /// Reading the card that is to be shown.
    Reading,
    Choosing,
    AskingToFormat(Question),
    AskingToReplace(Replace),
    Working(Job),
    Saved,
    Failed(Job, Trouble),
}

/// The memory card screen.
#[derive(Clone, Copy, Debug)]
pub struct Cards {
    purpose: Purpose,
    step: Step,
    list: List,
    /// Ticks spent in this step.
    ticks: u16,
    /// Whether a game may be saved unasked. It may not once the player has taken a hand.
    automatic: bool,
    /// Whether left and right turn to the other card. At first they are only the player walking on
    /// from a logbook.
    can_turn: bool,
    /// Whether it took the cards away from the search at power-on.
    interrupted_search: bool,
}

impl Cards {
    /// Starts with the game's own card, or else the one that was used last.
    pub fn open(purpose: Purpose, menus: &mut MenuState) -> Self {
        let own = menus.own_slot.socket().filter(|_| purpose.saves_game());
        menus.saves.look(own.unwrap_or(menus.settings.socket));
        Self {
            purpose,
            step: Step::Seeking(None),
            list: List::default(),
            ticks: 0,
            automatic: true,
            can_turn: !purpose.saves_game(),
            interrupted_search: core::mem::take(&mut menus.settings.searching),
        }
    }

    /// Whether it has saved what it was opened to save.
    pub fn has_saved(&self) -> bool {
        matches!(self.step, Step::Saved)
    }

    /// Advances by one tick.
    pub fn tick(&mut self, context: &mut Context) -> Option<Go> {
        // This comes before the pad, so that no press is lost.
        self.tick_unattended(context);
        let keys = context.menus.keys;
        let dismissed = keys.pressed(Keys::ACCEPT | Keys::BACK);
        match self.step {
            Step::Seeking(_) | Step::Reading => match context.work(&mut self.list, 1)? {
                Event::Back => return Some(self.give_up(context)),
                Event::Adjust(_) if self.can_turn => self.turn(context),
                Event::Adjust(_) | Event::Accept => {}
            },
            Step::Choosing => {
                let shows_slots = self.shows_slots(&context.menus.saves);
                match context.work(&mut self.list, if shows_slots { SLOTS } else { 1 })? {
                    Event::Back => return Some(self.give_up(context)),
                    Event::Adjust(_) => self.turn(context),
                    Event::Accept => return self.choose(context),
                }
            }
            Step::AskingToFormat(ref mut question) => {
                match question.tick(&keys, context.sounds)? {
                    true => self.start(Job::Format, context),
                    false => self.enter(Step::Choosing),
                }
            }
            Step::AskingToReplace(ref mut question) => {
                match question.tick(&keys, context.sounds)? {
                    true => self.start(Job::Save, context),
                    false => self.enter(Step::Choosing),
                }
            }
            Step::Saved if dismissed || self.ticks >= SAVED_TICKS => {
                return Some(match self.purpose {
                    Purpose::Quit | Purpose::Ending => Go::FadeTo(Destination::Title),
                    _ => Go::Back,
                });
            }
            Step::Failed(_, trouble) if dismissed => {
                self.automatic = keys.pressed(Keys::ACCEPT) && trouble != Trouble::Swapped;
                self.look_again(&mut context.menus.saves);
            }
            Step::Working(_) | Step::Saved | Step::Failed(..) => {}
        }
        None
    }

    /// Whether the card is fit to have its slots chosen from.
    fn shows_slots(&self, saves: &Saves) -> bool {
        saves.card().is_ok_and(|card| match self.purpose {
            Purpose::Load => card.has_file(),
            Purpose::SaveOptions => false,
            _ => card.obstacle.is_none(),
        })
    }

    /// Turns to the card in the other socket.
    fn turn(&mut self, context: &mut Context) {
        let saves = &mut context.menus.saves;
        context.sounds.cue(name!("menu_move"), 0);
        saves.look(saves.socket().other());
        self.automatic = false;
        self.enter(Step::Reading);
    }

    /// Leaves with nothing loaded or saved. That alone never loses a game.
    fn give_up(&self, context: &mut Context) -> Go {
        let menus = &mut *context.menus;
        let is_missing = matches!(self.step, Step::Choosing) && menus.find_own_slot().is_none();
        match self.interrupted_search {
            true => menus.settings.start_search(&mut menus.saves),
            false => menus.saves.stop_looking(),
        }
        match self.purpose {
            Purpose::Quit => Go::Replace(Screen::Unsaved(Unsaved::open(context, is_missing))),
            Purpose::Ending => Go::FadeTo(Destination::PlayOn),
            _ => Go::Back,
        }
    }

    /// Acts on the slot under the cursor, or on the card if it shows none.
    fn choose(&mut self, context: &mut Context) -> Option<Go> {
        let (menus, cursor) = (&mut *context.menus, self.list.cursor);
        let is_own = menus.find_own_slot() == Some(cursor);
        let Ok(card) = menus.saves.card() else {
            self.look_again(&mut menus.saves);
            return None;
        };
        let slot = &card.slots[cursor];
        let is_playable = |pilot| area_of(pilot, context.assets).is_some();
        match (self.purpose, card.obstacle) {
            (Purpose::Load, _) if slot.good().is_some_and(is_playable) => {
                menus.settings.adopt(card);
                menus.settings.take_bests(card);
                menus.settings.socket = menus.saves.socket();
                return Some(Go::FadeTo(Destination::Saved(cursor)));
            }
            (Purpose::Load, _) => refuse(context),
            (_, Some(Trouble::Unformatted)) => {
                self.enter(Step::AskingToFormat(Question::default()))
            }
            (_, Some(_)) => refuse(context),
            (purpose, None) if purpose.saves_game() && *slot != Stored::Empty && !is_own => {
                self.enter(Step::AskingToReplace(Replace::default()));
            }
            (_, None) => self.start(Job::Save, context),
        }
        None
    }
}

fn refuse(context: &mut Context) {
    context.sounds.cues.clear();
    context.sounds.cue(name!("refuse"), 0);
}

/// The area that `pilot` was saved in, unless this version of the game lacks it.
fn area_of<'a>(pilot: &Pilot, assets: &Assets<'a>) -> Option<&'a Area> {
    assets
        .shared
        .area
        .iter()
        .find(|area| area.name == pilot.checkpoint.area)
}
