//! How the pinned compiler is run for the console.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use crate::program::Program;
use crate::{compiler, host, overlays};

/// Rust's name for the console.
pub const TARGET: &str = "mipsel-sony-psx";
const PROFILE: &str = "console";
const CONSOLE_SCRIPT: &str = "crates/console/console.ld";

/// A binary of this workspace that runs on the console.
#[derive(Clone, Copy, Debug)]
pub struct Binary {
    /// The package that it is in.
    pub package: &'static str,
    /// Its name.
    pub name: &'static str,
    /// Its linker scripts: paths from the top of the checkout, or names that a dependency supplies.
    pub scripts: &'static [&'static str],
}

/// The game.
pub const GAME: Binary = Binary {
    package: "hawser",
    name: "hawser",
    scripts: &[overlays::SCRIPT, CONSOLE_SCRIPT, "defmt.x"],
};
/// The boot ROM.
pub const BOOT_ROM: Binary = Binary {
    package: "bootrom",
    name: "bootrom",
    scripts: &["tools/bootrom/bootrom.ld"],
};
/// The program that checks the console's arithmetic.
pub const ARITHMETIC: Binary = Binary {
    package: "specimens",
    name: "arithmetic",
    scripts: &["tools/specimens/arithmetic.ld", "defmt.x"],
};
/// The program that has every fault the scan looks for.
pub const HAZARDS: Binary = Binary {
    package: "specimens",
    name: "hazards",
    scripts: &[overlays::SCRIPT, CONSOLE_SCRIPT, "defmt.x"],
};
/// The sprite benchmark. The last script brings in its C half, and is written when that is compiled.
pub const SPRITES: Binary = Binary {
    package: "specimens",
    name: "sprites",
    scripts: &[CONSOLE_SCRIPT, "defmt.x", "target/bench/sprites.ld"],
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

    /// Compiles and links `binary`. Cargo does nothing when nothing has changed.
    pub fn link(&self, binary: Binary) -> Result<Program> {
        let folder = host::work_folder("console")?;
        let _lock = host::lock(&folder.join("link.lock"))?;
        let mut cargo = self.cargo("cargo", "rustc", binary)?;
        // The relocations tell the scan what refers to what.
        cargo.args(["--", "-Clink-arg=--emit-relocs"]);
        let mut checksum = crc32fast::Hasher::new();
        if binary.scripts.contains(&overlays::SCRIPT) {
            checksum.update(overlays::write_lines()?.as_bytes());
        }
        for script in binary.scripts {
            cargo.arg(format!("-Clink-arg=-T{script}"));
            checksum.update(&std::fs::read(host::root().join(script)).unwrap_or_default());
        }
        // Cargo does not watch linker scripts, but it does notice a changed argument.
        cargo.arg(format!(
            "-Clink-arg=--defsym=__script_checksum={}",
            checksum.finalize()
        ));
        host::run(&mut cargo).with_context(|| format!("cannot compile {}", binary.name))?;
        // The target calls its output .exe, but it is an ELF file.
        Program::read(
            &folder
                .join(TARGET)
                .join(PROFILE)
                .join(format!("{}.exe", binary.name)),
        )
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
            .args([
                verb,
                "--locked",
                "--package",
                binary.package,
                "--bin",
                binary.name,
            ])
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
