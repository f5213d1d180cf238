//! What is known about a crash, and its line in the log.

use crate::log::wire;

/// Why the game stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// A Rust panic: a failed assertion, an index out of bounds, a division by zero.
    Panic,
    /// The stack reached its guard.
    StackOverflow,
    /// A load from, or a jump to, a misaligned address.
    BadLoad,
    /// A store to a misaligned address.
    BadStore,
    /// A jump to an address where there is no memory.
    BadJump,
    /// A load or store at an address where there is no memory.
    BusError,
    /// An instruction that this CPU lacks: usually data being run as code.
    BadInstruction,
    /// An interrupt, system call or arithmetic trap, none of which the game uses.
    Unexpected,
}

impl Cause {
    /// Every cause.
    pub const ALL: [Self; 8] = [
        Self::Panic,
        Self::StackOverflow,
        Self::BadLoad,
        Self::BadStore,
        Self::BadJump,
        Self::BusError,
        Self::BadInstruction,
        Self::Unexpected,
    ];

    /// The cause named by the CPU's CAUSE register.
    pub fn from_register(cause: u32) -> Self {
        match (cause >> 2) & 0x1F {
            4 => Self::BadLoad,
            5 => Self::BadStore,
            6 => Self::BadJump,
            7 => Self::BusError,
            9 => Self::Panic,
            10 | 11 => Self::BadInstruction,
            _ => Self::Unexpected,
        }
    }

    /// Its name on the screen and in the log.
    pub fn name(self) -> &'static str {
        match self {
            Self::Panic => "Panic",
            Self::StackOverflow => "Stack overflow",
            Self::BadLoad => "Misaligned load",
            Self::BadStore => "Misaligned store",
            Self::BadJump => "Jump to nowhere",
            Self::BusError => "Bus error",
            Self::BadInstruction => "Bad instruction",
            Self::Unexpected => "Stray exception",
        }
    }
}

/// The facts of one crash.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Report {
    /// What went wrong.
    pub cause: Cause,
    /// The instruction that failed.
    pub address: u32,
    /// Which build was running.
    pub build: u32,
    /// The return address register: the latest call, which is the clue after a wild jump.
    pub return_address: u32,
    /// The stack pointer.
    pub stack: u32,
    /// The hashed name of the area whose code was loaded, if any.
    pub area: Option<u32>,
    /// The misaligned address, for the causes that have one.
    pub target: Option<u32>,
}

impl Report {
    const PREFIX: &str = "Crash: ";
    const SEPARATOR: &str = ", ";
    const LABELS: [&str; 6] = ["Address", "Build", "Return", "Stack", "Area", "Target"];

    /// The numbers that are known, with their labels. The address and the build come first.
    pub fn fields(&self) -> impl Iterator<Item = (&'static str, u32)> {
        let values = [
            Some(self.address),
            Some(self.build),
            Some(self.return_address),
            Some(self.stack),
            self.area,
            self.target,
        ];
        let labelled = Self::LABELS.into_iter().zip(values);
        labelled.filter_map(|(label, value)| Some((label, value?)))
    }

    /// Writes the report as a line of plain text, which needs no ELF file to read:
    /// `Crash: Panic, Address 80012f40, Build 5d1c09e7, ...`.
    pub fn write(&self, mut write: impl FnMut(&[u8])) {
        write(Self::PREFIX.as_bytes());
        write(self.cause.name().as_bytes());
        for (label, value) in self.fields() {
            write(Self::SEPARATOR.as_bytes());
            write(label.as_bytes());
            write(b" ");
            write(&wire::word_digits(value));
        }
    }

    /// Reads a line that [`Report::write`] wrote.
    pub fn parse(line: &str) -> Option<Self> {
        let mut parts = line.strip_prefix(Self::PREFIX)?.split(Self::SEPARATOR);
        let name = parts.next()?;
        let cause = Cause::ALL.into_iter().find(|cause| cause.name() == name)?;
        let [address, build, return_address, stack, area, target] = Self::LABELS.map(|label| {
            let mut parts = parts.clone();
            let digits = parts.find_map(|part| part.strip_prefix(label)?.strip_prefix(' '))?;
            u32::from_str_radix(digits, 16)
                .ok()
                .filter(|_| digits.len() == 8)
        });
        Some(Self {
            cause,
            address: address?,
            build: build?,
            return_address: return_address?,
            stack: stack?,
            area,
            target,
        })
    }
}
