//! Names: how code, maps and saves refer to things.

use bytemuck::{Pod, Zeroable};

/// A string reduced to 32 bits by FNV-1a. It stays the same when other things are added or
/// reordered, so it can go in a save. The asset compiler refuses two names that collide.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Pod, Zeroable, defmt::Format,
)]
#[repr(transparent)]
pub struct Name(pub u32);

impl Name {
    /// No name: the name of the empty string.
    pub const NONE: Self = Self(0);

    /// The name of `text`. In code, [`name!`](crate::name) works it out while compiling.
    pub const fn of(text: &str) -> Self {
        if text.is_empty() {
            Self::NONE
        } else {
            Self(0x811C_9DC5).then(text)
        }
    }

    /// The name of this one's string with `text` on the end.
    ///
    /// ```
    /// use engine::data::Name;
    /// assert_eq!(Name::of("walker").then("/idle"), Name::of("walker/idle"));
    /// ```
    pub const fn then(self, text: &str) -> Self {
        let (bytes, mut hash, mut index) = (text.as_bytes(), self.0, 0);
        while index < bytes.len() {
            hash = (hash ^ bytes[index] as u32).wrapping_mul(0x0100_0193);
            index += 1;
        }
        Self(hash)
    }

    /// The name of `part` within this one, such as a room within an area.
    pub const fn join(self, part: Self) -> Self {
        Self((self.0.rotate_left(13) ^ part.0).wrapping_mul(0x9E37_79B1))
    }

    /// The fact that the signal of this name has been raised in `area`. It is kept apart from the
    /// fact that a room of the same name was visited.
    pub const fn as_signal_in(self, area: Self) -> Self {
        area.join(const { Self::of("signal") }).join(self)
    }

    /// This name, unless it is [`Name::NONE`].
    pub fn some(self) -> Option<Self> {
        (self != Self::NONE).then_some(self)
    }
}

/// The [`Name`](crate::data::Name) of a string, as a constant.
#[macro_export]
macro_rules! name {
    ($text:expr) => {
        const { $crate::data::Name::of($text) }
    };
}
