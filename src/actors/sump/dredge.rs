//! The Dredge: a worm of buckets, and the test of the wheel.
//!
//! It lies in the brick, makes the place where it will come out glow, and runs along one
//! [`Track`]. Nothing hurts it from outside, but once in each run it swallows a mine in its way.

use super::track::{HALF_ARENA, REARED, Track};
use super::{bucket, spitter, worm};
use crate::actors::effects;
use crate::actors::parts::{boss, machine};
use crate::gfx::{Canvas, Style};
use crate::math::{Angle, Bounds, Vec2, px, ratio};
use crate::world::{Actor, Context, Jolt, Kind, Pose, Traits};
use crate::{name, phases, state};

/// Twelve mines.
const HEALTH: i16 = 60;
const BITE: i16 = 2;
/// It wakes when the player is this near its floor.
const WAKES_AT: i32 = 40;
/// It waits this deep in the brick.
const DEPTH: i32 = 48;
/// It comes up no nearer to a wall than this.
const WALL_MARGIN: i32 = 16;
/// It stays reared for this long, and spits twice.
const REARING_TICKS: u16 = 110;
const VOLLEYS: [(u16, [i32; 2]); 2] = [(50, [5, 13]), (85, [9, 17])];
/// How fast it struggles on as it dies.
const DYING_SPEED: u16 = 2;

/// How it fights, for one half of its health.
struct Temper {
    /// Ticks of warning before each run.
    warning: u16,
    /// Pixels a tick.
    speed: u16,
    tracks: [Track; 4],
}

const CALM: Temper = Temper {
    warning: 76,
    speed: 4,
    tracks: [Track::Breach, Track::Breach, Track::Trawl, Track::Weave],
};
const FURIOUS: Temper = Temper {
    warning: 54,
    speed: 5,
    tracks: [Track::Rear, Track::Weave, Track::Breach, Track::Trawl],
};

phases! {
    /// What it is doing.
    pub enum Phase {
        Asleep,
        Warning,
        Running,
    }
}

state! {
    struct State {
        /// Where it comes out of the brick.
        hole: Vec2,
        /// How far it has gone in this run, in pixels.
        gone: u16,
        /// How many runs it has made in this temper.
        runs: u8,
        /// Ticks left of feeling a mine that it swallowed.
        sick: u8,
    }
}

/// The Dredge. Place it in the middle of the floor of an arena 16 tiles wide, whose floor and
/// walls are also on the front layer, to hide it. It raises `signal` when it is destroyed.
pub static KIND: Kind = Kind {
    place: |me, cx| {
        boss::stay_beaten(me, cx);
        me.traits.remove(Traits::TARGET);
        me.teleport(me.home(cx.assets) + Vec2::px(0, DEPTH));
    },
    ..dredge("dredge", Traits::empty())
};
/// At half health: quicker, and it rears up to spit acid.
pub static ENRAGED: Kind = dredge("dredge_enraged", Traits::UNPLACED);
/// Going up, bucket by bucket.
pub static DYING: Kind = boss::dying(dredge("dredge_dying", Traits::empty()), die);

const fn dredge(name: &'static str, traits: Traits) -> Kind {
    let boss = boss::kind(name, [30, 30], HEALTH, super::AREA);
    Kind {
        traits: boss.traits.union(traits),
        update,
        draw,
        damage: worm::shrug_off,
        ..boss
    }
}

fn temper(me: &Actor) -> &'static Temper {
    if *me.kind == KIND { &CALM } else { &FURIOUS }
}

/// The track that `head` is on, or is about to take.
pub fn track(head: &Actor) -> Track {
    let tracks = &temper(head).tracks;
    tracks[usize::from(State::of(head).runs) % tracks.len()]
}

/// Whether `head` has started along its track.
pub fn is_out(head: &Actor) -> bool {
    Phase::of(head) == Phase::Running
}

/// The place on `head`'s track that is `behind` it, and the heading there.
pub(super) fn place_behind(head: &Actor, behind: i32, clock: u32) -> (Vec2, Angle) {
    let (offset, heading) = track(head).at(i32::from(State::of(head).gone) - DEPTH - behind, clock);
    let offset = Vec2::new(head.ahead(offset.x), offset.y);
    (State::of(head).hole + offset, heading)
}

fn recover(me: &mut Actor) {
    State::of_mut(me).sick = State::of(me).sick.saturating_sub(1);
}

fn update(me: &mut Actor, cx: &mut Context) {
    recover(me);
    match Phase::of(me) {
        Phase::Asleep => return sleep(me, cx),
        Phase::Warning if me.age >= temper(me).warning => me.begin(Phase::Running),
        Phase::Warning if me.age % 24 == 1 => {
            cx.sound(name!("rumble"), State::of(me).hole);
            effects::scatter(cx, &effects::DUST, State::of(me).hole, 3, px(1));
        }
        Phase::Warning => {}
        Phase::Running => run(me, cx),
    }
    boss::engage(me, cx);
}

fn sleep(me: &mut Actor, cx: &mut Context) {
    let floor = me.home(cx.assets).y;
    let is_down = |player: &Actor| player.position.y > floor - px(WAKES_AT);
    if boss::is_challenged(cx, is_down) {
        cx.sounds.cue(name!("boss_roar"), 0);
        choose_a_place(me, cx);
        bucket::string_behind(me, cx);
    }
}

/// Starts the warning: under the player, or in the wall that is farther from them.
fn choose_a_place(me: &mut Actor, cx: &mut Context) {
    let (home, track) = (me.home(cx.assets), track(me));
    let prey = cx.player().map_or(home.x, |player| player.position.x) - home.x;
    let side = if prey < 0 { -1 } else { 1 };
    let limit = px(HALF_ARENA - WALL_MARGIN);
    let (x, heading) = match track.crosses() {
        true => (px(-side * HALF_ARENA), side),
        false => (prey.max(-limit).min(limit), -side),
    };
    State::of_mut(me).hole = home + Vec2::new(x, px(-track.height()));
    me.face(heading);
    me.begin(Phase::Warning);
    State::of_mut(me).gone = 0;
    State::of_mut(me).sick = 0;
    let (position, heading) = place_behind(me, 0, cx.room.clock);
    me.teleport(position);
    me.aim = heading;
    me.traits.remove(Traits::TARGET);
}

fn run(me: &mut Actor, cx: &mut Context) {
    let (track, speed) = (track(me), temper(me).speed);
    State::of_mut(me).gone = match track {
        Track::Rear if me.age > REARING_TICKS => State::of(me).gone.saturating_sub(speed),
        Track::Rear => (State::of(me).gone + speed).min((DEPTH + REARED) as u16),
        _ => State::of(me).gone + speed,
    };
    advance(me, cx);
    if track == Track::Rear {
        spit(me, cx);
    }
    let in_the_open = !cx.room.terrain.blocks(me.position);
    me.traits.set(Traits::TARGET, in_the_open);
    if is_hungry(me) && in_the_open {
        let jaws = Vec2::polar(me.aim, px(18));
        let jaws = me.position + Vec2::new(me.ahead(jaws.x), jaws.y);
        let bite = cx.hit_from(me, BITE, Vec2::new(me.ahead(px(2)), px(-4)));
        cx.strike(Bounds::around(jaws, Vec2::px(12, 12)), me.faction, bite);
    }
    if State::of(me).sick > 0 && me.age % 6 == 0 {
        effects::puff(cx, &effects::SMOKE, me.position, Vec2::ZERO);
    }
    if let Some(meal) = is_hungry(me).then(|| worm::swallow(me, cx)).flatten() {
        State::of_mut(me).sick = u8::MAX;
        if machine::wound(me, cx, meal) {
            return start_to_die(me, cx);
        }
        me.hurt = 30;
    }
    if State::of(me).gone == 0
        || i32::from(State::of(me).gone) > 2 * DEPTH + track.length() + worm::LENGTH
    {
        next_run(me, cx);
    }
}

fn is_hungry(me: &Actor) -> bool {
    State::of(me).sick == 0 && track(me) != Track::Weave
}

/// Moves the head to how far it has gone, and breaks any brick that it goes in or out of.
fn advance(me: &mut Actor, cx: &mut Context) {
    let was_buried = cx.room.terrain.blocks(me.position);
    (me.position, me.aim) = place_behind(me, 0, cx.room.clock);
    if was_buried != cx.room.terrain.blocks(me.position) {
        worm::break_through(cx, me.position);
    }
}

/// Each volley is a fan with gaps to stand in. Its speeds are in eighths of a pixel a tick.
fn spit(me: &Actor, cx: &mut Context) {
    let Some(&(_, [near, far])) = VOLLEYS.iter().find(|&&(age, _)| age == me.age) else {
        return;
    };
    for eighths in [-far, -near, near, far] {
        let velocity = Vec2::new(ratio(eighths, 8), px(-3));
        cx.shoot(me, &spitter::GOB, me.position - Vec2::px(0, 16), velocity);
    }
    cx.sound(name!("splash"), me.position);
}

fn next_run(me: &mut Actor, cx: &mut Context) {
    State::of_mut(me).runs = State::of(me).runs.wrapping_add(1);
    if *me.kind == KIND && me.health <= HEALTH / 2 {
        cx.transform(me, &ENRAGED);

        cx.sounds.cue(name!("boss_roar"), 0);
        cx.feel(Jolt::THUD);
    }
    choose_a_place(me, cx);
}

fn start_to_die(me: &mut Actor, cx: &mut Context) {
    boss::defeat(me, cx, &DYING);
    me.set_phase(Phase::Running);
}

/// It drags itself most of the way out, where all of it can be seen to go up.
fn die(me: &mut Actor, cx: &mut Context) {
    recover(me);
    let farthest = DEPTH + (track(me).length() - DEPTH).max(REARED);
    if i32::from(State::of(me).gone) < farthest {
        State::of_mut(me).gone += DYING_SPEED;
    }
    advance(me, cx);
    let middle = me.home(cx.assets) - Vec2::px(0, 24);
    boss::explode_along(me, cx, middle);
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    match Phase::of(me) {
        Phase::Asleep => {}
        Phase::Warning => {
            let style = Style {
                mirrored: pose.style.mirrored,
                ..Style::PLAIN
            };
            let outwards = match track(me).crosses() {
                true => Angle::RIGHT,
                false => Angle::UP,
            };
            let frame = canvas.frame(name!("dredge/omen"), me.age);
            canvas.rotated(
                frame,
                pose.lens.project(State::of(me).hole),
                outwards,
                style,
            );
        }
        _ => worm::draw_head(me, canvas, pose, is_hungry(me), State::of(me).sick > 0),
    }
}
