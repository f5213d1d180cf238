//! A repair kit.

use crate::name;
use crate::world::{Actor, Context, Frob, Handle, Kind, Offer};

/// The health that it restores.
pub const REPAIRS: i16 = 6;

/// A kit. It refuses a unit that is whole, and stays.
pub static KIND: Kind = Kind {
    frob: Some(&Frob {
        public: false,
        offer,
        act: repair,
    }),
    ..super::item("kit", [14, 12])
};

fn offer(_: &Actor, frobber: &Actor, cx: &Context) -> Offer {
    Offer::when(
        frobber.health < cx.full_health(frobber),
        "Use kit",
        "Nothing to repair",
    )
}

/// Touches the unit: a kit taken in the tank repairs the tank.
fn repair(me: &mut Actor, frobber: Handle, cx: &mut Context) {
    cx.with(frobber, |unit, cx| {
        unit.health = (unit.health + REPAIRS).min(cx.full_health(unit))
    });
    cx.sound(name!("kit"), me.position);
    super::take(me, cx);
}
