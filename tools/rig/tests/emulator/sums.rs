//! The host and the console agree on arithmetic.

use anyhow::{Result, ensure};
use hawser::math::{px, ratio};
use image::bootrom::BootRom;
use image::toolchain::{self, Toolchain};
use image::{executable, scan};
use rig::{Content, Emulator};

fn answers(content: Content, rom: &BootRom) -> Result<Vec<i32>> {
    let mut emulator = Emulator::start(content, rom.bytes())?;
    let count = specimens::sums().count();
    while emulator.peek::<u32>(specimens::ANSWERS_ADDRESS)? != count as u32 {
        ensure!(emulator.frames() < 600, "the program did not finish");
        emulator.run(10);
    }
    let bytes = emulator.read(specimens::ANSWERS_ADDRESS + 4, count * 4)?;
    Ok(bytes
        .as_chunks()
        .0
        .iter()
        .map(|&word| i32::from_le_bytes(word))
        .collect())
}

#[test]
fn the_console_gives_the_hosts_answers() -> Result<()> {
    let toolchain = Toolchain::obtain()?;
    let program = toolchain.link(toolchain::ARITHMETIC)?;
    scan::check(&program)?;
    let executable = executable::plain(&program)?;
    let rom = BootRom::build(&toolchain)?;
    let answers = answers(Content::Executable(&executable), &rom)?;
    for (sum, &answer) in specimens::sums().zip(&answers) {
        assert_eq!(
            answer, sum.answer,
            "{} of {} and {}",
            sum.name, sum.a, sum.b
        );
    }

    // This is the sum that goes wrong when the compiler may fill delay slots.
    let known =
        specimens::sums().position(|sum| (sum.name, sum.a, sum.b) == ("divide", px(10), px(4)));
    assert_eq!(
        known.map(|index| answers[index]),
        Some(ratio(5, 2).to_bits())
    );
    Ok(())
}
