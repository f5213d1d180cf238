//! Lander: a whole game, with a title, sound, rumble and a high score on the memory card.
//!
//! It touches no device. `tick` takes the pad and asks for things, and `draw` fills in a list, so
//! the test at the bottom can play it on any computer.

#![cfg_attr(target_os = "psx", no_std, no_main)]

use engine::card::{HighScore, Layout};
use engine::data::sound::{Bank, Effect, FULL_LEVEL, SAMPLES_START, SEMITONE, Sample};
use engine::data::{Assets, Name};
use engine::gfx::{Align, Blend, Canvas, Colour, Number, Rect, SCREEN};
use engine::input::{Buttons, Edges, Stick, stick_speed};
use engine::math::{Fx, Point, Random, Vec2, px, ratio};
use engine::{FrameLoad, Game, Inputs, Requests};

engine::main!("Lander", Lander = Lander::new());

// There is no floating point. An `Fx` counts 4096ths of a pixel, and speeds are per tick.
const GRAVITY: Fx = ratio(1, 90);
const THRUST: Fx = ratio(1, 32);
const SIDE_THRUST: Fx = ratio(1, 64);
const SAFE_SPEED: Fx = ratio(3, 5);
const FULL_TANK: u32 = 600;
const REFILL: u32 = 200;
/// The ground is a row of columns this wide, and the ship is half as wide to each side.
const COLUMN: i32 = 8;
const COLUMNS: usize = (SCREEN.x / COLUMN) as usize;
const PAUSE_TICKS: u32 = 90;

const GOLD: Colour = Colour::rgb(255, 200, 72);
const RED: Colour = Colour::rgb(240, 80, 48);
const SILVER: Colour = Colour::rgb(216, 224, 240);

static FILE: Layout = HighScore::layout("BAHOME-00001LANDER", "Lander");
/// What the console's card manager shows: 16 colours, then 16 by 16 pixels, here in stripes.
static ICON: [u8; 160] = {
    let mut icon = [0x10; 160];
    (icon[0], icon[1], icon[2], icon[3]) = (0x3F, 0x27, 0x42, 0x18);
    icon
};

/// One looped block of a square wave, and one of noise: see the `sound` example.
static SAMPLES: [u32; 16] = [
    0x7777_0702,
    0x7777_7777,
    0x9999_9977,
    0x9999_9999,
    0x5C2A_0701,
    0x97E3_B861,
    0x2F74_A9D6,
    0x83B5_69C1,
    0,
    0,
    0,
    0,
    0,
    0,
    0,
    0,
];
const CHIME: Name = Name(1);
const ROAR: Name = Name(2);
const CRASH: Name = Name(3);
/// In order of name.
static EFFECTS: [Effect; 3] = [
    effect(CHIME, 0, -12, 12),
    effect(ROAR, 1, -48, 10),
    effect(CRASH, 1, -60, 13),
];

/// Plays a block `semitones` higher, and lets it die away: each step of `length` doubles the time.
const fn effect(name: Name, block: u16, semitones: i16, length: u16) -> Effect {
    let sample = Sample {
        address: (SAMPLES_START / 8) as u16 + 2 * block,
        tuning: semitones * SEMITONE as i16,
        envelope: [0x000F, 0xC00A | (length << 8)],
        level: FULL_LEVEL / 2,
        ring: 1 << (length - 3),
    };
    let (priority, variation) = (length, SEMITONE as u16);
    Effect {
        name,
        sample,
        priority,
        variation,
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Phase {
    Title,
    Flying,
    Landed,
    Crashed,
}

struct Lander {
    phase: Phase,
    /// Ticks since the phase began.
    age: u32,
    buttons: Edges<Buttons>,
    random: Random,
    /// The top of each column, and those of them that are the pad.
    ground: [i32; COLUMNS],
    pad: core::ops::Range<usize>,
    /// The middle of the ship's feet, now and a tick ago.
    position: Vec2,
    previous: Vec2,
    velocity: Vec2,
    is_burning: bool,
    fuel: u32,
    score: u32,
    high_score: Option<HighScore>,
}

impl Lander {
    const fn new() -> Self {
        Self {
            phase: Phase::Title,
            age: 0,
            buttons: Edges::new(Buttons::empty()),
            random: Random::new(1),
            ground: [SCREEN.y; COLUMNS],
            pad: 0..0,
            position: Vec2::ZERO,
            previous: Vec2::ZERO,
            velocity: Vec2::ZERO,
            is_burning: false,
            fuel: 0,
            score: 0,
            high_score: None,
        }
    }

    fn begin(&mut self, phase: Phase) {
        (self.phase, self.age, self.is_burning) = (phase, 0, false);
    }

    /// Makes new hills, with a pad that narrows as the score grows, and puts the ship above them.
    fn new_ground(&mut self) {
        let width = 6_u32.saturating_sub(self.score / 400).max(3) as usize;
        let start = 2 + self.random.below((COLUMNS - width - 4) as u32) as usize;
        self.pad = start..start + width;
        let mut height = 180;
        for (column, top) in self.ground.iter_mut().enumerate() {
            if column <= self.pad.start || column >= self.pad.end {
                height = (height + self.random.below(25) as i32 - 12).clamp(130, 212);
            }
            *top = height;
        }
        (self.position, self.velocity) = (Vec2::px(SCREEN.x / 2, 64), Vec2::ZERO);
        self.previous = self.position;
    }

    fn fly(&mut self, steer: Stick, requests: &mut Requests) {
        self.is_burning = self.buttons.held(Buttons::CROSS) && self.fuel > 0;
        self.velocity.x += stick_speed(steer.x, SIDE_THRUST);
        self.velocity.y += GRAVITY;
        if self.is_burning {
            self.velocity.y -= THRUST;
            self.fuel -= 1;
            requests.rumble.small = true;
            if self.age % 4 == 0 {
                requests.sounds.cue(ROAR, 0);
            }
        }
        self.position += self.velocity;
        if !(px(COLUMN)..px(SCREEN.x - COLUMN)).contains(&self.position.x) {
            (self.position.x, self.velocity.x) = (self.previous.x, -self.velocity.x / 2);
        }

        // Fractions matter to motion. They become whole pixels only here, and when drawn.
        let feet = self.position.floor();
        let under = [-COLUMN, COLUMN].map(|side| ((feet.x + side / 2) / COLUMN) as usize);
        if under.iter().all(|&column| feet.y < self.ground[column]) {
            return;
        }
        if under.iter().all(|column| self.pad.contains(column)) && self.is_gentle() {
            self.score += 100 + self.fuel / 10;
            self.fuel = (self.fuel + REFILL).min(FULL_TANK);
            requests.sounds.cue(CHIME, 0);
            self.begin(Phase::Landed);
        } else {
            requests.sounds.cue(CRASH, 0);
            self.begin(Phase::Crashed);
        }
    }

    fn is_gentle(&self) -> bool {
        self.velocity.is_within(SAFE_SPEED)
    }

    fn draw_ship(&self, canvas: &mut Canvas, at: Point) {
        let mut part = |x, y, width, height, colour, blend| {
            canvas.fill(Rect::new(at.x + x, at.y + y, width, height), colour, blend);
        };
        if self.phase == Phase::Crashed {
            // The same seed gives the same pieces every frame, so they need no state.
            let mut random = Random::new(7);
            for _ in 0..40 {
                let speed = px(1) + random.spread(px(1));
                let piece = Vec2::polar(random.angle(), speed * self.age as i32).floor();
                let light = 256_u32.saturating_sub(3 * self.age);
                part(piece.x, piece.y, 3, 3, GOLD.dimmed(light), Blend::Add);
            }
            return;
        }
        if self.is_burning {
            part(-3, -4, 6, 7 + self.age as i32 % 3 * 2, RED, Blend::Add);
            part(-1, -4, 2, 7, GOLD, Blend::Add);
        }
        let lamp = if self.is_gentle() {
            Colour::rgb(32, 144, 96)
        } else {
            RED
        };
        part(-5, -13, 10, 9, SILVER, Blend::Opaque);
        part(-3, -15, 6, 2, SILVER, Blend::Opaque);
        part(-3, -11, 6, 3, lamp, Blend::Opaque);
        part(-6, -5, 2, 5, GOLD, Blend::Opaque);
        part(4, -5, 2, 5, GOLD, Blend::Opaque);
    }
}

impl Game for Lander {
    const BUILT_IN_SOUNDS: Option<(Bank<'static>, &'static [u32])> = Some((
        Bank {
            effects: &EFFECTS,
            ..Bank::EMPTY
        },
        &SAMPLES,
    ));

    fn tick(&mut self, inputs: &Inputs, _: &Assets, requests: &mut Requests) {
        self.buttons.update(inputs.pad.buttons);
        (self.age, self.previous) = (self.age + 1, self.position);
        // The card answers some ticks after it is asked, and the game plays on meanwhile.
        let high_score = (self.high_score).get_or_insert_with(|| HighScore::new(&FILE, &ICON));
        requests.card = high_score.tick(inputs.card.as_ref());

        match self.phase {
            Phase::Title if self.buttons.pressed(Buttons::START) => {
                // There is no clock to seed from, but no one presses Start on the same tick twice.
                (self.random, self.score, self.fuel) = (Random::new(self.age), 0, FULL_TANK);
                self.new_ground();
                self.begin(Phase::Flying);
            }
            Phase::Title if self.pad.is_empty() => self.new_ground(),
            Phase::Flying => self.fly(inputs.pad.steer(), requests),
            Phase::Landed if self.age == PAUSE_TICKS => {
                self.new_ground();
                self.begin(Phase::Flying);
            }
            Phase::Crashed if self.age == PAUSE_TICKS => {
                high_score.offer(self.score);
                self.begin(Phase::Title);
            }
            Phase::Crashed if self.age < 20 => requests.rumble.large = 255,
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, fraction: Fx, _: FrameLoad) {
        let dusk = Colour::rgb(72, 40, 104);
        canvas.gradient(Rect::SCREEN, Colour::BLACK, dusk, Blend::Opaque);
        let mut random = Random::new(3);
        for _ in 0..60 {
            let [x, y, light] = [320, 200, 256].map(|limit| random.below(limit));
            canvas.fill(
                Rect::new(x as i32, y as i32, 1, 1),
                SILVER.dimmed(light),
                Blend::Add,
            );
        }
        for (column, &top) in self.ground.iter().enumerate() {
            let rock = Rect::new(column as i32 * COLUMN, top, COLUMN, SCREEN.y - top);
            canvas.gradient(
                rock,
                Colour::rgb(120, 112, 136),
                Colour::grey(16),
                Blend::Opaque,
            );
            if self.pad.contains(&column) {
                canvas.fill(Rect::new(rock.at.x, top, COLUMN, 3), GOLD, Blend::Opaque);
            }
        }

        let mut say = |text: &str, x, y, align, scale, colour| {
            canvas.built_in_text(text, Point::new(x, y), align, scale, colour);
        };
        let best = self.high_score.as_ref().map_or(0, HighScore::best);
        say(
            Number::new(self.score).as_str(),
            24,
            24,
            Align::Left,
            2,
            SILVER,
        );
        say("Best", 296, 24, Align::Right, 1, GOLD);
        say(Number::new(best).as_str(), 296, 35, Align::Right, 1, GOLD);
        if self.phase == Phase::Title {
            say("LANDER", 160, 48, Align::Centre, 5, GOLD);
            say(
                "Cross burns. Left and right steer.",
                160,
                92,
                Align::Centre,
                1,
                SILVER,
            );
            say("Press Start", 160, 106, Align::Centre, 1, SILVER);
            return;
        }
        canvas.outline(Rect::new(108, 26, 104, 9), SILVER);
        let fuel = (self.fuel * 100 / FULL_TANK) as i32;
        canvas.fill(Rect::new(110, 28, fuel, 5), GOLD, Blend::Opaque);
        // At 50 Hz a picture falls between two ticks, and `fraction` says where.
        self.draw_ship(canvas, self.previous.lerp(self.position, fraction).floor());
    }
}

#[cfg(test)]
mod tests {
    use engine::input::Pad;

    use super::*;

    /// Starts a game with the ship over the pad, and flies it until it is down.
    fn fly(pilot: fn(&Lander) -> Buttons) -> Lander {
        let tick = |game: &mut Lander, buttons| {
            let inputs = Inputs::from(Pad::holding(buttons));
            game.tick(&inputs, &Assets::default(), &mut Requests::default());
        };
        let mut game = Lander::new();
        tick(&mut game, Buttons::START);
        game.position.x = px((game.pad.start as i32 + 2) * COLUMN);
        while game.phase == Phase::Flying {
            let buttons = pilot(&game);
            tick(&mut game, buttons);
        }
        game
    }

    #[test]
    fn a_ship_must_be_slowed_to_land() {
        assert_eq!(fly(|_| Buttons::empty()).phase, Phase::Crashed);
        let landed = fly(|game| match game.velocity.y > ratio(1, 2) {
            true => Buttons::CROSS,
            false => Buttons::empty(),
        });
        assert!(landed.phase == Phase::Landed && landed.score > 100);
    }
}
