//! The menus, worked through the real game with a pad and read off its draw list.

mod assists;
mod card_screen;
mod company;
mod demo;
mod display;
mod ending;
#[path = "../saves/fake_card.rs"]
mod fake_card;
mod home;
mod journal;
mod leaving;
mod lift;
mod map;
mod notices;
mod opening;
mod options;
mod own_slot;
mod passage;
mod prize;
mod session;
mod title_and_pause;
mod trials;
mod tunes;
mod yard;
