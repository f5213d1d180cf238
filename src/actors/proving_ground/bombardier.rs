//! The bombardier: a mortar with three tubes. Its bombs come down on its target and to each side, so
//! a step aside is not enough: it is best yanked over before it fires.

use super::mortar::{self, Art};
use crate::actors::parts::variant;
use crate::gfx::Canvas;
use crate::math::{Angle, Fx, px};
use crate::world::{Actor, Context, Kind, Pose};

/// The outer bombs drift this fast, and land about five tiles from the middle one.
const DRIFT: Fx = px(1);
const TUBES: [Angle; 3] = [Angle::degrees(-42), Angle::degrees(42), Angle::RIGHT];
const ART: Art = Art::of("bombardier");

/// The bombardier.
pub static KIND: Kind = Kind {
    area: super::AREA,
    update,
    draw,
    moves: "{jump} Blast off, twice   {attack} Salvo   {morph} Leave",
    ..variant::of(&mortar::KIND, "bombardier", 10)
};

fn update(me: &mut Actor, cx: &mut Context) {
    if variant::attacks_in(mortar::update, me, cx) {
        mortar::lob(me, cx, -DRIFT);
        mortar::lob(me, cx, DRIFT);
    }
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    mortar::draw_with(me, canvas, pose, &ART, &TUBES);
}
