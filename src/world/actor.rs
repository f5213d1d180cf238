//! An actor: one slot's worth of state, the same for every kind.

use super::state::{Words, WrittenAs};
use super::{Contacts, Driver, Faction, Handle, Input, Kind, Mind, Traits, Trigger};
use crate::data::{Assets, Name, Placement};
use crate::math::{Angle, Bounds, Fx, Vec2, px};

bitflags::bitflags! {
    /// What is true of an actor for the time being.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub struct Status: u8 {
        /// Its slot will be freed as soon as its routine returns.
        const GONE = 1 << 0;
        /// Another actor updates and moves it.
        const INACTIVE = 1 << 1;
        /// It is rising from a jump, which letting go will cut short.
        const JUMPING = 1 << 2;
        /// For this tick, gravity is halved.
        const FLOATING = 1 << 3;
        /// For this tick, there is no gravity.
        const WEIGHTLESS = 1 << 4;
        /// For this tick, ledges and lifts do not hold it up.
        const DROPPING = 1 << 5;
        /// The player has thrown it, and it has yet to hit anything or come to rest.
        const THROWN = 1 << 6;
        /// The player has got out of it, so it waits even when its room is left.
        const LEFT = 1 << 7;
    }
}

/// The `placement` of an actor that no map placed.
pub(super) const UNPLACED: u16 = !SMUGGLED;
const SMUGGLED: u16 = 1 << 15;

/// Anything in a room that is not scenery.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Actor {
    /// What it is.
    pub kind: &'static Kind,
    /// What it was before it last transformed.
    pub former: &'static Kind,
    /// How others refer to it.
    pub handle: Handle,
    /// The actor that it is a part of, or came out of.
    pub owner: Option<Handle>,

    /// The middle of its hit box.
    pub position: Vec2,
    /// Where that was a tick ago, for drawing between ticks.
    pub previous: Vec2,
    /// Pixels a tick.
    pub velocity: Vec2,
    /// Half the size of its hit box.
    pub half: Vec2,
    /// The way that it points: its weapon if that turns, and otherwise its whole body.
    pub aim: Angle,
    /// The platform that it stands on or is fixed to, and so moves with.
    pub carrier: Option<Handle>,

    /// What its AI knows.
    pub mind: Mind,
    /// What holding the attack button has turned out to mean.
    pub trigger: Trigger,
    /// What they wrote.
    pub input: Input,
    /// Who writes its controls.
    pub driver: Driver,
    /// Whose side it is on.
    pub faction: Faction,

    /// Its kind's traits, which it may change.
    pub traits: Traits,
    /// What is true of it for now.
    pub status: Status,
    /// What its body touched when it last moved.
    pub contacts: Contacts,

    /// Ticks until it can attack again. The world counts it down.
    pub cooldown: u8,
    /// Ticks left of flashing, in which no hazard hurts it, nor any hit if it is the player. The
    /// world counts it down.
    pub hurt: u8,
    /// Ticks left before a frob can follow a shot. The world counts it down.
    pub wary: u8,
    /// For how many more ticks a press of jump is remembered.
    pub jump_buffer: u8,

    /// The damage that it can still take.
    pub health: i16,
    /// Ticks since it was spawned, was transformed or [began](Self::begin) a phase. It wraps.
    pub age: u16,
    /// Its index in the area's placements, or [`UNPLACED`], and beside that the bit [`SMUGGLED`].
    pub(super) placement: u16,
    /// 1 when it faces right, -1 when it faces left.
    pub facing: i8,
    /// Ticks since it was on the ground.
    pub airborne: u8,
    /// On a slope the box rests on a corner; the ground is this many pixels under its middle.
    pub sink: u8,
    /// The gun in its hand, by its place in the table of guns.
    pub weapon: u8,
    /// Ticks for which it has been announcing an attack; 0 when it is not.
    pub wind_up: u8,

    pub(super) phase: u8,
    pub(super) state: Words,
    pub(super) phase_type: WrittenAs,
    pub(super) state_type: WrittenAs,
}

// There are some 650 slots, and at this size finding one is a shift.
#[cfg(all(target_os = "psx", not(debug_assertions)))]
const _: () = assert!(size_of::<Actor>() == 128);

impl Actor {
    /// A new actor of `kind`, facing right.
    #[inline(always)]
    pub(super) fn new(kind: &'static Kind, handle: Handle, position: Vec2) -> Self {
        Self {
            kind,
            former: kind,
            handle,
            traits: kind.traits,
            status: Status::empty(),
            faction: kind.faction,
            health: kind.health,
            position,
            previous: position,
            velocity: Vec2::ZERO,
            half: kind.half,
            facing: 1,
            aim: Angle::RIGHT,
            contacts: Contacts::empty(),
            carrier: None,
            airborne: u8::MAX,
            sink: 0,
            driver: Driver::of(kind),
            input: Input::NEUTRAL,
            trigger: Trigger::Idle,
            mind: Mind::BLANK,
            jump_buffer: 0,
            weapon: 0,
            cooldown: 0,
            hurt: 0,
            wary: 0,
            age: 0,
            wind_up: 0,
            owner: None,
            phase: 0,
            phase_type: WrittenAs::NOTHING,
            state: Words::default(),
            state_type: WrittenAs::NOTHING,
            placement: UNPLACED,
        }
    }

    /// Takes a tick off each countdown that the world keeps for it.
    #[inline(always)]
    pub(super) fn count_down(&mut self) {
        if self.cooldown | self.hurt | self.wary != 0 {
            let less = |left: u8| left - u8::from(left != 0);
            (self.cooldown, self.hurt, self.wary) =
                (less(self.cooldown), less(self.hurt), less(self.wary));
        }
    }

    /// Its kind's `art`. A kind that stands in for another has none, and shows that one's.
    #[inline]
    pub fn art(&self) -> Name {
        self.kind.art.some().unwrap_or(self.former.art)
    }

    /// Its hit box.
    #[inline]
    pub fn bounds(&self) -> Bounds {
        Bounds::around(self.position, self.half)
    }

    /// The middle of its feet, as they are drawn.
    #[inline]
    pub fn feet(&self) -> Vec2 {
        Vec2::new(
            self.position.x,
            self.position.y + self.half.y + px(self.sink.into()),
        )
    }

    /// Moves it at once, with no drawing in between.
    pub fn teleport(&mut self, position: Vec2) {
        (self.position, self.previous) = (position, position);
    }

    /// `distance` in the direction that it faces.
    #[inline]
    pub fn ahead(&self, distance: Fx) -> Fx {
        if self.facing < 0 { -distance } else { distance }
    }

    /// Turns it to the side that `direction` has the sign of, if that is not zero.
    #[inline]
    pub fn face(&mut self, direction: i32) {
        if direction != 0 {
            self.facing = direction.signum() as i8;
        }
    }

    /// Whether it is standing on something.
    #[inline]
    pub fn is_grounded(&self) -> bool {
        self.contacts.contains(Contacts::FLOOR)
    }

    /// Says whether it attacks this tick, and if so holds off the next for `cooldown` ticks.
    #[inline]
    pub fn attacks(&mut self, cooldown: u8) -> bool {
        let attacks = matches!(self.trigger, Trigger::Firing) && self.cooldown == 0;
        if attacks {
            self.cooldown = cooldown;
        }
        attacks
    }

    /// Frees its slot when the running routine returns.
    #[inline]
    pub fn remove(&mut self) {
        self.status.insert(Status::GONE);
    }

    /// What the map said about it, if a map placed it.
    #[inline(never)]
    pub fn placed<'a>(&self, assets: &Assets<'a>) -> Option<&'a Placement> {
        assets
            .area
            .placements
            .get(usize::from(self.placement & !SMUGGLED))
    }

    /// Whether it is a machine that was [smuggled](super::Context::smuggles), or a shot from one.
    #[inline]
    pub fn is_smuggled(&self) -> bool {
        self.placement & SMUGGLED != 0
    }

    /// Marks it so for good, if it `is`.
    #[inline]
    pub fn mark_smuggled(&mut self, is: bool) {
        self.placement |= SMUGGLED * u16::from(is);
    }

    /// Where a map put its feet, or else where they are.
    #[inline(never)]
    pub fn home(&self, assets: &Assets) -> Vec2 {
        self.placed(assets)
            .map_or(self.feet(), |placed| placed.feet.into())
    }
}
