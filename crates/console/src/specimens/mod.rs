//! What the test programs in `tools/specimens` need of the machine, behind safe interfaces.
//!
//! Only the `specimens` feature builds this module, so none of it is in the game.

mod bare;
mod hazards;
mod sprites_in_c;

pub use bare::answers;
pub use sprites_in_c::{Sprite, step_in_c};
