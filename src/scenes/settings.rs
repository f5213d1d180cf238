//! The options in force, and finding them on a card at power-on.

use crate::save::{Card, Options, Saves, Socket, Status};

/// The options, and how they stand with the memory cards.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// The options in force.
    pub options: Options,
    /// The options as last loaded or saved.
    kept: Options,
    /// The socket that Hawser's file was last seen in.
    pub socket: Socket,
    /// Whether the search at power-on is still going.
    pub searching: bool,
    /// Whether that search found a game to continue.
    pub found_game: bool,
}

impl Settings {
    /// Starts looking for Hawser's file, first in one socket and then in the other.
    pub fn start_search(&mut self, saves: &mut Saves) {
        self.searching = true;
        saves.look(Socket::One);
    }

    /// Carries on that search. `keep_video` leaves the picture alone, for a player whose
    /// television cannot show what the card asks for.
    pub fn search(&mut self, saves: &mut Saves, keep_video: bool) {
        if !self.searching || saves.status() == Status::Busy {
            return;
        }
        match saves.card() {
            Ok(card) if card.has_file() => {
                let video = self.options.video;
                self.adopt(card);
                if keep_video {
                    self.options.video = video;
                }
                (self.socket, self.found_game) = (saves.socket(), card.latest_slot().is_some());
                self.searching = false;
            }
            _ if saves.socket() == Socket::One => saves.look(Socket::Two),
            _ => self.searching = false,
        }
    }

    /// Takes the options on `card`, unless that would lose changes that are not saved.
    pub fn adopt(&mut self, card: &Card) {
        if let Some(&options) = card.options.good().filter(|_| !self.changed()) {
            (self.options, self.kept) = (options, options);
        }
    }

    /// Takes the results on `card` that are better, so that saving the options there loses none.
    #[inline(never)]
    pub fn take_bests(&mut self, card: &Card) {
        if let Some(options) = card.options.good() {
            self.options.bests.merge(&options.bests);
        }
    }

    /// Whether the options differ from those last loaded or saved.
    pub fn changed(&self) -> bool {
        self.options != self.kept
    }

    /// Notes that a save to `socket` went through, which includes any changed options.
    pub fn saved_to(&mut self, socket: Socket) {
        (self.kept, self.socket) = (self.options, socket);
    }
}
