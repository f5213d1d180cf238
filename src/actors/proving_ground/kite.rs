//! The kite: it has no engine. It hops off the ground, glides seven across for each one down,
//! and climbs only where the air does. Its attack is a dive, which it pays for in height.

use super::wind;
use crate::actors::effects;
use crate::actors::parts::ai::{self, Tempo};
use crate::actors::parts::gait::Gait;
use crate::actors::parts::machine::{self, Looks};
use crate::gfx::Canvas;
use crate::input::{Actions, Controls, stick_towards};
use crate::math::{Angle, Fx, Vec2, approach, px, ratio};
use crate::name;
use crate::world::{Actor, Context, Hit, Kind, Mind, Mood, Pose, Status, Traits};

const GAIT: Gait = Gait {
    top_speed: ratio(5, 2),
    grip: ratio(1, 8),
    air_grip: ratio(1, 10),
    jump_speed: px(5),
};
/// How fast it sinks in still air, and with down held.
const SINK: Fx = ratio(3, 8);
const SPILL: Fx = px(2);
/// How fast it climbs in an updraught.
const SOAR: Fx = px(2);
const LIFT: Fx = ratio(1, 4);
const DIVE_SPEED: Fx = px(5);
const DIVE_TICKS: u8 = 20;
/// A dive is never flatter than this.
const SHALLOWEST: Angle = Angle::degrees(15);
/// It pulls out of a dive with this much upward speed.
const ZOOM: Fx = px(3);
/// What a dive does to a machine. To the player it does only what touching any machine does.
const DIVE_DAMAGE: i16 = 4;
const COOLDOWN: u8 = 44;
const TEMPO: Tempo = Tempo::new(36, 1, 120);
const LOOKS: Looks = Looks::of("kite", COOLDOWN);

/// The kite.
pub static KIND: Kind = {
    let base = machine::kind("kite", [26, 18], 5);
    Kind {
        traits: base.traits.union(Traits::FLIES),
        area: super::AREA,
        update,
        draw,
        damage,
        ai: Some(think),
        moves: "{jump} Hop and glide   {attack} Dive   {morph} Leave",
        ..base
    }
};

fn is_diving(me: &Actor) -> bool {
    me.cooldown > COOLDOWN - DIVE_TICKS
}

fn update(me: &mut Actor, cx: &mut Context) {
    machine::announce(me, cx);
    if me.attacks(COOLDOWN) {
        me.face(me.input.side());
        let aim = me.input.direction_or_ahead(me.facing);
        me.aim = match (aim.sin() > SHALLOWEST.sin(), me.facing < 0) {
            (true, _) => aim,
            (false, false) => SHALLOWEST,
            (false, true) => SHALLOWEST.mirrored(),
        };
        cx.sound(name!("thrust"), me.position);
    }
    if is_diving(me) {
        dive(me, cx);
    } else {
        glide(me, cx);
    }
}

fn dive(me: &mut Actor, cx: &mut Context) {
    me.velocity = Vec2::polar(me.aim, DIVE_SPEED);
    me.status.insert(Status::WEIGHTLESS);
    if me.age % 4 == 0 {
        effects::puff(cx, &effects::DUST, me.position, Vec2::ZERO);
    }
    let victim = cx.victim_in(me.bounds().grown(4), me.faction, cx.seat.unit());
    if let Some(victim) = victim {
        let hit = Hit {
            piercing: true,
            ..cx.hit_from(me, DIVE_DAMAGE, me.velocity / 3)
        };
        cx.deal(victim, hit);
        me.cooldown = COOLDOWN - DIVE_TICKS + 1;
    }
    if me.cooldown == COOLDOWN - DIVE_TICKS + 1 {
        me.velocity = Vec2::new(me.velocity.x / 2, -ZOOM);
    }
}

fn glide(me: &mut Actor, cx: &mut Context) {
    GAIT.run(me);
    GAIT.hop(me, cx);
    let wanted = if me.input.travel().eight_way().1 > 0 {
        SPILL
    } else if wind::is_rising_at(me.position, cx) {
        -SOAR
    } else {
        SINK
    };
    if !me.is_grounded() || wanted < Fx::ZERO {
        me.velocity.y = approach(me.velocity.y, wanted, LIFT);
        me.status.insert(Status::WEIGHTLESS);
    }
}

/// The player's dive goes in beak first, and takes no harm.
fn damage(me: &mut Actor, cx: &mut Context, hit: Hit) -> bool {
    !(is_diving(me) && cx.is_player(me)) && machine::damage(me, cx, hit)
}

fn think(mind: &mut Mind, me: &Actor, cx: &Context) -> Controls {
    const REACH: Vec2 = Vec2::px(104, 96);
    mind.watch(me, cx, ai::SIGHT);
    let stoops =
        !me.is_grounded() && mind.goal.y > me.position.y && ai::has_target_within(mind, me, REACH);
    let buttons = TEMPO.buttons(mind, me, cx, stoops);
    // Between dives it makes for its post, where the air rises, and spills what it does not need.
    let mut controls = ai::fly_to(me, me.home(cx.assets));
    if !buttons.is_empty() {
        // It keeps spilling as it sights, or it would be lifted out of reach of its prey.
        controls.steer.x = 0;
        return Controls {
            aim: stick_towards(mind.goal - me.position),
            ..controls.with(buttons)
        };
    }
    if mind.mood == Mood::Hunting && controls.steer.x.abs() < i8::MAX {
        controls.aim = stick_towards(mind.goal - me.position);
    }
    let hops = me.velocity.y < Fx::ZERO || (me.is_grounded() && me.age % 32 < 4);
    controls.with(if hops {
        Actions::JUMP
    } else {
        Actions::empty()
    })
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    LOOKS.draw(me, canvas, pose, pose.centre);
}
