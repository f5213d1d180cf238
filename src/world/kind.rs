//! Kinds: the rows of the actor table.

use core::fmt;
use core::hash::{Hash, Hasher};

use super::{Actor, Context, Faction, Frob, Hit, Mind, Pilot, Pose, Routine};
use crate::data::{Blueprint, Class, Lock, Name, Property, Remembered};
use crate::gfx::Canvas;
use crate::input::Controls;
use crate::math::{Fx, Vec2, ratio};

bitflags::bitflags! {
    /// The general mechanisms that a kind takes part in.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub struct Traits: u16 {
        /// It falls, is stopped by walls and rides lifts. Anything else just drifts.
        const BODY = 1 << 0;
        /// A body that is nudged round corners which it only just clips.
        const NIMBLE = 1 << 1;
        /// Bodies can stand on it, and go where it goes.
        const CARRIES = 1 << 2;
        /// The hook can bite it. On a boss, it says that a rope is what it is open to just now.
        const GRIP = 1 << 3;
        /// Attacks can hit it.
        const TARGET = 1 << 4;
        /// It draws the reticle even when it cannot be frobbed.
        const SELECTABLE = 1 << 5;
        /// Touching it hurts a player who is its enemy.
        const SPIKY = 1 << 6;
        /// Neither knocked back nor hurt by what is spiky.
        const HEAVY = 1 << 7;
        /// It stays awake however far off it is.
        const SLEEPLESS = 1 << 8;
        /// When borrowed, it goes through doors even if the pilot has no permit.
        const TRAVELS = 1 << 9;
        /// It is only ever spawned or transformed into: no map may place it.
        const UNPLACED = 1 << 10;
        /// The room's light does not tint it.
        const GLOWS = 1 << 11;
        /// It holds itself up, and Hawser too if his rope catches it in the air.
        const FLIES = 1 << 12;
        /// It has a shield or a plate, until the rope tears that off.
        const PLATED = 1 << 13;
        /// It keeps the default draw and glows, so the world may draw it in a batch with others,
        /// and save a call.
        const PLAIN = 1 << 14;
        /// Heat does not harm it.
        const FIREPROOF = 1 << 15;
    }
}

/// When the world may move an actor without calling its update, which is what makes crowds cheap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coasting {
    /// Never.
    No,
    /// It drifts and falls until its kind's `life` is up. As an effect it needs no slot, and is one
    /// of the room's [`Particles`](super::Particles).
    Particle,
    /// It is a shot no larger than 8 by 8, and flies straight until it meets something, leaves the
    /// view or its kind's `life` is up. If plain, all of its kind go round their animation in step.
    Bullet,
}

/// Everything that the actors of one kind share. Write one as
/// `Kind { update, draw, ..Kind::new(name, class, size) }`.
pub struct Kind {
    /// What maps call it.
    pub name: &'static str,
    /// Its name, as rooms store it.
    pub id: Name,
    /// The machine that it is a tougher variant of, and counts as.
    pub base: Option<&'static Kind>,
    /// Its share of the pool.
    pub class: Class,
    /// Half the size of its hit box.
    pub half: Vec2,
    /// Its health when new.
    pub health: i16,
    /// The damage that a shot of this kind deals.
    pub harm: i16,
    /// Whose side it starts on.
    pub faction: Faction,
    /// The mechanisms it takes part in.
    pub traits: Traits,
    /// Whether a yank turns it into a toppled machine. If not, its own update finds that it has
    /// been thrown.
    pub topples: bool,
    /// When its update need not be called.
    pub coasting: Coasting,
    /// What is added to a body's or a particle's downward speed each tick.
    pub gravity: Fx,
    /// How many ticks a particle or a shot lasts.
    pub life: u16,
    /// The animation that the default `draw` plays.
    pub art: Name,
    /// The picture of what the rope tears off it, if it is [`Traits::PLATED`].
    pub plate: Name,
    /// What a boss's card calls it as it enters, with a second line if it likes.
    pub title: &'static str,
    /// The line that tells a new driver its moves. `{jump}` and the like stand for buttons.
    pub moves: &'static str,
    /// What a map may say about it: the `LIST` that [`properties!`](crate::properties) makes.
    pub properties: &'static [Property],
    /// Which of its placements it may [`Context::remember`].
    pub remembered: &'static Remembered,
    /// How the map marks it, if it bars the way.
    pub lock: Option<&'static Lock>,
    /// The area whose overlay holds its routines, if they are not resident.
    pub area: Option<&'static str>,
    /// Runs once, when a room that it is placed in is entered.
    pub place: fn(&mut Actor, &mut Context),
    /// Runs every tick. It sets a velocity, and the world then moves the actor.
    pub update: fn(&mut Actor, &mut Context),
    /// Emits whatever sprites it likes.
    pub draw: fn(&Actor, &mut Canvas, &Pose),
    /// Takes a hit, and says whether it landed or glanced off.
    pub damage: fn(&mut Actor, &mut Context, Hit) -> bool,
    /// Drives it when nobody else does. It can only look, think and work the controls.
    pub ai: Option<fn(&mut Mind, &Actor, &Context) -> Controls>,
    /// What drives it when its driver is a script.
    pub script: Option<&'static Routine>,
    /// For a belt: how fast its top runs to the right, carrying what stands on it.
    pub conveys: Option<fn(&Actor) -> Fx>,
    /// The row that it starts with in the frob table.
    pub frob: Option<&'static Frob>,
}

impl Kind {
    /// The pull on a body, unless its kind says otherwise.
    pub const GRAVITY: Fx = ratio(28, 100);

    /// A neutral kind that does nothing, with a hit box of `width` by `height`.
    pub const fn new(name: &'static str, class: Class, [width, height]: [i32; 2]) -> Self {
        Self {
            name,
            id: Name::of(name),
            base: None,
            class,
            half: Vec2::new(ratio(width, 2), ratio(height, 2)),
            health: 1,
            harm: 1,
            faction: Faction::Contractor,
            traits: Traits::empty(),
            topples: true,
            coasting: Coasting::No,
            gravity: Self::GRAVITY,
            life: 0,
            art: Name::of(name).then("/idle"),
            plate: Name::of("plate/armour"),
            title: name,
            moves: "{jump} Jump   {attack} Attack   {morph} Leave",
            properties: &[],
            remembered: &Remembered::Never,
            lock: None,
            area: None,
            place: |_, _| {},
            update: |_, _| {},
            draw: |me, canvas, pose| {
                canvas.animate(me.art(), me.age, pose.centre, pose.style);
            },
            damage: |_, _, _| false,
            ai: None,
            script: None,
            conveys: None,
            frob: None,
        }
    }

    /// What it counts as: its `base`, or else itself.
    #[inline]
    pub fn family(&self) -> &Self {
        self.base.unwrap_or(self)
    }

    /// This kind as the asset compiler and the map editor see it.
    pub fn blueprint(&self) -> Blueprint {
        let lasting = matches!(self.class, Class::Fixture | Class::Item | Class::Machine);
        let size = (self.half * 2).floor();
        Blueprint {
            name: self.name,
            class: self.class,
            size: [size.x, size.y],
            placeable: lasting && !self.traits.contains(Traits::UNPLACED),
            needs_room: self.traits.contains(Traits::BODY),
            area: self.area,
            properties: self.properties,
            remembered: *self.remembered,
            lock: self.lock,
        }
    }
}

impl PartialEq for Kind {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        core::ptr::eq(self, other)
    }
}

/// By name: a kind's address differs between the host and the console.
impl Hash for Kind {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.id.hash(hasher);
    }
}

impl fmt::Debug for Kind {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name)
    }
}

/// What the world must be told about the actors.
pub struct Cast {
    /// The actor table.
    pub kinds: &'static [&'static Kind],
    /// The pilot's own body.
    pub hero: &'static Kind,
    /// Brings, watches over and takes away the second pilot's body, at the end of each tick.
    pub second: fn(&mut Context),
    /// The full health of the pilot's own body.
    pub full_health: fn(&Pilot) -> i16,
    /// Takes the driver out of a machine, and leaves it ready to board.
    pub park: fn(&mut Actor, &mut Context),
}

impl Cast {
    /// The kind in the table whose name is `id`.
    #[inline(never)]
    pub fn kind(&self, id: Name) -> Option<&'static Kind> {
        self.kinds.iter().copied().find(|kind| kind.id == id)
    }
}
