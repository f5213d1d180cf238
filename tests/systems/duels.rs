//! Every gun against every machine: how long each takes to stall it, with its AI fighting back.
//!
//! The shooter knows no gun and no machine by name. It learns where a gun's shots go by firing it
//! in an empty hall, uses a digital pad, and changes its mind only once in [`REACTION`] ticks. It
//! tries each [`Style`], and the one that suits the gun best against that machine is what counts.
//!
//! The duels are in a bare hall, with hit freezes left out. The shooter never jumps and cannot die.

use std::fmt::Write;
use std::sync::LazyLock;

use hawser::actors::guns::{GUNS, Gun};
use hawser::input::{Actions, Controls};
use hawser::math::{Bounds, Point, Vec2};
use hawser::world::{Actor, Gear, Handle, Kind, World};

use crate::bench::*;

/// The game's own guns. One that is added later need not be the best at anything.
const OWN_GUNS: usize = 6;
const REACTION: usize = 6;
/// A duel that lasts this long is given up, and counts as this long.
const PATIENCE: usize = 10 * 60;
/// A gun is poor against a machine if it takes this many times as long as the best.
const POOR: f32 = 1.5;

const COLUMNS: usize = 40;
const MIDDLE: i32 = COLUMNS as i32 * 8;
/// Where the machine is placed, from Hawser's feet. One that cannot fly or cling drops to the floor.
const STARTS: [[i32; 2]; 6] = [
    [150, 0],
    [-110, 0],
    [130, -48],
    [-150, -48],
    [100, -96],
    [-130, -96],
];
/// How many ticks the machine has to itself before he may move.
const HEAD_STARTS: [usize; 3] = [24, 47, 70];
const AIMS: [[i32; 2]; 8] = [
    [1, 0],
    [-1, 0],
    [1, -1],
    [-1, -1],
    [0, -1],
    [1, 1],
    [-1, 1],
    [0, 1],
];

/// One way of fighting.
#[derive(Clone, Copy)]
struct Style {
    /// He closes to this many pixels.
    range: i32,
    /// Whether he holds the trigger even with no shot lined up.
    sprays: bool,
}

fn styles() -> impl Iterator<Item = Style> {
    let ranges = [48, 96, 160].into_iter();
    ranges.flat_map(|range| [false, true].map(|sprays| Style { range, sprays }))
}

fn arena() -> Sketch {
    let walled = Plan::hall(COLUMNS).block(0, 0, 1, 15, '#');
    walled
        .block(COLUMNS - 1, 0, 1, 15, '#')
        .from([MIDDLE, FLOOR])
}

fn arm(bench: &mut Bench, gun: &Gun) {
    let weapon = GUNS.iter().position(|it| it.word == gun.word).unwrap();
    bench.edit(bench.player().handle, |hawser| hawser.weapon = weapon as u8);
}

/// For each of [`AIMS`], the places that the middle shot passes, from Hawser, tick by tick.
struct Paths([Vec<Vec2>; 8]);

impl Paths {
    fn learn(gun: &Gun) -> Self {
        Self(AIMS.map(|[x, y]| {
            let mut bench = Bench::with_rooms(&[arena()], Gear::empty());
            arm(&mut bench, gun);
            let aiming = Controls::steering(x, y).with(Actions::AIM);
            bench.step(aiming.with(Actions::ATTACK));
            let (shot, mut path) = (bench.all(gun.shot)[gun.fan.len() / 2].handle, Vec::new());
            while let Some(shot) = bench.world.get(shot).filter(|it| it.kind == gun.shot) {
                path.push(shot.position - bench.player().position);
                bench.step(aiming);
            }
            path
        }))
    }

    /// The aim that soonest hits `target`, which is measured from Hawser.
    fn aim_at(&self, target: Bounds) -> Option<[i32; 2]> {
        let hits = |path: &Vec<Vec2>| path.iter().position(|&at| target.contains(at));
        let aims = self.0.iter().zip(AIMS);
        let soonest = aims
            .filter_map(|(path, aim)| Some((hits(path)?, aim)))
            .min();
        soonest.map(|(_, aim)| aim)
    }
}

/// What the shooter does next.
fn decide(hawser: &Actor, machine: &Actor, paths: &Paths, style: Style) -> Controls {
    let way = machine.position - hawser.position;
    let Point { x: gap, y: rise } = way.floor();
    let aim_from =
        |step: i32| paths.aim_at(Bounds::around(way - Vec2::px(step, 0), machine.half).grown(3));
    let closing = gap.abs() > style.range;
    if let Some([x, y]) = aim_from(0) {
        let firing = Controls::steering(x, y).with(Actions::ATTACK);
        return if closing {
            firing
        } else {
            firing.with(Actions::AIM)
        };
    }
    // He makes for the nearest place that has a shot, or else for the machine.
    let mut steps = (1..40).flat_map(|step| [4 * step, -4 * step]);
    let step = steps.find(|&step| aim_from(step).is_some()).unwrap_or(gap);
    let walking = Controls::steering(step.signum(), -i32::from(-2 * rise > gap.abs()));
    if style.sprays {
        walking.with(Actions::ATTACK)
    } else {
        walking
    }
}

/// Keeps Hawser on his feet. Hits still knock him about.
fn mend(bench: &mut Bench) {
    let whole = bench.world.seat.full_health();
    bench.edit(bench.player().handle, |hawser| hawser.health = whole);
}

/// The ticks until `machine` stalls.
fn duel(bench: &mut Bench, machine: Handle, paths: &Paths, style: Style) -> usize {
    let mut controls = IDLE;
    for tick in 0..PATIENCE {
        // One that has gone far enough to sleep has got away.
        let Some(machine) = bench.world.get(machine) else {
            break;
        };
        if machine.health == 0 {
            return tick;
        }
        if tick % REACTION == 0 {
            controls = decide(&bench.player(), machine, paths, style);
        }
        bench.step(controls);
        mend(bench);
    }
    PATIENCE
}

/// The mean seconds that each gun takes to stall a `kind`.
fn seconds_against(kind: &'static Kind, paths: &[Paths]) -> Vec<f32> {
    let mut totals = vec![vec![0; styles().count()]; paths.len()];
    for [x, y] in STARTS {
        let facing = [("left", if x > 0 { "true" } else { "false" })];
        let room = arena().actor(kind.name, [MIDDLE + x, FLOOR + y], &facing);
        let mut bench = Bench::in_area(home_of(kind), &[room], Gear::empty());
        let (machine, placed) = (bench.the(kind).handle, World::clone(&bench.world));
        for head_start in HEAD_STARTS {
            *bench.world = placed.clone();
            bench.run(head_start, IDLE);
            let ready = World::clone(&bench.world);
            for ((gun, paths), totals) in GUNS.iter().zip(paths).zip(&mut totals) {
                for (style, total) in styles().zip(totals) {
                    *bench.world = ready.clone();
                    arm(&mut bench, gun);
                    *total += duel(&mut bench, machine, paths, style);
                }
            }
        }
    }
    let ticks_a_mean_second = (60 * STARTS.len() * HEAD_STARTS.len()) as f32;
    let best = |totals: &Vec<usize>| *totals.iter().min().unwrap() as f32 / ticks_a_mean_second;
    totals.iter().map(best).collect()
}

/// One machine, and the seconds that each gun takes.
struct Row(&'static Kind, Vec<f32>);

impl Row {
    fn least(&self) -> f32 {
        self.1.iter().copied().fold(f32::MAX, f32::min)
    }

    /// Whether `gun` beats every other by a twentieth or more.
    fn is_won_by(&self, gun: usize) -> bool {
        let mut others = self.1.iter().enumerate().filter(|&(other, _)| other != gun);
        others.all(|(_, &seconds)| seconds >= self.1[gun] * 1.05)
    }

    fn is_poor(&self, gun: usize) -> bool {
        self.1[gun] >= self.least() * POOR
    }
}

static RESULTS: LazyLock<Vec<Row>> = LazyLock::new(|| {
    let paths: Vec<_> = GUNS[..OWN_GUNS]
        .iter()
        .map(|gun| Paths::learn(gun))
        .collect();
    // A variant is fought with the rope first, which these duels leave out.
    machines()
        .filter(|kind| kind.base.is_none())
        .map(|kind| Row(kind, seconds_against(kind, &paths)))
        .collect()
});

/// The lines of the table: a heading, and then one for each machine.
fn table() -> Vec<String> {
    let titles = GUNS[..OWN_GUNS]
        .iter()
        .map(|gun| gun.title.trim_end_matches(" gun"));
    let heading = format!("| Machine | {} |", titles.collect::<Vec<_>>().join(" | "));
    let line = |row: &Row| {
        let mut line = format!("| `{}` |", row.0.name);
        for (gun, seconds) in row.1.iter().enumerate() {
            let mark = match () {
                _ if row.is_won_by(gun) => "**",
                _ if row.is_poor(gun) => "*",
                _ => "",
            };
            write!(line, " {mark}{seconds:.2}{mark} |").unwrap();
        }
        line
    };
    let rule = format!("|---|{}", "--:|".repeat(OWN_GUNS));
    [heading, rule]
        .into_iter()
        .chain(RESULTS.iter().map(line))
        .collect()
}

#[test]
fn each_gun_is_the_best_against_some_machine_and_poor_against_another() {
    let table = table().join("\n");
    for (index, gun) in GUNS[..OWN_GUNS].iter().enumerate() {
        let (word, rows) = (gun.word, &RESULTS);
        assert!(
            rows.iter().any(|row| row.is_won_by(index)),
            "the {word} is never the best:\n{table}"
        );
        assert!(
            rows.iter().any(|row| row.is_poor(index)),
            "the {word} is never poor:\n{table}"
        );
    }
}

#[test]
fn the_manual_has_the_times_that_were_measured() {
    let (manual, table) = (include_str!("../../docs/playing.md"), table());
    let printed: Vec<_> = (manual.lines().skip_while(|&line| line != table[0]))
        .take_while(|line| line.starts_with('|'))
        .collect();
    // A mod's machine need not be in the manual.
    let is_true = printed.len() >= 2 + 18
        && printed
            .iter()
            .all(|&line| table.iter().any(|it| it == line));
    assert!(
        is_true,
        "the table in docs/playing.md should be:\n{}",
        table.join("\n")
    );
}
