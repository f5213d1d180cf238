//! Equipment, as it is found lying about or bought. It all goes to the pilot.

use crate::actors::hawser::{self, gun};
use crate::data::{Name, Value};
use crate::name;
use crate::world::{Context, Gear, Handle};

/// One piece of equipment.
pub struct Goods {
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
        impl Goods {
            /// A property that chooses among them.
            pub const CHOICE: Value = Value::Choice(&[$($word),*]);
            const ALL: &[Self] = &[$(Self {
                art: name!(concat!("items/", $word)),
                take: concat!("Take ", $title),
                buy: concat!("Buy ", $title),
                gear: $gear, plating: $plating, scrap: $scrap,
            }),*];
        }
    };
}

// Each row: its word in maps, its title, its gear, its plating and its scrap.
goods! {
    "plating": "plating", Gear::empty(), 1, 0;
    "winch": "the winch", Gear::WINCH, 0, 0;
    "splice": "the splice", Gear::SPLICE, 0, 0;
    "wheel": "the wheel", Gear::WHEEL, 0, 0;
    "scatter": "scatter gun", Gear::SCATTER, 0, 0;
    "arc": "arc gun", Gear::ARC, 0, 0;
    "shield": "heat shield", Gear::SHIELD, 0, 0;
    "long_line": "the long line", Gear::LONG_LINE, 0, 0;
    "master_key": "master key", Gear::MASTER_KEY, 0, 0;
    "saw": "saw gun", Gear::SAW, 0, 0;
    "flare": "flare gun", Gear::FLARE, 0, 0;
    "seeker": "seeker gun", Gear::SEEKER, 0, 0;
    "magnet": "magnet", Gear::MAGNET, 0, 0;
    "governor": "governor", Gear::GOVERNOR, 0, 0;
    "chart": "chart", Gear::CHART, 0, 0;
    "page": "ledger page", Gear::empty(), 0, 25;
}

impl Goods {
    /// What a [`Goods::CHOICE`] property chose.
    pub fn chosen(property: u32) -> &'static Self {
        &Self::ALL[property as usize % Self::ALL.len()]
    }

    /// Gives it to the pilot. If Hawser took it himself, a gun goes into his hand as well.
    pub fn grant(&self, taker: Handle, cx: &mut Context) {
        let pilot = &mut cx.pilot;
        pilot.gear |= self.gear;
        pilot.plating = pilot.plating.saturating_add(self.plating);
        pilot.scrap = pilot.scrap.saturating_add(self.scrap);
        let (full_health, hero) = (hawser::full_health(pilot), cx.seat.body());
        let weapon = gun::WEAPONS
            .iter()
            .position(|weapon| weapon.gear.intersects(self.gear));
        cx.sounds.cue(
            if weapon.is_some() {
                name!("equip")
            } else if self.scrap > 0 {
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
