//! Cuts texture pages into the pieces that a pack stores, in the order that deflates best.

use hawser::console::gpu::Rectangle;
use hawser::data::pack::{CHUNK_BYTES, Destination, Order, Piece};

use super::by_columns;
use crate::emit::vram::Upload;

/// The height of a tile. Cut in such strips, a page of them is stored tile by tile.
const STRIP: u16 = 16;

/// Chunks that fill every one of `uploads`, whose sides are at most 256.
pub fn chunks(uploads: &[&Upload]) -> Vec<(Destination, Vec<u32>)> {
    let (mut pieces, mut textures) = (Vec::new(), Vec::new());
    for &upload in uploads {
        // What the textures leave goes first: nothing but zeros, or else a whole page of tiles.
        let width = usize::from(upload.width);
        let mut rest = upload.halfwords.clone();
        for &(turn, area) in &upload.textures {
            let [x, y, across, down] = [area.x, area.y, area.width, area.height].map(usize::from);
            for row in y..y + down {
                rest[row * width + x..][..across].fill(0);
            }
            textures.push((turn, upload, area));
        }
        let height = (rest.len() / width) as u16;
        for y in (0..height).step_by(STRIP.into()) {
            let strip = Rectangle::new(0, y, upload.width, STRIP.min(height - y));
            cut(upload, &rest, strip, &mut pieces);
        }
    }
    textures.sort_by_key(|&(turn, ..)| turn);
    for (_, upload, area) in textures {
        cut(upload, &upload.halfwords, area, &mut pieces);
    }

    let (mut chunks, mut used) = (Vec::<Vec<Cutting>>::new(), 0);
    for piece in pieces {
        let more = size_of::<Piece>() + piece.stored(Order::Columns).1.len();
        match chunks.last_mut() {
            Some(chunk) if used + more <= CHUNK_BYTES => chunk.push(piece),
            _ => {
                chunks.push(vec![piece]);
                used = 0;
            }
        }
        used += more;
    }
    let chunk = |pieces: Vec<Cutting>| {
        // A texture gains more from being stored as its neighbours are than from its own best.
        let size = |bytes: &Vec<u8>| miniz_oxide::deflate::compress_to_vec(bytes, 6).len();
        let ways = [Order::Columns, Order::Changes].map(|order| join(&pieces, order));
        let best = ways.into_iter().min_by_key(size).unwrap_or_default();
        let count = pieces.len() as u32;
        let words = bytemuck::pod_collect_to_vec(&best);
        (Destination::Pieces { count }, words)
    };
    chunks.into_iter().map(chunk).collect()
}

fn join(pieces: &[Cutting], order: Order) -> Vec<u8> {
    let (list, stored): (Vec<_>, Vec<_>) = pieces.iter().map(|it| it.stored(order)).unzip();
    let list = by_columns(bytemuck::cast_slice(&list), size_of::<Piece>());
    [list, stored.concat()].concat()
}

/// A piece that is still as VRAM has it.
struct Cutting {
    target: Rectangle,
    rows: Vec<Vec<u8>>,
}

impl Cutting {
    /// Its entry and its bytes in that `order`, unless it is blank.
    fn stored(&self, order: Order) -> (Piece, Vec<u8>) {
        if self.rows.iter().flatten().all(|&byte| byte == 0) {
            return (Piece::new(self.target, Order::Blank), Vec::new());
        }
        let byte = |row: &[u8], at: usize| {
            let left = at.checked_sub(1).map_or(0, |before| row[before] >> 4);
            let [left, first, second] = [left, row[at] & 15, row[at] >> 4].map(u32::from);
            match order {
                Order::Changes => {
                    ((Piece::swap(second, first) << 4) | Piece::swap(first, left)) as u8
                }
                _ => row[at],
            }
        };
        let columns = 0..2 * usize::from(self.target.width);
        let bytes = columns.flat_map(|at| self.rows.iter().map(move |row| byte(row, at)));
        (Piece::new(self.target, order), bytes.collect())
    }
}

/// Adds `area` of `page`, which is laid out as `upload` is, in as many pieces as it takes.
fn cut(upload: &Upload, page: &[u16], area: Rectangle, pieces: &mut Vec<Cutting>) {
    let width = (Piece::MOST_BYTES / 2) as u16 / area.height;
    for x in (area.x..area.x + area.width).step_by(width.into()) {
        let width = width.min(area.x + area.width - x);
        let row = |y: u16| {
            let start = usize::from(y) * usize::from(upload.width) + usize::from(x);
            bytemuck::pod_collect_to_vec(&page[start..][..width.into()])
        };
        pieces.push(Cutting {
            target: Rectangle::new(upload.x + x, upload.y + area.y, width, area.height),
            rows: (area.y..area.y + area.height).map(row).collect(),
        });
    }
}
