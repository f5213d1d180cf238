//! What an area's rooms share: tiles, backdrops and dialogue.
//!
//! Colours are `0x00BBGGRR`, as the GPU takes them.

use bytemuck::{Pod, Zeroable};

use super::{Name, Span};

/// The area as a whole.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Area {
    /// The name of its folder.
    pub name: Name,
    /// What the player sees it called, in `text`.
    pub title: Span,
    /// The room that it begins in.
    pub start: Name,
}

/// A tile's side, in pixels.
pub const TILE: i32 = 16;

/// A picture `TILE` pixels square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Tile {
    /// `palette << 16 | v << 8 | u`.
    pub texel: u32,
    /// Bits 0 to 8 of GPU command E1h.
    pub page: u16,
    /// Its [`Shape`], which counts on the main layer only.
    pub shape: u16,
}

/// What a tile does to bodies. "Up" rises to the right; a ramp is half as steep as a slope, and
/// so takes a low and a high tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(u8)]
#[allow(missing_docs, reason = "the slopes are described together")]
pub enum Shape {
    /// Nothing.
    #[default]
    Empty,
    /// Hurts, and stops nothing.
    Hazard,
    /// A floor that can be jumped through from below, and dropped through.
    Ledge,
    SlopeUp,
    SlopeDown,
    RampUpLow,
    RampUpHigh,
    RampDownHigh,
    RampDownLow,
    /// Stops everything.
    Solid,
    /// Solid, and the hook bites it.
    Grip,
}

impl Shape {
    /// Every shape, in order, with its class in a Tiled tileset.
    pub const ALL: [(Self, &'static str); 11] = [
        (Self::Empty, ""),
        (Self::Hazard, "hazard"),
        (Self::Ledge, "ledge"),
        (Self::SlopeUp, "slope_up"),
        (Self::SlopeDown, "slope_down"),
        (Self::RampUpLow, "ramp_up_low"),
        (Self::RampUpHigh, "ramp_up_high"),
        (Self::RampDownHigh, "ramp_down_high"),
        (Self::RampDownLow, "ramp_down_low"),
        (Self::Solid, "solid"),
        (Self::Grip, "grip"),
    ];

    /// The shape of `tile`.
    pub fn of(tile: &Tile) -> Self {
        Self::ALL
            .get(usize::from(tile.shape))
            .map_or(Self::Empty, |&(shape, _)| shape)
    }

    /// Whether it fills its tile.
    #[inline]
    pub fn is_solid(self) -> bool {
        self as u8 >= Self::Solid as u8
    }

    /// Whether it is a slope or a ramp.
    #[inline]
    pub fn is_sloped(self) -> bool {
        (Self::SlopeUp as u8..=Self::RampDownLow as u8).contains(&(self as u8))
    }
}

/// What is behind a room.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Backdrop {
    /// Its name in the area's file.
    pub name: Name,
    /// The sky, from the top of the screen to the bottom: the first stop is at 0 and the last
    /// at 240.
    pub sky: Span,
    /// The bands, farthest first.
    pub bands: Span,
}

/// The sky's colour at one height of the screen.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub struct SkyStop {
    /// The height.
    pub y: i32,
    /// The colour there.
    pub colour: u32,
}

/// A strip of scenery that repeats sideways.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Band {
    /// The pieces it is cut into, in `frames`, each offset from the band's top-left corner.
    pub pieces: Span,
    /// Its width, after which it repeats.
    pub width: i32,
    /// Its height.
    pub height: i32,
    /// Where its top is on screen when the camera is at the bottom of the room.
    pub y: i32,
    /// How much of the camera's motion it follows on each axis, as 20.12 bits.
    pub scroll: [i32; 2],
    /// How far it moves right by itself each tick, as 20.12 bits.
    pub drift: i32,
    /// The colour that fills the screen under it, or [`Band::NO_FILL`].
    pub below: u32,
    /// 1 if it is drawn over the actors, else 0.
    pub front: u32,
}

impl Band {
    /// In `below`: leave what is there.
    pub const NO_FILL: u32 = u32::MAX;
}

/// A conversation, or what a terminal says.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Script {
    /// Its name in the dialogue file.
    pub name: Name,
    /// Its boxes of text.
    pub pages: Span,
}

/// One box of text.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Page {
    /// The speaker's animation.
    pub portrait: Name,
    /// The speaker's name, in `text`.
    pub speaker: Span,
    /// What is said, in `text`: already broken into lines, with `{jump}` and the like left in.
    pub text: Span,
}

impl Page {
    /// The widest a line may be, in pixels.
    pub const WIDTH: i32 = 224;
    /// The most lines in a box.
    pub const LINES: usize = 3;
}
