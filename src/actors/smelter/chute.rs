//! A hopper of blasting charges, for where Hawser cannot lay his own.

use super::plant;
use crate::actors::hawser::mine;
use crate::data::Class;
use crate::world::{Actor, Context, Faction, Kind};
use crate::{name, properties, state};

/// There is a moment between one charge going off and the next.
const INTERVAL: u16 = mine::FUSE + 20;

properties! {
    struct Properties {
        optional signal: Awaits,
    }
}

state! {
    struct State {
        /// Ticks until the next charge.
        reloading: u16,
    }
}

/// A chute. While it is in view it drops one mine after another, until `signal` is raised.
pub static KIND: Kind = Kind {
    properties: Properties::LIST,
    area: super::AREA,
    update,
    draw: |me, canvas, pose| {
        canvas.animate(name!("works/chute"), 0, pose.feet(me), pose.style);
    },
    ..Kind::new("chute", Class::Fixture, [24, 22])
};

fn update(me: &mut Actor, cx: &mut Context) {
    let signal = Properties::of(me, cx.assets).signal;
    State::of_mut(me).reloading = State::of(me).reloading.saturating_sub(1);
    if State::of(me).reloading == 0 && plant::is_in_view(me, cx) && !cx.is_raised(signal) {
        State::of_mut(me).reloading = INTERVAL;
        if let Some(charge) = cx.spawn(&mine::KIND, me.feet()) {
            charge.faction = Faction::Crew;
        }
        cx.sound(name!("mine_drop"), me.position);
    }
}
