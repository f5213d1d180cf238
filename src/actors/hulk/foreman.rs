//! The Foreman: a rigger of Hawser's own model, and the test of the splice.
//!
//! He has Hawser's moves. He fires his rivet gun, jumps on the player, swings at him on a rope,
//! and takes over a machine that is standing idle. Stalling that machine throws him out, dazed,
//! and leaves it for the player. Hawser's own guns glance off his plate, and a borrowed machine's
//! blows do not. At half health the plate comes off, and he is quicker without it.

use super::rigger::{self, Figure, Stance};
use crate::actors::machines::stalled;
use crate::actors::parts::ai::{self, Tempo};
use crate::actors::parts::gait::{self, Gait};
use crate::actors::parts::{boss, machine};
use crate::actors::{effects, shots};
use crate::data::Class;
use crate::gfx::{Canvas, Style};
use crate::input::Controls;
use crate::math::{Angle, Fx, Vec2, floor, px, ratio};
use crate::name;
use crate::world::{Actor, Contacts, Context, Faction, Hit, Jolt, Kind, Mind, Mood, Pose, Traits};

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
/// His arena reaches this far each way from where he was placed, and its roof is this high.
const ARENA: Fx = px(200);
const ROOF: Fx = px(160);
/// How long a jump keeps him in the air.
const AIR_TICKS: i32 = 49;
const ROPE: Fx = px(128);
/// A swing starts this far from straight down, in degrees.
const SWING_DEGREES: i32 = 58;
const HAUL_TICKS: u16 = 36;
const SWING_TICKS: u16 = 60;
/// Half his height with his knees up.
const TUCKED: Fx = px(16);
/// His gun is this far above his middle, and this long.
const SHOULDER: Vec2 = Vec2::px(0, -10);
const BARREL: Fx = px(30);
const BOLT_SPEED: Fx = ratio(11, 4);
const TICKS_A_BOLT: u16 = 7;
const VOLLEY_TICKS: u16 = 3 * TICKS_A_BOLT;
const SHOCK_SPEED: Fx = ratio(9, 4);
const ROAR_TICKS: u16 = 60;
const REST_TICKS: u16 = 44;
const DAZED_TICKS: u16 = 170;

// His phases. `age` is reset at each change, `weapon` counts his moves, `mind.goal` is what a move
// is aimed at, and `link` is the machine that he is making for or driving.
const WAITING: u8 = 0;
const ROARING: u8 = 1;
const WALKING: u8 = 2;
const FIRING: u8 = 3;
const JUMPING: u8 = 4;
const HAULING: u8 = 5;
const SWINGING: u8 = 6;
const BOARDING: u8 = 7;
const RIDING: u8 = 8;
const DAZED: u8 = 9;
const RESTING: u8 = 10;

/// His moves in order, with his plate and without.
const ROUTINES: [[u8; 5]; 2] = [
    [BOARDING, FIRING, JUMPING, HAULING, FIRING],
    [HAULING, BOARDING, JUMPING, JUMPING, FIRING],
];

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
        draw,
        damage,
        ai: Some(think),
        ..boss
    }
}

fn next_move(me: &Actor) -> u8 {
    ROUTINES[usize::from(*me.kind == STRIPPED)][usize::from(me.weapon) % ROUTINES[0].len()]
}

fn update(me: &mut Actor, cx: &mut Context) {
    if me.phase != WAITING {
        boss::engage(me, cx);
        cx.stage.camera.lean_towards(me.position.x);
    }
    machine::announce(me, cx);
    let landed = me.is_grounded() && me.age > 2;
    match me.phase {
        WAITING => wait(me, cx),
        WALKING => {
            GAIT.run(me);
            if me.attacks(1) {
                start_move(me, cx);
            }
        }
        FIRING => fire(me, cx),
        JUMPING if landed => stamp(me, cx),
        BOARDING if landed => board(me, cx),
        HAULING | SWINGING => swing(me, cx),
        RIDING => ride(me, cx),
        ROARING if me.age >= ROAR_TICKS => me.begin(WALKING),
        RESTING if me.age >= REST_TICKS && landed => me.begin(WALKING),
        DAZED if me.age >= DAZED_TICKS => me.begin(WALKING),
        ROARING | RESTING | DAZED => gait::coast(me),
        _ => {}
    }
    let harmless = matches!(me.phase, WAITING | BOARDING | RIDING | DAZED);
    me.traits.set(Traits::SPIKY, !harmless);
    me.traits.set(Traits::TARGET, me.phase != RIDING);
    // As an enemy in the line of fire, he would stop the player frobbing the machine that he left.
    me.faction = if me.phase == DAZED {
        Faction::Junk
    } else {
        Faction::Bailiff
    };
    let carried = matches!(me.phase, HAULING | SWINGING | RIDING);
    me.traits.set(Traits::BODY, !carried);
}

fn wait(me: &mut Actor, cx: &mut Context) {
    let is_near = |player: &Actor| (player.position.x - me.position.x).abs() < WAKES_AT;
    if boss::is_challenged(cx, is_near) {
        roar(me, cx);
    }
}

fn roar(me: &mut Actor, cx: &mut Context) {
    me.begin(ROARING);
    cx.sounds.cue(name!("boss_roar"), 0);
    cx.stage.feel(Jolt::THUD);
}

fn start_move(me: &mut Actor, cx: &mut Context) {
    let mut phase = next_move(me);
    me.weapon = (me.weapon + 1) % ROUTINES[0].len() as u8;
    let home = me.home(cx.assets);
    if phase == BOARDING {
        let idle = cx.actors(Class::Machine).filter(|other| is_idle(other));
        match idle.min_by_key(|other| (other.position.x - me.position.x).abs()) {
            Some(other) => (me.link, me.mind.goal) = (Some(other.handle), other.position),
            None => phase = JUMPING,
        }
    }
    me.begin(phase);
    let within = |reach: Fx| me.mind.goal.x.min(home.x + reach).max(home.x - reach);
    match phase {
        FIRING => {
            me.velocity.x = Fx::ZERO;
            me.aim = (me.mind.goal - me.position - SHOULDER).angle();
        }
        HAULING => {
            me.mind.goal = Vec2::new(within(ARENA - ROPE + px(12)), home.y - ROOF);
            me.face((me.mind.goal.x - me.position.x).to_bits());
            (me.half.y, me.velocity) = (TUCKED, Vec2::ZERO);
            cx.sound(name!("hook_bite"), me.position);
        }
        _ => {
            let across = (within(ARENA) - me.position.x) / AIR_TICKS;
            me.velocity = Vec2::new(across, -GAIT.jump_speed);
            me.face(across.to_bits());
            cx.sound(name!("hop"), me.position);
            effects::kick_dust(cx, me);
        }
    }
}

/// Three bolts along one line, close enough together for one jump to clear.
fn fire(me: &mut Actor, cx: &mut Context) {
    if me.age > VOLLEY_TICKS {
        me.begin(RESTING);
    } else if me.age % TICKS_A_BOLT == 1 {
        let muzzle = me.position + SHOULDER + Vec2::polar(me.aim, BARREL);
        cx.shoot(me, &shots::BOLT, muzzle, Vec2::polar(me.aim, BOLT_SPEED));
        cx.sound(name!("bolt"), muzzle);
    }
}

fn stamp(me: &mut Actor, cx: &mut Context) {
    me.begin(RESTING);
    me.velocity.x = Fx::ZERO;
    cx.stage.feel(Jolt::THUD);
    cx.sound(name!("boss_slam"), me.position);
    effects::kick_dust(cx, me);
    let push = Vec2::new(me.ahead(px(2)), px(-3));
    cx.strike(me.bounds(), me.faction, cx.hit_from(me, 2, push));
    for side in [-1, 1] {
        let start = me.feet() + Vec2::px(side * 14, -6);
        cx.shoot(me, &SHOCK, start, Vec2::new(SHOCK_SPEED * side, Fx::ZERO));
    }
}

/// Reels up to one end of a pendulum that hangs from `mind.goal`, and swings to the other.
fn swing(me: &mut Actor, cx: &mut Context) {
    let elapsed = if me.phase == SWINGING { me.age } else { 0 };
    let beat = Angle::turns(1, 2 * SWING_TICKS as i32).times(elapsed.into());
    let tenths = floor(me.ahead(beat.cos()) * (SWING_DEGREES * 10));
    let lean = Angle::turns(1, 3600).times(tenths as u32);
    let way = me.mind.goal + Vec2::polar(Angle::DOWN + lean, ROPE) - me.position;
    if me.phase == HAULING {
        me.velocity = way / i32::from(HAUL_TICKS.saturating_sub(me.age) / 2 + 1);
        if me.age % 8 == 0 {
            cx.sound(name!("reel"), me.position);
        }
        if me.age >= HAUL_TICKS {
            me.begin(SWINGING);
        }
    } else if me.age >= SWING_TICKS {
        (me.half, me.velocity) = (KIND.half, Vec2::ZERO);
        me.contacts = Contacts::empty();
        me.begin(if *me.kind == KIND { RESTING } else { JUMPING });
        cx.sound(name!("release"), me.position);
    } else {
        me.velocity = way;
        let kick = cx.hit_from(me, 2, Vec2::new(me.ahead(px(2)), px(-3)));
        if let Some(victim) = cx.victim_in(me.bounds().grown(-2), me.faction, None) {
            cx.deal(victim, kick);
        }
    }
}

fn is_idle(machine: &Actor) -> bool {
    *machine.kind == stalled::KIND && machine.health > 0
}

/// Takes over the machine that he has landed on, unless the player got there first.
fn board(me: &mut Actor, cx: &mut Context) {
    me.velocity.x = Fx::ZERO;
    let reach = me.bounds().grown(16);
    let take = |machine: &mut Actor, cx: &mut Context| {
        let free = is_idle(machine) && reach.overlaps(machine.bounds());
        if free {
            cx.transform(machine, machine.former);
            machine.health = machine.kind.health;
            cx.sound(name!("board"), machine.position);
        }
        free.then_some(machine.health as u8)
    };
    match me.link.and_then(|machine| cx.with(machine, take)).flatten() {
        Some(health) => {
            me.begin(RIDING);
            me.jump_buffer = health;
            effects::scatter(cx, &effects::SPARK, me.position, 6, px(2));
        }
        None => me.begin(RESTING),
    }
}

/// Keeps his machine on the player's trail, and shares its wounds: `jump_buffer` is the health
/// that it last had.
fn ride(me: &mut Actor, cx: &mut Context) {
    let quarry = cx.player().map(|player| player.position);
    let machine = me.link.and_then(|machine| cx.get_mut(machine));
    let health = machine.as_ref().map_or(0, |machine| machine.health);
    me.health = (me.health - (i16::from(me.jump_buffer) - health).max(0)).max(1);
    me.jump_buffer = health as u8;
    match machine.filter(|machine| machine.faction == Faction::Bailiff) {
        Some(machine) => {
            me.velocity = machine.feet() - me.feet();
            if let Some(quarry) = quarry.filter(|_| machine.mind.mood != Mood::Hunting) {
                (machine.mind.mood, machine.mind.goal) = (Mood::Searching, quarry);
                machine.mind.glances = 0;
            }
        }
        None => {
            // He is thrown clear of the walls, and of the machine, which is the player's to take.
            let home = me.home(cx.assets);
            let x = me
                .position
                .x
                .min(home.x + ARENA - px(8))
                .max(home.x - ARENA + px(8));
            me.teleport(Vec2::new(x, me.position.y.min(home.y - me.half.y)));
            me.face(quarry.map_or(0, |quarry| ai::side_of(me, quarry)));
            me.velocity = Vec2::new(me.ahead(ratio(-3, 2)), px(-5));
            me.begin(DAZED);
            cx.sound(name!("eject"), me.position);
        }
    }
}

fn damage(me: &mut Actor, cx: &mut Context, hit: Hit) -> bool {
    let by_machine = cx.stage.is_borrowing();
    if matches!(me.phase, WAITING | ROARING) || (*me.kind == KIND && !by_machine) {
        cx.sound(name!("clank"), me.position);
        return false;
    }
    let damage = hit.damage * if me.phase == DAZED { 2 } else { 1 };
    if machine::wound(me, cx, Hit { damage, ..hit }) {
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
    (me.velocity, me.weapon, me.mind) = (Vec2::ZERO, 0, Mind::BLANK);
    cx.stage.feel(Jolt::BLAST);
}

fn die(me: &mut Actor, cx: &mut Context) {
    boss::explode_along(me, cx, me.position + Vec2::px(0, 12));
}

fn think(mind: &mut Mind, me: &Actor, cx: &Context) -> Controls {
    const TEMPOS: [Tempo; 2] = [Tempo::new(40, 1, 2), Tempo::new(26, 1, 2)];
    let Some(player) = cx.player().filter(|_| me.phase == WALKING) else {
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

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    if me.phase == RIDING {
        let over_the_machine = pose.feet(me).offset(0, -50);
        canvas.animate(
            name!("foreman/spark"),
            me.age,
            over_the_machine,
            Style::PLAIN,
        );
        return;
    }
    let winding_up = me.timer > 0;
    let dazed = me.phase == DAZED || *me.kind == DYING;
    // Each move has its own wind-up, so the player can tell which is coming.
    let stance = match (me.phase, next_move(me)) {
        (HAULING | SWINGING, _) => Stance::Hanging(pose.lens.project(me.mind.goal)),
        _ if !me.is_grounded() => Stance::Airborne,
        _ if dazed => Stance::Slumped,
        (FIRING, _) => Stance::Aiming(me.aim),
        (WALKING, FIRING) if winding_up => {
            Stance::Aiming((me.mind.goal - me.position - SHOULDER).angle())
        }
        (WALKING, HAULING) if winding_up => Stance::Reaching,
        (WALKING, _) if winding_up => Stance::Crouching(i32::from(me.timer) / 2),
        (ROARING, _) => Stance::Reaching,
        (RESTING, _) => Stance::Crouching(10 - i32::from(me.age) / 2),
        _ if me.velocity.x.abs() > ratio(1, 4) => Stance::Running,
        _ => Stance::Standing,
    };
    let face = match me.phase {
        _ if dazed => name!("foreman/dazed"),
        _ if winding_up || me.phase == ROARING => name!("foreman/angry"),
        _ => name!("foreman/calm"),
    };
    let figure = Figure {
        stance,
        face,
        plated: *me.kind == KIND,
        age: me.age,
    };
    rigger::draw(canvas, pose.feet(me), pose.style, &figure);
}
