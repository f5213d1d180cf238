//! The rules of a trial: when its clock runs, and how it ends.

use super::{Trial, VENUES, arena};
use crate::audio::Sounds;
use crate::data::{Assets, Bundle, Par, Place};
use crate::input::Controls;
use crate::world::{Conversation, Event, Gear, Kind, Pilot, World};

/// How far an attempt has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The room is fading in.
    Arriving,
    /// The world waits for the player to move, so every run meets it in the same state.
    Ready,
    /// The clock runs.
    Running,
    /// A boss of the rush is down, and the next is to come.
    Resting,
    /// It has a result.
    Done,
    /// Hawser fell.
    Lost,
}

/// One try at a trial, in a world that was started with the pilot that it [begins](Self::begin) with.
#[derive(Clone, Copy, Debug)]
pub struct Attempt {
    /// What is being tried.
    pub trial: Trial,
    /// How far it has got.
    pub phase: Phase,
    /// What the clock says.
    pub ticks: u32,
    /// Which fight of the rush it is at.
    pub stage: usize,
    /// Ticks since the clock stopped.
    pub rested: u32,
    /// What the arena keeps.
    pub bout: arena::Bout,
    // What follows from the trial is looked up once, by a menu, so play has no code for that.
    /// The run that its medals come from. It takes no time if there is none.
    pub par: Par,
    machine: Option<&'static Kind>,
    start: Place,
    kit: (Gear, u8),
}

impl Attempt {
    /// The ticks that a room runs before it is ready.
    pub const LEAD: u32 = 16;
    /// The ticks that a beaten boss is looked at.
    const REST: u32 = 90;

    /// One at `trial`, which is yet to begin.
    pub fn new(trial: Trial, shared: &Bundle) -> Self {
        Self {
            trial,
            phase: Phase::Arriving,
            ticks: 0,
            stage: 0,
            rested: 0,
            bout: arena::Bout::default(),
            par: trial.par(shared).copied().unwrap_or_default(),
            machine: trial.machine(),
            start: trial.place(0),
            kit: trial.kit(),
        }
    }

    /// Goes back to its beginning, and gives the pilot who plays it: the same for everybody.
    pub fn begin(&mut self) -> Pilot {
        (self.phase, self.ticks, self.stage, self.rested) = (Phase::Arriving, 0, 0, 0);
        self.bout = arena::Bout::default();
        let mut pilot = Pilot::new(self.start);
        (pilot.gear, pilot.plating) = self.kit;
        pilot
    }

    /// Whether it has ended, well or badly.
    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Done | Phase::Lost)
    }

    /// How many bosses of the rush are down.
    pub fn bosses_beaten(&self) -> u32 {
        self.stage as u32 + u32::from(matches!(self.phase, Phase::Resting | Phase::Done))
    }

    /// What the world is to be ticked with when the pad says `controls`, unless it is to wait.
    pub fn admit(&mut self, controls: Controls) -> Option<Controls> {
        match self.phase {
            Phase::Ready if controls == Controls::NEUTRAL => None,
            Phase::Ready | Phase::Running => {
                (self.phase, self.ticks, self.rested) = (Phase::Running, self.ticks + 1, 0);
                Some(controls)
            }
            _ => {
                self.rested += 1;
                Some(Controls::NEUTRAL)
            }
        }
    }

    /// Takes note of the tick that the world has just run.
    #[inline(never)]
    pub fn follow(&mut self, world: &mut World, assets: &Assets, sounds: &mut Sounds) {
        // Whatever is said in a boss's room has been heard before.
        world.room.conversation = Conversation::SILENCE;
        let has_fallen = world.player().is_none_or(|unit| unit.health <= 0);
        let (is_leaving, is_driving) = (world.is_between_rooms(), world.seat.is_borrowing());
        let cx = &mut world.context(assets, sounds);
        let venue = &VENUES[self.stage % VENUES.len()];
        match (self.phase, self.machine) {
            (Phase::Arriving, Some(kind)) if !is_driving => _ = arena::seat(kind, cx),
            (Phase::Arriving, _) if cx.room.clock >= Self::LEAD => self.phase = Phase::Ready,
            (Phase::Running, Some(_)) if !is_driving => self.phase = Phase::Done,
            (Phase::Running, Some(_)) => _ = arena::tick(self.ticks, &mut self.bout, cx),
            (Phase::Running | Phase::Resting, _) if has_fallen && !is_driving => {
                (self.phase, self.rested) = (Phase::Lost, 0);
            }
            (Phase::Running, _) if self.trial.is_course() && cx.output.event == Event::Finished => {
                self.phase = Phase::Done;
            }
            (Phase::Running, _) if cx.room.doom.is_some() || cx.pilot.facts.has(venue.beaten) => {
                let is_last = self.stage + 1 == VENUES.len();
                self.phase = if is_last { Phase::Done } else { Phase::Resting };
            }
            (Phase::Resting, _) if is_leaving => {
                (self.phase, self.stage) = (Phase::Arriving, self.stage + 1);
            }
            (Phase::Resting, _) if self.rested == Self::REST => {
                cx.seat.leave_machine();
                cx.room.travel(self.start);
            }
            _ => {}
        }
        // Every way out leads to the trial's own room, which for the rush is that of its stage.
        if is_leaving {
            let lair = VENUES.get(self.stage).filter(|_| self.stage > 0);
            cx.room.travel(lair.map_or(self.start, |venue| venue.lair));
        }
    }
}
