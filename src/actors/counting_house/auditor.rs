//! The auditor: it hovers at one height over any floor, shredders too, and fires a beam that goes
//! through shields, grilles and everything that it hits.

use heapless::Vec;

use super::grille;
use crate::actors::parts::ai::{self, Tempo};
use crate::actors::parts::gait::Gait;
use crate::actors::parts::machine::{self, Looks};
use crate::data::{Shape, TILE};
use crate::gfx::{Canvas, Colour, Style};
use crate::input::{Actions, Controls};
use crate::math::{Angle, Bounds, Fx, Point, Vec2, approach, px, ratio};
use crate::world::{Actor, Contacts, Context, Handle, Hit, Kind, Mind, Mood, Pose, Status};
use crate::{name, state};

const GAIT: Gait = Gait {
    top_speed: px(2),
    grip: ratio(1, 7),
    air_grip: ratio(1, 7),
    jump_speed: ratio(7, 2),
};
/// The height of its middle above the floor: a level rivet just hits it.
pub const HOVER: Fx = px(26);
/// It feels a floor this far beyond that height, and this far ahead of its edge.
const CUSHION: Fx = px(10);
const FEELER: Fx = px(10);
const LIFT: Fx = ratio(1, 2);
/// Off its cushion it sinks no faster than this.
const SINKING_SPEED: Fx = px(2);
/// Ticks between beams.
pub(super) const COOLDOWN: u8 = 40;
const DAMAGE: i16 = 3;
/// The beam is up to this many steps of [`STEP`] pixels long.
const STEPS: u8 = 18;
const STEP: i32 = 12;
const BEAM_HALF: Vec2 = Vec2::px(6, 6);
/// It is shown for this many ticks.
const BEAM_TICKS: u8 = 12;
const TEMPO: Tempo = Tempo::new(46, 1, 70);
const LOOKS: Looks = Looks::of("auditor", COOLDOWN);

state! {
    /// A variant shares it.
    pub struct State {
        /// How many steps its beam reaches.
        beam_steps: u8,
        /// For how many more ticks a variant's beam sweeps.
        pub sweep_left: u8,
    }
}

/// The auditor.
pub static KIND: Kind = Kind {
    gravity: ratio(1, 7),
    area: super::AREA,
    update,
    draw,
    ai: Some(think),
    moves: "Hovers   {attack} Piercing beam   {morph} Leave",
    ..machine::kind("auditor", [18, 24], 6)
};

/// One tick, which a variant runs too.
pub(super) fn update(me: &mut Actor, cx: &mut Context) {
    GAIT.run(me);
    hover(me, cx);
    machine::announce(me, cx);
    if me.cooldown <= COOLDOWN - BEAM_TICKS {
        me.aim = me.input.direction_or_ahead(me.facing);
    }
    let fires = me.attacks(COOLDOWN);
    if fires || me.wind_up % 8 == 1 {
        sight(me, cx);
    }
    if fires {
        fire(me, cx);
        cx.sound(name!("zap_beam"), me.position);
    }
}

/// Finds how far its beam would reach.
#[inline(never)]
pub(super) fn sight(me: &mut Actor, cx: &Context) {
    let step = Vec2::polar(me.aim, px(STEP));
    let is_open = |&steps: &u8| !grille::is_walled(me.position + step * i32::from(steps), cx);
    State::of_mut(me).beam_steps = (1..=STEPS).take_while(is_open).count() as u8;
}

/// How far under `me`'s middle the floor at `x` is, if that is near. A shredder's top is a floor.
fn clearance(me: &Actor, cx: &Context, x: Fx) -> Option<Fx> {
    let (terrain, from) = (&cx.room.terrain, Vec2::new(x, me.position.y));
    if terrain.blocks(from) {
        return None;
    }
    let floor = terrain.floor_below(from, HOVER + CUSHION + px(TILE))?;
    let shredder = terrain.shape_at(Vec2::new(x, floor - px(1))) == Shape::Hazard;
    Some(floor - from.y - px(TILE * i32::from(shredder))).filter(|&gap| gap < HOVER + CUSHION)
}

fn hover(me: &mut Actor, cx: &mut Context) {
    let ahead = me.position.x + me.ahead(me.half.x + FEELER);
    let gaps = [me.position.x, ahead].map(|x| clearance(me, cx, x));
    let buttons = me.input.buttons;
    let sinks = buttons.held(Actions::JUMP) && me.input.travel().eight_way().1 > 0;
    match gaps.into_iter().flatten().min() {
        _ if sinks => me.status.insert(Status::DROPPING),
        Some(_) if buttons.pressed(Actions::JUMP) => {
            me.velocity.y = -GAIT.jump_speed;
            cx.sound(name!("thrust"), me.position);
        }
        Some(gap) if me.velocity.y > -SINKING_SPEED => {
            me.velocity.y = approach(me.velocity.y, (gap - HOVER) / 8, LIFT);
            me.status.insert(Status::WEIGHTLESS);
        }
        _ => {}
    }
    me.velocity.y = me.velocity.y.min(SINKING_SPEED);
}

/// Hits everything along the beam that it has [sighted](sight).
#[inline(never)]
pub(super) fn fire(me: &Actor, cx: &mut Context) {
    let step = Vec2::polar(me.aim, px(STEP));
    let hit = Hit {
        piercing: true,
        ..cx.hit_from(me, DAMAGE, step / 8)
    };
    let mut struck = Vec::<Handle, 8>::new();
    for steps in 1..=i32::from(State::of(me).beam_steps) {
        let area = Bounds::around(me.position + step * steps, BEAM_HALF);
        if let Some(victim) = cx.victim_in(area, me.faction, struck.last().copied()) {
            if !struck.contains(&victim) && struck.push(victim).is_ok() {
                cx.deal(victim, hit);
            }
        }
    }
}

fn think(mind: &mut Mind, me: &Actor, cx: &Context) -> Controls {
    mind.watch(me, cx, ai::SIGHT);
    if let Some(errand) = ai::seek_repair(mind, me, cx) {
        return errand;
    }
    let ready = mind.glances > 2 && ai::has_target_within(mind, me, Vec2::px(150, 110));
    let buttons = TEMPO.buttons(mind, me, cx, ready);
    if buttons.contains(Actions::WIND_UP) && mind.attack == 1 {
        let way = (mind.goal - me.position).with_length(px(100)).floor();
        let mut sighting = Controls::NEUTRAL.with(buttons);
        (sighting.aim.x, sighting.aim.y) = (way.x as i8, way.y as i8);
        return sighting;
    }
    if !buttons.is_empty() {
        // The stick stays where it sighted, so that there is a line to step out of.
        return Controls {
            actions: buttons,
            ..me.input.controls()
        };
    }
    if mind.mood != Mood::Calm {
        return ai::facing(ai::side_of(me, mind.goal));
    }
    let side = i32::from(me.facing);
    let ahead = me.position.x + me.ahead(me.half.x + px(TILE));
    let can_go = !me.contacts.contains(Contacts::WALL) && clearance(me, cx, ahead).is_some();
    let mut drifting = Controls::steering(if can_go { side } else { -side }, 0);
    drifting.steer.x /= 3;
    drifting
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    draw_with(me, canvas, pose, &LOOKS);
}

/// Draws `me` with `looks`, and returns where the top of its hat is.
#[inline(never)]
pub(super) fn draw_with(me: &Actor, canvas: &mut Canvas, pose: &Pose, looks: &Looks) -> Point {
    let since_shot = COOLDOWN.saturating_sub(me.cooldown);
    let firing = me.cooldown > 0 && since_shot < BEAM_TICKS;
    if firing || pose.lens.blink(me.wind_up % 4 > 0) {
        let length = px(STEP * i32::from(State::of(me).beam_steps) + STEP / 2);
        let end = pose.centre + Vec2::polar(me.aim, length).floor();
        if firing {
            draw_beam(canvas, pose, end, me.aim, BEAM_TICKS - since_shot);
        } else {
            canvas.line(pose.centre, end, machine::SIGHT_LINE);
        }
    }
    looks.draw(me, canvas, pose, pose.centre)
}

/// Draws the beam as lines side by side, fewer of them as the ticks `left` run out.
fn draw_beam(canvas: &mut Canvas, pose: &Pose, end: Point, aim: Angle, left: u8) {
    let (steep, reach) = (aim.sin().abs() > aim.cos().abs(), i32::from(left / 4));
    for offset in -reach..=reach {
        let (x, y) = if steep { (offset, 0) } else { (0, offset) };
        let colour = if offset.abs() < reach {
            Colour::rgb(255, 240, 248)
        } else {
            Colour::rgb(255, 48, 136)
        };
        canvas.line(pose.centre.offset(x, y), end.offset(x, y), colour);
    }
    canvas.animate(name!("auditor/scorch"), left.into(), end, Style::PLAIN);
}
