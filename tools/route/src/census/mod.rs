//! Figures about the design, each measured by playing.

mod machines;

use std::collections::BTreeSet;

use anyhow::{Context, Result, anyhow, ensure};
use hawser::actors::machines::stalled;
use hawser::actors::{CAST, guns};
use hawser::audio::Sounds;
use hawser::data::TILE;
use hawser::input::recording::Recording;
use hawser::input::{Bindings, Buttons, Pad};
use hawser::math::{Bounds, Fx, Point, Vec2};
use hawser::world::{Gear, World};
use rayon::prelude::*;

pub use self::machines::Demand;
use crate::campaign::{self, Scope};
use crate::chart::{Chart, Room};
use crate::course::Course;
use crate::draft::Draft;
use crate::hands::way;
use crate::journey::Journey;
use crate::run::{Downfall, Run};
use crate::session::Session;
use crate::solver::{Solver, Standard};
use crate::survey::Survey;

/// An idle player who has not hurt the boss for this long is taken never to.
const STALEMATE: u32 = 40 * 60;
/// Places to stand are tried this many tiles apart.
const SPACING: i32 = 2;

/// What was found out about one boss.
#[derive(Clone, Debug)]
pub struct Boss {
    /// Its room, as `AREA/ROOM`.
    pub room: String,
    /// How many barriers that nothing else can break it broke, with the pad driving it.
    pub bulkheads_broken: usize,
    /// The most of its health that standing still and firing takes, in hundredths.
    pub idle_damage_percent: f64,
    /// Where that is done from, and with which gun.
    pub idle_post: String,
}

/// Plays the fight of each boss of the story in the `chosen` rooms.
pub fn bosses(chart: &Chart, solver: &mut Solver, chosen: &[bool]) -> Result<Vec<Boss>> {
    let (survey, mut bosses, mut seen) = (Survey::new(chart), Vec::new(), BTreeSet::new());
    for id in survey.order.iter().filter(|id| chosen[id.0]) {
        let (room, leg) = (&chart.rooms[id.0], &chart.rooms[id.0].legs[id.1]);
        if !leg.fights_boss() || !seen.insert(id.0) {
            continue;
        }
        let mut run = survey.kits[id].enter(room, leg.from);
        let course = Course::new(room, leg);
        let found = solver.solve(&run, &course, Standard::Any).ok();
        let found = found.with_context(|| format!("no way through {}", course.key()))?;
        let (mut opening, mut bulkheads_broken) = (None, 0);
        for &buttons in &found.pads {
            let standing = course.bulkheads(&run).count();
            run.tick(&course, buttons);
            if run.tally.downfall == Downfall::Driven {
                bulkheads_broken += standing.saturating_sub(course.bulkheads(&run).count());
            }
            if opening.is_none() && run.world.output.boss.is_some() {
                opening = Some(run.clone());
            }
        }
        // A leg may say `boss` of a fight that has none.
        if let Some(opening) = opening {
            let (idle_damage_percent, idle_post) = best_idling(&opening, room);
            bosses.push(Boss {
                room: room.path(),
                bulkheads_broken,
                idle_damage_percent,
                idle_post,
            });
        }
    }
    Ok(bosses)
}

/// Tries every gun, in every direction, from every place to stand, from the `opening` of a fight.
fn best_idling(opening: &Run, room: &Room) -> (f64, String) {
    let aims = (-1..=1).flat_map(|x| (-1..=1).map(move |y| (x, y)));
    let aims: Vec<_> = aims.filter(|&aim| aim != (0, 0)).collect();
    let mut trials = Vec::new();
    for feet in footholds(opening) {
        // With no gun, he stays in the machine that he came in.
        let guns = (0..guns::GUNS.len()).map(Some);
        for gun in guns.chain(opening.is_driving().then_some(None)) {
            trials.extend(aims.iter().map(|&aim| (feet, gun, aim)));
        }
    }
    let outcomes = trials.par_iter().map(|&(feet, gun, (x, y))| {
        let mut world = opening.world.clone();
        match gun {
            Some(gun) => post(&mut world, room, feet, gun as u8),
            None => park_at(&mut world, room, feet),
        }
        let share = idle(&mut world, room, way(x, y));
        (share, feet, gun, (x, y))
    });
    let outcomes: Vec<_> = outcomes.collect();
    let best = outcomes.into_iter().max_by(|a, b| a.0.total_cmp(&b.0));
    best.map_or((0.0, "nowhere".into()), |(share, feet, gun, aim)| {
        let gun = gun.map_or("his machine", |gun| guns::GUNS[gun].word);
        let place = format!("{gun} from ({}, {}), aimed {aim:?}", feet.x, feet.y);
        (100.0 * share, place)
    })
}

/// The floors and ledges that open air joins to where the player is.
fn footholds(run: &Run) -> Vec<Point> {
    let terrain = &run.world.room.terrain;
    let (start, size) = (run.feet().offset(0, -TILE / 2), terrain.size().floor());
    let mut open = vec![(start.x / TILE, start.y / TILE)];
    let mut seen = BTreeSet::from_iter(open.clone());
    let middle = |(column, row): (i32, i32)| Vec2::px(column * TILE + TILE / 2, row * TILE + 1);
    while let Some((column, row)) = open.pop() {
        for next in [
            (column - 1, row),
            (column + 1, row),
            (column, row - 1),
            (column, row + 1),
        ] {
            let is_inside =
                (0..size.x / TILE).contains(&next.0) && (0..size.y / TILE).contains(&next.1);
            if is_inside && !terrain.blocks(middle(next)) && seen.insert(next) {
                open.push(next);
            }
        }
    }
    let tiles = seen.into_iter().filter(|(column, _)| column % SPACING == 0);
    let floors = tiles.filter_map(|tile| {
        let floor = terrain.floor_below(middle(tile), Fx::from_num(TILE))?;
        let (feet, half) = (Vec2::new(middle(tile).x, floor), CAST.hero.half);
        let body = Bounds::around(feet - Vec2::new(Fx::ZERO, half.y), half);
        terrain.fits(body).then(|| feet.floor())
    });
    floors.collect()
}

/// Puts the machine that is being driven at `feet`, if it fits there.
fn park_at(world: &mut World, room: &Room, feet: Point) {
    let (unit, sounds) = (world.seat.unit(), &mut Sounds::default());
    let mut cx = world.context(&room.assets, sounds);
    unit.and_then(|unit| {
        cx.with(unit, |me, cx| {
            let at = Vec2::from(feet) - Vec2::new(Fx::ZERO, me.half.y);
            if cx.room.terrain.fits(Bounds::around(at, me.half)) {
                me.teleport(at);
            }
            (me.velocity, me.health) = (Vec2::ZERO, me.kind.health);
        })
    });
}

/// Stands Hawser at `feet`, whole, with `gun` in his hand and all that can be bought for it.
fn post(world: &mut World, room: &Room, feet: Point, gun: u8) {
    world.pilot.gear |= Gear::all();
    let (body, sounds) = (world.seat.body(), &mut Sounds::default());
    let ride = world.seat.unit().filter(|_| world.seat.is_borrowing());
    world.seat.leave_machine();
    let mut cx = world.context(&room.assets, sounds);
    // Or the pad would go on working its gun.
    ride.and_then(|ride| cx.with(ride, stalled::park));
    body.and_then(|body| {
        cx.with(body, |me, cx| {
            cx.transform(me, CAST.hero);
            me.teleport(Vec2::from(feet) - Vec2::new(Fx::ZERO, me.half.y));
            (me.velocity, me.weapon, me.health) = (Vec2::ZERO, gun, cx.seat.full_health());
        })
    });
}

/// Fires along `aim` until Hawser dies, and returns the share of the boss's health that has gone.
fn idle(world: &mut World, room: &Room, aim: Buttons) -> f64 {
    let boss = world.output.boss;
    let health = |world: &World| boss.and_then(|it| world.get(it)).map_or(0, |it| it.health);
    let pad = Pad::holding(aim | Buttons::L1 | Buttons::SQUARE);
    let (whole, mut lost, mut quiet) = (health(world).max(1), 0, 0);
    while quiet < STALEMATE && crate::health(world) > 0 && health(world) > 0 {
        let before = health(world);
        let controls = Bindings::STANDARD.controls(&pad);
        world.tick(controls, &CAST, &room.assets, &mut Sounds::default());
        if world.is_between_rooms() {
            break;
        }
        let harm = (before - health(world)).max(0);
        (lost, quiet) = (lost + i32::from(harm), if harm > 0 { 0 } else { quiet + 1 });
    }
    f64::from(lost) / f64::from(whole)
}

/// What was found out about a new game that takes the plainest way to the credits.
#[derive(Clone, Copy, Debug)]
pub struct CleanRun {
    /// How many rooms it has entered when it gets the splice.
    pub splice_room: usize,
    /// How many hints it is shown.
    pub hints: usize,
}

/// Plays that game.
pub fn clean_run(chart: &Chart, solver: &mut Solver) -> Result<CleanRun> {
    let (mut session, draft) = (Session::begin(chart.compiled, None)?, Draft::default());
    let outcome = campaign::play(
        &mut session,
        chart,
        solver,
        Scope::Opening(u32::MAX),
        draft,
        &mut |_, _, _| {},
    )?;
    let recording = Recording::parse(session.recording()).map_err(|it| anyhow!("{it}"))?;
    let whole = Journey::new(chart, recording);
    let troubles = outcome.troubles(chart).join("\n");
    ensure!(
        whole.credits,
        "the drawn legs do not lead to the credits:\n{troubles}"
    );
    let has_splice = |journey: &Journey| journey.gear.contains(Gear::SPLICE);
    Ok(CleanRun {
        splice_room: Journey::until(chart, recording, has_splice).rooms.len(),
        hints: whole.hints.len(),
    })
}
