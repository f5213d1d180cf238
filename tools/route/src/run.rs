//! A game in the middle of a leg, and what has happened to it so far.

use hawser::actors::CAST;
use hawser::actors::machines::stalled;
use hawser::audio::Sounds;
use hawser::data::{Class, Name};
use hawser::input::{Bindings, Buttons, Pad};
use hawser::math::Point;
use hawser::world::{Actor, Event, Handle, Status, Traits, Trigger, World};

use crate::course::Course;

/// No leg idles for longer. It leaves a second for the pause that may follow in the next.
const LONGEST_PAUSE: u32 = crate::journey::LONGEST_PAUSE - 60;

/// How a leg has gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// It is still being played.
    Playing,
    /// Every deed was done, and its last end reached.
    Arrived,
    /// The player died, idled, opened a menu or left too soon.
    Spoilt,
}

/// What has become of a boss, in the order that it happens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Downfall {
    /// It is not yet beaten.
    Standing,
    /// It waits to be boarded.
    Stalled,
    /// The player is driving it.
    Driven,
    /// It has been left to go up.
    Doomed,
}

/// A world, and the score of the leg being played in it.
#[derive(Clone)]
pub struct Run {
    /// The world.
    pub world: Box<World>,
    /// The score.
    pub tally: Tally,
}

/// What has happened since a leg began. It follows from the pad alone, so a replay gets the same.
#[derive(Clone, Copy, Debug)]
pub struct Tally {
    /// How it has gone.
    pub fate: Fate,
    /// Ticks played.
    pub ticks: u32,
    /// The step of the course that is to be done next.
    pub step: usize,
    /// Ticks spent at that step's corner, or on its mine.
    pub dwelt: u32,
    /// Health that Hawser has lost.
    pub damage: u32,
    /// Health that borrowed machines have lost.
    pub wear: u32,
    /// Ticks spent in hazard tiles.
    pub scalds: u32,
    /// Health taken from the quarry of fights.
    pub dealt: u32,
    /// Plates torn off that quarry.
    pub torn: u32,
    /// How far the room's boss has got in being beaten.
    pub downfall: Downfall,
    /// The kind of machine that the leg means the player to be in.
    pub seat: Option<Name>,
    /// What the pad holds.
    pub held: Buttons,
    /// For how many ticks it has.
    pub held_for: u32,
    /// For how many ticks in a row the player has been idle.
    pub paused: u32,
    /// The placement that the last tick frobbed.
    pub frobbed: Option<Name>,
}

/// The buttons that steer.
pub const WAYS: Buttons = Buttons::LEFT
    .union(Buttons::RIGHT)
    .union(Buttons::UP)
    .union(Buttons::DOWN);

impl Run {
    /// The beginning of a leg in `world`.
    pub fn new(world: Box<World>) -> Self {
        let tally = Tally {
            fate: Fate::Playing,
            ticks: 0,
            step: 0,
            dwelt: 0,
            damage: 0,
            wear: 0,
            scalds: 0,
            dealt: 0,
            torn: 0,
            downfall: Downfall::Standing,
            seat: None,
            held: Buttons::empty(),
            held_for: 0,
            paused: 0,
            frobbed: None,
        };
        Self { world, tally }
    }

    /// Becomes a copy of `other`, in the memory that it already has.
    pub fn copy(&mut self, other: &Self) {
        self.world.clone_from(&other.world);
        self.tally = other.tally;
    }

    /// Whether the leg is still being played.
    pub fn is_playing(&self) -> bool {
        self.tally.fate == Fate::Playing
    }

    /// Where the player's feet are.
    pub fn feet(&self) -> Point {
        let player = self.world.player();
        player.map_or(Point::default(), |player| player.feet().floor())
    }

    /// Whether the player is in a borrowed machine.
    pub fn is_driving(&self) -> bool {
        self.world.seat.is_borrowing()
    }

    /// The kind of that machine.
    pub fn ride(&self) -> Option<Name> {
        let player = self.world.player().filter(|_| self.is_driving());
        player.map(|me| me.kind.id)
    }

    /// Whether the player is of the kind called `name`.
    pub fn is_a(&self, name: &str) -> bool {
        self.world.player().is_some_and(|me| me.kind.name == name)
    }

    /// Whether Hawser hangs from his rope.
    pub fn is_hanging(&self) -> bool {
        let player = self.world.player();
        player.is_some_and(|me| me.status.contains(Status::INACTIVE))
    }

    /// Whether the rope is pulling Hawser to a stalled machine.
    pub fn is_being_hauled(&self) -> bool {
        let mut caught = self.world.actors(Class::Player).filter_map(|it| it.carrier);
        self.is_hanging() && caught.any(|it| self.world.get(it).is_some_and(stalled::awaits_driver))
    }

    /// Whether the player stands on something.
    pub fn is_standing(&self) -> bool {
        self.world.player().is_some_and(Actor::is_grounded)
    }

    /// Whether the player stands or hangs, and so could stay put.
    pub fn is_anchored(&self) -> bool {
        self.is_standing() || self.is_hanging()
    }

    /// The actors that a map can place, awake or asleep.
    pub fn residents(&self) -> impl Iterator<Item = &Actor> {
        self.awake().chain(self.world.sleepers())
    }

    /// Those of them that are awake.
    pub fn awake(&self) -> impl Iterator<Item = &Actor> {
        let classes = [Class::Machine, Class::Fixture, Class::Item];
        classes.into_iter().flat_map(|it| self.world.actors(it))
    }

    /// Plays `pads`, or as many as the leg lasts. Returns how many that was.
    pub fn play(&mut self, course: &Course, pads: &[Buttons]) -> usize {
        let before = self.tally.ticks;
        pads.iter().for_each(|&buttons| self.tick(course, buttons));
        (self.tally.ticks - before) as usize
    }

    /// Plays one tick, unless the leg is over.
    pub fn tick(&mut self, course: &Course, buttons: Buttons) {
        if !self.is_playing() {
            return;
        }
        let (assets, entering) = (&course.room.assets, self.world.is_between_rooms());
        let health = |actor: &Actor| (actor.handle, actor.health);
        let player = self.world.player().filter(|_| !entering).map(health);
        let armed = self.armed_on();
        let quarry: Vec<_> = course.fought(self).map(health).collect();
        let is_plated = |actor: &&Actor| actor.traits.contains(Traits::PLATED);
        let plated: Vec<_> = (course.fought(self).filter(is_plated).map(|it| it.handle)).collect();

        let held = self.tally.held;
        let controls = Bindings::STANDARD.controls(&Pad::holding(buttons));
        self.world
            .tick(controls, &CAST, assets, &mut Sounds::default());
        course.count_tick();

        let lost = |(handle, before): (Handle, i16)| {
            let after = self.world.get(handle).map_or(before, |actor| actor.health);
            u32::try_from(before - after).unwrap_or(0)
        };
        let mut tally = self.tally;
        tally.dealt += quarry.into_iter().map(lost).sum::<u32>();
        let plated = plated.into_iter().filter_map(|it| self.world.get(it));
        tally.torn += plated.filter(|it| !is_plated(it)).count() as u32;
        tally.downfall = match (self.world.room.doom, self.world.seat.spree) {
            (Some(_), 0) => Downfall::Stalled,
            (Some(_), _) => Downfall::Driven,
            (None, _) if tally.downfall == Downfall::Standing => Downfall::Standing,
            (None, _) => Downfall::Doomed,
        };
        if player.map(|(handle, _)| handle) == self.world.seat.body() {
            tally.damage += player.map_or(0, lost);
        } else if tally.downfall == Downfall::Standing {
            tally.wear += player.map_or(0, lost);
        }
        tally.scalds += u32::from(self.is_in_hazard());
        if entering {
            tally.seat = self.ride();
        }
        tally.ticks += 1;
        tally.held_for = 1 + if buttons == tally.held {
            tally.held_for
        } else {
            0
        };
        tally.held = buttons;
        tally.paused = if crate::is_idle(&self.world, buttons) {
            tally.paused + 1
        } else {
            0
        };
        // Letting go while also moving might have cancelled it.
        let released = !buttons.intersects(Buttons::SQUARE | Buttons::LEFT | Buttons::RIGHT);
        let frobbed = armed.filter(|_| released && self.armed_on().is_none());
        tally.frobbed = frobbed.and_then(|it| Some(self.world.get(it)?.placed(assets)?.id));
        self.tally = tally;

        let hero = self.world.seat.body().and_then(|hero| self.world.get(hero));
        let dead = hero.is_none_or(|hero| hero.health <= 0);
        if dead
            || course.ban.is_some_and(|aid| aid.was_used(self, held))
            || tally.paused > LONGEST_PAUSE
            || !matches!(self.world.output.event, Event::None | Event::Finished)
        {
            self.tally.fate = Fate::Spoilt;
        } else {
            course.advance(self);
        }
    }

    fn armed_on(&self) -> Option<Handle> {
        match self.world.player()?.trigger {
            Trigger::Armed { target, .. } => Some(target),
            _ => None,
        }
    }

    fn is_in_hazard(&self) -> bool {
        self.world.player().is_some_and(|me| {
            me.is_in_hazard(&self.world.room.terrain)
                && !me.traits.intersects(Traits::HEAVY | Traits::FIREPROOF)
        })
    }
}
