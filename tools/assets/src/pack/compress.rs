//! DEFLATE. Chunks are as tight as Zopfli can make them, and are remembered between builds.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};
use std::{panic, thread};

use hawser::data::pack::Destination;

/// How many times Zopfli refines its choice of matches.
const ZOPFLI_ROUNDS: NonZeroU64 = NonZeroU64::new(5).unwrap();
/// Each block makes the console build its Huffman tables, which it allows time for only once a chunk.
const MOST_BLOCKS: u16 = 1;
/// The effort of [`Compression::Quick`], from 1 to 10.
const QUICK_LEVEL: u8 = 6;

/// Whether chunks are compressed.
#[derive(Clone, Debug, Default)]
pub enum Compression {
    /// Every chunk is stored as it is.
    #[default]
    None,
    /// Every chunk but sound is compressed.
    Best {
        /// A folder in which results are kept by content. It never changes the outcome.
        cache: Option<PathBuf>,
    },
    /// As `Best`, but a chunk that is not in the cache is compressed in haste, and is not kept.
    Quick {
        /// The folder that `Best` keeps its results in.
        cache: PathBuf,
    },
}

impl Compression {
    /// The compressed form of each chunk that gains by one.
    pub(super) fn apply_to_all(&self, chunks: &[(Destination, Vec<u32>)]) -> Vec<Option<Vec<u32>>> {
        thread::scope(|scope| {
            let workers: Vec<_> = chunks
                .iter()
                .map(|(destination, words)| scope.spawn(|| self.apply(*destination, words)))
                .collect();
            workers
                .into_iter()
                .map(|worker| {
                    worker
                        .join()
                        .unwrap_or_else(|cause| panic::resume_unwind(cause))
                })
                .collect()
        })
    }

    fn apply(&self, destination: Destination, words: &[u32]) -> Option<Vec<u32>> {
        let bytes = bytemuck::cast_slice(words);
        let packed = match (destination, self) {
            (Destination::Sound { .. }, _) | (_, Self::None) => return None,
            (_, Self::Best { cache: Some(it) }) => deflate_cached(bytes, it)?,
            (_, Self::Best { cache: None }) => deflate(bytes)?,
            (_, Self::Quick { cache }) => recall(bytes, &entry(bytes, cache))
                .unwrap_or_else(|| miniz_oxide::deflate::compress_to_vec(bytes, QUICK_LEVEL)),
        };
        Some(bytemuck::pod_collect_to_vec(&packed))
            .filter(|packed: &Vec<u32>| packed.len() < words.len())
    }
}

fn deflate(bytes: &[u8]) -> Option<Vec<u8>> {
    let options = zopfli::Options {
        iteration_count: ZOPFLI_ROUNDS,
        maximum_block_splits: MOST_BLOCKS,
        ..Default::default()
    };
    let mut packed = Vec::new();
    zopfli::compress(options, zopfli::Format::Deflate, bytes, &mut packed).ok()?;
    Some(packed)
}

fn deflate_cached(bytes: &[u8], folder: &Path) -> Option<Vec<u8>> {
    let entry = entry(bytes, folder);
    recall(bytes, &entry).or_else(|| {
        let packed = deflate(bytes)?;
        // A cache that cannot be written costs only time.
        let _ = fs::create_dir_all(folder).and_then(|()| fs::write(&entry, &packed));
        Some(packed)
    })
}

fn entry(bytes: &[u8], folder: &Path) -> PathBuf {
    let mut hasher = DefaultHasher::new();
    (ZOPFLI_ROUNDS, MOST_BLOCKS, bytes).hash(&mut hasher);
    folder.join(format!("{:016x}.deflate", hasher.finish()))
}

/// An entry is believed only if it unpacks to `bytes`, so a damaged cache costs only time.
fn recall(bytes: &[u8], entry: &Path) -> Option<Vec<u8>> {
    let packed = fs::read(entry).ok()?;
    let unpacked = miniz_oxide::inflate::decompress_to_vec_with_limit(&packed, bytes.len());
    (unpacked.ok()? == bytes).then_some(packed)
}
