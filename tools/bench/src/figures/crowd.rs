//! The largest crowd that leaves a tenth of every frame to spare.
//!
//! Hawser runs left and right, so that the room scrolls, and its scale is searched in steps of 16
//! actors. The machines are walkers, hoppers, flyers, crawlers, chasers and mites. Embers make up
//! the effects' share, and the fight's sparks and smoke are extra.

use std::ops::ControlFlow;

use anyhow::{Context, Result, bail, ensure};
use hawser::actors::effects;
use hawser::actors::machines::{stalled, wreck};
use hawser::actors::workshop::ringmaster::{self, MAX_SCALE, SHARES};
use hawser::data::{Class, Name};
use hawser::math::{Fx, px};
use hawser::world::{Actor, Driver, Kind, World};
use image::Build;

use super::{Key, Reading};
use crate::cost::{self, CPU, GPU, Shown};
use crate::resident;
use crate::script::{Pacer, SETTLING_TICKS, Script};
use crate::session::{Session, Timing};

pub const ROOM: (&str, &str) = ("workshop", "crowd");
/// The actors that each step of the room's scale adds.
const STEP: u32 = 16;
const FRAMES: usize = 600;
/// No frame may take more of the CPU's time than this: a console's loads are slower than Beetle's.
const MOST_PERCENT: u32 = 90;
/// The camera must travel at least this far for the room to count as scrolling.
const LEAST_SCROLL: Fx = px(32);

/// What a machine turns into when it stalls and when it blows up, and what vermin do.
static FATES: [&Kind; 3] = [&stalled::KIND, &wreck::KIND, &effects::SPENT_VERMIN];

/// What came of running the room at one scale.
struct Trial {
    /// The crowd that was there on every tick.
    actors: u32,
    /// The class that came nearest to falling short of its share, or fell furthest.
    scarcest: Class,
    pictures: Vec<Shown>,
    /// How many machines stalled, how many blew up, and how many vermin burst.
    losses: [usize; 3],
}

/// The most cycles that a frame may take.
fn allowance() -> u32 {
    cost::frame_cycles(false) * MOST_PERCENT / 100
}

/// Whether every one of `pictures` was on time, with the CPU inside its allowance.
fn holds(pictures: &[Shown]) -> bool {
    cost::dropped(pictures) == 0 && cost::worst(pictures, CPU) <= allowance()
}

/// Searches the scales, on a console that is waiting to start in [`ROOM`].
pub fn measure(build: &Build, mut session: Session) -> Result<Reading> {
    let start = session.machine.checkpoint()?;
    let frame = cost::frame_cycles(false);
    let (mut held, mut dropped) = (0, u32::from(MAX_SCALE) + 1);
    let (mut scale, mut best) = (dropped - 1, None);
    let mut limit = "the room's scale goes no higher".to_owned();
    while held + 1 < dropped {
        session.machine.rewind(&start)?;
        let trial = try_scale(build, &mut session, scale, FRAMES)?;
        let [cpu, gpu] = [CPU, GPU].map(|figure| cost::worst(&trial.pictures, figure));
        if holds(&trial.pictures) {
            (held, best) = (scale, Some(trial));
        } else {
            let culprit = if cpu > allowance() { "CPU" } else { "GPU" };
            (dropped, limit) = (
                scale,
                format!("{} is too many for the {culprit}", scale * STEP),
            );
        }
        // The cost is nearly in proportion to the scale, which saves most trials.
        let guess = (scale * allowance() / cpu.max(1)).min(scale * frame / gpu.max(1));
        scale = guess.min(dropped - 1).max(held + 1);
    }
    let best = best.context("the room is too slow at every scale")?;
    let [stalled, exploded, burst] = best.losses;
    ensure!(
        stalled > 0 && exploded > 0,
        "no machine of the crowd was lost"
    );
    let [machines, shots, effects] = SHARES.map(|(_, share)| best.actors / STEP * share as u32);
    let mut detail = format!(
        "{machines} machines, {shots} shots, {effects} effects; {stalled} stalled, {exploded} blew up, \
         {burst} burst; scale {held}: CPU mean {:.0}%, worst {:.0}%; {limit}",
        cost::percent(cost::mean(&best.pictures, CPU), false),
        cost::percent(cost::worst(&best.pictures, CPU), false),
    );
    if best.actors < held * STEP {
        detail += &format!("; the class {:?} fell short of its share", best.scarcest);
    }
    Ok(Reading::new(Key::CrowdActors, best.actors, detail))
}

/// Fails unless a crowd of `actors` is there, inside the CPU's allowance, for `frames`.
pub fn check_crowd(build: &Build, actors: u32, frames: usize) -> Result<()> {
    let mut session = Session::start(build, Some(ROOM), false)?;
    let start = session.machine.checkpoint()?;
    // A class may dip below its share, and it then takes a higher scale to keep the crowd whole.
    for scale in actors.div_ceil(STEP)..=MAX_SCALE.into() {
        session.machine.rewind(&start)?;
        let trial = try_scale(build, &mut session, scale, frames)?;
        ensure!(
            holds(&trial.pictures),
            "a crowd of {actors} took {:.1}% of a frame, and dropped {}",
            cost::percent(cost::worst(&trial.pictures, CPU), false),
            cost::dropped(&trial.pictures)
        );
        if trial.actors >= actors {
            return Ok(());
        }
    }
    bail!("the room does not keep a crowd of {actors} alive")
}

/// Plays the room at `scale`, up to the first frame that is too slow.
fn try_scale(build: &Build, session: &mut Session, scale: u32, frames: usize) -> Result<Trial> {
    let own = build.assets.area(ROOM.0).context("there is no Workshop")?;
    let bundle = own.bundle();
    let room = bundle
        .rooms
        .iter()
        .find(|room| room.name == Name::of(ROOM.1));
    let placed = room
        .context("there is no crowd room")?
        .placements
        .of(bundle.placements);
    let lever = placed
        .iter()
        .find(|placed| placed.kind == ringmaster::KIND.id);
    let lever = lever.context("the crowd room has no ringmaster")?;
    let mut properties = ringmaster::KIND.properties.iter().zip(&lever.properties);
    let placed_scale = properties.find(|(property, _)| property.name == "scale");
    let (_, placed_scale) = placed_scale.context("the ringmaster has no scale")?;
    let area = resident::changed(own, placed_scale, scale);
    resident::replace(session, own, &area)?;

    // The last tick is hashed, not timed.
    let timed = SETTLING_TICKS + frames;
    let (mut pacer, mut crowds, mut camera) = (Pacer::default(), Vec::new(), Vec::new());
    let (mut losses, mut clock) = ([0; 3], None);
    let script = Script::improvise(&build.assets, Some(&area), ROOM.1, Some(ROOM), |world| {
        if pacer.ticks > SETTLING_TICKS {
            crowds.push(world.map_or((0, Class::Machine), crowd_in));
            // While the world is frozen, nothing grows older.
            if let Some(world) =
                world.filter(|it| clock.replace(it.room.clock) != Some(it.room.clock))
            {
                for (count, kind) in losses.iter_mut().zip(FATES) {
                    let is_new = |actor: &&Actor| actor.kind == kind && actor.age == 1;
                    *count += world.actors(Class::Machine).filter(is_new).count();
                }
            }
            camera.extend(world.map(|world| world.room.camera.position.x));
        }
        (pacer.ticks <= timed).then(|| pacer.pad(world))
    })?;
    let span = camera.iter().max().zip(camera.iter().min());
    ensure!(
        span.is_some_and(|(&right, &left)| right - left >= LEAST_SCROLL),
        "the crowd room did not scroll"
    );

    let counted = |pictures: &[Shown]| pictures.get(SETTLING_TICKS..).unwrap_or(&[]).to_vec();
    let pictures = session.watch(
        &script.pads[..timed],
        Timing::Natural,
        |pictures, _| match holds(&counted(pictures)) {
            true => ControlFlow::Continue(()),
            false => ControlFlow::Break(()),
        },
    )?;
    let pictures = counted(&pictures);
    if holds(&pictures) {
        session.confirm(&script.pads, script.hash()?)?;
    }
    let least = crowds.into_iter().min_by_key(|&(actors, _)| actors);
    let (actors, scarcest) = least.context("no tick was counted")?;
    Ok(Trial {
        actors: actors.min(scale * STEP),
        scarcest,
        pictures,
        losses,
    })
}

/// The largest crowd in the right ratio that can be picked from the live actors, and the class
/// that limits it. A machine counts only while it is in view and its AI drives it, and a shot
/// only until it bursts.
fn crowd_in(world: &World) -> (u32, Class) {
    let view = world.room.camera.view();
    let crowds = SHARES.map(|(class, share)| {
        let live = world.actors(class).filter(|actor| {
            let fights = || actor.driver == Driver::Ai && view.overlaps(actor.bounds());
            actor.kind.class == class && (class != Class::Machine || fights())
        });
        let particles = match class {
            Class::Effect => world.room.particles.count(),
            _ => 0,
        };
        (((live.count() + particles) / share) as u32 * STEP, class)
    });
    let least = crowds.into_iter().min_by_key(|&(actors, _)| actors);
    least.unwrap_or((0, Class::Machine))
}
