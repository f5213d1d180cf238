//! Hawser, a side-scrolling action-adventure for the original PlayStation.

#![no_std]
#![cfg_attr(target_os = "psx", feature(asm_experimental_arch))]

pub mod actors;
pub mod audio;
pub mod console;
pub mod data;
pub mod gfx;
pub mod input;
pub mod math;
pub mod save;
pub mod scenes;
pub mod world;
