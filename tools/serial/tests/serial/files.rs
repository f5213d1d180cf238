//! Executables, checksums and the tap on an emulator's RAM.

use hawser::console::log::Ring;
use serial::{Executable, Tap, unirom};

pub const ADDRESS: u32 = 0x8001_0000;
pub const ENTRY: u32 = 0x8001_0040;

/// A PS-X EXE file with `length` bytes after the header, of every value and with no two chunks alike.
pub fn file(length: usize) -> Vec<u8> {
    let mut file = b"PS-X EXE".to_vec();
    file.resize(2048, 0);
    file.extend((0..length).map(|index| (index * 7 + index / 2048) as u8));
    for (offset, value) in [(0x10, ENTRY), (0x18, ADDRESS), (0x1C, length as u32)] {
        file = with_field(file, offset, value);
    }
    file
}

fn with_field(mut file: Vec<u8>, offset: usize, value: u32) -> Vec<u8> {
    file[offset..offset + 4].copy_from_slice(&value.to_le_bytes());
    file
}

#[test]
fn the_checksums_have_their_known_values() {
    assert_eq!(
        (unirom::sum(&[1, 2, 3]), unirom::hash(&[1, 2, 3])),
        (6, 0x0B86_AEE5)
    );
    assert_eq!((unirom::sum(&[]), unirom::hash(&[])), (0, 0x1505));
}

#[test]
fn a_file_that_could_not_run_is_refused_with_the_reason() {
    for (file, reason) in [
        (Vec::new(), "not a PS-X EXE"),
        (b"\x7FELF".repeat(2000), "not a PS-X EXE"),
        (file(0), "no program"),
        (file(8192)[..4096].to_vec(), "cut short"),
        (file(0x1F_0001), "outside the console's free RAM"),
        (
            with_field(file(2048), 0x18, 0x8000_0000),
            "outside the console's free RAM",
        ),
        (
            with_field(file(2048), 0x18, u32::MAX),
            "outside the console's free RAM",
        ),
        (
            with_field(file(2048), 0x10, 0x8010_0000),
            "outside its own code",
        ),
    ] {
        let error = Executable::parse(&file).unwrap_err().to_string();
        assert!(error.contains(reason), "{error}");
    }
}

#[test]
fn the_tap_gives_each_byte_once_and_owns_up_to_those_it_missed() {
    let mut ram = vec![0; 0x2000];
    let mut written = 0;
    let mut log = |ram: &mut [u8], text: &str| {
        for byte in text.bytes() {
            ram[0x100 + Ring::BYTES_OFFSET + written % Ring::CAPACITY] = byte;
            written += 1;
        }
        ram[0x100 + Ring::WRITTEN_OFFSET..][..4].copy_from_slice(&(written as u32).to_le_bytes());
    };
    let mut tap = Tap::at(0x8000_0100);
    for letter in ["a", "b", "c"] {
        let line = letter.repeat(1500) + "\r\n";
        log(&mut ram, &line);
        assert_eq!(tap.read(&ram), line.as_bytes());
        assert_eq!(tap.read(&ram), b"");
    }

    log(&mut ram, &("d".repeat(4096) + "\r\nlast\r\n"));
    let expected = "(8 bytes of the log were overwritten before they were read)\nlast\r\n";
    assert_eq!(tap.read(&ram), expected.as_bytes());
}
