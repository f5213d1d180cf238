//! The console's executable: the game, handed to the engine's loop.

#![cfg_attr(target_os = "psx", no_std, no_main)]
#![forbid(unsafe_code)]

use hawser::scenes::Game;

engine::main!("Hawser", Game = Game::new());
