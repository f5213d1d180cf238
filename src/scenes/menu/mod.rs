//! What every menu is made of: the pad as menus read it, a list with a cursor, and windows.

mod figure;
mod heading;
mod keys;
mod list;
mod question;
mod sheet;
mod ui;

pub use figure::{Figure, difficulty_name};
pub use keys::Keys;
pub use list::{Event, List, Row};
pub use question::Question;
pub use sheet::SHEET_TOP;
pub use ui::{ALERT, DIM, GOLD, PLAIN, Ui};
