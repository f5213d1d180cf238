//! Fire and aim lock for those who cannot hold a button down: a press holds it, until the next.

use crate::actors::hawser::wheel;
use crate::input::{Actions, Controls};
use crate::save::Options;
use crate::world::{Trigger, World};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Fire {
    #[default]
    Off,
    On,
    /// The press that stops it is still down.
    Stopping,
}

/// Which buttons are being held for the player.
#[derive(Clone, Copy, Debug, Default)]
pub struct Toggles {
    before: Actions,
    fire: Fire,
    aim: bool,
}

impl Toggles {
    /// What the world is told when the pad says `controls`.
    #[inline(never)]
    pub fn apply(&mut self, mut controls: Controls, options: &Options, world: &World) -> Controls {
        let (held, pressed) = (controls.actions, controls.actions - self.before);
        self.before = held;
        self.aim = options.toggle_aim && self.aim != pressed.contains(Actions::AIM);
        if options.toggle_aim {
            controls.actions.set(Actions::AIM, self.aim);
        }

        // The same button frobs, turns pages and lays mines, so only a press that fired is held.
        let unit = world.player().filter(|unit| *unit.kind != wheel::KIND);
        let is_firing = unit.is_some_and(|unit| unit.trigger == Trigger::Firing);
        self.fire = match self.fire {
            _ if !options.toggle_fire || !is_firing => Fire::Off,
            Fire::On if pressed.contains(Actions::ATTACK) => Fire::Stopping,
            Fire::Off | Fire::On => Fire::On,
            Fire::Stopping => Fire::Stopping,
        };
        if self.fire == Fire::On {
            controls.actions |= Actions::ATTACK;
        }
        controls
    }
}
