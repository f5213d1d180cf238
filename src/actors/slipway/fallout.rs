//! What the Shear's blows shake loose.

use crate::actors::effects;
use crate::data::Class;
use crate::gfx::Canvas;
use crate::math::{Angle, Vec2, px, ratio};
use crate::name;
use crate::world::{Actor, Context, Kind, Pose, Traits};

/// A girder hangs at the top of the screen, shaking, for this long before it drops.
const WARNING_TICKS: u16 = 45;

/// A shock that runs along the floor: jump it, or hang above it.
pub static WAVE: Kind = Kind {
    harm: 1,
    life: 120,
    traits: Traits::GLOWS,
    area: super::AREA,
    update: run,
    draw: |me, canvas, pose| {
        canvas.animate(name!("shear_wave/idle"), me.age, pose.feet(me), pose.style);
    },
    ..Kind::new("wave", Class::EnemyShot, [10, 14])
};

/// A girder from the roof.
pub static GIRDER: Kind = Kind {
    harm: 2,
    area: super::AREA,
    update: fall,
    draw: draw_girder,
    ..Kind::new("girder", Class::EnemyShot, [18, 10])
};

/// Hits whatever `me` touches, and says whether it touched anything.
fn collide(me: &Actor, cx: &mut Context) -> bool {
    let victim = cx.victim_in(me.bounds(), me.faction, None);
    victim
        .map(|victim| cx.hit(victim, cx.hit_from(me, me.kind.harm, me.velocity)))
        .is_some()
}

fn run(me: &mut Actor, cx: &mut Context) {
    if collide(me, cx) || cx.room.terrain.blocks(me.position) || me.age > WAVE.life {
        effects::kick_dust(cx, me);
        me.remove();
    }
}

fn fall(me: &mut Actor, cx: &mut Context) {
    if me.age < WARNING_TICKS {
        if me.age % 8 == 0 {
            effects::puff(cx, &effects::DUST, me.position, Vec2::px(0, 3));
        }
        return;
    }
    me.velocity.y = (me.velocity.y + ratio(1, 8)).min(px(5));
    // It starts in the roof, so only a floor met at speed stops it.
    if collide(me, cx) || (me.velocity.y > px(3) && cx.room.terrain.blocks(me.position)) {
        cx.sound(name!("clank"), me.position);
        effects::scatter(cx, &effects::DEBRIS, me.position, 2, px(2));
        me.remove();
    }
}

fn draw_girder(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let shake = if me.age < WARNING_TICKS {
        i32::from(me.age % 4 / 2)
    } else {
        0
    };
    let frame = canvas.frame(name!("shear_girder/idle"), me.age);
    let spin = Angle::degrees(5).times(me.age.saturating_sub(WARNING_TICKS).into());
    canvas.rotated(frame, pose.centre.offset(shake, 0), spin, pose.style);
}
