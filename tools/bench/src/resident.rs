//! Changes a setting of the loaded area without building the game again.

use anyhow::{Context, Result};
use hawser_assets::Contents;

use crate::session::Session;

/// A copy of `area` with `value` in place of `word`, which is borrowed from the area's bundle.
pub fn changed(area: &Contents, word: &u32, value: u32) -> Contents {
    let offset = std::ptr::from_ref(word).addr() - area.resident.as_ptr().addr();
    let mut copy = area.clone();
    copy.resident[offset / size_of::<u32>()] = value;
    copy
}

/// Finds `loaded` in the console's RAM, and writes its `changed` copy over it.
pub fn replace(session: &mut Session, loaded: &Contents, changed: &Contents) -> Result<()> {
    let ram = session.machine.memory()?.0;
    let bytes: &[u8] = bytemuck::cast_slice(&loaded.resident);
    // From the top, as the stand-alone executable may have a copy among its packs.
    let mut starts = (0..ram.len()).step_by(size_of::<u32>()).rev();
    let address = starts.find(|&start| ram[start..].starts_with(bytes));
    let address = address.with_context(|| format!("{} is not loaded", loaded.name))?;
    let bytes = bytemuck::cast_slice(&changed.resident);
    session.machine.write(address as u32, bytes)
}
