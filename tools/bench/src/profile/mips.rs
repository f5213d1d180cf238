//! The few MIPS instructions that the sampler is written in. Operands are in the assembler's
//! order, and an immediate is cut to its low 16 bits.

pub const ZERO: u32 = 0;
pub const K0: u32 = 26;
pub const K1: u32 = 27;
pub const RA: u32 = 31;

pub const STATUS: u32 = 12;
pub const CAUSE: u32 = 13;
pub const EPC: u32 = 14;

pub const NOP: u32 = 0;
pub const RFE: u32 = 0x4200_0010;

fn immediate(opcode: u32, source: u32, target: u32, value: u32) -> u32 {
    opcode << 26 | source << 21 | target << 16 | value & 0xFFFF
}

pub fn addiu(to: u32, from: u32, value: u32) -> u32 {
    immediate(0x09, from, to, value)
}

pub fn andi(to: u32, from: u32, value: u32) -> u32 {
    immediate(0x0C, from, to, value)
}

pub fn ori(to: u32, from: u32, value: u32) -> u32 {
    immediate(0x0D, from, to, value)
}

pub fn lui(to: u32, value: u32) -> u32 {
    immediate(0x0F, ZERO, to, value)
}

pub fn lw(to: u32, offset: u32, base: u32) -> u32 {
    immediate(0x23, base, to, offset)
}

pub fn sw(from: u32, offset: u32, base: u32) -> u32 {
    immediate(0x2B, base, from, offset)
}

pub fn beqz(register: u32, words: u32) -> u32 {
    immediate(0x04, register, ZERO, words)
}

pub fn mfc0(to: u32, from: u32) -> u32 {
    immediate(0x10, 0, to, from << 11)
}

pub fn mtc0(from: u32, to: u32) -> u32 {
    immediate(0x10, 4, from, to << 11)
}

pub fn sll(to: u32, from: u32, bits: u32) -> u32 {
    from << 16 | to << 11 | bits << 6
}

pub fn srl(to: u32, from: u32, bits: u32) -> u32 {
    sll(to, from, bits) | 0x02
}

pub fn addu(to: u32, first: u32, second: u32) -> u32 {
    first << 21 | second << 16 | to << 11 | 0x21
}

pub fn jr(register: u32) -> u32 {
    register << 21 | 0x08
}

pub fn j(address: u32) -> u32 {
    0x02 << 26 | (address & 0x0FFF_FFFF) >> 2
}
