//! Deeds: what is to be done at a corner. `docs/routes.md` lists their words.

use anyhow::{Context, Result, bail};
use hawser::data::{Class, Name};
use hawser::math::Point;
use hawser::world::{Catch, Kind, Traits};

use super::{Room, Thing, kind_called};

/// A thing this near a corner with no deed, in pixels, is what the corner is there for.
pub(super) const AT_CORNER: i32 = 28;
/// How far from its corner a deed looks for its thing.
const IN_SIGHT: i32 = 320;

/// One thing to be done.
#[derive(Clone, Debug)]
pub enum Deed {
    /// Come near.
    Pass,
    /// Stand there.
    Land,
    /// Hang from the rope there.
    Hang,
    /// Use a thing.
    Frob(Thing),
    /// Hit a thing until it gives way.
    Shoot(Thing),
    /// Take over a machine of this kind.
    Board(&'static Kind),
    /// Swing from a machine of this kind, yank it over or tear its plate off.
    Rope(Catch, &'static Kind),
    /// Hit a machine of this kind with the one being driven, by leaving that.
    Ram(&'static Kind),
    /// Be on foot there.
    Leave,
    /// Be a wheel there.
    Curl,
    /// Be on two legs there.
    Stand,
    /// Break a barrier or a crate.
    Break(Thing),
    /// Set off a mine there, so that it raises the signal if there is one.
    Mine(Option<Name>),
    /// Spend this many ticks there.
    Wait(u32),
    /// Fight, or hold out.
    Fight(Fight),
}

/// The deeds `boss`, `clear` and `await`.
#[derive(Clone, Debug, Default)]
pub struct Fight {
    /// The signal that ends it. With none, it ends when no quarry is left.
    pub until: Option<Name>,
    /// Whether the boss is the quarry. If not, and there are no `kinds`, every enemy is.
    pub boss: bool,
    /// Kinds to attack.
    pub kinds: Vec<&'static Kind>,
    /// Whether to lay mines.
    pub mines: bool,
    /// The machine to fight in.
    pub ride: Option<&'static Kind>,
    /// Whether to stay by the corner.
    pub here: bool,
}

fn kind(word: &str) -> Result<&'static Kind> {
    kind_called(word).with_context(|| {
        let kinds = hawser::actors::KINDS.iter().map(|kind| kind.name);
        let hint = hawser_assets::suggest(word, kinds);
        format!("there is no kind `{word}`: {hint}")
    })
}

fn is_usable(thing: &Thing) -> bool {
    thing.kind.frob.is_some() && !matches!(thing.kind.name, "logbook" | "station" | "elevator")
}

impl Deed {
    /// What a corner at `at` means when the map says nothing.
    pub(super) fn implied(at: Point, room: &Room) -> Self {
        let useful = |thing: &Thing| is_usable(thing) || thing.kind.name == "target";
        match room.nearest(at, AT_CORNER, useful) {
            Some(thing) if is_usable(&thing) => Self::Frob(thing),
            Some(thing) => Self::Shoot(thing),
            None => Self::Pass,
        }
    }

    /// Reads one deed of the corner at `at`.
    pub(super) fn read(text: &str, at: Point, room: &Room) -> Result<Self> {
        let words: Vec<_> = text.split_whitespace().collect();
        let thing = |named: &[&str], wanted: fn(&Thing) -> bool| {
            let named = named.first().map(|word| kind(word)).transpose()?;
            let fits = |thing: &Thing| named.map_or(wanted(thing), |kind| kind == thing.kind);
            room.nearest(at, IN_SIGHT, fits)
                .with_context(|| format!("nothing within {IN_SIGHT} pixels suits `{text}`"))
        };
        Ok(match words[..] {
            ["pass"] => Self::Pass,
            ["land"] => Self::Land,
            ["hang"] => Self::Hang,
            ["leave"] => Self::Leave,
            ["curl"] => Self::Curl,
            ["stand"] => Self::Stand,
            ["frob"] | ["frob", _] => Self::Frob(thing(&words[1..], is_usable)?),
            ["shoot"] | ["shoot", _] => Self::Shoot(thing(&words[1..], |thing| {
                thing.kind.traits.contains(Traits::TARGET)
            })?),
            ["board"] => Self::Board(thing(&[], |thing| thing.kind.ai.is_some())?.kind),
            ["board", word] => Self::Board(kind(word)?),
            ["swing", word] => Self::Rope(Catch::Anchor, kind(word)?),
            ["yank", word] => Self::Rope(Catch::Yank, kind(word)?),
            ["tear", word] => Self::Rope(Catch::Tear, kind(word)?),
            ["ram"] | ["ram", "barrier"] => Self::Break(thing(&[], |it| it.yields_to("ram"))?),
            ["ram", word] => Self::Ram(kind(word)?),
            ["break"] | ["break", _] => Self::Break(thing(&words[1..], |thing| {
                matches!(thing.kind.name, "barrier" | "crate")
            })?),
            ["mine"] => Self::Mine(None),
            ["mine", signal] => Self::Mine(Some(Name::of(signal))),
            ["wait", ticks] => Self::Wait(ticks.parse().context("`wait` takes a number of ticks")?),
            ["await", signal] => Self::Fight(Fight {
                until: Some(Name::of(signal)),
                here: true,
                ..Fight::default()
            }),
            ["clear", ..] => {
                let mut fight = Fight::read(&words[1..])?;
                let ambush = room.nearest(at, IN_SIGHT, |thing| thing.kind.name == "ambush");
                let signal = ambush.and_then(|ambush| ambush.raises());
                fight.until = fight.until.or(signal.filter(|_| fight.kinds.is_empty()));
                Self::Fight(fight)
            }
            ["boss", ..] => {
                let fight = Fight::read(&words[1..])?;
                let until = fight.until.or_else(|| boss_of(room, at)?.raises());
                let lost = "no machine here raises a signal: say `boss until SIGNAL`";
                Self::Fight(Fight {
                    until: Some(until.context(lost)?),
                    boss: true,
                    ..fight
                })
            }
            _ => bail!("`{text}` is no deed: docs/routes.md lists them"),
        })
    }

    /// The thing that it is done to.
    pub fn thing(&self) -> Option<&Thing> {
        match self {
            Self::Frob(thing) | Self::Shoot(thing) | Self::Break(thing) => Some(thing),
            _ => None,
        }
    }

    /// Whether a machine must be left in flight for it.
    pub fn is_a_ram(&self) -> bool {
        matches!(self, Self::Ram(_)) || matches!(self, Self::Break(it) if it.yields_to("ram"))
    }

    /// Whether the player is in no machine after it.
    pub fn ends_a_ride(&self) -> bool {
        self.is_a_ram() || matches!(self, Self::Leave | Self::Curl | Self::Stand)
    }

    /// The signal that doing it raises.
    pub fn raises(&self) -> Option<Name> {
        match self {
            Self::Mine(signal) => *signal,
            Self::Fight(fight) => fight.until,
            _ => self.thing()?.raises(),
        }
    }

    /// It in words.
    pub fn describe(&self) -> String {
        match self {
            Self::Frob(thing) => format!("frob {}", thing.kind.name),
            Self::Shoot(thing) => format!("shoot {}", thing.kind.name),
            Self::Break(thing) => format!("break {}", thing.kind.name),
            Self::Board(kind) => format!("board {}", kind.name),
            Self::Rope(_, kind) => format!("rope {}", kind.name),
            Self::Ram(kind) => format!("ram {}", kind.name),
            Self::Mine(_) => "mine".into(),
            Self::Wait(_) => "wait".into(),
            Self::Fight(_) => "fight".into(),
            plain => format!("{plain:?}").to_lowercase(),
        }
    }
}

/// The toughest machine of the area's own that raises a signal, and of those the nearest to `at`.
pub(super) fn boss_of(room: &Room, at: Point) -> Option<Thing> {
    let things = room.things.iter().copied();
    things
        .filter(|thing| thing.kind.area.is_some() && thing.raises().is_some())
        .min_by_key(|thing| {
            let kind = thing.kind;
            (kind.class != Class::Machine, -kind.health, thing.gap(at))
        })
}

impl Fight {
    fn read(mut words: &[&str]) -> Result<Self> {
        let mut fight = Self::default();
        loop {
            words = match words {
                [] => return Ok(fight),
                ["with", "mine" | "mines", rest @ ..] => {
                    fight.mines = true;
                    rest
                }
                ["with", machine, rest @ ..] => {
                    fight.ride = Some(kind(machine)?);
                    rest
                }
                ["until", signal, rest @ ..] => {
                    fight.until = Some(Name::of(signal));
                    rest
                }
                ["here", rest @ ..] => {
                    fight.here = true;
                    rest
                }
                [word, rest @ ..] => {
                    fight.kinds.push(kind(word)?);
                    rest
                }
            };
        }
    }
}
