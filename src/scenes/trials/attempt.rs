//! The rules of a trial: when its clock runs, and how it ends.

use super::{Trial, VENUES, arena};
use crate::audio::Sounds;
use crate::data::Assets;
use crate::input::{Actions, Controls};
use crate::name;
use crate::world::{Event, World};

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

/// One try at a trial, in a world that was started with its [pilot](Trial::pilot).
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
}

impl Attempt {
    /// The ticks that a room runs before it is ready.
    pub const LEAD: u32 = 16;
    /// The ticks that a beaten boss is looked at.
    const REST: u32 = 90;

    /// Its beginning.
    pub fn new(trial: Trial) -> Self {
        Self {
            trial,
            phase: Phase::Arriving,
            ticks: 0,
            stage: 0,
            rested: 0,
            bout: arena::Bout::default(),
        }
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
    #[inline(never)]
    pub fn admit(
        &mut self,
        mut controls: Controls,
        world: &mut World,
        assets: &Assets,
    ) -> Option<Controls> {
        if let Some(place) = world.destination() {
            // Whatever was said in a boss's room has been heard before.
            let area = &assets.area;
            for room in area.rooms.iter().filter(|room| room.name == place.room) {
                let placed = room.placements.of(area.placements).iter();
                for cue in placed.filter(|placed| placed.kind == name!("cue")) {
                    world.pilot.facts.learn(cue.id);
                }
            }
        }
        match self.phase {
            Phase::Ready if controls == Controls::NEUTRAL => None,
            Phase::Ready | Phase::Running => {
                (self.phase, self.ticks, self.rested) = (Phase::Running, self.ticks + 1, 0);
                // Leaving would end the run, which is wanted only if nothing else can.
                if self.trial.machine().is_some() && !world.room.no_damage {
                    controls.actions -= Actions::MORPH;
                }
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
        let hero = world.seat.body().and_then(|hero| world.get(hero));
        let has_fallen = hero.is_none_or(|hero| hero.health <= 0);
        let (machine, is_driving) = (self.trial.machine(), world.seat.is_borrowing());
        match (self.phase, machine) {
            (Phase::Arriving, Some(kind)) if !is_driving => {
                arena::seat(kind, &mut world.context(assets, sounds));
            }
            (Phase::Arriving, _) if world.room.clock >= Self::LEAD => self.phase = Phase::Ready,
            (Phase::Running, Some(_)) if !is_driving => self.phase = Phase::Done,
            (Phase::Running, Some(_)) => {
                arena::tick(
                    self.ticks,
                    &mut self.bout,
                    &mut world.context(assets, sounds),
                );
            }
            (Phase::Running | Phase::Resting, _) if has_fallen => self.phase = Phase::Lost,
            (Phase::Running, _) if self.trial.is_course() => {
                if world.output.event == Event::Finished {
                    self.phase = Phase::Done;
                }
            }
            (Phase::Running, _) => {
                if world.room.doom.is_some() || world.pilot.facts.has(VENUES[self.stage].beaten) {
                    let is_last = self.stage + 1 == VENUES.len();
                    self.phase = if is_last { Phase::Done } else { Phase::Resting };
                }
            }
            (Phase::Resting, _) if world.is_between_rooms() => {
                (self.phase, self.stage) = (Phase::Arriving, self.stage + 1);
            }
            (Phase::Resting, _) if self.rested == Self::REST => {
                world.seat.leave_machine();
                world.room.travel(world.room.entrance);
            }
            _ => {}
        }
        // Every way out leads to the trial's own room.
        if world.is_between_rooms() {
            world.room.travel(self.trial.place(self.stage));
        }
    }
}
