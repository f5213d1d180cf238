//! Uploads to the mock console.

use std::io::{Read, Write};
use std::time::Duration;
use std::{fs, thread};

use anyhow::Result;
use clap::Parser;
use hawser::math::Random;
use serial::unirom::{self, Event, Progress, Settings, Speed};
use serial::{Executable, Link, commands};
use serialport::{SerialPort, TTYPort};

use crate::files::{ADDRESS, ENTRY, file};
use crate::mock::{Console, Fault};

/// Four chunks and a part of a fifth.
const LENGTH: usize = 9000;
const PADDED: usize = 10240;
/// For replies that will come, however busy the computer is.
const PATIENT: Settings = Settings {
    speed: Speed::SLOW,
    patience: Duration::from_secs(30),
};

#[derive(Parser)]
struct CommandLine {
    #[command(flatten)]
    upload: commands::Upload,
}

fn send(console: &Console, settings: Settings) -> Result<(Link, Vec<Event>)> {
    let mut link = Link::open(&console.port, Speed::SLOW.baud)?;
    let mut steps = Vec::new();
    let executable = Executable::parse(&file(LENGTH))?;
    unirom::upload(&mut link, &executable, settings, |step| steps.push(step))?;
    Ok((link, steps))
}

/// Waits for the loaded program's first output, and closes the port.
fn assert_greeted(mut link: Link) {
    let mut log = [0; 8];
    let count = link.read(&mut log, PATIENT.patience).unwrap();
    assert_eq!(&log[..count], b"H");
}

fn assert_loaded(console: Console, baud: u32) {
    let loaded = console.finish().expect("nothing was started");
    let mut expected = file(LENGTH);
    expected.resize(2048 + PADDED, 0);
    assert!([loaded.header, loaded.payload].concat() == expected);
    assert_eq!((loaded.entry, loaded.address), (ENTRY, ADDRESS));
    let speed = match baud {
        ..200_000 => "SLOW",
        200_000..450_000 => "MEDI",
        _ => "FAST",
    };
    assert_eq!((loaded.baud, loaded.speed), (baud, speed));
}

/// Runs the verb itself, and returns what it printed.
fn command(arguments: &[&str]) -> Result<String> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("game.exe");
    fs::write(&path, file(LENGTH))?;
    let start = ["upload", "--no-monitor", "--exe", path.to_str().unwrap()];
    let mut output = Vec::new();
    CommandLine::try_parse_from(start.iter().chain(arguments))?
        .upload
        .run(&mut output)?;
    Ok(String::from_utf8(output)?)
}

fn assert_fails(fault: Fault, options: &[&str], phrases: &[&str]) {
    let console = Console::start(3, fault, b"");
    let arguments = [&["--port", &console.port, "--timeout", "2"], options].concat();
    let error = format!("{:#}", command(&arguments).unwrap_err());
    for phrase in phrases {
        assert!(error.contains(phrase), "no `{phrase}` in: {error}");
    }
    assert!(console.finish().is_none());
}

#[test]
fn every_version_loads_the_file_at_either_speed_and_leaves_the_log_to_be_read() {
    for version in 1..=3 {
        for (speed, baud) in [(Speed::SLOW, 115_200), (Speed::FAST, 510_000)] {
            let console = Console::start(version, Fault::None, b"H");
            let (link, steps) = send(&console, Settings { speed, ..PATIENT }).unwrap();
            let expected = (1..=5).map(|chunks| {
                Event::Sent(Progress {
                    version,
                    baud,
                    sent: chunks * 2048,
                    resent: 0,
                })
            });
            assert_eq!(steps, expected.collect::<Vec<_>>());
            assert_eq!(console.baud(), 115_200);
            assert_greeted(link);
            assert_loaded(console, baud);
        }
    }
}

#[test]
fn damaged_chunks_are_sent_again_the_first_and_last_included() {
    for version in [2, 3] {
        let console = Console::start(version, Fault::Corrupt(vec![0, 1, 2, 5, 8]), b"");
        let printed = command(&["--port", &console.port, "--timeout", "30"]).unwrap();
        assert!(
            printed.contains(&format!("(protocol {version}; chunks resent: 5)")),
            "{printed}"
        );
        assert_loaded(console, 115_200);
    }
}

#[test]
fn stray_text_is_skipped() {
    for version in 1..=3 {
        let console = Console::start(version, Fault::StrayText, b"H");
        let (link, _) = send(&console, PATIENT).unwrap();
        assert_greeted(link);
        assert_loaded(console, 115_200);
    }
}

#[test]
fn a_hopeless_line_is_given_up() {
    let fault = Fault::Corrupt((2..1000).collect());
    assert_fails(fault, &[], &["after 4 KiB", "damaged 16 times"]);
}

#[test]
fn a_speed_is_matched_to_one_of_uniroms_or_refused() {
    for baud in [117_600, 414_720, 500_000] {
        let console = Console::start(2, Fault::None, b"");
        let arguments = [
            "--port",
            &console.port,
            "--timeout",
            "30",
            "--baud",
            &baud.to_string(),
        ];
        assert!(
            command(&arguments)
                .unwrap()
                .contains(&format!("at {baud} baud"))
        );
        assert_loaded(console, baud);
    }
    for baud in ["0", "9600", "230400", "921600", "fast"] {
        let error = command(&["--baud", baud]).unwrap_err().to_string();
        assert!(error.contains("115200, 414720 or 518400"), "{error}");
    }
}

#[test]
fn a_line_that_is_bad_when_fast_is_slowed_before_anything_is_sent() {
    for every in [6, 200] {
        let console = Console::start(2, Fault::NoisyWhenFast(every), b"");
        let printed = command(&["--port", &console.port, "--fast", "--timeout", "3"]).unwrap();
        assert!(
            printed.contains("Trying 115200") && !printed.contains("Reset"),
            "{printed}"
        );
        assert_loaded(console, 115_200);
    }
}

#[test]
fn one_that_fails_midway_begins_again_slowly_after_a_reset() {
    let console = Console::start(3, Fault::HopelessWhenFast, b"");
    let printed = command(&["--port", &console.port, "--fast", "--timeout", "3"]).unwrap();
    assert!(printed.contains("Reset the console, and"), "{printed}");
    assert_loaded(console, 115_200);
}

#[test]
fn silence_ends_with_advice() {
    for options in [&[][..], &["--fast"]] {
        assert_fails(Fault::Silent, options, &["did not answer", "Unirom's menu"]);
    }
}

#[test]
fn a_running_game_cannot_keep_the_uploader_waiting() {
    assert_fails(Fault::Chatter, &[], &["did not answer", "running game"]);
}

#[test]
fn an_echo_alone_is_recognised() {
    assert_fails(Fault::Answer(""), &[], &["Only an echo"]);
}

#[test]
fn an_offer_that_is_never_confirmed_ends_with_advice() {
    assert_fails(
        Fault::Answer("OKV2"),
        &[],
        &["fell silent", "Reset the console"],
    );
}

#[test]
fn refusals_and_newer_protocols_are_named() {
    assert_fails(Fault::Answer("UNSP"), &[], &["refused", "UNSP"]);
    assert_fails(Fault::Answer("OKV4"), &[], &["version 4"]);
}

#[test]
fn a_lost_byte_is_made_up_and_its_chunk_sent_again() {
    let console = Console::start(2, Fault::LoseByte(1), b"");
    let printed = command(&["--port", &console.port, "--timeout", "8"]).unwrap();
    assert!(printed.contains("chunks resent: 1"), "{printed}");
    assert_loaded(console, 115_200);
}

#[test]
fn a_cable_pulled_from_the_console_ends_with_advice() {
    assert_fails(Fault::PullCable(3), &[], &["after 6 KiB", "cable came out"]);
}

#[test]
fn an_adapter_pulled_from_the_computer_ends_with_advice() {
    assert_fails(Fault::PullAdapter(3), &[], &["lost the port", "back in"]);
}

#[test]
fn a_missing_or_wrong_port_brings_the_list_of_ports() {
    let folder = tempfile::tempdir().unwrap();
    let absent = folder.path().join("absent");
    for (arguments, phrase) in [
        (&[][..], "with --port"),
        (
            &["--port", absent.to_str().unwrap()],
            "cannot open the port",
        ),
    ] {
        let error = command(arguments).unwrap_err().to_string();
        assert!(
            error.contains(phrase) && error.contains(&Link::list()),
            "{error}"
        );
    }
}

/// The console's side is a seeded jumble of real tokens, broken ones and noise, given in answer to
/// whatever arrives.
#[test]
fn any_jumble_of_replies_ends_the_upload_or_ends_with_advice() -> Result<()> {
    const PIECES: [&[u8]; 16] = [
        b"OKV2",
        b"OKV3",
        b"OKV9",
        b"OKV",
        b"OKAY",
        b"OKAY",
        b"UNSP",
        b"CHEK",
        b"CHEK",
        b"CHEKMORE",
        b"CHEKMORE",
        b"CHEKERR!",
        b"MORE",
        b"SEXE",
        b"\0",
        b"\xFF\xFE",
    ];
    let executable = Executable::parse(&file(100))?;
    let settings = Settings {
        speed: Speed::SLOW,
        patience: Duration::from_millis(30),
    };
    for seed in 0..48 {
        let (mut line, terminal) = TTYPort::pair()?;
        line.set_timeout(PATIENT.patience)?;
        let console = thread::spawn(move || {
            let mut random = Random::new(seed);
            while line.read(&mut [0; 4096]).is_ok_and(|count| count > 0) {
                let reply = [(); 5].map(|()| PIECES[random.below(16) as usize]).concat();
                line.write_all(&reply).ok();
            }
        });
        let mut link = Link::open(&terminal.name().unwrap(), Speed::SLOW.baud)?;
        match unirom::upload(&mut link, &executable, settings, |_| {}) {
            Ok(progress) => assert_eq!(progress.sent, executable.payload.len(), "seed {seed}"),
            Err(error) => assert!(
                error.to_string().lines().count() > 1,
                "seed {seed}: {error}"
            ),
        }
        drop((link, terminal));
        console.join().unwrap();
    }
    Ok(())
}
