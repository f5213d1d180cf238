//! The SPU's sample format.
//!
//! A block of 16 bytes holds 28 samples. The decoder predicts each from the two before it, by
//! one of five filters, and adds a 4-bit correction scaled by one of thirteen shifts. The encoder
//! runs that decoder for every filter and shift, and keeps the block that comes out closest.

/// Samples in a block.
pub const BLOCK_SAMPLES: usize = 28;
/// Bytes in a block.
pub const BLOCK_BYTES: usize = 16;

/// Flag: after this block, go to the loop's start.
pub const END: u8 = 1;
/// Flag: keep sounding after [`END`].
pub const REPEAT: u8 = 2;
/// Flag: the loop starts with this block.
pub const LOOP_START: u8 = 4;

/// The weights, in 64ths, of the last sample and the one before.
const FILTERS: [[i32; 2]; 5] = [[0, 0], [60, 0], [115, -52], [98, -55], [122, -60]];
const MAX_SHIFT: u8 = 12;

/// The last sample decoded, and the one before.
type History = [i32; 2];

/// One way to encode a block.
#[derive(Clone, Copy)]
struct Method {
    filter: usize,
    shift: u8,
    /// A sample whose correction is made this much more than the nearest.
    nudge: (usize, i32),
}

/// What came of a [`Method`].
struct Attempt {
    bytes: [u8; BLOCK_BYTES],
    history: History,
    error: i64,
}

/// Encodes samples from -1 to 1. With `loop_start`, they repeat from there to their end, and both
/// must lie on a block's edge. Without, the voice stops after them.
pub fn encode(samples: &[f32], loop_start: Option<usize>) -> Vec<u8> {
    let mut wanted: Vec<i32> = samples
        .iter()
        .map(|sample| i32::from((sample * 32768.0).round() as i16))
        .collect();
    wanted.resize(wanted.len().next_multiple_of(BLOCK_SAMPLES), 0);

    let blocks = wanted.len() / BLOCK_SAMPLES;
    let mut bytes = Vec::with_capacity((blocks + 1) * BLOCK_BYTES);
    let mut history = [0, 0];
    let mut history_at_loop = None;
    for (index, block) in wanted.chunks_exact(BLOCK_SAMPLES).enumerate() {
        let mut flags = 0;
        if loop_start == Some(index * BLOCK_SAMPLES) {
            flags |= LOOP_START;
            history_at_loop = Some(history);
        }
        let seam = history_at_loop.filter(|_| index == blocks - 1);
        if seam.is_some() {
            flags |= END | REPEAT;
        }
        // What a voice played last is not to be relied on, so the first block predicts nothing.
        let filters = if index == 0 { 1 } else { FILTERS.len() };
        let mut best = search(block, history, filters, seam);
        best.bytes[1] = flags;
        bytes.extend(best.bytes);
        history = best.history;
    }
    if loop_start.is_none() {
        // A silent voice goes on reading, so it is parked on a block that loops to itself.
        let mut parking = [0; BLOCK_BYTES];
        parking[1] = LOOP_START | END;
        bytes.extend(parking);
    }
    bytes
}

/// The best encoding of a block. A loop's last block has a `seam`: the history that the loop's
/// first block was encoded for, and so the one that this block should leave.
fn search(block: &[i32], history: History, filters: usize, seam: Option<History>) -> Attempt {
    let mut best = Attempt {
        bytes: [0; BLOCK_BYTES],
        history,
        error: i64::MAX,
    };
    let mut consider = |method| {
        if let Some(mut attempt) = attempt(block, history, method, best.error) {
            attempt.error += seam.map_or(0, |seam| carried_error(attempt.history, seam));
            if attempt.error < best.error {
                best = attempt;
            }
        }
    };
    // From fine steps to coarse: steps that are too fine fall behind within a few samples.
    for shift in (0..=MAX_SHIFT).rev() {
        for filter in 0..filters {
            consider(Method {
                filter,
                shift,
                nudge: (0, 0),
            });
            // One nudge changes all the rounding after it, which gives more endings to pick from.
            for at in 0..seam.map_or(0, |_| BLOCK_SAMPLES) {
                consider(Method {
                    filter,
                    shift,
                    nudge: (at, -1),
                });
                consider(Method {
                    filter,
                    shift,
                    nudge: (at, 1),
                });
            }
        }
    }
    best
}

/// About how much squared error comes of entering a block with the wrong history. The filters
/// ring on a wrong level, and far more on a wrong slope.
fn carried_error(history: History, expected: History) -> i64 {
    let [last, before] = [0, 1].map(|at| i64::from(history[at] - expected[at]));
    8 * last.pow(2) + 64 * (last - before).pow(2)
}

/// Encodes a block one way, giving up once its squared error reaches `limit`.
fn attempt(block: &[i32], mut history: History, method: Method, limit: i64) -> Option<Attempt> {
    let Method {
        filter,
        shift,
        nudge,
    } = method;
    let weights = FILTERS[filter];
    let scale = MAX_SHIFT - shift;
    let mut bytes = [0; BLOCK_BYTES];
    bytes[0] = ((filter as u8) << 4) | shift;
    let mut error = 0;
    for (index, &wanted) in block.iter().enumerate() {
        let predicted = (history[0] * weights[0] + history[1] * weights[1] + 32) >> 6;
        let nearest = (wanted - predicted + (1 << scale) / 2) >> scale;
        let nibble = (nearest + if index == nudge.0 { nudge.1 } else { 0 }).clamp(-8, 7);
        let decoded = (predicted + (nibble << scale)).clamp(i16::MIN.into(), i16::MAX.into());
        error += i64::from(wanted - decoded).pow(2);
        if error >= limit {
            return None;
        }
        bytes[2 + index / 2] |= (nibble as u8 & 0xF) << (index % 2 * 4);
        history = [decoded, history[0]];
    }
    Some(Attempt {
        bytes,
        history,
        error,
    })
}
