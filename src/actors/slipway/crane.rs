//! The Shear's body. Only its head is an actor: where the tracks stand and how the arm bends are
//! worked out from where the head is.

use super::shear::{ENRAGED, FITTED_AT, Phase, State};
use crate::actors::parts::limb;
use crate::gfx::{Canvas, Colour, Style};
use crate::math::{Angle, Fx, Point, Vec2, px, ratio};
use crate::name;
use crate::world::{Actor, Driver, Pose};

/// From the shoulder to the elbow, and from there to the head.
const BOOM: i32 = 80;
const STICK: i32 = 72;
/// The tracks roll to stay within this of the head.
const TETHER: Fx = px(130);
/// Where the scrap that hides its head lies, from that.
const HEAPS: [Point; 3] = [Point::new(-8, 4), Point::new(-34, 20), Point::new(8, 20)];

/// Where the middle of the tracks is, for a crane that was placed at `home`.
pub fn base(head: Vec2, home: Vec2) -> Vec2 {
    Vec2::new(home.x.min(head.x + TETHER).max(head.x - TETHER), home.y)
}

/// Draws the whole crane.
pub fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let phase = Phase::of(me);
    let is_straining = me.wind_up > 0 || matches!(phase, Phase::Roaring | Phase::Stirring);
    let shiver = i32::from(is_straining) * (i32::from(me.age % 4 / 2) * 2 - 1);
    let at = pose.centre.offset(shiver, 0);
    let home = me.home(canvas.assets);
    let base = (pose.lens).project(base((pose.centre + pose.lens.camera).into(), home));
    // Only the head flashes when it is hit.
    let body = Style {
        tint: Colour(pose.lens.world.room.map.tint),
        ..pose.style
    };
    let tracks = canvas.frame_number(
        name!("shear_base/idle"),
        (base.x + pose.lens.camera.x) as usize / 3,
    );
    let shoulder = body.mount(tracks, base);
    let elbow = limb::elbow(shoulder, at, [BOOM, STICK], (-me.facing).into());
    limb::draw_bone(canvas, name!("shear_stick/idle"), elbow, at, body);
    limb::draw_bone(canvas, name!("shear_boom/idle"), shoulder, elbow, body);
    canvas.sprite(tracks, base, body);
    for joint in [shoulder, elbow] {
        canvas.animate(name!("shear_joint/idle"), 0, joint, body);
    }
    if matches!(phase, Phase::Buried | Phase::Stirring) {
        for heap in HEAPS {
            canvas.animate(name!("scrap_heap/still"), 0, at + heap, Style::PLAIN);
        }
        return;
    }
    draw_head(me, canvas, pose, at, body);
    if phase == Phase::Roaring && me.age < FITTED_AT {
        // The new visor goes up the boom and down the stick.
        let half = i32::from(FITTED_AT / 2);
        let (from, to) = match i32::from(me.age) < half {
            true => (shoulder, elbow),
            false => (elbow, at),
        };
        let on = Vec2::from(from).lerp(to.into(), ratio(i32::from(me.age) % half, half));
        canvas.animate(name!("shear_visor/shut"), 0, on.floor(), body);
    }
}

fn draw_head(me: &Actor, canvas: &mut Canvas, pose: &Pose, at: Point, body: Style) {
    let (phase, tilt) = (Phase::of(me), State::of(me).tilt);
    let clock = pose.lens.world.room.clock as u16;
    let is_dazed = (phase == Phase::Dazed && me.driver != Driver::Pad) || me.health == 0;
    let face = match () {
        () if is_dazed => name!("shear_head/dazed"),
        () if me.wind_up > 0 || phase == Phase::Roaring || *me.kind == ENRAGED => {
            name!("shear_head/angry")
        }
        () => name!("shear_head/idle"),
    };
    let gape = match phase {
        Phase::Roaring => 34,
        Phase::Sweeping => 30 - u32::from(me.age % 16) * 2,
        _ => (6 + 2 * u32::from(me.wind_up)).min(38),
    };
    let gape = Angle::degrees(1).times(gape);
    let forward = Vec2::polar(tilt, px(1));
    let on_head = |x: i32, y: i32| {
        let offset = (forward * x + forward.perpendicular() * y).floor();
        at.offset(offset.x * i32::from(me.facing), offset.y)
    };

    let face = canvas.frame(face, clock);
    let hinge = on_head(face.mount[0].into(), face.mount[1].into());
    for (art, gape) in [
        (name!("shear_jaw_lower/idle"), gape),
        (name!("shear_jaw_upper/idle"), -gape),
    ] {
        let frame = canvas.frame(art, 0);
        canvas.rotated(frame, hinge, tilt + gape, body);
    }
    canvas.rotated(face, at, tilt, pose.style);
    if State::of(me).visored {
        let (art, at, angle) = if is_dazed {
            let flap = Angle::degrees(-3).times(u32::from(clock % 16).abs_diff(8) + 4);
            (me.kind.plate, on_head(12, -6), flap)
        } else {
            (name!("shear_visor/shut"), on_head(5, 0), tilt)
        };
        let frame = canvas.frame(art, 0);
        canvas.rotated(frame, at, angle, body);
    }
}
