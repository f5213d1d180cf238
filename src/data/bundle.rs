//! Resident data: the tables that stay in RAM once a pack is loaded.
//!
//! A bundle is a directory of [`Span`]s, in bytes, then the tables they point to, each on a
//! four-byte boundary. Records are little-endian and are read where they lie.

use core::ops::Range;

use bytemuck::{Pod, Zeroable};

use super::{Animation, Frame, Name, Page};

/// A run of records in one of a bundle's tables.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(C)]
pub struct Span {
    /// The first record.
    pub start: u32,
    /// How many there are.
    pub len: u32,
}

impl Span {
    fn range(self) -> Range<usize> {
        self.start as usize..self.start.saturating_add(self.len) as usize
    }

    /// These records of `table`; none, if they are not all there.
    #[inline]
    pub fn of<T>(self, table: &[T]) -> &[T] {
        table.get(self.range()).unwrap_or_default()
    }
}

/// The table of a bundle that lies outside it, or is misaligned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, defmt::Format)]
pub struct BadTable(pub &'static str);

/// Declares [`Bundle`] and its reader.
macro_rules! tables {
    ($($(#[$doc:meta])* $table:ident: $record:ty,)*) => {
        /// The resident tables of one pack. Those that the pack has no use for are empty.
        #[derive(Clone, Copy, Debug, Default)]
        pub struct Bundle<'a> {
            $($(#[$doc])* pub $table: &'a [$record],)*
        }

        const TABLES: usize = [$(stringify!($table)),*].len();

        impl<'a> Bundle<'a> {
            /// Finds the tables in `bytes`, which must start on a four-byte boundary.
            pub fn read(bytes: &'a [u8]) -> Result<Self, BadTable> {
                let whole = Span { start: 0, len: size_of::<[Span; TABLES]>() as u32 };
                let directory = records::<Span>(bytes, whole).and_then(|spans| spans.first_chunk::<TABLES>());
                let [$($table),*] = *directory.ok_or(BadTable("directory"))?;
                Ok(Self { $($table: records(bytes, $table).ok_or(BadTable(stringify!($table)))?,)* })
            }

            fn tables(&self) -> [&'a [u8]; TABLES] {
                [$(bytemuck::cast_slice(self.$table)),*]
            }
        }
    };
}

/// Hands the list of a bundle's tables, as `name: Record,`, to the macro called `$declare`. The
/// game's reader and the asset compiler's builder are both made from it.
#[macro_export]
macro_rules! with_tables {
    ($declare:ident) => {
        $declare! {
            /// A hash table, laid out by [`Animation::slots`].
            animations: $crate::data::Animation,
            /// The frames of every animation, glyph and band.
            frames: $crate::data::Frame,
            /// The font, sorted by character. Shared.
            glyphs: $crate::data::Glyph,
            /// The one record about the area as a whole; in the shared pack, that of every area.
            area: $crate::data::Area,
            /// The area's tiles. Tile 0 is empty.
            tiles: $crate::data::Tile,
            /// The area's rooms.
            rooms: $crate::data::Room,
            /// Every tile layer of every room, as indices into `tiles`.
            cells: u16,
            /// The actors placed in rooms.
            placements: $crate::data::Placement,
            /// The ways out of rooms.
            doors: $crate::data::Door,
            /// The scenery placed in rooms.
            props: $crate::data::Prop,
            /// What is behind rooms.
            backdrops: $crate::data::Backdrop,
            /// The backdrops' skies.
            sky_stops: $crate::data::SkyStop,
            /// The backdrops' parallax bands.
            bands: $crate::data::Band,
            /// Conversations.
            scripts: $crate::data::Script,
            /// Their boxes of text.
            pages: $crate::data::Page,
            /// The sound bank; in an area's pack, a bank of its own tunes.
            sound_bank: u8,
            /// The memory card's icon: 16 colours, then three frames of 16 by 16 at 4 bits. Shared.
            card_icon: u8,
            /// Every string, in UTF-8.
            text: u8,
            /// The areas of the story, in order. Shared.
            chapters: $crate::data::Chapter,
            /// The facts that count towards completion. Shared.
            finds: $crate::data::Name,
            /// Where each room of every area is on its map. Shared.
            plots: $crate::data::Plot,
            /// The stops of the lift network. Shared.
            stations: $crate::data::Station,
            /// The steps to the ending. Shared.
            goals: $crate::data::Goal,
            /// The one record of where the demo begins, if there is a demo. Shared.
            demo_start: $crate::data::Place,
            /// What the pad does in it. Shared.
            demo: $crate::data::Beat,
        }
    };
}

with_tables!(tables);

fn records<T: Pod>(bytes: &[u8], span: Span) -> Option<&[T]> {
    bytemuck::try_cast_slice(bytes.get(span.range())?).ok()
}

impl<'a> Bundle<'a> {
    /// Appends the bytes that [`Bundle::read`] takes.
    pub fn write(&self, out: &mut impl Extend<u8>) {
        let mut start = size_of::<[Span; TABLES]>();
        for table in self.tables() {
            let span = Span {
                start: start as u32,
                len: table.len() as u32,
            };
            out.extend(bytemuck::bytes_of(&span).iter().copied());
            start += table.len().next_multiple_of(4);
        }
        for table in self.tables() {
            let padded = table.iter().copied().chain([0; 3]);
            out.extend(padded.take(table.len().next_multiple_of(4)));
        }
    }

    /// The string at `span`.
    pub fn text(&self, span: Span) -> &'a str {
        core::str::from_utf8(span.of(self.text)).unwrap_or_default()
    }

    /// The pages of the script called `name`.
    pub fn script(&self, name: Name) -> &'a [Page] {
        let script = self.scripts.iter().find(|script| script.name == name);
        script.map_or(&[], |script| script.pages.of(self.pages))
    }
}

/// Everything loaded: what the whole game uses, and one area.
#[derive(Clone, Copy, Debug, Default)]
pub struct Assets<'a> {
    /// The cast, the interface and the font.
    pub shared: Bundle<'a>,
    /// The rooms, scenery and dialogue of the area.
    pub area: Bundle<'a>,
}

impl<'a> Assets<'a> {
    /// The animation called `name`, shared or the area's, with its frames.
    #[inline]
    pub fn animation(&self, name: Name) -> Option<(&'a Animation, &'a [Frame])> {
        let find = |bundle: &Bundle<'a>| {
            let animation = Animation::find(bundle.animations, name)?;
            let first = usize::from(animation.first);
            Some((
                animation,
                bundle
                    .frames
                    .get(first..first + usize::from(animation.count))?,
            ))
        };
        find(&self.shared).or_else(|| find(&self.area))
    }
}
