//! The programs in `crates/*/examples`.

use std::ffi::OsStr;

use anyhow::{Context, Result};

use crate::disc::{Disc, license};
use crate::toolchain::{Binary, CONSOLE_SCRIPT, Toolchain};
use crate::{executable, host, scan};

/// Each folder of examples, its package, and how cargo is asked for one.
const CRATES: [(&str, &str, &[&str]); 2] = [
    (
        "console",
        "psx-console",
        &["--features=examples", "--example"],
    ),
    ("engine", "psx-engine", &["--example"]),
];

/// One example.
#[derive(Clone, Debug)]
pub struct Example {
    /// The name of its file.
    pub name: String,
    package: &'static str,
    selector: &'static [&'static str],
}

impl Example {
    /// Every example, in order of name.
    pub fn all() -> Result<Vec<Self>> {
        let mut examples = Vec::new();
        for (folder, package, selector) in CRATES {
            for entry in host::root()
                .join("crates")
                .join(folder)
                .join("examples")
                .read_dir()?
            {
                let path = entry?.path();
                let name = path.file_stem().and_then(OsStr::to_str);
                let name = name.filter(|name| {
                    !name.starts_with('.') && path.extension() == Some("rs".as_ref())
                });
                examples.extend(name.map(|name| Self {
                    name: name.into(),
                    package,
                    selector,
                }));
            }
        }
        examples.sort_by(|one, other| one.name.cmp(&other.name));
        Ok(examples)
    }

    /// The example called `name`.
    pub fn find(name: &str) -> Result<Self> {
        let all = Self::all()?;
        all.iter()
            .find(|it| it.name == name)
            .cloned()
            .with_context(|| {
                let names = Vec::from_iter(all.iter().map(|it| it.name.as_str()));
                format!(
                    "there is no example `{name}`: choose from {}",
                    names.join(", ")
                )
            })
    }

    /// What to compile.
    pub fn binary(&self) -> Binary<'_> {
        Binary {
            package: self.package,
            name: &self.name,
            selector: self.selector,
            scripts: &[CONSOLE_SCRIPT, "defmt.x"],
            fills_slots: false,
        }
    }

    /// Compiles and scans it, and returns its executable.
    pub fn build(&self, toolchain: &Toolchain) -> Result<Vec<u8>> {
        let program = toolchain.link(self.binary())?;
        scan::check(&program)?;
        executable::plain(&program)
    }

    /// A disc that starts `executable`, if this is the example that has one to read.
    pub fn disc(&self, executable: &[u8]) -> Result<Option<Disc>> {
        let disc = || {
            Disc::master(
                executable,
                b"A file for the example to find.",
                &license::own(),
            )
        };
        (self.name == "disc").then(disc).transpose()
    }
}
