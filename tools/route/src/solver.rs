//! Playing a leg: from the book if a take there still works, and otherwise by searching.

use hawser::input::Buttons;

use crate::BEAT;
use crate::book::Book;
use crate::course::Course;
use crate::run::{Fate, Run};
use crate::search::{Stuck, Style, search};
use crate::tolerance::{self, Jump};

/// Plays legs.
pub struct Solver {
    /// Everything that has been found.
    pub book: Book,
    /// The takes that this solver has played.
    pub used: Book,
    /// How to search; with `None` it only replays.
    pub style: Option<Style>,
}

/// A leg that was played to its end.
pub struct Found {
    /// The game as the leg leaves it.
    pub run: Run,
    /// The pad at each tick.
    pub pads: Vec<Buttons>,
    /// Its required jumps, if they were asked for.
    pub jumps: Vec<Jump>,
}

/// What a take must be, besides one that arrives.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standard {
    /// Nothing more.
    Any,
    /// It should leave health for the next room.
    Healthy,
    /// Each of its jumps should have slack.
    Sturdy,
}

impl Standard {
    /// The searches to make, one after another, until a take is up to it.
    fn styles(self, usual: Style) -> Vec<Style> {
        let easy = Style {
            fragility: 0,
            ..usual
        };
        match self {
            Self::Any => vec![easy],
            Self::Healthy => [2, 6]
                .map(|care| Style {
                    damage: care * usual.damage,
                    ..easy
                })
                .into(),
            Self::Sturdy => {
                let (scruple, fragility) = (usual.patience * 3 / 4, 2 * usual.fragility);
                vec![
                    usual,
                    Style {
                        scruple,
                        fragility,
                        ..usual
                    },
                ]
            }
        }
    }
}

impl Found {
    /// Its jumps that have no slack.
    pub fn fragile(&self) -> impl Iterator<Item = &Jump> {
        self.jumps.iter().filter(|jump| jump.fault.is_some())
    }

    /// How far it falls short of `standard`.
    fn flaws(&self, standard: Standard) -> usize {
        let (health, full) = (
            crate::health(&self.run.world),
            self.run.world.seat.full_health(),
        );
        match standard {
            Standard::Healthy if 2 * health <= full => self.run.tally.damage as usize,
            _ => self.fragile().count(),
        }
    }
}

impl Solver {
    /// One that knows `book`.
    pub fn new(book: Book, style: Option<Style>) -> Self {
        let used = Book::default();
        Self { book, used, style }
    }

    /// The best take in the book that gets `start` to the end of `course`.
    pub fn recall(&self, start: &Run, course: &Course, standard: Standard) -> Option<Found> {
        let mut best: Option<Found> = None;
        let mut takes: Vec<_> = self.book.takes(&course.key()).collect();
        // Another leg between the same ends may do for this one too, but by a long way round.
        takes.sort_by_key(|take| take.len());
        for take in takes {
            let both = best
                .into_iter()
                .chain(replay(start, course, take, standard));
            best = both.min_by_key(|found| found.flaws(standard));
            if best
                .as_ref()
                .is_some_and(|found| found.flaws(standard) == 0)
            {
                break;
            }
        }
        best
    }

    /// Gets `start` to the end of `course`, up to `standard` if that can be done.
    pub fn solve(
        &mut self,
        start: &Run,
        course: &Course,
        standard: Standard,
    ) -> Result<Found, Stuck> {
        let mut best = self
            .recall(start, course, standard)
            .ok_or_else(Stuck::default);
        for style in self
            .style
            .into_iter()
            .flat_map(|style| standard.styles(style))
        {
            if best.as_ref().is_ok_and(|found| found.flaws(standard) == 0) {
                break;
            }
            let searched = search(start, course, style).map(|pads| {
                let found = replay(start, course, &pads, standard);
                found.expect("what the search finds can be replayed")
            });
            best = match (best, searched) {
                (Ok(old), Ok(new)) if new.flaws(standard) < old.flaws(standard) => Ok(new),
                (Ok(old), _) => Ok(old),
                (Err(_), searched) => Ok(searched?),
            };
        }
        if let Ok(found) = &best {
            self.note(course, found);
        }
        best
    }

    /// Files `found` as a take of `course` that has been used.
    pub fn note(&mut self, course: &Course, found: &Found) {
        self.book.add(&course.key(), &found.pads);
        self.used.add(&course.key(), &found.pads);
    }
}

/// Plays `take`, which counts only if it arrives and holds everything for a beat.
fn replay(start: &Run, course: &Course, take: &[Buttons], standard: Standard) -> Option<Found> {
    let mut run = start.clone();
    let mut pads = take[..run.play(course, take)].to_vec();
    // From a slightly different start, the door may be a few ticks further off.
    let last = *take.last()?;
    for _ in 0..BEAT {
        pads.extend(std::iter::repeat_n(last, run.play(course, &[last])));
    }
    let mut holds = pads.chunk_by(PartialEq::eq).rev().enumerate();
    let finishes = !run.world.is_between_rooms();
    let is_humane = holds.all(|(index, it)| it.len() >= BEAT as usize || (index == 0 && finishes));
    (run.tally.fate == Fate::Arrived && is_humane).then(|| Found {
        jumps: match standard {
            Standard::Sturdy => tolerance::jumps(start, course, &pads),
            _ => Vec::new(),
        },
        run,
        pads,
    })
}
