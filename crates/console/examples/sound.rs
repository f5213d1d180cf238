//! Sound: one tiny sample goes to the sound chip's own memory, and is played at many pitches.

#![no_std]
#![no_main]

use console::Console;
use console::gpu::List;
use console::psx::gpu::Color;
use console::psx::gpu::colors::{ORANGE, WHITE};
use console::spu::{Output, Reverb, SAMPLES_START, Tone, UNIT_PITCH, VOICES};

console::entry!("Sound", main);

/// The chip plays only compressed blocks of 16 bytes: a byte of scale, a byte of flags, and 28
/// samples of four bits. These flags loop the block on itself, and the samples are one cycle of a
/// triangle wave. Uploads are 64 bytes at a time, so zeros follow.
const WAVE: [u32; 16] = {
    let mut words = [0; 16];
    (words[0], words[1], words[2], words[3]) = (0x3210_0701, 0x3456_7654, 0xBCDE_F012, 0xFEDC_BA9A);
    words
};
/// At 44,100 samples a second, a cycle of 28 is this many hertz.
const WAVE_HERTZ: u32 = 44_100 / 28;
/// Rise at once, then die away smoothly.
const PLUCK: [u16; 2] = [0x000F, 0xCC0A];

/// A major scale in hertz, and a tune on it.
const SCALE: [u32; 8] = [262, 294, 330, 349, 392, 440, 494, 523];
const TUNE: [usize; 16] = [0, 2, 4, 7, 5, 3, 5, 7, 6, 4, 1, 4, 2, 4, 7, 4];
const FRAMES_A_NOTE: usize = 15;

fn main(console: Console) -> ! {
    let (mut screen, mut spu) = (console.screen, console.spu);
    let uploaded = spu.upload(SAMPLES_START, &WAVE);
    uploaded.expect("the chip takes the sample");
    spu.set_reverb(Reverb::Hall);

    let mut buffer = [0; 8192];
    let (mut frame, mut heights) = (0, [0; SCALE.len()]);
    loop {
        if frame % FRAMES_A_NOTE == 0 {
            let count = frame / FRAMES_A_NOTE;
            let note = TUNE[count % TUNE.len()];
            let right = 0x0600 * note as u16;
            let tone = Tone {
                // Addresses in sound memory count in eights.
                address: (SAMPLES_START / 8) as u16,
                pitch: (SCALE[note] * u32::from(UNIT_PITCH) / WAVE_HERTZ) as u16,
                envelope: PLUCK,
                volume: [0x3000 - right, 0x0600 + right],
                reverb: true,
            };
            // Each note has the next of the 24 voices, so the last can go on ringing. The chip
            // then plays it with no more help from the CPU.
            spu.start(count % VOICES, tone);
            spu.commit();
            heights[note] = 140;
        }
        frame += 1;

        let mut list = List::new(&mut buffer);
        list.clear(Color::new(16, 24, 48));
        for (x, height) in (36..).step_by(32).zip(&mut heights) {
            *height = *height * 31 / 32;
            list.rectangle([x, 200 - *height], [24, *height + 4], ORANGE);
        }
        list.print([24, 24], WHITE, format_args!("Sixteen bytes of sound"));
        screen.draw(list.finish());
        screen.flip(|| {});
    }
}
