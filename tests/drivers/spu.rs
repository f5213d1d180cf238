//! The SPU driver, against a model that is as slow and as unforgiving as the chip may be.

use std::cell::RefCell;
use std::rc::Rc;

use hawser::audio::{Output, Reverb, Tone};
use hawser::console::clock::TimedOut;
use hawser::console::spu::{Block, Spu, SpuError, SpuPort};
use hawser::data::sound::{SAMPLES_END, SAMPLES_START};

use crate::time::Time;

const SAMPLE_CYCLES: u64 = 768;
const MODE_CYCLES: u64 = 3 * SAMPLE_CYCLES;
/// Sound RAM takes 48 bytes a sample.
const BYTE_CYCLES: u64 = SAMPLE_CYCLES / 48;
/// After DMA ends, the busy flag rises this late, and the queue is empty this late.
const BUSY_CYCLES: std::ops::Range<u64> = SAMPLE_CYCLES..5 * SAMPLE_CYCLES;
/// If the flag does not rise, the queue is empty after a sample's wait and the storing of a block.
const UNFLAGGED_CYCLES: u64 = SAMPLE_CYCLES + 64 * BYTE_CYCLES;

// Written out again, so that a slip in the driver's table does not pass unseen.
const MAIN_VOLUME: usize = 0x180;
const REVERB_VOLUME: usize = 0x184;
const KEY_ON: usize = 0x188;
const KEY_OFF: usize = 0x18C;
const REVERB_SEND: usize = 0x198;
const REVERB_START: usize = 0x1A2;
const TRANSFER_ADDRESS: usize = 0x1A6;
const CONTROL: usize = 0x1AA;
const TRANSFER_CONTROL: usize = 0x1AC;
const STATUS: usize = 0x1AE;
/// The registers that place the reverb's delay lines.
const REVERB_OFFSETS: std::ops::Range<usize> = 0x1D4..0x1FC;
const REVERB_ON: u16 = 0x80;

/// It starts as a boot logo might leave it: loud, echoing, and with its RAM full of noise.
struct Chip {
    time: Time,
    registers: [u16; 0x100],
    ram: Vec<u8>,
    /// The mode in effect until `mode_at`.
    old_mode: u16,
    mode_at: u64,
    sent_at: Option<u64>,
    /// Whether DMA raises the busy flag, which is documented only for writes by the CPU.
    flags_dma: bool,
    /// When each half of the two key registers was last written.
    keys_at: [Option<u64>; 4],
    /// Each key on, with the voice's first six registers at that moment, and each key off.
    keyed: Vec<(usize, Option<[u16; 6]>)>,
    dead: bool,
    dma_fails: bool,
}

impl Chip {
    fn register(&self, offset: usize) -> u16 {
        self.registers[offset / 2]
    }

    fn mode(&self) -> u16 {
        let settled = self.time.cycles() >= self.mode_at && !self.dead;
        if settled {
            self.register(CONTROL) & 0x3F
        } else {
            self.old_mode
        }
    }

    fn since_sending(&self) -> u64 {
        self.sent_at.map_or(u64::MAX, |at| self.time.cycles() - at)
    }

    fn has_drained(&self) -> bool {
        self.since_sending()
            >= if self.flags_dma {
                BUSY_CYCLES.end
            } else {
                UNFLAGGED_CYCLES
            }
    }

    fn key(&mut self, half: usize, bits: u16) {
        let now = self.time.cycles();
        let unseen = |half: usize| {
            let recent = self.keys_at[half].is_some_and(|at| now - at < SAMPLE_CYCLES);
            if recent {
                self.register(KEY_ON + 2 * half)
            } else {
                0
            }
        };
        assert_eq!(
            unseen(half),
            0,
            "a key register was overwritten before the SPU saw it"
        );
        assert_eq!(
            unseen(half ^ 2) & bits,
            0,
            "a voice was keyed on and off in one sample"
        );
        self.keys_at[half] = Some(now);
        for voice in (0..16)
            .filter(|bit| bits >> bit & 1 != 0)
            .map(|bit| half % 2 * 16 + bit)
        {
            let settings = std::array::from_fn(|index| self.registers[voice * 8 + index]);
            self.keyed.push((voice, (half < 2).then_some(settings)));
        }
    }
}

#[derive(Clone)]
struct Model(Rc<RefCell<Chip>>);

impl SpuPort for Model {
    fn read(&mut self, offset: u16) -> u16 {
        assert_eq!(
            usize::from(offset),
            STATUS,
            "the voices' state is stale after a key on"
        );
        let chip = self.0.borrow();
        chip.time.advance(20);
        let busy = chip.flags_dma && BUSY_CYCLES.contains(&chip.since_sending());
        chip.mode() | u16::from(busy) << 10
    }

    fn write(&mut self, offset: u16, value: u16) {
        let (chip, offset) = (&mut *self.0.borrow_mut(), usize::from(offset));
        chip.time.advance(20);
        if matches!(offset, CONTROL | TRANSFER_ADDRESS) {
            assert!(chip.has_drained(), "the queue had not drained");
        }
        match offset {
            _ if (KEY_ON..KEY_OFF + 4).contains(&offset) => chip.key((offset - KEY_ON) / 2, value),
            TRANSFER_ADDRESS => assert!(chip.dead || chip.mode() & 0x30 == 0, "not at rest"),
            REVERB_START => assert_eq!(chip.register(CONTROL) & REVERB_ON, 0),
            CONTROL => {
                if value & REVERB_ON != 0 {
                    let lines = &chip.ram[usize::from(chip.register(REVERB_START)) * 8..];
                    assert!(
                        lines.iter().all(|&byte| byte == 0),
                        "the reverb would play noise"
                    );
                }
                (chip.old_mode, chip.mode_at) = (chip.mode(), chip.time.cycles() + MODE_CYCLES);
            }
            0..0x180 if offset % 16 < 4 => assert!(value < 0x4000, "that volume is a sweep"),
            _ => {}
        }
        chip.registers[offset / 2] = value;
    }

    fn send(&mut self, blocks: &[Block]) -> Result<(), TimedOut> {
        let chip = &mut *self.0.borrow_mut();
        assert_eq!(
            chip.mode() & 0x30,
            0x20,
            "DMA began before the mode took effect"
        );
        assert_eq!(chip.register(TRANSFER_CONTROL), 4);
        assert_ne!(chip.register(CONTROL) & 0x8000, 0, "the SPU is off");
        if chip.dma_fails {
            return Err(TimedOut);
        }
        let bytes: &[u8] = bytemuck::cast_slice(blocks);
        let address = usize::from(chip.register(TRANSFER_ADDRESS)) * 8;
        assert!(address >= 0x1000, "the hardware overwrites the first 4 KiB");
        assert!(
            address < SAMPLES_END as usize
                || REVERB_OFFSETS.step_by(2).all(|at| chip.register(at) != 0),
            "the reverb's RAM cannot be cleared while a delay line has an offset of zero"
        );
        chip.ram[address..][..bytes.len()].copy_from_slice(bytes);
        chip.time.advance(BYTE_CYCLES * bytes.len() as u64);
        chip.sent_at = Some(chip.time.cycles());
        Ok(())
    }
}

fn untouched() -> (Spu<Model, Time>, Rc<RefCell<Chip>>) {
    let time = Time::default();
    let chip = Rc::new(RefCell::new(Chip {
        time: time.clone(),
        registers: [0x3FBF; 0x100],
        ram: vec![0xA5; 0x8_0000],
        old_mode: 0x3F,
        mode_at: 0,
        sent_at: None,
        flags_dma: true,
        keys_at: [None; 4],
        keyed: Vec::new(),
        dead: false,
        dma_fails: false,
    }));
    (Spu::new(Model(chip.clone()), time), chip)
}

fn ready() -> (Spu<Model, Time>, Rc<RefCell<Chip>>) {
    let (mut spu, chip) = untouched();
    spu.reset().unwrap();
    chip.borrow_mut().keyed.clear();
    (spu, chip)
}

const TONE: Tone = Tone {
    address: 0x300,
    pitch: 0x800,
    envelope: [0xFF, 9],
    volume: [11, 22],
    reverb: true,
};
const SETTINGS: Option<[u16; 6]> = Some([11, 22, 0x800, 0x300, 0xFF, 9]);

#[test]
fn reset_leaves_nothing_of_the_boot_logo() {
    let (mut spu, chip) = untouched();
    spu.reset().unwrap();
    let chip = chip.borrow();
    for (number, &(voice, settings)) in chip.keyed[..24].iter().enumerate() {
        let [left, right, _, address, ..] = settings.unwrap();
        assert_eq!((voice, left, right), (number, 0, 0));
        let block = &chip.ram[usize::from(address) * 8..][..16];
        assert!(
            block[1] == 7 && block[2..] == [0; 14],
            "voice {voice} is not parked"
        );
    }
    // Modulation, noise, reverb sends, and the volumes of the disc and the expansion port.
    for offset in (0x190..0x19C).chain(0x1B0..0x1B8) {
        assert_eq!(chip.register(offset), 0, "{offset:x}");
    }
    assert_eq!(
        [chip.register(CONTROL), chip.register(MAIN_VOLUME + 2)],
        [0xC080, 0x3FFF]
    );
    assert_eq!(u32::from(chip.register(REVERB_START)) * 8, SAMPLES_END);
}

#[test]
fn reset_clears_the_reverb_when_no_boot_logo_has_set_it_up() {
    let (mut spu, chip) = untouched();
    chip.borrow_mut().registers.fill(0);
    spu.reset().unwrap();
    assert!(
        chip.borrow().ram[SAMPLES_END as usize..]
            .iter()
            .all(|&byte| byte == 0)
    );
}

#[test]
fn uploads_in_quick_succession_land_whole_and_in_place() {
    for flags_dma in [true, false] {
        let (mut spu, chip) = ready();
        chip.borrow_mut().flags_dma = flags_dma;
        let words: Vec<u32> = (0..160).collect();
        spu.upload(SAMPLES_START, &words[..16]).unwrap();
        spu.upload(SAMPLES_START + 64, &words[16..]).unwrap();
        let ram = &chip.borrow().ram[SAMPLES_START as usize..];
        assert_eq!(&ram[..640], bytemuck::cast_slice::<u32, u8>(&words));
        assert_eq!(ram[640], 0xA5);
    }
}

#[test]
fn an_upload_that_is_ragged_or_out_of_bounds_is_refused() {
    let (mut spu, _) = ready();
    let start = SAMPLES_START;
    for (address, words) in [
        (start, 15),
        (start + 8, 16),
        (0x1000, 16),
        (SAMPLES_END - 64, 32),
    ] {
        assert_eq!(
            spu.upload(address, &vec![0; words]),
            Err(SpuError::Misplaced)
        );
    }
}

#[test]
fn a_silent_chip_or_a_stuck_transfer_times_out_and_can_be_retried() {
    let (mut spu, chip) = untouched();
    chip.borrow_mut().dead = true;
    assert_eq!(spu.reset(), Err(SpuError::TimedOut));
    chip.borrow_mut().dead = false;
    spu.reset().unwrap();
    chip.borrow_mut().dma_fails = true;
    assert_eq!(spu.upload(SAMPLES_START, &[1; 16]), Err(SpuError::TimedOut));
    chip.borrow_mut().dma_fails = false;
    assert_eq!(spu.upload(SAMPLES_START, &[1; 16]), Ok(()));
}

#[test]
fn no_start_is_lost_however_fast_commits_come() {
    let (mut spu, chip) = ready();
    for voices in [[0, 1], [2, 23], [0, 16]] {
        voices.into_iter().for_each(|voice| spu.start(voice, TONE));
        spu.commit();
    }
    let chip = chip.borrow();
    assert_eq!(
        chip.keyed,
        [0, 1, 2, 23, 0, 16].map(|voice| (voice, SETTINGS))
    );
    assert_eq!(
        [chip.register(REVERB_SEND), chip.register(REVERB_SEND + 2)],
        [0b111, 0x81]
    );
}

#[test]
fn a_release_and_a_start_in_one_commit_keep_their_order() {
    let (mut spu, chip) = ready();
    spu.release(3);
    spu.start(3, TONE);
    spu.start(4, TONE);
    spu.release(4);
    spu.commit();
    spu.commit();
    assert_eq!(
        chip.borrow().keyed,
        [(3, SETTINGS), (4, SETTINGS), (4, None)]
    );
}

#[test]
fn every_room_has_its_own_gains_on_the_same_delay_lines() {
    let (mut spu, chip) = ready();
    let [open, room, hall] = [Reverb::None, Reverb::Room, Reverb::Hall].map(|reverb| {
        spu.set_reverb(reverb);
        assert_ne!(chip.borrow().register(REVERB_VOLUME), 0);
        chip.borrow().registers[0xE0..].to_vec()
    });
    assert!(open != room && room != hall && hall != open);
    assert!(open[10..30] == room[10..30] && room[10..30] == hall[10..30]);
    assert!(
        hall[10..30]
            .iter()
            .all(|&line| SAMPLES_END + u32::from(line) * 8 < 0x8_0000)
    );
}
