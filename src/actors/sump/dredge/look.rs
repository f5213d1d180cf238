//! Which face shows what the Dredge is doing, and the glow where it is about to come out.

use super::{KIND, Phase, State, is_open, moves};
use crate::actors::sump::worm;
use crate::gfx::{Canvas, Style};
use crate::name;
use crate::world::{Actor, Faction, Pose};

pub(super) fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let state = State::of(me);
    match Phase::of(me) {
        Phase::Asleep => {}
        Phase::Lurking => {
            let frame = canvas.frame(name!("dredge/omen"), me.age);
            canvas.rotated(frame, pose.lens.project(state.hole), me.aim, Style::PLAIN);
        }
        Phase::Swimming => {
            let is_beaten = me.faction == Faction::Contractor;
            let face = match () {
                () if is_beaten || state.is_sick => name!("dredge/choking"),
                () if *me.kind == KIND => name!("dredge/head"),
                () if is_open(me, &pose.lens.world.seat) => name!("dredge/open"),
                () => name!("dredge/shut"),
            };
            let gapes =
                !is_beaten && (moves::is_biting(me) || state.bucking > 0 || me.cooldown > 0);
            worm::draw_head(me, canvas, pose, face, gapes);
        }
    }
}
