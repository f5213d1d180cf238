//! The Crucible's body. Only its ladle is an actor: where its lip is, where its two trolleys stand
//! on the roof's rail and how its arms bend are worked out from that.

use super::{crucible, slag};
use crate::actors::parts::limb;
use crate::data::Name;
use crate::gfx::{Canvas, Colour, Style};
use crate::math::{Fx, Point, Vec2, floor, px};
use crate::name;
use crate::world::{Actor, Pose};

/// The height of its shoulders above the floor.
pub const RAIL: Fx = px(164);
/// How far each shoulder is to the side of the ladle.
const SHOULDER: i32 = 62;
const BONES: [i32; 2] = [80, 80];
/// The lip, from the trunnions, when the ladle is upright and faces right.
const LIP: Point = Point::new(48, -34);
/// The stopper hangs this far under the trunnions.
const STOPPER: i32 = 36;

/// What the ladle is seen to be doing.
pub struct Look {
    /// The picture of its shell.
    pub shell: Name,
    /// The picture of its eye.
    pub eye: Name,
    /// The picture of what shows in its mouth.
    pub load: Option<Name>,
    /// Whether the ring on its lip is out, to be roped.
    pub ring: bool,
    /// Whether it shakes.
    pub shivers: bool,
    /// Whether slag runs from its lip to the floor.
    pub pours: bool,
    /// Whether slag runs into it from the roof.
    pub fills: bool,
    /// Whether its stopper hangs open.
    pub is_unstopped: bool,
}

/// Where `me`'s lip is, from its middle.
pub fn lip(me: &Actor) -> Vec2 {
    let forward = Vec2::polar(crucible::tilt(me), px(1));
    let offset = forward * LIP.x + forward.perpendicular() * LIP.y;
    Vec2::new(me.ahead(offset.x), offset.y)
}

/// Draws the arms and the ladle.
pub fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose, look: &Look) {
    let ground = pose.lens.project(me.home(canvas.assets)).y;
    let rail = ground - floor(RAIL);
    let hub = pose
        .centre
        .offset(i32::from(look.shivers) * (i32::from(me.age & 2) - 1), 0);
    // The arms are dimmed, since they cannot hurt, and only the ladle flashes when it is hit.
    let arms = Style::tinted(Colour(pose.lens.world.room.map.tint).dimmed(200));
    let wheels = canvas.frame_number(
        name!("crucible_parts/trolley"),
        floor(me.position.x) as usize / 2,
    );
    for side in [-1, 1] {
        let shoulder = Point::new(pose.centre.x + SHOULDER * side, rail);
        let elbow = limb::elbow(shoulder, hub, BONES, -side);
        let style = Style {
            mirrored: side < 0,
            ..arms
        };
        limb::draw_bone(canvas, name!("crucible/bone"), elbow, hub, style);
        limb::draw_bone(canvas, name!("crucible/bone"), shoulder, elbow, style);
        canvas.animate(name!("crucible_parts/joint"), 0, elbow, arms);
        canvas.sprite(wheels, shoulder, arms);
    }
    if look.fills {
        let mouth = hub.offset(0, LIP.y);
        slag::draw_stream(canvas, me.age, mouth, mouth.y - rail + 16, true);
    }
    if look.is_unstopped {
        canvas.animate(
            name!("crucible_parts/stopper"),
            me.age,
            hub.offset(0, STOPPER),
            Style::PLAIN,
        );
    }
    if look.pours {
        let lip = hub + lip(me).floor();
        slag::draw_stream(
            canvas,
            me.age,
            Point::new(lip.x, ground),
            ground - lip.y - 8,
            true,
        );
    }
    if let Some(load) = look.load {
        let load = canvas.frame(load, me.age);
        let glow = Style {
            mirrored: pose.style.mirrored,
            ..Style::PLAIN
        };
        canvas.rotated(load, hub, crucible::tilt(me), glow);
    }
    let shell = canvas.frame(look.shell, 0);
    canvas.rotated(shell, hub, crucible::tilt(me), pose.style);
    canvas.animate(look.eye, me.age, hub, pose.style);
    if look.ring {
        let age = pose.lens.flicker(me.age);
        canvas.animate(
            name!("crucible_parts/ring"),
            age,
            hub + lip(me).floor(),
            Style::PLAIN,
        );
    }
}
