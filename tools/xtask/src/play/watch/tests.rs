//! The watcher in a checkout of a few files, with shell scripts for the builder and the emulator.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, PipeReader, Read};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, SystemTime};

use anyhow::Result;
use image::host;
use tempfile::TempDir;

use super::builder::{Builder, Order};
use super::launchers::Windows;
use super::saves::{Changes, Saves};
use super::session::Session;
use super::window::{End, Window};

const QUAY: &str = "assets/areas/dock/rooms/quay.tmx";
const SHED: &str = "assets/areas/dock/rooms/shed.tmx";
const SPRITE: &str = "assets/sprites/robot.png";
const CODE: &str = "src/lib.rs";

/// Its game is the order itself. It tallies its starts, and fails while a file says so.
const BUILDER: &str = r#"
    printf x >>starts
    [ ! -f bad-source ] || exit 101
    while read -r order; do
        [ ! -f bad-asset ] || { echo 'draft: failed'; continue; }
        printf '%s' "$order" >next/watch.exe
        echo 'draft: built'
    done"#;
/// It says what it plays, has a child as a launcher does, and says when it is asked to end.
const EMULATOR: &str =
    r#"trap 'echo asked; exit' TERM; sleep 600 & printf '%s\n' "$(cat "$0")"; wait"#;

fn shell(script: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", script]);
    shell
}

fn saved(paths: &[&str]) -> Changes {
    let saved = paths.iter().map(PathBuf::from).collect();
    let removed = Vec::new();
    Changes { saved, removed }
}

/// What an emulator prints. It ends only when the emulator and all its children have.
struct Output(BufReader<PipeReader>);

impl Output {
    fn open(mut emulator: Command, ended: mpsc::Sender<End>) -> Result<(Window, Self)> {
        let (reader, writer) = io::pipe()?;
        let window = Window::open(emulator.stdout(writer), move |end| drop(ended.send(end)))?;
        Ok((window, Self(BufReader::new(reader))))
    }

    fn line(&mut self) -> Result<String> {
        let mut line = String::new();
        self.0.read_line(&mut line)?;
        Ok(line)
    }

    fn rest(mut self) -> Result<String> {
        let mut rest = String::new();
        self.0.read_to_string(&mut rest)?;
        Ok(rest)
    }
}

struct Desk {
    session: Session,
    opened: Receiver<Output>,
    ended: Receiver<End>,
    /// The emulators so far.
    outputs: Vec<Output>,
    folder: TempDir,
}

impl Desk {
    fn new(room: Option<&str>) -> Result<Self> {
        let folder = tempfile::tempdir()?;
        let ((open, opened), (end, ended)) = (mpsc::channel(), mpsc::channel());
        let mut builder = shell(BUILDER);
        builder.current_dir(&folder);
        let launcher = Windows::new(move |game: &Path| {
            let mut emulator = shell(EMULATOR);
            emulator.arg(game);
            let (window, output) = Output::open(emulator, end.clone())?;
            open.send(output)?;
            Ok(window)
        });
        let session = Session {
            builder: Builder::new(builder),
            launcher: Box::new(launcher),
            game: folder.path().join("watch.exe"),
            room: room.map(str::to_owned),
        };
        Ok(Self {
            session,
            opened,
            ended,
            outputs: Vec::new(),
            folder,
        })
    }

    /// The order of the game that these changes start, if they start one.
    fn take(&mut self, changes: Changes) -> Result<Option<Order>> {
        self.session.take(&changes)?;
        let Ok(mut output) = self.opened.try_recv() else {
            return Ok(None);
        };
        let order = serde_json::from_str(&output.line()?)?;
        self.outputs.push(output);
        Ok(Some(order))
    }

    fn room_after(&mut self, changes: Changes) -> Result<String> {
        let order = self.take(changes)?.expect("a game");
        Ok(order.room.unwrap_or("title".into()))
    }

    fn builders_started(&self) -> Result<usize> {
        Ok(host::read(&self.folder.path().join("starts"))?.len())
    }
}

#[test]
fn a_saved_room_is_started_and_anything_else_keeps_the_room() -> Result<()> {
    let mut desk = Desk::new(Some("quay"))?;
    assert_eq!(desk.room_after(saved(&[]))?, "quay");
    assert_eq!(desk.room_after(saved(&[QUAY, SHED]))?, "dock/quay");
    assert_eq!(desk.room_after(saved(&[SHED, SPRITE]))?, "dock/shed");
    let order = desk.take(saved(&[SPRITE]))?.expect("a game");
    assert_eq!(order.room.as_deref(), Some("dock/shed"));
    assert_eq!(order.changed, ["sprites/robot.png".into()].into());
    assert_eq!(desk.builders_started()?, 1, "assets need no cargo");
    assert_eq!(desk.room_after(saved(&[CODE]))?, "dock/shed");
    assert_eq!(desk.builders_started()?, 2);

    let removed = |path: &str| Changes {
        saved: Vec::new(),
        removed: vec![path.into()],
    };
    assert_eq!(desk.room_after(removed(QUAY))?, "dock/shed");
    assert_eq!(desk.room_after(removed(SHED))?, "title");

    assert_eq!(desk.ended.try_iter().count(), desk.outputs.len() - 1);
    drop(desk.session);
    for output in desk.outputs {
        assert_eq!(output.rest()?, "asked\n");
    }
    Ok(())
}

#[test]
fn a_fault_leaves_the_running_game_alone_until_it_is_mended() -> Result<()> {
    for (fault, file) in [("bad-asset", SPRITE), ("bad-source", CODE)] {
        let mut desk = Desk::new(None)?;
        assert_eq!(desk.room_after(saved(&[]))?, "title");
        let (fault, game) = (desk.folder.path().join(fault), desk.session.game.clone());
        let played = host::read(&game)?;
        host::write(&fault, "")?;
        assert!(desk.take(saved(&[file]))?.is_none());
        assert!(desk.take(saved(&[SHED]))?.is_none());
        assert!(desk.ended.try_recv().is_err());
        assert_eq!(host::read(&game)?, played);
        fs::remove_file(fault)?;
        assert_eq!(desk.room_after(saved(&[file]))?, "dock/shed");
    }
    Ok(())
}

#[test]
fn a_stubborn_emulator_is_ended_and_no_other_is() -> Result<()> {
    let (end, ended) = mpsc::channel();
    let mut other = shell(EMULATOR);
    other.arg("/dev/null");
    let (_other, mut other_output) = Output::open(other, end.clone())?;
    other_output.line()?;
    let stubborn = shell("trap '' TERM; sleep 600 & echo; wait");
    let (window, mut output) = Output::open(stubborn, end)?;
    output.line()?;
    drop(window);
    assert_eq!(output.rest()?, "");
    let ends: Vec<_> = ended.try_iter().map(|end| end.is_its_own).collect();
    assert_eq!(ends, [false]);
    Ok(())
}

#[test]
fn an_emulator_that_ends_by_itself_is_noticed() -> Result<()> {
    let (end, ended) = mpsc::channel();
    let (_window, _) = Output::open(shell("exit 3"), end)?;
    let end = ended.recv()?;
    assert!(end.is_its_own && end.status.code() == Some(3));
    Ok(())
}

#[test]
fn a_watcher_that_is_killed_leaves_no_emulator() -> Result<()> {
    const ROLE: &str = "HAWSER_TEST_WATCHER";
    if std::env::var_os(ROLE).is_some() {
        let mut emulator = shell(EMULATOR);
        let _window = Window::open(emulator.arg(std::env::var(ROLE)?), drop)?;
        std::thread::sleep(Duration::from_secs(600));
    }
    let game = tempfile::NamedTempFile::new()?;
    host::write(game.path(), "playing")?;
    let (reader, writer) = io::pipe()?;
    let mut watcher = Command::new(std::env::current_exe()?)
        .arg("a_watcher_that_is_killed")
        .env(ROLE, game.path())
        .stdout(writer)
        .spawn()?;
    let mut output = Output(BufReader::new(reader));
    while !output.line()?.ends_with("playing\n") {
        assert!(watcher.try_wait()?.is_none());
    }
    watcher.kill()?;
    watcher.wait()?;
    assert_eq!(output.rest()?, "asked\n");
    Ok(())
}

/// A checkout that is watched. Each file written in it is a second newer than the last.
struct Checkout {
    folder: TempDir,
    clock: std::cell::Cell<SystemTime>,
}

impl Checkout {
    fn new() -> Result<(Self, Saves)> {
        let (folder, clock) = (tempfile::tempdir()?, SystemTime::UNIX_EPOCH.into());
        let checkout = Self { folder, clock };
        for file in [QUAY, SHED, SPRITE, CODE, "hawser.ld"] {
            checkout.write(file);
        }
        let saves = Saves::watch(checkout.folder.path())?;
        Ok((checkout, saves))
    }

    fn write(&self, file: &str) {
        let path = self.folder.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        self.clock.set(self.clock.get() + Duration::from_secs(1));
        let file = File::create(path).unwrap();
        file.set_modified(self.clock.get()).unwrap();
    }

    fn rename(&self, from: &str, to: &str) {
        let root = self.folder.path();
        fs::rename(root.join(from), root.join(to)).unwrap();
    }
}

#[test]
fn a_save_by_renaming_is_seen_every_time_and_litter_is_not() -> Result<()> {
    let (checkout, mut saves) = Checkout::new()?;
    for file in [QUAY, "hawser.ld", CODE, QUAY, "hawser.ld"] {
        for litter in [".#quay.tmx", "#quay.tmx#", "quay.tmx~", ".quay.swp", "4913"] {
            checkout.write(&format!("assets/areas/dock/rooms/{litter}"));
        }
        checkout.write("assets/hawser.tiled-session");
        checkout.write("target/play/made.rs");
        let copy = format!("{file}.aB3dEf");
        checkout.write(&copy);
        checkout.rename(&copy, file);
        assert_eq!(saves.next(|| ())?, saved(&[file]));
    }
    Ok(())
}

#[test]
fn a_burst_is_one_save_and_a_file_that_comes_back_was_never_removed() -> Result<()> {
    let (checkout, mut saves) = Checkout::new()?;
    checkout.rename(SHED, "assets/shed.bak");
    let mut burst = [SPRITE, SHED, QUAY].into_iter();
    let changes = saves.next(|| burst.next().map_or((), |file| checkout.write(file)))?;
    assert_eq!(changes, saved(&[SPRITE, SHED, QUAY]));
    Ok(())
}

#[test]
fn a_folder_that_is_moved_is_followed() -> Result<()> {
    let (checkout, mut saves) = Checkout::new()?;
    checkout.rename("assets/areas/dock", "assets/areas/pier");
    let changes = saves.next(|| ())?;
    assert_eq!(changes.removed, [QUAY, SHED].map(PathBuf::from));
    let moved = [QUAY, SHED].map(|it| PathBuf::from(it.replace("dock", "pier")));
    assert_eq!(changes.saved, moved);
    Ok(())
}
