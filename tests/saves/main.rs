//! Memory cards: the format, and what happens when things go wrong.

mod directory;
mod fake_card;
mod format;
mod high_score;
mod interrupted;
mod purse;
mod released;
mod renamed;
mod wear;
