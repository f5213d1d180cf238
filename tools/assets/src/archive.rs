//! The last step: compresses each pack, holds it to its share, and joins them in one file.

use std::collections::BTreeMap;
use std::path::Path;

use hawser::data::Name;
use hawser::data::pack::Directory;
use hawser::data::sound::SAMPLES_START;

use crate::budget::{Budget, Budgets, Unit};
use crate::compiled::{Compiled, Contents};
use crate::pack::{self, Compression, Pack, PackWriter};
use crate::parts::{self, Measure};
use crate::read::area::Area;
use problem::{Part, Problems, Site};

/// The stand-alone executable holds the whole game in 1,536 KiB, of which code may take 400. Sound
/// has no share of its own: it may fill sound RAM, if the other packs leave it that much of this.
const ALL_PACKS_BYTES: usize = (1536 - 400) * 1024;
// These keep each load short.
const PACKED_SHARED_BYTES: usize = 120 * 1024;
const PACKED_AREA_BYTES: usize = 120 * 1024;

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
        let is_packed = !matches!(compression, Compression::None);

        let mut writer = self.writer_of(&self.shared);
        writer.sound(SAMPLES_START, &self.samples);
        let pack = writer.finish(compression);
        let mut budgets = self.shared.budgets.clone();
        if is_packed {
            budgets.extend(self.shared_budgets(&pack, &mut problems));
        }
        let mut packs = vec![(Directory::SHARED, pack)];

        for area in &self.areas {
            let mut writer = self.writer_of(area);
            if let Some(code) = overlays.get(&area.name) {
                writer.overlay(code);
            }
            let pack = writer.finish(compression);
            budgets.extend_from_slice(&area.budgets);
            let source = self.world.areas.iter().find(|it| it.name == area.name);
            if let Some(source) = source.filter(|_| is_packed) {
                budgets.extend(self.area_budgets(source, &pack, &mut problems));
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
        // Too many areas for the directory were refused before any was read.
        if let Some(bytes) = bytes.as_ref().filter(|_| is_packed) {
            budgets.extend(self.whole_budgets(bytes.len(), &mut problems));
        }
        problems.or(
            &self.world.root,
            bytes.map(|bytes| Archive { bytes, budgets }),
        )
    }

    fn writer_of(&self, contents: &Contents) -> PackWriter {
        let mut writer = PackWriter::default();
        writer.bundle(bytemuck::cast_slice(&contents.resident), contents.bundle());
        (self.cut_art).write(&contents.name, &contents.uploads, &mut writer);
        writer
    }

    fn shared_budgets(&self, pack: &Pack, problems: &mut Problems) -> Vec<Budget> {
        let art = pack.words.len() * 4 - pack.sound_bytes;
        let mut budgets =
            Budgets::new(&self.shared.name, Path::new(""), problems).under(&self.world.root);
        let parts = || self.shared_parts();
        budgets.share("packed art", art, PACKED_SHARED_BYTES, Unit::Bytes, parts);
        budgets.note(
            "sound RAM",
            self.samples.len(),
            sound::SAMPLE_BYTES,
            Unit::Bytes,
        );
        budgets.finish()
    }

    fn area_budgets(&self, area: &Area, pack: &Pack, problems: &mut Problems) -> Vec<Budget> {
        let mut budgets = Budgets::new(&area.name, &area.folder, problems).under(&self.world.root);
        let (bytes, parts) = (pack.words.len() * 4, || self.area_parts(area));
        budgets.share("packed", bytes, PACKED_AREA_BYTES, Unit::Bytes, parts);
        budgets.finish()
    }

    fn whole_budgets(&self, bytes: usize, problems: &mut Problems) -> Vec<Budget> {
        let mut budgets = Budgets::new("game", Path::new(""), problems).under(&self.world.root);
        budgets.share("all packs", bytes, ALL_PACKS_BYTES, Unit::Bytes, || {
            let areas = self.world.areas.iter().flat_map(|it| self.area_parts(it));
            let samples = self.bank.parts.samples.iter().cloned();
            areas.chain(self.shared_parts()).chain(samples).collect()
        });
        budgets.finish()
    }

    fn shared_parts(&self) -> Vec<Part> {
        parts::shared(&self.world, &self.bank.parts, Measure::Packed)
    }

    fn area_parts(&self, area: &Area) -> Vec<Part> {
        let bundle = self.area(&area.name).map(Contents::bundle);
        let tables = bundle.map(|bundle| parts::tables(area, bundle, &self.bank.parts));
        [
            tables.unwrap_or_default(),
            parts::art(area, Measure::Packed),
        ]
        .concat()
    }
}
