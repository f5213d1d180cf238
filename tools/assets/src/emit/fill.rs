//! How much of the GPU's time a room's scenery takes, from wherever the camera may be.
//!
//! The backdrop is drawn by the game's own code and the commands are measured, so the figure
//! cannot drift from what the game does.

use hawser::data::{Assets, Bundle, Room, TILE};
use hawser::gfx::{Canvas, DrawList, SCREEN};
use hawser::math::Point;

use problem::{Problems, Site};

/// Backdrop and tiles may fill this many hundredths of a textured screen. The rest is the actors'.
pub const MOST_PERCENT: usize = 250;

const VIEW_COLUMNS: usize = (SCREEN.x / TILE) as usize;
const VIEW_ROWS: usize = (SCREEN.y / TILE) as usize;

/// The room's greatest fill, in hundredths of a screen.
pub fn check(area: Bundle, room: &Room, site: &Site, problems: &mut Problems) -> usize {
    let assets = Assets {
        shared: Bundle::default(),
        area,
    };
    let mut buffer = vec![0; DrawList::WORDS];
    let [columns, rows] = room.size.map(usize::from);
    // Tiles cover most where the view lies square on them, so only those views are tried.
    let views = (0..=rows - VIEW_ROWS)
        .flat_map(|row| (0..=columns - VIEW_COLUMNS).map(move |column| (column, row)));
    let fills = views.map(|(column, row)| {
        let travel = Point::new(
            column as i32 * TILE,
            (row + VIEW_ROWS) as i32 * TILE - rows as i32 * TILE,
        );
        (
            backdrop_pixels(&assets, room, travel, &mut buffer),
            tile_pixels(&area, room, column, row),
            column,
            row,
        )
    });
    let (backdrop, tiles, column, row) = fills
        .max_by_key(|&(backdrop, tiles, ..)| backdrop + tiles)
        .unwrap_or_default();

    let percent = |pixels: usize| (pixels * 100).div_ceil((SCREEN.x * SCREEN.y) as usize);
    let screens = |percent: usize| format!("{}.{:02}", percent / 100, percent % 100);
    let total = percent(backdrop + tiles);
    if total > MOST_PERCENT {
        problems.add(site.at(format_args!("the view from column {column}, row {row}")).problem(
            format!(
                "the backdrop ({}) and the tiles ({}) fill {} screens, and the limit is {}",
                screens(percent(backdrop)),
                screens(percent(tiles)),
                screens(total),
                screens(MOST_PERCENT),
            ),
            "thin out the `back` and `front` layers there, or use a backdrop with fewer or lower bands",
        ));
    }
    total
}

fn tile_pixels(area: &Bundle, room: &Room, column: usize, row: usize) -> usize {
    let layers = [room.back, room.main, room.front].map(|layer| layer.of(area.cells));
    let rows = layers
        .iter()
        .flat_map(|cells| cells.chunks(room.size[0].into()).skip(row).take(VIEW_ROWS));
    rows.map(|cells| {
        cells[column..][..VIEW_COLUMNS]
            .iter()
            .filter(|&&cell| cell != 0)
            .count()
    })
    .sum::<usize>()
        * (TILE * TILE) as usize
}

fn backdrop_pixels(assets: &Assets, room: &Room, travel: Point, buffer: &mut [u32]) -> usize {
    let Some(backdrop) = assets.area.backdrops.get(usize::from(room.backdrop)) else {
        return 0;
    };
    let mut canvas = Canvas::new(buffer, assets);
    canvas.backdrop(backdrop, travel, 0);
    canvas.foreground(backdrop, travel, 0);
    canvas.list.finish();
    DrawList::nodes(buffer).map(node_pixels).sum()
}

/// The pixels on the screen that the commands of one node cover. The GPU fills untextured ones
/// twice as fast, so they count as half.
fn node_pixels(mut words: &[u32]) -> usize {
    const MODE: u32 = 0xE0;
    const SHADED_QUAD: u32 = 0x38;
    const RECTANGLE: u32 = 0x60;
    const SPRITE: u32 = 0x64;
    /// The low bits of a drawing command choose blending and tinting.
    const VARIANTS: u32 = 3;
    let point = |word: u32| Point::new((word as i16).into(), ((word >> 16) as i16).into());
    let mut pixels = 0;
    while let Some(command) = words.first() {
        let operation = (command >> 24) & !VARIANTS;
        let (from, to, length) = match (operation, words) {
            (MODE, _) => (Point::new(0, 0), Point::new(0, 0), 1),
            (SHADED_QUAD, &[_, from, _, _, _, _, _, to, ..]) => (point(from), point(to), 8),
            (RECTANGLE, &[_, at, size, ..]) => (point(at), point(at) + point(size), 3),
            (SPRITE, &[_, at, _, size, ..]) => (point(at), point(at) + point(size), 4),
            _ => {
                unreachable!("a backdrop now draws with GPU command {command:08x}: measure it here")
            }
        };
        let seen = |from: i32, to: i32, screen: i32| (to.min(screen) - from.max(0)).max(0) as usize;
        let covered = seen(from.x, to.x, SCREEN.x) * seen(from.y, to.y, SCREEN.y);
        pixels += if operation == SPRITE {
            covered
        } else {
            covered / 2
        };
        words = &words[length..];
    }
    pixels
}
