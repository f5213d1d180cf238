//! How a leg went, in words and in pictures.

use std::path::PathBuf;

use anyhow::{Context, Result};
use hawser::gfx::Canvas;
use hawser::input::Buttons;
use hawser::math::Fx;
use hawser::world::Lens;
use rig::{Picture, Preview};
use route::chart::Chart;
use route::course::Course;
use route::run::Run;
use route::search::Stuck;
use route::solver::Found;

use super::workspace;

/// No more faults than this are listed.
const MOST_FAULTS: usize = 40;
const MOST_PICTURES: usize = 48;
/// The filmstrip of a try that stuck has this many pictures, this many ticks apart.
const LAST_MOMENTS: (usize, usize) = (8, 20);

/// `ticks` as minutes and seconds.
pub fn duration(ticks: u32) -> String {
    format!("{}:{:02}", ticks / 3600, ticks / 60 % 60)
}

fn picture_path(course: &Course, suffix: &str) -> Result<PathBuf> {
    let name = format!("{} {}", course.key(), course.leg.name).replace(['/', ' ', '>'], "-");
    workspace::scratch(&format!("{name}{suffix}.png"))
}

/// Lists the first of `faults`.
pub fn faults(faults: &[String]) {
    let (listed, rest) = faults.split_at(faults.len().min(MOST_FAULTS));
    listed.iter().for_each(|fault| println!("{fault}"));
    if !rest.is_empty() {
        println!("and {} faults more", rest.len());
    }
}

/// Prints one line for a leg, and more if anything is wrong with it.
pub fn leg(chart: &Chart, start: &Run, course: &Course, outcome: Result<&Found, &Stuck>) {
    // Threads take turns, so that a leg's lines stay together.
    let _turn = std::io::stdout().lock();
    let title = course.leg.title(course.room);
    match outcome {
        Ok(found) => {
            let (tally, work) = (found.run.tally, course.simulated() / 1000);
            let (seconds, damage) = (f64::from(tally.ticks) / 60.0, tally.damage);
            println!("{title:<52} {seconds:>5.1} s, {damage:>2} damage, {work:>5}k ticks tried");
            for jump in found.fragile() {
                let (at, fault) = (jump.at, jump.fault.unwrap_or_default());
                println!(
                    "    NO SLACK: the press at {},{} (tick {}) {fault}",
                    at.x, at.y, jump.tick
                );
            }
        }
        Err(stuck) => {
            let gear = route::chart::gear_words(start.world.pilot.gear);
            let ride = course
                .leg
                .needs
                .ride
                .map(|kind| format!(", in a {}", kind.name));
            println!("{title:<52} FAILED with {gear}{}", ride.unwrap_or_default());
            println!("    {}", stuck.describe(start, course));
            match illustrate(chart, start, course, stuck) {
                Ok(paths) => paths
                    .iter()
                    .for_each(|path| println!("    {}", path.display())),
                Err(error) => println!("    no picture: {error:#}"),
            }
        }
    }
}

fn plot(start: &Run, course: &Course, stuck: &Stuck, suffix: &str) -> Result<PathBuf> {
    let (plot, path) = (stuck.plot(start, course), picture_path(course, suffix)?);
    let (width, height) = (plot.size.x as usize, plot.size.y as usize);
    Picture::from_fn(width, height, |x, y| plot.pixels[y * width + x]).save(&path)?;
    Ok(path)
}

/// Saves a plot of `pads`, which arrive.
pub fn way_round(start: &Run, course: &Course, pads: &[Buttons]) -> Result<PathBuf> {
    let (pads, tried) = (pads.to_vec(), Vec::new());
    plot(start, course, &Stuck { pads, tried }, "")
}

fn illustrate(chart: &Chart, start: &Run, course: &Course, stuck: &Stuck) -> Result<[PathBuf; 2]> {
    let path = plot(start, course, stuck, "-tried")?;
    let (count, every) = LAST_MOMENTS;
    let from = stuck.pads.len().saturating_sub((count - 1) * every);
    Ok([path, film(chart, start, course, &stuck.pads, from, every)?])
}

/// Saves a filmstrip of `pads`, from the tick `from` on.
pub fn film(
    chart: &Chart,
    start: &Run,
    course: &Course,
    pads: &[Buttons],
    from: usize,
    every: usize,
) -> Result<PathBuf> {
    let area = chart
        .compiled
        .area(course.room.area)
        .context("no such area")?;
    let mut preview = Preview::new(&[&chart.compiled.shared, area]);
    let every = every.max((pads.len() - from) / MOST_PICTURES);
    let (mut run, mut played, mut pictures) = (start.clone(), 0, Vec::new());
    for stop in (from.max(1)..pads.len()).step_by(every).chain([pads.len()]) {
        run.play(course, &pads[played..stop]);
        played = stop;
        let draw = |canvas: &mut Canvas| Lens::new(&run.world, Fx::ONE, false).draw(canvas);
        pictures.push(preview.picture(&course.room.assets, draw));
    }
    let path = picture_path(course, "")?;
    Picture::filmstrip(&pictures, 4).save(&path)?;
    Ok(path)
}
