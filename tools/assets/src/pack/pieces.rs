//! Cuts texture pages into the pieces that a pack stores, in the order that deflates best.

use hawser::console::gpu::Rectangle;
use hawser::data::pack::{CHUNK_BYTES, Destination, Order, Piece};

use crate::emit::vram::Upload;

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
        let whole = Rectangle::new(0, 0, upload.width, (rest.len() / width) as u16);
        if !rest.is_empty() {
            cut(upload, &rest, whole, &mut pieces);
        }
    }
    textures.sort_by_key(|&(turn, ..)| turn);
    for (_, upload, area) in textures {
        cut(upload, &upload.halfwords, area, &mut pieces);
    }

    let mut chunks: Vec<(Vec<Piece>, Vec<u8>)> = Vec::new();
    for (piece, bytes) in pieces {
        let more = size_of::<Piece>() + bytes.len();
        match chunks.last_mut() {
            Some((list, stored)) if size_of_val(&list[..]) + stored.len() + more <= CHUNK_BYTES => {
                list.push(piece);
                stored.extend(bytes);
            }
            _ => chunks.push((vec![piece], bytes)),
        }
    }
    let join = |(list, stored): (Vec<Piece>, Vec<u8>)| {
        let bytes = [bytemuck::cast_slice(&list), &stored[..]].concat();
        let count = list.len() as u32;
        let words = bytemuck::pod_collect_to_vec(&bytes);
        (Destination::Pieces { count }, words)
    };
    chunks.into_iter().map(join).collect()
}

/// Adds `area` of `page`, which is laid out as `upload` is, in as many pieces as it takes.
fn cut(upload: &Upload, page: &[u16], area: Rectangle, pieces: &mut Vec<(Piece, Vec<u8>)>) {
    let page: &[u8] = bytemuck::cast_slice(page);
    let bytes = |part: Rectangle, order| {
        let [x, y, width, height] = [part.x, part.y, part.width, part.height].map(usize::from);
        let place = |at: usize| match order {
            Order::Rows => (at % (2 * width), at / (2 * width)),
            _ => (at / height, at % height),
        };
        let byte = |(across, down)| page[2 * ((y + down) * usize::from(upload.width) + x) + across];
        Vec::from_iter((0..2 * width * height).map(place).map(byte))
    };
    let [columns, rows] = [Order::Columns, Order::Rows].map(|order| bytes(area, order));
    let size = |bytes: &[u8]| miniz_oxide::deflate::compress_to_vec(bytes, 6).len();
    // A small texture gains more from being stored as its neighbours are.
    let order = if rows.iter().all(|&byte| byte == 0) {
        Order::Blank
    } else if rows.len() > Piece::MOST_BYTES / 2 && size(&rows) < size(&columns) {
        Order::Rows
    } else {
        Order::Columns
    };

    let most = (Piece::MOST_BYTES / 2) as u16;
    let (width, height) = match order {
        Order::Rows => (area.width, most / area.width),
        _ => (most / area.height, area.height),
    };
    for y in (0..area.height).step_by(height.into()) {
        for x in (0..area.width).step_by(width.into()) {
            let (width, height) = (width.min(area.width - x), height.min(area.height - y));
            let part = Rectangle::new(area.x + x, area.y + y, width, height);
            let target = Rectangle::new(upload.x + part.x, upload.y + part.y, width, height);
            let stored = match order {
                Order::Blank => Vec::new(),
                _ => bytes(part, order),
            };
            pieces.push((Piece::new(target, order), stored));
        }
    }
}
