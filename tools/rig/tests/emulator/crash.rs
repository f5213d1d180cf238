//! Faults committed by the real game: its screen, its log, and the way back to the source.

use std::fs;

use anyhow::{Result, bail};
use clap::Parser;
use hawser::console::crash::drill::Drill;
use hawser::console::crash::{Cause, Report, screen};
use hawser::console::stack;
use hawser::data::Name;
use hawser::input::{Buttons, Pad};
use rig::{Console, Picture, Setup};
use serial::{Entry, Symbols, commands};

use crate::log::source_line;

/// How much of the stack must stay unused, in per cent, for paths that no test takes.
const STACK_MARGIN: u32 = 33;

#[derive(Parser)]
enum Verb {
    Monitor(commands::Monitor),
    Where(commands::Where),
}

/// Runs a verb of `cargo xtask` with the build's ELF file, and returns what it printed.
fn command(arguments: &[&str]) -> Result<String> {
    let folder = tempfile::tempdir()?;
    let elf = folder.path().join("hawser.elf");
    fs::write(&elf, &rig::build()?.program.elf)?;
    let line = [&["xtask"], arguments, &["--elf", elf.to_str().unwrap()]].concat();
    let mut output = Vec::new();
    match Verb::try_parse_from(line)? {
        Verb::Monitor(verb) => verb.run(&mut output)?,
        Verb::Where(verb) => verb.run(&mut output)?,
    }
    Ok(String::from_utf8(output)?)
}

/// The innermost of the game's own source lines that `where` gives for a crash.
fn guilty_line(report: &Report) -> Result<String> {
    let [address, build] = [report.address, report.build].map(|number| format!("{number:08x}"));
    let printed = command(&["where", &address, "--build", &build])?;
    let Some(place) = printed
        .split_whitespace()
        .find(|word| word.starts_with("src/") || word.starts_with("crates/"))
    else {
        bail!("no line of the game in: {printed}");
    };
    source_line(place)
}

fn start(pal: bool) -> Result<Console<'static>> {
    let mut console = rig::boot(Setup {
        // With no disc, Beetle is an American console whatever the ROM.
        stand_alone: !pal,
        junk: 3,
        pal,
        ..Setup::default()
    })?;
    console.run(30);
    Ok(console)
}

fn drill(console: &mut Console, drill: Drill) -> Result<Report> {
    let address = console.address("CONSOLE_DRILL")?;
    console.poke(address, &(drill as u32).to_le_bytes())?;
    crash(console)
}

/// Whether `part` is somewhere among the borders of `video`, pixel for pixel.
fn shows(video: &Picture, part: &Picture) -> bool {
    let is_at = |left: usize, top: usize| {
        let rows = video.pixels.chunks(video.width).skip(top);
        rows.zip(part.pixels.chunks(part.width))
            .all(|(row, wanted)| row[left..].starts_with(wanted))
    };
    (0..=video.height - part.height)
        .any(|top| (0..=video.width - part.width).any(|left| is_at(left, top)))
}

/// Waits for a crash, and checks that the screen shows just what the log says, in silence.
fn crash(console: &mut Console) -> Result<Report> {
    console.run(15);
    let log = console.log()?;
    let Some(&Entry::Crash { report, .. }) = log.last() else {
        bail!("no crash in {log:?}");
    };
    assert_eq!(report.build, rig::build()?.program.build_id());
    assert_eq!(report.area, Some(Name::of("slipway").0));

    let mut expected = Picture::from_fn(screen::WIDTH as usize, screen::HEIGHT as usize, |_, _| {
        [0; 3]
    });
    screen::draw(
        "Hawser",
        &report,
        &mut |screen::Rectangle {
                  corner: [left, top],
                  size: [width, height],
                  colour,
              }| {
            for y in top..top + height {
                expected.pixels[(y * screen::WIDTH + left) as usize..][..width as usize]
                    .fill(colour);
            }
        },
    );
    let picture = console.video();
    let path = image::host::work_folder("rig")?.join(format!("crash-{:?}.png", report.cause));
    picture.save(&path)?;
    // Beetle crops a column from the edge.
    let expected = expected.centre(expected.width - 4, expected.height);
    assert!(shows(&picture, &expected), "see {}", path.display());

    console.take_sound();
    console.run(5);
    assert!(console.take_sound().iter().all(|&sample| sample == [0, 0]));
    Ok(report)
}

#[test]
fn a_panic_is_traced_to_its_line_through_inlined_functions() -> Result<()> {
    let report = drill(&mut start(false)?, Drill::Panic)?;
    assert_eq!(report.cause, Cause::Panic);
    assert_eq!(guilty_line(&report)?.trim(), "array[index]");

    let printed = command(&["where", &format!("0x{:X}", report.address)])?;
    let functions = printed
        .lines()
        .skip(1)
        .filter_map(|line| line.rsplit("::").next());
    assert_eq!(
        functions.collect::<Vec<_>>(),
        ["panic_bounds_check", "element", "commit"]
    );

    // A saved log leads to the same place.
    let (folder, mut line) = (tempfile::tempdir()?, Vec::new());
    report.write(|text| line.extend(text));
    let path = folder.path().join("log.txt");
    fs::write(&path, line)?;
    let monitored = command(&["monitor", "--file", path.to_str().unwrap()])?;
    assert!(
        printed.lines().skip(1).all(|line| monitored.contains(line)),
        "{monitored}"
    );
    Ok(())
}

#[test]
fn a_bad_address_is_shown_at_50_hz_too() -> Result<()> {
    let report = drill(&mut start(true)?, Drill::BadAddress)?;
    assert_eq!(report.cause, Cause::BadLoad);
    // Beetle 0.9.38 leaves the register that holds the target at zero.
    assert!(matches!(report.target, Some(0x8001_0001 | 0)));
    assert!(guilty_line(&report)?.contains("(ODD_ADDRESS) as *const u32"));
    Ok(())
}

#[test]
fn a_stack_overflow_is_named() -> Result<()> {
    let report = drill(&mut start(false)?, Drill::StackOverflow)?;
    assert_eq!(report.cause, Cause::StackOverflow);
    Ok(())
}

#[test]
fn the_handler_needs_none_of_the_working_memory() -> Result<()> {
    let mut console = start(false)?;
    let (start, end) = (
        console.address("__working_start")?,
        console.address("__stack_top")?,
    );
    console.poke(start, &vec![0xA5; (end - start) as usize])?;
    assert_eq!(crash(&mut console)?.cause, Cause::StackOverflow);
    Ok(())
}

#[test]
fn functions_are_found_in_the_program_and_in_each_overlay_and_at_their_mirrors() -> Result<()> {
    let program = &rig::build()?.program;
    let symbols = Symbols::new(program)?;
    let mut overlays = 0;
    for section in program.sections.iter().filter(|section| section.is_code) {
        let is_plain = |name: &str| name.starts_with("hawser::") && !name.contains(['<', '{']);
        let functions = program
            .symbols
            .iter()
            .filter(|symbol| symbol.section == section.name && is_plain(&symbol.name));
        // Overlays all start at one address, so their first functions are the hardest to tell apart.
        let Some(function) = functions.min_by_key(|symbol| symbol.address) else {
            continue;
        };
        let (area, last) = (section.overlay(), function.address + function.size - 4);
        for address in [function.address, last & 0x1F_FFFF, last + 0x2060_0000] {
            let places = symbols.locate(address, area.map(Name::of))?;
            let [place] = &places[..] else {
                bail!("{} has {places:?}", function.name);
            };
            assert_eq!(place.frames.last().unwrap().function, function.name);
            assert_eq!(place.area.as_deref(), area);
        }
        if area.is_some() {
            overlays += 1;
            assert_eq!(symbols.locate(last, Some(Name::of("elsewhere")))?, []);
        }
    }
    assert!(overlays > 0);
    Ok(())
}

#[test]
fn where_refuses_what_it_cannot_answer() {
    for (arguments, reason) in [
        (&["where", "1f801810"][..], "not in the Rust code"),
        (&["where", "80010100", "--build", "0"], "not 00000000"),
        (
            &["where", "80010100", "--area", "atlantis"],
            "no area `atlantis`",
        ),
        (&["where", "8001zzzz"], "hexadecimal"),
    ] {
        let error = command(arguments).unwrap_err().to_string();
        assert!(error.contains(reason), "{error}");
    }
}

#[test]
fn loading_playing_and_pausing_leave_a_margin_of_stack() -> Result<()> {
    let mut console = rig::boot(Setup {
        junk: 7,
        scripted: true,
        ..Setup::default()
    })?;
    let fight = Buttons::RIGHT | Buttons::CROSS | Buttons::SQUARE;
    let presses = [
        Buttons::START,
        fight,
        fight,
        Buttons::CIRCLE,
        fight,
        Buttons::START,
    ];
    let press = |buttons| [[Pad::IDLE; 15], [Pad::holding(buttons); 15]].concat();
    console.play(presses.into_iter().flat_map(press))?;

    let limit = stack::guard(console.address("__stack_bottom")?).end;
    let size = console.address("__stack_top")? - limit;
    let paint = stack::PAINT.to_le_bytes();
    let bytes = console.read(limit, size as usize)?;
    let peak = size - 4 * bytes.chunks(4).take_while(|word| *word == paint).count() as u32;
    println!("stack peak: {peak} of {size} bytes");
    assert!(
        peak * 100 <= size * (100 - STACK_MARGIN),
        "{peak} of {size} bytes were used"
    );

    // The game's own search, which is what a console's owner sees, arrives at the same figure.
    let expected = format!("stack peak: {peak} of {size} bytes");
    console.run((size - peak) / stack::SWEEP_BYTES + 2);
    let log = console.log()?;
    assert!(
        log.iter()
            .any(|entry| entry.to_string().contains(&expected)),
        "{log:?}"
    );
    Ok(())
}
