//! What is put by while a trial is played: the story, and the player's own ghosts.

use super::{Attempt, Ghost, Trace};
use crate::data::{Bundle, Itinerary};
use crate::save::Bests;
use crate::world::Bookmark;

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

    /// The player's own ghost and the gold one. Those that `attempt` lacks last no time.
    pub fn ghosts<'a>(&'a self, attempt: &Attempt, shared: &Bundle<'a>) -> [Ghost<'a>; 2] {
        let own = self.bests.get(attempt.trial.0);
        let gold = attempt.par.ghost.of(Itinerary::of(shared).ghosts);
        [
            own.map_or(Ghost::of(&[], 0), Trace::ghost),
            Ghost::of(gold, attempt.par.ticks),
        ]
    }
}
