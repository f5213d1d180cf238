//! Cuts a backdrop's bands into pieces. The GPU takes as long over a transparent texel as over
//! any other, so the pieces hug the ink.

use hawser::data;

use super::sprites::Sprites;
use crate::picture::{Picture, Rectangle, TRANSPARENT};
use crate::read::backdrop::Band;
use crate::read::sheet::{Frame, LARGEST_FRAME};

/// Narrower pieces would save a little fill and cost more commands.
const PIECE_WIDTH: usize = 32;
/// An empty stretch this tall is worth a second piece.
const GAP_ROWS: usize = 8;

pub fn emit(band: &Band, sprites: &mut Sprites) -> data::Band {
    let Picture { width, height, .. } = band.picture;
    // A narrow picture is repeated here, and not by the game a sliver at a time.
    let picture = Picture::from_fn(width * PIECE_WIDTH.div_ceil(width), height, |x, y| {
        band.picture.get(x % width, y)
    });
    let pieces = (0..picture.width)
        .step_by(PIECE_WIDTH)
        .flat_map(|x| cut_column(&picture, x))
        .collect();
    data::Band {
        pieces: sprites.add(pieces, band.blend),
        width: picture.width as i32,
        height: height as i32,
        ..band.record
    }
}

fn cut_column(picture: &Picture, x: usize) -> Vec<Frame> {
    let mut parts: Vec<Rectangle> = Vec::new();
    for y in (0..picture.height)
        .filter(|&y| (x..x + PIECE_WIDTH).any(|x| picture.get(x, y) != TRANSPARENT))
    {
        match parts.last_mut() {
            Some(part) if y < part.y + part.height + GAP_ROWS && y < part.y + LARGEST_FRAME[1] => {
                part.height = y - part.y + 1
            }
            _ => parts.push(Rectangle {
                x,
                y,
                width: PIECE_WIDTH,
                height: 1,
            }),
        }
    }
    parts
        .into_iter()
        .map(|part| Frame::trimmed(&picture.crop(part), [-(part.x as i32), -(part.y as i32)]))
        .collect()
}
