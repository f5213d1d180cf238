//! Draws the Receiver's neck, its face, its seal, and the guard that its act gives it.

use super::{Act, Phase, SEALS_AT, sway};
use crate::actors::counting_house::engine;
use crate::gfx::{Canvas, Colour, Style};
use crate::math::{Vec2, floor, px, ratio};
use crate::name;
use crate::world::{Actor, Pose, Traits};

const VERTEBRAE: i32 = 10;
/// How far under the middle of its face the seal is.
const SEAL_DROP: i32 = 16;

pub(super) fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let lit = Style::tinted(Colour(pose.lens.world.room.map.tint));
    let collar = Vec2::from(pose.lens.project(me.home(canvas.assets) + engine::COLLAR));
    let head = Vec2::from(pose.centre);
    // The neck is a curve of beads that leaves the collar upwards.
    let bow = Vec2::new((collar.x + head.x) / 2, collar.y - px(28));
    let bead = canvas.frame(name!("receiver/bead"), 0);
    for number in 0..VERTEBRAE {
        let along = const { ratio(1, VERTEBRAE) } * number;
        let at = collar.lerp(bow, along).lerp(bow.lerp(head, along), along);
        canvas.sprite(bead, at.floor(), lit);
    }

    let (face, at) = match Phase::of(me) {
        _ if me.health == 0 => (name!("receiver/dazed"), pose.centre),
        Phase::Reckoning if me.age >= SEALS_AT => (name!("receiver/angry"), pose.centre),
        Phase::Ramming => (name!("receiver/angry"), pose.centre),
        Phase::Fighting if me.wind_up | me.cooldown > 0 => (name!("receiver/angry"), pose.centre),
        Phase::Fighting => {
            let breath = floor(sway(me.age.into()) / 2);
            (name!("receiver/idle"), pose.centre.offset(0, breath))
        }
        _ => (name!("receiver/dazed"), pose.centre),
    };
    let style = Style::tinted(pose.style.tint);
    canvas.animate(face, me.age, at, style);
    let guard = match Act::of(me) {
        _ if me.health == 0 || Phase::of(me) == Phase::Asleep => return,
        Act::Glass => Some(name!("receiver/glass")),
        Act::Carriage => Some(name!("receiver/carriage")),
        Act::Hand => None,
    };
    if let Some(guard) = guard {
        canvas.animate(guard, me.age, at, style);
    }
    if me.traits.contains(Traits::PLATED) {
        canvas.animate(
            name!("receiver/seal"),
            me.age,
            at.offset(0, SEAL_DROP),
            style,
        );
    }
}
