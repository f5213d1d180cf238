//! One of the yard's own robots, who has something to say.

use crate::actors::parts::gait;
use crate::data::{Class, Name, Remembered};
use crate::gfx::Canvas;
use crate::world::{
    Actor, Context, Conversation, Faction, Frob, Handle, Kind, Offer, Pose, Traits,
};
use crate::{properties, state};

const SHEETS: [Name; 3] = [
    Name::of("crew_bosun"),
    Name::of("crew_tally"),
    Name::of("crew_nipper"),
];
/// After a first talk they cheer for this many ticks.
const CHEER_TICKS: u16 = 90;

properties! {
    struct Properties {
        optional who: Choice(&["bosun", "tally", "nipper"]),
        required script: Script,
        optional again: Script,
        optional signal: Raises,
    }
}

state! {
    struct State {
        /// Ticks left of cheering.
        cheering: u16,
    }
}

/// One of the crew. They say `script` the first time, and after that `again` if there is one.
/// Talking raises `signal`.
pub static KIND: Kind = Kind {
    faction: Faction::Crew,
    traits: Traits::BODY,
    properties: Properties::LIST,
    remembered: &Remembered::Always,
    update,
    draw,
    frob: Some(&Frob {
        public: false,
        offer: |_, _, _| Offer::verb("Talk"),
        act: talk,
    }),
    ..Kind::new("crew", Class::Machine, [16, 28])
};

fn update(me: &mut Actor, cx: &mut Context) {
    gait::coast(me);
    super::turn_to_player(me, cx);
    if !cx.room.conversation.is_running() {
        State::of_mut(me).cheering = State::of(me).cheering.saturating_sub(1);
    }
}

/// Touches the pilot, who remembers having met them.
fn talk(me: &mut Actor, _: Handle, cx: &mut Context) {
    let lines = Properties::of(me, cx.assets);
    let met = cx.is_remembered(me);
    cx.room.conversation = Conversation::new(
        lines.again.some().filter(|_| met).unwrap_or(lines.script),
        me.handle,
    );
    State::of_mut(me).cheering = if met { 0 } else { CHEER_TICKS };
    cx.remember(me);
    cx.raise(lines.signal);
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let who = Properties::of(me, canvas.assets).who;
    let animation = match State::of(me).cheering {
        _ if pose.lens.world.room.conversation.speaker == Some(me.handle) => "/talk",
        0 => "/idle",
        _ => "/cheer",
    };
    canvas.animate(
        SHEETS[who % SHEETS.len()].then(animation),
        me.age,
        pose.feet(me),
        pose.style,
    );
}
