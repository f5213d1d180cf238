//! The leech: vermin that hangs from a roof and drops on what passes under. It crawls about for a
//! while, and then springs back up.

use crate::actors::parts::ai::{self, Tempo};
use crate::actors::parts::gait::Gait;
use crate::actors::parts::machine;
use crate::actors::parts::vermin;
use crate::gfx::Canvas;
use crate::input::{Actions, Controls};
use crate::math::{Bounds, Fx, Vec2, px, ratio};
use crate::world::{Actor, Context, Kind, Mind, Pose, Status};
use crate::{name, phases};

const GAIT: Gait = Gait {
    top_speed: ratio(5, 8),
    grip: ratio(1, 4),
    air_grip: ratio(1, 32),
    jump_speed: px(5),
};
/// It senses prey this far to each side, and this far below.
const SENSES: Vec2 = Vec2::px(52, 168);
const BITE: i16 = 2;
/// How long it stays on the floor.
const CRAWL_TICKS: u16 = 200;
const TEMPO: Tempo = Tempo::new(22, 2, 0);

phases! {
    /// What it is doing.
    pub enum Phase {
        Hanging,
        Falling,
        /// It is on the floor.
        Crawling,
    }
}

/// The leech. Place it anywhere under a roof, and it goes up to it.
pub static KIND: Kind = Kind {
    area: super::AREA,
    update,
    draw,
    ai: Some(think),
    ..vermin::kind("leech", [12, 14], 3)
};

fn update(me: &mut Actor, cx: &mut Context) {
    machine::announce(me, cx);
    let lets_go = me.attacks(1);
    match Phase::of(me) {
        Phase::Hanging if lets_go => {
            me.set_phase(Phase::Falling);
            me.velocity = Vec2::ZERO;
            cx.sound(name!("squeak"), me.position);
        }
        Phase::Hanging => {
            me.status.insert(Status::WEIGHTLESS);
            me.velocity = Vec2::new(Fx::ZERO, -GAIT.jump_speed);
        }
        Phase::Falling if me.is_grounded() => {
            me.begin(Phase::Crawling);
            cx.sound(name!("splash"), me.position);
        }
        Phase::Falling => {
            if let Some(victim) = cx.victim_in(me.bounds(), me.faction, None) {
                cx.deal(victim, cx.hit_from(me, BITE, Vec2::ZERO));
                me.begin(Phase::Crawling);
            }
        }
        _ if me.input.buttons.pressed(Actions::JUMP) => me.set_phase(Phase::Hanging),
        _ => GAIT.run(me),
    }
}

fn think(mind: &mut Mind, me: &Actor, cx: &Context) -> Controls {
    if Phase::of(me) == Phase::Hanging {
        let beneath = Bounds {
            min: me.position - Vec2::new(SENSES.x, Fx::ZERO),
            max: me.position + SENSES,
        };
        mind.watch(me, cx, SENSES.y);
        let ready = mind.target.is_some() && beneath.contains(mind.goal);
        return Controls::NEUTRAL.with(TEMPO.buttons(mind, me, cx, ready));
    }
    mind.attack = 0;
    mind.watch(me, cx, ai::SIGHT);
    if Phase::of(me) == Phase::Crawling && me.age > CRAWL_TICKS {
        Controls::NEUTRAL.with(Actions::JUMP)
    } else {
        ai::stalk(mind, me, cx, px(4))
    }
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let (art, age) = match Phase::of(me) {
        Phase::Crawling => (name!("leech/move"), me.age),
        Phase::Hanging if me.wind_up == 0 => (me.art(), me.age),
        _ => (name!("leech/windup"), me.wind_up.into()),
    };
    canvas.animate(art, age, pose.centre, pose.style);
}
