//! What the asset compiler and the map editor need to know about a kind of actor.

use super::Placement;

/// A share of the actor pool. One class cannot take another's slots, so a screen full of smoke
/// never costs the player a shot. Classes update and draw in this order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Class {
    /// Lifts, gates, terminals and the like.
    #[default]
    Fixture,
    /// Things to pick up.
    Item,
    /// Anything with a driver, but for Hawser.
    Machine,
    /// Hawser and his hook.
    Player,
    /// What the player fires, from whichever body.
    PlayerShot,
    /// What anyone else fires.
    EnemyShot,
    /// What is only seen. Smoke and sparks are particles, and need none of its slots.
    Effect,
}

impl Class {
    /// Every class, in order.
    pub const ALL: [Self; 7] = [
        Self::Fixture,
        Self::Item,
        Self::Machine,
        Self::Player,
        Self::PlayerShot,
        Self::EnemyShot,
        Self::Effect,
    ];

    /// Whether it is for shots or effects, which come and go by the hundred and are never frobbed.
    #[inline]
    pub const fn is_fleeting(self) -> bool {
        self as u8 > Self::Player as u8
    }

    /// How many slots it has.
    pub const fn capacity(self) -> usize {
        match self {
            Self::Fixture => 32,
            Self::Item => 40,
            Self::Machine => 248,
            Self::Player => 2,
            Self::PlayerShot => 30,
            Self::EnemyShot => 320,
            Self::Effect => 32,
        }
    }
}

/// A kind as a map sees it.
#[derive(Clone, Copy, Debug)]
pub struct Blueprint {
    /// Its class in Tiled.
    pub name: &'static str,
    /// Its share of the pool.
    pub class: Class,
    /// The width and height of its hit box.
    pub size: [i32; 2],
    /// Whether a map may place it.
    pub placeable: bool,
    /// Whether its hit box must be clear of solid tiles.
    pub needs_room: bool,
    /// The area whose overlay holds its code, if it is not resident.
    pub area: Option<&'static str>,
    /// What a map may say about it, besides the flag `left`.
    pub properties: &'static [Property],
    /// Which of its placements take room in a save.
    pub remembered: Remembered,
    /// How the map marks it, if it bars the way.
    pub lock: Option<&'static Lock>,
}

/// What the map says of a kind that bars the way. The mark goes when the signal that the actor
/// awaits is raised, or else when the actor is remembered, or else when it has raised its own.
#[derive(Clone, Copy, Debug)]
pub struct Lock {
    /// Each row is a test and a label, and the first that holds is used. A test is the name of a
    /// property that is set, or the word that a choice has; an empty one always holds. If none
    /// does, the actor is no lock.
    pub labels: &'static [(&'static str, &'static str)],
    /// The bits of any `Gear` with which it bars nothing.
    pub gear: u32,
}

impl Lock {
    /// One that no gear does away with.
    pub const fn new(labels: &'static [(&'static str, &'static str)]) -> Self {
        Self { labels, gear: 0 }
    }
}

/// Which of a kind's placements the game can come to remember for good. The asset compiler counts
/// them, and refuses a world with more facts than a save holds.
#[derive(Clone, Copy, Debug)]
pub enum Remembered {
    /// None.
    Never,
    /// All.
    Always,
    /// Those that set this property.
    If(&'static str),
    /// Those that do not.
    Unless(&'static str),
}

impl Remembered {
    /// Whether that includes `placed`, whose kind has these `properties`.
    pub fn covers(self, properties: &[Property], placed: &Placement) -> bool {
        let is_set = |name| {
            let mut values = properties.iter().zip(placed.properties);
            values.any(|(property, value)| property.name == name && value != 0)
        };
        match self {
            Self::Never => false,
            Self::Always => true,
            Self::If(name) => is_set(name),
            Self::Unless(name) => !is_set(name),
        }
    }
}

/// Something a map may say about an actor.
#[derive(Clone, Copy, Debug)]
pub struct Property {
    /// Its name in Tiled.
    pub name: &'static str,
    /// What it holds.
    pub value: Value,
    /// Whether a map must give it.
    pub required: bool,
}

impl Property {
    /// A property that a map must give.
    pub const fn required(name: &'static str, value: Value) -> Self {
        Self {
            name,
            value,
            required: true,
        }
    }

    /// A property that is 0 unless a map gives it.
    pub const fn optional(name: &'static str, value: Value) -> Self {
        Self {
            name,
            value,
            required: false,
        }
    }
}

/// What a property holds, and how it is stored in a placement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// True or false, as 1 or 0.
    Flag,
    /// A whole number in this range, ends included.
    Number(i32, i32),
    /// One of these words, as its index.
    Choice(&'static [&'static str]),
    /// The name of a script in the area's dialogue.
    Script,
    /// The name of a signal that this actor raises. Any word will do.
    Raises,
    /// The name of a signal that this actor waits for, which one in its area must raise.
    Awaits,
    /// A signal of any area, as `area:signal`. It is stored as the fact of having been raised.
    Elsewhere,
    /// The name of a kind of machine, resident or of this area.
    Machine,
    /// The name of an area.
    Area,
    /// The name of a room in the area that the property before it names.
    Room,
}
