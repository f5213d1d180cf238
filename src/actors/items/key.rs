//! A key, which opens any one locked gate.

use crate::name;
use crate::world::{Actor, Context, Frob, Handle, Kind, Offer};

/// A key.
pub static KIND: Kind = Kind {
    frob: Some(&Frob {
        public: false,
        offer: |_, _, _| Offer::verb("Take key"),
        act: pocket,
    }),
    ..super::item("key", [12, 12])
};

/// Touches the pilot: a key taken in the tank leaves the tank with the pilot.
fn pocket(me: &mut Actor, _: Handle, cx: &mut Context) {
    cx.pilot.keys = cx.pilot.keys.saturating_add(1);
    cx.sound(name!("key"), me.position);
    super::take(me, cx);
}
