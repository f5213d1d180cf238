//! The rivet gun, which Hawser starts with: quick and straight.

use super::{Art, Gun, SINGLE};
use crate::actors::shots;
use crate::data::Class;
use crate::math::px;
use crate::name;
use crate::world::{Gear, Kind};


/// The rivet gun.
pub static GUN: Gun = Gun {
    word: "rivet",
    gear: Gear::empty(),
    title: "Rivet gun",
    about: "{attack} fires. Hold {aim} to stand and aim.",
    take: "Take rivet gun",
    buy: "Buy rivet gun",
    art: Art { item: name!("marks/rivet"), ..Art::named("rivet") },
    sound: name!("shoot"),
    cooldown: 10,
    shot: &RIVET,
    speed: px(7),
    fan: SINGLE,
};

/// What it fires.
pub static RIVET: Kind = shots::pointing(shots::bullet("rivet", Class::PlayerShot, 1, 60));
