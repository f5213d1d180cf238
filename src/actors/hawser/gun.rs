//! Hawser's gun arm. Which [guns](crate::actors::guns) he owns belongs to the pilot; which is in
//! his hand belongs to him.

use crate::actors::guns::{GUNS, Gun};
use crate::gfx::{Canvas, Colour, Style};
use crate::input::Actions;
use crate::math::{Angle, Fx, Point, Vec2, px};
use crate::name;
use crate::world::{Actor, Context, Gear, Pose};

/// His shoulder, from his feet.
const SHOULDER: Vec2 = Vec2::px(0, -17);
/// From there to where a shot starts.
const BARREL: Fx = px(8);
/// The muzzle flashes for this many ticks.
const FLASH_TICKS: u8 = 4;

/// The gun in `me`'s hand.
pub fn in_hand(me: &Actor) -> &'static Gun {
    GUNS[usize::from(me.weapon) % GUNS.len()]
}

/// Aims, changes and fires the gun, as `me`'s controls ask.
pub fn operate(me: &mut Actor, cx: &mut Context) {
    me.face(me.input.side());
    me.aim = me.input.direction_or_ahead(me.facing);
    if me.input.buttons.pressed(Actions::WEAPON) {
        let others = (1..GUNS.len()).map(|step| (usize::from(me.weapon) + step) % GUNS.len());
        if let Some(next) = others
            .into_iter()
            .find(|&index| cx.pilot.gear.contains(GUNS[index].gear))
        {
            me.weapon = next as u8;
            cx.sound(name!("weapon_change"), me.position);
        }
    }
    if cx.pilot.gear.contains(Gear::GOVERNOR) && me.age % 2 == 0 {
        me.cooldown = me.cooldown.saturating_sub(1);
    }
    let gun = in_hand(me);
    if me.attacks(gun.cooldown) {
        let muzzle = me.feet() + SHOULDER + Vec2::polar(me.aim, BARREL);
        for &spread in gun.fan {
            cx.shoot(
                me,
                gun.shot,
                muzzle,
                Vec2::polar(me.aim + spread, gun.speed),
            );
        }
        cx.sound(gun.sound, me.position);
    }
}

/// How long ago `me` fired, if it is still cooling down.
pub(super) fn ticks_since_shot(me: &Actor) -> u8 {
    in_hand(me).cooldown.saturating_sub(me.cooldown)
}

pub(super) fn draw(me: &Actor, canvas: &mut Canvas, shoulder: Point, pose: &Pose) {
    const FRAME: Angle = Angle::turns(1, 16);
    let style = pose.style;
    let aim = if style.mirrored {
        me.aim.mirrored()
    } else {
        me.aim
    };
    let from_up = (aim - Angle::UP + Angle(FRAME.0 / 2)).0 / FRAME.0;
    let frame = canvas.frame_number(in_hand(me).art.arm, from_up.min(8) as usize);
    canvas.sprite(frame, shoulder, style);
    if pose.lens.flashes && me.cooldown > 0 && ticks_since_shot(me) < FLASH_TICKS {
        let muzzle = style.mount(frame, shoulder);
        let flash = canvas.frame(name!("effects/muzzle"), ticks_since_shot(me).into());
        canvas.rotated(flash, muzzle, me.aim, Style::PLAIN);
        canvas.animate(
            name!("effects/glow"),
            0,
            muzzle,
            Style::tinted(Colour::rgb(96, 72, 24)),
        );
    }
}
