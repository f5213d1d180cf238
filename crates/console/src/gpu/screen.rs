//! Two frame buffers: one on show while the other is drawn.

use super::{Gpu, GpuPort, Mode, Rectangle};
use crate::clock::{Clock, Cycles, Instant, TimedOut};

const BUFFERS: [Rectangle; 2] = [
    Rectangle::new(0, 0, 320, 240),
    Rectangle::new(0, 256, 320, 240),
];

/// How late a flip may be and still fall inside the shortest blank, of 23 lines.
const FLIP_GRACE: Cycles = Cycles::micros(1200);
/// After this long a frame is shown even though its drawing or the blank never came.
const FLIP_LIMIT: Cycles = Cycles::millis(200);

/// The display, and the pace that it sets.
///
/// A frame is [`Screen::draw`], then [`Screen::flip`].
pub struct Screen<P, C> {
    gpu: Gpu<P, C>,
    mode: Mode,
    next_mode: Mode,
    /// Which of [`BUFFERS`] is being drawn.
    back: usize,
    flipped: Instant,
    /// When the latch of the vertical blank was last looked at.
    looked: Instant,
    /// When the last blank began, as nearly as is known.
    blanked: Instant,
    drawing_started: Instant,
    drawing_time: Option<Cycles>,
}

impl<P: GpuPort, C: Clock> Screen<P, C> {
    /// Turns the display on, showing black.
    pub fn new(mut gpu: Gpu<P, C>, mode: Mode) -> Self {
        gpu.finish();
        let now = gpu.clock.now();
        let mut screen = Self {
            gpu,
            mode,
            next_mode: mode,
            back: 1,
            flipped: now,
            looked: now,
            blanked: now,
            drawing_started: now,
            drawing_time: Some(Cycles(0)),
        };
        screen.apply_mode();
        screen.show(0);
        screen.gpu.port.enable_display();
        screen.gpu.port.take_vertical_blank();
        screen
    }

    /// The mode on show.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// Changes the mode at the next flip.
    pub fn set_mode(&mut self, mode: Mode) {
        self.next_mode = mode;
    }

    /// When the last flip was.
    pub fn flipped(&self) -> Instant {
        self.flipped
    }

    /// Copies pixels into VRAM: see [`Gpu::upload`].
    pub fn upload(&mut self, target: Rectangle, pixels: &[u32]) -> Result<(), TimedOut> {
        self.gpu.upload(target, pixels)
    }

    /// Starts drawing a list into the hidden buffer. It must stay as it is until the next flip.
    pub fn draw(&mut self, list: &[u32]) {
        self.gpu.draw(list, BUFFERS[self.back]);
        self.drawing_started = self.gpu.clock.now();
        self.drawing_time = None;
    }

    /// How long the last list took, once it is drawn. The end is only noticed by a call of this
    /// or of a flip, so the figure is an upper bound, and exact when they are called in a loop.
    pub fn drawing_time(&mut self) -> Option<Cycles> {
        if self.drawing_time.is_none() && self.gpu.is_idle() {
            self.drawing_time = Some(self.gpu.clock.now().since(self.drawing_started));
        }
        self.drawing_time
    }

    /// Waits until the last list is drawn.
    pub fn finish(&mut self) {
        self.gpu.finish();
        self.drawing_time();
    }

    /// About how long it is until the next blank: zero if that is overdue or has gone unnoticed.
    pub fn time_to_blank(&self) -> Cycles {
        let elapsed = self.gpu.clock.now().since(self.blanked);
        Cycles(self.shortest_frame().saturating_sub(elapsed.0))
    }

    /// Shows the hidden buffer if it is drawn and a blank has just begun, and then returns for
    /// how many frames the last picture stood. A blank noticed late is let pass, as flipping
    /// would tear the picture.
    pub fn try_flip(&mut self) -> Option<u32> {
        self.flip_within(FLIP_GRACE)
    }

    /// Like [`Screen::try_flip`] but takes a blank however late, for callers that look seldom and
    /// whose pictures are too alike for a tear to show.
    pub fn try_flip_late(&mut self) -> Option<u32> {
        self.flip_within(FLIP_LIMIT)
    }

    /// Waits for [`Screen::try_flip`] to succeed, calling `idle` meanwhile. `idle` may take 2 ms,
    /// as it is not called just before the blank.
    pub fn flip(&mut self, mut idle: impl FnMut()) -> u32 {
        const QUIET_BEFORE_BLANK: Cycles = Cycles::micros(2200);
        const WATCHFUL_BEFORE_BLANK: Cycles = Cycles::micros(200);
        loop {
            if let Some(frames) = self.try_flip() {
                return frames;
            }
            let left = self.time_to_blank();
            if left > QUIET_BEFORE_BLANK {
                idle();
            }
            if left > WATCHFUL_BEFORE_BLANK {
                self.gpu.clock.rest();
            }
        }
    }

    fn flip_within(&mut self, grace: Cycles) -> Option<u32> {
        let drawn = self.drawing_time().is_some();
        let now = self.gpu.clock.now();
        let blank = self.gpu.port.take_vertical_blank();
        let unwatched = now.since(self.looked);
        self.looked = now;
        if blank {
            let age = self.age_of_blank(now).min(unwatched.0);
            self.blanked = Instant(now.0.wrapping_sub(age));
        }

        let shown_for = now.since(self.flipped);
        if !(blank && drawn && unwatched <= grace) && shown_for < FLIP_LIMIT {
            return None;
        }
        if !drawn && now.since(self.drawing_started) >= FLIP_LIMIT {
            self.gpu.abandon();
        }
        self.gpu.finish();

        self.show(self.back);
        self.back ^= 1;
        self.flipped = now;
        let frame = self.mode.frame().0;
        if self.mode != self.next_mode {
            self.mode = self.next_mode;
            self.apply_mode();
        }
        Some((shown_for.0.saturating_add(frame / 2) / frame).max(1))
    }

    /// The longest ago that the latest blank can have begun, being whole frames after the last.
    fn age_of_blank(&self, now: Instant) -> u32 {
        let (elapsed, frame) = (now.since(self.blanked).0, self.mode.frame().0);
        let whole_frames = elapsed / (frame + frame / 100);
        elapsed - whole_frames * self.shortest_frame()
    }

    /// A frame on the faster of the two crystals, so that predictions of the blank err early.
    fn shortest_frame(&self) -> u32 {
        let frame = self.mode.frame().0;
        frame - frame / 100
    }

    fn show(&mut self, buffer: usize) {
        let Rectangle { x, y, .. } = BUFFERS[buffer];
        self.gpu.port.show(x, y);
    }

    fn apply_mode(&mut self) {
        self.gpu.port.set_signal(self.mode.control_words());
    }
}
