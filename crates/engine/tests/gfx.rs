//! Draw lists: how they are packed, what they cost, and how they are darkened.

use engine::data::{Assets, Frame, Layer};
use engine::gfx::{Blend, Canvas, Colour, DrawList, Rect, Style, price};
use engine::math::{Point, Random};

const ADDRESS: u32 = 0xFF_FFFF;

fn list(draw: impl FnOnce(&mut Canvas)) -> Vec<u32> {
    let (mut buffer, assets) = (vec![0; DrawList::WORDS], Assets::default());
    let mut canvas = Canvas::new(&mut buffer, &assets);
    draw(&mut canvas);
    let length = canvas.list.finish();
    buffer.truncate(length);
    buffer
}

fn square(page: u16) -> Frame {
    Frame {
        size: (16 << 16) | 16,
        page,
        ..Frame::BLANK
    }
}

#[test]
fn a_node_carries_as_many_commands_as_the_gpus_queue_holds() {
    let words = list(|canvas| {
        (0..11).for_each(|_| canvas.sprite(&square(5), Point::new(0, 0), Style::PLAIN));
    });
    let lengths = Vec::from_iter(DrawList::nodes(&words).map(<[u32]>::len));
    assert_eq!(
        lengths,
        [1 + 3 * 4, 4 * 4, 4 * 4],
        "the page is chosen once"
    );
}

#[test]
fn any_mix_is_linked_in_order_on_the_right_pages_until_the_buffer_is_full() {
    let (mut random, assets) = (Random::new(1), Assets::default());
    for size in 1..400 {
        let (mut buffer, mut wanted) = (vec![0; size], Vec::new());
        let mut canvas = Canvas::new(&mut buffer, &assets);
        for number in 0..60 {
            let (page, choice) = (5 + random.below(2), random.below(6));
            let (tint, dropped) = (Colour(number), canvas.list.dropped());
            if choice == 0 {
                canvas.fill(Rect::SCREEN, tint, Blend::Add);
            } else {
                let mirrored = choice == 1;
                let style = Style { tint, mirrored };
                canvas.sprite(&square(page as u16), Point::new(50, 50), style);
            }
            if canvas.list.dropped() == dropped {
                wanted.push((number, if choice == 0 { 1 << 5 } else { page }));
            }
        }
        let length = canvas.list.finish();
        let commands = DrawList::commands(&buffer).map(|it| (it.words[0] & ADDRESS, it.page));
        assert_eq!(Vec::from_iter(commands), wanted, "in {size} words");
        assert!(
            wanted.len() == 60 || length + 2 * 17 > size,
            "room was wasted"
        );

        let mut at = 0;
        while at < length {
            let (header, next) = (buffer[at], at + 1 + (buffer[at] >> 24) as usize);
            let link = match next == length {
                true => ADDRESS,
                false => buffer[next..].as_ptr().addr() as u32 & ADDRESS,
            };
            assert!(header >> 24 <= 16 && header & ADDRESS == link);
            at = next;
        }
    }
}

#[test]
fn a_screen_costs_what_the_first_gpu_pays() {
    let percent =
        |words: Vec<u32>| (price::of_list(&words) * 100 + price::FRAME / 2) / price::FRAME;
    let (top, bottom) = (Colour::WHITE, Colour::BLACK);
    for (blend, flat, shaded) in [(Blend::Opaque, 7, 14), (Blend::Add, 21, 42)] {
        // What is off the screen is free.
        for rect in [Rect::SCREEN, Rect::SCREEN.inset(-100)] {
            assert_eq!(percent(list(|it| it.fill(rect, top, blend))), flat);
            let gradient = list(|it| it.gradient(rect, top, bottom, blend));
            assert_eq!(percent(gradient), shaded);
        }
    }
    let sprite = |page, mirrored| {
        let style = Style {
            mirrored,
            ..Style::PLAIN
        };
        price::of_list(&list(|it| {
            it.sprite(&square(page), Point::new(50, 50), style)
        }))
    };
    assert_eq!(sprite(5, false), 13 + 50 + 272);
    assert_eq!(sprite(5, true), 13 + 215 + 272);
    assert_eq!(sprite(Frame::BLENDED, false), 13 + 50 + 536 + 16 * 6);
}

#[test]
fn darkening_scales_what_came_before_and_adds_nothing() {
    let picture = |canvas: &mut Canvas, [bright, neutral]: [Colour; 2]| {
        canvas.gradient(Rect::SCREEN, bright, neutral, Blend::Opaque);
        canvas.fill(Rect::SCREEN, bright, Blend::Subtract);
        canvas.line(Point::new(1, 2), Point::new(3, 4), bright);
        for mirrored in [false, false, true] {
            let style = Style {
                tint: neutral,
                mirrored,
            };
            canvas.sprite(&square(5), Point::new(50, 50), style);
        }
    };
    let light = [Colour::rgb(200, 100, 40), Colour::NEUTRAL];
    let darkened = list(|canvas| {
        picture(canvas, light);
        canvas.list.push([0x7D00_0000, 0, 0]);
        canvas.darken(127);
        picture(canvas, light);
    });
    let quartered = list(|canvas| {
        picture(canvas, [Colour::rgb(50, 25, 10), Colour::grey(32)]);
        canvas.list.push([0x7C20_2020, 0, 0]);
        picture(canvas, light);
    });
    assert!(DrawList::commands(&darkened).eq(DrawList::commands(&quartered)));
}

#[test]
fn a_flash_in_the_gloom_is_still_one_pass() {
    let shade = Colour::rgb(52, 40, 48);
    for flash in [0_u8, 14, 42, 140] {
        let words = list(|canvas| canvas.gloom(Point::new(160, 120), shade, flash));
        assert!(price::of_list(&words) < price::FRAME * 3 / 10, "{flash}");
        let outermost = DrawList::commands(&words).last().unwrap();
        let green = (outermost.words[0] >> 8) as u8;
        let adds = outermost.page >> 5 == Blend::Add as u32;
        assert_eq!((green, adds), (flash.abs_diff(40), flash > 40));
    }
}

#[test]
fn a_layer_gives_back_its_cells() {
    let mut random = Random::new(2);
    for (columns, rows) in [(20, 15), (20, 819), (1092, 15), (64, 64)] {
        for (stretch, tiles) in [(1, Layer::TILES), (40, 300), (700, 200)] {
            let mut cells = Vec::new();
            while cells.len() < columns * rows {
                let is_full = random.below(2) as u16;
                for _ in 0..=random.below(stretch) {
                    cells.push(is_full * (1 + random.below(tiles as u32 - 1) as u16));
                }
            }
            cells.truncate(columns * rows);
            let bytes = Vec::from_iter(Layer::encode(&cells, columns));
            let size = [columns as u16, rows as u16];
            assert!(Layer(&bytes).cells(size).eq(cells), "{size:?}, {stretch}");
        }
    }
    assert_eq!(Layer::encode(&[], 20).count(), 0);
}
