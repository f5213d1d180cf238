//! What happens when a recording is played in the whole game, and whether that is all there is.

use std::collections::{BTreeMap, BTreeSet};

use hawser::data::{Door, Itinerary, Name};
use hawser::input::Pad;
use hawser::input::recording::Recording;
use hawser::math::floor;
use hawser::scenes::{Inputs, Progress, Requests, Scene};
use hawser::world::{Difficulty, Gear, Pilot, World};

use crate::BEAT;
use crate::chart::{Chart, Portal, Room, Spot};
use crate::session::switch_on;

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
    /// Every room that was entered, with its area.
    pub rooms: BTreeSet<(Name, Name)>,
    /// The pilot on first entering each area.
    pub arrivals: BTreeMap<Name, Pilot>,
    /// The area that it ends in.
    pub last_area: Name,
    /// The last room that was entered.
    pub last_room: Name,
    /// The top of the view there, in pixels.
    pub view_top: i32,
    /// The tick of play at which the rope was first had.
    pub winch_at: Option<u32>,
    /// Ticks spent fighting bosses.
    pub boss_ticks: u32,
    /// Whether there was a conversation.
    pub has_talked: bool,
    /// Every sound effect.
    pub heard: BTreeSet<Name>,
    /// The menus that were opened in play.
    pub menus: BTreeSet<&'static str>,
    /// The gear that it has come to.
    pub gear: Gear,
    /// The hints that were shown, each with its room.
    pub hints: BTreeSet<(Name, Name, Name)>,
}

impl Journey {
    /// Plays `recording`.
    pub fn new(chart: &Chart, recording: Recording) -> Self {
        Self::until(chart, recording, |_| false)
    }

    /// Plays `recording`, or only until that `is_enough`.
    pub fn until(chart: &Chart, recording: Recording, is_enough: impl Fn(&Self) -> bool) -> Self {
        let (mut game, pads): (_, Vec<_>) = (switch_on(recording), recording.pads().collect());
        let holds = pads.chunk_by(PartialEq::eq).map(|hold| hold.len() as u32);
        let has_stick = pads.iter().any(|&pad| pad != Pad::holding(pad.buttons));
        let mut journey = Self {
            shortest_hold: holds.min().unwrap_or(0),
            is_assisted: has_stick || recording.room().is_some(),
            ..Self::default()
        };
        let (mut pause, mut was_alive, mut was_between) = (0, true, false);
        let doors = doors_of(chart);
        for pad in pads.into_iter().map(Some).chain([None]) {
            // One that ends in a doorway is given a tick more, to come through it.
            let Some(pad) = pad.or(was_between.then_some(Pad::IDLE)) else {
                break;
            };
            let assets = chart.compiled.assets(game.area());
            let Some(mut assets) = assets.filter(|_| !is_enough(&journey)) else {
                break;
            };
            assets.area.doors = &doors[&game.area()];
            let mut requests = Requests::default();
            game.tick(&Inputs::from(pad), &assets, &mut requests);
            journey
                .heard
                .extend(requests.sounds.cues.iter().map(|cue| cue.effect));
            journey.credits |= game.scene() == Scene::Credits;
            let Some(world) = game.play().map(|play| play.world()) else {
                continue;
            };
            journey.menus.extend(game.menu());
            journey.note_sights(world);
            journey.gear = world.pilot.gear;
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

    fn note_sights(&mut self, world: &World) {
        (self.last_area, self.last_room) = (world.room.entrance.area, world.room.map.name);
        self.rooms
            .extend(self.last_room.some().map(|room| (self.last_area, room)));
        if self.last_room != Name::NONE {
            (self.arrivals.entry(self.last_area)).or_insert_with(|| world.pilot.clone());
        }
        let hint = world.output.hint.some();
        (self.hints).extend(hint.map(|hint| (self.last_area, self.last_room, hint)));
        self.view_top = floor(world.room.camera.position.y);
        let has_winch = world.pilot.gear.contains(Gear::WINCH);
        self.winch_at = self.winch_at.or(has_winch.then_some(self.ticks));
        self.boss_ticks += u32::from(world.output.boss.is_some());
        self.has_talked |= world.room.conversation.is_running();
    }

    /// Whether the `signal` of `area` had been raised when `later` was first entered.
    pub fn has_beaten(&self, area: &str, signal: &str, later: &str) -> bool {
        let fact = Name::of(signal).as_signal_in(Name::of(area));
        (self.arrivals.get(&Name::of(later))).is_some_and(|pilot| pilot.facts.has(fact))
    }

    /// Whether `room` was entered.
    pub fn has_seen(&self, room: &Room) -> bool {
        self.rooms
            .contains(&(Name::of(room.area), Name::of(room.name)))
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
        let (shared, mut pilot) = (chart.compiled.shared.bundle(), self.pilot.clone());
        let finds = Itinerary::of(&shared).finds;
        for fact in chart.new_facts().filter(|fact| finds.contains(fact)) {
            pilot.facts.learn(fact);
        }
        let progress = Progress::of(&pilot, &shared);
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
                faults.push(format!("{} is left", prize.describe(room)));
            }
        }
        let things = chart.rooms.iter().flat_map(|room| &room.things);
        let mut traders = things.filter(|it| it.kind.name == "trader");
        if !traders.any(|it| self.pilot.facts.has(it.placed.id)) {
            faults.push("it buys nothing".into());
        }
        faults
    }
}

/// Each area's doors, leading where `chart` says that they do.
fn doors_of(chart: &Chart) -> BTreeMap<Name, Vec<Door>> {
    let led = |door: &Door| Door {
        to: chart.bypass(door.to),
        ..*door
    };
    let rooms = chart.rooms.iter().chain(&chart.new_rooms);
    rooms
        .map(|room| {
            (
                Name::of(room.area),
                room.assets.area.doors.iter().map(led).collect(),
            )
        })
        .collect()
}
