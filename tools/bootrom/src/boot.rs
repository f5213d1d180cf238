//! The order of a boot, from the end of `reset.s` to the executable's first instruction.

use core::panic::PanicInfo;
use core::slice;

use crate::drive::{self, SECTOR};
use crate::junk;
use crate::register::{GP0, GP1, INTERRUPT_MASK, INTERRUPT_STATUS, POST};

core::arch::global_asm!(include_str!("reset.s"), options(raw));

unsafe extern "C" {
    fn launch(entry: u32, global_pointer: u32, stack_pointer: u32) -> !;
}

/// The tools patch the last letter to `E` for a European console.
#[unsafe(no_mangle)]
#[unsafe(link_section = ".version")]
static VERSION: [u8; 33] = *b"Hawser boot ROM, MIT licensed.  A";

/// The tools patch this to any other number to have the machine filled with junk.
#[unsafe(no_mangle)]
#[unsafe(link_section = ".options")]
static JUNK_SEED: u32 = 0;

const VOLUME_SECTOR: u32 = 16;
const ROOT_RECORD_OFFSET: usize = 156;
const USER_RAM: core::ops::Range<u32> = 0x8001_0000..0x8020_0000;
const DEFAULT_STACK: u32 = 0x801F_FF00;
/// A drive takes a second or two to spin up, and refuses commands meanwhile.
const ATTEMPTS: u32 = 2000;

/// Reads a constant that may have been patched since it was compiled.
fn patched<T: Copy>(constant: &T) -> T {
    // SAFETY: a reference is valid for reading.
    unsafe { core::ptr::read_volatile(constant) }
}

/// Resets the devices. Returns a word of junk for the CPU's registers, or zero for a clean start.
#[unsafe(no_mangle)]
extern "C" fn prepare() -> u32 {
    INTERRUPT_MASK.write(0);
    INTERRUPT_STATUS.write(0);
    GP1.write(0);
    set_video_mode();
    let junk = match patched(&JUNK_SEED) {
        0 => 0,
        seed => junk::fill_machine(seed),
    };
    // DuckStation starts a bare executable when the progress display reaches 7.
    POST.write(7);
    junk
}

/// Chooses 320x240, at 50 Hz on a European console.
fn set_video_mode() {
    let european = patched(&VERSION[VERSION.len() - 1]) == b'E';
    GP1.write(0x0800_0001 | (u32::from(european) << 3));
}

/// Starts the disc's executable, or turns the screen dark red when there is none.
#[unsafe(no_mangle)]
extern "C" fn boot() -> ! {
    let readable = |_| {
        drive::reset()
            .and_then(|()| drive::read(VOLUME_SECTOR, &mut [0; SECTOR]))
            .is_some()
    };
    if (0..ATTEMPTS).any(readable) {
        start_disc();
    }
    GP1.write(0);
    set_video_mode();
    for word in [0x0200_0060, 0, (240 << 16) | 320] {
        GP0.write(word);
    }
    GP1.write(0x0300_0000);
    loop {
        start_disc();
    }
}

/// Returns only on failure.
fn start_disc() -> Option<()> {
    let mut directory = [0; SECTOR];
    let mut sector = [0; SECTOR];
    drive::reset()?;
    drive::read(VOLUME_SECTOR, &mut sector)?;
    drive::read(word(&sector, ROOT_RECORD_OFFSET + 2)?, &mut directory)?;

    let name = match find(&directory, b"SYSTEM.CNF") {
        Some(configuration) => {
            drive::read(configuration, &mut sector)?;
            boot_file(&sector)?
        }
        None => b"PSX.EXE",
    };
    let executable = find(&directory, name)?;

    drive::read(executable, &mut sector)?;
    let header = sector.starts_with(b"PS-X EXE").then_some(&sector)?;
    let field = |offset| word(header, offset);
    drive::read(executable + 1, user_ram(field(0x18)?, field(0x1C)?)?)?;
    if let Some(zeroed) = user_ram(field(0x28)?, field(0x2C)?) {
        zeroed.fill(0);
    }
    let stack = match field(0x30)? {
        0 => DEFAULT_STACK,
        base => base.wrapping_add(field(0x34)?),
    };
    // SAFETY: the executable is in place, and the machine is its own from here on.
    unsafe { launch(field(0x10)?, field(0x14)?, stack) }
}

fn word(bytes: &[u8], offset: usize) -> Option<u32> {
    Some(u32::from_le_bytes(*bytes.get(offset..)?.first_chunk()?))
}

/// The memory at `address`, if all of it is a program's to use.
fn user_ram(address: u32, size: u32) -> Option<&'static mut [u8]> {
    let fits = USER_RAM.contains(&address) && size <= USER_RAM.end - address;
    // SAFETY: the ROM's stack lies below user RAM, and it holds one of these slices at a time.
    fits.then(|| unsafe { slice::from_raw_parts_mut(address as *mut u8, size as usize) })
}

/// The first sector of the file `name`, from an ISO 9660 directory.
fn find(mut directory: &[u8], name: &[u8]) -> Option<u32> {
    loop {
        let (record, rest) = directory.split_at_checked(usize::from(*directory.first()?))?;
        let listed = record.get(33..33 + usize::from(*record.get(32)?))?;
        let without_version = listed.split(|&byte| byte == b';').next()?;
        if without_version.eq_ignore_ascii_case(name) {
            return word(record, 2);
        }
        directory = rest;
    }
}

/// The file named by the line `BOOT = cdrom:\NAME;1`.
fn boot_file(configuration: &[u8]) -> Option<&[u8]> {
    let mut lines = configuration.split(|&byte| byte == b'\n');
    let line = lines.find(|line| line.starts_with(b"BOOT"))?;
    let file = line.rsplit(|&byte| byte == b'\\' || byte == b':').next()?;
    file.split(|&byte| byte == b';' || byte <= b' ').next()
}

#[panic_handler]
fn panic(_: &PanicInfo) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
