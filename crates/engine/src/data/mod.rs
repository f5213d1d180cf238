//! The formats that the game shares with the tools: what the asset compiler writes, and the blocks
//! of RAM that the build and the test rig look into ([`boot`] and [`meter`]).

mod area;
pub mod boot;
mod bundle;
mod layer;
pub mod meter;
mod name;
pub mod pack;
mod room;
pub mod sound;
mod sprite;
pub mod tune;

pub use area::{Area, Backdrop, Band, Page, Script, Shape, SkyStop, TILE, Tile};
pub use bundle::{Assets, BadTable, Bundle, Span, read_table, write_tables};
pub use layer::{Layer, Run};
pub use name::Name;
pub use room::{Door, Fence, Place, Placement, Prop, Room};
pub use sprite::{Animation, Frame, Glyph};
