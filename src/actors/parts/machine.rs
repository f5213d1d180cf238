//! What every machine has in common: how it is placed, takes a hit, warns of an attack, and is
//! drawn. Stalling and being taken over follow from these, with no code in the machine itself.

use crate::actors::effects;
use crate::actors::machines::{stalled, wreck};
use crate::data::{Class, Frame, Name};
use crate::gfx::{Canvas, Colour, Style};
use crate::input::{Actions, Controls};
use crate::math::{Fx, Point, floor, ratio};
use crate::world::{
    Actor, Context, Driver, Faction, Hit, Jolt, Kind, Mood, Pose, Routine, Status, Traits,
};
use crate::{name, properties};

/// The line along which a beam is about to come. It is pale, since some eyes see red as black.
pub const SIGHT_LINE: Colour = Colour::rgb(255, 168, 208);
/// After a hit, the player cannot be hit again for this many ticks.
pub const MERCY_TICKS: u8 = 60;
/// Anyone else just flashes for this many.
const FLASH_TICKS: u8 = 7;
/// An attack is shown for this many ticks.
const ATTACK_TICKS: u8 = 12;

properties! {
    struct Properties {
        optional driver: Choice(&["ai", "script", "nobody"]),
    }
}

/// The choices of `driver`, besides the kind's own AI.
const BY_SCRIPT: usize = 1;
const BY_NOBODY: usize = 2;

/// What a machine does when a map sets its driver to `script`.
pub static DRILL: Routine = Routine(&[
    (50, Controls::steering(1, 0)),
    (20, Controls::NEUTRAL),
    (20, Controls::NEUTRAL.with(Actions::JUMP)),
    (30, Controls::NEUTRAL),
    (50, Controls::steering(-1, 0)),
    (50, Controls::NEUTRAL),
]);

/// A Bailiff with a body, to be completed with an update, a draw and an AI.
pub const fn kind(name: &'static str, size: [i32; 2], health: i16) -> Kind {
    Kind {
        health,
        faction: Faction::Bailiff,
        traits: Traits::BODY
            .union(Traits::TARGET)
            .union(Traits::SELECTABLE)
            .union(Traits::SPIKY),
        properties: Properties::LIST,
        place,
        damage,
        script: Some(&DRILL),
        ..Kind::new(name, Class::Machine, size)
    }
}

/// Whether `kind` is a machine: one that stalls, and that the player can then drive.
pub fn is_machine(kind: &Kind) -> bool {
    kind.properties
        .iter()
        .any(|property| property.name == "driver")
}

fn place(me: &mut Actor, cx: &mut Context) {
    match Properties::of(me, cx.assets).driver {
        BY_SCRIPT => me.driver = Driver::Script,
        BY_NOBODY => stalled::park(me, cx),
        _ => {}
    }
}

/// Takes a hit, and at zero health stalls. A machine that is lost under the player blows up. A
/// plate stops what comes from ahead, except while it is lowered for an attack.
pub fn damage(me: &mut Actor, cx: &mut Context, hit: Hit) -> bool {
    let is_guarding = me.traits.contains(Traits::PLATED) && me.wind_up == 0 && me.cooldown == 0;
    if is_guarding && !hit.piercing && me.ahead(hit.push.x) < Fx::ZERO {
        cx.sound(name!("clank"), me.position);
        return false;
    }
    if wound(me, cx, hit) {
        if cx.is_player(me) {
            wreck::blow_up(me, cx)
        } else {
            stalled::stall(me, cx)
        }
    }
    true
}

/// Takes `hit` off `me`'s health, with everything that makes it felt. Returns true if that was
/// the last of it.
#[inline(never)]
pub fn wound(me: &mut Actor, cx: &mut Context, hit: Hit) -> bool {
    me.health = (me.health - hit.damage).max(0);
    let finished = me.health == 0;
    if !me.traits.contains(Traits::HEAVY) {
        me.velocity.x += hit.push.x;
        if hit.push.y < Fx::ZERO {
            me.velocity.y = me.velocity.y.min(hit.push.y);
        }
        me.status.remove(Status::JUMPING);
    }
    if cx.is_player(me) {
        me.hurt = MERCY_TICKS;
        cx.feel_in(me, Jolt::BLOW);
        cx.sound(name!("hurt"), me.position);
    } else {
        me.hurt = FLASH_TICKS;
        cx.sound(name!("hit"), me.position);
        if hit.by_player {
            cx.feel(if finished { Jolt::BLOW } else { Jolt::TAP });
        }
    }
    effects::scatter(cx, &effects::SPARK, me.position, 2, ratio(3, 2));
    finished
}

/// Sounds the warning when the wind-up control goes down, and times it in `me.wind_up`.
#[inline]
pub fn announce(me: &mut Actor, cx: &mut Context) {
    if me.input.buttons.held(Actions::WIND_UP) {
        me.wind_up = me.wind_up.saturating_add(1);
        if me.wind_up == 1 {
            cx.sound(name!("windup"), me.position);
        }
    } else {
        me.wind_up = 0;
    }
}

/// The five animations on a machine's sheet.
pub struct Looks {
    idle: Name,
    moving: Name,
    wind_up: Name,
    attack: Name,
    stalled: Name,
    cooldown: u8,
}

impl Looks {
    /// Those of `sheet`, for a machine that waits `cooldown` ticks between attacks.
    pub const fn of(sheet: &str, cooldown: u8) -> Self {
        let sheet = Name::of(sheet);
        Self {
            idle: sheet.then("/idle"),
            moving: sheet.then("/move"),
            wind_up: sheet.then("/windup"),
            attack: sheet.then("/attack"),
            stalled: sheet.then("/stalled"),
            cooldown,
        }
    }

    /// The animation that shows what `me` is doing, and how long it has been doing it.
    #[inline(never)]
    pub fn pick(&self, me: &Actor) -> (Name, u16) {
        self.choose(me)
    }

    #[inline(always)]
    fn choose(&self, me: &Actor) -> (Name, u16) {
        let since_attack = || self.cooldown.saturating_sub(me.cooldown);
        // Only a kind that stands in for it, while it is out of action, is one that no map places.
        if me.kind.traits.contains(Traits::UNPLACED) && me.kind.ai.is_none() {
            if me.health > 0 && *me.kind == stalled::KIND {
                (self.idle, 0)
            } else {
                (self.stalled, me.age)
            }
        } else if me.cooldown > 0 && since_attack() < ATTACK_TICKS {
            (self.attack, since_attack().into())
        } else if me.wind_up > 0 {
            (self.wind_up, me.wind_up.into())
        } else if me.velocity.taxicab() > ratio(1, 8) {
            (self.moving, me.age)
        } else {
            (self.idle, me.age)
        }
    }

    /// Draws `me` with its origin at `at`, and returns where the next part attaches.
    #[inline(always)]
    pub fn draw(&self, me: &Actor, canvas: &mut Canvas, pose: &Pose, at: Point) -> Point {
        pose.style.mount(self.show(me, canvas, pose, at), at)
    }

    #[inline(never)]
    #[cfg_attr(target_os = "psx", optimize(speed))]
    fn show<'a>(&self, me: &Actor, canvas: &mut Canvas<'a>, pose: &Pose, at: Point) -> &'a Frame {
        let (animation, age) = self.choose(me);
        let frame = canvas.play(animation, age, at, pose.style);
        draw_mood(me, canvas, pose);
        frame
    }
}

/// Shows over `me`'s head that its AI has just seen an enemy, or has lost one.
#[inline]
pub fn draw_mood(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let sign = match me.mind.mood {
        Mood::Hunting if me.mind.glances < 4 => name!("effects/alert"),
        Mood::Searching if me.mind.glances > 1 => name!("effects/query"),
        _ => return,
    };
    canvas.animate(
        sign,
        u16::from(me.mind.glances) * 8,
        pose.centre.offset(0, -floor(me.half.y) - 12),
        Style::PLAIN,
    );
}
