//! Tests that run the built game in an emulator. `scripts/test` runs them.

mod sums;
