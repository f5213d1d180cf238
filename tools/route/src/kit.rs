//! What the player has on coming to a leg, and a world that begins with just that.

use std::collections::BTreeSet;

use hawser::actors::CAST;
use hawser::actors::hawser::rider;
use hawser::audio::Sounds;
use hawser::data::Name;
use hawser::input::Controls;
use hawser::math::{Vec2, px};
use hawser::world::{Gear, Kind, Pilot, World};

use crate::chart::{Deed, Leg, Needs, Room, Thing, UPGRADES, all_upgrades};
use crate::run::Run;

/// What has been gathered, as far as it decides where one can go.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Kit {
    /// Upgrades.
    pub gear: Gear,
    /// Keys in hand.
    pub keys: u8,
    /// The signals raised in the area.
    pub signals: BTreeSet<Name>,
    /// The placements that have been used for good.
    pub spent: BTreeSet<Name>,
    /// The machine being driven.
    pub ride: Option<&'static Kind>,
}

/// The upgrades up to the latest that is in `gear`.
pub fn upgrades_through(gear: Gear) -> Gear {
    let count = UPGRADES.iter().rposition(|&upgrade| gear.contains(upgrade));
    UPGRADES[..count.map_or(0, |last| last + 1)]
        .iter()
        .copied()
        .collect()
}

impl Kit {
    /// Whether it has all that `needs` asks.
    pub fn meets(&self, needs: &Needs) -> bool {
        self.gear.contains(needs.gear)
            && (self.keys > 0 || !needs.key)
            && needs
                .signals
                .iter()
                .all(|signal| self.signals.contains(signal))
            && needs.ride.is_none_or(|ride| self.ride == Some(ride))
    }

    /// This, and whatever else `needs` asks.
    pub fn with(&self, needs: &Needs) -> Self {
        let mut kit = self.clone();
        kit.gear |= upgrades_through(needs.gear) | needs.gear;
        kit.keys = kit.keys.max(needs.key.into());
        kit.signals.extend(&needs.signals);
        kit.ride = needs.ride.or(kit.ride);
        kit
    }

    /// This, and what playing `leg` of `room` gathers.
    pub fn after(&self, room: &Room, leg: &Leg) -> Self {
        let mut kit = self.clone();
        kit.ride = leg.ride_after(kit.ride);
        kit.signals.extend(leg.deeds().filter_map(Deed::raises));
        for thing in leg.deeds().filter_map(Deed::thing) {
            kit.take(thing);
        }
        // What no leg speaks of is taken to happen on the way.
        let is_spoken_of = |signal: &Name| {
            let mut deeds = room.legs.iter().flat_map(Leg::deeds);
            deeds.any(|deed| deed.raises() == Some(*signal))
        };
        let passive = room.things.iter().filter(|thing| thing.kind.frob.is_none());
        kit.signals.extend(
            passive
                .filter_map(Thing::raises)
                .filter(|it| !is_spoken_of(it)),
        );
        kit
    }

    fn take(&mut self, thing: &Thing) {
        let lasts = match thing.kind.name {
            "gate" => thing.awaits().is_none(),
            "barrier" => thing.property("lasting") != 0,
            name => name == "key" || thing.is_prize(),
        };
        if lasts && self.spent.insert(thing.placed.id) {
            self.gear |= thing.gear() & all_upgrades();
            self.keys += u8::from(thing.kind.name == "key");
            self.keys = self.keys.saturating_sub(thing.property("locked") as u8);
        }
    }

    /// A game that is about to enter `room` by its end `from`, with this kit and whole.
    pub fn enter(&self, room: &Room, from: usize) -> Run {
        let (place, mut world) = (room.ends[from].place, Box::new(World::new()));
        let mut pilot = Pilot::new(place);
        (pilot.gear, pilot.keys) = (self.gear, self.keys);
        for &fact in &self.spent {
            pilot.facts.learn(fact);
        }
        for signal in self.signals.iter().filter_map(|signal| signal.some()) {
            pilot.facts.learn(signal.as_signal_in(place.area));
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
