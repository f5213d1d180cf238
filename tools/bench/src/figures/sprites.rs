//! Builds and runs the sprite benchmark, which is a console program of its own.

use std::process::Command;

use anyhow::{Result, ensure};
use hawser::data::boot::Boot;
use image::toolchain::{self, Toolchain};
use image::{Build, executable, host, install, scan};
use rig::{Content, Emulator};
use specimens::sprites::{COMPARED, Results};

use super::{Key, Reading};
use crate::cost;

/// After `-O2`, only what it takes for Linux's compiler to make code for this CPU with no system.
const FLAGS: &str = "-O2 -march=mips1 -mabi=32 -mfp32 -msoft-float -mno-abicalls -fno-pic -G0 \
                     -ffreestanding -ffunction-sections \
                     -Wall -Wextra -Werror -c tools/specimens/sprites.c";
/// The frames that the program may take.
const PATIENCE: u32 = 10_000;

pub fn measure(build: &Build) -> Result<Vec<Reading>> {
    compile_c()?;
    let program = Toolchain::obtain()?.link(toolchain::SPRITES)?;
    scan::check(&program)?;
    let bank = build.assets.shared.bundle().sound_bank;
    let sound = specimens::sprites::payload(bank, &build.assets.samples);
    let executable = executable::stand_alone(&program, &Vec::from_iter(sound), Boot::DISC)?;

    let mut emulator = Emulator::start(Content::Executable(&executable), build.rom.bytes())?;
    let address = program.address(Results::SYMBOL)?;
    let results = loop {
        emulator.run(60);
        let results: Results = emulator.peek(address)?;
        if results.finished != 0 {
            break results;
        }
        ensure!(emulator.frames() < PATIENCE, "the program did not finish");
    };
    let picture = host::work_folder("bench")?.join("sprites.png");
    emulator.picture().save(picture)?;
    ensure!(results.mismatches == 0, "Rust and C wrote different lists");
    let sound = emulator.take_sound();
    let last_second = &sound[sound.len().saturating_sub(44_100)..];
    ensure!(
        last_second.iter().any(|&pair| pair != [0; 2]),
        "no music played"
    );

    let percent = |cycles: u32| cost::percent(cycles, false).floor();
    let load = format!(
        "worst CPU {}%, GPU {}%",
        percent(results.worst_cpu),
        percent(results.worst_gpu)
    );
    let (rust, c) = (results.rust_cycles, results.c_cycles);
    let cycles = format!("{rust} cycles for {COMPARED} in Rust, {c} in C");
    Ok(vec![
        Reading::new(Key::Sprites, results.most, load),
        Reading::new(Key::SpriteCyclesVsC, f64::from(rust) / f64::from(c), cycles),
    ])
}

/// Leaves an object file, and a linker script that brings it in.
fn compile_c() -> Result<()> {
    let folder = host::work_folder("bench")?;
    let object = folder.join("sprites.o");
    let mut compiler = Command::new(install::MIPS_GCC.obtain()?);
    compiler
        .current_dir(host::root())
        .args(FLAGS.split_whitespace());
    host::capture(compiler.arg("-o").arg(&object))?;
    // A change to a script relinks, but one to an object file would not.
    let version = hawser::math::hash_of(&host::read(&object)?);
    let script = format!("INPUT(target/bench/sprites.o) /* {version:08x} */\n");
    host::write(&folder.join("sprites.ld"), script)
}
