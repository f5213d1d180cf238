//! The tank: slow, hard to stall, and unmoved by spikes. Up and down raise and lower its gun, and
//! it is the one borrowed machine that goes through doors.

use crate::actors::parts::ai::{self, Tempo};
use crate::actors::parts::gait::Gait;
use crate::actors::parts::machine::{self, Looks};
use crate::actors::{effects, shots};
use crate::gfx::Canvas;
use crate::input::{Controls, stick_towards};
use crate::math::{Angle, Fx, Vec2, px, ratio};
use crate::name;
use crate::world::{Actor, Context, Kind, Mind, Mood, Pose, Traits};

const GAIT: Gait = Gait {
    top_speed: ratio(5, 4),
    grip: ratio(1, 12),
    air_grip: ratio(1, 32),
    jump_speed: ratio(7, 2),
};
/// The gun's pivot, from its feet.
const PIVOT: Vec2 = Vec2::px(0, -24);
const BARREL: Fx = px(26);
/// The gun's limits and rate of turn, as if it faced right.
const HIGHEST: Angle = Angle::degrees(-70);
const LOWEST: Angle = Angle::degrees(10);
const TURN: Angle = Angle::degrees(2);
const SHELL_SPEED: Fx = px(5);
const RECOIL: Fx = px(1);
const COOLDOWN: u8 = 40;
const TEMPO: Tempo = Tempo::new(48, 1, 100);
const LOOKS: Looks = Looks::of("tank", COOLDOWN);

/// The tank.
pub static KIND: Kind = {
    let machine = machine::kind("tank", [48, 30], 16);
    Kind {
        traits: machine.traits.union(Traits::HEAVY).union(Traits::TRAVELS),
        update,
        draw,
        ai: Some(think),
        moves: "{jump} Hop   {attack} Shell   Up aims   {morph} Leave",
        ..machine
    }
};

/// `aim` as it would be if it pointed to the right.
fn elevation(aim: Angle) -> Angle {
    if aim.cos() < Fx::ZERO {
        aim.mirrored()
    } else {
        aim
    }
}

/// The elevation that points the gun of `me` at `spot`.
#[inline(never)]
fn elevation_to(spot: Vec2, me: &Actor) -> Angle {
    elevation((spot - me.feet() - PIVOT).angle())
}

/// Drives it, turns its gun and fires.
pub fn update(me: &mut Actor, cx: &mut Context) {
    GAIT.run(me);
    if GAIT.jump(me, cx) {
        cx.sound(name!("thrust"), me.position);
        effects::kick_dust(cx, me);
    }
    if me.velocity.x.abs() > ratio(1, 2) && me.age % 20 == 0 {
        cx.sound(name!("tread"), me.position);
    }
    let wanted = match cx.pointer_of(me) {
        Some(spot) => elevation_to(spot, me).signed(),
        None => (elevation(me.input.direction_or_ahead(me.facing)).signed())
            .clamp(HIGHEST.signed(), LOWEST.signed()),
    };
    let raised = elevation(me.aim).towards(Angle(wanted as u32), TURN);
    me.aim = if me.facing < 0 {
        raised.mirrored()
    } else {
        raised
    };

    machine::announce(me, cx);
    if me.attacks(COOLDOWN) {
        let muzzle = me.feet() + PIVOT + Vec2::polar(me.aim, BARREL);
        cx.shoot(me, &shots::SHELL, muzzle, Vec2::polar(me.aim, SHELL_SPEED));
        me.velocity.x -= me.ahead(RECOIL);
        cx.sound(name!("cannon"), muzzle);
        effects::puff(cx, &effects::BURST, muzzle, Vec2::ZERO);
    }
}

fn think(mind: &mut Mind, me: &Actor, cx: &Context) -> Controls {
    mind.watch(me, cx, ai::SIGHT);
    let buttons = TEMPO.buttons(
        mind,
        me,
        cx,
        ai::has_target_within(mind, me, Vec2::px(168, 120)),
    );
    let mut controls = if buttons.is_empty() {
        ai::stalk(mind, me, cx, px(110))
    } else {
        Controls::NEUTRAL
    };
    if mind.mood == Mood::Hunting {
        // It aims high by about what the shell will drop.
        let way = mind.goal - (me.feet() + PIVOT);
        controls.aim = stick_towards(way - Vec2::new(Fx::ZERO, way.x.abs() / 8));
    }
    controls.with(buttons)
}

/// Draws its hull and its gun.
pub fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let pivot = LOOKS.draw(
        me,
        canvas,
        pose,
        pose.feet(me).offset(0, -i32::from(me.sink) / 2),
    );
    let recoil = Vec2::polar(
        me.aim,
        px(me.cooldown.saturating_sub(COOLDOWN - 12).into()) / -2,
    )
    .floor();
    let barrel = canvas.frame(name!("tank/barrel"), 0);
    canvas.rotated(barrel, pivot + recoil, elevation(me.aim), pose.style);
}
