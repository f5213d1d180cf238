//! Hawser's guns. Which he owns belongs to the pilot; which is in his hand belongs to him.

use super::rounds;
use crate::actors::shots;
use crate::data::Name;
use crate::gfx::{Canvas, Colour, Style};
use crate::input::Actions;
use crate::math::{Angle, Fx, Point, Vec2, px, ratio};
use crate::name;
use crate::world::{Actor, Context, Gear, Kind};

/// His shoulder, from his feet.
const SHOULDER: Vec2 = Vec2::px(0, -17);
/// From there to where a shot starts.
const BARREL: Fx = px(8);
/// The muzzle flashes for this many ticks.
const FLASH_TICKS: u8 = 4;

/// One gun.
pub struct Weapon {
    /// What the pilot must have to use it.
    pub gear: Gear,
    /// Its picture beside the health gauge.
    pub icon: Name,
    /// Ticks from one shot to the next.
    pub cooldown: u8,
    /// Its arm, in nine frames from straight up to straight down.
    art: Name,
    sound: Name,
    shot: &'static Kind,
    speed: Fx,
    /// A shot is fired this many degrees off the aim, for each of these.
    fan: &'static [Angle],
}

/// Every gun, in the order that they are changed through.
pub static WEAPONS: [Weapon; 6] = [
    Weapon {
        gear: Gear::empty(),
        icon: name!("hud/rivet"),
        cooldown: 10,
        art: name!("hawser_gun/rivet"),
        sound: name!("shoot"),
        shot: &shots::RIVET,
        speed: px(7),
        fan: &[Angle(0)],
    },
    Weapon {
        gear: Gear::SCATTER,
        icon: name!("hud/scatter"),
        cooldown: 28,
        art: name!("hawser_gun/scatter"),
        sound: name!("scatter"),
        shot: &shots::PELLET,
        speed: px(6),
        fan: &[
            Angle::degrees(-18),
            Angle::degrees(-9),
            Angle(0),
            Angle::degrees(9),
            Angle::degrees(18),
        ],
    },
    Weapon {
        gear: Gear::ARC,
        icon: name!("hud/arc"),
        cooldown: 36,
        art: name!("hawser_gun/arc"),
        sound: name!("arc"),
        shot: &shots::ARC,
        speed: ratio(7, 2),
        fan: &[Angle(0)],
    },
    Weapon {
        gear: Gear::SAW,
        icon: name!("hud/saw"),
        cooldown: 34,
        art: name!("hawser_gun/saw"),
        sound: name!("saw_throw"),
        shot: &rounds::SAW,
        speed: px(6),
        fan: &[Angle(0)],
    },
    Weapon {
        gear: Gear::FLARE,
        icon: name!("hud/flare"),
        cooldown: 38,
        art: name!("hawser_gun/flare"),
        sound: name!("flare"),
        shot: &rounds::FLARE,
        speed: ratio(7, 2),
        fan: &[Angle(0)],
    },
    Weapon {
        gear: Gear::SEEKER,
        icon: name!("hud/seeker"),
        cooldown: 24,
        art: name!("hawser_gun/seeker"),
        sound: name!("seeker"),
        shot: &rounds::SEEKER,
        speed: px(3),
        fan: &[Angle(0)],
    },
];

/// The gun in `me`'s hand.
pub fn in_hand(me: &Actor) -> &'static Weapon {
    &WEAPONS[usize::from(me.weapon) % WEAPONS.len()]
}

/// Aims, changes and fires the gun, as `me`'s controls ask.
pub fn operate(me: &mut Actor, cx: &mut Context) {
    me.face(me.input.side());
    me.aim = me.input.direction_or_ahead(me.facing);
    if me.input.buttons.pressed(Actions::WEAPON) {
        let others = (1..WEAPONS.len()).map(|step| (usize::from(me.weapon) + step) % WEAPONS.len());
        if let Some(next) = others
            .into_iter()
            .find(|&index| cx.pilot.gear.contains(WEAPONS[index].gear))
        {
            me.weapon = next as u8;
            cx.sound(name!("weapon_change"), me.position);
        }
    }
    if cx.pilot.gear.contains(Gear::GOVERNOR) && me.age % 2 == 0 {
        me.cooldown = me.cooldown.saturating_sub(1);
    }
    let weapon = in_hand(me);
    if me.attacks(weapon.cooldown) {
        let muzzle = me.feet() + SHOULDER + Vec2::polar(me.aim, BARREL);
        for &spread in weapon.fan {
            cx.shoot(
                me,
                weapon.shot,
                muzzle,
                Vec2::polar(me.aim + spread, weapon.speed),
            );
        }
        cx.sound(weapon.sound, me.position);
    }
}

/// How long ago `me` fired, if it is still cooling down.
pub(super) fn ticks_since_shot(me: &Actor) -> u8 {
    in_hand(me).cooldown.saturating_sub(me.cooldown)
}

pub(super) fn draw(me: &Actor, canvas: &mut Canvas, shoulder: Point, style: Style) {
    const FRAME: Angle = Angle::turns(1, 16);
    let aim = if style.mirrored {
        me.aim.mirrored()
    } else {
        me.aim
    };
    let from_up = (aim - Angle::UP + Angle(FRAME.0 / 2)).0 / FRAME.0;
    let frame = canvas.frame_number(in_hand(me).art, from_up.min(8) as usize);
    canvas.sprite(frame, shoulder, style);
    if me.cooldown > 0 && ticks_since_shot(me) < FLASH_TICKS {
        let muzzle = style.mount(frame, shoulder);
        let flash = canvas.frame(name!("effects/muzzle"), ticks_since_shot(me).into());
        canvas.rotated(flash, muzzle, me.aim, Style::PLAIN);
        canvas.animate(
            name!("effects/glow"),
            0,
            muzzle,
            Style::tinted(Colour::rgb(96, 72, 24)),
        );
    }
}
