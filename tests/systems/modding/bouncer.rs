//! The bouncer: a small boss that leaps at the player, and fires after every third landing.

use crate::actors::parts::ai::{self, Tempo};
use crate::actors::parts::boss;
use crate::actors::parts::machine::{self, Looks};
use crate::actors::shots;
use crate::gfx::Canvas;
use crate::input::Controls;
use crate::math::{Vec2, px};
use crate::world::{Actor, Context, Jolt, Kind, Mind, Pose, Traits};
use crate::{phases, state};

const COOLDOWN: u8 = 30;
const TEMPO: Tempo = Tempo::new(40, 1, 70);
const LOOKS: Looks = Looks::of("tank", COOLDOWN);

phases! {
    enum Phase { Asleep, Standing, Leaping }
}

state! {
    struct State { landings: u8 }
}

/// The bouncer.
pub static KIND: Kind = {
    let boss = boss::kind("bouncer", [48, 30], 30, None);
    Kind {
        traits: boss.traits.union(Traits::BODY),
        update,
        draw,
        ai: Some(think),
        ..boss
    }
};

fn update(me: &mut Actor, cx: &mut Context) {
    if Phase::of(me) == Phase::Asleep {
        let is_near = |player: &Actor| (player.position - me.position).is_within(px(140));
        if me.hurt == 0 && !boss::is_challenged(cx, is_near) {
            return;
        }
        me.begin(Phase::Standing);
    }
    boss::engage(me, cx);
    machine::announce(me, cx);
    if Phase::of(me) == Phase::Standing {
        me.face(me.input.side());
        if me.attacks(COOLDOWN) {
            me.velocity = Vec2::new(me.ahead(px(2)), px(-6));
            me.begin(Phase::Leaping);
        }
    } else if me.is_grounded() {
        land(me, cx);
    }
}

fn land(me: &mut Actor, cx: &mut Context) {
    me.begin(Phase::Standing);
    me.velocity = Vec2::ZERO;
    cx.feel(Jolt::THUD);
    let state = State::of_mut(me);
    state.landings = (state.landings + 1) % 3;
    if state.landings == 0 {
        for side in [-1, 1] {
            cx.shoot(me, &shots::BOLT, me.position, Vec2::px(2 * side, 0));
        }
    }
}

fn think(mind: &mut Mind, me: &Actor, cx: &Context) -> Controls {
    let Some(player) = cx.player() else {
        return Controls::NEUTRAL;
    };
    let buttons = TEMPO.buttons(mind, me, cx, Phase::of(me) == Phase::Standing);
    ai::facing(ai::side_of(me, player.position)).with(buttons)
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    LOOKS.draw(me, canvas, pose, pose.feet(me));
}
