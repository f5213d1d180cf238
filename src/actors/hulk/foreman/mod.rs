//! The Foreman: a rigger of Hawser's own model, and the test of the splice.
//!
//! He has Hawser's moves. He fires his rivet gun, jumps on the player, swings at him on a rope,
//! and takes over a machine that is standing idle. Stalling that machine throws him out, dazed,
//! and leaves it for the player. Hawser's own guns glance off his plate, and a borrowed machine's
//! blows do not. At half health the plate comes off, and he is quicker without it.

mod hijack;
mod look;
mod moves;

use crate::actors::parts::ai::{self, Tempo};
use crate::actors::parts::gait::{self, Gait};
use crate::actors::parts::{boss, machine};
use crate::actors::{effects, shots};
use crate::data::Class;
use crate::input::Controls;
use crate::math::{Fx, Vec2, px, ratio};
use crate::world::{Actor, Context, Faction, Hit, Jolt, Kind, Link, Mind, Traits};
use crate::{name, phases, state};

const HEALTH: i16 = 180;
const GAIT: Gait = Gait {
    top_speed: ratio(7, 4),
    grip: ratio(1, 5),
    air_grip: Fx::ZERO,
    jump_speed: px(7),
};
/// He starts the fight when the player comes this near.
const WAKES_AT: Fx = px(136);
/// He walks up to this far from the player, for this many ticks at most.
const STAND_OFF: Fx = px(112);
const WALK_TICKS: u16 = 70;
/// His arena reaches this far each way from where he was placed.
const ARENA: Fx = px(200);
/// His gun is this far above his middle.
const SHOULDER: Vec2 = Vec2::px(0, -10);
const ROAR_TICKS: u16 = 60;
const REST_TICKS: u16 = 44;
const DAZED_TICKS: u16 = 170;

/// His moves in order, with his plate and without.
const ROUTINES: [[Phase; 5]; 2] = [
    [
        Phase::Boarding,
        Phase::Firing,
        Phase::Jumping,
        Phase::Hauling,
        Phase::Firing,
    ],
    [
        Phase::Hauling,
        Phase::Boarding,
        Phase::Jumping,
        Phase::Jumping,
        Phase::Firing,
    ],
];

phases! {
    /// What he is doing.
    enum Phase {
        Waiting,
        Roaring,
        Walking,
        Firing,
        Jumping,
        Hauling,
        Swinging,
        Boarding,
        Riding,
        Dazed,
        Resting,
    }
}

state! {
    struct State {
        /// Where his rope is fixed.
        anchor: Vec2,
        /// The machine that he is making for, or driving.
        machine: Link,
        /// The health that it had a tick ago.
        machine_health: i16,
        /// How far he is through his routine.
        moves: u8,
    }
}

/// The Foreman. Place him in the middle of a level arena 26 tiles wide and 10 high, with parked
/// machines in it.
pub static KIND: Kind = foreman("foreman", Traits::empty());
/// Without his plate.
pub static STRIPPED: Kind = foreman("foreman_stripped", Traits::UNPLACED);
/// Going up in a chain of explosions.
pub static DYING: Kind = {
    let dying = boss::dying(foreman("foreman_dying", Traits::empty()), die);
    Kind {
        traits: dying.traits.union(Traits::BODY),
        ..dying
    }
};
/// What runs along the deck from where he lands.
pub static SHOCK: Kind = Kind {
    art: name!("foreman/shock"),
    area: super::AREA,
    ..shots::bullet("foreman_shock", Class::EnemyShot, 1, 110)
};

const fn foreman(name: &'static str, traits: Traits) -> Kind {
    let boss = boss::kind(name, [22, 56], HEALTH, super::AREA);
    Kind {
        traits: boss.traits.union(Traits::BODY).union(traits),
        update,
        draw: look::draw,
        damage,
        ai: Some(think),
        ..boss
    }
}

fn next_move(me: &Actor) -> Phase {
    ROUTINES[usize::from(*me.kind == STRIPPED)]
        [usize::from(State::of(me).moves) % ROUTINES[0].len()]
}

fn update(me: &mut Actor, cx: &mut Context) {
    if Phase::of(me) != Phase::Waiting {
        boss::engage(me, cx);
        cx.room.camera.lean_towards(me.position.x);
    }
    machine::announce(me, cx);
    let landed = me.is_grounded() && me.age > 2;
    match Phase::of(me) {
        Phase::Waiting => wait(me, cx),
        Phase::Walking => {
            GAIT.run(me);
            if me.attacks(1) {
                moves::start_move(me, cx);
            }
        }
        Phase::Firing => moves::fire(me, cx),
        Phase::Jumping if landed => moves::stamp(me, cx),
        Phase::Boarding if landed => hijack::board(me, cx),
        Phase::Hauling | Phase::Swinging => moves::swing(me, cx),
        Phase::Riding => hijack::ride(me, cx),
        Phase::Roaring if me.age >= ROAR_TICKS => me.begin(Phase::Walking),
        Phase::Resting if me.age >= REST_TICKS && landed => me.begin(Phase::Walking),
        Phase::Dazed if me.age >= DAZED_TICKS => me.begin(Phase::Walking),
        Phase::Roaring | Phase::Resting | Phase::Dazed => gait::coast(me),
        _ => {}
    }
    let harmless = matches!(
        Phase::of(me),
        Phase::Waiting | Phase::Boarding | Phase::Riding | Phase::Dazed
    );
    me.traits.set(Traits::SPIKY, !harmless);
    me.traits
        .set(Traits::TARGET, Phase::of(me) != Phase::Riding);
    // As an enemy in the line of fire, he would stop the player frobbing the machine that he left.
    me.faction = if Phase::of(me) == Phase::Dazed {
        Faction::Junk
    } else {
        Faction::Bailiff
    };
    let carried = matches!(
        Phase::of(me),
        Phase::Hauling | Phase::Swinging | Phase::Riding
    );
    me.traits.set(Traits::BODY, !carried);
}

fn wait(me: &mut Actor, cx: &mut Context) {
    let is_near = |player: &Actor| (player.position.x - me.position.x).abs() < WAKES_AT;
    if boss::is_challenged(cx, is_near) {
        roar(me, cx);
    }
}

fn roar(me: &mut Actor, cx: &mut Context) {
    me.begin(Phase::Roaring);
    cx.sounds.cue(name!("boss_roar"), 0);
    cx.feel(Jolt::THUD);
}

fn damage(me: &mut Actor, cx: &mut Context, hit: Hit) -> bool {
    let by_machine = cx.seat.is_borrowing();
    if matches!(Phase::of(me), Phase::Waiting | Phase::Roaring) || (*me.kind == KIND && !by_machine)
    {
        cx.sound(name!("clank"), me.position);
        return false;
    }
    let damage = hit.damage * if Phase::of(me) == Phase::Dazed { 2 } else { 1 };
    if machine::wound(me, cx, Hit { damage, ..hit }) {
        cx.remember(me);
        change_into(me, cx, &DYING);
    } else if me.health <= HEALTH / 2 && *me.kind == KIND {
        change_into(me, cx, &STRIPPED);
        effects::scatter(cx, &effects::DEBRIS, me.position, 6, px(3));
        effects::scatter(cx, &effects::BURST, me.position, 4, px(1));
        roar(me, cx);
    }
    true
}

fn change_into(me: &mut Actor, cx: &mut Context, kind: &'static Kind) {
    cx.transform(me, kind);
    (me.velocity, me.mind) = (Vec2::ZERO, Mind::BLANK);
    cx.feel(Jolt::BLAST);
}

fn die(me: &mut Actor, cx: &mut Context) {
    boss::explode_along(me, cx, me.position + Vec2::px(0, 12));
}

fn think(mind: &mut Mind, me: &Actor, cx: &Context) -> Controls {
    const TEMPOS: [Tempo; 2] = [Tempo::new(40, 1, 2), Tempo::new(26, 1, 2)];
    let Some(player) = cx.player().filter(|_| Phase::of(me) == Phase::Walking) else {
        mind.attack = 0;
        return Controls::NEUTRAL;
    };
    mind.goal = player.position;
    let side = ai::side_of(me, mind.goal);
    let near = (mind.goal.x - me.position.x).abs() < STAND_OFF;
    let ready = near || me.age > WALK_TICKS;
    let buttons = TEMPOS[usize::from(*me.kind == STRIPPED)].buttons(mind, me, cx, ready);
    if mind.attack > 0 {
        ai::facing(side).with(buttons)
    } else {
        Controls::steering(side, 0)
    }
}
