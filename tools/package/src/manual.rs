//! The player's manual: `docs/manual.html`, made to stand alone.

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use image::host;

const SOURCE: &str = "src=\"";

/// The manual, with each PNG file that it shows put inside it.
pub fn with_pictures() -> Result<String> {
    let docs = host::root().join("docs");
    let page = host::read_text(&docs.join("manual.html"))?;
    let mut pieces = page.split(SOURCE);
    let mut manual = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (path, rest) = piece
            .split_once('"')
            .context("a picture's name in docs/manual.html has no closing quote")?;
        let picture = host::read(&docs.join(path)).context("docs/manual.html lacks a picture")?;
        let picture = BASE64_STANDARD.encode(picture);
        manual += &format!("{SOURCE}data:image/png;base64,{picture}\"{rest}");
    }
    Ok(manual)
}
