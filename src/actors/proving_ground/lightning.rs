//! Lightning. It follows the player about, marks the highest thing under the open sky, and
//! strikes there a second later. It is on nobody's side, so it can be led on to Bailiffs, or on to
//! a conductor that needs the power.

use crate::actors::effects;
use crate::actors::fixtures::fill_rectangle;
use crate::data::Class;
use crate::gfx::{Canvas, Colour, Style};
use crate::math::{Bounds, Fx, Vec2, px};
use crate::world::{Actor, Context, Faction, Hit, Jolt, Kind, Link, Pose, Traits};
use crate::{name, properties, state};

/// The ground is marked for this many ticks before it is struck.
pub const WARNING_TICKS: u16 = 56;
const STRIKE_TICKS: u16 = 12;
const STRIKES_EVERY: u16 = 150;
/// It aims this many ticks of travel ahead of the player.
const LEAD_TICKS: i32 = 40;
const HALF_WIDTH: Fx = px(10);
const DAMAGE_TO_PLAYER: i16 = 2;
const DAMAGE_TO_MACHINES: i16 = 8;
/// A conductor draws the strike that is meant for a player this near it.
const ATTRACTION: Vec2 = Vec2::px(56, 48);
/// How bright the bolt's path is during the warning.
const LEADER: Colour = Colour::grey(24);
/// The height of one picture of the bolt.
const SEGMENT: usize = 48;

properties! {
    struct Properties {
        required signal: Raises,
    }
}

state! {
    struct Storm {
        /// Ticks until its next strike.
        lull: u16,
    }
}

state! {
    struct Strike {
        /// The conductor that it will hit, if any.
        rod: Link,
    }
}

/// A rectangle in which the player draws lightning.
pub static STORM: Kind = Kind {
    area: super::AREA,
    place: fill_rectangle,
    update: gather,
    draw: |_, _, _| {},
    ..Kind::new("storm", Class::Fixture, [320, 240])
};

/// A rod that raises `signal` when it is struck.
pub static CONDUCTOR: Kind = Kind {
    properties: Properties::LIST,
    area: super::AREA,
    draw: |me, canvas, pose| {
        let signal = Properties::of(me, canvas.assets).signal;
        let art = match pose.lens.world.is_raised(signal) {
            true => name!("conductor/live"),
            false => me.kind.art,
        };
        canvas.animate(art, me.age, pose.feet(me), pose.style);
    },
    ..Kind::new("conductor", Class::Fixture, [16, 48])
};

/// One strike, placed where it meets the ground.
pub static STRIKE: Kind = Kind {
    traits: Traits::GLOWS.union(Traits::SLEEPLESS),
    area: super::AREA,
    update: strike,
    draw,
    ..Kind::new("lightning", Class::EnemyShot, [8, 8])
};

/// The first thing that the sky meets on its way down at `x`.
pub(super) fn ground_under_sky(x: Fx, cx: &Context) -> Option<Vec2> {
    let terrain = &cx.room.terrain;
    let ground = terrain.floor_below(Vec2::new(x, Fx::ZERO), terrain.size().y)?;
    Some(Vec2::new(x, ground))
}

fn gather(me: &mut Actor, cx: &mut Context) {
    let Some(&player) = cx
        .player()
        .filter(|player| me.bounds().contains(player.position))
    else {
        return;
    };
    if Storm::of(me).lull > 0 || cx.room.conversation.is_running() {
        Storm::of_mut(me).lull = Storm::of(me).lull.saturating_sub(1);
        return;
    }
    Storm::of_mut(me).lull = STRIKES_EVERY;
    let ahead = player.position.x + player.velocity.x * LEAD_TICKS;
    let is_near = |rod: &Actor| {
        let reach = Bounds::around(rod.position, ATTRACTION);
        reach.contains(player.position) || reach.contains(Vec2::new(ahead, player.position.y))
    };
    let rod = cx
        .actors(Class::Fixture)
        .find(|rod| *rod.kind == CONDUCTOR && is_near(rod))
        .map(|rod| (rod.handle, rod.feet()));
    let spot = rod.map(|rod| rod.1).or_else(|| ground_under_sky(ahead, cx));
    if let Some(strike) = spot.and_then(|spot| cx.spawn(&STRIKE, spot)) {
        Strike::of_mut(strike).rod = rod.map(|rod| rod.0).into();
        cx.sound(name!("zap_beam"), player.position);
    }
}

fn strike(me: &mut Actor, cx: &mut Context) {
    if me.age == WARNING_TICKS {
        let column = Bounds {
            min: Vec2::new(me.position.x - HALF_WIDTH, Fx::ZERO),
            max: Vec2::new(me.position.x + HALF_WIDTH, me.position.y),
        };
        let hit = |damage| Hit {
            piercing: true,
            ..cx.hit_from(me, damage, Vec2::px(0, -3))
        };
        let (light, heavy) = (hit(DAMAGE_TO_PLAYER), hit(DAMAGE_TO_MACHINES));
        // It strikes once for each side, and so hits both.
        cx.strike(column, Faction::Bailiff, light);
        cx.strike(column, Faction::Crew, heavy);
        if let Some(rod) = cx.linked(Strike::of(me).rod) {
            cx.raise(Properties::of(rod, cx.assets).signal);
        }
        effects::scatter(cx, &effects::EMBER, me.position, 6, px(3));
        cx.sounds.cue(name!("thunder"), 0);
        cx.feel(Jolt {
            flash: 4,
            ..Jolt::THUD
        });
    } else if me.age == WARNING_TICKS + STRIKE_TICKS {
        me.remove();
    }
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let style = if me.age < WARNING_TICKS {
        Style::tinted(LEADER)
    } else {
        Style::PLAIN
    };
    // A faint leader shows where it will come down, to someone in the air as well.
    let age = pose.lens.flicker(me.age);
    let bolt = canvas.frame(name!("warnings/lightning"), age);
    for height in (0..pose.centre.y).step_by(SEGMENT) {
        canvas.sprite(bolt, pose.centre.offset(0, -height), style);
    }
    canvas.animate(name!("warnings/corona"), age, pose.centre, Style::PLAIN);
}
