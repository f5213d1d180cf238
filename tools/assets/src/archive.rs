//! The last step: compresses each pack, holds it to its share, and joins them in one file.

use std::collections::BTreeMap;
use std::path::Path;

use hawser::data::Name;
use hawser::data::pack::Directory;
use hawser::data::sound::{SAMPLES_END, SAMPLES_START};

use crate::budget::{Budget, Budgets, Unit};
use crate::compiled::{Compiled, Contents};
use crate::pack::{self, Compression, Pack, PackWriter};
use problem::{Problems, Site};

// The shares of the stand-alone executable, which must hold the whole game in 1.5 MiB.
const PACKED_SOUND_BYTES: usize = 250 * 1024;
const PACKED_SHARED_BYTES: usize = 160 * 1024;
const PACKED_AREA_BYTES: usize = 120 * 1024;

const LESS_ART: &str = "remove some frames, or calm the noise and dither in the largest pictures";
const LESS_SOUND: &str = "shorten some sounds, or lower their sample rates";

/// The game's one data file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Archive {
    /// A whole number of sectors.
    pub bytes: Vec<u8>,
    /// Every budget of every pack.
    pub budgets: Vec<Budget>,
}

impl Compiled {
    /// Packs everything, with each area's code from `overlays`, and holds the packs to their budgets.
    pub fn archive(
        &self,
        overlays: &BTreeMap<String, Vec<u8>>,
        compression: &Compression,
    ) -> Result<Archive, Problems> {
        let mut problems = Problems::default();
        let is_packed = matches!(compression, Compression::Best { .. });

        let mut writer = writer_of(&self.shared);
        writer.sound(SAMPLES_START, &self.samples);
        let pack = writer.finish(compression);
        let mut budgets = self.shared.budgets.clone();
        if is_packed {
            budgets.extend(self.shared_budgets(&pack, &mut problems));
        }
        let mut packs = vec![(Directory::SHARED, pack)];

        for area in &self.areas {
            let mut writer = writer_of(area);
            if let Some(code) = overlays.get(&area.name) {
                writer.overlay(code);
            }
            let pack = writer.finish(compression);
            budgets.extend_from_slice(&area.budgets);
            if is_packed {
                budgets.extend(area_budgets(&area.name, &pack, &mut problems));
            }
            packs.push((Name::of(&area.name).0, pack));
        }

        let areas = Site::new(Path::new("areas"));
        for name in overlays.keys().filter(|name| self.area(name).is_none()) {
            problems.add(areas.problem(
                format!("the game has code for an area `{name}`, which has no folder"),
                "add the folder",
            ));
        }
        let named: Vec<_> = packs.iter().map(|(name, pack)| (*name, pack)).collect();
        let bytes = pack::archive(&named);
        if bytes.is_none() {
            problems.add(areas.problem(
                format!("there are more than {} areas", Directory::CAPACITY - 1),
                "join some",
            ));
        }
        problems.or(&self.root, bytes.map(|bytes| Archive { bytes, budgets }))
    }

    fn shared_budgets(&self, pack: &Pack, problems: &mut Problems) -> Vec<Budget> {
        let sound = pack.sound_bytes;
        let art = pack.words.len() * 4 - sound;
        let sound_ram = (SAMPLES_END - SAMPLES_START) as usize;
        let mut budgets = Budgets::new(&self.shared.name, Path::new(""), problems);
        budgets.report(
            "packed art",
            art,
            PACKED_SHARED_BYTES,
            Unit::Bytes,
            LESS_ART,
        );
        budgets.report(
            "packed sound",
            sound,
            PACKED_SOUND_BYTES,
            Unit::Bytes,
            LESS_SOUND,
        );
        budgets.note("sound RAM", self.samples.len(), sound_ram, Unit::Bytes);
        budgets.finish()
    }
}

fn area_budgets(area: &str, pack: &Pack, problems: &mut Problems) -> Vec<Budget> {
    let bytes = pack.words.len() * 4;
    let mut budgets = Budgets::new(area, &Path::new("areas").join(area), problems);
    budgets.report("packed", bytes, PACKED_AREA_BYTES, Unit::Bytes, LESS_ART);
    budgets.finish()
}

fn writer_of(contents: &Contents) -> PackWriter {
    let mut writer = PackWriter::default();
    writer.resident(bytemuck::cast_slice(&contents.resident));
    for upload in &contents.uploads {
        writer.vram(upload.x, upload.y, upload.width, &upload.halfwords);
    }
    writer
}
