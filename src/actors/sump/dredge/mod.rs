//! The Dredge: a worm of buckets, and the test of the wheel and of riding a rope.
//!
//! It lies in the brick, makes the place where it will come out glow, and swims through brick and
//! air alike. At first nothing hurts it but a mine that it swallows. Then it learns better, and
//! bursts its casing. A hook in its head holds the gear case open, while it bucks to be rid of it.

pub mod bucket;
mod look;
mod moves;
mod tactics;
pub mod track;

use self::track::{HALF_ARENA, Track};
use super::worm;
use crate::actors::effects;
use crate::actors::parts::{boss, machine};
use crate::math::{Angle, Fx, Vec2, px};
use crate::world::{Actor, Context, Hit, Kind, Seat, Traits};
use crate::{name, phases, state};

const HEALTH: i16 = 50;
/// It swallows no more mines once it is down to this.
pub const WISE_AT: i16 = 35;
const TOP_SPEED: Fx = px(4);
/// It wakes when the player is this near its floor.
const WAKES_AT: i32 = 40;
/// It waits this deep in the brick.
const DEPTH: i32 = 48;
/// It comes up no nearer to a wall than this.
const WALL_MARGIN: i32 = 16;
/// It bucks for this long to make its entrance, and to throw a rider.
const ENTRANCE_TICKS: u8 = 90;
const RIDE_TICKS: u8 = 170;
/// A hint is given after this many runs in which a temper has taken no harm.
const RUNS_BEFORE_HINT: u8 = 5;

/// How it fights, for one part of its health.
struct Temper {
    /// Ticks of warning before each run.
    warning: u8,
    tracks: [Track; 4],
}

const CALM: Temper = Temper {
    warning: 70,
    tracks: [Track::Breach, Track::Breach, Track::Trawl, Track::Weave],
};
const FURIOUS: Temper = Temper {
    warning: 50,
    tracks: [Track::Trawl, Track::Vault, Track::Weave, Track::Vault],
};

phases! {
    /// What it is doing.
    pub enum Phase {
        Swimming,
        Asleep,
        /// All of it is in the brick, under the place that glows.
        Lurking,
    }
}

state! {
    struct State {
        /// Where it comes out of the brick. Under the player, it is where it last had room.
        hole: Vec2,
        /// How far its head has gone since it was last in the open, in pixels.
        buried: u16,
        /// How many runs it has begun in this temper.
        runs: u8,
        /// Ticks left of bucking.
        bucking: u8,
        /// Whether it has swallowed a mine on this run.
        is_sick: bool,
        /// Whether it has bucked on this run, and so does no harm until the next.
        is_harmless: bool,
    }
}

/// The Dredge. Place it in the middle of the floor of an arena 16 tiles wide, whose floor and
/// walls are also on the front layer, to hide it. It raises `signal` when it is destroyed.
pub static KIND: Kind = Kind {
    place: |me, cx| {
        boss::stay_beaten(me, cx);
        me.traits.remove(Traits::TARGET);
        me.teleport(me.home(cx.assets) + Vec2::px(0, DEPTH));
        me.set_phase(Phase::Asleep);
    },
    ..dredge("dredge", Traits::empty())
};
/// With its casing burst: quicker to come out, spitting acid, and to be ridden.
pub static ENRAGED: Kind = dredge("dredge_enraged", Traits::UNPLACED.union(Traits::GRIP));
/// Going up, bucket by bucket.
pub static DYING: Kind = boss::dying(dredge("dredge_dying", Traits::empty()), |me, cx| {
    boss::explode_along(me, cx, me.position)
});

const fn dredge(name: &'static str, traits: Traits) -> Kind {
    let boss = boss::kind(name, [30, 30], HEALTH, super::AREA);
    Kind {
        traits: boss.traits.union(traits),
        title: "The Dredge\nValue: nil",
        moves: "Swims through brick   {attack} Bite   {jump} Spit",
        update,
        draw: look::draw,
        damage,
        ai: Some(tactics::think),
        ..boss
    }
}

fn temper(me: &Actor) -> &'static Temper {
    if *me.kind == KIND { &CALM } else { &FURIOUS }
}

/// The track that `head` is on, or is lying in wait to take.
pub fn track(head: &Actor) -> Track {
    let tracks = &temper(head).tracks;
    tracks[usize::from(State::of(head).runs) % tracks.len()]
}

fn update(me: &mut Actor, cx: &mut Context) {
    machine::announce(me, cx);
    match Phase::of(me) {
        Phase::Asleep => return sleep(me, cx),
        Phase::Swimming if me.wind_up > 0 => lie_in_wait(me, cx),
        Phase::Swimming => {
            feel_the_rope(me, cx);
            moves::swim(me, cx);
        }
        Phase::Lurking if me.wind_up == 0 => me.begin(Phase::Swimming),
        Phase::Lurking if me.age % 24 == 1 => {
            cx.sound(name!("rumble"), State::of(me).hole);
            effects::scatter(cx, &effects::DUST, State::of(me).hole, 3, px(1));
        }
        Phase::Lurking => {}
    }
    boss::engage(me, cx);
    if Phase::of(me) == Phase::Lurking && State::of(me).runs > RUNS_BEFORE_HINT {
        match me.health {
            HEALTH => cx.output.hint = name!("hint_feed"),
            WISE_AT => cx.output.hint = name!("hint_ride"),
            _ => {}
        }
    }
}

/// It makes its entrance through the middle of the floor, and loops the loop.
fn sleep(me: &mut Actor, cx: &mut Context) {
    let floor = me.home(cx.assets).y;
    let is_down = |player: &Actor| player.position.y > floor - px(WAKES_AT);
    if boss::is_challenged(cx, is_down) {
        bucket::string_behind(me, cx);
        me.begin(Phase::Swimming);
        me.aim = Angle::UP;
        buck(me, cx, ENTRANCE_TICKS);
    }
}

fn buck(me: &mut Actor, cx: &mut Context, ticks: u8) {
    let state = State::of_mut(me);
    (state.bucking, state.is_harmless) = (ticks, true);
    cx.sounds.cue(name!("boss_roar"), 0);
}

/// Once in a run, a rider makes it bolt for the roof. It stops when it tires, or he lets go.
fn feel_the_rope(me: &mut Actor, cx: &mut Context) {
    // Its name goes up as its entrance ends, where that hides none of it.
    if *me.kind == KIND && State::of(me).bucking == 1 {
        boss::enter(me, cx);
    }
    let state = State::of_mut(me);
    state.bucking = state.bucking.saturating_sub(1);
    if *me.kind == ENRAGED {
        if !cx.seat.hangs_from(me) {
            State::of_mut(me).bucking = 0;
        } else if !State::of(me).is_harmless {
            buck(me, cx, RIDE_TICKS);
        }
    }
    me.traits.set(Traits::SPIKY, !State::of(me).is_harmless);
}

/// Tunnels unseen to its next run: under the player, or in the wall that is farther from them.
fn lie_in_wait(me: &mut Actor, cx: &mut Context) {
    let state = State::of_mut(me);
    (state.runs, state.buried) = (state.runs.wrapping_add(1), 0);
    (state.is_sick, state.is_harmless) = (false, false);
    let (home, track) = (me.home(cx.assets), track(me));
    let prey = cx.quarry(State::of(me).runs);
    let prey = prey.map_or(home.x, |player| player.position.x) - home.x;
    let limit = px(HALF_ARENA - WALL_MARGIN);
    let (x, heading) = match track.crosses() {
        true if prey < 0 => (px(HALF_ARENA), Angle::LEFT),
        true => (px(-HALF_ARENA), Angle::RIGHT),
        false => (prey.max(-limit).min(limit), Angle::UP),
    };
    let hole = home + Vec2::new(x, px(-track.height()));
    State::of_mut(me).hole = hole;
    me.teleport(hole - Vec2::polar(heading, px(DEPTH)));
    (me.aim, me.velocity) = (heading, Vec2::ZERO);
    me.begin(Phase::Lurking);
}

/// Takes the blast of a mine that it has swallowed. The last that it will take bursts its casing.
fn digest(me: &mut Actor, cx: &mut Context, meal: Hit) {
    machine::wound(me, cx, meal);
    me.hurt = 30;
    State::of_mut(me).is_sick = true;
    if me.health <= WISE_AT {
        cx.transform_keeping_state(me, &ENRAGED);
        effects::scatter(cx, &effects::EXPLOSION, me.position, 4, px(2));
        effects::scatter(cx, &effects::DEBRIS, me.position, 8, px(4));
        buck(me, cx, 0);
        State::of_mut(me).runs = 0;
    }
}

/// Whether a rider's line is holding `me`'s gear case open.
fn is_open(me: &Actor, seat: &Seat) -> bool {
    *me.kind == ENRAGED && seat.hangs_from(me)
}

fn damage(me: &mut Actor, cx: &mut Context, hit: Hit) -> bool {
    if !is_open(me, cx.seat) {
        return worm::shrug_off(me, cx, hit);
    }
    if machine::wound(me, cx, hit) {
        // It drops where it can be boarded, if it is clear of the brick.
        me.traits
            .set(Traits::BODY, cx.room.terrain.fits(me.bounds()));
        let rider = cx.player().map_or(me.position, |player| player.position);
        let state = State::of_mut(me);
        (state.hole, state.is_sick, state.bucking) = (rider, false, 0);
        boss::defeat(me, cx, &DYING);
    }
    true
}
