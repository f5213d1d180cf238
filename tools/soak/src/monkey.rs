//! A player with no plan.

use std::iter::{repeat_n, repeat_with};

use hawser::input::{Buttons, Pad, Stick};
use hawser::math::Random;

/// Endless pads, each held for a while. Of the buttons, only those `allowed` are pressed.
pub fn pads(seed: u32, allowed: Buttons) -> impl Iterator<Item = Pad> {
    let mut random = Random::new(seed);
    let mut heading = Buttons::RIGHT;
    repeat_with(move || {
        let mut bits = || Buttons::from_bits_truncate(random.below(1 << 16) as u16);
        let (mut buttons, rare) = (bits() & bits(), bits() & bits());
        // Buttons that interrupt play are pressed less often, so that there is some.
        buttons -= (Buttons::START | Buttons::SELECT | Buttons::TRIANGLE | Buttons::L1) - rare;
        if random.below(12) == 0 {
            heading ^= Buttons::LEFT | Buttons::RIGHT;
        }
        if random.below(3) > 0 {
            buttons = (buttons - Buttons::LEFT - Buttons::RIGHT) | heading;
        }
        let mut stick = || match random.below(8) {
            0 => Stick {
                x: random.below(256) as i8,
                y: random.below(256) as i8,
            },
            _ => Stick::CENTRE,
        };
        let pad = Pad {
            buttons: buttons & allowed,
            left: stick(),
            right: stick(),
            unplugged: false,
        };
        let longest = if random.below(4) == 0 { 3 } else { 36 };
        repeat_n(pad, 1 + random.below(longest) as usize)
    })
    .flatten()
}
