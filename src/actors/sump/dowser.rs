//! The dowser: a digger that strikes acid wherever it drills, and spouts it to both sides. A
//! tailboard guards the back that a digger leaves open.

use super::digger::{self, Art};
use super::spitter;
use crate::actors::parts::variant;
use crate::gfx::Canvas;
use crate::math::{Fx, Vec2, px, ratio};
use crate::name;
use crate::world::{Actor, Context, Hit, Kind, Pose};

const SPOUT: Vec2 = Vec2::px(0, -20);
/// How fast the acid rises, and how fast it goes to each side.
const RISE: Fx = px(3);
const SPREAD: Fx = ratio(5, 4);
/// To each side of a pointer.
const AIMED_SPREAD: Fx = ratio(1, 8);
const ART: Art = Art::of("dowser");

/// The dowser.
pub static KIND: Kind = Kind {
    area: super::AREA,
    update,
    draw,
    damage,
    moves: "{jump} Jump   {attack} Drill and spout   {morph} Leave",
    ..variant::plated(variant::of(&digger::KIND, "dowser", 12))
};

fn update(me: &mut Actor, cx: &mut Context) {
    if variant::attacks_in(digger::update, me, cx) {
        let from = me.position + SPOUT;
        let (middle, spread) = match cx.lobbed(me, &spitter::GOB, from) {
            Some(lob) => (lob, AIMED_SPREAD),
            None => (Vec2::new(me.velocity.x / 4, -RISE), SPREAD),
        };
        for &across in &[-spread, spread] {
            let velocity = middle + Vec2::new(across, Fx::ZERO);
            cx.shoot(me, &spitter::GOB, from, velocity);
        }
    }
}

fn damage(me: &mut Actor, cx: &mut Context, mut hit: Hit) -> bool {
    if variant::glances(me, cx, hit, -1) {
        return false;
    }
    // The plate is not ahead, where any other machine's is: only the turning drill guards there.
    hit.piercing |= me.cooldown == 0;
    digger::damage(me, cx, hit)
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let chuck = digger::draw_with(me, canvas, pose, &ART);
    canvas.play(name!("dowser_trim/spout"), 0, chuck, pose.style);
    variant::draw_plate(me, canvas, pose, KIND.plate, pose.centre, [-15, -1]);
}
