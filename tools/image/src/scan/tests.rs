//! Each kind of hazard is caught, and its nearest harmless neighbour is not.

use super::Hazard::*;
use super::*;
use crate::program::{Section, Symbol};

const TEXT: u32 = 0x8001_0000;
const WINDOW: u32 = 0x8019_0000;

const NOP: u32 = 0;
const LOAD_T0: u32 = 0x8C88_0000; // lw t0, 0(a0)
const USE_T0: u32 = 0x2509_0001; // addiu t1, t0, 1
const RETURN: u32 = 0x03E0_0008; // jr ra
const MFLO: u32 = 0x0000_1012; // mflo v0
const MULT: u32 = 0x0085_0018; // mult a0, a1
const SET_STATUS: u32 = 0x4088_6000; // mtc0 t0, $12

/// `bnez a0` to this many instructions after its delay slot.
fn branch(distance: i16) -> u32 {
    0x1480_0000 | u32::from(distance as u16)
}

fn call(address: u32) -> u32 {
    0x0C00_0000 | (address >> 2 & 0x03FF_FFFF)
}

fn section(name: &str, address: u32, words: &[u32]) -> Section {
    let bytes = words
        .iter()
        .chain(&[NOP; 3])
        .flat_map(|word| word.to_le_bytes())
        .collect();
    Section {
        name: name.into(),
        address,
        bytes,
        is_code: true,
        ..Section::default()
    }
}

fn program(sections: Vec<Section>) -> Program {
    Program {
        sections,
        ..Program::default()
    }
}

fn kinds(program: &Program) -> Vec<Hazard> {
    scan(program).iter().map(|finding| finding.hazard).collect()
}

fn hazards(words: &[u32]) -> Vec<Hazard> {
    kinds(&program(vec![section(".text", TEXT, words)]))
}

#[test]
fn every_kind_of_load_must_wait_for_every_kind_of_use() {
    // lb, lh, lwl, lw, lbu, lhu, lwr, mfc0, mfc2, cfc2
    let loads = [
        0x8088_0000,
        0x8488_0000,
        0x8888_0000,
        LOAD_T0,
        0x9088_0000,
        0x9488_0000,
        0x9888_0000,
        0x4008_6800,
        0x4808_0000,
        0x4848_0000,
    ];
    // As an operand on either side, shifted, stored, as an address, compared, jumped to, multiplied.
    let uses = [
        USE_T0,
        0x0104_1021,
        0x0088_1021,
        0x0008_1080,
        0xAC88_0000,
        0x8D02_0000,
        0x1088_0001,
        0x0500_0001,
        0x0100_0008,
        0x0088_0018,
        0x4088_3800,
    ];
    for load in loads {
        for user in uses {
            assert_eq!(hazards(&[load, user]), [LoadDelay], "{load:08x} {user:08x}");
            assert_eq!(hazards(&[load, NOP, user]), [], "{load:08x} {user:08x}");
        }
    }
}

#[test]
fn the_halves_of_an_unaligned_load_may_be_adjacent() {
    assert_eq!(hazards(&[0x8888_0003, 0x9888_0000, NOP, USE_T0]), []);
}

#[test]
fn a_load_in_a_delay_slot_is_followed_both_ways() {
    assert_eq!(
        hazards(&[branch(2), LOAD_T0, NOP, USE_T0]),
        [LoadInDelaySlot]
    );
    assert_eq!(
        hazards(&[branch(2), LOAD_T0, USE_T0, NOP]),
        [LoadInDelaySlot]
    );
    assert_eq!(hazards(&[USE_T0, branch(-2), LOAD_T0]), [LoadInDelaySlot]);
    assert_eq!(hazards(&[branch(2), LOAD_T0, NOP, NOP, USE_T0]), []);
}

#[test]
fn a_load_in_a_delay_slot_is_followed_into_a_call() {
    let caller = section(".overlay.slipway", WINDOW, &[call(TEXT), LOAD_T0]);
    let with_callee = |first| program(vec![caller.clone(), section(".text", TEXT, &[first])]);
    assert_eq!(kinds(&with_callee(USE_T0)), [LoadInDelaySlot]);
    assert_eq!(kinds(&with_callee(NOP)), []);
}

#[test]
fn a_load_before_an_unknown_instruction_counts() {
    assert_eq!(hazards(&[RETURN, LOAD_T0]), [LoadInDelaySlot]);
}

#[test]
fn a_branch_may_not_sit_in_a_delay_slot() {
    assert_eq!(hazards(&[branch(1), RETURN]), [BranchInDelaySlot]);
}

#[test]
fn an_early_multiply_counts_only_if_interrupts_may_be_on() {
    const OFF: u32 = 0x3C08_0001; // lui t0, 1
    const ON: u32 = 0x2408_0401; // li t0, 0x401
    let with = |start: &[u32], code: &[u32]| hazards(&[start, code].concat());
    assert_eq!(with(&[], &[MFLO, MULT]), []);
    assert_eq!(
        with(&[0x4080_6000], &[MFLO, MULT]),
        [],
        "the status is set to zero"
    );
    assert_eq!(with(&[OFF, NOP, SET_STATUS], &[MFLO, MULT]), []);

    let unproven: [&[u32]; 5] = [
        &[ON, SET_STATUS],
        &[OFF, LOAD_T0, NOP, SET_STATUS],
        &[OFF, 0x3508_0001, SET_STATUS], // ori t0, t0, 1
        &[branch(2), NOP, OFF, SET_STATUS],
        &[OFF, call(TEXT), NOP, SET_STATUS],
    ];
    for start in unproven {
        assert_eq!(
            with(start, &[MFLO, MULT]),
            [ProductOverwritten],
            "{start:08x?}"
        );
        assert_eq!(with(start, &[MFLO, NOP, MULT]), [ProductOverwritten]);
        assert_eq!(
            with(start, &[branch(3), MFLO, NOP, NOP, MULT]),
            [ProductOverwritten]
        );
        assert_eq!(with(start, &[MFLO, NOP, NOP, MULT]), []);
    }
}

#[test]
fn instructions_of_later_processors_are_caught() {
    for (name, word) in [
        ("ll", 0xC088_0000),
        ("sc", 0xE088_0000),
        ("sync", 0x0000_000F),
        ("teq", 0x0080_01F4),
        ("beql", 0x5080_0001),
        ("bgezl", 0x0483_0001),
        ("movn", 0x0085_100B),
        ("mul", 0x7085_1002),
        ("seb", 0x7C04_1420),
        ("rotr", 0x0024_1042),
        ("eret", 0x4200_0018),
        ("add.s", 0x460E_6000),
        ("lwc1", 0xC480_0000),
    ] {
        assert_eq!(hazards(&[word]), [BeyondMipsOne], "{name}");
    }
}

#[test]
fn soft_float_routines_are_told_from_integer_ones() {
    let found = |name: &str| {
        let symbols = vec![Symbol {
            name: name.into(),
            ..Symbol::default()
        }];
        kinds(&Program {
            symbols,
            ..Program::default()
        })
    };
    for name in [
        "__addsf3",
        "__muldf3",
        "__ltsf2",
        "__fixunsdfsi",
        "__floatunsisf",
        "__extendsfdf2",
    ] {
        assert_eq!(found(name), [SoftFloat], "{name}");
    }
    for name in [
        "__divdi3",
        "__udivmoddi4",
        "__mulsi3",
        "__negdi2",
        "__start",
        "address",
    ] {
        assert_eq!(found(name), [], "{name}");
    }
}

#[test]
fn only_data_and_the_overlay_itself_may_refer_to_an_overlay() {
    let from = |name: &str, is_code| {
        let references = vec![(TEXT, ".overlay.slipway".into()), (TEXT, ".text".into())];
        kinds(&program(vec![Section {
            references,
            is_code,
            ..section(name, TEXT, &[])
        }]))
    };
    assert_eq!(from(".text", true), [OverlayReference]);
    assert_eq!(from(".overlay.hulk", true), [OverlayReference]);
    assert_eq!(from(".overlay.slipway", true), []);
    assert_eq!(from(".rodata", false), []);
}

#[test]
fn the_error_names_the_function() {
    let mut program = program(vec![section(".text", TEXT, &[NOP, LOAD_T0, USE_T0])]);
    let (name, section) = ("hawser::culprit".into(), ".text".into());
    program.symbols.push(Symbol {
        name,
        address: TEXT,
        size: 12,
        section,
    });
    let message = check(&program).unwrap_err().to_string();
    assert!(message.contains("80010004 in hawser::culprit"), "{message}");
}
