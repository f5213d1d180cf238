//! The trader, who has one thing to sell.

use crate::actors::parts::goods::Goods;
use crate::data::{Class, Remembered};
use crate::gfx::{Canvas, Style};
use crate::math::{Angle, floor};
use crate::world::{Actor, Context, Conversation, Frob, Handle, Kind, Offer, Pose, Traits};
use crate::{name, properties};

properties! {
    struct Properties {
        required goods: Choice(Goods::WORDS),
        required price: Number(1, 9999),
        optional script: Script,
    }
}

/// The trader, who sells `goods` for `price` in scrap and then says `script`.
pub static KIND: Kind = Kind {
    traits: Traits::BODY,
    properties: Properties::LIST,
    remembered: &Remembered::Always,
    update: |me, cx| super::turn_to_player(me, cx),
    draw,
    frob: Some(&Frob {
        public: false,
        offer,
        act: sell,
    }),
    ..Kind::new("trader", Class::Machine, [24, 32])
};

fn offer(me: &Actor, _: &Actor, cx: &Context) -> Offer {
    let Properties { goods, price, .. } = Properties::of(me, cx.assets);
    let (goods, price, pilot) = (Goods::chosen(goods), price as u16, &cx.pilot);
    if cx.is_remembered(me) {
        Offer::refusal("Sold out")
    } else if pilot.gear.intersects(goods.gear) {
        Offer::refusal("You have one")
    } else {
        Offer {
            price,
            ..Offer::when(pilot.scrap >= price, goods.buy, "Not enough scrap")
        }
    }
}

/// Touches the pilot, whose scrap it is.
fn sell(me: &mut Actor, buyer: Handle, cx: &mut Context) {
    let Properties {
        goods,
        price,
        script,
    } = Properties::of(me, cx.assets);
    cx.pilot.scrap -= price as u16;
    Goods::chosen(goods).grant(buyer, cx);
    cx.remember(me);
    cx.sound(name!("trade"), me.position);
    cx.room.conversation = Conversation::new(script, me.handle);
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let world = pose.lens.world;
    let talking = world.room.conversation.speaker == Some(me.handle);
    canvas.animate(
        if talking {
            name!("trader/talk")
        } else {
            me.kind.art
        },
        me.age,
        pose.feet(me),
        pose.style,
    );
    if me
        .placed(canvas.assets)
        .is_some_and(|placed| !world.pilot.facts.has(placed.id))
    {
        let bob = floor(Angle::degrees(4).times(me.age.into()).sin() * 2);
        let shown = pose.centre.offset(i32::from(me.facing) * 20, bob - 6);
        canvas.animate(
            Goods::chosen(Properties::of(me, canvas.assets).goods).art,
            me.age,
            shown,
            Style::PLAIN,
        );
    }
}
