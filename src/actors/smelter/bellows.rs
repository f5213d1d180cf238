//! The bellows: each press of jump is one flap, and holding it glides. Its gust barely hurts, but
//! blows along any body that is not heavy, mines included.

use super::plant;
use crate::actors::effects;
use crate::actors::parts::ai::{self, Tempo};
use crate::actors::parts::gait::Gait;
use crate::actors::parts::machine::{self, Looks};
use crate::data::Class;
use crate::gfx::Canvas;
use crate::input::{Actions, Controls};
use crate::math::{Fx, Vec2, px, ratio};
use crate::world::{Actor, Context, Kind, Mind, Mood, Pose, Status, Traits};
use crate::{name, state};

const GAIT: Gait = Gait {
    top_speed: ratio(7, 4),
    grip: ratio(1, 6),
    air_grip: ratio(1, 10),
    jump_speed: ratio(13, 4),
};
/// It takes this many ticks to fill again after a flap.
const BREATH_TICKS: u8 = 14;
/// How fast it sinks when it glides.
const GLIDE: Fx = ratio(2, 5);
const COOLDOWN: u8 = 30;
const GUST_SPEED: Fx = px(3);
/// What is caught in a gust is blown along this fast.
const BLOWN: Fx = px(4);
const RECOIL: Fx = px(1);
/// Its AI keeps this far to one side of its enemy.
const STAND_OFF: Fx = px(64);
/// Its AI flaps when it has sunk this far under where it wants to be.
const SAG: Fx = px(4);
const TEMPO: Tempo = Tempo::new(30, 1, 100);
const LOOKS: Looks = Looks::of("bellows", COOLDOWN);

state! {
    struct State {
        /// Ticks until it can flap again.
        breath: u8,
    }
}

state! {
    struct Gust {
        /// Whether it has hurt something.
        spent: bool,
    }
}

/// The bellows.
pub static KIND: Kind = {
    let base = machine::kind("bellows", [20, 18], 5);
    Kind {
        traits: base.traits.union(Traits::FLIES),
        gravity: ratio(1, 6),
        area: super::AREA,
        update,
        draw,
        ai: Some(think),
        moves: "{jump} Flap, or glide   {attack} Gust   {morph} Leave",
        ..base
    }
};

/// A puff of air. The bellows is its owner, and is left alone.
pub static GUST: Kind = Kind {
    life: 32,
    traits: Traits::GLOWS,
    art: name!("draught/gust"),
    area: super::AREA,
    update: blow,
    ..Kind::new("puff_of_air", Class::EnemyShot, [14, 26])
};

fn update(me: &mut Actor, cx: &mut Context) {
    GAIT.run(me);
    State::of_mut(me).breath = State::of(me).breath.saturating_sub(1);
    let buttons = me.input.buttons;
    if me.input.travel().eight_way().1 > 0 {
        me.status.insert(Status::DROPPING);
    } else if buttons.pressed(Actions::JUMP) && State::of(me).breath == 0 {
        State::of_mut(me).breath = BREATH_TICKS;
        me.velocity.y = -GAIT.jump_speed;
        effects::puff(cx, &effects::DUST, me.feet(), Vec2::px(0, 1));
        cx.sound(name!("thrust"), me.position);
    } else if buttons.held(Actions::JUMP) {
        me.velocity.y = me.velocity.y.min(GLIDE - me.kind.gravity);
    }
    machine::announce(me, cx);
    if me.attacks(COOLDOWN) {
        let nozzle = me.position + Vec2::new(me.ahead(me.half.x), Fx::ZERO);
        let velocity = Vec2::new(me.ahead(GUST_SPEED), Fx::ZERO);
        if let Some(gust) = cx.shoot(me, &GUST, nozzle, cx.aimed(me, nozzle, velocity)) {
            gust.owner = Some(me.handle);
        }
        me.velocity.x -= me.ahead(RECOIL);
        cx.sound(name!("steam"), nozzle);
    }
}

/// A gust hurts once, and after that only blows.
fn blow(me: &mut Actor, cx: &mut Context) {
    let victim = cx.victim_in(me.bounds(), me.faction, None);
    if let Some(victim) = victim.filter(|_| !Gust::of(me).spent) {
        cx.deal(victim, cx.hit_from(me, me.kind.harm, me.velocity / 4));
        Gust::of_mut(me).spent = true;
    }
    let classes = [
        Class::Player,
        Class::PlayerShot,
        Class::Machine,
        Class::Item,
    ];
    for handle in plant::bodies_in(cx, &classes, me.bounds()) {
        let is_light = |body: &&mut Actor| !body.traits.contains(Traits::HEAVY);
        if let Some(body) = cx
            .get_mut(handle)
            .filter(is_light)
            .filter(|_| me.owner != Some(handle))
        {
            body.velocity.x = me.ahead(BLOWN);
        }
    }
    if me.age >= me.kind.life || cx.room.terrain.blocks(me.position) {
        me.remove();
    }
}

fn think(mind: &mut Mind, me: &Actor, cx: &Context) -> Controls {
    mind.watch(me, cx, ai::SIGHT);
    let side = ai::side_of(me, mind.goal);
    let goal = match mind.mood {
        Mood::Hunting => mind.goal - Vec2::new(STAND_OFF * side, SAG),
        _ => me.home(cx.assets) - Vec2::new(Fx::ZERO, me.half.y),
    };
    let ready = ai::has_target_within(mind, me, Vec2::px(96, 28));
    let buttons = TEMPO.buttons(mind, me, cx, ready);
    let mut controls = if buttons.is_empty() {
        ai::fly_to(me, Vec2::new(goal.x, me.position.y))
    } else {
        ai::facing(side).with(buttons)
    };
    // It glides with jump held, so to flap it must first let go.
    let is_low = me.position.y > goal.y + SAG && State::of(me).breath == 0;
    let is_high = me.position.y < goal.y - STAND_OFF / 2;
    let lets_go = is_high || (is_low && me.input.buttons.held(Actions::JUMP));
    if !lets_go {
        controls = controls.with(Actions::JUMP);
    }
    controls
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    if State::of(me).breath > 0 && me.wind_up == 0 {
        let age = BREATH_TICKS.saturating_sub(State::of(me).breath);
        canvas.animate(name!("bellows/flap"), age.into(), pose.centre, pose.style);
    } else {
        LOOKS.draw(me, canvas, pose, pose.centre);
    }
}
