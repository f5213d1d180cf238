//! The lever that runs the crowd room, which is also the benchmark. It keeps the cage above it
//! stocked with three machines to five shots to eight effects, and shows the counts.
//!
//! The machines are the game's own, with their own health. They fight, stall and blow up as they
//! would anywhere, and only those still fighting are counted.

use crate::actors::items::scrap;
use crate::actors::machines::{chaser, crawler, flyer, hopper, mite, walker};
use crate::actors::{effects, shots};
use crate::data::Class;
use crate::gfx::{Align, Blend, Canvas, Colour, Number, Rect, SCREEN};
use crate::math::{Fx, Point, Vec2, px, ratio};
use crate::world::{Actor, Context, Driver, Faction, Frob, Handle, Kind, Offer, Pose};
use crate::{name, properties, state};

/// Each class's share of a crowd of sixteen.
pub const SHARES: [(Class, usize); 3] = [
    (Class::Machine, 3),
    (Class::EnemyShot, 5),
    (Class::Effect, 8),
];
/// The scale is the crowd in sixteens. The lever steps it up to this, and round again.
pub const MAX_SCALE: u16 = 56;
const MIN_SCALE: u16 = 8;
/// How many machines and shots are made in advance of those that the rest of the tick will use up.
const SPARES: [usize; 2] = [4, 16];
/// The most of either that is made in one tick.
const AT_ONCE: usize = 16;

/// The crowd's shots are the Bailiffs', and hit only vermin. Once in this many ticks the vermin get
/// one too.
const VERMIN_SHOT_EVERY: u32 = 8;
/// Nobody can reach the scrap that a machine leaves, so it is swept up after this many ticks.
const SWEEP_AFTER: u16 = 30;

/// The cage, from the lever's feet: its lowest floor, half its width, and its shelves.
const CAGE_FLOOR: Fx = px(-48);
const CAGE_HALF_WIDTH: Fx = px(128);
const SHELVES: usize = 4;
const SHELF_PITCH: i32 = 48;

/// The slots are given to them in squads of this many, as a map would list them.
const SQUAD: usize = 12;
static TROUPE: [&Kind; 8] = [
    &walker::KIND,
    &mite::KIND,
    &hopper::KIND,
    &flyer::KIND,
    &crawler::KIND,
    &walker::KIND,
    &chaser::KIND,
    &hopper::KIND,
];

properties! {
    struct Properties {
        required scale: Number(MIN_SCALE as i32, MAX_SCALE as i32),
    }
}

state! {
    struct State {
        /// The crowd, in sixteens.
        scale: u16,
        /// How many machines are fighting.
        fighting: u16,
    }
}

/// The lever.
pub static KIND: Kind = Kind {
    properties: Properties::LIST,
    area: super::AREA,
    place: |me, cx| State::of_mut(me).scale = Properties::of(me, cx.assets).scale as u16,
    update,
    draw,
    frob: Some(&Frob {
        public: false,
        offer,
        act: step_up,
    }),
    ..Kind::new("ringmaster", Class::Fixture, [14, 22])
};

fn offer(me: &Actor, _: &Actor, _: &Context) -> Offer {
    Offer::verb(if State::of(me).scale < MAX_SCALE {
        "More"
    } else {
        "Fewer"
    })
}

fn step_up(me: &mut Actor, _: Handle, cx: &mut Context) {
    cx.sound(name!("switch"), me.position);
    State::of_mut(me).scale += 1;
    if State::of(me).scale > MAX_SCALE {
        State::of_mut(me).scale = MIN_SCALE;
        let spare = |cx: &Context| {
            cx.actors(Class::Machine)
                .find(|machine| !cx.is_player(machine))
                .map(|machine| machine.handle)
        };
        while let Some(machine) = spare(cx) {
            cx.remove(machine);
        }
    }
}

fn update(me: &mut Actor, cx: &mut Context) {
    let floor = me.feet() + Vec2::new(Fx::ZERO, CAGE_FLOOR);
    mend_spectator(cx);
    let fighting = take_stock(cx);
    State::of_mut(me).fighting = fighting as u16;
    let scale = usize::from(State::of(me).scale);
    let counts = [fighting, cx.room.count(Class::EnemyShot)];
    for (index, count) in counts.into_iter().enumerate() {
        let (class, share) = SHARES[index];
        let wanted = share * scale + SPARES[index];
        for _ in 0..wanted.saturating_sub(count).min(AT_ONCE) {
            match class {
                Class::Machine => add_machine(cx, floor),
                _ => add_shot(cx, floor, Faction::Bailiff),
            }
        }
    }
    // Embers are lit in an even stream that keeps up the effects' share. The fight's are extra.
    let (wanted, lasts) = (SHARES[2].1 * scale, usize::from(effects::EMBER.life) - 1);
    let turn = cx.room.clock as usize % lasts;
    for _ in wanted * turn / lasts..wanted * (turn + 1) / lasts {
        add_ember(cx, floor);
    }
    if cx.room.clock % VERMIN_SHOT_EVERY == 0 {
        add_shot(cx, floor, Faction::Vermin);
    }
}

/// A bomb on the cage's floor just reaches Hawser's head, and his death would empty the room.
fn mend_spectator(cx: &mut Context) {
    let full = cx.seat.full_health();
    if let Some(hawser) = cx.seat.body().and_then(|body| cx.get_mut(body)) {
        hawser.health = full;
    }
}

/// Counts the machines that are fighting, and sweeps up one piece of scrap.
fn take_stock(cx: &mut Context) -> usize {
    let is_litter = |item: &&Actor| *item.kind == scrap::KIND && item.age > SWEEP_AFTER;
    let litter = cx.actors(Class::Item).find(is_litter);
    if let Some(litter) = litter.map(|litter| litter.handle) {
        cx.remove(litter);
    }
    let machines = cx.actors(Class::Machine);
    machines.filter(|other| other.driver == Driver::Ai).count()
}

fn add_machine(cx: &mut Context, floor: Vec2) {
    let Some(slot) = cx.room.vacancy(Class::Machine) else {
        return;
    };
    let (kind, shelf) = (TROUPE[slot / SQUAD % TROUPE.len()], slot % SHELVES);
    let x = cx.room.random.spread(CAGE_HALF_WIDTH - kind.half.x);
    cx.spawn(
        kind,
        floor + Vec2::new(x, px(-SHELF_PITCH * shelf as i32) - kind.half.y),
    );
}

fn add_shot(cx: &mut Context, floor: Vec2, faction: Faction) {
    let random = &mut cx.room.random;
    let (side, height) = (random.below(2) as i32 * 2 - 1, 6 + random.below(160) as i32);
    let speed = ratio(3, 2) + random.spread(ratio(1, 2));
    if let Some(shot) = cx.spawn(
        &shots::BOLT,
        floor + Vec2::new((CAGE_HALF_WIDTH - px(4)) * side, px(-height)),
    ) {
        (shot.faction, shot.velocity.x) = (faction, -speed * side);
    }
}

/// Two fountains, one in each bottom corner.
fn add_ember(cx: &mut Context, floor: Vec2) {
    let random = &mut cx.room.effect_random;
    let side = random.below(2) as i32 * 2 - 1;
    let velocity = Vec2::new(
        (px(2) + random.spread(ratio(3, 2))) * -side,
        px(-4) + random.spread(px(1)),
    );
    let corner = floor + Vec2::new(CAGE_HALF_WIDTH * side, px(-4));
    effects::puff(cx, &effects::EMBER, corner, velocity);
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    const TOP: i32 = 178;
    let art = if State::of(me).scale % 2 == 0 {
        name!("lever/off")
    } else {
        name!("lever/on")
    };
    canvas.animate(art, me.age, pose.feet(me), pose.style);

    let world = pose.lens.world;
    canvas.fill(
        Rect::new(0, TOP - 1, SCREEN.x, 14),
        Colour::grey(150),
        Blend::Subtract,
    );
    let counts = [
        State::of(me).fighting.into(),
        world.room.count(Class::EnemyShot),
        world.room.particles.count(),
    ];
    let figures = counts.into_iter().chain([counts.iter().sum()]);
    for (count, (x, label)) in figures.zip([
        (44, " machines"),
        (128, " shots"),
        (192, " effects"),
        (268, " in all"),
    ]) {
        canvas.text(
            Number::new(count as u32).as_str(),
            Point::new(x, TOP),
            Align::Right,
            Colour::NEUTRAL,
        );
        canvas.text(
            label,
            Point::new(x, TOP),
            Align::Left,
            Colour::rgb(140, 118, 56),
        );
    }
}
