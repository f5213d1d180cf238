//! What an AI knows, and how it comes to know it.

use super::{Actor, Context, Handle, Relation};
use crate::math::{Fx, Vec2, px};

/// An AI looks about once in this many ticks, taking turns with the others.
const GLANCE_EVERY: u32 = 8;
/// How many glances it spends looking for a target that it has lost.
const PATIENCE: u8 = 20;
/// How near something behind a calm AI must be to be noticed.
const HEARING: Fx = px(48);

/// What an AI is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mood {
    /// It knows of no enemy.
    Calm,
    /// It can see one.
    Hunting,
    /// It has lost sight of one.
    Searching,
}

/// An AI's memory.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Mind {
    /// What it is about.
    pub mood: Mood,
    /// Glances since its mood changed.
    pub glances: u8,
    /// Thoughts since it began to announce an attack; 0 when it is not attacking.
    pub attack: u8,
    /// The enemy that it can see.
    pub target: Option<Handle>,
    /// Where it last saw an enemy.
    pub goal: Vec2,
    /// Something other than an enemy that it is making for.
    pub errand: Option<Handle>,
}

impl Mind {
    /// Knowing nothing.
    pub const BLANK: Self = Self {
        mood: Mood::Calm,
        glances: 0,
        attack: 0,
        target: None,
        goal: Vec2::ZERO,
        errand: None,
    };

    /// Sees, loses and gives up on enemies within `range`, by faction and line of sight.
    #[inline]
    pub fn watch(&mut self, me: &Actor, cx: &Context, range: Fx) {
        if cx.is_turn_of(me, GLANCE_EVERY) {
            self.glance(me, cx, range);
        }
    }

    #[inline(never)]
    fn glance(&mut self, me: &Actor, cx: &Context, range: Fx) {
        let in_range = |offset: Vec2| offset.x.abs() < range && offset.y.abs() < range;
        let in_sight = |other: &&Actor| {
            me.faction.regards(other.faction) == Relation::Enemy
                && in_range(other.position - me.position)
                && cx.room.terrain.is_clear(me.position, other.position)
        };
        let wary = self.mood != Mood::Calm || me.hurt > 0;

        let known = self.target.and_then(|target| cx.get(target));
        let seen = known
            .filter(in_sight)
            .or_else(|| cx.nearest_enemy(me, wary).filter(in_sight));

        self.target = seen.map(|enemy| enemy.handle);
        self.goal = seen.map_or(self.goal, |enemy| enemy.position);
        let mood = match (seen, self.mood) {
            (Some(_), _) => Mood::Hunting,
            (None, Mood::Hunting) => Mood::Searching,
            (None, Mood::Searching) if self.glances < PATIENCE => Mood::Searching,
            (None, _) => Mood::Calm,
        };
        self.glances = if mood == self.mood {
            self.glances.saturating_add(1)
        } else {
            0
        };
        self.mood = mood;
    }
}

impl Context<'_> {
    /// Unless it is `wary`, `me` overlooks what is well behind it.
    #[inline(never)]
    #[cfg_attr(target_os = "psx", optimize(speed))]
    fn nearest_enemy(&self, me: &Actor, wary: bool) -> Option<&Actor> {
        let enemies = me.faction.those_regarded(Relation::Enemy);
        let (mut nearest, mut least, mut rank) = (None, Fx::MAX, 0);
        for layer in self.room.grid.layers_with(enemies) {
            for other in layer {
                let across = other.position.x - me.position.x;
                if across.abs() > least {
                    continue;
                }
                let distance = across.abs() + (other.position.y - me.position.y).abs();
                if (distance < least || (distance == least && other.rank > rank))
                    && other.faction & enemies != 0
                    && (wary || me.ahead(across) > -HEARING)
                {
                    (nearest, least, rank) = (other.handle, distance, other.rank);
                }
            }
        }
        self.get(nearest?)
    }

    /// True on one tick in `period`, and on different ticks for neighbouring slots, so that work
    /// which need not be done every tick is spread evenly.
    #[inline(always)]
    pub fn is_turn_of(&self, me: &Actor, period: u32) -> bool {
        self.room.clock.wrapping_add(me.handle.slot() as u32) % period == 0
    }
}
