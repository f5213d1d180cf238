//! The Receiver's arms. Only the hand is an actor: it follows the player while the head winds up
//! with down held, and stamps on attack. One that the rope yanks springs back into the head.

use super::{engine, receiver};
use crate::actors::effects;
use crate::actors::machines::{stalled, toppled};
use crate::actors::parts::limb;
use crate::data::Class;
use crate::gfx::{Canvas, Style};
use crate::input::Actions;
use crate::math::{Fx, Point, Vec2, px};
use crate::world::{Actor, Context, Faction, Force, Jolt, Kind, Lens, Pose, Traits};
use crate::{name, phases};

const BONES: [i32; 2] = [84, 84];
/// From the hand's middle to its wrist.
const WRIST: i32 = -20;
/// Where the right hand waits, from the engine's feet.
const REST: Vec2 = Vec2::px(140, -84);
/// It goes no farther than this from the engine, which is as far as the walls.
const REACH: Fx = px(158);
const SPEED: Fx = px(4);
const STAMP_SPEED: Fx = px(8);
const DAMAGE: i16 = 2;
/// Beside a head that the player drives, it keeps this far out.
const FLANK: Fx = px(44);
/// It follows for this much of the head's wind-up, and hangs still for the rest.
const TRACKING_TICKS: u8 = 36;
/// It lies this long after the blow, or this long if it has stuck.
const PRESSING_TICKS: u16 = 10;
const STUCK_TICKS: u16 = 130;
/// A yank draws it out for this long.
const STRETCH_TICKS: u16 = 16;

phases! {
    /// What it is doing.
    enum Phase {
        /// It comes first, since that is what a hand gets up in after a yank.
        Recoiling,
        Resting,
        Tracking,
        Stamping,
        Pressing,
    }
}

/// A hand. The head is its owner, and it faces the side of the engine that it belongs to.
pub static KIND: Kind = Kind {
    health: i16::MAX,
    faction: Faction::Bailiff,
    traits: Traits::SLEEPLESS.union(Traits::UNPLACED),
    area: super::AREA,
    update,
    draw,
    ..Kind::new("receiver_hand", Class::Machine, [32, 32])
};

/// Gives `head` its two hands.
pub(super) fn fit(head: &Actor, cx: &mut Context) {
    let home = head.home(cx.assets);
    for side in [-1, 1] {
        if let Some(hand) = cx.spawn(&KIND, home + Vec2::new(REST.x * side, -KIND.half.y)) {
            hand.owner = Some(head.handle);
            hand.face(side);
            hand.set_phase(Phase::Resting);
        }
    }
}

/// Cuts short the daze of a hand that has been yanked as far as its arm goes.
pub(super) fn spring_back(cx: &mut Context) {
    let is_stretched =
        |it: &&Actor| *it.kind != KIND && *it.former == KIND && it.age == STRETCH_TICKS;
    let hand = cx
        .actors(Class::Machine)
        .find(is_stretched)
        .map(|hand| hand.handle);
    if let Some(hand) = hand.and_then(|hand| cx.get_mut(hand)) {
        hand.age = toppled::TICKS;
    }
}

fn update(me: &mut Actor, cx: &mut Context) {
    let Some(&head) = me.owner.and_then(|head| cx.get(head)) else {
        effects::scatter(cx, &effects::EXPLOSION, me.position, 3, px(2));
        return me.remove();
    };
    let home = head.home(cx.assets);
    let floor = home.y - me.half.y;
    let mut hit = cx.hit_from(&head, DAMAGE, Vec2::new(me.ahead(px(-2)), px(-2)));
    hit.force = Force::Crush;
    (me.velocity, me.traits) = (Vec2::ZERO, KIND.traits);
    match Phase::of(me) {
        Phase::Resting | Phase::Tracking => wait(me, &head, home, cx),
        Phase::Recoiling if head.bounds().contains(me.position) => {
            me.begin(Phase::Resting);
            cx.sound(name!("boss_slam"), me.position);
            cx.hit(head.handle, hit);
        }
        Phase::Recoiling => me.velocity = receiver::glide(me, head.position, STAMP_SPEED),
        Phase::Stamping if me.position.y >= floor => {
            me.begin(Phase::Pressing);
            cx.feel(Jolt::THUD);
            cx.sound(name!("boss_slam"), me.position);
            effects::kick_dust(cx, me);
        }
        Phase::Stamping => {
            me.velocity.y = STAMP_SPEED.min(floor - me.position.y);
            if receiver::is_fighting(&head) {
                cx.strike(me.bounds().grown(3), head.faction, hit);
            }
        }
        // Stuck, it is a light machine like any other, which is what the rope yanks.
        Phase::Pressing if receiver::is_slappable(&head) && me.age < STUCK_TICKS => {
            me.traits |= Traits::BODY | Traits::TARGET | Traits::SELECTABLE;
        }
        Phase::Pressing if me.age >= PRESSING_TICKS => me.begin(Phase::Resting),
        Phase::Pressing => {}
    }
}

/// Hangs at its post, or over the player if the head is about to stamp on its side.
fn wait(me: &mut Actor, head: &Actor, home: Vec2, cx: &Context) {
    let prey = cx.player().map_or(home.x, |player| player.position.x) - home.x;
    let is_ordered = head.input.steer.eight_way().1 > 0 && receiver::is_fighting(head);
    let (is_driven, mut x) = (head.faction == Faction::Crew, me.ahead(REST.x));
    if !is_ordered {
        me.set_phase(Phase::Resting);
    } else if is_driven || (head.wind_up == 1 && (prey < Fx::ZERO) == (me.facing < 0)) {
        me.set_phase(Phase::Tracking);
    }
    let is_tracking = Phase::of(me) == Phase::Tracking;
    if is_driven {
        x = prey + me.ahead(FLANK);
    } else if is_tracking {
        x = prey;
    }
    let is_still = (is_tracking && head.wind_up > TRACKING_TICKS) || receiver::is_asleep(head);
    if (is_tracking && head.input.buttons.held(Actions::ATTACK)) || receiver::drums(head, me.facing)
    {
        me.begin(Phase::Stamping);
    } else if !is_still {
        let y = REST.y + receiver::sway(cx.room.clock);
        me.velocity = receiver::glide(me, home + Vec2::new(x.max(-REACH).min(REACH), y), SPEED);
    }
}

/// Draws both arms, for the engine whose feet are at `base`. It does so before anyone else is
/// drawn, so that they never hide the player.
pub(super) fn draw_bones(canvas: &mut Canvas, lens: &Lens, base: Point, style: Style) {
    let machines = lens.world.actors(Class::Machine);
    for hand in machines.filter(|it| *stalled::working_kind(it) == KIND) {
        let (side, socket) = (i32::from(hand.facing), engine::SHOULDER.floor());
        let shoulder = base.offset(socket.x * side, socket.y);
        let wrist = lens.locate(hand).offset(0, WRIST);
        let elbow = limb::elbow(shoulder, wrist, BONES, -side);
        for (from, to) in [(shoulder, elbow), (elbow, wrist)] {
            limb::draw_bone(canvas, name!("receiver_bone/idle"), from, to, style);
        }
        for joint in [shoulder, elbow, wrist] {
            canvas.animate(name!("receiver/bead"), 0, joint, style);
        }
    }
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let art = match Phase::of(me) {
        Phase::Pressing if me.traits.contains(Traits::TARGET) => name!("receiver/hand_stuck"),
        Phase::Resting | Phase::Pressing => name!("receiver/hand"),
        _ => name!("receiver/hand_raised"),
    };
    canvas.animate(art, me.age, pose.centre, pose.style);
}
