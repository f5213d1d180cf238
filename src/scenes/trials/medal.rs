//! The times that medals are given for.

use crate::data::{Name, Par};
use crate::name;

/// The most ticks that win gold, silver and bronze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Medals(pub [u32; 3]);

impl Medals {
    /// Their pictures, each of its own shape, and their names.
    pub const KINDS: [(Name, &str); 3] = [
        (name!("trial/gold"), "Gold"),
        (name!("trial/silver"), "Silver"),
        (name!("trial/bronze"), "Bronze"),
    ];

    /// Gold allows a quarter more than the search's run and a second, to the next tenth of a second.
    /// Silver allows half as much again as gold, and bronze two and a half times, to the next half.
    #[inline(never)]
    pub fn of(par: &Par) -> Self {
        let gold = (par.ticks + par.ticks / 4 + 60).next_multiple_of(6);
        let ease = |ticks: u32| ticks.next_multiple_of(30);
        Self([gold, ease(gold + gold / 2), ease(5 * gold / 2)])
    }

    /// Which of [`Medals::KINDS`] a run of `ticks` wins, if any.
    pub fn won_by(self, ticks: u32) -> Option<usize> {
        self.0.iter().position(|&most| ticks <= most)
    }
}
