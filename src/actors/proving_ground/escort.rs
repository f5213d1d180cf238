//! The Gunship's escort: a flying bomb with a gun. Stalled, it hangs from a parachute, too high for
//! anything but the rope. Boarded and then left, it goes off on what it hits.

use crate::actors::machines::{stalled, wreck};
use crate::actors::parts::ai::{self, Tempo};
use crate::actors::parts::machine::{self, Looks};
use crate::actors::{effects, shots};
use crate::data::Class;
use crate::gfx::Canvas;
use crate::input::{Controls, stick_speed, stick_towards};
use crate::math::{Fx, Vec2, approach, px, ratio};
use crate::name;
use crate::world::{Actor, Context, Hit, Kind, Mind, Pose, Status, Traits};

const TOP_SPEED: Fx = px(3);
const THRUST: Fx = ratio(1, 5);
/// How fast it comes down under its parachute.
const SINK: Fx = ratio(1, 32);
/// It flies this high, and this far to one side: where a shot fired at 45 degrees goes.
const ALTITUDE: Fx = px(128);
const STAND_OFF: Fx = px(108);
/// It keeps this far from the west end of the room and from the east, where there are things to
/// jump from.
const MARGINS: [Fx; 2] = [px(256), px(96)];
/// It comes down out of the sky from this height in the room.
const SKY: Fx = px(24);
/// It makes for a new place only if that is farther off than this, so it can be aimed at.
const SLACK: Fx = px(72);
const BOLT_SPEED: Fx = ratio(5, 2);
const COOLDOWN: u8 = 16;
const TEMPO: Tempo = Tempo::new(36, 1, 130);
const LOOKS: Looks = Looks::of("escort", COOLDOWN);
const CALLED_EVERY: u32 = 32;

/// The escort. The Gunship is its owner.
pub static KIND: Kind = Kind {
    traits: Traits::BODY
        .union(Traits::FLIES)
        .union(Traits::TARGET)
        .union(Traits::SELECTABLE)
        .union(Traits::SLEEPLESS)
        .union(Traits::UNPLACED),
    title: "Flying bomb",
    moves: "Fly at the Gunship, then {morph} Let go",
    properties: &[],
    area: super::AREA,
    update,
    draw,
    damage,
    ai: Some(think),
    ..machine::kind("escort", [30, 16], 3)
};

/// Keeps `ship` in one escort, and sets off one that has been thrown and has struck or landed.
pub(super) fn supply(ship: &Actor, cx: &mut Context) {
    let escort = (cx.actors(Class::Machine)).find(|it| it.owner == Some(ship.handle));
    match escort.map(|it| (it.handle, it.health > 0 && stalled::awaits_driver(it))) {
        Some((escort, true)) => _ = cx.with(escort, wreck::blow_up),
        Some((escort, false)) => cx.keep_awake(escort),
        None if cx.is_turn_of(ship, CALLED_EVERY) => {
            if let Some(escort) = cx.spawn(&KIND, Vec2::new(ship.position.x, SKY)) {
                escort.owner = Some(ship.handle);
            }
        }
        None => {}
    }
}

fn update(me: &mut Actor, cx: &mut Context) {
    let steer = me.input.travel();
    me.face(me.input.side());
    if !me.is_grounded() || steer.y < 0 {
        me.status.insert(Status::WEIGHTLESS);
    }
    me.velocity.x = approach(me.velocity.x, stick_speed(steer.x, TOP_SPEED), THRUST);
    me.velocity.y = approach(me.velocity.y, stick_speed(steer.y, TOP_SPEED), THRUST);
    if steer.x != 0 && me.age % 6 == 0 {
        let nozzle = me.position - Vec2::new(me.ahead(px(22)), px(8));
        effects::puff(cx, &effects::DUST, nozzle, Vec2::ZERO);
    }
    machine::announce(me, cx);
    if me.attacks(COOLDOWN) {
        let way = Vec2::polar(me.input.direction_or_ahead(me.facing), BOLT_SPEED);
        cx.shoot(me, &shots::BOLT, me.position, way);
        cx.sound(name!("bolt"), me.position);
    }
}

fn damage(me: &mut Actor, cx: &mut Context, mut hit: Hit) -> bool {
    hit.push = Vec2::ZERO;
    let landed = machine::damage(me, cx, hit);
    if *me.kind == stalled::KIND {
        me.traits.remove(Traits::BODY);
        me.velocity = Vec2::new(Fx::ZERO, SINK);
    }
    landed
}

fn think(mind: &mut Mind, me: &Actor, cx: &Context) -> Controls {
    let (Some(player), Some(ship)) = (cx.player(), me.owner.and_then(|ship| cx.get(ship))) else {
        return Controls::NEUTRAL;
    };
    // Across the player from the ship, so that a rope thrown at one does not catch the other.
    let x = player.position.x + STAND_OFF * ai::side_of(ship, player.position);
    let x = x.min(cx.room.terrain.size().x - MARGINS[1]).max(MARGINS[0]);
    if (x - mind.goal.x).abs() > SLACK {
        mind.goal = Vec2::new(x, ship.home(cx.assets).y - ALTITUDE);
    }
    let in_place = (mind.goal - me.position).is_within(px(12));
    Controls {
        aim: stick_towards(player.position - me.position),
        ..ai::fly_to(me, mind.goal).with(TEMPO.buttons(mind, me, cx, in_place))
    }
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    LOOKS.draw(me, canvas, pose, pose.centre);
}
