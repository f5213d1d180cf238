//! One line of assembly, and what it reads and writes.

/// A set of registers, one bit each. Bits 32 and 33 are `hi` and `lo`.
pub type Registers = u64;

pub const EVERY: Registers = (1 << 34) - 2;
pub const STACK_POINTER: Registers = 1 << 29;
pub const RETURN_ADDRESS: Registers = 1 << 31;
const HI: Registers = 1 << 32;
const LO: Registers = 1 << 33;

/// Each conditional branch, and its opposite.
const OPPOSITES: [[&str; 2]; 4] = [
    ["beq", "bne"],
    ["beqz", "bnez"],
    ["bltz", "bgez"],
    ["blez", "bgtz"],
];

/// What an operation does, as far as moving it goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// It only sets a register and cannot fault, so it may run where its result is not wanted.
    Pure,
    /// It starts the multiplier, or waits for it.
    Product,
    /// It reads memory: this word of the stack frame, or anywhere.
    Load(Option<i32>),
    /// It writes memory, likewise.
    Store(Option<i32>),
    /// Inline assembly, which may do anything.
    Unknown,
    /// It goes to its last operand, or else onward.
    Branch,
    /// It goes to its operand.
    Jump,
    /// It goes to an address in a register.
    Indirect,
    /// It calls a function.
    Call,
    /// It traps, never to return. It has no delay slot.
    Trap,
}

/// An instruction, or a whole piece of inline assembly.
#[derive(Clone, Debug)]
pub struct Operation<'a> {
    /// Its mnemonic, or all the text of inline assembly.
    pub name: &'a str,
    pub operands: Vec<&'a str>,
    pub effect: Effect,
    pub reads: Registers,
    pub writes: Registers,
    /// The file, line and column that it was compiled from.
    pub source: &'a str,
    /// Which of its function's lines it was.
    pub line: usize,
}

impl<'a> Operation<'a> {
    /// `None` if it is not an instruction that is known here.
    pub fn read(text: &'a str) -> Option<Self> {
        let (name, operands) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        // Only the last operand can name a symbol, and a name in quotes may hold commas.
        let commas = operands.split('"').next()?.matches(',').count();
        let operands = operands.splitn(commas + 1, ',').map(str::trim);
        let operands: Vec<_> = operands.filter(|it| !it.is_empty()).collect();
        let named =
            |from: usize| (operands.iter().skip(from)).fold(0, |all, it| all | register(it));
        let (all, rest) = (named(0), named(1));
        let first = operands.first().map_or(0, |it| register(it));
        let word = operands.get(1).and_then(|it| it.strip_suffix("($sp)"));
        let word = word.and_then(|offset| Some(offset.parse::<i32>().ok()? >> 2));

        let (effect, reads, writes) = match name {
            "addiu" | "addu" | "subu" | "negu" | "move" | "lui" | "and" | "andi" | "or" | "ori"
            | "xor" | "xori" | "nor" | "not" | "sll" | "srl" | "sra" | "sllv" | "srlv" | "srav"
            | "slt" | "slti" | "sltu" | "sltiu" => (Effect::Pure, rest, first),
            "mult" | "multu" | "div" | "divu" => (Effect::Product, all, HI | LO),
            "mfhi" | "mflo" => (Effect::Product, HI | LO, first),
            "mthi" | "mtlo" => (Effect::Product, all | HI | LO, HI | LO),
            "lb" | "lbu" | "lh" | "lhu" | "lw" => (Effect::Load(word), rest, first),
            "lwl" | "lwr" => (Effect::Load(word), all, first),
            "sb" | "sh" | "sw" | "swl" | "swr" => (Effect::Store(word), all, 0),
            _ if OPPOSITES.as_flattened().contains(&name) => (Effect::Branch, all, 0),
            "j" => (Effect::Jump, 0, 0),
            "jr" => (Effect::Indirect, all, 0),
            "jal" => (Effect::Call, 0, RETURN_ADDRESS),
            "jalr" if operands.len() == 1 => (Effect::Call, all, RETURN_ADDRESS),
            "break" => (Effect::Trap, 0, 0),
            _ => return None,
        };
        Some(Self {
            operands,
            effect,
            reads,
            writes,
            ..Self::inline(name)
        })
    }

    /// An instruction that the compiler did not write. Its text is kept until the tool exits.
    pub fn made(text: String) -> Self {
        Self::read(text.leak()).expect("only known instructions are made")
    }

    /// A piece of inline assembly.
    pub fn inline(text: &'a str) -> Self {
        Self {
            name: text,
            operands: Vec::new(),
            effect: Effect::Unknown,
            reads: EVERY,
            writes: EVERY,
            source: "",
            line: 0,
        }
    }

    /// The registers that it reads or writes.
    pub fn touches(&self) -> Registers {
        self.reads | self.writes
    }

    /// Whether it can neither fault, nor branch, nor reach a device.
    pub fn is_harmless(&self) -> bool {
        use Effect::{Load, Pure, Store};
        matches!(self.effect, Pure | Load(Some(_)) | Store(Some(_)))
    }

    /// The register that it fills one instruction late, if any.
    pub fn loads(&self) -> Registers {
        match self.effect {
            Effect::Load(_) => self.writes,
            _ => 0,
        }
    }

    /// Whether it and `other` must keep their order.
    pub fn conflicts_with(&self, other: &Self) -> bool {
        use Effect::{Load, Store, Unknown};
        let in_memory = match (self.effect, other.effect) {
            (Unknown, _) | (_, Unknown) => true,
            (Load(one), Load(two)) => one.is_none() && two.is_none(),
            (Load(Some(one)) | Store(Some(one)), Load(Some(two)) | Store(Some(two))) => one == two,
            (Load(_) | Store(_), Load(_) | Store(_)) => true,
            _ => false,
        };
        in_memory || self.writes & other.touches() != 0 || other.writes & self.reads != 0
    }

    /// Puts the register numbered `new` in place of `old`: as its `result`, or else where it is read.
    pub fn rename(&mut self, old: Registers, new: u32, result: bool) {
        let results = usize::from(self.writes & !(HI | LO) != 0);
        let set = match result {
            true => &mut self.writes,
            false => &mut self.reads,
        };
        for (index, operand) in self.operands.iter_mut().enumerate() {
            if (index < results) == result && register(operand) == old {
                *operand = match operand.rsplit_once('(') {
                    Some((offset, _)) => format!("{offset}(${new})").leak(),
                    None => format!("${new}").leak(),
                };
                *set = *set & !old | 1 << new;
            }
        }
    }

    /// Makes a branch go when it would not have.
    pub fn invert(&mut self) {
        let names = OPPOSITES.as_flattened();
        if let Some(index) = names.iter().position(|name| *name == self.name) {
            self.name = names[index ^ 1];
        }
    }
}

/// The register that an operand such as `$4` or `8($sp)` names. `$zero` does not count.
fn register(operand: &str) -> Registers {
    let base = operand.strip_suffix(')').and_then(|it| it.rsplit_once('('));
    let number = match base.map_or(operand, |(_, base)| base).strip_prefix('$') {
        Some("gp") => 28,
        Some("sp") => 29,
        Some("fp") => 30,
        Some("ra") => 31,
        name => name.and_then(|name| name.parse().ok()).unwrap_or(0),
    };
    (1 << number) & EVERY
}
