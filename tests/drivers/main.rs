//! The console's drivers, run on the host against strict, timed models of the devices.
//!
//! A model implements a driver's port trait, shares a [`time::Time`] with the driver, and panics
//! when it is used in a way that real hardware would not forgive.

mod cd;
mod clock;
mod crash;
mod gpu;
mod serial;
mod sio0;
mod spu;
mod time;
