//! The drafts, and the page, of `scripts/play --watch`.

use anyhow::Result;
use browser::{Emulator, Server};
use hawser::data::Name;
use hawser::data::boot::{Boot, Probe};
use rig::Content;

use crate::page::Page;
use crate::server::Running;

fn draft(area: &str, room: &str) -> Result<Vec<u8>> {
    rig::build()?.starting_soon(Boot {
        start_area: Name::of(area).0,
        start_room: Name::of(room).0,
        ..Boot::DISC
    })
}

#[test]
fn a_draft_is_the_same_game_and_starts_sooner() -> Result<()> {
    let build = rig::build()?;
    let start = |executable: &[u8]| {
        let mut emulator =
            rig::Emulator::start(Content::Executable(executable), build.rom.bytes())?;
        let probe = build.program.address(Probe::SYMBOL)?;
        while emulator.peek::<Probe>(probe)?.ticks != 1 {
            anyhow::ensure!(emulator.frames() < 300, "the game did not start");
            emulator.run(1);
        }
        let frames = emulator.frames();
        emulator.run(20);
        anyhow::Ok((frames, emulator.peek::<Probe>(probe)?.player))
    };
    let (tight, place) = start(&build.starting_in(("slipway", "yard"))?)?;
    let (loose, same_place) = start(&draft("slipway", "yard")?)?;
    println!("The first tick is on frame {loose}, and not {tight}.");
    assert!(loose < tight, "{loose} and {tight} frames");
    assert!(place == same_place && place != [0, 0]);
    Ok(())
}

#[test]
fn a_new_draft_starts_with_no_question_and_no_button() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let card = folder.path().join("card.mcd");
    let running = Running::serving(Server::bind_for_drafts(0, Emulator::obtain()?, &card)?);
    let server = &running.server;
    server.replace(draft("workshop", "pools")?);
    let mut page = Page::new(&[])?;
    page.chromium.open(&server.url())?;
    page.press("Play")?;
    let first = page.until("begin", |_, sight| Ok(sight.x != 0))?.x;
    // Play that a reload would lose, and a player who has gone back to the editor.
    page.tap(&["KeyZ"])?;
    page.chromium.agrees = false;
    page.chromium.evaluate("dispatchEvent(new Event('blur'))")?;
    page.read("proceed", "Resume")?;

    server.replace(draft("slipway", "yard")?);
    page.chromium.hear("Page.loadEventFired")?;
    page.expect("document.getElementById('curtain').hidden")?;
    let second = page.until("begin again", |_, sight| Ok(sight.x != 0))?.x;
    assert_ne!(first, second, "it is the same room");
    page.chromium.key("ArrowRight", true)?;
    page.see_him_go(1, "an arrow key")?;
    assert!(page.photograph("draft")? > 30, "the room is blank");
    page.expect("spy.loudest > 0.02")
}
