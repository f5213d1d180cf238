//! The two blocks of memory that the console program shares with the tools.
//!
//! The build patches [`Boot`] in the executable, which is how one link becomes both the disc's
//! program and the stand-alone one. The test rig patches it in the emulator's RAM to feed the game
//! a script of pad readings, one for each tick, and reads back what happened from [`Probe`].

use bytemuck::{Pod, Zeroable};

use crate::input::{Buttons, Devices, Mouse, Pad, Stick};

/// Where the ring that holds a script is: the console's page for tools.
pub const SCRIPT_ADDRESS: u32 = 0x8000_1000;
/// The entries in the ring that holds a script. Tick `n` reads entry `n % SCRIPT_RING`.
pub const SCRIPT_RING: u32 = 256;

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
    /// 1 if a ring of [`Entry`] records at [`SCRIPT_ADDRESS`] stands in for the pads, else 0.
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

/// One tick of a script.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C, align(4))]
pub struct Entry {
    buttons: [u16; 2],
    sticks: [[i8; 4]; 2],
    /// Whether the first pad is missing, and whether there is a second and a mouse, from bit 0.
    plugs: u8,
    mouse_buttons: u8,
    steps: [i8; 2],
}

impl From<Devices> for Entry {
    fn from(Devices { pad, second, mouse }: Devices) -> Self {
        let (pads, moved) = ([pad, second.unwrap_or_default()], mouse.unwrap_or_default());
        let plugs = [pad.unplugged, second.is_some(), mouse.is_some()].map(u8::from);
        Self {
            buttons: pads.map(|pad| pad.buttons.bits()),
            sticks: pads.map(|pad| [pad.left.x, pad.left.y, pad.right.x, pad.right.y]),
            plugs: plugs[0] | (plugs[1] << 1) | (plugs[2] << 2),
            mouse_buttons: u8::from(moved.left) | (u8::from(moved.right) << 1),
            steps: moved.steps,
        }
    }
}

impl From<Entry> for Devices {
    fn from(entry: Entry) -> Self {
        let pad = |index: usize, unplugged| {
            let ([x, y, ..], [.., across, down]) = (entry.sticks[index], entry.sticks[index]);
            Pad {
                buttons: Buttons::from_bits_retain(entry.buttons[index]),
                left: Stick { x, y },
                right: Stick { x: across, y: down },
                unplugged,
            }
        };
        Self {
            pad: pad(0, entry.plugs & 1 != 0),
            second: (entry.plugs & 2 != 0).then(|| pad(1, false)),
            mouse: (entry.plugs & 4 != 0).then_some(Mouse {
                steps: entry.steps,
                left: entry.mouse_buttons & 1 != 0,
                right: entry.mouse_buttons & 2 != 0,
            }),
        }
    }
}
