//! The head steward: it keeps behind a salver, and throws three plates in a fan, so that a high jump
//! no longer clears them.

use super::steward::{self, Art};
use crate::actors::parts::variant;
use crate::gfx::Canvas;
use crate::math::{Vec2, ratio};
use crate::name;
use crate::world::{Actor, Context, Kind, Pose};

/// The plates that go over the level one.
const FAN: [Vec2; 2] = [
    Vec2::new(ratio(13, 5), ratio(-3, 2)),
    Vec2::new(ratio(3, 2), ratio(-13, 5)),
];
const ART: Art = Art::of("head_steward");

/// The head steward.
pub static KIND: Kind = Kind {
    area: super::AREA,
    update,
    draw,
    moves: "{jump} Flat dash   {attack} Throw three   {morph} Leave",
    ..variant::plated(variant::of(&steward::KIND, "head_steward", 9))
};

fn update(me: &mut Actor, cx: &mut Context) {
    if variant::attacks_in(steward::update, me, cx) {
        for way in &FAN {
            let (tray, velocity) = (steward::tray(me), Vec2::new(me.ahead(way.x), way.y));
            cx.shoot(me, &steward::PLATE, tray, cx.aimed(me, tray, velocity));
        }
    }
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let cap = steward::draw_with(me, canvas, pose, &ART);
    canvas.play(name!("head_steward_trim/plume"), 0, cap, pose.style);
    // The salver is behind its back while it throws.
    let ahead = if me.wind_up | me.cooldown == 0 {
        13
    } else {
        -13
    };
    variant::draw_plate(me, canvas, pose, KIND.plate, pose.centre, [ahead, -3]);
}
