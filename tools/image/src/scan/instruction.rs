//! Decodes a MIPS I instruction as far as the scan needs: what it reads, loads and jumps to.

/// Where control goes after an instruction and its delay slot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Flow {
    /// To the next instruction; there is no delay slot.
    #[default]
    Straight,
    /// To this address, or onward.
    Branch(u32),
    /// To this address.
    Jump(u32),
    /// To an address held in a register.
    Indirect,
}

/// An instruction's part in the hazards that involve more than its registers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    /// None.
    #[default]
    Plain,
    /// `mfhi` or `mflo`.
    ReadsProduct,
    /// A multiply, a divide, `mthi` or `mtlo`.
    WritesProduct,
    /// `mtc0` to the status register, from this register.
    WritesStatus(u32),
}

/// A decoded instruction.
#[derive(Clone, Copy, Debug, Default)]
pub struct Instruction {
    /// The registers that it reads, one bit each.
    pub reads: u32,
    /// The register that it writes at once, or 0.
    pub writes: u32,
    /// The register that it writes one instruction late, or 0.
    pub loads: u32,
    /// What it writes, if that is a constant.
    pub constant: Option<u32>,
    /// Where control goes next.
    pub flow: Flow,
    /// Its part in other hazards.
    pub role: Role,
}

const STATUS_REGISTER: u32 = 12;
const RETURN_ADDRESS: u32 = 31;

/// Decodes `word` at `address`. Gives `None` for anything that the console's CPU does not have.
pub fn decode(word: u32, address: u32) -> Option<Instruction> {
    let [rs, rt, rd] = [21, 16, 11].map(|shift| word >> shift & 31);
    let reading = |registers: &[u32]| Instruction {
        reads: registers
            .iter()
            .fold(0, |mask, register| mask | 1 << register),
        ..Instruction::default()
    };
    let slot = address.wrapping_add(4);
    let relative = slot.wrapping_add_signed(i32::from(word as i16) * 4);
    let absolute = slot & 0xF000_0000 | (word & 0x03FF_FFFF) << 2;
    let branch = Flow::Branch(relative);

    Some(match word >> 26 {
        0 => match word & 63 {
            // sll, srl, sra; later CPUs use the spare fields of shifts for rotations
            0 | 2 | 3 if rs == 0 => Instruction {
                writes: rd,
                ..reading(&[rt])
            },
            // shifts by a register, arithmetic, logic and comparisons
            4 | 6 | 7 | 32..=39 | 42 | 43 if word >> 6 & 31 == 0 => Instruction {
                writes: rd,
                ..reading(&[rs, rt])
            },
            // jr, jalr
            8 | 9 => Instruction {
                writes: rd,
                flow: Flow::Indirect,
                ..reading(&[rs])
            },
            // syscall, break
            12 | 13 => reading(&[]),
            16 | 18 => Instruction {
                writes: rd,
                role: Role::ReadsProduct,
                ..reading(&[])
            },
            17 | 19 | 24..=27 => Instruction {
                role: Role::WritesProduct,
                ..reading(&[rs, rt])
            },
            _ => return None,
        },
        // bltz, bgez, and their forms that link
        1 if matches!(rt, 0 | 1 | 16 | 17) => Instruction {
            flow: branch,
            ..reading(&[rs])
        },
        // j, jal
        2 => Instruction {
            flow: Flow::Jump(absolute),
            ..reading(&[])
        },
        3 => Instruction {
            writes: RETURN_ADDRESS,
            flow: Flow::Jump(absolute),
            ..reading(&[])
        },
        // b, then beq, bne, blez, bgtz
        4 if rs == rt => Instruction {
            flow: Flow::Jump(relative),
            ..reading(&[rs])
        },
        4..=7 => Instruction {
            flow: branch,
            ..reading(&[rs, rt])
        },
        // arithmetic with a constant: addiu and ori from zero are how a small constant is made
        9 if rs == 0 => Instruction {
            writes: rt,
            constant: Some(word as i16 as u32),
            ..reading(&[])
        },
        13 if rs == 0 => Instruction {
            writes: rt,
            constant: Some(word & 0xFFFF),
            ..reading(&[])
        },
        8..=14 => Instruction {
            writes: rt,
            ..reading(&[rs])
        },
        // lui
        15 => Instruction {
            writes: rt,
            constant: Some(word << 16),
            ..reading(&[])
        },
        // the system coprocessor: mfc0, mtc0, rfe
        16 => match rs {
            0 => Instruction {
                loads: rt,
                ..reading(&[])
            },
            4 if rd == STATUS_REGISTER => Instruction {
                role: Role::WritesStatus(rt),
                ..reading(&[rt])
            },
            4 => reading(&[rt]),
            16 if word & 63 == 16 => reading(&[]),
            _ => return None,
        },
        // the geometry coprocessor: moves from it, moves to it, commands
        18 => match rs {
            0 | 2 => Instruction {
                loads: rt,
                ..reading(&[])
            },
            4 | 6 => reading(&[rt]),
            16.. => reading(&[]),
            _ => return None,
        },
        // lb, lh, lw, lbu, lhu
        32 | 33 | 35..=37 => Instruction {
            loads: rt,
            ..reading(&[rs])
        },
        // lwl and lwr, which can merge into a register even while it is being loaded
        34 | 38 => Instruction {
            loads: rt,
            ..reading(&[rs])
        },
        // sb, sh, swl, sw, swr
        40..=43 | 46 => reading(&[rs, rt]),
        // lwc2, swc2
        50 | 58 => reading(&[rs]),
        _ => return None,
    })
}
