//! Commands, lists and uploads, paced as the oldest GPU needs them.

use crate::clock::{Clock, Cycles, TimedOut};

/// Words in the GPU's queue. The older GPU loses data from a longer DMA block.
const QUEUE_WORDS: usize = 16;

const GP0_FLUSH_CACHES: u32 = 0x0100_0000;
const GP0_UPLOAD: u32 = 0xA000_0000;
const GP0_DEFAULT_PAGE: u32 = 0xE100_0600;
const GP0_NO_TEXTURE_WINDOW: u32 = 0xE200_0000;
const GP0_CLIP_TOP_LEFT: u32 = 0xE300_0000;
const GP0_CLIP_BOTTOM_RIGHT: u32 = 0xE400_0000;
const GP0_OFFSET: u32 = 0xE500_0000;
const GP0_NO_MASK: u32 = 0xE600_0000;

/// A dozen frames: a GPU that is busy for longer is stuck.
const DRAWING_LIMIT: Cycles = Cycles::millis(200);

/// The GPU's registers, its DMA channel and the latch that the vertical blank sets.
pub trait GpuPort {
    /// Whether GPUSTAT says that a command may be sent.
    fn is_ready_for_command(&mut self) -> bool;
    /// Whether it says that the queue has room for a block of pixels.
    fn is_ready_for_block(&mut self) -> bool;
    /// Writes GP0.
    fn write_command(&mut self, word: u32);
    /// Sends the command that fills part of VRAM, with black.
    fn black_out(&mut self, area: Rectangle);
    /// Resets the GPU, which turns the display off, and has DMA feed its queue.
    fn reset(&mut self);
    /// Throws away the commands in the queue.
    fn discard_queue(&mut self);
    /// Writes [`Mode::control_words`](super::Mode::control_words) to GP1.
    fn set_signal(&mut self, words: [u32; 3]);
    /// Chooses the pixel of VRAM that is at the top left of the picture.
    fn show(&mut self, x: u16, y: u16);
    /// Turns the display on.
    fn enable_display(&mut self);
    /// Starts DMA of the linked list whose first node begins `list`.
    fn start_list(&mut self, list: &[u32]);
    /// Sends blocks to GP0 by DMA, and returns when the last has left RAM.
    fn send_blocks(&mut self, blocks: &[[u32; QUEUE_WORDS]]) -> Result<(), TimedOut>;
    /// Whether the DMA channel is running.
    fn dma_is_busy(&mut self) -> bool;
    /// Stops the DMA channel.
    fn stop_dma(&mut self);
    /// Whether a vertical blank has begun since the last call.
    fn take_vertical_blank(&mut self) -> bool;
}

/// A rectangle of VRAM, in halfwords.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rectangle {
    /// The left edge.
    pub x: u16,
    /// The top edge.
    pub y: u16,
    /// The width.
    pub width: u16,
    /// The height.
    pub height: u16,
}

impl Rectangle {
    /// The rectangle with this top-left corner and size.
    pub const fn new(x: u16, y: u16, width: u16, height: u16) -> Self {
        Self {
            x,
            y,
            width,
            height,
        }
    }

    fn corner_word(self) -> u32 {
        (u32::from(self.y) << 16) | u32::from(self.x)
    }

    fn size_word(self) -> u32 {
        (u32::from(self.height) << 16) | u32::from(self.width)
    }
}

/// The GPU's driver.
pub struct Gpu<P, C> {
    pub(super) port: P,
    pub(super) clock: C,
}

impl<P: GpuPort, C: Clock> Gpu<P, C> {
    /// Resets the GPU, whatever it was doing, and blacks out VRAM. The display is left off.
    pub fn new(mut port: P, clock: C) -> Self {
        port.stop_dma();
        port.reset();
        let mut gpu = Self { port, clock };
        // A fill's size is taken modulo that of VRAM, so asking for all of it would fill nothing.
        for (x, y) in [(0, 0), (512, 0), (0, 256), (512, 256)] {
            gpu.finish();
            gpu.port.black_out(Rectangle::new(x, y, 512, 256));
        }
        gpu
    }

    /// Whether everything sent has been drawn.
    pub fn is_idle(&mut self) -> bool {
        is_idle(&mut self.port)
    }

    /// Waits until everything sent has been drawn. Work that never ends is abandoned, so that the
    /// GPU is ready afterwards in either case.
    pub fn finish(&mut self) {
        let port = &mut self.port;
        if self.clock.wait(DRAWING_LIMIT, || is_idle(port)).is_err() {
            self.abandon();
        }
    }

    /// Starts drawing `list`, with the corner of `target` as its origin and nothing
    /// drawn outside it. The list must stay as it is until the GPU is idle.
    pub fn draw(&mut self, list: &[u32], target: Rectangle) {
        let (left, top) = (u32::from(target.x), u32::from(target.y));
        let right = left + u32::from(target.width) - 1;
        let bottom = top + u32::from(target.height) - 1;
        // Clip and offset can overtake queued primitives, so they are sent to an idle GPU.
        self.command(&[
            GP0_DEFAULT_PAGE,
            GP0_NO_TEXTURE_WINDOW,
            GP0_CLIP_TOP_LEFT | (top << 10) | left,
            GP0_CLIP_BOTTOM_RIGHT | (bottom << 10) | right,
            GP0_OFFSET | (top << 11) | left,
            GP0_NO_MASK,
        ]);
        self.port.start_list(list);
    }

    /// Copies `pixels`, two to a word, into `target`.
    ///
    /// # Panics
    ///
    /// If they do not fill it exactly: the GPU would take pixels for commands, or the reverse.
    pub fn upload(&mut self, target: Rectangle, pixels: &[u32]) -> Result<(), TimedOut> {
        let halfwords = usize::from(target.width) * usize::from(target.height);
        assert!(halfwords > 0 && halfwords.div_ceil(2) == pixels.len());
        let (blocks, rest) = pixels.split_at(pixels.len() / QUEUE_WORDS * QUEUE_WORDS);

        self.command(&[GP0_FLUSH_CACHES]);
        self.command(&[GP0_UPLOAD, target.corner_word(), target.size_word()]);
        let result = self.send_pixels(bytemuck::cast_slice(blocks), rest);
        if result.is_err() {
            self.abandon();
        }
        // The texture and palette caches do not notice that VRAM has changed.
        self.command(&[GP0_FLUSH_CACHES]);
        result
    }

    /// Stops the list or upload under way and empties the queue.
    pub(super) fn abandon(&mut self) {
        self.port.stop_dma();
        self.port.discard_queue();
    }

    fn send_pixels(&mut self, blocks: &[[u32; QUEUE_WORDS]], rest: &[u32]) -> Result<(), TimedOut> {
        let port = &mut self.port;
        port.send_blocks(blocks)?;
        if !rest.is_empty() {
            self.clock
                .wait(DRAWING_LIMIT, || port.is_ready_for_block())?;
            rest.iter().for_each(|&word| port.write_command(word));
        }
        Ok(())
    }

    /// Writes at most a queue of words. The ready bit stays low in the middle of a command, so
    /// there is no waiting between them.
    fn command(&mut self, words: &[u32]) {
        self.finish();
        words.iter().for_each(|&word| self.port.write_command(word));
    }
}

fn is_idle(port: &mut impl GpuPort) -> bool {
    !port.dma_is_busy() && port.is_ready_for_command()
}
