//! Turns the source into executables and a disc image, and checks them.

pub mod bootrom;
pub mod budget;
pub mod compiler;
pub mod disc;
pub mod dist;
pub mod examples;
pub mod executable;
pub mod host;
pub mod install;
pub mod menus;
pub mod overlays;
pub mod packed;
pub mod program;
pub mod python;
pub mod scan;
pub mod schedule;
pub mod toolchain;

mod assembler;
mod build;
mod draft;
mod loosen;
mod room;

pub use build::Build;
pub use draft::Draft;
pub use room::RoomExecutable;
