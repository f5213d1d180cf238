//! Assembles and links. The toolchain has no assembler of its own, so the compiler is given a
//! crate that is nothing but one piece of assembly.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use object::{Object, ObjectSection};

use crate::host;
use crate::toolchain::TARGET;

const CRATE: &str = r#"
#![feature(no_core, rustc_attrs, asm_experimental_arch)]
#![allow(internal_features)]
#![no_core]
#![no_main]
#[rustc_builtin_macro]
macro_rules! global_asm { () => {}; }
#[rustc_builtin_macro]
macro_rules! include_str { () => {}; }
global_asm!(include_str!("program.s"), options(raw));
"#;

/// `defmt` names its symbols in JSON. LLVM writes the escapes in such a name and does not read
/// them, so each travels as a byte that no name has: the escape, that byte, and what is meant.
const STAND_INS: [(&str, u8, u8); 2] = [(r"\\", 1, b'\\'), (r#"\""#, 2, b'"')];

/// The ELF file that `rustc` makes of `assembly`, given `arguments` for the linker.
pub fn link(rustc: &Path, assembly: &str, arguments: &[String]) -> Result<Vec<u8>> {
    let folder = tempfile::tempdir()?;
    let (source, output) = (
        folder.path().join("program.rs"),
        folder.path().join("program"),
    );
    host::write(&source, CRATE)?;
    host::write(&source.with_extension("s"), readable(assembly))?;
    let mut command = Command::new(rustc);
    command
        .current_dir(host::root())
        .env("RUSTC_BOOTSTRAP", "1");
    command
        .arg(&source)
        .args(["--target", TARGET, "-o"])
        .arg(&output);
    command.args(arguments.iter().map(|it| format!("-Clink-arg={it}")));
    host::capture(&mut command)?;

    let mut elf = host::read(&output)?;
    let file = object::File::parse(&*elf)?;
    let names = file
        .section_by_name(".strtab")
        .and_then(|it| it.file_range());
    let (start, size) = names.context("the program has no symbols")?;
    for byte in &mut elf[start as usize..][..size as usize] {
        let stand_in = STAND_INS.iter().find(|(_, stand_in, _)| stand_in == byte);
        *byte = stand_in.map_or(*byte, |&(_, _, meant)| meant);
    }
    Ok(elf)
}

/// `assembly` without what only the top of a file may say, and with stand-ins in its symbols.
fn readable(assembly: &str) -> String {
    let mut text = String::with_capacity(assembly.len());
    for line in assembly.split_inclusive('\n') {
        let is_any = |directives: &[&str]| directives.iter().any(|it| line.starts_with(it));
        if line.contains("\"{\\\"") && !is_any(&["\t.asci"]) {
            let replace = |line: String, &(escape, byte, _): &(&str, u8, u8)| {
                line.replace(escape, &char::from(byte).to_string())
            };
            text += &STAND_INS.iter().fold(line.to_owned(), replace);
        } else if !is_any(&["\t.module\t", "\t.nan\t"]) {
            text += line;
        }
    }
    text
}
