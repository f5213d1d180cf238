//! The head-up display: the unit's health and weapon, the pilot's purse, the boss, and the room's
//! title.

use super::label::{self, Backing, SEEN, back_text};
use super::layout::{Caption, Layout, Piece};
use crate::actors::hawser::gun;
use crate::data::{Assets, Frame, Glyph, Name};
use crate::gfx::{Align, Blend, Canvas, Colour, Number, Rect, SCREEN, Style};
use crate::math::Point;
use crate::name;
use crate::scenes::TICKS_PER_SECOND;
use crate::scenes::colours::GOLD;
use crate::world::{Actor, Lens, Pilot, World};

const HEIGHT: i32 = 16;
const RIGHT: i32 = SEEN.at.x + SEEN.size.x;
/// What is drawn at half strength is drawn this much brighter.
const BRIGHT: Colour = Colour::grey(184);
/// The first pip, from the gauge's corner, and the distance to the next.
const PIPS: Point = Point::new(18, 5);
const PIP_PITCH: i32 = 4;
/// From the end of the pips to the gun, and to the end of that.
const GUN: Point = Point::new(8, 2);
const GUN_END: i32 = GUN.x + 16;
/// Health beyond this is a second layer of pips, in gold, over the first.
const MAX_PIPS: i16 = 16;
/// At this health or less, the pips turn red and blink.
const LOW_HEALTH: i16 = 3;
const BOSS_BAR: Rect = Rect::new(RIGHT - 128, SEEN.at.y, 128, HEIGHT);
/// From its corner.
const BOSS_CHANNEL: Rect = Rect::new(4, 5, 120, 6);
/// The most that the scrap takes, and that the keys add.
const PURSE_WIDTHS: [i32; 2] = [48, 36];
/// Where the countdown is.
pub const COUNTDOWN: Rect = Rect::new(SCREEN.x / 2 - 18, SEEN.at.y - 2, 36, 22);
/// A room's title shows for this many ticks, and slides in and out for a few of them.
const TITLE_TICKS: u32 = 130;
const SLIDE_TICKS: u32 = 12;

/// A canvas for one piece of the display, which may be see-through.
struct Pen<'c, 'a> {
    canvas: &'c mut Canvas<'a>,
    /// The top-left corner of the piece.
    at: Point,
    is_faint: bool,
}

impl<'c, 'a> Pen<'c, 'a> {
    fn new(canvas: &'c mut Canvas<'a>, piece: Piece) -> Self {
        let (at, is_faint) = (piece.rect.at, piece.veil.is_faint());
        Self {
            canvas,
            at,
            is_faint,
        }
    }

    /// Draws `frame`, by `blend` if the piece is see-through.
    #[inline(never)]
    fn sprite(&mut self, frame: &Frame, at: Point, tint: Colour, blend: Blend) {
        let (blend, tint) = match self.is_faint {
            true if (blend, tint) == (Blend::Half, Colour::NEUTRAL) => (blend, BRIGHT),
            true => (blend, tint),
            false => (Blend::Opaque, tint),
        };
        self.canvas
            .sprite(&blend.applied_to(frame), at, Style::tinted(tint));
    }

    /// Draws a part that only holds the rest, and so all but vanishes.
    #[inline(never)]
    fn casing(&mut self, art: Name, at: Point) {
        let frame = self.canvas.frame(art, 0);
        self.sprite(frame, at, Colour::NEUTRAL, Blend::Quarter);
    }

    #[inline(never)]
    fn icon(&mut self, art: Name, age: u16, at: Point) {
        let frame = self.canvas.frame(art, age);
        self.sprite(frame, at, Colour::NEUTRAL, Blend::Half);
    }

    #[inline(never)]
    fn number(&mut self, digits: &str, mut at: Point, tint: Colour) {
        let font = &self.canvas.assets.shared;
        for glyph in digits
            .bytes()
            .filter_map(|digit| Glyph::find(font.glyphs, digit.into()))
        {
            if let Some(frame) = font.frames.get(usize::from(glyph.frame)) {
                self.sprite(frame, at, tint, Blend::Half);
            }
            at.x += i32::from(glyph.advance);
        }
    }
}

pub(super) fn draw(canvas: &mut Canvas, lens: &Lens, layout: &Layout) {
    let world = lens.world;
    // It would show through the dialogue box.
    if world.room.conversation.is_running() {
        return;
    }
    if let Some(unit) = world.player() {
        health(Pen::new(canvas, layout.gauge), lens, unit);
    }
    let corner = Pen::new(canvas, layout.corner);
    match opponent(world) {
        Some(boss) => boss_bar(corner, boss, lens.flashes),
        None => purse(corner, &world.pilot),
    }
    if let Some(ticks) = world.output.alarm {
        countdown(Pen::new(canvas, layout.countdown), lens, ticks);
    }
    if layout.title.is_shown() {
        title(canvas, world, &layout.title);
    }
}

/// How many pips the gauge has room for: as many as `unit` has when it is whole.
fn pips(world: &World, unit: &Actor) -> i32 {
    let most = world.seat.full_health_of(unit).max(unit.health);
    most.min(MAX_PIPS).into()
}

/// What the gauge covers.
pub fn gauge_rect(world: &World) -> Rect {
    let pips = world.player().map_or(0, |unit| pips(world, unit));
    Rect::new(
        SEEN.at.x,
        SEEN.at.y,
        PIPS.x + pips * PIP_PITCH + GUN_END,
        HEIGHT,
    )
}

/// The boss whose health is shown. One that is being driven has a countdown instead.
#[inline(never)]
fn opponent(world: &World) -> Option<&Actor> {
    world.get(world.output.boss.filter(|_| world.seat.spree == 0)?)
}

/// What the purse covers, or the boss's bar.
pub fn corner_rect(world: &World) -> Rect {
    let width = PURSE_WIDTHS[0] + PURSE_WIDTHS[1] * i32::from(world.pilot.keys > 0);
    match opponent(world) {
        Some(_) => BOSS_BAR,
        None => Rect::new(RIGHT - width, SEEN.at.y, width, HEIGHT),
    }
}

fn purse(mut pen: Pen, pilot: &Pilot) {
    const ICON_WIDTH: i32 = 13;
    let mut right = RIGHT - label::PADDING;
    for (icon, count) in [
        (name!("hud/scrap"), pilot.scrap),
        (name!("hud/key"), pilot.keys.into()),
    ] {
        if count > 0 {
            let number = Number::new(count.into());
            let width = pen.canvas.text_width(number.as_str()) + ICON_WIDTH;
            let at = Point::new(right - width, pen.at.y + 1);
            if !pen.is_faint {
                back_text(pen.canvas, at, width, 1, Backing::Dark);
            }
            pen.icon(icon, 0, at.offset(0, 1));
            pen.number(number.as_str(), at.offset(ICON_WIDTH, 0), Colour::NEUTRAL);
            right -= width + 10;
        }
    }
}

fn health(mut pen: Pen, lens: &Lens, unit: &Actor) {
    let (world, borrowed) = (lens.world, lens.world.seat.is_borrowing());
    let (pips, health) = (pips(world, unit), i32::from(unit.health));
    let corner = pen.at;
    let end = corner.offset(PIPS.x + pips * PIP_PITCH, 0);
    pen.casing(name!("hud/gauge"), corner);
    pen.casing(name!("hud/gauge_end"), end);
    pen.icon(name!("hud/face"), 0, corner.offset(2, 2));
    if !borrowed {
        pen.icon(gun::in_hand(unit).art.icon, 0, end + GUN);
    }
    let is_low = !borrowed && unit.health <= LOW_HEALTH;
    let pip = match is_low {
        _ if borrowed => name!("hud/pip_unit"),
        true => name!("hud/pip_low"),
        false => name!("hud/pip"),
    };
    let [cell, pip, plate] =
        [name!("hud/gauge_cell"), pip, name!("hud/pip_plate")].map(|art| pen.canvas.frame(art, 0));
    let lit = match is_low && lens.flashes && world.room.clock % 32 < 8 {
        true => Colour::WHITE,
        false => Colour::NEUTRAL,
    };
    for index in 0..pips {
        let at = corner.offset(PIPS.x + index * PIP_PITCH, 0);
        let (pip, tint) = match health - index {
            left if left > i32::from(MAX_PIPS) => (plate, lit),
            1.. => (pip, lit),
            _ => (pip, Colour::grey(36)),
        };
        pen.sprite(cell, at, Colour::NEUTRAL, Blend::Quarter);
        pen.sprite(pip, at.offset(0, PIPS.y), tint, Blend::Half);
    }
}

fn countdown(mut pen: Pen, lens: &Lens, ticks: u16) {
    const HURRY_TICKS: u16 = 10 * TICKS_PER_SECOND;
    let seconds = Number::new(ticks.div_ceil(TICKS_PER_SECOND).into());
    let colour = match ticks < HURRY_TICKS && lens.blink(ticks % 30 < 15) {
        true => Colour::rgb(200, 48, 40),
        false => GOLD,
    };
    if !pen.is_faint {
        pen.canvas.panel(Rect {
            at: pen.at,
            ..COUNTDOWN
        });
    }
    let left = (SCREEN.x - pen.canvas.text_width(seconds.as_str())) / 2;
    pen.number(seconds.as_str(), Point::new(left, pen.at.y + 4), colour);
}

fn boss_bar(mut pen: Pen, boss: &Actor, flashes: bool) {
    pen.casing(name!("hud/boss"), pen.at.offset(0, 2));
    let mut bar = Rect {
        at: pen.at + BOSS_CHANNEL.at,
        ..BOSS_CHANNEL
    };
    if pen.is_faint {
        // The faint casing has no dark channel for the bar to show against.
        pen.canvas.fill(bar, Colour::BLACK, Blend::Half);
    }
    bar.size.x = bar.size.x * i32::from(boss.health) / i32::from(boss.kind.health.max(1));
    let top = match boss.hurt > 0 && flashes {
        true => Colour::WHITE,
        false => Colour::rgb(255, 184, 128),
    };
    // It is too thin to hide anything, and some arenas would keep it faint for the whole fight.
    pen.canvas
        .gradient(bar, top, Colour::rgb(208, 48, 56), Blend::Opaque);
}

/// Whether the room was entered so lately that its title is up.
pub fn shows_title(world: &World) -> bool {
    world.room.clock < TITLE_TICKS && world.output.boss.is_none()
}

/// The size of the room's title, with its backing.
pub fn title_size(world: &World, assets: &Assets) -> Point {
    label::size_of(assets.area.text(world.room.map.title), assets)
}

/// Where a title of `size` may go: in a corner.
pub fn title_places(size: Point) -> [Point; 4] {
    let (left, right) = (
        SEEN.at.x.min((SCREEN.x - size.x) / 2),
        (RIGHT - size.x).max((SCREEN.x - size.x) / 2),
    );
    let (top, bottom) = (label::UNDER_THE_DISPLAY, SEEN.at.y + SEEN.size.y - size.y);
    [(right, bottom), (left, bottom), (right, top), (left, top)].map(|(x, y)| Point::new(x, y))
}

fn title(canvas: &mut Canvas, world: &World, caption: &Caption) {
    let (text, age) = (
        canvas.assets.area.text(world.room.map.title),
        world.room.clock,
    );
    // It comes out of the margin a letter at a time, so none is ever off a television's edge.
    let slid = age.min(TITLE_TICKS - age).min(SLIDE_TICKS) as usize;
    let mut ends = text.len() * slid / SLIDE_TICKS as usize..text.len();
    let text = ends.find_map(|end| text.get(..end)).unwrap_or(text);
    let (width, room) = (canvas.text_width(text), label::inside(caption.rect));
    let indent = if room.at.x > SEEN.at.x + label::PADDING {
        room.size.x - width
    } else {
        0
    };
    let at = room.at.offset(indent, 0);
    if width > 0 {
        back_text(canvas, at, width, 1, Backing::of(caption.veil.is_faint()));
    }
    canvas.text(text, at, Align::Left, GOLD);
}
