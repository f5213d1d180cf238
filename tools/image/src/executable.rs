//! The console's executable format, PS-X EXE: a 2 KiB header, then an image of memory.

use anyhow::{Context, Result};
use hawser::data::boot::Boot;

use crate::program::Program;

/// The size of the header, and the unit in which the rest is loaded.
pub const BLOCK: usize = 2048;

const ENTRY_FIELD: usize = 0x10;
const ADDRESS_FIELD: usize = 0x18;
const SIZE_FIELD: usize = 0x1C;
/// Where the header holds the first stack pointer. Zero there keeps the loader's own.
pub const STACK_FIELD: usize = 0x30;

/// `program` as it was linked.
pub fn plain(program: &Program) -> Result<Vec<u8>> {
    let (address, image) = program.resident();
    with_header(program, address, image)
}

/// The disc's executable, which reads its packs from the disc.
pub fn for_disc(program: &Program) -> Result<Vec<u8>> {
    game(program, Boot::DISC, &[])
}

/// The stand-alone executable: the same program with `packs` after it. It starts as `boot` says.
pub fn stand_alone(program: &Program, packs: &[u8], boot: Boot) -> Result<Vec<u8>> {
    let packs_address = program.address("__image_end")?;
    game(
        program,
        Boot {
            packs_address,
            packs_size: packs.len() as u32,
            ..boot
        },
        packs,
    )
}

/// The game with `packs` after it, and `boot` as its boot block.
pub(crate) fn game(program: &Program, boot: Boot, packs: &[u8]) -> Result<Vec<u8>> {
    let (address, mut image) = program.resident();
    let boot = Boot {
        build_id: program.build_id(),
        ..boot
    };
    let offset = program.address(Boot::SYMBOL)?.wrapping_sub(address) as usize;
    let block = image.get_mut(offset..offset + size_of::<Boot>());
    block
        .context("the boot block is not among the program's data")?
        .copy_from_slice(bytemuck::bytes_of(&boot));
    image.resize((program.address("__image_end")? - address) as usize, 0);
    image.extend(packs);
    with_header(program, address, image)
}

fn with_header(program: &Program, address: u32, mut image: Vec<u8>) -> Result<Vec<u8>> {
    image.resize(image.len().next_multiple_of(BLOCK), 0);
    let mut executable = b"PS-X EXE".to_vec();
    executable.resize(BLOCK, 0);
    for (field, value) in [
        (ENTRY_FIELD, program.entry),
        (ADDRESS_FIELD, address),
        (SIZE_FIELD, image.len() as u32),
        (STACK_FIELD, program.address("__stack_top")?),
    ] {
        executable[field..field + 4].copy_from_slice(&value.to_le_bytes());
    }
    executable.extend(image);
    Ok(executable)
}
