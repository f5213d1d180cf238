//! One of the rescued crew, at their stall.

use super::roll::{Hand, ROLL};
use crate::actors::folk;
use crate::actors::slipway::AREA;
use crate::data::{Assets, Class, Itinerary, Remembered};
use crate::gfx::Canvas;
use crate::world::{Actor, Context, Conversation, Faction, Frob, Handle, Kind, Offer, Pose};
use crate::{name, properties, state};

properties! {
    struct Properties {
        required who: Raises,
    }
}

state! {
    struct State {
        /// On this visit: how often they have been spoken to, and asked their favour.
        greeted: u16,
        asked: u16,
    }
}

/// The stall of `who`, one of the [`ROLL`], which is shut until they are rescued. On each visit
/// they talk first, and then offer their favour. Meeting them raises their name as a signal.
pub static KIND: Kind = Kind {
    faction: Faction::Crew,
    area: AREA,
    art: name!("home/shut"),
    properties: Properties::LIST,
    remembered: &Remembered::Always,
    place,
    update: |me, cx| folk::turn_to_player(me, cx),
    draw,
    frob: Some(&Frob {
        public: false,
        offer,
        act,
    }),
    ..Kind::new("resident", Class::Fixture, [22, 32])
};

#[inline(never)]
fn hand(me: &Actor, assets: &Assets) -> &'static Hand {
    let who = Properties::of(me, assets).who;
    (ROLL.iter().find(|hand| hand.name == who)).unwrap_or(&ROLL[0])
}

fn place(me: &mut Actor, cx: &mut Context) {
    if !hand(me, cx.assets).is_home(cx.pilot) {
        cx.room.frobs.set(me.handle, None);
    }
}

#[inline(never)]
fn favour(me: &Actor, asker: &Actor, cx: &Context) -> Option<Offer> {
    let State { greeted, asked, .. } = *State::of(me);
    let offer = hand(me, cx.assets).favour.offer(me, asker, asked, cx);
    offer.filter(|_| greeted > 0)
}

fn offer(me: &Actor, asker: &Actor, cx: &Context) -> Offer {
    favour(me, asker, cx).map_or(Offer::verb("Talk"), |offer| Offer {
        // One press too many at the end of a talk must not buy anything.
        refused: offer.refused || cx.room.conversation.shelters(),
        ..offer
    })
}

/// Touches the pilot, but for stoking, which touches the unit.
fn act(me: &mut Actor, asker: Handle, cx: &mut Context) {
    let hand = hand(me, cx.assets);
    let script = match cx.get(asker).and_then(|asker| favour(me, asker, cx)) {
        Some(offer) => {
            cx.pilot.scrap -= offer.price;
            let asked = State::of(me).asked;
            State::of_mut(me).asked = asked.saturating_add(1);
            let told = hand.favour.grant(me, asker, asked, cx);
            told.unwrap_or(hand.name.then("_done"))
        }
        None => {
            let news = news(hand, cx);
            State::of_mut(me).greeted = 1;
            cx.raise(hand.name);
            hand.name.then(news)
        }
    };
    cx.room.conversation = Conversation::new(script, me.handle);
}

/// How the name of what they have to say ends. It is late once the last area has been reached.
fn news(hand: &Hand, cx: &Context) -> &'static str {
    let story = Itinerary::of(&cx.assets.shared);
    let last = story.chapters.last();
    let rooms = last.map_or(&[][..], |chapter| chapter.finds[0].of(story.finds));
    match rooms.iter().any(|&room| cx.pilot.facts.has(room)) {
        _ if !cx.is_raised(hand.name) => "_home",
        _ if cx.pilot.finished => "_after",
        true => "_late",
        false => "_home",
    }
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let (hand, world, feet) = (hand(me, canvas.assets), pose.lens.world, pose.feet(me));
    let mut unturned = pose.style;
    unturned.mirrored = false;
    if !hand.is_home(&world.pilot) {
        canvas.animate(me.kind.art, 0, feet, unturned);
        return;
    }
    let doing = match world.room.conversation.speaker == Some(me.handle) {
        true => "/talk",
        false if world.pilot.finished => "/cheer",
        false => "/idle",
    };
    // Neighbours breathe out of step.
    let age = me.age.wrapping_add(hand.name.0 as u16);
    for part in [
        name!("home/stall"),
        name!("home/glow"),
        hand.name.then("/awning"),
    ] {
        canvas.animate(part, 0, feet, unturned);
    }
    canvas.animate(hand.name.then(doing), age, feet, pose.style);
}
