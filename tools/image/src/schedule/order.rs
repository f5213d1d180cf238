//! The order of a block's instructions: loads and multiplies early, other work in their shadow.

use std::cmp::Reverse;

use super::operation::{Effect, Operation, Registers};

/// About how many instructions fit between a multiply and its result.
const PRODUCT_SHADOW: usize = 6;

/// The `nop`s that `body` needs as it stands, when the instruction after it touches `next`.
pub fn gaps(body: &[Operation], next: Registers) -> usize {
    let touched = body.iter().skip(1).map(Operation::touches).chain([next]);
    let pairs = body.iter().zip(touched);
    pairs
        .filter(|(first, next)| first.loads() & next != 0)
        .count()
}

/// The best order found for `body`, when the instruction after it touches `next`.
pub fn best<'a>(body: &[Operation<'a>], next: Registers) -> Vec<Operation<'a>> {
    let has_product = body.iter().any(|it| it.effect == Effect::Product);
    let before = gaps(body, next);
    if before > 0 || has_product {
        let sorted = by_urgency(body, next);
        if gaps(&sorted, next) < before + usize::from(has_product) {
            return sorted;
        }
    }
    body.to_vec()
}

/// List scheduling: of the instructions that could go next, the one with the longest chain of
/// others waiting on it does, unless it would need a `nop` and another would not.
fn by_urgency<'a>(body: &[Operation<'a>], next: Registers) -> Vec<Operation<'a>> {
    let mut followers = vec![Vec::new(); body.len()];
    let mut waiting_for = vec![0; body.len()];
    let mut chain = vec![0; body.len()];
    for (index, first) in body.iter().enumerate().rev() {
        chain[index] = 2 * usize::from(first.loads() & next != 0);
        for (later, second) in body.iter().enumerate().skip(index + 1) {
            if first.conflicts_with(second) {
                followers[index].push(later);
                waiting_for[later] += 1;
                chain[index] = chain[index].max(chain[later] + distance(first, second));
            }
        }
    }

    let mut ready: Vec<_> = (0..body.len()).filter(|&it| waiting_for[it] == 0).collect();
    let mut earliest = vec![0; body.len()];
    let mut sorted: Vec<Operation> = Vec::new();
    loop {
        let loading = sorted.last().map_or(0, Operation::loads);
        let rank = |&index: &usize| {
            let needs_gap = body[index].touches() & loading != 0;
            let stalls = earliest[index] > sorted.len();
            (needs_gap, stalls, Reverse(chain[index]), index)
        };
        let Some(index) = ready.iter().copied().min_by_key(rank) else {
            return sorted;
        };
        ready.retain(|&it| it != index);
        for &later in &followers[index] {
            let from = sorted.len() + distance(&body[index], &body[later]);
            earliest[later] = earliest[later].max(from);
            waiting_for[later] -= 1;
            if waiting_for[later] == 0 {
                ready.push(later);
            }
        }
        sorted.push(body[index].clone());
    }
}

/// How many instructions after `first` it is best for `second` to come, given that it must follow.
fn distance(first: &Operation, second: &Operation) -> usize {
    if is_multiply(first) && second.effect == Effect::Product {
        PRODUCT_SHADOW
    } else {
        1 + usize::from(first.loads() & second.touches() != 0)
    }
}

fn is_multiply(operation: &Operation) -> bool {
    matches!(operation.name, "mult" | "multu" | "div" | "divu")
}
