//! The turret: bolted to a ceiling or a floor, with a barrel that turns slowly enough to outrun.

use crate::actors::parts::ai::{self, Tempo};
use crate::actors::parts::machine::{self, Looks};
use crate::actors::shots;
use crate::gfx::{Canvas, Style};
use crate::input::{Controls, Stick, stick_towards};
use crate::math::{Angle, Fx, Vec2, px};
use crate::name;
use crate::world::{Actor, Context, Kind, Mind, Mood, Pose, Terrain, Traits};

/// The barrel closes one part in this many of the angle to its aim each tick.
const EASE: u32 = 12;
const FASTEST_TURN: Angle = Angle::degrees(1);
/// As it settles it creeps at a quarter of a step of the sine table.
pub const SLOWEST_TURN: Angle = Angle(Angle::STEP.0 / 4);
const BARREL: Fx = px(18);
const BOLT_SPEED: Fx = px(3);
const COOLDOWN: u8 = 14;
/// The button is held long enough for three bolts.
const TEMPO: Tempo = Tempo::new(36, COOLDOWN * 2 + 1, 90);
const LOOKS: Looks = Looks::of("turret", COOLDOWN);

/// The turret.
pub static KIND: Kind = {
    let machine = machine::kind("turret", [20, 16], 5);
    Kind {
        traits: machine.traits.difference(Traits::BODY).union(Traits::HEAVY),
        update,
        draw,
        ai: Some(think),
        moves: "Steer to aim   {attack} Fire   {morph} Leave",
        ..machine
    }
};

fn update(me: &mut Actor, cx: &mut Context) {
    // It is bolted down, whatever pushes it.
    me.velocity = Vec2::ZERO;
    if let Some(wanted) = me.input.direction() {
        let rate = ((wanted - me.aim).signed().unsigned_abs() / EASE)
            .clamp(SLOWEST_TURN.0, FASTEST_TURN.0);
        me.aim = me.aim.towards(wanted, Angle(rate));
        me.face(me.aim.cos().to_bits());
    }
    machine::announce(me, cx);
    if me.attacks(COOLDOWN) {
        cx.shoot(
            me,
            &shots::BOLT,
            me.position + Vec2::polar(me.aim, BARREL),
            Vec2::polar(me.aim, BOLT_SPEED),
        );
        cx.sound(name!("bolt"), me.position);
    }
}

fn think(mind: &mut Mind, me: &Actor, cx: &Context) -> Controls {
    mind.watch(me, cx, ai::SIGHT);
    let way = mind.goal - me.position;
    let ready = mind.attack == 0
        && mind.mood == Mood::Hunting
        && me.aim.is_near(way.angle(), Angle::degrees(10));
    let buttons = TEMPO.buttons(mind, me, cx, ready);
    let aim = match mind.mood {
        // A calm turret sweeps from side to side, so that nothing stays behind it for long.
        Mood::Calm => Stick {
            x: if me.age % 512 < 256 { -100 } else { 100 },
            y: if hangs(me, &cx.room.terrain) { 50 } else { -50 },
        },
        _ => stick_towards(way),
    };
    Controls {
        aim,
        ..Controls::NEUTRAL
    }
    .with(buttons)
}

fn hangs(me: &Actor, terrain: &Terrain) -> bool {
    terrain.blocks(me.position - Vec2::new(Fx::ZERO, me.half.y + px(2)))
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let style = Style::tinted(pose.style.tint);
    let (animation, age) = LOOKS.pick(me);
    let (base, barrel) = (
        canvas.frame(animation, age),
        canvas.frame(name!("turret/barrel"), 0),
    );
    let recoil = Vec2::polar(me.aim, px(me.cooldown.into()) / -5).floor();
    canvas.rotated(barrel, pose.centre + recoil, me.aim, style);
    if hangs(me, &pose.lens.world.room.terrain) {
        canvas.sprite(base, pose.centre, style);
    } else {
        canvas.rotated(
            base,
            pose.centre,
            Angle::LEFT,
            Style {
                mirrored: true,
                ..style
            },
        );
    }
    machine::draw_mood(me, canvas, pose);
}
