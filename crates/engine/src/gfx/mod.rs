//! Turning pictures into GPU words. Nothing here touches a register.

mod backdrop;
mod canvas;
mod colour;
mod command;
mod dim;
mod gloom;
mod list;
pub mod price;
mod shapes;
mod text;
mod tiles;
mod weather;

pub use canvas::{Canvas, Style};
pub use colour::{Blend, Colour};
pub use command::{Command, Figure};
pub use list::DrawList;
pub use shapes::Rect;
pub use text::{Align, Labels, Number, lines};
pub use weather::Weather;

use crate::math::Point;

/// The size of the picture.
pub const SCREEN: Point = Point::new(320, 240);
/// How far in from each edge text must stay, for a television to show it.
pub const SAFE_MARGIN: i32 = 16;
