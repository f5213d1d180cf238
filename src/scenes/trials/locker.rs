//! What is put by while a trial is played: the story, and the player's own ghosts.

use super::{Attempt, Ghosts, Trace, ghost};
use crate::data::Itinerary;
use crate::gfx::Canvas;
use crate::save::Bests;
use crate::world::{Bookmark, Lens};

/// It is too large for the stack, so it is kept with the world and not with the menus.
#[derive(Clone)]
pub struct Locker {
    /// The story, as it was left at the board.
    pub story: Bookmark,
    /// The run in hand.
    pub run: Trace,
    /// The best run of each course since power-on.
    bests: [Trace; Bests::RUSH],
}

impl Locker {
    /// An empty one. All its bytes are zero.
    pub const EMPTY: Self = Self {
        story: Bookmark::NONE,
        run: Trace::EMPTY,
        bests: [Trace::EMPTY; Bests::RUSH],
    };

    /// Keeps the run in hand as the ghost of `course`, if it is the best yet.
    pub fn keep_run(&mut self, course: usize) {
        let is_beaten = |best: &&mut Trace| best.ticks == 0 || self.run.ticks < best.ticks;
        if let Some(best) = self.bests.get_mut(course).filter(is_beaten) {
            *best = self.run;
        }
    }

    /// Draws those `ghosts` that `attempt` has.
    pub fn draw_ghosts(&self, canvas: &mut Canvas, lens: &Lens, attempt: &Attempt, ghosts: Ghosts) {
        let shared = &canvas.assets.shared;
        let Some(own) = self.bests.get(attempt.trial.0) else {
            return;
        };
        if matches!(ghosts, Ghosts::Both | Ghosts::Own) {
            own.ghost().draw(canvas, lens, attempt.ticks, false);
        }
        if let (Ghosts::Both | Ghosts::Gold, Some(par)) = (ghosts, attempt.trial.par(shared)) {
            let marks = par.ghost.of(Itinerary::of(shared).ghosts);
            ghost::Ghost::of(marks, par.ticks).draw(canvas, lens, attempt.ticks, true);
        }
    }
}
