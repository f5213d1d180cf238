//! Keeps one copy of each run of instructions that many functions have, and calls it from them all.
//!
//! The compiler has no outliner for MIPS, and the R3000 no instruction that saves several registers.
//! No trap is moved, so a panic keeps its line. A bad address in a copy is known by the call to it.
//! Loops that call nothing are left alone: a call from one could evict it from the cache.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, HashMap};

use super::frame;
use super::function::{Block, Function};
use super::operation::{EVERY, Effect, Operation, RETURN_ADDRESS, STACK_POINTER};

/// The longest run that is looked for.
const LONGEST: usize = 24;

/// Where a function is linked. A copy must be in RAM whenever its callers are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Home<'a> {
    /// Always in RAM.
    Resident,
    /// In this area's overlay.
    Overlay(&'a str),
}

/// The one copy of a run.
pub struct Shared<'a> {
    pub function: Function<'a>,
    /// For a copy that belongs in an overlay: a function that is in it.
    pub beside: Option<&'a str>,
}

/// A number for each instruction of a run, and its block's exit if that goes with it.
type Key<'a> = (Vec<usize>, Option<&'a str>);

/// Where a run is, and how many words calling a copy would save there.
#[derive(Clone, Copy)]
struct Site {
    function: usize,
    block: usize,
    start: usize,
    saving: usize,
}

/// A run that is to be replaced: its length, whether the exit goes too, and its copy's name.
type Cut<'a> = (usize, bool, &'a str);

/// Shares what is worth it among the `functions` that have a `home`. Their slots must be empty.
pub fn share<'a, 'h>(
    functions: &mut [&mut Function<'a>],
    home: impl Fn(&str) -> Option<Home<'h>>,
) -> Vec<Shared<'a>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for (index, function) in functions.iter_mut().enumerate() {
        if let Some(home) = home(function.name) {
            frame::make_alike(function);
            groups.entry(home).or_default().push(index);
        }
    }

    let (mut copies, mut numbers) = (Vec::new(), HashMap::new());
    // The resident copies come first, and cost an overlay nothing.
    let mut resident = HashMap::new();
    for (home, members) in groups {
        let mut runs = HashMap::new();
        for &index in &members {
            find_runs(functions[index], index, &mut numbers, &mut runs);
        }
        let mut cuts = BTreeMap::new();
        let mut queue: BinaryHeap<_> = (runs.iter())
            .filter(|(key, sites)| sites.len() > 1 || resident.contains_key(*key))
            .map(|(key, _)| (usize::MAX, Reverse(key)))
            .collect();
        while let Some((promised, Reverse(key))) = queue.pop() {
            let (length, known) = (key.0.len(), resident.get(key).copied());
            let sites = still_free(&runs[key], length, &cuts);
            // A copy ends with a jump, and seldom fills every slot of its own.
            let cost = if known.is_some() { 0 } else { length + 2 };
            let saving: usize = sites.iter().map(|site| site.saving).sum();
            match saving.saturating_sub(cost) {
                0 => continue,
                gain if gain < promised => {
                    queue.push((gain, Reverse(key)));
                    continue;
                }
                _ => {}
            }
            let name = known.unwrap_or_else(|| {
                let name = &*format!("shared_code_{}", copies.len()).leak();
                let user = &functions[sites[0].function];
                copies.push(Shared {
                    function: copy(name, user, sites[0], key),
                    beside: (home != Home::Resident).then_some(user.name),
                });
                name
            });
            if home == Home::Resident {
                resident.insert(key.clone(), name);
            }
            for site in sites {
                let cut = (length, key.1.is_some(), name);
                cuts.insert((site.function, site.block, site.start), cut);
            }
        }
        for index in members {
            let own = cuts.range((index, 0, 0)..(index + 1, 0, 0));
            let own = own.map(|(&(_, block, start), &cut)| (block, start, cut));
            replace(functions[index], own.collect());
        }
    }
    copies
}

/// Adds to `runs` each one in `function` that could be moved out of it.
fn find_runs<'a>(
    function: &Function<'a>,
    index: usize,
    numbers: &mut HashMap<(&'a str, Vec<&'a str>), usize>,
    runs: &mut HashMap<Key<'a>, Vec<Site>>,
) {
    let needs_link = frame::needs_return_address(function);
    for (at, block) in function.blocks.iter().enumerate() {
        let body = &block.body;
        if body.iter().any(|it| it.effect == Effect::Unknown) || function.is_in_tight_loop(at) {
            continue;
        }
        let number = |it: &Operation<'a>| {
            let next = numbers.len();
            *numbers
                .entry((it.name, it.operands.clone()))
                .or_insert(next)
        };
        let all = Vec::from_iter(body.iter().map(number));
        let uses_link = |it: &Operation| it.touches() & RETURN_ADDRESS != 0;
        for start in 0..body.len() {
            // The instruction before the run will go in the slot of the call, if it can.
            let before = body[..start].last();
            let nop = usize::from(before.is_none_or(|it| it.loads() != 0 || uses_link(it)));
            let most = body[start..].iter().take_while(|it| can_move(it)).count();
            for length in 1..=most.min(LONGEST) {
                let mut add = |exit, spent: usize| {
                    if length > spent {
                        let key = (all[start..][..length].to_vec(), exit);
                        runs.entry(key).or_default().push(Site {
                            function: index,
                            block: at,
                            start,
                            saving: length - spent,
                        });
                    }
                };
                let can_call =
                    !needs_link[at][start] && !body[start..][..length].iter().any(uses_link);
                let exit = block.exit.as_ref().filter(|_| start + length == body.len());
                match exit.map(|it| (it.name, it.operands.as_slice())) {
                    Some(("jr", &[link @ "$ra"])) => add(Some(link), nop),
                    Some(("jal", &[callee])) if can_call => add(Some(callee), nop),
                    // An exit that is left by itself has nothing for its slot.
                    exit if can_call => add(None, 1 + nop + usize::from(exit.is_some())),
                    _ => {}
                }
            }
        }
    }
}

fn can_move(operation: &Operation) -> bool {
    let has_symbol = operation.operands.iter().any(|it| it.contains('%'));
    let is_plain = matches!(
        operation.effect,
        Effect::Pure | Effect::Load(_) | Effect::Store(_)
    );
    is_plain && !has_symbol && operation.writes & STACK_POINTER == 0
}

/// The `sites` that overlap neither each other nor any of `cuts`, and leave each call's slot its work.
fn still_free(
    sites: &[Site],
    length: usize,
    cuts: &BTreeMap<(usize, usize, usize), Cut>,
) -> Vec<Site> {
    let mut free: Vec<Site> = Vec::new();
    for &site in sites {
        let place = |start| (site.function, site.block, start);
        let cut = cuts.range(place(0)..=place(site.start + length)).last();
        let own = (free.last()).filter(|it| (it.function, it.block) == (site.function, site.block));
        if cut.is_none_or(|(&(.., start), &(length, ..))| start + length < site.start)
            && own.is_none_or(|it| it.start + length < site.start)
        {
            free.push(site);
        }
    }
    free
}

/// A function that does the run at `site`, and then returns or goes where the run's exit did.
fn copy<'a>(name: &'a str, user: &Function<'a>, site: Site, key: &Key<'a>) -> Function<'a> {
    let run = &user.blocks[site.block].body[site.start..][..key.0.len()];
    let nowhere = |it: &Operation<'a>| Operation {
        source: "",
        ..it.clone()
    };
    let exit = match key.1 {
        None | Some("$ra") => Operation::made("jr\t$ra".into()),
        Some(callee) => Operation::made(format!("j\t{callee}")),
    };
    let block = Block {
        body: run.iter().map(nowhere).collect(),
        exit: Some(exit),
        live: EVERY,
        ..Block::default()
    };
    Function {
        name,
        blocks: vec![block],
        notes: Vec::new(),
    }
}

/// Puts a call or a jump in place of each run. `cuts` gives their blocks and starts, in order.
fn replace<'a>(function: &mut Function<'a>, cuts: Vec<(usize, usize, Cut<'a>)>) {
    let (mut blocks, mut moved) = (Vec::new(), Vec::new());
    for (index, mut block) in function.blocks.drain(..).enumerate() {
        moved.push(blocks.len());
        let mut done = 0;
        for &(_, start, (length, with_exit, name)) in cuts.iter().filter(|it| it.0 == index) {
            let rest = block.body.split_off(start + length - done);
            let run = block.body.split_off(start - done);
            done = start + length;
            let returns = with_exit && block.ends_with(Effect::Indirect);
            // The return address of a call is looked up, and must give the call's own line.
            let like = block.exit.as_ref().filter(|_| with_exit).unwrap_or(&run[0]);
            let jump = if returns { "j" } else { "jal" };
            let call = Operation {
                source: like.source,
                line: like.line,
                ..Operation::made(format!("{jump}\t{name}"))
            };
            let exit = block.exit.replace(call);
            if !with_exit {
                let next = Block {
                    body: rest,
                    exit,
                    target: block.target.take(),
                    live: EVERY,
                    ..Block::default()
                };
                blocks.push(std::mem::replace(&mut block, next));
            }
        }
        blocks.push(block);
    }
    for block in &mut blocks {
        block.target = block.target.map(|old| moved[old]);
    }
    function.blocks = blocks;
}
