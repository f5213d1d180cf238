//! Which code travels with which area.

use std::fmt::Write;
use std::fs;

use anyhow::{Context, Result};

use crate::host;

/// The linker script that includes the overlays' lines.
pub const SCRIPT: &str = "hawser.ld";

/// The areas that have code of their own: a module of `actors` with the name of their folder.
pub fn areas() -> Result<Vec<String>> {
    let (folder, actors) = (
        host::root().join("assets/areas"),
        host::root().join("src/actors"),
    );
    let entries =
        fs::read_dir(&folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let mut areas = Vec::new();
    for entry in entries {
        areas.extend(entry?.file_name().into_string());
    }
    areas.retain(|area| actors.join(area).is_dir() || actors.join(format!("{area}.rs")).is_file());
    areas.sort();
    Ok(areas)
}

/// Writes a line of the linker script for each of those, and returns them all.
pub fn write_lines() -> Result<String> {
    // Load addresses mean nothing: the build moves each overlay into its area's pack.
    let mut lines = String::from("OVERLAY __working_start : AT(0x81000000)\n{\n");
    for area in areas()? {
        // In a mangled path, each name is written after its length.
        let name = format!("[^0-9]{}{area}", area.len());
        writeln!(lines, "    .overlay.{area} {{ *(.text*_R*{name}*) }}")?;
    }
    lines.push_str("}\n");
    host::write(&host::work_folder("console")?.join("overlays.ld"), &lines)?;
    Ok(lines)
}
