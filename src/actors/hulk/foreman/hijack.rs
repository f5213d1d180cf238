//! How the Foreman takes over a parked machine, drives it, and is thrown out of it.

use super::{ARENA, Phase, State};
use crate::actors::effects;
use crate::actors::machines::stalled;
use crate::actors::parts::ai;
use crate::math::{Fx, Vec2, px, ratio};
use crate::name;
use crate::world::{Actor, Context, Faction, Mood};

pub(super) fn is_idle(machine: &Actor) -> bool {
    *machine.kind == stalled::KIND && machine.health > 0
}

/// Takes over the machine that he has landed on, unless the player got there first.
pub(super) fn board(me: &mut Actor, cx: &mut Context) {
    me.velocity.x = Fx::ZERO;
    let reach = me.bounds().grown(16);
    let take = |machine: &mut Actor, cx: &mut Context| {
        let free = is_idle(machine) && reach.overlaps(machine.bounds());
        if free {
            cx.transform(machine, machine.former);
            machine.health = machine.kind.health;
            cx.sound(name!("board"), machine.position);
        }
        free.then_some(machine.health)
    };
    match State::of(me)
        .machine
        .get()
        .and_then(|machine| cx.with(machine, take))
        .flatten()
    {
        Some(health) => {
            me.begin(Phase::Riding);
            State::of_mut(me).machine_health = health;
            effects::scatter(cx, &effects::SPARK, me.position, 6, px(2));
        }
        None => me.begin(Phase::Resting),
    }
}

/// Keeps his machine on the player's trail, and shares its wounds.
pub(super) fn ride(me: &mut Actor, cx: &mut Context) {
    let quarry = cx.player().map(|player| player.position);
    let machine = State::of(me)
        .machine
        .get()
        .and_then(|machine| cx.get_mut(machine));
    let health = machine.as_ref().map_or(0, |machine| machine.health);
    me.health = (me.health - (State::of(me).machine_health - health).max(0)).max(1);
    State::of_mut(me).machine_health = health;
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
            let on_the_floor = home.y - me.half.y;
            me.teleport(Vec2::new(x, me.position.y.min(on_the_floor)));
            // A machine can go higher than he has room to stand.
            if !cx.room.terrain.fits(me.bounds()) {
                me.teleport(Vec2::new(x, on_the_floor));
            }
            me.face(quarry.map_or(0, |quarry| ai::side_of(me, quarry)));
            me.velocity = Vec2::new(me.ahead(ratio(-3, 2)), px(-5));
            me.begin(Phase::Dazed);
            cx.sound(name!("eject"), me.position);
        }
    }
}
