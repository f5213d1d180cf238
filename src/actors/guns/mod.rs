//! Hawser's guns: one file each, with its shot, and one row each in [`GUNS`]. Shops, the inventory
//! and the display all read that table.

use crate::data::Name;
use crate::math::{Angle, Fx};
use crate::world::{Gear, Kind};

macro_rules! guns {
    ($($gun:ident,)*) => {
        $(pub mod $gun;)*

        /// Every gun, in the order that they are changed through.
        pub static GUNS: &[&Gun] = &[$(&$gun::GUN),*];
    };
}

guns! {
    rivet,
    scatter,
    arc,
    saw,
    flare,
    seeker,
}

/// One gun.
pub struct Gun {
    /// What a map calls it, among the `goods` of equipment and of traders.
    pub word: &'static str,
    /// The pilot's bit for it, from [`Gear::gun`]. Saves hold it, so it must never change.
    pub gear: Gear,
    /// Its name in the inventory.
    pub title: &'static str,
    /// What the inventory says of it, in one line.
    pub about: &'static str,
    /// What the reticle says where it lies.
    pub take: &'static str,
    /// What the reticle says where it is for sale, which is the time to say what it is good for.
    pub buy: &'static str,
    /// Its pictures.
    pub art: Art,
    /// The sound of firing it.
    pub sound: Name,
    /// Ticks from one shot to the next.
    pub cooldown: u8,
    /// What it fires.
    pub shot: &'static Kind,
    /// How fast that leaves, in pixels a tick.
    pub speed: Fx,
    /// It fires one shot for each of these, that far off the aim.
    pub fan: &'static [Angle],
}

/// The animations that show a gun.
pub struct Art {
    /// Hawser's arm, in nine frames from straight up to straight down. Each mount is the muzzle.
    pub arm: Name,
    /// The icon beside the health gauge.
    pub icon: Name,
    /// The gun as it lies about, and in the inventory.
    pub item: Name,
}

impl Art {
    /// The animations called `name` on the sheets `hawser_gun`, `hud` and `items`.
    pub const fn named(name: &str) -> Self {
        Self {
            arm: Name::of("hawser_gun/").then(name),
            icon: Name::of("hud/").then(name),
            item: Name::of("items/").then(name),
        }
    }
}

/// The `fan` of a gun that fires one shot, along the aim.
pub const SINGLE: &[Angle] = &[Angle(0)];

/// The place in [`GUNS`] of a gun that `gear` has the bit of.
pub fn among(gear: Gear) -> Option<usize> {
    GUNS.iter().position(|gun| gun.gear.intersects(gear))
}

const _: () = {
    assert!(
        GUNS[0].gear.is_empty(),
        "the first gun is the one that Hawser starts with"
    );
    let (mut taken, mut index) = (Gear::empty(), 1);
    while index < GUNS.len() {
        let gear = GUNS[index].gear;
        assert!(
            !gear.is_empty() && !taken.intersects(gear),
            "each gun needs a number of its own in `Gear::gun`"
        );
        taken = taken.union(gear);
        index += 1;
    }
};
