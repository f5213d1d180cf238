//! What the rope does to an actor, and which actor a throw is for. It all follows from traits, so a
//! new machine needs no code to be caught.

use super::hook::{HAND, reach};
use crate::actors::machines::stalled;
use crate::data::Class;
use crate::math::{Angle, Fx};
use crate::world::{Actor, Catch, Context, Faction, Gear, Handle, Relation, Traits};

/// How far off an aimed throw its quarry may be.
const AIMED_SPREAD: Angle = Angle::degrees(30);
/// A throw that is not aimed takes whatever is ahead, from a little below to nearly overhead.
const LOOSE_AIM: Angle = Angle::degrees(-24);
const LOOSE_SPREAD: Angle = Angle::degrees(60);

/// What the hook would do to `actor`, if it would bite it at all.
#[inline(never)]
pub fn of(actor: &Actor, cx: &Context) -> Option<Catch> {
    let has = |traits| actor.traits.contains(traits);
    if actor.kind.class == Class::Item {
        has(Traits::BODY).then_some(Catch::Fetch)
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
/// failing that the nearest item.
#[inline(never)]
pub(super) fn find(hawser: &Actor, cx: &Context, is_aimed: bool) -> Option<(Handle, Catch)> {
    let (aim, spread) = match is_aimed {
        true => (hawser.input.direction_or_ahead(hawser.facing), AIMED_SPREAD),
        false if hawser.facing < 0 => (LOOSE_AIM.mirrored(), LOOSE_SPREAD),
        false => (LOOSE_AIM, LOOSE_SPREAD),
    };
    let (hand, reach) = (hawser.position + HAND, reach(cx));
    let (mut best, mut least) = (None, Fx::MAX);
    for class in [Class::Machine, Class::Item] {
        for actor in cx.actors(class) {
            // The cheapest tests come first: there may be a hundred machines about.
            let near = actor.bounds().nearest(hand);
            let mut cost = (near - hand).taxicab();
            if cost >= least || !(near - hand).is_within(reach) {
                continue;
            }
            let Some(catch) = of(actor, cx) else { continue };
            if catch == Catch::Fetch {
                cost += reach * 2;
            }
            if cost < least
                && (actor.position - hand).angle().is_near(aim, spread)
                && cx.room.terrain.is_clear(hand, near)
            {
                (best, least) = (Some((actor.handle, catch)), cost);
            }
        }
    }
    best
}
