//! What every menu is made of: a list with a cursor, and windows.
//!
//! Nothing that runs during play calls into here, or into any screen.

mod figure;
mod list;
mod pointing;
mod question;
mod sheet;
mod ui;

pub use figure::{Figure, difficulty_name};
pub use list::{Event, List, Row};
pub use pointing::Pointing;
pub use question::Question;
pub use sheet::SHEET_TOP;
pub use ui::Ui;

pub use super::colours::{ALERT, DIM, GOLD, PLAIN};
pub use super::keys::Keys;
