//! A layer of tiles, stored as runs so that an empty cell takes no RAM and no time, and a full one
//! takes a byte.
//!
//! | Bytes | |
//! |---|---|
//! | 2 for each row, and 2 more | where the row's runs begin in the layer, and where the last row's end |
//! | 1 | a run: the empty cells before it |
//! | 1 | `bank << 6 \| length` |
//! | `length` | its tiles, each as its number less `bank * 256` |

use core::iter;

/// One of a room's layers. One with no bytes has no rows.
#[derive(Clone, Copy, Debug)]
pub struct Layer<'a>(pub &'a [u8]);

/// Tiles side by side.
#[derive(Clone, Copy, Debug)]
pub struct Run<'a> {
    /// The column of the first.
    pub column: usize,
    /// What to add to a cell for the number of its tile.
    pub base: usize,
    /// The cells.
    pub cells: &'a [u8],
}

const LONGEST_RUN: usize = 63;
const BANK: u16 = 256;

impl<'a> Layer<'a> {
    /// Tiles are numbered below this. Runs are longest where the commonest have the lowest numbers.
    pub const TILES: usize = 4 * BANK as usize;

    /// The runs of a row, from left to right.
    #[inline(always)]
    pub fn row(self, row: usize) -> impl Iterator<Item = Run<'a>> {
        let mut bytes = match self.0.get(2 * row..) {
            Some(&[a, b, c, d, ..]) => {
                let [start, end] = [[a, b], [c, d]].map(u16::from_le_bytes);
                self.0.get(start.into()..end.into()).unwrap_or_default()
            }
            _ => &[],
        };
        let mut end = 0;
        iter::from_fn(move || {
            let (&[gap, header], rest) = bytes.split_first_chunk()?;
            let cells;
            (cells, bytes) = rest.split_at_checked(usize::from(header) & LONGEST_RUN)?;
            let column = end + usize::from(gap);
            end = column + cells.len();
            Some(Run {
                column,
                base: usize::from(header >> 6) * usize::from(BANK),
                cells,
            })
        })
    }

    /// The number of the tile in every cell, row by row, for a room of this size.
    pub fn cells(self, [columns, rows]: [u16; 2]) -> impl Iterator<Item = u16> {
        (0..rows.into()).flat_map(move |row| {
            let mut end = 0;
            let tiles = self.row(row).flat_map(move |run| {
                let gap = iter::repeat_n(0, run.column - end);
                end = run.column + run.cells.len();
                gap.chain((run.cells.iter()).map(move |&cell| run.base as u16 + u16::from(cell)))
            });
            tiles.chain(iter::repeat(0)).take(columns.into())
        })
    }

    /// The bytes of a layer whose `cells` are tiles' numbers, row by row, with 0 for none.
    pub fn encode(cells: &[u16], columns: usize) -> impl Iterator<Item = u8> {
        let rows = cells.chunks(columns).map(encode_row);
        let table = 2 * (rows.len() + 1);
        let ends = rows.clone().scan(table, |end, row| {
            *end += row.count();
            Some(*end)
        });
        let starts = iter::once(table).chain(ends).filter(|_| !cells.is_empty());
        let starts = starts.flat_map(|start| (start as u16).to_le_bytes());
        starts.chain(rows.flatten())
    }
}

fn encode_row(mut cells: &[u16]) -> impl Iterator<Item = u8> {
    let runs = iter::from_fn(move || {
        let gap = cells.iter().position(|&cell| cell != 0)?;
        let gap = gap.min(u8::MAX.into());
        let bank = cells[gap] / BANK;
        let joins = |&&cell: &&u16| cell != 0 && cell / BANK == bank;
        let length = cells[gap..].iter().take(LONGEST_RUN).take_while(joins);
        let run;
        (run, cells) = cells[gap..].split_at(length.count());
        let header = [gap as u8, ((bank as u8) << 6) | run.len() as u8];
        Some(header.into_iter().chain(run.iter().map(|&cell| cell as u8)))
    });
    runs.flatten()
}
