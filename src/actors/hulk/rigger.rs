//! Draws the Foreman. A stance says where his hip, feet and hands are, and the joints follow.

use crate::actors::hawser::hook;
use crate::actors::parts::limb;
use crate::data::Name;
use crate::gfx::{Canvas, Style};
use crate::math::{Angle, Point, Vec2, floor, px};
use crate::name;

/// The bones of an arm or a leg.
const BONES: [i32; 2] = [13, 13];
/// From his hip, facing right.
const NECK: Point = Point::new(2, -24);
const SHOULDER: Point = Point::new(-3, -17);
const SHIELD: Point = Point::new(19, -4);
/// The heights of his hip and of a planted ankle.
const HIP: i32 = -27;
const ANKLE: i32 = -5;
/// The farthest that a crouch lowers his hip.
const DEEPEST: i32 = 11;

/// What his body is doing.
#[derive(Clone, Copy)]
pub enum Stance {
    /// At ease.
    Standing,
    /// In his stride.
    Running,
    /// With his hip lowered by so many pixels.
    Crouching(i32),
    /// With his winch arm in the air.
    Reaching,
    /// Off the ground.
    Airborne,
    /// On a rope from this point of the screen, boots first.
    Hanging(Point),
    /// Sitting on the deck.
    Slumped,
}

/// All that his picture depends on.
pub struct Figure {
    /// His body.
    pub stance: Stance,
    /// The animation of his head.
    pub face: Name,
    /// Where his gun points, if he is using it.
    pub aim: Option<Angle>,
    /// Whether he still has his plate.
    pub plated: bool,
    /// Whether he is holding a shield.
    pub shielded: bool,
    /// How long he has been at it.
    pub age: u16,
}

/// A pose, facing right: the hip and ankles from his feet, and the hands from his shoulder. Pairs
/// are far, then near.
struct Skeleton {
    hip: Point,
    ankles: [Point; 2],
    hands: [Point; 2],
    gun: Angle,
}

fn skeleton(figure: &Figure, mirrored: bool) -> Skeleton {
    let at = Point::new;
    let mut pose = Skeleton {
        hip: at(0, HIP + i32::from(figure.age / 24 % 2)),
        ankles: [at(8, ANKLE), at(-8, ANKLE)],
        hands: [at(18, 12), at(8, 16)],
        gun: Angle::degrees(25),
    };
    match figure.stance {
        Stance::Standing => {}
        Stance::Running => {
            let stride = Angle::degrees(11).times(figure.age.into());
            let (along, lift) = (floor(stride.cos() * 13), floor(stride.sin() * 8));
            pose.ankles = [
                at(along, ANKLE + lift.min(0)),
                at(-along, ANKLE - lift.max(0)),
            ];
            pose.hip = at(2, HIP + 3 - lift.abs() / 3);
            pose.hands = [at(10 - along, 13), at(7 + along / 2, 14)];
        }
        Stance::Crouching(depth) => {
            let depth = depth.clamp(0, DEEPEST);
            pose.hip = at(-depth / 3, HIP + depth);
            pose.hands = [at(18, 12 - depth), at(8 - depth * 2, 16 - depth / 2)];
        }
        Stance::Reaching => pose.hands[0] = at(20, -17),
        Stance::Airborne => {
            pose.ankles = [at(10, -14), at(-8, -6)];
            pose.hands = [at(21, -10), at(-14, 10)];
            pose.gun = Angle::degrees(100);
        }
        Stance::Hanging(_) => {
            pose.hip = at(-4, -22);
            pose.ankles = [at(18, -24), at(14, -12)];
            pose.hands[0] = at(16, -19);
        }
        Stance::Slumped => {
            pose.hip = at(-4, -6);
            pose.ankles = [at(19, ANKLE), at(13, ANKLE)];
            pose.hands = [at(20, 10), at(-12, 17)];
            pose.gun = Angle::degrees(170);
        }
    }
    if let Some(aim) = figure.aim {
        pose.gun = if mirrored { aim.mirrored() } else { aim };
        pose.hands[1] = Vec2::polar(pose.gun, px(20)).floor();
    }
    pose
}

/// Draws him back to front, standing on `feet`.
pub fn draw(canvas: &mut Canvas, feet: Point, style: Style, figure: &Figure) {
    let pose = skeleton(figure, style.mirrored);
    let side = if style.mirrored { -1 } else { 1 };
    let from = |root: Point, offset: Point| root.offset(offset.x * side, offset.y);
    let hip = from(feet, pose.hip);
    let shoulder = from(hip, SHOULDER);
    let ankles = pose.ankles.map(|ankle| from(feet, ankle));
    let hands = pose.hands.map(|hand| from(shoulder, hand));
    let shaded = Style {
        tint: style.tint.dimmed(176),
        ..style
    };

    if let Stance::Hanging(anchor) = figure.stance {
        hook::draw_line(canvas, anchor, hands[0], Style::PLAIN);
    }
    draw_limb(canvas, shoulder, hands[0], side, shaded);
    canvas.animate(name!("foreman/fist"), 0, hands[0], shaded);
    for (ankle, style) in [(ankles[0], shaded), (ankles[1], style)] {
        draw_limb(canvas, hip, ankle, -side, style);
        canvas.animate(name!("foreman/boot"), 0, ankle, style);
    }
    let chest = if figure.plated {
        name!("foreman/plated")
    } else {
        name!("foreman/bare")
    };
    canvas.animate(chest, 0, hip, style);
    canvas.animate(figure.face, figure.age, from(hip, NECK), style);
    if figure.shielded {
        canvas.animate(name!("foreman/shield"), 0, from(hip, SHIELD), style);
    }
    draw_limb(canvas, shoulder, hands[1], side, style);
    let gun = canvas.frame(name!("foreman/gun"), 0);
    canvas.rotated(gun, hands[1], pose.gun, style);
}

fn draw_limb(canvas: &mut Canvas, root: Point, tip: Point, bend: i32, style: Style) {
    let joint = limb::elbow(root, tip, BONES, bend);
    limb::draw_bone(canvas, name!("foreman/upper"), root, joint, style);
    limb::draw_bone(canvas, name!("foreman/lower"), joint, tip, style);
}
