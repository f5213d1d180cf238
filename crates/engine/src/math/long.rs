//! Roots and quotients of 64-bit numbers, a bit at a time. The libraries' general ones take 3 KiB.

/// The square root of `square`, rounded down. It must be no more than `most`, or is cut short at
/// the highest number with as many bits.
pub(super) fn root(square: u64, most: u32) -> u32 {
    let (mut root, mut bit) = (0, 1);
    while bit <= most / 2 {
        bit *= 2;
    }
    while bit != 0 {
        if u64::from(root | bit) * u64::from(root | bit) <= square {
            root |= bit;
        }
        bit /= 2;
    }
    root
}

/// `value * numerator / denominator`, rounded towards zero. The denominator must be positive, and
/// the result must fit.
#[inline(never)]
pub(super) fn scale(value: i32, numerator: i32, denominator: i32) -> i32 {
    let product = u64::from(value.unsigned_abs()) * u64::from(numerator.unsigned_abs());
    // The low word's bits move into the remainder, and the quotient's take their place.
    let (mut remainder, mut low) = ((product >> 32) as u32, product as u32);
    for _ in 0..u32::BITS {
        (remainder, low) = ((remainder << 1) | (low >> 31), low << 1);
        if remainder >= denominator as u32 {
            (remainder, low) = (remainder - denominator as u32, low | 1);
        }
    }
    if (value < 0) == (numerator < 0) {
        low as i32
    } else {
        (low as i32).wrapping_neg()
    }
}

#[cfg(test)]
mod tests {
    use crate::math::{Fx, Random, Vec2};

    #[test]
    fn lengths_and_rescaling_are_those_of_64_bit_arithmetic() {
        let mut random = Random::new(1);
        let mut any = || {
            let size = random.below(1 << 31) >> random.below(32);
            Fx::from_bits(size as i32 * (random.below(2) as i32 * 2 - 1))
        };
        for _ in 0..100_000 {
            let (vector, length) = (Vec2::new(any(), any()), any());
            let old = vector.x.saturating_hypot(vector.y);
            assert_eq!(vector.length(), old);
            if old != 0 {
                let [x, y, new, old] =
                    [vector.x, vector.y, length, old].map(|it| i64::from(it.to_bits()));
                let [x, y] = [x, y].map(|part| Fx::from_bits((part * new / old) as i32));
                assert_eq!(vector.with_length(length), Vec2::new(x, y));
            }
        }
    }
}
