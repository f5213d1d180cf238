//! The older GPU and its DMA channel, with a beam that scans in real time.

use std::cell::RefCell;
use std::rc::Rc;

use hawser::console::clock::TimedOut;
use hawser::console::gpu::{GpuPort, Rectangle};
use hawser::gfx::DrawList;

use crate::time::Time;

/// How long the last primitive of a list is still being drawn after DMA has ended.
const TAIL: u64 = 3000;

pub struct State {
    time: Time,
    /// The GPU's clock, in hertz.
    crystal: u64,
    pub vram: Vec<u16>,
    /// How long a list takes to draw.
    pub list_cycles: u64,
    /// The beam has stopped, or DMA has.
    pub is_broken: bool,
    pub caches_are_stale: bool,
    pub is_pal: bool,
    /// The first and last line of the picture, and its first and last clock in a line.
    pub lines: [u64; 2],
    pub clocks: [u64; 2],
    pub display_is_on: bool,
    /// When each flip was, and the number in the list that it showed.
    pub flips: Vec<(u64, u32)>,
    /// Flips outside the vertical blank.
    pub tears: u32,
    was_reset: bool,
    dma_ends: u64,
    drawing_ends: u64,
    command: Vec<u32>,
    /// The halfwords that the upload under way has yet to fill, last first.
    upload: Vec<usize>,
    environment: [u32; 8],
    shown_row: u32,
    /// The number in the list last drawn in each buffer.
    buffers: [u32; 2],
    next_blank: u64,
}

/// The GPU. Clones are the same GPU.
#[derive(Clone)]
pub struct Model(pub Rc<RefCell<State>>);

impl Model {
    /// A GPU full of junk, in the middle of an upload and of an endless list.
    pub fn new(time: &Time, crystal: u64) -> Self {
        Self(Rc::new(RefCell::new(State {
            time: time.clone(),
            crystal,
            vram: vec![0xBAD; 1024 * 512],
            list_cycles: 200_000,
            is_broken: false,
            caches_are_stale: true,
            is_pal: true,
            lines: [0; 2],
            clocks: [0; 2],
            display_is_on: true,
            flips: Vec::new(),
            tears: 0,
            was_reset: false,
            dma_ends: u64::MAX,
            drawing_ends: u64::MAX,
            command: Vec::new(),
            upload: vec![0; 99],
            environment: [u32::MAX; 8],
            shown_row: 100,
            buffers: [0; 2],
            next_blank: 300_000,
        })))
    }
}

impl State {
    fn line_count(&self) -> u64 {
        if self.is_pal { 314 } else { 263 }
    }

    /// CPU cycles in a frame.
    pub fn frame(&self) -> u64 {
        let clocks = if self.is_pal { 3406 } else { 3413 };
        self.line_count() * clocks * 33_868_800 / self.crystal
    }

    fn tick(&self) -> u64 {
        self.time.advance(8);
        self.time.cycles()
    }

    fn start(&mut self) {
        let now = self.tick();
        assert!(self.was_reset, "DMA was not set up");
        assert!(now >= self.dma_ends, "DMA restarted while running");
    }

    fn take(&mut self, word: u32) {
        if !self.upload.is_empty() {
            for pixel in [word as u16, (word >> 16) as u16] {
                if let Some(index) = self.upload.pop() {
                    self.vram[index] = pixel;
                }
            }
            return;
        }
        let now = self.time.cycles();
        assert!(now >= self.drawing_ends, "a command to a busy GPU");
        self.command.push(word);
        match (self.command[0] >> 24, &self.command[1..]) {
            (0x01, _) => self.caches_are_stale = false,
            (code @ 0xE1..=0xE6, _) => self.environment[code as usize & 7] = word & 0xFF_FFFF,
            (0x02, &[corner, size]) => {
                let cells = cells(corner, size & 0x01FF_03FF);
                self.drawing_ends = now + cells.len() as u64 / 10;
                cells.into_iter().for_each(|index| self.vram[index] = 0);
            }
            (0xA0, &[corner, size]) => {
                self.upload = cells(corner, size).into_iter().rev().collect();
                self.caches_are_stale = true;
            }
            (0x02 | 0xA0, _) => return,
            _ => panic!("pixels taken for a command: {word:#010x}"),
        }
        self.command.clear();
    }

    fn flip(&mut self, row: u32) {
        let now = self.time.cycles();
        assert!(now >= self.drawing_ends, "a flip to a half-drawn picture");
        self.shown_row = row;
        if self.display_is_on {
            let blank_lines = self.line_count() - (self.lines[1] - self.lines[0]);
            let since_blank = (now + self.frame() - self.next_blank) % self.frame();
            self.tears += u32::from(since_blank > blank_lines * self.frame() / self.line_count());
            self.flips.push((now, self.buffers[row as usize / 256]));
        }
    }
}

fn cells(corner: u32, size: u32) -> Vec<usize> {
    let [x, y, width, height] = [corner & 0xFFFF, corner >> 16, size & 0xFFFF, size >> 16];
    assert!(x + width <= 1024 && y + height <= 512, "outside VRAM");
    let row = |y: u32| (x..x + width).map(move |x| (y * 1024 + x) as usize);
    (y..y + height).flat_map(row).collect()
}

impl GpuPort for Model {
    fn is_ready_for_command(&mut self) -> bool {
        let is_ready = self.is_ready_for_block();
        let gpu = self.0.borrow();
        is_ready && gpu.command.is_empty() && gpu.upload.is_empty()
    }

    fn is_ready_for_block(&mut self) -> bool {
        let gpu = self.0.borrow();
        let now = gpu.tick();
        // While a list is being drawn, the ready bit pulses between primitives.
        now >= gpu.drawing_ends || (now < gpu.dma_ends && now / 64 % 2 == 0)
    }

    fn write_command(&mut self, word: u32) {
        let gpu = &mut *self.0.borrow_mut();
        assert!(gpu.tick() >= gpu.dma_ends, "GP0 written during DMA");
        gpu.take(word);
    }

    fn black_out(&mut self, area: Rectangle) {
        let pair = |x: u16, y: u16| (u32::from(y) << 16) | u32::from(x);
        for word in [
            0x0200_0000,
            pair(area.x, area.y),
            pair(area.width, area.height),
        ] {
            self.write_command(word);
        }
    }

    fn reset(&mut self) {
        self.discard_queue();
        let gpu = &mut *self.0.borrow_mut();
        (gpu.was_reset, gpu.display_is_on, gpu.is_pal) = (true, false, false);
    }

    fn discard_queue(&mut self) {
        let gpu = &mut *self.0.borrow_mut();
        gpu.tick();
        (gpu.drawing_ends, gpu.command, gpu.upload) = (0, Vec::new(), Vec::new());
    }

    fn set_signal(&mut self, words: [u32; 3]) {
        let gpu = &mut *self.0.borrow_mut();
        for word in words {
            gpu.tick();
            let field = |shift: u32, bits: u32| u64::from((word >> shift) & ((1 << bits) - 1));
            match word >> 24 {
                6 => gpu.clocks = [field(0, 12), field(12, 12)],
                7 => gpu.lines = [field(0, 10), field(10, 10)],
                8 => {
                    assert_eq!(word & 0xF7, 1, "not 320x240, progressive, 15-bit");
                    gpu.is_pal = word & 8 != 0;
                }
                _ => panic!("GP1 {word:#010x}"),
            }
        }
    }

    fn show(&mut self, _: u16, y: u16) {
        let gpu = &mut *self.0.borrow_mut();
        gpu.tick();
        gpu.flip(y.into());
    }

    fn enable_display(&mut self) {
        self.0.borrow_mut().display_is_on = true;
    }

    /// The list's first word is taken as a number that identifies the picture.
    fn start_list(&mut self, list: &[u32]) {
        let gpu = &mut *self.0.borrow_mut();
        gpu.start();
        assert!(gpu.upload.is_empty(), "a list taken for pixels");
        let top = gpu.environment[3] >> 10;
        let expected = [0, top << 10, ((top + 239) << 10) | 319, top << 11, 0];
        assert_eq!(
            gpu.environment[2..7],
            expected,
            "window, clip, offset and mask"
        );
        assert_eq!(top, gpu.shown_row ^ 256, "not drawing to the hidden buffer");
        gpu.buffers[top as usize / 256] = DrawList::nodes(list).next().unwrap()[0];
        gpu.drawing_ends = gpu.time.cycles().saturating_add(gpu.list_cycles);
        gpu.dma_ends = gpu.drawing_ends - TAIL;
    }

    fn send_blocks(&mut self, blocks: &[[u32; 16]]) -> Result<(), TimedOut> {
        let gpu = &mut *self.0.borrow_mut();
        gpu.start();
        if gpu.is_broken {
            return Err(TimedOut);
        }
        assert!(blocks.len() * 32 <= gpu.upload.len() + 1, "too many pixels");
        blocks
            .as_flattened()
            .iter()
            .for_each(|&word| gpu.take(word));
        gpu.time.advance(27 * blocks.len() as u64);
        Ok(())
    }

    fn dma_is_busy(&mut self) -> bool {
        let gpu = self.0.borrow();
        gpu.tick() < gpu.dma_ends
    }

    fn stop_dma(&mut self) {
        self.0.borrow_mut().dma_ends = 0;
    }

    fn take_vertical_blank(&mut self) -> bool {
        let gpu = &mut *self.0.borrow_mut();
        let now = gpu.tick();
        assert!(
            gpu.lines[1] < gpu.line_count(),
            "the picture never ends, so no blank comes"
        );
        let began = now >= gpu.next_blank;
        while now >= gpu.next_blank {
            gpu.next_blank += gpu.frame();
        }
        began && !gpu.is_broken
    }
}
