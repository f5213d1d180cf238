//! The devices, served once a frame as the game serves them.

use console::Console;
use console::clock::{Clock, Instant};
use console::gpu::{GpuRegisters, Mode, Rectangle, Screen, Standard};
use console::hardware::Timers;
use console::sio0::{Registers, Sio0};
use console::spu::{Spu, SpuHardware};
use engine::audio::{FULL_VOLUME, Player, Sounds};
use engine::data::Frame;
use engine::data::meter::FrameRecord;
use engine::data::sound::{Bank, SAMPLES_START};
use engine::input::Rumble;
use engine::name;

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
    pub fn new(console: Console) -> Option<Self> {
        let (mut screen, mut spu) = (console.screen, console.spu);
        let (bank, samples) =
            specimens::sprites::unpack(engine::runtime::archive(console.memory.spare).ok()?)?;
        spu.upload(SAMPLES_START, samples).ok()?;
        let mut player = Player::new();
        player.set_volumes(FULL_VOLUME, FULL_VOLUME);
        player.request(&Sounds {
            tune: name!("boss"),
            ..Sounds::default()
        });
        screen.set_mode(Mode::centred(Standard::Ntsc));
        Some(Self {
            screen,
            sio0: console.sio0,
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
