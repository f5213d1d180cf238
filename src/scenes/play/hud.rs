//! The head-up display: the unit's health and weapon, the pilot's purse, and the boss.

use super::label::{TEXT_RIGHT, back_text};
use crate::actors::hawser::gun;
use crate::gfx::{Align, Blend, Canvas, Colour, Number, Rect, SAFE_MARGIN, SCREEN, Style};
use crate::math::Point;
use crate::name;
use crate::scenes::TICKS_PER_SECOND;
use crate::scenes::menu::GOLD;
use crate::world::{Actor, Pilot, World};

const GAUGE: Point = Point::new(SAFE_MARGIN, SAFE_MARGIN);
/// The first pip, from the gauge's corner, and the distance to the next.
const PIPS: Point = Point::new(18, 5);
const PIP_PITCH: i32 = 4;
/// Health beyond this is a second layer of pips, in gold, over the first.
const MAX_PIPS: i16 = 16;
/// At this health or less, the pips turn red and blink.
const LOW_HEALTH: i16 = 3;
const BOSS_BAR: Point = Point::new(76, 212);
const BOSS_CHANNEL: Rect = Rect::new(BOSS_BAR.x + 4, BOSS_BAR.y + 3, 160, 6);
/// A room's title shows for this many ticks, and slides in and out for a few of them.
const TITLE_TICKS: i32 = 130;
const SLIDE_TICKS: i32 = 12;

pub(super) fn draw(canvas: &mut Canvas, world: &World) {
    // They would show through the dialogue box.
    if let Some(unit) = world
        .player()
        .filter(|_| !world.room.conversation.is_running())
    {
        health(canvas, world, unit);
        purse(canvas, &world.pilot);
    }
    if let Some(ticks) = world.output.alarm {
        countdown(canvas, ticks);
    }
    match world.output.boss.and_then(|boss| world.get(boss)) {
        Some(boss) => boss_bar(canvas, boss),
        None => title(canvas, world),
    }
}

fn purse(canvas: &mut Canvas, pilot: &Pilot) {
    const ICON_WIDTH: i32 = 13;
    let mut corner = Point::new(TEXT_RIGHT - 3, SAFE_MARGIN + 1);
    for (icon, count) in [
        (name!("hud/scrap"), pilot.scrap),
        (name!("hud/key"), pilot.keys.into()),
    ] {
        if count > 0 {
            let number = Number::new(count.into());
            let width = canvas.text_width(number.as_str()) + ICON_WIDTH;
            back_text(canvas, corner.offset(-width, 0), width, 1);
            canvas.text(number.as_str(), corner, Align::Right, Colour::NEUTRAL);
            canvas.animate(icon, 0, corner.offset(-width, 1), Style::PLAIN);
            corner.x -= width + 10;
        }
    }
}

fn health(canvas: &mut Canvas, world: &World, unit: &Actor) {
    let borrowed = world.seat.is_borrowing();
    canvas.animate(name!("hud/gauge"), 0, GAUGE, Style::PLAIN);
    if borrowed {
        canvas.animate(
            name!("hawser_spark/fly"),
            unit.age,
            GAUGE.offset(8, 8),
            Style::PLAIN,
        );
    } else {
        canvas.animate(name!("hud/face"), 0, GAUGE.offset(2, 2), Style::PLAIN);
        canvas.animate(
            gun::in_hand(unit).art.icon,
            0,
            GAUGE.offset(92, 2),
            Style::PLAIN,
        );
    }
    let pip = match unit.health {
        _ if borrowed => name!("hud/pip_unit"),
        ..=LOW_HEALTH => name!("hud/pip_low"),
        _ => name!("hud/pip"),
    };
    let (pip, blink) = (
        canvas.frame(pip, 0),
        !borrowed && unit.health <= LOW_HEALTH && world.room.clock % 32 < 8,
    );
    for index in 0..world.seat.full_health_of(unit).min(MAX_PIPS) {
        let tint = match index < unit.health {
            true if blink => Colour::WHITE,
            true => Colour::NEUTRAL,
            false => Colour::grey(36),
        };
        canvas.sprite(
            pip,
            GAUGE + PIPS.offset(i32::from(index) * PIP_PITCH, 0),
            Style::tinted(tint),
        );
    }
    for index in 0..(unit.health - MAX_PIPS).min(MAX_PIPS) {
        let at = GAUGE + PIPS.offset(i32::from(index) * PIP_PITCH, 0);
        canvas.animate(name!("hud/pip_plate"), 0, at, Style::PLAIN);
    }
}

fn countdown(canvas: &mut Canvas, ticks: u16) {
    const HURRY_TICKS: u16 = 10 * TICKS_PER_SECOND;
    let seconds = Number::new(ticks.div_ceil(TICKS_PER_SECOND).into());
    let blink = ticks < HURRY_TICKS && ticks % 30 < 15;
    let colour = if blink {
        Colour::rgb(200, 48, 40)
    } else {
        GOLD
    };
    let at = Point::new(SCREEN.x / 2, SAFE_MARGIN + 2);
    canvas.panel(Rect::new(at.x - 18, at.y - 4, 36, 22));
    canvas.text(seconds.as_str(), at, Align::Centre, colour);
}

fn boss_bar(canvas: &mut Canvas, boss: &Actor) {
    canvas.animate(name!("hud/boss"), 0, BOSS_BAR, Style::PLAIN);
    let mut bar = BOSS_CHANNEL;
    bar.size.x = bar.size.x * i32::from(boss.health) / i32::from(boss.kind.health.max(1));
    let top = if boss.hurt > 0 {
        Colour::WHITE
    } else {
        Colour::rgb(255, 120, 80)
    };
    canvas.gradient(bar, top, Colour::rgb(144, 16, 40), Blend::Opaque);
}

fn title(canvas: &mut Canvas, world: &World) {
    let age = world.room.clock.min(TITLE_TICKS as u32) as i32;
    if age < TITLE_TICKS && !world.room.conversation.is_running() {
        let text = canvas.assets.area.text(world.room.map.title);
        // It comes out of the margin a letter at a time, so none is ever off a television's edge.
        let slid = age.min(TITLE_TICKS - age).min(SLIDE_TICKS) as usize;
        let letters = text.chars().count() * slid / SLIDE_TICKS as usize;
        let cut = text.char_indices().nth(letters);
        let text = cut.map_or(text, |(end, _)| &text[..end]);
        let width = canvas.text_width(text);
        let at = Point::new(SCREEN.x - SAFE_MARGIN - 4 - width, 209);
        if width > 0 {
            back_text(canvas, at, width, 1);
            canvas.text(text, at, Align::Left, GOLD);
        }
    }
}
