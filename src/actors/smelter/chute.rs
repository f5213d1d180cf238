//! A hopper of blasting charges, for where Hawser cannot lay his own.

use super::plant;
use crate::actors::hawser::mine;
use crate::data::{Class, Name, Property, Value};
use crate::name;
use crate::world::{Actor, Context, Faction, Kind};

/// There is a moment between one charge going off and the next.
const INTERVAL: u16 = mine::FUSE + 20;

/// A chute. While it is in view it drops one mine after another, until `signal` is raised.
pub static KIND: Kind = Kind {
    properties: &[Property::optional("signal", Value::Awaits)],
    area: super::AREA,
    update,
    draw: |me, canvas, pose| {
        canvas.animate(name!("works/chute"), 0, pose.feet(me), pose.style);
    },
    ..Kind::new("chute", Class::Fixture, [24, 22])
};

/// `timer` counts down to the next charge.
fn update(me: &mut Actor, cx: &mut Context) {
    let [signal, ..] = cx.properties(me).map(Name);
    me.timer = me.timer.saturating_sub(1);
    if me.timer == 0 && plant::is_in_view(me, cx) && !cx.is_raised(signal) {
        me.timer = INTERVAL;
        if let Some(charge) = cx.spawn(&mine::KIND, me.feet()) {
            charge.faction = Faction::Crew;
        }
        cx.sound(name!("mine_drop"), me.position);
    }
}
