//! How the Gunship is put together. Its hull pitches as it accelerates, its tail trails the hull,
//! its rotors tilt the way that it is going, and its two pods swivel on to one point.

use super::tactics::{self, Attack};
use super::{DYING, KIND, Phase, UNLIT_TICKS};
use crate::actors::parts::machine::SIGHT_LINE;
use crate::gfx::{Canvas, Colour, Style};
use crate::math::{Angle, Fx, Point, Vec2, floor, px};
use crate::name;
use crate::world::{Actor, Pose};

/// Where its parts are pinned, from its middle, as it faces right.
const TAIL: Point = Point::new(-44, -4);
const EYE: Point = Point::new(35, -7);
const NACELLES: [Point; 2] = [Point::new(-30, -22), Point::new(22, -22)];
const PODS: [Point; 2] = [Point::new(-22, 19), Point::new(20, 19)];
const BARREL: Fx = px(20);
/// The pods' lines of fire cross this far off.
const RANGE: Fx = px(140);
/// Degrees for each pixel a tick of forward speed.
const HULL_PITCH: i32 = 4;
const ROTOR_TILT: i32 = 14;
/// The rotors lean this many degrees forward as it winds up to charge.
const CHARGE_TILT: i32 = 50;
const SHADOW: Colour = Colour::rgb(20, 24, 40);

/// The muzzle of pod number `pod`, and the way that it points: at what the ship is aimed at.
pub(super) fn gun(me: &Actor, pod: usize) -> (Vec2, Angle) {
    let pin = PODS[pod % PODS.len()];
    let pin = Vec2::px(pin.x * i32::from(me.facing), pin.y);
    let aim = (Vec2::polar(me.aim, RANGE) - pin).angle();
    (me.position + pin + Vec2::polar(aim, BARREL), aim)
}

fn degrees(count: i32) -> Angle {
    Angle::degrees(1).times(count as u32)
}

pub(super) fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let is_dying = *me.kind == DYING;
    let is_running = me.health > 0 || is_dying;
    let is_entering = Phase::of(me) == Phase::Rising;
    let style = match Phase::of(me) {
        Phase::Asleep => return,
        Phase::Rising if me.age < UNLIT_TICKS => Style {
            tint: SHADOW,
            ..pose.style
        },
        _ => pose.style,
    };
    let beat = if is_running {
        pose.lens.world.room.clock as u16
    } else {
        0
    };
    let coming = (me.wind_up > 0).then(|| tactics::next_attack(me));
    let speed = me.ahead(me.velocity.x);
    let sway = Angle::degrees(5).times(beat.into());
    let pitch = degrees(match Phase::of(me) {
        _ if is_dying => i32::from(me.age) / 8,
        Phase::Reeling => floor(speed * HULL_PITCH * 3),
        _ => floor(speed * HULL_PITCH),
    });
    let centre = pose.centre.offset(0, floor(sway.sin() * 2));
    let (sin, cos) = (pitch.sin(), pitch.cos());
    let part = |canvas: &mut Canvas, art, pin: Point, angle| {
        let x = floor(cos * pin.x - sin * pin.y) * i32::from(me.facing);
        let at = centre.offset(x, floor(sin * pin.x + cos * pin.y));
        let frame = canvas.frame(art, beat);
        // Its eye is never in shadow.
        canvas.rotated(
            frame,
            at,
            angle,
            if pin == EYE { pose.style } else { style },
        );
    };

    let trail = pitch + pitch + degrees(floor(sway.cos() * 3));
    part(canvas, name!("gunship/tail"), TAIL, trail);
    let hull = match *me.kind == KIND {
        true => name!("gunship/hull"),
        false => name!("gunship/stripped"),
    };
    part(canvas, hull, Point::new(0, 0), pitch);
    let eye = match coming.is_some() || (is_entering && me.age >= UNLIT_TICKS) {
        true => name!("gunship/glare"),
        false => name!("gunship/eye"),
    };
    part(canvas, eye, EYE, pitch);
    let tilt = degrees(match coming {
        Some(Attack::Charge) => (2 * i32::from(me.wind_up)).min(CHARGE_TILT),
        _ => floor(speed * ROTOR_TILT),
    });
    for pin in NACELLES {
        part(canvas, name!("gunship/nacelle"), pin, tilt);
    }
    for (pod, pin) in PODS.into_iter().enumerate() {
        let (muzzle, aim) = gun(me, pod);
        let mut art = name!("gunship/pod");
        if coming == Some(Attack::Strafe) {
            art = name!("gunship/hot_pod");
            let from = pose.centre + (muzzle - me.position).floor();
            let to = from + Vec2::polar(aim, RANGE).floor();
            canvas.line(from, to, SIGHT_LINE);
        }
        let angle = if me.facing < 0 { aim.mirrored() } else { aim };
        part(canvas, art, pin, if is_running { angle } else { pitch });
    }
}
