//! Makes the zip that a player downloads. Two zips of one build are identical.

pub mod launcher;
mod manual;
mod notices;

use std::io::{Cursor, Write};

use anyhow::Result;
use image::{Build, host};
use sha2::{Digest, Sha256};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

/// The name of the zip, and of the one folder in it.
pub const NAME: &str = concat!("hawser-", env!("CARGO_PKG_VERSION"));

/// The files of `dist/`, the launchers, the manual, the licences and their checksums, as a zip.
pub fn zip(build: &Build) -> Result<Vec<u8>> {
    let manual = manual::with_pictures()?;
    let licence = host::read_text(&host::root().join("LICENSE"))?;
    let notices = notices::of_linked_crates(&licence)?;
    let launchers = launcher::files()?;
    let mut files = build.files().to_vec();
    files.extend(launchers.iter().map(|(name, bytes)| (*name, &bytes[..])));
    files.extend([
        ("manual.html", manual.as_bytes()),
        ("LICENSE.txt", licence.as_bytes()),
        ("NOTICES.txt", notices.as_bytes()),
    ]);
    let line = |(name, bytes): &(&str, &[u8])| format!("{:x}  {name}\n", Sha256::digest(bytes));
    let checksums: String = files.iter().map(line).collect();
    files.push(("SHA256SUMS", checksums.as_bytes()));

    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Deflated);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        let mode = if bytes.starts_with(b"#!") {
            0o755
        } else {
            0o644
        };
        zip.start_file(format!("{NAME}/{name}"), options.unix_permissions(mode))?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
