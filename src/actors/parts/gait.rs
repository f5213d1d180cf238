//! Running and jumping, for anything with legs, wheels or tracks.

use crate::data::Shape;
use crate::input::{Actions, stick_speed};
use crate::math::{Fx, Vec2, approach, px, ratio};
use crate::name;
use crate::world::{Actor, Context, Status};

/// A jump still works this many ticks after the ground is left.
pub const LATE_JUMP_TICKS: u8 = 6;
/// A jump pressed this many ticks before landing happens on landing.
pub const EARLY_JUMP_TICKS: u8 = 5;
/// While jump is held and the vertical speed is under this, gravity is halved.
const FLOAT_SPEED: Fx = px(1);
/// Speed over the limit wears off this slowly in the air, so that a good swing carries.
const AIR_DECAY: Fx = ratio(1, 64);
/// Speed over the limit wears off this slowly on the ground, while the same way is held.
const GROUND_DECAY: Fx = ratio(1, 16);

/// How something gets about on the ground. Speeds are in pixels a tick.
pub struct Gait {
    /// Its speed with the stick fully over.
    pub top_speed: Fx,
    /// Speed gained or lost in a tick on the ground.
    pub grip: Fx,
    /// Speed gained or lost in a tick in the air.
    pub air_grip: Fx,
    /// Its upward speed as it jumps.
    pub jump_speed: Fx,
}

impl Gait {
    /// Faces and accelerates as `me`'s controls ask.
    #[inline(never)]
    pub fn run(&self, me: &mut Actor) {
        me.face(me.input.side());
        let (steer, speed) = (me.input.travel().x, me.velocity.x);
        if steer == 0 && speed == Fx::ZERO {
            return;
        }
        let wanted = stick_speed(steer, self.top_speed);
        // Positive when the stick is pushed the way that it is already going.
        let along = if speed < Fx::ZERO { -wanted } else { wanted };
        let change = match (speed.abs() > self.top_speed, me.is_grounded()) {
            (true, false) if along >= Fx::ZERO => AIR_DECAY,
            (true, true) if along > Fx::ZERO => GROUND_DECAY,
            (_, false) => self.air_grip,
            (_, true) => self.grip,
        };
        me.velocity.x = approach(speed, wanted, change);
    }

    /// Jumps, or drops through a ledge, as `me`'s controls ask. Returns true as a jump starts.
    #[inline]
    pub fn jump(&self, me: &mut Actor, cx: &Context) -> bool {
        let is_concerned = me.input.buttons.held(Actions::JUMP)
            || me.jump_buffer > 0
            || me.status.contains(Status::JUMPING);
        is_concerned && self.work_jump(me, cx)
    }

    #[inline(never)]
    fn work_jump(&self, me: &mut Actor, cx: &Context) -> bool {
        let buttons = me.input.buttons;
        me.jump_buffer = if buttons.pressed(Actions::JUMP) {
            EARLY_JUMP_TICKS + 1
        } else {
            me.jump_buffer.saturating_sub(1)
        };
        let starts = me.jump_buffer > 0 && me.airborne <= LATE_JUMP_TICKS;
        if starts {
            (me.jump_buffer, me.airborne) = (0, u8::MAX);
            if me.input.travel().eight_way().1 > 0 && can_drop(me, cx) {
                me.status.insert(Status::DROPPING);
                return false;
            }
            me.velocity.y = -self.jump_speed;
            me.status.insert(Status::JUMPING);
        }

        if !buttons.held(Actions::JUMP) {
            if me.status.contains(Status::JUMPING) && me.velocity.y < Fx::ZERO {
                me.velocity.y /= 2;
            }
            me.status.remove(Status::JUMPING);
        } else if me.is_grounded() && !starts {
            me.status.remove(Status::JUMPING);
        } else if me.status.contains(Status::JUMPING) && me.velocity.y.abs() < FLOAT_SPEED {
            me.status.insert(Status::FLOATING);
        }
        starts
    }

    /// [Jumps](Self::jump), with the sound that most machines make as they do.
    #[inline]
    pub fn hop(&self, me: &mut Actor, cx: &mut Context) {
        if self.jump(me, cx) {
            cx.sound(name!("hop"), me.position);
        }
    }
}

/// Whether all that holds `me` up is a ledge or a lift.
#[inline(never)]
fn can_drop(me: &Actor, cx: &Context) -> bool {
    let mut lowered = me.bounds();
    lowered.max.y += px(1);
    let on_ledge = |x| cx.room.terrain.shape_at(Vec2::new(x, lowered.max.y)) == Shape::Ledge;
    let held_up = me.carrier.is_some()
        || [lowered.min.x, me.position.x, lowered.max.x]
            .into_iter()
            .any(on_ledge);
    me.is_grounded() && held_up && cx.room.terrain.fits(lowered)
}

/// Lets friction stop a body that nobody is driving.
pub fn coast(me: &mut Actor) {
    const FRICTION: Fx = ratio(1, 8);
    if me.is_grounded() {
        me.velocity.x = approach(me.velocity.x, Fx::ZERO, FRICTION);
    }
}
