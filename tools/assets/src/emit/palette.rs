//! Automatic palettes: pictures share one wherever their colours fit together.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use crate::picture::{Colour, MOST_COLOURS, Picture, TRANSPARENT};

/// The transparent colour, then the others from dark to light. In that order, pictures that
/// differ only in hue tend to have the same texels, and are stored once.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Palette(Vec<Colour>);

/// A picture as indices into a palette. Its width is even.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Texture {
    pub width: usize,
    pub indices: Vec<u8>,
}

impl Texture {
    pub fn height(&self) -> usize {
        self.indices.len() / self.width
    }
}

impl Palette {
    pub fn new(colours: &BTreeSet<Colour>) -> Self {
        let brightness =
            |colour: &Colour| 3 * (colour & 31) + 6 * ((colour >> 5) & 31) + ((colour >> 10) & 31);
        let mut sorted: Vec<Colour> = colours.iter().copied().collect();
        sorted.sort_by_key(brightness);
        sorted.insert(0, TRANSPARENT);
        Self(sorted)
    }

    /// With some colours changed, and all in the same places.
    pub fn swapped(&self, swaps: &BTreeMap<Colour, Colour>) -> Self {
        Self(
            self.0
                .iter()
                .map(|old| *swaps.get(old).unwrap_or(old))
                .collect(),
        )
    }

    pub fn entries(&self) -> [Colour; MOST_COLOURS + 1] {
        std::array::from_fn(|index| self.0.get(index).copied().unwrap_or(TRANSPARENT))
    }

    /// Some GPUs misdraw a sprite of odd width, so one gains a transparent column.
    pub fn index(&self, picture: &Picture) -> Texture {
        let width = picture.width.next_multiple_of(2);
        let index = |at: usize| {
            let colour = picture.get(at % width, at / width);
            self.0
                .iter()
                .position(|&entry| entry == colour)
                .unwrap_or(0) as u8
        };
        Texture {
            width,
            indices: (0..width * picture.height).map(index).collect(),
        }
    }
}

/// Finds palettes for sets of at most [`MOST_COLOURS`], and says which one each set got. The
/// richest sets go first, each into the palette that it adds least to.
pub fn share(sets: &[BTreeSet<Colour>]) -> (Vec<Palette>, Vec<usize>) {
    let mut order: Vec<usize> = (0..sets.len()).collect();
    order.sort_by_key(|&index| Reverse(sets[index].len()));
    let mut palettes: Vec<BTreeSet<Colour>> = Vec::new();
    let mut chosen = vec![0; sets.len()];
    for index in order {
        let added = palettes
            .iter()
            .map(|palette| sets[index].difference(palette).count())
            .zip(0..);
        let best = added
            .filter(|&(added, at): &(usize, usize)| palettes[at].len() + added <= MOST_COLOURS)
            .min();
        chosen[index] = best.map_or(palettes.len(), |(_, at)| at);
        if best.is_none() {
            palettes.push(BTreeSet::new());
        }
        palettes[chosen[index]].extend(&sets[index]);
    }
    (palettes.iter().map(Palette::new).collect(), chosen)
}
