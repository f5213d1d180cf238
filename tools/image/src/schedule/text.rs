//! From the compiler's assembly to functions, and back.

use std::collections::{HashMap, HashSet};
use std::fmt::Write;

use super::function::{Block, Function};
use super::operation::{Effect, Operation};

/// What the compiler writes at the top of each function's code, and at the bottom.
const BEGINNING: &str = "\t.set\tnoat\n";
const END: &str = "\t.set\tat\n\t.set\tmacro\n\t.set\treorder\n\t.end\t";
const BLOCK_PREFIX: &str = "$BB";

/// A part of the assembly.
pub enum Piece<'a> {
    /// Data, directives, or a function with something in it that is not understood.
    Verbatim(&'a str),
    Function(Function<'a>),
}

impl<'a> Piece<'a> {
    pub fn function(&mut self) -> Option<&mut Function<'a>> {
        match self {
            Self::Function(function) => Some(function),
            Self::Verbatim(_) => None,
        }
    }
}

/// Finds the functions in `assembly`.
pub fn read(assembly: &str) -> Vec<Piece<'_>> {
    let listed = assembly.split("\t.4byte\t($BB").skip(1);
    let listed: HashSet<_> = listed.filter_map(|rest| rest.split(')').next()).collect();
    let (mut pieces, mut rest) = (Vec::new(), assembly);
    while let Some(end) = rest.find(END) {
        let name = rest[end + END.len()..].lines().next().unwrap_or_default();
        let head = rest[..end].rfind("\t.ent\t").unwrap_or(0);
        let start = (rest[head..end].find(BEGINNING)).map_or(end, |at| head + at + BEGINNING.len());
        let code = &rest[start..end];
        pieces.push(Piece::Verbatim(&rest[..start]));
        pieces.push(function(name, code, &listed).map_or(Piece::Verbatim(code), Piece::Function));
        pieces.push(Piece::Verbatim(END));
        rest = &rest[end + END.len()..];
    }
    pieces.push(Piece::Verbatim(rest));
    pieces
}

fn function<'a>(name: &'a str, mut code: &'a str, listed: &HashSet<&str>) -> Option<Function<'a>> {
    let (mut blocks, mut notes) = (Vec::new(), Vec::new());
    let (mut block, mut source, mut line) = (Block::default(), "", 0);
    while let Some((text, rest)) = code.split_once('\n') {
        (code, line) = (rest, line + 1);
        let operation = match text.trim() {
            "" | "nop" => continue,
            "#APP" => {
                let inline;
                (inline, code) = code.split_once("\t#NO_APP\n")?;
                Operation::inline(inline)
            }
            text if text.starts_with(".loc\t") => {
                // The file, line and column. The flags after them hold only in the first order.
                let flags = text.match_indices(' ').nth(2);
                source = flags.map_or(text, |(at, _)| &text[..at]);
                continue;
            }
            text if text.starts_with(BLOCK_PREFIX) => {
                let label = text.strip_suffix(':')?;
                if block.label.is_some() || !block.body.is_empty() {
                    blocks.push(std::mem::take(&mut block));
                }
                block.label = Some(label);
                block.is_listed = listed.contains(&label[BLOCK_PREFIX.len()..]);
                continue;
            }
            // An instruction may move above the line that names its file.
            text if text.starts_with(".file\t") => {
                notes.insert(notes.partition_point(|&(at, _)| at == 0), (0, text));
                continue;
            }
            text if text.starts_with('.') || text.ends_with(':') => {
                notes.push((line, text));
                continue;
            }
            text => Operation::read(text)?,
        };
        let operation = Operation {
            source,
            line,
            ..operation
        };
        match operation.effect {
            Effect::Branch | Effect::Jump | Effect::Indirect | Effect::Call => {
                // Anything but a `nop` here means that the compiler's own filler is on.
                let mut slot = code.lines().map(str::trim);
                (slot.find(|it| !it.starts_with('.') && !it.ends_with(':'))? == "nop")
                    .then_some(())?;
            }
            Effect::Trap => {}
            _ => {
                block.body.push(operation);
                continue;
            }
        }
        block.exit = Some(operation);
        blocks.push(std::mem::take(&mut block));
    }
    blocks.push(block);

    let labels = blocks.iter().zip(0..);
    let labels: HashMap<_, _> = labels
        .filter_map(|(it, index)| Some((it.label?, index)))
        .collect();
    for block in &mut blocks {
        if block.ends_with(Effect::Branch) || block.ends_with(Effect::Jump) {
            block.target = Some(*labels.get(block.exit.as_ref()?.operands.last()?)?);
        }
    }
    Some(Function {
        name,
        blocks,
        notes,
    })
}

/// A new function, in a section of its own. The linker puts that with the function `beside`.
pub fn added<'a>(function: Function<'a>, beside: Option<&str>) -> [Piece<'a>; 3] {
    let (name, beside) = (function.name, beside.unwrap_or_default());
    let head = format!(
        "\t.section\t.text.{beside}.{name},\"ax\",@progbits\n\t.p2align\t2\n\
         \t.type\t{name},@function\n\t.ent\t{name}\n{name}:\n\
         \t.set\tnoreorder\n\t.set\tnomacro\n{BEGINNING}"
    );
    [
        Piece::Verbatim(head.leak()),
        Piece::Function(function),
        Piece::Verbatim(format!("{END}{name}\n").leak()),
    ]
}

/// The assembly of `pieces`.
pub fn write(pieces: &[Piece]) -> String {
    let mut out = String::new();
    for piece in pieces {
        match piece {
            Piece::Verbatim(text) => out.push_str(text),
            Piece::Function(function) => {
                let mut writer = Writer {
                    out: &mut out,
                    notes: &function.notes,
                    source: "",
                };
                writer.notes_before(1);
                (0..function.blocks.len()).for_each(|index| writer.block(function, index));
                writer.notes_before(usize::MAX);
            }
        }
    }
    out
}

struct Writer<'a> {
    out: &'a mut String,
    /// Those still to be written.
    notes: &'a [(usize, &'a str)],
    source: &'a str,
}

impl<'a> Writer<'a> {
    fn block(&mut self, function: &Function<'a>, index: usize) {
        let block = &function.blocks[index];
        if let Some(label) = block.label {
            self.line(format_args!("{label}:"));
        }
        // Notes mark which function was inlined where. They go by the instructions' places in the
        // original order, so that one which has moved far does not take them all along. But an
        // access that could fault is always among its own, so that a crash is traced truly.
        let can_fault =
            |it: &&Operation| matches!(it.effect, Effect::Load(None) | Effect::Store(None));
        let last = block.slot.as_ref().filter(|_| !block.skips_first);
        let next_access = |place: usize| block.body[place..].iter().chain(last).find(can_fault);
        let mut lines: Vec<_> = block.body.iter().map(|it| it.line).collect();
        lines.sort_unstable();
        for (place, operation) in block.body.iter().enumerate() {
            self.notes_before(match next_access(place) {
                Some(access) if access.line == operation.line => access.line,
                Some(access) => access.line.min(lines[place]),
                None => lines[place],
            });
            self.operation(operation, &operation.operands);
            let next = block.body.get(place + 1).or(block.exit.as_ref());
            let next = next.map_or_else(|| function.first_touches(index + 1), Operation::touches);
            if operation.loads() & next != 0 {
                self.line(format_args!("\tnop"));
            }
        }

        let Some(exit) = &block.exit else { return };
        self.notes_before(next_access(block.body.len()).unwrap_or(exit).line);
        let mut operands = exit.operands.clone();
        let target = block.target.and_then(|it| function.blocks[it].label);
        let target =
            target.map(|label| format!("{label}{}", if block.skips_first { "+4" } else { "" }));
        if let (Some(target), Some(last)) = (&target, operands.last_mut()) {
            *last = target;
        }
        self.operation(exit, &operands);
        if let Some(slot) = &block.slot {
            self.operation(slot, &slot.operands);
        } else if block.has_empty_slot() {
            self.line(format_args!("\tnop"));
        }
    }

    fn operation(&mut self, operation: &Operation<'a>, operands: &[&str]) {
        if operation.source != self.source {
            self.source = operation.source;
            self.line(format_args!("\t{}", operation.source));
        }
        self.line(format_args!(
            "\t{}\t{}",
            operation.name,
            operands.join(", ")
        ));
    }

    fn notes_before(&mut self, line: usize) {
        while let [(at, note), rest @ ..] = self.notes
            && *at < line
        {
            self.line(format_args!("{note}"));
            self.notes = rest;
        }
    }

    fn line(&mut self, text: std::fmt::Arguments) {
        writeln!(self.out, "{text}").expect("a string has room");
    }
}
