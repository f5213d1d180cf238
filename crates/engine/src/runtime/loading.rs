//! A load as the player sees it: the screen, the pad and the music all carry on.

use console::cd::{CdRegisters, Trouble};
use console::clock::{CYCLES_PER_SECOND, Clock, Cycles, Instant, TimedOut};
use console::gpu::Rectangle;
use console::hardware::{self, Timers};
use console::{log, stack};

use super::{Platform, probe};
use crate::data::{Assets, Bundle, pack};
use crate::gfx::Canvas;
use crate::input::Rumble;
use crate::loading::{
    self, LoadError, Machine, Phase, Progress, Report, Staging, Storage, Targets,
};

const DRAWING_LIMIT: Cycles = Cycles::millis(20);
/// Each picture takes a fifth of a frame from the unpacking, so the loads at start-up have few.
const FRAMES_A_PICTURE_AT_START: u32 = 3;

/// The platform while it loads.
pub struct Loading<'a> {
    platform: &'a mut Platform,
    list: &'a mut [u32],
    /// The shared pack once it has loaded, for its font.
    assets: Assets<'a>,
    phase: Phase,
    picture: &'a dyn Fn(&mut Canvas, &Report),
    frames: u32,
    trouble: Option<Trouble>,
    serviced: Instant,
    longest_gap: Cycles,
}

impl<'a> Loading<'a> {
    /// Puts up the loading screen, which `picture` draws into `list`. The GPU must be idle.
    pub(super) fn start(
        platform: &'a mut Platform,
        list: &'a mut [u32],
        shared: Bundle<'a>,
        phase: Phase,
        picture: &'a dyn Fn(&mut Canvas, &Report),
    ) -> Self {
        let mut loading = Self {
            platform,
            list,
            assets: Assets {
                shared,
                area: Bundle::default(),
            },
            phase,
            picture,
            frames: 0,
            trouble: None,
            serviced: Timers.now(),
            longest_gap: Cycles(0),
        };
        loading.draw(Ok(Progress::default()));
        loading
    }

    /// Loads a pack, and returns its resident data. If that proves impossible, says why for ever.
    /// The GPU is left idle.
    pub fn load<'r>(
        mut self,
        name: u32,
        staging: &mut Staging,
        resident: &'r mut [u32],
        overlay: &mut [u32],
    ) -> Bundle<'r> {
        let started = Timers.now();
        let targets = Targets {
            resident: &mut *resident,
            overlay,
        };
        let header = loading::load(&mut self, name, staging, targets)
            .unwrap_or_else(|error| self.give_up(error));
        hardware::flush_instruction_cache();
        let bundle =
            Bundle::read(&bytemuck::cast_slice(resident)[..header.resident_bytes as usize])
                .unwrap_or_else(|_| self.give_up(LoadError::Damaged(pack::Error::NotAPack)));
        self.finish_drawing();

        let (time, faults) = (Timers.now().since(started), self.storage().faults());
        probe::note_load(time, self.longest_gap, faults);
        defmt::info!(
            "pack {=u32:08x}: {=u32} bytes in {=u32} ms, {=u32} disc faults so far",
            name,
            header.words * 4,
            time.0 / (CYCLES_PER_SECOND / 1000),
            faults,
        );
        bundle
    }

    fn give_up(&mut self, error: LoadError) -> ! {
        defmt::error!("cannot load: {}", error);
        self.storage().stop();
        loop {
            self.platform.services.service();
            if self.try_flip() {
                self.draw(Err(error));
            }
        }
    }

    /// Flips if it is time to, and then does what every frame does.
    fn try_flip(&mut self) -> bool {
        let screen = &mut self.platform.screen;
        let frames = match self.phase {
            Phase::Area => 1,
            Phase::Shared | Phase::FirstArea => FRAMES_A_PICTURE_AT_START,
        };
        let least = Cycles((frames - 1) * screen.mode().frame().0 * 3 / 2);
        if Timers.now().since(screen.flipped()) < least || screen.try_flip_late().is_none() {
            return false;
        }
        self.frames = self.frames.saturating_add(frames);
        // Nobody reads the buttons, but a pad left unpolled drops out of its analogue mode.
        self.platform.sio0.poll_pad(Rumble::default());
        self.poll();
        self.platform.sio0.poll_second(Rumble::default());
        // A mouse would save up its steps, and the pointer would jump.
        self.platform.sio0.poll_mouse();
        self.poll();
        self.platform.sio0.release();
        stack::check();
        log::next_frame();
        true
    }

    fn draw(&mut self, progress: Result<Progress, LoadError>) {
        let mut canvas = Canvas::new(self.list, &self.assets);
        let report = Report {
            phase: self.phase,
            progress,
            frames: self.frames,
        };
        (self.picture)(&mut canvas, &report);
        canvas.list.finish();
        self.platform.screen.draw(self.list);
    }

    /// Waits for the GPU, which needs longer for this screen than the drive can be left.
    fn finish_drawing(&mut self) {
        if self.platform.screen.drawing_time().is_some() {
            return;
        }
        let drawn = Timers.wait(DRAWING_LIMIT, || {
            self.poll();
            self.platform.screen.drawing_time().is_some()
        });
        if drawn.is_err() {
            self.platform.screen.finish();
        }
    }

    #[inline(never)]
    fn poll(&mut self) {
        let now = Timers.now();
        self.longest_gap = self.longest_gap.max(now.since(self.serviced));
        self.serviced = now;
        self.platform.services.service();
    }
}

impl Machine for Loading<'_> {
    type Port = CdRegisters;
    type Clock = Timers;

    fn storage(&mut self) -> &mut Storage<CdRegisters, Timers> {
        &mut self.platform.services.storage
    }

    fn service(&mut self, progress: Progress) {
        self.poll();
        if self.trouble != progress.trouble {
            self.trouble = progress.trouble;
            probe::note_trouble(self.trouble);
            match self.trouble {
                Some(trouble) => defmt::warn!("disc: {}", trouble),
                None => defmt::info!("disc: carrying on"),
            }
        }
        if self.try_flip() {
            self.draw(Ok(progress));
            self.poll();
        }
    }

    fn upload_picture(&mut self, target: Rectangle, pixels: &[u32]) -> Result<(), TimedOut> {
        self.finish_drawing();
        self.platform.screen.upload(target, pixels)
    }

    fn upload_sound(&mut self, address: u32, samples: &[u32]) {
        self.platform.services.upload_sound(address, samples);
    }
}
