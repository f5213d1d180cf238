//! What a new player does to the page: touches it, is called away from it, and finds it broken.

use anyhow::Result;
use serde_json::json;

use crate::page::Page;
use crate::server::Running;

/// Each of the on-screen pad's buttons, with libretro's number for it.
const BUTTONS: [(&str, u8); 14] = [
    ("cross", 0),
    ("square", 1),
    ("select", 2),
    ("start", 3),
    ("up", 4),
    ("down", 5),
    ("left", 6),
    ("right", 7),
    ("circle", 8),
    ("triangle", 9),
    ("l1", 10),
    ("r1", 11),
    ("l2", 12),
    ("r2", 13),
];
const UPRIGHT: [u32; 2] = [320, 568];
const SIDEWAYS: [u32; 2] = [568, 320];
/// The least that a finger can be sure to hit, in pixels.
const FINGER: f64 = 40.0;

impl Page {
    fn button(&mut self, name: &str) -> Result<[f64; 2]> {
        self.middle(&format!(".hand [data-input={name}]"))
    }

    fn poke(&mut self, place: [f64; 2]) -> Result<()> {
        self.chromium.touch("touchStart", &[place])?;
        self.chromium.touch("touchEnd", &[])
    }

    /// Waits until the emulator is given just these buttons.
    fn holds(&mut self, names: &[&str]) -> Result<()> {
        let held = BUTTONS.iter().filter(|(name, _)| names.contains(name));
        let numbers = json!(held.map(|button| button.1).collect::<Vec<_>>());
        self.expect(&format!("JSON.stringify(spy.held()) === '{numbers}'"))
    }

    /// Holds Left, and never lets go. The `interruption` must stop the game and free the key.
    fn interrupt(&mut self, interruption: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        self.chromium.key("ArrowLeft", true)?;
        self.holds(&["left"])?;
        interruption(self)?;
        self.read("title", "Paused")?;
        // The frame that was under way may finish.
        self.expect("spy.pace().then((frames) => frames === 0)")?;
        self.press("Resume")?;
        self.run(2)?;
        assert_eq!(self.chromium.evaluate("spy.held()")?, json!([]));
        Ok(())
    }

    fn set_window(&mut self, state: &str) -> Result<()> {
        let id = self
            .chromium
            .call("Browser.getWindowForTarget", json!({}))?["windowId"]
            .take();
        let bounds = json!({"windowId": id, "bounds": {"windowState": state}});
        self.chromium.call("Browser.setWindowBounds", bounds)?;
        self.expect(&format!("document.hidden === {}", state == "minimized"))
    }
}

#[test]
fn fingers_alone_begin_a_game_and_play_it_either_way_up() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let running = Running::start(0, &folder.path().join("card.mcd"))?;
    let mut page = Page::new(&[])?;
    page.chromium.resize(UPRIGHT)?;
    page.chromium.open(&running.server.url())?;
    page.read("proceed", "Play")?;
    let play = page.middle("#proceed")?;
    page.poke(play)?;
    page.expect("document.body.matches('.touch')")?;
    let cross = page.button("cross")?;
    page.until("begin", |page, _| {
        page.poke(cross)?;
        page.run(8)?;
        Ok(page.look()?.x != 0)
    })?;

    for (name, size, way, sign) in [
        ("upright", UPRIGHT, "right", 1),
        ("sideways", SIDEWAYS, "left", -1),
    ] {
        page.chromium.resize(size)?;
        page.run(2)?;
        let (steer, square) = (page.button(way)?, page.button("square")?);
        let fingers = [steer, square, page.button("r1")?];
        page.chromium.touch("touchStart", &fingers)?;
        page.holds(&[way, "square", "r1"])?;
        page.see_him_go(sign, "a thumb")?;
        assert!(page.photograph(name)? > 30, "play is blank");

        // Each thumb slides to between two buttons.
        let between = |a: [f64; 2], b: [f64; 2]| [0, 1].map(|axis| a[axis].midpoint(b[axis]));
        let (up, cross) = (page.button("up")?, page.button("cross")?);
        let fingers = [between(steer, up), between(square, cross), fingers[2]];
        page.chromium.touch("touchMove", &fingers)?;
        page.holds(&[way, "up", "square", "cross", "r1"])?;
        page.chromium.touch("touchCancel", &[])?;
        page.holds(&[])?;

        page.place("#pause")?;
        for (button, _) in BUTTONS {
            let [.., width, height] = page.place(&format!(".hand [data-input={button}]"))?;
            assert!(width.min(height) >= FINGER, "{button} is small {name}");
        }
    }
    for (name, _) in BUTTONS {
        let button = page.button(name)?;
        page.chromium.touch("touchStart", &[button])?;
        page.holds(&[name])?;
        page.chromium.touch("touchEnd", &[])?;
    }
    page.check_conduct(&running.server.url())
}

#[test]
fn the_game_waits_for_a_player_who_is_called_away() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let running = Running::start(0, &folder.path().join("card.mcd"))?;
    let mut page = Page::new(&[])?;
    page.switch_on(&running.server.url())?;
    let picture = page.middle("main")?;

    page.interrupt(|page| page.chromium.click("right", picture, 1))?;
    page.interrupt(|page| page.chromium.key("Escape", true))?;
    page.interrupt(|page| {
        // Headless, there is no other window to take the focus, but a frame can.
        let steal = "{ const frame = document.body.appendChild(document.createElement('iframe'));
                       frame.contentWindow.focus(); window.focus(); frame.remove(); }";
        page.chromium.evaluate(steal).map(drop)
    })?;
    let unplug = "dispatchEvent(new Event('gamepaddisconnected'))";
    page.interrupt(|page| page.chromium.evaluate(unplug).map(drop))?;
    page.interrupt(|page| {
        page.set_window("minimized")?;
        page.set_window("normal")
    })?;
    page.interrupt(|page| {
        page.chromium.agrees = false;
        page.chromium.send("Page.reload", json!({}))?;
        page.chromium.hear("Page.javascriptDialogClosed")
    })?;
    page.chromium.evaluate("spy.loudest = 0")?;
    page.expect("spy.loudest > 0.02")?;

    page.chromium.key("Escape", true)?;
    page.read("title", "Paused")?;
    for pressed in [true, false] {
        let start = format!("spy.gamepad.buttons[9].pressed = {pressed}; spy.pace()");
        let frames = page.chromium.evaluate(&start)?;
        assert!(!pressed || frames.as_u64() <= Some(1), "it ran {frames}");
    }
    page.run(2)?;
    page.check_conduct(&running.server.url())?;

    let lose = "document.querySelector('canvas').getContext('webgl2')
                .getExtension('WEBGL_lose_context').loseContext()";
    page.chromium.evaluate(lose)?;
    page.read("advice", "continue from your last save")?;
    page.press("Start again")?;
    page.chromium.hear("Page.loadEventFired")?;
    page.read("proceed", "Play")
}

#[test]
fn the_keys_are_shown_as_the_keyboard_has_them_in_full_screen_too() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let running = Running::start(0, &folder.path().join("card.mcd"))?;
    let mut page = Page::new(&[])?;
    page.chromium.open(&running.server.url())?;
    page.read("proceed", "Play")?;
    // Russian has this where Square's key is.
    let russian = json!({"type": "keyDown", "code": "KeyX", "key": "ч"});
    page.chromium.call("Input.dispatchKeyEvent", russian)?;
    page.chromium.key("KeyX", false)?;
    let keys = "cross W, square Ч, circle C, triangle V, l1 Q, l2 S, r1 D, r2 F, select Tab, \
                start Enter";
    for (input, key) in keys.split(", ").filter_map(|pair| pair.split_once(' ')) {
        let caps =
            format!("[...document.querySelectorAll('[data-key={input}]:not(#mouse-keys *)')]");
        let caps = format!("{caps}.map((cap) => cap.textContent)");
        assert_eq!(page.chromium.evaluate(&caps)?, json!([key, key]));
    }

    let play = page.middle("#proceed")?;
    page.chromium.click("left", play, 2)?;
    page.run(1)?;
    page.chromium.click("left", play, 2)?;
    page.run(2)?;
    page.expect("document.fullscreenElement === null")?;
    let button = page.middle("#full-screen")?;
    page.chromium.click("left", button, 1)?;
    page.expect("document.fullscreenElement?.contains(document.getElementById('legend'))")?;
    page.place("#legend > svg")?;

    // Nothing has been played, so a reload needs no question.
    page.chromium.agrees = false;
    page.chromium.send("Page.reload", json!({}))?;
    page.chromium.hear("Page.loadEventFired")
}

#[test]
fn trouble_says_what_to_do_and_can_be_tried_again() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let card = folder.path().join("<b>card.mcd");
    let running = Running::start(0, &card)?;
    let (url, port) = (running.server.url(), running.server.port());

    let mut page = Page::new(&["--disable-webgl2"])?;
    page.chromium.open(&url)?;
    page.press("Try again")?;
    page.read("title", "needs WebGL 2")?;
    page.read("advice", "graphics acceleration")?;

    page = Page::new(&[])?;
    let block = |page: &mut Page, files: &[&str]| {
        let urls: Vec<_> = files.iter().map(|file| format!("{url}{file}")).collect();
        page.chromium
            .call("Network.setBlockedURLs", json!({"urls": urls}))
    };
    for file in ["emulator.js", "emulator.wasm", "hawser.bin"] {
        block(&mut page, &[file])?;
        page.chromium.open(&url)?;
        page.read("advice", "Run scripts/play --browser")?;
    }
    block(&mut page, &[])?;
    page.press("Try again")?;
    page.read("proceed", "Play")?;

    drop(running);
    page.press("Play")?;
    page.read("title", "The server has stopped")?;
    page.photograph("trouble")?;
    let _running = Running::start(port, &card)?;
    std::fs::write(&card, "notes")?;
    page.press("Try again")?;
    page.read("advice", "<b>card.mcd is not a memory card")?;
    std::fs::remove_file(&card)?;
    page.press("Try again")?;
    page.run(2)
}
