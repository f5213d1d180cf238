//! The range keeps itself stocked with targets: when a tank is lost, it drops another.

use crate::actors::machines::{stalled, tank};
use crate::data::Class;
use crate::world::{Actor, Context, Kind, Traits};
use crate::{name, properties};

const LOOKS_EVERY: u32 = 64;

properties! {
    struct Properties {
        optional signal: Awaits,
    }
}

/// Where a parked tank appears whenever the room has none, until `signal` is raised. Place it
/// out of sight, above the floor.
pub static KIND: Kind = Kind {
    traits: Traits::SLEEPLESS,
    properties: Properties::LIST,
    area: super::AREA,
    update,
    draw: |_, _, _| {},
    ..Kind::new("tank_drop", Class::Fixture, [48, 30])
};

/// Whether `actor` is a tank, driven or not.
pub(super) fn is_tank(actor: &Actor) -> bool {
    *stalled::working_kind(actor) == tank::KIND
}

fn update(me: &mut Actor, cx: &mut Context) {
    let stopped = cx.has_happened(Properties::of(me, cx.assets).signal);
    if stopped || cx.room.clock % LOOKS_EVERY != 0 {
        return;
    }
    let in_stock = cx.actors(Class::Machine).find(|actor| is_tank(actor));
    let handle = in_stock.map(|tank| tank.handle).or_else(|| {
        let new = stalled::spawn_parked(&tank::KIND, me.position, cx)?;
        cx.sounds.cue(name!("bell"), 0);
        Some(new)
    });
    if let Some(tank) = handle {
        cx.keep_awake(tank);
    }
}
