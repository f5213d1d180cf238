//! The sprite benchmark: bouncing 16x16 sprites through the game's own draw list and drivers, with
//! music playing and the pad polled. `cargo xtask bench` builds it, runs it and reads its results.

#![cfg_attr(target_os = "psx", no_std, no_main)]
#![forbid(unsafe_code)]

#[cfg(target_os = "psx")]
mod devices;
#[cfg(target_os = "psx")]
mod flock;
#[cfg(target_os = "psx")]
mod trials;

#[cfg(target_os = "psx")]
console::entry!("Sprites", trials::run);

#[cfg(not(target_os = "psx"))]
fn main() {
    eprintln!("This program runs on the console: use `cargo xtask bench --only sprites`.");
}
