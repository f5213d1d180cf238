//! The blocks of RAM through which the build and the test rig talk to the running game.
//!
//! The rig reads and writes them between two frames of the emulator, which the compiler cannot
//! know, so every access is volatile. On a console nobody does, and they cost a few stores a frame.

use crate::console::cd::Trouble;
use crate::console::clock::{Cycles, Instant};
use crate::data::boot::{self, Boot, Probe, SCRIPT_RING};
use crate::data::meter::{FrameRecord, Meter};
use crate::input::Pad;
use crate::math::Point;

#[unsafe(no_mangle)]
#[unsafe(link_section = ".boot")]
static mut HAWSER_BOOT: Boot = Boot::DISC;
#[unsafe(no_mangle)]
static mut HAWSER_PROBE: Probe = bytemuck::zeroed();
#[unsafe(no_mangle)]
static mut HAWSER_METER: Meter = bytemuck::zeroed();

macro_rules! get {
    ($place:expr) => {{
        // SAFETY: the place is in one of the statics above, to which no reference is ever made.
        unsafe { (&raw const $place).read_volatile() }
    }};
}

macro_rules! set {
    ($place:expr, $value:expr) => {{
        let value = $value;
        // SAFETY: the place is in one of the statics above, to which no reference is ever made.
        unsafe { (&raw mut $place).write_volatile(value) }
    }};
}

/// The parameters that the build, or the rig, has set.
pub fn boot() -> Boot {
    get!(HAWSER_BOOT)
}

/// Where the next tick's pad comes from.
pub enum Feed {
    /// The player.
    Live,
    /// The rig's recording.
    Recorded(Pad),
    /// Nowhere: the recording has run out, and the game stands still until there is more.
    Held,
}

pub fn feed() -> Feed {
    let script = get!(HAWSER_BOOT.script_address) as *const [u32; 2];
    let tick = get!(HAWSER_PROBE.ticks);
    if script.is_null() {
        Feed::Live
    } else if tick < get!(HAWSER_BOOT.script_ticks) {
        // SAFETY: the rig that set the address keeps a ring of that many entries there.
        let entry = unsafe { script.add((tick % SCRIPT_RING) as usize).read_volatile() };
        Feed::Recorded(boot::decode_pad(entry))
    } else {
        Feed::Held
    }
}

pub fn wants_hashes() -> bool {
    get!(HAWSER_BOOT.script_address) != 0 && get!(HAWSER_METER.skip_hashes) == 0
}

pub fn wants_gpu_time() -> bool {
    get!(HAWSER_METER.time_gpu) != 0
}

pub fn note_tick(hash: Option<u32>, player: Option<Point>) {
    set!(
        HAWSER_PROBE.player,
        player.map_or([0; 2], |at| [at.x, at.y])
    );
    let tick = get!(HAWSER_PROBE.ticks);
    if let Some(hash) = hash {
        set!(HAWSER_PROBE.hashes[tick as usize % Probe::HASHES], hash);
    }
    set!(HAWSER_PROBE.ticks, tick.wrapping_add(1));
}

pub fn note_picture(record: FrameRecord, is_pal: bool) {
    let picture = get!(HAWSER_METER.pictures);
    let dropped = get!(HAWSER_METER.dropped_frames).wrapping_add(u32::from(record.frames) - 1);
    set!(HAWSER_METER.records[picture as usize % Meter::RING], record);
    set!(HAWSER_METER.dropped_frames, dropped);
    set!(HAWSER_METER.is_pal, u32::from(is_pal));
    set!(HAWSER_METER.pictures, picture.wrapping_add(1));
    set!(HAWSER_PROBE.frames, picture.wrapping_add(1));
}

pub fn note_sound(time: Cycles) {
    set!(
        HAWSER_METER.sound,
        get!(HAWSER_METER.sound).wrapping_add(time.0)
    );
}

pub fn note_trouble(trouble: Option<Trouble>) {
    set!(
        HAWSER_METER.trouble,
        trouble.map_or(0, |trouble| trouble as u32 + 1)
    );
}

pub fn note_load(time: Cycles, longest_service_gap: Cycles, disc_faults: u32) {
    let gap = get!(HAWSER_METER.longest_service_gap).max(longest_service_gap.0);
    set!(HAWSER_METER.last_load, time.0);
    set!(HAWSER_METER.longest_service_gap, gap);
    set!(HAWSER_METER.disc_faults, disc_faults);
    set!(HAWSER_METER.loads, get!(HAWSER_METER.loads).wrapping_add(1));
}

/// Notes that an area is ready to play. The first such time is the length of the boot.
pub fn note_ready(now: Instant) {
    if get!(HAWSER_METER.boot) == 0 {
        set!(HAWSER_METER.boot, now.0);
    }
}
