//! A game's file on a memory card, safe against power cuts and swapped cards.
//!
//! A game describes its file with a [`Layout`]: a name, a title and some [`Record`]s, each of which
//! is saved as a whole. The file takes one block. Nothing here waits: a [`CardJob`] is started, and
//! each tick it takes the last [`Reply`] and may make the next [`Request`], so the game keeps moving
//! and a test can be the card.
//!
//! [`HighScore`] does all of that for a game that keeps one number, and its source is the shortest
//! use of a [`CardJob`].
//!
//! ```
//! use engine::card::{HighScore, Layout};
//!
//! static FILE: Layout = HighScore::layout("BAMINE-00001SCORE", "My Game");
//! // 16 colours, then a frame of 16 by 16 pixels.
//! static ICON: [u8; 160] = [0x11; 160];
//! # use engine::card::{Access, Request, Transfer};
//! # let mut card = vec![[0; 128]; 1024];
//! # card[0][..2].copy_from_slice(b"MC");
//! # card[1..16].iter_mut().for_each(|entry| entry[0] = 0xA0);
//! # let mut ask_the_card = |request: Request| {
//! #     let sector = &mut card[usize::from(request.sector)];
//! #     if let Access::Write { data, .. } = request.access {
//! #         *sector = data;
//! #     }
//! #     Ok(Transfer { data: *sector, fresh: false })
//! # };
//!
//! let mut score = HighScore::new(&FILE, &ICON);
//! score.offer(1200);
//! let mut reply = None;
//! while score.is_busy() {
//!     // In a game this is once a tick, and the frame loop carries the request and its reply.
//!     reply = score.tick(reply.as_ref()).map(&mut ask_the_card);
//! }
//!
//! // After the next power-on:
//! let mut score = HighScore::new(&FILE, &ICON);
//! # while score.is_busy() {
//! #     reply = score.tick(reply.as_ref()).map(&mut ask_the_card);
//! # }
//! assert_eq!(score.best(), 1200);
//! ```
//!
//! From the bottom up: `directory` and `wear` are the card's own tables, `layout` the game's block
//! and `copy` one checksummed copy of a record. `scan` reads all that, `plan` lists the writes
//! that change it safely, and `job` runs both.

mod copy;
mod directory;
mod found;
mod high_score;
mod job;
mod layout;
mod plan;
mod scan;
mod wear;

pub use console::card::{
    Access, CARD_SECTORS, Fault, Reply, Request, SECTOR_BYTES, Sector, Socket, Transfer, parity,
};
pub use found::{Found, Stored, Summary, Trouble};
pub use high_score::HighScore;
pub use job::{CardJob, Status};
pub use layout::{Layout, Record};
