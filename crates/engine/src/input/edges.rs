//! Pressed, held and released, from a button's state now and last tick.

use bitflags::Flags;

/// Tracks a set of buttons from tick to tick. Each question is true if it holds for any of the
/// buttons asked about.
///
/// ```
/// use engine::input::{Buttons, Edges};
/// let mut edges = Edges::new(Buttons::empty());
/// edges.update(Buttons::CROSS);
/// assert!(edges.pressed(Buttons::CROSS));
/// edges.update(Buttons::CROSS);
/// assert!(edges.held(Buttons::CROSS) && !edges.pressed(Buttons::CROSS));
/// edges.update(Buttons::empty());
/// assert!(edges.released(Buttons::CROSS));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Edges<B> {
    now: B,
    before: B,
}

impl<B: Flags + Copy> Edges<B> {
    /// A tracker for which `held` are already down, and so were not pressed.
    pub const fn new(held: B) -> Self {
        Self {
            now: held,
            before: held,
        }
    }

    /// Takes this tick's state. Call it once a tick.
    #[inline]
    pub fn update(&mut self, now: B) {
        *self = Self {
            now,
            before: self.now,
        };
    }

    /// Everything that is down.
    #[inline]
    pub fn now(&self) -> B {
        self.now
    }

    /// Went down this tick.
    #[inline]
    pub fn pressed(&self, buttons: B) -> bool {
        self.now.difference(self.before).intersects(buttons)
    }

    /// Is down.
    #[inline]
    pub fn held(&self, buttons: B) -> bool {
        self.now.intersects(buttons)
    }

    /// Came up this tick.
    #[inline]
    pub fn released(&self, buttons: B) -> bool {
        self.before.difference(self.now).intersects(buttons)
    }
}
