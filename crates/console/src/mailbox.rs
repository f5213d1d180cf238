//! RAM that is also read or written from outside the program: by a tool that patches the
//! executable, or by a test between two frames of an emulator. The compiler cannot know of either,
//! so every access is volatile.

use core::cell::UnsafeCell;

use bytemuck::Pod;

/// A value that the program shares with its tools. Declare one with [`mailbox!`](crate::mailbox!).
#[repr(transparent)]
pub struct Mailbox<T>(UnsafeCell<T>);

// SAFETY: there is one thread and no interrupts.
unsafe impl<T: Pod> Sync for Mailbox<T> {}

impl<T: Pod> Mailbox<T> {
    /// One that holds `value` to begin with.
    pub const fn new(value: T) -> Self {
        Self(UnsafeCell::new(value))
    }

    /// One that holds zeros.
    pub const fn zeroed() -> Self {
        Self::new(bytemuck::zeroed())
    }

    /// What it holds now.
    #[inline]
    pub fn read(&self) -> T {
        // SAFETY: no reference to the contents is ever made, and any bits make a `T`.
        unsafe { self.0.get().read_volatile() }
    }

    /// Stores `value`. Writes reach RAM in order, though the program never reads them.
    #[inline]
    pub fn write(&self, value: T) {
        // SAFETY: no reference to the contents is ever made.
        unsafe { self.0.get().write_volatile(value) };
    }

    /// The part that begins `offset` bytes in, as `offset_of!` gives it.
    ///
    /// # Panics
    ///
    /// If there is no room for a `P` there, or it would be misaligned.
    #[inline(always)]
    pub fn part<P: Pod>(&self, offset: usize) -> &Mailbox<P> {
        const { assert!(size_of::<P>() <= size_of::<T>() && align_of::<P>() <= align_of::<T>()) };
        assert!(offset <= size_of::<T>() - size_of::<P>() && offset % align_of::<P>() == 0);
        // SAFETY: the part is aligned and lies within the whole, and any bits make either.
        unsafe { &*self.0.get().byte_add(offset).cast() }
    }
}

/// Declares a static [`Mailbox`] that tools can find by its name: `mailbox!(SCORE: u32 = 0);`.
/// With no value it starts as zeros, and takes no room in the executable.
#[macro_export]
macro_rules! mailbox {
    ($name:ident: $contents:ty) => {
        #[unsafe(no_mangle)]
        static $name: $crate::mailbox::Mailbox<$contents> = $crate::mailbox::Mailbox::zeroed();
    };
    ($name:ident: $contents:ty = $value:expr) => {
        #[unsafe(no_mangle)]
        #[unsafe(link_section = ".data.mailbox")]
        static $name: $crate::mailbox::Mailbox<$contents> = $crate::mailbox::Mailbox::new($value);
    };
}
