//! Fills delay slots, which the compiler cannot be trusted to.
//!
//! The R3000 runs the instruction after a branch whether or not the branch is taken, and gives a
//! loaded value to the second instruction after the load, not the first. LLVM's own filler knows
//! of the first rule and not of the second, so it is turned off, and a fifth of what the compiler
//! then writes is `nop`. This pass reads that assembly, drops every `nop`, moves other work into
//! the slots, and writes a `nop` only where none was found. In hot code, `timing` then puts work
//! in the shadow of each load.
//!
//! Accesses to memory keep their order unless the stack pointer shows them to be apart, since a
//! volatile one looks like any other. Inline assembly is never touched or crossed. The hazard scan
//! checks the linked result, and shares no code with this.
//!
//! Before that, the game's code is made smaller by `merge` and `share`. It is all compiled for
//! size, which costs little speed on a 4 KiB instruction cache.
//!
//! The section `.hot` of `hawser.ld` is left out of both. A moved instruction keeps its line,
//! though one that cannot fault may be counted to the inlined function beside its own; and a
//! crash's last call may be either of two that were joined.

mod frame;
mod function;
mod liveness;
mod merge;
mod operation;
mod order;
mod rename;
mod share;
mod slots;
#[cfg(test)]
mod tests;
mod text;
mod timing;

use std::collections::HashMap;

pub use share::Home;
use text::Piece;

/// The compiler's `assembly`, with its delay slots filled.
pub fn fill_delay_slots(assembly: &str) -> String {
    share_and_fill(assembly, |_| None)
}

/// The same, once the functions that have a `home` have given up what they have in common.
pub fn share_and_fill<'h>(assembly: &str, home: impl Fn(&str) -> Option<Home<'h>>) -> String {
    let mut pieces = text::read(assembly);
    let mut functions: Vec<_> = pieces.iter_mut().filter_map(Piece::function).collect();

    for function in functions.iter_mut().filter(|it| home(it.name).is_some()) {
        merge::merge_tails(function);
    }

    // What a callee needs is narrowed from "everything", so it is safe after any number of rounds.
    let mut arguments = HashMap::new();
    for _ in 0..3 {
        for function in &mut functions {
            liveness::find(function, &arguments);
            arguments.insert(function.name, function.blocks[0].live);
        }
    }
    // The others have more in common if they keep the compiler's registers.
    for function in functions.iter_mut().filter(|it| home(it.name).is_none()) {
        rename::spread(function, &arguments);
    }
    // A shared run takes and leaves values in any register, so liveness had to be found first.
    for shared in share::share(&mut functions, &home) {
        pieces.extend(text::added(shared.function, shared.beside));
    }
    let mut functions: Vec<_> = pieces.iter_mut().filter_map(Piece::function).collect();
    for function in &mut functions {
        slots::fill(function);
        if home(function.name).is_none() {
            timing::hasten(function);
        }
    }
    let first = (functions.iter()).map(|function| (function.name, function.first_touches(0)));
    let first = first.collect();
    for function in &mut functions {
        slots::fill_with_loads(function, &first);
        slots::fill_with_copies(function);
    }
    text::write(&pieces)
}
