//! The devices, served once a frame as the game serves them.

use hawser::audio::{FULL_VOLUME, Player, Sounds};
use hawser::console::clock::{Clock, Instant};
use hawser::console::gpu::{Gpu, GpuRegisters, Mode, Rectangle, Screen};
use hawser::console::hardware::Timers;
use hawser::console::sio0::{Registers, Sio0};
use hawser::console::spu::{Spu, SpuHardware};
use hawser::data::Frame;
use hawser::data::meter::FrameRecord;
use hawser::data::sound::{Bank, SAMPLES_START};
use hawser::input::Rumble;
use hawser::name;
use hawser::save::Standard;

use crate::flock::SIZE;

/// Where the ball is in VRAM. Its palettes are in the rows under it.
const TEXTURE_X: u16 = 320;
pub const COLOURS: usize = 4;

pub struct Devices {
    screen: Screen<GpuRegisters, Timers>,
    sio0: Sio0<Registers, Timers>,
    band: Band,
}

struct Band {
    spu: Spu<SpuHardware, Timers>,
    player: Player,
    bank: Bank<'static>,
    played_until: Instant,
}

impl Band {
    fn play(&mut self) {
        let now = Timers.now();
        let cycles = now.since(self.played_until).0;
        self.player.advance(&self.bank, cycles, &mut self.spu);
        self.played_until = now;
    }
}

impl Devices {
    /// Starts the devices and the music.
    pub fn new(payload: &'static [u32]) -> Option<Self> {
        let (bank, samples) = specimens::sprites::unpack(payload)?;
        let mut spu = Spu::new(SpuHardware, Timers);
        spu.reset().ok()?;
        spu.upload(SAMPLES_START, samples).ok()?;
        let mut player = Player::new();
        player.set_volumes(FULL_VOLUME, FULL_VOLUME);
        player.request(&Sounds {
            tune: name!("boss"),
            ..Sounds::default()
        });
        let gpu = Gpu::new(GpuRegisters, Timers);
        Some(Self {
            screen: Screen::new(gpu, Mode::centred(Standard::Ntsc)),
            sio0: Sio0::new(Registers, Timers),
            band: Band {
                spu,
                player,
                bank: Bank::new(bank)?,
                played_until: Timers.now(),
            },
        })
    }

    /// Uploads a shaded ball of 15 colours, as the game's sprites are, in several palettes.
    pub fn upload_balls(&mut self) -> Option<[Frame; COLOURS]> {
        let mut texture = [0; (SIZE * SIZE / 8) as usize];
        for texel in 0..SIZE * SIZE {
            let (x, y) = (2 * (texel % SIZE) + 1 - SIZE, 2 * (texel / SIZE) + 1 - SIZE);
            if x * x + y * y <= SIZE * SIZE {
                let shade = 15 - ((x + 5).pow(2) + (y + 5).pow(2)) / 40;
                texture[texel as usize / 8] |= (shade.max(1) as u32) << (texel % 8 * 4);
            }
        }
        let place = Rectangle::new(TEXTURE_X, 0, SIZE as u16 / 4, SIZE as u16);
        self.screen.upload(place, &texture).ok()?;

        let mut frames = [Frame::BLANK; COLOURS];
        let steps: [u32; COLOURS] = [0x0022, 0x0441, 0x0820, 0x0842];
        for ((frame, step), row) in frames.iter_mut().zip(steps).zip(SIZE as u16..) {
            let pair = |index| (2 * index as u32 * step) | (((2 * index as u32 + 1) * step) << 16);
            let palette: [u32; 8] = core::array::from_fn(pair);
            self.screen
                .upload(Rectangle::new(TEXTURE_X, row, 16, 1), &palette)
                .ok()?;
            frame.texel = u32::from((row << 6) | (TEXTURE_X / 16)) << 16;
            frame.size = ((SIZE << 16) | SIZE) as u32;
            frame.page = TEXTURE_X / 64;
        }
        Some(frames)
    }

    /// One frame: the GPU draws `list` while the CPU does `work`.
    pub fn frame(&mut self, list: &[u32], work: impl FnOnce()) -> FrameRecord {
        self.sio0.wake_pad();
        self.screen.draw(list);
        self.sio0.poll_pad(Rumble::default());
        self.sio0.release();
        work();
        self.band.play();
        let cpu = Timers.now().since(self.screen.flipped()).0;
        let frames = self.screen.flip(|| self.band.play()) as u16;
        FrameRecord {
            cpu,
            gpu: self.screen.drawing_time().unwrap_or_default().0,
            ticks: 1,
            frames,
        }
    }
}
