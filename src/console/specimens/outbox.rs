//! A place in RAM for a result, which the test rig reads between two frames of the emulator.

use core::cell::UnsafeCell;

use bytemuck::Pod;

/// A value that the program writes and only the rig reads.
#[repr(transparent)]
pub struct Outbox<T>(UnsafeCell<T>);

// SAFETY: there is one thread and no interrupts.
unsafe impl<T: Pod> Sync for Outbox<T> {}

impl<T: Pod> Outbox<T> {
    /// One that holds zeros.
    pub const fn empty() -> Self {
        Self(UnsafeCell::new(bytemuck::zeroed()))
    }

    /// Stores `value`. Posts reach RAM in order, though the program never reads them.
    pub fn post(&self, value: T) {
        // SAFETY: no reference to the contents is ever made.
        unsafe { self.0.get().write_volatile(value) };
    }
}

/// Declares a static [`Outbox`] that the rig can find by name: `outbox!(RESULTS: Results);`.
#[macro_export]
macro_rules! outbox {
    ($name:ident: $contents:ty) => {
        #[unsafe(no_mangle)]
        static $name: $crate::console::specimens::Outbox<$contents> =
            $crate::console::specimens::Outbox::empty();
    };
}
