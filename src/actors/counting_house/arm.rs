//! The Receiver's arms. Only the hand is an actor: it follows the player, stops, and stamps.

use super::{engine, receiver};
use crate::actors::effects;
use crate::actors::parts::limb;
use crate::data::Class;
use crate::gfx::{Canvas, Style};
use crate::math::{Fx, Point, Vec2, px};
use crate::world::{Actor, Context, Faction, Jolt, Kind, Lens, Pose, Status, Traits};
use crate::{name, phases};

const BONES: [i32; 2] = [84, 84];
/// From the hand's middle to its wrist.
const WRIST: i32 = -20;
/// Where the right hand waits, from the engine's feet.
const REST: Vec2 = Vec2::px(140, -84);
/// It goes no farther than this from the engine, which is as far as the walls.
const REACH: Fx = px(158);
const SPEED: Fx = px(3);
const STAMP_SPEED: Fx = px(8);
const DAMAGE: i16 = 2;
/// It follows for this long, then hangs still for this long, and lies this long after the blow.
const TRACKING_TICKS: u16 = 44;
const WARNING_TICKS: u16 = 30;
const PRESSING_TICKS: u16 = 26;

phases! {
    /// What it is doing.
    enum Phase {
        Resting,
        Tracking,
        Raised,
        Stamping,
        Pressing,
    }
}

/// A hand. The head is its owner, and it faces the side of the engine that it belongs to.
pub static KIND: Kind = Kind {
    faction: Faction::Bailiff,
    traits: Traits::SLEEPLESS,
    area: super::AREA,
    update,
    draw,
    ..Kind::new("receiver_hand", Class::EnemyShot, [32, 32])
};

/// Gives `head` its two hands.
pub(super) fn fit(head: &Actor, cx: &mut Context) {
    let home = head.home(cx.assets);
    for side in [-1, 1] {
        if let Some(hand) = cx.spawn(&KIND, home + Vec2::new(REST.x * side, REST.y)) {
            hand.owner = Some(head.handle);
            hand.face(side);
        }
    }
}

/// Sends the hand on `side` after the player, unless it is busy or he is on the rope.
pub(super) fn order(side: i32, cx: &mut Context) {
    if cx
        .player()
        .is_some_and(|player| player.status.contains(Status::INACTIVE))
    {
        return;
    }
    let is_free = |hand: &&Actor| {
        *hand.kind == KIND && i32::from(hand.facing) == side && Phase::of(hand) == Phase::Resting
    };
    let hand = cx
        .actors(Class::EnemyShot)
        .find(is_free)
        .map(|hand| hand.handle);
    if let Some(hand) = hand.and_then(|hand| cx.get_mut(hand)) {
        hand.begin(Phase::Tracking);
    }
}

fn update(me: &mut Actor, cx: &mut Context) {
    let Some(head) = me.owner.and_then(|head| cx.get(head)) else {
        effects::scatter(cx, &effects::EXPLOSION, me.position, 3, px(2));
        return me.remove();
    };
    let home = head.home(cx.assets);
    if !receiver::is_fighting(head) {
        me.set_phase(Phase::Resting);
    }
    let floor = home.y - me.half.y;
    me.velocity = Vec2::ZERO;
    match Phase::of(me) {
        Phase::Resting => {
            // The two hands are a little out of step.
            let lead = if me.facing < 0 { 80 } else { 100 };
            let sway = receiver::sway(cx.room.clock + lead);
            let rest = home + Vec2::new(me.ahead(REST.x), REST.y + sway);
            me.velocity = receiver::glide(me, rest, SPEED);
        }
        Phase::Tracking if me.age >= TRACKING_TICKS => {
            me.begin(Phase::Raised);
            cx.sound(name!("windup"), me.position);
        }
        Phase::Tracking => {
            let x = cx.player().map_or(home.x, |player| player.position.x) - home.x;
            let over = Vec2::new(x.max(-REACH).min(REACH), REST.y);
            me.velocity = receiver::glide(me, home + over, SPEED);
        }
        Phase::Raised if me.age >= WARNING_TICKS => me.begin(Phase::Stamping),
        Phase::Stamping if me.position.y >= floor => {
            me.begin(Phase::Pressing);
            cx.feel(Jolt::THUD);
            cx.sound(name!("boss_slam"), me.position);
            effects::kick_dust(cx, me);
        }
        Phase::Stamping => {
            me.velocity.y = STAMP_SPEED.min(floor - me.position.y);
            let hit = cx.hit_from(me, DAMAGE, Vec2::new(me.ahead(px(-2)), px(-2)));
            cx.strike(me.bounds(), me.faction, hit);
        }
        Phase::Pressing if me.age >= PRESSING_TICKS => me.begin(Phase::Resting),
        _ => {}
    }
}

/// Draws both arms, for the engine whose feet are at `base`. It does so before anyone else is
/// drawn, so that they never hide the player.
pub(super) fn draw_bones(canvas: &mut Canvas, lens: &Lens, base: Point, style: Style) {
    let shots = lens.world.actors(Class::EnemyShot);
    for hand in shots.filter(|shot| *shot.kind == KIND) {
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
        Phase::Raised | Phase::Stamping => name!("receiver/hand_raised"),
        _ => name!("receiver/hand"),
    };
    canvas.animate(art, me.age, pose.centre, pose.style);
}
