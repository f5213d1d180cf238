//! The board where the trials are posted.

use crate::actors::slipway::AREA;
use crate::data::Class;
use crate::name;
use crate::world::{Event, Frob, Kind, Offer};

/// The board. A borrowed machine would be lost on the way to a trial, so it is read on foot.
pub static KIND: Kind = Kind {
    area: AREA,
    draw: |me, canvas, pose| {
        canvas.animate(me.kind.art, 0, pose.feet(me), pose.style);
    },
    frob: Some(&Frob {
        public: false,
        offer: |_, _, cx| Offer::when(!cx.seat.is_borrowing(), "Trials", "On foot only"),
        act: |me, _, cx| {
            cx.output.event = Event::Trials;
            cx.sound(name!("bell"), me.position);
        },
    }),
    ..Kind::new("trial_board", Class::Fixture, [24, 36])
};
