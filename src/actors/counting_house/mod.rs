//! The Counting House's overlay: its staff, vermin and fittings, the Receiver, and the escape.

pub mod arm;
pub mod auditor;
pub mod bale;
pub mod clerk;
pub mod collapse;
pub mod engine;
pub mod grille;
pub mod ink;
pub mod muster;
pub mod receiver;
pub mod senior_auditor;
pub mod silverfish;
pub mod tripwire;
pub mod tube;

/// The area that this module's code is loaded with.
const AREA: Option<&str> = Some("counting_house");
