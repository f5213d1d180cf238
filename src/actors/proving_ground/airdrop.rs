//! The range's answer to a stolen boss: everything that it has in stock, from the sky.

use super::mortar;
use crate::actors::effects;
use crate::actors::fixtures::fill_rectangle;
use crate::actors::machines::{flyer, stalled, tank, walker, wreck};
use crate::data::Class;
use crate::math::{Vec2, px};
use crate::world::{Actor, Context, Kind, Traits};

static STOCK: [&Kind; 4] = [&tank::KIND, &flyer::KIND, &walker::KIND, &mortar::KIND];
const DROPS_EVERY: u16 = 64;
const MOST: usize = 5;

/// A strip of open sky, out of which machines fall while the player drives a boss. Each blows up
/// as soon as it stalls, and the rest do when the drive ends.
pub static KIND: Kind = Kind {
    traits: Traits::SLEEPLESS,
    area: super::AREA,
    place: fill_rectangle,
    update,
    draw: |_, _, _| {},
    ..Kind::new("airdrop", Class::Fixture, [320, 32])
};

fn update(me: &mut Actor, cx: &mut Context) {
    let is_on = cx.seat.spree > 0;
    let dropped = || {
        let machines = cx.actors(Class::Machine);
        machines.filter(|it| it.owner == Some(me.handle) && *it.kind != wreck::KIND)
    };
    let count = dropped().count();
    let spent = dropped().find(|it| !is_on || *it.kind == stalled::KIND);
    if let Some((spent, at)) = spent.map(|it| (it.handle, it.position)) {
        effects::scatter(cx, &effects::EXPLOSION, at, 2, px(1));
        cx.with(spent, wreck::blow_up);
    } else if is_on && me.age % DROPS_EVERY == 0 && count < MOST {
        let kind = STOCK[usize::from(me.age / DROPS_EVERY) % STOCK.len()];
        let x = cx.room.camera.view().centre().x + cx.room.random.spread(px(140));
        let at = me.bounds().nearest(Vec2::new(x, me.position.y));
        if let Some(machine) = cx.spawn(kind, at) {
            machine.owner = Some(me.handle);
            machine.traits.insert(Traits::SLEEPLESS);
        }
    }
}
