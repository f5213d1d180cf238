//! The large blocks of RAM, handed out once at start-up. `hawser.ld` has the map.

use core::slice;

use super::Payload;
use crate::console::cd::Sector;
use crate::data::boot::Boot;
use crate::data::pack::{AREA_RESIDENT_BYTES, SHARED_RESIDENT_BYTES};
use crate::gfx::DrawList;
use crate::scenes::Game;

/// Enough for the drive never to wait for the unpacking of the largest pack.
const READ_AHEAD_SECTORS: usize = 128;

/// Room for one draw list.
pub type ListBuffer = [u32; DrawList::WORDS];

// Each is all zeros, and so takes no room in the executable.
static mut GAME: Game = Game::new();
static mut LISTS: [ListBuffer; 2] = [[0; DrawList::WORDS]; 2];
// Only the loader ever fills this, so it can lie where start-up does not clear.
#[unsafe(link_section = ".low_ram")]
static mut SHARED: [u32; SHARED_RESIDENT_BYTES / 4] = [0; SHARED_RESIDENT_BYTES / 4];
static mut AREA: [u32; AREA_RESIDENT_BYTES / 4] = [0; AREA_RESIDENT_BYTES / 4];

// SAFETY: the linker script defines these, and only their addresses are used.
unsafe extern "C" {
    static mut __image_end: u32;
    static mut __overlay_start: u32;
    static mut __overlay_end: u32;
}

/// The game's working memory.
pub struct Memory {
    pub(super) game: &'static mut Game,
    /// One list is built while the other is drawn.
    pub(super) lists: &'static mut [ListBuffer; 2],
    /// The resident data of the shared pack.
    pub(super) shared: &'static mut [u32],
    /// The resident data of the area's pack.
    pub(super) area: &'static mut [u32],
    /// The window that the area's code runs in.
    pub(super) overlay: &'static mut [u32],
}

impl Memory {
    /// # Safety
    ///
    /// Call it only once.
    #[expect(static_mut_refs, reason = "these are the only references ever made")]
    pub(super) unsafe fn take() -> Self {
        let (start, end) = (
            (&raw mut __overlay_start).addr(),
            (&raw mut __overlay_end).addr(),
        );
        // SAFETY: nothing else names the statics, and the linker keeps the window free of data.
        unsafe {
            Self {
                game: &mut GAME,
                lists: &mut LISTS,
                shared: &mut SHARED,
                area: &mut AREA,
                overlay: slice::from_raw_parts_mut(start as *mut u32, (end - start) / 4),
            }
        }
    }
}

/// # Safety
///
/// Call it only once, with the block that the build wrote.
pub(super) unsafe fn take_payload(boot: &Boot) -> Payload {
    if boot.packs_size > 0 {
        let (start, words) = (
            boot.packs_address as *const u32,
            boot.packs_size as usize / 4,
        );
        // SAFETY: the build put that many aligned words there, and nothing writes to them.
        return Payload::Archive(unsafe { slice::from_raw_parts(start, words) });
    }
    let (start, end) = (
        (&raw mut __image_end).addr(),
        (&raw mut __overlay_start).addr(),
    );
    let sectors = ((end - start) / size_of::<Sector>()).min(READ_AHEAD_SECTORS);
    // SAFETY: with no archive, this aligned RAM has no other use, and any bits make a sector.
    Payload::Spare(unsafe { slice::from_raw_parts_mut(start as *mut Sector, sectors) })
}
