//! Whether each jump and swing still works when it is mistimed.
//!
//! A press of jump or rope is *required* if the flight after it ends on a footing that cannot be
//! walked to from the last one. It has slack if, made [`SLACK`] ticks early and again that late,
//! it reaches the same footing without touching a hazard. After the press the player may play on
//! as recorded, keep the same way held, or react and steer for the landing; nothing is searched.
//!
//! Presses are mistimed one at a time. The search tests its own jumps as it goes, and settles for
//! one with no slack only when it finds no other.

use hawser::data::{Class, Shape, TILE};
use hawser::input::Buttons;
use hawser::math::{Point, Vec2, floor, px};
use hawser::world::{Handle, Terrain};

use crate::course::Course;
use crate::hands::towards;
use crate::run::{Fate, Run, WAYS};
use crate::{BEAT, distance};

/// How many ticks early or late a press may be.
pub const SLACK: usize = 2;
/// The buttons whose timing matters.
pub const TIMED: Buttons = Buttons::CROSS.union(Buttons::CIRCLE);
/// Anything that stays in the air for longer is flying, not jumping.
pub const LONGEST_FLIGHT: usize = 150;
/// A press that has not left its footing after this many ticks was no jump.
const TAKE_OFF: usize = 14;
/// A person steers in answer to what they see after this many ticks.
const REACTION: usize = 12;
/// A mistimed flight may land this much later.
const GRACE: usize = 40;
/// Two bites this near each other are on the same grip.
const SAME_GRIP: i32 = 64;

/// What holds the player up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Footing {
    /// Nothing.
    Air,
    /// The floor here.
    Floor(Point),
    /// This lift.
    Lift(Handle),
    /// The rope, whose hook is here.
    Rope(Point),
    /// The leg's last door has been passed.
    Beyond,
}

/// A required press.
#[derive(Clone, Copy, Debug)]
pub struct Jump {
    /// Its tick.
    pub tick: usize,
    /// Where the player's feet were.
    pub at: Point,
    /// What is wrong with it, if anything.
    pub fault: Option<&'static str>,
}

/// How the player carries on after a mistimed press.
#[derive(Clone, Copy, PartialEq)]
enum Sequel {
    /// As recorded, all of it as early or late as the press.
    InStep,
    /// As recorded, and back on time.
    OnTime,
    /// Steering for the landing, or throwing the rope when it would bite there.
    Watchful,
    /// Holding the way that was held at the press.
    Dogged,
}

impl Footing {
    /// That of `run`.
    pub fn of(run: &Run) -> Self {
        let hook = || {
            run.world
                .actors(Class::Player)
                .find(|it| it.kind.name == "hook")
        };
        match run.world.player() {
            _ if run.tally.fate == Fate::Arrived && run.world.is_between_rooms() => Self::Beyond,
            _ if run.is_hanging() => hook().map_or(Self::Air, |it| Self::Rope(it.position.floor())),
            Some(me) if me.is_grounded() => me.carrier.map_or(Self::Floor(run.feet()), Self::Lift),
            _ => Self::Air,
        }
    }

    /// Whether `other` is the same lift or grip, or a floor that can be walked to from this.
    pub fn leads_to(self, other: Self, terrain: &Terrain) -> bool {
        match (self, other) {
            (Self::Floor(from), Self::Floor(to)) => is_walkable(terrain, from, to),
            (Self::Rope(from), Self::Rope(to)) => distance(from, to) <= SAME_GRIP,
            _ => self == other && self != Self::Air,
        }
    }
}

/// Whether an unbroken floor with no hazard, and no step over a tile high, joins two points.
fn is_walkable(terrain: &Terrain, from: Point, to: Point) -> bool {
    // A body can stand with its middle this far beyond an edge.
    const OVERHANG: i32 = 12;
    let (side, mut y) = ((to.x - from.x).signum(), from.y);
    for along in (OVERHANG..=(to.x - from.x).abs() - OVERHANG).step_by(TILE as usize / 2) {
        let x = from.x + side * along;
        let above = Vec2::px(x, y - TILE - 1);
        let ground = terrain.floor_below(above, px(2 * TILE + 2));
        let Some(ground) = ground.filter(|_| !terrain.blocks(above)) else {
            return false;
        };
        y = floor(ground);
        if terrain.shape_at(Vec2::px(x, y - 4)) == Shape::Hazard {
            return false;
        }
    }
    (y - to.y).abs() <= TILE
}

/// What the recorded run was doing just before a tick.
#[derive(Clone, Copy)]
struct Moment {
    footing: Footing,
    feet: Point,
    scalds: u32,
    /// Whether a press now is no part of getting anywhere: it turns a page, or is in a fight.
    exempt: bool,
}

/// Every required press among `pads`, which are played from `start`.
pub fn jumps(start: &Run, course: &Course, pads: &[Buttons]) -> Vec<Jump> {
    let mut run = start.clone();
    let observe = |run: &Run| Moment {
        footing: if run.tally.ticks == 0 && run.world.is_between_rooms() {
            Footing::Air
        } else {
            Footing::of(run)
        },
        feet: run.feet(),
        scalds: run.tally.scalds,
        exempt: run.world.room.conversation.is_running() || course.fight(run).is_some(),
    };
    let mut moments = vec![observe(&run)];
    for &buttons in pads {
        run.tick(course, buttons);
        moments.push(observe(&run));
    }

    let (mut trial, mut played, mut jumps) = (start.clone(), 0, Vec::new());
    run.copy(start);
    for tick in SLACK..pads.len() {
        let button = (pads[tick] - pads[tick - 1]) & TIMED;
        let Some(landing) = landing_of(&moments, tick).filter(|_| !button.is_empty()) else {
            continue;
        };
        played += run.play(course, &pads[played..tick - SLACK]);
        let mut earlier = moments[..=tick].iter().rev().map(|moment| moment.footing);
        let origin = earlier
            .find(|&it| it != Footing::Air)
            .unwrap_or(Footing::Air);
        let goal = moments[landing].footing;
        if origin.leads_to(goal, &run.world.room.terrain) {
            continue;
        }
        let flight = Flight {
            pads: &pads[tick - SLACK..landing],
            button,
            goal,
        };
        let mut works = |shift: isize| {
            let sequels = [
                Sequel::InStep,
                Sequel::Watchful,
                Sequel::OnTime,
                Sequel::Dogged,
            ];
            sequels.into_iter().any(|sequel| {
                trial.copy(&run);
                flight.lands(&mut trial, course, shift, sequel)
            })
        };
        let fault = match () {
            () if moments[landing].scalds > moments[tick].scalds => Some("touches a hazard"),
            () if !works(SLACK as isize) => Some("fails when late"),
            () if !works(-(SLACK as isize)) => Some("fails when early"),
            () => None,
        };
        let at = moments[tick].feet;
        jumps.push(Jump { tick, at, fault });
    }
    jumps
}

/// The moment at which a flight that includes `tick` ends.
fn landing_of(moments: &[Moment], tick: usize) -> Option<usize> {
    let kind = |moment: &Moment| std::mem::discriminant(&moment.footing);
    let now = moments.get(tick).filter(|moment| !moment.exempt)?;
    let later = || (tick..).zip(&moments[tick..]);
    let is_off = |it: &Moment| it.footing == Footing::Air || kind(it) != kind(now);
    let (off, _) = later().take(TAKE_OFF).find(|(_, it)| is_off(it))?;
    let mut flight = later().take(LONGEST_FLIGHT).skip(off - tick);
    flight
        .find(|(_, it)| it.footing != Footing::Air)
        .map(|(index, _)| index)
}

/// A recorded flight, from [`SLACK`] ticks before its press until it lands.
struct Flight<'a> {
    pads: &'a [Buttons],
    button: Buttons,
    goal: Footing,
}

impl Flight<'_> {
    /// The recorded pad, with the first and the last held on beyond the flight.
    fn pad(&self, tick: isize) -> Buttons {
        self.pads[tick.clamp(0, self.pads.len() as isize - 1) as usize]
    }

    /// Whether `run` gets to the goal with the press `shift` ticks late.
    fn lands(&self, run: &mut Run, course: &Course, shift: isize, sequel: Sequel) -> bool {
        let (scalds, press) = (run.tally.scalds, SLACK as isize + shift);
        let mut reaction = Buttons::empty();
        for tick in 0..(self.pads.len() + GRACE) as isize {
            let (on_time, shifted) = (self.pad(tick), self.pad(tick - shift));
            let watched = tick - press - REACTION as isize;
            if watched >= 0 && watched % BEAT as isize == 0 {
                reaction = self.react(run, shifted);
            }
            let buttons = match sequel {
                Sequel::OnTime => (on_time - self.button) | (shifted & self.button),
                Sequel::Dogged if tick >= press => {
                    (shifted - WAYS) | (self.pad(SLACK as isize) & WAYS)
                }
                Sequel::Watchful if watched >= 0 => reaction,
                _ => shifted,
            };
            run.tick(course, buttons);
            if run.tally.scalds > scalds || run.tally.fate == Fate::Spoilt {
                return false;
            }
            let terrain = &run.world.room.terrain;
            if tick >= press && Footing::of(run).leads_to(self.goal, terrain) {
                return true;
            }
        }
        false
    }

    /// What a person who watches would hold instead of `recorded`.
    fn react(&self, run: &Run, recorded: Buttons) -> Buttons {
        let steered = |x| (recorded - WAYS) | towards(run, x);
        match self.goal {
            Footing::Floor(at) => steered(at.x),
            Footing::Lift(lift) => run
                .world
                .get(lift)
                .map_or(recorded, |it| steered(floor(it.position.x))),
            Footing::Rope(hook) => {
                let bite = run.world.seat.bite;
                let would_bite = bite.is_some_and(|bite| distance(bite.floor(), hook) <= SAME_GRIP);
                let throws = would_bite && !run.tally.held.contains(Buttons::CIRCLE);
                (recorded - Buttons::CIRCLE)
                    | if throws {
                        Buttons::CIRCLE
                    } else {
                        Buttons::empty()
                    }
            }
            Footing::Air | Footing::Beyond => recorded,
        }
    }
}
