//! The world, and the order in which a tick does things.

use core::hash::{Hash, Hasher};

use heapless::Vec;

use super::pool::{Others, SLOTS};
use super::selection::Reticle;
use super::sleep::Dormitory;
use super::travel::Passage;
use super::{Actor, Cast, Context, Event, Handle, Jolt, Pilot, Stage};
use crate::audio::Sounds;
use crate::data::{Assets, Class, Name};
use crate::input::{Actions, Controls, Edges};

/// One room and everything in it.
#[derive(Clone)]
pub struct World {
    /// Everything that is not an actor.
    pub stage: Stage,
    pub(super) slots: Vec<Option<Actor>, SLOTS>,
    pub(super) dormitory: Dormitory,
    /// The pad's own buttons, whoever they are driving.
    buttons: Edges<Actions>,
    /// Pressed while the world stood still, and not yet seen by anyone.
    unseen: Actions,
    /// Held since a conversation, and so not meant for the player's unit.
    spent: Actions,
}

impl World {
    /// A world with no room. All its bytes are zero.
    #[allow(
        clippy::new_without_default,
        reason = "too large to be made anywhere but in place"
    )]
    pub const fn new() -> Self {
        Self {
            stage: Stage::new(),
            slots: Vec::new(),
            dormitory: Dormitory::new(),
            buttons: Edges::new(Actions::empty()),
            unseen: Actions::empty(),
            spent: Actions::empty(),
        }
    }

    /// Begins a game. The next tick enters the room of the pilot's checkpoint.
    pub fn start(&mut self, pilot: Pilot) {
        let stage = &mut self.stage;
        stage.passage = Passage::arriving(pilot.checkpoint);
        (stage.pilot, stage.hero, stage.player, stage.jolt) = (pilot, None, None, Jolt::NONE);
        (self.unseen, self.spent) = (Actions::empty(), Actions::empty());
    }

    /// The area that must be loaded before the next tick.
    pub fn area(&self) -> Name {
        self.stage.passage.due().unwrap_or(self.stage.entrance).area
    }

    /// Whether it has left one room and not yet entered the next, so there is nothing to draw.
    pub fn is_between_rooms(&self) -> bool {
        self.stage.passage.due().is_some()
    }

    /// The actor that `handle` points to, unless it is gone.
    pub fn get(&self, handle: Handle) -> Option<&Actor> {
        self.slots
            .get(handle.slot())?
            .as_ref()
            .filter(|actor| actor.handle == handle)
    }

    /// The unit that the pilot is driving.
    pub fn player(&self) -> Option<&Actor> {
        self.get(self.stage.player?)
    }

    /// The actors in the slots of `class`.
    #[inline]
    pub fn actors(&self, class: Class) -> impl Iterator<Item = &Actor> {
        self.slots_of(class).iter().flatten()
    }

    #[inline]
    pub(super) fn slots_of(&self, class: Class) -> &[Option<Actor>] {
        self.slots
            .get(self.stage.ledger.slots(class))
            .unwrap_or_default()
    }

    /// Every actor that is awake.
    pub fn everyone(&self) -> impl Iterator<Item = &Actor> {
        Class::ALL.into_iter().flat_map(|class| self.actors(class))
    }

    /// Every actor that is asleep.
    pub fn sleepers(&self) -> impl Iterator<Item = &Actor> {
        self.dormitory.sleepers()
    }

    /// The world as seen by nobody in particular, to spawn or change things from outside.
    pub fn context<'a>(&'a mut self, assets: &'a Assets, sounds: &'a mut Sounds) -> Context<'a> {
        Context {
            others: Others::all(&mut self.slots),
            stage: &mut self.stage,
            assets,
            sounds,
        }
    }

    /// Advances by one tick, with the pad saying `pad`.
    pub fn tick(&mut self, pad: Controls, cast: &Cast, assets: &Assets, sounds: &mut Sounds) {
        if let Some(place) = self.stage.passage.due() {
            self.enter(place, cast, assets, sounds);
        }
        let stage = &mut self.stage;
        stage.pilot.ticks = stage.pilot.ticks.saturating_add(1);
        (stage.event, stage.camera.previous) = (Event::None, stage.camera.position);
        let frozen = stage.jolt.freeze > 0;
        stage.jolt.fade();
        if stage.passage.fade() || frozen {
            self.unseen |= pad.actions - self.buttons.now();
            for slot in Class::ALL
                .into_iter()
                .flat_map(|class| stage.ledger.slots(class))
            {
                if let Some(actor) = &mut self.slots[slot] {
                    actor.previous = actor.position;
                }
            }
            return;
        }
        (stage.bite, stage.hint, stage.boss) = (None, Name::NONE, None);
        (stage.tune, stage.alarm) = (Name::NONE, None);
        stage.currents.clear();
        stage.hero_health = (cast.full_health)(&stage.pilot);
        let pad = self.route_pad(pad, assets, sounds);

        // Everyone with a driver decides, all looking at the same moment.
        for class in [Class::Machine, Class::Player] {
            self.drive(class, pad, assets, sounds);
        }
        self.context(assets, sounds).settle_frobs();

        // Lifts move before what rides them, and targets before what is aimed at them.
        self.act(Class::Fixture, assets, sounds);
        self.list_platforms();
        for class in [Class::Item, Class::Machine, Class::Player] {
            self.act(class, assets, sounds);
        }
        self.list_targets();
        for class in [Class::PlayerShot, Class::EnemyShot, Class::Effect] {
            self.act(class, assets, sounds);
        }

        self.take_blows(assets, sounds);

        let mut cx = Context {
            others: Others::all(&mut self.slots),
            stage: &mut self.stage,
            assets,
            sounds,
        };
        cx.touch_enemies();
        cx.use_doors();
        if let Some(&player) = cx.player() {
            cx.stage.camera.follow(&player, cx.stage.terrain.size());
        }
        cx.stage.reticle = cx.select().map_or(Reticle::Idle, Reticle::On);
        self.dormitory.tick(&mut cx);
        self.stage.clock = self.stage.clock.wrapping_add(1);
    }

    /// Gives the pad to the conversation if there is one, and returns what is left for the player.
    fn route_pad(&mut self, mut pad: Controls, assets: &Assets, sounds: &mut Sounds) -> Controls {
        pad.actions |= core::mem::take(&mut self.unseen);
        self.buttons.update(pad.actions);
        if self.stage.conversation.is_running() {
            self.stage
                .conversation
                .tick(self.buttons, &assets.area, sounds);
            self.spent = pad.actions;
            return Controls::NEUTRAL;
        }
        self.spent &= pad.actions;
        Controls {
            actions: pad.actions - self.spent,
            ..pad
        }
    }
}

impl Hash for World {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (
            &self.stage,
            &self.dormitory,
            self.buttons,
            self.unseen,
            self.spent,
        )
            .hash(hasher);
        self.everyone().for_each(|actor| actor.hash(hasher));
    }
}
