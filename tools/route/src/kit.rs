//! What the player has on coming to a leg, and a world that begins with just that.

use std::collections::BTreeSet;

use hawser::actors::CAST;
use hawser::actors::hawser::rider;
use hawser::audio::Sounds;
use hawser::data::Name;
use hawser::input::Controls;
use hawser::math::{Vec2, px};
use hawser::world::{Gear, Kind, Pilot, World};

use crate::chart::{Deed, Leg, Room, all_upgrades};
use crate::run::Run;

/// What has been gathered, as far as it decides where one can go.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Kit {
    /// Upgrades.
    pub gear: Gear,
    /// Keys in hand.
    pub keys: u8,
    /// The signals that have been raised, and the placements that have been used for good.
    pub facts: BTreeSet<Name>,
    /// The machine being driven.
    pub ride: Option<&'static Kind>,
}

impl Kit {
    /// `gear`, and nothing else.
    pub fn with(gear: Gear) -> Self {
        Self {
            gear,
            ..Self::default()
        }
    }

    /// What `pilot` has, on foot.
    pub fn of(pilot: &Pilot) -> Self {
        Self {
            gear: pilot.gear & all_upgrades(),
            keys: pilot.keys,
            facts: pilot.facts.as_slice().iter().copied().collect(),
            ride: None,
        }
    }

    /// Adds the gear and the facts of `other`.
    pub fn add(&mut self, other: &Self) {
        self.gear |= other.gear;
        self.facts.extend(&other.facts);
    }

    /// Keeps only the gear and the facts that `other` has too. Says whether any went.
    pub fn narrow_to(&mut self, other: &Self) -> bool {
        let before = (self.gear, self.facts.len());
        self.gear &= other.gear;
        self.facts.retain(|fact| other.facts.contains(fact));
        before != (self.gear, self.facts.len())
    }

    /// This, and what playing `leg` of `room` gathers.
    pub fn after(&self, room: &Room, leg: &Leg) -> Self {
        let mut kit = self.clone();
        kit.ride = leg.keeps;
        kit.facts.extend(leg.gives(room));
        let things = leg.deeds().filter_map(Deed::thing);
        kit.gear |= things.map(|thing| thing.gear()).collect::<Gear>() & all_upgrades();
        kit
    }

    /// A game that is about to enter `room` by its end `from`, with this kit and whole.
    pub fn enter(&self, room: &Room, from: usize) -> Run {
        let (place, mut world) = (room.ends[from].place, Box::new(World::new()));
        let mut pilot = Pilot::new(place);
        (pilot.gear, pilot.keys) = (self.gear, self.keys);
        for &fact in &self.facts {
            pilot.facts.learn(fact);
        }
        world.start(pilot);
        world.room.entrance = place;
        if let Some(ride) = self.ride {
            // A machine comes in only with a driver who was in it in the last room.
            let (assets, sounds) = (&room.assets, &mut Sounds::default());
            world.tick(Controls::NEUTRAL, &CAST, assets, sounds);
            let feet = world.player().map_or(Vec2::ZERO, |me| me.feet());
            let mut cx = world.context(assets, sounds);
            let machine = cx.spawn(ride, feet - Vec2::new(px(0), ride.half.y));
            if let Some(machine) = machine.map(|machine| machine.handle) {
                cx.with(machine, rider::board);
            }
            world.room.travel(place);
            while !world.is_between_rooms() {
                world.tick(Controls::NEUTRAL, &CAST, assets, sounds);
            }
        }
        Run::new(world)
    }
}
