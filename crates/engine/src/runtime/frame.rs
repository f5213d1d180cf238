//! The main loop.
//!
//! The CPU and the GPU work a frame apart. While the GPU draws the last list into the hidden
//! buffer, the CPU reads the pad, ticks the game and builds the next list. A press read in one
//! frame is therefore drawn in the next and on screen from the start of the one after.

use console::card::Reply;
use console::clock::{Clock, Cycles};
use console::gpu::{Mode, Standard};
use console::hardware::Timers;
use console::{crash, log, stack};

use super::Platform;
use super::events::Events;
use super::lists::Lists;
use super::probe::{self, Feed};
use crate::data::meter::FrameRecord;
use crate::data::sound::Bank;
use crate::data::{Assets, Name};
use crate::gfx::{Blend, Canvas, Colour, Rect};
use crate::input::{Devices, Rumble};
use crate::math::Fx;
use crate::pacing::{Pacer, Step};
use crate::{FrameLoad, Game, Inputs, Requests};

/// A memory card's packet cannot be split, so it is sent only when this much of the frame is left.
const CARD_PACKET: Cycles = Cycles::millis(8);
/// After this many frames with no such room, one is dropped for the card's sake.
const CARD_PATIENCE: u32 = 30;
/// A second pad and a mouse are looked for only when this much of a frame is left over.
const SEARCH: Cycles = Cycles::millis(3);

/// The game, and what the loop carries from one frame to the next.
pub struct Session<G: 'static> {
    pub(super) platform: Platform,
    pub game: &'static mut G,
    pacer: Pacer,
    rumble: Rumble,
    second: Option<Rumble>,
    any_pad: bool,
    card_reply: Option<Reply>,
    card_waited: u32,
    load: FrameLoad,
    events: Events,
    /// Time in this frame that was spent only for the rig's sake.
    probing: Cycles,
}

impl<G: Game> Session<G> {
    pub(super) fn new(platform: Platform, game: &'static mut G) -> Self {
        Self {
            platform,
            game,
            pacer: Pacer::default(),
            rumble: Rumble::default(),
            second: None,
            any_pad: false,
            card_reply: None,
            card_waited: 0,
            load: FrameLoad::default(),
            events: Events::default(),
            probing: Cycles(0),
        }
    }

    /// Runs frames until the game wants another area. The GPU is idle before and after.
    pub fn play(&mut self, area: Name, assets: &Assets, lists: &mut Lists) {
        let tunes = &Bank::new(assets.area.sound_bank).unwrap_or(Bank::EMPTY);
        if self.game.has_menu_open() {
            self.unpack_menus(lists, tunes);
        }
        probe::note_ready(Timers.now());
        // The game has no picture of this area until it has ticked in it.
        let mut canvas = Canvas::new(lists.last(), assets);
        canvas.fill(Rect::SCREEN, Colour::BLACK, Blend::Opaque);
        canvas.list.finish();
        self.flip(tunes);

        while self.game.area() == area {
            self.begin_frame(lists.last());
            let step = self.run_ticks(area, assets, lists);
            self.service(tunes);
            let is_ready = self.is_ready(area, lists);
            if is_ready {
                self.draw(lists, assets, step.fraction);
            }
            self.end_frame(step.ticks, tunes);
            if !is_ready && self.game.area() == area {
                // As in a load, no tick runs and no frame is counted. The last picture stands.
                self.unpack_menus(lists, tunes);
                self.draw(lists, assets, Fx::ONE);
                self.platform.screen.draw(lists.last());
                self.flip(tunes);
            }
        }
        self.platform.services.player.leave_area();
    }

    /// Whether all that the game's next tick or draw may need is in RAM.
    #[inline(never)]
    fn is_ready(&self, area: Name, lists: &Lists) -> bool {
        self.game.area() == area && (lists.has_menus() || !self.game.has_menu_open())
    }

    #[inline(never)]
    fn unpack_menus(&mut self, lists: &mut Lists, tunes: &Bank) {
        let (started, services) = (Timers.now(), &mut self.platform.services);
        let unpacked = lists.unpack_menus(&mut || services.service_in_area(tunes));
        assert!(unpacked.is_ok(), "the menus' code is damaged");
        probe::note_menus(Timers.now().since(started));
    }

    #[inline(never)]
    fn draw(&mut self, lists: &mut Lists, assets: &Assets, fraction: Fx) {
        let mut canvas = Canvas::new(lists.next(self.game.has_menu_open()), assets);
        self.game.draw(&mut canvas, fraction, self.load);
        canvas.list.finish();
    }

    fn begin_frame(&mut self, list: &[u32]) {
        let Platform { screen, sio0, .. } = &mut self.platform;
        sio0.wake_pad();
        screen.draw(list);
        self.probing = Cycles(0);
        if probe::wants_gpu_time() {
            let started = Timers.now();
            screen.finish();
            self.probing = Timers.now().since(started);
        }
        log::next_frame();
        crash::drill::poll();
        stack::check();
    }

    /// Reads the pad and runs this frame's ticks. Returns the step that was really taken.
    fn run_ticks(&mut self, area: Name, assets: &Assets, lists: &Lists) -> Step {
        let sio0 = &mut self.platform.sio0;
        let mut devices = Devices {
            pad: sio0.poll_pad(self.rumble),
            second: sio0.poll_second(self.second.unwrap_or_default()),
            mouse: sio0.poll_mouse(),
        };
        if self.any_pad {
            sio0.look_for_start();
        }
        self.events.pad(devices.pad);
        let step = self.pacer.step(self.platform.screen.mode().standard);
        let mut ticks = 0;
        while ticks < step.ticks && self.is_ready(area, lists) {
            let Some(inputs) = self.inputs(devices) else {
                break;
            };
            self.tick(&inputs, assets);
            ticks += 1;
            // Two ticks may share a reading, but the mouse has moved only once.
            if let Some(mouse) = &mut devices.mouse {
                mouse.steps = [0; 2];
            }
        }
        if self.second.is_none() {
            self.platform.sio0.dismiss_second();
        }
        self.platform.sio0.release();
        if ticks == step.ticks {
            step
        } else {
            Step {
                ticks,
                fraction: Fx::ONE,
            }
        }
    }

    fn inputs(&mut self, devices: Devices) -> Option<Inputs> {
        let (devices, card) = match probe::feed() {
            Feed::Live => (devices, self.card_reply.take()),
            Feed::Recorded(devices) => (devices, None),
            Feed::Held => return None,
        };
        Some(Inputs {
            card,
            ..devices.into()
        })
    }

    fn tick(&mut self, inputs: &Inputs, assets: &Assets) {
        let mut requests = Requests::default();
        self.game.tick(inputs, assets, &mut requests);
        let (player, [music, effects]) = (&mut self.platform.services.player, self.game.volumes());
        player.set_volumes(music, effects);
        player.set_mono(self.game.is_mono());
        player.request(&requests.sounds);
        (self.rumble, self.any_pad) = (requests.rumble, requests.any_pad);
        self.second = requests.second;
        if let Some(request) = requests.card {
            self.events.card_request(&request);
            self.platform.sio0.submit(request);
        }

        let hash = probe::wants_hashes().then(|| {
            // Or the time that hashing takes would be put down to the GPU.
            self.platform.screen.drawing_time();
            let started = Timers.now();
            let hash = self.game.hash();
            self.probing.0 += Timers.now().since(started).0;
            hash
        });
        probe::note_tick(hash, self.game.player());
    }

    fn end_frame(&mut self, ticks: u8, tunes: &Bank) {
        let mode = self.platform.screen.mode();
        let cpu = Timers.now().since(self.platform.screen.flipped()).0 - self.probing.0;
        self.service(tunes);
        self.step_card(tunes);
        if !self.any_pad && self.platform.screen.time_to_blank() >= SEARCH {
            self.platform.sio0.look_for_second();
            self.platform.sio0.release();
        }

        let chosen = Mode::chosen(&self.game.video(), self.platform.native);
        self.events.video(mode.standard, chosen.standard);
        self.platform.screen.set_mode(chosen);
        let frames = self.flip(tunes) as u16;

        let gpu = self.platform.screen.drawing_time().unwrap_or_default().0;
        let percent = mode.frame().0 / 100;
        self.load = FrameLoad {
            cpu: cpu / percent,
            gpu: gpu / percent,
        };
        let record = FrameRecord {
            cpu,
            gpu,
            ticks: ticks.into(),
            frames,
        };
        probe::note_picture(record, mode.standard == Standard::Pal);
    }

    fn step_card(&mut self, tunes: &Bank) {
        let Platform {
            screen,
            sio0,
            services,
            ..
        } = &mut self.platform;
        if !sio0.card_is_busy() {
            return;
        }
        self.card_waited += 1;
        if screen.time_to_blank() >= CARD_PACKET || self.card_waited >= CARD_PATIENCE {
            self.card_waited = 0;
            let reply = sio0.step_card(&mut || services.service_in_area(tunes));
            self.events.card_reply(reply.as_ref());
            self.card_reply = reply.or(self.card_reply);
        }
    }

    fn service(&mut self, tunes: &Bank) {
        self.platform.screen.drawing_time();
        self.platform.services.service_in_area(tunes);
    }

    fn flip(&mut self, tunes: &Bank) -> u32 {
        let Platform {
            screen, services, ..
        } = &mut self.platform;
        screen.flip(|| services.service_in_area(tunes))
    }
}
