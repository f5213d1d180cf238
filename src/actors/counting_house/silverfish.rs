//! The silverfish: quick vermin that run in shoals. They like paper best, and then Bailiffs.

use super::bale;
use crate::actors::parts::ai::{self, Tempo};
use crate::actors::parts::gait::Gait;
use crate::actors::parts::machine::{self, Looks};
use crate::actors::parts::vermin;
use crate::data::Class;
use crate::gfx::Canvas;
use crate::input::{Actions, Controls};
use crate::math::{Fx, Vec2, px, ratio};
use crate::world::{Actor, Contacts, Context, Faction, Handle, Hit, Kind, Mind, Mood, Pose};

const GAIT: Gait = Gait {
    top_speed: ratio(11, 4),
    grip: ratio(1, 3),
    air_grip: ratio(1, 16),
    jump_speed: px(4),
};
const LUNGE: Vec2 = Vec2::px(3, -2);
const COOLDOWN: u8 = 24;
const BITE: i16 = 1;
/// A Bailiff is mostly paperwork.
const BAILIFF_BITE: i16 = 3;
const TEMPO: Tempo = Tempo::new(20, 1, 24);
/// How far off it smells food, or sees the rest of its shoal.
const SCENT: Vec2 = Vec2::px(280, 48);
/// It keeps this close to the one that it follows.
const SHOAL_GAP: Fx = px(22);
const LOOKS: Looks = Looks::of("silverfish", COOLDOWN);

/// The silverfish. It bursts instead of stalling, and cannot be taken over.
pub static KIND: Kind = Kind {
    area: super::AREA,
    update,
    draw: |me, canvas: &mut Canvas, pose: &Pose| {
        LOOKS.draw(me, canvas, pose, pose.feet(me));
    },
    ai: Some(think),
    // Taller than its picture, so that a level shot hits it.
    ..vermin::kind("silverfish", [14, 14], 2)
};

fn update(me: &mut Actor, cx: &mut Context) {
    GAIT.run(me);
    GAIT.jump(me, cx);
    machine::announce(me, cx);
    if vermin::spring(me, cx, LUNGE, COOLDOWN) {
        bite(me, cx);
    }
}

fn bite(me: &mut Actor, cx: &mut Context) {
    let victim = cx.victim_in(me.bounds().grown(4), me.faction, None);
    if let Some(victim) = victim.and_then(|victim| cx.get(victim)) {
        let damage = match victim.faction {
            Faction::Bailiff => BAILIFF_BITE,
            _ => BITE,
        };
        // It goes under a shield.
        let hit = Hit {
            piercing: true,
            ..cx.hit_from(me, damage, Vec2::new(me.ahead(px(1)), Fx::ZERO))
        };
        cx.deal(victim.handle, hit);
        vermin::rebound(me);
    }
}

/// Any paper that it can smell, or else the fish that leads its shoal: the first in the pool.
fn attraction(me: &Actor, cx: &Context) -> Option<Handle> {
    let is_near = |other: &&Actor| (other.feet() - me.feet()).is_inside(SCENT);
    let mut paper = cx
        .actors(Class::Fixture)
        .filter(|other| *other.kind == bale::KIND);
    let mut shoal = cx
        .actors(Class::Machine)
        .filter(|other| *other.kind == KIND && other.handle.slot() < me.handle.slot());
    let lure = paper.find(is_near).or_else(|| shoal.find(is_near));
    lure.map(|other| other.handle)
}

fn think(mind: &mut Mind, me: &Actor, cx: &Context) -> Controls {
    mind.watch(me, cx, ai::SIGHT);
    if cx.is_turn_of(me, 16) {
        mind.errand = attraction(me, cx);
    }
    let ready = mind.attack == 0 && ai::has_target_within(mind, me, Vec2::px(44, 30));
    let buttons = TEMPO.buttons(mind, me, cx, ready);
    if !buttons.is_empty() {
        return ai::facing(ai::side_of(me, mind.goal)).with(buttons);
    }
    let lure = mind.errand.and_then(|lure| cx.get(lure));
    let is_paper = |lure: &Actor| *lure.kind == bale::KIND;
    let controls = match lure {
        Some(paper) if is_paper(paper) && mind.attack == 0 => {
            Controls::steering(ai::side_of(me, paper.position), 0)
        }
        Some(leader) if mind.mood == Mood::Calm => {
            let side = ai::side_of(me, leader.position);
            if (leader.position.x - me.position.x).abs() > SHOAL_GAP {
                ai::advance(me, cx, side)
            } else {
                ai::facing(side)
            }
        }
        _ => ai::stalk(mind, me, cx, px(32)),
    };
    // It hops up a step on the way to a meal.
    let hops = lure.is_some_and(is_paper) && me.contacts.contains(Contacts::WALL | Contacts::FLOOR);
    if hops || me.velocity.y < Fx::ZERO {
        controls.with(Actions::JUMP)
    } else {
        controls
    }
}
