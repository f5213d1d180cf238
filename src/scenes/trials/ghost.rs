//! Ghosts: where a run went, and a picture of Hawser going there.
//!
//! A ghost is not played again, which would take a second world. It is a list of marks, evenly spaced
//! in time, and a last one at the finish. When a run outgrows the list, every other mark is dropped.

use super::MACHINES;
use crate::actors::hawser::wheel;
use crate::data::Name;
use crate::gfx::{Blend, Canvas, Colour, Style};
use crate::math::{Fx, Point, floor};
use crate::name;
use crate::world::{Actor, Status, World};

/// The ticks between marks, until a run has more than `MOST_MARKS`.
const FINEST: u32 = 8;
const MOST_MARKS: usize = 184;
// The poses. Those after these are the machines', in order.
const ON_FOOT: usize = 0;
const ON_ROPE: usize = 1;
const CURLED: usize = 2;
const DRIVING: usize = 3;

/// Where the feet were, in pairs of pixels: the low bytes of x and of y, and then two more bits of
/// x, one of y and five of pose.
type Mark = [u8; 3];

fn mark(unit: &Actor) -> Mark {
    let pose = match MACHINES.iter().position(|&kind| kind == unit.kind) {
        Some(machine) => DRIVING + machine,
        None if *unit.kind == wheel::KIND => CURLED,
        None if unit.status.contains(Status::INACTIVE) => ON_ROPE,
        None => ON_FOOT,
    };
    let feet = unit.feet().floor();
    let (x, y) = (feet.x as usize / 2, feet.y.max(0) as usize / 2);
    [x, y, ((x >> 8) & 3) | ((y >> 6) & 4) | (pose << 3)].map(|byte| byte as u8)
}

#[inline(never)]
fn feet_at(&[x, y, rest]: &Mark) -> Point {
    let [x, y, rest] = [x, y, rest].map(i32::from);
    Point::new(2 * (x | ((rest & 3) << 8)), 2 * (y | ((rest & 4) << 6)))
}

/// The ticks between the marks of a run of `ticks`.
#[inline(never)]
fn spacing(ticks: u32) -> u32 {
    let mut spacing = FINEST;
    while ticks > spacing * (MOST_MARKS as u32 - 1) {
        spacing *= 2;
    }
    spacing
}

/// The way that one run took.
#[derive(Clone, Copy, Debug)]
pub struct Trace {
    /// How long the run has lasted.
    pub ticks: u32,
    marks: [Mark; MOST_MARKS],
}

impl Trace {
    /// No run. All its bytes are zero.
    pub const EMPTY: Self = Self {
        ticks: 0,
        marks: [[0; 3]; MOST_MARKS],
    };
    /// The largest room that it can follow a run through, in pixels.
    pub const RANGE: Point = Point::new(2048, 1024);

    /// Notes where `world` has the player, `ticks` into the run. It is told of every tick, from 0.
    #[inline(never)]
    pub fn record(&mut self, world: &World, ticks: u32) {
        let every = spacing(ticks);
        if every > spacing(self.ticks) {
            for index in 0..MOST_MARKS / 2 {
                self.marks[index] = self.marks[2 * index];
            }
        }
        self.ticks = ticks;
        let slot = self.marks.get_mut(ticks.div_ceil(every) as usize);
        if let (Some(slot), Some(unit)) = (slot, world.player()) {
            *slot = mark(unit);
        }
    }

    /// The run so far.
    pub fn ghost(&self) -> Ghost<'_> {
        Ghost::of(&self.marks, self.ticks)
    }
}

/// A run to be raced.
#[derive(Clone, Copy, Debug)]
pub struct Ghost<'a> {
    marks: &'a [Mark],
    ticks: u32,
}

impl<'a> Ghost<'a> {
    /// The one that left `marks` in a run of `ticks`.
    pub fn of(marks: &'a [Mark], ticks: u32) -> Self {
        Self { marks, ticks }
    }

    /// Its marks.
    pub fn marks(&self) -> &'a [Mark] {
        &self.marks[..=self.ticks.div_ceil(spacing(self.ticks)) as usize]
    }

    /// Where its feet are `fraction` of the way through tick `now`, the stride that it is making, and
    /// its pose. Once it has finished it stays where it did.
    #[inline(never)]
    pub fn at(&self, now: u32, fraction: Fx) -> Option<(Point, Point, usize)> {
        let (every, done) = (spacing(self.ticks), now.min(self.ticks).checked_sub(1)?);
        let (index, along) = (done / every, done % every);
        let [from, to, ..] = self.marks.get(index as usize..)? else {
            return None;
        };
        let (feet, end, pose) = (feet_at(from), feet_at(to), usize::from(to[2] >> 3));
        let fraction = if now > self.ticks { Fx::ONE } else { fraction };
        let (stride, length) = (end - feet, every.min(self.ticks - index * every));
        let part = (Fx::ONE * along as i32 + fraction) / length as i32;
        Some((
            feet.offset(floor(part * stride.x), floor(part * stride.y)),
            stride,
            pose,
        ))
    }

    /// Draws a see-through Hawser where it is on tick `now`, seen from `camera`. If it `is_gold` it wears that medal.
    #[inline(never)]
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        camera: Point,
        (now, fraction): (u32, Fx),
        is_gold: bool,
    ) {
        let Some((feet, stride, pose)) = self.at(now, fraction) else {
            return;
        };
        let machine = MACHINES.get(pose.wrapping_sub(DRIVING));
        let (lower, upper) = match (machine, pose, stride.y) {
            (Some(kind), ..) => (kind.art, name!("hawser_seat/sit")),
            (_, CURLED, _) => (name!("hawser_wheel/roll"), Name::NONE),
            (_, ON_ROPE, _) => (name!("hawser_legs/hang"), name!("hawser_torso/rope")),
            _ if now > self.ticks => (name!("hawser_legs/idle"), name!("hawser_torso/idle")),
            (.., 0) => (name!("hawser_legs/run"), name!("hawser_torso/run")),
            _ => (name!("hawser_legs/apex"), name!("hawser_torso/idle")),
        };
        let style = Style {
            mirrored: stride.x < 0,
            tint: if is_gold {
                Colour::rgb(240, 208, 112)
            } else {
                Colour::rgb(96, 200, 255)
            },
        };
        let (feet, frame) = (feet - camera, canvas.frame(lower, now as u16));
        // Some machines are drawn from their middles, so those are stood on their lowest pixels.
        let sink = i32::from(pose >= CURLED) * (frame.corner().y + frame.extent().y);
        canvas.sprite(&Blend::Half.applied_to(frame), feet.offset(0, -sink), style);
        let hip = match machine {
            Some(kind) => feet.offset(0, -2 * floor(kind.half.y)),
            None => style.mount(frame, feet),
        };
        if let Some(upper) = upper.some() {
            let frame = canvas.frame(upper, now as u16);
            canvas.sprite(&Blend::Half.applied_to(frame), hip, style);
        }
        if is_gold {
            canvas.animate(name!("trial/gold"), 0, hip.offset(0, -32), Style::PLAIN);
        }
    }
}
