//! `--output`: one unbroken recording.

use std::path::Path;

use anyhow::{Result, anyhow, bail, ensure};
use hawser::input::recording::Recording;
use route::campaign::{self, Scope};
use route::chart::Chart;
use route::draft::Draft;
use route::journey::Journey;
use route::session::Session;

use super::report;
use super::workspace::{self, Workspace, select};

pub fn run(
    workspace: &mut Workspace,
    room: Option<&str>,
    scope: Scope,
    output: &Path,
) -> Result<()> {
    let (chart, compiled) = (workspace.chart, workspace.chart.compiled);
    select(chart, &[])?;
    let room = room.map(|room| compiled.find_room(room)).transpose();
    let room = room.map_err(|error| anyhow!(error))?;
    if let Some((area, _)) = room {
        // It may be outside the story.
        select(chart, &[area.to_owned()])?;
    }
    let mut session = Session::begin(compiled, room)?;
    let draft = match workspace.is_fresh {
        true => Draft::default(),
        false => Draft::read(&workspace::read(output).unwrap_or_default()),
    };
    let mut last_failed = None;
    let played = campaign::play(
        &mut session,
        chart,
        &mut workspace.solver,
        scope,
        draft,
        &mut |start, course, outcome| {
            report::leg(chart, start, course, outcome);
            last_failed = outcome.is_err().then(|| course.key());
        },
    );
    let fault = match (played.map(|it| it.stopped_at.is_none()), last_failed) {
        (Err(error), _) => format!("{error:#}"),
        (Ok(false), Some(key)) => format!("no way through {key}"),
        (Ok(false), None) if matches!(scope, Scope::Everything(_)) => {
            "no drawn leg leads to the ending".into()
        }
        (Ok(_), _) => {
            println!("{} of play", report::duration(session.ticks));
            workspace::write(output, session.recording())?;
            return match scope {
                Scope::Everything(_) => audit(chart, session.recording()),
                _ => Ok(()),
            };
        }
    };
    let kept = output.with_extension("partial");
    workspace::write(&kept, session.recording())?;
    bail!("{fault} (the way there is in {})", kept.display())
}

/// Plays a recording of the whole game again, as the tests will.
fn audit(chart: &Chart, text: &str) -> Result<()> {
    let journey = Journey::new(
        chart,
        Recording::parse(text).map_err(|error| anyhow!("{error}"))?,
    );
    println!(
        "{} ticks of play, {} of them idle and at most {} in a row; {} doors, {} rides in the lift",
        journey.ticks,
        journey.idle,
        journey.longest_pause,
        journey.doors.len() / 2,
        journey.rides,
    );
    let faults = journey.faults(chart);
    ensure!(
        faults.is_empty(),
        "it is not a whole game:\n{}",
        faults.join("\n")
    );
    Ok(())
}
