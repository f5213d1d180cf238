//! Who is on whose side.

/// A side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Faction {
    /// Hawser and the yard's robots.
    Crew,
    /// The Receiver's machines.
    Bailiff,
    /// What lives in the bilges.
    Vermin,
    /// Serves anyone and harms no one. Fixtures and stalled machines count as this too.
    Contractor,
    /// Crates and practice targets.
    Junk,
}

/// What one side makes of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    /// Can be frobbed; shots pass through.
    Allied,
    /// The same, with less warmth.
    Neutral,
    /// Hunted and hit, and never frobbed.
    Enemy,
    /// Hit, but not hunted.
    Breakable,
}

const RELATIONS: [[Relation; 5]; 5] = {
    use Relation::{Allied, Breakable, Enemy, Neutral};
    [
        // Crew, Bailiff, Vermin, Contractor, Junk
        [Allied, Enemy, Enemy, Neutral, Breakable],
        [Enemy, Allied, Enemy, Neutral, Neutral],
        [Enemy, Enemy, Allied, Neutral, Neutral],
        [Neutral, Neutral, Neutral, Allied, Neutral],
        [Neutral, Neutral, Neutral, Neutral, Allied],
    ]
};

impl Faction {
    /// What this side makes of `other`.
    #[inline]
    pub const fn regards(self, other: Self) -> Relation {
        RELATIONS[self as usize][other as usize]
    }

    /// This side as a member of a set.
    #[inline]
    pub(super) const fn bit(self) -> u8 {
        1 << self as u8
    }

    /// The set of sides that this one's attacks hit.
    #[inline]
    pub(super) fn victims(self) -> u8 {
        const VICTIMS: [u8; 5] = {
            let mut sets = [0; 5];
            let mut pair = 0;
            while pair < 25 {
                let hits = matches!(
                    RELATIONS[pair / 5][pair % 5],
                    Relation::Enemy | Relation::Breakable
                );
                sets[pair / 5] |= (hits as u8) << (pair % 5);
                pair += 1;
            }
            sets
        };
        VICTIMS[self as usize]
    }
}
