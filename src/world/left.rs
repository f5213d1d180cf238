//! Machines that the player has left in the area's other rooms. Each waits where it stood.

use heapless::Vec;

use super::{Actor, Cast, Context, Driver, Status, Traits, World};
use crate::data::{Class, Name, TILE};
use crate::math::{Bounds, Vec2};

/// One machine that is waiting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Left {
    /// The name of the room that it is in.
    pub room: Name,
    /// The id of its kind.
    pub kind: Name,
    /// The middle of its hit box.
    pub position: Vec2,
    health: i16,
    facing: i8,
    is_plated: bool,
}

/// Those that are waiting, oldest first.
#[derive(Clone, Hash)]
pub(super) struct Waiting(Vec<Left, { Left::MOST }>);

impl Left {
    /// When more than this many have been left, the Receiver takes the oldest back.
    pub const MOST: usize = 16;

    /// The record of `actor`, if it is a machine that the player has left or is about to.
    fn of(actor: &Actor, room: Name) -> Option<Self> {
        let kind = match actor.driver {
            Driver::Pad => actor.kind,
            _ if actor.status.contains(Status::LEFT) => actor.former,
            _ => return None,
        };
        (actor.health > 0 && !actor.is_smuggled()).then_some(Self {
            room,
            kind: kind.id,
            position: actor.position,
            health: actor.health,
            facing: actor.facing,
            is_plated: actor.traits.contains(Traits::PLATED),
        })
    }
}

impl Waiting {
    pub const fn new() -> Self {
        Self(Vec::new())
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Keeps `actor`, which is in `room`, if it has been left. Returns true if that cost the oldest.
    #[inline(never)]
    pub fn keep(&mut self, actor: &Actor, room: Name) -> bool {
        let Some(left) = Left::of(actor, room) else {
            return false;
        };
        let is_full = self.0.is_full();
        if is_full {
            self.0.remove(0);
        }
        self.0.push(left).ok();
        is_full
    }

    /// Parks those of the room that has just been filled.
    #[inline(never)]
    pub fn put_back(&mut self, cast: &Cast, cx: &mut Context) {
        let room = cx.room.entrance.room;
        (self.0).retain(|left| left.room != room || cx.park_again(cast, left).is_none());
    }
}

impl Context<'_> {
    fn park_again(&mut self, cast: &Cast, left: &Left) -> Option<()> {
        let kind = cast.kind(left.kind)?;
        // A barrier may have come back where it stood, and is six tiles a side at most.
        let position = (0..3 * 9)
            .map(|step| match (step % 3 - 1, step / 3 * TILE) {
                (0, far) => left.position - Vec2::px(0, far),
                (side, far) => left.position + Vec2::px(side * far, 0),
            })
            .find(|&at| self.room.terrain.fits(Bounds::around(at, kind.half)))
            .filter(|_| kind.traits.contains(Traits::BODY))
            .unwrap_or(left.position);
        // One that has not left its place is the one that the map puts there.
        let is_twin = |it: &&Actor| {
            let is_alike = it.kind == kind || it.former == kind;
            is_alike && !it.status.contains(Status::LEFT) && !it.driver.is_pad()
        };
        let twins = self.actors(Class::Machine).filter(is_twin);
        let twin = twins
            .map(|it| (it.handle, it.bounds()))
            .find(|it| it.1.contains(position));
        twin.inspect(|&(twin, _)| self.remove(twin));

        let handle = self.spawn(kind, position)?.handle;
        self.with(handle, |me, cx| {
            me.traits.set(Traits::PLATED, left.is_plated);
            (cast.park)(me, cx);
            (me.health, me.facing) = (left.health, left.facing);
            me.status.insert(Status::LEFT);
        })
    }
}

impl World {
    /// Every machine that is waiting in the area, in this room or another.
    pub fn left(&self) -> impl Iterator<Item = Left> {
        let here = self.actors(Class::Machine).chain(self.sleepers());
        let here = here.filter(|actor| actor.driver != Driver::Pad);
        let here = here.filter_map(|actor| Left::of(actor, self.room.entrance.room));
        self.waiting.0.iter().copied().chain(here)
    }
}
