//! The steward: a waiter on a trolley, who throws plates. It cannot jump. That button lays it flat
//! and sends it on a level dash, over gaps and glass and through a slot one tile high.

use crate::actors::parts::ai::{self, Tempo};
use crate::actors::parts::gait::{EARLY_JUMP_TICKS, Gait};
use crate::actors::parts::machine::{self, Looks};
use crate::actors::{effects, shots};
use crate::data::{Class, Name};
use crate::gfx::Canvas;
use crate::input::{Actions, Controls};
use crate::math::{Bounds, Fx, Point, Vec2, px, ratio};
use crate::world::{Actor, Contacts, Context, Kind, Link, Mind, Pose, Status, Traits};
use crate::{name, phases, state};

const GAIT: Gait = Gait {
    top_speed: px(2),
    grip: ratio(1, 6),
    air_grip: ratio(1, 8),
    jump_speed: Fx::ZERO,
};
const DASH_SPEED: Fx = px(5);
/// A dash is eleven tiles long.
const DASH_TICKS: u16 = 35;
const DASH_DAMAGE: i16 = 2;
/// Half its height when it lies flat.
const FLAT: Fx = px(7);
const PLATE_SPEED: Fx = px(3);
const COOLDOWN: u8 = 26;
const TEMPO: Tempo = Tempo::new(32, 1, 70);
const ART: Art = Art::of("steward");

phases! {
    /// What it is doing.
    enum Phase {
        Ready,
        Dashing,
        /// It has dashed, and has yet to land.
        Spent,
    }
}

state! {
    struct State {
        /// What this dash last ran into.
        last_victim: Link,
        /// Ticks since this dash began.
        dashed: u16,
    }
}

/// The steward.
pub static KIND: Kind = {
    let machine = machine::kind("steward", [18, 28], 5);
    Kind {
        traits: machine.traits.union(Traits::NIMBLE),
        area: super::AREA,
        update,
        draw,
        ai: Some(think),
        moves: "{jump} Flat dash   {attack} Throw   {morph} Leave",
        ..machine
    }
};

/// What it throws.
pub static PLATE: Kind = Kind {
    art: name!("steward/plate"),
    area: super::AREA,
    ..shots::bullet("plate", Class::EnemyShot, 2, 70)
};

/// One tick, which a variant runs too.
pub(super) fn update(me: &mut Actor, cx: &mut Context) {
    // One that was left lying flat slides on until it can stand.
    if me.half.y == FLAT && Phase::of(me) == Phase::Ready {
        me.set_phase(Phase::Dashing);
        State::of_mut(me).dashed = DASH_TICKS;
    }
    me.jump_buffer = if me.input.buttons.pressed(Actions::JUMP) {
        EARLY_JUMP_TICKS + 1
    } else {
        me.jump_buffer.saturating_sub(1)
    };
    if Phase::of(me) == Phase::Dashing {
        return dash(me, cx);
    }
    if me.is_grounded() {
        me.set_phase(Phase::Ready);
    }
    GAIT.run(me);
    machine::announce(me, cx);
    if me.jump_buffer > 0 && Phase::of(me) == Phase::Ready {
        me.set_phase(Phase::Dashing);
        (me.wind_up, me.jump_buffer) = (0, 0);
        let state = State::of_mut(me);
        (state.dashed, state.last_victim) = (0, Link::NONE);
        resize(me, FLAT);
        cx.sound(name!("thrust"), me.position);
        dash(me, cx);
    } else if me.attacks(COOLDOWN) {
        let (tray, ahead) = (tray(me), Vec2::new(me.ahead(PLATE_SPEED), Fx::ZERO));
        cx.shoot(me, &PLATE, tray, cx.aimed(me, tray, ahead));
        cx.sound(name!("saw_throw"), tray);
    }
}

/// Where its plates leave it.
pub(super) fn tray(me: &Actor) -> Vec2 {
    me.position + Vec2::new(me.ahead(px(10)), px(-3))
}

/// Changes its height, and leaves its wheels where they are.
fn resize(me: &mut Actor, half_height: Fx) {
    let drop = me.half.y - half_height;
    me.position.y += drop;
    me.previous.y += drop;
    me.half.y = half_height;
}

fn dash(me: &mut Actor, cx: &mut Context) {
    let blocked = State::of(me).dashed > 0 && me.contacts.contains(Contacts::WALL);
    if blocked {
        cx.sound(name!("clank"), me.position);
    }
    if blocked || State::of(me).dashed >= DASH_TICKS {
        let head = me.position - Vec2::new(Fx::ZERO, KIND.half.y - FLAT);
        if cx.room.terrain.fits(Bounds::around(head, KIND.half)) {
            resize(me, KIND.half.y);
            me.velocity.x = me.ahead(GAIT.top_speed);
            me.set_phase(Phase::Spent);
            me.traits.remove(Traits::HEAVY);
            return;
        }
        // With no room to stand it keeps going, and comes back out of a dead end.
        if blocked {
            me.facing = -me.facing;
        }
    }
    State::of_mut(me).dashed = (State::of(me).dashed + 1).min(DASH_TICKS);
    me.velocity = Vec2::new(me.ahead(DASH_SPEED), Fx::ZERO);
    me.status.insert(Status::WEIGHTLESS);
    me.traits.insert(Traits::HEAVY);
    let prow = Bounds::around(me.position + me.velocity * 2, me.half);
    if let Some(victim) = cx.victim_in(prow, me.faction, State::of(me).last_victim.get()) {
        State::of_mut(me).last_victim = victim.into();
        let push = Vec2::new(me.ahead(px(1)), px(-4));
        cx.deal(victim, cx.hit_from(me, DASH_DAMAGE, push));
    }
    if me.age % 4 == 0 {
        effects::puff(cx, &effects::DUST, me.position, Vec2::ZERO);
    }
}

/// It throws plates from afar, and runs down whatever comes close if the floor is sound.
fn think(mind: &mut Mind, me: &Actor, cx: &Context) -> Controls {
    mind.watch(me, cx, ai::SIGHT);
    let side = i32::from(me.facing);
    let in_line = ai::has_target_within(mind, me, Vec2::px(160, 28));
    let buttons = TEMPO.buttons(mind, me, cx, in_line && ai::side_of(me, mind.goal) == side);
    let is_sound = |tiles: i32| ai::has_footing(me, cx, side, px(tiles * 16));
    if buttons == Actions::ATTACK
        && (mind.goal.x - me.position.x).abs() < px(72)
        && [3, 6, 9, 12].into_iter().all(is_sound)
    {
        Controls::NEUTRAL.with(Actions::JUMP)
    } else if mind.attack > 0 {
        Controls::NEUTRAL.with(buttons)
    } else {
        ai::stalk(mind, me, cx, px(104))
    }
}

/// The animations that it is drawn with.
pub(super) struct Art {
    looks: Looks,
    dash: Name,
    flat: Name,
}

impl Art {
    /// Those of `sheet`.
    pub(super) const fn of(sheet: &str) -> Self {
        Self {
            looks: Looks::of(sheet, COOLDOWN),
            dash: Name::of(sheet).then("/dash"),
            flat: Name::of(sheet).then("/flat"),
        }
    }
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    draw_with(me, canvas, pose, &ART);
}

/// Draws `me` with `art`, and returns where its cap is.
#[inline(never)]
pub(super) fn draw_with(me: &Actor, canvas: &mut Canvas, pose: &Pose, art: &Art) -> Point {
    if Phase::of(me) == Phase::Dashing {
        canvas.animate(art.dash, me.age, pose.feet(me), pose.style)
    } else if me.half.y == FLAT {
        canvas.animate(art.flat, 0, pose.feet(me), pose.style)
    } else {
        art.looks.draw(me, canvas, pose, pose.feet(me))
    }
}
