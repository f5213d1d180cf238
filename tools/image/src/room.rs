//! The executable for trying one room over the cable, where every KiB takes a tenth of a second.

use anyhow::{Context, Result};
use hawser::data::Name;
use hawser::data::pack::Directory;
use hawser_assets::Options;
use hawser_assets::pack::{self, Pack};

use crate::build::{boot_in, pack_assets};
use crate::{Build, executable, host};

/// The ceilings on the rate of an effect that are tried, in hertz, from the best down.
const RATES: [u32; 7] = [11_000, 8_000, 6_000, 5_000, 4_000, 3_000, 1_500];

/// The code, the shared pack and one area, as an executable that unpacks itself.
pub struct RoomExecutable {
    /// The file.
    pub bytes: Vec<u8>,
    /// If its music was left out, the rate that its effects were held to.
    pub draft_rate: Option<u32>,
}

impl Build {
    /// An executable that starts in `room`, and has that room's area and no other. Sound is a third
    /// of what is left. If that is more than `most` bytes the music is left out, and the effects get
    /// the highest rate that fits, or else the lowest of all.
    pub fn for_room(&self, room: (&str, &str), most: usize) -> Result<RoomExecutable> {
        let with = |packs: &[u8], draft_rate| {
            let packs = only(packs, room.0)?;
            let plain = executable::stand_alone(&self.program, &packs, boot_in(room))?;
            let bytes = self.packer.pack(&self.program, &plain)?;
            anyhow::Ok(RoomExecutable { bytes, draft_rate })
        };
        let mut best = with(&self.packs, None)?;
        let mut untried = if best.bytes.len() > most {
            &RATES[..]
        } else {
            &[]
        };
        while let Some(&rate) = untried.get(untried.len() / 2) {
            let options = Options {
                draft_sound_rate: Some(rate),
                ..Options::default()
            };
            let assets = hawser_assets::compile(&host::root().join("assets"), &options)?;
            let lowered = with(&pack_assets(&assets, &self.program)?.bytes, Some(rate))?;
            let (higher, lower) = untried.split_at(untried.len() / 2);
            let fits = lowered.bytes.len() <= most;
            untried = if fits { higher } else { &lower[1..] };
            if fits || best.bytes.len() > most {
                best = lowered;
            }
        }
        Ok(best)
    }
}

/// `archive` without any area but `area`.
fn only(archive: &[u8], area: &str) -> Result<Vec<u8>> {
    let words: Vec<u32> = bytemuck::pod_collect_to_vec(archive);
    let directory = Directory::read(&words).ok();
    let take = |name| {
        Some(Pack {
            words: words[directory?.find(name)?.span()].to_vec(),
            sound_bytes: 0,
        })
    };
    let (shared, own) = (Directory::SHARED, Name::of(area).0);
    let packs = take(shared).zip(take(own));
    let archive = packs.and_then(|packs| pack::archive(&[(shared, &packs.0), (own, &packs.1)]));
    archive.with_context(|| format!("the area {area} has no pack"))
}
