//! What the memory card screen does by itself: settling on a card and a slot, and saving there.

use super::{Cards, Job, Purpose, Step};
use crate::name;
use crate::save::{Card, SLOTS, Saves, Status, Stored, Trouble};
use crate::scenes::own_slot::Stamp;
use crate::scenes::screen::{Context, MenuState};

/// How often the socket on show is checked for a card coming or going.
const GLANCE_TICKS: u16 = 20;
/// The merit of a card that is so good that the other need not be read.
const BEST: u8 = 5;

impl Cards {
    /// Advances by one tick, with no pad. It writes only where nothing can be lost.
    pub fn tick_unattended(&mut self, context: &mut Context) {
        let saves = &mut context.menus.saves;
        let busy = saves.status() == Status::Busy;
        match self.step {
            Step::Seeking(first) if !busy => self.seek(first, context),
            Step::Reading if !busy => self.show(context),
            Step::Choosing | Step::AskingToFormat(_) | Step::AskingToReplace(_) if busy => {
                self.enter(Step::Reading);
            }
            Step::Choosing if self.ticks % GLANCE_TICKS == 0 => saves.glance(),
            Step::Working(job) => self.work(job, context),
            _ => {}
        }
        self.ticks = self.ticks.wrapping_add(1);
    }

    pub(super) fn enter(&mut self, step: Step) {
        (self.step, self.ticks) = (step, 0);
    }

    pub(super) fn look_again(&mut self, saves: &mut Saves) {
        saves.look(saves.socket());
        self.enter(Step::Reading);
    }

    /// How well the card just read suits the purpose, up to [`BEST`].
    fn merit(&self, menus: &MenuState) -> u8 {
        let card = match menus.saves.card() {
            Ok(card) => card,
            Err(trouble) => return u8::from(trouble != Trouble::NoCard),
        };
        match self.purpose {
            Purpose::Load if card.latest_slot().is_some() => BEST,
            Purpose::Load if card.has_file() => 4,
            Purpose::SaveOptions if card.has_file() => BEST,
            _ if card.obstacle.is_some() => 1,
            _ if !card.has_file() => 3,
            _ if menus.own_slot.find(card).is_some() => BEST,
            _ if empty_slot(card).is_none() => 2,
            // Its own slot may yet be on the other card.
            _ if menus.own_slot.socket().is_some() => 4,
            _ => BEST,
        }
    }

    /// Settles on the better card. `first` is the merit of the other, if that has been read.
    fn seek(&mut self, first: Option<u8>, context: &mut Context) {
        let merit = self.merit(context.menus);
        let saves = &mut context.menus.saves;
        match first {
            _ if merit == BEST && self.purpose == Purpose::SaveOptions => {
                self.start(Job::Save, context)
            }
            None if merit < BEST => {
                saves.look(saves.socket().other());
                self.enter(Step::Seeking(Some(merit)));
            }
            Some(first) if first >= merit => {
                saves.look(saves.socket().other());
                self.enter(Step::Reading);
            }
            _ => self.show(context),
        }
    }

    /// Puts the cursor on the slot that is most likely wanted, and saves there if that is certain.
    fn show(&mut self, context: &mut Context) {
        let menus = &*context.menus;
        (self.list.cursor, self.can_turn) = (0, true);
        self.enter(Step::Choosing);
        let Ok(card) = menus.saves.card() else { return };
        if !self.purpose.saves_game() {
            self.list.cursor = card.latest_slot().unwrap_or(0);
            return;
        }
        let (own, empty) = (menus.own_slot.find(card), empty_slot(card));
        self.list.cursor = own.or(empty).unwrap_or_else(|| least_played(card));
        let is_new = menus.own_slot.socket().is_none();
        let is_certain = own.is_some() || (is_new && empty.is_some());
        if self.automatic && is_certain && card.obstacle.is_none() {
            self.start(Job::Save, context);
        }
    }

    pub(super) fn start(&mut self, job: Job, context: &mut Context) {
        let MenuState {
            saves,
            settings,
            own_slot,
            ..
        } = context.menus;
        let pilot = &context.world.pilot;
        let game = (self.purpose.saves_game()).then_some((self.list.cursor, pilot));
        match job {
            Job::Format => saves.format(),
            Job::Save => {
                if let (Ok(card), Some((slot, pilot))) = (saves.card(), game) {
                    let stamp = Stamp::new(saves.socket(), slot, pilot, &context.assets.shared);
                    own_slot.begin_save(card, stamp);
                }
                // A card that was put in after power-on keeps its own options.
                let has_options = saves.card().is_ok_and(|card| card.options.good().is_some());
                let with_options = settings.changed() || !has_options;
                if let (true, Ok(card)) = (with_options, saves.card()) {
                    settings.take_bests(card);
                }
                saves.save(game, with_options.then_some(&settings.options));
            }
        }
        self.enter(Step::Working(job));
    }

    fn work(&mut self, job: Job, context: &mut Context) {
        let menus = &mut *context.menus;
        match (menus.saves.status(), job) {
            (Status::Busy, _) => {}
            (Status::Done, Job::Format) => self.look_again(&mut menus.saves),
            (Status::Done, Job::Save) => {
                menus.settings.saved_to(menus.saves.socket());
                if self.purpose.saves_game() {
                    menus.settings.found_game = true;
                    menus.own_slot.end_save();
                }
                context.sounds.cue(name!("save"), 0);
                self.enter(Step::Saved);
            }
            (Status::Failed(trouble), _) => {
                context.sounds.cue(name!("refuse"), 0);
                self.enter(Step::Failed(job, trouble));
            }
        }
    }
}

pub(super) fn empty_slot(card: &Card) -> Option<usize> {
    card.slots.iter().position(|slot| *slot == Stored::Empty)
}

/// The slot with the least to lose: a damaged one, or else the shortest game.
fn least_played(card: &Card) -> usize {
    let worth = |&slot: &usize| match &card.slots[slot] {
        Stored::Good(pilot) => pilot.ticks,
        Stored::TooNew => u32::MAX,
        Stored::Empty | Stored::Damaged => 0,
    };
    (0..SLOTS).min_by_key(worth).unwrap_or(0)
}
