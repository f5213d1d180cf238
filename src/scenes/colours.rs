//! The tints of text, in play and in menus.

use crate::gfx::Colour;

/// The tint of ordinary text.
pub const PLAIN: Colour = Colour::rgb(116, 120, 124);
/// The tint of headings, of the row under the cursor, and of what can be acted on in play.
pub const GOLD: Colour = Colour::rgb(140, 116, 52);
/// The tint of explanations, and of what cannot be chosen.
pub const DIM: Colour = Colour::rgb(72, 92, 104);
/// The tint of warnings.
pub const ALERT: Colour = Colour::rgb(148, 76, 56);
