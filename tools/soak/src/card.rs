//! A memory card.

use anyhow::{Result, bail};
use hawser::data::Bundle;
use hawser::save::{Access, CARD_SECTORS, Clerk, Request, SECTOR_BYTES, Sector, Status, Transfer};

/// More transfers than any job of the clerk's needs.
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

    /// Answers `clerk` until its job is over.
    pub fn serve(&mut self, clerk: &mut Clerk) -> Result<Status> {
        let mut reply = None;
        for _ in 0..LONGEST_JOB {
            match clerk.tick(reply.as_ref(), &Bundle::default()) {
                Some(request) => reply = Some(Ok(self.answer(request))),
                None => return Ok(clerk.status()),
            }
        }
        bail!("the clerk's job never ends")
    }
}
