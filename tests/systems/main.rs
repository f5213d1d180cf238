//! The rules of the game, tested by playing inputs into the real simulation. The rule numbers
//! are those of `docs/systems.md`.

mod ai;
mod arena;
mod bench;
mod bodies;
mod catching;
mod content;
mod counting_house;
mod crucible;
mod cursor;
mod death;
mod defeat;
mod drawing;
mod dredge;
mod drivers;
mod duels;
mod effects;
mod feel;
mod ferry;
mod flashes;
mod foreman;
mod frobbing;
mod guns;
mod gunship;
mod hints;
mod hulk;
mod layers;
mod leaping;
mod lifts;
mod locks;
mod modding;
mod obstacles;
mod pools;
mod proving_ground;
mod receiver;
mod recordings;
mod rooms;
mod rope;
mod scrap;
mod services;
mod shackle;
mod shear;
mod smelter;
mod sump;
mod takeover;
mod tandem;
mod travelling;
mod tunings;
mod variants;

// The code in `modding` is written as part of the game, and names these from the root.
use hawser::{actors, data, gfx, input, math, name, phases, state, world};
