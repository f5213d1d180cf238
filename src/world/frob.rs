//! Frobbing: one button that attacks, or uses the thing in front of you.
//!
//! An armed frob is cancelled, with no shot, if its target leaves reach or aim, dies, transforms,
//! changes side or comes to refuse.

use core::hash::{Hash, Hasher};

use heapless::Vec;

use super::selection::is_in_reach;
use super::{Actor, Context, Faction, Handle};
use crate::data::Class;
use crate::input::Actions;

/// No frob arms within this many ticks of a shot.
const WARY_TICKS: u8 = 15;
const MAX_ROWS: usize = Class::Fixture.capacity()
    + Class::Item.capacity()
    + Class::Machine.capacity()
    + Class::Player.capacity();

/// What a frobbable thing does. All the logic is here, with the thing, and none with the frobber.
pub struct Frob {
    /// Whether anyone may use it, or only the unit that the pilot is driving.
    pub public: bool,
    /// What it would do for this frobber, or why it would not.
    pub offer: fn(me: &Actor, frobber: &Actor, &Context) -> Offer,
    /// Does it. This is only called straight after `offer` has agreed.
    pub act: fn(me: &mut Actor, frobber: Handle, &mut Context),
}

/// What the reticle says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Offer {
    /// The verb, or the reason for refusing.
    pub text: &'static str,
    /// Whether it is a refusal.
    pub refused: bool,
    /// The scrap that it costs, if any.
    pub price: u16,
}

impl Offer {
    /// Willing to do `verb`.
    pub const fn verb(verb: &'static str) -> Self {
        Self {
            text: verb,
            refused: false,
            price: 0,
        }
    }

    /// Unwilling, for `reason`.
    pub const fn refusal(reason: &'static str) -> Self {
        Self {
            text: reason,
            refused: true,
            price: 0,
        }
    }

    /// Willing to do `verb` if `willing`, and otherwise refusing for `reason`.
    pub const fn when(willing: bool, verb: &'static str, reason: &'static str) -> Self {
        if willing {
            Self::verb(verb)
        } else {
            Self::refusal(reason)
        }
    }
}

/// The frob component: a row for each actor that can be frobbed just now.
#[derive(Clone)]
pub struct FrobTable(Vec<(Handle, &'static Frob), MAX_ROWS>);

impl FrobTable {
    pub(super) const fn new() -> Self {
        Self(Vec::new())
    }

    pub(super) fn clear(&mut self) {
        self.0.clear();
    }

    /// Every row.
    #[inline]
    pub fn rows(&self) -> &[(Handle, &'static Frob)] {
        &self.0
    }

    /// The row of `handle`.
    pub fn get(&self, handle: Handle) -> Option<&'static Frob> {
        self.0.iter().find(|row| row.0 == handle).map(|row| row.1)
    }

    /// Adds, changes or removes the row of `handle`. There is room for everything but shots and
    /// effects.
    #[inline(never)]
    pub fn set(&mut self, handle: Handle, frob: Option<&'static Frob>) {
        if let Some(index) = self.0.iter().position(|row| row.0 == handle) {
            self.0.swap_remove(index);
        }
        if let Some(frob) = frob {
            self.0.push((handle, frob)).ok();
        }
    }
}

impl Hash for FrobTable {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.iter().for_each(|row| row.0.hash(hasher));
    }
}

/// What one hold of the attack button means. That is settled when it goes down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Trigger {
    /// The button is up, or its frob was cancelled.
    Idle,
    /// It is an attack, for as long as it is held.
    Firing,
    /// It is a frob, which happens on release if the target is still what it was.
    Armed {
        /// The target.
        target: Handle,
        /// Enough of its kind's name, when the button went down, to tell if it transforms.
        kind: u16,
        /// Its side when the button went down.
        faction: Faction,
    },
}

impl Trigger {
    fn armed_on(target: &Actor) -> Self {
        Self::Armed {
            target: target.handle,
            kind: target.kind.id.0 as u16,
            faction: target.faction,
        }
    }
}

impl Context<'_> {
    /// The one path from the attack button to a shot or a frob, for every driver alike.
    #[inline(never)]
    pub(super) fn pull_trigger(&mut self, me: &mut Actor) {
        let buttons = me.input.buttons;
        if buttons.pressed(Actions::ATTACK) {
            me.trigger = self
                .frob_target(me)
                .map_or(Trigger::Firing, Trigger::armed_on);
        } else if let Trigger::Armed { target, .. } = me.trigger {
            self.follow_through(me, target);
        } else if !buttons.held(Actions::ATTACK) {
            me.trigger = Trigger::Idle;
        }
        if matches!(me.trigger, Trigger::Firing) {
            me.wary = WARY_TICKS + 1;
        }
    }

    /// What pressing the attack button now would frob, if anything.
    #[inline(never)]
    pub fn frob_target(&self, me: &Actor) -> Option<&Actor> {
        if me.wary > 0 {
            return None;
        }
        let (target, offer) = self.nearest_frobbable(me)?;
        (!offer.refused && self.enemy_in_line(me).is_none()).then_some(target)
    }

    /// Holds, cancels or carries out an armed frob.
    #[inline(never)]
    fn follow_through(&mut self, me: &mut Actor, target: Handle) {
        let unchanged = self
            .get(target)
            .filter(|&target| Trigger::armed_on(target) == me.trigger);
        let willing = |frob: &&Frob| {
            unchanged
                .and_then(|target| self.offer_of(target, frob, me))
                .is_some_and(|offer| !offer.refused)
        };
        let is_far = self.pointer_of(me).is_some()
            && unchanged.is_some_and(|target| !is_in_reach(me, target, &self.room.terrain));
        if self.room.frobs.get(target).filter(willing).is_none() {
            me.trigger = Trigger::Idle;
        } else if !me.input.buttons.held(Actions::ATTACK) {
            me.trigger = Trigger::Idle;
            if is_far {
                return self.seat.cursor.send_on_errand();
            }
            // The frobber is lent out just now, and the action may need to change it.
            self.frob(target, me.handle);
        }
    }

    /// Has `frobber` frob `target` from wherever it is, once everyone has next been driven.
    #[inline(never)]
    pub fn frob(&mut self, target: Handle, frobber: Handle) {
        // Two pilots who reach for one thing at once must not both board it, or both pay for it.
        let is_taken = self.room.frobbed.iter().any(|it| it.0 == target);
        if let Some(frob) = (self.room.frobs.get(target)).filter(|frob| frob.public || !is_taken) {
            self.room.frobbed.push((target, frobber, frob)).ok();
        }
    }

    /// Carries out this tick's frobs.
    #[inline(never)]
    pub(super) fn settle_frobs(&mut self) {
        while let Some((target, frobber, frob)) = self.room.frobbed.pop() {
            self.with(target, |target, cx| {
                // Two may have reached for the same thing at once, and a player may have fallen since.
                let frobs = |it: &Actor| {
                    (it.health > 0 || !cx.is_player(it)) && !cx.ask(target, frob, it).refused
                };
                if cx.get(frobber).is_some_and(frobs) {
                    (frob.act)(target, frobber, cx);
                }
            });
        }
    }
}

/// A frob is code, and code has no hash that is the same on the host and on the console.
impl Hash for Frob {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.public.hash(hasher);
    }
}
