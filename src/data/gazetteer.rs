//! The map of the whole yard and the journal, as the asset compiler derives them from the rooms.
//!
//! Every position is in tiles from the yard's top-left corner. A room is named by its index in
//! `plots`.

use bytemuck::{Pod, Zeroable};
use engine::tables;

use super::{Assets, Itinerary, Name, Span};

/// Hands the list of the gazetteer's tables to a macro, as [`engine::with_tables`] does.
#[macro_export]
macro_rules! with_gazetteer {
    ($declare:ident) => {
        $declare! {
            /// The tables that the itinerary's `gazetteer` holds.
            Gazetteer {
                /// Its words.
                text: u8,
                /// What the ledger's pages say.
                pages: $crate::data::Page,
                /// The ledger's pages.
                leaves: $crate::data::Leaf,
                /// Where every area is on the map.
                regions: $crate::data::Region,
                /// Where their rooms are.
                plots: $crate::data::Plot,
                /// The ways between those.
                ways: $crate::data::Way,
                /// What is marked in them.
                marks: $crate::data::Mark,
                /// The sorts of mark.
                signs: $crate::data::Sign,
                /// The facts that take marks off the map.
                errands: $crate::data::Name,
            }
        }
    };
}

with_gazetteer!(tables);

impl<'a> Gazetteer<'a> {
    /// The one in the shared pack.
    #[inline(never)]
    pub fn of(assets: &Assets<'a>) -> Self {
        Self::read(Itinerary::of(&assets.shared).gazetteer).unwrap_or_default()
    }

    /// The words at `span`.
    #[inline(never)]
    pub fn text(&self, span: Span) -> &'a str {
        core::str::from_utf8(span.of(self.text)).unwrap_or_default()
    }
}

/// A ledger page, as the journal shows it.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Leaf {
    /// The fact of having taken it.
    pub fact: Name,
    /// Its room's title, in `text`.
    pub title: Span,
    /// What it says, in `pages`.
    pub script: Span,
}

/// Where an area is. No two overlap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Region {
    /// The area.
    pub area: Name,
    /// Its rooms, in `plots`.
    pub plots: Span,
    /// Its top-left corner.
    pub corner: [i16; 2],
    /// Its width and height.
    pub size: [i16; 2],
}

/// Where a room is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Plot {
    /// The fact of having been there: the area joined to the room.
    pub fact: Name,
    /// Its top-left corner.
    pub corner: [i16; 2],
    /// Its width and height.
    pub size: [i16; 2],
}

impl Plot {
    /// The animation, in the area's pack, whose frames together show `room` at a pixel a tile.
    pub const fn picture(room: Name) -> Name {
        crate::name!("plot").join(room)
    }
}

/// A way between two rooms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Way {
    /// The rooms.
    pub plots: [u16; 2],
    /// Where it meets each.
    pub ends: [[i16; 2]; 2],
    /// [`Way::DOOR`], [`Way::PASSAGE`] or [`Way::ELEVATOR`].
    pub sort: u32,
}

impl Way {
    /// Between rooms that touch.
    pub const DOOR: u32 = 0;
    /// A `shortcut`, or a door into another area.
    pub const PASSAGE: u32 = 1;
    /// A ride.
    pub const ELEVATOR: u32 = 2;
}

/// Something in a room that is worth coming back to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Mark {
    /// The room.
    pub plot: u16,
    /// What it is, in `signs`.
    pub sign: u16,
    /// Its middle.
    pub at: [i16; 2],
    /// It is gone once all of these, in `errands`, are known. With none, it stays.
    pub until: Span,
}

/// What the marks of one sort share.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Sign {
    /// Their picture.
    pub icon: Name,
    /// What the cursor says of them, in `text`.
    pub label: Span,
    /// The bits of any `Gear` that does away with them.
    pub gear: u32,
}

impl Sign {
    /// The icon of a lock.
    pub const LOCK: Name = crate::name!("marks/lock");
    /// The icon of a secret, which only the chart shows.
    pub const SECRET: Name = crate::name!("marks/secret");
}
