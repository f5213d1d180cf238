//! Each example of `docs/learn.md` boots and does what it is there to show. Their pictures are left
//! in `target/rig/examples`.

use std::process::Command;

use anyhow::{Context, Result, ensure};
use hawser::input::{Buttons, Pad};
use image::bootrom::BootRom;
use image::examples::Example;
use image::toolchain::Toolchain;
use image::{compiler, host};
use rig::{Content, Controller, Emulator, Picture};

/// The examples' colour for whatever is lit or found, as the GPU keeps it.
const ORANGE: [u8; 3] = [31, 15, 0];

fn start(content: Content) -> Result<Emulator> {
    let mut emulator = Emulator::start(content, BootRom::build(&Toolchain::obtain()?)?.bytes())?;
    emulator.plug(Controller::DualShock);
    Ok(emulator)
}

fn switch_on(name: &str) -> Result<Emulator> {
    let example = Example::find(name)?;
    let executable = example.build(&Toolchain::obtain()?)?;
    match example.disc(&executable)? {
        Some(disc) => start(Content::Disc(&disc)),
        None => start(Content::Executable(&executable)),
    }
}

/// Runs until the picture passes `test`, and keeps it as `name`.
fn see(emulator: &mut Emulator, name: &str, test: impl Fn(&Picture) -> bool) -> Result<Picture> {
    let path = host::work_folder("rig/examples")?
        .join(name)
        .with_extension("png");
    for _ in 0..100 {
        emulator.run(3);
        let picture = emulator.picture();
        picture.save(&path)?;
        if test(&picture) {
            return Ok(picture);
        }
    }
    anyhow::bail!("{} is not what it should be", path.display())
}

fn count(picture: &Picture, colour: [u8; 3]) -> usize {
    let pixels =
        (0..picture.height).flat_map(|y| (0..picture.width).map(move |x| picture.at(x, y)));
    pixels
        .filter(|pixel| pixel.map(|part| part >> 3) == colour)
        .count()
}

fn is_heard(emulator: &mut Emulator) -> bool {
    let sound = emulator.take_sound();
    sound
        .as_flattened()
        .iter()
        .any(|sample| sample.unsigned_abs() > 1000)
}

#[test]
fn each_is_short_and_has_its_place_in_the_walk() -> Result<()> {
    let page = host::read_text(&host::root().join("docs/learn.md"))?;
    let tests = include_str!("examples.rs");
    for Example { name, .. } in Example::all()? {
        assert!(page.contains(&format!("images/learn/{name}.png")), "{name}");
        assert!(
            tests.contains(&format!("\"{name}\"")),
            "{name} is never booted"
        );
        let path = host::root().join(format!("crates/console/examples/{name}.rs"));
        assert!(
            !path.exists() || host::read_text(&path)?.lines().count() < 100,
            "{name}"
        );
    }
    Ok(())
}

#[test]
fn the_triangle_and_the_sprites_are_shaded_and_move() -> Result<()> {
    for (name, colours) in [("triangle", 300), ("sprites", 40)] {
        let mut emulator = switch_on(name)?;
        let first = see(&mut emulator, name, |it| it.colours() > colours)?;
        see(&mut emulator, name, |it| {
            it.colours() > colours && *it != first
        })?;
    }
    Ok(())
}

#[test]
fn a_held_button_lights_up_and_runs_a_motor() -> Result<()> {
    let mut emulator = switch_on("pad")?;
    see(&mut emulator, "pad", |it| {
        it.colours() > 3 && count(it, ORANGE) == 0
    })?;
    emulator.set_pad(Pad::holding(Buttons::SQUARE | Buttons::UP));
    see(&mut emulator, "pad", |it| count(it, ORANGE) == 2 * 14 * 14)?;
    emulator.run(10);
    assert_ne!(emulator.motors(), [0; 2]);
    Ok(())
}

#[test]
fn the_tune_is_seen_and_heard() -> Result<()> {
    let mut emulator = switch_on("sound")?;
    see(&mut emulator, "sound", |it| count(it, ORANGE) > 7000)?;
    assert!(is_heard(&mut emulator));
    Ok(())
}

#[test]
fn the_files_of_a_disc_and_of_a_card_are_listed() -> Result<()> {
    see(&mut switch_on("disc")?, "disc", |it| {
        count(it, ORANGE) > 300
    })?;

    let mut emulator = switch_on("card")?;
    let card = host::read(&host::root().join("tests/saves/released/nest.mcd"))?;
    emulator.card()?.copy_from_slice(&card);
    see(&mut emulator, "card", |it| count(it, ORANGE) > 200)?;
    emulator.run(16);
    see(&mut emulator, "card", |it| count(it, ORANGE) > 200).map(drop)
}

/// Starts a game, and sees that the engine burns, with sound.
fn play_lander(mut emulator: Emulator) -> Result<()> {
    const GOLD: [u8; 3] = [31, 25, 9];
    let title = see(&mut emulator, "lander_title", |it| count(it, GOLD) > 1500)?;
    emulator.run(10);
    emulator.hold(Pad::holding(Buttons::START), 3);
    emulator.run(20);
    assert!(!is_heard(&mut emulator));
    emulator.set_pad(Pad::holding(Buttons::CROSS));
    emulator.run(8);
    let flying = |it: &Picture| (500..count(&title, GOLD) / 2).contains(&count(it, GOLD));
    see(&mut emulator, "lander", flying)?;
    assert!(is_heard(&mut emulator));
    Ok(())
}

#[test]
fn the_lander_can_be_played() -> Result<()> {
    play_lander(switch_on("lander")?)
}

/// The steps are read from the page itself. They take the crates from the last commit.
#[test]
#[ignore = "it builds everything afresh, twice"]
fn the_lander_becomes_a_project_of_its_own() -> Result<()> {
    let page = host::read_text(&host::root().join("docs/learn.md"))?;
    let (_, steps) = page
        .split_once("## A game of your own")
        .context("no such heading")?;
    let checkout = host::root().canonicalize()?;
    let steps = steps.replace("/path/to/hawser", &checkout.to_string_lossy());
    let blocks = steps.split("```").skip(1).step_by(2);
    let blocks = Vec::from_iter(blocks.filter_map(|block| Some(block.split_once('\n')?.1)));
    let [make, manifest, settings, build] = blocks[..] else {
        anyhow::bail!("the page has {} blocks", blocks.len());
    };

    let outside = tempfile::tempdir()?;
    let project = outside.path().join("lander");
    // The page asks rustup for the pinned compiler, which may have come from elsewhere.
    let pinned = compiler::obtain()?;
    let build = build.replace(&format!("cargo +{}", compiler::VERSION), "cargo");
    let path = std::env::var_os("PATH").unwrap_or_default();
    let path = std::env::join_paths(
        [pinned.join("bin")]
            .into_iter()
            .chain(std::env::split_paths(&path)),
    )?;
    let shell = |folder, script: &str| {
        let mut shell = Command::new("sh");
        shell.current_dir(folder).env("PATH", &path);
        shell
            .env_remove("CARGO_TARGET_DIR")
            .env_remove("CARGO")
            .env_remove("RUSTC");
        host::capture(shell.args(["-ec", script]))
    };
    shell(outside.path(), make)?;
    host::write(&project.join("Cargo.toml"), manifest)?;
    host::write(&project.join(".cargo/config.toml"), settings)?;
    let printed = shell(&project, &build)?;
    ensure!(printed.contains("1 passed"), "{printed}");
    let executable = host::read(&project.join("target/mipsel-sony-psx/release/lander.exe"))?;
    assert!(executable.starts_with(b"PS-X EXE") && executable.len() % 2048 == 0);
    play_lander(start(Content::Executable(&executable))?)
}
