//! The licences of other people's code in the executable, gathered from the crates themselves.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use image::{compiler, host, toolchain};
use serde::Deserialize;

/// How the names of files and folders that hold licences begin.
const PREFIXES: [&str; 5] = ["LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE"];
/// How the MIT licence goes on after naming the holder.
const MIT_TERMS: &str = "Permission is hereby granted";

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Crate>,
}

#[derive(Deserialize)]
struct Crate {
    name: String,
    version: String,
    authors: Vec<String>,
    license: Option<String>,
    /// Missing for the workspace's own crates.
    source: Option<String>,
    manifest_path: PathBuf,
}

/// Every notice that has to travel with the game. `mit` is any copy of the MIT licence.
pub fn of_linked_crates(mit: &str) -> Result<String> {
    let terms = &mit[mit.find(MIT_TERMS).context("LICENSE is not MIT's")?..];
    let mut notices = "Hawser's executable is built with the following.\n".to_owned();
    notices += &heading(&format!(
        "Rust {}: core, compiler_builtins",
        compiler::VERSION
    ));
    notices += &format!("Copyright (c) The Rust Project Contributors\n\n{terms}\n");
    notices += "compiler_builtins derives in part from LLVM's compiler-rt, which is under the\n\
                Apache License 2.0 with LLVM Exceptions.\n";

    for linked in linked_crates()? {
        let Crate { name, version, .. } = &linked;
        let licence = linked.license.as_deref().unwrap_or("no stated licence");
        notices += &heading(&format!("{name} {version} ({licence})"));
        let folder = linked.manifest_path.parent().unwrap_or(Path::new("."));
        let files = licence_files(folder)?;
        if files.is_empty() {
            ensure!(
                licence.contains("MIT") && !linked.authors.is_empty(),
                "the crate {name} has no licence file, and names no authors under the MIT licence"
            );
            notices += &format!("Copyright (c) {}\n\n{terms}", linked.authors.join(", "));
        }
        for file in files {
            notices += &format!("--- {}\n\n", file.strip_prefix(folder)?.display());
            notices += &String::from_utf8_lossy(&host::read(&file)?);
            notices += "\n";
        }
    }
    Ok(notices)
}

fn heading(title: &str) -> String {
    let rule = "=".repeat(80);
    format!("\n{rule}\n{title}\n{rule}\n\n")
}

/// The crates that the game needs on the console, less those that only run in the compiler.
fn linked_crates() -> Result<Vec<Crate>> {
    let cargo = |arguments: &str| {
        let mut cargo = host::cargo(arguments);
        // The console's own flags are for its own compiler, and this one would refuse them.
        cargo.env("CARGO_ENCODED_RUSTFLAGS", "");
        host::capture(cargo.args([toolchain::TARGET, "--locked"]))
    };
    let tree = cargo("tree --package hawser --edges normal,no-proc-macro --prefix none --target")?;
    let metadata = cargo("metadata --format-version 1 --filter-platform")?;
    let mut crates = serde_json::from_str::<Metadata>(&metadata)?.packages;
    crates.retain(|known| {
        let wanted = [known.name.clone(), format!("v{}", known.version)];
        let is_it = |line: &str| line.split(' ').take(2).eq(&wanted);
        known.source.is_some() && tree.lines().any(is_it)
    });
    Ok(crates)
}

fn licence_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_uppercase();
        if !PREFIXES.iter().any(|prefix| name.starts_with(prefix)) {
            continue;
        }
        if entry.path().is_dir() {
            for inner in fs::read_dir(entry.path())? {
                files.push(inner?.path());
            }
        } else {
            files.push(entry.path());
        }
    }
    files.sort();
    Ok(files)
}
