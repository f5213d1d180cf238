//! Which code travels with which area.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::fs;

use anyhow::{Context, Result, ensure};
use hawser::data::{Blueprint, Name};

use crate::host;
use crate::program::{Program, Section, Symbol, overlay_area};

/// The linker script that includes the overlays' lines.
pub const SCRIPT: &str = "hawser.ld";

/// The areas that have code of their own: a module of `actors` with the name of their folder.
fn areas() -> Result<Vec<String>> {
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

/// Fails if code could be run while another area's is in its place: if a kind's `area` is not the
/// one whose overlay has its routines, or if code that can run elsewhere names such a kind.
/// `kinds` is the actor table as the host sees it.
pub fn check(program: &Program, kinds: &[Blueprint]) -> Result<()> {
    let data = Data::of(program)?;
    let mut faults = BTreeSet::new();
    for (kind, row) in kinds.iter().zip(data.rows(kinds)?) {
        for area in data
            .areas(row, true)
            .into_iter()
            .filter(|&it| Some(it) != kind.area)
        {
            let said = kind
                .area
                .map_or("no `area`".into(), |it| format!("the area `{it}`"));
            faults.insert(format!(
                "the kind `{}` ({}) has {said}, but its code is loaded with `{area}`: give it \
                 `area: Some(\"{area}\")`, or move its file out of that area's folder",
                kind.name, row.name
            ));
        }
    }
    for section in &program.sections {
        for &(place, address) in &section.addresses {
            let Some(named) = data.symbol(address) else {
                continue;
            };
            for area in data
                .areas(named, false)
                .into_iter()
                .filter(|&it| Some(it) != section.overlay())
            {
                let user = program.symbol_at(&section.name, place);
                faults.insert(format!(
                    "{} names {}, whose code is loaded only with `{area}`: move what is shared \
                     out of that area's folder",
                    user.map_or(&section.name, |it| &it.name),
                    named.name
                ));
            }
        }
    }
    ensure!(faults.is_empty(), "{}", Vec::from_iter(faults).join("\n"));
    Ok(())
}

/// The program's constants, and those of them that have names.
struct Data<'a> {
    section: &'a Section,
    symbols: Vec<&'a Symbol>,
}

impl<'a> Data<'a> {
    fn of(program: &'a Program) -> Result<Self> {
        let section = program.sections.iter().find(|it| it.name == ".rodata");
        let section = section.context("the program has no constants")?;
        let is_named =
            |it: &&Symbol| it.section == section.name && !it.name.starts_with(['$', '.']);
        let symbols = program.symbols.iter().filter(is_named).collect();
        Ok(Self { section, symbols })
    }

    fn symbol(&self, address: u32) -> Option<&'a Symbol> {
        let holds = |it: &&Symbol| address.wrapping_sub(it.address) < it.size;
        self.symbols.iter().copied().find(holds)
    }

    fn words(&self, address: u32, size: u32) -> impl Iterator<Item = u32> {
        let bytes =
            &self.section.bytes[(address - self.section.address) as usize..][..size as usize];
        bytes
            .as_chunks()
            .0
            .iter()
            .map(|&word| u32::from_le_bytes(word))
    }

    /// The rows of the actor table, which is the run of pointers to things that have these kinds' ids.
    fn rows(&self, kinds: &[Blueprint]) -> Result<Vec<&'a Symbol>> {
        let words = Vec::from_iter(self.words(self.section.address, self.section.size));
        let row = |(&address, kind): (&u32, &Blueprint)| {
            let (row, id) = (self.symbol(address)?, Name::of(kind.name).0);
            self.words(row.address, row.size)
                .any(|word| word == id)
                .then_some(row)
        };
        let mut runs = words.windows(kinds.len());
        runs.find_map(|run| run.iter().zip(kinds).map(row).collect())
            .context("the actor table is not in the program, or one of its rows is not a `static`")
    }

    /// The areas whose code `symbol` points to; and if `through`, those of what else it points to.
    fn areas(&self, symbol: &Symbol, through: bool) -> BTreeSet<&'a str> {
        let mut areas = BTreeSet::new();
        for (place, section) in &self.section.references {
            if place.wrapping_sub(symbol.address) < symbol.size {
                areas.extend(overlay_area(section));
                let other = self
                    .words(*place, 4)
                    .find_map(|address| self.symbol(address));
                areas.extend(
                    other
                        .filter(|_| through)
                        .into_iter()
                        .flat_map(|it| self.areas(it, false)),
                );
            }
        }
        areas
    }
}
