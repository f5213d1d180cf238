//! A player with no plan.

use std::iter::{repeat_n, repeat_with};

use hawser::input::{Buttons, Devices, Mouse, Pad, Stick};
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

/// The same with company: a mouse and a second pad, each of which is unplugged now and then. The
/// second presses Start whenever it is plugged in.
pub fn devices(seed: u32, allowed: Buttons) -> impl Iterator<Item = Devices> {
    let (mut random, mut mouse) = (Random::new(!seed), Mouse::default());
    let both = pads(seed, allowed).zip(pads(seed ^ 0x5EC0, allowed));
    (0u32..)
        .zip(both)
        .map(move |(tick, (mut pad, mut second))| {
            if random.below(12) == 0 {
                // Often still, so that a click begins and ends on one thing.
                let reach = [1, 1, 9, 33][random.below(4) as usize];
                mouse = Mouse {
                    steps: [0; 2].map(|_| (random.below(reach) as i32 - reach as i32 / 2) as i8),
                    left: random.below(3) == 0,
                    right: random.below(6) == 0,
                };
            }
            // An errand needs the pad to be left alone.
            if tick % 400 >= 300 {
                pad = Pad::IDLE;
            }
            if tick % 1100 == 0 {
                second = Pad::holding(Buttons::START);
            }
            Devices {
                pad,
                second: (tick % 1100 < 1050).then_some(second),
                mouse: (tick % 1700 < 1600).then_some(mouse),
            }
        })
}
