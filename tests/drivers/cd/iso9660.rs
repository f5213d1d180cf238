//! Finding a file in directories that may be anyone's.

use hawser::console::cd::iso9660::{Extent, find_file, root_directory};
use hawser::math::Random;

use super::bench::record;

#[test]
fn only_a_file_of_exactly_that_name_is_found() {
    let directory = [
        record("A.PAK", 30, 2048, 2),
        record("A.PAKS;1", 31, 1, 0),
        record("A.PA;1", 32, 1, 0),
        record("A.PAK;2", 40, 2049, 0),
        vec![0; 40],
        record("B.PAK;1", 50, 1, 0),
    ]
    .concat();
    assert_eq!(
        find_file(&directory, "A.PAK"),
        Some(Extent { start: 40, end: 42 })
    );
    assert_eq!(find_file(&directory, "B.PAK"), None);
}

#[test]
fn a_file_that_is_empty_or_off_the_disc_is_not_found() {
    for (start, bytes) in [(30, 0), (u32::MAX, 4096), (30, u32::MAX), (360_000, 1)] {
        assert_eq!(find_file(&record("A;1", start, bytes, 0), "A"), None);
    }
}

#[test]
fn noise_is_neither_a_volume_nor_a_directory() {
    let mut random = Random::new(1);
    for length in 0..2048 {
        let noise: Vec<u8> = (0..length).map(|_| random.below(256) as u8).collect();
        assert_eq!(root_directory(&noise), None);
        assert_eq!(find_file(&noise, "HAWSER.PAK"), None);
    }
}
