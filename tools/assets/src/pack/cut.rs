//! Remembers each pack's art as it was cut into chunks, which is slow, and which few saves change.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use super::PackWriter;
use crate::emit::vram::Upload;

/// The art that each pack last had, by the pack's name. Its clones share what they learn.
#[derive(Clone, Default)]
pub struct CutArt(Arc<Mutex<BTreeMap<String, Art>>>);

#[derive(Default)]
struct Art {
    uploads: Vec<Upload>,
    cut: PackWriter,
}

impl CutArt {
    /// Does what [`PackWriter::uploads`] does, for the pack called `name`.
    pub fn write(&self, name: &str, uploads: &[Upload], writer: &mut PackWriter) {
        let mut known = self.0.lock().expect("cutting has not panicked");
        let art = known.entry(name.to_owned()).or_default();
        if art.uploads != uploads {
            art.uploads = uploads.to_vec();
            art.cut = PackWriter::default();
            art.cut.uploads(uploads);
        }
        writer.chunks.extend_from_slice(&art.cut.chunks);
    }
}
