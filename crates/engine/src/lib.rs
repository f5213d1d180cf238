//! A 2D engine for the original PlayStation, with no heap, no floats and no `unsafe`.
//!
//! A [`Game`] ticks and draws. Everything here but `runtime`, which runs one on the console, also
//! builds on the host, where the same game gives the same results bit for bit.
//! `examples/` has a whole game, and `docs/learn.md` walks through it.

#![no_std]
// The console build is for size, but for the few functions that ask for speed.
#![cfg_attr(target_os = "psx", feature(optimize_attribute))]
#![forbid(unsafe_code)]

pub mod audio;
pub mod card;
pub mod data;
mod game;
pub mod gfx;
pub mod input;
pub mod loading;
pub mod math;
pub mod pacing;
#[cfg(target_os = "psx")]
pub mod runtime;

pub use console;
pub use game::{FrameLoad, Game, Inputs, Requests};
