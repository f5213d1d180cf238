//! Sums that a test works out on the host and on the console, to compare them.
//!
//! The operands crowd the limits, so most of the products overflow. The game's rule is that they
//! wrap, and wrap alike in a debug build on the host.

#![no_std]
#![forbid(unsafe_code)]

pub mod sprites;

use core::hint::black_box;

use engine::math::{Angle, Fx, Random, Vec2, approach, floor, hash_of, px, scale};

/// Where the console writes the number of answers once it has finished, and then the answers.
pub const ANSWERS_ADDRESS: u32 = 0x8010_0000;

/// A name, and something to do with two numbers.
pub type Operation = (&'static str, fn(Fx, Fx) -> i32);

/// Everything that is compared.
pub static OPERATIONS: [Operation; 19] = [
    ("add", |a, b| (a + b).to_bits()),
    ("subtract", |a, b| (a - b).to_bits()),
    ("negate", |a, _| (-a).to_bits()),
    ("multiply", |a, b| (a * b).to_bits()),
    ("multiply by an integer", |a, b| (a * b.to_bits()).to_bits()),
    ("divide", |a, b| (a / divisor(b)).to_bits()),
    ("remainder", |a, b| (a % divisor(b)).to_bits()),
    ("scale", |a, b| scale(a, b.to_bits(), 127).to_bits()),
    ("floor", |a, _| floor(a)),
    ("approach", |a, b| approach(a, b, px(3)).to_bits()),
    ("square root", |a, _| a.saturating_abs().sqrt().to_bits()),
    ("length", |a, b| Vec2::new(a, b).length().to_bits()),
    ("with length", |a, b| {
        Vec2::new(a, b).with_length(px(100)).x.to_bits()
    }),
    ("dot product", |a, b| {
        Vec2::new(a, b).dot(Vec2::new(b, b)).to_bits()
    }),
    ("sine", |a, _| Angle(a.to_bits() as u32).sin().to_bits()),
    ("arctangent", |a, b| Angle::atan2(a, b).signed()),
    ("random", |a, b| {
        Random::new(a.to_bits() as u32).below(b.to_bits() as u32) as i32
    }),
    ("hash", |a, b| {
        hash_of(&(a, Some(b), a.to_bits() as u16 as usize, [b; 3].as_slice())) as i32
    }),
    ("copy", copy),
];

/// Copies up to 63 bytes between any two alignments, and sums all round them.
fn copy(a: Fx, b: Fx) -> i32 {
    let choice = hash_of(&(a, b)) as usize >> 8;
    let (from, to, length) = (choice % 4, choice / 4 % 4, choice / 16 % 64);
    let source: [u32; 17] =
        core::array::from_fn(|index| (index as u32 + 1).wrapping_mul(0x9E37_79B1));
    let mut target = [0_u32; 17];
    let bytes = &bytemuck::cast_slice::<_, u8>(&source)[from..][..length];
    bytemuck::cast_slice_mut(&mut target)[to..][..length].copy_from_slice(bytes);
    hash_of(&target) as i32
}

fn divisor(value: Fx) -> Fx {
    if value == Fx::ZERO { Fx::DELTA } else { value }
}

/// Every pair of some awkward numbers, then pairs of random ones of every size.
pub fn operands() -> impl Iterator<Item = (Fx, Fx)> {
    const AWKWARD: [Fx; 12] = [
        px(10),
        px(4),
        Fx::ZERO,
        Fx::DELTA,
        Fx::from_bits(-1),
        px(1),
        px(-1),
        px(724),
        px(725),
        px(-725),
        Fx::MAX,
        Fx::MIN,
    ];
    const RANDOM_PAIRS: usize = 200;
    let mut random = Random::new(1);
    let mut number = move || Fx::from_bits(random.below(u32::MAX) as i32 >> random.below(32));
    let awkward = AWKWARD.into_iter().flat_map(|a| AWKWARD.map(|b| (a, b)));
    awkward.chain(core::iter::repeat_with(move || (number(), number())).take(RANDOM_PAIRS))
}

/// Every operation on every pair of operands, hidden from the optimiser.
pub fn sums() -> impl Iterator<Item = Sum> {
    operands().flat_map(|(a, b)| {
        OPERATIONS.iter().map(move |&(name, operation)| {
            let answer = operation(black_box(a), black_box(b));
            Sum { name, a, b, answer }
        })
    })
}

/// One operation, worked out.
#[derive(Clone, Copy, Debug)]
pub struct Sum {
    /// The operation.
    pub name: &'static str,
    /// Its first operand.
    pub a: Fx,
    /// Its second.
    pub b: Fx,
    /// The bits of the result.
    pub answer: i32,
}
