//! The loop that runs a [`Game`] on the real machine, loading each area as it is asked for.

mod events;
mod frame;
mod lists;
mod loading;
mod probe;
mod services;

use console::cd::Sector;
use console::gpu::{GpuRegisters, Screen, Standard};
use console::hardware::Timers;
use console::sio0::{self, Sio0};
use console::{Console, crash, singleton};
use frame::Session;
use lists::{ListBuffer, Lists};
use loading::Loading;
use services::Services;

use crate::Game;
use crate::data::pack::{AREA_RESIDENT_BYTES, Directory, SHARED_RESIDENT_BYTES};
use crate::data::sound::{Bank, SAMPLES_START};
use crate::data::{Assets, Bundle, Name};
use crate::gfx::{Canvas, DrawList};
use crate::loading::{Disc, Phase, Report, Staging, Storage};

/// Enough for the drive never to wait for the unpacking of the largest pack.
const READ_AHEAD_SECTORS: usize = 128;

/// Every device that the loop uses.
struct Platform {
    screen: Screen<GpuRegisters, Timers>,
    /// The console's own television standard.
    native: Standard,
    sio0: Sio0<sio0::Registers, Timers>,
    services: Services,
}

/// Loads and plays `game`, for ever. [`main!`](crate::main) calls it.
pub fn run<G: Game>(console: Console, game: &'static mut G) -> ! {
    let mut memory = console.memory;
    let high = singleton!(ListBuffer = [0; DrawList::WORDS]);
    let mut lists = Lists::new(memory.low, high, &mut memory.spare);
    let storage = match (archive(memory.spare), G::ARCHIVE) {
        (_, None) => Storage::Memory(&[]),
        (Ok(archive), _) => {
            defmt::info!(
                "data: {=usize} bytes in the executable",
                size_of_val(archive)
            );
            Storage::Memory(archive)
        }
        (Err(spare), Some(file)) => {
            defmt::info!("data: on the disc");
            let words = size_of::<Sector>() / 4;
            let sectors = (spare.len() / words).min(READ_AHEAD_SECTORS);
            let ring = bytemuck::cast_slice_mut(&mut spare[..sectors * words]);
            Storage::Disc(Disc::new(console.cd, Timers, file, ring))
        }
    };
    let mut platform = Platform {
        screen: console.screen,
        native: console.standard,
        sio0: console.sio0,
        services: Services::new(storage, console.spu),
    };
    if G::ARCHIVE.is_none() {
        if let Some((bank, samples)) = G::BUILT_IN_SOUNDS {
            platform.services.upload_sound(SAMPLES_START, samples);
            platform.services.start_sound(Some(bank));
        }
        let mut session = Session::new(platform, game);
        loop {
            session.play(session.game.area(), &Assets::default(), &mut lists);
        }
    }

    // The loading screen has one list, and the loader unpacks in the other.
    let (list, spare) = lists.both();
    let picture = |canvas: &mut Canvas, report: &Report| game.draw_loading(canvas, report);
    let loading = Loading::start(
        &mut platform,
        list,
        Bundle::default(),
        Phase::Shared,
        &picture,
    );
    let shared = loading.load(
        Directory::SHARED,
        Staging::within(spare),
        singleton!([u32; SHARED_RESIDENT_BYTES / 4] = [0; SHARED_RESIDENT_BYTES / 4]),
        &mut [],
    );
    platform.services.start_sound(Bank::new(shared.sound_bank));

    let boot = probe::boot();
    if boot.start_area != 0 {
        game.start_in(Name(boot.start_area), Name(boot.start_room));
    }

    let resident = singleton!([u32; AREA_RESIDENT_BYTES / 4] = [0; AREA_RESIDENT_BYTES / 4]);
    let mut session = Session::new(platform, game);
    let mut phase = Phase::FirstArea;
    loop {
        let name = session.game.area();
        let (list, spare) = lists.both();
        let game = &*session.game;
        let picture = |canvas: &mut Canvas, report: &Report| game.draw_loading(canvas, report);
        let loading = Loading::start(&mut session.platform, list, shared, phase, &picture);
        let area = loading.load(name.0, Staging::within(spare), resident, memory.overlay);
        session.platform.services.storage.stop();
        crash::note_overlay(name.0);
        session.play(name, &Assets { shared, area }, &mut lists);
        phase = Phase::Area;
    }
}

/// The data that was appended to the executable, given the console's spare RAM. If there is none,
/// the RAM is handed back.
pub fn archive(spare: &'static mut [u32]) -> Result<&'static [u32], &'static mut [u32]> {
    match probe::boot().packs_size as usize / 4 {
        0 => Err(spare),
        words => Ok(&spare[..words]),
    }
}
