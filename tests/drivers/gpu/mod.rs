//! Uploads, flips and video modes, against a model of the strictest GPU.

mod model;
mod pacing;

use hawser::console::clock::{Cycles, TimedOut};
use hawser::console::gpu::{Gpu, Mode, Rectangle, Screen, native_standard};
use hawser::gfx::DrawList;
use hawser::save::Standard::{self, Ntsc, Pal};
use hawser::save::Video;
use model::Model;

use crate::time::Time;

const NTSC_CRYSTAL: u64 = 53_693_175;
const PAL_CRYSTAL: u64 = 53_203_425;
/// The longest that a job done while waiting may take: 2 ms.
const LONGEST_JOB: u64 = 67_700;

struct Bench {
    time: Time,
    gpu: Model,
    screen: Screen<Model, Time>,
}

impl Bench {
    fn new(standard: Standard, crystal: u64) -> Self {
        let time = Time::default();
        let gpu = Model::new(&time, crystal);
        let mut screen = Screen::new(Gpu::new(gpu.clone(), time.clone()), Mode::centred(standard));
        screen.flip(|| {});
        gpu.0.borrow_mut().flips.clear();
        Self { time, gpu, screen }
    }

    /// One pass of the main loop, which draws picture `number` while the CPU works for `cpu`.
    fn frame(&mut self, number: u32, cpu: u64) -> u32 {
        let mut buffer = [0; 4];
        let mut list = DrawList::new(&mut buffer);
        list.push([number]);
        list.finish();
        self.screen.draw(&buffer);
        self.time.advance(cpu);
        self.screen.flip(|| self.time.advance(LONGEST_JOB))
    }
}

#[test]
fn start_up_leaves_vram_black_and_the_display_on() {
    let bench = Bench::new(Ntsc, NTSC_CRYSTAL);
    let gpu = bench.gpu.0.borrow();
    assert!(gpu.vram.iter().all(|&pixel| pixel == 0));
    assert!(gpu.display_is_on && !gpu.is_pal);
    assert_eq!((gpu.lines, gpu.clocks), ([16, 256], [0x260, 0xC60]));
}

#[test]
fn uploads_of_every_size_arrive_whole_even_behind_a_list() {
    let mut bench = Bench::new(Ntsc, NTSC_CRYSTAL);
    for (width, height) in (1..=70).map(|width| (width, 1)).chain([(3, 11), (64, 128)]) {
        let mut pixels: Vec<u16> = (0..width * height).map(|index| index * 3 + width).collect();
        let count = pixels.len();
        pixels.resize(count.next_multiple_of(2), 0);
        bench.screen.draw(&[1 << 24, 0]);
        let words: Vec<u32> = bytemuck::pod_collect_to_vec(&pixels);
        bench
            .screen
            .upload(Rectangle::new(900, 300, width, height), &words)
            .unwrap();

        let gpu = bench.gpu.0.borrow();
        for (y, row) in pixels[..count].chunks(width.into()).enumerate() {
            assert_eq!(&gpu.vram[(300 + y) * 1024 + 900..][..row.len()], row);
        }
        assert!(!gpu.caches_are_stale);
    }
}

#[test]
#[should_panic(expected = "pixels.len()")]
fn pixels_that_do_not_fill_their_rectangle_never_reach_the_gpu() {
    let mut bench = Bench::new(Ntsc, NTSC_CRYSTAL);
    let _ = bench.screen.upload(Rectangle::new(0, 0, 16, 16), &[0; 127]);
}

#[test]
fn every_picture_is_shown_once_whole_and_in_the_blank_whatever_it_costs() {
    for (standard, crystal) in [
        (Ntsc, NTSC_CRYSTAL),
        (Ntsc, PAL_CRYSTAL),
        (Pal, NTSC_CRYSTAL),
        (Pal, PAL_CRYSTAL),
    ] {
        let mut bench = Bench::new(standard, crystal);
        let frame = bench.gpu.0.borrow().frame();
        for number in 0..260 {
            // From nothing to 2.6 frames, on the CPU and on the GPU in turn.
            let cost = u64::from(number) * frame / 100 + frame / 200 + 3000;
            let (cpu, gpu) = if number % 2 == 0 {
                (cost, 5000)
            } else {
                (1000, cost)
            };
            bench.gpu.0.borrow_mut().list_cycles = gpu;
            let frames = bench.frame(number, cpu);
            if cost % frame < frame * 98 / 100 && cost % frame > frame / 20 {
                assert_eq!(u64::from(frames), cost.div_ceil(frame), "picture {number}");
            }
        }
        let gpu = bench.gpu.0.borrow();
        assert!(gpu.flips.iter().map(|flip| flip.1).eq(0..260));
        assert_eq!(gpu.tears, 0);
    }
}

#[test]
fn the_time_of_drawing_includes_the_last_primitive() {
    let mut bench = Bench::new(Ntsc, NTSC_CRYSTAL);
    bench.screen.draw(&[1 << 24, 0]);
    assert_eq!(bench.screen.drawing_time(), None);
    bench.screen.finish();
    let Cycles(time) = bench.screen.drawing_time().unwrap();
    assert!(time.abs_diff(200_000) < 300, "{time}");
}

#[test]
fn an_endless_list_a_lost_blank_and_a_dead_channel_hang_nothing() {
    let mut bench = Bench::new(Ntsc, NTSC_CRYSTAL);
    bench.gpu.0.borrow_mut().list_cycles = u64::MAX;
    assert!((12..=25).contains(&bench.frame(1, 0)));

    bench.gpu.0.borrow_mut().list_cycles = 5000;
    bench.gpu.0.borrow_mut().is_broken = true;
    assert!((12..=25).contains(&bench.frame(2, 0)));
    let target = Rectangle::new(320, 0, 16, 16);
    assert_eq!(bench.screen.upload(target, &[0; 128]), Err(TimedOut));

    bench.gpu.0.borrow_mut().is_broken = false;
    bench.frame(3, 0);
    assert_eq!(bench.frame(4, 0), 1);
}

#[test]
fn the_rom_names_the_standard_and_the_last_mode_stands_in_for_it() {
    assert_eq!(native_standard(b'E', Ntsc), Pal);
    assert_eq!(native_standard(b'A', Pal), Ntsc);
    assert_eq!(native_standard(b'J', Pal), Ntsc);
    assert_eq!(native_standard(0, Pal), Pal);
    assert_eq!(native_standard(0xFF, Ntsc), Ntsc);
}

#[test]
fn every_choice_of_standard_and_position_keeps_the_blank_coming() {
    let mut bench = Bench::new(Pal, PAL_CRYSTAL);
    for shift in [i8::MIN, i8::MAX].into_iter().chain(-12..=12) {
        for (standard, top) in [(Some(Ntsc), 16), (None, 43)] {
            let video = Video {
                standard,
                shift_x: shift,
                shift_y: shift,
            };
            bench.screen.set_mode(Mode::chosen(&video, Pal));
            bench.frame(0, 0);
            bench.frame(0, 0);
            assert_eq!(bench.frame(0, 0), 1);

            let (gpu, shift) = (bench.gpu.0.borrow(), i64::from(shift.clamp(-12, 12)));
            assert_eq!(gpu.is_pal, standard.is_none());
            assert_eq!(
                gpu.clocks.map(|clock| clock as i64 - 8 * shift),
                [0x260, 0xC60]
            );
            assert_eq!(gpu.lines[0] as i64, top + shift);
            assert!((232..=240).contains(&(gpu.lines[1] - gpu.lines[0])));
        }
    }
}
