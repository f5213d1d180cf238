//! A model of a memory card.

use hawser::save::parity;

use super::port::{Answer, SILENCE};
use super::{FRAME, micros};

pub struct CardModel {
    pub bytes: Vec<u8>,
    pub flag: u8,
    /// How late the acknowledge is while a sector is being fetched.
    pub fetch_delay: u64,
    /// The card is pulled out after this many more bytes.
    pub bytes_left: usize,
    /// This many writes end in "bad checksum".
    pub failing_writes: u32,
    /// It reads the sector this far from the one asked for, and says so.
    pub address_error: u16,
    /// It acknowledges the end of a read and offers more bytes, as cards not made by Sony do.
    pub runs_on: bool,
    last_write: Option<u64>,
}

impl CardModel {
    /// A newly inserted card, no two of whose neighbouring sectors are alike.
    pub fn new() -> Self {
        Self {
            bytes: (0..128 * 1024_u32)
                .map(|index| (index % 251) as u8)
                .collect(),
            flag: 1 << 3,
            fetch_delay: 31_000,
            bytes_left: usize::MAX,
            failing_writes: 0,
            address_error: 0,
            runs_on: false,
            last_write: None,
        }
    }

    pub fn sector(&self, number: u16) -> &[u8] {
        &self.bytes[usize::from(number) * 128..][..128]
    }

    /// Answers the last byte of `sent`, which is the packet so far.
    pub fn answer(&mut self, sent: &[u8], now: u64) -> Answer {
        let Some(left) = self.bytes_left.checked_sub(1) else {
            return SILENCE;
        };
        self.bytes_left = left;
        let rested = self.last_write.is_none_or(|write| now - write >= 2 * FRAME);
        assert!(rested, "addressed within two frames of a write");
        let more = |byte| (byte, Some(micros(5)));
        let index = sent.len() - 1;
        if index < 6 {
            return more([0xFF, self.flag, 0x5A, 0x5D, 0, 0][index]);
        }
        let number = u16::from_be_bytes([sent[4], sent[5]]);
        let fetched = number + self.address_error;
        match (sent[1], index) {
            (0x52, 6) => (0x5C, Some(self.fetch_delay)),
            (0x52, 7) => more(0x5D),
            (0x52, 8 | 9) => more(fetched.to_be_bytes()[index - 8]),
            (0x52, 10..138) => more(self.sector(fetched)[index - 10]),
            (0x52, 138) => more(parity(&fetched.to_be_bytes()) ^ parity(self.sector(fetched))),
            (0x52, 139) => (0x47, self.runs_on.then_some(micros(5))),
            (0x57, 6..135) => more(sent[index - 1]),
            (0x57, 135) => more(0x5C),
            (0x57, 136) => more(0x5D),
            (0x57, 137) => (self.commit(number, sent, now), None),
            (command, _) => panic!("byte {index} of command {command:#x}"),
        }
    }

    fn commit(&mut self, number: u16, sent: &[u8], now: u64) -> u8 {
        assert_eq!(parity(&sent[4..135]), 0, "wrong checksum sent");
        self.last_write = Some(now);
        if self.failing_writes > 0 {
            self.failing_writes -= 1;
            return 0x4E;
        }
        self.bytes[usize::from(number) * 128..][..128].copy_from_slice(&sent[6..134]);
        self.flag &= !(1 << 3);
        0x47
    }
}
