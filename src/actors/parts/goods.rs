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
    /// What it grants; or nothing, for a plate of armour.
    pub gear: Gear,
}

macro_rules! goods {
    ($($word:literal: $title:literal, $gear:expr;)*) => {
        impl Goods {
            /// A property that chooses among them.
            pub const CHOICE: Value = Value::Choice(&[$($word),*]);
            const ALL: &[Self] = &[$(Self {
                art: name!(concat!("items/", $word)),
                take: concat!("Take ", $title),
                buy: concat!("Buy ", $title),
                gear: $gear,
            }),*];
        }
    };
}

goods! {
    "plating": "plating", Gear::empty();
    "winch": "the winch", Gear::WINCH;
    "splice": "the splice", Gear::SPLICE;
    "wheel": "the wheel", Gear::WHEEL;
    "scatter": "scatter gun", Gear::SCATTER;
    "arc": "arc gun", Gear::ARC;
}

impl Goods {
    /// What a [`Goods::CHOICE`] property chose.
    pub fn chosen(property: u32) -> &'static Self {
        &Self::ALL[property as usize % Self::ALL.len()]
    }

    /// Gives it to the pilot. If Hawser took it himself, a gun goes into his hand as well.
    pub fn grant(&self, taker: Handle, cx: &mut Context) {
        let pilot = &mut cx.stage.pilot;
        pilot.gear |= self.gear;
        if self.gear.is_empty() {
            pilot.plating = pilot.plating.saturating_add(1);
        }
        let (full_health, hero) = (hawser::full_health(pilot), cx.stage.hero);
        let weapon = gun::WEAPONS
            .iter()
            .position(|weapon| weapon.gear.intersects(self.gear));
        cx.sounds.cue(
            if weapon.is_some() {
                name!("equip")
            } else {
                name!("upgrade")
            },
            0,
        );
        if let Some(hawser) = hero.and_then(|hero| cx.get_mut(hero)) {
            if self.gear.is_empty() {
                hawser.health = full_health;
            }
            if let Some(weapon) = weapon.filter(|_| hawser.handle == taker) {
                hawser.weapon = weapon as u8;
            }
        }
    }
}
