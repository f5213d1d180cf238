//! `--trials`: the run that each course's medals and ghost come from.

use std::fmt::Write;

use anyhow::{Context, Result, ensure};
use image::host;
use route::book::Book;
use route::course::Course;
use route::solver::Standard;
use route::trials::{self, PARS, TAKES};

use super::report;
use super::workspace::{self, Workspace};

/// How many states a beat the search for a faster run keeps, for each unit of effort.
const WIDTH: usize = 8;

/// A run that still works is kept as it is, so that its medals stay put, unless its course is one of
/// those `named`. A filmstrip of each that is searched for has a picture every `film` ticks.
pub fn run(
    workspace: &mut Workspace,
    named: &[String],
    effort: u8,
    film: Option<u32>,
) -> Result<()> {
    let (chart, root) = (workspace.chart, host::root());
    let mut places = Vec::new();
    for name in named {
        places.push(crate::assets::find_place(chart.compiled, name)?);
    }
    let (mut known, mut kept, mut failed) = (Book::default(), Book::default(), 0);
    known.read(&workspace::read(&root.join(TAKES))?)?;
    let mut pars = String::from("# Written by `cargo xtask route --trials`.\n");
    for (trial, room) in trials::courses(chart) {
        ensure!(room.faults.is_empty(), "{}", room.faults.join("\n"));
        let leg = room
            .legs
            .first()
            .with_context(|| format!("{} has no route", room.path()))?;
        let ((_, start), course) = (trials::ready(trial, &room.assets), Course::new(room, leg));
        let is_named = (places.iter())
            .any(|&(area, name)| area == room.area && name.is_none_or(|it| it == room.name));
        let is_fresh = workspace.is_fresh && (is_named || named.is_empty());
        let old = known
            .takes(&course.key())
            .find_map(|pads| trials::judge(&start, &course, pads));
        let old = old.filter(|old| old.fragile().count() == 0 && !is_fresh);
        let is_searched = is_named || old.is_none();
        let mut found = old.map_or_else(
            || workspace.solver.solve(&start, &course, Standard::Sturdy),
            Ok,
        );
        if is_searched {
            found = found.map(|found| {
                let found = trials::judge(&start, &course, &found.pads).unwrap_or(found);
                trials::hurry(&start, &course, found, WIDTH * usize::from(effort))
            });
        }
        report::leg(chart, &start, &course, found.as_ref());
        let Ok(found) = found else {
            failed += 1;
            continue;
        };
        if let Some(every) = film.filter(|_| is_searched) {
            let path = report::film(chart, &start, &course, &found.pads, 0, every as usize)?;
            println!("    {}", path.display());
        }
        failed += usize::from(found.fragile().count() > 0);
        let trace = trials::trace(trial, &room.assets, &found.pads);
        let trace = trace.with_context(|| format!("{}: the game disagrees", room.path()))?;
        kept.add(&course.key(), &found.pads);
        let (path, ticks, marks) = (room.path(), trace.ticks, trace.ghost().marks());
        writeln!(pars, "\n[\"{path}\"]\nticks = {ticks}\nghost = {marks:?}")?;
    }
    workspace::write(&root.join(TAKES), &kept.to_string())?;
    workspace::write(&root.join(PARS), &pars)?;
    ensure!(failed == 0, "{failed} courses have no run with slack");
    Ok(())
}
