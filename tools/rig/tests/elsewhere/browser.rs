//! The disc and the ISO in PCSX-ReARMed, on the page that players get.

use std::mem::offset_of;

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use browser::{Emulator, Server};
use hawser::data::meter::Meter;
use hawser::save::Options;
use serde_json::json;

use crate::page::{Page, READ};
use crate::server::Running;

#[test]
fn it_plays_by_keys_and_gamepad_with_sound_and_keeps_its_card() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let card = folder.path().join("card.mcd");
    let mut page = Page::new(&[])?;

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
    let mut page = Page::new(&[])?;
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

#[test]
fn the_mouse_is_a_choice_on_the_page() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let (build, card) = (rig::build()?, folder.path().join("card.mcd"));
    let disc = build.disc_starting_in(build.find_room("workshop/cursor")?)?;
    let running = Running::serving(Server::bind(0, Emulator::obtain()?, disc, &card)?);
    let mut page = Page::new(&[])?;
    page.chromium.open(&running.server.url())?;
    page.read("proceed", "Play")?;
    let choice = page.middle("#mouse")?;
    page.chromium.click("left", choice, 1)?;
    page.read("mouse-keys", "Aim")?;
    // The headless shell all but stops while it holds the pointer, so the request is only noted.
    page.chromium.evaluate(
        "HTMLCanvasElement.prototype.requestPointerLock = () => { spy.isCaptured = true; }; 0",
    )?;
    page.press_play()?;
    page.expect("spy.isCaptured")?;
    let walk = |page: &mut Page, after: &str| {
        page.chromium.key("KeyD", true)?;
        page.see_him_go(1, after)?;
        page.chromium.key("KeyD", false)
    };

    // Once the mouse has moved, this is the pause menu and not the map, and so Space resumes.
    let [x, y] = page.middle("#canvas")?;
    for step in [0.0, 15.0, 30.0] {
        let event = json!({"type": "mouseMoved", "x": x + step, "y": y - step});
        page.chromium.call("Input.dispatchMouseEvent", event)?;
        page.run(4)?;
    }
    page.photograph("mouse-play")?;
    page.chromium.key("KeyS", true)?;
    page.run(4)?;
    page.tap(&["Tab"])?;
    page.chromium.key("KeyS", false)?;
    page.tap(&["Space"])?;
    walk(&mut page, "D after the mouse moved")?;

    page.tap(&["Enter"])?;
    for kind in ["mousePressed", "mouseReleased"] {
        let event = json!({"type": kind, "x": x, "y": y, "button": "right", "clickCount": 1});
        page.chromium.call("Input.dispatchMouseEvent", event)?;
        page.run(6)?;
    }
    walk(&mut page, "D after the right button left the pause menu")?;
    page.check_conduct(&running.server.url())
}
