//! The Receiver's Bailiffs, the vermin, and what becomes of them.
//!
//! A machine's `update` turns controls into motion and knows nothing of who wrote them. Its
//! `think` writes controls and can do nothing else.

pub mod chaser;
pub mod crawler;
pub mod egg;
pub mod flyer;
pub mod hopper;
pub mod mite;
pub mod plate;
pub mod stalled;
pub mod tank;
pub mod toppled;
pub mod turret;
pub mod walker;
pub mod wreck;
