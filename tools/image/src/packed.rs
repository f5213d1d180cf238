//! An executable that unpacks itself: the program in `crates/console/unpacker`, and then another, deflated.

use anyhow::{Context, Result, ensure};
use hawser::data::pack::{CHUNK_BYTES, Chunk, Destination, Directory, Header, Reader};
use libdeflater::{CompressionLvl, Compressor};
use unpacker::{Manifest, Sorted};

use crate::executable::{self, ADDRESS_FIELD, BLOCK, ENTRY_FIELD};
use crate::program::Program;
use crate::scan;
use crate::toolchain::{self, Toolchain};

/// Makes executables smaller.
pub struct Packer(Program);

impl Packer {
    /// Compiles and scans the unpacker.
    pub fn build(toolchain: &Toolchain) -> Result<Self> {
        let program = toolchain.link(toolchain::UNPACKER)?;
        scan::check(&program)?;
        Ok(Self(program))
    }

    /// An executable that leaves in RAM what `plain` would, and then runs it. That is `game`, with
    /// its packs.
    pub fn pack(&self, game: &Program, plain: &[u8]) -> Result<Vec<u8>> {
        let field = |offset: usize| bytemuck::pod_read_unaligned(&plain[offset..][..4]);
        let (bottom, (start, mut image)) = (self.0.address("__loaded_at")?, self.0.resident());
        ensure!(
            field(ADDRESS_FIELD) == bottom && plain.len() <= (start - bottom) as usize,
            "a program that unpacks itself must start at {bottom:08x} and end below {start:08x}"
        );
        image.resize((self.0.address("__unpacker_end")? - start) as usize, 0);
        let manifest = image.len() / 4;
        let mut parts = parts(game, &plain[BLOCK..]).context("the game's packs cannot be read")?;
        for part in &mut parts {
            // Each is put back in order by way of the RAM above the game.
            let spare = ((start - bottom) as usize - plain.len()) / 4 * 2;
            part.length = part.length.min(spare as u32);
        }
        image.extend(payload(&plain[BLOCK..], field(ENTRY_FIELD), parts));

        // As the console will, so that a program that would overrun its own input is never sent.
        let mut ram: Vec<u32> = bytemuck::pod_collect_to_vec(&image);
        ram.resize((start - bottom) as usize / 4, 0);
        ensure!(
            unpacker::unpack(&mut ram, manifest) == Some(field(ENTRY_FIELD))
                && bytemuck::cast_slice(&ram).starts_with(&plain[BLOCK..]),
            "the program is too large to unpack itself"
        );
        let stack = self.0.address("__stack_top")?;
        Ok(executable::with_fields(bottom, bottom, stack, image))
    }
}

/// Where the code and the sound are in `image`.
fn parts(game: &Program, image: &[u8]) -> Option<[Sorted; 2]> {
    let halves = |words: usize| 2 * words as u32;
    let code = (game.sections.iter()).filter(|it| it.is_code && it.is_resident());
    let code = Sorted {
        length: code.map(|it| it.size / 2).sum(),
        ..Sorted::default()
    };

    let words: Vec<u32> = bytemuck::pod_collect_to_vec(image);
    let program = game.address("__image_end").ok()? - game.address("__image_start").ok()?;
    let menus = program as usize / 4;
    let archive = menus + Header::read(&words[menus..]).ok()?.words as usize;
    let entry = Directory::read(&words[archive..])
        .ok()?
        .find(Directory::SHARED)?;
    let pack = archive + entry.span().start;
    let (mut reader, mut buffer) = (Reader::new(&words[pack..]).ok()?, [0; CHUNK_BYTES / 4]);
    // The samples end the shared pack.
    loop {
        let at = pack + reader.position();
        let (destination, _) = (reader.next_chunk(&words[at..], &mut buffer, &mut || {})).ok()?;
        if matches!(destination, Destination::Sound { .. }) {
            let start = at + Chunk::WORDS;
            let sound = Sorted {
                start: halves(start),
                length: halves(pack + entry.words as usize - start),
                period: halves(Chunk::WORDS + CHUNK_BYTES / 4),
            };
            return Some([code, sound]);
        }
    }
}

fn payload(image: &[u8], entry: u32, parts: [Sorted; 2]) -> Vec<u8> {
    let plain: Vec<u16> = bytemuck::pod_collect_to_vec(image);
    let mut sorted = plain.clone();
    for part in parts {
        let range = part.start as usize..(part.start + part.length) as usize;
        part.sort(&plain[range.clone()], &mut sorted[range]);
    }
    let image = bytemuck::cast_slice(&sorted);
    // Nearly as tight as Zopfli, and quick enough to run over the whole game at every build.
    let mut compressor = Compressor::new(CompressionLvl::best());
    let mut packed = vec![0; compressor.deflate_compress_bound(image.len())];
    let length = compressor.deflate_compress(image, &mut packed);
    packed.truncate(length.expect("the bound is for the worst case"));
    let words: Vec<u32> = bytemuck::pod_collect_to_vec(&packed);
    let manifest = Manifest::new(&words, entry, parts);
    [bytemuck::bytes_of(&manifest), bytemuck::cast_slice(&words)].concat()
}

#[cfg(test)]
mod tests {
    use hawser::math::Random;

    use super::*;

    const ENTRY: u32 = 0x8001_0040;
    const START: usize = 100;
    const PARTS: [Sorted; 2] = [
        Sorted {
            start: 0,
            length: 1_000,
            period: 0,
        },
        Sorted {
            start: 1_500,
            length: 2_003,
            period: 250,
        },
    ];

    /// Stretches of noise, of few values and of zeros, as packs, code and padding are.
    fn image(seed: u32, bytes: usize) -> Vec<u8> {
        let (mut random, mut image) = (Random::new(seed), Vec::new());
        while image.len() < bytes {
            let values = [256, 256, 9, 1][random.below(4) as usize];
            image.extend((0..random.below(40_000)).map(|_| random.below(values) as u8));
        }
        image[..bytes].to_vec()
    }

    fn loaded(payload: &[u8], bytes: usize) -> Vec<u32> {
        let mut ram = vec![0xDEAD_BEEF; bytes / 4];
        bytemuck::cast_slice_mut(&mut ram[START..])[..payload.len()].copy_from_slice(payload);
        ram
    }

    #[test]
    fn a_program_unpacks_over_its_own_packed_form() {
        for seed in 1..=8 {
            let image = image(seed, 200_000);
            let mut ram = loaded(&payload(&image, ENTRY, PARTS), 210_000);
            assert_eq!(unpacker::unpack(&mut ram, START), Some(ENTRY), "{seed}");
            assert!(bytemuck::cast_slice(&ram).starts_with(&image), "{seed}");
        }
    }

    #[test]
    fn one_that_does_not_fit_is_not_run() {
        let mut ram = loaded(&payload(&[7; 50_000], ENTRY, PARTS), 40_000);
        assert_eq!(unpacker::unpack(&mut ram, START), None);
    }

    #[test]
    fn damage_that_leaves_the_sum_of_the_bytes_alone_is_found() {
        let payload = payload(&image(1, 8_000), ENTRY, PARTS);
        let mut random = Random::new(2);
        for index in 0..payload.len().min(500) {
            let (mut damaged, other) = (payload.clone(), random.below(payload.len() as u32));
            damaged.swap(index, other as usize);
            let entry = unpacker::unpack(&mut loaded(&damaged, 20_000), START);
            assert_eq!(entry.is_some(), damaged == payload, "{index} and {other}");
        }
    }
}
