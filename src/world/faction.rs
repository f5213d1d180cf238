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
    /// Treated as an ally is: can be frobbed, and shots pass through.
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

    /// The set of sides that this one has `relation` to.
    #[inline]
    pub(super) fn those_regarded(self, relation: Relation) -> u8 {
        const fn sets(side: usize) -> [u8; 4] {
            use Relation::{Allied, Breakable, Enemy, Neutral};
            [
                set_of(side, Allied),
                set_of(side, Neutral),
                set_of(side, Enemy),
                set_of(side, Breakable),
            ]
        }
        const SETS: [[u8; 4]; 5] = [sets(0), sets(1), sets(2), sets(3), sets(4)];
        SETS[self as usize][relation as usize]
    }

    /// The set of sides that this one's attacks hit.
    #[inline]
    pub(super) fn victims(self) -> u8 {
        const fn hit_by(side: usize) -> u8 {
            set_of(side, Relation::Enemy) | set_of(side, Relation::Breakable)
        }
        const VICTIMS: [u8; 5] = [hit_by(0), hit_by(1), hit_by(2), hit_by(3), hit_by(4)];
        VICTIMS[self as usize]
    }
}

const fn set_of(side: usize, relation: Relation) -> u8 {
    let (mut set, mut other) = (0, 0);
    while other < RELATIONS.len() {
        set |= ((RELATIONS[side][other] as u8 == relation as u8) as u8) << other;
        other += 1;
    }
    set
}
