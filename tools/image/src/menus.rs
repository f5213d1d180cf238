//! The code that only menus run, which is kept packed until one opens.
//!
//! Nobody has to say which that is. It is every function that can be reached from the [`DOORS`]
//! and in no other way, so play cannot call it by mistake. The game says when it may go through a
//! door, by `engine::Game::has_menu_open`.

use std::collections::{HashMap, HashSet};

use anyhow::{Result, ensure};
use hawser_assets::Compression;
use hawser_assets::pack::PackWriter;

use crate::host;
use crate::program::Program;

/// The section that `hawser.ld` gathers it in.
pub const SECTION: &str = ".menus";
/// The functions that play calls only while a menu is open.
const DOORS: [&str; 3] = [
    "<hawser::scenes::screen::Screen>::tick",
    "<hawser::scenes::screen::Screen>::draw",
    "<hawser::scenes::director::Director>::change_trial",
];
/// Directives that name a symbol without using it. They may come before its section does.
const NOTES: [&str; 5] = [".set", ".type", ".globl", ".hidden", ".size"];
const NEW_SECTION: &str = "\t.section\t";

/// `assembly`, with `.text.menus` at the front of the name of each section that only menus run.
pub fn set_apart(assembly: &str) -> String {
    let parts = Vec::from_iter(assembly.split(NEW_SECTION));
    let only_menus = Graph::of(&parts).behind_doors();
    let renamed = parts.iter().map(|part| match part.strip_prefix(".text") {
        Some(rest) if only_menus.contains(name(part)) => format!(".text{SECTION}{rest}"),
        _ => (*part).to_owned(),
    });
    Vec::from_iter(renamed).join(NEW_SECTION)
}

/// That code as a pack, or nothing if `program` has none.
pub fn pack(program: &Program) -> Result<Vec<u8>> {
    let Some(section) = program.sections.iter().find(|it| it.name == SECTION) else {
        return Ok(Vec::new());
    };
    let mut writer = PackWriter::default();
    writer.overlay(&section.bytes);
    let cache = Some(host::pack_cache()?);
    let pack = writer.finish(&Compression::Best { cache });
    Ok(bytemuck::pod_collect_to_vec(&pack.words))
}

/// Fails if resident code names any of it but a door. This reads the linked program, and so shares
/// nothing with [`set_apart`]. An overlay's screens, which are behind the doors too, may name it.
pub fn check(program: &Program) -> Result<()> {
    const JUMP_TARGET: u32 = (1 << 26) - 1;
    let doors = DOORS.map(|door| program.address(door).ok());
    let doors = doors.map(|door| door.map(|address| (address / 4) & JUMP_TARGET));
    for section in (program.sections.iter()).filter(|it| it.is_code && it.is_resident()) {
        for (place, _) in (section.references.iter()).filter(|(_, target)| target == SECTION) {
            let bytes = &section.bytes[(place - section.address) as usize..][..4];
            let instruction: u32 = bytemuck::pod_read_unaligned(bytes);
            let user = program.symbol_at(&section.name, *place);
            ensure!(
                doors.contains(&Some(instruction & JUMP_TARGET)),
                "{} names the menus' code at {place:08x}, and that may not be unpacked",
                user.map_or(&section.name, |it| &it.name)
            );
        }
    }
    Ok(())
}

/// The name of the section that `part` is in.
fn name(part: &str) -> &str {
    part.split([',', '\n']).next().unwrap_or_default()
}

/// Which sections of the assembly name something in which.
struct Graph<'a> {
    uses: HashMap<&'a str, HashSet<&'a str>>,
    doors: HashSet<&'a str>,
}

impl<'a> Graph<'a> {
    fn of(parts: &[&'a str]) -> Self {
        let loaded = || (parts.iter()).filter(|it| !it.starts_with(".debug"));
        let (mut homes, mut doors) = (HashMap::new(), HashSet::new());
        for part in loaded() {
            for label in part.lines().filter_map(|line| line.strip_suffix(':')) {
                homes.insert(label, name(part));
                if DOORS.contains(&format!("{:#}", rustc_demangle::demangle(label)).as_str()) {
                    doors.insert(name(part));
                }
            }
        }
        // The compiler keeps one of two functions that are alike, and says `.set other, one`.
        let aliases = parts.iter().flat_map(|part| part.lines());
        for (alias, label) in aliases.filter_map(|it| it.strip_prefix(".set ")?.split_once(", ")) {
            if let Some(&home) = homes.get(label) {
                homes.insert(alias, home);
            }
        }

        let mut uses = HashMap::<_, HashSet<_>>::new();
        for part in loaded() {
            let is_content = |line: &&str| !NOTES.iter().any(|it| line.trim().starts_with(it));
            let lines = part.lines().skip(1).filter(is_content);
            let words = lines.flat_map(|line| line.split(['\t', ' ', ',', '(', ')', '+', '-']));
            let used = words.filter_map(|word| homes.get(word).copied());
            uses.entry(name(part)).or_default().extend(used);
        }
        Self { uses, doors }
    }

    /// The sections that can be reached from the doors, and from nowhere else but through them.
    fn behind_doors(&self) -> HashSet<&'a str> {
        let behind = self.reach(self.doors.iter().copied());
        let others = self.uses.keys().copied().filter(|it| !behind.contains(it));
        &behind - &self.reach(others)
    }

    /// `starts` and all that they lead to, without going into a door.
    fn reach(&self, starts: impl Iterator<Item = &'a str>) -> HashSet<&'a str> {
        let mut waiting = Vec::from_iter(starts);
        let mut found = HashSet::from_iter(waiting.iter().copied());
        while let Some(section) = waiting.pop() {
            let next = self.uses[section].difference(&self.doors);
            waiting.extend(next.filter(|&&it| found.insert(it)));
        }
        found
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const DOOR: &str = "_RNvMNtNtCs1_6hawser6scenes6screenNtB2_6Screen4tick";

    /// Those of `functions` that are set apart. Each is a name and its one line.
    fn apart(functions: &[(&str, &str)], after: &str) -> Vec<String> {
        let text = |&(name, line): &(&str, &str)| {
            format!("{NEW_SECTION}.text.{name},\"ax\",@progbits\n{name}:\n\t{line}\n")
        };
        let assembly = set_apart(&(String::from_iter(functions.iter().map(text)) + after));
        let names = assembly.split(".text.menus.").skip(1).map(name);
        names.filter(|&it| it != DOOR).map(String::from).collect()
    }

    #[test]
    fn only_what_play_cannot_reach_is_set_apart() {
        let functions = [
            ("main", &*format!("jal\t{DOOR}\n\tjal\tboth")),
            (DOOR, "jal\tmap\n\tjal\tboth"),
            ("map", "lui\t$1, %hi(marks+4)"),
            ("marks", "j\tmap"),
            ("both", "j\tleaf"),
            ("leaf", "jr\t$ra"),
        ];
        assert_eq!(apart(&functions, ""), ["map", "marks"]);
    }

    #[test]
    fn play_can_reach_a_function_by_a_table_or_by_another_name() {
        let door = (DOOR, "jal\tlisted\n\tjal\tkept\n\tjal\town");
        let leaves = ["listed", "kept", "own"].map(|name| (name, "jr\t$ra"));
        let main = ("main", "lui\t$1, %hi(TABLE)\n\tjal\tmerged");
        let after = format!(
            "{NEW_SECTION}.rodata.TABLE\nTABLE:\n\t.4byte\tlisted\n\
             {NEW_SECTION}.debug_info\n\t.4byte\town\n.set merged, kept\n"
        );
        assert_eq!(
            apart(&[&[main, door], &leaves[..]].concat(), &after),
            ["own"]
        );
    }
}
