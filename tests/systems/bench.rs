//! The test bench: a real world, in rooms sketched as text and compiled with the real art.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::LazyLock;

use hawser::actors::CAST;
use hawser::actors::parts::machine::is_machine;
use hawser::actors::sump::leech;
use hawser::audio::Sounds;
use hawser::data::{Assets, Name, Place, Property, Value};
use hawser::input::{Actions, Controls};
use hawser::math::{Fx, Vec2};
use hawser::world::{
    Actor, Context, Driver, Faction, Force, Gear, Handle, Hit, Kind, Pilot, Traits, World,
};
pub use hawser_assets::Sketch;
use hawser_assets::{Compiled, Contents, Options};

pub const IDLE: Controls = Controls::NEUTRAL;
pub const LEFT: Controls = Controls::steering(-1, 0);
pub const RIGHT: Controls = Controls::steering(1, 0);
pub const UP: Controls = Controls::steering(0, -1);
pub const DOWN: Controls = Controls::steering(0, 1);
pub const JUMP: Controls = IDLE.with(Actions::JUMP);
pub const ATTACK: Controls = IDLE.with(Actions::ATTACK);
pub const ROPE: Controls = IDLE.with(Actions::ROPE);
pub const MORPH: Controls = IDLE.with(Actions::MORPH);

/// The height of the floor of a [`Plan::hall`], and where Hawser starts along it.
pub const FLOOR: i32 = 14 * 16;
pub const START: i32 = 100;

const DIALOGUE: &str = "[test_long]\nBosun: One.\nHawser: Two.\n[test_short]\nBosun: Again.\n";

/// The game's own assets.
pub static GAME: LazyLock<Compiled> = LazyLock::new(|| {
    let options = Options {
        sound: false,
        ..Options::default()
    };
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets");
    hawser_assets::compile(&root, &options).unwrap_or_else(|problems| panic!("{problems}"))
});

/// The tiles of a room, in the marks that [`Sketch`] takes.
pub struct Plan(Vec<Vec<char>>);

impl Plan {
    /// One screen high and empty, with a floor.
    pub fn hall(columns: usize) -> Self {
        Self::open(columns, 15)
    }

    /// Empty, with a floor in the last row.
    pub fn open(columns: usize, rows: usize) -> Self {
        Self(vec![vec!['.'; columns]; rows]).block(0, rows - 1, columns, 1, '#')
    }

    /// Fills a rectangle of tiles.
    pub fn block(
        mut self,
        column: usize,
        row: usize,
        columns: usize,
        rows: usize,
        mark: char,
    ) -> Self {
        self.0[row..row + rows]
            .iter_mut()
            .for_each(|line| line[column..column + columns].fill(mark));
        self
    }

    /// Writes `marks` along a row.
    pub fn line(mut self, column: usize, row: usize, marks: &str) -> Self {
        self.0[row].splice(column..column + marks.len(), marks.chars());
        self
    }

    /// A room of this name, with no start.
    pub fn named(self, name: &str) -> Sketch {
        Sketch::new(
            name,
            &self.0.iter().map(String::from_iter).collect::<Vec<_>>(),
        )
    }

    /// A room where Hawser starts at `feet`.
    pub fn from(self, feet: [i32; 2]) -> Sketch {
        self.named("test").start(feet)
    }
}

/// A hall one screen wide, with Hawser at [`START`].
pub fn hall() -> Sketch {
    Plan::hall(20).from([START, FLOOR])
}

pub struct Bench {
    pub world: Box<World>,
    /// Every sound effect so far.
    pub heard: Vec<Name>,
    area: Contents,
}

impl Bench {
    /// Hawser, with his tools and the short rope, settled on his feet in `room`.
    pub fn new(room: Sketch) -> Self {
        Self::with_rooms(&[room], Gear::ON_TRIAL - Gear::LONG_LINE)
    }

    /// Hawser with all his tools, in the area whose art and code `kind` needs.
    pub fn for_kind(kind: &Kind, room: Sketch) -> Self {
        Self::in_area(home_of(kind), &[room], Gear::ON_TRIAL)
    }

    pub fn with_rooms(rooms: &[Sketch], gear: Gear) -> Self {
        Self::in_area("slipway", rooms, gear)
    }

    pub fn in_area(name: &str, rooms: &[Sketch], gear: Gear) -> Self {
        let area = GAME
            .sketched_tables(name, rooms, DIALOGUE)
            .unwrap_or_else(|problems| panic!("{problems}"));
        Self::arriving(area, Place::start_of(Name::of(name), Name::NONE), gear)
    }

    /// Hawser in one of the game's own rooms, come in by `door`.
    pub fn at_door([area, room, door]: [&str; 3], gear: Gear) -> Self {
        let contents = GAME
            .areas
            .iter()
            .find(|it| it.name == area)
            .expect("an area");
        let [area, room, spot] = [area, room, door].map(Name::of);
        Self::arriving(contents.clone(), Place { area, room, spot }, gear)
    }

    fn arriving(area: Contents, place: Place, gear: Gear) -> Self {
        let mut bench = Self {
            world: Box::new(World::new()),
            heard: Vec::new(),
            area,
        };
        bench.world.start(Pilot {
            gear,
            ..Pilot::new(place)
        });
        bench.run(3, IDLE);
        bench
    }

    /// Hawser, with all gear, at the start of one of the game's own rooms. Nobody talks, and
    /// `signals` have been raised.
    pub fn in_arena(area: &str, room: &str, signals: &[&str]) -> Self {
        let contents = GAME.areas.iter().find(|it| it.name == area).unwrap();
        let area = Name::of(area);
        let mut pilot = Pilot::new(Place::start_of(area, Name::of(room)));
        pilot.gear = Gear::all();
        let (bundle, signals) = (contents.bundle(), signals.iter());
        let map = bundle.rooms.iter().find(|it| it.name == Name::of(room));
        let placed = map.unwrap().placements.of(bundle.placements).iter();
        let cues = placed
            .filter(|it| it.kind == Name::of("cue"))
            .map(|it| it.id);
        for fact in cues.chain(signals.map(|it| Name::of(it).as_signal_in(area))) {
            pilot.facts.learn(fact);
        }
        let mut bench = Self {
            world: Box::new(World::new()),
            heard: Vec::new(),
            area: contents.clone(),
        };
        bench.world.start(pilot);
        bench.run(3, IDLE);
        bench
    }

    /// Goes on from a moment in one of the game's own areas.
    pub fn resuming(world: &World) -> Self {
        let mut areas = GAME.areas.iter();
        let area = areas.find(|it| Name::of(&it.name) == world.room.entrance.area);
        Self {
            world: Box::new(world.clone()),
            heard: Vec::new(),
            area: area.unwrap().clone(),
        }
    }

    /// Loads one of the game's own areas, as the console does when the world asks for another.
    pub fn load(&mut self, area: &str) {
        self.area = GAME
            .areas
            .iter()
            .find(|it| it.name == area)
            .unwrap()
            .clone();
    }

    pub fn assets(&self) -> Assets<'_> {
        Assets {
            shared: GAME.shared.bundle(),
            area: self.area.bundle(),
        }
    }

    /// One tick, in which the world may be frozen or fading.
    pub fn tick(&mut self, controls: Controls) {
        let (assets, mut sounds) = (
            Assets {
                shared: GAME.shared.bundle(),
                area: self.area.bundle(),
            },
            Sounds::default(),
        );
        self.world.tick(controls, &CAST, &assets, &mut sounds);
        self.heard.extend(sounds.cues.iter().map(|cue| cue.effect));
    }

    /// One tick in which the world moves, after any in which it is frozen.
    pub fn step(&mut self, controls: Controls) {
        while self.world.output.jolt.freeze > 0 {
            self.tick(controls);
        }
        self.tick(controls);
    }

    pub fn run(&mut self, ticks: usize, controls: Controls) {
        (0..ticks).for_each(|_| self.step(controls));
    }

    /// Presses for one tick, and lets go for one.
    pub fn tap(&mut self, controls: Controls) {
        self.step(controls);
        self.step(IDLE);
    }

    /// Holds `controls` until `done`, and returns how many ticks that took.
    #[track_caller]
    pub fn until(&mut self, controls: Controls, done: impl Fn(&Self) -> bool) -> usize {
        for ticks in 0..3000 {
            if done(self) {
                return ticks;
            }
            self.step(controls);
        }
        panic!("it never happened");
    }

    /// Changes the world from outside.
    pub fn meddle<T>(&mut self, change: impl FnOnce(&mut Context) -> T) -> T {
        let (assets, mut sounds) = (
            Assets {
                shared: GAME.shared.bundle(),
                area: self.area.bundle(),
            },
            Sounds::default(),
        );
        change(&mut self.world.context(&assets, &mut sounds))
    }

    #[track_caller]
    pub fn edit(&mut self, handle: Handle, change: impl FnOnce(&mut Actor)) {
        self.meddle(|cx| cx.get_mut(handle).map(change))
            .expect("the actor is there");
    }

    /// Makes an actor with its feet at `[x, y]`.
    #[track_caller]
    pub fn spawn(&mut self, kind: &'static Kind, [x, y]: [i32; 2]) -> Handle {
        let position = Vec2::px(x, y) - Vec2::new(Fx::ZERO, kind.half.y);
        self.meddle(|cx| cx.spawn(kind, position).map(|actor| actor.handle))
            .expect("a free slot")
    }

    /// The same, with nobody driving it.
    #[track_caller]
    pub fn spawn_idle(&mut self, kind: &'static Kind, feet: [i32; 2]) -> Handle {
        let handle = self.spawn(kind, feet);
        self.edit(handle, |actor| actor.driver = Driver::Nobody);
        handle
    }

    /// Puts on its feet an actor that would otherwise make for the roof.
    pub fn set_down(&mut self, handle: Handle) {
        if *self.get(handle).kind == leech::KIND {
            self.edit(handle, |leech| leech.set_phase(leech::Phase::Crawling));
        }
    }

    /// Deals damage that nothing can shield against.
    pub fn hurt(&mut self, handle: Handle, damage: i16) -> bool {
        self.meddle(|cx| {
            cx.hit(
                handle,
                Hit {
                    damage,
                    push: Vec2::ZERO,
                    piercing: true,
                    force: Force::Shot,
                    by_player: false,
                    is_smuggled: false,
                },
            )
        })
    }

    /// Stalls a new machine just in front of Hawser, and frobs it.
    pub fn board(&mut self, kind: &'static Kind) -> Handle {
        let feet = self.player().feet().floor();
        let machine = self.spawn_idle(kind, [feet.x + 16, feet.y]);
        self.hurt(machine, kind.health);
        self.tap(ATTACK);
        assert_eq!(
            self.player().handle,
            machine,
            "the {} was not boarded: the reticle is on {:?}",
            kind.name,
            (self.world.seat.selection()).map(|reticle| self.get(reticle.target))
        );
        machine
    }

    /// One tick, which Hawser begins with all his health.
    pub fn step_mended(&mut self, controls: Controls) {
        let hawser = self.world.seat.body().expect("a player");
        self.edit(hawser, |hawser| hawser.health = hawser.kind.health);
        self.step(controls);
    }

    /// Steps, [mended](Self::step_mended) and with hands off, until `done`.
    #[track_caller]
    pub fn outlast(&mut self, done: impl Fn(&Self) -> bool) {
        for _ in 0..3000 {
            if done(self) {
                return;
            }
            self.step_mended(IDLE);
        }
        panic!("it never happened");
    }

    /// Stands Hawser `across` from `target`, on the floor at `floor`, and throws the rope at it
    /// with the button alone.
    pub fn rope_from(&mut self, target: Handle, across: i32, floor: i32) {
        let x = self.get(target).position.floor().x + across;
        self.edit(self.player().handle, |hawser| {
            hawser.teleport(Vec2::px(x, floor) - Vec2::new(Fx::ZERO, hawser.half.y));
            (hawser.velocity, hawser.hurt) = (Vec2::ZERO, 30);
            hawser.face(-across);
        });
        self.step_mended(ROPE);
        (0..12).for_each(|_| self.step_mended(IDLE));
    }

    /// Takes the player off the list of things that can be seen and hit.
    pub fn hide_player(&mut self) {
        self.edit(self.player().handle, |player| {
            player.traits.remove(Traits::TARGET)
        });
    }

    pub fn player(&self) -> Actor {
        *self.world.player().expect("a player")
    }

    pub fn is_player_in_view(&self) -> bool {
        let view = self.world.room.camera.view();
        view.contains(self.player().position)
    }

    pub fn pilot(&self) -> &Pilot {
        &self.world.pilot
    }

    #[track_caller]
    pub fn get(&self, handle: Handle) -> Actor {
        *self.world.get(handle).expect("the actor is there")
    }

    pub fn all(&self, kind: &Kind) -> Vec<Actor> {
        self.world
            .everyone()
            .filter(|actor| actor.kind == kind)
            .copied()
            .collect()
    }

    /// The ages of the particles of `kind`.
    pub fn particles(&self, kind: &Kind) -> Vec<u16> {
        self.world.room.particles.ages(kind).collect()
    }

    #[track_caller]
    pub fn the(&self, kind: &Kind) -> Actor {
        let all = self.all(kind);
        assert_eq!(all.len(), 1, "how many of {} there are", kind.name);
        all[0]
    }

    pub fn times_heard(&self, effect: &str) -> usize {
        self.heard
            .iter()
            .filter(|&&heard| heard == Name::of(effect))
            .count()
    }

    /// What the reticle says.
    pub fn reticle(&self) -> Option<&'static str> {
        Some(self.world.seat.selection()?.offer?.text)
    }

    #[track_caller]
    pub fn assert_nothing_is_in_a_wall(&self) {
        for body in self
            .world
            .everyone()
            .filter(|actor| actor.traits.contains(Traits::BODY))
        {
            assert!(
                self.world.room.terrain.fits(body.bounds()),
                "in a wall: {body:?}"
            );
        }
    }
}

/// Runs `check` on every one of `kinds`, and then fails with the names of all that failed it.
#[track_caller]
pub fn check_each(
    kinds: impl Iterator<Item = &'static Kind>,
    mut check: impl FnMut(&'static Kind),
) {
    let fails = |&kind: &&'static Kind| catch_unwind(AssertUnwindSafe(|| check(kind))).is_err();
    let failed: Vec<_> = kinds.filter(fails).collect();
    assert!(failed.is_empty(), "it does not hold for {failed:?}");
}

/// An area in which `kind` can appear.
pub fn home_of(kind: &Kind) -> &'static str {
    kind.area.unwrap_or("slipway")
}

/// Every kind that the player can drive.
pub fn machines() -> impl Iterator<Item = &'static Kind> {
    CAST.kinds.iter().copied().filter(|kind| is_machine(kind))
}

/// Every machine and vermin that has an AI and a grudge. Bosses have tests of their own.
pub fn fighters() -> impl Iterator<Item = &'static Kind> {
    CAST.kinds
        .iter()
        .copied()
        .filter(|kind| kind.ai.is_some() && kind.traits.contains(Traits::SPIKY) && !is_boss(kind))
}

/// Whether `kind` is a boss, in any of its phases: a Bailiff whose defeat raises a signal.
pub fn is_boss(kind: &Kind) -> bool {
    let raises = |property: &Property| matches!(property.value, Value::Raises);
    kind.faction == Faction::Bailiff && kind.properties.iter().any(raises)
}

/// Seeded button mashing, with each input held for a while.
pub fn mash(seed: u32, allowed: Actions) -> impl Iterator<Item = Controls> {
    let mut random = hawser::math::Random::new(seed);
    std::iter::repeat_with(move || {
        let steer = Controls::steering(random.below(3) as i32 - 1, random.below(3) as i32 - 1);
        let actions =
            Actions::from_bits_truncate(random.below(256) as u8 & random.below(256) as u8);
        std::iter::repeat_n(steer.with(actions & allowed), 1 + random.below(24) as usize)
    })
    .flatten()
}
