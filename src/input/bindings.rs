//! Which buttons do what.

use super::{Actions, Buttons, Controls, Pad};
use crate::gfx::Labels;

/// The buttons bound to each action, in the order of [`Bindings::ACTIONS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bindings(pub [Buttons; 6]);

impl Bindings {
    /// The actions that can be bound, each with the word that stands for its button in text.
    pub const ACTIONS: [(Actions, &'static str); 6] = [
        (Actions::JUMP, "jump"),
        (Actions::ATTACK, "attack"),
        (Actions::ROPE, "rope"),
        (Actions::MORPH, "morph"),
        (Actions::AIM, "aim"),
        (Actions::WEAPON, "weapon"),
    ];

    /// The layout that the game starts with.
    pub const STANDARD: Self = Self([
        Buttons::CROSS,
        Buttons::SQUARE.union(Buttons::R2),
        Buttons::CIRCLE.union(Buttons::R1),
        Buttons::TRIANGLE,
        Buttons::L1,
        Buttons::L2,
    ]);

    /// What is added to a layout beside a mouse, whose left and right buttons come as R3 and L3.
    /// The pad's left half then does all the rest.
    pub const ONE_HANDED: Self = Self([
        Buttons::L1,
        Buttons::R3,
        Buttons::L3,
        Buttons::L2,
        Buttons::empty(),
        Buttons::empty(),
    ]);

    /// What `pad` is asking for.
    pub fn controls(&self, pad: &Pad) -> Controls {
        let mut actions = Actions::empty();
        for (&buttons, (action, _)) in self.0.iter().zip(Self::ACTIONS) {
            actions.set(action, pad.buttons.intersects(buttons));
        }
        Controls {
            steer: pad.steer(),
            aim: pad.right.as_aim(),
            actions,
        }
    }
}

impl Labels for Bindings {
    fn label(&self, word: &str) -> Option<&'static str> {
        let index = Self::ACTIONS.iter().position(|&(_, name)| name == word)?;
        Some(match *self == Self::ONE_HANDED {
            true => ["L1", "◐", "◑", "L2", "Mouse", "↓L2"][index],
            false => self.0[index].label(),
        })
    }
}

impl Default for Bindings {
    fn default() -> Self {
        Self::STANDARD
    }
}
