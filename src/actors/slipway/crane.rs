//! The Shear's body. Only its head is an actor: where the tracks stand and how the arm bends are
//! worked out from where the head is.

use crate::actors::parts::limb;
use crate::data::Name;
use crate::gfx::{Canvas, Colour, Style};
use crate::math::{Angle, Fx, Point, Vec2, px};
use crate::name;
use crate::world::Pose;

/// From the shoulder to the elbow, and from there to the head.
const BOOM: i32 = 80;
const STICK: i32 = 72;
/// The tracks roll forward to stay within this of the head.
const TETHER: Fx = px(146);

/// Where the middle of the tracks is, for a crane that was placed at `home`.
pub fn base(head: Vec2, home: Vec2) -> Vec2 {
    Vec2::new(home.x.min(head.x + TETHER), home.y)
}

/// How the head looks.
pub struct Head {
    /// Its picture.
    pub face: Name,
    /// How far it is tipped down from looking ahead.
    pub tilt: Angle,
    /// How far each jaw is open.
    pub gape: Angle,
}

/// Draws the whole crane, facing left, with its tracks at `base` and its head at `at`.
pub fn draw(canvas: &mut Canvas, pose: &Pose, base: Point, at: Point, head: &Head) {
    let style = Style {
        mirrored: true,
        ..pose.style
    };
    // Only the head flashes when it is hit.
    let body = Style {
        tint: Colour(pose.lens.world.room.map.tint),
        ..style
    };
    let tracks = canvas.frame_number(
        name!("shear_base/idle"),
        (base.x + pose.lens.camera.x) as usize / 3,
    );
    let shoulder = body.mount(tracks, base);
    let elbow = limb::elbow(shoulder, at, [BOOM, STICK], 1);

    for (art, from, to) in [
        (name!("shear_stick/idle"), elbow, at),
        (name!("shear_boom/idle"), shoulder, elbow),
    ] {
        limb::draw_bone(canvas, art, from, to, body);
    }
    canvas.sprite(tracks, base, body);
    for joint in [shoulder, elbow] {
        canvas.animate(name!("shear_joint/idle"), 0, joint, body);
    }

    let face = canvas.frame(head.face, pose.lens.world.room.clock as u16);
    let forward = Vec2::polar(head.tilt, px(1));
    let hinge = (forward * i32::from(face.mount[0])
        + forward.perpendicular() * i32::from(face.mount[1]))
    .floor();
    for (art, gape) in [
        (name!("shear_jaw_lower/idle"), head.gape),
        (name!("shear_jaw_upper/idle"), -head.gape),
    ] {
        let frame = canvas.frame(art, 0);
        canvas.rotated(frame, at.offset(-hinge.x, hinge.y), head.tilt + gape, body);
    }
    canvas.rotated(face, at, head.tilt, style);
}
