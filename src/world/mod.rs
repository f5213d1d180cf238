//! The simulation: one room, the actors in it, and the rules they all live by.
//!
//! Nothing here names a kind of actor. The world is handed a [`Cast`] and calls each kind's
//! routines, which reach back through a [`Context`]. `docs/systems.md` is the guided tour.

mod actor;
mod arrival;
pub mod body;
mod camera;
mod combat;
mod context;
mod conversation;
mod current;
mod customs;
mod draw;
mod driver;
mod faction;
mod frob;
mod grid;
mod jolt;
mod kind;
mod left;
mod mind;
mod output;
mod particles;
mod passes;
mod pilot;
mod plain;
mod pool;
mod properties;
mod room;
mod rope;
mod seat;
mod selection;
mod signal;
mod sleep;
mod state;
mod terrain;
mod tick;
mod travel;
pub mod weather;

pub use actor::{Actor, Status};
pub use body::{Contacts, Platform};
pub use camera::Camera;
pub use combat::{Force, Hit};
pub use context::Context;
pub use conversation::Conversation;
pub use current::Current;
pub use customs::Stop;
pub use draw::{Gloom, Lens, Pose};
pub use driver::{Driver, Input, Routine, THINK_EVERY};
pub use faction::{Faction, Relation};
pub use frob::{Frob, FrobTable, Offer, Trigger};
pub use jolt::Jolt;
pub use kind::{Cast, Coasting, Kind, Traits};
pub use left::Left;
pub use mind::{Mind, Mood};
pub use output::{Event, Output};
pub use particles::Particles;
pub use pilot::{Difficulty, Facts, Gear, Pilot, Purse};
pub use pool::{Handle, Link};
pub use room::LiveRoom;
pub use rope::{Catch, Rope};
pub use seat::Seat;
pub use selection::Selection;
pub use state::{KindPhase, STATE_BYTES};
pub use terrain::Terrain;
pub use tick::World;
