//! Finding what the pointer is over. Only a screen's `draw` knows where its rows are, so that is
//! run on a canvas that keeps nothing, and each row says where it is. No screen has code for it.

use super::Ui;
use crate::gfx::Rect;
use crate::input::Buttons;
use crate::math::Point;

/// A pointer, and what has been drawn under it.
#[derive(Clone, Copy, Debug)]
pub struct Pointing {
    /// Where it is, if there is one.
    pub at: Option<Point>,
    /// The row that it is over.
    pub row: Option<u8>,
    /// The button that a click stands for: Cross on a screen with no rows, and none between rows.
    pub click: Buttons,
}

impl Pointing {
    /// A pointer `at` a place, before anything is drawn.
    pub fn new(at: Option<Point>) -> Self {
        Self {
            at,
            row: None,
            click: Buttons::CROSS,
        }
    }
}

impl Ui<'_, '_> {
    /// Says that `rect` is all or part of the row at `index`, and that clicking it presses `button`.
    #[inline(never)]
    pub fn spot(&mut self, index: usize, rect: Rect, button: Buttons) {
        let pointing = &mut self.pointing;
        let Some(at) = pointing.at.map(|at| at - rect.at) else {
            return;
        };
        if (0..rect.size.x).contains(&at.x) && (0..=rect.size.y).contains(&at.y) {
            (pointing.row, pointing.click) = (Some(index as u8), button);
        } else if pointing.row.is_none() {
            pointing.click = Buttons::empty();
        }
    }

    /// Makes a hint as good as the button that it names, for `pieces` of hints that begin `at`.
    #[inline(never)]
    pub(super) fn offer_hints(&mut self, pieces: [&str; 2], mut at: Point) {
        let Some(pointer) = self.pointing.at.filter(|it| it.y >= at.y - 2) else {
            return;
        };
        self.pointing.click = Buttons::empty();
        // Hints are some spaces apart, and each begins with its button.
        let mut is_first_word = true;
        for piece in pieces {
            for word in piece.split(' ') {
                let mut buttons = Buttons::all().iter().filter(|_| is_first_word);
                let named = buttons.find(|it| word.starts_with(it.label()));
                if let Some(button) = named.filter(|_| at.x - 2 <= pointer.x) {
                    self.pointing.click = button;
                }
                at.x += self.canvas.text_width(word) + self.canvas.text_width(" ");
                is_first_word = word.is_empty();
            }
            at.x -= self.canvas.text_width(" ");
        }
    }
}
