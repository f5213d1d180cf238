//! Spends spare RAM on a quicker start, most of which goes in unpacking the first two packs.

use anyhow::{Context, Result, anyhow};
use hawser::data::pack::{CHUNK_BYTES, Chunk, Destination, Directory, Header, Reader};
use hawser_assets::pack::{self, Pack};

/// A chunk, both ways.
struct Twin<'a> {
    pack: u32,
    destination: Destination,
    packed: &'a [u32],
    unpacked: Vec<u32>,
    is_loose: bool,
}

/// `archive`, at most `spare` bytes longer, with as much of the shared pack and of `area`'s as that
/// allows already unpacked.
pub fn loosen(archive: &[u8], area: u32, spare: usize) -> Result<Vec<u8>> {
    let words: Vec<u32> = bytemuck::pod_collect_to_vec(archive);
    let directory = Directory::read(&words).map_err(damaged)?;
    let packs = Vec::from_iter(directory.entries().map(|it| (it.name, &words[it.span()])));
    let first = [Directory::SHARED, area];
    let mut twins = Vec::new();
    for &(name, pack) in packs.iter().filter(|it| first.contains(&it.0)) {
        twins.extend(read(name, pack)?);
    }

    // What gains least from packing saves the most time for each byte that it grows.
    let mut order: Vec<_> = twins.iter_mut().collect();
    order.sort_by_key(|it| it.unpacked.len() * 1000 / it.packed.len());
    let mut spare = spare.saturating_sub(first.len() * Directory::SECTOR_BYTES) / 4;
    for twin in order {
        if let Some(left) = spare.checked_sub(twin.unpacked.len() - twin.packed.len()) {
            (spare, twin.is_loose) = (left, true);
        }
    }

    let mut written = Vec::new();
    for (name, pack) in packs {
        let words = match first.contains(&name) {
            true => write(pack, twins.iter().filter(|it| it.pack == name))?,
            false => pack.to_vec(),
        };
        let sound_bytes = 0;
        written.push((name, Pack { words, sound_bytes }));
    }
    let named: Vec<_> = written.iter().map(|(name, pack)| (*name, pack)).collect();
    pack::archive(&named).context("there are too many packs")
}

fn read(name: u32, pack: &[u32]) -> Result<Vec<Twin<'_>>> {
    let mut reader = Reader::new(pack).map_err(damaged)?;
    let (mut buffer, mut twins) = ([0; CHUNK_BYTES / 4], Vec::new());
    while !reader.is_finished() {
        let start = reader.position();
        let chunk = reader.next_chunk(&pack[start..], &mut buffer, &mut || ());
        let (destination, unpacked) = chunk.map_err(damaged)?;
        twins.push(Twin {
            pack: name,
            destination,
            packed: &pack[start + Chunk::WORDS..reader.position()],
            unpacked: unpacked.to_vec(),
            is_loose: false,
        });
    }
    Ok(twins)
}

fn write<'a>(old: &[u32], twins: impl Iterator<Item = &'a Twin<'a>>) -> Result<Vec<u32>> {
    let mut words = vec![0; Header::WORDS];
    for twin in twins {
        let (whole, at) = (&twin.unpacked[..], words.len());
        let contents = if twin.is_loose { whole } else { twin.packed };
        let chunk = Chunk::new(at, twin.destination, contents, whole.len() as u16);
        words.extend(bytemuck::cast::<_, [u32; Chunk::WORDS]>(chunk));
        words.extend(contents);
    }
    let old = Header::read(old).map_err(damaged)?;
    let header = Header::new(words.len() as u32, old.resident_bytes, old.overlay_bytes);
    words[..Header::WORDS].copy_from_slice(bytemuck::cast_slice(&[header]));
    Ok(words)
}

fn damaged(error: hawser::data::pack::Error) -> anyhow::Error {
    anyhow!("the packs cannot be read back: {error:?}")
}
