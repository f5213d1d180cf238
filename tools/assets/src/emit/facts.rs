//! The shared tables that keep saves whole: every fact that play can teach, and the old names.

use std::collections::BTreeMap;
use std::path::Path;

use hawser::data::{Legacy, Move, Name, Rename};
use hawser::world::Facts;

use super::tables::Story;
use crate::budget::{Budget, Budgets, Unit};
use crate::lasting::{Lasting, id_of};
use crate::world::World;
use problem::Problems;

/// Fills the tables, and returns how full a save can get.
pub fn emit(
    world: &World,
    lasting: &[Lasting],
    story: &mut Story,
    problems: &mut Problems,
) -> Vec<Budget> {
    // What a faulty map holds is not known, so no line is blamed for missing it.
    let is_sound = problems.iter().len() == 0;
    if is_sound {
        check_lines(world, lasting, problems);
    }
    let mut facts = BTreeMap::new();
    for thing in lasting.iter().filter(|thing| thing.logbook.is_none()) {
        // Two rooms with one hash have been reported as that.
        if let Some(other) = facts
            .insert(Facts::kept(thing.id), thing)
            .filter(|_| is_sound)
        {
            problems.add(thing.site.problem(
                format!("a save cannot tell `{}` from `{}`", thing.path, other.path),
                "give the newer of them another name",
            ));
        }
    }
    story.facts = facts.keys().copied().collect();
    emit_renames(world, lasting, &facts, story, problems);

    let mut budgets = Budgets::new("save", Path::new("areas"), problems);
    budgets.report(
        "facts",
        facts.len(),
        Facts::CAPACITY,
        Unit::Count,
        "place fewer things that stay taken or open; `cargo xtask check --lasting` lists them",
    );
    budgets.finish()
}

/// Every old name must have left the game, and every new one must lead to something in it.
fn check_lines(world: &World, lasting: &[Lasting], problems: &mut Problems) {
    let areas = world.areas.iter().map(|area| &area.name);
    let paths: Vec<_> = areas.chain(lasting.iter().map(|it| &it.path)).collect();
    for (was, line) in &world.renamed.0 {
        if paths.contains(&was) {
            problems.add(line.site.problem(
                format!("`{was}` is still in the game, and a save could not tell old from new"),
                "give what is there now another name, or delete this line",
            ));
        }
        for now in &line.now {
            let fate = world.renamed.fate(now);
            if !fate.is_gone && !fate.now.iter().any(|path| paths.contains(&path)) {
                let thing = "area, room, signal, logbook or lasting object";
                problems.add(line.site.unknown(thing, now, &paths));
            }
        }
    }
}

fn emit_renames(
    world: &World,
    lasting: &[Lasting],
    facts: &BTreeMap<Name, &Lasting>,
    story: &mut Story,
    problems: &mut Problems,
) {
    let by_path: BTreeMap<_, _> = lasting.iter().map(|it| (&it.path, it)).collect();
    let old_paths = world.renamed.old_paths(by_path.keys().copied());
    for path in old_paths.iter().filter(|path| !by_path.contains_key(path)) {
        let was = id_of(path);
        if let Some(other) = facts.get(&Facts::kept(was)) {
            problems.add(other.site.problem(
                format!("a save cannot tell `{}` from the old `{path}`", other.path),
                "give it another name",
            ));
        }
        let fate = world.renamed.fate(path);
        for thing in fate.now.iter().filter_map(|now| by_path.get(now)) {
            if !thing.gear.is_empty() {
                let gear = thing.gear.bits();
                story.legacies.push(Legacy { fact: was, gear });
            }
            match thing.logbook {
                Some(now) => story.moves.push(Move { was, now }),
                None => story.renames.push(Rename {
                    was: Facts::kept(was),
                    now: Facts::kept(thing.id),
                }),
            }
        }
    }
    story.renames.sort();
}
