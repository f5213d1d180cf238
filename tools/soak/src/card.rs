//! A memory card.

use anyhow::{Result, bail};
use hawser::data::Bundle;
use hawser::save::{Access, CARD_SECTORS, Request, SECTOR_BYTES, Saves, Sector, Status, Transfer};

/// More transfers than any job needs.
const LONGEST_JOB: usize = 400;

pub struct Card {
    pub sectors: Vec<Sector>,
}

impl Card {
    pub fn unformatted() -> Self {
        Self {
            sectors: vec![[0xFF; SECTOR_BYTES]; CARD_SECTORS.into()],
        }
    }

    pub fn answer(&mut self, request: Request) -> Transfer {
        let sector = &mut self.sectors[usize::from(request.sector)];
        if let Access::Write { data, .. } = request.access {
            *sector = data;
        }
        Transfer {
            data: *sector,
            fresh: false,
        }
    }

    /// Answers `saves` until the job is over.
    pub fn serve(&mut self, saves: &mut Saves) -> Result<Status> {
        let mut reply = None;
        for _ in 0..LONGEST_JOB {
            match saves.tick(reply.as_ref(), &Bundle::default()) {
                Some(request) => reply = Some(Ok(self.answer(request))),
                None => return Ok(saves.status()),
            }
        }
        bail!("a card job never ends")
    }
}
