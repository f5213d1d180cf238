//! The console's executable format, PS-X EXE: a 2 KiB header, then an image of memory.

use anyhow::{Context, Result};
use hawser::console::BUILD_SYMBOL;
use hawser::data::boot::Boot;

use crate::menus;
use crate::program::Program;

/// The size of the header, and the unit in which the rest is loaded.
pub const BLOCK: usize = 2048;

/// Where the header holds the address of the first instruction.
pub const ENTRY_FIELD: usize = 0x10;
/// Where it holds the address that the image is loaded at.
pub const ADDRESS_FIELD: usize = 0x18;
/// Where it holds the image's size.
pub const SIZE_FIELD: usize = 0x1C;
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

/// The stand-alone executable before it is [packed](crate::packed): the same program with `packs` after it.
/// It starts as `boot` says.
pub fn stand_alone(program: &Program, packs: &[u8], boot: Boot) -> Result<Vec<u8>> {
    game(
        program,
        Boot {
            packs_size: packs.len() as u32,
            ..boot
        },
        packs,
    )
}

/// The game with its menus' code and `packs` after it, and `boot` as its boot block.
pub(crate) fn game(program: &Program, boot: Boot, packs: &[u8]) -> Result<Vec<u8>> {
    let (address, mut image) = program.resident();
    patch(program, &mut image, Boot::SYMBOL, bytemuck::bytes_of(&boot))?;
    patch(
        program,
        &mut image,
        BUILD_SYMBOL,
        &program.build_id().to_le_bytes(),
    )?;
    image.resize((program.address("__image_end")? - address) as usize, 0);
    image.extend(menus::pack(program)?);
    image.extend(packs);
    with_header(program, address, image)
}

/// Overwrites the variable called `symbol` in `image`, which is the program's resident part.
fn patch(program: &Program, image: &mut [u8], symbol: &str, bytes: &[u8]) -> Result<()> {
    let offset = program
        .address(symbol)?
        .wrapping_sub(program.address("__image_start")?) as usize;
    let place = image.get_mut(offset..offset + bytes.len());
    place
        .with_context(|| format!("`{symbol}` is not among the program's data"))?
        .copy_from_slice(bytes);
    Ok(())
}

fn with_header(program: &Program, address: u32, image: Vec<u8>) -> Result<Vec<u8>> {
    let stack = program.address("__stack_top")?;
    Ok(with_fields(program.entry, address, stack, image))
}

pub(crate) fn with_fields(entry: u32, address: u32, stack: u32, mut image: Vec<u8>) -> Vec<u8> {
    image.resize(image.len().next_multiple_of(BLOCK), 0);
    let mut executable = b"PS-X EXE".to_vec();
    executable.resize(BLOCK, 0);
    for (field, value) in [
        (ENTRY_FIELD, entry),
        (ADDRESS_FIELD, address),
        (SIZE_FIELD, image.len() as u32),
        (STACK_FIELD, stack),
    ] {
        executable[field..field + 4].copy_from_slice(&value.to_le_bytes());
    }
    executable.extend(image);
    executable
}
