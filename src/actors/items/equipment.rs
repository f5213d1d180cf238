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

/// What the world holds more than one of: splices for games that were saved beyond the first, and
/// a wheel for whichever of the Sump and the Smelter comes first.
pub const SPARES: Gear = Gear::SPLICE.union(Gear::WHEEL);
/// The scrap in a second gun or tuning.
pub const RESALE: u16 = 100;

/// One of the `goods`. Taking it shows `script` and raises `signal`. A `secret` one counts
/// towards completion. Gear that the pilot has already is not there if it is one of the [`SPARES`],
/// and is otherwise taken for its scrap.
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
    if (cx.pilot.gear & Goods::chosen(found.goods).gear).intersects(SPARES) {
        cx.raise(found.signal);
        cx.remember(me);
    }
    cx.stay_gone(me);
}

fn offer(me: &Actor, _: &Actor, cx: &Context) -> Offer {
    let goods = Properties::of(me, cx.assets).goods;
    let goods = Goods::chosen(goods);
    match cx.pilot.gear.intersects(goods.gear) {
        true => Offer::verb("Scrap the spare"),
        false => Offer::verb(goods.take),
    }
}

/// Touches the pilot.
fn equip(me: &mut Actor, taker: Handle, cx: &mut Context) {
    let found = Properties::of(me, cx.assets);
    let goods = Goods::chosen(found.goods);
    if cx.pilot.gear.intersects(goods.gear) {
        cx.pilot.scrap = cx.pilot.scrap.saturating_add(RESALE);
    }
    goods.grant(taker, cx);
    cx.raise(found.signal);
    cx.room.conversation = Conversation::new(found.script, me.handle);
    super::take(me, cx);
}
