//! The stoker: a walking stove. It wades through slag and heat, gathers speed like a locomotive,
//! and has a torch that reaches a few tiles.

use crate::actors::effects;
use crate::actors::parts::ai::{self, Tempo};
use crate::actors::parts::gait::Gait;
use crate::actors::parts::machine::{self, Looks};
use crate::data::Class;
use crate::gfx::Canvas;
use crate::input::Controls;
use crate::math::{Fx, Vec2, px, ratio};
use crate::name;
use crate::world::{Actor, Contacts, Context, Hit, Kind, Mind, Pose, Traits};

const GAIT: Gait = Gait {
    top_speed: px(2),
    grip: ratio(1, 12),
    air_grip: ratio(1, 14),
    jump_speed: px(5),
};
/// Ticks between licks of its torch.
pub(super) const COOLDOWN: u8 = 6;
const NOZZLE: Vec2 = Vec2::px(14, -15);
const FLAME_SPEED: Fx = px(3);
/// Steering up or down tilts the torch by this much.
const FLAME_TILT: Fx = px(2);
/// Its AI lights the torch at this range.
const REACH: Vec2 = Vec2::px(72, 36);
/// Its AI keeps the throttle this many times less open than a driver can.
const CAUTION: i8 = 2;
const TEMPO: Tempo = Tempo::new(36, 40, 70);
const LOOKS: Looks = Looks::of("stoker", COOLDOWN);
const BASE: Kind = machine::kind("stoker", [22, 30], 9);

/// The stoker.
pub static KIND: Kind = Kind {
    traits: BASE.traits.union(Traits::HEAVY).union(Traits::FIREPROOF),
    area: super::AREA,
    update,
    draw,
    ai: Some(think),
    moves: "{jump} Jump   {attack} Torch   {morph} Leave",
    ..BASE
};

/// One lick of its torch, which goes round shields.
pub static FLAME: Kind = Kind {
    life: 17,
    gravity: ratio(-1, 24),
    traits: Traits::GLOWS,
    art: name!("draught/flame"),
    area: super::AREA,
    update: burn,
    ..Kind::new("torch_flame", Class::EnemyShot, [12, 14])
};

/// One tick, which a variant runs too.
pub(super) fn update(me: &mut Actor, cx: &mut Context) {
    GAIT.run(me);
    if GAIT.jump(me, cx) {
        cx.sound(name!("hop"), me.position);
    } else if me.contacts.contains(Contacts::LANDED) && me.age > 2 {
        cx.sound(name!("bump"), me.position);
        effects::kick_dust(cx, me);
    }
    if me.velocity.x.abs() > px(1) && me.age % 10 == 0 {
        let chimney = me.position + Vec2::new(me.ahead(px(-9)), px(-22));
        effects::puff(
            cx,
            &effects::SMOKE,
            chimney,
            Vec2::new(Fx::ZERO, ratio(-1, 2)),
        );
    }
    machine::announce(me, cx);
    if me.attacks(COOLDOWN) {
        let nozzle = me.feet() + Vec2::new(me.ahead(NOZZLE.x), NOZZLE.y);
        let tilt =
            (cx.pointer_of(me)).map_or(FLAME_TILT * me.input.steer.eight_way().1, |_| Fx::ZERO);
        let velocity = Vec2::new(me.ahead(FLAME_SPEED) + me.velocity.x, tilt);
        cx.shoot(me, &FLAME, nozzle, cx.aimed(me, nozzle, velocity));
        // The sound lasts for three licks.
        if me.age % (3 * u16::from(COOLDOWN)) < u16::from(COOLDOWN) {
            cx.sound(name!("flame"), nozzle);
        }
    }
}

/// One tick of a flame, which is spent on the first thing that it touches.
pub(super) fn burn(me: &mut Actor, cx: &mut Context) {
    me.velocity.y += me.kind.gravity;
    if let Some(victim) = cx.victim_in(me.bounds(), me.faction, None) {
        let hit = Hit {
            piercing: true,
            ..cx.hit_from(me, me.kind.harm, me.velocity / 8)
        };
        cx.deal(victim, hit);
        me.remove();
    } else if me.age >= me.kind.life || cx.room.terrain.blocks(me.position) {
        me.remove();
    }
}

fn think(mind: &mut Mind, me: &Actor, cx: &Context) -> Controls {
    mind.watch(me, cx, ai::SIGHT);
    if let Some(errand) = ai::seek_repair(mind, me, cx) {
        return errand;
    }
    let facing_it = ai::side_of(me, mind.goal) == i32::from(me.facing);
    let ready = facing_it && ai::has_target_within(mind, me, REACH);
    let buttons = TEMPO.buttons(mind, me, cx, ready);
    // It cannot turn while the torch is lit, which is the time to jump over it.
    if !buttons.is_empty() {
        return Controls::NEUTRAL.with(buttons);
    }
    amble(mind, me, cx)
}

/// Closes on an enemy, at half throttle.
pub(super) fn amble(mind: &Mind, me: &Actor, cx: &Context) -> Controls {
    let mut controls = ai::stalk(mind, me, cx, px(48));
    controls.steer.x /= CAUTION;
    controls
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    LOOKS.draw(me, canvas, pose, pose.feet(me));
}
