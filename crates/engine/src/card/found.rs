//! What a look at a card finds.

/// Why a card cannot be read, or cannot be saved to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// The socket is empty.
    NoCard,
    /// The card was taken out in the middle of the job.
    Pulled,
    /// It is not the card that was looked at.
    Swapped,
    /// It answers, but not sensibly.
    Unreadable,
    /// What was written did not read back.
    WriteFailed,
    /// Its first sector was read correctly, and is not a formatted card's.
    Unformatted,
    /// It has no file of the game's, and no free block.
    Full,
    /// It boots a loader, or its directory leaves no block that is known to be safe to write.
    Damaged,
}

/// How a card that has been read stands with the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    /// Whether the game has a file on it.
    pub has_file: bool,
    /// Why it must not be saved to, if it must not.
    pub obstacle: Option<Trouble>,
}

/// What a record holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stored<T> {
    /// Nothing was ever saved in it.
    #[default]
    Empty,
    /// Its newest whole copy.
    Good(T),
    /// Something was saved, but no copy is whole.
    Damaged,
    /// It was saved in a format that only a later version of the game can read.
    TooNew,
}

impl<T> Stored<T> {
    /// The value, if it can be used.
    pub fn good(&self) -> Option<&T> {
        match self {
            Self::Good(value) => Some(value),
            _ => None,
        }
    }
}

/// News of one record, which replaces any earlier news of it. Every reading of a card begins by
/// calling each record [`Stored::Empty`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Found<'a> {
    /// Which record, by its place in the layout.
    pub record: usize,
    /// Its bytes.
    pub contents: Stored<&'a [u8]>,
    /// The version of the layout that it was saved with.
    pub version: u8,
    /// Of two records in a file, the one that was saved later has the higher number.
    pub serial: u32,
}

impl Found<'_> {
    /// Puts the news in `stored`, with `read` to make a value of the bytes. If it cannot, this
    /// returns false and changes nothing.
    pub fn decode<T>(&self, stored: &mut Stored<T>, read: fn(&[u8]) -> Option<T>) -> bool {
        *stored = match self.contents {
            Stored::Good(bytes) => match read(bytes) {
                Some(value) => Stored::Good(value),
                None => return false,
            },
            Stored::Empty => Stored::Empty,
            Stored::Damaged => Stored::Damaged,
            Stored::TooNew => Stored::TooNew,
        };
        true
    }
}
