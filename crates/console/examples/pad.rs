//! The pad: its buttons light up, its sticks move, and Cross and Square run its two motors.

#![no_std]
#![no_main]

use console::Console;
use console::gpu::List;
use console::pad::{Buttons, Rumble};
use console::psx::gpu::Color;
use console::psx::gpu::colors::{ORANGE, WHITE};

console::entry!("Pad", main);

const SHELL: Color = Color::new(56, 68, 96);
const UNLIT: Color = Color::new(120, 132, 160);
/// Where each button is drawn.
const PLACES: [(Buttons, [i32; 2]); 14] = [
    (Buttons::L2, [68, 48]),
    (Buttons::L1, [68, 66]),
    (Buttons::R2, [238, 48]),
    (Buttons::R1, [238, 66]),
    (Buttons::UP, [68, 96]),
    (Buttons::LEFT, [52, 112]),
    (Buttons::RIGHT, [84, 112]),
    (Buttons::DOWN, [68, 128]),
    (Buttons::SELECT, [136, 112]),
    (Buttons::START, [170, 112]),
    (Buttons::TRIANGLE, [238, 96]),
    (Buttons::SQUARE, [222, 112]),
    (Buttons::CIRCLE, [254, 112]),
    (Buttons::CROSS, [238, 128]),
];

fn main(console: Console) -> ! {
    let (mut screen, mut sio0) = (console.screen, console.sio0);
    let mut buffer = [0; 8192];
    let mut rumble = Rumble::default();
    loop {
        // A pad never speaks first. Each poll is one exchange of bytes, which sets the motors on
        // the way out and brings the buttons back. It finds a pad in either socket.
        let pad = sio0.poll_pad(rumble);
        sio0.release();
        let is_held = |button| pad.buttons.contains(button);
        rumble = Rumble {
            small: is_held(Buttons::CROSS),
            large: if is_held(Buttons::SQUARE) { 255 } else { 0 },
        };

        let mut list = List::new(&mut buffer);
        list.clear(Color::new(16, 24, 48));
        list.rectangle([36, 84], [248, 70], SHELL);
        for (button, corner) in PLACES {
            let colour = if is_held(button) { ORANGE } else { UNLIT };
            list.rectangle(corner, [14, 14], colour);
        }
        // A digital pad's sticks read as centred.
        for (stick, click, x) in [(pad.left, Buttons::L3, 120), (pad.right, Buttons::R3, 200)] {
            list.rectangle([x - 24, 150], [48, 48], SHELL);
            let [across, down] = [stick.x, stick.y].map(|axis| i32::from(axis) / 8);
            let colour = if is_held(click) { ORANGE } else { UNLIT };
            list.rectangle([x - 7 + across, 167 + down], [14, 14], colour);
        }
        let advice = match pad.unplugged {
            true => "Plug in a pad",
            false => "Cross and Square run the motors",
        };
        list.print([24, 24], WHITE, format_args!("{advice}"));
        screen.draw(list.finish());
        screen.flip(|| {});
    }
}
