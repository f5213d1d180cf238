//! Equipment, as it is found lying about or bought. It all goes to the pilot.

use crate::actors::guns::{self, GUNS};
use crate::actors::hawser;
use crate::data::Name;
use crate::name;
use crate::world::{Context, Gear, Handle};

/// One piece of equipment.
#[derive(Clone, Copy)]
pub struct Goods {
    /// What a map calls it.
    pub word: &'static str,
    /// Its picture.
    pub art: Name,
    /// The verb for picking it up.
    pub take: &'static str,
    /// The verb for buying it.
    pub buy: &'static str,
    /// The upgrade or gun that it is, if any.
    pub gear: Gear,
    /// The plates of armour that it adds.
    pub plating: u8,
    /// The scrap that it is worth.
    pub scrap: u16,
}

macro_rules! goods {
    ($($word:literal: $title:literal, $gear:expr, $plating:literal, $scrap:literal;)*) => {
        const UPGRADES: &[Goods] = &[$(Goods {
            word: $word,
            art: name!(concat!("items/", $word)),
            take: concat!("Take ", $title),
            buy: concat!("Buy ", $title),
            gear: $gear, plating: $plating, scrap: $scrap,
        }),*];
    };
}

// Each row: its word in maps, its title, its gear, its plating and its scrap.
goods! {
    "plating": "plating", Gear::empty(), 1, 0;
    "winch": "the winch", Gear::WINCH, 0, 0;
    "splice": "the splice", Gear::SPLICE, 0, 0;
    "wheel": "the wheel", Gear::WHEEL, 0, 0;
    "shield": "heat shield", Gear::SHIELD, 0, 0;
    "long_line": "the long line", Gear::LONG_LINE, 0, 0;
    "master_key": "master key", Gear::MASTER_KEY, 0, 0;
    "magnet": "magnet", Gear::MAGNET, 0, 0;
    "governor": "governor", Gear::GOVERNOR, 0, 0;
    "chart": "chart", Gear::CHART, 0, 0;
    "page": "ledger page", Gear::empty(), 0, 25;
    "permit": "the permit", Gear::PERMIT, 0, 0;
    "fuse": "slow fuse", Gear::FUSE, 0, 0;
    "leads": "jump leads", Gear::LEADS, 0, 0;
    "cladding": "cladding", Gear::CLADDING, 0, 0;
    "warhead": "warhead", Gear::WARHEAD, 0, 0;
    "ratchet": "ratchet", Gear::RATCHET, 0, 0;
    "strongbox": "strongbox", Gear::empty(), 0, 80;
}

/// Every gun but the first, which Hawser has from the start, is goods too.
const COUNT: usize = UPGRADES.len() + GUNS.len() - 1;

static ALL: [Goods; COUNT] = {
    let (mut all, mut index) = ([UPGRADES[0]; COUNT], 0);
    while index < COUNT {
        all[index] = match index.checked_sub(UPGRADES.len()) {
            None => UPGRADES[index],
            Some(later) => {
                let gun = GUNS[1 + later];
                Goods {
                    word: gun.word,
                    art: gun.art.item,
                    take: gun.take,
                    buy: gun.buy,
                    gear: gun.gear,
                    plating: 0,
                    scrap: 0,
                }
            }
        };
        index += 1;
    }
    all
};

impl Goods {
    /// What maps call them, for a property that is a `Choice` among them.
    pub const WORDS: &[&str] = &{
        let (mut words, mut index) = ([""; COUNT], 0);
        while index < COUNT {
            words[index] = ALL[index].word;
            index += 1;
        }
        words
    };

    /// The goods that a choice among [`Goods::WORDS`] names.
    pub fn chosen(choice: usize) -> &'static Self {
        &ALL[choice % COUNT]
    }

    /// Gives it to the pilot. If Hawser took it himself, a gun goes into his hand as well.
    pub fn grant(&self, taker: Handle, cx: &mut Context) {
        let pilot = &mut cx.pilot;
        pilot.gear |= self.gear;
        pilot.plating = pilot.plating.saturating_add(self.plating);
        pilot.scrap = pilot.scrap.saturating_add(self.scrap);
        let (full_health, hero) = (hawser::full_health(pilot), cx.seat.body());
        let weapon = guns::among(self.gear);
        if weapon.is_some() {
            cx.sounds.cue(name!("equip"), 0);
        }
        cx.sounds.cue(
            if self.scrap > 0 {
                name!("secret")
            } else {
                name!("upgrade")
            },
            0,
        );
        if let Some(hawser) = hero.and_then(|hero| cx.get_mut(hero)) {
            if self.plating > 0 {
                hawser.health = full_health;
            }
            if let Some(weapon) = weapon.filter(|_| hawser.handle == taker) {
                hawser.weapon = weapon as u8;
            }
        }
    }
}
