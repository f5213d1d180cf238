//! Selection: what an actor is pointing at, and so where the player's reticle goes.

use super::{Actor, Context, Frob, Handle, Offer, Relation, Terrain, Traits, Trigger};
use crate::console::scratchpad;
use crate::math::{Fx, Point, Vec2, least_by, px};

/// How far beyond its own hit box an actor can frob, in pixels.
const REACH: i32 = 14;
/// The cone of things pointed at starts this far behind the actor, to take in what is underfoot.
const CONE_SETBACK: Fx = px(9);
/// How far a shot may pass from an enemy for that enemy to count as in the line of fire.
const LINE_SLACK: Fx = px(8);

/// Nothing whose top is this far above or below a level shot can be in its way.
const TALLEST: Fx = px(56);

/// What the reticle is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Selection {
    /// The actor.
    pub target: Handle,
    /// Its verb or refusal. There is none if the button would simply attack.
    pub offer: Option<Offer>,
}

/// The unit vector along which `me` is being aimed.
pub(super) fn pointing(me: &Actor) -> Vec2 {
    Vec2::polar(me.input.direction_or_ahead(me.facing), px(1))
}

/// The way from `me` to the nearest point of `other`.
fn way_to(me: &Actor, other: &Actor) -> Vec2 {
    let bounds = other.bounds();
    let x = me.position.x.max(bounds.min.x).min(bounds.max.x);
    Vec2::new(x, me.position.y.max(bounds.min.y).min(bounds.max.y)) - me.position
}

/// Whether `me` is near enough to frob `target`, with nothing between them.
#[inline(never)]
pub(super) fn is_in_reach(me: &Actor, target: &Actor, terrain: &Terrain) -> bool {
    me.bounds().grown(REACH).overlaps(target.bounds())
        && terrain.is_clear(me.position, me.position + way_to(me, target))
}

impl Context<'_> {
    /// What `target`, whose row is `frob`, says to `me`; or `None` if it is an enemy, out of
    /// reach, or not being pointed at. A pointer has the reach of whatever it is over.
    pub(super) fn offer_of(&self, target: &Actor, frob: &Frob, me: &Actor) -> Option<Offer> {
        let friendly = matches!(
            me.faction.regards(target.faction),
            Relation::Allied | Relation::Neutral
        );
        let has_pointer = self.pointer_of(me).is_some();
        let is_picked = if has_pointer {
            self.seat.cursor.hover() == Some(target.handle)
        } else {
            me.bounds().grown(REACH).overlaps(target.bounds()) && {
                let (way, aim) = (way_to(me, target), pointing(me));
                way.dot(aim) + CONE_SETBACK >= way.dot(aim.perpendicular()).abs()
                    && is_in_reach(me, target, &self.room.terrain)
            }
        };
        if !friendly || !is_picked {
            return None;
        }
        let offer = scratchpad::leave(|| self.ask(target, frob, me));
        let is_stranded = has_pointer && !self.seat.cursor.way.leads_to(target.handle);
        Some(match offer.refused {
            false if is_stranded => Offer::refusal("No way to walk there"),
            _ => offer,
        })
    }

    /// What `target`, whose row is `frob`, says to `me` from wherever that is.
    #[inline(never)]
    pub(super) fn ask(&self, target: &Actor, frob: &Frob, me: &Actor) -> Offer {
        let offer = (frob.offer)(target, me, self);
        if offer.refused || frob.public || !self.seat.second.is_taken() {
            return offer;
        }
        self.fence_round(target, me).map_or(offer, Offer::refusal)
    }

    /// The frobbable that `me` is pointing at: the nearest, but one that agrees before one that
    /// refuses.
    pub(super) fn nearest_frobbable(&self, me: &Actor) -> Option<(&Actor, Offer)> {
        let piloted = self.is_player(me);
        // A boss's driver has eyes only for smashing.
        if piloted && self.seat.spree > 0 {
            return None;
        }
        let rows = self
            .room
            .frobs
            .rows()
            .iter()
            .filter(|(_, frob)| piloted || frob.public);
        let offers = rows.filter_map(|&(handle, frob)| {
            let target = self.get(handle)?;
            Some((target, self.offer_of(target, frob, me)?))
        });
        least_by(offers, |(target, offer)| {
            (offer.refused, (target.position.x - me.position.x).abs())
        })
    }

    /// The nearest enemy that is on screen and in a clear line of fire.
    pub(super) fn enemy_in_line(&self, me: &Actor) -> Option<Handle> {
        self.first_in_line(me, Relation::Enemy)
    }

    #[inline(never)]
    fn first_in_line(&self, me: &Actor, relation: Relation) -> Option<Handle> {
        let (aim, view) = (pointing(me), self.room.camera.view());
        let (factions, origin) = (me.faction.those_regarded(relation), me.position.floor());
        let (mut first, mut least, mut rank) = (None, Fx::MAX, 0);
        // Level aim is the rule, and then most targets can be ruled out by height alone.
        let level = aim.y == Fx::ZERO;
        let band = me.position.y - TALLEST..me.position.y + TALLEST;
        for layer in self.room.grid.layers_with(factions) {
            for target in layer {
                if level && target.position.y < band.start {
                    continue;
                }
                let bounds = target.bounds();
                if (level && !band.contains(&bounds.min.y)) || target.faction & factions == 0 {
                    continue;
                }
                // In whole pixels, so that each product is one plain multiply.
                let (min, max) = (bounds.min.floor(), bounds.max.floor());
                let way = Point::new((min.x + max.x) >> 1, (min.y + max.y) >> 1) - origin;
                let radius = px((max.x - min.x).max(max.y - min.y) >> 1);
                if (aim.x * way.y - aim.y * way.x).abs() >= radius + LINE_SLACK {
                    continue;
                }
                let along = aim.x * way.x + aim.y * way.y;
                let is_nearer = along < least || (along == least && target.rank > rank);
                if along > -radius
                    && is_nearer
                    && view.overlaps(bounds)
                    && self.room.terrain.is_clear(me.position, target.position)
                {
                    (first, least, rank) = (target.handle, along, target.rank);
                }
            }
        }
        first
    }

    /// What the reticle of the player who drives `unit` should be on.
    #[inline(never)]
    pub(super) fn select(&self, unit: Option<Handle>) -> Option<Selection> {
        let me = self
            .get(unit?)
            .filter(|_| !self.room.conversation.is_running())?;
        if let Trigger::Armed { target, .. } = me.trigger {
            let offer = self.offer_of(self.get(target)?, self.room.frobs.get(target)?, me);
            return Some(Selection { target, offer });
        }
        let to_shoot = |target: Option<Handle>| {
            let selectable = self
                .get(target?)
                .filter(|target| target.traits.contains(Traits::SELECTABLE));
            selectable.map(|target| Selection {
                target: target.handle,
                offer: None,
            })
        };
        // Just after a shot the button would not frob, so the reticle promises no verb.
        let to_frob = || {
            let (target, offer) = self
                .nearest_frobbable(me)
                .filter(|(_, offer)| offer.refused || me.wary <= 1)?;
            Some(Selection {
                target: target.handle,
                offer: Some(offer),
            })
        };
        let hover = self.pointer_of(me).and(self.seat.cursor.hover());
        if let Some(hovered) = to_shoot(hover.filter(|&it| self.room.frobs.get(it).is_none())) {
            return Some(hovered);
        }
        match self.enemy_in_line(me) {
            None => to_frob().or_else(|| to_shoot(self.first_in_line(me, Relation::Breakable))),
            enemy => to_shoot(enemy),
        }
    }
}
