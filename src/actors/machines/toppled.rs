//! A machine or a creature that the rope has yanked off its feet. Until it gets up it cannot
//! attack, is safe to touch, and takes double damage; on its way over it bowls into its friends.

use super::stalled;
use crate::actors::parts::{gait, machine, missile};
use crate::console::scratchpad;
use crate::data::{Class, Name};
use crate::gfx::{Canvas, Style};
use crate::math::{Vec2, floor};
use crate::name;
use crate::world::{Actor, Contacts, Context, Hit, Kind, Pose, Traits};

/// How long it is helpless, from the yank.
pub const TICKS: u16 = 90;

/// A toppled machine. Its `former` kind is the machine that it is.
pub static KIND: Kind = Kind {
    traits: Traits::UNPLACED
        .union(Traits::TARGET)
        .union(Traits::SELECTABLE),
    topples: false,
    art: Name::NONE,
    update,
    draw,
    damage,
    ..Kind::new("toppled", Class::Machine, [14, 14])
};

/// Pulls `me` over, with a rope that is held at `hand`. Another yank does not keep it down longer.
pub fn yank(me: &mut Actor, hand: Vec2, cx: &mut Context) {
    topple(me, cx);
    missile::tug(me, hand, cx);
    cx.sound(name!("yank"), me.position);
}

/// Puts `me` out of action where it is.
#[inline(never)]
pub fn topple(me: &mut Actor, cx: &mut Context) {
    if me.kind.topples {
        // Its driver stays, though there is nothing to drive.
        let side = (me.faction, me.driver);
        stalled::suspend(me, cx, &KIND);
        (me.faction, me.driver) = side;
    }
}

fn update(me: &mut Actor, cx: &mut Context) {
    if me.contacts.contains(Contacts::LANDED) {
        me.velocity.x /= 4;
    }
    gait::coast(me);
    missile::fly(me, cx);
    if me.age >= TICKS {
        get_up(me, cx);
    }
}

#[inline(never)]
fn get_up(me: &mut Actor, cx: &mut Context) {
    let side = (me.faction, me.driver);
    stalled::resume(me, cx);
    (me.faction, me.driver) = side;
}

fn damage(me: &mut Actor, cx: &mut Context, mut hit: Hit) -> bool {
    (hit.damage, hit.piercing) = (hit.damage * 2, true);
    if hit.damage < me.health {
        return !machine::wound(me, cx, hit);
    }
    // The last hit is its own kind's business: a machine stalls, and vermin burst.
    get_up(me, cx);
    scratchpad::leave(|| (me.kind.damage)(me, cx, hit))
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    pose.draw_as_former(me, canvas);
    let over = pose.centre.offset(0, -floor(me.half.y) - 4);
    canvas.animate(name!("effects/dizzy"), me.age, over, Style::PLAIN);
}
