//! The digger: a tracked Bailiff that charges behind its drill. It bores through silt, ahead or
//! below, and acid does not hurt it.

use crate::actors::effects;
use crate::actors::parts::ai::{self, Tempo};
use crate::actors::parts::gait::Gait;
use crate::actors::parts::machine::{self, Looks};
use crate::data::Name;
use crate::gfx::Canvas;
use crate::input::{Actions, Controls};
use crate::math::{Angle, Bounds, Fx, Point, Vec2, px, ratio};
use crate::world::{Actor, Context, Force, Hit, Kind, Mind, Pose, Traits};
use crate::{name, state};

const GAIT: Gait = Gait {
    top_speed: ratio(5, 4),
    grip: ratio(1, 5),
    air_grip: ratio(1, 8),
    jump_speed: ratio(17, 4),
};
/// The turning drill pulls it along.
const CHARGING: Gait = Gait {
    top_speed: ratio(5, 2),
    ..GAIT
};
/// The drill bites once in this many ticks.
const COOLDOWN: u8 = 14;
const DAMAGE: i16 = 2;
/// Half the size of what the drill reaches.
const BIT: Vec2 = Vec2::px(10, 9);
const TEMPO: Tempo = Tempo::new(36, 44, 80);
const ART: Art = Art::of("digger");

const MACHINE: Kind = machine::kind("digger", [24, 22], 8);

state! {
    struct State {
        /// Whether the drill points down.
        boring: bool,
    }
}

/// The digger.
pub static KIND: Kind = Kind {
    traits: MACHINE.traits.union(Traits::HEAVY),
    area: super::AREA,
    update,
    draw,
    damage,
    ai: Some(think),
    moves: "{jump} Jump   {attack} Drill, or down   {morph} Leave",
    ..MACHINE
};

/// One tick, which a variant runs too.
pub(super) fn update(me: &mut Actor, cx: &mut Context) {
    let charging = me.cooldown > 0 && !State::of(me).boring;
    if charging { &CHARGING } else { &GAIT }.run(me);
    GAIT.hop(me, cx);
    machine::announce(me, cx);
    if me.attacks(COOLDOWN) {
        let is_under = |spot: Vec2| spot.y - me.position.y > (spot.x - me.position.x).abs();
        let is_pointed_down = cx.pointer_of(me).is_some_and(is_under);
        State::of_mut(me).boring = is_pointed_down || me.input.steer.eight_way().1 > 0;
        drill(me, cx);
    }
}

fn drill(me: &Actor, cx: &mut Context) {
    let tip = match State::of(me).boring {
        true => me.feet(),
        false => me.position + Vec2::new(me.ahead(me.half.x + BIT.x), Fx::ZERO),
    };
    let hit = Hit {
        piercing: true,
        force: Force::Drill,
        ..cx.hit_from(me, DAMAGE, Vec2::new(me.ahead(px(2)), px(-2)))
    };
    cx.strike(Bounds::around(tip, BIT), me.faction, hit);
    cx.sound(name!("drill"), tip);
    if cx.room.terrain.blocks(tip) {
        effects::scatter(cx, &effects::EMBER, tip, 2, px(2));
    }
}

/// The turning drill throws off shots from ahead.
pub(super) fn damage(me: &mut Actor, cx: &mut Context, hit: Hit) -> bool {
    let guarded = me.cooldown > 0 && !State::of(me).boring;
    if guarded && !hit.piercing && me.ahead(hit.push.x) < Fx::ZERO {
        cx.sound(name!("clank"), me.position);
        return false;
    }
    machine::damage(me, cx, hit)
}

fn think(mind: &mut Mind, me: &Actor, cx: &Context) -> Controls {
    mind.watch(me, cx, ai::SIGHT);
    if let Some(errand) = ai::seek_repair(mind, me, cx) {
        return errand;
    }
    let ahead = i32::from(me.facing);
    let ready =
        ai::side_of(me, mind.goal) == ahead && ai::has_target_within(mind, me, Vec2::px(120, 32));
    let buttons = TEMPO.buttons(mind, me, cx, ready);
    if buttons.contains(Actions::ATTACK) {
        ai::advance(me, cx, ahead).with(buttons)
    } else if mind.attack > 0 {
        // It is spent after a charge, with its back to whoever jumped it.
        Controls::NEUTRAL.with(buttons)
    } else {
        ai::stalk(mind, me, cx, px(64))
    }
}

/// The animations that it is drawn with.
pub(super) struct Art {
    looks: Looks,
    bore: Name,
    drill: Name,
}

impl Art {
    /// Those of `sheet`.
    pub(super) const fn of(sheet: &str) -> Self {
        Self {
            looks: Looks::of(sheet, COOLDOWN),
            bore: Name::of(sheet).then("/bore"),
            drill: Name::of(sheet).then("/drill"),
        }
    }
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    draw_with(me, canvas, pose, &ART);
}

/// Draws `me` with `art`, and returns where its drill is held.
#[inline(never)]
pub(super) fn draw_with(me: &Actor, canvas: &mut Canvas, pose: &Pose, art: &Art) -> Point {
    let (feet, mut tilt) = (pose.feet(me), Angle::RIGHT);
    let chuck = if me.cooldown == 0 {
        art.looks.draw(me, canvas, pose, feet)
    } else if State::of(me).boring {
        tilt = Angle::DOWN;
        canvas.animate(art.bore, me.age, feet, pose.style)
    } else {
        canvas.animate(art.drill, me.age, feet, pose.style)
    };
    let turning = me.cooldown > 0 || me.wind_up > 0;
    let bit = canvas.frame(name!("plate/drill"), if turning { me.age } else { 0 });
    canvas.rotated(bit, chuck, tilt, pose.style);
    chuck
}
