//! Tests of the game as players get it: in a browser, in Mednafen, and out of its zip.

mod browser;
mod chromium;
#[path = "../../../../tests/saves/fake_card.rs"]
mod fake_card;
mod mednafen;
mod newcomer;
mod package;
mod page;
mod server;
mod watch;
