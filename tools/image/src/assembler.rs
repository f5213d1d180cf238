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
    host::write(
        &source.with_extension("s"),
        readable(&with_lines_only_for_code(assembly)),
    )?;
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

/// In assembly, every unit of debugging information names the one table of lines. A reader then
/// takes a unit with no code to cover all that the table does, so each of those gets an empty one.
fn with_lines_only_for_code(assembly: &str) -> String {
    const UNIT: &str = "\n$cu_begin";
    const TABLE: &str = "$line_table_start0";
    // Its length, version and header's length; no opcodes or folders; and a stand-in for each file.
    let files = assembly.matches("\t.file\t").count();
    let empty = format!(
        "$no_lines:\n.4byte {}\n.2byte 2\n.4byte {}\n.byte 1, 1, 0, 1, 1, 0\n\
         .rept {files}\n.byte '?', 0, 0, 0, 0\n.endr\n.byte 0\n",
        13 + 5 * files,
        7 + 5 * files
    );
    let units = assembly.split(UNIT).enumerate().map(|(index, text)| {
        let unit = text.split("\n$debug_info_end").next().unwrap_or(text);
        match index == 0 || unit.contains("$func_begin") {
            true => text.to_owned(),
            false => text.replacen(TABLE, "$no_lines", 1),
        }
    });
    let label = format!("{TABLE}:");
    (Vec::from_iter(units).join(UNIT)).replace(&label, &format!("{empty}{label}"))
}
