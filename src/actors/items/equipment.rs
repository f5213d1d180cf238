//! A gun, an upgrade or a plate of armour, lying about.

use crate::actors::parts::goods::Goods;
use crate::properties;
use crate::world::{Actor, Context, Conversation, Frob, Gear, Handle, Kind, Offer};

properties! {
    struct Properties {
        required goods: Choice(Goods::WORDS),
        optional script: Script,
        optional signal: Raises,
        optional secret: Flag,
    }
}

/// One of the `goods`. Taking it shows `script` and raises `signal`. A `secret` one counts
/// towards completion. The world holds spare splices, for games that were saved beyond the
/// first; for a pilot who has one, none is there.
pub static KIND: Kind = Kind {
    properties: Properties::LIST,
    place,
    draw: |me, canvas, pose| {
        let goods = Properties::of(me, canvas.assets).goods;
        super::draw_shining(me, canvas, pose, Goods::chosen(goods).art);
    },
    frob: Some(&Frob {
        public: false,
        offer,
        act: equip,
    }),
    ..super::item("equipment", [16, 16])
};

fn place(me: &mut Actor, cx: &mut Context) {
    let found = Properties::of(me, cx.assets);
    if (cx.pilot.gear & Goods::chosen(found.goods).gear).contains(Gear::SPLICE) {
        cx.raise(found.signal);
        cx.remember(me);
    }
    cx.stay_gone(me);
}

fn offer(me: &Actor, _: &Actor, cx: &Context) -> Offer {
    let goods = Properties::of(me, cx.assets).goods;
    Offer::verb(Goods::chosen(goods).take)
}

/// Touches the pilot.
fn equip(me: &mut Actor, taker: Handle, cx: &mut Context) {
    let found = Properties::of(me, cx.assets);
    Goods::chosen(found.goods).grant(taker, cx);
    cx.raise(found.signal);
    cx.room.conversation = Conversation::new(found.script, me.handle);
    super::take(me, cx);
}
