//! The flyer: it goes wherever it is steered, with a lot of drift, and drops bombs.

use crate::actors::parts::ai::{self, Tempo};
use crate::actors::parts::gait;
use crate::actors::parts::machine::{self, Looks};
use crate::actors::shots;
use crate::gfx::Canvas;
use crate::input::{Actions, Controls, stick_speed};
use crate::math::{Angle, Fx, Vec2, approach, px, ratio};
use crate::name;
use crate::world::{Actor, Context, Kind, Mind, Mood, Pose, Status, Traits};

const TOP_SPEED: Fx = ratio(3, 2);
const THRUST: Fx = ratio(1, 14);
/// How far above its target it likes to be.
const ALTITUDE: Fx = px(64);
/// How far to each side of its post it wanders.
const BEAT: i32 = 36;
const COOLDOWN: u8 = 36;
const TEMPO: Tempo = Tempo::new(32, 1, 90);
const LOOKS: Looks = Looks::of("flyer", COOLDOWN);

/// The flyer.
pub static KIND: Kind = {
    let base = machine::kind("flyer", [20, 16], 3);
    Kind {
        traits: base.traits.union(Traits::FLIES),
        update,
        draw,
        ai: Some(think),
        moves: "{jump} Climb   {attack} Bomb   {morph} Leave",
        ..base
    }
};

fn update(me: &mut Actor, cx: &mut Context) {
    let steer = me.input.travel();
    let climb = if me.input.buttons.held(Actions::JUMP) {
        -TOP_SPEED
    } else {
        stick_speed(steer.y, TOP_SPEED)
    };
    me.face(me.input.side());
    if me.is_grounded() && climb == Fx::ZERO && steer.x == 0 {
        // Set down, it is cargo like anything else.
        gait::coast(me);
    } else {
        if me.is_grounded() && climb < Fx::ZERO {
            cx.sound(name!("thrust"), me.position);
        }
        me.status.insert(if climb > Fx::ZERO {
            Status::WEIGHTLESS | Status::DROPPING
        } else {
            Status::WEIGHTLESS
        });
        me.velocity.x = approach(me.velocity.x, stick_speed(steer.x, TOP_SPEED), THRUST);
        me.velocity.y = approach(me.velocity.y, climb, THRUST);
    }
    machine::announce(me, cx);
    if me.attacks(COOLDOWN) {
        let bay = me.position + Vec2::px(0, 6);
        let dropped = Vec2::new(me.velocity.x / 2, Fx::ZERO);
        let velocity = cx.lobbed(me, &shots::BOMB, bay).unwrap_or(dropped);
        cx.shoot(me, &shots::BOMB, bay, velocity);
        cx.sound(name!("mine_drop"), me.position);
    }
}

fn think(mind: &mut Mind, me: &Actor, cx: &Context) -> Controls {
    mind.watch(me, cx, ai::SIGHT);
    let overhead =
        mind.goal.y > me.position.y && ai::has_target_within(mind, me, Vec2::px(20, 120));
    let buttons = TEMPO.buttons(mind, me, cx, overhead);
    if !buttons.is_empty() {
        return Controls::NEUTRAL.with(buttons);
    }
    let sway = Angle::degrees(1)
        .times(u32::from(me.age) + me.handle.slot() as u32 * 40)
        .sin();
    let goal = match mind.mood {
        Mood::Calm => me.home(cx.assets) + Vec2::new(sway * BEAT, -me.half.y),
        // Between bombs it draws off, and can be shot at a slant.
        _ if mind.attack > 0 => {
            mind.goal + Vec2::new(px(-56) * ai::side_of(me, mind.goal), px(-52))
        }
        _ => mind.goal - Vec2::new(Fx::ZERO, ALTITUDE),
    };
    ai::fly_to(me, goal)
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    LOOKS.draw(me, canvas, pose, pose.centre);
}
