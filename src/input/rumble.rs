//! What the game asks of the pad's motors.

/// The state of a DualShock's two motors.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rumble {
    /// Whether the small motor buzzes.
    pub small: bool,
    /// The large motor's speed. It does not start below about 96.
    pub large: u8,
}
