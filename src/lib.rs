//! Hawser, a side-scrolling action-adventure for the original PlayStation.
//!
//! The engine's modules are re-exported, so that a kind's file says `crate::math` and `crate::gfx`.

#![no_std]
// The console build is for size, but for the few functions that ask for speed.
#![cfg_attr(target_os = "psx", feature(optimize_attribute))]
#![forbid(unsafe_code)]

pub mod actors;
pub mod data;
pub mod input;
pub mod save;
pub mod scenes;
pub mod world;

pub use engine::{self, audio, console, gfx, loading, math, name};
