//! Red ink: the whole of the Receiver's floor simmers, and then burns. Only the rope is safe.

use super::receiver;
use crate::data::Class;
use crate::gfx::{Blend, Canvas, Colour, Rect, Style};
use crate::math::{Fx, Vec2, floor};
use crate::name;
use crate::world::{Actor, Context, Faction, Kind, Pose, Traits};

/// It gives this many ticks of warning.
pub const WARNING_TICKS: u16 = 60;
const LIFE: u16 = 150;
const DAMAGE: i16 = 1;
/// The width of one picture of flames.
const FLAMES: usize = 32;

/// The ink, which is as wide as the arena. The head is its owner.
pub static KIND: Kind = Kind {
    faction: Faction::Bailiff,
    traits: Traits::GLOWS.union(Traits::SLEEPLESS),
    area: super::AREA,
    update,
    draw,
    ..Kind::new("red_ink", Class::EnemyShot, [352, 12])
};

/// Has `head` flood the floor whose middle is at `home`, unless that is already done.
pub(super) fn pour(head: &Actor, home: Vec2, cx: &mut Context) {
    if cx.actors(Class::PlayerShot).all(|shot| *shot.kind != KIND) {
        let at = home - Vec2::new(Fx::ZERO, KIND.half.y);
        if let Some(ink) = cx.shoot(head, &KIND, at, Vec2::ZERO) {
            ink.owner = Some(head.handle);
        }
        cx.sounds.cue(name!("alarm"), 0);
    }
}

fn update(me: &mut Actor, cx: &mut Context) {
    let poured = |head| cx.get(head).is_some_and(receiver::is_fighting);
    if me.age >= LIFE || !me.owner.is_some_and(poured) {
        me.remove();
    } else if me.age >= WARNING_TICKS {
        cx.strike(
            me.bounds(),
            me.faction,
            cx.hit_from(me, DAMAGE, Vec2::px(0, -5)),
        );
        if me.age % 18 == 0 {
            cx.sounds.cue(name!("flame"), 0);
        }
    }
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let (half, feet) = (floor(me.half.x), pose.feet(me));
    let height = i32::from(me.age.min(WARNING_TICKS)) / 3 + i32::from(me.age % 8 / 4) * 4;
    let glow = Rect::new(feet.x - half, feet.y - height, 2 * half, height + 2);
    canvas.gradient(glow, Colour::BLACK, Colour::rgb(224, 16, 24), Blend::Add);
    if me.age >= WARNING_TICKS {
        let frame = canvas.frame(name!("receiver/ink"), me.age);
        for x in (FLAMES as i32 / 2 - half..half).step_by(FLAMES) {
            canvas.sprite(frame, feet.offset(x, 0), Style::PLAIN);
        }
    }
}
