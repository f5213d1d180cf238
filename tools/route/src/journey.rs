//! What happens when a recording is played in the whole game, and whether that is all there is.

use std::collections::BTreeSet;

use hawser::data::Name;
use hawser::input::Pad;
use hawser::input::recording::Recording;
use hawser::scenes::{Game, Progress, Scene};
use hawser::world::{Difficulty, Pilot};

use crate::BEAT;
use crate::chart::{Chart, Portal, Spot};
use crate::session::tick;

/// A whole game is played for at least this many ticks.
pub const SHORTEST_GAME: u32 = 25 * 60 * 60;
/// Holding nothing for longer than this, with nothing to read and no lift under foot, is idling.
pub const LONGEST_PAUSE: u32 = 10 * 60;

/// What a recording did.
#[derive(Debug, Default)]
pub struct Journey {
    /// Ticks of play: not those of the title or the ending.
    pub ticks: u32,
    /// Those of them in which nothing was held, with nothing to read and no lift under foot.
    pub idle: u32,
    /// The most of those in a row.
    pub longest_pause: u32,
    /// The fewest ticks that the pad stayed as it was.
    pub shortest_hold: u32,
    /// Whether a stick was used, or the game was begun other than by switching on.
    pub is_assisted: bool,
    /// Whether it got to the credits.
    pub credits: bool,
    /// How often Hawser was destroyed.
    pub deaths: u32,
    /// How often the lift network was ridden.
    pub rides: u32,
    /// Every door that was passed, from either side.
    pub doors: BTreeSet<Spot>,
    /// The pilot at the last tick of play.
    pub pilot: Pilot,
}

impl Journey {
    /// Plays `recording`.
    pub fn new(chart: &Chart, recording: Recording) -> Self {
        let (mut game, pads): (_, Vec<_>) = (Box::new(Game::new()), recording.pads().collect());
        if let Some((area, room)) = recording.room() {
            game.start_in(Name::of(area), Name::of(room));
        }
        let holds = pads.chunk_by(PartialEq::eq).map(|hold| hold.len() as u32);
        let has_stick = pads.iter().any(|&pad| pad != Pad::holding(pad.buttons));
        let mut journey = Self {
            shortest_hold: holds.min().unwrap_or(0),
            is_assisted: has_stick || recording.room().is_some(),
            ..Self::default()
        };
        let (mut pause, mut was_alive, mut was_between) = (0, true, false);
        for pad in pads {
            tick(&mut game, chart.compiled, pad);
            journey.credits |= game.scene() == Scene::Credits;
            let Some(world) = game.play().map(|play| play.world()) else {
                continue;
            };
            let is_idle = crate::is_idle(world, pad.buttons);
            pause = if is_idle { pause + 1 } else { 0 };
            journey.ticks += 1;
            journey.idle += u32::from(is_idle);
            journey.longest_pause = journey.longest_pause.max(pause);
            let is_alive = crate::health(world) > 0;
            journey.deaths += u32::from(was_alive && !is_alive);
            if was_between && !world.is_between_rooms() {
                journey.note_arrival(chart, chart.find(world.room.entrance));
            }
            (was_alive, was_between) = (is_alive, world.is_between_rooms());
        }
        journey.pilot = game
            .on_show()
            .map(|play| play.pilot().clone())
            .unwrap_or_default();
        journey
    }

    fn note_arrival(&mut self, chart: &Chart, spot: Option<Spot>) {
        match spot.map(|spot| (spot, chart.end(spot).portal)) {
            Some((spot, Portal::Door(_))) => self
                .doors
                .extend(chart.beyond(spot).into_iter().chain([spot])),
            Some((_, Portal::Station)) => self.rides += 1,
            _ => {}
        }
    }

    /// Each way in which it is not a whole game, played as a person could.
    pub fn faults(&self, chart: &Chart) -> Vec<String> {
        let progress = Progress::of(&self.pilot, &chart.compiled.shared.bundle());
        let rules = [
            (self.credits, "it does not reach the credits".to_owned()),
            (
                !self.is_assisted,
                "it uses a stick, or does not begin at power-on".into(),
            ),
            (
                self.pilot.difficulty == Difficulty::Normal,
                "it is not on normal".into(),
            ),
            (
                self.deaths == 0,
                format!("Hawser is destroyed {} times", self.deaths),
            ),
            (
                self.ticks >= SHORTEST_GAME,
                format!("it plays for only {} ticks", self.ticks),
            ),
            (
                self.shortest_hold >= BEAT,
                format!("a hold lasts only {} ticks", self.shortest_hold),
            ),
            (
                self.longest_pause <= LONGEST_PAUSE,
                format!("it idles for {} ticks", self.longest_pause),
            ),
            (
                progress.percent() == 100,
                format!("the game counts it {}% complete", progress.percent()),
            ),
        ];
        let broken = rules.into_iter().filter(|(holds, _)| !holds);
        let mut faults: Vec<_> = broken.map(|(_, fault)| fault).collect();

        let story = chart.story();
        for spot in chart
            .spots()
            .filter(|spot| story.contains(&chart.rooms[spot.room].area))
        {
            if matches!(chart.end(spot).portal, Portal::Door(_)) && !self.doors.contains(&spot) {
                faults.push(format!("the door {} is never passed", chart.describe(spot)));
            }
        }
        for room in chart.rooms.iter().filter(|room| story.contains(&room.area)) {
            let prizes = room.things.iter().filter(|thing| thing.is_prize());
            for prize in prizes.filter(|prize| !self.pilot.facts.has(prize.placed.id)) {
                let (kind, at) = (prize.kind.name, prize.at());
                faults.push(format!(
                    "the {kind} in {} at {},{} is left",
                    room.path(),
                    at.x,
                    at.y
                ));
            }
        }
        faults
    }
}
