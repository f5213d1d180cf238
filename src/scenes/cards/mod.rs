//! The memory card screen, for loading a game, saving one, and saving the options.

mod view;

use super::menu::{Event, Keys, List, Question};
use super::screen::{Context, Desk, Destination, Go};
use crate::data::{Area, Assets};
use crate::name;
use crate::save::{Card, Clerk, SLOTS, Status, Stored, Trouble};
use crate::world::Pilot;

/// How often the socket on show is checked for a card coming or going.
const GLANCE_TICKS: u16 = 20;
/// How long "Saved" stays up if no button is pressed.
const SAVED_TICKS: u16 = 60;

/// Why the screen was opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// To continue a game.
    Load,
    /// To save the one being played.
    SaveGame,
    /// To save changed options.
    SaveOptions,
}

/// Something that changes a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Job {
    Save,
    Format,
}

#[derive(Clone, Copy, Debug)]
enum Stage {
    /// Finding the better of the two cards. This is how good the first was, once that is known.
    Seeking(Option<u8>),
    /// Reading the card that is to be shown.
    Reading,
    Choosing,
    Asking(Job, Question),
    Working(Job),
    Saved,
    Failed(Job, Trouble),
}

/// The memory card screen.
#[derive(Debug)]
pub struct Cards {
    purpose: Purpose,
    stage: Stage,
    list: List,
    /// Ticks spent in this stage.
    ticks: u16,
    /// Whether it took the clerk away from the search at power-on.
    interrupted_search: bool,
}

impl Cards {
    /// Starts with the card that was used last.
    pub fn open(purpose: Purpose, desk: &mut Desk) -> Self {
        desk.clerk.look(desk.settings.socket);
        Self {
            purpose,
            stage: Stage::Seeking(None),
            list: List::default(),
            ticks: 0,
            interrupted_search: core::mem::take(&mut desk.settings.searching),
        }
    }

    /// Advances by one tick.
    pub fn tick(&mut self, context: &mut Context) -> Option<Go> {
        self.follow_clerk(context);
        self.ticks = self.ticks.wrapping_add(1);
        let keys = context.desk.keys;
        let dismissed = keys.pressed(Keys::ACCEPT | Keys::BACK);
        match self.stage {
            Stage::Seeking(_) | Stage::Reading => {
                let event = context
                    .work(&mut self.list, 1)
                    .filter(|&event| event != Event::Accept)?;
                return self.choose(event, context);
            }
            Stage::Choosing => {
                if self.ticks % GLANCE_TICKS == 0 {
                    context.desk.clerk.glance();
                }
                let rows = if self.shows_slots(&context.desk.clerk) {
                    SLOTS
                } else {
                    1
                };
                let event = context.work(&mut self.list, rows)?;
                return self.choose(event, context);
            }
            Stage::Asking(job, ref mut question) => match question.tick(&keys, context.sounds)? {
                true => self.start(job, context),
                false => self.enter(Stage::Choosing),
            },
            Stage::Working(job) => self.work(job, context),
            Stage::Saved => return (dismissed || self.ticks >= SAVED_TICKS).then_some(Go::Back),
            Stage::Failed(..) if dismissed => self.look_again(&mut context.desk.clerk),
            Stage::Failed(..) => {}
        }
        None
    }

    /// Moves on when a read begins or ends. This comes before the pad, so that no press is lost.
    fn follow_clerk(&mut self, context: &mut Context) {
        let busy = context.desk.clerk.status() == Status::Busy;
        match self.stage {
            Stage::Seeking(first) if !busy => self.seek(first, context),
            Stage::Reading if !busy => self.show(&context.desk.clerk),
            Stage::Choosing if busy => self.enter(Stage::Reading),
            _ => {}
        }
    }

    fn enter(&mut self, stage: Stage) {
        (self.stage, self.ticks) = (stage, 0);
    }

    fn look_again(&mut self, clerk: &mut Clerk) {
        clerk.look(clerk.socket());
        self.enter(Stage::Reading);
    }

    /// Settles on a card that has Hawser's file, or else on the one that is nearer to taking it.
    fn seek(&mut self, first: Option<u8>, context: &mut Context) {
        const BEST: u8 = 3;
        let clerk = &mut context.desk.clerk;
        let merit = match clerk.card() {
            Ok(card) if card.has_file() => BEST,
            Ok(card) if card.obstacle.is_none() => 2,
            Err(Trouble::NoCard) => 0,
            _ => 1,
        };
        match first {
            _ if merit == BEST && self.purpose == Purpose::SaveOptions => {
                self.start(Job::Save, context)
            }
            None if merit < BEST => {
                clerk.look(clerk.socket().other());
                self.enter(Stage::Seeking(Some(merit)));
            }
            Some(first) if first >= merit => {
                clerk.look(clerk.socket().other());
                self.enter(Stage::Reading);
            }
            _ => self.show(clerk),
        }
    }

    /// Puts the cursor on the slot that is most likely wanted.
    fn show(&mut self, clerk: &Clerk) {
        self.list.cursor = clerk.card().ok().and_then(Card::latest_slot).unwrap_or(0);
        self.enter(Stage::Choosing);
    }

    /// Whether the card is fit to have its slots chosen from.
    fn shows_slots(&self, clerk: &Clerk) -> bool {
        clerk.card().is_ok_and(|card| match self.purpose {
            Purpose::Load => card.has_file(),
            Purpose::SaveGame => card.obstacle.is_none(),
            Purpose::SaveOptions => false,
        })
    }

    fn choose(&mut self, event: Event, context: &mut Context) -> Option<Go> {
        let clerk = &mut context.desk.clerk;
        match event {
            Event::Back => {
                match self.interrupted_search {
                    true => context.desk.settings.start_search(clerk),
                    false => clerk.stop_looking(),
                }
                return Some(Go::Back);
            }
            Event::Adjust(_) => {
                context.sounds.cue(name!("menu_move"), 0);
                clerk.look(clerk.socket().other());
                self.enter(Stage::Reading);
                return None;
            }
            Event::Accept => {}
        }
        let Ok(card) = clerk.card() else {
            self.look_again(clerk);
            return None;
        };
        let slot = &card.slots[self.list.cursor];
        match (self.purpose, card.obstacle) {
            (Purpose::Load, _)
                if slot
                    .good()
                    .is_some_and(|pilot| area_of(pilot, context.assets).is_some()) =>
            {
                context.desk.settings.adopt(card);
                context.desk.settings.socket = clerk.socket();
                return Some(Go::FadeTo(Destination::Saved(self.list.cursor)));
            }
            (Purpose::SaveGame | Purpose::SaveOptions, Some(Trouble::Unformatted)) => {
                self.enter(Stage::Asking(Job::Format, Question::default()));
            }
            (Purpose::SaveGame, None) if *slot != Stored::Empty => {
                self.enter(Stage::Asking(Job::Save, Question::default()));
            }
            (Purpose::SaveGame | Purpose::SaveOptions, None) => self.start(Job::Save, context),
            _ => {
                context.sounds.cues.clear();
                context.sounds.cue(name!("refuse"), 0);
            }
        }
        None
    }

    fn start(&mut self, job: Job, context: &mut Context) {
        let Desk {
            clerk, settings, ..
        } = context.desk;
        match job {
            Job::Format => clerk.format(),
            Job::Save => {
                // A card that was put in after power-on keeps its own options.
                let has_options = clerk.card().is_ok_and(|card| card.options.good().is_some());
                let options = (settings.changed() || !has_options).then_some(&settings.options);
                let game = (self.purpose == Purpose::SaveGame)
                    .then_some((self.list.cursor, &context.world.pilot));
                clerk.save(game, options);
            }
        }
        self.enter(Stage::Working(job));
    }

    fn work(&mut self, job: Job, context: &mut Context) {
        let Desk {
            clerk, settings, ..
        } = context.desk;
        match (clerk.status(), job) {
            (Status::Busy, _) => {}
            (Status::Done, Job::Format) => self.look_again(clerk),
            (Status::Done, Job::Save) => {
                settings.saved_to(clerk.socket());
                settings.found_game |= self.purpose == Purpose::SaveGame;
                context.sounds.cue(name!("save"), 0);
                self.enter(Stage::Saved);
            }
            (Status::Failed(trouble), _) => {
                context.sounds.cue(name!("refuse"), 0);
                self.enter(Stage::Failed(job, trouble));
            }
        }
    }
}

/// The area that `pilot` was saved in, unless this version of the game lacks it.
fn area_of<'a>(pilot: &Pilot, assets: &Assets<'a>) -> Option<&'a Area> {
    assets
        .shared
        .area
        .iter()
        .find(|area| area.name == pilot.checkpoint.area)
}
