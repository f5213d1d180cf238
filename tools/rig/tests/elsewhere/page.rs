//! The page that players get, in Chromium.
//!
//! Every wait on the game is counted in its ticks, so a slow computer changes nothing.

use std::collections::HashSet;
use std::mem::offset_of;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use hawser::data::boot::Probe;
use image::host;
use serde_json::json;

use crate::chromium::Chromium;
use crate::fake_card::FakeCard;

/// Ticks in which the game reads a memory card.
pub const READ: i32 = 60;
/// The ticks that anything may take.
const PATIENCE: i32 = 600;
/// How long the game may go without a tick, as it does while it loads.
const LONGEST_STALL: Duration = Duration::from_secs(300);
/// How long the page may take over anything of its own.
const LONGEST_WAIT: Duration = Duration::from_secs(60);

/// What the probe says.
#[derive(Clone, Copy)]
pub struct Sight {
    ticks: i32,
    pub x: i32,
}

pub struct Page {
    pub chromium: Chromium,
    probe: u32,
}

impl Page {
    /// Starts a browser, with any more `flags`.
    pub fn new(flags: &[&str]) -> Result<Self> {
        let mut chromium = Chromium::start(flags)?;
        let spy = json!({"source": include_str!("../../../browser/spy.js")});
        chromium.call("Page.addScriptToEvaluateOnNewDocument", spy)?;
        let probe = rig::build()?.program.address(Probe::SYMBOL)?;
        Ok(Self { chromium, probe })
    }

    /// Opens the page, presses its button, and waits until the title has read the card.
    pub fn switch_on(&mut self, url: &str) -> Result<()> {
        self.chromium.open(url)?;
        self.press_play()
    }

    pub fn press_play(&mut self) -> Result<()> {
        self.press("Play")?;
        self.run(READ)
    }

    /// Waits until some JavaScript is true.
    pub fn expect(&mut self, condition: &str) -> Result<()> {
        let start = Instant::now();
        while self.chromium.evaluate(condition)? != true {
            if start.elapsed() > LONGEST_WAIT {
                let words = self.chromium.evaluate("document.body.innerText")?;
                anyhow::bail!("it never came true that {condition}; the page says {words}");
            }
            std::thread::sleep(Duration::from_millis(30));
        }
        Ok(())
    }

    /// Waits until these words are on show in the element with this `id`.
    pub fn read(&mut self, id: &str, words: &str) -> Result<()> {
        let part = format!("document.getElementById('{id}')");
        self.expect(&format!(
            "{part}.checkVisibility() && {part}.textContent.includes({words:?})"
        ))
    }

    /// Waits for the curtain's button to have this `label`, and presses it with Enter.
    pub fn press(&mut self, label: &str) -> Result<()> {
        self.read("proceed", label)?;
        self.chromium.key("Enter", true)?;
        self.chromium.key("Enter", false)
    }

    /// The left, top, width and height of something that is in plain sight.
    pub fn place(&mut self, selector: &str) -> Result<[f64; 4]> {
        let place = self.chromium.evaluate(&format!("spy.place({selector:?})"));
        Ok(serde_json::from_value(place?)?)
    }

    pub fn middle(&mut self, selector: &str) -> Result<[f64; 2]> {
        let [x, y, width, height] = self.place(selector)?;
        Ok([x + width / 2.0, y + height / 2.0])
    }

    pub fn look(&mut self) -> Result<Sight> {
        let fields = [offset_of!(Probe, ticks), offset_of!(Probe, player)];
        let addresses = fields.map(|field| self.probe + field as u32);
        let words = self
            .chromium
            .evaluate(&format!("spy.words({addresses:?})"))?;
        let [ticks, x] = serde_json::from_value(words)?;
        Ok(Sight { ticks, x })
    }

    /// Waits until `done`. `goal` completes "the game did not ..." if it never is.
    pub fn until(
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

    pub fn run(&mut self, ticks: i32) -> Result<()> {
        let end = self.look()?.ticks + ticks;
        self.until("go on", |_, sight| Ok(sight.ticks >= end))
            .map(drop)
    }

    pub fn tap(&mut self, keys: &[&str]) -> Result<()> {
        for key in keys {
            self.chromium.key(key, true)?;
            self.chromium.key(key, false)?;
            self.run(8)?;
        }
        Ok(())
    }

    /// Waits until Hawser has gone a tile to the right (1) or to the left (-1).
    pub fn see_him_go(&mut self, way: i32, by: &str) -> Result<()> {
        let start = self.look()?.x;
        self.until(&format!("answer {by}"), |_, sight| {
            Ok((sight.x - start) * way >= 16)
        })
        .map(drop)
    }

    /// Starts a new game, and moves Hawser with a key.
    pub fn begin_and_walk(&mut self) -> Result<()> {
        self.until("begin", |page, _| {
            page.tap(&["KeyZ"])?;
            Ok(page.look()?.x != 0)
        })?;
        self.chromium.key("ArrowRight", true)?;
        self.see_him_go(1, "an arrow key")?;
        self.chromium.key("ArrowRight", false)
    }

    /// Saves a picture of the page, and returns how many colours the game's part of it has.
    pub fn photograph(&mut self, name: &str) -> Result<usize> {
        let reply = self.chromium.call("Page.captureScreenshot", json!({}))?;
        let file = BASE64_STANDARD.decode(reply["data"].as_str().context("no picture")?)?;
        let folder = host::work_folder("rig")?;
        host::write(&folder.join(format!("browser-{name}.png")), &file)?;
        let mut reader = png::Decoder::new(std::io::Cursor::new(file)).read_info()?;
        let mut pixels = vec![0; reader.output_buffer_size().context("too large")?];
        let frame = reader.next_frame(&mut pixels)?;
        let [x, y, width, height] = self.place("main")?.map(|length| length as usize);
        let rows = pixels.chunks(frame.line_size).skip(y).take(height);
        let samples = frame.color_type.samples();
        let colours = rows.flat_map(|row| row.chunks(samples).skip(x).take(width));
        Ok(colours.collect::<HashSet<_>>().len())
    }

    /// From the title, turns the music down a step, and waits until `card` has `volume`.
    pub fn turn_music_down_to(&mut self, volume: u8, card: &Path) -> Result<()> {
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
    pub fn check_conduct(&mut self, url: &str) -> Result<()> {
        let trouble = "document.getElementById('trouble').textContent";
        assert_eq!(self.chromium.evaluate(trouble)?, "");
        self.expect("document.getElementById('curtain').hidden")?;
        let mut requests = 0;
        for event in &self.chromium.events {
            let details = &event["params"];
            if let Some(asked) = details["request"]["url"].as_str() {
                ensure!(asked.starts_with(url), "{asked}");
                requests += 1;
            }
            // A request that the page's policy forbids is logged as an error.
            ensure!(details["entry"]["level"] != "error", "{details}");
            // The emulator asks to keep the screen awake, which a headless browser refuses.
            let is_thrown = event["method"] == "Runtime.exceptionThrown";
            ensure!(
                !is_thrown || details.to_string().contains("Wake Lock"),
                "{details}"
            );
        }
        ensure!(requests > 0, "Chromium reported no requests");
        Ok(())
    }
}
