//! The crash report, its screen, and the stack's guard.

use std::collections::HashSet;

use hawser::console::crash::{Cause, Report, screen};
use hawser::console::font;
use hawser::console::stack::{self, Breakpoint};

fn report(cause: Cause) -> Report {
    Report {
        cause,
        address: 0x8001_2F40,
        build: 0x00C0_FFEE,
        return_address: 0x8001_0ABC,
        stack: 0x801F_FE00,
        area: Some(0x1234_5678),
        target: Some(0x8001_0001),
    }
}

fn line(report: &Report) -> String {
    let mut line = Vec::new();
    report.write(|text| line.extend(text));
    String::from_utf8(line).unwrap()
}

#[test]
fn a_report_is_plain_text_that_reads_back() {
    let bare = Report {
        area: None,
        target: None,
        ..report(Cause::Panic)
    };
    let text = "Crash: Panic, Address 80012f40, Build 00c0ffee, Return 80010abc, Stack 801ffe00";
    assert_eq!(line(&bare), text);
    assert_eq!(Report::parse(text), Some(bare));
    assert_eq!(Report::parse(&text.replace("2f40", "2f0")), None);
    for report in Cause::ALL.map(report) {
        assert_eq!(Report::parse(&line(&report)), Some(report));
    }
}

#[test]
fn the_cause_ignores_the_other_bits_of_its_register() {
    assert_eq!(Cause::from_register(0xB000_0424), Cause::Panic);
    assert_eq!(Cause::from_register(0x0000_041C), Cause::BusError);
    assert_eq!(Cause::from_register(0x0000_0400), Cause::Unexpected);
}

#[test]
fn every_screen_keeps_its_text_out_of_the_overscan() {
    for report in Cause::ALL.map(report) {
        let mut dots = 0;
        screen::draw("Hawser", &report, &mut |rectangle| {
            let ([x, y], [width, height]) = (rectangle.corner, rectangle.size);
            let margin = if width == height { 16 } else { 0 };
            dots += usize::from(width == height);
            assert!(x >= margin && x + width <= screen::WIDTH - margin);
            assert!(y >= margin && y + height <= screen::HEIGHT - margin);
        });
        assert!(dots > 1000);
    }
}

#[test]
fn no_two_characters_look_alike() {
    let mut seen = HashSet::from([font::glyph(b' ')]);
    for character in (0..=255).filter(u8::is_ascii_alphanumeric).chain(*b".,:-") {
        assert!(seen.insert(font::glyph(character)), "{}", character as char);
    }
}

#[test]
fn the_guard_is_one_aligned_block_above_the_variables() {
    assert_eq!(stack::guard(0x801F_0010), 0x801F_0200..0x801F_0400);
    assert_eq!(stack::guard(0x801F_0200), 0x801F_0200..0x801F_0400);
}

#[derive(Clone, Copy)]
enum Access {
    Load,
    Store,
}

/// Whether the CPU's debug unit traps an access made in kernel mode, where the game runs.
fn traps(breakpoint: Breakpoint, access: Access, address: u32) -> bool {
    // The bits of DCIC, by their names in psx-spx.
    let [de, pce, dae, dr, dw, te, kd, tr] =
        [23, 24, 25, 26, 27, 28, 29, 31].map(|bit| breakpoint.control & (1 << bit) != 0);
    assert!(!pce && !te, "instructions would trap too");
    assert_eq!(breakpoint.control & 0x3000, 0, "jumps would be redirected");
    let is_watched = match access {
        Access::Load => dr,
        Access::Store => dw,
    };
    de && dae && kd && tr && is_watched && (address ^ breakpoint.address) & breakpoint.mask == 0
}

#[test]
fn the_breakpoint_traps_stores_to_the_guard_and_nothing_else() {
    let guard = stack::guard(0x801F_0010);
    let breakpoint = Breakpoint::on_guard(guard.start);
    for address in (0x8000_0000..0x8020_0000).step_by(4) {
        let store = traps(breakpoint, Access::Store, address);
        assert_eq!(store, guard.contains(&address), "{address:08x}");
        // The guard's paint is read in every frame.
        assert!(!traps(breakpoint, Access::Load, address), "{address:08x}");
    }
}
