//! The comparison with C, and the search for the most sprites.

use console::Console;
use console::clock::Clock;
use console::hardware::Timers;
use console::specimens::step_in_c;
use engine::gfx::DrawList;
use engine::math::{Random, hash_of};
use specimens::sprites::{COMPARED, Results};

use crate::devices::{COLOURS, Devices};
use crate::flock::{self, Sprite};

/// More than a list holds.
const CAPACITY: usize = 3072;
const COMPARED_FRAMES: u32 = 32;
/// The frames that the search gives each count, and those that its answer must then last.
const SEARCH_FRAMES: u32 = 12;
const PROOF_FRAMES: u32 = 600;
/// How many sprites are taken away when a count does not last.
const RETREAT: usize = 4;
/// A dark rectangle over the whole screen.
const BACKGROUND: [u32; 3] = [0x6028_1810, 0, (240 << 16) | 320];

type Buffer = [u32; DrawList::WORDS];

console::mailbox!(SPRITE_RESULTS: Results);

/// Everything is on the stack, which has all of working memory to itself here.
pub fn run(console: Console) -> ! {
    let mut devices = Devices::new(console).expect("the devices start");
    let frames = devices.upload_balls().expect("the GPU takes pixels");
    let mut random = Random::new(1);
    let mut sprites = [flock::scatter(&frames[0], &mut random); CAPACITY];
    for (index, sprite) in sprites.iter_mut().enumerate() {
        *sprite = flock::scatter(&frames[index % COLOURS], &mut random);
    }
    let mut bench = Bench {
        devices,
        buffers: &mut [[0; DrawList::WORDS]; 2],
        results: Results::default(),
    };
    bench.compare(&mut sprites[..COMPARED]);
    bench.search(&mut sprites);

    let results = Results {
        finished: 1,
        ..bench.results
    };
    SPRITE_RESULTS.write(results);
    loop {
        bench.holds(&mut sprites[..results.most as usize], PROOF_FRAMES);
    }
}

struct Bench<'a> {
    devices: Devices,
    buffers: &'a mut [Buffer; 2],
    results: Results,
}

impl Bench<'_> {
    /// Has each language list the same sprites into the same buffer, each in a frame of its own.
    fn compare(&mut self, sprites: &mut [Sprite]) {
        let mut twins = [sprites[0]; COMPARED];
        twins.copy_from_slice(sprites);
        let [drawn, built] = &mut *self.buffers;
        fill(drawn, &mut []);
        let (mut rust, mut c) = (0, 0);
        for _ in 0..COMPARED_FRAMES {
            let mut words = 0;
            self.devices.frame(drawn, || {
                let (mut list, start) = (DrawList::new(built), Timers.now());
                flock::step(sprites, &mut list);
                rust += Timers.now().since(start).0;
                words = list.finish();
            });
            let expected = hash_of(&&built[..words]);
            built.fill(0);
            self.devices.frame(drawn, || {
                let start = Timers.now();
                words = step_in_c(&mut twins, built);
                c += Timers.now().since(start).0;
            });
            self.results.mismatches += u32::from(hash_of(&&built[..words]) != expected);
        }
        self.results.rust_cycles = rust / COMPARED_FRAMES;
        self.results.c_cycles = c / COMPARED_FRAMES;
    }

    fn search(&mut self, sprites: &mut [Sprite]) {
        let (mut most, mut too_many) = (0, sprites.len() + 1);
        while most + 1 < too_many {
            let count = (most + too_many) / 2;
            if self.holds(&mut sprites[..count], SEARCH_FRAMES) {
                most = count;
            } else {
                too_many = count;
            }
        }
        while most > 0 && !self.holds(&mut sprites[..most], PROOF_FRAMES) {
            most = most.saturating_sub(RETREAT);
        }
        self.results.most = most as u32;
    }

    /// Whether every one of `sprites` is drawn in each of `frames` frames running.
    fn holds(&mut self, sprites: &mut [Sprite], frames: u32) -> bool {
        let [mut drawn, mut built] = self.buffers.each_mut();
        let mut fits = fill(drawn, sprites);
        // This frame began before the list was made.
        self.devices.frame(drawn, || ());
        let results = &mut self.results;
        (results.worst_cpu, results.worst_gpu) = (0, 0);
        for _ in 0..frames {
            let cost = self.devices.frame(drawn, || fits &= fill(built, sprites));
            if cost.frames > 1 || !fits {
                return false;
            }
            results.worst_cpu = results.worst_cpu.max(cost.cpu);
            results.worst_gpu = results.worst_gpu.max(cost.gpu);
            (drawn, built) = (built, drawn);
        }
        true
    }
}

/// Makes a frame's list, and says whether everything fitted.
fn fill(buffer: &mut Buffer, sprites: &mut [Sprite]) -> bool {
    let mut list = DrawList::new(buffer);
    list.push(BACKGROUND);
    flock::step(sprites, &mut list);
    let fitted = list.dropped() == 0;
    list.finish();
    fitted
}
