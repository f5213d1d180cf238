//! Playing a leg: from the book if a take there still works, and otherwise by searching.

use hawser::input::Buttons;

use crate::BEAT;
use crate::book::Book;
use crate::course::Course;
use crate::failures::Failures;
use crate::run::{Fate, Run};
use crate::search::{Stuck, Style, search};
use crate::tolerance::{self, Jump};

/// How many more searches are made, each with other luck, for a leg that ought to be possible.
const RETRIES: u32 = 4;

/// Plays legs.
#[derive(Clone)]
pub struct Solver {
    /// The takes to keep to for as long as they work.
    pub filed: Book,
    /// Others that have been found.
    pub spares: Book,
    /// The takes that this solver has played.
    pub used: Book,
    /// The ventures that have come to nothing.
    pub failures: Failures,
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
    /// Whether it had to be searched for.
    pub is_new: bool,
}

/// What a take must be, besides one that arrives.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standard {
    /// Nothing more.
    Any,
    /// It should leave health for the next room.
    Healthy,
    /// It should lose no health at all.
    Unhurt,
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
            Self::Healthy | Self::Unhurt => [2, 6]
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
            Standard::Unhurt => (self.run.tally.damage + self.run.tally.wear) as usize,
            _ => self.fragile().count(),
        }
    }
}

impl Solver {
    /// One that keeps to the takes that are `filed`.
    pub fn new(filed: Book, style: Option<Style>) -> Self {
        Self {
            filed,
            spares: Book::default(),
            used: Book::default(),
            failures: Failures::default(),
            style,
        }
    }

    /// Has later searches go otherwise than any so far.
    pub fn change_luck(&mut self) {
        self.style.iter_mut().for_each(|it| it.luck += RETRIES + 1);
    }

    /// Has every leg be searched for again.
    pub fn forget(&mut self) {
        (self.filed, self.spares) = Default::default();
    }

    /// Whether it has a take filed under `key`.
    pub fn knows(&self, key: &str) -> bool {
        self.filed
            .takes(key)
            .chain(self.spares.takes(key))
            .next()
            .is_some()
    }

    /// The best known take that gets `start` to the end of `course`.
    pub fn recall(&self, start: &Run, course: &Course, standard: Standard) -> Option<Found> {
        let (mut best, mut takes) = (None::<Found>, Vec::new());
        for book in [&self.filed, &self.spares] {
            // A take that was found with no ban may keep to one all the same.
            let unbanned = course.ban.map(|_| book.takes(&course.leg.key(course.room)));
            let others = book
                .takes(&course.key())
                .chain(unbanned.into_iter().flatten());
            let mut others: Vec<_> = others.filter(|it| !takes.contains(it)).collect();
            // Another leg between the same ends may do for this one too, but by a long way round.
            others.sort_by_key(|take| take.len());
            takes.extend(others);
        }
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

    /// Gets `start` to the end of `course`, up to `standard` if that can be done. A search that
    /// fails, or that leaves a jump with no slack, is made again with other luck.
    pub fn solve(
        &mut self,
        start: &Run,
        course: &Course,
        standard: Standard,
    ) -> Result<Found, Stuck> {
        self.solve_within(RETRIES, start, course, standard)
    }

    /// The same with no second chance, for a leg that may well be impossible.
    pub fn attempt(
        &mut self,
        start: &Run,
        course: &Course,
        standard: Standard,
    ) -> Result<Found, Stuck> {
        self.solve_within(0, start, course, standard)
    }

    /// The same with the `fraction` of its patience, unless just that search has failed before.
    /// `start` must be from a kit, since its health and what it has left about are not looked at.
    pub fn venture(&mut self, start: &Run, course: &Course, fraction: u64) -> Result<Found, Stuck> {
        let usual = self.style;
        let style = usual.map(|style| Style {
            patience: style.patience / fraction,
            scruple: style.scruple / fraction,
            ..style
        });
        let number = style.map(|style| Failures::number(start, course, style));
        self.style = style.filter(|_| !number.is_some_and(|it| self.failures.has(it)));
        let found = self.attempt(start, course, Standard::Any);
        self.style = usual;
        number
            .filter(|_| found.is_err())
            .inspect(|&it| self.failures.add(it));
        found
    }

    fn solve_within(
        &mut self,
        retries: u32,
        start: &Run,
        course: &Course,
        standard: Standard,
    ) -> Result<Found, Stuck> {
        let mut best = self
            .recall(start, course, standard)
            .ok_or_else(Stuck::default);
        for retry in 0..=retries {
            let Some(usual) = self.style else { break };
            let luck = usual.luck + retry;
            best = improve(best, start, course, standard, Style { luck, ..usual });
            if best.as_ref().is_ok_and(|it| it.fragile().count() == 0) {
                break;
            }
        }
        if let Ok(found) = &best {
            self.note(course, found);
        }
        best
    }

    /// Keeps `found` as a take of `course` that has been used.
    pub fn note(&mut self, course: &Course, found: &Found) {
        self.spares.add(&course.key(), &found.pads);
        self.used.add(&course.key(), &found.pads);
    }
}

/// Searches for something better than `best`, unless that is up to `standard`.
fn improve(
    mut best: Result<Found, Stuck>,
    start: &Run,
    course: &Course,
    standard: Standard,
    usual: Style,
) -> Result<Found, Stuck> {
    for style in standard.styles(usual) {
        if best.as_ref().is_ok_and(|found| found.flaws(standard) == 0) {
            break;
        }
        let searched = search(start, course, style).map(|pads| Found {
            is_new: true,
            ..replay(start, course, &pads, standard).expect("what is found can be replayed")
        });
        best = match (best, searched) {
            (Ok(old), Ok(new)) if new.flaws(standard) < old.flaws(standard) => Ok(new),
            (Ok(old), _) => Ok(old),
            (Err(_), searched) => Ok(searched?),
        };
    }
    best
}

/// Plays `take`, which counts only if it arrives and holds everything for a beat.
pub(crate) fn replay(
    start: &Run,
    course: &Course,
    take: &[Buttons],
    standard: Standard,
) -> Option<Found> {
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
        is_new: false,
    })
}
