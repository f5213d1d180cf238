//! The mouse's pointer: where it is, and which buttons of a pad its own stand for.

use crate::gfx::{Canvas, SCREEN, Style};
use crate::input::{Actions, Bindings, Buttons, Controls, Mouse, Pad};
use crate::math::Point;
use crate::name;

/// It moves in quarters of a pixel, by as many for each step of the mouse as its speed option says.
const FINE: i32 = 4;
/// How far it stays inside the picture, of which a television hides the edge.
const MARGIN: i32 = 10;
const LEFT_BUTTON: Buttons = Buttons::R3;
const RIGHT_BUTTON: Buttons = Buttons::L3;

/// The pointer. A mouse that is only plugged in changes nothing: it wakes when it is first used.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pointer {
    is_awake: bool,
    /// From the middle of the screen.
    fine: Point,
    /// Whether it has just moved, and whether its left button has just gone down.
    pub has_moved: bool,
    pub has_clicked: bool,
    held: Buttons,
    /// What the left button has meant to a menu since it went down.
    meaning: Option<Buttons>,
    /// Whether L2 changes the gun, which is settled as it goes down.
    changes_gun: Option<bool>,
}

impl Pointer {
    /// The buttons that stand for the mouse's in play.
    pub const BUTTONS: Buttons = LEFT_BUTTON.union(RIGHT_BUTTON);

    /// Follows this tick's reading of the mouse, and adds its buttons to `pad`.
    #[inline(never)]
    pub fn update(&mut self, mouse: Option<Mouse>, speed: u8, pad: &mut Pad) {
        let Some(mouse) = mouse else {
            return *self = Self::default();
        };
        self.is_awake |= mouse != Mouse::default();
        self.has_moved = mouse.steps != [0; 2];
        self.has_clicked = mouse.left && !self.held.contains(LEFT_BUTTON);
        let moved = |from: i32, steps: i8, screen: i32| {
            let most = (screen / 2 - MARGIN) * FINE;
            (from + i32::from(steps) * i32::from(speed)).clamp(-most, most)
        };
        self.fine.x = moved(self.fine.x, mouse.steps[0], SCREEN.x);
        self.fine.y = moved(self.fine.y, mouse.steps[1], SCREEN.y);
        self.held.set(LEFT_BUTTON, mouse.left);
        self.held.set(RIGHT_BUTTON, mouse.right);
        pad.buttons = (pad.buttons - Self::BUTTONS) | self.held;
    }

    /// The pixel of the screen that it is on, unless there is no pointer.
    pub fn at(&self) -> Option<Point> {
        let at = Point::new(self.fine.x.div_euclid(FINE), self.fine.y.div_euclid(FINE));
        self.is_awake.then(|| at.offset(SCREEN.x / 2, SCREEN.y / 2))
    }

    /// What a menu should see held. A left button that has just gone down takes on `meaning`.
    pub fn menu_buttons(&mut self, meaning: Buttons) -> Buttons {
        let is_down = self.held.contains(LEFT_BUTTON);
        self.meaning = is_down.then(|| self.meaning.unwrap_or(meaning));
        let mut back = Buttons::empty();
        back.set(Buttons::TRIANGLE, self.held.contains(RIGHT_BUTTON));
        self.meaning.unwrap_or_default() | back
    }

    /// What `pad` asks of a unit, which may be `on_foot`, under the player's own `bindings`.
    #[inline(never)]
    pub fn controls(&mut self, mut pad: Pad, bindings: &Bindings, on_foot: bool) -> Controls {
        if !self.is_awake {
            return bindings.controls(&pad);
        }
        let mut added = Bindings::ONE_HANDED.controls(&pad).actions;
        let is_shifted = on_foot && pad.menu_buttons().contains(Buttons::DOWN);
        self.changes_gun =
            (added.contains(Actions::MORPH)).then(|| self.changes_gun.unwrap_or(is_shifted));
        if self.changes_gun == Some(true) {
            added ^= Actions::MORPH | Actions::WEAPON;
        }
        pad.buttons -= Buttons::L1 | Buttons::L2;
        bindings.controls(&pad).with(added)
    }

    /// Draws it: as an arrow `in_menu`, and otherwise as a sight.
    #[inline(never)]
    pub fn draw(&self, canvas: &mut Canvas, in_menu: bool) {
        let art = match in_menu {
            true => name!("pointer/arrow"),
            false if self.held.is_empty() => name!("pointer/sight"),
            false => name!("pointer/pressed"),
        };
        if let Some(at) = self.at() {
            canvas.animate(art, 0, at, Style::PLAIN);
        }
    }
}
