//! An egg, which turns into a mite when anything that a mite would bite comes near.

use super::mite;
use crate::actors::parts::gait;
use crate::actors::parts::vermin;
use crate::data::Class;
use crate::gfx::Canvas;
use crate::world::{Actor, Context, Faction, Kind, Pose, Traits};
use crate::{name, state};

/// How near that is, in pixels.
const SENSES: i32 = 56;
const HATCHING_TICKS: u16 = 30;

state! {
    struct State {
        /// Ticks since it began to hatch; 0 until it does.
        hatching: u16,
    }
}

/// The egg.
pub static KIND: Kind = Kind {
    health: 2,
    faction: Faction::Vermin,
    traits: Traits::BODY.union(Traits::TARGET).union(Traits::SELECTABLE),
    update,
    draw,
    damage: vermin::damage,
    ..Kind::new("egg", Class::Machine, [12, 14])
};

fn update(me: &mut Actor, cx: &mut Context) {
    gait::coast(me);
    if State::of(me).hatching > 0
        || (cx.is_turn_of(me, 8)
            && cx
                .victim_in(me.bounds().grown(SENSES), me.faction, None)
                .is_some())
    {
        State::of_mut(me).hatching += 1;
    }
    if State::of(me).hatching == HATCHING_TICKS {
        cx.transform(me, &mite::KIND);
        cx.sound(name!("hatch"), me.position);
    }
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let (art, age) = if State::of(me).hatching > 0 {
        (name!("egg/hatch"), State::of(me).hatching)
    } else {
        (me.art(), me.age)
    };
    canvas.animate(art, age, pose.feet(me), pose.style);
}
