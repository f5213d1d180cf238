//! A gun, an upgrade or a plate of armour, lying about.

use crate::actors::parts::goods::Goods;
use crate::data::{Name, Property, Value};
use crate::world::{Actor, Context, Conversation, Frob, Handle, Kind, Offer};

/// One of the `goods`. Taking it shows `script` and raises `signal`. A `secret` one counts
/// towards completion.
pub static KIND: Kind = Kind {
    properties: &[
        Property::required("goods", Goods::CHOICE),
        Property::optional("script", Value::Script),
        Property::optional("signal", Value::Raises),
        Property::optional("secret", Value::Flag),
    ],
    draw: |me, canvas, pose| {
        let [goods, ..] = me.properties(canvas.assets);
        super::draw_shining(me, canvas, pose, Goods::chosen(goods).art);
    },
    frob: Some(&Frob {
        public: false,
        offer,
        act: equip,
    }),
    ..super::item("equipment", [16, 16])
};

fn offer(me: &Actor, _: &Actor, cx: &Context) -> Offer {
    let [goods, ..] = cx.properties(me);
    Offer::verb(Goods::chosen(goods).take)
}

/// Touches the pilot.
fn equip(me: &mut Actor, taker: Handle, cx: &mut Context) {
    let [goods, script, signal, _] = cx.properties(me);
    Goods::chosen(goods).grant(taker, cx);
    cx.raise(Name(signal));
    cx.room.conversation = Conversation::new(Name(script), me.handle);
    super::take(me, cx);
}
