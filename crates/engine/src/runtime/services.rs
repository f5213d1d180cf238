//! What would be interrupt handlers in another game: the work that goes on during every wait.

use console::cd::CdRegisters;
use console::clock::{Clock, Instant};
use console::hardware::Timers;
use console::log;
use console::spu::{Spu, SpuHardware};

use crate::audio::Player;
use crate::data::sound::Bank;
use crate::loading::Storage;

/// The devices that need attention more often than once a frame.
pub struct Services {
    pub storage: Storage<CdRegisters, Timers>,
    pub player: Player,
    spu: Spu<SpuHardware, Timers>,
    /// `None` until the samples are in sound RAM.
    bank: Option<Bank<'static>>,
    played_until: Instant,
}

impl Services {
    pub fn new(storage: Storage<CdRegisters, Timers>, spu: Spu<SpuHardware, Timers>) -> Self {
        Self {
            storage,
            player: Player::new(),
            spu,
            bank: None,
            played_until: Timers.now(),
        }
    }

    /// Polls them all. It never waits, and is called between the jobs of a frame, in every wait,
    /// and every 3 ms during a load.
    pub fn service(&mut self) {
        self.service_in_area(&Bank::EMPTY);
    }

    /// The same while an area is loaded. Its `tunes` are lent for each call and never kept, so
    /// that a load cannot overwrite what the player is reading.
    #[inline(never)]
    pub fn service_in_area(&mut self, tunes: &Bank) {
        self.storage.poll();
        log::service();
        if let Some(bank) = &self.bank {
            let now = Timers.now();
            let cycles = now.since(self.played_until).0;
            if self
                .player
                .advance_in_area(bank, tunes, cycles, &mut self.spu)
            {
                super::probe::note_sound(Timers.now().since(now));
            }
            self.played_until = now;
        }
    }

    /// Copies samples to a byte address in sound RAM. If that fails, the game plays on without them.
    pub fn upload_sound(&mut self, address: u32, samples: &[u32]) {
        if let Err(error) = self.spu.upload(address, samples) {
            defmt::error!("sound: upload to {=u32:05x} failed: {}", address, error);
        }
    }

    /// Starts playing from `bank`, whose samples have all been uploaded.
    pub fn start_sound(&mut self, bank: Option<Bank<'static>>) {
        self.bank = bank;
        self.played_until = Timers.now();
        if self.bank.is_none() {
            defmt::error!("sound: the shared pack has no bank");
        }
    }
}
