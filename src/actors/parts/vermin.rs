//! What vermin have in common. They are not machines, so they burst instead of stalling, and
//! cannot be taken over.

use super::machine;
use crate::actors::effects;
use crate::math::Vec2;
use crate::world::{Actor, Context, Faction, Hit, Kind};
use crate::{name, phases};

phases! {
    /// What a creature that springs at its prey is doing.
    enum Phase {
        Harmless,
        Biting,
    }
}

/// A creature with a body, to be completed with an update, a draw and an AI.
pub const fn kind(name: &'static str, size: [i32; 2], health: i16) -> Kind {
    Kind {
        faction: Faction::Vermin,
        properties: &[],
        damage,
        ..machine::kind(name, size, health)
    }
}

/// Takes a hit, and bursts at the last.
pub fn damage(me: &mut Actor, cx: &mut Context, hit: Hit) -> bool {
    if machine::wound(me, cx, hit) {
        cx.sound(name!("squeak"), me.position);
        cx.transform(me, &effects::SPENT_VERMIN);
        me.velocity = Vec2::ZERO;
    }
    true
}

/// Leaves the ground at `leap`, forwards, when `me` attacks. Returns true while it is in the air
/// and has yet to [`rebound`].
pub fn spring(me: &mut Actor, cx: &mut Context, leap: Vec2, cooldown: u8) -> bool {
    if !me.is_grounded() {
        return Phase::of(me) == Phase::Biting;
    }
    me.set_phase(Phase::Harmless);
    if me.attacks(cooldown) {
        me.set_phase(Phase::Biting);
        me.velocity = Vec2::new(me.ahead(leap.x), leap.y);
        cx.sound(name!("squeak"), me.position);
    }
    false
}

/// Ends a spring by bouncing off what it has bitten.
pub fn rebound(me: &mut Actor) {
    me.set_phase(Phase::Harmless);
    me.velocity.x = -me.velocity.x / 2;
}
