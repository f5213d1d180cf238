//! The two blocks of memory that the console program shares with the tools.
//!
//! The build patches [`Boot`] in the executable, which is how one link becomes both the disc's
//! program and the stand-alone one. The test rig patches it in the emulator's RAM to feed the game
//! a script of pad readings, one for each tick, and reads back what happened from [`Probe`].

use bytemuck::{Pod, Zeroable};

use crate::input::{Buttons, Pad, Stick};

/// Where the ring that holds a script is: the console's page for tools.
pub const SCRIPT_ADDRESS: u32 = 0x8000_1000;
/// The entries in the ring that holds a script. Tick `n` reads entry `n % SCRIPT_RING`.
pub const SCRIPT_RING: u32 = 512;

/// What the program is told when it starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Boot {
    /// [`Boot::MAGIC`], by which the rig sees that the executable has been loaded.
    pub magic: u32,
    /// The size in bytes of the packs that follow the program, or 0 if they are on the disc.
    pub packs_size: u32,
    /// The name of the area to start in, or 0 for the title screen.
    pub start_area: u32,
    /// The name of the room to start in.
    pub start_room: u32,
    /// 1 if a ring of [`encode_pad`] entries at [`SCRIPT_ADDRESS`] stands in for the pad, else 0.
    pub is_scripted: u32,
    /// How many ticks the script has supplied. The game holds still once it has run them all.
    pub script_ticks: u32,
}

impl Boot {
    /// The block's name in the linked program.
    pub const SYMBOL: &str = "ENGINE_BOOT";
    /// The block's first word.
    pub const MAGIC: u32 = u32::from_le_bytes(*b"Boot");
    /// The block as it is linked: read the disc, and start at the title screen.
    pub const DISC: Self = Self {
        magic: Self::MAGIC,
        packs_size: 0,
        start_area: 0,
        start_room: 0,
        is_scripted: 0,
        script_ticks: 0,
    };
}

/// What the program shows of itself while it runs.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Probe {
    /// The ticks run so far.
    pub ticks: u32,
    /// The pictures shown so far.
    pub frames: u32,
    /// While a script runs, the game's hash after tick `n`, at `n % Probe::HASHES`.
    pub hashes: [u32; Probe::HASHES],
    /// Where the player is in the room, in pixels; zeros while no game is being played.
    pub player: [i32; 2],
}

impl Probe {
    /// The block's name in the linked program.
    pub const SYMBOL: &str = "ENGINE_PROBE";
    /// How many hashes it remembers.
    pub const HASHES: usize = 1024;
}

/// A pad reading as a script holds it.
pub fn encode_pad(pad: Pad) -> [u32; 2] {
    let axes = [pad.left.x, pad.left.y, pad.right.x, pad.right.y];
    [
        u32::from(pad.buttons.bits()) | (u32::from(pad.unplugged) << 16),
        u32::from_le_bytes(axes.map(|axis| axis as u8)),
    ]
}

/// The reading that [`encode_pad`] was given.
pub fn decode_pad([buttons, axes]: [u32; 2]) -> Pad {
    let [left_x, left_y, right_x, right_y] = axes.to_le_bytes().map(|axis| axis as i8);
    Pad {
        buttons: Buttons::from_bits_retain(buttons as u16),
        left: Stick {
            x: left_x,
            y: left_y,
        },
        right: Stick {
            x: right_x,
            y: right_y,
        },
        unplugged: buttons >> 16 != 0,
    }
}
