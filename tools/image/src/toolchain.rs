//! How the pinned compiler is run for the console.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Result, ensure};
use serde_json::Value;

use crate::program::{Program, overlay_area};
use crate::schedule::Home;
use crate::{assembler, compiler, host, menus, overlays, schedule};

/// Rust's name for the console.
pub const TARGET: &str = "mipsel-sony-psx";
const PROFILE: &str = "console";
/// The map that every program has.
pub const CONSOLE_SCRIPT: &str = "crates/console/console.ld";

/// A binary of this workspace that runs on the console.
#[derive(Clone, Copy, Debug)]
pub struct Binary<'a> {
    /// The package that it is in.
    pub package: &'static str,
    /// Its name.
    pub name: &'a str,
    /// What tells cargo which kind of target has that name.
    pub selector: &'static [&'static str],
    /// Its linker scripts: paths from the top of the checkout, or names that a dependency supplies.
    pub scripts: &'static [&'static str],
    /// Whether its delay slots are filled, by [`schedule`]. If not, they all hold `nop`.
    pub fills_slots: bool,
}

/// The game.
pub const GAME: Binary = Binary {
    package: "hawser",
    name: "hawser",
    selector: &["--bin"],
    scripts: &[overlays::SCRIPT, CONSOLE_SCRIPT, "defmt.x"],
    fills_slots: true,
};
/// The boot ROM.
pub const BOOT_ROM: Binary = Binary {
    package: "bootrom",
    name: "bootrom",
    selector: &["--bin"],
    scripts: &["tools/bootrom/bootrom.ld"],
    fills_slots: false,
};
/// The front of the stand-alone executable.
pub const UNPACKER: Binary = Binary {
    package: "unpacker",
    name: "unpacker",
    selector: &["--bin"],
    scripts: &["crates/console/unpacker/unpacker.ld"],
    fills_slots: true,
};
/// The program that checks the console's arithmetic.
pub const ARITHMETIC: Binary = Binary {
    package: "specimens",
    name: "arithmetic",
    selector: &["--bin"],
    scripts: &["tools/specimens/arithmetic.ld", "defmt.x"],
    fills_slots: true,
};
/// The program that has every fault the scan looks for.
pub const HAZARDS: Binary = Binary {
    package: "specimens",
    name: "hazards",
    selector: &["--bin"],
    scripts: &[overlays::SCRIPT, CONSOLE_SCRIPT, "defmt.x"],
    fills_slots: false,
};
/// The sprite benchmark. The last script brings in its C half, and is written when that is compiled.
pub const SPRITES: Binary = Binary {
    package: "specimens",
    name: "sprites",
    selector: &["--bin"],
    scripts: &[CONSOLE_SCRIPT, "defmt.x", "target/bench/sprites.ld"],
    fills_slots: true,
};

/// An installation of the pinned compiler, with the standard library's source.
pub struct Toolchain {
    folder: PathBuf,
}

impl Toolchain {
    /// Finds the compiler, installing it the first time.
    pub fn obtain() -> Result<Self> {
        compiler::obtain().map(|folder| Self { folder })
    }

    fn program(&self, name: &str) -> PathBuf {
        compiler::program(&self.folder, name)
    }

    /// Compiles and links `binary`. Little is done when nothing has changed.
    pub fn link(&self, binary: Binary) -> Result<Program> {
        let folder = host::work_folder("console")?;
        let _lock = host::lock(&folder.join("link.lock"))?;
        let mut arguments = linker_arguments(binary)?;
        let mut cargo = self.cargo("cargo", "rustc", binary)?;
        cargo.args(["--message-format=json-render-diagnostics", "--"]);
        cargo.args(arguments.iter().map(|it| format!("-Clink-arg={it}")));
        let assembly = folder.join(binary.name).with_extension("s");
        if binary.fills_slots {
            cargo.arg(format!("--emit=asm={}", assembly.display()));
        }
        let report = cargo.stderr(Stdio::inherit()).output()?;
        ensure!(report.status.success(), "cannot compile {}", binary.name);
        let made = Made::read(&report.stdout)?;
        if !binary.fills_slots {
            return Program::read(&made.program);
        }

        // The program is linked again, from the compiler's assembly with its delay slots filled.
        let elf = assembly.with_extension("elf");
        let modified = |path: &Path| path.metadata().and_then(|it| it.modified()).ok();
        let tools = host::root().join("tools/image/src");
        let sources =
            (tools.join("schedule").read_dir()?).map(|entry| modified(&entry.ok()?.path()));
        let sources =
            sources.chain(["assembler.rs", "menus.rs"].map(|it| modified(&tools.join(it))));
        if modified(&elf) <= sources.fold(modified(&made.program), Ord::max) {
            arguments.extend(made.libraries);
            let text = host::read_text(&assembly)?;
            let filled = if binary.scripts.contains(&overlays::SCRIPT) {
                let first = Program::read(&made.program)?;
                menus::set_apart(&schedule::share_and_fill(&text, homes(&first)))
            } else {
                schedule::fill_delay_slots(&text)
            };
            let linked = assembler::link(&self.program("rustc"), &filled, &arguments)?;
            let part = assembly.with_extension("part");
            host::write(&part, linked)?;
            fs::rename(part, &elf)?;
        }
        Program::read(&elf)
    }

    /// Runs clippy on `binary` as the console sees it, and fails on any warning.
    pub fn clippy(&self, binary: Binary) -> Result<()> {
        host::run(
            self.cargo("cargo-clippy", "clippy", binary)?
                .args(["--", "-D", "warnings"]),
        )
    }

    fn cargo(&self, program: &str, verb: &str, binary: Binary) -> Result<Command> {
        let mut cargo = Command::new(self.program(program));
        // The user's settings, and those of the cargo that started this tool, are for the host.
        let for_host = [
            "RUSTC",
            "RUSTFLAGS",
            "CARGO_ENCODED",
            "CARGO_BUILD",
            "CARGO_INCREMENTAL",
        ];
        for (name, _) in env::vars_os() {
            if for_host
                .iter()
                .any(|prefix| name.to_string_lossy().starts_with(prefix))
            {
                cargo.env_remove(name);
            }
        }
        cargo
            .current_dir(host::root())
            .env("CARGO", self.program("cargo"))
            .env("RUSTC", self.program("rustc"))
            .env("CARGO_TARGET_DIR", host::work_folder("console")?)
            .env(
                "DEFMT_LOG",
                env::var_os("DEFMT_LOG").unwrap_or("info".into()),
            )
            // Building `core` from source is unstable, as is assembly for MIPS.
            .env("RUSTC_BOOTSTRAP", "1")
            .args([verb, "--locked", "--package", binary.package])
            .args(binary.selector)
            .arg(binary.name)
            .args(["--profile", PROFILE, "--target", TARGET, "-Zbuild-std=core"])
            .arg("-Zbuild-std-features=compiler-builtins-mem,panic_immediate_abort")
            // No path of this computer's may reach the output.
            .args([
                "-Ztrim-paths",
                &format!("--config=profile.{PROFILE}.trim-paths='all'"),
            ]);
        Ok(cargo)
    }
}

/// Where each function of `program` lies, by its mangled name. The section `.hot` is for speed, and
/// shares nothing; nor does a name that is found in two sections.
fn homes<'a>(program: &'a Program) -> impl Fn(&str) -> Option<Home<'a>> {
    let mut homes = HashMap::new();
    for symbol in &program.symbols {
        let resident = (symbol.section == ".text").then_some(Home::Resident);
        let home = overlay_area(&symbol.section)
            .map(Home::Overlay)
            .or(resident);
        let known = homes.entry(symbol.name.as_str()).or_insert(home);
        *known = home.filter(|_| *known == home);
    }
    move |name| *homes.get(format!("{:#}", rustc_demangle::demangle(name)).as_str())?
}

fn linker_arguments(binary: Binary) -> Result<Vec<String>> {
    let mut checksum = crc32fast::Hasher::new();
    if binary.scripts.contains(&overlays::SCRIPT) {
        checksum.update(overlays::write_lines()?.as_bytes());
    }
    // The relocations tell the scan what refers to what.
    let mut arguments = vec!["--emit-relocs".to_owned()];
    for script in binary.scripts {
        arguments.push(format!("-T{script}"));
        checksum.update(&fs::read(host::root().join(script)).unwrap_or_default());
    }
    // Cargo does not watch linker scripts, but it does notice a changed argument.
    arguments.push(format!(
        "--defsym=__script_checksum={}",
        checksum.finalize()
    ));
    Ok(arguments)
}

/// What cargo says that it has made.
#[derive(Default)]
struct Made {
    /// The target calls it `.exe`, but it is an ELF file.
    program: PathBuf,
    /// What the linker needs besides the program's own code.
    libraries: Vec<String>,
}

impl Made {
    fn read(messages: &[u8]) -> Result<Self> {
        let mut made = Self::default();
        for message in serde_json::Deserializer::from_slice(messages).into_iter::<Value>() {
            let message = message?;
            let texts =
                |key| (message[key].as_array().into_iter().flatten()).filter_map(Value::as_str);
            made.libraries
                .extend(texts("linked_paths").map(|path| format!("-L{path}")));
            if message["target"]["name"] == "compiler_builtins" {
                let archives = texts("filenames").filter(|name| name.ends_with(".rlib"));
                made.libraries.extend(archives.map(String::from));
            }
            if let Some(path) = message["executable"].as_str() {
                made.program = path.into();
            }
        }
        Ok(made)
    }
}
