//! One number that is kept from game to game.

use super::{CardJob, Layout, Record, Reply, Request, Socket, Status, Stored};

/// The cards to try in turn, and whether each will do only if it has the file already.
const SEARCH: [(Socket, bool); 4] = [
    (Socket::One, true),
    (Socket::Two, true),
    (Socket::One, false),
    (Socket::Two, false),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Task {
    Idle,
    /// Looking at this card of [`SEARCH`].
    Search(usize),
    Save,
}

/// The best score so far, on a card in either socket. It asks nothing of the player: with no card,
/// or one that is full or unformatted, the score lasts until power-off.
#[derive(Debug)]
pub struct HighScore {
    job: CardJob,
    icon: &'static [u8],
    task: Task,
    best: u32,
    /// The score on the card that was read last.
    on_card: Stored<u32>,
    /// Whether a score has been offered since the search began.
    offered: bool,
}

impl HighScore {
    /// The file of a game's high score. [`Layout::new`] says what `name` and `title` may be.
    pub const fn layout(name: &'static str, title: &str) -> Layout {
        Layout::new(name, title, const { &[Record::new(size_of::<u32>())] })
    }

    /// Starts looking for the score. `icon` is 16 colours, then one to three frames of 16 by 16
    /// pixels at 4 bits each.
    pub fn new(layout: &'static Layout, icon: &'static [u8]) -> Self {
        let mut score = Self {
            job: CardJob::new(layout),
            icon,
            task: Task::Idle,
            best: 0,
            on_card: Stored::Empty,
            offered: false,
        };
        score.search(0);
        score
    }

    /// The best score that has been offered or found on a card.
    pub fn best(&self) -> u32 {
        self.best
    }

    /// Keeps `score` if it is the best. Call it when a game ends, since it has the cards read again.
    pub fn offer(&mut self, score: u32) {
        self.offered = true;
        self.best = self.best.max(score);
    }

    /// Whether a card is being read or written, or is about to be.
    pub fn is_busy(&self) -> bool {
        self.offered || self.task != Task::Idle
    }

    /// Takes this tick's `reply`, if any, and perhaps asks for more.
    pub fn tick(&mut self, reply: Option<&Reply>) -> Option<Request> {
        if self.job.status() != Status::Busy {
            match self.task {
                Task::Search(index) => self.consider(index),
                _ if self.offered => self.search(0),
                _ => self.task = Task::Idle,
            }
        }
        self.job.tick(reply, self.icon, &mut |found| {
            found.decode(&mut self.on_card, |bytes| {
                bytes.try_into().ok().map(u32::from_le_bytes)
            })
        })
    }

    fn search(&mut self, index: usize) {
        self.offered &= index > 0;
        self.task = Task::Search(index);
        self.job.look(SEARCH[index].0);
    }

    /// Takes the score from the card just looked at, or saves a better on it, or tries the next.
    fn consider(&mut self, index: usize) {
        self.task = Task::Idle;
        if let Ok(card) = self.job.summary() {
            let on_card = self.on_card.good().copied().unwrap_or(0);
            self.best = self.best.max(on_card);
            if card.has_file || !SEARCH[index].1 {
                if self.best == on_card {
                    return;
                }
                if card.obstacle.is_none() {
                    self.task = Task::Save;
                    return self.job.save(&[(0, &self.best.to_le_bytes())]);
                }
            }
        }
        if index + 1 < SEARCH.len() {
            self.search(index + 1);
        }
    }
}
