//! The range keeps itself stocked with targets: when a tank is lost, it drops another.

use crate::actors::machines::{stalled, tank};
use crate::data::{Class, Name, Property, Value};
use crate::name;
use crate::world::{Actor, Context, Kind, Traits};

const LOOKS_EVERY: u32 = 64;

/// Where a parked tank appears whenever the room has none, until `signal` is raised. Place it
/// out of sight, above the floor.
pub static KIND: Kind = Kind {
    traits: Traits::SLEEPLESS,
    properties: &[Property::optional("signal", Value::Awaits)],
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
    let stopped = cx.has_happened(Name(cx.properties(me)[0]));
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
