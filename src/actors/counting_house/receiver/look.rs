//! Draws the Receiver's neck, its face, and the guard that its act gives it.

use super::{Act, DYING, KIND, Phase, State};
use crate::actors::counting_house::engine;
use crate::gfx::{Canvas, Colour, Style};
use crate::math::{Vec2, px, ratio};
use crate::name;
use crate::world::{Actor, Pose};

const VERTEBRAE: i32 = 10;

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

    let fighting = *me.kind == KIND && Phase::of(me) != Phase::Asleep;
    let face = match Phase::of(me) {
        _ if *me.kind == DYING => name!("receiver/dazed"),
        Phase::Asleep => name!("receiver/idle"),
        Phase::Dazed => name!("receiver/dazed"),
        Phase::Reckoning | Phase::Ramming => name!("receiver/angry"),
        _ if State::of(me).glare > 0 => name!("receiver/angry"),
        _ => name!("receiver/idle"),
    };
    let style = Style::tinted(pose.style.tint);
    canvas.animate(face, me.age, pose.centre, style);
    let guard = match Act::of(me) {
        Act::Glass if fighting => name!("receiver/glass"),
        Act::Carriage if fighting => name!("receiver/carriage"),
        _ => return,
    };
    canvas.animate(guard, me.age, pose.centre, style);
}
