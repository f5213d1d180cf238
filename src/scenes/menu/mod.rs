//! What every menu is made of: the pad as menus read it, a list with a cursor, and windows.

mod keys;
mod list;
mod question;
mod ui;

pub use keys::Keys;
pub use list::{Event, List, Row};
pub use question::Question;
pub use ui::{ALERT, DIM, GOLD, PLAIN, Ui};
