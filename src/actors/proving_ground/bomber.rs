//! The bomber: the fastest machine there is, and it cannot stop. It needs a run to take off, and
//! once up it always flies the way that it faces, loses height in every turn, and has to be landed.
//! Its bombs break concrete.

use crate::actors::parts::ai::{self, Tempo};
use crate::actors::parts::machine::{self, Looks};
use crate::actors::{effects, shots};
use crate::data::{Class, Name};
use crate::gfx::Canvas;
use crate::input::{Actions, Controls, stick_speed};
use crate::math::{Angle, Fx, Vec2, approach, floor, px, ratio};
use crate::name;
use crate::world::{Actor, Contacts, Context, Force, Kind, Mind, Mood, Pose, Status, Traits};

/// Its speed in the air.
pub const CRUISE: Fx = px(3);
const THRUST: Fx = ratio(1, 8);
/// Slower than this, its wings do not hold it up.
const FLYING_SPEED: Fx = ratio(3, 2);
const CLIMB: Fx = ratio(7, 4);
const STALL_SINK: Fx = px(1);
const PITCH_RATE: Fx = ratio(1, 8);
/// How far above its target it makes its run.
const ALTITUDE: Fx = px(76);
/// How far past its target, or its post, it goes before turning.
const OVERSHOOT: Fx = px(112);
/// It starts to announce a bomb between these distances short of its target.
const BOMBING_RUN: core::ops::Range<Fx> = px(96)..px(150);
const COOLDOWN: u8 = 18;
const TEMPO: Tempo = Tempo::new(28, 1, 60);
const LOOKS: Looks = Looks::of("bomber", COOLDOWN);

/// The bomber.
pub static KIND: Kind = {
    let base = machine::kind("bomber", [30, 18], 5);
    Kind {
        traits: base.traits.union(Traits::FLIES),
        area: super::AREA,
        update,
        draw,
        ai: Some(think),
        moves: "Run, then {jump} Climb   {attack} Bomb   {morph} Leave",
        ..base
    }
};

/// What it drops.
pub static BLOCKBUSTER: Kind = Kind {
    area: super::AREA,
    gravity: ratio(1, 6),
    art: Name::of("shots/bomb"),
    update: |me, cx| shots::lob(me, cx, Force::Shell),
    ..shots::shot("blockbuster", Class::EnemyShot, 3)
};

fn update(me: &mut Actor, cx: &mut Context) {
    let steer = me.input.travel();
    let climb = if me.input.buttons.held(Actions::JUMP) {
        -CLIMB
    } else {
        stick_speed(steer.y, CLIMB)
    };
    // It flies the way that it faces, so a pointer aims only its bombs.
    me.face((cx.pointer_of(me)).map_or(me.input.side(), |_| steer.x.into()));
    let wanted = if me.is_grounded() && climb >= Fx::ZERO {
        stick_speed(steer.x, CRUISE)
    } else {
        if me.contacts.contains(Contacts::WALL) && steer.x == 0 {
            me.facing = -me.facing;
            cx.sound(name!("bump"), me.position);
        }
        me.ahead(CRUISE)
    };
    me.velocity.x = approach(me.velocity.x, wanted, THRUST);

    let has_lift = me.velocity.x.abs() >= FLYING_SPEED;
    if !me.is_grounded() || (has_lift && climb < Fx::ZERO) {
        let rise = if has_lift { climb } else { STALL_SINK };
        me.velocity.y = approach(me.velocity.y, rise, PITCH_RATE);
        me.status.insert(Status::WEIGHTLESS);
    }
    if me.contacts.contains(Contacts::LANDED) {
        effects::kick_dust(cx, me);
    }
    if wanted != Fx::ZERO && me.age % 16 == 0 {
        cx.sound(name!("rotor"), me.position);
    }

    machine::announce(me, cx);
    if me.attacks(COOLDOWN) {
        let thrown = Vec2::new(me.velocity.x / 2, me.velocity.y.max(Fx::ZERO));
        let bay = me.position + Vec2::px(0, 4);
        let velocity = cx.lobbed(me, &BLOCKBUSTER, bay).unwrap_or(thrown);
        cx.shoot(me, &BLOCKBUSTER, bay, velocity);
        cx.sound(name!("mine_drop"), me.position);
    }
}

fn think(mind: &mut Mind, me: &Actor, cx: &Context) -> Controls {
    mind.watch(me, cx, ai::SIGHT);
    let goal = match mind.mood {
        Mood::Calm => me.home(cx.assets),
        _ => mind.goal - Vec2::new(Fx::ZERO, ALTITUDE),
    };
    let to_go = me.ahead(goal.x - me.position.x);
    let lined_up = mind.mood == Mood::Hunting && BOMBING_RUN.contains(&to_go);
    let turns = to_go < -OVERSHOOT || me.contacts.contains(Contacts::WALL);
    let mut controls = ai::fly_to(me, goal);
    controls.steer.x = i8::MAX * if turns { -me.facing } else { me.facing };
    controls.with(TEMPO.buttons(mind, me, cx, lined_up))
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    const PITCH_A_PIXEL: i32 = 14;
    let (animation, age) = LOOKS.pick(me);
    let frame = canvas.frame(animation, age);
    // In a turn it is still going backwards, and stands on its tail.
    let rearing = me.ahead(me.velocity.x).min(Fx::ZERO);
    let pitch = floor((me.velocity.y + rearing).min(CRUISE) * PITCH_A_PIXEL);
    let pitch = Angle::degrees(1).times(pitch as u32);
    canvas.rotated(frame, pose.centre, pitch, pose.style);
    machine::draw_mood(me, canvas, pose);
}
