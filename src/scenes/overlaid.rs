//! How a screen's code is reached when it travels with an area, as a kind's does.

use core::hint::black_box;

use crate::data::{Assets, Name};

/// Routines from a module that is named after `area`, and so is in that area's overlay. The build
/// refuses a direct call to one, since another area's code may be in its place.
pub struct Overlaid<T> {
    area: Name,
    routines: T,
}

impl<T> Overlaid<T> {
    /// Make one in a constant.
    pub const fn new(area: Name, routines: T) -> Self {
        Self { area, routines }
    }

    /// The routines, if their area is the one that is loaded.
    #[inline(always)]
    pub fn get(&self, assets: &Assets) -> Option<&T> {
        let is_loaded = (assets.area.area.first()).is_some_and(|area| area.name == self.area);
        // Or the compiler would see through the table, and call them directly.
        is_loaded.then_some(&black_box(self).routines)
    }
}
