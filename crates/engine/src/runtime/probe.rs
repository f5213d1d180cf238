//! The blocks of RAM through which the build and the test rig talk to the running game.
//!
//! The rig reads and writes them between two frames of the emulator. On a console nobody does, and
//! they cost a few stores a frame.

use core::mem::offset_of;

use console::cd::Trouble;
use console::clock::{Cycles, Instant};
use console::{mailbox, memory};

use crate::data::boot::{Boot, Entry, Probe, SCRIPT_RING};
use crate::data::meter::{FrameRecord, Meter};
use crate::input::Devices;
use crate::math::Point;

mailbox!(ENGINE_BOOT: Boot = Boot::DISC);
mailbox!(ENGINE_PROBE: Probe);
mailbox!(ENGINE_METER: Meter);

/// Where a field of one of the blocks is.
macro_rules! offset {
    (ENGINE_BOOT.$field:ident) => {
        offset_of!(Boot, $field)
    };
    (ENGINE_PROBE.$field:ident) => {
        offset_of!(Probe, $field)
    };
    (ENGINE_METER.$field:ident) => {
        offset_of!(Meter, $field)
    };
}

macro_rules! get {
    ($block:ident.$field:ident) => {
        $block.part::<u32>(offset!($block.$field)).read()
    };
}

macro_rules! set {
    ($block:ident.$field:ident $([$index:expr])?, $value:expr) => {{
        let value = $value;
        let offset = offset!($block.$field) $(+ $index * size_of_val(&value))?;
        $block.part(offset).write(value)
    }};
}

/// The parameters that the build, or the rig, has set.
pub fn boot() -> Boot {
    ENGINE_BOOT.read()
}

/// Where the next tick's pad comes from.
pub enum Feed {
    /// The player.
    Live,
    /// The rig's recording.
    Recorded(Devices),
    /// Nowhere: the recording has run out, and the game stands still until there is more.
    Held,
}

pub fn feed() -> Feed {
    let tick = get!(ENGINE_PROBE.ticks);
    if get!(ENGINE_BOOT.is_scripted) == 0 {
        Feed::Live
    } else if tick < get!(ENGINE_BOOT.script_ticks) {
        let offset = (tick % SCRIPT_RING) as usize * size_of::<Entry>();
        let words: [u32; 4] = memory::tool_page().part(offset).read();
        Feed::Recorded(bytemuck::cast::<_, Entry>(words).into())
    } else {
        Feed::Held
    }
}

pub fn wants_hashes() -> bool {
    get!(ENGINE_BOOT.is_scripted) != 0 && get!(ENGINE_METER.skip_hashes) == 0
}

pub fn wants_gpu_time() -> bool {
    get!(ENGINE_METER.time_gpu) != 0
}

pub fn note_tick(hash: Option<u32>, player: Option<Point>) {
    set!(
        ENGINE_PROBE.player,
        player.map_or([0; 2], |at| [at.x, at.y])
    );
    let tick = get!(ENGINE_PROBE.ticks);
    if let Some(hash) = hash {
        set!(ENGINE_PROBE.hashes[tick as usize % Probe::HASHES], hash);
    }
    set!(ENGINE_PROBE.ticks, tick.wrapping_add(1));
}

pub fn note_picture(record: FrameRecord, is_pal: bool) {
    let picture = get!(ENGINE_METER.pictures);
    let dropped = get!(ENGINE_METER.dropped_frames).wrapping_add(u32::from(record.frames) - 1);
    set!(ENGINE_METER.records[picture as usize % Meter::RING], record);
    set!(ENGINE_METER.dropped_frames, dropped);
    set!(ENGINE_METER.is_pal, u32::from(is_pal));
    set!(ENGINE_METER.pictures, picture.wrapping_add(1));
    set!(ENGINE_PROBE.frames, picture.wrapping_add(1));
}

pub fn note_sound(time: Cycles) {
    set!(
        ENGINE_METER.sound,
        get!(ENGINE_METER.sound).wrapping_add(time.0)
    );
}

pub fn note_trouble(trouble: Option<Trouble>) {
    set!(
        ENGINE_METER.trouble,
        trouble.map_or(0, |trouble| trouble as u32 + 1)
    );
}

pub fn note_load(time: Cycles, longest_service_gap: Cycles, disc_faults: u32) {
    let gap = get!(ENGINE_METER.longest_service_gap).max(longest_service_gap.0);
    set!(ENGINE_METER.last_load, time.0);
    set!(ENGINE_METER.longest_service_gap, gap);
    set!(ENGINE_METER.disc_faults, disc_faults);
    set!(ENGINE_METER.loads, get!(ENGINE_METER.loads).wrapping_add(1));
}

pub fn note_menus(time: Cycles) {
    set!(ENGINE_METER.menus, time.0);
}

/// Notes that an area is ready to play. The first such time is the length of the boot.
pub fn note_ready(now: Instant) {
    if get!(ENGINE_METER.boot) == 0 {
        set!(ENGINE_METER.boot, now.0);
    }
}
