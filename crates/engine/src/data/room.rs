//! Rooms, and the things placed in them. Positions are in pixels from the top-left corner.

use bytemuck::{Pod, Zeroable};

use super::{Name, Span};
use crate::math::Bounds;

/// One Tiled map. It is at least one screen large.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(C)]
pub struct Room {
    /// The name of its file.
    pub name: Name,
    /// What the player sees it called, in `text`.
    pub title: Span,
    /// Columns and rows of tiles.
    pub size: [u16; 2],
    /// Where the player's feet go after coming in by no door: the object of class `start`,
    /// or else just inside the first door.
    pub start: [i16; 2],
    /// The layer behind the props, in `cells`; or none. Cells that the main layer
    /// hides are empty.
    pub back: Span,
    /// The layer that collides.
    pub main: Span,
    /// The layer over the actors, or none.
    pub front: Span,
    /// Its actors.
    pub placements: Span,
    /// Its doors.
    pub doors: Span,
    /// Its props, in drawing order.
    pub props: Span,
    /// Its tune.
    pub tune: Name,
    /// Its tune while a boss is fought.
    pub boss_tune: Name,
    /// The light on its actors, `0x00BBGGRR`, where `0x808080` changes nothing.
    pub tint: u32,
    /// 1 if it is lit only near the player, by shots and by its lamps; else 0.
    pub dark: u16,
    /// 1 if it is no part of the story, so that a visit is not remembered or counted; else 0.
    pub aside: u16,
    /// An index into `backdrops`.
    pub backdrop: u16,
    /// Which of the game's kinds of weather it has, or 0 for none.
    pub weather: u8,
    /// An index into [`Room::REVERBS`].
    pub reverb: u8,
}

impl Room {
    /// The most tiles in a layer.
    pub const MAX_CELLS: usize = 16_384;
    /// The most actors placed in a room.
    pub const MAX_PLACEMENTS: usize = 128;
    /// The most props in a room.
    pub const MAX_PROPS: usize = 128;
    /// The values of the map property `reverb`.
    pub const REVERBS: [&'static str; 3] = ["none", "room", "hall"];

    /// Whether it is aside and has no door, and so has no place among the other rooms.
    pub fn stands_alone(&self) -> bool {
        self.aside != 0 && self.doors.len == 0
    }
}

/// An actor placed in a room: a point, which is the middle of its feet, or a rectangle or tile
/// object, the middle of whose bottom edge is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Placement {
    /// The name of its kind.
    pub kind: Name,
    /// What saves know it by: the area joined to the room, joined to the object's name or, if it
    /// has none, to its number in Tiled, which Tiled never reuses.
    pub id: Name,
    /// The middle of its feet.
    pub feet: [i16; 2],
    /// The size of its rectangle; zero for a point.
    pub size: [u16; 2],
    /// 1 if it faces left (the property `left`, or a flipped tile object), else 0.
    pub left: u8,
    /// Its number among the room's ways in, for a player who arrives at it.
    pub way_in: u8,
    /// A bit for each way in from which no open leg passes it.
    pub shut_to: u16,
    /// Its properties, in the order that its kind lists them; 0 where one is left out.
    pub properties: [u32; Placement::PROPERTIES],
}

impl Placement {
    /// The most properties that a kind may have.
    pub const PROPERTIES: usize = 4;
}

/// A way out: a named rectangle of class `door` that touches one edge of the map. Its property
/// `to` is `room/door`, or `area/room/door`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Door {
    /// The object's name.
    pub name: Name,
    /// Where it leads.
    pub to: Place,
    /// Its top-left corner.
    pub corner: [i16; 2],
    /// Its size.
    pub size: [i16; 2],
    /// The way out of the room: `[-1, 0]` on the left edge, `[0, 1]` on the bottom, and so on.
    pub outward: [i16; 2],
    /// 1 if only those on foot may leave by it.
    pub turnstile: u32,
    /// From where in the room it can be reached.
    pub fence: Fence,
}

/// Which of a room's ways in lead to a door, going by the legs that are drawn in its map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Fence {
    /// The door's own number among the ways in, from 0 to 15.
    pub way_in: u32,
    /// The bits of the gear that the legs to it need.
    pub gear: u32,
    /// The signals that they need, if any.
    pub signals: [Name; 2],
    /// A bit for each way in that does not lead to it: by whether the player has that gear and those
    /// signals, and then by whether they have been in the room beyond.
    pub shut_to: [[u16; 2]; 2],
}

impl Door {
    /// The rectangle that it covers.
    pub fn bounds(&self) -> Bounds {
        Bounds::sized(self.corner.into(), self.size.into())
    }
}

/// Somewhere to arrive.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable, defmt::Format)]
#[repr(C)]
pub struct Place {
    /// The area.
    pub area: Name,
    /// The room. If there is none of this name, the area's first.
    pub room: Name,
    /// A door's name or a placement's id. If there is neither, the room's start.
    pub spot: Name,
}

impl Place {
    /// The start of a room.
    pub const fn start_of(area: Name, room: Name) -> Self {
        Self {
            area,
            room,
            spot: Name::NONE,
        }
    }
}

/// A piece of scenery: a tile object from a collection of images, whose file names the sheet, or
/// an object of class `prop` with the property `animation`. Its property `layer` is one of
/// [`Prop::LAYERS`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Prop {
    /// Its animation.
    pub animation: Name,
    /// Its drawing position.
    pub at: [i16; 2],
    /// How far any of its frames reaches from there, on each axis.
    pub reach: [u8; 2],
    /// An index into [`Prop::LAYERS`].
    pub layer: u8,
    /// 1 if it is mirrored, else 0.
    pub mirrored: u8,
}

impl Prop {
    /// The values of the property `layer`.
    pub const LAYERS: [&'static str; 3] = ["middle", "far", "front"];
    /// Between the back and main tiles.
    pub const MIDDLE: u8 = 0;
    /// Behind the back tiles.
    pub const FAR: u8 = 1;
    /// Over the actors, as lights are.
    pub const FRONT: u8 = 2;
}
