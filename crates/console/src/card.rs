//! What a program asks of a memory card, and what comes back.
//!
//! It sends one [`Request`] and keeps running; some ticks later the [`Reply`] arrives among
//! its inputs. Only one request is outstanding at a time.

/// Bytes in a sector, the unit of every transfer.
pub const SECTOR_BYTES: usize = 128;
/// Sectors on a card.
pub const CARD_SECTORS: u16 = 1024;

/// The contents of one sector.
pub type Sector = [u8; SECTOR_BYTES];

/// One of the console's two pairs of pad and card sockets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Socket {
    /// The left pair.
    #[default]
    One,
    /// The right pair.
    Two,
}

impl Socket {
    /// The socket that this one is not.
    pub const fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }
}

/// One transfer to or from a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Request {
    /// Which card.
    pub socket: Socket,
    /// Which sector, below [`CARD_SECTORS`].
    pub sector: u16,
    /// What to do with it.
    pub access: Access,
}

/// The direction of a transfer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// Fetch the sector.
    Read,
    /// Replace the sector.
    Write {
        /// Its new contents.
        data: Sector,
        /// Give up with [`Fault::Swapped`], before any data is sent, if the card is fresh.
        guarded: bool,
    },
}

/// The outcome of a [`Request`].
pub type Reply = Result<Transfer, Fault>;

/// A transfer that went through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Transfer {
    /// What was read or written.
    pub data: Sector,
    /// The card had not been written to since it was inserted or powered up.
    pub fresh: bool,
}

/// Why a transfer did not go through, after the driver's retries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// Nothing answered.
    Absent,
    /// Something answered, but the transfer broke off or failed its checks.
    Garbled,
    /// A guarded write met a newly inserted card.
    Swapped,
}

/// The exclusive or of `bytes`: the only checksum that cards and their directories use.
pub fn parity(bytes: &[u8]) -> u8 {
    bytes.iter().fold(0, |sum, byte| sum ^ byte)
}
