//! What must be had before a leg can be played.

use hawser::actors::guns::GUNS;
use hawser::actors::parts::machine::is_machine;
use hawser::data::Name;
use hawser::world::{Gear, Kind, Traits};

use super::kind_called;

/// The gear that opens ways. No other is ever required.
pub const UPGRADES: [Gear; 7] = [
    Gear::WINCH,
    Gear::SPLICE,
    Gear::PERMIT,
    Gear::WHEEL,
    Gear::SHIELD,
    Gear::LONG_LINE,
    Gear::MASTER_KEY,
];

/// Those upgrades together.
pub(crate) fn all_upgrades() -> Gear {
    UPGRADES.into_iter().collect()
}

/// A leg's property `needs`, with what its other properties imply.
#[derive(Clone, Debug, Default)]
pub struct Needs {
    /// Upgrades.
    pub gear: Gear,
    /// Whether a key must be in hand.
    pub key: bool,
    /// Signals, of any area.
    pub signals: Vec<Signal>,
    /// The machine that the leg is entered in.
    pub ride: Option<&'static Kind>,
}

/// A signal that a leg waits for.
#[derive(Clone, Debug)]
pub struct Signal {
    /// The fact of its having been raised.
    pub fact: Name,
    /// What the map calls it.
    pub word: String,
}

impl Needs {
    /// Reads words with spaces or commas between. Any that is nothing else is a signal: of `area`,
    /// unless it names another.
    pub(super) fn read(text: &str, area: &str) -> Self {
        let mut needs = Self::default();
        for word in text.split([' ', ',']).filter(|word| !word.is_empty()) {
            let gun = GUNS.iter().find(|gun| gun.word == word);
            if let Some(gear) = Gear::from_name(&word.to_uppercase()).or(gun.map(|gun| gun.gear)) {
                needs.gear |= gear;
            } else if word == "key" {
                needs.key = true;
            } else if let Some(machine) = kind_called(word).filter(|kind| is_machine(kind)) {
                needs.ride = Some(machine);
                needs.gear |= Gear::SPLICE | papers_for(machine);
            } else {
                let (area, signal) = word.split_once(':').unwrap_or((area, word));
                needs.signals.push(Signal {
                    fact: Name::of(signal).as_signal_in(Name::of(area)),
                    word: word.to_owned(),
                });
            }
        }
        needs
    }

    /// The facts of its signals, and [`key_in`] `area` if it needs a key.
    pub fn facts(&self, area: &str) -> impl Iterator<Item = Name> + use<'_> {
        let signals = self.signals.iter().map(|signal| signal.fact);
        signals.chain(self.key.then(|| key_in(area)))
    }
}

/// What stands among facts for having found a key in `area`.
pub fn key_in(area: &str) -> Name {
    Name::of("a key").as_signal_in(Name::of(area))
}

/// What it takes to drive `machine` through a door.
pub(super) fn papers_for(machine: &Kind) -> Gear {
    match machine.traits.contains(Traits::TRAVELS) {
        true => Gear::empty(),
        false => Gear::PERMIT,
    }
}

/// `gear` as a map would write it.
pub fn gear_words(gear: Gear) -> String {
    let guns = GUNS.iter().filter(|gun| gear.intersects(gun.gear));
    let upgrades = gear.iter_names().map(|(name, _)| name);
    let words: Vec<_> = upgrades.chain(guns.map(|gun| gun.word)).collect();
    match words[..] {
        [] => "no gear".into(),
        _ => words.join(" ").to_lowercase(),
    }
}
