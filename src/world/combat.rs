//! Hits: finding who an attack reaches, and handing it to their damage routine.

use heapless::Vec;

use super::{Actor, Context, Driver, Faction, Gear, Handle, Kind, Relation, Terrain, Traits};
use crate::data::{Class, Shape};
use crate::math::{Bounds, Fx, Vec2, px};

/// How much harder a boss hits when the player is driving it.
const SPREE_FACTOR: i16 = 4;

/// What a blow can break, besides machines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Force {
    /// Nothing but crates.
    Shot,
    /// Rubble: a mine or a bomb.
    Blast,
    /// Concrete, and rubble too.
    Shell,
    /// Packed cargo.
    Crush,
    /// Silt.
    Drill,
    /// A buffer stop: a machine that has been left in flight.
    Ram,
    /// Nothing but crates: a machine or a plate that the rope has thrown.
    Fling,
}

/// One blow.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Hit {
    /// The health it takes.
    pub damage: i16,
    /// The knock-back, and so the way that it is going.
    pub push: Vec2,
    /// Whether it goes through shields.
    pub piercing: bool,
    /// What it can break.
    pub force: Force,
    /// Whether the player dealt it, and so should feel it land.
    pub by_player: bool,
    /// Whether a smuggled machine dealt it.
    pub is_smuggled: bool,
}

impl Hit {
    /// What a hazard tile does: it throws a body up and out.
    const HAZARD: Self = Self {
        damage: 2,
        push: Vec2::px(0, -5),
        piercing: true,
        force: Force::Shot,
        by_player: false,
        is_smuggled: false,
    };
}

impl Actor {
    /// Whether it is touching a hazard tile.
    #[inline]
    pub fn is_in_hazard(&self, terrain: &Terrain) -> bool {
        // The points of spikes, standing or hanging, are forgiven.
        let reach = Vec2::new(Fx::ZERO, self.half.y - px(6));
        terrain.shape_at(self.position + reach) == Shape::Hazard
            || terrain.shape_at(self.position - reach) == Shape::Hazard
    }
}

impl Context<'_> {
    /// Fires a shot of `kind` for `me`. It is on `me`'s side, and if the pilot is driving `me` it
    /// takes one of the slots that are kept for the player.
    #[inline(never)]
    pub fn shoot(
        &mut self,
        me: &Actor,
        kind: &'static Kind,
        from: Vec2,
        velocity: Vec2,
    ) -> Option<&mut Actor> {
        let class = if self.is_players(me) {
            Class::PlayerShot
        } else {
            Class::EnemyShot
        };
        // A muzzle pressed against a wall must not put the shot on the far side.
        let from = if self.room.terrain.blocks(from) {
            me.position
        } else {
            from
        };
        let shot = self.spawn_in(class, kind, from)?;
        (shot.velocity, shot.faction) = (velocity, me.faction);
        shot.mark_smuggled(me.is_smuggled());
        shot.face(velocity.x.to_bits());
        Some(shot)
    }

    #[inline(never)]
    fn is_players(&self, actor: &Actor) -> bool {
        self.is_player(actor) || actor.handle.class() == Class::PlayerShot
    }

    /// Whether a player's `unit` is a machine, and not their own body.
    pub fn is_borrowed(&self, unit: &Actor) -> bool {
        match unit.driver {
            Driver::SecondPad => self.seat.second.is_borrowing,
            _ => self.seat.is_borrowing(),
        }
    }

    /// An ordinary hit from `me`.
    pub fn hit_from(&self, me: &Actor, damage: i16, push: Vec2) -> Hit {
        Hit {
            damage,
            push,
            piercing: false,
            force: Force::Shot,
            by_player: self.is_players(me),
            is_smuggled: me.is_smuggled(),
        }
    }

    /// Something in `area`, other than `except`, that an attack by `faction` would hit.
    #[inline(never)]
    pub fn victim_in(
        &self,
        area: Bounds,
        faction: Faction,
        except: Option<Handle>,
    ) -> Option<Handle> {
        self.room.grid.find(area, faction.victims(), |handle| {
            Some(handle) != except && self.can_hit(faction, handle)
        })
    }

    /// The grid is as old as the last move, and its targets may have stalled or gone since.
    #[inline(never)]
    fn can_hit(&self, faction: Faction, handle: Handle) -> bool {
        self.get(handle).is_some_and(|actor| {
            actor.traits.contains(Traits::TARGET) && faction.victims() & actor.faction.bit() != 0
        })
    }

    /// Deals `hit` to everything in `area` that `faction` can hit.
    #[inline(never)]
    pub fn strike(&mut self, area: Bounds, faction: Faction, hit: Hit) {
        let mut victims = Vec::<Handle, 16>::new();
        self.room.grid.find(area, faction.victims(), |handle| {
            !victims.contains(&handle)
                && self.can_hit(faction, handle)
                && victims.push(handle).is_err()
        });
        for &victim in &victims {
            self.deal(victim, hit);
        }
    }

    /// Deals `hit` to `victim`: at once if the player is either of them, and otherwise by the end
    /// of this tick or, in a great brawl, of the next few.
    #[inline(never)]
    pub fn deal(&mut self, victim: Handle, hit: Hit) {
        let urgent = hit.by_player || self.seat.unit() == Some(victim);
        if urgent || self.room.waiting_hits.push((victim, hit)).is_err() {
            self.hit(victim, hit);
        }
    }

    /// Deals `hit` to `victim` at once, and says whether it landed.
    #[inline(never)]
    pub fn hit(&mut self, victim: Handle, hit: Hit) -> bool {
        self.with(victim, |victim, cx| cx.deliver(victim, hit))
            .unwrap_or(false)
    }

    /// The same, for a `victim` that the caller already has in hand.
    #[inline(never)]
    pub fn deliver(&mut self, victim: &mut Actor, mut hit: Hit) -> bool {
        let is_huge = self.seat.spree > 0;
        if self.is_player(victim) {
            if victim.hurt > 0 || is_huge || self.room.conversation.shelters() {
                return false;
            }
            hit.damage = self.pilot.difficulty.scale(hit.damage) * i16::from(!self.room.no_damage);
            if self.is_borrowed(victim) && self.pilot.gear.contains(Gear::CLADDING) {
                hit.damage -= hit.damage / 2;
            }
        } else if is_huge && hit.by_player {
            (hit.damage, hit.piercing) = (hit.damage * SPREE_FACTOR, true);
        }
        victim.traits.contains(Traits::TARGET) && (victim.kind.damage)(victim, self, hit)
    }

    /// Hurts `me`, which is standing in a hazard.
    pub(super) fn suffer_hazard(&mut self, me: &mut Actor) {
        if me.hurt == 0 && !me.traits.contains(Traits::HEAVY) {
            self.deliver(me, Hit::HAZARD);
        }
    }

    /// Hurts a player's `unit` if it is touching a spiky enemy.
    #[inline(never)]
    pub(super) fn touch_enemies(&mut self, unit: Option<Handle>) {
        let Some(player) = unit
            .and_then(|unit| self.get(unit))
            .filter(|player| !player.traits.contains(Traits::HEAVY))
        else {
            return;
        };
        let hurts = |other: &Actor| {
            other.traits.contains(Traits::SPIKY)
                && other.faction.regards(player.faction) == Relation::Enemy
        };
        // A graze is forgiven.
        let area = player.bounds().grown(-3);
        let found = self
            .room
            .grid
            .find(area, player.faction.victims(), |other| {
                self.get(other).is_some_and(hurts)
            });
        if let Some(other) = found.and_then(|other| self.get(other)) {
            let away = if player.position.x < other.position.x {
                px(-2)
            } else {
                px(2)
            };
            self.hit(
                player.handle,
                self.hit_from(other, 1, Vec2::new(away, Fx::ZERO)),
            );
        }
    }
}
