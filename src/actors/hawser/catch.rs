//! What the rope does to an actor, and which actor a throw is for. It all follows from traits, so a
//! new machine needs no code to be caught.

use super::hook::{HAND, reach};
use crate::actors::machines::stalled;
use crate::actors::shackle;
use crate::data::Class;
use crate::math::{Angle, Fx, Vec2, px};
use crate::world::{Actor, Catch, Context, Driver, Faction, Gear, Handle, Link, Relation, Traits};

/// A throw that is not aimed takes whatever is within 60° of this: from a little below to nearly
/// overhead. An aimed one takes what is within 30° of its aim.
const LOOSE_AIM: Angle = Angle::degrees(-24);
/// About how many actors of a class are looked at in one tick. In a crowd they take turns.
const GLANCE: usize = 8;
/// How far above the hand Shackle must be to count as an anchor like any other.
const OVERHEAD: Fx = px(16);

/// What the hook would do to `actor`, if it would bite it at all.
#[inline(never)]
pub fn of(actor: &Actor, cx: &Context) -> Option<Catch> {
    let has = |traits| actor.traits.contains(traits);
    if actor.kind.class == Class::Item {
        has(Traits::BODY).then_some(Catch::Fetch)
    } else if actor.driver == Driver::SecondPad {
        shackle::seat::can_bear(actor, cx).then_some(Catch::Anchor)
    } else if stalled::awaits_driver(actor) {
        (cx.pilot.gear.contains(Gear::SPLICE)).then_some(Catch::Board)
    } else if !has(Traits::TARGET) || Faction::Crew.regards(actor.faction) != Relation::Enemy {
        None
    } else if has(Traits::PLATED) {
        Some(Catch::Tear)
    } else if has(Traits::HEAVY)
        || !has(Traits::BODY)
        || (has(Traits::FLIES) && !actor.is_grounded())
    {
        Some(Catch::Anchor)
    } else {
        Some(Catch::Yank)
    }
}

/// What a throw of `hawser`'s would catch: the nearest machine that is in sight and in line, or
/// failing that the nearest item. `last` is what it would have caught a tick ago.
#[inline(never)]
pub(super) fn find(
    hawser: &Actor,
    cx: &Context,
    is_aimed: bool,
    last: Link,
) -> Option<(Handle, Catch)> {
    let aim = match is_aimed {
        true => hawser.input.direction_or_ahead(hawser.facing),
        false if hawser.facing < 0 => LOOSE_AIM.mirrored(),
        false => LOOSE_AIM,
    };
    let mut search = Search {
        hand: hawser.position + HAND,
        aim: Vec2::polar(aim, Fx::ONE),
        // 4/7 and 7/4 are the tangents of about 30° and 60°.
        spread: if is_aimed { [4, 7] } else { [7, 4] },
        least: Fx::MAX,
        best: None,
    };
    if let Some(last) = cx.linked(last) {
        search.consider(last, cx);
    }
    for class in [Class::Machine, Class::Item] {
        for actor in cx.actors_in_turn(class, GLANCE) {
            search.consider(actor, cx);
        }
    }
    search.best
}

struct Search {
    hand: Vec2,
    aim: Vec2,
    spread: [i32; 2],
    /// The distance to the best so far.
    least: Fx,
    best: Option<(Handle, Catch)>,
}

impl Search {
    /// The cheapest tests come first.
    #[inline(never)]
    fn consider(&mut self, actor: &Actor, cx: &Context) {
        let (near, reach) = (actor.bounds().nearest(self.hand), reach(cx));
        // Shackle is always about. It offers itself by being overhead, and otherwise steals no throw.
        let is_second = actor.driver == Driver::SecondPad;
        let is_last =
            actor.kind.class == Class::Item || (is_second && near.y > self.hand.y - OVERHEAD);
        let cost = (near - self.hand).taxicab() + if is_last { reach * 2 } else { Fx::ZERO };
        if cost >= self.least || !(near - self.hand).is_within(reach) {
            return;
        }
        let (way, [across, along]) = (actor.position - self.hand, self.spread);
        let off = way.dot(self.aim.perpendicular()).abs();
        if off * along > way.dot(self.aim) * across {
            return;
        }
        let is_in_sight = |_: &Catch| cx.room.terrain.is_clear(self.hand, near);
        if let Some(catch) = of(actor, cx).filter(is_in_sight) {
            (self.best, self.least) = (Some((actor.handle, catch)), cost);
        }
    }
}
