//! Particles: effects that only drift, fall and play one animation.
//!
//! They come in hundreds and touch nothing, so a tick does not move them. Each keeps where, how
//! fast and when it started, and its place is worked out as it is drawn. Those of one kind live
//! equally long, so they wait in a queue, and a tick looks only at the head of each.

use heapless::Vec;

use super::Kind;
use crate::data::{Animation, Frame};
use crate::gfx::{Canvas, Colour};
use crate::math::{Fx, Point, Vec2};

/// How many kinds can be alive at once.
const KINDS: usize = 16;
/// A particle's velocity is kept in 256ths of a pixel.
const SPEED_BITS: u32 = 8;
/// Between ticks, time is counted in sixteenths of one.
const TIME_BITS: u32 = 4;

/// Two numbers of 16 bits, which one load fetches.
#[derive(Clone, Copy, Hash)]
struct Pair(i32);

impl Pair {
    fn new(low: i32, high: i32) -> Self {
        Self((high << 16) | (low & 0xFFFF))
    }

    #[inline(always)]
    fn get(self) -> Point {
        Point::new((self.0 as i16).into(), self.0 >> 16)
    }
}

#[derive(Clone, Copy, Hash)]
struct Particle {
    origin: Pair,
    velocity: Pair,
    /// [`Self::born`] and [`Self::next`].
    link: Pair,
}

impl Particle {
    /// The clock when it was made.
    #[inline(always)]
    fn born(self) -> u16 {
        self.link.0 as u16
    }

    /// The slot of the next in its queue, or of a free slot, the next that is free.
    #[inline(always)]
    fn next(self) -> u16 {
        (self.link.0 >> 16) as u16
    }

    fn set_next(&mut self, slot: u16) {
        self.link = Pair::new(self.born().into(), slot.into());
    }
}

/// The particles of one kind, oldest first. It is never empty.
#[derive(Clone, Copy, Hash)]
struct Queue {
    kind: &'static Kind,
    first: u16,
    last: u16,
}

/// A room's particles.
#[derive(Clone, Hash)]
pub struct Particles {
    slots: Vec<Particle, { Self::CAPACITY }>,
    queues: Vec<Queue, KINDS>,
    count: usize,
    /// A free slot, if fewer are taken than have been used.
    free: u16,
    clock: u16,
    /// Whether the last tick left them where they were.
    is_still: bool,
}

impl Particles {
    /// How many there can be.
    pub const CAPACITY: usize = 640;

    pub(super) const fn new() -> Self {
        Self {
            slots: Vec::new(),
            queues: Vec::new(),
            count: 0,
            free: 0,
            clock: 0,
            is_still: false,
        }
    }

    pub(super) fn clear(&mut self) {
        self.slots.clear();
        self.queues.clear();
        (self.count, self.free, self.clock) = (0, 0, 0);
    }

    /// How many there are.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The ages of those of `kind`, oldest first.
    pub fn ages(&self, kind: &Kind) -> impl Iterator<Item = u16> {
        let queue = self.queues.iter().find(|queue| queue.kind == kind);
        let after =
            move |&slot: &u16| (slot != queue?.last).then(|| self.slots[usize::from(slot)].next());
        core::iter::successors(queue.map(|queue| queue.first), after).map(|slot| {
            self.clock
                .wrapping_sub(self.slots[usize::from(slot)].born())
        })
    }

    /// Makes one, if there is room. It has its `kind`'s art, gravity and life.
    #[inline]
    pub fn add(&mut self, kind: &'static Kind, position: Vec2, velocity: Vec2) {
        let speed = |part: Fx| part.to_bits() >> (Fx::FRAC_NBITS - SPEED_BITS);
        let origin = position.floor();
        let particle = Particle {
            origin: Pair::new(origin.x, origin.y),
            velocity: Pair::new(speed(velocity.x), speed(velocity.y)),
            link: Pair::new(self.clock.into(), 0),
        };
        let queue = self.queues.iter().position(|queue| queue.kind == kind);
        if queue.is_none() && self.queues.is_full() {
            return;
        }
        let mut slot = self.free;
        if self.count < self.slots.len() {
            self.free = core::mem::replace(&mut self.slots[usize::from(slot)], particle).next();
        } else if self.slots.push(particle).is_ok() {
            slot = self.count as u16;
        } else {
            return;
        }
        self.count += 1;
        if let Some(queue) = queue {
            let last = core::mem::replace(&mut self.queues[queue].last, slot);
            self.slots[usize::from(last)].set_next(slot);
        } else {
            let (first, last) = (slot, slot);
            self.queues.push(Queue { kind, first, last }).ok();
        }
    }

    /// Makes them all a tick older, and frees those whose life is up.
    #[inline(never)]
    pub(super) fn tick(&mut self) {
        (self.clock, self.is_still) = (self.clock.wrapping_add(1), false);
        let mut index = 0;
        while let Some(queue) = self.queues.get_mut(index) {
            let (slot, oldest) = (queue.first, &mut self.slots[usize::from(queue.first)]);
            if self.clock.wrapping_sub(oldest.born()) < queue.kind.life {
                index += 1;
                continue;
            }
            queue.first = oldest.next();
            oldest.set_next(self.free);
            (self.free, self.count) = (slot, self.count - 1);
            if slot == queue.last {
                self.queues.swap_remove(index);
            }
        }
    }

    /// Takes the place of [`Self::tick`] while the world stands still.
    pub(super) fn hold(&mut self) {
        self.is_still = true;
    }

    /// Draws them as they are `fraction` of the way through the last tick.
    #[inline(never)]
    pub(super) fn draw(&self, canvas: &mut Canvas, camera: Point, fraction: Fx) {
        let lag = if self.is_still {
            0
        } else {
            (Fx::ONE - fraction).to_bits() >> (Fx::FRAC_NBITS - TIME_BITS)
        };
        for queue in &self.queues {
            self.draw_queue(queue, canvas, camera, lag);
        }
    }

    #[inline(never)]
    #[cfg_attr(target_os = "psx", optimize(speed))]
    fn draw_queue(&self, queue: &Queue, canvas: &mut Canvas, camera: Point, lag: i32) {
        let Some((&timing, frames)) = canvas.animation(queue.kind.art) else {
            return;
        };
        let (gravity, clock) = (queue.kind.gravity.to_bits(), self.clock);
        let (slots, last) = (&self.slots[..], usize::from(queue.last));
        let mut slot = usize::from(queue.first);
        canvas.list.batch(|list| {
            // Those that were born together share how far they have fallen, and those that were
            // born about the same time share their picture.
            let (mut born, mut time, mut shift) = (u32::MAX, 0, camera);
            let (mut step, mut frame, mut corner) = (u32::MAX, Frame::BLANK, camera);
            while let Some(&particle) = slots.get(slot) {
                if born != u32::from(particle.born()) {
                    born = particle.born().into();
                    let age = clock.wrapping_sub(particle.born());
                    if step != Animation::steps(timing.rate, age) {
                        step = Animation::steps(timing.rate, age);
                        frame = *frames.get(timing.index_at(age)).unwrap_or(&Frame::BLANK);
                        (corner, frame.offset) = (frame.corner() - camera, [0; 2]);
                    }
                    time = ((i32::from(age) << TIME_BITS) - lag).max(0);
                    let pulls = (time * (time + (1 << TIME_BITS))) >> (2 * TIME_BITS + 1);
                    shift = corner.offset(0, (gravity * pulls) >> Fx::FRAC_NBITS);
                }
                let velocity = particle.velocity.get();
                let travel = |speed: i32| (time * speed) >> (SPEED_BITS + TIME_BITS);
                let at =
                    (particle.origin.get() + shift).offset(travel(velocity.x), travel(velocity.y));
                list.sprite(&frame, at, Colour::NEUTRAL);
                if slot == last {
                    return;
                }
                slot = particle.next().into();
            }
        });
    }
}
