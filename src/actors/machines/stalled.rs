//! A machine with nobody driving it. Any machine turns into this and back, which is why none
//! needs code of its own to be taken over.
//!
//! One shot down to zero health is stalled, and blows up after five seconds. One that was left
//! with health to spare is parked, and waits.

use super::{toppled, wreck};
use crate::actors::effects;
use crate::actors::hawser::{hook, rider};
use crate::actors::items::scrap;
use crate::actors::parts::{beaten, gait, missile};
use crate::actors::shackle;
use crate::data::{Class, Name};
use crate::gfx::{Canvas, Style};
use crate::math::{Fx, Vec2, ratio};
use crate::name;
use crate::world::{
    Actor, Context, Driver, Frob, Gear, Handle, Input, Kind, Mind, Offer, Pose, Status, Traits,
    Trigger,
};

/// How long a stalled machine lasts, or with the slow fuse, half of that time.
pub const FUSE: u16 = 5 * 60;
/// For this long at the end it flashes.
const LAST_CHANCE: u16 = 80;
/// A flying machine with no driver comes down about this fast, which leaves time to catch it.
const GLIDE: Fx = ratio(3, 4);

/// A stalled or parked machine. Its `former` kind is the machine that it is.
pub static KIND: Kind = Kind {
    traits: Traits::UNPLACED,
    art: Name::NONE,
    update,
    draw,
    frob: Some(&Frob {
        public: false,
        offer,
        act: take_over,
    }),
    ..Kind::new("stalled", Class::Machine, [14, 14])
};

/// Turns `me` into `kind`, which stands in for it while it is out of action. It keeps its size,
/// its weight and its plate. A stand-in has no phase or state, since the machine's own `draw` reads them.
#[inline(never)]
pub fn suspend(me: &mut Actor, cx: &mut Context, kind: &'static Kind) {
    const KEPT: Traits = Traits::BODY
        .union(Traits::FLIES)
        .union(Traits::PLATED)
        .union(Traits::FIREPROOF);
    let (half, kept) = (me.half, me.traits & KEPT);
    cx.transform(me, kind);
    (me.half, me.traits, me.driver) = (half, me.traits | kept, Driver::Nobody);
    (me.mind, me.trigger, me.cooldown) = (Mind::BLANK, Trigger::Idle, 0);
    me.input = Input::NEUTRAL;
}

/// Turns `me` back into the kind that was [suspended](suspend). A plate that has gone stays gone,
/// and one that was left lying flat stays flat if there is no room to stand.
#[inline(never)]
pub fn resume(me: &mut Actor, cx: &mut Context) {
    let (lost, half) = (Traits::PLATED - me.traits, me.half);
    cx.transform(me, me.former);
    me.traits -= lost;
    if half.y < me.half.y && !cx.room.terrain.fits(me.bounds()) {
        me.half = half;
    }
}

/// Takes the driver out of `me` and makes it neutral.
pub fn park(me: &mut Actor, cx: &mut Context) {
    suspend(me, cx, &KIND);
}

/// Parks `me` as the player jumps out of it. It goes on as it was going, as a missile.
pub fn abandon(me: &mut Actor, cx: &mut Context) {
    park(me, cx);
    me.status.insert(Status::THROWN | Status::LEFT);
}

/// Whether the rope would take Hawser to `actor`. One that he has only just left would not.
pub fn awaits_driver(actor: &Actor) -> bool {
    let is_free = !actor.status.contains(Status::THROWN) && !actor.is_smuggled();
    (*actor.kind == KIND && is_free) || *actor.kind == beaten::KIND
}

/// Spawns a machine of `kind`, parked, if there is room for one.
pub fn spawn_parked(kind: &'static Kind, position: Vec2, cx: &mut Context) -> Option<Handle> {
    let machine = cx.spawn(kind, position)?.handle;
    cx.with(machine, park);
    Some(machine)
}

/// The kind that `machine` is when it is working, whether or not it is now.
pub fn working_kind(machine: &Actor) -> &'static Kind {
    if *machine.kind == KIND || *machine.kind == toppled::KIND {
        machine.former
    } else {
        machine.kind
    }
}

/// Stalls `me`, which has no health left.
pub fn stall(me: &mut Actor, cx: &mut Context) {
    scrap::fall_out(me, cx);
    park(me, cx);
    me.traits.insert(Traits::SLEEPLESS);
    cx.sound(name!("stall"), me.position);
    effects::puff(cx, &effects::BURST, me.position, Vec2::ZERO);
}

fn update(me: &mut Actor, cx: &mut Context) {
    gait::coast(me);
    if me.traits.contains(Traits::FLIES) {
        me.velocity.y = me.velocity.y.min(GLIDE);
    }
    missile::fly(me, cx);
    if me.health > 0 {
        return;
    }
    if me.age % 16 == 0 {
        effects::rise_from(cx, &effects::SMOKE, me);
    }
    let fuse = FUSE << u16::from(cx.pilot.gear.contains(Gear::FUSE));
    if me.age >= fuse {
        wreck::blow_up(me, cx);
    } else if me.age >= fuse - LAST_CHANCE && me.hurt == 0 {
        me.hurt = 12;
    }
}

/// Whether it can be boarded.
pub fn offer(me: &Actor, frobber: &Actor, cx: &Context) -> Offer {
    if frobber.driver == Driver::SecondPad && *me.kind == beaten::KIND {
        return Offer::refusal("Too big for Shackle");
    }
    if me.is_smuggled() && frobber.driver != Driver::SecondPad && !cx.seat.is_ferried() {
        return Offer::refusal("Fetched by air");
    }
    Offer::when(
        cx.pilot.gear.contains(Gear::SPLICE),
        "Take over",
        "Needs a splice",
    )
}

/// Touches the unit: a stalled machine starts again with full health.
fn take_over(me: &mut Actor, frobber: Handle, cx: &mut Context) {
    let is_second = cx.seat.second.unit == Some(frobber);
    if is_second || cx.seat.is_ferried() {
        let has_rope = cx.pilot.gear.contains(Gear::WINCH);
        me.mark_smuggled(cx.smuggles(me, hook::reach(cx) * i32::from(has_rope)));
    }
    resume(me, cx);
    if me.health == 0 {
        me.health = me.kind.health;
        if cx.pilot.gear.contains(Gear::LEADS) {
            top_up(cx);
        }
    }
    if is_second {
        shackle::seat::board(me, frobber, cx);
    } else {
        rider::board(me, cx);
    }
}

/// Gives Hawser a point of health, through the jump leads.
fn top_up(cx: &mut Context) {
    let full = cx.seat.full_health();
    if let Some(hawser) = cx.seat.body().and_then(|body| cx.get_mut(body)) {
        hawser.health += i16::from(hawser.health < full);
    }
}

/// Draws `me` as the machine that it is, sparking if it has no health left.
pub fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    pose.draw_as_former(me, canvas);
    if me.health == 0 && pose.lens.blink(me.age % 32 < 16) {
        let age = pose.lens.flicker(me.age);
        canvas.animate(name!("effects/zap"), age, pose.centre, Style::PLAIN);
    }
}
