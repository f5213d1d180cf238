//! Pads and memory cards, against models of the port and of what plugs into it.

mod card_model;
mod cards;
mod choice;
mod company;
mod pad_model;
mod pads;
mod port;

/// Cycles in an NTSC frame.
const FRAME: u64 = 566_000;

const fn micros(count: u64) -> u64 {
    count * 338_688 / 10_000
}
