//! Resident data: the tables that stay in RAM once a pack is loaded.
//!
//! A bundle is a directory of [`Span`]s, in bytes, then the tables they point to, each on a
//! four-byte boundary. Records are little-endian and are read where they lie.

use core::ops::Range;

use bytemuck::{Pod, Zeroable};

use super::{Animation, Frame, Layer, Name, Page};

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

/// Declares a struct of tables, with `read` and `write` for the layout that a bundle has.
#[macro_export]
macro_rules! tables {
    ($(#[$about:meta])* $name:ident { $($(#[$doc:meta])* $table:ident: $record:ty,)* }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, Default)]
        pub struct $name<'a> {
            $($(#[$doc])* pub $table: &'a [$record],)*
        }

        impl<'a> $name<'a> {
            /// Finds the tables in `bytes`, which must start on a four-byte boundary.
            pub fn read(bytes: &'a [u8]) -> Result<Self, $crate::data::BadTable> {
                let mut index = 0;
                Ok(Self {
                    $($table: $crate::data::read_table(bytes, &mut index)
                        .ok_or($crate::data::BadTable(stringify!($table)))?,)*
                })
            }

            /// Appends the bytes that `read` takes.
            pub fn write(&self, out: &mut impl Extend<u8>) {
                $crate::data::write_tables(&[$(bytemuck::cast_slice(self.$table)),*], out);
            }
        }
    };
}

/// Hands the list of a bundle's tables to a macro that takes what [`tables!`](crate::tables) does. The
/// reader and the asset compiler's builder are both made from it.
#[macro_export]
macro_rules! with_tables {
    ($declare:ident) => {
        $declare! {
            /// The resident tables of one pack. Those that the pack has no use for are empty.
            Bundle {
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
                /// Every tile layer of every room, each a `Layer` of indices into `tiles`.
                cells: u8,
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
                /// Tables of the game's own, declared with [`tables!`](crate::tables).
                game: u8,
            }
        }
    };
}

with_tables!(tables);

/// The table that entry `index` of the directory points to, and then moves `index` on.
#[inline(always)]
pub fn read_table<'a, T: Pod>(bytes: &'a [u8], index: &mut usize) -> Option<&'a [T]> {
    bytemuck::try_cast_slice(table_bytes(bytes, index)?).ok()
}

#[inline(never)]
fn table_bytes<'a>(bytes: &'a [u8], index: &mut usize) -> Option<&'a [u8]> {
    let entry = bytes.chunks_exact(size_of::<Span>()).nth(*index)?;
    *index += 1;
    bytes.get(bytemuck::try_from_bytes::<Span>(entry).ok()?.range())
}

/// Appends a directory of `tables`, and then the tables.
pub fn write_tables(tables: &[&[u8]], out: &mut impl Extend<u8>) {
    let mut start = tables.len() * size_of::<Span>();
    for table in tables {
        let span = Span {
            start: start as u32,
            len: table.len() as u32,
        };
        out.extend(bytemuck::bytes_of(&span).iter().copied());
        start += table.len().next_multiple_of(4);
    }
    for table in tables {
        let padded = table.iter().copied().chain([0; 3]);
        out.extend(padded.take(table.len().next_multiple_of(4)));
    }
}

impl<'a> Bundle<'a> {
    /// The tile layer at `span`.
    #[inline]
    pub fn layer(&self, span: Span) -> Layer<'a> {
        Layer(span.of(self.cells))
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
