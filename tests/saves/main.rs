//! Memory cards: the format, and what happens when things go wrong.

mod fake_card;
mod format;
mod hostile;
mod interrupted;
