//! A shaded triangle: the least that puts a moving picture on the screen.

#![no_std]
#![no_main]

use console::Console;
use console::gpu::List;
use console::psx::gpu::colors::{BLUE, GREEN, RED, WHITE};
use console::psx::gpu::primitives::PolyG3;
use console::psx::gpu::{Color, Vertex};

console::entry!("Triangle", main);

fn main(Console { mut screen, .. }: Console) -> ! {
    // The GPU has no say in RAM, and the CPU none in the picture: the CPU writes a list of
    // commands, and DMA feeds it to the GPU.
    let mut buffer = [0; 4096];
    let (mut apex, mut speed) = (160, 1);
    loop {
        apex += speed;
        if !(60..260).contains(&apex) {
            speed = -speed;
        }

        let mut list = List::new(&mut buffer);
        // Nothing clears the screen for you. What is added later is drawn on top.
        list.clear(Color::new(16, 24, 48));
        // G is for Gouraud: each corner has a colour, and the GPU shades between them.
        let mut triangle = PolyG3::new();
        triangle
            .set_vertices([Vertex(apex, 56), Vertex(260, 208), Vertex(60, 208)])
            .set_colors([RED, GREEN, BLUE]);
        list.add(triangle);
        list.print([24, 24], WHITE, format_args!("A triangle"));

        // There are two pictures in video memory. This draws the hidden one...
        screen.draw(list.finish());
        // ...and this shows it, once it is whole and the television is between frames.
        screen.flip(|| {});
    }
}
