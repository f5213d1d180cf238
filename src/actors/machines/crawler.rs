//! The crawler: it clings to floors, walls and ceilings alike, and goes any way that keeps it
//! touching one. Jump lets go.

use crate::actors::parts::ai::{self, Tempo};
use crate::actors::parts::machine::{self, Looks};
use crate::actors::shots;
use crate::gfx::{Canvas, Style};
use crate::input::{Actions, Controls, Stick, stick_speed, stick_towards};
use crate::math::{Angle, Bounds, Fx, Vec2, approach, px, ratio};
use crate::name;
use crate::world::{Actor, Context, Kind, Mind, Pose, Status, Terrain};

const TOP_SPEED: Fx = ratio(5, 4);
const GRIP: Fx = ratio(1, 4);
/// It holds on to anything within this many pixels.
const REACH: i32 = 3;
const BOLT_SPEED: Fx = px(2);
const COOLDOWN: u8 = 30;
const TEMPO: Tempo = Tempo::new(36, 1, 110);
const LOOKS: Looks = Looks::of("crawler", COOLDOWN);

/// The crawler.
pub static KIND: Kind = Kind {
    update,
    draw,
    ai: Some(think),
    moves: "Climbs any wall   {jump} Drop   {attack} Fire   {morph} Leave",
    ..machine::kind("crawler", [14, 14], 3)
};

fn can_cling(terrain: &Terrain, me: &Actor, offset: Vec2) -> bool {
    !terrain.fits(Bounds::around(me.position + offset, me.half).grown(REACH))
}

/// Whether `machine` is a crawler on a ceiling.
pub fn is_upside_down(terrain: &Terrain, machine: &Actor) -> bool {
    *machine.kind == KIND && surface(terrain, machine) == Angle::UP
}

/// The direction of the surface that it is on: the floor, unless there is only a wall or ceiling.
fn surface(terrain: &Terrain, me: &Actor) -> Angle {
    let reach = me.half.x + px(REACH);
    let is_wall = |x, y| terrain.blocks(me.position + Vec2::new(x, y));
    if is_wall(Fx::ZERO, reach) {
        Angle::DOWN
    } else if is_wall(Fx::ZERO, -reach) {
        Angle::UP
    } else if is_wall(reach, Fx::ZERO) {
        Angle::RIGHT
    } else if is_wall(-reach, Fx::ZERO) {
        Angle::LEFT
    } else {
        Angle::DOWN
    }
}

fn update(me: &mut Actor, cx: &mut Context) {
    let (steer, terrain) = (me.input.travel(), &cx.room.terrain);
    me.face(me.input.side());
    me.velocity.x = approach(me.velocity.x, stick_speed(steer.x, TOP_SPEED), GRIP);
    let walking = me.is_grounded() && steer.y >= 0;
    if !walking && !me.input.buttons.held(Actions::JUMP) && can_cling(terrain, me, Vec2::ZERO) {
        me.status.insert(Status::WEIGHTLESS | Status::DROPPING);
        me.velocity.y = approach(
            me.velocity.y.min(TOP_SPEED),
            stick_speed(steer.y, TOP_SPEED),
            GRIP,
        );
        if !can_cling(terrain, me, Vec2::new(me.velocity.x, Fx::ZERO)) {
            me.velocity.x = Fx::ZERO;
        }
        if !can_cling(terrain, me, me.velocity) {
            me.velocity.y = Fx::ZERO;
        }
    }
    machine::announce(me, cx);
    if me.attacks(COOLDOWN) {
        let aim = me.input.direction_or_ahead(me.facing);
        cx.shoot(
            me,
            &shots::BOLT,
            me.position + Vec2::polar(aim, px(8)),
            Vec2::polar(aim, BOLT_SPEED),
        );
        cx.sound(name!("bolt"), me.position);
    }
}

fn think(mind: &mut Mind, me: &Actor, cx: &Context) -> Controls {
    mind.watch(me, cx, ai::SIGHT);
    let buttons = TEMPO.buttons(
        mind,
        me,
        cx,
        ai::has_target_within(mind, me, Vec2::px(130, 130)),
    );
    if !buttons.is_empty() {
        return Controls {
            aim: stick_towards(mind.goal - me.position),
            ..Controls::NEUTRAL
        }
        .with(buttons);
    }
    if me.is_grounded() {
        return ai::patrol(me, cx);
    }
    // To and fro along its surface, turning back where that ends.
    let (terrain, down) = (
        &cx.room.terrain,
        Vec2::polar(surface(&cx.room.terrain, me), px(1)),
    );
    let outward = (cx.room.clock + me.handle.slot() as u32 * 37) % 256 < 128;
    let along = down.perpendicular() * if outward { 1 } else { -1 };
    let goes_on = terrain.blocks(me.position + along * 10 + down * 12);
    let stroll = |part: Fx| (part.to_num::<i32>() * i32::from(goes_on) * 56) as i8;
    Controls {
        steer: Stick {
            x: stroll(along.x),
            y: stroll(along.y),
        },
        ..Controls::NEUTRAL
    }
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let surface = surface(&pose.lens.world.room.terrain, me);
    if surface == Angle::DOWN {
        LOOKS.draw(me, canvas, pose, pose.centre.offset(0, me.sink.into()));
        return;
    }
    // Its picture stands on a floor and faces right; turn that onto the surface.
    let forward = -Vec2::polar(surface, px(1)).perpendicular();
    let heading = if me.velocity == Vec2::ZERO {
        Vec2::px(me.facing.into(), -1)
    } else {
        me.velocity
    };
    let mirrored = heading.dot(forward) < Fx::ZERO;
    let turn = if mirrored {
        Angle::DOWN - surface
    } else {
        surface - Angle::DOWN
    };
    let (animation, age) = LOOKS.pick(me);
    let frame = canvas.frame(animation, age);
    canvas.rotated(
        frame,
        pose.centre,
        turn,
        Style {
            mirrored,
            ..pose.style
        },
    );
    machine::draw_mood(me, canvas, pose);
}
