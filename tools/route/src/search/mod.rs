//! The search for a way along a course: travel and fights, by turns.

mod choices;
pub(crate) mod fight;
pub(crate) mod race;
mod spree;
pub(crate) mod travel;
mod tree;

use std::hash::Hash;

use hawser::input::Buttons;
use hawser::math::{Point, Random, hash_of};

use crate::course::Course;
use crate::run::Run;

/// How many states a fight keeps: at first, and if that goes badly.
const BEAMS: [usize; 2] = [4, 12];

/// What a search cares about. Costs are in pixels of the way still to go.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// It gives up when it has played this many ticks without passing a corner.
    pub patience: u64,
    /// After this many it settles for being hurt, or for a jump with no slack.
    pub scruple: u64,
    /// The cost of losing a point of health.
    pub damage: i32,
    /// The cost of a jump that has no slack. At 0, jumps are not tested.
    pub fragility: i32,
    /// Stirs the order in which moves are tried. At 0 they are tried likeliest first.
    pub luck: u32,
}

impl Style {
    /// Careful play.
    pub const CAREFUL: Self = Self {
        patience: 600_000,
        scruple: 100_000,
        damage: 70,
        fragility: 500,
        luck: 0,
    };

    /// A cost of less than `most`, which is always the same for one `choice` with one luck.
    fn whim(self, choice: impl Hash, most: u32) -> i32 {
        match self.luck {
            0 => 0,
            luck => Random::new(hash_of(&(luck, choice))).below(most) as i32,
        }
    }
}

/// A search that gave up.
#[derive(Debug, Default)]
pub struct Stuck {
    /// The pads that got furthest.
    pub pads: Vec<Buttons>,
    /// Where the player's feet were in each state that was tried.
    pub tried: Vec<Point>,
}

/// Finds the pads that take `start` to the end of `course`.
pub fn search(start: &Run, course: &Course, style: Style) -> Result<Vec<Buttons>, Stuck> {
    let (mut run, mut pads) = (start.clone(), Vec::new());
    while run.is_playing() {
        let found = if course.fight(&run).is_some() {
            win(&run, course, style)
        } else {
            let is_goal = |run: &Run| !run.is_playing() || course.fight(run).is_some();
            travel::travel(&run, course, style, &is_goal)
        };
        match found {
            Ok(more) => {
                run.play(course, &more);
                pads.extend(more);
            }
            Err(mut stuck) => {
                stuck.pads.splice(0..0, pads);
                return Err(stuck);
            }
        }
    }
    Ok(pads)
}

/// Fights with a narrow beam, and again with a wide one if that loses or ends badly hurt.
fn win(start: &Run, course: &Course, style: Style) -> Result<Vec<Buttons>, Stuck> {
    let health_after = |pads: &[Buttons]| {
        let mut run = start.clone();
        run.play(course, pads);
        crate::health(&run.world)
    };
    let [narrow, wide] = BEAMS;
    match fight::fight(start, course, style, narrow) {
        Ok(pads) if 2 * health_after(&pads) > crate::health(&start.world) => Ok(pads),
        first => fight::fight(start, course, style, wide).or_else(|stuck| first.or(Err(stuck))),
    }
}
