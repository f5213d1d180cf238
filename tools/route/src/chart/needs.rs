//! What must be had before a leg can be played.

use hawser::actors::guns::GUNS;
use hawser::data::{Class, Name};
use hawser::world::{Gear, Kind};

use super::kind_called;

/// The upgrades, in the order that the game gives them. Other gear is never required.
pub const UPGRADES: [Gear; 6] = [
    Gear::WINCH,
    Gear::SPLICE,
    Gear::WHEEL,
    Gear::SHIELD,
    Gear::LONG_LINE,
    Gear::MASTER_KEY,
];

/// Those upgrades together.
pub(crate) fn all_upgrades() -> Gear {
    UPGRADES.into_iter().collect()
}

/// A leg's property `needs`.
#[derive(Clone, Debug, Default)]
pub struct Needs {
    /// Upgrades.
    pub gear: Gear,
    /// Whether a key must be in hand.
    pub key: bool,
    /// Signals of the leg's area.
    pub signals: Vec<Name>,
    /// The machine that the leg is entered in.
    pub ride: Option<&'static Kind>,
}

impl Needs {
    /// Reads words with spaces or commas between. Any that is nothing else is a signal.
    pub(super) fn read(text: &str) -> Self {
        let mut needs = Self::default();
        for word in text.split([' ', ',']).filter(|word| !word.is_empty()) {
            let gun = GUNS.iter().find(|gun| gun.word == word);
            let machine = kind_called(word).filter(|kind| kind.class == Class::Machine);
            if let Some(gear) = Gear::from_name(&word.to_uppercase()).or(gun.map(|gun| gun.gear)) {
                needs.gear |= gear;
            } else if word == "key" {
                needs.key = true;
            } else if machine
                .is_some_and(|kind| kind.traits.contains(hawser::world::Traits::TRAVELS))
            {
                needs.ride = machine;
            } else {
                needs.signals.push(Name::of(word));
            }
        }
        needs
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
