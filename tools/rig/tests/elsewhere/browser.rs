//! The disc and the ISO in PCSX-ReARMed, on the page that players get.
//!
//! Every wait is counted in the game's ticks, so a slow computer changes nothing.

use std::mem::offset_of;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use hawser::data::boot::Probe;
use hawser::data::meter::Meter;
use hawser::save::Options;
use image::host;
use serde_json::json;

use crate::chromium::Chromium;
use crate::fake_card::FakeCard;
use crate::server::Running;

/// Ticks in which the game reads a memory card.
const READ: i32 = 60;
/// The ticks that anything may take.
const PATIENCE: i32 = 600;
/// How long the game may go without a tick, as it does while it loads.
const LONGEST_STALL: Duration = Duration::from_secs(300);

/// What the probe says.
#[derive(Clone, Copy)]
struct Sight {
    ticks: i32,
    x: i32,
}

struct Page {
    chromium: Chromium,
    probe: u32,
}

impl Page {
    fn new() -> Result<Self> {
        let mut chromium = Chromium::start()?;
        let spy = json!({"source": include_str!("../../../browser/spy.js")});
        chromium.call("Page.addScriptToEvaluateOnNewDocument", spy)?;
        let probe = rig::build()?.program.address(Probe::SYMBOL)?;
        Ok(Self { chromium, probe })
    }

    /// Opens the page, presses its button, and waits until the title has read the card.
    fn switch_on(&mut self, url: &str) -> Result<()> {
        self.chromium.open(url)?;
        self.press_play()
    }

    fn press_play(&mut self) -> Result<()> {
        self.chromium
            .evaluate("new Promise(requestAnimationFrame)")?;
        self.chromium.key("Enter", true)?;
        self.chromium.key("Enter", false)?;
        self.run(READ)
    }

    fn look(&mut self) -> Result<Sight> {
        let fields = [offset_of!(Probe, ticks), offset_of!(Probe, player)];
        let addresses = fields.map(|field| self.probe + field as u32);
        let words = self
            .chromium
            .evaluate(&format!("spy.words({addresses:?})"))?;
        let [ticks, x] = serde_json::from_value(words)?;
        Ok(Sight { ticks, x })
    }

    /// Waits until `done`. `goal` completes "the game did not ..." if it never is.
    fn until(
        &mut self,
        goal: &str,
        mut done: impl FnMut(&mut Self, Sight) -> Result<bool>,
    ) -> Result<Sight> {
        let first = self.look()?;
        let (mut last, mut changed) = (first, Instant::now());
        while !done(self, last)? {
            let sight = self.look()?;
            if sight.ticks != last.ticks {
                changed = Instant::now();
            }
            last = sight;
            if last.ticks > first.ticks + PATIENCE || changed.elapsed() > LONGEST_STALL {
                self.photograph("stuck")?;
                anyhow::bail!("the game did not {goal}; see target/rig/browser-stuck.png");
            }
        }
        Ok(last)
    }

    fn run(&mut self, ticks: i32) -> Result<()> {
        let end = self.look()?.ticks + ticks;
        self.until("go on", |_, sight| Ok(sight.ticks >= end))
            .map(drop)
    }

    fn tap(&mut self, keys: &[&str]) -> Result<()> {
        for key in keys {
            self.chromium.key(key, true)?;
            self.chromium.key(key, false)?;
            self.run(8)?;
        }
        Ok(())
    }

    /// Waits until Hawser has gone a tile to the right (1) or to the left (-1).
    fn see_him_go(&mut self, way: i32, by: &str) -> Result<()> {
        let start = self.look()?.x;
        self.until(&format!("answer {by}"), |_, sight| {
            Ok((sight.x - start) * way >= 16)
        })
        .map(drop)
    }

    /// Starts a new game, and moves Hawser with a key.
    fn begin_and_walk(&mut self) -> Result<()> {
        self.until("begin", |page, _| {
            page.tap(&["KeyZ"])?;
            Ok(page.look()?.x != 0)
        })?;
        self.chromium.key("ArrowRight", true)?;
        self.see_him_go(1, "an arrow key")?;
        self.chromium.key("ArrowRight", false)
    }

    /// Saves a picture of the page, and returns how many colours it has.
    fn photograph(&mut self, name: &str) -> Result<usize> {
        let reply = self.chromium.call("Page.captureScreenshot", json!({}))?;
        let file = BASE64_STANDARD.decode(reply["data"].as_str().context("no picture")?)?;
        let folder = host::work_folder("rig")?;
        host::write(&folder.join(format!("browser-{name}.png")), &file)?;
        let mut reader = png::Decoder::new(std::io::Cursor::new(file)).read_info()?;
        let mut pixels = vec![0; reader.output_buffer_size().context("too large")?];
        let frame = reader.next_frame(&mut pixels)?;
        // The list of keys is in the lower half, and has shades of its own.
        let upper = pixels[..pixels.len() / 2].chunks(frame.color_type.samples());
        Ok(upper.collect::<std::collections::HashSet<_>>().len())
    }

    /// From the title, turns the music down a step, and waits until `card` has `volume`.
    fn turn_music_down_to(&mut self, volume: u8, card: &Path) -> Result<()> {
        self.tap(&["ArrowUp", "KeyZ", "ArrowLeft", "KeyV"])?;
        self.until(&format!("save the volume as {volume}"), |page, _| {
            let Ok(bytes) = host::read(card) else {
                // The game asks before it first writes to a card.
                page.tap(&["KeyZ"])?;
                return Ok(false);
            };
            let options = FakeCard::of(&bytes).contents().options;
            Ok(options.good().is_some_and(|saved| saved.music == volume))
        })
        .map(drop)
    }

    /// Nothing went wrong, and the page asked only its own server for anything.
    fn check_conduct(&mut self, url: &str) -> Result<()> {
        let trouble = "document.getElementById('trouble').textContent";
        assert_eq!(self.chromium.evaluate(trouble)?, "");
        let mut requests = 0;
        for event in &self.chromium.events {
            let details = &event["params"];
            if let Some(asked) = details["request"]["url"].as_str() {
                ensure!(
                    asked.starts_with(url) || asked.starts_with("data:"),
                    "{asked}"
                );
                requests += 1;
            }
            // A request that the page's policy forbids is logged as an error.
            ensure!(details["entry"]["level"] != "error", "{details}");
        }
        ensure!(requests > 0, "Chromium reported no requests");
        Ok(())
    }
}

#[test]
fn it_plays_by_keys_and_gamepad_with_sound_and_keeps_its_card() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let card = folder.path().join("card.mcd");
    let mut page = Page::new()?;

    let first = Running::start(0, &card)?;
    page.switch_on(&first.server.url())?;
    assert!(page.photograph("title")? > 30, "the title is blank");
    assert_eq!(page.look()?.x, 0);
    let loudest = page.chromium.evaluate("spy.loudest")?;
    assert!(loudest.as_f64() > Some(0.02), "the peak is {loudest}");
    page.turn_music_down_to(Options::STANDARD.music - 1, &card)?;
    page.check_conduct(&first.server.url())?;
    drop(first);

    // Only a game that has read the first save can make the second.
    page.chromium.events.clear();
    let second = Running::start(0, &card)?;
    page.switch_on(&second.server.url())?;
    page.turn_music_down_to(Options::STANDARD.music - 2, &card)?;

    page.run(READ / 2)?;
    page.tap(&["KeyV", "ArrowDown"])?;
    page.begin_and_walk()?;
    page.chromium.evaluate("spy.gamepad.axes[0] = -1")?;
    page.see_him_go(-1, "the stick")?;
    page.chromium.evaluate("spy.gamepad.axes[0] = 0")?;
    page.chromium
        .evaluate("spy.gamepad.buttons[15].pressed = true")?;
    page.see_him_go(1, "the d-pad")?;
    assert!(page.photograph("play")? > 30, "play is blank");
    page.check_conduct(&second.server.url())
}

/// PCSX-ReARMed makes up mode 1 headers for an ISO, as DuckStation does.
fn play_the_iso(through_our_rom: bool) -> Result<()> {
    let (build, folder) = (rig::build()?, tempfile::tempdir()?);
    let running = Running::start(0, &folder.path().join("card.mcd"))?;
    let mut page = Page::new()?;
    page.chromium.open(&running.server.url())?;
    // A European ROM gives itself away, by making the game choose 50 Hz.
    let rom = build.rom.clone().european();
    let rom = if through_our_rom { rom.bytes() } else { &[] };
    let [iso, rom] = [&build.iso[..], rom].map(|bytes| BASE64_STANDARD.encode(bytes));
    page.chromium
        .evaluate(&format!("spy.swap('{iso}', '{rom}')"))?;
    page.press_play()?;
    page.begin_and_walk()?;

    let is_pal = build.program.address(Meter::SYMBOL)? + offset_of!(Meter, is_pal) as u32;
    let is_pal = page.chromium.evaluate(&format!("spy.words([{is_pal}])"))?;
    assert_eq!(is_pal, json!([u32::from(through_our_rom)]));
    assert!(page.photograph(&format!("iso-{through_our_rom}"))? > 30);
    Ok(())
}

#[test]
fn the_iso_plays_through_our_boot_rom() -> Result<()> {
    play_the_iso(true)
}

#[test]
#[ignore = "slow"]
fn the_iso_plays_through_the_emulators_own_bios() -> Result<()> {
    play_the_iso(false)
}
