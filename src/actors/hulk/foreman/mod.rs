//! The Foreman: a rigger of Hawser's own model, and the test of the yank.
//!
//! He has Hawser's moves: a gun, a jump, a rope and a splice. Nothing marks his plate until he is
//! on his back. The rope tears his shield away, and then yanks him out of the air, or off his feet
//! while he gets his breath. At half health he has no plate and no more shields, but is quicker,
//! and too well planted to be moved from the deck.

mod hijack;
mod look;
mod moves;
mod tactics;

use crate::actors::parts::{boss, gait, machine};
use crate::actors::{effects, shots};
use crate::data::Class;
use crate::math::{Fx, Vec2, px};
use crate::world::{Actor, Contacts, Context, Hit, Jolt, Kind, Link, Status, Traits};
use crate::{name, phases, state};

const HEALTH: i16 = 180;
/// What a yank costs him, and how much more a hit does while he is down.
const FALL_DAMAGE: i16 = 4;
const DOWN_FACTOR: i16 = 2;
/// He makes his entrance when the player comes this near to where he was placed.
const WAKES_AT: Fx = px(150);
/// He swings in on a rope that is fixed this far beyond that place.
const ENTRANCE: Fx = px(76);
/// Hawser says what to do once he has made this many moves without being yanked.
const HINT_AFTER: u8 = 6;
/// How far into a roar he has a new shield, and how long the roar lasts.
const ARMED_AT: u16 = 24;
const ROAR_TICKS: u16 = 48;
/// How long he gets his breath after a move.
const REST_TICKS: u16 = 36;
const DOWN_TICKS: u16 = 100;

phases! {
    /// What he is doing.
    enum Phase {
        Afoot,
        Waiting,
        Arriving,
        Roaring,
        Hauling,
        Swinging,
        Riding,
        Down,
    }
}

state! {
    struct State {
        /// Where his rope is fixed.
        anchor: Vec2,
        /// The machine that he is driving.
        machine: Link,
        /// How many moves he has made.
        moves: u8,
    }
}

/// The Foreman. Place him in the middle of a level arena 26 tiles wide and 10 high, which may have
/// parked machines in it.
pub static KIND: Kind = Kind {
    place,
    ..foreman("foreman", Traits::empty())
};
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
    ..shots::bullet("foreman_shock", Class::EnemyShot, 2, 110)
};

const fn foreman(name: &'static str, traits: Traits) -> Kind {
    let boss = boss::kind(name, [22, 56], HEALTH, super::AREA);
    Kind {
        traits: boss.traits.union(Traits::BODY).union(traits),
        plate: name!("foreman/shield"),
        title: "The Foreman\nSame crate, better hat",
        moves: "{jump} Stamp   {attack} Fire   {rope} Swing",
        topples: false,
        update,
        draw: look::draw,
        damage,
        ai: Some(tactics::think),
        ..boss
    }
}

fn place(me: &mut Actor, cx: &mut Context) {
    boss::stay_beaten(me, cx);
    moves::fix_rope(me, cx, me.position.x - me.ahead(ENTRANCE));
    me.teleport(moves::on_rope(me, 0));
    me.begin(Phase::Waiting);
}

fn update(me: &mut Actor, cx: &mut Context) {
    machine::announce(me, cx);
    feel_the_rope(me, cx);
    match Phase::of(me) {
        Phase::Waiting => {
            me.status.insert(Status::WEIGHTLESS);
            let home = me.home(cx.assets);
            if boss::is_challenged(cx, |player| (player.position.x - home.x).abs() < WAKES_AT) {
                me.begin(Phase::Arriving);
                cx.sounds.cue(name!("reel"), 0);
            }
        }
        Phase::Arriving => moves::arrive(me, cx),
        Phase::Afoot => moves::go(me, cx),
        Phase::Hauling | Phase::Swinging => moves::swing(me, cx),
        Phase::Riding => hijack::ride(me, cx),
        Phase::Roaring => roar(me, cx),
        Phase::Down => {
            if me.contacts.contains(Contacts::LANDED) {
                me.velocity.x /= 4;
                moves::thud(me, cx);
            }
            gait::coast(me);
            if me.age >= DOWN_TICKS {
                me.begin(Phase::Roaring);
            }
        }
    }
    let phase = Phase::of(me);
    if phase != Phase::Waiting {
        boss::engage(me, cx);
        if !cx.is_player(me) {
            cx.room.camera.lean_towards(me.position.x);
        }
    }
    let is_off_balance = match phase {
        Phase::Afoot => !me.is_grounded() || (*me.kind == KIND && me.age < REST_TICKS),
        Phase::Hauling | Phase::Swinging | Phase::Riding => true,
        _ => false,
    };
    let is_loose = is_off_balance && !me.traits.contains(Traits::PLATED) && !cx.is_player(me);
    me.traits.set(Traits::HEAVY, !is_loose);
    me.traits.set(Traits::SPIKY, phase == Phase::Afoot);
    me.traits.set(Traits::TARGET, phase != Phase::Waiting);
}

/// Takes what the player's rope has done to him since the last tick.
fn feel_the_rope(me: &mut Actor, cx: &mut Context) {
    if me.status.contains(Status::THROWN) {
        me.status = Status::empty();
        hijack::leave(me, cx);
        me.begin(Phase::Down);
        me.traits.insert(Traits::HEAVY);
        State::of_mut(me).moves = State::of(me).moves.wrapping_add(1);
        // The fall never finishes him, or strips him: that takes a hit.
        let least = i16::from(*me.kind == KIND) * (HEALTH / 2) + 1;
        let fall = cx.hit_from(me, FALL_DAMAGE.min(me.health - least), Vec2::ZERO);
        machine::wound(me, cx, fall);
    } else if me.health == HEALTH && *me.kind == KIND && State::of(me).moves >= HINT_AFTER {
        cx.output.hint = match me.traits.contains(Traits::PLATED) {
            true => name!("hint_riot_shield"),
            false => name!("hint_yank"),
        };
    }
}

/// He gets up, and takes another shield off his back if he has any.
fn roar(me: &mut Actor, cx: &mut Context) {
    gait::coast(me);
    match me.age {
        1 => cx.sounds.cue(name!("boss_roar"), 0),
        ARMED_AT if *me.kind == KIND => {
            me.traits.insert(Traits::PLATED);
            cx.sound(name!("stamp"), me.position);
            effects::scatter(cx, &effects::SPARK, me.position, 4, px(2));
        }
        ROAR_TICKS.. if me.is_grounded() => {
            me.begin(Phase::Afoot);
            // Only his first move waits, for his name to leave the screen.
            if State::of(me).moves > 0 {
                me.age = REST_TICKS;
            }
        }
        _ => {}
    }
}

fn damage(me: &mut Actor, cx: &mut Context, hit: Hit) -> bool {
    let is_plated = *me.kind == KIND;
    let damage = match Phase::of(me) {
        Phase::Down => hit.damage * DOWN_FACTOR,
        phase if is_plated || phase == Phase::Roaring => {
            cx.sound(name!("clank"), me.position);
            return false;
        }
        _ => hit.damage,
    };
    // No blow gets through the last of his plate, and only the rope moves him.
    let damage = damage.min(me.health - i16::from(is_plated) * (HEALTH / 2));
    let push = Vec2::ZERO;
    if machine::wound(
        me,
        cx,
        Hit {
            damage,
            push,
            ..hit
        },
    ) {
        hijack::leave(me, cx);
        boss::defeat(me, cx, &DYING);
    } else if is_plated && me.health == HEALTH / 2 {
        cx.transform_keeping_state(me, &STRIPPED);
        me.begin(Phase::Roaring);
        cx.feel(Jolt::BLAST);
        effects::scatter(cx, &effects::DEBRIS, me.position, 6, px(3));
        effects::scatter(cx, &effects::BURST, me.position, 4, px(1));
    }
    true
}

fn die(me: &mut Actor, cx: &mut Context) {
    boss::explode_along(me, cx, me.position + Vec2::px(0, 12));
}
