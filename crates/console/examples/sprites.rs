//! Sprites: a picture and its palettes go to video memory once, and are then drawn many times.

#![no_std]
#![no_main]

use console::Console;
use console::gpu::{List, Rectangle};
use console::psx::gpu::colors::WHITE;
use console::psx::gpu::primitives::Sprt16;
use console::psx::gpu::{Clut, Color, TexColor, Vertex};

console::entry!("Sprites", main);

/// Video memory is one picture, 1024 by 512. The screens take its left 320 columns, and textures
/// go in the rest, which is cut into pages every 64.
const PAGE_X: u16 = 320;
/// What each step of a palette adds. A colour is five bits each of blue, green and red.
const RAMPS: [u32; 4] = [0x0022, 0x0441, 0x0820, 0x0842];

/// A lit ball, 16 by 16. A texel is four bits that choose from a palette, so a word holds eight.
fn ball() -> [u32; 32] {
    let mut words = [0; 32];
    for texel in 0..256 {
        let (x, y) = (texel as i32 % 16 * 2 - 15, texel as i32 / 16 * 2 - 15);
        if x * x + y * y <= 256 {
            let shade = 15 - ((x + 5).pow(2) + (y + 5).pow(2)) / 40;
            words[texel / 8] |= (shade as u32) << (texel % 8 * 4);
        }
    }
    words
}

fn main(Console { mut screen, .. }: Console) -> ! {
    // Widths count halfwords, each of which is four texels.
    let uploaded = screen.upload(Rectangle::new(PAGE_X, 0, 4, 16), &ball());
    uploaded.expect("the GPU takes the picture");
    for (row, step) in (16..).zip(RAMPS) {
        // Sixteen colours, two to a word. The first is 0, which the GPU leaves undrawn.
        let pair = |index: usize| index as u32 * 2 * step * 0x1_0001 + (step << 16);
        let palette: [u32; 8] = core::array::from_fn(pair);
        let uploaded = screen.upload(Rectangle::new(PAGE_X, row, 16, 1), &palette);
        uploaded.expect("the GPU takes the palette");
    }

    // Each ball's place and speed.
    let mut balls: [_; 120] = core::array::from_fn(|index| {
        let n = index as i16;
        let speed = Vertex([-2, -1, 1, 2][index / 4 % 4], [-1, 2, 1][index % 3]);
        (Vertex(n * 83 % 300, 44 + n * 47 % 176), speed)
    });
    let mut buffer = [0; 4096];
    loop {
        let mut list = List::new(&mut buffer);
        list.clear(Color::new(16, 24, 48));
        // A sprite does not name its page: command E1h does, for all that follow.
        list.add_words(&[0xE100_0000 | u32::from(PAGE_X / 64)]);
        for (index, (at, speed)) in (0..).zip(&mut balls) {
            *at += *speed;
            if !(0..=304).contains(&at.0) {
                speed.0 = -speed.0;
            }
            if !(40..=224).contains(&at.1) {
                speed.1 = -speed.1;
            }
            let palette = Clut::try_from(Vertex(PAGE_X as i16 / 16, 16 + index % 4));
            let mut sprite = Sprt16::new();
            sprite
                .set_offset(*at)
                .set_clut(palette.expect("the palette is in video memory"))
                // The tint multiplies each texel, and 128 counts as 1.
                .set_color(TexColor::new(128, 128, 128));
            list.add(sprite);
        }
        list.print([24, 24], WHITE, format_args!("One picture, four palettes"));
        screen.draw(list.finish());
        screen.flip(|| {});
    }
}
