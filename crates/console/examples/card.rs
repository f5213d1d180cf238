//! The memory card: shows what is in each of its 15 blocks. It only reads, so no save can be
//! harmed; the engine's `card` module has all that safe writing takes.

#![no_std]
#![no_main]

use console::Console;
use console::card::{Access, Request, SECTOR_BYTES, Sector, Socket};
use console::gpu::List;
use console::psx::gpu::Color;
use console::psx::gpu::colors::{ORANGE, WHITE};

console::entry!("Card", main);

const DIM: Color = Color::new(120, 132, 160);

/// What a block holds, by its entry in the directory. The first byte is its state.
fn describe(entry: &Sector) -> (Color, &[u8]) {
    match entry[0] {
        // A file's first block has its name, ended by a zero.
        0x51 => {
            let name = entry[10..30].split(|&byte| byte == 0).next();
            (ORANGE, name.unwrap_or_default())
        }
        0x52 | 0x53 => (ORANGE, b"part of another"),
        0xA0..=0xA3 => (DIM, b"free"),
        _ => (DIM, b"..."),
    }
}

fn main(console: Console) -> ! {
    let (mut screen, mut sio0) = (console.screen, console.sio0);
    // A card is 1,024 sectors of 128 bytes. Sector 0 begins "MC", and the next 15 are the directory.
    let mut sectors = [[0; SECTOR_BYTES]; 16];
    let (mut next, mut heading) = (0, "Looking for a card");
    let mut buffer = [0; 16 * 1024];
    loop {
        // One sector takes 7 ms, nearly half a frame, so they are fetched one at a time.
        if !sio0.card_is_busy() {
            sio0.submit(Request {
                socket: Socket::One,
                sector: next as u16,
                access: Access::Read,
            });
        }
        match sio0.step_card(&mut || {}) {
            // The driver is trying again.
            None => {}
            Some(Ok(transfer)) => {
                sectors[next] = transfer.data;
                // Going round for ever is how a swapped card is noticed.
                next = (next + 1) % sectors.len();
                heading = match sectors[0].starts_with(b"MC") {
                    true => "The card in socket 1",
                    false => "This card is not formatted",
                };
            }
            Some(Err(_)) => {
                (sectors, next) = ([[0; SECTOR_BYTES]; 16], 0);
                heading = "Put a card in socket 1";
            }
        }

        let mut list = List::new(&mut buffer);
        list.clear(Color::new(16, 24, 48));
        list.print([24, 24], WHITE, format_args!("{heading}"));
        for (block, entry) in (1..).zip(&sectors[1..]) {
            let (colour, name) = describe(entry);
            let (name, y) = (name.escape_ascii(), 32 + 12 * block);
            list.print([24, y], colour, format_args!("{block:2}  {name}"));
        }
        screen.draw(list.finish());
        screen.flip(|| {});
    }
}
