//! Orders in which code and sound deflate better than they do as they lie.
//!
//! DEFLATE has one set of byte frequencies at a time, so it gains when like is put with like: a
//! fourteenth of the code, and a seventeenth of the sound.

use bytemuck::{Pod, Zeroable};

/// A block of ADPCM is one halfword that says how to decode it, and seven of samples.
const BLOCK: usize = 8;

/// A part of the program that is stored in another order. All lengths are in halfwords.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Sorted {
    /// Where it is in the program.
    pub start: u32,
    /// How long it is.
    pub length: u32,
    /// 0 for code. For sound, how far apart its runs of blocks begin.
    pub period: u32,
}

impl Sorted {
    /// Writes the halfwords of `plain`, which is this part, to `sorted`.
    pub fn sort(&self, plain: &[u16], sorted: &mut [u16]) {
        let high = |word: usize| plain[2 * word + 1];
        self.pair_off(high, |from, to| sorted[to] = plain[from]);
    }

    /// Undoes that.
    pub fn restore(&self, sorted: &[u16], plain: &mut [u16]) {
        self.pair_off(|word| sorted[word], |to, from| plain[to] = sorted[from]);
    }

    /// Calls `pair` with each halfword's place in the program, and its place once sorted.
    fn pair_off(&self, high: impl Fn(usize) -> u16, pair: impl FnMut(usize, usize)) {
        match self.period as usize {
            0 => code(self.length as usize / 2, high, pair),
            period => sound(self.length as usize, period, pair),
        }
    }
}

/// The `high` half of every instruction, and then the low halves, by opcode.
fn code(words: usize, high: impl Fn(usize) -> u16, mut pair: impl FnMut(usize, usize)) {
    let opcode = |word| usize::from(high(word) >> 10);
    let mut next = [0; 64];
    (0..words).for_each(|word| next[opcode(word)] += 1);
    let mut end = words;
    for place in &mut next {
        (*place, end) = (end, end + *place);
    }
    for word in 0..words {
        let place = &mut next[opcode(word)];
        pair(2 * word + 1, word);
        pair(2 * word, *place);
        *place += 1;
    }
}

/// The samples, and then the head of every block, last first.
fn sound(length: usize, period: usize, mut pair: impl FnMut(usize, usize)) {
    let (mut front, mut back) = (0, length);
    for run in (0..length).step_by(period) {
        for at in run..length.min(run + period) {
            if (at - run) % BLOCK == 0 {
                back -= 1;
                pair(at, back);
            } else {
                pair(at, front);
                front += 1;
            }
        }
    }
}
