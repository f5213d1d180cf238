//! `--output`: one unbroken recording.

use std::path::Path;

use anyhow::{Result, anyhow, bail};
use route::campaign::{self, Scope};
use route::session::Session;

use super::desk::{self, Desk};

pub fn run(desk: &mut Desk, room: Option<&str>, scope: Scope, output: &Path) -> Result<()> {
    let (chart, compiled) = (desk.chart, desk.chart.compiled);
    super::check::select(chart, &[])?;
    let mut session = match room {
        Some(room) => {
            let (area, room) = compiled.find_room(room).map_err(|error| anyhow!(error))?;
            Session::in_room(compiled, area, room)
        }
        None => Session::power_on(compiled)?,
    };
    let mut last_failed = None;
    let played = campaign::play(
        &mut session,
        chart,
        &mut desk.solver,
        scope,
        &mut |start, course, outcome| {
            desk::report(chart, start, course, outcome);
            last_failed = outcome.is_err().then(|| course.key());
        },
    );
    let fault = match (played, last_failed) {
        (Err(error), _) => format!("{error:#}"),
        (Ok(false), Some(key)) => format!("no way through {key}"),
        (Ok(false), None) if scope == Scope::Everything => {
            "no drawn leg leads to the ending".into()
        }
        (Ok(_), _) => {
            println!(
                "{}:{:02} of play",
                session.ticks / 3600,
                session.ticks / 60 % 60
            );
            return desk::write(output, session.recording());
        }
    };
    let kept = output.with_extension("partial");
    desk::write(&kept, session.recording())?;
    bail!("{fault} (the way there is in {})", kept.display())
}
