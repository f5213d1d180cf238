//! The piledriver: a hopper behind a visor, whose pounce sends a shock each way along the floor.

use super::fallout;
use crate::actors::machines::hopper::{self, Art};
use crate::actors::parts::variant;
use crate::gfx::Canvas;
use crate::math::{Fx, Vec2, ratio};
use crate::name;
use crate::world::{Actor, Context, Jolt, Kind, Pose};

const SHOCK_SPEED: Fx = ratio(5, 2);
/// A shock lasts this many ticks, which is six tiles.
const SHOCK_TICKS: u16 = 38;
const ART: Art = Art::of("piledriver");

/// The piledriver.
pub static KIND: Kind = Kind {
    area: super::AREA,
    update,
    draw,
    moves: "{jump} Leap high   {attack} Shock   {morph} Leave",
    ..variant::plated(variant::of(&hopper::KIND, "piledriver", 8))
};

fn update(me: &mut Actor, cx: &mut Context) {
    if hopper::is_stomping(me) {
        let from = me.feet() - Vec2::new(Fx::ZERO, fallout::WAVE.half.y);
        for &speed in &[-SHOCK_SPEED, SHOCK_SPEED] {
            if let Some(shock) = cx.shoot(me, &fallout::WAVE, from, Vec2::new(speed, Fx::ZERO)) {
                shock.age = fallout::WAVE.life - SHOCK_TICKS;
            }
        }
        cx.feel_at(from, Jolt::THUD);
    }
    hopper::update(me, cx);
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let back = hopper::draw_with(me, canvas, pose, &ART);
    canvas.play(name!("piledriver_trim/hammer"), 0, back, pose.style);
    // The visor is up while it attacks.
    let down = if me.wind_up | me.cooldown == 0 { 3 } else { -9 };
    variant::draw_plate(me, canvas, pose, KIND.plate, back, [17, down]);
}
