//! How deep the stack can go while it is in the scratchpad.
//!
//! Each function's frame is read from its `addiu sp`, and its callees from its jumps. A call
//! through a register is taken to reach any routine that one of the game's tables points to.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, bail, ensure};
use hawser::console::scratchpad::STACK_BYTES;

use super::instruction::{Flow, decode};
use crate::program::{Program, Section, Symbol};

/// Where a job begins, and the two functions that change stacks.
const JOB: &str = "console::scratchpad::switch::in_scratchpad";
const ENTER: &str = "console::scratchpad::switch::enter";
const EXIT: &str = "console::scratchpad::switch::exit";
/// A routine of the actor table has one of these in its name.
const ROUTINES: [&str; 2] = ["hawser::actors::", "hawser::world::"];
const REMEDY: &str = "wrap a call on that path in `crate::console::scratchpad::leave(|| ...)`";

const STACK_POINTER: u32 = 29;
const ADDIU_SP: u32 = 0x27BD;

/// The most of the scratchpad that the stack can take. Fails, with the calls that lead there, if
/// that is more than a job has or cannot be known.
pub fn of_scratchpad(program: &Program) -> Result<u32> {
    let mut graph = Graph::new(program);
    let jobs = (0..graph.functions.len()).filter(|&index| graph.name(index).starts_with(JOB));
    let mut most = 0;
    for job in jobs.collect::<Vec<_>>() {
        let (bytes, path) = graph.deepest(job)?;
        ensure!(
            bytes <= STACK_BYTES,
            "these calls take {bytes} bytes of stack, and the scratchpad has {STACK_BYTES}:{}\n{REMEDY}",
            graph.list(&path)
        );
        most = most.max(bytes);
    }
    Ok(most)
}

struct Graph<'a> {
    functions: Vec<(&'a Symbol, &'a Section)>,
    /// The functions that a call through a register may reach.
    routines: Vec<usize>,
    /// For each function seen: the bytes that it and its callees take, and by which path.
    known: BTreeMap<usize, (u32, Vec<usize>)>,
    callers: Vec<usize>,
}

fn words(bytes: &[u8]) -> impl Iterator<Item = u32> {
    bytes
        .chunks_exact(4)
        .map(|word| u32::from_le_bytes([word[0], word[1], word[2], word[3]]))
}

impl<'a> Graph<'a> {
    fn new(program: &'a Program) -> Self {
        let (code, data): (Vec<_>, Vec<_>) = program.sections.iter().partition(|it| it.is_code);
        let in_code = |symbol: &'a Symbol| {
            let section = code.iter().find(|section| section.name == symbol.section)?;
            (symbol.size > 0).then_some((symbol, *section))
        };
        let functions: Vec<_> = program.symbols.iter().filter_map(in_code).collect();
        let pointers: BTreeSet<_> = data
            .iter()
            .flat_map(|section| words(&section.bytes))
            .collect();
        let is_routine = |&index: &usize| {
            let Symbol { name, address, .. } = functions[index].0;
            pointers.contains(address) && ROUTINES.iter().any(|module| name.contains(module))
        };
        Self {
            routines: (0..functions.len()).filter(is_routine).collect(),
            functions,
            known: BTreeMap::new(),
            callers: Vec::new(),
        }
    }

    fn name(&self, function: usize) -> &'a str {
        &self.functions[function].0.name
    }

    fn list(&self, path: &[usize]) -> String {
        path.iter()
            .flat_map(|&it| ["\n  ", self.name(it)])
            .collect()
    }

    fn deepest(&mut self, function: usize) -> Result<(u32, Vec<usize>)> {
        if let Some(known) = self.known.get(&function) {
            return Ok(known.clone());
        }
        let is_endless = self.callers.contains(&function) || self.name(function) == ENTER;
        self.callers.push(function);
        ensure!(
            !is_endless,
            "these calls could go round until the scratchpad's stack overflows:{}\n{REMEDY}",
            self.list(&self.callers)
        );
        let (frame, callees) = self.read(function)?;
        let mut below = (0, Vec::new());
        for callee in callees {
            below = below.max(self.deepest(callee)?);
        }
        self.callers.pop();
        let deepest = (frame + below.0, [vec![function], below.1].concat());
        self.known.insert(function, deepest.clone());
        Ok(deepest)
    }

    /// The size of a function's frame, and what it calls without leaving the scratchpad.
    fn read(&self, function: usize) -> Result<(u32, BTreeSet<usize>)> {
        let (symbol, section) = self.functions[function];
        let own = symbol.address..symbol.address + symbol.size;
        let code = &section.bytes[(own.start - section.address) as usize..][..symbol.size as usize];
        let (mut frame, mut callees) = (0, BTreeSet::new());
        for (address, word) in own.clone().step_by(4).zip(words(code)) {
            let instruction = decode(word, address).unwrap_or_default();
            let is_call = instruction.writes != 0;
            match instruction.flow {
                _ if word >> 16 == ADDIU_SP => frame = frame.max(-i32::from(word as i16)),
                _ if instruction.writes == STACK_POINTER => {
                    bail!(
                        "the last of these has a frame of unknown size:{}\n{REMEDY}",
                        self.list(&self.callers)
                    )
                }
                _ if symbol.name == EXIT => {}
                // With no link it is a return, or a `match` within the function.
                Flow::Indirect if is_call => callees.extend(&self.routines),
                Flow::Jump(target) | Flow::Branch(target) if is_call || !own.contains(&target) => {
                    let Some(callee) = self.function_at(target, section) else {
                        bail!(
                            "the last of these calls code of unknown size:{}\n{REMEDY}",
                            self.list(&self.callers)
                        )
                    };
                    callees.insert(callee);
                }
                _ => {}
            }
        }
        Ok((frame as u32, callees))
    }

    /// Overlays share their addresses, and code in one can call no other.
    fn function_at(&self, address: u32, from: &Section) -> Option<usize> {
        self.functions.iter().position(|(symbol, section)| {
            (symbol.address..symbol.address + symbol.size).contains(&address)
                && (section.overlay().is_none() || section.name == from.name)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CALL_BY_POINTER: u32 = 0x0320_F809; // jalr t9
    const ROUTINE: &str = "hawser::actors::skater::update";

    fn address(function: usize) -> u32 {
        0x8001_0000 + 8 * function as u32
    }

    fn call(function: usize) -> u32 {
        0x0C00_0000 | (address(function) >> 2 & 0x03FF_FFFF)
    }

    /// Each function is a name, a frame and one more instruction. A table points to them all.
    fn depth(functions: &[(&str, i16, u32)]) -> Result<u32> {
        let code = functions
            .iter()
            .flat_map(|&(_, frame, word)| [ADDIU_SP << 16 | u32::from(-frame as u16), word]);
        let text = Section {
            name: ".text".into(),
            address: address(0),
            bytes: code.flat_map(u32::to_le_bytes).collect(),
            is_code: true,
            ..Section::default()
        };
        let table = Section {
            bytes: (0..functions.len())
                .map(address)
                .flat_map(u32::to_le_bytes)
                .collect(),
            ..Section::default()
        };
        let symbols = functions
            .iter()
            .enumerate()
            .map(|(index, function)| Symbol {
                name: function.0.into(),
                address: address(index),
                size: 8,
                section: ".text".into(),
            });
        of_scratchpad(&Program {
            sections: vec![text, table],
            symbols: symbols.collect(),
            ..Program::default()
        })
    }

    #[test]
    fn frames_add_up_through_calls_and_through_the_table() {
        let with = |frame| {
            depth(&[
                (JOB, 100, call(1)),
                ("pass", 200, CALL_BY_POINTER),
                (ROUTINE, frame, 0),
                ("menu", 2000, 0),
            ])
        };
        assert_eq!(with(700).unwrap(), STACK_BYTES);
        let error = with(708).unwrap_err().to_string();
        assert!(
            error.contains("1008 bytes") && error.contains(ROUTINE),
            "{error}"
        );
    }

    #[test]
    fn a_routine_that_could_call_itself_must_leave_first() {
        let with = |word| {
            depth(&[
                (JOB, 24, CALL_BY_POINTER),
                (ROUTINE, 40, word),
                (EXIT, 24, CALL_BY_POINTER),
            ])
        };
        for word in [CALL_BY_POINTER, call(1)] {
            assert!(with(word).unwrap_err().to_string().contains("go round"));
        }
        assert_eq!(with(call(2)).unwrap(), 88);
    }

    #[test]
    fn what_cannot_be_measured_is_refused() {
        const SUBU_SP: u32 = 0x03A1_E823;
        for word in [SUBU_SP, call(9)] {
            assert!(
                depth(&[(JOB, 24, word)])
                    .unwrap_err()
                    .to_string()
                    .contains("unknown size")
            );
        }
    }
}
