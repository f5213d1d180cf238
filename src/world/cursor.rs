//! The cursor: a pointer that aims, selects and sends the player on errands. All that reaches the
//! unit is [`Controls`].
//!
//! What is under it takes the place of what is in reach. Guns that are fixed to fire ahead ask
//! `Context::aimed`, and what falls asks `Context::lobbed`. Blows go to the pointer's side.

use super::selection::{is_in_reach, pointing};
use super::way::Way;
use super::{Actor, Context, Handle, Kind, Traits, Trigger};
use crate::input::{Controls, Stick, stick_towards};
use crate::math::{Angle, Bounds, Fx, Point, Vec2, floor, least_by, px};

/// How far outside a thing's hit box the pointer is still over it, in pixels.
const HALO: i32 = 4;
/// An errand that takes longer than this is given up.
const PATIENCE: u16 = 6 * 60;
/// A lob goes no further than this. It takes these ticks, and one more for every four pixels.
const LONGEST_LOB: Fx = px(176);
const QUICKEST_LOB: i32 = 14;

/// A player's pointer, and what it is doing.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Cursor {
    /// Where it is on the screen, if there is one. The scene sets it before a tick.
    pub at: Option<Point>,
    /// What it is over, or has sent the unit to, and whether the unit could get there.
    pub(super) way: Way,
    /// Ticks left for the unit to get there in; 0 when it is on no errand.
    errand: u16,
}

impl Cursor {
    pub(super) const NONE: Self = Self {
        at: None,
        way: Way::NONE,
        errand: 0,
    };

    /// The actor that it is over.
    pub fn hover(&self) -> Option<Handle> {
        self.way.to
    }

    /// Whether the unit is walking to that, to frob it.
    pub fn is_on_errand(&self) -> bool {
        self.errand > 0
    }

    pub(super) fn send_on_errand(&mut self) {
        self.errand = PATIENCE;
    }
}

impl Context<'_> {
    /// Where in the room the pointer is, if it is aiming `me`.
    #[inline]
    pub fn pointer_of(&self, me: &Actor) -> Option<Vec2> {
        let at = self.seat.cursor.at?;
        (self.seat.unit() == Some(me.handle)).then(|| self.room.camera.position + at.into())
    }

    /// For a gun that is fixed to fire ahead: `velocity`, turned as far as ahead is from any pointer.
    #[inline(never)]
    pub fn aimed(&self, me: &Actor, muzzle: Vec2, velocity: Vec2) -> Vec2 {
        let Some(spot) = self.pointer_of(me) else {
            return velocity;
        };
        // With the pointer between the machine and its muzzle, the shot would go backwards.
        let way = Some(spot - muzzle).filter(|way| way.dot(pointing(me)) > Fx::ZERO);
        let ahead = if me.facing < 0 {
            Angle::LEFT
        } else {
            Angle::RIGHT
        };
        let turn = way.unwrap_or(pointing(me)).angle() - ahead;
        Vec2::polar(velocity.angle() + turn, velocity.length())
    }

    /// For a `shot` that falls: the velocity that lobs it `from` a place onto any pointer that aims `me`.
    #[inline(never)]
    pub fn lobbed(&self, me: &Actor, shot: &Kind, from: Vec2) -> Option<Vec2> {
        let way = self.pointer_of(me)? - from;
        let range = way.length().min(LONGEST_LOB);
        let ticks = QUICKEST_LOB + floor(range) / 4;
        let lift = Vec2::new(Fx::ZERO, shot.gravity * (ticks + 1) / 2);
        Some(way.with_length(range) / ticks - lift)
    }

    /// Adds to `pad` the aim, and the steering of any errand.
    #[inline(never)]
    pub(super) fn follow_pointer(&mut self, mut pad: Controls) -> Controls {
        let mut cursor = self.seat.cursor;
        let (Some(at), Some(me)) = (cursor.at, self.player()) else {
            self.seat.cursor.errand = 0;
            return pad;
        };
        let mut spot = self.room.camera.position + at.into();
        let is_left_alone = pad.steer == Stick::CENTRE && pad.actions.is_empty();
        let goal = cursor
            .hover()
            .filter(|&to| is_left_alone && cursor.way.leads_to(to));
        let goal = goal.and_then(|to| self.get(to));
        let goal = goal.filter(|_| cursor.is_on_errand() && !self.room.conversation.is_running());
        let (mut hover, mut has_arrived) = (self.thing_at(spot, me), false);
        cursor.errand = goal.map_or(0, |_| cursor.errand - 1);
        if let Some(goal) = goal {
            (hover, spot) = (Some(goal.handle), goal.position);
            has_arrived = is_in_reach(me, goal, &self.room.terrain);
            pad.steer = stick_towards(spot - me.position);
            if !me.traits.contains(Traits::FLIES) {
                pad.steer = Stick::digital(pad.steer.x.into(), 0);
            }
        }
        if !self.room.conversation.is_running() {
            pad.aim = stick_towards(spot - me.position);
        }
        cursor.way = self.way_to(hover, cursor.way);

        let unit = me.handle;
        let usable = hover.filter(|&it| self.room.frobs.get(it).is_some());
        if let Some(goal) = usable.filter(|_| has_arrived) {
            (cursor.errand, pad.steer) = (0, Stick::CENTRE);
            self.frob(goal, unit);
        }
        // Leaning would slide a thing out from under the pointer just as it is to be clicked.
        (self.room.camera).lean_to_pointer(usable.is_none().then_some(at));
        self.seat.cursor = cursor;
        pad
    }

    /// What is under `spot`: first whatever `me` would shoot, and then the nearest frobbable. One
    /// that a frob is armed on is held a little further.
    #[inline(never)]
    fn thing_at(&self, spot: Vec2, me: &Actor) -> Option<Handle> {
        let tip = Bounds::around(spot, Vec2::px(HALO, HALO));
        let is_armed_on =
            |it: &Actor| matches!(me.trigger, Trigger::Armed { target, .. } if target == it.handle);
        self.victim_in(tip, me.faction, None).or_else(|| {
            let things = self.room.frobs.rows().iter();
            let under = things.filter_map(|row| self.get(row.0)).filter(|it| {
                let slack = HALO * i32::from(is_armed_on(it));
                it.bounds().grown(slack).overlaps(tip)
            });
            let rank = |it: &&Actor| (!is_armed_on(it), (it.position - spot).taxicab());
            least_by(under, rank).map(|it| it.handle)
        })
    }
}
