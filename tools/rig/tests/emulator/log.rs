//! The log: bytes that the console build really produced, and the decoder that reads them.

use std::fs;

use anyhow::Result;
use rig::Setup;
use serial::{Decoder, Entry, Symbols};

/// The line of the source that a `file:line` names.
pub fn source_line(place: &str) -> Result<String> {
    let (file, line) = place.rsplit_once(':').expect("a file and a line");
    let source = fs::read_to_string(image::host::root().join(file))?;
    Ok(source
        .lines()
        .nth(line.parse::<usize>()? - 1)
        .unwrap_or_default()
        .to_owned())
}

fn decoder() -> Result<Decoder> {
    Ok(Decoder::new(Symbols::new(&rig::build()?.program)?))
}

fn boot_log(setup: Setup) -> Result<Vec<u8>> {
    rig::boot(Setup { junk: 5, ..setup })?.log_bytes()
}

#[test]
fn a_boot_logs_the_build_the_video_and_each_load_with_level_file_and_line() -> Result<()> {
    let entries = decoder()?.feed(&boot_log(Setup {
        pal: true,
        ..Setup::default()
    })?);
    let build = rig::build()?.program.build_id();
    assert_eq!(entries[0], Entry::Text(format!("Hawser build {build:08x}")));

    let mut texts = Vec::new();
    for entry in &entries[1..] {
        let Entry::Message {
            level,
            text,
            source,
            ..
        } = entry
        else {
            panic!("not a message: {entry}");
        };
        let call = format!("defmt::{level:?}!").to_lowercase();
        assert!(source_line(source)?.contains(&call), "{entry}");
        texts.push(text);
    }
    for start in [
        "video: 50 Hz",
        "data: on the disc",
        "pack 00000000: ",
        "pack slipway: ",
    ] {
        assert!(
            texts.iter().any(|text| text.starts_with(start)),
            "no `{start}` in {texts:?}"
        );
    }
    Ok(())
}

#[test]
fn the_log_is_printable_and_survives_what_a_cable_does_to_it() -> Result<()> {
    let bytes = boot_log(Setup {
        stand_alone: true,
        ..Setup::default()
    })?;
    let text = String::from_utf8(bytes.clone())?;
    assert!(
        text.lines()
            .flat_map(str::bytes)
            .all(|byte| (b' '..=b'~').contains(&byte))
    );
    let mut decoder = decoder()?;
    let whole = decoder.feed(&bytes);
    assert!(whole.len() >= 5, "{whole:?}");

    // In pieces, after noise, and behind the prefix of an emulator's log window.
    let pieces = bytes.chunks(3).flat_map(|piece| decoder.feed(piece));
    assert_eq!(pieces.collect::<Vec<_>>(), whole);
    assert_eq!(decoder.feed(&[b"\0\xFF\x1B", &bytes[..]].concat()), whole);
    assert_eq!(
        decoder.feed(text.replace('~', "I/TTY: ~").as_bytes()),
        whole
    );

    // Any one digit lost or changed costs that message alone, and never shows a wrong one.
    for index in (0..bytes.len()).skip(text.find('~').unwrap()) {
        if !bytes[index].is_ascii_hexdigit() {
            continue;
        }
        let other: &[u8] = if bytes[index] == b'0' { b"1" } else { b"0" };
        for replacement in [other, b""] {
            let entries =
                decoder.feed(&[&bytes[..index], replacement, &bytes[index + 1..]].concat());
            let changed = entries
                .iter()
                .zip(&whole)
                .filter(|(now, before)| now != before);
            let changed: Vec<_> = changed.map(|(now, _)| now).collect();
            assert!(matches!(changed[..], [Entry::Trouble(_)]), "{changed:?}");
        }
    }

    // Another build's messages have other numbers, so they are not guessed at.
    let build = rig::build()?.program.build_id();
    let foreign = text.replace(&format!("{build:08x}"), &format!("{:08x}", !build));
    let entries = decoder.feed(foreign.as_bytes());
    assert!(matches!(&entries[..], [Entry::Text(_), Entry::Trouble(why)] if why.contains("--elf")));
    assert_eq!(decoder.feed(&bytes), whole);
    Ok(())
}
