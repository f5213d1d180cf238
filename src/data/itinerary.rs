//! The whole game at a glance: what menus need to know of areas that are not loaded.
//!
//! The asset compiler works all of it out from the rooms. Progress is kept as facts, so each
//! record names the fact that says it has been seen, taken or done.

use bytemuck::{Pod, Zeroable};
use engine::tables;

use super::{Bundle, Name, Place, Span};

/// Hands the list of the itinerary's tables to a macro, as [`engine::with_tables`] does.
#[macro_export]
macro_rules! with_itinerary {
    ($declare:ident) => {
        $declare! {
            /// Hawser's own tables in the shared pack.
            Itinerary {
                /// The areas of the story, in order.
                chapters: $crate::data::Chapter,
                /// The facts that count towards completion.
                finds: $crate::data::Name,
                /// The bytes of the map and the journal.
                gazetteer: u8,
                /// The stops of the lift network.
                stations: $crate::data::Station,
                /// The steps to the ending.
                goals: $crate::data::Goal,
                /// The one record of where the demo begins, if there is a demo.
                demo_start: $crate::data::Place,
                /// What the pad does in it.
                demo: $crate::data::Beat,
                /// Every fact that play can teach, as a save keeps it, in rising order.
                facts: $crate::data::Name,
                /// What older saves call some of them, in rising order.
                renames: $crate::data::Rename,
                /// The logbooks that older saves know by other names.
                moves: $crate::data::Move,
                /// The run that the route search found for each course of the trials.
                pars: $crate::data::Par,
                /// The marks of their ghosts.
                ghosts: [u8; 3],
                /// The gear that lies where older saves found something else.
                legacies: $crate::data::Legacy,
            }
        }
    };
}

with_itinerary!(tables);

impl<'a> Itinerary<'a> {
    /// The one in the shared pack. Any other bundle gives empty tables.
    #[inline(never)]
    pub fn of(shared: &Bundle<'a>) -> Self {
        Self::read(shared.game).unwrap_or_default()
    }
}

/// An area on the way from a new game to the ending. Chapters are listed in that order.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Chapter {
    /// The area.
    pub area: Name,
    /// What the player sees it called, in `text`.
    pub title: Span,
    /// The facts of its rooms, its secrets, its captives and its ledger pages, each in `finds`.
    pub finds: [Span; 4],
    /// Its ledger pages, in the gazetteer's `leaves`.
    pub leaves: Span,
}

/// A stop of the lift network. Stations are listed by chapter, then from the area's start onwards.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Station {
    /// Where the lift arrives.
    pub place: Place,
    /// Its room's title, in `text`.
    pub title: Span,
}

/// A step towards the ending. Goals are listed in the order that they are met.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Goal {
    /// The fact of having done it; none for the last.
    pub fact: Name,
    /// The bits of `Gear` that meet it too, wherever they were found.
    pub gear: u32,
    /// The fact without which it cannot be done yet, if there is one.
    pub after: Name,
    /// The actor to go to.
    pub place: Place,
    /// Where that is in the yard, in tiles.
    pub at: [i16; 2],
    /// What to do, in `text`.
    pub words: Span,
    /// Its room's title, in `text`.
    pub room: Span,
    /// [`Goal::UPGRADE`], [`Goal::BOSS`] or [`Goal::ELEVATOR`].
    pub task: u32,
}

impl Goal {
    /// Take a piece of equipment.
    pub const UPGRADE: u32 = 0;
    /// Beat whatever powers the elevator.
    pub const BOSS: u32 = 1;
    /// Ride out of the area.
    pub const ELEVATOR: u32 = 2;
}

/// The run that a course's medals are measured against.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Par {
    /// The course: its area joined to its room.
    pub room: Name,
    /// The room's title, in `text`.
    pub title: Span,
    /// How long the run took.
    pub ticks: u32,
    /// Where it went, in `ghosts`.
    pub ghost: Span,
}

/// A line of the demo's recording: a digital pad held still.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Beat {
    /// For how long; never 0.
    pub ticks: u16,
    /// The bits of the buttons held.
    pub buttons: u16,
}
