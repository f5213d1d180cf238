//! Scrap, which is money. It is taken by touch, so it never comes between the player and a shot.

use crate::actors::parts::gait;
use crate::gfx::{Canvas, Colour, Style};
use crate::math::{Fx, Vec2, px};
use crate::world::{Actor, Context, Gear, Kind, Pose, Status};
use crate::{name, state};

/// What one piece is worth.
pub const WORTH: u16 = 5;
/// How many pieces fall out of a variant.
pub const IN_A_VARIANT: u16 = 3;
/// What falls out of a machine lasts this long, and blinks for the last quarter of it.
const LIFE: u16 = 10 * 60;

const MAGNET_REACH: Fx = px(88);
const MAGNET_SPEED: Fx = px(4);

state! {
    struct State {
        /// Whether it fell out of a machine, and so does not last.
        fleeting: bool,
    }
}

/// A piece of scrap.
pub static KIND: Kind = Kind {
    update,
    draw,
    ..super::item("scrap", [10, 10])
};

/// Throws a piece out of `machine`, which is stalling, or several out of a variant. One that has
/// changed sides has none: it paid when it stalled before, or was never fought. Nor has one that
/// belongs to another actor, which could send them for ever.
pub fn fall_out(machine: &Actor, cx: &mut Context) {
    if machine.faction != machine.kind.faction || machine.owner.is_some() {
        return;
    }
    for _ in 0..machine.kind.base.map_or(1, |_| IN_A_VARIANT) {
        let velocity = Vec2::new(cx.room.random.spread(px(1)), px(-4));
        if let Some(scrap) = cx.spawn(&KIND, machine.position) {
            (State::of_mut(scrap).fleeting, scrap.velocity) = (true, velocity);
        }
    }
}

fn update(me: &mut Actor, cx: &mut Context) {
    if reaches_player(me, cx) {
        cx.pilot.scrap = cx.pilot.scrap.saturating_add(WORTH);
        cx.sound(name!("scrap"), me.position);
        super::take(me, cx);
    } else if State::of(me).fleeting && me.age >= LIFE {
        me.remove();
    }
}

/// Lets `me` lie, or fly to the magnet, and says whether it is touching a player.
#[inline(never)]
pub(super) fn reaches_player(me: &mut Actor, cx: &Context) -> bool {
    gait::coast(me);
    attract(me, cx);
    let touches = |unit: &Actor| unit.health > 0 && unit.bounds().overlaps(me.bounds().grown(3));
    cx.player().is_some_and(touches) || cx.second().is_some_and(touches)
}

fn attract(me: &mut Actor, cx: &Context) {
    let has_magnet = cx.pilot.gear.contains(Gear::MAGNET);
    if let Some(player) = cx.player().filter(|_| has_magnet) {
        let way = player.position - me.position;
        if way.is_within(MAGNET_REACH) && cx.room.terrain.is_clear(me.position, player.position) {
            me.velocity = way.with_length(MAGNET_SPEED);
            me.status.insert(Status::WEIGHTLESS);
        }
    }
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let is_fading = State::of(me).fleeting && me.age >= LIFE * 3 / 4;
    if !is_fading || pose.lens.blink(me.age % 8 < 5) {
        let is_dim = is_fading && !pose.lens.flashes;
        let tint = if is_dim {
            Colour::grey(72)
        } else {
            Colour::NEUTRAL
        };
        let at = pose.centre.offset(0, i32::from(me.sink) - 1);
        canvas.animate(me.kind.art, me.age, at, Style::tinted(tint));
    }
}
